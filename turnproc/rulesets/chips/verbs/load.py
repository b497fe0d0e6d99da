"""`load`: steps of the simple action (C-H.3 to C-H.5), and what it shares with `reload`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Annotated, Literal

from pydantic import Field

from turnproc.core.events import Event, Skipped
from turnproc.core.fields import Rule
from turnproc.core.problems import Fault, Note, slip
from turnproc.core.verbs import Cannot, impossible, waivable
from turnproc.rulesets.chips.model.events import LoadProgress, LoadStep
from turnproc.rulesets.chips.model.order import MAX_LIST
from turnproc.rulesets.chips.play.go import Go
from turnproc.rulesets.chips.play.step import Outcomes, Step, skips, why
from turnproc.rulesets.mechanisms import Firearm, Hands, LastStep, Loading, StepName
from turnproc.rulesets.mechanisms import Step as GunStep


class LoadingStep(Step):
    """A step that puts rounds in, with one hand or two."""

    hands: Hands | None = None
    """`right` or `left` to keep the other hand free."""

    def hands_used(self, go: Go) -> Hands:
        return (self.hands or "both") if go.fighter.hands == "both" else go.fighter.hands

    def check_start(self, go: Go, firearm: Firearm) -> Iterator[Cannot]:
        if firearm.bars(self.hands_used(go)):
            others = (each for each in map(go.firearm, go.fighter.guns) if each and not each.bars(self.hands_used(go)))
            yield waivable(
                "gun_needs_two_hands", "C-10.1", *(["hands"] if self.hands else []), gun=firearm.name,
                has_both=go.fighter.hands == "both", spare=next((each.name for each in others), None),
            )  # fmt: skip

    def slips(self, go: Go, firearm: Firearm) -> Iterator[Fault]:
        if self.hands not in (None, self.hands_used(go)):
            yield slip("hands_ignored", ("hands",), "C-H.22", hands=self.hands_used(go))

    def read_back(self, go: Go, firearm: Firearm) -> Note:
        return Note(self.verb, **super().read_back(go, firearm).args, hands=self.hands_used(go))


class Load(LoadingStep):
    """Load by steps of the simple action, with no roll."""

    verb: Literal["load"]
    steps: Annotated[list[StepName], Rule("C-H.25")] = Field(default=[], max_length=MAX_LIST)
    """The steps, in order. Left out, they are worked out for you."""
    rounds: Annotated[Annotated[int, Field(ge=1, le=MAX_LIST)] | None, Rule("C-H.5")] = None
    """How many rounds to load. Left out, as many as fit."""

    def check_start(self, go: Go, firearm: Firearm) -> Iterator[Cannot]:
        yield from super().check_start(go, firearm)
        yield from firearm.check_load(self.steps, self.rounds)

    def take_effect(self, go: Go, firearm: Firearm) -> None:
        forbidden = impossible("forbidden", "C-H.25")
        if not self.steps and "round" not in firearm.steps:
            go.emit_skipped(forbidden, firearm, self.verb)
        planned = () if self.steps else ("C-H.5",)
        for name in self.steps or firearm.plan(self.rounds):
            if name not in firearm.steps:
                go.abandon()
                go.emit_skipped(forbidden, firearm, name)
            elif not _try_step(go, firearm, firearm.steps[name], self.hands_used(go), planned):
                return

    def payments(self, go: Go, firearm: Firearm, outcomes: Outcomes) -> list[list[int]]:
        return [[event.cost for event in _work(events)] for events in outcomes.values()]

    def rehearsal_slips(self, go: Go, firearm: Firearm, outcomes: Outcomes) -> Iterator[Fault]:
        if not any(_work(events) or skips(events) for events in outcomes.values()):
            yield slip("nothing_to_load", (), "C-H.5", gun=firearm.name, no_ammo=firearm.gun.ammo == 0)
        unexpected = [self._unexpected_skip(events) for events in outcomes.values()]
        if all(unexpected) and (skipped := unexpected[-1]):
            yield slip("step_not_done", (), skipped.rules[0], **why(skipped))

    def _unexpected_skip(self, events: Sequence[Event]) -> Skipped | None:
        """A bare `load` means as much as the beat allows, so it may well run out of chips."""
        skipped = next(iter(skips(events)), None)
        if skipped and skipped.reason == "chips" and not self.steps and not self.rounds and _work(events):
            return None
        return skipped

    def outcome(self, events: Sequence[Event]) -> Mapping[str, object]:
        steps = [event for event in events if isinstance(event, LoadStep)]
        runs = groupby(steps, lambda event: (event.step, event.cost))
        begun = [event for event in events if isinstance(event, LoadProgress)]
        return {
            "steps": [{"step": step, "cost": cost, "times": len(list(run))} for (step, cost), run in runs],
            "begun": [{"step": event.step, "paid": event.paid, "cost": event.cost} for event in begun],
            "skips": list(map(why, skips(events))),
            "left": steps[-1].left if steps and not begun else None,
        }


def _work(events: Sequence[Event]) -> list[LoadStep | LoadProgress]:
    return [event for event in events if isinstance(event, (LoadStep, LoadProgress))]


def _try_step(go: Go, firearm: Firearm, step: GunStep, hands: Hands, planned: tuple[str, ...]) -> bool:
    """Whether the entry goes on."""
    gun, begun = firearm.gun, go.resume(firearm.name, step.name, hands)
    if hindrance := step.hindrance(gun):
        go.emit_skipped(impossible("state", "C-H.3", hindrance=hindrance), firearm, step.name, *step.rules)
        return True
    cost, rules = firearm.price(step, hands, go.last_step)
    cost, paid = (begun.cost, min(begun.paid, begun.cost)) if begun else (cost, 0)
    spreads = begun is not None or cost > go.house.beat
    if cost - paid > go.left and not (spreads and go.left):
        go.emit_skipped(impossible("chips", "C-H.4" if spreads else "C-H.3"), firearm, step.name)
        return False
    payment = min(go.left, cost - paid)
    go.pay(f"step_{step.name}", payment, rules[0])
    rules += (*planned, "C-10.6", "C-H.4") if spreads else planned
    if paid + payment < cost:
        loading = Loading(gun=firearm.name, step=step.name, hands=hands, paid=paid + payment, cost=cost)
        go.leave_unfinished(loading, rules)
        return False
    step.effect(gun)
    go.last_step = go.fighter.last_step = LastStep(gun=firearm.name, step=step.name)
    event = LoadStep(
        mechanism=firearm.make.mechanism,
        step=step.name,
        hands=hands,
        cost=cost,
        loaded=gun.loaded,
        left=go.left,
        rules=(*rules, "C-8.4") if gun.cylinder_out and step.name in ("round", "eject") else rules,
    )
    go.emit(firearm.name, event)
    return True
