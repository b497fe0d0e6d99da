"""Finds the readings of one line of a plan: the cheapest ways through its meanings that account for every word."""

from collections.abc import Sequence
from math import inf

from turnproc.plain.closing import totalled
from turnproc.plain.conditions import add_next_targets
from turnproc.plain.headings import add_headings
from turnproc.plain.matcher import Matcher, Progress
from turnproc.plain.meanings import Line
from turnproc.plain.numbers import add_numbers
from turnproc.plain.readings import Context, Reading
from turnproc.plain.rolls import add_rolls
from turnproc.plain.scope import Scope
from turnproc.plain.tokens import Token

RIVAL = 12
"""Readings that cost no more than this over the best are weighed against the rules."""
_GLANCE, _BEAM, _WIDTH = 10, 60, 150
_REBATE = 2
"""The end of a step may take a little off its cost."""


def line_of(scope: Scope, tokens: Sequence[Token]) -> Line:
    line = Line(scope, tokens)
    add_numbers(line)
    add_rolls(line)
    add_headings(line)
    add_next_targets(line)
    return line


def readings_of(line: Line, context: Context, *, skipping: bool = False) -> list[Reading]:
    """The best reading and its rivals, cheapest first. With `skipping` there always is one, which leaves words out."""
    if not skipping and line.unknown():
        return []
    matcher = Matcher(line, context)
    if skipping:
        return _search(matcher, _BEAM, skipping=True)
    # A glance finds some reading, and the full search then drops whatever can no longer rival it.
    glanced = _search(matcher, _GLANCE)
    return _search(matcher, _BEAM, glanced[0].cost + RIVAL + _REBATE if glanced else inf) or glanced


def _least_to_the_end(line: Line) -> list[float]:
    """From each token on, what the words cost however they are read."""
    least = [inf] * len(line.tokens) + [0.0]
    for at in reversed(range(len(line.tokens))):
        least[at] = min((edge.cost + least[edge.end] for edge in line.edges[at]), default=inf)
    return least


def _search(matcher: Matcher, beam: int, most: float = inf, *, skipping: bool = False) -> list[Reading]:
    """At each token it follows the ways within `beam` of the cheapest, if they can still end for `most`."""
    line, size = matcher.line, len(matcher.line.tokens)
    least = _least_to_the_end(line)
    beams: list[dict[Progress, int]] = [{} for _ in range(size + 1)]
    beams[0][Progress(matcher.context.section, matcher.context.branch)] = 0
    for at in range(size):
        ranked = sorted(beams[at].items(), key=lambda each: each[1])[:_WIDTH]
        idle = [each for each in beams[at].items() if not each[0].now.stack and not each[0].now.negating][:1]
        for state, cost in [each for each in ranked if each[1] <= ranked[0][1] + beam] + idle * skipping:
            weight = 1 + len(state.done) // 3
            line.scope.spend(3 * weight)
            for end, more, after in matcher.moves(state, at, skipping):
                line.scope.spend(weight)
                if cost + more + least[end] <= most:
                    beams[end][after] = min(cost + more, beams[end].get(after, cost + more))
    whole = {state: cost for state, cost in beams[size].items() if state.gap != "then" or skipping}
    # A «через» that ends its line links nothing, so it is likelier to have a meaning of its own.
    whole = {state: cost + bool(state.now.linked) for state, cost in whole.items()}
    ends = [(cost + more, after) for state, cost in whole.items() for more, after in matcher.close(state)]
    readings: dict[str, Reading] = {}
    for cost, state in sorted(ends, key=lambda each: each[0]):
        if readings and cost > next(iter(readings.values())).cost + RIVAL:
            break
        steps = totalled(state.done)
        if steps is not None or skipping:
            reading = Reading(cost, state.done if steps is None else steps, state.found, state.section, state.branch)
            readings.setdefault(reading.meaning, reading)
    return list(readings.values())
