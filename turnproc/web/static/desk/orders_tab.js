// The coming turn's orders: taking them in, and those that wait for the GM's word.
import { draftOf, draftText, dropDraft, keepDraft } from "./drafts.js";
import { focusOn, h } from "./draw.js";
import { orderCard } from "./order_card.js";
import { card, copyText, fold, hint, press, problems, row } from "./parts.js";
import { beside, readingOf } from "./readings.js";
import { capital } from "./schema.js";
import { act, asked, base64Of, busyWith } from "./server.js";
import { desk } from "./state.js";
import { button, dropZone, select, textBox, tickBox } from "./widgets.js";
import { t } from "./words.js";

const [LARGEST_FILE, TAKEN] = [1_500_000, ["new", "revised", "faulty", "known"]];
const TONES = { taken: "good", attention: "bad", quiet: "hint" };
const ofThisTurn = (kept) => kept?.turn === desk.game.turn && kept.stop === desk.game.stop && kept;
const thisTurn = () => ({ turn: desk.game.turn, stop: desk.game.stop });

function keepReport(report) {
  desk.kept.report = { ...report, ...thisTurn() };
}

async function takeThread(text) {
  const after = (report) => {
    dropDraft("pasted");
    keepReport(report);
    desk.kept.dropped = null;
  };
  await act("paste_thread", { text }, { done: null, after });
}

/** What became of one file or pasted order. */
async function takeOrder(name, blob, isPage = /\.html?$/i.test(name)) {
  if (blob.size > LARGEST_FILE) return { name, tone: "bad", said: t("too_big"), problems: [] };

  const data = await base64Of(blob);
  const answer = await act(
    isPage ? "drop_thread" : "drop_order",
    { name: isPage ? undefined : name, data },
    { quiet: true },
  );

  if (answer.refused) return { name, tone: "bad", said: t("not_taken"), problems: answer.refused };
  if (answer.posts) {
    keepReport(answer);
    return { name, tone: "good", said: t("read_as_thread"), problems: [] };
  }
  const key = !answer.changed
    ? "order_known"
    : answer.overruled
      ? "order_overruled"
      : answer.faulty
        ? "order_faulty"
        : "order_taken";
  return {
    name,
    tone: key === "order_taken" ? "good" : "doubt",
    said: t(key, { name: answer.names.join(", ") }),
    problems: [],
  };
}

const takeFiles = (files, isThread) =>
  busyWith("files", async () => {
    const fates = [];
    for (const file of files) fates.push(await takeOrder(file.name, file, isThread));
    desk.kept.dropped = { fates, ...thisTurn() };
  });

async function takePasted(text) {
  const fate = await takeOrder("order.txt", new Blob([text]));
  if (fate.tone !== "bad") dropDraft("pasted");
  desk.kept.dropped = { fates: [{ ...fate, name: "" }], ...thisTurn() };
}

function intake(game) {
  const [text, store] = draftText("pasted", "", "");
  const [report, dropped] = [ofThisTurn(desk.kept.report), ofThisTurn(desk.kept.dropped)];
  return card(
    "",
    game.stop && h("p", { class: "doubt" }, t("at_stop", game)),
    textBox("pasted", text, store, {
      rows: text ? 6 : 2,
      placeholder: t("paste_thread"),
      "aria-label": t("paste_thread"),
      spellcheck: "false",
    }),
    row(
      press("add-thread", t("read_thread"), () => takeThread(text), { class: "main", disabled: !text.trim() }),
      press("add-order", t("one_order"), () => takePasted(text), { disabled: !text.trim() }),
      h("span", { class: "grow" }),
      dropZone("order-files", t("drop_files"), (files) => takeFiles(files), { multiple: true }),
      dropZone("thread-file", t("drop_page"), (files) => takeFiles(files, true)),
    ),
    dropped &&
      h(
        "ul",
        { class: "plain", id: "dropped" },
        dropped.fates.map((each) =>
          h(
            "li",
            {},
            each.name && h("b", {}, each.name, ": "),
            h("span", { class: each.tone }, each.said),
            problems(each.problems),
          ),
        ),
      ),
    report &&
      h(
        "div",
        { id: "thread-report" },
        hint(report.changed ? t("orders_taken", report) : t("nothing_new")),
        fold(
          "posts",
          t("thread_posts", { count: report.posts.length }),
          () => report.posts.map(postRow),
          desk.opened.posts ??
            report.posts.some((each) => each.tone === "attention" && !each.post?.held && each.post?.fate !== "faulty"),
        ),
      ),
  );
}

function postRow({ post, text, tone, remarks }) {
  if (!post) return hint(text);
  const order = TAKEN.includes(post.fate) && desk.game.cards.find((each) => each.id === post.who)?.order;
  return h(
    "div",
    { class: "post" },
    h("p", {}, h("b", {}, post.author), " ", h("small", {}, post.date)),
    beside(h("pre", { class: "short" }, post.text), [
      h("p", { class: TONES[tone] }, capital(post.said)),
      remarks.map((each) => hint(each)),
      order && readingOf(order),
    ]),
  );
}

/** A post that was held, or a file that is nobody's. It can be mended, and given to somebody or dismissed. */
function undecided(kind, { name, who: likely, text: stored, author = "", problems: list = [] }, index) {
  const id = `${kind}-${index}`;
  const { text = stored, who = likely ?? "" } = draftOf(kind, name) ?? {};
  const { post } =
    ofThisTurn(desk.kept.report)?.posts?.find((each) => kind === "held" && each.post?.held === name) ?? {};
  const trial = who && asked(id, "try_order", { who, text });
  const store = (values) => keepDraft(kind, name, values);
  const after = () => dropDraft(kind, name);
  // Without his forum name on the sheet, this player's post would be held again in every turn.
  const unclaimed = author && desk.game.cards.find((each) => each.id === who && !each.npc && !each.player);
  const keepsPlayer = desk.opened[`player-${name}`] ?? true;
  const accept = async () => {
    if (kind !== "held") await act("write_order", { who, text, instead_of: name }, { after });
    else if ((await act("accept_held", { name, who, text }, { after })) && unclaimed && keepsPlayer)
      await act("change_character", { who, changes: { player: author } });
  };
  const cast = desk.game.cards.filter((each) => !each.members).map((each) => [each.id, each.name]);
  return h(
    "section",
    { class: "card order invalid", id, key: `${kind} ${name}` },
    h(
      "div",
      { class: "head" },
      h("b", {}, author || (kind === "held" ? t("some_post") : name)),
      h("small", { class: "grow" }, post?.date),
      h("span", { class: "pill" }, t(`is_${kind}`)),
    ),
    post && hint(capital(post.said)),
    beside(
      textBox(`${id}-text`, text, (each) => store({ text: each }), {
        rows: 5,
        spellcheck: "false",
        "aria-label": name,
      }),
      trial ? readingOf(trial, id, (each) => store({ text: each })) : [problems(list), hint(t("held_choose"))],
    ),
    unclaimed &&
      tickBox(`${id}-player`, t("keep_player", { name: unclaimed.name, author }), keepsPlayer, (is) =>
        Object.assign(desk.opened, { [`player-${name}`]: is }),
      ),
    row(
      select(`${id}-who`, [["", t("held_whose")], ...cast], who, (each) => store({ who: each }), {
        "aria-label": t("held_whose"),
      }),
      press(`${id}-accept`, t("held_accept"), accept, { disabled: !who }),
      press(`${id}-discard`, t("held_discard"), () =>
        act(kind === "held" ? "discard_held" : "dismiss_file", { name }, { after, done: t("dismissed") }),
      ),
    ),
  );
}

export function ordersTab() {
  const { game } = desk;
  const isShown = (each) =>
    !each.group ||
    each.order ||
    each.rivals.length ||
    each.request ||
    draftOf("order", each.id) ||
    !game.cards.some(({ id }) => id === each.group);
  const cards = game.cards.filter(isShown).toSorted((one, other) => Number(one.npc) - Number(other.npc));
  const onPick = ({ who }) => {
    const his = game.cards.find((each) => each.id === who);
    desk.chosen = who;
    if (his) focusOn(`row-${isShown(his) ? who : his.group}`);
  };
  const editing = game.cards.filter((each) => draftOf("order", each.id)).flatMap((each) => each.members ?? [each.id]);
  return {
    map: { selected: editing.length ? editing : [desk.chosen], onPick, tip: t("tip_orders") },
    panel: [
      intake(game),
      problems(game.notices.filter((each) => each.severity !== "note")),
      game.held.map((each, index) => undecided("held", each, index)),
      game.strays.map((each, index) => undecided("stray", each, index)),
      cards.map(orderCard),
      game.reminder && row(button("reminder", t("copy_reminder"), () => copyText(game.reminder))),
    ],
  };
}
