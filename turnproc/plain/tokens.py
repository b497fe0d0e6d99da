"""A line of a post as words, numbers and marks, each with its place."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_TOKEN = re.compile(r"(?P<word>[^\W\d_ᵒº½]+(?:['’][^\W\d_]+)*)|(?P<number>\d+)|->|=>|[^\s\x00_]")
_ANY_LATIN = re.compile("[a-z]")
_LATIN, _CYRILLIC = "aeopcyxkmthb", "аеорсухкмтнв"
_TO_CYRILLIC, _TO_LATIN = str.maketrans(_LATIN, _CYRILLIC), str.maketrans(_CYRILLIC, _LATIN)
_SAME = str.maketrans("ёѐѝ’–—−‑‐ᵒº：", "ееи'-----°°:")


class Span(NamedTuple):
    """A stretch of one line, counted from 0, and the words in it."""

    line: int
    start: int
    end: int
    text: str = ""


class Token(NamedTuple):
    text: str
    """In lower case, and in one alphabet."""
    kind: str
    """`word`, `number` or `mark`."""
    span: Span
    before: str = " "
    """What stands between it and the token before."""

    @property
    def glued(self) -> bool:
        return not self.before


def normal(word: str) -> str:
    """Blind to case, to ё, and to a few letters typed in the other alphabet."""
    word = unicodedata.normalize("NFC", word).lower().translate(_SAME)
    if (word.isascii() and word.isalpha()) or not _ANY_LATIN.search(word):
        return word
    latin = sum(letter.isascii() for letter in word if letter.isalpha())
    if 0 < latin < len(word.replace("'", "")):
        cyrillic = word.translate(_TO_CYRILLIC)
        return cyrillic if not _ANY_LATIN.search(cyrillic) else word.translate(_TO_LATIN)
    return word


def _pieces(text: str) -> Iterator[re.Match[str]]:
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        # A hyphen inside a word parts it like a space, so «по-честному» and «по честному» are one phrase.
        if not (found[0] in "-‑‐" and text[start - 1 : start].isalpha() and text[end : end + 1].isalpha()):
            yield found


def tokens_of(text: str, line: int = 0, column: int = 0) -> list[Token]:
    tokens: list[Token] = []
    for found in _pieces(text):
        start, end = found.span()
        before = text[tokens[-1].span.end - column : start].replace("\0", "") if tokens else " "
        span = Span(line, column + start, column + end, found[0])
        tokens.append(Token(normal(found[0]), found.lastgroup or "mark", span, before))
    return tokens


def words_of(text: str) -> tuple[str, ...]:
    return tuple(normal(found[0]) for found in _pieces(text))


def span_of(tokens: Sequence[Token]) -> Span:
    """Of those on the first one's line."""
    first = tokens[0].span
    own = [token for token in tokens if token.span.line == first.line]
    text = "".join(token.before + token.span.text for token in own)[len(own[0].before) :]
    return Span(first.line, first.start, own[-1].span.end, text)
