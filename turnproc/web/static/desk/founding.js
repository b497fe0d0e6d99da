// Beginning a game: one's own, or an example.
import { h } from "./draw.js";
import { card, hint, press, row } from "./parts.js";
import { forumName } from "./schema.js";
import { act } from "./server.js";
import { desk } from "./state.js";
import { button, labelled, select, textBox } from "./widgets.js";
import { hasWord, language, t } from "./words.js";

const wordOr = (key, otherwise) => (hasWord(key) ? t(key) : otherwise);

export const rulesetName = (name) => (hasWord(`genre_${name}`) ? `${t(`genre_${name}`)} (${name})` : name);

/** The two offers. `unnamed` is the title of a game that he gives none. */
export function newGame({ about_examples, rulesets, forums, ruleset }, unnamed, create) {
  const choice = { ...desk.founding, ruleset: desk.founding.ruleset || ruleset };
  const store = (key) => (value) => Object.assign(desk.founding, { [key]: value });
  const begin = async (example, title) =>
    (await create({ ...choice, title, example, game_language: language })) && store("title")("");
  const own = () => [
    labelled(t("title"), textBox("title", choice.title, store("title"), { class: "full", placeholder: unnamed })),
    h(
      "div",
      { class: "tiles", role: "group", "aria-label": t("ruleset") },
      [...new Set([ruleset, ...rulesets])].map((name) =>
        button(
          `ruleset-${name}`,
          [h("b", {}, rulesetName(name)), h("small", {}, wordOr(`about_${name}`, ""))],
          () => store("ruleset")(name),
          { "aria-pressed": String(name === choice.ruleset) },
        ),
      ),
    ),
    labelled(
      t("forum"),
      select(
        "forum",
        forums.map((name) => [name, forumName(name)]),
        choice.forum,
        store("forum"),
      ),
    ),
    row(press("create", t("create"), () => begin("", choice.title.trim() || unnamed), { class: "main" })),
  ];
  const tile = (example) => {
    const title = wordOr(`example_${example.name.replaceAll("-", "_")}`, example.title);
    const facts = [rulesetName(example.ruleset), example.language !== language && t(`played_in_${example.language}`)];
    return press(
      `example-${example.name}`,
      [h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · "))],
      () => begin(example.name, title),
    );
  };
  const isForeign = (example) => Number(example.language !== language);
  const examples = () => [
    hint(t("examples_hint")),
    h("div", { class: "tiles" }, [...about_examples].sort((one, other) => isForeign(one) - isForeign(other)).map(tile)),
  ];
  return { own, examples };
}

/** For a desk that was opened on a folder with no game in it. */
export function newGameHere({ new: ways, folder_name }) {
  const { own, examples } = newGame(ways, folder_name, (choice) =>
    act("create", { ...choice, empty: true }, { done: null }),
  );
  return [
    card(t("new_game"), hint(t("new_game_hint", { folder: folder_name })), own()),
    card(t("or_example"), examples()),
  ];
}
