// One character's or group's order: as it was sent, as it was read, and all that the GM can do about it.
import { composer } from "./composer.js";
import { draftOf, dropDraft, keepDraft, saveDraft } from "./drafts.js";
import { focusOn, h } from "./draw.js";
import { dot, fold, hint, press, problems, row, waiting } from "./parts.js";
import { beside, marked, readingOf } from "./readings.js";
import { removeRuling, saidList } from "./rulings_tab.js";
import { capital } from "./schema.js";
import { act, asked } from "./server.js";
import { desk, toggle } from "./state.js";
import { button, textBox } from "./widgets.js";
import { number, spreadOf, t } from "./words.js";

function edit(who, text) {
  keepDraft("order", who, { text, was: text });
  if (desk.step?.who === who) desk.step = null;
  focusOn(`order-${who}-text`);
}

function editor({ id: who }, draft) {
  const id = `order-${who}`;
  const store = (text) => keepDraft("order", who, { text });
  const trial = draft.text.trim() && asked(id, "try_order", { who, text: draft.text });
  const rows = Math.min(Math.max(draft.text.split("\n").length + 1, 4), 14);
  return [
    beside(
      textBox(`${id}-text`, draft.text, store, {
        rows,
        placeholder: t("order_placeholder"),
        spellcheck: "false",
        "aria-label": t("orders"),
      }),
      trial ? readingOf(trial, id, store) : hint(t("order_hint")),
    ),
    !desk.game.stop && composer(who, draft.text, store),
    // A step that is begun is added or cancelled first, or saving would drop it.
    desk.step?.who !== who &&
      row(
        press(`${id}-save`, t("save_order"), () => saveDraft(draft), { class: "main", disabled: !draft.text.trim() }),
        button(`${id}-cancel`, t("cancel"), () => dropDraft("order", who)),
      ),
  ];
}

function stored({ id: who, order }) {
  const id = `order-${who}`;
  const trial = !order.ok && order.name && asked(id, "try_order", { who, text: order.text });
  const choicesOf = ({ code, line, column }) =>
    trial &&
    !trial.stale &&
    trial.problems?.find((each) => each.code === code && each.line === line && each.column === column)?.choices;
  const reading = { ...order, problems: order.problems.map((each) => ({ ...each, choices: choicesOf(each) || [] })) };
  return beside(
    marked(order.name ? order : { ...order, problems: [] }),
    readingOf(
      reading,
      id,
      (text) => act("write_order", { who, text }),
      (rule) => act("waive", { who, rule }),
    ),
  );
}

/** Other files of his. Taking one sets the others aside, and dismissing one leaves the others. */
function rivals({ id: who, rivals: files, must_choose }) {
  return (
    files.length > 0 && [
      h("p", { class: must_choose ? "bad" : "hint" }, t(must_choose ? "choose_order" : "other_orders")),
      files.map((file, index) =>
        h(
          "div",
          { class: "rival", key: file.name },
          beside(marked(file), readingOf(file)),
          row(
            h("small", { class: "grow" }, file.name),
            press(`rival-${who}-${index}-take`, t("take_this"), () => act("write_order", { who, text: file.text })),
            press(`rival-${who}-${index}-dismiss`, t("dismiss_this"), () =>
              act("dismiss_file", { name: file.name }, { done: t("dismissed") }),
            ),
          ),
        ),
      ),
    ]
  );
}

const earlier = ({ id: who, earlier: texts }) =>
  texts.length > 0 &&
  fold(`earlier-${who}`, t("earlier_orders", { count: texts.length }), () =>
    texts.map((text, index) =>
      h(
        "div",
        { class: "rival" },
        marked({ text, problems: [] }),
        row(press(`earlier-${who}-${index}`, t("take_this"), () => act("write_order", { who, text }))),
      ),
    ),
  );

/** Each button says who will read the answer. */
function request({ id: who, name, request: words, answers }) {
  if (!words && !answers.length) return null;
  const text = draftOf("answer", who)?.text ?? "";
  const answer = (secret) => () =>
    act(
      "add_ruling",
      { ruling: { answer: { who, text, ...(secret && { secret }) } } },
      { after: () => dropDraft("answer", who) },
    );
  return h(
    "div",
    { class: answers.length ? "request" : "request open", id: `request-${who}` },
    words && h("p", {}, h("b", {}, t("asks")), " ", words),
    answers.map((at) =>
      h(
        "div",
        { class: "row" },
        h("div", { class: "grow" }, saidList(desk.game.decisions[at].said)),
        removeRuling(`answer-${who}-${at}`, at),
      ),
    ),
    !answers.length && [
      textBox(`answer-${who}`, text, (each) => keepDraft("answer", who, { text: each }), {
        rows: 2,
        placeholder: t("your_answer"),
        "aria-label": t("your_answer"),
      }),
      row(
        press(`answer-${who}-secret`, t("answer_secret", { name }), answer(true), { disabled: !text.trim() }),
        press(`answer-${who}-public`, t("answer_public"), answer(false), { disabled: !text.trim() }),
      ),
    ],
  );
}

function odds(who) {
  const answer = asked(`odds-${who}`, "odds", { who });
  if (!answer || answer.stale) return waiting();
  if (answer.refused) return problems(answer.refused);
  const shown = ({ chance, mean, margin }) =>
    chance
      ? `${Math.round(mean * 100)}% ${spreadOf(mean, margin)}`
      : `${number(Number(mean.toFixed(1)))} ± ${number(Number(margin.toFixed(1)))}`;
  return h(
    "div",
    { class: "odds", id: `odds-${who}-table` },
    answer.lines?.map((line) => h("p", {}, line)),
    answer.measures && [
      h(
        "table",
        {},
        answer.measures.map((each) =>
          h(
            "tr",
            {},
            h("td", {}, capital(each.name)),
            h("td", {}, each.chance && h("meter", { value: each.mean })),
            h("td", {}, shown(each)),
          ),
        ),
      ),
      hint(t("odds_basis", answer)),
    ],
  );
}

export function orderCard(card) {
  const { id: who, order, members } = card;
  const draft = draftOf("order", who);
  const colour = desk.game.cast.find((each) => each.id === (members?.[0] ?? who))?.colour;
  const withdraw = () =>
    act(order.name ? "dismiss_file" : "withdraw_order", order.name ? { name: order.name } : { who }, {
      done: t("dismissed"),
    });
  const hasOdds = order?.ok && !members && !desk.game.stop;
  const alone =
    members && desk.game.cards.filter((each) => members.includes(each.id) && !each.order && each.status !== "unable");
  const small = { class: "quiet" };
  return h(
    "section",
    { class: `card order ${card.status}`, id: `row-${who}`, tabindex: -1 },
    h(
      "div",
      { class: "head" },
      dot(colour),
      h("b", {}, card.name, members && ` ×${members.length}`),
      h("small", { class: "grow" }, card.npc ? t("npc") : card.player),
      !draft && [
        hasOdds &&
          button(`odds-${who}`, t("odds"), () => toggle(`odds-${who}`), {
            ...small,
            "aria-pressed": String(Boolean(desk.opened[`odds-${who}`])),
          }),
        card.status !== "unable" &&
          !card.must_choose &&
          button(`edit-${who}`, t(order ? "retype" : "give_order"), () => edit(who, order?.text ?? ""), small),
        order && !desk.game.stop && press(`withdraw-${who}`, t("remove"), withdraw, small),
      ],
      h("span", { class: "pill" }, card.said),
    ),
    draft ? editor(card, draft) : order && stored(card),
    hasOdds && !draft && desk.opened[`odds-${who}`] && odds(who),
    rivals(card),
    request(card),
    earlier(card),
    alone?.length > 0 &&
      row(
        h("span", { class: "hint" }, t("own_order")),
        alone.map((each) => button(`own-${each.id}`, each.name, () => edit(each.id, ""), { class: "chip" })),
      ),
  );
}
