"""One turn in progress: all that a ruleset's `resolve` is given."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from turnproc.core.dice import Dice
from turnproc.core.effects import SecretName, added
from turnproc.core.events import Event, Term
from turnproc.core.models import Game, Order, State
from turnproc.core.questions import Asked, Question, Replies, Unanswered
from turnproc.core.rulings import GmFile, Modifier, OnTest, Overrule

G = TypeVar("G", bound=Game)
S = TypeVar("S", bound=State)
O = TypeVar("O", bound=Order)  # noqa: E741
E = TypeVar("E", bound=Event)
R = TypeVar("R", Modifier, Overrule)


@dataclass
class Turn(Generic[G, S, O]):
    number: int
    game: G
    state: S
    """The turn's own copy of the world. The rules change it in place, and it becomes the next state."""
    orders: Mapping[str, O]
    """One for every character; an empty one where none came."""
    gm: GmFile
    dice: Dice
    reach: Callable[[float | str], None] = lambda moment: None
    """Call it as each moment opens, or with a character's id before his go: the GM's rulings for then take effect.

    Under fog, call it again within a moment for every side to look round.
    """
    events: list[Event] = field(default_factory=list)
    heeded: set[int] = field(default_factory=set)
    """The rulings that have borne on somebody, by index."""
    directed: set[str] = field(default_factory=set)
    """The NPCs whose orders the GM wrote. Under fog, they know all that he does."""
    replies: Sequence[Replies] | None = None
    """To each question in turn. None where there is nobody to ask, as in a trial of the odds."""
    asked: list[Asked] = field(default_factory=list)
    is_trial: bool = False
    """Of the odds. Only `measures` will read its events, so the rules may leave out what is just for the telling."""

    def emit(self, event: E) -> E:
        self.events.append(event)
        return event

    def ask(self, question: Question, *hints: Event) -> Replies:
        """Stops the turn unless all have replied, and only then tells the question and the `hints`.

        Whoever has no reply in the result, or an empty one, leaves the matter to his order.
        """
        if self.replies is None:
            return {}
        given = self.replies[len(self.asked)] if len(self.asked) < len(self.replies) else {}
        self.asked.append(Asked(question, self.events[-1] if self.events else None))
        if given.keys() >= set(question.asked):
            return given
        for event in (question, *hints):
            self.emit(event)
        raise Unanswered

    def modifiers(
        self, who: str, test: str, *, against: str | None = None, at: float | None = None, means: Collection[str] = ()
    ) -> list[Term]:
        """What the GM adds to this test, by effects and by this turn's rulings. `means` are what a `with` may name."""
        sheet = self.state.characters.get(who)
        lasting = [
            Term(SecretName.of(effect, who), value)
            for effect in (sheet.effects if sheet else ())
            if (value := added(effect.modifiers, test, means))
        ]
        return lasting + [Term("ruling", each.value) for each in self._on_test(Modifier, who, test, against, at)]

    def overruled(self, who: str, test: str, *, against: str | None = None, at: float | None = None) -> Overrule | None:
        """The GM's outcome for this test. Roll all the same, so that later dice stay as they were."""
        return next(self._on_test(Overrule, who, test, against, at), None) if self.gm.rulings else None

    def _on_test(self, kind: type[R], who: str, test: str, against: str | None, at: float | None) -> Iterator[R]:
        for index, ruling in enumerate(self.gm.rulings):
            if isinstance(ruling, kind) and _test_of(ruling) == test and _covers(ruling, who, against, at):
                self.heeded.add(index)
                yield ruling

    def waived(self, who: str, rule: str) -> bool:
        """The GM lets this character's order break the rule: play the step instead of skipping it."""
        return rule in self.gm.waive.get(who, ())


AnyTurn = Turn[Game, State, Order]


def _test_of(ruling: Modifier | Overrule) -> str:
    return ruling.to if isinstance(ruling, Modifier) else ruling.test


def _covers(ruling: OnTest, who: str, against: str | None, at: float | None) -> bool:
    return who in ruling.who and (not ruling.against or against in ruling.against) and ruling.when in (None, at)
