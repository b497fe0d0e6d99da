"""What can happen in a turn."""

from collections.abc import Sequence
from typing import Annotated, Literal

from turnproc.core.events import Event, Reveals
from turnproc.core.fields import CharacterId
from turnproc.rulesets.chips.house import BandName
from turnproc.rulesets.mechanisms import Hands, Hindrance

HIS = Reveals("actor")
Reason = Literal["state", "chips", "busy", "forbidden"]


class GunEvent(Event):
    gun: str | None
    """None only if the entry found no gun to act on."""
    model: str | None
    part: int = 0
    """Which of the things that he is seen to do in his go it belongs to, from 1."""
    same_gun: bool = False
    """The part before was done with this gun too."""


class Reloaded(GunEvent):
    kind = "reload"
    mechanism: str
    base: str
    moving: str | None
    hands: Hands
    dice: Annotated[Sequence[int], HIS]
    modifier: int
    total: Annotated[float, HIS]
    band: Annotated[BandName, HIS]
    nice: Annotated[int, HIS]
    damnit: Annotated[int, HIS]
    bought: Annotated[Sequence[str], HIS]
    taken: Annotated[Sequence[str], HIS]
    cleared: bool
    """Spent cases or used caps came off."""
    noticed: Sequence[str]
    """The options that an onlooker sees, once each."""
    rounds: Annotated[int, HIS]
    operations: Annotated[dict[str, int], HIS]
    """How many chambers of a cap revolver were charged, rammed and capped."""
    dropped: Annotated[int, HIS]
    loaded: Annotated[int, HIS]
    open: bool
    accuracy: Annotated[int, HIS]
    speed: Annotated[int, HIS]


class LoadStep(GunEvent):
    kind = "load_step"
    mechanism: str
    step: str
    hands: Hands
    cost: int
    loaded: Annotated[int, HIS]
    left: int


class LoadProgress(GunEvent):
    kind = "load_progress"
    step: str
    hands: Hands
    paid: int
    cost: int


class LoadLost(GunEvent):
    """What was part paid last turn has not been taken up again."""

    kind = "load_lost"
    deed = False
    step: str
    hands: Hands


class Shot(GunEvent):
    kind = "shot"
    mark: str | None
    """The target, if it is not a character."""
    loaded: Annotated[int, HIS]
    left: int


class Skipped(GunEvent):
    kind = "skipped"
    step: str
    reason: Reason
    hindrance: Hindrance | None


class SituationSet(Event):
    kind = "situation"
    deed = False
    situation: Sequence[str]


class Disarmed(GunEvent):
    kind = "disarmed"
    deed = False
    other: CharacterId | None
    """Who holds the gun now."""
