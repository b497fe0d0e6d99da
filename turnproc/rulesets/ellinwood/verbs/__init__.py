"""The verbs, a folder for each family, and the order that is written with them."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Self, get_args

from pydantic import Field, model_validator

from turnproc.core.apart import Apart
from turnproc.core.conditions import AT_MOST_THREE
from turnproc.core.fields import Model, Point, Rare, Rule
from turnproc.core.geometry import ahead, bearing, distance
from turnproc.core.verbs import verbs_in
from turnproc.rulesets.ellinwood.model.body import top_gait
from turnproc.rulesets.ellinwood.model.vocabulary import EPSILON
from turnproc.rulesets.ellinwood.play.fight import BaseBranch, Fight, Fighter, Plans, Step
from turnproc.rulesets.ellinwood.verbs.melee.assault import Assault
from turnproc.rulesets.ellinwood.verbs.melee.attack import Attack
from turnproc.rulesets.ellinwood.verbs.melee.footwork import Advance
from turnproc.rulesets.ellinwood.verbs.melee.hold import Hold
from turnproc.rulesets.ellinwood.verbs.moving.climb import Climb
from turnproc.rulesets.ellinwood.verbs.moving.go import Go
from turnproc.rulesets.ellinwood.verbs.moving.on_the_spot import Pose
from turnproc.rulesets.ellinwood.verbs.riding.reins import ChangeGait

MOST_ENTRIES = 50
FAR = 1000
_OFFERED_FIRST = (
    "attack ready hold release crawl kneel advance retreat wait turn draw quick_draw stow take drop throw whip shoot "
    "aim "
    "reload dress splint seal tear staunch let_go lift drag ride gait stop faster steer jump calm mount dismount leap"
)
"""In briefs, schemas and the form. A verb that is not named here comes last."""


def _names(verb: type[Step]) -> tuple[str, ...]:
    return get_args(verb.model_fields["verb"].annotation)


def _place(verb: type[Step]) -> int:
    return [*_OFFERED_FIRST.split(), *_names(verb)].index(_names(verb)[0])


VERBS = sorted(verbs_in(__name__, Step), key=_place)
DEEDS = [*(name for verb in VERBS for name in _names(verb)), "trot", "gallop", "move", "run", "threaten"]
"""What a condition may watch for (A-H.47)."""
if TYPE_CHECKING:
    Action = Step
    Move = Step
else:
    Action, Move = (
        Annotated[reduce(or_, (verb for verb in VERBS if track in verb.tracks)), Apart()]
        for track in ("actions", "moves")
    )


class SecondPlan(Model):
    """What to do with the rest of the turn."""

    actions: list[Action] = Field(default=[], max_length=MOST_ENTRIES)
    """Back to back."""
    moves: list[Move] = Field(default=[], max_length=MOST_ENTRIES)
    """Beside the actions."""


class Branch(BaseBranch):
    """A condition, with what to do once it holds."""

    actions: list[Action] | None = Field(default=None, max_length=MOST_ENTRIES)
    """They replace the rest of your actions. Left out, those go on."""
    moves: list[Move] | None = Field(default=None, max_length=MOST_ENTRIES)
    """The same for your moves."""
    assault: list[Annotated[Assault, Apart()]] = Field(default=[], max_length=MOST_ENTRIES)
    """Whom to fall on from then."""


class Order(Plans):
    """What one character does in one turn: 3 action points and, beside them, 3 move points."""

    actions: list[Action] = Field(default=[], max_length=MOST_ENTRIES)
    """Back to back from 0."""
    moves: list[Move] = Field(default=[], max_length=MOST_ENTRIES)
    """The second track, also from 0."""
    assault: list[Annotated[Assault, Apart()]] = Field(default=[], max_length=MOST_ENTRIES)
    """Whom to fall on, and how: one target or several. It is the first whom you reach."""
    if_: Annotated[list[Branch], Rule("A-H.49"), Rare(), AT_MOST_THREE] = Field(default=[], alias="if")
    """Up to three branches. The first whose condition holds replaces the rest of the plan."""
    if_broken: SecondPlan | None = None
    """A second plan, for when your hold fails (A-7.9)."""

    @model_validator(mode="after")
    def _hold_is_one_verb(self) -> Self:
        for index, step in enumerate(self.actions):
            if isinstance(step, Attack) and step.technique == "hold":
                self.actions[index] = Hold(verb="hold", target=step.target, roll=step.roll)
        return self

    @property
    def holds(self) -> bool:
        return bool(self.actions) and isinstance(self.actions[0], Hold)

    @property
    def second_plan(self) -> tuple[Sequence[Step], Sequence[Step]] | None:
        return (self.if_broken.actions, self.if_broken.moves) if self.if_broken else None

    def unasked_moves(self, fight: Fight, me: Fighter) -> list[Step]:
        """One who has lost his nerve flees (A-8.3), and press advances on its first target (A-H.14)."""
        if me.body.awake and me.body.fleeing and not fight.turn.waived(me.id, "A-8.3"):
            foe = fight.find(me.body.fleeing_from)
            return flight(fight, me, fight.place_of(me, foe.id) if foe else None)
        if me.tactic != "press" or not me.old_foes:
            return []
        targets = [step.target for step in self.actions if isinstance(step, Attack) and step.target in me.old_foes]
        return [Advance(verb="advance", target=(targets or me.old_foes)[0])] * int(fight.end)

    def unfinished_moves(self, me: Fighter) -> list[Step]:
        """The manoeuvre or the climb that last turn left, unless the moves begin by naming it (A-H.8, A-H.60)."""
        progress, plan = me.body.manoeuvre, me.moves.plan
        if me.body.climbing and not (plan and plan[0].verb == "climb"):
            return [Climb(verb="climb")]
        if not progress or (plan and plan[0].verb == progress.verb):
            return []
        verb = next(verb for verb in VERBS if progress.verb in _names(verb))
        return [verb.model_construct(**progress.model_dump(include={"verb", "gait"}))]


def flight(fight: Fight, me: Fighter, danger: Point | None) -> list[Step]:
    """Away, by the fastest way that he has (A-8.3)."""
    body = me.body
    if horse := body.mount:
        return [] if horse.gait == "gallop" else [ChangeGait(verb="gait", gait="gallop")]
    apart = danger is not None and distance(danger, body.at) > EPSILON
    heading = bearing(danger, body.at) if danger and apart else body.facing
    gait = top_gait(fight.house, body)
    gait = "walk" if body.tied and gait != "crawl" else gait
    rise = [Pose(verb="stand")] if gait != "crawl" and (body.posture != "standing" or body.bent) else []
    return [*rise, Go.model_construct(verb=gait, to=ahead(body.at, heading, FAR))]
