// Parts that several of the desk's tabs are built from.
import { draftOf, draftText, dropDraft, saveDraft } from "./drafts.js";
import { h } from "./draw.js";
import { capital, labelOf } from "./schema.js";
import { asked, busyWith } from "./server.js";
import { announce, desk, toggle } from "./state.js";
import { button, copy, download, textBox } from "./widgets.js";
import { t } from "./words.js";

/** A button that changes the game. It ignores the second half of a double click, and a press while it is at work. */
export function press(id, text, action, more = {}) {
  const onclick = (event) => event.detail < 2 && !desk.working.includes(id) && busyWith(id, action);
  return button(id, text, onclick, more);
}

export async function copyText(text) {
  const isDone = await copy(text);
  announce(t(isDone ? "copied" : "copy_failed"));
  return isDone;
}

export const savePicture = (name, base64) =>
  download(
    name,
    Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)),
  );

export const card = (title, ...children) => h("section", { class: "card" }, title && h("h2", {}, title), children);
export const hint = (...text) => h("p", { class: "hint" }, text);
export const row = (...children) => h("div", { class: "row" }, children);
export const dot = (colour) => h("span", { class: "dot", style: `background: ${colour ?? "var(--edge)"}` });
export const waiting = () => hint(t("working"));

/** `content` is drawn only while it is open. */
export const fold = (id, title, content, isOpen = desk.opened[id]) =>
  h(
    "div",
    { class: "fold", key: id },
    button(id, title, () => Object.assign(desk.opened, { [id]: !isOpen }), {
      class: "quiet",
      "aria-expanded": String(Boolean(isOpen)),
    }),
    isOpen && content(),
  );

/** Away from its order's card, a problem must say whose it is, and of which words. */
export const signed = (list, cards) =>
  list.map((problem) => {
    const { file, source, column, length } = problem;
    const owner = cards.find(({ order }) => order?.name && order.name === file.split(/[\\/]/).pop());
    const words = column > 0 && source.slice(column - 1, column - 1 + length).trim();
    return owner ? { ...problem, whose: words ? t("whose_words", { name: owner.name, words }) : owner.name } : problem;
  });

/** The key on whose line a problem of game.yaml or gm.yaml lies, since the GM filled in a field and saw no line. */
function fieldOf({ file, source, column, ruling, severity, whose }) {
  if (whose) return `${whose}: `;
  if (ruling && severity !== "error") return `${t("ruling_number", { ruling })}: `;
  const key =
    /(game|gm)\.ya?ml$/.test(file) &&
    column &&
    source.slice(0, column - 1).match(/([\p{L}_][\p{L}_ ]*): *[^:]*$/u)?.[1];
  return key && desk.rules && `${capital(labelOf(key))}: `;
}

function ruleText(id) {
  const answer = desk.opened[`rule-${id}`] && asked(`rule-${id}`, "rule", { id });
  return answer?.lines?.map((line) => hint(line));
}

/** With `raw`, for one who edits a file as text: with its line, and with advice about files. */
export function problems(list, { raw = false, extra = (_problem, _index) => /** @type {any} */ (null) } = {}) {
  return (
    list.length > 0 &&
    h(
      "ul",
      { class: "problems" },
      list.map((problem, index) => {
        const { source, column, length, rule, choices } = problem;
        return h(
          "li",
          { class: problem.severity, "data-code": problem.code },
          raw
            ? h(
                "small",
                {},
                [problem.file.split(/[\\/]/).pop(), problem.line && t("line", problem)].filter(Boolean).join(", "),
                ": ",
              )
            : fieldOf(problem),
          raw || !fieldOf(problem) ? capital(problem.message) : problem.message,
          " ",
          rule && button(null, rule, () => toggle(`rule-${rule}`), { class: "quiet rule", title: t("show_rule") }),
          rule && ruleText(rule),
          raw &&
            column > 0 &&
            h(
              "pre",
              { class: "code" },
              source.slice(0, column - 1),
              h("mark", {}, source.slice(column - 1, column - 1 + length)),
              source.slice(column - 1 + length),
            ),
          problem.guess && !choices?.length && hint(t("did_you_mean", problem)),
          (raw ? problem.file_advice : !choices?.some((each) => each.kind !== "remove") && problem.advice) &&
            hint(raw ? problem.file_advice : problem.advice),
          extra(problem, index),
        );
      }),
    )
  );
}

/** Save and revert, for a draft. */
export function saveRow(id, kind, name = "", options = {}) {
  const draft = draftOf(kind, name);
  return row(
    press(id, t("save"), () => saveDraft(draft, options), { class: "main", disabled: !draft }),
    draft && button(`${id}-revert`, t("revert"), () => dropDraft(kind, name)),
  );
}

/** A file's whole text. Its draft keeps the digest of the text that it began from. */
export function fileEditor(kind, name, file, isOpen = false) {
  const [text, store] = draftText(kind, "", file.text, { base: file.base });
  const content = () => [
    textBox(kind, text, store, { rows: 16, class: "code", spellcheck: "false", "aria-label": name }),
    saveRow(`save-${kind}`, kind),
  ];
  return fold(
    `edit-${kind}`,
    t("edit_file", { name }),
    content,
    isOpen || Boolean(draftOf(kind)) || desk.opened[`edit-${kind}`],
  );
}
