"""Reloading, step by step: a step of price n takes n half points (A-H.34, C-H.26 to C-H.28)."""

from collections import deque
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from turnproc.core.events import Event, Reveals
from turnproc.core.fields import Rule, clone
from turnproc.core.problems import Fault, Note, slip
from turnproc.core.verbs import Cannot, impossible
from turnproc.rulesets.ellinwood.model.body import arms
from turnproc.rulesets.ellinwood.model.events import Thing
from turnproc.rulesets.ellinwood.model.vocabulary import HALF, ItemName
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter, Step, Task
from turnproc.rulesets.ellinwood.play.hands import free_hands
from turnproc.rulesets.ellinwood.verbs.guns.shoot import check_gun, firearm
from turnproc.rulesets.mechanisms import Firearm, Hands, LastStep, Loading, StepName


class LoadStep(Event):
    """A step of reloading is done."""

    kind = "load_step"
    gun: str
    item: Thing
    step: str
    cost: int
    loaded: Annotated[int, Reveals("actor")]


class LoadProgress(Event):
    """A step of reloading goes on into the next turn."""

    kind = "load_progress"
    gun: str
    item: Thing
    step: str
    paid: int
    cost: int


def hands_for_loading(me: Fighter) -> Hands:
    """Which are free for the gun (C-H.28)."""
    if "right" not in arms(me.body):
        return "left"
    return "both" if free_hands(me) > 0 else "right"


class Reload(Step):
    """Load a gun in hand. It may run past the turn's end; order it again to go on."""

    short = "gun"
    carries_over = True
    resumes = "loading"

    verb: Literal["reload"]
    gun: ItemName | None = None
    """Left out, the first gun in hand."""
    rounds: Annotated[int | None, Field(ge=1, le=100), Rule("C-H.25")] = None
    """How many to load. Left out, as many as fit."""
    steps: Annotated[list[StepName], Rule("C-H.25")] = Field(default=[], max_length=100)
    """Or the exact steps, in order."""

    def slips(self, fight: Fight, me: Fighter) -> Iterator[Fault]:
        if gun := firearm(fight, me, self.gun):
            yield from gun.load_faults(self.steps, self.rounds, ())
            if not self.duration(fight, me) and "switch" not in self.steps:
                yield slip("nothing_to_load", (), "C-H.5")

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        yield from check_gun(me, self.gun, "C-H.27")
        if (gun := firearm(fight, me, self.gun)) and gun.bars(hands_for_loading(me)):
            held = self.gun or next(name for name in me.body.holding if name in me.body.guns)
            yield impossible("needs_two_hands", "C-10.1", wanted=held)

    def planned(self, gun: Firearm) -> list[StepName]:
        return [name for name in self.steps or gun.plan(self.rounds) if name in gun.steps]

    def kept(self, fight: Fight, me: Fighter, gun: Firearm, name: str) -> Loading | None:
        """Last turn's part payment, if this step is the first thing that he tries (C-H.4)."""
        loading = me.body.loading
        first = fight.now == 0 and me.order.first_action is self
        return loading if first and loading and loading.is_resumed_by(gun.name, name, hands_for_loading(me)) else None

    def duration(self, fight: Fight, me: Fighter) -> float:
        """By doing every step on a copy of the gun."""
        held = firearm(fight, me, self.gun)
        if held is None:
            return 0
        gun, cost, last = fight.armoury.firearm(held.name, clone(held.gun)), 0, me.body.last_step
        for index, name in enumerate(self.planned(gun)):
            step = gun.steps[name]
            if not step.hindrance(gun.gun):
                kept = self.kept(fight, me, gun, name) if index == 0 else None
                cost += max(kept.cost - kept.paid, 0) if kept else gun.price(step, hands_for_loading(me), last).cost
                step.effect(gun.gun)
                last = LastStep(gun=gun.name, step=name)
        return cost * HALF

    def begin(self, fight: Fight, me: Fighter, end: float) -> Task:
        gun = firearm(fight, me, self.gun)
        assert gun  # by check_start
        task = _Reloading(self, fight.now, end, gun)
        if not task.steps:
            fight.skip(me, self.verb, impossible("nothing_to_load", "C-H.5"))
        task.go_on(fight, me, self.kept(fight, me, gun, task.steps[0]) if task.steps else None)
        return task

    def read_back(self, fight: Fight, me: Fighter) -> Note:
        gun = firearm(fight, me, self.gun)
        steps = self.planned(gun) if gun else []
        item = fight.thing(me, gun.name) if gun else None
        return Note("reload", item=item, rounds=steps.count("round"), steps=[name for name in steps if name != "round"])


class _Reloading(Task):
    """The steps that are left, and the one that is being paid for."""

    current: Loading | None = None
    rules: tuple[str, ...] = ()

    def __init__(self, step: Reload, start: float, end: float, gun: Firearm) -> None:
        super().__init__(step, start, end)
        self.gun, self.steps = gun, deque(step.planned(gun))

    def tick(self, fight: Fight, me: Fighter) -> None:
        if self.current:
            self.current.paid += 1
        self.go_on(fight, me)

    def go_on(self, fight: Fight, me: Fighter, kept: Loading | None = None) -> None:
        """Finish what is paid for, and take up the next step whose needs are met."""
        gun = self.gun
        while self.current or self.steps:
            if self.current is None:
                self.take_up(fight, me, kept)
                kept = None
            elif self.current.paid < self.current.cost:
                self.end = max(self.end, fight.now + HALF)
                return
            else:
                step = gun.steps[self.current.step]
                step.effect(gun.gun)
                me.body.last_step, me.once.loaded = LastStep(gun=gun.name, step=step.name), True
                fight.emit(
                    LoadStep(
                        actor=me.id, gun=gun.name, item=fight.thing(me, gun.name), step=step.name,
                        cost=self.current.cost, loaded=gun.gun.loaded, rules=["C-H.27", *self.rules],
                    )
                )  # fmt: skip
                self.current = None
        self.end = fight.now

    def take_up(self, fight: Fight, me: Fighter, kept: Loading | None) -> None:
        """A step whose needs are not met is skipped free (C-H.3)."""
        gun, hands = self.gun, hands_for_loading(me)
        step = gun.steps[self.steps.popleft()]
        if hindrance := step.hindrance(gun.gun):
            fight.skip(me, step.name, impossible("state", "C-H.3"), gun=gun.name, hindrance=hindrance)
            return
        cost, self.rules = gun.price(step, hands, me.body.last_step)
        fresh = Loading.model_construct(gun=gun.name, step=step.name, hands=hands, paid=0, cost=cost)
        self.current = kept.model_copy() if kept else fresh

    def carry_over(self, fight: Fight, me: Fighter) -> None:
        if (current := self.current) and current.paid:
            me.body.loading = current
            fight.emit(
                LoadProgress(
                    actor=me.id, gun=current.gun, item=fight.thing(me, current.gun), step=current.step,
                    paid=current.paid, cost=current.cost, rules=["C-H.27", "A-H.8"],
                )
            )  # fmt: skip
