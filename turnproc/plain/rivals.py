"""Asks between rival readings of a line, marking no more of it than the answer may replace."""

from collections.abc import Iterator, Sequence

from turnproc.core.problems import Fault
from turnproc.plain.doubts import Doubt, written
from turnproc.plain.passages import Read
from turnproc.plain.readings import Reading
from turnproc.plain.scope import Scope
from turnproc.plain.steps import NOWHERE
from turnproc.plain.tokens import Span, span_of
from turnproc.plain.writer import Writer

MOST_RIVALS = 8


def ambiguities(scope: Scope, read: Read, rivals: Sequence[Reading]) -> Iterator[Doubt]:
    """Each of a fault's `readings` `fits` in place of the marked words."""
    is_lone_step = len(rivals[0].steps) == 1 and not rivals[0].found
    options = {} if is_lone_step else _unclear_names(scope, rivals)
    for span, words in (options or {_after_heading(read): [written(scope, each.steps) for each in rivals]}).items():
        yield span, Fault("plain_ambiguous", readings=list(dict.fromkeys(words))[:MOST_RIVALS], fits=True)


def _unclear_names(scope: Scope, rivals: Sequence[Reading]) -> dict[Span, list[str]]:
    """What each unclear word may name. Empty if the readings differ in anything else."""
    outlines = [
        [(step.form.verb, step.times, step.marks, [(key, at) for key, _, at in step.values]) for step in each.steps]
        for each in rivals
    ]
    if any(each != outlines[0] for each in outlines):
        return {}
    writer, names = Writer(scope), dict[Span, list[str]]()
    for steps in zip(*(each.steps for each in rivals), strict=True):
        for values in zip(*(step.values for step in steps), strict=True):
            key, first, span = values[0]
            if all(each.value == first for each in values):
                continue
            if not all(isinstance(each.value, str) for each in values):
                return {}
            words = [writer.value(steps[0].form.slots[key], each.value) for each in values]
            if words in names.values():  # «в него» and «ещё раз» follow the word before them
                continue
            if span in (NOWHERE, steps[0].span):
                return {}
            names.setdefault(span, words)
    return names


def _after_heading(read: Read) -> Span:
    tokens = read.passage.tokens
    for heading in (each.span for each in read.best.of("section")[:1] if each.span[:2] == tokens[0].span[:2]):
        later = [at for at, each in enumerate(tokens) if each.span.start >= heading.end and each.kind != "mark"]
        tokens = tokens[later[0] :] if later else tokens
    return span_of(tokens)
