"""One round in progress: the ground, the dice, and what is remembered until the round ends."""

from collections import Counter
from typing import TypeVar

from turnproc.core.events import Event
from turnproc.core.turn import Turn
from turnproc.rulesets.ladder.events import Acted, Assault, Deed, Moved
from turnproc.rulesets.ladder.ground import Ground
from turnproc.rulesets.ladder.orders import Order
from turnproc.rulesets.ladder.sheets import Game, State

E = TypeVar("E", bound=Event)
Round = Turn[Game, State, Order]
"""What the core calls a turn is a round here; a Turn is one character's go."""


class Fight(Ground):
    def __init__(self, turn: Round) -> None:
        super().__init__(turn.game.house, turn.state.characters)
        self.turn = turn
        self.roll = turn.dice.roll
        self.opportunities: Counter[str] = Counter()
        """Opportunity attacks made, by character (L-H.37)."""
        self.fresh_bleeding: set[tuple[str, bool]] = set()
        """Bleeding that began this round, by character and whether it is his mount's (L-H.40)."""
        self.bolted: set[str] = set()
        """Riders thrown this round, whose mounts' hour starts with the next (L-H.46)."""
        self.last_seen: Event | None = None
        """The latest event that everyone learns of."""
        self._lead: Deed | None = None
        self._unanswered: set[tuple[str | None, str | None]] = set()

    def emit(self, event: E) -> E:
        if self.unseen and event.actor and event.target and len(self.unseen & {event.actor, event.target}) == 1:
            self.unseen -= {event.actor, event.target}
        if isinstance(event, Deed) and not event.follows:
            self._chain(event)
        if isinstance(event, Assault) and event.actor not in self.unseen:
            self._exchange(event)
        if event.actor not in self.unseen and event.audience is None and not event.unplayed:
            self.last_seen = event
        return self.turn.emit(event)

    def _chain(self, deed: Deed) -> None:
        """Moves and plain acts lead up to the same actor's next deed; a test or a death ends the run."""
        last, self._lead = self._lead, deed
        if last and last.actor == deed.actor:
            if isinstance(last, (Moved, Acted)):
                deed.follows, deed.beat = True, last.beat + 1
            else:
                deed.again = True

    def _exchange(self, assault: Assault) -> None:
        answered = assault.target, assault.actor
        assault.riposte = answered in self._unanswered
        self._unanswered.discard(answered)
        self._unanswered.add((assault.actor, assault.target))

    def reach_go(self, who: str) -> None:
        """Let the GM's rulings for this go take effect."""
        told, self._lead = len(self.turn.events), None
        self.turn.reach(who)
        if len(self.turn.events) > told:
            self.long_helpless &= {who for who, fighter in self.fighters.items() if fighter.helpless}
            self.unseen = {who for who, fighter in self.fighters.items() if fighter.hidden}
