// The desk's first tab: a new game, the cast on the map, and game.yaml.
import { Fields } from "./fields.js";
import { drawMap, pointOf, stepFrom } from "./map.js";
import { announce, button, h, labelled, language, select, t } from "./page.js";
import { act, desk } from "./state.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const choice = { example: "", forum: "dm", title: "" };
const editors = {};
const nudges = {};
let selected = null;
let newcomer = { who: "", sheet: undefined };

export function fieldsFor(file) {
  const { rules } = desk;
  if (editors[file]?.schema !== rules.schemas[file]) {
    const names = (kind) => (kind === "character"
      ? desk.game.characters.map((each) => [each.id, each.name])
      : desk.game.names[kind]?.map((id) => [id, rules.words[language].things[id] ?? editors[file].label(id)]));
    editors[file] = new Fields(rules.schemas[file], rules.words, names, (rebuild) => rebuild && desk.draw());
  }
  return editors[file];
}

export function newGame({ examples, rulesets, forums, ruleset }) {
  choice.ruleset ??= ruleset;
  const picker = (key, options) => labelled(t(key), select(key, options, choice[key], (value) => { choice[key] = value; desk.draw(); }));
  const same = (names) => names.map((name) => [name, name]);
  return h("section", {}, h("h2", {}, t("new_game")),
    picker("example", [["", t("own_game")], ...same(examples)]),
    !choice.example && [
      labelled(t("title"), h("input", { id: "title", value: choice.title, oninput: ({ target }) => (choice.title = target.value) })),
      picker("ruleset", same(rulesets)), picker("forum", same(forums)),
    ],
    button("create", t("create"), () => act("create", { ...choice, game_language: language }), { class: "main" }));
}

// A file's whole text. What is typed is kept, with the digest of the text that it began from, until it is saved.
export function fileEditor(name, action, file, open = false) {
  const oninput = ({ target }) => (desk.drafts[name] = { base: file.base, ...desk.drafts[name], text: target.value });
  const saved = () => { delete desk.drafts[name]; announce(t("saved")); };
  return h("details", { id: `${action}-editor`, open }, h("summary", {}, t("edit_file", { name })),
    h("textarea", { id: `${action}-text`, class: "code", rows: 18, spellcheck: "false", "aria-label": name, value: (desk.drafts[name] ?? file).text, oninput }),
    h("div", { class: "row" },
      button(action, t("save"), () => act(action, desk.drafts[name] ?? file, saved), { class: "main" }),
      button(`${action}-revert`, t("revert"), () => { delete desk.drafts[name]; desk.draw(); })));
}

export function castTab(onStarted) {
  const { game } = desk;
  const fields = fieldsFor("game");
  const sheet = fields.forms(fields.forms(fields.schema.properties.characters)[0].additionalProperties);
  const place = (who, at) => act("place", { who, at });
  return [
    game.map && h("section", {}, h("h2", {}, t("cast_on_map")),
      drawMap(game.map, {
        selected, room: 3,
        onFigure: (who) => { selected = who === selected ? null : who; desk.draw(); },
        onPlace: (at) => (selected ? place(selected, at) : announce(t("pick_figure_first"))),
        onKey: (figure, key) => {
          if (!(key in ARROWS)) return;
          // The figure moves at once, and is saved when the keys have stopped.
          const at = stepFrom(game.map, figure.at, ARROWS[key]);
          figure.at = pointOf(game.map, at);
          desk.draw();
          clearTimeout(nudges[figure.who]);
          nudges[figure.who] = setTimeout(() => place(figure.who, at), 500);
        },
      }),
      h("p", { class: "hint" }, t("place_hint"), " ", game.last > 0 && t("place_by_ruling"))),
    h("details", { id: "newcomer" }, h("summary", {}, t("add_character")),
      labelled(t("character_id"), h("input", { id: "newcomer-id", value: newcomer.who, oninput: ({ target }) => (newcomer.who = target.value) })),
      fields.object(sheet, newcomer.sheet, (value, rebuild) => { newcomer.sheet = value; fields.changed(rebuild); }, "sheet", { open: true }),
      h("div", { class: "row" }, button("add-character", t("add_character"), () => act("add_character", { who: newcomer.who, sheet: newcomer.sheet ?? {} }, () => {
        newcomer = { who: "", sheet: undefined };
      }), { class: "main" }))),
    fileEditor("game.yaml", "save_game", game.game),
    game.last === 0 && h("section", {}, h("p", {}, t("start_hint")), button("start", t("start"), () => act("start", {}, onStarted), { class: "main" })),
  ];
}
