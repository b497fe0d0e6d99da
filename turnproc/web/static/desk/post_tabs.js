// The preview of the coming turn, and sending what a played one has written.
import { h } from "./draw.js";
import { card, copyText, fold, hint, press, problems, row, savePicture, signed, waiting } from "./parts.js";
import { ask, isOfTheKey, newKeyButton, turnTo } from "./playing.js";
import { act, asked } from "./server.js";
import { desk } from "./state.js";
import { postViews, toldMap } from "./story.js";
import { button, download, select } from "./widgets.js";
import { t } from "./words.js";

/** Warnings, with this button under the one that players may know the dice. */
const warnings = (list, onclick) =>
  problems(list, {
    extra: ({ code }) => code === "seed_revealed" && row(press("new-dice", t("new_dice"), onclick, { class: "chip" })),
  });

export function previewTab() {
  const { game } = desk;
  const papers = asked(`preview-${game.turn}`, "preview", { new_key: desk.newKey });
  if (!papers || (papers.refused && papers.stale)) return { panel: waiting() };
  if (papers.refused) {
    const way = isOfTheKey(papers.refused)
      ? newKeyButton()
      : button("back-to-orders", t("to_orders", game), () => turnTo("orders"));
    return {
      panel: h(
        "section",
        { class: "card", id: "no-preview" },
        h("h2", {}, t("no_preview")),
        problems(signed(papers.refused, game.cards).filter((each) => each.severity === "error")),
        row(way),
      ),
    };
  }
  return {
    map: toldMap(papers),
    panel: [
      h("p", { class: "hint", id: "trial" }, t("preview_of", papers), " ", papers.stopped && t("will_stop")),
      warnings(
        signed(papers.warnings, game.cards),
        () => papers.stale || act("new_dice", {}, { done: t("dice_drawn") }),
      ),
      postViews(papers, !papers.stopped),
    ],
  };
}

/** A mark of the text itself, so that one which has changed since is not shown as sent. */
const markOf = (text) =>
  [...text].reduce((mark, each) => (Math.imul(mark, 31) + (each.codePointAt(0) ?? 0)) | 0, text.length);

function copier(id, label, text, papers, more = {}) {
  const isSent = desk.kept.sent[markOf(text)];
  const onclick = async () => (await copyText(text)) && Object.assign(desk.kept.sent, { [markOf(text)]: true });
  return button(id, [isSent && "✓ ", label], onclick, { ...(!isSent && more), disabled: papers.stale });
}

function postLabel(posts, index) {
  const same = posts.filter((each) => each.second === posts[index].second);
  const part = same.indexOf(posts[index]) + 1;
  if (same.length === posts.length) return same.length > 1 ? t("copy_part", { part }) : t("copy_post");
  const label = t(posts[index].second ? "copy_second" : "copy_first");
  return same.length > 1 ? `${label} (${part}/${same.length})` : label;
}

function message(papers, { id, player, names, parts, letters, briefs, pictures }) {
  const holds = [letters.length > 0 && t("a_letter"), briefs.length > 0 && t("a_brief")].filter(Boolean).join(" + ");
  const files = () => [
    parts.map((text) => h("pre", { class: "short code" }, text)),
    row(
      [...letters, ...briefs].map(({ name, text }, index) =>
        button(`save-${id}-${index}`, `${t("save_file")}: ${name}`, () => download(name, text)),
      ),
    ),
  ];
  return h(
    "li",
    { id: `message-${id}` },
    h(
      "div",
      { class: "head" },
      h("b", {}, player || names[0]),
      h("small", { class: "grow" }, player && names.join(", ")),
      h("span", { class: letters.length ? "pill private" : "pill" }, holds),
      pictures.map(({ name, data }, index) =>
        button(`picture-${id}-${index}`, t("save_map"), () => savePicture(name, data)),
      ),
      parts.map((text, index) =>
        copier(`copy-${id}-${index}`, parts.length > 1 ? t("copy_part", { part: index + 1 }) : t("copy"), text, papers),
      ),
    ),
    fold(`show-${id}`, t("show_message"), files),
  );
}

/** It is drawn when it is first asked for. */
function animation(papers) {
  const save = ({ animation }) => savePicture(`turn-${papers.turn}.gif`, animation);
  const isAtWork = desk.working.includes("save-film");
  return press("save-film", t(isAtWork ? "drawing_film" : "save_film"), () =>
    papers.animation ? save(papers) : act("animate", { turn: papers.turn }, { done: null, after: save }),
  );
}

export function sendTab() {
  const { game } = desk;
  const latest = game.stop ? game.turn : game.last;
  if (!latest && !game.started) return { panel: card("", hint(t("no_posts"))) };
  const turn = Math.min(desk.turnShown ?? latest, latest);
  const papers = asked(`send-${turn}`, "finished", { turn });
  if (!papers || papers.refused) return { panel: papers ? problems(papers.refused) : waiting() };
  const turns = Array.from({ length: latest + 1 }, (_, each) => [
    each,
    each ? t("turn", { turn: each }) : t("opening"),
  ]).slice(game.started ? 0 : 1);
  const back =
    turn === latest
      ? latest > 0 &&
        button("undo", game.stop ? t("undo_stop") : t("undo", { turn }), () => ask({ kind: "undo", reseed: false }))
      : turn > 0 && turn < game.last && button("rewrite", t("rewrite", { turn }), () => ask({ kind: "rewrite", turn }));
  return {
    map: toldMap(papers),
    panel: [
      row(
        select("which-turn", turns, turn, (each) => Object.assign(desk, { turnShown: Number(each) }), {
          "aria-label": t("page_send"),
        }),
        h("span", { class: "grow" }),
        back,
      ),
      papers.outdated &&
        h(
          "section",
          { class: "banner", id: "outdated" },
          t("outdated"),
          row(press("renew", t("renew"), () => act("renew", {}), { class: "main" })),
        ),
      desk.warnings?.stamp === game.stamp && warnings(desk.warnings.list, () => ask({ kind: "undo", reseed: true })),
      card(
        t("to_thread"),
        papers.posts.some((each) => each.second) && h("p", { id: "two-posts", class: "hint" }, t("two_posts")),
        row(
          papers.posts.map(({ text }, index) =>
            copier(`copy-post-${index}`, postLabel(papers.posts, index), text, papers, { class: "main" }),
          ),
          papers.picture && button("save-map", t("save_map"), () => savePicture("map.png", papers.picture)),
          (papers.animation || (papers.picture && turn > 0 && turn <= game.last)) && animation(papers),
        ),
      ),
      papers.messages.length > 0 &&
        card(
          t("to_players"),
          h(
            "ul",
            { class: "plain messages" },
            papers.messages.map((each) => message(papers, each)),
          ),
        ),
      postViews(papers, turn === game.last),
    ],
  };
}
