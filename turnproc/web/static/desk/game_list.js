// The list of the GM's games, and the ways into it and out of it.
import { saveDrafts } from "./drafts.js";
import { h } from "./draw.js";
import { newGame, rulesetName } from "./founding.js";
import { orderForm, showFolder } from "./outside.js";
import { card, fold, hint, press, problems, row } from "./parts.js";
import { act } from "./server.js";
import { desk } from "./state.js";
import { labelled, textBox } from "./widgets.js";
import { language, t } from "./words.js";

/** How many games show before the rest are unfolded. */
const RECENT = 5;

/** So that the browser's Back leads to the list. */
const entered = () => history.pushState("game", "");

export async function toList() {
  // What the game refuses stays a draft, and is there when he comes back.
  if (desk.game.cards) await saveDrafts();
  await act("close_game", {}, { done: null });
}

addEventListener("popstate", () => desk.game && !desk.game.games && toList());

function when({ when: seconds, last }) {
  const date = new Date(seconds * 1000).toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
  return t(last ? "last_played" : "last_changed", { date });
}

function gameRow(game) {
  const { mark, broken, elsewhere } = game;
  const isGone = broken[0]?.code === "game_gone";
  const facts = [
    game.ruleset && rulesetName(game.ruleset),
    !isGone && (game.last ? t("turns_played", game) : t("not_played")),
    game.when > 0 && when(game),
  ];
  const open = () => act("open_game", { mark }, { done: null, after: entered });
  const forget = () => act("forget_game", { mark }, { done: t("forgotten") });
  return h(
    "li",
    { id: `game-${mark}`, class: broken.length ? "broken" : "" },
    press(
      `open-${mark}`,
      [
        h("b", {}, game.title),
        h("span", {}, facts.filter(Boolean).join(" · ")),
        broken.length > 0 && !isGone && h("span", { class: "bad" }, t("needs_mending")),
        h("small", {}, t("in_folder", { folder: elsewhere || game.folder_name })),
      ],
      open,
      { class: "game", disabled: isGone },
    ),
    problems(broken, { raw: Boolean(broken[0]?.line) }),
    (elsewhere || broken.length > 0) &&
      row(
        broken.length > 0 && !isGone && showFolder("game", mark),
        elsewhere && press(`forget-${mark}`, t("forget_game"), forget, { class: "quiet" }),
      ),
  );
}

function addGames() {
  const path = desk.typed.path ?? "";
  const after = () => {
    delete desk.typed.path;
    desk.opened.older = true;
  };
  const add = () => act("add_games", { path }, { done: t("games_added"), after });
  const store = (text) => Object.assign(desk.typed, { path: text });
  const onkeydown = (event) => event.key === "Enter" && path.trim() && add();
  return [
    hint(t("add_games_hint")),
    labelled(t("folder_address"), textBox("path", path, store, { class: "full", spellcheck: "false", onkeydown })),
    row(press("add-games", t("add_games"), add, { disabled: !path.trim() })),
  ];
}

export function gameList({ games, home, problems: list, new: ways }) {
  const create = (choice) => act("new_game", choice, { done: null, after: entered });
  const { own, examples } = newGame(ways, t("new_game"), create);
  const rows = (id, some) => h("ul", { id, class: "plain games" }, some.map(gameRow));
  const older = games.slice(RECENT);
  const offer = (id, title, content, isOpen) => card("", fold(id, title, content, desk.opened[id] ?? isOpen));
  return [
    card(
      t("my_games"),
      problems(list, { raw: true }),
      games.length ? rows("games", games.slice(0, RECENT)) : h("p", {}, t("no_games")),
      older.length > 0 && fold("older", t("older_games", { count: older.length }), () => rows("older-games", older)),
      h("p", { class: "hint", id: "home" }, t("games_home", { home }), " ", showFolder("games")),
    ),
    offer("begin-own", t("new_game"), own, !games.length),
    offer("begin-example", t("examples"), examples, !games.length),
    offer("elsewhere", t("add_games_title"), addGames),
    offer("order-form", t("form_title"), orderForm),
  ];
}
