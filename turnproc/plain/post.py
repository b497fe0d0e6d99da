"""A post before its author is known: its rows, its dice lines, its title and its language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from turnproc.core.problems import Fault
from turnproc.files.forum_dice import DiceLine, is_dice_heading, is_dice_line, is_dm_line, read_dice_lines
from turnproc.files.post import GAP
from turnproc.files.rollers import find_roll
from turnproc.files.source import Source
from turnproc.plain.doubts import Doubt
from turnproc.plain.layout import Layout, lay_out
from turnproc.plain.meanings import Line
from turnproc.plain.rows import Row, rows_in
from turnproc.plain.scope import Scope
from turnproc.plain.sentences import Sentence
from turnproc.plain.titles import Title, title_in
from turnproc.plain.tokens import Span, Token, tokens_of

_CYRILLIC = ("ru", "bg")
_SAMPLE = 40
"""Rows from the end, where the plan is."""


@dataclass
class Post:
    source: Source
    scope: Scope
    """Of nobody in particular, in the post's language."""
    rows: list[Row]
    dice: list[DiceLine]
    titles: dict[Row, Title] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def turn(self) -> tuple[int, Span] | None:
        return next(((each.turn, each.span) for each in self.titles.values() if each.turn is not None), None)

    @property
    def signed(self) -> Title | None:
        """The title that names its author. A name before a colon may only be whom the words are for."""
        named = [(row, each) for row, each in self.titles.items() if each.people]
        return next((each for row, each in named if each.explicit), named[0][1] if named else None)

    def layout(self, scope: Scope) -> Layout:
        own = {row: each.length for row, each in self.titles.items() if scope.who in each.people or not each.people}
        return lay_out(scope, self.rows, own)


def read_post(
    source: Source, scope_in: Callable[[str], Scope], language: str, *, comments: bool, boxes: bool = False
) -> Post:
    """`language` is the game's. With `comments`, lines that start with `#` are passed over, as in a brief."""
    rows, unclosed = rows_in(source.lines, comments=comments, boxes=boxes)
    scope = _in_its_language([row.tokens for row in rows[-_SAMPLE:]], scope_in, language)
    source.repaired = [""] * len(source.lines)
    for row in rows:
        source.repaired[row.line] += row.masked.replace(GAP, "")
    at = [row.line for row in rows if not row.verbatim and is_dice_line(source.repaired[row.line], indented=False)]
    at = [line for line in dict.fromkeys(at) if not _holds_steps(scope, source.repaired[line])]
    dice = read_dice_lines(source, at)
    rows = [row for row in rows if (row.line not in at and source.repaired[row.line]) or is_dice_heading(row.text())]
    source.repaired = []
    post = Post(source, scope, rows, dice, dict(_titles(scope, rows)))
    post.doubts += [(Span(each.line, each.column, each.column + 1), Fault("plain_unclosed")) for each in unclosed]
    return post


def _holds_steps(scope: Scope, text: str) -> bool:
    """«Стреляю в Билли, д100=17» is a step with its die, and no line of a dice roller."""
    if is_dm_line(text):
        return False
    sentence = Sentence(scope, tokens_of(text))
    if sentence.reading:
        return any(not step.missing for step in sentence.reading.steps) or find_roll([text]) is None
    return sentence.has_verb and find_roll([text]) is None and sentence.is_mostly_known


def _titles(scope: Scope, rows: list[Row]) -> Iterator[tuple[Row, Title]]:
    """A bare name is a title only at the top."""
    at_top = True
    for row in rows:
        title = None if row.verbatim else title_in(scope, row.tokens)
        is_whole = title is not None and title.length == len(row.tokens)
        if title and (at_top or title.explicit or (is_whole and title.turn is not None)):
            yield row, title
        at_top = at_top and is_whole


def scope_for(scope_in: Callable[[str], Scope], language: str, text: str) -> Scope:
    return _in_its_language([tokens_of(line) for line in text.split("\n")[-_SAMPLE:]], scope_in, language)


def _in_its_language(lines: list[list[Token]], scope_in: Callable[[str], Scope], language: str) -> Scope:
    """Russian and Bulgarian share words that differ in meaning, so a post is read in one: the game's, if it can be."""
    cyrillic = [tokens for tokens in lines if any("а" <= each.text[0] <= "я" for each in tokens)]
    if not cyrillic:
        return scope_in("en")
    first = scope_in(language if language in _CYRILLIC else _CYRILLIC[0])
    letters = {letter for tokens in cyrillic for token in tokens for letter in token.text}
    if language in _CYRILLIC and not letters.isdisjoint(first.vocabulary.letters.get("own", ())):
        return first

    def known(scope: Scope) -> int:
        lines = [Line(scope, tokens[:100]) for tokens in cyrillic]
        return sum(
            len(
                {
                    at
                    for edges in line.edges
                    for each in edges
                    if not each.taken_for
                    for at in range(each.start, each.end)
                }
            )
            for line in lines
        )

    if (count := known(first)) == sum(min(len(tokens), 100) for tokens in cyrillic):
        return first
    other = scope_in(next(each for each in _CYRILLIC if each != first.language))
    return other if known(other) > count + (language in _CYRILLIC) else first
