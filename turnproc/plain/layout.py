"""Divides a post into prose, plan and speech."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from turnproc.files.lines import is_comment, split_remark
from turnproc.files.post import Block
from turnproc.plain.headings import PLAN, ROLLS
from turnproc.plain.meanings import Line
from turnproc.plain.plan_start import HEAD, PlanStart, headings_in
from turnproc.plain.rows import Part, Row, is_numbered, items_in, list_mark
from turnproc.plain.scope import Scope
from turnproc.plain.sentences import Sentence, heading_of, sentence_starts
from turnproc.plain.speech import Speech, addressees, may_speak, speech_at
from turnproc.plain.tokens import Span, Token, span_of, tokens_of
from turnproc.plain.vocabulary import Sense

_LONGEST_LABEL = 3


class Passage(NamedTuple):
    """A line of the plan, or one item of it."""

    tokens: Sequence[Token]
    listed: bool
    indent: int = 0
    mark: str = ""
    """Of its item in a list."""
    after_blank: bool = False


@dataclass
class Layout:
    prose: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    speeches: list[Speech] = field(default_factory=list)
    unused: list[Span] = field(default_factory=list)
    """Hidden or out-of-character text that is neither published nor played."""
    remarks: list[Span] = field(default_factory=list)
    """Prose that ends in a comment."""
    late_prose: list[Span] = field(default_factory=list)
    """Prose that follows the plan with nothing to set it apart."""
    like_steps: list[tuple[Span, set[str]]] = field(default_factory=list)
    """Sentences above the headings that could be steps, with their verbs."""
    labels: list[Span] = field(default_factory=list)
    """Headings in words that are not known."""
    headed: bool = False


def lay_out(scope: Scope, rows: Sequence[Row], titles: dict[Row, int]) -> Layout:
    """`titles` holds the number of tokens that a title takes at the start of a row."""
    return _Divider(scope, titles).divide(rows)


class _Divider:
    def __init__(self, scope: Scope, titles: dict[Row, int]) -> None:
        self.scope, self.titles = scope, titles
        self.layout = Layout()
        self.plan_blocks: tuple[Block, ...] | None = None
        """Those that the plan stands in; None while reading prose."""
        self.section = PLAN
        self.number = 0
        self.private: dict[Block, Speech] = {}
        self.opening = PlanStart(scope)
        self.titled: set[Block] = set()

    def divide(self, rows: Sequence[Row]) -> Layout:
        parts = list(self._without_speech(rows))
        headings = [headings_in(self.scope, part) for part in parts]
        last = {section: index for index, found in enumerate(headings) for section in found.values()}
        for index, part in enumerate(parts):
            later = {section for section, at in last.items() if at > index}
            self._take(part, headings[index], later, parts[index + 1 :])
        self.layout.like_steps = self.opening.like_steps
        return self.layout

    def _without_speech(self, rows: Sequence[Row]) -> Iterator[Part]:
        going_on: Speech | None = None
        for row in rows:
            # Text under a heading of its own goes on to a blank line or the next heading.
            if going_on and (row.verbatim or not (row.after_blank or self._opens_anything(row))):
                going_on.lines.append(row.text())
                continue
            going_on, start = None, 0
            starts = (
                []
                if row.verbatim or not may_speak(self.scope, row)
                else [list_mark(row.tokens), *sentence_starts(row.tokens, brackets=True)[1:]]
            )
            for at in sorted({*starts, *(n + 1 for n, each in enumerate(row.tokens) if starts and each.text in ",;")}):
                if start <= at < len(row.tokens) and (speech := speech_at(self.scope, row, at)):
                    bracketed = at > 0 and row.tokens[at - 1].text == "("
                    if at - bracketed > max(start, list_mark(row.tokens)):
                        yield Part(row, start, at - bracketed)
                    self.layout.speeches.append(speech)
                    start, going_on = speech.end + bracketed, None if speech.lines else speech
            if any(each.kind != "mark" for each in row.tokens[start:]) or not start:
                yield Part(row, start, len(row.tokens))

    def _opens_anything(self, row: Row) -> bool:
        part = Part(row, 0, len(row.tokens))
        return 0 in headings_in(self.scope, part) or speech_at(self.scope, row, 0) is not None

    def _take(self, part: Part, headings: dict[int, str], later: set[str], following: Sequence[Part]) -> None:
        row, title = part.row, self.titles.get(part.row, 0) if not part.start else 0
        self._follow_blocks(row, headings)
        if row.verbatim:
            return self._prose(part)
        if title == len(row.tokens):
            return None
        if text := self._after_text_key(part):
            self.plan_blocks = None
            return self._take(text, headings_in(self.scope, text), later, following) if text.tokens else None
        untitled = part._replace(start=part.start + title)
        headings = headings_in(self.scope, untitled) if title else headings
        if not headings and self._is_private_word(untitled):
            return self._prose(part)
        if self.plan_blocks is not None and (headings or not self._leaves_plan(untitled, later)):
            return self._plan(untitled, headings.get(0), following)
        start = self.opening.find(untitled, headings, later, following, is_resumed=bool(self.layout.passages))
        if start is None:
            return self._label(part) if self._is_label(part, following) else self._prose(part)
        while start and untitled.tokens[start - 1].text == "(":
            start -= 1
        if start:
            self._prose(part._replace(end=untitled.start + start))
        return self._plan(
            untitled._replace(start=untitled.start + start), next(iter(headings.values()), None), following
        )

    def _is_private_word(self, part: Part) -> bool:
        """A private block holds speech if it is for another character, or stands beside a plan and has no step."""
        block = part.row.hiding
        if block is None or block.kind != "private" or block in (self.plan_blocks or ()):
            return False
        sentence = Sentence(self.scope, part.tokens)
        if sentence.numbered or self._readers(block):
            return not sentence.numbered
        return self.plan_blocks is not None and not (sentence.reading or sentence.looks_like_steps)

    def _follow_blocks(self, row: Row, headings: dict[int, str]) -> None:
        """A plan ends with the block that holds it, and a spoiler's title may be its heading."""
        if self.plan_blocks and not set(self.plan_blocks) <= set(row.blocks):
            self.plan_blocks = None
        for block in row.blocks:
            if block.kind == "spoiler" and block not in self.titled and not headings:
                tokens = tokens_of(block.argument, block.line, block.column)
                if (section := heading_of(self.scope, tokens)) not in (None, PLAN):
                    title = Row(block.line, block.column, "", "", row.blocks, tokens)
                    self._plan(Part(title, 0, len(tokens)), section, ())
            self.titled.add(block)

    def _after_text_key(self, part: Part) -> Part | None:
        line = Line(self.scope, part.tokens[:HEAD], slang=False)
        for key in line.starting(0, "small", "text"):
            if line.text(key.end) == ":":
                is_block = line.text(key.end + 1) in ("|", ">") and len(part.tokens) <= key.end + 3
                return part._replace(start=part.end if is_block else part.start + key.end + 1)
        return None

    def _is_label(self, part: Part, following: Sequence[Part]) -> bool:
        """A few words over a list, with a colon or with no stop, are its heading, whatever they are."""
        words = [each for each in part.tokens if each.kind != "mark"]
        if not following or len(words) > _LONGEST_LABEL:
            return False
        below = Sentence(self.scope, following[0].tokens)
        if part.tokens[-1].text != ":":
            return len(words) == len(part.tokens) and below.numbered and not following[0].row.after_blank
        return not below.is_dialogue and (
            bool(headings_in(self.scope, following[0])) or below.numbered or bool(below.verbs)
        )

    def _label(self, part: Part) -> None:
        self.layout.labels.append(span_of(part.tokens))
        self.plan_blocks, self.layout.headed = part.row.blocks, True

    def _leaves_plan(self, part: Part, later: set[str]) -> bool:
        """Prose may go on below a plan, if it plainly is prose."""
        sentence = Sentence(self.scope, part.tokens)
        if sentence.is_shout and part.row.after_blank:
            self._leave_plan(part, sentence)
            return True
        if sentence.numbered or not (part.row.after_blank or self.section == ROLLS):
            return False
        if not sentence.line.unknown() or sentence.has("if") or sentence.reading:
            return False
        # Above the heading of the actions, a finished sentence with strange words is no step.
        is_preface = "actions" in later and not self.layout.passages[1:] and sentence.is_finished
        is_doubtful = not (sentence.is_story or sentence.is_dialogue) or (
            sentence.has_verb and sentence.is_mostly_known
        )
        if is_doubtful and not (is_preface and not sentence.opens_with_verb):
            return False
        self._leave_plan(part, sentence)
        return True

    def _leave_plan(self, part: Part, sentence: Sentence) -> None:
        self.plan_blocks = None
        self.layout.late_prose += [] if part.row.hiding else [span_of(sentence.tokens)]

    def _plan(self, part: Part, heading: str | None, following: Sequence[Part]) -> None:
        tokens = part.tokens
        if heading == PLAN and len(tokens) > HEAD // 2 and self._is_chat(Sentence(self.scope, tokens)):
            self.layout.unused.append(span_of(tokens))
            return
        if self.plan_blocks is None or heading:
            self.plan_blocks = part.row.blocks
        self.section, self.number = heading or self.section, 0 if heading else self.number
        self.layout.headed |= heading not in (None, ROLLS) or is_numbered(tokens)
        bare = self._bare_number(tokens, following)
        marks = tokens[: bare or list_mark(tokens)]
        mark = next((each.text for each in marks if each.kind != "mark"), marks[0].text if marks else "")
        after_blank = part.row.after_blank and not part.start
        for item, listed in items_in(tokens[bare:]):
            if item:
                indent = len(part.row.masked) - len(part.row.masked.lstrip())
                self.layout.passages.append(Passage(item, listed or bare > 0, indent, mark, after_blank))
                mark, after_blank = str(int(mark) + 1) if mark.isdecimal() else mark, False

    def _is_chat(self, sentence: Sentence) -> bool:
        """«OOC: when is the deadline?» opens no plan."""
        return Sense("small", "ooc") in sentence.line.senses(0, 3) and not sentence.has_verb and not sentence.reading

    def _bare_number(self, tokens: Sequence[Token], following: Sequence[Part]) -> int:
        """The length of the mark in «1 атака» or «2 - атака»: a list without its brackets."""
        length = 1 + (len(tokens) > 2 and tokens[1].text == "-")
        if [each.text for each in tokens] == [str(self.number + 1), "-"]:
            self.number += 1
            return 2  # the item is struck out
        if len(tokens) < 2 or tokens[0].text != str(self.number + 1) or tokens[length].kind != "word":
            return 0
        line = Line(self.scope, tokens[1:3])
        goes_on = self.number > 0 or length > 1 or any(each.tokens[0].text == "2" for each in following[:1])
        if not goes_on or line.starting(0, "small", "cost", "times", "multiply"):
            return 0
        self.number += 1
        return length

    def _prose(self, part: Part) -> None:
        row, block = part.row, part.row.hiding
        text = row.text(part.start, part.end, emphasis=self.scope.game.post.emphasis)
        if block is None:
            if not row.verbatim:
                text, remark = ("", text.strip()) if is_comment(text) else split_remark(text.strip())
                self.layout.remarks += [span_of(part.tokens)] * bool(remark)
                if remark and not text:
                    return
            self.layout.prose += [""] * (row.after_blank and bool(self.layout.prose) and not part.start) + [text]
        elif block.kind == "spoiler":
            self.layout.unused.append(span_of(part.tokens))
        else:
            self._private_speech(block).lines.append(text.strip())

    def _readers(self, block: Block) -> list[list[str]]:
        """The other characters that a private block is addressed to."""
        line = Line(self.scope, tokens_of(block.argument), slang=False)
        starts = [at for at in range(len(line.tokens)) if line.text(at - 1) in ("", ",")]
        return [each for at in starts for each in addressees(line, at)[1][:1] if each != [self.scope.who]]

    def _private_speech(self, block: Block) -> Speech:
        """A private block is a whisper to its readers, or else words for the GM."""
        if block not in self.private:
            to, span = self._readers(block), Span(block.line, block.column, block.column + 1)
            self.private[block] = Speech("whisper" if to else "request", span, to)
            self.layout.speeches.append(self.private[block])
        return self.private[block]
