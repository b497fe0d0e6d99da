"""Puts steps on their tracks, and builds the tree that the same order would have in YAML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from turnproc.files.nodes import Node
from turnproc.plain.headings import PLAN, STILL
from turnproc.plain.readings import Reading
from turnproc.plain.scope import Scope
from turnproc.plain.steps import Filled, Step, When
from turnproc.plain.tokens import Span


@dataclass(eq=False)
class Placed:
    """One entry of the order. A step that is done three times is three."""

    step: Step
    track: str
    node: Node
    after: "Placed | None" = None
    """The step on another track that must be over before it begins."""
    is_repeat: bool = False


def scalar(value: Any, span: Span) -> Node:
    text = (
        str(value).lower()
        if isinstance(value, bool)
        else f"{value:.9f}".rstrip("0").rstrip(".")
        if isinstance(value, float)
        else str(value)
    )
    return Node("scalar", span.line, span.start, span.end, text, quoted=isinstance(value, str))


def mapping(pairs: Sequence[tuple[str, Node]], span: Span) -> Node:
    items = [each for key, value in pairs for each in (Node("scalar", span.line, span.start, span.end, key), value)]
    return Node("map", span.line, span.start, span.end, items=items)


def listing(items: Sequence[Node], span: Span) -> Node:
    return Node("list", span.line, span.start, span.end, items=list(items))


def node_of(step: Step) -> Node:
    pairs = []
    for key in dict.fromkeys(each.key for each in step.values):
        given = step.given(key)
        nodes = [_value(each) for each in given]
        pairs.append((key, listing(nodes, given[0].span) if step.is_list(key) else nodes[0]))
    if step.form.is_value:
        others = [pair for pair in pairs if pair[0] != step.form.verb]
        return mapping(others, step.span) if others else pairs[0][1]
    body = mapping(pairs, step.span)
    return mapping([(step.form.verb, body)], step.span) if step.form.is_entry else body


def _value(filled: Filled) -> Node:
    if isinstance(filled.value, Step):
        return node_of(filled.value)
    if isinstance(filled.value, tuple):
        return listing([scalar(each, filled.span) for each in filled.value], filled.span)
    return scalar(filled.value, filled.span)


def placed(scope: Scope, steps: Sequence[Step]) -> list[Placed]:
    """Negated steps, and those that lack something, are left out."""
    steps = [each for each in map(_settled, steps) if "not" not in each.marks and not _lacks(each)]
    entries: list[Placed] = []
    barrier: Placed | None = None
    for index, step in enumerate(steps):
        track = _track(step, steps[index + 1 :], steps[:index])
        previous = entries[-1] if entries and _is_beside(entries[-1].step, step) else None
        waited = previous is not None and len(previous.step.form.homes) > 1 and step.section not in scope.grammar.tracks
        if previous and (step.joint == "then" or waited or ("there" in step.marks and _has_goal(previous.step))):
            barrier = previous
        elif step.joint != "and" or not previous:
            barrier = None
        after = barrier if barrier and barrier.track != track and "meanwhile" not in step.marks else None
        entries += [Placed(step, track, node_of(step), None if n else after, n > 0) for n in range(step.times or 1)]
    return entries


def in_sequence(entries: Sequence[Placed]) -> Iterator[Placed]:
    """Those that "then" parts from the steps of another track on either side, so that none runs beside them."""
    written = (each for each in entries if each.step.section)  # without the waits that "then" has put in
    for _, listed in groupby(written, lambda each: (each.step.section, each.step.when)):
        runs = [list(run) for _, run in groupby(listed, lambda each: each.track)]
        for index, run in enumerate(runs if len(runs) > 1 else ()):
            if all(each[0].after for each in runs[max(index, 1) : index + 2]):
                yield from run


def _has_goal(step: Step) -> bool:
    """What is done «там» or «оттуда» waits for it."""
    return any("place" in step.form.slots[each.key].kinds for each in step.values)


def _is_beside(one: Step, other: Step) -> bool:
    return (one.section, one.when) == (other.section, other.when)


def _settled(step: Step) -> Step:
    """A key that is only named is switched on, and one that is denied is switched off."""
    slot = step.form.slots.get(step.form.verb) if step.form.is_value and not step.values else None
    if slot and "flag" in slot.kinds:
        return step.with_value(slot, "not" not in step.marks, step.span)._replace(marks=frozenset())
    if slot and "number" in slot.kinds and "not" in step.marks:
        return step.with_value(slot, 0.0, step.span)._replace(marks=frozenset())
    return step


def _lacks(step: Step) -> bool:
    return bool(step.missing) or any(_lacks(each.value) for each in step.values if isinstance(each.value, Step))


def _track(step: Step, later: Sequence[Step], earlier: Sequence[Step]) -> str:
    """A wait without a heading is on the track of what it is for."""
    homes = step.form.homes
    if step.section in homes:
        return step.section
    neighbours = (each for each in (*later, *reversed(earlier)) if _is_beside(each, step))
    return next(
        (each.form.homes[0] for each in neighbours if each.form.homes[0] in homes and len(each.form.homes) == 1),
        homes[0],
    )


def merged(entries: Sequence[Placed]) -> list[Placed]:
    """Steps that are listed one by one, such as those of loading a gun, are one entry."""
    whole: list[Placed] = []
    for entry in entries:
        step, last = entry.step, whole[-1].step if whole else None
        if (
            last
            and last.form is step.form
            and last.when == step.when
            and _is_piece(last)
            and _is_piece(step)
            and _others(step) <= _others(last)
        ):
            step = last._replace(
                values=(*last.values, *(each for each in step.values if step.form.slots[each.key].tally))
            )
            whole[-1] = Placed(step, entry.track, node_of(step))
        else:
            whole.append(entry)
    return whole


def _is_piece(step: Step) -> bool:
    slots = [step.form.slots[each.key] for each in step.values]
    return not step.named and any(slot.tally and slot.telling for slot in slots)


def _others(step: Step) -> set[tuple[str, Any]]:
    return {each[:2] for each in step.values if not step.form.slots[each.key].tally}


def plan_pairs(scope: Scope, entries: Sequence[Placed], branch: str = "") -> Iterator[tuple[str, Node]]:
    """The keys of the order, or of one of its second plans."""
    own = [each for each in entries if _branch_of(each) == branch and not each.step.when]
    for track in dict.fromkeys(each.track for each in own):
        nodes, span = (
            [each.node for each in own if each.track == track],
            next(e for e in own if e.track == track).step.span,
        )
        yield track, listing(nodes, span) if track in (*scope.grammar.tracks, *scope.grammar.lists) else nodes[-1]
    for key in () if branch else scope.grammar.branches:
        if inside := [each for each in entries if _branch_of(each) == key]:
            yield key, mapping(list(plan_pairs(scope, inside, key)), inside[0].step.span)


def emptied_by(scope: Scope, when: When, reading: Reading) -> Iterator[tuple[When, str]]:
    """«Если он упадёт – не стреляю» ends the actions, and «стою на месте» the moves."""
    tracks = scope.grammar.tracks
    denied = [step.form.homes[0] for step in reading.steps if "not" in step.marks]
    for found in reading.of("none"):
        denied += {PLAN: tracks, STILL: [each for each in tracks if each != "actions"]}.get(found.value, [found.value])
    yield from ((when, track) for track in denied if when and track in scope.grammar.in_branch)


def branch_nodes(entries: Sequence[Placed], emptied: Sequence[tuple[When, str]]) -> list[Node]:
    """`emptied` holds the tracks on which a branch does nothing. Lines with the same condition are one branch."""
    found: dict[str, tuple[Step, dict[str, list[Node]]]] = {}
    parts: list[tuple[When, str, list[Node]]] = [(each.step.when, each.track, [each.node]) for each in entries]
    parts += [(when, track, []) for when, track in emptied]
    for when, track, nodes in sorted((each for each in parts if each[0]), key=lambda each: each[0][0].span):
        for way in when:
            key = repr((sorted(way.data().items()), "block" in way.marks and way.span))
            found.setdefault(key, (way, {}))[1].setdefault(track, []).extend(nodes)
    branches = []
    for way, tracks in found.values():
        branches.append(node_of(way))
        branches[-1].items += mapping([(key, listing(each, way.span)) for key, each in tracks.items()], way.span).items
    return branches


def _branch_of(entry: Placed) -> str:
    return entry.step.branch if entry.step.form.is_entry else ""
