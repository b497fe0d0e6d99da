"""`load`: steps of the simple action (C-H.3 to C-H.5)."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from turnproc.core.events import Event
from turnproc.core.problems import Fault, Note, slip
from turnproc.rulesets.chips.events import LoadProgress, LoadStep, Skipped
from turnproc.rulesets.chips.go import Go
from turnproc.rulesets.chips.orders import Load
from turnproc.rulesets.chips.verbs.rehearsed import by_band, first_skip, hand_slips, named, why
from turnproc.rulesets.chips.verbs.verb import Outcomes
from turnproc.rulesets.mechanisms import Firearm, Hands, LastStep, Loading, Step


def faults(go: Go, entry: Load, firearm: Firearm) -> Iterator[Fault]:
    yield from firearm.hand_faults(go.hands(entry), ("hands",) if entry.hands else ())
    yield from firearm.load_faults(entry.steps, entry.rounds, ())


def play(go: Go, entry: Load, firearm: Firearm) -> None:
    if not entry.steps and "round" not in firearm.steps:
        go.skip(firearm, "load", "forbidden", ["C-H.25"])
    planned = () if entry.steps else ("C-H.5",)
    for name in entry.steps or firearm.plan(entry.rounds):
        if name not in firearm.steps:
            go.abandon()
            go.skip(firearm, name, "forbidden", ["C-H.25"])
        elif not _try_step(go, firearm, firearm.steps[name], go.hands(entry), planned):
            return


def _try_step(go: Go, firearm: Firearm, step: Step, hands: Hands, planned: tuple[str, ...]) -> bool:
    """Whether the entry goes on."""
    begun = go.resume(firearm.name, step.name, hands)
    if hindrance := step.hindrance(firearm.gun):
        go.skip(firearm, step.name, "state", ["C-H.3", *step.rules], hindrance)
        return True
    cost, rules = firearm.price(step, hands, go.last_step)
    cost, paid = (begun.cost, min(begun.paid, begun.cost)) if begun else (cost, 0)
    spreads = begun is not None or cost > go.house.beat
    if cost - paid > go.left and not (spreads and go.left):
        go.skip(firearm, step.name, "chips", ["C-H.4" if spreads else "C-H.3"])
        return False
    payment = min(go.left, cost - paid)
    go.pay(f"step_{step.name}", payment, rules[0])
    rules += (*planned, "C-10.6", "C-H.4") if spreads else planned
    if paid + payment < cost:
        loading = Loading(gun=firearm.name, step=step.name, hands=hands, paid=paid + payment, cost=cost)
        go.leave_unfinished(firearm, loading, rules)
        return False
    _finish(go, firearm, step, hands, cost, rules)
    return True


def _finish(go: Go, firearm: Firearm, step: Step, hands: Hands, cost: int, rules: tuple[str, ...]) -> None:
    step.effect(firearm.gun)
    go.last_step = go.fighter.last_step = LastStep(gun=firearm.name, step=step.name)
    go.emit(
        LoadStep(
            **named(firearm),
            mechanism=firearm.make.mechanism,
            step=step.name,
            hands=hands,
            cost=cost,
            loaded=firearm.gun.loaded,
            left=go.left,
            rules=(*rules, "C-8.4") if firearm.gun.cylinder_out and step.name in ("round", "eject") else rules,
        )
    )


def slips(go: Go, entry: Load, firearm: Firearm, outcomes: Outcomes) -> Iterator[Fault]:
    yield from hand_slips(go, entry)
    if not any(_work(events) or first_skip(events) for events in outcomes.values()):
        yield slip("nothing_to_load", (), "C-H.5", gun=firearm.name, no_ammo=firearm.gun.ammo == 0)
    skips = [_unexpected_skip(entry, events) for events in outcomes.values()]
    if all(skips) and (skipped := skips[-1]):
        yield slip("step_not_done", (), skipped.rules[0], **why(skipped))


def _unexpected_skip(entry: Load, events: Sequence[Event]) -> Skipped | None:
    """A bare `load` means as much as the beat allows, so it may well run out of chips."""
    skipped = first_skip(events)
    if skipped and skipped.reason == "chips" and not entry.steps and not entry.rounds and _work(events):
        return None
    return skipped


def read_back(go: Go, entry: Load, firearm: Firearm, outcomes: Outcomes) -> Iterator[Note]:
    def values(events: Sequence[Event]) -> dict[str, Any]:
        steps = [event for event in events if isinstance(event, LoadStep)]
        runs = groupby(steps, lambda event: (event.step, event.cost))
        begun = [event for event in events if isinstance(event, LoadProgress)]
        return named(firearm) | {
            "hands": go.hands(entry),
            "steps": [{"step": step, "cost": cost, "times": len(list(run))} for (step, cost), run in runs],
            "begun": [{"step": event.step, "paid": event.paid, "cost": event.cost} for event in begun],
            "skips": [why(event) for event in events if isinstance(event, Skipped)],
            "left": steps[-1].left if steps and not begun else None,
        }

    return by_band("load", outcomes, values)


def _work(events: Sequence[Event]) -> bool:
    return any(isinstance(event, (LoadStep, LoadProgress)) for event in events)
