"""What players and the GM write each turn."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnproc.core.fields import CharacterId, Entry, Ref, Rule
from turnproc.core.models import Order
from turnproc.core.rulings import CommonRuling, GmFile, Timed
from turnproc.rulesets.chips.models import Situation
from turnproc.rulesets.mechanisms import GunName, Hands, StepName

BaseName = Literal["standard", "full", "strip", "charge", "ram", "cap", "cycle", "open", "close"]
NiceName = Literal["round", "close", "full", "charge", "ram", "cap", "cover", "speed", "reaction"]
DamnitName = Literal["short", "exposed", "stress", "drop", "limb", "head", "dirt"]
Pace = Literal["walk", "jog", "crouch"]
MAX_LIST = 100


class GunEntry(Entry):
    short = "gun"

    gun: Annotated[GunName | None, Rule("C-H.25")] = None
    """Which gun. Left out, the first in hand, or else your only one."""


class LoadingEntry(GunEntry):
    hands: Hands | None = None
    """`right` or `left` to keep the other hand free."""


class Reload(LoadingEntry):
    """The main action: a Firearms roll, a base effect, and chips to spend. It comes first in the order."""

    verb: Literal["reload"] = "reload"
    base: Annotated[BaseName | None, Rule("C-H.25")] = None
    """Which base effect, for a cap revolver, a Henry or a Spencer."""
    moving: Annotated[Pace | None, Rule("C-9.2")] = None
    """Reload a cartridge revolver on the move."""
    nice: Annotated[Annotated[list[NiceName], Field(max_length=MAX_LIST)] | None, Rule("C-H.25")] = None
    """What to buy with Nice!, in order. Left out, as many further rounds as can be."""
    damnit: Annotated[list[DamnitName], Rule("C-H.25")] = Field(default=[], max_length=MAX_LIST)
    """What to take for Damnit!, in order. Chips left over become stress."""


class Load(LoadingEntry):
    """Load by steps of the simple action, with no roll."""

    verb: Literal["load"] = "load"
    steps: Annotated[list[StepName], Rule("C-H.25")] = Field(default=[], max_length=MAX_LIST)
    """The steps, in order. Left out, they are worked out for you."""
    rounds: Annotated[Annotated[int, Field(ge=1, le=MAX_LIST)] | None, Rule("C-H.5")] = None
    """How many rounds to load. Left out, as many as fit."""


class Fire(GunEntry):
    """Snap shots, paid for from the simple action. The GM says what they hit."""

    verb: Literal["fire"] = "fire"
    shots: Annotated[int, Rule("C-H.6")] = Field(default=1, ge=1, le=MAX_LIST)
    """How many."""
    target: Annotated[str, Ref("character", free=True), Field(max_length=200)] | None = None
    """A character, or anything else in your own words."""


class ChipsOrder(Order):
    """What one character does in one turn."""

    actions: list[Reload | Load | Fire] = Field(default=[], max_length=MAX_LIST)
    """A `reload`, if any, and then `load` and `fire` entries in the order they are done."""


class Disarm(Timed):
    """Takes a gun from a character, as it is and with its ammunition."""

    verb: Literal["disarm"]
    who: CharacterId
    """Who loses it."""
    gun: GunName | None = None
    """Which gun. Left out, the first in his hands, or else his only one."""
    to: CharacterId | None = None
    """Who then holds it. Left out, it leaves the game."""


class ChipsGmFile(GmFile):
    """gm.yaml: narration, rulings, situations, NPC orders and pinned dice."""

    rulings: list[CommonRuling | Disarm] = []
    """The GM's decisions."""
    orders: Mapping[CharacterId, ChipsOrder] = {}
    """Orders that the GM writes, by character. They replace any file in orders/."""
    situation: dict[CharacterId, Situation] = {}
    """Replaces a character's situation from the start of this turn on."""
