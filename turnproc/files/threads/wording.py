"""Tells the forum's own lines from a post's text, by the lists in thread.toml."""

import re
from functools import cached_property
from typing import Any

from turnproc.core.problems import refusal
from turnproc.files.post import without_tags
from turnproc.files.threads.dates import Date, Dates
from turnproc.language.catalogue import LANGUAGES, Catalogue, Own

DATE = "\x01"
"""Stands for the date in a line that is matched. No decoded file holds it."""

_LONGEST = 200
_MOST_BUTTONS = 8
_SLOTS = {
    "{author}": rf"(?P<author>[^\s{DATE}][^{DATE}]{{0,79}}?)",
    "{date}": DATE,
    "{n}": r"\d[\d,.]{0,8}",
    "*": "(?P<rest>.*)",
    " ": r"\s?(?:[,·•|–—-]\s?)?",
    ":": r"\s?:",
}
_SLOT = re.compile("(" + "|".join(map(re.escape, _SLOTS)) + ")")


class Line:
    """A line as the page shows it."""

    def __init__(self, typed: str, dates: Dates) -> None:
        self.typed = typed
        self.text = " ".join(without_tags(typed).split()).removeprefix("• ")
        self._dates = dates

    @cached_property
    def date(self) -> Date | None:
        return self._dates.first_in(self.text[:_LONGEST])

    @cached_property
    def shape(self) -> str:
        """The text that patterns are tried on."""
        text, date = self.text, self.date
        return (text[: date.start] + DATE + text[date.end :] if date else text)[:_LONGEST]


class ThreadWording:
    def __init__(self, own: Own | None = None) -> None:
        catalogues = [Catalogue(language, None, own) for language in LANGUAGES]
        self._layers = {each.file: each.value for catalogue in catalogues for each in catalogue.layers("thread")}
        self._patterns: dict[str, list[re.Pattern[str]]] = {}
        months = [self._list_in(file, "dates", "months") for file in self._layers]
        self.dates = Dates(months, lambda key: self.listed("dates", key))

    def _list_in(self, file: str, *path: str) -> list[str]:
        value: Any = self._layers[file]
        for key in path:
            value = value.get(key, {}) if isinstance(value, dict) else None
        if value != {} and not (isinstance(value, list) and all(isinstance(each, str) for each in value)):
            raise refusal(file, "not_a_list_of_lines", value=".".join(path))
        return [each for each in value if each.strip()]

    def listed(self, *path: str) -> list[str]:
        return list(dict.fromkeys(each for file in self._layers for each in self._list_in(file, *path)))

    def line(self, typed: str) -> Line:
        return Line(typed, self.dates)

    def match(self, kind: str, line: Line) -> re.Match[str] | None:
        """The first pattern of the list that fits the whole line."""
        if kind not in self._patterns:
            # Those with more words of their own come first, so that `{author} {date}` takes only what is left.
            entries = sorted(self.listed(kind), key=lambda entry: -len(_SLOT.sub("", entry)))
            self._patterns[kind] = [_compile(entry) for entry in entries]
            if kind == "furniture":
                self._patterns[kind].append(_row_of([entry for entry in entries if entry.replace(" ", "").isalpha()]))
        found = next(filter(None, (pattern.fullmatch(line.shape) for pattern in self._patterns[kind])), None)
        return None if found and kind == "furniture" and self.match("plan_lines", line) else found

    def is_any(self, line: Line, *kinds: str) -> bool:
        return bool(line.text) and any(self.match(kind, line) for kind in kinds)


def _row_of(buttons: list[str]) -> re.Pattern[str]:
    """Several buttons are often copied as one line: «Ответить Цитировать»."""
    button = f"(?:{'|'.join(map(re.escape, buttons))})"
    return re.compile(rf"{button}(?:{_SLOTS[' ']}{button}){{1,{_MOST_BUTTONS - 1}}}", re.IGNORECASE)


def _compile(entry: str) -> re.Pattern[str]:
    pieces = [piece for piece in _SLOT.split(entry.strip()) if piece]
    parts = []
    for at, piece in enumerate(pieces):
        part = _SLOTS.get(piece, re.escape(piece))
        if piece == " " and all(each == "{author}" or each.isalpha() for each in (pieces[at - 1], pieces[at + 1])):
            # Elsewhere a copied page may have lost the space, but «by Ann» is not «bystander».
            part = r"\s"
        parts.append(re.sub(r"\?P<\w+>", "?:", part) if piece in pieces[at + 1 :] else part)
    return re.compile("".join(parts), re.IGNORECASE)
