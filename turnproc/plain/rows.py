"""A post's lines as the reader takes them, each with its list mark taken off."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from turnproc.files.lines import is_comment
from turnproc.files.post import GAP, Block, pieces_of, rows_of
from turnproc.plain.tokens import Token, tokens_of

VERBATIM = "|"
"""A line that starts with it is text, whatever it says."""
_DASHES = frozenset("-•*·>+●○■□▪▫◦‣⁃►▶➤➢→✓✔#")
_LETTERS = frozenset("abcdefабвг")
_ROMAN = re.compile("i{1,3}|iv|vi{0,3}")
_STYLE = re.compile(r"\[/?[biu]\]", re.IGNORECASE)


@dataclass(eq=False)
class Row:
    line: int
    column: int
    masked: str
    """With `GAP` for tags and for what is struck out or quoted."""
    typed: str
    blocks: tuple[Block, ...]
    tokens: list[Token]
    verbatim: bool = False
    after_blank: bool = False

    @property
    def hiding(self) -> Block | None:
        """The block that keeps it out of the post, a private one first."""
        hiding = [block for kind in ("private", "spoiler") for block in self.blocks if block.kind == kind]
        return hiding[0] if hiding else None

    def text(self, start: int = 0, end: int | None = None, *, emphasis: bool = False) -> str:
        """From one token up to another, without tags. With `emphasis`, [b], [i] and [u] stay."""
        if self.verbatim:
            return self.typed
        first = self.tokens[start].span.start - self.column if start else 0
        last = None if end is None or end >= len(self.tokens) else self.tokens[end].span.start - self.column
        text = self.masked
        for tag in _STYLE.finditer(self.typed) if emphasis else ():
            text = text[: tag.start()] + tag[0] + text[tag.end() :]
        return re.sub(f"(?<= ){GAP}+ ", "", text[first:last]).replace(GAP, "").rstrip()


class Part(NamedTuple):
    """A row without its speech and its title."""

    row: Row
    start: int
    end: int

    @property
    def tokens(self) -> list[Token]:
        return self.row.tokens[self.start : self.end]


def rows_in(lines: Sequence[str], *, comments: bool, boxes: bool = False) -> tuple[list[Row], list[Block]]:
    """Those with something in them, and the blocks that void the rest of the post for want of a closing tag.

    With `boxes`, a quotation that names no author is only a frame around the post's own words.
    """
    kept = [VERBATIM if _is_verbatim(line) else "" if comments and is_comment(line) else line for line in lines]
    pieces = pieces_of(kept)
    for block in {block for piece in pieces for block in piece.blocks} if boxes else ():
        block.kind = "code" if block.kind == "quote" and not block.argument else block.kind
    rows: list[Row] = []
    blank = False
    for piece in rows_of(pieces):
        typed = lines[piece.line]
        tokens = tokens_of(piece.text, piece.line, piece.column)
        if tokens and _is_verbatim(typed):
            rows.append(Row(piece.line, 0, typed, typed[2:], piece.blocks, tokens, True, blank))
        elif tokens:
            typed = typed[piece.column : piece.column + len(piece.text)]
            rows.append(Row(piece.line, piece.column, piece.text, typed, piece.blocks, tokens, False, blank))
        blank = not tokens and (blank or not lines[piece.line].strip())
    voiding = {block for piece in pieces if piece.words for block in piece.blocks if block.kind in ("quote", "strike")}
    return rows, sorted((block for block in voiding if not block.closed), key=lambda block: block.line)


def _is_verbatim(line: str) -> bool:
    return line == VERBATIM or line.startswith(f"{VERBATIM} ")


def _number_mark(tokens: Sequence[Token], at: int) -> int:
    """The length of «1)», «2.», «3/», «а)» or «IV.» here."""
    if at + 1 >= len(tokens) or not tokens[at + 1].glued:
        return 0
    mark, text, following = tokens[at + 1].text, tokens[at].text, tokens[at + 2 : at + 3]
    if tokens[at].kind != "number":
        # «Д.» and «п.» are headings, and «б.» would be one too if a number did not follow that.
        is_letter = text in _LETTERS and any(each.kind == "word" for each in following)
        return 2 * (mark in ").") if is_letter or _ROMAN.fullmatch(text) else 0
    is_fraction = any(each.kind == "number" and each.glued for each in following)
    if len(text) < 3 and mark == "." and [each.text for each in following if each.glued] == [")"]:
        return 3
    return 2 * (len(text) < 3 and (mark == ")" or (mark in ".:/>" and not is_fraction)))


def list_mark(tokens: Sequence[Token]) -> int:
    """How many tokens the mark of a list's item takes."""
    dashes = next((at for at, token in enumerate(tokens) if token.text not in _DASHES), 0)
    if len(tokens) > 2 and tokens[0].text in "([" and tokens[1].kind == "number" and tokens[2].text in ")]":
        return 3
    if len(tokens) > 2 and tokens[0].text in "#№" and tokens[1].kind == "number":
        return 1 + (_number_mark(tokens, 1) or 1)
    return dashes + _number_mark(tokens, dashes)


def is_numbered(tokens: Sequence[Token]) -> bool:
    return any(token.kind != "mark" for token in tokens[: list_mark(tokens)])


def items_in(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], bool]]:
    """A line may hold a whole list, «1) … 2) …». Each part comes with whether it is an item."""
    start = list_mark(tokens)
    numbers = [int(token.text) for token in tokens[:start] if token.kind == "number"]
    is_item, expected, depth = start > 0, numbers[0] + 1 if numbers else 1, 0
    for at in range(start, len(tokens)):
        expected = 1 if at and tokens[at - 1].text == ":" else expected
        opens = not depth and at > start and not tokens[at].glued and tokens[at].text == str(expected)
        # «жду 1. потом» is no list, so with a full stop one must start after a colon.
        if opens and _number_mark(tokens, at) and at + 2 < len(tokens):
            mark = tokens[at + 1].text
            if mark == ")" or (mark == "." and tokens[at - 1].text in ((":",) if expected == 1 else ".;,)")):
                yield tokens[start:at], is_item
                start, is_item, expected = at + 2, True, expected + 1
        elif at >= start:
            depth = max(depth + (tokens[at].text == "(") - (tokens[at].text == ")"), 0)
    yield tokens[start:], is_item
