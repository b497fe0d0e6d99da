"""What can happen. The actor of a consequence is the one whom it befalls."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from turnproc.core.events import Event, Reveals
from turnproc.core.fields import CharacterId, Point


class Thing(NamedTuple):
    """An item, with what a phrase needs to name it."""

    id: str
    name: str = ""
    """As the GM gave it."""
    forms: dict[str, str | None] | None = None


class Consequence(Event):
    deed = False


class Rolled(Consequence):
    """A roll that is told only as arithmetic."""

    kind = "rolled"
    test: str


class Skipped(Consequence):
    """A step that was never begun (`unplayed`), or was begun and foiled."""

    kind = "skipped"
    step: str
    reason: str
    gun: str | None = None
    hindrance: str | None = None


# On foot


class Moved(Event):
    """Emitted at the first step, and lengthened with each further one."""

    kind = "move"
    gait: str
    manner: Literal["own", "chase", "flight", "ride"]
    goal: CharacterId | None = None
    compass: int
    """Of the first step: 0 is north, which is +y, and 2 is east."""
    carried: CharacterId | None = None
    path: list[Point]
    metres: float
    until: float


class Blocked(Consequence):
    kind = "blocked"


class Postured(Event):
    kind = "posture"
    posture: str


class Turned(Event):
    kind = "turned"
    goal: CharacterId | None = None


class Footwork(Event):
    """The actor gives ground, to `other` if somebody presses him."""

    kind = "retreat"
    other: CharacterId | None = None
    driven: bool = False
    chaser: Literal["follows", "shaken", "stays"] = "stays"
    cornered: bool = False
    path: Sequence[Point] = ()
    other_path: Sequence[Point] = ()


class Pursued(Event):
    """An advance that ends after the retreat which it follows."""

    kind = "pursuit"
    other: CharacterId
    path: Sequence[Point]


# Melee


class Contact(Event):
    kind = "contact"
    defender: Literal["ready", "surprised", "fighting"]
    sprinting: bool


class Attacked(Event):
    kind = "attack"
    mode: str
    won: bool
    lead: Annotated[int, Reveals("actor", "target")]
    zones: Sequence[str] = ()
    technique: str | None = None
    tried: str
    """The technique, or the zone that the attack opens with."""
    item: Thing | None = None
    cause: str | None = None
    """What most hampered the defence, or `guessed` if the defender saw it coming."""
    doing: str | None = None
    """The verb of the action that kept the defender busy (A-3.4)."""
    blocked: str | None = None
    """The zone of the blow that was taken on the arm."""
    counter: bool = False
    line: Sequence[Point]


class Adapted(Consequence):
    """The attack as written no longer fits (A-H.23)."""

    kind = "adapted"
    reason: str
    fallback: bool


class Gripped(Consequence):
    kind = "grip"
    grip: str
    technique: str


class Released(Consequence):
    """The actor's grip on the target ends."""

    kind = "released"
    cause: Literal["chose", "broke", "lost"]


class Floored(Event):
    """A throw ends."""

    kind = "floored"
    metres: float


class Wrenched(Event):
    kind = "wrenched"
    zone: str


class Choked(Event):
    kind = "choked"
    loss: int


class Fled(Consequence):
    kind = "flees"
    other: CharacterId
    turns: int


# Wounds


class Hurt(Consequence):
    kind = "hurt"
    zone: str
    harm: str
    damage: int
    loss: int
    vitality: Annotated[int, Reveals("actor")]
    source: Literal["blow", "weak", "fumble", "fall", "lock", "bullet", "lash", "missile", "ruling"]
    bleeding: str | None = None
    injury: str | None = None


class Shocked(Consequence):
    kind = "shock"
    passed: bool
    lost: float = 0
    fell: bool = False


class Down(Consequence):
    kind = "down"
    dead: bool


class Woke(Consequence):
    kind = "woke"


class Bled(Consequence):
    kind = "bled"
    loss: int
    inward: bool


class Breathed(Consequence):
    kind = "breathed"
    gain: int


class Panicked(Consequence):
    kind = "panic"
    passed: bool
    mounted: bool


# Items and guns


class Handled(Event):
    kind = "item"
    how: Literal["draw", "quick_draw", "slow_draw", "stow", "take", "pick_up", "drop"]
    item: Thing


class Disarmed(Consequence):
    """The actor loses an item; `other` has it now, if anybody does."""

    kind = "disarmed"
    item: Thing
    other: CharacterId | None = None


class Lashed(Event):
    kind = "whip"
    won: bool
    lead: Annotated[int, Reveals("actor", "target")]
    zones: Sequence[str]
    line: Sequence[Point]


Outcome = Literal["hit", "miss", "near", "empty", "cover", "horse", "rider"]
"""`near` fails by 0 degrees; `horse` and `rider` hit the one of the pair that was not aimed at."""


class Hurled(Event):
    kind = "throw"
    item: Thing
    hit: bool
    outcome: Outcome
    zones: Sequence[str]
    line: Sequence[Point]


class Fired(Event):
    kind = "shot"
    item: Thing
    mode: str
    number: int
    """Counts the shots of rapid fire."""
    hit: bool
    outcome: Outcome
    zones: Sequence[str]
    at_horse: bool
    loaded: Annotated[int, Reveals("actor")]
    line: Sequence[Point]


class Strayed(Event):
    """Without a target, the bullet hit nobody."""

    kind = "stray"
    zones: Sequence[str] = ()


class Aiming(Event):
    kind = "aiming"
    goal: CharacterId


class LoadStep(Event):
    kind = "load_step"
    gun: str
    item: Thing
    step: str
    cost: int
    loaded: Annotated[int, Reveals("actor")]


class LoadProgress(Event):
    kind = "load_progress"
    gun: str
    item: Thing
    step: str
    paid: int
    cost: int


# Horses


class Manoeuvred(Event):
    """`passed` is None while it goes on into the next turn."""

    kind = "manoeuvre"
    verb: str
    passed: bool | None
    gait: str
    amount: float = 0
    """Degrees turned, to the right; or metres a point gained."""


class HorseDid(Consequence):
    """The actor's horse."""

    kind = "horse"
    did: Literal[
        "steady", "rears", "bolts", "swerves", "stops", "jumps", "refuses", "settles", "keeps_tempo", "weakens",
        "endures", "collapses", "dies", "lies", "rises",
    ]  # fmt: skip


class HorseHurt(Consequence):
    kind = "horse_hurt"
    zone: str
    damage: int


class Saddle(Consequence):
    kind = "saddle"
    passed: bool


class Unseated(Consequence):
    kind = "unseated"
    leapt: bool
    lost: float


# First aid


class Aided(Event):
    """`passed` is None for work that is not finished."""

    kind = "aid"
    aid: Literal["dress", "splint", "seal", "tear", "staunch"]
    zone: str | None = None
    passed: bool | None
    resumed: bool = False
    spent: Thing | None = None


class Lifted(Event):
    kind = "lifted"


class LetGo(Consequence):
    kind = "let_go"
    other: CharacterId
    of: Literal["wound", "support"]


class Dragged(Event):
    kind = "dragged"
    metres: float
    path: Sequence[Point]
