// What comes of the plan: how the rules read it, its odds, and the post to copy.
import { check, isBusy } from "./checker.js";
import { h } from "./draw.js";
import { growing, reword } from "./plan.js";
import { announce, isBlank, state } from "./store.js";
import { button, copy, download, planList, textBox, tickBox } from "./widgets.js";
import { number, spreadOf, t } from "./words.js";

function showOdds(others) {
  Object.assign(state, { others, odds: null });
  check();
}

function oddsRow([label, isChance, mean, margin]) {
  const [value, spread] = [mean, margin].map((each) => number(isChance ? Math.round(each * 100) : +each.toFixed(1)));
  return h(
    "tr",
    {},
    h("th", {}, label, isChance && h("i", { class: "chance", style: `width: ${mean * 100}%` })),
    h(
      "td",
      {},
      h("b", {}, value, isChance && "%"),
      h("small", {}, " ", isChance ? spreadOf(mean, margin) : `± ${spread}`),
    ),
  );
}

function odds() {
  const { odds, others, reading } = state;
  const guess = (each) =>
    button(`others-${each}`, t(`others_${each}`), () => showOdds(each), {
      class: "chip",
      "aria-pressed": `${others === each}`,
    });
  if (reading.errors) return h("p", { class: "hint" }, t("odds_need_a_plan"));
  return h(
    "div",
    { id: "odds", "aria-busy": `${odds?.share !== 1}` },
    reading.situation.dice && h("div", { class: "chips" }, ["attack", "wait"].map(guess)),
    odds?.share !== 1 && h("progress", { max: 1, "aria-label": t("checking"), ...(odds && { value: odds.share }) }),
    odds && h("table", {}, odds.rows.map(oddsRow)),
    odds?.notes.map((note) => h("p", { class: reading.situation.dice && "hint" }, note)),
  );
}

export function outlook() {
  const { reading, others } = state;
  if (!reading || isBlank(state.words)) return null;
  const lines = reading.read_back.filter((line) => line.track !== "words");
  const tracks = [...new Set(lines.map((line) => line.track))].map((track) =>
    lines.filter((line) => line.track === track),
  );
  const label = t(reading.situation.dice ? "odds" : "forecast");
  return h(
    "section",
    { key: "outlook" },
    button("show-odds", label, () => showOdds(others ? "" : "attack"), {
      class: "wide",
      "aria-pressed": `${!!others}`,
    }),
    others && odds(),
    tracks.length > 0 &&
      h(
        "details",
        { id: "read-back" },
        h("summary", {}, t("read_back")),
        tracks.map((own) => [own[0].title && h("h3", {}, own[0].title), planList(own)]),
      ),
  );
}

/** If Python cannot run here, his words are still his to send. */
const postText = () => state.reading?.post ?? `${state.words.prose}\n\n${state.words.plan}`.trim();
const isUnready = () => isBusy() || (!state.reading && !state.failure);

async function copyPost() {
  const isCopied = await copy(postText());
  announce(t(isCopied ? (state.reading?.errors ? "copied_with_errors" : "copied_post") : "copy_failed"));
}

export function post() {
  const { reading, words, brief } = state;
  const hiding = reading?.situation.hiding;
  const isHidden = words.hide && hiding === "private";
  const save = () => download(`${brief?.who}.txt`, `\ufeff${postText()}`);
  return h(
    "section",
    { key: "post" },
    h("h2", {}, h("label", { for: "prose" }, t("your_prose"))),
    textBox("prose", words.prose, (prose) => reword({ prose }, { typed: true }), {
      ...growing(words.prose, 3),
      placeholder: t("prose_hint"),
    }),
    reading && [
      h("h2", {}, t("your_post")),
      h("pre", { id: "post" }, reading.post),
      hiding && tickBox("hide", t(`hide_${hiding}`), words.hide, (hide) => reword({ hide })),
      reading.is_secret && !isHidden && h("p", { id: "secret", class: "doubt" }, t("send_privately")),
      button("save", t("save_file"), save, { class: "quiet", disabled: isUnready() }),
    ],
  );
}

function verdict() {
  const { reading, failure, words } = state;
  if (failure) return ["bad", t("checker_failed")];
  if (!reading) return ["hint", t(state.refusals.length ? "no_check" : "checker_starting")];
  if (isBusy()) return ["hint", t("checking")];
  if (reading.errors) return ["bad", t("has_errors", { count: reading.errors })];
  if (reading.warnings) return ["doubt", t("has_doubts", { count: reading.warnings })];
  return words.plan.trim() ? ["good", t("is_legal")] : ["hint", t("no_steps")];
}

export function verdictButtons() {
  const [tone, text] = verdict();
  const show = () => {
    const first = document.querySelector("#problems li:not(.note), .step.faulty, .step.doubtful");
    (first ?? document.getElementById("post"))?.scrollIntoView({ block: "center" });
  };
  return [
    button("verdict", h("span", { role: "status" }, text), show, { class: `quiet grow ${tone}` }),
    button("copy", t("copy_the_post"), copyPost, { class: tone === "bad" ? "" : "main", disabled: isUnready() }),
  ];
}
