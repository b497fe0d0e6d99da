"""Problems in the manner of a good compiler, and a plan read back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypedDict

from turnproc.core.problems import Fault, Problem, Refusal
from turnproc.core.registry import find_ruleset
from turnproc.core.ruleset import PlanLine
from turnproc.language.spelling import harmless
from turnproc.render.markup import untagged
from turnproc.render.phrasebook import Phrasebook

_EXCERPT = 110
_LONGEST_VALUE = 60
_SHORT_RULE = 160
_SHORT_LIST = 8
_LISTS = {"plain_unknown": "verbs", "unknown_verb": "options", "unknown_word": "options", "unknown_key": "options"}
_PLAIN_KEYS = ("target", "mode", "zones", "technique", "item", "gun", "to", "toward", "against", "gait")
_UNQUOTED_STEP = re.compile(r"(?:(?<= )- |(?<=: )(?=\w+: \{))(?P<step>\w[\w ]*:(?: \{[^}]*\}| [\w ]+$)?)")


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """File by file, top to bottom, and each only once."""
    # The steps of «twice» have one place and different paths.
    unique = {(each.place, repr((each.fault.code, each.fault.severity, each.fault.values))): each for each in problems}
    files = {file: index for index, file in enumerate(dict.fromkeys(place.file for place, _ in unique))}
    ordered = sorted(unique.values(), key=lambda each: (files[each.place.file], each.place.line, each.place.column))
    return list(_with_each_list_once(ordered))


def _with_each_list_once(problems: list[Problem]) -> Iterator[Problem]:
    """A long list of what may be written stands under a file's first problem that needs it."""
    told = set()
    for problem in problems:
        fault = problem.fault
        if (name := _LISTS.get(fault.code)) and len(words := fault.values.get(name, ())) > _SHORT_LIST:
            if (problem.place.file, *words) in told:
                values: dict[str, Any] = fault.values | {name: []}
                fault = Fault(fault.code, fault.path, fault.rule, severity=fault.severity, **values)
            told.add((problem.place.file, *words))
        yield Problem(problem.place, fault)


def describe(book: Phrasebook, problem: Problem) -> dict[str, Any]:
    """The problem in words, as `--json` gives it."""
    fault, place = problem.fault, problem.place
    values = {name: _tidy(value) for name, value in fault.values.items()}
    key = f"problems.{fault.code}"
    message = book.text(f"{key}.text", **values)
    fix = book.text(f"{key}.fix", **values) if book.has(f"{key}.fix") else ""
    if values.get("plain"):
        fix = book.text(f"{key}.plain", **values) if book.has(f"{key}.plain") else _without_yaml(book, fix)
    if values.get("waived"):
        is_skipped = fault.severity == "warning"
        fix = f"{book.text('messages.waived_in_vain')} {fix}".strip() if is_skipped else book.text("messages.waived")
    rule = book.catalogue.find("rules", fault.rule) if fault.rule else None
    return {
        "file": harmless(place.file),
        "line": place.line or None,
        "column": place.column or None,
        "length": place.length,
        "source": place.source,
        "severity": fault.severity,
        "code": fault.code,
        "message": message,
        "rule": fault.rule,
        "rule_text": rule.value if rule else None,
        "guess": values.get("guess"),
        "fix": fix or None,
    }


def _without_yaml(book: Phrasebook, advice: str) -> str:
    """Its examples in YAML as words that a player can type. The prose around them stays as it is."""
    marks = ("«", "»") if book.language == "ru" else ("„", "“") if book.language == "bg" else ("“", "”")
    parts = advice.split("`")
    parts[::2] = [_UNQUOTED_STEP.sub(r"`- \g<step>`", each) for each in parts[::2]]
    parts = "`".join(parts).split("`")
    parts[1::2] = [marks[0] + _in_words(book, each) + marks[1] for each in parts[1::2]]
    parts[::2] = [re.sub(r"(?<=[:/] )- ", "", each.replace("[]", book.word("none"))) for each in parts[::2]]
    return "".join(parts)


def _in_words(book: Phrasebook, example: str) -> str:
    """`- walk: {to: [3, 0], points: 1}` is "walk to (3; 0) (1)": no signs, and none of the plainer keys."""
    step = re.fullmatch(r"- ([^:]*):? ?(.*)|([^:{]*): (\{.*)", example, re.DOTALL)
    verb, rest = (step[1] or step[3], step[2] or step[4] or "") if step else ("", example)
    rest = re.sub(r"\{ ?| ?\}", "", rest).replace("[]", book.word("none"))
    rest = re.sub(r"\[(-?[\d.]+), (-?[\d.]+)\]", r"(\1; \2)", rest)
    rest = re.sub(r"\[([^\W\d][^\]]*)\]", r"\1", rest)
    to = book.text("problems.to")
    rest = rest.replace(f"{book.word('to')}: (", f"{book.text('problems.to_point')} (")
    rest = re.sub(rf"^(?:{re.escape(book.word('to'))}|{re.escape(book.word('toward'))}): ", f"{to} ", rest)
    rest = re.sub(rf", {re.escape(book.word('points'))}: ([\d.]+)", r" (\1)", rest)
    labels = "|".join(re.escape(book.word(key)) for key in _PLAIN_KEYS)
    rest = re.sub(rf"(?:^|(?<=, )|(?<=: ))(?:{labels}): |: {re.escape(book.word('true'))}\b", "", rest)
    rest = re.sub(r"\d+\.\d+", lambda found: book.grammar.num(float(found[0])), rest)
    is_close = not (verb and rest) or rest[0].isdigit() or rest.startswith(f"{to} ")
    return f"{verb.replace('_', ' ')}{' ' if is_close else ' – '}{rest}".strip()


def _tidy(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    value = harmless(value)
    return value if len(value) <= 4 * _LONGEST_VALUE else value[:_LONGEST_VALUE] + "…"


def problem_text(book: Phrasebook, problem: Problem) -> str:
    said = describe(book, problem)
    where = ":".join(str(part) for part in (said["file"], said["line"], said["column"]) if part)
    rule = f" [{said['rule']}]" if said["rule"] else ""
    lines = [f"{where}: {book.text('messages.' + said['severity'])}{rule}: {said['message']}"]
    margin = " " * 4
    if said["source"].strip() and said["column"]:
        lines += _excerpt(said["source"], said["line"], said["column"] - 1, said["length"])
    if guess := said["guess"]:
        lines.append(margin + book.text("messages.did_you_mean", guess=guess))
    if said["fix"]:
        lines += [margin + line for line in said["fix"].split("\n")]
    if said["rule_text"] and said["severity"] == "error":
        # A long row of the rules holds several, and most of them are not the one that was broken.
        is_short = len(said["rule_text"]) <= _SHORT_RULE
        text = f"{said['rule']}: {said['rule_text']}" if is_short else book.text("messages.see_rule", rule=said["rule"])
        lines.append(margin + text)
    return "\n".join(lines)


def _excerpt(source: str, line: int, column: int, length: int) -> list[str]:
    start = max(column - _EXCERPT // 2, 0) if len(source) > _EXCERPT else 0
    shown, column = source[start : start + _EXCERPT], column - start
    carets = "^" * max(min(length, len(shown) - column), 1)
    return [f"{line:>5} | {shown.expandtabs(4)}", f"      | {' ' * len(shown[:column].expandtabs(4))}{carets}"]


class PlanStep(TypedDict):
    """A `PlanLine` in words, as `--json` gives it."""

    track: str
    start: float | None
    end: float | None
    text: str


def plan_steps(book: Phrasebook, plan: Iterable[PlanLine]) -> list[PlanStep]:
    return [
        {"track": line.track, "start": line.start, "end": line.end, "text": untagged(book.note("plan", line.note))}
        for line in plan
    ]


def plan_text(book: Phrasebook, steps: Sequence[PlanStep]) -> list[str]:
    """Each track under its name, with the points that each step spans."""
    num, lines = book.grammar.num, []
    tracks = list(dict.fromkeys(step["track"] for step in steps))
    for track in tracks:
        name = f"plan.tracks.{track}"
        if book.has(name):
            lines.append(f"{book.text(name)}:")
        own = [step for step in steps if step["track"] == track]
        spans = ["–".join(dict.fromkeys(num(at) for at in (s["start"], s["end"]) if at is not None)) for s in own]
        width = max(map(len, spans))
        lines += [f"  {span:<{width}}{'  ' if width else ''}{s['text']}" for span, s in zip(spans, own, strict=True)]
    return lines or [book.text("messages.does_nothing")]


def book_for(refusal: Refusal, chosen: str | None, fallback: str) -> Phrasebook:
    """Without the game's own templates, since the problem may be in them."""
    rules = find_ruleset(refusal.ruleset) if refusal.ruleset else None
    return Phrasebook(chosen or refusal.language or fallback, rules, cast=refusal.cast)
