"""The interface behind which a ruleset stands. Every method is pure and holds no wording."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from turnproc.core.dice import RollName
from turnproc.core.events import Event, Working
from turnproc.core.events import SeenEvent as SeenEvent
from turnproc.core.fields import Point
from turnproc.core.hints import Thing, Timing
from turnproc.core.models import Game, Memory, Order, Sheet, StandingOrder, State
from turnproc.core.narration import Narrator
from turnproc.core.problems import Fault, KeyPath, Note
from turnproc.core.rulings import CallTest, GmFile, Ruling
from turnproc.core.scene import Scene
from turnproc.core.sight import Sight
from turnproc.core.turn import G, O, S, Turn

C = TypeVar("C", bound=Sheet)


class PlanLine(NamedTuple):
    """One step of an order, read back. Its note is a key of plan.toml."""

    note: Note
    track: str = "actions"
    start: float | None = None
    end: float | None = None


class Summary(NamedTuple):
    """How one stands as the turn ends, for his line at the end of the post. The notes are keys of status.toml."""

    health: Sequence[Note]
    """Follows his name."""
    stance: Sequence[Note] = ()
    """Follows where he is."""
    dangers: Sequence[Note] = ()
    """A sentence each."""
    named: Collection[str] = ()
    """The enemies of whom these tell already."""


class Ruleset(ABC, Generic[G, S, C, O]):
    """Generic in its game, its state, one character of that state, and its order."""

    name: str
    templates: Path
    """Holds a folder of catalogues for each language."""
    shared_templates: Sequence[Path] = ()
    """More such folders, looked in next."""
    game_model: type[G]
    state_model: type[S]
    order_model: type[O]
    gm_model: type[GmFile]
    memory_model: type[Memory] | None = None
    """What the state's `known` holds. Without it, and `sight`, a game may not have `fog`."""
    reads_back_illegal = False
    """`read_back` can take an order that breaks a rule, as one does whose rule the GM has waived."""

    rolls: Mapping[str, RollName] = {}
    """Empty in a diceless ruleset."""
    tests: Collection[str] = ()
    """What a `modifier` or an `overrule` may name. `resolve` must honour both for each."""
    attributes: Collection[str] = ()
    """What the GM may call a test of."""
    moments: Sequence[float] = ()
    """The timeline, if there is one. Without one, the GM times a ruling by a character's go."""
    columns: Sequence[str] = ()
    """Of the condition table; keys under [columns] in status.toml."""
    healable: Collection[str] = ()
    """What the GM may declare healed between fights."""
    order_rule: str | None = None
    """Named for an unknown word in an order, where no `Rule` mark is nearer."""
    narrator: type[Narrator] = Narrator
    """Groups a passage's seen events into beats; by default, a beat for each event."""

    @property
    def replies(self) -> "AnyRuleset | None":
        """If `resolve` may `ask`: the same game with replies for its orders, to read and check them by."""
        return None

    # Setting up

    def names(self, game: G) -> Mapping[str, Mapping[str, Sequence[str]]]:
        """For each `Ref` kind of this ruleset's own: its ids, each with any spellings that words.toml lacks."""
        return {}

    def names_in_play(self, game: G, state: S) -> Mapping[str, Mapping[str, Sequence[str]]]:
        """The same for orders and rulings, where the fight can add to them or take from them."""
        return self.names(game)

    def offered_under(self, game: G) -> Mapping[str, Collection[str]]:
        """For keys that take only some names of their kind: those that the desk offers there."""
        return {}

    def verbs_not_played(self, game: G) -> Collection[str]:
        """Those that this game's house rules leave out, and that a brief does not offer."""
        return ()

    def spots(self, game: G) -> Mapping[Point, Sequence[str]]:
        """The points that places stand for in a field marked `OrPlace`, each with the id and name of its place."""
        return {}

    def needs_key(self, game: G) -> bool:
        """Whether anything is rolled, or drawn in secret."""
        return bool(self.rolls)

    def moments_of(self, game: G) -> Sequence[float]:
        """This game's timeline, for a ruleset whose house rules can change `moments`."""
        return self.moments

    def check_game(self, game: G) -> Iterable[Fault]:
        """Faults of game.yaml that its model cannot see. Also called with those who join among the characters."""
        return ()

    @abstractmethod
    def enter(self, game: G, sheet: Any) -> C:
        """The character as he enters the fight. `game.characters` holds everyone, where they now stand."""

    def line_up(self, game: G, sheet: Any, index: int) -> None:
        """Move a group's member, on his sheet, so many places aside from the first, if the rules have a map."""

    def open_fight(self, game: G, state: S) -> None:
        """Finish the first state, once the whole cast has entered."""

    def check_state(self, game: G, state: S) -> Iterable[Fault]:
        """Faults of a state that the GM edited or ruled on, which would otherwise break `resolve`."""
        return ()

    def check_ruling(self, game: G, state: S, ruling: Ruling) -> Iterable[Fault]:
        """Faults of a ruling of this ruleset's own that its model cannot see."""
        return ()

    # Orders

    @abstractmethod
    def check(self, game: G, state: S, who: str, order: O) -> Iterable[Fault]:
        """Errors and slips. The game and the state hold only what the order's author knows."""

    @abstractmethod
    def read_back(self, game: G, state: S, who: str, order: O) -> Iterable[PlanLine]:
        """What a legal order means."""

    def things(self, game: G, state: S, who: str) -> Iterable[Thing]:
        """What he has at hand, and so may name loosely in plain words."""
        return ()

    def implied(self, game: G, state: S, who: str, verb: str, key: str) -> Sequence[str]:
        """The values that go without saying for a field that plain words leave out. Only a single one is taken."""
        return ()

    def timings(self, game: G, state: S, who: str, order: O) -> Mapping[KeyPath, Timing]:
        """By entry, to check the costs that a player states. The order may be illegal."""
        return {}

    def model_order(self, game: G, state: S, who: str, standing: StandingOrder) -> O:
        """The plan that a brief offers for posting as it is."""
        return self.standing_order(game, state, who, standing)

    def can_act(self, character: C) -> bool:
        """False if no order could matter this turn, so that none is awaited."""
        return True

    @abstractmethod
    def standing_order(self, game: G, state: S, who: str, standing: StandingOrder) -> O:
        """A legal order that follows the instruction."""

    # Play

    @abstractmethod
    def resolve(self, turn: Turn[G, S, O]) -> None:
        """Play the turn. Any order that fits the model must be survived: a step that cannot be done is skipped."""

    def settle(self, turn: Turn[G, S, O], who: str) -> None:
        """Draw the consequences after a ruling changed this character, brought him in, or took him out."""

    def apply_ruling(self, turn: Turn[G, S, O], ruling: Ruling) -> None:
        """Carry out a ruling of this ruleset's own: a `Timed` one at its time, any other as the turn opens."""

    @abstractmethod
    def call_test(self, turn: Turn[G, S, O], who: str, ruling: CallTest) -> tuple[bool, Working]:
        """Whether he passes a test that the GM calls for. Roll with `secret=ruling.secret`."""

    # What people see

    @abstractmethod
    def mask(self, game: G, character: C) -> C:
        """Given a copy, return the character as others know him, with fixed stand-ins for all that is secret."""

    def mask_state(self, game: G, seen: S) -> None:
        """Given a copy without the hidden characters, and before `mask`, close any gaps that would betray them."""

    def mask_game(self, game: G, seen: S) -> G:
        """The game without what `seen` gives no knowledge of. Return a copy if anything changes."""
        return game

    def sight(self, game: G, state: S, earlier: Sight[G, S] | None = None) -> Sight[G, S] | None:
        """Who can see what just now; `earlier` itself if nothing of that has changed."""
        return None

    def keeps_hidden(self, game: G, event: Event) -> bool:
        """This deed of a hidden actor does not reveal him. The others learn what `Sight.veiled` leaves of it."""
        return False

    @abstractmethod
    def condition(self, game: G, state: S, who: str, *, exact: bool) -> Mapping[str, Sequence[Note]]:
        """His row of the condition table, by column; keys of status.toml. Unless `exact`, he has been masked."""

    def summary(self, game: G, state: S, who: str, *, exact: bool) -> Summary:
        """By default, the first column of his condition."""
        cells = self.condition(game, state, who, exact=exact)
        return Summary(cells.get(self.columns[0], ()) if self.columns else ())

    def is_a_threat(self, character: C) -> bool:
        return self.can_act(character)

    def prompts(self, game: G, state: S, who: str) -> Iterable[Note]:
        """What his player must decide or roll next turn; keys of status.toml."""
        return ()

    def places(self, game: G, state: S, who: str) -> Iterable[Note]:
        """Those that his brief lists, the nearest first; keys of status.toml."""
        return ()

    def scene(self, game: G, state: S, events: Sequence[SeenEvent]) -> Scene | None:
        """The map after these events, if the ruleset has one."""
        return None

    # Odds, and the next fight

    def measures(self, before: S, after: S, events: Sequence[Event], who: str) -> Mapping[str, bool | float]:
        """What `odds` counts in one trial: a bool for a chance, a number for a mean. Keys of [odds] in status.toml."""
        return {}

    def involved_with(self, game: G, state: S, orders: Mapping[str, O], who: str) -> Collection[str]:
        """Whom a trial of the odds must play for his `measures` to come out the same. In doubt, everybody.

        A trial has no rulings, and this is not asked under fog. Whoever is not in `orders` has none.
        """
        return state.characters

    def forecast(self, game: G, state: S, who: str, order: O) -> Iterable[Note]:
        """What `odds` says in place of chances when there are no dice; keys of status.toml."""
        return ()

    @abstractmethod
    def carry_over(self, game: G, character: C, healed: Collection[str]) -> Sheet:
        """His sheet for the next fight, with wounds, ammunition and items, less what has healed."""

    def stored(self, game: G, state: S) -> dict[str, Any]:
        """What state.yaml holds."""
        return state.model_dump(mode="json")

    def carry_scene(self, game: G, state: S) -> Sequence[str]:
        """Given a copy of the game, make its scene as the fight left it. Returns the items that lie about in it."""
        return ()


AnyRuleset = Ruleset[Game, State, Sheet, Order]
"""A ruleset as the other layers see it: through the core's models alone."""
