// The game as a whole: mending it, its settings, and the next fight.
import { field, fieldsOf } from "./controls.js";
import { draftData } from "./drafts.js";
import { h } from "./draw.js";
import { orderForm, showFolder } from "./outside.js";
import { card, fileEditor, fold, hint, press, problems, row, saveRow } from "./parts.js";
import { formsOf, houseLabel, labelIn, labelOf } from "./schema.js";
import { act, asked, refresh } from "./server.js";
import { planScene } from "./stage.js";
import { desk } from "./state.js";
import { tickBox } from "./widgets.js";
import { t } from "./words.js";

const whereItLies = (game) => hint(t("game_home", game), " ", showFolder("game"));

export function brokenGame(game) {
  const isHeld = game.broken.some((each) => each.code === "in_use");
  const inState = !isHeld && game.broken.some((each) => each.file.endsWith("state.yaml"));
  const undo = () =>
    confirm(t("undo_sure", { turn: game.last })) && act("undo", { reseed: false }, { done: t("undone") });
  return card(
    t(isHeld ? "held_game" : "broken_game"),
    problems(game.broken, { raw: true }),
    isHeld && press("again", t("try_again"), refresh, { class: "main" }),
    inState && press("undo", t("undo_last"), undo),
    game.game && fileEditor("game_text", "game.yaml", game.game, !inState && !isHeld),
    whereItLies(game),
  );
}

const OWN_RULES = ["items", "skills", "slang", "house"];

function settings(game) {
  const root = desk.rules.schemas.game;
  const [data, store] = draftData("settings", "", game.settings);
  const [post] = formsOf(root, root.properties.post);
  const context = { root };
  const but = [
    "format",
    "ruleset",
    "characters",
    "scene",
    "map",
    "post",
    ...OWN_RULES,
    ...(game.last ? ["intro"] : []),
  ];
  const label = (key) => (key === "title" ? t("title") : labelOf(key));
  const main = ["title", "language", "forum", "intro", ...(desk.rules.settings ?? []), "form_address"];
  const [house] = formsOf(root, root.properties.house);
  // The game has every number of the rules. Only those show that are its own, or that the GM asks for.
  const isShown = ([key, each]) =>
    game.house_rules.includes(key) ||
    desk.opened[`game-house-${key}`] ||
    JSON.stringify(each) !== JSON.stringify(game.settings.house[key]);
  const shown = Object.fromEntries(Object.entries(data.house).filter(isShown));
  const own = (key) =>
    key === "house"
      ? [
          hint(t("house_hint")),
          fieldsOf(
            context,
            house,
            shown,
            (each) =>
              store({
                ...data,
                house: { ...Object.fromEntries(Object.entries(data.house).filter((pair) => !isShown(pair))), ...each },
              }),
            "game-house",
            { main: [], label: houseLabel },
          ),
        ]
      : field(context, root, data, store, "game", key, "");
  return card(
    t("page_game"),
    fieldsOf(context, root, data, store, "game", { main, but, label }),
    fold("game-post", t("post_settings"), () =>
      fieldsOf(
        context,
        post,
        data.post ?? {},
        (each) => store({ ...data, post: Object.keys(each).length ? each : undefined }),
        "game-post",
        { main: Object.keys(post.properties), but: ["backdrop"], label: labelIn("post") },
      ),
    ),
    OWN_RULES.filter((key) => key in root.properties).map((key) => fold(`own-${key}`, t(`own_${key}`), () => own(key))),
    saveRow("save-settings", "settings"),
  );
}

function nextFight(game) {
  const healed = (who, kind) => Boolean(desk.opened[`heal-${who}-${kind}`]);
  const heal = game.cast.flatMap(({ id }) => {
    const kinds = game.healable.filter((kind) => healed(id, kind));
    return kinds.length ? [`${id}:${kinds.join(",")}`] : [];
  });
  const tick = (cast, kind, text, label) =>
    tickBox(
      `heal-${cast.length > 1 ? "" : cast[0].id}-${kind}`,
      text,
      cast.every(({ id }) => healed(id, kind)),
      (is) => {
        for (const { id } of cast) desk.opened[`heal-${id}-${kind}`] = is;
      },
      { "aria-label": label },
    );
  const trial = asked("next", "next_fight", { heal, for_real: false });
  return [
    hint(t("next_hint")),
    game.healable.length > 0 &&
      h(
        "table",
        { class: "heal" },
        h(
          "tr",
          {},
          h("th", {}, t("healed")),
          game.healable.map((kind) =>
            h("th", {}, game.cast.length > 1 ? tick(game.cast, kind, labelOf(kind), labelOf(kind)) : labelOf(kind)),
          ),
        ),
        game.cast.map((each) =>
          h(
            "tr",
            {},
            h("td", {}, each.name),
            game.healable.map((kind) => h("td", {}, tick([each], kind, "", `${each.name}: ${labelOf(kind)}`))),
          ),
        ),
      ),
    trial && [problems(trial.refused ?? trial.notes), trial.folder && hint(t("next_folder", trial))],
    row(
      press(
        "next-fight",
        t("next_fight"),
        () => act("next_fight", { heal, for_real: true }, { done: t("next_begun") }),
        { class: "main" },
      ),
    ),
  ];
}

export function gameTab() {
  const { game } = desk;
  return {
    map: game.map && { scene: planScene(), camera: "plan" },
    panel: [
      settings(game),
      game.last > 0 &&
        card(
          "",
          fold("next", t("next_title"), () => nextFight(game)),
        ),
      card("", fold("order-form", t("form_title"), orderForm)),
      card("", fileEditor("game_text", "game.yaml", game.game), whereItLies(game)),
    ],
  };
}
