// The GM's desk: its frame, its tabs, and the map beside them.
import { castTab } from "./cast_tab.js";
import { takePicking } from "./controls.js";
import { forget, hasDrafts, strandedDrafts } from "./drafts.js";
import { h, mount } from "./draw.js";
import { newGameHere } from "./founding.js";
import { gameList, toList } from "./game_list.js";
import { brokenGame, gameTab } from "./game_tab.js";
import { ordersTab } from "./orders_tab.js";
import { copyText, press, problems, row } from "./parts.js";
import { dialog, footer, hasScene, turnTo } from "./playing.js";
import { previewTab, sendTab } from "./post_tabs.js";
import { rulingsTab } from "./rulings_tab.js";
import { sceneTab } from "./scene_tab.js";
import { busyWith, isBusy, refresh, watch } from "./server.js";
import { stage } from "./stage.js";
import { desk, remember, setting } from "./state.js";
import { button, languagePicker } from "./widgets.js";
import { t } from "./words.js";

/** Each gives its `panel`, and how the `map` beside it behaves. */
const TABS = {
  game: gameTab,
  scene: sceneTab,
  cast: castTab,
  orders: ordersTab,
  rulings: rulingsTab,
  preview: previewTab,
  send: sendTab,
};

function tabsOf(game) {
  const badges = {
    orders:
      game.missing.length +
      game.cards.filter((each) => each.status === "invalid").length +
      game.held.length +
      game.strays.length,
    rulings: game.decisions.length,
  };
  const names = Object.keys(TABS).filter((tab) => tab !== "scene" || hasScene());
  if (!names.includes(desk.kept.tab)) desk.kept.tab = game.last || game.started ? "orders" : "cast";
  return h(
    "nav",
    {},
    names.map((tab) => [
      tab === "orders" && h("span", { class: "turn", id: "turn" }, t("turn", game)),
      button(
        `tab-${tab}`,
        [t(`page_${tab}`), badges[tab] > 0 && h("span", { class: `badge ${tab}` }, badges[tab])],
        () => busyWith(tab, () => turnTo(tab)),
        { "aria-current": String(tab === desk.kept.tab) },
      ),
    ]),
  );
}

function refusal({ problems: list, changed, action }) {
  return h(
    "section",
    { id: "refused", class: "banner bad-news", role: "alert", tabindex: -1 },
    h("h2", {}, t(changed ? "stopped" : "refused")),
    button("refused-close", "×", setting({ refused: null }), { class: "quiet cross", "aria-label": t("close") }),
    problems(list, { raw: ["save_game", "save_gm"].includes(action) }),
  );
}

const stranded = () =>
  strandedDrafts().map((draft, index) =>
    h(
      "section",
      { class: "banner", id: `stranded-${index}` },
      t("stranded", draft),
      h("pre", { class: "short" }, draft.text),
      row(
        button(`stranded-${index}-copy`, t("copy"), () => copyText(draft.text)),
        button(`stranded-${index}-forget`, t("remove"), () => forget(draft)),
      ),
    ),
  );

function outsideAGame(game) {
  if (game.games) return gameList(game);
  return game.new ? newGameHere(game) : brokenGame(game);
}

function view() {
  const { game } = desk;
  const isOpen = game && !game.new && !game.broken;
  const nav = isOpen && tabsOf(game);
  takePicking();
  const tab = isOpen ? TABS[desk.kept.tab]() : { panel: game && outsideAGame(game) };
  const map = isOpen && game.map && stage(tab.map ?? {}, takePicking());
  const chooseLanguage = (chosen) => {
    desk.language = chosen;
    sessionStorage.setItem("language", chosen);
    return refresh();
  };
  document.title = game?.title || t("desk");
  remember();
  return h(
    "div",
    { id: "desk", "data-stamp": game?.stamp, "aria-busy": String(isBusy() || !game) },
    h(
      "header",
      { inert: Boolean(desk.asking) },
      game && !game.games && press("to-list", t("to_list"), toList),
      h("h1", { title: document.title }, document.title),
      nav,
      languagePicker(chooseLanguage),
    ),
    h(
      "main",
      { class: map ? "beside" : "alone", inert: Boolean(desk.asking) },
      map,
      h(
        "div",
        { class: "side", key: "side" },
        desk.offline && h("p", { class: "banner bad-news", id: "offline", role: "alert" }, t("desk_closed")),
        desk.refused && !desk.offline && refusal(desk.refused),
        h("div", { class: "panel", id: `panel-${isOpen ? desk.kept.tab : "start"}` }, isOpen && stranded(), tab.panel),
        isOpen && footer(),
      ),
    ),
    isOpen && dialog(),
    h("div", { id: "toast", class: "toast", role: "status" }, desk.toast),
  );
}

addEventListener("beforeunload", (event) => desk.game?.cards && hasDrafts() && event.preventDefault());
// A file that misses its place would otherwise replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(
    name,
    (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
mount(/** @type {Element} */ (document.getElementById("page")), view);
await refresh();
watch();
