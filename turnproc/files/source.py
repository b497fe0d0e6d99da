"""A user's file as lines of text, and the problems found in it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from turnproc.core.problems import Fault, Place, Problem, Refusal, refusal
from turnproc.language.spelling import harmless

KB = 1024
ORDER_LIMIT = 128 * KB
GAME_LIMIT = 1024 * KB
STATE_LIMIT = 8192 * KB
MAX_PROBLEMS = 200
_MOST_LINES_AND_VALUES = {ORDER_LIMIT: (4000, 10_000), GAME_LIMIT: (20_000, 60_000), STATE_LIMIT: (100_000, 250_000)}

_MARKS = {
    b"\xff\xfe\0\0": "utf-32",
    b"\0\0\xfe\xff": "utf-32",
    b"\xff\xfe": "utf-16",
    b"\xfe\xff": "utf-16",
}
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
_COMMON_LETTERS = "оеаинтсрвл"
_WELL_DECODED = re.compile("[А-яà-ÿ\u2010-\u2026]+")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass
class Source:
    name: str
    lines: list[str]
    """As typed."""
    repaired: list[str] = field(default_factory=list)
    """As parsed: the same number of lines."""
    problems: list[Problem] = field(default_factory=list)
    most_values: int = _MOST_LINES_AND_VALUES[GAME_LIMIT][1]
    noted: set[str] = field(default_factory=set)

    def place(self, line: int, column: int = 0, end: int | None = None) -> Place:
        """From a 0-based span of the repaired text."""
        line = min(line, len(self.lines) - 1)
        typed = self.lines[line]
        parsed = self.repaired[line] if self.repaired else typed
        start, stop = column, len(parsed.rstrip()) if end is None else end
        if parsed != typed:
            start, stop = _typed_span(parsed, typed, start, stop)
        return Place(self.name, line + 1, start + 1, max(stop - start, 1), typed)

    def whole_line(self, line: int) -> Place:
        typed = self.lines[line]
        return Place(self.name, line + 1, len(typed) - len(typed.lstrip()) + 1, max(len(typed.strip()), 1), typed)

    def report(self, place: Place, fault: Fault) -> None:
        self.problems.append(Problem(place, fault))

    def note(self, code: str, line: int | None = None, /, **values: Any) -> None:
        """Mention a repair, once for each kind."""
        if code not in self.noted:
            self.noted.add(code)
            place = Place(self.name) if line is None else Place(self.name, line + 1)
            self.report(place, Fault(code, severity="note", **values))

    def refuse(self, place: Place, fault: Fault) -> Refusal:
        return Refusal([*self.problems, Problem(place, fault)])


def _typed_span(parsed: str, typed: str, start: int, stop: int) -> tuple[int, int]:
    """Repairs leave words alone, so the same occurrence of the same words is looked for."""
    span = parsed[start:stop][:200]
    word = re.search(r"\w+", span)
    for piece in (span, span.strip('"'), word[0] if word else ""):
        earlier = parsed.count(piece, 0, start + span.find(piece))
        if piece and len(parts := typed.split(piece, earlier + 1)) == earlier + 2:
            end = len(typed) - len(parts[-1])
            return end - len(piece), end
    start = max(min(start, len(typed) - 1), 0)
    return start, start + 1


def read_bytes(path: Path, limit: int, name: str | None = None) -> bytes:
    """At most one byte over the limit, which is enough for `decode` to refuse it."""
    try:
        if path.exists() and not path.is_file():
            raise refusal(name or path, "not_a_file")
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except FileNotFoundError:
        raise refusal(name or path, "no_such_file") from None
    except OSError as error:
        raise refusal(name or path, "unreadable", reason=error.strerror or "") from None


def decode(name: str, data: bytes, limit: int) -> Source:
    if len(data) > limit:
        raise refusal(name, "too_big", limit=limit // KB)
    if data.startswith(_DOCUMENTS):
        raise refusal(name, "not_text")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Refusal([Problem(Place(name, line), Fault("mixed_encoding"))]) from None
    if "\0" in text.rstrip("\0"):
        raise refusal(name, "not_text")
    most_lines, most_values = _MOST_LINES_AND_VALUES.get(limit, _MOST_LINES_AND_VALUES[GAME_LIMIT])
    lines = _LINE_BREAK.split(text, most_lines + 1)
    if len(lines) > most_lines + 1:
        raise refusal(name, "too_many_lines", limit=most_lines)
    # The parser counts values exactly; this spares repairing a file that plainly has too many.
    if sum(map(text.count, ",;:\"'[{")) > 4 * most_values:
        raise refusal(name, "too_many_values", limit=most_values)
    source = Source(name, [harmless(line) for line in lines], most_values=most_values)
    if encoding != "utf-8":
        source.note("repaired_encoding", encoding=encoding.upper())
    return source


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if data.count(0) * 20 > len(data.rstrip(b"\0")) > 0 and 0 in data.rstrip(b"\0"):
        return "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    as_utf8 = data.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd") - data.count("\ufffd".encode())
    # Mostly good UTF-8 with a few bad bytes is a damaged file, and must not be read as something else.
    if not broken or len(_WELL_DECODED.sub("", as_utf8)) < len(as_utf8) - max(broken / 4, 2):
        return "utf-8"
    if not re.search(rb"[\xa0-\xff]{3}", data):
        # No Cyrillic word: accents beside Latin letters, or only dashes and quotes, which the two encodings share.
        return "cp1252" if re.search(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data) else "cp1251"
    sample = data[:GAME_LIMIT]
    scores = {encoding: _likeness(sample.decode(encoding, "replace")) for encoding in ("cp1251", "koi8-r", "cp866")}
    # Notepad's own encoding is far the likeliest, so a few capitals must not outvote it.
    scores["cp1251"] += max(scores["cp1251"], 0) // 2 + 9
    return max(scores, key=scores.__getitem__)


def _likeness(text: str) -> int:
    lower = text.lower()
    return sum(2 * lower.count(letter) + text.count(letter) for letter in _COMMON_LETTERS) - 9 * text.count("\ufffd")
