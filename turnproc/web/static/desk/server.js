// How the desk asks its server. Nothing that the server says is kept past a change of the game's stamp.
import { draw, focusOn } from "./draw.js";
import { announce, desk, takeIn } from "./state.js";
import { LANGUAGES, speak, t } from "./words.js";

const POLL = 1500;
const BROWSER = navigator.languages
  .map((each) => each.slice(0, 2))
  .find((each) => LANGUAGES.some(([code]) => code === each));
let queue = Promise.resolve();

/** Always an object: with `refused`, if the server would not or did not answer. */
export async function call(action, values = {}, shown = desk.game) {
  const query = new URLSearchParams({
    language: desk.language ?? "",
    browser: BROWSER ?? "",
    turn: shown?.turn ?? "",
    game: shown?.folder ?? "",
  });
  const failed = (key) => ({ refused: [{ severity: "error", code: key, message: t(key), source: "", file: "" }] });
  const body = JSON.stringify(values);
  // The server would hang up on a larger one without a word.
  if (new Blob([body]).size > 2 ** 21) return failed("too_big");
  try {
    const response = await fetch(`do/${action}?${query}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    const answer = await response.json();
    desk.offline = false;
    return answer;
  } catch {
    desk.offline = true;
    return failed("desk_closed");
  }
}

async function look() {
  const game = await call("look");
  if (game.refused) {
    desk.refused = { problems: game.refused };
    return;
  }
  if (game.ruleset && game.ruleset !== desk.rules?.name) {
    const rules = await call("fields", {}, game);
    if (rules.refused) return;
    desk.rules = { ...rules, name: game.ruleset };
  }
  takeIn(game);
  speak(game.language);
}

export async function busyWith(name, job) {
  desk.working.push(name);
  try {
    return await job();
  } finally {
    desk.working.splice(desk.working.indexOf(name), 1);
    draw();
  }
}

/** One at a time, so that no answer overtakes another. */
function inTurn(name, job) {
  const before = queue;
  const done = busyWith(`do/${name}`, () => before.then(job));
  queue = done.catch(() => {});
  return done;
}

/** Waits until all that was asked for is done, and the page knows of it. */
export const caughtUp = () => inTurn("wait", () => {});

export const refresh = () => inTurn("look", look);

/**
 * Does something to the game, and looks at it again. Gives the answer, or null if it was refused.
 * `values` may be a function, for what is known only once the actions before this one are done.
 * `done` is what to say if anything changed, and `after` runs before the page is drawn anew.
 * @param {string} action
 * @param {any} values
 * @param {{done?: string | null, after?: (answer: any) => void, quiet?: boolean}} options
 * @returns {Promise<any>}
 */
export function act(action, values, options = {}) {
  const { done = t("saved"), after, quiet = false } = options;
  const shown = desk.game;
  return inTurn(action, async () => {
    const answer = await call(action, typeof values === "function" ? values() : values, shown);
    await look();
    if (quiet) return answer;
    desk.refused = answer.refused ? { problems: answer.refused, changed: answer.changed, action } : null;
    if (answer.refused) {
      desk.toast = "";
      focusOn("refused");
      return null;
    }
    if (done) announce(answer.changed ? done : t("unchanged"));
    after?.(answer);
    return answer;
  });
}

/**
 * For a view: what the server says to this about the game as it now stands. Until that is known, the slot's last answer
 * stands in, marked `stale`, so that the page does not flicker.
 */
export function asked(slot, action, values = {}, version = desk.game.stamp) {
  const key = JSON.stringify([action, values, version, desk.language]);
  desk.answers[slot] ??= {};
  const entry = desk.answers[slot];
  if (entry.key !== key && !entry.waiting && !desk.offline) {
    entry.waiting = true;
    call(action, values).then((answer) => {
      Object.assign(entry, { key: desk.offline ? null : key, answer, waiting: false });
      draw();
    });
  }
  return entry.answer && { ...entry.answer, stale: entry.key !== key };
}

export const isBusy = () => desk.working.length > 0 || Object.values(desk.answers).some((each) => each.waiting);

/** Notices what a command, an editor or another tab has done to the game. */
export function watch() {
  let waiting = false;
  const check = async () => {
    if (waiting || document.hidden || desk.working.length) return;
    waiting = true;
    const wasOffline = desk.offline;
    const { stamp } = await call("stamp");
    waiting = false;
    if (stamp && stamp !== desk.game?.stamp) await refresh();
    else if (wasOffline !== desk.offline) draw();
  };
  setInterval(check, POLL);
  addEventListener("focus", check);
  document.addEventListener("visibilitychange", check);
}

/** @param {Blob} blob */
export async function base64Of(blob) {
  return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
