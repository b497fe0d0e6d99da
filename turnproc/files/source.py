"""A user's file as lines of text, and the problems found in it."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from turnproc.core.problems import Fault, Place, Problem, Refusal, refusal
from turnproc.files.in_use import InUse, patiently
from turnproc.language.spelling import harmless

KB = 1024
ORDER_LIMIT = 128 * KB
GAME_LIMIT = 1024 * KB
STATE_LIMIT = 8192 * KB
MAX_PROBLEMS = 200
_MOST_LINES_AND_VALUES = {ORDER_LIMIT: (4000, 10_000), GAME_LIMIT: (20_000, 60_000), STATE_LIMIT: (100_000, 250_000)}

_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252", "koi8_r", "cp866"]
_NOT_UTF8 = re.compile("[\0\udc80-\udcff]")
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
_CYRILLIC = re.compile("[а-я]", re.IGNORECASE)
# Whole words of question marks: a long one, or two in a row. «What????» and a lone «???» are prose.
_LOST_WORDS = re.compile(r"(?<![\w?!.)])(?:\?{4,}+|\?{2,3}+[ ,:-]{1,3}\?{2,}+)(?!\w)")
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass
class Source:
    """One file's lines, as typed and as repaired, so that a problem can point at what the user sees."""

    name: str
    lines: list[str]
    """As typed."""
    repaired: list[str] = field(default_factory=list)
    """As parsed: the same number of lines."""
    problems: list[Problem] = field(default_factory=list)
    most_values: int = _MOST_LINES_AND_VALUES[GAME_LIMIT][1]
    noted: set[str] = field(default_factory=set)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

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

    def read() -> bytes:
        if path.exists() and not path.is_file():
            raise refusal(name or path, "not_a_file")
        with path.open("rb") as stream:
            return stream.read(limit + 1)

    try:
        return patiently(read)
    except PermissionError:
        raise InUse(Path(name or path)) from None
    except FileNotFoundError:
        raise refusal(name or path, "no_such_file") from None
    except OSError as error:
        raise refusal(name or path, "unreadable", reason=error.strerror or "") from None


def decode(name: str, data: bytes, limit: int) -> Source:
    if len(data) > limit:
        raise refusal(name, "too_big", limit=limit // KB)
    if data.startswith(_DOCUMENTS):
        raise refusal(name, "not_text")
    text, encoding = as_text(name, data)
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
    if encoding != "UTF-8":
        source.note("repaired_encoding", encoding=encoding)
    if "??" in text and not _CYRILLIC.search(text):
        _doubt_question_marks(source)
    return source


def _doubt_question_marks(source: Source) -> None:
    for index, line in enumerate(source.lines):
        if found := _LOST_WORDS.search(line):
            source.report(source.place(index, *found.span()), Fault("lost_letters", severity="warning"))
            return


def as_text(name: str, data: bytes) -> tuple[str, str]:
    """The text in NFC, and the encoding that was taken."""
    text, encoding = data.decode(errors="surrogateescape"), "UTF-8"
    # Sound UTF-8 is not guessed at: the library takes it for cp1251 if it has word joiners or Latin look-alikes.
    if flaw := _NOT_UTF8.search(text.rstrip("\0")):
        from charset_normalizer import from_bytes

        # The default threshold refuses Cyrillic with one Latin letter in a word.
        best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
        if best is None:
            place = Place(name, text.count("\n", 0, flaw.start()) + 1)
            raise Refusal([Problem(place, Fault("not_text" if "\0" in text else "mixed_encoding"))])
        text, encoding = str(best), best.encoding.upper().replace("_", "-")
    return unicodedata.normalize("NFC", text), encoding
