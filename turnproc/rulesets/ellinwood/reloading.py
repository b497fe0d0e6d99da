"""Reloading, step by step: a step of price n takes n half points (A-H.34, C-H.26 to C-H.28)."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from turnproc.core.fields import Rule, clone
from turnproc.core.problems import Fault, Note, slip
from turnproc.rulesets.ellinwood.events import LoadProgress, LoadStep, Skipped
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import arms, free_hands
from turnproc.rulesets.ellinwood.shooting import firearm, gun_bars
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, fact
from turnproc.rulesets.ellinwood.vocabulary import HALF, ItemName
from turnproc.rulesets.mechanisms import Firearm, Hands, LastStep, Loading, StepName


def hands_for_loading(me: Fighter) -> Hands:
    """C-H.28."""
    if "right" not in arms(me.body):
        return "left"
    return "both" if free_hands(me) > 0 else "right"


@dataclass
class _Progress:
    gun: Firearm
    steps: deque[StepName]
    current: Loading | None = None
    rules: tuple[str, ...] = ()


class Reload(Step):
    """Load a gun in hand. It may run past the turn's end; order it again to go on."""

    short = "gun"
    spans = True

    verb: Literal["reload"]
    gun: ItemName | None = None
    """Left out, the first gun in hand."""
    rounds: Annotated[int | None, Field(ge=1, le=100), Rule("C-H.25")] = None
    """How many to load. Left out, as many as fit."""
    steps: Annotated[list[StepName], Rule("C-H.25")] = Field(default=[], max_length=100)
    """Or the exact steps, in order."""

    def faults(self, fight: Fight, me: Fighter) -> Iterator[Fault]:
        if gun := firearm(fight, me, self.gun):
            yield from gun.load_faults(self.steps, self.rounds, ())
            if not self.length(fight, me) and "switch" not in self.steps:
                yield slip("nothing_to_load", (), "C-H.5")

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from gun_bars(fight, me, self.gun, "C-H.27")
        if (gun := firearm(fight, me, self.gun)) and gun.bars(hands_for_loading(me)):
            yield fact("needs_two_hands", "C-10.1")

    def planned(self, gun: Firearm) -> list[StepName]:
        return [name for name in self.steps or gun.plan(self.rounds) if name in gun.steps]

    def kept(self, fight: Fight, me: Fighter, gun: Firearm, name: str) -> Loading | None:
        """C-H.4: last turn's part payment, if this step is the first thing that he tries."""
        loading = me.body.loading
        first = fight.now == 0 and me.order.actions[0] is self
        return loading if first and loading and loading.is_resumed_by(gun.name, name, hands_for_loading(me)) else None

    def run_through(self, fight: Fight, me: Fighter, gun: Firearm) -> tuple[int, LastStep | None]:
        """Do every step at once; return the half points that they take, and the last one done."""
        cost, last = 0, me.body.last_step
        for index, name in enumerate(self.planned(gun)):
            step = gun.steps[name]
            if not step.hindrance(gun.gun):
                kept = self.kept(fight, me, gun, name) if index == 0 else None
                cost += max(kept.cost - kept.paid, 0) if kept else gun.price(step, hands_for_loading(me), last).cost
                step.effect(gun.gun)
                last = LastStep(gun=gun.name, step=name)
        return cost, last

    def length(self, fight: Fight, me: Fighter) -> float:
        gun = firearm(fight, me, self.gun)
        copy = fight.game.armoury.firearm(gun.name, clone(gun.gun)) if gun else None
        return self.run_through(fight, me, copy)[0] * HALF if copy else 0

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        if gun := firearm(fight, me, self.gun):
            me.body.last_step = self.run_through(fight, me, gun)[1]

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        if gun := firearm(fight, me, self.gun):
            progress = task.memo = _Progress(gun, deque(self.planned(gun)))
            if not progress.steps:
                fight.skip(me, self, fact("nothing_to_load", "C-H.5"))
            kept = self.kept(fight, me, gun, progress.steps[0]) if progress.steps else None
            self.go_on(fight, me, task, kept)

    def tick(self, fight: Fight, me: Fighter, task: Task) -> None:
        task.memo.current.paid += 1
        self.go_on(fight, me, task)

    def go_on(self, fight: Fight, me: Fighter, task: Task, kept: Loading | None = None) -> None:
        """Finish what is paid for, and take up the next step whose needs are met."""
        progress: _Progress = task.memo
        gun = progress.gun
        while progress.current or progress.steps:
            if progress.current is None:
                _take_up(fight, me, progress, kept)
                kept = None
            elif progress.current.paid < progress.current.cost:
                task.end = max(task.end, fight.now + HALF)
                return
            else:
                step = gun.steps[progress.current.step]
                step.effect(gun.gun)
                me.body.last_step, me.loaded_this_turn = LastStep(gun=gun.name, step=step.name), True
                fight.emit(
                    LoadStep(
                        actor=me.id, gun=gun.name, item=fight.thing(me, gun.name), step=step.name,
                        cost=progress.current.cost, loaded=gun.gun.loaded, rules=["C-H.27", *progress.rules],
                    )
                )  # fmt: skip
                progress.current = None
        task.end = fight.now

    def carry(self, fight: Fight, me: Fighter, task: Task) -> None:
        current: Loading = task.memo.current
        if current.paid:
            me.body.loading = current
            fight.emit(
                LoadProgress(
                    actor=me.id, gun=current.gun, item=fight.thing(me, current.gun), step=current.step,
                    paid=current.paid, cost=current.cost, rules=["C-H.27", "A-H.8"],
                )
            )  # fmt: skip

    def note(self, fight: Fight, me: Fighter) -> Note:
        gun = firearm(fight, me, self.gun)
        steps = self.planned(gun) if gun else []
        item = fight.thing(me, gun.name) if gun else None
        return Note("reload", item=item, rounds=steps.count("round"), steps=[name for name in steps if name != "round"])


def _take_up(fight: Fight, me: Fighter, progress: _Progress, kept: Loading | None) -> None:
    """C-H.3: a step whose needs are not met is skipped free."""
    gun = progress.gun
    step = gun.steps[progress.steps.popleft()]
    if hindrance := step.hindrance(gun.gun):
        fight.emit(
            Skipped(
                actor=me.id, gun=gun.name, step=step.name, reason="state", hindrance=hindrance, rules=["C-H.3"],
                unplayed=True,
            )
        )  # fmt: skip
        return
    hands = hands_for_loading(me)
    cost, progress.rules = gun.price(step, hands, me.body.last_step)
    fresh = Loading.model_construct(gun=gun.name, step=step.name, hands=hands, paid=0, cost=cost)
    progress.current = kept.model_copy() if kept else fresh
