"""dm.am's dice lines, old and new."""

import re
from typing import NamedTuple

from turnproc.core.problems import Fault, Place
from turnproc.files.source import Source

MAX_DICE_LINES = 300

_HEADING = re.compile(r"Результаты\s+бросков\s*:?$", re.IGNORECASE)
_FOLDED = re.compile(r"Показать\s+все\s+броски$", re.IGNORECASE)
_LINE = re.compile(
    r"(?:(?P<number>\d{1,4})(?P<star>\*?)\)\s*|Результат\s+броска\s+|(?=\d{1,3}D))"
    r"(?P<formula>-?\d{0,3}[DДКdдк][\dF][^:]{0,200}):(?P<rest>.*)"
)
_FORMULA = re.compile(r"(?P<count>\d{0,3})[DДК](?P<sides>\d{1,6})(?P<explodes>E\d*|!)?(?P<bonus>[+-]\d{1,6})?")
_COMMENT = re.compile(r"""#|№|//|-\s?(?=["«“])""")


class DiceLine(NamedTuple):
    place: Place
    sides: int
    faces: list[int]
    comment: str


def is_dice_line(line: str, *, indented: bool) -> bool:
    line = line.strip()
    if indented and not _LINE.match(line):
        return False
    return bool(_LINE.match(line) or _HEADING.match(line) or _FOLDED.match(line))


def is_dice_heading(line: str) -> bool:
    return _HEADING.match(line.strip()) is not None


def read_dice_lines(source: Source, indices: list[int]) -> list[DiceLine]:
    lines = source.repaired
    if len(indices) > MAX_DICE_LINES + 1:
        raise source.refuse(source.whole_line(indices[-1]), Fault("too_many", limit=MAX_DICE_LINES))
    if folded := [index for index in indices if _FOLDED.match(lines[index].strip())]:
        source.report(source.whole_line(folded[0]), Fault("dice_folded"))
        for index in range(indices[0], indices[-1] + 2):
            if index < len(lines) and lines[index].strip() in ("...", "…"):
                lines[index] = ""
        return []
    read = []
    expected = 1
    for index in indices:
        found = _LINE.match(lines[index].strip())
        if not found:
            expected = 1
            continue
        place = source.whole_line(index)
        if found["number"]:
            if int(found["number"]) != expected:
                source.report(place, Fault("dice_gap", expected=expected, found=int(found["number"])))
            expected = int(found["number"]) + 1
        if found["star"]:
            source.report(place, Fault("dice_starred", severity="warning"))
        try:
            read.append(_read_line(source, place, found))
        except Fault as fault:
            source.report(place, fault)
    return read


def _read_line(source: Source, place: Place, found: re.Match[str]) -> DiceLine:
    formula = _FORMULA.fullmatch(re.sub(r"\s", "", found["formula"]).upper())
    result, *comment = _COMMENT.split(found["rest"][:2000], maxsplit=1)
    working, _, total = re.sub(r"[\s()]", "", result).partition("=")
    if not formula or not re.fullmatch(r"\**\d{1,6}([+-]\**\d{1,6})*", working) or not int(formula["sides"]):
        raise Fault("dice_formula")
    count, sides, bonus = int(formula["count"] or 1), int(formula["sides"]), int(formula["bonus"] or 0)
    terms = re.findall(r"([+-]?)(\**)(\d+)", working)
    numbers = [int(sign + digits) for sign, _, digits in terms]
    if bonus and len(numbers) == count:
        raise Fault("dice_bonus_unclear")
    adds_up = total.lstrip("*") in ("", str(sum(numbers)))
    if len(numbers) < count or numbers[count:] != ([bonus] if bonus else []) or not adds_up:
        raise Fault("dice_sum")
    if bonus:
        source.report(place, Fault("dice_bonus", severity="warning"))
    faces = []
    for (_, stars, _), number in zip(terms[:count], numbers, strict=False):
        # An exploded die is printed as the sum of its highest faces and its last one.
        explosions = min((number - 1) // sides, 100) if stars and number > 0 else 0
        faces += [sides] * explosions + [number - sides * explosions]
    if wrong := [face for face in faces if not 1 <= face <= sides]:
        raise Fault("face_range", value=wrong[0], sides=sides)
    return DiceLine(place, sides, faces, "".join(comment).strip().strip('"«»“”'))
