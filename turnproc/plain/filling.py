"""How one word or value joins the step that is being read. Each function yields the ways, each with its cost."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from turnproc.plain.grammar import Form, Grammar, Slot
from turnproc.plain.steps import Filled, Step
from turnproc.plain.tokens import Span
from turnproc.plain.vocabulary import Sense

NEW_STEP = 12
SEPARATORS = ("comma", "semi", "and", "stop", "then")
_MOST_TIMES, _DEAREST, _DEEPEST = 100, 3, 6
_ELSEWHERE, _OUT_OF_BRACKETS, _BORROWED, _BESIDE = 2, 14, 2, 2


class Open(NamedTuple):
    """The step that is being read, then those inside it, and what the next value must be."""

    stack: tuple[Step, ...] = ()
    label: Slot | None = None
    tally: int = 0
    """How many of the next value there are."""
    negating: bool = False
    linked: str = ""
    """After a `link` such as "with" no character follows, and after `for` only a number or a label."""

    @property
    def top(self) -> Step:
        return self.stack[-1]

    def showing(self, step: Step) -> "Open":
        """With another innermost step, and nothing awaited."""
        return Open((*self.stack[:-1], step))

    def popped(self) -> "Open | None":
        """With the innermost step put into its slot; None if it is empty."""
        inner, outer = self.top, self.stack[-2]
        assert inner.slot
        if not (inner.values or inner.named) or not (
            inner.named or inner.told or inner.form is outer.form or not inner.form.is_entry
        ):
            return None
        return self._replace(stack=(*self.stack[:-2], outer.with_value(inner.slot, inner, inner.span)))


class Word(NamedTuple):
    """A sense where it stands."""

    sense: Sense
    span: Span
    gap: str
    """The strongest mark since the word before."""
    depth: int
    listed: bool
    """It is in an item of a list, which is one step unless it plainly is more."""


Ways = Iterator[tuple[int, Open]]


def joined(now: Open, word: Word) -> Ways:
    """Into the innermost step, or failing that one around it."""
    cost = 0
    while True:
        is_item = now.top.slot is not None and now.top.slot.many and word.depth <= now.top.depth
        # After a comma a bid is over, unless it is the only one: «9, 12, залог 2» does not say whose the stake is.
        is_over = is_item and word.gap in SEPARATORS and bool(now.stack[-2].given(now.top.form.verb))
        if not is_over:
            dearer = 2 * _ELSEWHERE if is_item and (word.gap in SEPARATORS or _is_for_all(now, word)) else 0
            yield from ((cost + dearer + more, after) for more, after in _into_top(now, word))
        if len(now.stack) == 1 or now.label or not (outer := now.popped()):
            return
        now, cost = outer, cost + (_OUT_OF_BRACKETS if word.depth > now.top.depth else 0 if is_item else _ELSEWHERE)


def _is_for_all(now: Open, word: Word) -> bool:
    """«9, 9, 12 – граница 2»: after several items that have none, a label that their step has too is the step's."""
    outer, key = now.stack[-2], word.sense.value
    earlier = [each.value for each in outer.given(now.top.form.verb)]
    is_shared = word.sense.kind == "word" and key in outer.form.slots
    return is_shared and bool(earlier) and not any(each.given(key) for each in earlier)


def _into_top(now: Open, word: Word) -> Ways:
    kind = word.sense.kind
    if kind == "verb":
        yield from _verb(now, word)
    elif kind == "times":
        yield from _times(now, word)
    elif kind == "next":
        yield from _next_target(now, word)
    elif kind in ("price", "stretch"):
        yield from _price(now, word) if not now.label and not now.negating else ()
    else:
        yield from _value(now, word)
        yield from _label(now, word) if kind == "word" and not now.label else ()
        yield from _loose_number(now, word) if kind == "number" else ()
        if kind == "character" and "whom" in now.top.form.beside and not now.label and word.gap not in SEPARATORS:
            yield _BESIDE, now.showing(now.top)


def _next_target(now: Open, word: Word) -> Ways:
    """The sense's unit is whoever must be down first, if he is named."""
    step = now.top
    for slot in (each for each in step.form.slots.values() if each.ranked and not (now.label or now.negating)):
        people = [each.value for each in step.given(slot.key)]
        if people and word.sense.unit in ("", people[-1]) and slot.words.isdisjoint(people):
            yield 0, now.showing(step.with_value(slot, word.sense.value, word.span))


def _crossing(word: Word, slot: Slot | None, step: Step) -> int | None:
    """What it costs to go on with a step past a mark; None if it cannot be done."""
    if "not" in step.marks and word.gap in SEPARATORS:
        return None  # what follows the comma is done, and must not be denied with it
    goes_on = slot is not None and slot.many and slot is step.last
    if word.gap == "then":
        if slot is None or not goes_on:
            return 0 if "prelude" in step.marks and not step.named else None
        return 0 if word.listed or slot.tally or slot.inner or "character" in slot.kinds else 26
    unnamed = not (step.named or step.told or step.slot or "prelude" in step.marks or step.section == step.form.verb)
    crossing = {"and": 0 if goes_on or "prelude" in step.marks else 10, "stop": 8}.get(word.gap, 0)
    return crossing + 10 * (unnamed and word.gap in SEPARATORS)


def _restating(word: Word, earlier: str) -> int | None:
    """A thing may be said twice in one step, as in «бросок (толчок)». The very same word again is another step."""
    if word.depth or word.gap == "glue":
        return _BESIDE
    if word.span.text.lower() == earlier.lower() or word.gap == "then":
        return None
    return NEW_STEP if word.gap in SEPARATORS else _BESIDE


def _verb(now: Open, word: Word) -> Ways:
    step, verb = now.top, word.sense.value
    crossing = _crossing(word, None, step)
    if now.label or now.tally or crossing is None:
        return
    names = verb in step.form.borrows or (verb == step.form.verb and (step.form.is_entry or step.slot is None))
    if names and not step.named:
        late = word.gap in SEPARATORS and "prelude" not in step.marks and bool(step.values)
        # In «целюсь в Билли, но не стреляю» the aiming is not denied.
        if now.negating and (late or step.is_readied):
            return
        named = step._replace(named=word.span.text, span=word.span)
        cost = crossing + NEW_STEP * late + len(step.values) + _BORROWED * (verb != step.form.verb != step.section)
        yield cost, now.showing(named.with_mark("not") if now.negating else named)
    elif not now.negating and (names or verb in step.form.beside):
        again = _restating(word, step.named) if step.named or step.values else _BESIDE
        yield from [] if again is None else [(crossing + again, now.showing(step))]


def _label(now: Open, word: Word) -> Ways:
    step, key = now.top, word.sense.value
    slot, crossing = step.form.slots.get(key), _crossing(word, None, step)
    if crossing is None:
        return
    if slot and "flag" in slot.kinds and not step.given(key) and not now.linked:
        yield crossing, now.showing(step.with_value(slot, not now.negating, word.span))
    if now.negating:
        return
    if key in ("true", "false") and step.last and "flag" in step.last.kinds and word.gap == "glue":
        yield 0, now.showing(step._replace(values=(*step.values[:-1], step.values[-1]._replace(value=key == "true"))))
    elif key in ("true", "false") and step.form.is_value and "flag" in step.form.slots[step.form.verb].kinds:
        yield 0, now.showing(step.with_value(step.form.slots[step.form.verb], key == "true", word.span))
    if key in step.form.beside or any(key in _beside_values(step, each) for each in step.values):
        said = step.with_mark("aiming") if key == "aiming" and not step.named else step
        yield crossing + _BESIDE, now.showing(said._replace(told=step.told or key in step.form.told_by))
    if slot is None or (step.given(key) and not slot.many) or (slot.role == "die" and not word.listed):
        return
    if slot.inner and not slot.many:
        yield from ((crossing, inner) for inner in _opened(now, slot, word))
    elif slot.kinds != {"flag"}:
        yield min(crossing, NEW_STEP) + bool(slot.instead_of), now._replace(label=slot, linked="")


def _beside_values(step: Step, filled: Filled) -> frozenset[str]:
    return (
        step.form.slots[filled.key].beside.get(filled.value, frozenset()) if type(filled.value) is str else frozenset()
    )


def _opened(now: Open, slot: Slot, word: Word) -> Iterator[Open]:
    for form in slot.inner if len(now.stack) < _DEEPEST else ():
        yield Open((*now.stack, Step(form, word.span, slot=slot, depth=word.depth)))


def takes(slot: Slot, sense: Sense, *, labelled: bool) -> bool:
    if sense.kind == "word":
        return sense.value in slot.words and sense.unit != "label"
    if sense.kind != "number":
        return sense.kind in slot.kinds
    if "number" not in slot.kinds or (slot.whole and sense.value != int(sense.value)):
        return False
    if slot.units:
        return (sense.unit or "bare") in slot.units
    return (
        sense.unit == slot.key
        or (sense.unit, slot.role) == ("cost", "cost")
        or (not sense.unit and (labelled or slot.bare))
    )


@lru_cache(maxsize=4096)
def forms_shown_by(grammar: Grammar, sense: Sense) -> list[Form]:
    """The verbs that it names, or tells by a value."""
    return [
        form
        for form in grammar.steps
        if (sense.kind == "verb" and sense.value in (form.verb, *form.borrows))
        or (sense.kind == "word" and sense.value in form.told_by)
        or any(slot.telling and takes(slot, sense, labelled=False) for slot in form.slots.values())
    ]


def _slots_for(now: Open, sense: Sense) -> list[Slot]:
    if now.label:
        return [now.label] if takes(now.label, sense, labelled=True) else []
    last = now.top.last
    if last and last.many and takes(last, sense, labelled=True):
        return [last]
    free = [slot for slot in now.top.form.slots.values() if not slot.labelled or sense.unit]
    fitting = [slot for slot in free if takes(slot, sense, labelled=False)]
    return [slot for slot in fitting if slot.bare] or fitting


def _value(now: Open, word: Word) -> Ways:
    step, sense = now.top, word.sense
    is_chase = (
        now.linked == "for" and sense.kind == "character" and any(each.follows for each in step.form.slots.values())
    )
    if not is_chase and (
        (now.linked and sense.kind == "character") or (now.linked == "for" and sense.kind != "number")
    ):
        return
    for slot in _slots_for(now, sense):
        # «Бегу из банка» does not say where to.
        if now.linked and (slot.aimed_at or (sense.kind == "place" and not slot.leaves)):
            continue
        crossing, given = _crossing(word, slot, step), step.given(slot.key)
        is_verb = slot.telling and not (step.named or step.told)
        if crossing is None or (now.tally and not slot.tally) or (now.negating and not is_verb):
            continue
        if sense.kind == "number" and not (
            step.named or step.told or step.slot or sense.unit or now.label or slot.bare
        ):
            continue
        if given and (not slot.many or sense.unit == "pronoun" or sense.kind == "point"):
            again = (
                0
                if sense.unit == "pronoun"
                else None
                if sense.kind == "number"
                else _restating(word, given[-1].span.text)
            )
            yield from (
                [(crossing + again, now.showing(step))] if given[-1].value == sense.value and again is not None else []
            )
            continue
        # Like a verb, a value that names one after a stop is likelier to open a step than to end one.
        crossing += NEW_STEP * (is_verb and word.gap == "stop" and bool(step.values))
        filled = step.with_value(slot, sense.value, word.span, now.tally or 1)
        if sense.kind == "number" and "bearing" in slot.units and sense.unit != "bearing":
            filled = filled.with_mark("angle")
        yield crossing, now.showing(filled.with_mark("not") if now.negating else filled)
    for slot in [now.label] if now.label else step.form.slots.values():
        opens = slot.inner and (slot.bare or now.label) and (slot.many or not step.given(slot.key))
        if opens and (crossing := _crossing(word, slot, step)) is not None:
            # A bid belongs to a step that has been named, or any number would start one.
            for inner in (
                _opened(now, slot, word) if (step.named or step.told) and not now.negating and not now.tally else ()
            ):
                yield from ((crossing + cost + 3 * (not now.label), each) for cost, each in _value(inner, word))


def _takes_bare_numbers(form: Form) -> bool:
    inner = [each for slot in form.slots.values() if slot.bare for inner in slot.inner for each in inner.slots.values()]
    return any("number" in slot.kinds and slot.bare for slot in (*form.slots.values(), *inner))


def _loose_number(now: Open, word: Word) -> Ways:
    """A number that no slot takes as it stands: a cost, or how many of something."""
    step, (_, value, unit) = now.top, word.sense
    if now.negating or now.tally:
        return
    if not unit and value == int(value) and 0 < value <= _MOST_TIMES:
        if (
            step.shared == len(step.values)
            and not word.gap
            and not any(slot.tally and slot is now.label for slot in step.form.slots.values())
        ):
            yield 0, now.showing(step._replace(all_of=int(value)))
        elif "again" in step.marks and not step.values and not step.named:
            yield from _times(now, word._replace(sense=Sense("times", value)))
        elif any(slot.tally for slot in step.form.slots.values()):
            yield 2 + (_crossing(word, None, step) or 0), now._replace(tally=int(value))
    is_cost = value != int(value) or (value <= _DEAREST and bool(step.named or step.told))
    if not now.label and (unit == "cost" or (not unit and is_cost and not _takes_bare_numbers(step.form))):
        yield from ((cost + 1, each) for cost, each in _price(now, word))


def _price(now: Open, word: Word) -> Ways:
    step, value = now.top, word.sense.value
    crossing = _crossing(word, None, step)
    if crossing is None or now.tally or (step.slot and not step.form.is_entry):
        return
    if word.sense.kind == "stretch":
        step, value = step._replace(begins=value[0]), value[1] - value[0]
    slot = next((slot for slot in step.form.slots.values() if slot.role == "cost"), None)
    stated = step.given(slot.key) if slot else [step.price] if step.price else []
    if stated:
        yield from [(crossing + _BESIDE, now.showing(step))] if stated[0].value == value else []
    elif slot and (value == int(value) or not slot.whole):
        yield crossing, now.showing(step.with_value(slot, value, word.span)._replace(last=step.last))
    elif not step.form.is_value:
        yield crossing, now.showing(step._replace(price=Filled("", value, word.span)))


def _times(now: Open, word: Word) -> Ways:
    step, (_, value, unit) = now.top, word.sense
    crossing = _crossing(word, None, step)
    if crossing is None or now.negating or now.tally or value != int(value) or not 0 < value <= _MOST_TIMES:
        return
    if step.shared == len(step.values) and not word.gap and (step.times or step.values):
        yield 0, now.showing(step._replace(all_of=int(value) if value > 1 or not step.all_of else step.all_of))
        return
    if step.last and step.last.tally and not word.gap and not now.label and unit != "bare":
        last = step.values[-1]
        yield 0, now.showing(step.with_value(step.last, last.value, last.span, int(value) - 1).with_mark("counted"))
        return
    if any(slot.tally for slot in step.form.slots.values()):
        yield crossing + 2, now._replace(tally=int(value))
    slots = step.form.slots.values()
    if now.label or step.slot or step.form.is_value or (unit == "bare" and any(each.role == "cost" for each in slots)):
        return
    if counter := next((slot for slot in slots if slot.role == "count"), None):
        yield from (
            [] if step.given(counter.key) else [(crossing, now.showing(step.with_value(counter, value, word.span)))]
        )
    elif step.times in (0, value):
        yield crossing, now.showing(step._replace(times=int(value)).with_mark(unit or "times"))
