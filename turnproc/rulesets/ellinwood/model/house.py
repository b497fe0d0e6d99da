"""Every number and table of the house defaults (section H), as data that `house:` overrides."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from turnproc.core.apart import blank
from turnproc.core.fields import Model
from turnproc.rulesets.ellinwood.model.fuses import Blasts
from turnproc.rulesets.ellinwood.model.tables import SourceTables
from turnproc.rulesets.ellinwood.model.vocabulary import (
    Amount,
    Attribute,
    BareZone,
    Bleeding,
    Bonus,
    Divisor,
    Gait,
    Harm,
    Height,
    HorseZone,
    Injury,
    ItemName,
    Metres,
    Mode,
    Pace,
    Points,
    ShotMode,
)
from turnproc.rulesets.mechanisms import GunType, standard_guns

Sides = Annotated[int, Field(ge=1, le=100)]
Percent = Annotated[int, Field(ge=0, le=100)]
Tested = Annotated[list[Attribute], Field(min_length=1, max_length=7)]


class Damage(Model):
    """Dice of damage."""

    dice: int = Field(ge=0, le=20)
    """How many."""
    sides: Sides = 10
    """Of each."""
    bonus: Bonus = 0
    """Added to their sum."""


class Ballistics(Damage):
    """What a class of gun does (A-H.25, A-H.32)."""

    band: Metres
    """Metres in one range band."""
    falloff: int = Field(default=0, ge=0, le=20)
    """Dice lost for each full band."""


class Shot(Model):
    """A way to shoot (A-H.31)."""

    points: Points
    """Its time."""
    bonus: Bonus = 0
    """Added to dexterity."""
    shots: int = Field(default=1, ge=1, le=20)
    """Rounds fired."""
    closer: Bonus = 0
    """Added for each full metre by which the mark is nearer than `close_range` (A-H.56)."""
    further: Bonus = 0
    """Added for each shot that he has already fired in this turn (A-H.56)."""


class CalledShot(Model):
    """A shot at a zone (A-H.55)."""

    bonus: Bonus = -20
    """Added to dexterity."""
    degrees: Amount = 1
    """The success degrees that hit the zone; with fewer it is located as usual."""
    modes: list[ShotMode] = ["aimed", "sniper"]
    """The ways to shoot that allow it."""


class Cover(Model):
    """A height of cover (A-H.32)."""

    bonus: Bonus
    """Added to the shooter's dexterity."""
    screens: BareZone
    """The highest zone that it hides."""


class Shock(Model):
    """Shock from pain (A-H.26)."""

    damage: Amount = 5
    """The least damage that calls for a test."""
    per: Divisor = 10
    """A step is lost for each full so much damage."""
    tender: list[BareZone] = ["head", "neck", "groin"]
    """Zones whose hit costs further steps."""
    tender_steps: Bonus = -1
    """Those steps."""
    bullet_steps: Bonus = 0
    """Further steps for a bullet wound (A-H.56)."""
    lost: float = Field(default=0.5, ge=0, le=10, multiple_of=0.5)
    """Points lost for each failure degree."""
    falls: Amount = 3
    """Failure degrees at which one falls."""
    faints: Amount = 5
    """Failure degrees at which one faints."""
    faint_die: Sides = 10
    """The die for the turns of a faint."""


class Riding(Model):
    """Horses (A-H.35)."""

    mount: Points = 2
    """Points to mount."""
    calm: Points = 1
    """Points to regain a horse that bolts."""
    lay_horse: Points = 2
    """Points for a cavalry horse to lie down or get up."""
    noise: Metres = 5
    """A shot this near tests a horse's nerve."""
    rears: Amount = 2
    """Failing that test by up to this many points, it rears; by more, it bolts."""
    fall: Amount = 1
    """A fall is a leap failed by so many degrees."""


class People(Model):
    """Prisoners, hostages and the lasso (A-H.63 to A-H.68)."""

    bind: Points = 3
    """Points to tie a man."""
    unbind: Points = 1
    """Points to untie him."""
    cut: Points = 1
    """Points to cut a rope."""
    tied: Bonus = -3
    """Steps on defence for one whose hands are tied."""
    shield: Points = 1
    """Points to take hold of one who does not resist."""
    shield_arc: float = Field(default=60, ge=0, le=180)
    """A hostage is cover against anyone within so many degrees of his holder's facing."""
    shield_height: Height = "high"
    """What cover he is."""
    give: Points = 0.5
    """Points to hand an item over."""
    snare: Metres = 8
    """The length of a lasso."""
    struggle: Points = 1
    """Points for one try to get out of it."""


def _ballistics() -> dict[str, Ballistics]:
    return {
        "derringer": Ballistics(dice=2, band=5),
        "revolver": Ballistics(dice=3, band=10),
        "carbine": Ballistics(dice=3, bonus=5, band=25),
        "rifle": Ballistics(dice=4, band=40),
        "shotgun": Ballistics(dice=5, band=10, falloff=1),
    }


def _shots() -> dict[ShotMode, Shot]:
    return {
        "snap": Shot(points=0.5, bonus=-20),
        "aimed": Shot(points=1.5),
        "sniper": Shot(points=3, bonus=20),
        "rapid": Shot(points=1, bonus=-30, shots=3),
    }


def _blows() -> dict[Harm, Damage]:
    return {"blunt": Damage(dice=1, sides=5), "hard": Damage(dice=1), "sharp": Damage(dice=2)}


def _cover() -> dict[Height, Cover]:
    return {"low": Cover(bonus=-10, screens="belly"), "high": Cover(bonus=-20, screens="chest")}


_JOINT: dict[Injury, int] = {"damaged_joint": 10, "shattered_joint": 20}
TestedName = Literal["alertness", "reflexes", "will", "shock", "saddle"]
Timed = Literal[
    "turn", "kneel", "lie_down", "bend", "straighten", "rise", "stand", "staunch", "draw", "stow", "take", "whip",
    "tear", "dress", "splint", "seal", "drag", "gait", "faster", "slower", "jump", "dismount", "leap",
]  # fmt: skip


class Ways(Model):
    """Finding the way, doors and heights (A-H.57 to A-H.60)."""

    find: bool = False
    """On foot one takes the quickest way, and horses stay out of walled places. Otherwise one goes straight."""
    delays: dict[Literal["low", "obstacle", "door", "window"], Annotated[float, Field(ge=0, le=100)]] = {
        "low": 0.5, "obstacle": 0.5, "door": 0.5, "window": 1,
    }  # fmt: skip
    """Move points that low cover, an obstacle, a closed door and a window add to such a way."""
    margin: Metres = 1
    """A move ends so far short of a line, inside an area, or behind cover."""
    arm: Metres = 1.5
    """So near, one can work a door or begin a climb; more than this above or below is out of reach."""
    handle: Points = 0.5
    """Points to open or close a door."""
    force: Points = 1
    """Points to force one."""
    climb: Metres = 2
    """Metres climbed in a point."""


class Spotting(Model):
    """Finding those who are hidden (A-H.62)."""

    needed: bool = False
    """One who shoots or throws stays hidden until he is spotted, and anybody may `look`."""
    band: float = Field(default=10, gt=0, le=1e6)
    """Metres in a band of distance."""
    distance: Bonus = -10
    """Added to the test of alertness for each full band."""
    shot: Bonus = 20
    """Added for each earlier shot from that spot."""
    same_spot: Metres = 1
    """A shot from so near counts as from that spot."""
    look: Points = 1
    """Points that `look` takes."""


class House(SourceTables):
    """The house numbers and tables. Give only what differs."""

    degree: Divisor = 10
    """The margin that makes one step of a result (A-H.1)."""
    turn_points: float = Field(default=3, ge=3, le=12, multiple_of=0.5)
    """Action points in a turn, and move points too (A-H.7)."""
    tested: dict[TestedName, Tested] = {
        "alertness": ["perception", "wits"],
        "reflexes": ["agility", "dexterity"],
        "will": ["will"],
        "shock": ["endurance", "will"],
        "saddle": ["agility", "strength"],
    }
    """The attributes behind these tests (A-H.5, A-H.26, A-11.13)."""
    attack: dict[Mode, Tested] = {
        "fair": ["agility", "wits"],
        "dirty": ["agility", "strength"],
        "wrestle": ["agility", "strength"],
    }
    """The attributes of an attack, by its mode (A-H.6)."""
    defence: dict[Mode, Tested] = {
        "fair": ["agility", "perception"],
        "dirty": ["agility", "perception"],
        "wrestle": ["agility", "strength"],
    }
    """The attributes of the defence, by the attack's mode (A-H.6)."""
    speeds: dict[Gait, Metres] = {"crawl": 2, "walk": 4, "fast_walk": 6, "zigzag": 8, "jog": 10, "sprint": 14}
    """Metres a point on foot (A-H.11)."""
    times: dict[Timed, Points] = {
        "turn": 0.5, "kneel": 0.5, "lie_down": 0.5, "bend": 0.5, "straighten": 0.5, "rise": 0.5, "stand": 1,
        "staunch": 0.5, "draw": 0.5, "stow": 0.5, "take": 0.5, "whip": 1,
        "tear": 3, "dress": 10, "splint": 10, "seal": 5, "drag": 2,
        "gait": 2, "faster": 1, "slower": 1, "jump": 3, "dismount": 2, "leap": 0.5,
    }  # fmt: skip
    """Points, before any roll; `rise` is one posture up, and `stand` is from prone (A-H.12, sections 11 to 13)."""
    gap: Metres = 1
    """A move toward a character stops this far from him (A-H.13)."""
    behind: float = Field(default=120, ge=0, le=180)
    """More degrees than this off the facing is behind (A-H.15)."""
    base_vitality: Amount = 20
    """Added to endurance for a sheet without vitality (A-H.24)."""
    death: int = Field(default=-20, ge=-1000, le=0)
    """The vitality at which one dies (A-H.24)."""
    strength_per_damage: Divisor = 10
    """A blow does 1 for each full so much strength (A-H.25)."""
    blows: dict[Harm, Damage] = Field(default_factory=_blows)
    """The dice of a blunt, a hard and a sharp blow (A-H.25)."""
    shock: Shock = Field(default_factory=blank(Shock))
    """Shock from pain (A-H.26)."""
    bleeds_from: dict[Bleeding, Amount] = {"minor": 1, "ordinary": 10, "heavy": 20, "critical": 30}
    """The damage at which each grade of bleeding starts (A-H.27)."""
    blood_loss: dict[Bleeding, Amount] = {"minor": 1, "ordinary": 2, "heavy": 4, "critical": 8}
    """Vitality that each grade costs a turn (A-H.27)."""
    injuries: dict[BareZone, dict[Injury, Divisor]] = {
        "foot": _JOINT, "shin": {"fracture": 20}, "knee": _JOINT, "thigh": {"fracture": 20},
        "groin": {"organs": 20}, "belly": {"organs": 20},
        "hand": _JOINT, "forearm": {"fracture": 20}, "elbow": _JOINT, "shoulder": _JOINT,
        "chest": {"ribs": 12, "pneumothorax": 20, "valve": 30},
        "neck": {"fatal": 30}, "head": {"jaw": 12, "knockout": 20, "fatal": 30},
    }  # fmt: skip
    """By zone, the damage of one wound that makes each injury; the gravest counts (A-H.28)."""
    lame: dict[Injury, Gait] = {"damaged_joint": "walk", "shattered_joint": "crawl", "fracture": "crawl"}
    """The fastest gait that an injury to a leg allows; a splint makes it one better (A-H.29)."""
    pain: dict[Injury, Bonus] = {"ribs": -5, "jaw": -5, "pneumothorax": -20, "valve": -20, "organs": -20}
    """Added to all tests: the worst of lung and organs, and the worst of the rest (A-H.29)."""
    drain: dict[Injury, Amount] = {"pneumothorax": 2, "valve": 4, "organs": 2}
    """Vitality that an injury costs a turn (A-H.29)."""
    locations: dict[Literal["empty"] | BareZone, Percent] = {
        "empty": 10, "foot": 14, "shin": 21, "knee": 25, "thigh": 37, "groin": 40, "hand": 44, "forearm": 50,
        "elbow": 53, "shoulder": 62, "belly": 76, "chest": 92, "neck": 94, "head": 100,
    }  # fmt: skip
    """The highest d100 that finds each zone; 0 for never (A-H.30)."""
    horse_locations: dict[Literal["empty"] | HorseZone, Percent] = {
        "empty": 10, "legs": 35, "body": 70, "chest": 90, "head": 100,
    }  # fmt: skip
    """The same for a horse (A-H.30)."""
    location_per_degree: Percent = 5
    """Added to a shot's location for each success degree (A-H.30)."""
    shots: dict[ShotMode, Shot] = Field(default_factory=_shots)
    """The ways to shoot (A-H.31)."""
    close_range: Metres = 8
    """Nearer than this, a shot gets the `closer` bonus of its mode (A-H.56)."""
    shot_first: bool = False
    """A shot at one's own assailant comes before his opening attack of the same moment (A-H.56)."""
    called_shot: CalledShot = Field(default_factory=blank(CalledShot))
    """A shot at a zone (A-H.55)."""
    recoil: Bonus = -10
    """Added to an aimed shot whose strength test fails (A-H.31)."""
    ballistics: dict[ItemName, Ballistics] = Field(default_factory=_ballistics)
    """Damage and range, by class of gun (A-H.25, A-H.32)."""
    range: Bonus = -10
    """Added to a shot for each full range band (A-H.32)."""
    shooter: dict[Gait, Bonus] = {"walk": -5, "fast_walk": -5, "jog": -20}
    """Added to a shot for the shooter's gait (A-H.32)."""
    no_shots: list[Gait] = ["sprint", "zigzag"]
    """Gaits at which one cannot shoot (A-H.32)."""
    mark: dict[Literal["prone"] | Gait | Pace, Bonus] = {
        "jog": -10, "sprint": -10, "zigzag": -20, "trot": -10, "gallop": -10, "prone": -10,
    }  # fmt: skip
    """Added to a shot for the target's gait, or for his lying prone (A-H.32)."""
    cover: dict[Height, Cover] = Field(default_factory=_cover)
    """Low and high cover (A-H.32)."""
    cover_reach: Metres = 2
    """Cover shields one who is at most this far behind it."""
    panic: Amount = 2
    """Failure degrees of will at which one under fire drops flat (A-H.33)."""
    guns: dict[ItemName, GunType] = Field(default_factory=standard_guns)
    """The makes of gun, with their mechanisms (A-H.34)."""
    ammo: Amount = 24
    """Loose rounds for a gun whose sheet does not say (C-H.15)."""
    spare_the_fallen: bool = False
    """No blow or shot is made on one who is down, unless its entry has `finish` (A-H.53)."""
    at_place: Metres = 2
    """So near a point or a line, one is at it (A-H.48)."""
    ways: Ways = Field(default_factory=blank(Ways))
    """Finding the way, doors and heights (A-H.57 to A-H.60)."""
    blasts: Blasts = Field(default_factory=blank(Blasts))
    """Dynamite, and throwing at a place (A-H.66, A-H.67)."""
    spotting: Spotting = Field(default_factory=blank(Spotting))
    """Finding those who are hidden (A-H.62)."""
    riding: Riding = Field(default_factory=blank(Riding))
    """Horses (A-H.35)."""
    people: People = Field(default_factory=blank(People))
    """Prisoners, hostages and the lasso (A-H.63 to A-H.68)."""


def row(table: Mapping[Any, float], key: str | None) -> float:
    """The number of a table for a word that it may lack; then 0."""
    return table.get(key, 0)
