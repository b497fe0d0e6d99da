"""game.yaml and state.yaml: sheets, and the fighters that they become."""

from typing import Annotated, Literal

from pydantic import Field

from turnproc.core import models
from turnproc.core.fields import CharacterId, Model, NewId, Rule
from turnproc.rulesets.ladder.house import Amount, Bonus, House, Metres, Points, Skill, Steps

EDGE = 100_000
"""Of the map, in metres."""

Condition = Literal[
    "balked", "bleeding", "blinded", "defenceless", "disarmed", "grappled", "helpless", "inspired", "intimidated",
    "knocked_out", "prone", "stunned", "surprised",
]  # fmt: skip
Passing = Literal["stunned", "blinded", "balked"]
Percentage = Annotated[int, Field(ge=1, le=99), Rule("L-H.1")]
Coordinate = Annotated[float, Field(ge=-EDGE, le=EDGE)]
Spot = tuple[Coordinate, Coordinate]
Name = Annotated[str, Field(max_length=100)]


class Attributes(Model):
    """Percentages, from 1 to 99. The tens are the attribute's bonus."""

    combat: Percentage = 40
    """Hitting and parrying; its bonus adds to weapon damage."""
    brawn: Percentage = 40
    """Stunts and threats; its bonus adds to the damage threshold."""
    agility: Percentage = 40
    """Dodging and riding; its bonus adds to speed."""
    perception: Percentage = 40
    """Its bonus adds to initiative and breaks ties."""
    willpower: Percentage = 40
    """Magic and resolve; its bonus adds to the stress threshold."""
    fellowship: Percentage = 40
    """Inspiring allies and handling a mount."""


class Weapon(Model):
    """A melee weapon."""

    short = "name"

    name: Name = ""
    """As the post calls it."""
    bonus: Bonus = 0
    """Added to its damage."""
    sharp: bool = False
    """It can make the unarmoured bleed."""


class Missile(Weapon):
    """A ranged weapon, always at hand and with no count of ammunition."""

    range: Metres = 30
    """In metres."""


class Spell(Model):
    """A spell that deals damage."""

    short = "name"

    name: Name = ""
    """As the post calls it; its id if left out."""
    cost: Points = 2
    """In action points."""
    range: Metres = 20
    """In metres."""
    dice: Steps = 1
    """How many d10 of damage."""
    bonus: Bonus = 0
    """Added to its damage."""


class Mount(Model):
    """A riding animal."""

    short = "name"

    name: Name = ""
    """As the post calls it."""
    brawn: Percentage = 60
    """Its bonus adds to a trample and to the mount's damage threshold."""
    armour: Amount = 0
    """Added to its damage threshold."""
    speed: Metres = 12
    """Metres in one move."""
    wounds: Steps = 0
    """Steps of wounds."""
    injuries: Amount = 0
    """How many it has; they change no chance."""
    bleeding: bool = False
    """It loses a step each round until bandaged."""


class Steed(Mount):
    """A mount in the fight."""

    at: Spot = (0, 0)
    """Where it stands, in metres."""
    slain: bool = False
    """It is dead."""
    away: int = Field(default=0, ge=0, le=100_000)
    """Rounds until it is back from bolting."""


class Sheet(models.Sheet):
    """A character."""

    at: Spot = (0, 0)
    """Where he stands, in metres."""
    attributes: Attributes = Field(default_factory=Attributes)
    """Percentages; 40 each if left out."""
    skills: Annotated[dict[Skill, Annotated[int, Field(ge=0, le=10)]], Rule("L-H.2")] = {}
    """Ranks, from 0 to 3."""
    initiative: Bonus | None = None
    """Added to the d10; 3 + perception bonus if left out."""
    speed: Metres | None = None
    """Metres in one move; 3 + agility bonus if left out."""
    overload: Amount = 0
    """Taken off the initiative total."""
    armour: Amount = 0
    """Added to the damage threshold."""
    weapon: Weapon | None = None
    """The melee weapon; fists if left out."""
    missile: Missile | None = None
    """The ranged weapon."""
    spells: dict[str, Spell] = Field(default={}, max_length=100)
    """By id."""
    mount: Mount | None = None
    """His riding animal."""
    mounted: bool | None = None
    """In the saddle; true by default for one who has a mount and is not prone."""
    wounds: Steps = 0
    """Steps of wounds: 1 light, 2 moderate, 3 serious, 4 grievous."""
    stress: Steps = 0
    """Steps of stress."""
    injuries: Amount = 0
    """How many he has."""
    ap: Points = 0
    """Action points in hand, for reactions until his next Turn."""
    conditions: list[Condition] = []
    """What he is under."""
    held_by: CharacterId | None = None
    """Who holds him, if he is grappled."""
    lasting: list[Passing] = []
    """Which of stunned, blinded and balked do not wear off."""
    slain: bool = False
    """He is dead."""


class Fighter(Sheet):
    """A character in the fight."""

    mount: Steed | None = None
    """His riding animal."""
    mounted: bool = False
    """In the saddle."""
    initiative_total: int | None = Field(default=None, ge=-100_000, le=100_000)
    """Orders the ladder. One who has none rolls as the next round opens."""
    rung: int | None = Field(default=None, ge=1, frozen=True)
    """His place on the ladder; it follows from `initiative_total`."""
    engaged: list[CharacterId] = Field(default=[], frozen=True)
    """The enemies in melee with him; it follows from `at`."""
    out: Amount = 0
    """Turns still to be lost to being knocked out."""
    counting_out: bool = Field(default=False, frozen=True)
    """`out` has been started. It tells one who is about to come to from one whom a ruling just knocked out."""

    def derive(self, **fields: object) -> None:
        """Write fields that the rules work out, and that are frozen so that no ruling sets them in vain."""
        vars(self).update(fields)

    @property
    def helpless(self) -> bool:
        """L-5.9, L-5.12."""
        return "helpless" in self.conditions or "knocked_out" in self.conditions

    @property
    def able(self) -> bool:
        """L-H.12."""
        return not self.slain and not self.helpless

    @property
    def defenceless(self) -> bool:
        """L-4.3, L-5.7, L-5.15."""
        return "defenceless" in self.conditions or "surprised" in self.conditions or self.helpless

    @property
    def wielded(self) -> Weapon | None:
        """L-5.6."""
        return None if "disarmed" in self.conditions else self.weapon

    @property
    def ridden(self) -> Steed | None:
        return self.mount if self.mounted else None


class Game(models.Game):
    """game.yaml of a `ladder` game."""

    house: House = Field(default_factory=House)
    """Overrides of the house numbers and tables."""
    characters: dict[NewId, Sheet]
    """The cast, by id."""


class State(models.State):
    """state.yaml of a `ladder` game."""

    characters: dict[NewId, Fighter] = {}
    """Everyone in the fight, by id."""
