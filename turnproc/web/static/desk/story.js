// A turn as it is told: its post, its scenes for retelling, its arithmetic, and its map played through.
import { draftOf, draftText, saveDraft } from "./drafts.js";
import { h } from "./draw.js";
import { replayBar } from "./map_view.js";
import { fold, hint, press, problems, row, waiting } from "./parts.js";
import { act, asked } from "./server.js";
import { desk, setting } from "./state.js";
import { button, textBox } from "./widgets.js";
import { t } from "./words.js";

function scenes({ turn, scenes: list }) {
  return [
    hint(t("retell_hint")),
    list.map(({ code, heading, text: told, retold }, index) => {
      const id = `scene-${index}`;
      const [text, store] = draftText("retelling", code, told, { of: turn });
      const draft = draftOf("retelling", code);
      const rows = Math.min(Math.ceil(text.length / 70) + text.split("\n").length, 14);
      return h(
        "div",
        { class: "scene", key: code },
        h(
          "div",
          { class: "head" },
          h("label", { class: "grow", for: id }, h("b", {}, heading || t("scene_number", { number: index + 1 }))),
          retold && [
            h("span", { class: "pill private" }, t("retold")),
            press(`${id}-reset`, t("untell"), () => act("retell", { turn, code, text: null }), { class: "quiet" }),
          ],
        ),
        textBox(id, text, store, { rows }),
        draft &&
          row(
            press(`${id}-save`, t("save"), () => saveDraft(draft), { class: "main" }),
            button(`${id}-revert`, t("revert"), () => store(told)),
          ),
      );
    }),
  ];
}

function why({ turn }) {
  const answer = asked("why", "explain_turn", { turn });
  if (!answer || answer.stale) return waiting();
  if (answer.refused) return problems(answer.refused);
  return h(
    "div",
    { id: "why" },
    hint(t("why_hint")),
    answer.events.map(([first, ...rest], index) =>
      rest.length
        ? fold(`why-${index}`, first, () => h("pre", {}, rest.join("\n").trim()))
        : h("p", { class: "bare" }, first),
    ),
  );
}

/** A preview comes without it, since it takes as long to write as the post. */
function report(papers) {
  const answer = asked("report", "report", papers.report ? { turn: papers.turn } : { new_key: desk.newKey });
  if (!answer || answer.stale) return waiting();
  if (answer.refused) return problems(answer.refused);
  return h("iframe", { id: "report", sandbox: "", title: t("view_report"), srcdoc: answer.page });
}

/** The picture is beside it already. */
const post = ({ preview }) => [
  h("iframe", {
    id: "post",
    sandbox: "",
    title: t("view_post"),
    srcdoc: preview.replace(/<p><img src="map.png".*/, ""),
  }),
  /sha256#\d/.test(preview) && fold("about-seed", t("about_seed"), () => hint(t("seed_is"))),
];

export function postViews(papers, mayRetell) {
  const views = {
    post,
    ...(mayRetell && papers.scenes.length > 0 && { scenes }),
    ...(papers.report !== "" && { why, report }),
  };
  const shown = desk.postView in views ? desk.postView : "post";
  return h(
    "section",
    { class: papers.stale ? "card told stale" : "card told", key: "told" },
    Object.keys(views).length > 1 &&
      h(
        "div",
        { class: "row" },
        Object.keys(views).map((name) =>
          button(`view-${name}`, t(`view_${name}`), setting({ postView: name }), {
            class: "chip",
            "aria-pressed": String(name === shown),
          }),
        ),
      ),
    views[shown](papers),
  );
}

/** The map as the players will see it. */
export function toldMap(papers) {
  const scene = papers?.map;
  if (!scene) return {};
  const { replay, game } = desk;
  const moments = papers.turn ? game.moments : [];
  const now = moments.findLast((each) => each <= replay.moment);
  const told =
    replay.moment === Infinity ? [] : scene.story.filter((each) => each.at === now).flatMap((each) => each.text);
  return {
    scene,
    camera: "told",
    moment: replay.moment,
    tip: told.join(" ") || (replay.moment === Infinity ? t("tip_told") : ""),
    below: replayBar(replay, moments),
  };
}
