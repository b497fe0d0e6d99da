// The one state that the desk is drawn from.
import { draw } from "./draw.js";
import { newCamera } from "./map_geometry.js";
import { newReplay } from "./map_view.js";

/** What a reload must not lose. It belongs to one game folder. */
const nothingKept = () => ({ folder: "", tab: "", drafts: {}, report: null, dropped: null, sent: {}, sheet: null });

/** What is open on the page. It is forgotten when another turn comes. */
const nothingOpen = () => ({
  refused: null,
  asking: null,
  armed: null,
  opened: {},
  typed: {},
  chosen: null,
  tool: "select",
  thing: null,
  sketch: [],
  hover: null,
  drag: null,
  step: null,
  turnShown: null,
  postView: "post",
  replay: newReplay(),
});

/** @type {Record<string, any>} */
export const desk = {
  game: null, // what `look` last said
  rules: null, // schemas, words and stock characters
  answers: {}, // what the server has said to `asked`, by slot
  working: [], // the actions that are under way
  language: sessionStorage.getItem("language"),
  toast: "",
  offline: false,
  newKey: false,
  exported: null, // what came of exporting the order form
  founding: { ruleset: "", forum: "dm", title: "" },
  cameras: { plan: newCamera(), turn: newCamera(), told: newCamera() },
  ...nothingOpen(),
  kept: { ...nothingKept(), ...JSON.parse(sessionStorage.getItem("desk") ?? "{}") },
  keptOfOthers: JSON.parse(sessionStorage.getItem("others") ?? "{}"), // by folder, until he comes back to them
};

export function remember() {
  try {
    sessionStorage.setItem("desk", JSON.stringify(desk.kept));
    sessionStorage.setItem("others", JSON.stringify(desk.keptOfOthers));
  } catch {
    // The storage is full. The page still has it all, and warns before it is closed.
  }
}

export function takeIn(game) {
  if (game.folder !== desk.kept.folder) {
    desk.keptOfOthers[desk.kept.folder] = desk.kept;
    desk.kept = desk.keptOfOthers[game.folder] ?? { ...nothingKept(), folder: game.folder };
    delete desk.keptOfOthers[game.folder];
    desk.answers = {};
    scrollTo(0, 0);
  }
  const turnOf = (each) => [each.folder, each.last, each.stop].join();
  if (desk.game && turnOf(desk.game) !== turnOf(game)) {
    Object.assign(desk, nothingOpen(), { newKey: false, refused: desk.refused });
    for (const camera of Object.values(desk.cameras)) camera.centre = null;
  }
  desk.game = game;
}

let fading;

export function announce(text) {
  desk.toast = text;
  clearTimeout(fading);
  fading = setTimeout(() => {
    desk.toast = "";
    draw();
  }, 4000);
}

/** For handlers that only store something. */
export const setting = (values) => () => void Object.assign(desk, values);

export function toggle(id) {
  desk.opened[id] = !desk.opened[id];
}
