"""The tables that the source itself gives (sections 1 to 13), as data that `house:` overrides."""

from typing import Annotated, Literal

from pydantic import Field

from turnproc.core.apart import blank
from turnproc.core.fields import Model
from turnproc.rulesets.ellinwood.model.vocabulary import (
    Amount,
    Attribute,
    BareZone,
    Bleeding,
    Bonus,
    Divisor,
    Grip,
    Injury,
    Length,
    Metres,
    Pace,
    Points,
    Weight,
)

Lead = Annotated[int, Field(ge=1, le=100)]
Extra = Annotated[float, Field(ge=0, le=30, multiple_of=0.5)]
Bought = Literal[
    "weak", "full", "awkward", "long", "grab", "firm", "throw", "sprint", "disarm", "snatch", "lock", "choke"
]
Circumstance = Literal[
    "unaware", "outnumbered", "busy", "kneeling", "cornered", "press", "guard", "loose", "slack", "held", "hold"
]
Burden = Literal["supporting", "drag", "dragged", "reins"]


class HorsePace(Model):
    """A horse's gait (A-11.3, A-11.6, A-11.7, A-11.9)."""

    metres: float = Field(ge=0, le=100)
    """Metres a point, before speed."""
    per_speed: float = Field(ge=0, le=100)
    """Metres a point for each point of speed."""
    top: float = Field(ge=0, le=100)
    """The same, when hurried to the utmost."""
    dexterity: Bonus
    """Added to the rider's dexterity."""
    stop: Points
    """Points to stop from it."""
    steer: Points
    """Points to turn at it."""


class Throwing(Model):
    """Throwing things of one weight (A-13.9)."""

    points: Points
    """The time of a near throw."""
    near: Metres
    """A throw is near up to so many metres."""
    far: Points
    """The time of a longer one."""
    limit: Metres | None = None
    """It cannot be thrown farther."""


class Aid(Model):
    """First aid (A-12.5 to A-12.10)."""

    needs: dict[Bleeding | Injury, Bonus] = {
        "minor": -1, "ordinary": 0, "heavy": 1, "critical": 2,
        "fracture": -1, "damaged_joint": 1, "shattered_joint": 2, "pneumothorax": 1, "valve": 1,
    }  # fmt: skip
    """The result that the last test must reach; -1 is 0 failure degrees."""
    delay: Extra = 2
    """Points added for each failure degree of the first test."""
    oneself: Extra = 5
    """Points added for aid to oneself."""
    right_arm: Extra = 10
    """The same, for one's own right arm."""


def _paces() -> dict[Pace, HorsePace]:
    return {
        "walk": HorsePace(metres=2, per_speed=0.5, top=1, dexterity=-5, stop=1, steer=0.5),
        "trot": HorsePace(metres=5, per_speed=1, top=2, dexterity=-15, stop=2, steer=2),
        "gallop": HorsePace(metres=5, per_speed=2, top=3, dexterity=-20, stop=3, steer=3),
    }


def _throws() -> dict[Weight, Throwing]:
    return {
        "light": Throwing(points=0.5, near=15, far=1),
        "medium": Throwing(points=1, near=15, far=1.5),
        "heavy": Throwing(points=2, near=4.999, far=3, limit=10),
    }


class SourceTables(Model):
    """The source's own numbers and tables."""

    fair_zones: list[BareZone] = ["head", "chest", "belly", "shoulder"]
    """Where a fair blow may go (A-2.3)."""
    easy_zones: list[BareZone] = ["belly", "chest", "thigh", "head", "neck", "shoulder"]
    """Those that take a weak or a full blow; the rest are awkward (A-2.11)."""
    highest: dict[Literal["prone", "kneeling"], BareZone] = {"prone": "belly", "kneeling": "chest"}
    """The highest zone of a standing target that each posture reaches (A-2.8, A-2.9)."""
    lowest: dict[Length, BareZone] = {"short": "thigh", "medium": "knee", "long": "foot"}
    """The lowest zone that an item of each length reaches (A-9.2)."""
    leads: dict[Bought, Lead] = {
        "weak": 1, "full": 2, "awkward": 3, "long": 1,
        "grab": 1, "firm": 2, "throw": 3, "sprint": 1, "disarm": 2, "snatch": 4, "lock": 4, "choke": 4,
    }  # fmt: skip
    """The lead that buys each blow and technique. `long` is a long item's blow at the unarmed, and `sprint` is a throw
    after one (A-2.11 to A-2.13, A-7.14, A-9.4)."""
    modifiers: dict[Circumstance, Bonus] = {
        "unaware": -3, "outnumbered": -1, "busy": -3, "kneeling": -1, "cornered": -1, "press": 1, "guard": 2,
        "loose": -1, "slack": -1, "held": 3, "hold": -2,
    }  # fmt: skip
    """Steps in melee, or lead for the two tactics (sections 3 to 5, and 7)."""
    gripped: dict[Grip, Bonus] = {"loose": -1, "firm": -3, "held": -1, "slack": -1}
    """Steps on defence against third parties, for both who are in a grip (A-7.1, A-7.2, A-7.8)."""
    bonuses: dict[Literal["surplus", "armed", "point_blank", "concealed"], Bonus] = {
        "surplus": 5, "armed": 15, "point_blank": 30, "concealed": -25,
    }  # fmt: skip
    """Added to agility (A-1.9, A-9.5) or to dexterity (A-10.2, A-13.3)."""
    burdens: dict[Burden, dict[Attribute, Bonus]] = {
        "supporting": {"dexterity": -10, "agility": -25},
        "drag": {"dexterity": -20, "agility": -25},
        "dragged": {"dexterity": -30},
        "reins": {"dexterity": -15, "agility": -15},
    }
    """Added to the attributes of those who are so burdened (A-11.8, A-12.16, A-12.17)."""
    reach: Metres = 1.5
    """Nobody can be struck from this far (A-4.1, A-H.13)."""
    retreat: Metres = 2
    """Metres of a retreat or a drive-back (A-4.2, A-H.41)."""
    paces: dict[Pace, HorsePace] = Field(default_factory=_paces)
    """A horse's gaits (A-11.3)."""
    steer: dict[Literal["per", "top"], Amount] = {"per": 20, "top": 60}
    """Degrees that a horse turns for each success degree, and at most (A-11.9)."""
    horse_wounds: dict[Literal["legs", "body", "head", "lying"], Divisor] = {
        "legs": 15, "body": 20, "head": 30, "lying": 30,
    }  # fmt: skip
    """The damage to the `legs` that costs a point of speed, and to the whole `body` that costs a point of three stats;
    the most that the `head` survives; and the vitality under which it is `lying` (A-11.20 to A-11.22, A-11.26)."""
    aid: Aid = Field(default_factory=blank(Aid))
    """First aid (A-12.5 to A-12.10)."""
    whip: dict[Literal["near", "far"], Metres] = {"near": 1.5, "far": 4}
    """The distances at which a whip lashes (A-13.5)."""
    throws: dict[Weight, Throwing] = Field(default_factory=_throws)
    """The time of a throw (A-13.9)."""
    throw_band: Metres = 5
    """A throw needs a success degree for each full so many metres (A-13.10)."""
