// The GM's desk: its frame and its tabs.
import { castTab, fileEditor, newGame } from "./cast.js";
import { button, h, languagePicker, problemList, redraw, t } from "./page.js";
import { papersTab, showTurn } from "./papers.js";
import { desk, refresh } from "./state.js";
import { turnTab } from "./turn.js";

function showPapers(papers) {
  Object.assign(desk, { papers, tab: "post" });
  scrollTo(0, 0);
}

function turnTo(tab) {
  Object.assign(desk, { tab, refused: [] });
  if (tab === "post" && (!desk.papers || desk.papers.trial)) showTurn(desk.game.last);
  else refresh();
}

function body({ game }) {
  if (game.new) return newGame(game.new);
  if (game.broken) return [h("section", {}, problemList(game.broken, { withFile: true })), fileEditor("game.yaml", "save_game", game.game, true)];
  desk.tab ??= game.last || game.started ? "turn" : "cast";
  const tabs = { cast: () => castTab(showPapers), turn: () => turnTab(showPapers), post: papersTab };
  return [
    h("nav", { class: "row" }, Object.keys(tabs).map((tab) => button(`tab-${tab}`, t(`tab_${tab}`, game), () => turnTo(tab), { "aria-current": String(tab === desk.tab) }))),
    tabs[desk.tab](),
  ];
}

desk.draw = () => {
  document.title = desk.game?.title || t("desk");
  redraw(document.getElementById("page"),
    h("header", {}, h("h1", {}, document.title), languagePicker((chosen) => {
      sessionStorage.setItem("language", desk.language = chosen);
      refresh();
    })),
    desk.refused.length > 0 && h("section", { id: "refused", role: "alert", tabindex: -1 }, h("h2", {}, t("refused")), problemList(desk.refused, { withFile: true })),
    desk.game && body(desk));
};

addEventListener("beforeunload", (event) => Object.keys(desk.drafts).length && event.preventDefault());
await refresh();
