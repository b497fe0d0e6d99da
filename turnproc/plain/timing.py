"""Holds what a player says of time against the rules: the costs that he states, and when his steps begin."""

from collections.abc import Iterator, Mapping, Sequence

from turnproc.core.hints import Timing
from turnproc.core.models import Order
from turnproc.core.problems import Fault, KeyPath
from turnproc.files.conform import Spot
from turnproc.plain.doubts import Doubt, written
from turnproc.plain.scope import Scope
from turnproc.plain.steps import Step
from turnproc.plain.tree import Placed, node_of


def timings_of(scope: Scope, order: Order, spot: Spot, entries: Sequence[Placed]) -> dict[Placed, Timing]:
    by_node = {id(each.node): each for each in entries}
    timings = scope.rules.timings(scope.game, scope.state, scope.who, order) if scope.who else {}
    return {
        by_node[id(node)]: timing for path, timing in timings.items() if id(node := _node_at(spot, path)) in by_node
    }


def _node_at(spot: Spot, path: KeyPath) -> object:
    trail = spot.follow(path)
    return trail[-1].node if len(trail) > len(path) else None


def wrong_costs(scope: Scope, entries: Sequence[Placed], timings: Mapping[Placed, Timing]) -> Iterator[Doubt]:
    """The cost of a repeated step may be given for one or for all."""
    for entry in entries:
        step, price = entry.step, entry.step.price
        if price is None or entry.is_repeat:
            continue
        costs = list(timings[entry].costs) if entry in timings else []
        count = sum(each.step.price is not None and each.step.price.span == price.span for each in entries)
        if not costs:
            yield price.span, Fault("plain_cost_unchecked", severity="note", stated=price.value)
        elif not any(price.value in (cost, cost * count) for cost in costs):
            yield (
                price.span,
                Fault("plain_wrong_cost", stated=price.value, cost=costs[0], understood=written(scope, [step])),
            )


def first_wait(scope: Scope, entries: Sequence[Placed], timings: Mapping[Placed, Timing]) -> tuple[int, Placed] | None:
    """The wait that the first step which would begin too soon needs before it, with its place among the entries."""
    for index, entry in enumerate(entries):
        if entry not in timings or entry.is_repeat or entry.track not in scope.grammar.tracks:
            continue
        earlier = timings.get(entry.after) if entry.after else None
        due = entry.step.begins if entry.step.begins is not None else earlier.end if earlier else 0
        if earlier and entry.step.begins is None and earlier.start >= timings[entry].end:
            # It has taken the other's track for itself, as stooping for a thing does, and so put the other off.
            due = timings[entry].start + earlier.end - earlier.start
        wait = next((form for form in scope.grammar.steps if form.verb == "wait" and entry.track in form.homes), None)
        points = next((slot for slot in wait.slots.values() if slot.role == "cost"), None) if wait else None
        if wait and points and due > timings[entry].start:
            step = Step(wait, entry.step.span, branch=entry.step.branch, when=entry.step.when)
            step = step.with_value(points, float(due - timings[entry].start), entry.step.span)
            return index, Placed(step, entry.track, node_of(step))
    return None


def late_starts(scope: Scope, entries: Sequence[Placed], timings: Mapping[Placed, Timing]) -> Iterator[Doubt]:
    for entry in entries:
        if entry in timings and not entry.is_repeat and entry.step.begins not in (None, timings[entry].start):
            understood = written(scope, [entry.step])
            yield (
                entry.step.span,
                Fault("plain_too_soon", stated=entry.step.begins, moment=timings[entry].start, understood=understood),
            )
