"""An order: two tracks of steps, and what stands beside them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from turnproc.core import models
from turnproc.core.fields import Model, Rule
from turnproc.rulesets.ellinwood.aid import Dress, LetGo, Seal, Splint, Staunch, Tear
from turnproc.rulesets.ellinwood.assault import Assault, Ready
from turnproc.rulesets.ellinwood.footwork import Advance, Retreat
from turnproc.rulesets.ellinwood.handling import Draw, Drop, QuickDraw, Stow, Take
from turnproc.rulesets.ellinwood.melee import Attack, Hold, Release, TurnTo, Wait
from turnproc.rulesets.ellinwood.missiles import Throw, Whip
from turnproc.rulesets.ellinwood.movement import Go, Pose
from turnproc.rulesets.ellinwood.reloading import Reload
from turnproc.rulesets.ellinwood.riding import Calm, ChangeGait, Jump, Ride, Steer, Stop, Tempo
from turnproc.rulesets.ellinwood.saddle import Dismount, LayHorse, Leap, Mount
from turnproc.rulesets.ellinwood.shooting import Shoot
from turnproc.rulesets.ellinwood.support import Drag, Lift
from turnproc.rulesets.ellinwood.vocabulary import Technique, Zone

Action = (
    Attack | Ready | Hold | Release | Wait | TurnTo | Draw | QuickDraw | Stow | Take | Drop | Throw | Whip | Shoot
    | Reload | Dress | Splint | Seal | Tear | Staunch | LetGo
)  # fmt: skip
Move = (
    Go | Pose | Advance | Retreat | Wait | Lift | Drag | Ride | ChangeGait | Stop | Tempo | Steer | Jump | Calm | Mount
    | Dismount | Leap | LayHorse
)  # fmt: skip
MOST_ENTRIES = 50


class Guard(Model):
    """The guard tactic, with a guess."""

    guard: Zone | Technique
    """The zone or technique that you expect attacks to open with (A-5.8)."""


class SecondPlan(Model):
    """What to do with the rest of the turn."""

    actions: list[Action] = Field(default=[], max_length=MOST_ENTRIES)
    """Back to back."""
    moves: list[Move] = Field(default=[], max_length=MOST_ENTRIES)
    """Beside the actions."""


class Order(models.Order):
    """What one character does in one turn: 3 action points and, beside them, 3 move points."""

    tactic: Annotated[Literal["press", "guard", "counter"] | Guard | None, Rule("A-5.1")] = None
    """For one who starts the turn in a brawl: press, guard, counter, or {guard: head}."""
    actions: list[Action] = Field(default=[], max_length=MOST_ENTRIES)
    """Back to back from 0."""
    moves: list[Move] = Field(default=[], max_length=MOST_ENTRIES)
    """The second track, also from 0."""
    assault: list[Assault] = Field(default=[], max_length=MOST_ENTRIES)
    """Whom to fall on, and how: one target or several. It is the first whom you reach."""
    if_broken: SecondPlan | None = None
    """A second plan, for when your hold fails (A-7.9)."""

    @model_validator(mode="after")
    def _hold_is_one_verb(self) -> Self:
        for index, step in enumerate(self.actions):
            if isinstance(step, Attack) and step.technique == "hold":
                self.actions[index] = Hold(verb="hold", target=step.target, roll=step.roll)
        return self

    @property
    def tactic_name(self) -> str | None:
        return "guard" if isinstance(self.tactic, Guard) else self.tactic

    @property
    def guarded(self) -> str | None:
        return self.tactic.guard if isinstance(self.tactic, Guard) else None

    @property
    def is_ready(self) -> bool:
        return any(isinstance(step, Ready) for step in self.actions)

    @property
    def holds(self) -> bool:
        return bool(self.actions) and isinstance(self.actions[0], Hold)
