// The steps that move a game on: the buttons at the foot of the panel, and the questions that some of them ask first.
import { draftOf, looseDrafts, saveDrafts } from "./drafts.js";
import { focusOn, h } from "./draw.js";
import { press, row, signed } from "./parts.js";
import { act, caughtUp } from "./server.js";
import { desk, setting } from "./state.js";
import { button, tickBox } from "./widgets.js";
import { t } from "./words.js";

export async function turnTo(tab) {
  Object.assign(desk, { refused: null, armed: null, sketch: [], drag: null });
  // What is typed belongs to what these show.
  if (["preview", "send"].includes(tab) && !(await saveDrafts())) return;
  desk.kept.tab = tab;
  desk.turnShown = null;
}

export function ask(question) {
  desk.asking = question;
  focusOn("dialog-no");
}

const showPost = (answer) => {
  desk.kept.tab = "send";
  Object.assign(desk, { turnShown: null, warnings: { stamp: desk.game.stamp, list: answer.warnings } });
};

async function start() {
  if (await saveDrafts()) await act("start", {}, { done: null, after: showPost });
}

export const unanswered = () => desk.game.cards.filter((each) => each.request && !each.answers.length);
const namesOf = (cards) => cards.map((each) => each.name).join(", ");

/** All that the turn would be played without. */
function doubts() {
  const { cards, missing, held, strays } = desk.game;
  const late = cards.filter(({ id }) => missing.includes(id) && !held.some(({ who }) => who === id));
  const skipping = cards.filter(({ order }) => order?.problems.some((each) => each.waived && each.impossible));
  return [
    late.length > 0 && t("doubt_missing", { names: namesOf(late) }),
    skipping.length > 0 && t("doubt_skipped", { names: namesOf(skipping) }),
    unanswered().length > 0 && t("doubt_requests", { names: namesOf(unanswered()) }),
    held.length + strays.length > 0 && t("doubt_held", { count: held.length + strays.length }),
    desk.step && draftOf("order", desk.step.who) && t("doubt_step"),
    ...new Set(looseDrafts().map((each) => t(`doubt_${each.kind}`))),
  ].filter(Boolean);
}

function run(goAhead) {
  const { cards } = desk.game;
  const after = ({ warnings }) => showPost({ warnings: signed(warnings, cards) });
  return act("play", { go_ahead: goAhead, for_real: true, new_key: desk.newKey }, { done: null, after });
}

async function play() {
  // An answer that is on its way to the game is no doubt.
  await caughtUp();
  if (!(await saveDrafts())) return;
  // Errors cannot be played past, and the preview lists them.
  if (desk.game.cards.some((each) => each.status === "invalid")) await turnTo("preview");
  else if (doubts().length) ask({ kind: "play" });
  else await run(false);
}

export const isOfTheKey = (list) => list.some((each) => ["lost_key", "other_key"].includes(each.code));

/** It only agrees to the new key. The turn is played by its own button. */
export const newKeyButton = () =>
  press("new-key", t("new_key"), () => {
    Object.assign(desk, { newKey: true, refused: null });
    return turnTo("preview");
  });

/** Only a trial finds out some things, such as a lost key. */
const isRefused = () =>
  isOfTheKey(desk.refused?.problems ?? []) ||
  (desk.kept.tab === "preview" && Boolean(desk.answers[`preview-${desk.game.turn}`]?.answer?.refused));

export const hasScene = () => Boolean(desk.game.scene_key && desk.rules.tools);

export function footer() {
  const { game } = desk;
  const { tab } = desk.kept;
  const foot = (said, ...buttons) => h("footer", {}, h("p", { id: "standing", class: "grow" }, said), buttons);
  if (!game.last && !game.started && ["game", "scene", "cast", "send"].includes(tab)) {
    return foot(
      t(game.cast.length ? "start_hint" : hasScene() ? "cast_first" : "cast_only"),
      press("start", t("start"), start, { class: "main", disabled: !game.cast.length }),
    );
  }
  if (["game", "scene", "cast", "send"].includes(tab))
    return foot(
      "",
      button("to-orders", t("to_orders", game), () => turnTo("orders")),
    );
  const faulty = game.cards.filter((each) => each.status === "invalid" && !each.follows_group);
  const said = faulty.length
    ? h("span", { class: "bad" }, t("doubt_faulty", { names: namesOf(faulty) }))
    : (doubts()[0] ?? (game.ready && !isRefused() && h("span", { class: "good" }, t("all_ready"))));
  return foot(
    said,
    isOfTheKey(desk.refused?.problems ?? []) && tab !== "preview" && newKeyButton(),
    tab !== "preview" && press("preview", t("preview"), () => turnTo("preview")),
    press("run", t(game.stop ? "go_on" : "run", game), play, { class: "main" }),
  );
}

async function undo({ reseed = false }) {
  if (await saveDrafts())
    await act("undo", { reseed }, { done: t("undone"), after: () => Object.assign(desk.kept, { tab: "orders" }) });
}

/** Each gives its title, what it says, and the label and the action of its "yes". */
const QUESTIONS = {
  play: () => [
    t("play_sure", desk.game),
    h(
      "ul",
      {},
      doubts().map((each) => h("li", {}, each)),
    ),
    t("play_anyway"),
    () => run(true),
  ],
  undo: (question) => [
    desk.game.stop ? t("undo_stop") : t("undo_sure", { turn: desk.game.last }),
    !desk.game.stop &&
      Object.keys(desk.rules.rolls).length > 0 &&
      tickBox("reseed", t("reseed"), question.reseed, (reseed) => Object.assign(question, { reseed })),
    t("take_back"),
    () => undo(question),
  ],
  rewrite: ({ turn }) => [
    t("rewrite", { turn }),
    h("p", {}, t("rewrite_sure", { turn })),
    t("rewrite", { turn }),
    async () => (await saveDrafts()) && act("replay", { turn, rewrite: true }, { after: showPost }),
  ],
  remove: ({ who, name, isLive }) => [
    t("remove_sure", { name }),
    isLive && h("p", {}, t("remove_by_ruling")),
    t("remove"),
    () => act("remove_character", { who }, { after: () => Object.assign(desk.kept, { sheet: null }) }),
  ],
};

export function dialog() {
  if (!desk.asking) return null;
  const [title, body, label, action] = QUESTIONS[desk.asking.kind](desk.asking);
  const close = setting({ asking: null });
  const agree = () => {
    close();
    return action();
  };
  return h(
    "div",
    { class: "veil", key: "veil", onkeydown: (event) => event.key === "Escape" && close() },
    h(
      "section",
      { id: "dialog", class: "card", role: "alertdialog", "aria-modal": "true", "aria-labelledby": "dialog-title" },
      h("h2", { id: "dialog-title" }, title),
      body,
      row(press("dialog-yes", label, agree, { class: "main" }), button("dialog-no", t("cancel"), close)),
    ),
  );
}
