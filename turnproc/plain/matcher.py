"""Every way to take the next words of a line, each with its cost. `search` chooses among them."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from turnproc.plain.closing import closed
from turnproc.plain.filling import NEW_STEP, SEPARATORS, Open, Word, forms_shown_by, joined
from turnproc.plain.grammar import Form
from turnproc.plain.headings import PLAN, ROLLS, STILL
from turnproc.plain.meanings import WORD, Edge, Line
from turnproc.plain.readings import Context, Found
from turnproc.plain.rolls import users_of
from turnproc.plain.scope import Scope
from turnproc.plain.steps import HIM, Step
from turnproc.plain.tokens import Span, span_of
from turnproc.plain.traps import Trap, traps_in
from turnproc.plain.vocabulary import Sense

_RUN_ON, _AMONG_DICE, _ONESELF, _SKIPPED = 25, 30, 5, 45
_LOOKAHEAD = 12
_STRENGTH = ("", "slash", "glue", "comma", "semi", "and", "stop", "then", "start")
_FILLERS = ("filler", "blank", "toward", "point", "each", "but")
_MARKS = ("again", "all", "prelude", "readying", "guarding", "riding", "there")


class Progress(NamedTuple):
    """One way to have read a line up to some token."""

    section: str
    branch: str
    done: tuple[Step, ...] = ()
    now: Open = Open()
    gap: str = "start"
    depth: int = 0
    found: tuple[Found, ...] = ()
    after: str = ""
    """`rolls` or `none`, if that is what came last."""
    meanwhile: bool = False


_Ways = Iterator[tuple[int, Progress]]


class Matcher:
    def __init__(self, line: Line, context: Context) -> None:
        self.line, self.scope, self.context = line, line.scope, context
        self._traps = {at: trap for trap in traps_in(line) for at in range(trap.start, trap.end)}
        shown = [self._forms_shown(at) for at in range(len(line.tokens))]
        self._ahead = [dict.fromkeys(chain(*shown[at : at + _LOOKAHEAD])) for at in range(len(shown))]
        # Most rival readings meet the same words, and end one step and begin the next alike.
        self._span = cache(lambda start, end: span_of(line.tokens[start:end]))
        self._closed, self._opened = cache(partial(_close, line.scope, context)), cache(_open)
        self._joined = cache(lambda now, word: list(_joined(now, word)))
        self._headed = cache(lambda section: [form for form in line.scope.grammar.steps if form.verb == section])
        self.moves = cache(lambda state, at, skipping: list(self._moves(state, at, skipping)))

    def _forms_shown(self, at: int) -> list[Form]:
        """The verbs that a word here names, or tells by a value."""
        grammar = self.scope.grammar
        shown = {form for sense in self.line.senses(at, at + 1) for form in forms_shown_by(grammar, sense)}
        return [form for form in grammar.steps if form in shown]

    def _moves(self, state: Progress, at: int, skipping: bool) -> Iterator[tuple[int, int, Progress]]:
        for edge in self.line.edges[at]:
            if not (self._traps and self._is_trapped(edge)):
                yield from ((edge.end, cost, after) for cost, after in self._along(state, edge))
        if (trap := self._traps.get(at)) and trap.start == at and self._only_says_then(state, trap):
            yield from ((trap.end, 2 * WORD, after) for _, after in self._gap(state, "then"))
        if skipping:
            skipped = Found("skipped", at, self.line.tokens[at].span)
            now = state.now._replace(label=None, tally=0, linked="", negating=False)
            yield at + 1, _SKIPPED, state._replace(found=(*state.found, skipped), now=now)

    def _is_trapped(self, edge: Edge) -> bool:
        """A remark may say anything, and so may a verb that takes any words."""
        kind = edge.sense.kind
        is_free = kind in ("prose", "remark") or (kind == "text" and bool(self.scope.grammar.takes_prose))
        return not is_free and not self._traps.keys().isdisjoint(range(edge.start, edge.end))

    def _only_says_then(self, state: Progress, trap: Trap) -> bool:
        steps = (*self.context.earlier, *state.done, *state.now.stack[:1])
        return bool(steps) and steps[-1].form.verb == trap.after

    def _along(self, state: Progress, edge: Edge) -> list[tuple[int, Progress]]:
        span = self._span(edge.start, edge.end)
        if edge.taken_for:
            state = state._replace(found=(*state.found, Found("slip", edge.taken_for, span)))
        ways = [(edge.cost, state)]
        for index, sense in enumerate(edge.senses):
            at = None if index else edge.start
            ways = [(cost + more, after) for cost, each in ways for more, after in self._take(each, sense, span, at)]
        return ways

    def _take(self, state: Progress, sense: Sense, span: Span, at: int | None) -> _Ways:
        """`at` is None for a later sense of one phrase, which belongs to the same step as the first."""
        kind, now = sense.kind, state.now
        if kind == "gap":
            yield from self._gap(state, sense.value)
        elif kind == "small":
            yield from self._small(state, sense.value, span, at)
        elif kind == "open":
            yield 0, state._replace(depth=state.depth + 1)
        elif kind == "close":
            yield from self._bracket_closed(state)
        elif kind in ("section", "none", "rolls", "remark"):
            yield from self._beside_steps(state, sense, span) if not (now.label or now.tally or now.negating) else ()
        else:
            is_me = kind == "character" and sense.value == self.scope.who
            if is_me and state.gap in ("start", *SEPARATORS) and not now.label:
                yield 0, state._replace(now=now._replace(linked=""))
            yield from ((cost + _ONESELF * is_me, after) for cost, after in self._word(state, sense, span, at))

    def _gap(self, state: Progress, gap: str) -> _Ways:
        now = state.now
        # «Тактика: оборона, голова» has a comma where a colon would do.
        parts_label = now.label and gap != "glue" and not (gap == "comma" and now.top.form.is_value)
        if now.negating or now.tally or parts_label or (gap == "then" and state.after == "none"):
            return
        if now.stack and now.top.times > 1 and "multiply" not in now.top.marks and gap in ("glue", "comma"):
            now = now.showing(now.top.with_mark("parted" if now.top.values else "announced"))
        yield (
            0,
            state._replace(
                now=now, gap=max(state.gap, gap, key=_STRENGTH.index) if state.done or now.stack else state.gap
            ),
        )

    def _bracket_closed(self, state: Progress) -> _Ways:
        now: Open | None = state.now
        while now and len(now.stack) > 1 and now.top.depth >= state.depth > 0:
            now = now.popped()
        if now and not (now.label or now.tally or now.negating):
            yield 0, state._replace(now=now, depth=max(state.depth - 1, 0))

    def _small(self, state: Progress, word: str, span: Span, at: int | None) -> _Ways:
        now = state.now
        if word in _FILLERS or (word == "rather" and self._has_said_nothing(state)):
            yield 0, state
        elif word in ("and", "then"):
            yield from self._gap(state, word)
        elif word in ("link", "for"):
            yield 0, state._replace(now=now._replace(linked=word))
        elif word == "not" and not now.negating:
            yield 0, state._replace(now=now._replace(negating=True))
        elif word == "wont" and now.stack and state.gap not in SEPARATORS and not now.label:
            yield from _denied(state)
        elif word == "meanwhile":
            yield from self._meanwhile(state)
        elif word == "none":
            yield from self._none(state, span)
        elif word in ("nothing", STILL):
            yield from self._beside_steps(state, Sense("none", PLAN if word == "nothing" else STILL), span)
        elif word == "self" and self.scope.who:
            yield 3, state
            yield from self._word(state, Sense("character", self.scope.who, "pronoun"), span, at)
        elif word in ("him", "her", "same", "it"):
            # «Придерживаю её» is said of the horse.
            is_verb_s = now.stack and now.top.named and not now.top.form.beside.isdisjoint(("horse", "wound"))
            at_horse = any(each.value == "horse" for step in now.stack for each in step.values)
            if word == "it" and (is_verb_s or at_horse):
                yield _ONESELF, state
            for sense in self._meant_by(word, state):
                yield from self._word(state, sense, span, at)
        elif word in _MARKS:
            yield from self._word(state, Sense("mark", word), span, at)

    def _has_said_nothing(self, state: Progress) -> bool:
        """After a step, «нет, лучше…» takes that step back. It is asked about, and not played as one more."""
        stack = state.now.stack
        is_begun = bool(stack) and (bool(state.gap) or any(step.values for step in stack))
        is_skipped = any(each.kind == "skipped" for each in state.found)
        return not (self.context.earlier or state.done or is_begun or is_skipped)

    def _none(self, state: Progress, span: Span) -> _Ways:
        """«Нет» under a heading, or after a label."""
        now = state.now
        if now.label:
            yield (
                0,
                state._replace(now=now.showing(now.top.with_value(now.label, (), span) if now.label.many else now.top)),
            )
        elif len(now.stack) > 1 and not now.top.values and not now.top.named:
            yield 0, state._replace(now=Open(now.stack[:-1]))
        elif not now.stack and not state.done and state.section != PLAN:
            yield from self._beside_steps(state, Sense("none", state.section), span)

    def _meanwhile(self, state: Progress) -> _Ways:
        if state.now.stack and state.gap not in SEPARATORS and state.now.stack[0].joint != "then":
            stack = state.now.stack
            yield 0, state._replace(now=state.now._replace(stack=(stack[0].with_mark("meanwhile"), *stack[1:])))
        else:
            yield 0, state._replace(meanwhile=state.gap != "then")

    def _meant_by(self, pronoun: str, state: Progress) -> list[Sense]:
        """Whoever the plan has named, the nearest lines first; failing that, the one who goes without saying."""
        scope, near = self.scope, (*state.done, *state.now.stack)
        if pronoun == "it":
            named_things = [
                Sense(thing.kind, thing.id, "pronoun")
                for step in (*self.context.earlier, *near)
                for each in step.values
                for thing in scope.things
                if thing.id == each.value and thing.kind in step.form.slots[each.key].kinds
            ]
            places = [
                Sense("place", each.value, "pronoun")
                for step in (*self.context.earlier[-1:], *near)
                for each in step.values
                if "place" in step.form.slots[each.key].kinds and each.value in scope.kinds["place"]
                if each.value not in scope.cast
            ]
            # «Бегу за поилку и держу его на мушке» is not said of the trough.
            slots = state.now.top.form.slots.values() if state.now.stack else ()
            return named_things[-1:] + ([] if any("character" in each.kinds for each in slots) else places[-1:])

        def fitting(people: Sequence[str]) -> list[str]:
            gender = {"him": "male", "her": "female"}.get(pronoun)
            others = [who for who in people if who in scope.cast and who != scope.who]
            return [who for who in others if gender in (None, scope.cast[who].gender)]

        watched = [each.value for way in self.context.when for each in way.given("who") if each.value != "me"]
        is_watched = watched and (scope.cast.keys().isdisjoint(watched) or fitting(watched))
        if is_watched and not fitting([who for step in near for who in step.people]):
            return [Sense("character", HIM, "pronoun")]
        named = [fitting([who for step in steps for who in step.people]) for steps in (near, self.context.earlier)]
        people = named[0] or named[1] or fitting(self.context.watched)
        if not people and state.now.stack:
            people = fitting(scope.implied(state.now.stack[0].form.verb, "target"))
        return [
            Sense("character", who, "pronoun") for who in dict.fromkeys(people[-1:] if pronoun == "same" else people)
        ]

    def _beside_steps(self, state: Progress, sense: Sense, span: Span) -> _Ways:
        if sense.kind == "remark":
            yield 0, state._replace(found=(*state.found, Found("remark", None, span)))
        elif sense.kind == "rolls":
            yield from self._rolls(state, sense, span)
        else:
            for cost, after in self.close(state._replace(now=state.now._replace(linked=""))):
                found = (*after.found, Found(sense.kind, sense.value, span))
                after = after._replace(found=found, gap="start", after=sense.kind)
                if sense.kind == "none":
                    yield cost, after
                elif sense.value in self.scope.grammar.branches:
                    yield cost, after._replace(section=PLAN, branch=sense.value)
                else:
                    yield cost, after._replace(section=self.scope.grammar.section(sense.value))

    def _rolls(self, state: Progress, sense: Sense, span: Span) -> _Ways:
        rolled, inside = sense.value, bool(state.now.stack) and (state.depth > 0 or self.context.listed)
        if sense.unit == "bare":
            if state.now.stack and state.gap != "stop" and self._rolls_one_die(state.now.stack[0]):
                yield 0, state._replace(found=(*state.found, Found("rolls", rolled, span, len(state.done))))
            return
        if not (rolled.sure or state.section == ROLLS or (state.after == "rolls" and rolled.name.is_given)):
            return
        found = (*state.found, Found("rolls", rolled, span, len(state.done) if inside else -1))
        if inside or (state.now.stack and rolled.name.announced and state.gap != "stop"):
            yield 0, state._replace(found=found, after="rolls", now=state.now._replace(linked=""))
            return
        among_steps = self.context.listed and state.section in self.scope.grammar.tracks and not rolled.name.announced
        for cost, after in self.close(state._replace(now=state.now._replace(linked=""))):
            yield cost + _AMONG_DICE * among_steps, after._replace(found=found, gap="comma", after="rolls")

    def _rolls_one_die(self, step: Step) -> bool:
        """And has no other use for a large number."""
        is_rolled = any(step.form.verb in verbs for verbs in users_of(self.scope.rules).values())
        return is_rolled and bool(step.values) and not any(slot.units for slot in step.form.slots.values())

    def _word(self, state: Progress, sense: Sense, span: Span, at: int | None) -> _Ways:
        word, now = Word(sense, span, state.gap, state.depth, self.context.listed), state.now
        for cost, after in self._joined(now, word) if now.stack else ():
            yield cost, state._replace(now=after, gap="", after="")
        if at is None or now.label or now.tally:
            return
        opening = NEW_STEP if state.gap in ("start", *SEPARATORS) or not now.stack else _RUN_ON
        opening += _AMONG_DICE * (state.section == ROLLS)
        marks = frozenset(["meanwhile"] * state.meanwhile)
        blank = (now._replace(stack=()), word, marks, state.section, state.branch)
        for closing, ended in self.close(state._replace(now=Open(now.stack))):
            for form in self._candidates(ended, at):
                for cost, after in self._opened(form, *blank):
                    yield closing + opening + cost, ended._replace(now=after, gap="", after="", meanwhile=False)

    def _candidates(self, state: Progress, at: int) -> list[Form]:
        """The verbs that a step which starts here may turn out to have."""
        before = [each.form for each in (*self.context.earlier, *state.done)[-1:]]
        return list(dict.fromkeys([*self._ahead[at], *before, *self._headed(state.section)]))

    def close(self, state: Progress) -> _Ways:
        now: Open | None = state.now
        if state.now.label or state.now.tally or state.now.negating:
            return
        if not state.now.stack:
            yield 0, state
            return
        while now and len(now.stack) > 1:
            now = now.popped()
        if now:
            for cost, steps in self._closed(now.top, state.done):
                yield cost, state._replace(done=(*state.done, *steps), now=Open())


def _denied(state: Progress) -> _Ways:
    """«Целюсь в Билли, стрелять не буду» is not one step, since it denies only the shot."""
    step, *inner = state.now.stack
    if not (step.named and step.is_readied):
        yield 0, state._replace(now=Open((step.with_mark("not"), *inner)))


def _open(
    form: Form, now: Open, word: Word, marks: frozenset[str], section: str, branch: str
) -> list[tuple[int, Open]]:
    """The ways in which the word can begin a step of this verb."""
    step = Step(form, word.span, depth=word.depth, marks=marks, joint=word.gap, section=section, branch=branch)
    return list(_joined(now._replace(stack=(step,)), word._replace(gap="")))


def _joined(now: Open, word: Word) -> Iterator[tuple[int, Open]]:
    if word.sense.kind != "mark":
        yield from joined(now, word)
    elif word.sense.value == "all":
        if not now.negating and word.gap != "then":
            yield 0, now._replace(stack=(*now.stack[:-1], now.top._replace(shared=len(now.top.values))))
    elif not now.negating and word.gap not in SEPARATORS:
        yield 0, now._replace(stack=(now.stack[0].with_mark(word.sense.value), *now.stack[1:]))


def _close(scope: Scope, context: Context, step: Step, done: tuple[Step, ...]) -> list[tuple[int, tuple[Step, ...]]]:
    return list(closed(scope, step, done, context.earlier, listed=context.listed, meant=context.meant))
