"""Drawing, stowing and dropping (A-13.2 to A-13.4)."""

from collections.abc import Iterator
from typing import Literal

from turnproc.core.fields import Face
from turnproc.core.problems import Fault, Note, slip
from turnproc.core.verbs import Cannot, impossible
from turnproc.rulesets.ellinwood.model.events import Handled, Handover, Rolled
from turnproc.rulesets.ellinwood.model.fuses import fuse_of, match_fuses
from turnproc.rulesets.ellinwood.model.unseen import name_among
from turnproc.rulesets.ellinwood.model.vocabulary import HALF, ItemName
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter, Step, Task
from turnproc.rulesets.ellinwood.play.hands import check_held, free_hands, put_down
from turnproc.rulesets.ellinwood.play.modifiers import Attempt
from turnproc.rulesets.ellinwood.play.rolls import test

SLOWEST_DRAW = 1.5


class Handling(Step):
    """An action on one item."""

    short = "item"

    item: ItemName
    """Which item."""

    def tell(self, fight: Fight, me: Fighter, how: Handover, rule: str, name: str, met: str | None = None) -> None:
        fight.emit(Handled(actor=me.id, target=met, how=how, item=fight.thing(me, name), rules=[rule]))

    def read_back(self, fight: Fight, me: Fighter) -> Note:
        return Note(self.verb, item=fight.thing(me, self.item))


class Drawing(Handling):
    """Bringing a carried item into a free hand."""

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        if name_among(me.body.carrying, self.item) not in me.body.carrying:
            reason = "already_held" if self.item in me.body.holding else "not_carried"
            yield impossible(reason, "A-13.2", "item", wanted=self.item)
        elif free_hands(me) < 1:
            yield impossible("no_free_hand", "A-13.2")

    def deeds(self, fight: Fight, me: Fighter) -> set[str]:
        name = name_among([*me.body.carrying, *me.body.holding], self.item)
        return {self.verb, "draw", *["threaten"] * fight.is_weapon(me, name)}

    def bring_out(self, me: Fighter) -> str:
        name = name_among(me.body.carrying, self.item)
        me.body.carrying.remove(name)
        me.body.holding.append(name)
        if fuse := fuse_of(me.body.burning, name, stowed=True):  # of several, he wants the one that burns
            fuse.stowed = False
        return name


class Draw(Drawing):
    """Take an item from belt or pocket into a free hand."""

    verb: Literal["draw"]

    def duration(self, fight: Fight, me: Fighter) -> float:
        return 0 if fight.item(me, self.item).instant else self.listed_time(fight)

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        self.tell(fight, me, "draw", "A-13.2" if self.duration(fight, me) else "A-9.7", self.bring_out(me))


class QuickDraw(Drawing):
    """Snatch an item out: in no time if a dexterity test passes, and slowly if it fails."""

    verb: Literal["quick_draw"]
    roll: Face | None = None
    """Your d100 for it."""

    def duration(self, fight: Fight, me: Fighter) -> float:
        return 0

    def stated_times(self, fight: Fight, me: Fighter) -> list[float]:
        return [half * HALF for half in range(int(SLOWEST_DRAW / HALF) + 1)]

    def begin(self, fight: Fight, me: Fighter, end: float) -> Task:
        item = fight.item(me, self.item)
        if not item.instant:
            name = name_among(me.body.carrying, self.item)
            hidden = item.concealed or name in me.body.concealed
            draw = test(Attempt(fight, me, "quick_draw", concealed=hidden, tool=name), ["dexterity"], given=self.roll)
            fight.emit(Rolled(actor=me.id, test="quick_draw", workings=[draw.working], rules=["A-13.3"]))
            end += min(SLOWEST_DRAW, HALF * max(draw.failure, 0))
        return (_Fumbling if end > fight.now else Task)(self, fight.now, end)

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        self.tell(fight, me, "quick_draw", "A-13.3", self.bring_out(me))


class _Fumbling(Task):
    """A quick draw that has failed."""

    step: QuickDraw

    def finish(self, fight: Fight, me: Fighter) -> None:
        self.step.tell(fight, me, "slow_draw", "A-13.3", self.step.bring_out(me))


class Stow(Handling):
    """Put a held item on the belt or in a pocket."""

    verb: Literal["stow"]

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        return check_held(me, name_among(me.body.holding, self.item), "A-13.2")

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        name = name_among(me.body.holding, self.item)
        me.body.holding.remove(name)
        me.body.carrying.append(name)
        match_fuses(me.body.burning, me.body.holding, me.body.carrying)
        self.tell(fight, me, "stow", "A-13.2", name)


class Drop(Handling):
    """Let a held item fall, in no time."""

    verb: Literal["drop"]

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        return check_held(me, name_among(me.body.holding, self.item), "A-13.4")

    def duration(self, fight: Fight, me: Fighter) -> float:
        return 0

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        name = name_among(me.body.holding, self.item)
        self.tell(fight, me, "drop", "A-13.4", name)
        put_down(fight, me, name)

    def slips(self, fight: Fight, me: Fighter) -> Iterator[Fault]:
        """In Russian one word both throws and drops, so a lasso that is only dropped may lack its target."""
        if fight.item(me, self.item).snare and not me.body.roping and len(me.order.actions) == 1:
            yield slip("lasso_dropped", (), "A-H.68")
