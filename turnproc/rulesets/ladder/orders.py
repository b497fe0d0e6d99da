"""What players and the GM write for a round."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from turnproc.core import models
from turnproc.core.fields import CharacterId, Entry, Rule
from turnproc.core.problems import Fault
from turnproc.core.rulings import CommonRuling, GmFile
from turnproc.rulesets.ladder.house import Defence, Points, Steps, Trick
from turnproc.rulesets.ladder.sheets import Spot

NEAREST = "nearest"

Targets = Annotated[list[Literal["nearest"] | CharacterId], Field(min_length=1), Rule("L-H.18")]


class Step(Entry):
    """One entry of `actions`."""

    else_: "Action | None" = Field(default=None, alias="else")
    """Another entry, tried in this one's place if it cannot be done."""


class Aimed(Step):
    short = "target"

    target: Targets
    """A character, or several in order of preference; `nearest` stands for all enemies, closest first."""


class Deadly(Aimed):
    finish: bool = False
    """Slay even one who became helpless only this round."""


class Strike(Deadly):
    """A melee attack for 1 point, or a shot for 2."""

    verb: Literal["attack", "shoot"]
    mount: bool = False
    """Aim at the target's mount."""


class Trample(Deadly):
    """Ride down a target on foot, for 1 point."""

    verb: Literal["trample"]


class Cast(Deadly):
    """Cast a spell, for its own cost."""

    verb: Literal["cast"]
    spell: str = Field(max_length=100)
    """The id or name of a spell on the sheet."""


class Stunt(Aimed):
    """A dangerous trick in melee reach, for 1 point."""

    verb: Literal["stunt"]
    trick: Annotated[Trick, Rule("L-H.32")]
    """What is tried."""


class Shout(Aimed):
    """Inspire an ally or intimidate an enemy within 10 m, for 1 point."""

    verb: Literal["inspire", "intimidate"]


class Move(Step):
    """Move for 1 point, or withdraw for 2 and draw no opportunity attack."""

    short = "to"

    verb: Literal["move", "withdraw"]
    to: Annotated[Spot | Targets | None, Rule("L-H.18")] = None
    """A spot, as [x, y] in metres. Characters here mean the same as under `toward`."""
    toward: Targets | None = None
    """A character, or several in order of preference; `nearest` stands for all enemies, closest first."""
    finish: bool = False
    """Go even to one who became helpless only this round."""

    @model_validator(mode="after")
    def _one_goal(self) -> Self:
        if (self.to is None) == (self.toward is None):
            raise Fault("one_goal", (), "L-H.35", verb=self.verb)
        return self


class Bandage(Step):
    """Stop bleeding, for 2 points."""

    short = "target"

    verb: Literal["bandage"]
    target: Targets | None = None
    """Whose bleeding; one's own if left out."""
    mount: bool = False
    """Bandage the mount that he rides."""


class Act(Step):
    """Stand up (1 point), pick one's weapon up (1), let go (0), mount (2) or dismount (1)."""

    verb: Literal["stand", "rearm", "release", "mount", "dismount"]


Action = Strike | Trample | Cast | Stunt | Shout | Move | Bandage | Act


class Reaction(Entry):
    """When to pay a point for a reaction. Every condition of the line must be met."""

    short = "against"

    verb: Defence
    against: Annotated[list[CharacterId] | None, Rule("L-H.18")] = None
    """Only against these attackers."""
    leave: Points = 0
    """Only if at least this many points would remain."""
    min_wounds: Steps = 0
    """Only once one's own wounds are at least this."""


class Order(models.Order):
    """What one character does in one round."""

    actions: list[Action] = Field(default=[], max_length=30)
    """What the character does in his Turn, in order."""
    keep: Annotated[Points, Rule("L-1.2")] = 0
    """Points to save for reactions."""
    struggle: Annotated[Points, Rule("L-H.33")] = 1
    """The most tries at escaping, if the Turn opens in a grapple."""
    opportunity: bool = True
    """Strike at an enemy who breaks off."""
    reactions: Annotated[list[Reaction] | None, Rule("L-H.30")] = None
    """When to parry, dodge and counterspell. Left out, whenever possible; an empty list, never."""


class Gm(GmFile):
    """gm.yaml of a `ladder` game."""

    rulings: list[CommonRuling] = []
    """The GM's decisions."""
    orders: dict[CharacterId, Order] = {}
    """Orders that the GM writes, by character. They replace any file in orders/."""
    end_fight: bool = False
    """The fight ends with this round."""
