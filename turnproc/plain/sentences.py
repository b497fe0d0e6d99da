"""What a sentence of a post looks like: a heading, steps, an attempt at steps, or a story."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from turnproc.plain.clauses import Piece, pieces_of
from turnproc.plain.conditions import said_at
from turnproc.plain.headings import PLAN
from turnproc.plain.meanings import QUOTES, Line
from turnproc.plain.readings import Context, Reading
from turnproc.plain.rows import is_numbered, list_mark
from turnproc.plain.scope import Scope
from turnproc.plain.search import line_of, readings_of
from turnproc.plain.tokens import Token, words_of
from turnproc.plain.traps import traps_in
from turnproc.plain.vocabulary import Sense

LONGEST_LINE = 400
"""In tokens, of a line of the plan."""
_HEAD = 12
_EXCUSES = ("aside", "purpose")
_ENDS = frozenset(".!?…")


def sentence_starts(tokens: Sequence[Token], *, brackets: bool = False) -> list[int]:
    """With `brackets`, also the start of whatever is in them."""
    # «такт. натиск» opens with a shortened word.
    mark = list_mark(tokens) + 2 * (bool(tokens) and tokens[0].span.text.islower() and len(tokens[0].text) < 6)
    return [0] + [
        at
        for at in range(mark + 1, len(tokens))
        if (
            (tokens[at - 1].text in _ENDS or _is_smile(tokens, at))
            and not tokens[at].glued
            and tokens[at].kind != "number"
        )
        or (brackets and tokens[at - 1].text == "(")
    ]


def _is_smile(tokens: Sequence[Token], end: int) -> bool:
    """A bracket that closes nothing ends a sentence too."""
    if tokens[end - 1].text != ")" or not tokens[end].span.text.istitle():
        return False
    return all(each.text != "(" for each in tokens[:end])


def sentences_in(scope: Scope, tokens: Sequence[Token]) -> Iterator["Sentence"]:
    starts = sentence_starts(tokens)
    return (Sentence(scope, tokens[a:b]) for a, b in zip(starts, [*starts[1:], len(tokens)], strict=True) if a < b)


def heading_of(scope: Scope, tokens: Sequence[Token]) -> str | None:
    """The section that these words open."""
    grammar, head = scope.grammar, tokens[list_mark(tokens) :][:_HEAD]
    if not head or not _may_head(scope, head):
        return None
    line = line_of(scope, head)
    at = next((at for at, token in enumerate(line.tokens) if token.kind != "mark"), 0)
    # «Избранная тактика:» is a heading, with a word to ask about.
    beyond = [at + 1] if at in line.unknown() and line.text(at + 2) == ":" else []
    for start in dict.fromkeys((at, line.after(at, "toward", "filler"), *beyond)):
        found = [
            each for each in (*line.starting(start, "section"), *line.starting(start, "none")) if not each.sense.unit
        ]
        keys = [form.verb for form in grammar.steps if not form.is_entry]
        found += [each for each in line.starting(start, "verb", *keys, None) if line.text(each.end) == ":"]
        if found and (found[0].sense.value not in grammar.branches or line.text(found[0].end - 1) == ":"):
            return grammar.section(found[0].sense.value)
    return None


def _may_head(scope: Scope, tokens: Sequence[Token]) -> bool:
    """A quick look, which spares nearly every line of prose a close one."""
    words = [each for each in tokens if each.kind != "mark"]
    return (
        len(words) < _HEAD // 2
        or any(each.text in (":", "-", "→", "(") for each in tokens[1:])
        or not Line(scope, words[:2]).unknown()
    )


class Sentence:
    def __init__(self, scope: Scope, tokens: Sequence[Token]) -> None:
        self.scope = scope
        self.tokens = tokens[:LONGEST_LINE]
        self.numbered = is_numbered(tokens)
        self.words = self.tokens[list_mark(tokens) :] or self.tokens
        self.is_finished = any(each.text in _ENDS for each in tokens[-2:])
        self.is_hasty = self.words[0].span.text.islower()

    @cached_property
    def line(self) -> Line:
        line = Line(self.scope, self.words)
        # Nearly all prose has unknown words with nothing that could excuse them, and needs no closer look.
        excuses = any(each.kind == "small" and each.value in _EXCUSES for each in line.senses())
        excuses |= any(each.kind == "number" or each.text in QUOTES for each in line.tokens) or (
            bool(self.scope.grammar.takes_prose) and any(each.kind == "verb" for each in line.senses())
        )
        return line_of(self.scope, self.words) if excuses or not line.unknown() else line

    @cached_property
    def reading(self) -> Reading | None:
        """If every word of it is accounted for, and it says something."""
        readings = readings_of(self.line, Context(PLAN))
        return readings[0] if readings and readings[0].says_something else None

    @property
    def is_one_run(self) -> bool:
        """It reads as steps across its full stops, and no story begins after one."""
        later = list(sentences_in(self.scope, self.tokens))[1:] if self.reading else []
        return bool(self.reading) and not any(each.is_story for each in later)

    @property
    def verbs(self) -> set[str]:
        """Of what it says is done."""
        if not self.reading:
            steps = self.conditional_steps
            return steps.verbs if steps and not steps.is_story and not self.is_dialogue else set()
        return {step.form.verb for step in self.reading.steps if "not" not in step.marks}

    @cached_property
    def _branches(self) -> list[Piece]:
        if not self.scope.grammar.condition:
            return []
        if not any(said_at(self.line, at, "if", "first_who", "case") for at in range(len(self.line.tokens))):
            return []
        return [each for each in pieces_of(line_of(self.scope, self.words)) if each.clause]

    @property
    def heads_branch(self) -> bool:
        """«Если Билли побежит:», with its steps below."""
        first = self._branches[0] if self._branches else None
        if first is None or first.clause is None or first.start < first.end or first.clause.start > 1:
            return False
        return not self.is_finished and (bool(first.clause.ways) or (self.tokens[-1].text == ":" and not self.in_past))

    @property
    def conditional_steps(self) -> "Sentence | None":
        """What it says is done if something happens."""
        found = (self.line.tokens[each.start : each.end] for each in self._branches if each.start < each.end)
        tokens = next(found, None)
        if tokens is None:
            return None
        steps = Sentence(self.scope, tokens)
        steps.is_hasty, steps.is_finished = self.is_hasty, self.is_finished
        return steps

    def has(self, small: str) -> bool:
        return Sense("small", small) in self.line.senses()

    @cached_property
    def has_verb(self) -> bool:
        """In the present, or as a noun."""
        slots = [slot for form in self.scope.grammar.steps for slot in form.slots.values() if slot.telling]
        senses = (edge.sense for edges in self.line.edges for edge in edges if not edge.past)
        aims = any(each.sense == Sense("small", "prelude") and not each.past for each in self.line.edges[0])
        return aims or any(
            each.kind == "verb" or any(each.value in slot.words for slot in slots if each.kind == "word")
            for each in senses
        )

    @property
    def opens_with_verb(self) -> bool:
        return any(not each.past for each in self.line.starting(self.line.after(0, "filler"), "verb"))

    @property
    def goes_on(self) -> bool:
        """It opens with "then"."""
        return bool(self.line.starting(0, "small", "then"))

    @property
    def is_mostly_known(self) -> bool:
        return len(self.line.unknown()) <= sum(token.kind != "mark" for token in self.line.tokens) / 3

    @property
    def looks_like_steps(self) -> bool:
        is_rough = self.is_hasty or self.is_counted or not self.is_finished
        return self.has_verb and (self.is_mostly_known or self.has("if") or is_rough)

    @property
    def is_counted(self) -> bool:
        """It opens with a verb and has figures, as no story does."""
        return self.opens_with_verb and any(each.kind == "number" for each in self.words)

    @property
    def only_mentions(self) -> bool:
        """A whole sentence, in which a verb of an order does not lead and sets no condition."""
        has_figures = any(each.kind == "number" for each in self.words)
        return self.is_finished and not (self.is_hasty or self.opens_with_verb or self.has("if") or has_figures)

    @property
    def is_dialogue(self) -> bool:
        first, last = self.tokens[0].span.text, self.tokens[-1].text
        is_address = any(
            self.line.text(each.end) == "," and each.sense.value != self.scope.who
            for each in self.line.starting(0, "character")
        )
        if last == "?" or (is_address and last == "!") or self._is_table_talk(to_character=is_address):
            return True
        return first in '—–«„"“' and not self.is_hasty and last in (*_ENDS, *'»“”"')

    @property
    def is_shout(self) -> bool:
        """«— Ложись!» is speech, though it reads as a step."""
        return self.is_dialogue and any(each.code == "plain_speech" for each in traps_in(self.line))

    def _is_table_talk(self, *, to_character: bool) -> bool:
        """It calls another player by his login, or tells a character what not to do, and says nothing of "I"."""
        texts, line, scope = [each.text for each in self.words], self.line, self.scope
        if "," not in texts or not line.unknown():
            return False
        called = tuple(texts[texts[0] == "@" : texts.index(",")])
        own = next((each.player for who, each in scope.cast.items() if who == scope.who), None)
        logins = (words_of(each.player) for each in scope.cast.values() if each.player and each.player != own)
        if not (self.has("not") if to_character else called in logins):
            return False
        # An English command looks like the first person.
        words = [at for at, each in enumerate(line.tokens) if not each.text.isascii() or not line.starting(at, "verb")]
        return not any(map(line.is_own_voice, words))

    @cached_property
    def in_past(self) -> bool:
        line, endings = self.line, tuple(self.scope.vocabulary.letters.get("past", ()))
        unknown = [line.text(at) for at in line.unknown()]
        has_past_verb = any(edges and all(edge.past for edge in edges) for edges in line.edges)
        return has_past_verb or any(len(word) > 3 and word.endswith(endings) for word in unknown)

    @cached_property
    def is_story(self) -> bool:
        """It is told of somebody, or of what is over."""
        line = self.line
        if (self.is_hasty and not self.is_finished) or self.is_counted:
            return False
        subject = [each for each in line.starting(0, "character") if line.text(each.end) not in (":", "-", ",")]
        is_own = subject[0].sense.value == self.scope.who if subject else bool(line.starting(0, "small", "story"))
        if self.is_finished and (is_own or (subject and self.tells_of_another)):
            return True
        return self.in_past or (bool(line.unknown() and subject)) or (self.has("story") and not self.reading)

    @property
    def tells_of_another(self) -> bool:
        """«Билли стреляет.» has no word of its author's own deeds."""
        is_anothers = any(each.code == "plain_others_deed" and not each.start for each in traps_in(self.line))
        return is_anothers and not any(map(self.line.is_own_voice, range(len(self.line.tokens))))

    @property
    def is_of_himself(self) -> bool:
        """It opens with an unknown word that may be a verb in the first person."""
        line, endings = self.line, tuple(self.scope.vocabulary.letters.get("first_person", ()))
        first = line.after(0, "filler", "then")
        return self.is_hasty or (first in line.unknown() and line.text(first).endswith(endings))
