// The cast, and one character's sheet.
import { field, fieldsOf } from "./controls.js";
import { draftData, draftOf, dropDraft, isBlank, keepDraft, saveDraft } from "./drafts.js";
import { focusOn, h } from "./draw.js";
import { coordinates, distance, lensOf, pointOf, ROW } from "./map_geometry.js";
import { card, dot, hint, press, problems, row, waiting } from "./parts.js";
import { ask } from "./playing.js";
import { capital, formsOf, itemForms, labelIn, labelOf, settled } from "./schema.js";
import { asked } from "./server.js";
import { holdStill, moveFigure, planScene, wholeScene } from "./stage.js";
import { desk } from "./state.js";
import { button } from "./widgets.js";
import { language, t } from "./words.js";

const NEW = "+";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** The nearest to the middle of the map where there is room for so many abreast. */
function freeSpot(count = 1) {
  const scene = desk.game.map;
  const [x, y] = lensOf(desk.cameras.plan, wholeScene(scene)).centre;
  const spots = Array.from({ length: 169 }, (_, n) =>
    coordinates(scene, [x + 2 * ((n % 13) - 6), y + 2 * (Math.floor(n / 13) - 6)], 1),
  );
  const isFree = (at) => scene.figures.every((each) => distance(each.at, pointOf(scene, at)) > count + 0.9);
  return (
    spots
      .sort((one, other) => distance(pointOf(scene, one), [x, y]) - distance(pointOf(scene, other), [x, y]))
      .find(isFree) ?? spots[0]
  );
}

/** A sheet that is open and changed is stored before another takes its place. */
async function open(who) {
  const draft = desk.kept.sheet === NEW ? draftOf("newcomer") : draftOf("sheet", desk.kept.sheet ?? "");
  if (who !== desk.kept.sheet && draft) {
    if (isBlank(draft)) dropDraft("newcomer");
    else if (!(await saveDraft(draft))) return false;
  }
  desk.kept.sheet = who;
  desk.armed = null;
  return true;
}

async function begin(sheet) {
  if (!(await open(null))) return;
  const changes = desk.game.map ? { ...sheet, at: freeSpot(sheet.count) } : sheet;
  keepDraft("newcomer", "", { changes, was: JSON.stringify(changes) });
  desk.kept.sheet = NEW;
  focusOn("sheet-name");
}

/** A stock sheet gives each of its words in every language. */
function inLanguage(value) {
  if (Array.isArray(value)) return value.map(inLanguage);
  if (typeof value !== "object") return value;
  if ("en" in value) return value[desk.game.settings.language ?? "en"] ?? value.en;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inLanguage(each)]));
}

function roster({ cast }) {
  const { stock = [], blank = {} } = desk.rules;
  const sides = [...new Set(cast.map((each) => each.side))];
  return [
    card(
      t("add_character"),
      row(
        button("new-player", t("new_player"), () => begin(blank), { class: cast.length ? "" : "main" }),
        button("new-npc", t("new_npc"), () => begin({ ...blank, npc: true })),
      ),
      stock.length > 0 &&
        row(
          h("span", { class: "hint" }, t("stock")),
          stock.map((each, index) =>
            button(
              `stock-${index}`,
              each.name[language] ?? each.name.en,
              () => begin({ ...inLanguage(each), npc: true }),
              { class: "chip" },
            ),
          ),
        ),
    ),
    cast.length === 0 && hint(t("empty_cast")),
    sides.map((side) =>
      card(
        side ? capital(side) : t("no_side"),
        cast
          .filter((each) => each.side === side)
          .map((each) => [
            button(
              `open-${each.id}`,
              [
                h(
                  "span",
                  {},
                  dot(each.colour),
                  h("b", {}, each.name),
                  " ",
                  h(
                    "small",
                    {},
                    [each.npc ? t("npc") : each.player, each.hidden && labelOf("hidden")].filter(Boolean).join(", "),
                  ),
                ),
                h("small", {}, each.condition.map(([name, text]) => `${name}: ${text}`).join(" · ")),
              ],
              () => open(each.id),
              { class: "line" },
            ),
            problems(each.doubts),
          ]),
      ),
    ),
  ];
}

/** Its sections are the ruleset's own, between who he is and how he behaves. */
function sheetFields(data, store, fixed) {
  const root = desk.rules.schemas.game;
  const [form] = itemForms(root, root.properties.characters);
  const context = { root };
  const sections = [
    { title: "who", keys: ["name", "npc", data.npc ? "count" : "player", "side", "gender"] },
    ...(desk.rules.sections ?? []),
    { title: "conduct", keys: ["standing_order", "aliases", "hidden"] },
  ];
  const cell = (key, title) => {
    const [inner] = formsOf(root, form.properties[key]);
    if (title !== "numbers" || !inner.properties)
      return field(context, form, data, store, "sheet", key, labelIn("sheet")(key));
    const put = (each) => store({ ...data, [key]: Object.keys(each).length ? each : undefined });
    return [
      h("div", { class: "break", key }),
      Object.keys(inner.properties).map((part) => field(context, inner, data[key] ?? {}, put, `sheet-${key}`, part)),
      h("div", { class: "break" }),
    ];
  };
  const isOpen = (key) => key in form.properties && !fixed.includes(key);
  return [
    sections.map(({ title, keys }) =>
      h(
        "fieldset",
        { class: title },
        h("legend", {}, t(`sheet_${title}`)),
        h(
          "div",
          { class: "cells" },
          keys.filter(isOpen).map((key) => cell(key, title)),
        ),
      ),
    ),
    fieldsOf(context, form, data, store, "sheet", {
      main: [],
      but: [...sections.flatMap((each) => each.keys), ...fixed],
    }),
  ];
}

const sheetCard = (title, back, ...children) =>
  h(
    "section",
    { class: "card sheet", id: "sheet" },
    h(
      "div",
      { class: "row" },
      button("sheet-back", t("to_cast"), back, { class: "quiet" }),
      h("h2", { class: "grow" }, title),
    ),
    children,
  );

function newcomer() {
  const [data, store] = draftData("newcomer", "", {});
  const cancel = () => {
    dropDraft("newcomer");
    desk.kept.sheet = null;
  };
  return sheetCard(
    t("new_character"),
    () => open(null),
    desk.game.last > 0 && hint(t("joins_now")),
    sheetFields(data, store, []),
    h(
      "div",
      { class: "row pinned" },
      press("sheet-save", t("add_character"), () => saveDraft(draftOf("newcomer")), {
        class: "main",
        disabled: !data.name,
      }),
      button("sheet-cancel", t("cancel"), cancel),
    ),
  );
}

function sheetOf({ id: who, name, doubts }) {
  const sheet = asked(`sheet-${who}`, "sheet", { who });
  if (!sheet || sheet.refused) return sheetCard(name, () => open(null), sheet ? problems(sheet.refused) : waiting());
  const [data, store] = draftData("sheet", who, sheet.data);
  const draft = draftOf("sheet", who);
  const copy = () => {
    const { player: _, aliases: __, forms: ___, ...rest } = sheet.as_he_came ?? settled(data);
    return begin({ ...rest, name: t("copy_of", { name: rest.name ?? name }) });
  };
  const remove = () => {
    dropDraft("sheet", who);
    ask({
      kind: "remove",
      who,
      name: sheet.data.count ? `${sheet.data.name} ×${sheet.data.count}` : name,
      isLive: sheet.is_live,
    });
  };
  return sheetCard(
    sheet.data.name ?? name,
    () => open(null),
    sheet.is_live && hint(t("sheet_is_live")),
    problems(doubts),
    sheetFields(data, store, sheet.fixed),
    h(
      "div",
      { class: "row pinned" },
      press(
        "sheet-save",
        t("save"),
        () => saveDraft(draft, { after: () => Object.assign(desk.kept, { sheet: null }) }),
        { class: "main", disabled: !draft },
      ),
      draft && button("sheet-revert", t("revert"), () => dropDraft("sheet", who)),
      h("span", { class: "grow" }),
      press("sheet-copy", t("make_copy"), copy),
      button("sheet-remove", t("remove"), remove),
    ),
  );
}

let nudging;

/** The figure moves at once, and is stored when the keys have stopped. */
function nudge(event) {
  const scene = desk.game.map;
  const figure = planScene().figures.find((each) => `map-${each.who}` === event.target.id);
  if (!figure || !(event.key in ARROWS)) return;
  event.preventDefault();
  const [east, north] = ARROWS[event.key];
  const [across, up] = scene.hexes ? [east + north / 2, north * ROW] : [east / 2, north / 2];
  const at = coordinates(scene, [figure.at[0] + across, figure.at[1] + up]);
  moveFigure(figure.who, at, false);
  clearTimeout(nudging?.[figure.who]);
  nudging = { ...nudging, [figure.who]: setTimeout(() => moveFigure(figure.who, at), 400) };
}

export function castTab() {
  const { game } = desk;
  const isNew = desk.kept.sheet === NEW && draftOf("newcomer");
  const chosen = game.cast.find((each) => each.id === desk.kept.sheet);
  const panel = isNew ? newcomer() : chosen ? sheetOf(chosen) : roster(game);
  if (!game.map) return { panel };
  const scene = planScene();
  const [data, store] = draftData("newcomer", "", {});
  const at = isNew && settled(data.at);
  if (at?.every?.((each) => typeof each === "number")) {
    scene.figures = [...scene.figures, { who: NEW, name: data.name || "?", at: pointOf(scene, at), colour: "#655d50" }];
  }
  const placeNew = (pick) => {
    holdStill();
    store({ ...data, at: pick.at });
  };
  return {
    panel,
    map: {
      scene,
      camera: "plan",
      selected: [desk.kept.sheet],
      onKey: nudge,
      tip: t(isNew ? "tip_newcomer" : game.last ? "tip_cast_live" : "tip_cast"),
      onPick: (pick) => (isNew ? placeNew(pick) : pick.who && open(pick.who)),
      grab: ({ who }) => who,
      onDrag: (who, pick, dropped) => (who === NEW ? placeNew(pick) : moveFigure(who, pick.at, dropped)),
    },
  };
}
