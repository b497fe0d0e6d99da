"""What can happen in a round."""

from collections.abc import Sequence
from typing import Annotated, Literal

from turnproc.core.events import Event, Only, Reveals
from turnproc.core.fields import CharacterId, Point

Result = Literal["critical_success", "success", "failure", "critical_failure"]
Reason = Literal["grappled", "repeat", "points", "state", "no_target", "needless"]
Mode = Literal["melee", "ranged", "trample", "opportunity"]
Source = Literal["weapon", "trample", "spell", "fall"]
Cause = Source | Literal["bleeding", "ruling"]
OwnNumber = Annotated[int, Reveals("actor")]


class Deed(Event):
    """Something that a Turn's points may be spent on."""

    beat: int = 0
    """Its place among the deeds that are told in one sentence."""
    again: bool = False
    """It opens a further sentence about the same actor."""


class LadderRolled(Event):
    kind = "ladder"
    deed = False
    late: bool
    """Those who roll join a ladder that stands already."""


class Initiative(Event):
    kind = "initiative"
    deed = False
    roll: OwnNumber
    total: OwnNumber
    rung: Annotated[int, Only()]
    """For the GM alone, since it counts the hidden too."""


class RollOff(Event):
    kind = "roll_off"
    deed = False
    roll: OwnNumber


class TurnOpened(Event):
    kind = "turn"
    ap: int
    idle: bool = False
    """He spends the Turn on nothing."""


class LostTurn(Event):
    kind = "lost_turn"
    reason: Literal["surprise", "helpless"]
    cause: Literal["surprised", "bystander", "knocked_out", "helpless"]


class Skipped(Event):
    kind = "skipped"
    deed = False
    verb: str
    reason: Reason
    need: str | None
    """For the reason `state`: the need that the actor failed."""


class Moved(Deed):
    kind = "move"
    verb: str
    from_: Point
    to: Point
    distance: float
    toward: CharacterId | None
    arrived: bool
    """He ends in melee reach of the one he went toward."""
    mounted: bool


class Test(Deed):
    """Its numbers are filled in as the die is rolled."""

    chance: OwnNumber = 0
    roll: OwnNumber = 0
    result: Result = "failure"
    foiled: str | None = None
    """The reaction that cancelled it."""

    @property
    def passed(self) -> bool:
        return self.result in ("success", "critical_success")


class Assault(Test):
    """A test that may end in damage."""

    line: tuple[Point, Point]
    """Where the two stood."""
    exposed: str | None = None
    """What anyone could see kept the target from his paid reaction."""
    spent: Annotated[bool, Reveals("target")] = False
    """The target had no point to react with."""
    riposte: bool = False
    """It answers the target's own attack or spell of this round."""


class Attacked(Assault):
    kind = "attack"
    mode: Mode
    mount: bool = False
    weapon: str | None = None
    """Its name, which may be empty; None for fists and hooves."""
    steed: str = ""
    """The name of the mount that tramples."""


class SpellCast(Assault):
    kind = "cast"
    spell: str
    name: str


class StuntTried(Test):
    kind = "stunt"
    trick: str


class Inspired(Test):
    kind = "inspire"


class Intimidated(Test):
    kind = "intimidate"


class Parried(Test):
    kind = "parry"


class Dodged(Test):
    kind = "dodge"


class Countered(Test):
    kind = "counterspell"


class Resisted(Test):
    kind = "resist"


class Struggled(Test):
    kind = "escape"
    holder: CharacterId | None


class Controlled(Test):
    kind = "control"
    deed = False
    steed: str


class Damaged(Event):
    kind = "damage"
    mount: bool
    steed: str
    source: Source
    fury: int
    dice: Annotated[Sequence[int], Reveals("actor", "target")]
    amount: Annotated[int, Reveals("actor", "target")]
    threshold: Annotated[int, Reveals("target")]
    steps: int
    wounds: int
    grade: int
    """The wounds in words, from 0 (none) to 5 (slain), however long the house's track is."""
    injury: bool
    bleeding: bool


class Stressed(Event):
    kind = "stress"
    deed = False
    dice: Annotated[Sequence[int], Reveals("actor")]
    amount: OwnNumber
    threshold: OwnNumber
    steps: OwnNumber
    stress: OwnNumber


class Gained(Event):
    kind = "gained"
    deed = False
    condition: str
    unhorsed: bool = False


class Lost(Event):
    kind = "lost"
    deed = False
    condition: str


class Slain(Deed):
    kind = "slain"
    mount: bool = False
    steed: str = ""
    outright: bool = False
    cause: Cause


class Thrown(Event):
    kind = "thrown"
    deed = False
    reason: Literal["control", "mount_slain"]
    steed: str


class Bled(Event):
    kind = "bleed"
    deed = False
    mount: bool
    steed: str
    wounds: int
    grade: int


class MountBack(Event):
    kind = "mount_back"
    deed = False
    steed: str


class Acted(Deed):
    kind = "act"
    verb: str
    mount: bool = False
    """The bandage is for the target's mount."""


class FightEnded(Event):
    kind = "fight_end"
    deed = False
