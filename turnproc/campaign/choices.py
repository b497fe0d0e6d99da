"""Ways to settle an unclear step with one click. Each is tried, and offered only if the order then reads better."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from turnproc.core.problems import Problem

_MOST_TRIED = 8
OF_SPARE_WORDS = ("plain_unknown", "plain_stray", "plain_limb")
"""Other words cannot simply be left out: without "from", a run from somebody is a run at him."""
_ONE_CLAUSE = re.compile(r"\W*(?:\d+[.)]\s*)?(\w[\w '’-]*\w)\W*")


class Choice(NamedTuple):
    kind: str
    """`replace`, `add` or `remove`."""
    words: str
    text: str
    """The whole order, mended."""


def choices_for(text: str, problem: Problem, errors: int, read: Callable[[str], Sequence[Problem]]) -> list[Choice]:
    """`errors` is how many the order has now, and `read` gives the problems of another text."""

    def helps(choice: Choice) -> bool:
        left = [each for each in read(choice.text) if each.is_error]
        # Mending a word may bring the step's next gap to light, which is then asked about in turn.
        gaps = [each for each in left if each.fault.code == "plain_missing" and repr(each.fault) != repr(problem.fault)]
        return len(left) < errors or (
            len(left) == errors and any(each.place.line == problem.place.line for each in gaps)
        )

    at_fault = _in_its_place(problem, read(text)) if problem.fault.code == "plain_missing" else problem
    return [each for each in list(dict.fromkeys(_candidates(text, at_fault)))[:_MOST_TRIED] if helps(each)]


def _in_its_place(gap: Problem, problems: Sequence[Problem]) -> Problem:
    """The unread words that stand where the step's missing name belongs, or else the gap itself."""
    later = [each for each in problems if each.place.line == gap.place.line and each.place.column > gap.place.column]
    nearest = min((each for each in later if each.is_error), key=lambda each: each.place.column, default=gap)
    is_for_name = nearest.fault.code in ("plain_stray", "plain_unknown") and nearest.fault.values.get("people")
    return nearest if is_for_name else gap


def _candidates(text: str, problem: Problem) -> Iterator[Choice]:
    place, code, values, lines = problem.place, problem.fault.code, problem.fault.values, text.split("\n")
    if not place.column or not 0 < place.line <= len(lines):
        return
    line, start = lines[place.line - 1], place.column - 1
    marked = line[start : start + place.length]

    def put(kind: str, words: str, written: str) -> Choice:
        before, after = line[:start], line[start + place.length :]
        mended = before + written + (after if written or before[-1:].strip() else after.lstrip())
        return Choice(kind, words, "\n".join([*lines[: place.line - 1], mended.rstrip(), *lines[place.line :]]))

    for words in filter(None, [values.get("guess"), *values.get("readings", ()), *values.get("people", ())]):
        if code != "plain_branch_who":
            yield put("replace", str(words), str(words))
        elif values["unclear"]:
            # The whole condition is marked, and the rest of it must stay.
            before, after = re.split(rf"(?<!\w){re.escape(values['unclear'])}(?!\w)|$", marked, maxsplit=1)
            yield put("replace", str(words), f"{before}{words}{after}")
    if code == "plain_missing":
        yield from (put("add", str(words), f"{marked} {words}") for words in values["options"])
    if code == "plain_stray" and values.get("whole"):
        yield put("replace", values["understood"], values["understood"])
    if values.get("verbs") and (clause := _ONE_CLAUSE.fullmatch(line)):
        # The line has no step, so what one word left of it would be no step either.
        yield Choice("remove", clause[1], "\n".join([*lines[: place.line - 1], *lines[place.line :]]))
    elif code in (*OF_SPARE_WORDS, "plain_wrong_cost") and not (values.get("people") or values.get("whole")):
        yield put("remove", marked, "")
