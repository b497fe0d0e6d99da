"""One turn's scratch: the fighters, and what is remembered of them only until the turn ends."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from turnproc.core.dice import Roll
from turnproc.core.fields import Point, clone
from turnproc.core.geometry import bearing, distance
from turnproc.core.turn import E, Turn
from turnproc.rulesets.ellinwood.events import Moved, Skipped, Thing
from turnproc.rulesets.ellinwood.gear import Item
from turnproc.rulesets.ellinwood.paces import horse_place
from turnproc.rulesets.ellinwood.sheets import Character
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, Track, fact
from turnproc.rulesets.ellinwood.world import Game, State
from turnproc.rulesets.mechanisms import Gun

if TYPE_CHECKING:
    from turnproc.rulesets.ellinwood.melee import Attack
    from turnproc.rulesets.ellinwood.orders import Order

EPSILON = 1e-6


@dataclass(eq=False)
class Bout:
    """How it has gone this turn between a fighter and one opponent, from the fighter's side."""

    surprised: bool = False
    """A-1.15: he was assaulted while not ready."""
    charged: bool = False
    """A-2.13: one of the two came in at a sprint."""
    wins: list[tuple[float, int]] = field(default_factory=list)
    """The moment and lead of each attack that he won."""
    openings: int = 0
    """A-5.3: lead that a pressing opponent has given away."""
    landed: bool = False
    struck: bool = False


@dataclass(eq=False)
class Fighter:
    id: str
    body: Character
    was: Point
    """Where he stood before this moment's steps."""
    order: "Order"
    actions: Track = field(default_factory=Track)
    moves: Track = field(default_factory=Track)
    rank: int = 0
    """By reflexes; 0 is the quickest."""
    reflexes: int = 0
    rolls: dict[str, Roll] = field(default_factory=dict)
    """Those that are made once a turn."""
    old_foes: Sequence[str] = ()
    """Those with whom he starts the turn in a brawl."""
    old_hands: Sequence[str] = ()
    """Those who start the turn pressing a wound of his."""
    tactic: str | None = None
    """That of his order, if he may have one (A-5.1)."""
    bouts: dict[str, Bout] = field(default_factory=dict)
    attacks: int = 0
    riposte: int = 0
    """A-3.5, A-5.9, A-5.10: steps for his next attack."""
    threats: list[tuple["Fighter", Task]] = field(default_factory=list)
    """The attacks on him that have been begun."""
    pending: Task | None = None
    """A-1.3: an attack that waits for its target to come in reach."""
    under_way: bool = False
    """His assault is on: he was free to make contact when it was last looked for."""
    quarry: "Fighter | None" = None
    """Whom his assault has reached."""
    opening: Task | None = None
    """The assault's first attack, until it is made."""
    surplus: int = 0
    chasers: list["Fighter"] = field(default_factory=list)
    drill: "Attack | None" = None
    """The attack that he repeats for the rest of the turn."""
    stride: float = 0
    """The length of this half point's step, had nobody been in the way."""
    chase_gait: str | None = None
    trail: Moved | None = None
    stopped_at: float | None = None
    """When events last cancelled all that he was doing."""
    retreated: list[float] = field(default_factory=list)
    cornered: bool = False
    tested_nerve: bool = False
    horse_tested: bool = False
    loaded_this_turn: bool = False
    dragged_by: Task | None = None
    finishers: dict[str, Callable[[], None]] = field(default_factory=dict)
    """A-7.3, A-7.12: the fall and the lock that the turn's end holds for him."""
    thrown_at: float | None = None

    def bout(self, other: "Fighter") -> Bout:
        if other.id not in self.bouts:
            self.bouts[other.id] = Bout()
        return self.bouts[other.id]

    @property
    def began_brawling(self) -> bool:
        return bool(self.old_foes)

    @property
    def gait(self) -> str | None:
        """How he is moving at this moment, on foot or on horseback."""
        if horse := self.body.mount:
            return None if horse.gait == "halt" else horse.gait
        return self.chase_gait or getattr(self.moves.step, "foot_gait", None)

    @property
    def dragging(self) -> bool:
        return self.moves.step is not None and self.moves.step.verb == "drag"

    def face(self, goal: Point) -> None:
        if distance(self.body.at, goal) > EPSILON:
            self.body.facing = bearing(self.body.at, goal)


class Fight:
    """A turn being played, or rehearsed by the check. A rehearsal works on copies of the characters."""

    def __init__(self, turn: Turn[Game, State, Any], *, now: float | None = 0, rehearsal: bool = False) -> None:
        self.turn = turn
        self.game = turn.game
        self.house = turn.game.house
        self.scene = turn.game.scene
        self.now = now or 0
        self.timed = now is not None
        self.end = self.house.turn_points
        self.rehearsal = rehearsal
        self.ground = list(turn.state.ground) if rehearsal else turn.state.ground
        self._fighters: dict[str, Fighter] = {}
        self.herd: list[tuple[Point, str]] | None = None
        """The horses' places and owners, from west to east. Whatever moves a horse or changes its owner clears it."""

    def __contains__(self, who: object) -> bool:
        return who in self.turn.state.characters

    def __getitem__(self, who: str) -> Fighter:
        return self._fighters.get(who) or self._enlist(who)

    def _enlist(self, who: str) -> Fighter:
        body = self.turn.state.characters[who]
        body = clone(body) if self.rehearsal else body
        order = self.turn.orders.get(who) or _no_order()
        hands = [hand.by for wound in body.wounds for hand in wound.pressed]
        me = self._fighters[who] = Fighter(who, body, body.at, order, old_foes=tuple(body.brawling), old_hands=hands)
        me.tactic = order.tactic_name if me.began_brawling or self.turn.waived(who, "A-5.1") else None
        return me

    def find(self, who: str | None) -> Fighter | None:
        return self[who] if who is not None and who in self else None

    def each(self, ids: Iterable[str]) -> list[Fighter]:
        """In an order that does not depend on the cast's."""
        return [self[who] for who in sorted(ids) if who in self]

    def horsemen_near(self, spot: Point, metres: float) -> list[Fighter]:
        """Those whose horse is at most so far away."""
        if self.herd is None:
            cast = self.turn.state.characters
            self.herd = sorted((horse_place(body), who) for who, body in cast.items() if body.horse)
        metres += EPSILON
        first, last = (bisect(self.herd, spot[0] + off, key=lambda each: each[0][0]) for off in (-metres, metres))
        return self.each(who for place, who in self.herd[first:last] if distance(place, spot) <= metres)

    def emit(self, event: E) -> E:
        event.at = self.now if self.timed else None
        return self.turn.emit(event)

    def skip(self, me: Fighter, step: Step | str, bar: Bar, *, begun: bool = False, follows: bool = False) -> None:
        verb = step if isinstance(step, str) else step.verb
        self.emit(
            Skipped(actor=me.id, step=verb, reason=bar.reason, rules=[bar.rule], unplayed=not begun, follows=follows)
        )

    def binds(self, me: Fighter, bar: Bar) -> bool:
        """The GM has not waived it."""
        return bar.force != "law" or not self.turn.waived(me.id, bar.rule)

    def barred(self, me: Fighter, bars: Iterable[Bar]) -> Bar | None:
        for bar in bars:
            if self.binds(me, bar):
                return bar
        return None

    def missing(self, me: Fighter, who: str, rule: str, key: str = "target") -> Iterator[Bar]:
        """Why he cannot name this character as another."""
        if who == me.id or who not in self:
            yield fact("self_target" if who == me.id else "gone", rule, key)

    def near(self, one: Point, other: Point) -> bool:
        """A-4.1: in reach, with no wall between."""
        return distance(one, other) < self.house.reach - EPSILON and not self.scene.walled(one, other)

    def item(self, me: Fighter, name: str) -> Item:
        return self.game.item(name, me.body.guns.get(name))

    def thing(self, me: Fighter, name: str) -> Thing:
        return thing(self.game, name, me.body.guns.get(name))


def thing(game: Game, name: str, gun: Gun | None) -> Thing:
    item = game.item(name, gun)
    return Thing(game.kind(name, gun), item.name, item.forms.model_dump() if item.forms else None)


def _no_order() -> "Order":
    from turnproc.rulesets.ellinwood.orders import Order  # its steps import this module

    return Order()
