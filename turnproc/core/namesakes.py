"""Characters of one name get numbers. A number becomes a part of the name, so everything that reads names has it."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from turnproc.core.models import MAX_CHARACTERS, Sheet

_NUMBERED = re.compile(r"(.+) (\d{1,4})")
LONGEST_STEM = 95
"""Leaves room for the number in the longest name."""


def parted(name: str) -> tuple[str, str]:
    """The name without its number, and that; empty if it has none."""
    found = _NUMBERED.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def stem_of(name: str) -> str:
    """Is the same for namesakes."""
    return " ".join(parted(name)[0][:LONGEST_STEM].casefold().replace("ё", "е").split())


def ways_to_write(name: str, taken: Collection[str]) -> list[str]:
    """The name first. `taken` are the cast's: a namesake who has no number yet must not be chosen by chance."""
    stem, ways = _with_signs(name)
    return [name, *ways, stem] if ways and stem in taken else [name, *ways]


@lru_cache(maxsize=MAX_CHARACTERS)
def _with_signs(name: str) -> tuple[str, Sequence[str]]:
    """Its stem, and the other ways to write its number. Every order of a turn asks this of the whole cast."""
    stem, number = parted(name)
    return stem, [f"{stem}{sign}{number}" for sign in (" №", " № ", " #", "-", "") if number]


def with_number(form: str, name: str) -> str:
    """A grammatical form that was written for the name before it was numbered."""
    return form if parted(form)[1] else f"{form} {parted(name)[1]}".rstrip()


def number_namesakes(known: Iterable[Sheet]) -> None:
    """`known` are those whom everybody knows of, the earliest first. A number that is given stays."""
    groups: dict[str, list[Sheet]] = {}
    for sheet in known:
        groups.setdefault(stem_of(sheet.name), []).append(sheet)
    for group in (group for group in groups.values() if len(group) > 1):
        written = {parted(sheet.name)[1] for sheet in group}
        given = {""}
        for sheet in group:
            stem, number = parted(sheet.name)
            if number in given:
                highest = max(int(each or 0) for each in written | given)
                number = "1" if sheet is group[0] and "1" not in written else str(highest + 1)
                sheet.name = f"{stem[:LONGEST_STEM]} {number}"
            given.add(number)
