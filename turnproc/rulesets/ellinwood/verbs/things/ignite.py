"""Lighting a fuse (A-H.66)."""

from collections.abc import Iterator
from typing import Literal

from turnproc.core.geometry import distance
from turnproc.core.problems import Note
from turnproc.core.verbs import Cannot, impossible, uncertain
from turnproc.rulesets.ellinwood.model.blasts import Ignited
from turnproc.rulesets.ellinwood.model.body import arms
from turnproc.rulesets.ellinwood.model.fuses import Burning, Fuse
from turnproc.rulesets.ellinwood.model.scenery import Lying
from turnproc.rulesets.ellinwood.model.vocabulary import Points
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.play.fuses import when_is
from turnproc.rulesets.ellinwood.verbs.things.handling import Handling


class Ignite(Handling):
    """Light the fuse of an explosive that you hold, or that lies in reach."""

    threatens = True

    verb: Literal["ignite"]
    fuse: Points | None = None
    """The points for which it is to burn, if not the usual."""

    def has_one_in_hand(self, me: Fighter) -> bool:
        """That does not burn yet."""
        lit = sum(each.item == self.item and not each.stowed for each in me.body.burning)
        return me.body.holding.count(self.item) > lit

    def in_reach(self, fight: Fight, me: Fighter) -> list[Lying]:
        """Those that do not burn first, and of them the nearest."""
        found = [
            each for each in fight.ground if each.item == self.item and each.is_there and fight.near(me.body, each)
        ]
        return sorted(found, key=lambda each: (bool(each.fuse), distance(each.at, me.body.at)))

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        lying = self.in_reach(fight, me)
        if not fight.item(me, self.item).blast:
            yield impossible("not_explosive", "A-H.66", "item")
        elif me.body.tied or not arms(me.body):
            yield impossible("no_free_hand", "A-H.66")
        elif self.has_one_in_hand(me) or (lying and not lying[0].fuse):
            return
        elif self.item in me.body.holding or lying:
            yield impossible("already_lit", "A-H.66", "item")
        elif self.item not in me.body.carrying and any(each.item == self.item for each in fight.ground):
            yield uncertain("nothing_there", "A-H.66", "item")
        else:
            yield impossible("not_held", "A-H.66", "item", wanted=self.item)

    def duration(self, fight: Fight, me: Fighter) -> float:
        return fight.house.blasts.ignite

    def burns(self, fight: Fight, me: Fighter) -> float:
        return self.fuse or fight.house.blasts.of(fight.item(me, self.item).blast).fuse

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        points = self.burns(fight, me)
        if self.has_one_in_hand(me):
            me.body.burning.append(Burning(item=self.item, left=fight.now + points, lit_by=me.id))
        elif found := self.in_reach(fight, me):
            # A copy, since a rehearsal shares the things on the ground with the state. Its sparks are seen by all.
            lit = {"fuse": Fuse(left=fight.now + points, lit_by=me.id), "unseen": None, "by": None}
            fight.ground[:] = [each.model_copy(update=lit) if each is found[0] else each for each in fight.ground]
        fight.has_fuses = True
        fight.emit(Ignited(actor=me.id, item=fight.thing(me, self.item), fuse=points, rules=["A-H.66"]))

    def read_back(self, fight: Fight, me: Fighter) -> Note:
        """In a branch, times count from a moment that is not known yet."""
        points, blast = self.burns(fight, me), fight.house.blasts.of(fight.item(me, self.item).blast)
        later, moment = when_is(fight, fight.now + self.duration(fight, me) + points)
        when = {"later": later, "moment": None if me.him else moment}
        return Note("ignite", item=fight.thing(me, self.item), fuse=points, radius=blast.radius, **when)
