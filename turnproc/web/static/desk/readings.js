// An order's text beside how it was read.
import { h } from "./draw.js";
import { press, problems, row } from "./parts.js";
import { planList } from "./widgets.js";
import { t } from "./words.js";

export const beside = (left, right) => h("div", { class: "pair" }, h("div", {}, left), h("div", {}, right));

/** With the words of each line's first problem marked. A brief's own remarks and its block are left out. */
export function marked({ text, problems: list }) {
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line, index) => {
      const own = list.filter((each) => each.line === index + 1 && each.column && each.severity !== "note");
      const problem = own.find((each) => each.severity === "error") ?? own[0];
      if (!problem) return !/^#[#:]/.test(line) && `${line}\n`;
      const [start, end] = [problem.column - 1, problem.column - 1 + problem.length];
      return [
        line.slice(0, start),
        h("mark", { class: problem.severity }, line.slice(start, end)),
        line.slice(end),
        "\n",
      ];
    });
  return h("pre", { class: "typed" }, lines);
}

/** `mend` gets the whole text as a choice would leave it, and `waive` a rule that the GM lets pass. */
export function readingOf(reading, id = "", mend = /** @type {any} */ (null), waive = /** @type {any} */ (null)) {
  if (reading.refused) return problems(reading.refused);
  const extra = ({ choices = [], severity, rule, code, impossible }, index) => {
    const mayWaive = waive && severity === "error" && rule && !/^(plain|unknown|missing)_/.test(code);
    return (
      (choices.length > 0 || mayWaive) &&
      row(
        choices.map((each, at) =>
          press(`${id}-choice-${index}-${at}`, t(`choice_${each.kind}`, each), () => mend(each.text), {
            class: "chip choice",
            disabled: reading.stale,
          }),
        ),
        mayWaive &&
          press(`${id}-waive-${index}`, impossible ? t("skip_step") : t("waive"), () => waive(rule), { class: "chip" }),
      )
    );
  };
  const tracks = [...new Set(reading.plan.map((each) => each.track))];
  const isWaived = reading.ok && reading.problems.some((each) => each.waived);
  return h(
    "div",
    { class: reading.stale ? "reading stale" : "reading" },
    tracks.map((track) => [track && h("h4", {}, track), planList(reading.plan.filter((each) => each.track === track))]),
    reading.ok && !tracks.length && !isWaived && planList([]),
    problems(reading.problems, { extra }),
  );
}
