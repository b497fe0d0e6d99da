"""Keeping a grip, and letting go of it (A-7.5, A-7.9, A-H.64)."""

from collections import deque
from collections.abc import Iterator
from typing import Literal

from turnproc.core.fields import CharacterId, Face
from turnproc.core.problems import Note
from turnproc.core.verbs import Cannot, impossible, uncertain
from turnproc.rulesets.ellinwood.model.order import Blows
from turnproc.rulesets.ellinwood.model.people import Shielded
from turnproc.rulesets.ellinwood.model.vocabulary import Grip
from turnproc.rulesets.ellinwood.play import grips
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter, Step, Task
from turnproc.rulesets.ellinwood.play.hands import free_hands
from turnproc.rulesets.ellinwood.play.person import Span
from turnproc.rulesets.ellinwood.play.tracks import cancel
from turnproc.rulesets.ellinwood.verbs.melee.attack import Bid, resolve_attack
from turnproc.rulesets.ellinwood.verbs.melee.wrestling import seize_hostage, throttle


class Hold(Bid):
    """Keep last turn's grip. It is an attack, and must be the first action. On one who submits it takes no time."""

    short = "target"

    verb: Literal["hold"]
    target: CharacterId | None = None
    """Whom you grip."""
    roll: Face | None = None
    """Your d100 for it."""

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        victim = grips.victim_of(fight, me)
        if (held := grips.hostage_of(fight, me) or grips.catch_of(fight, me)) and self.target in (None, held.id):
            return
        if not me.order.actions or me.order.actions[0] is not self:
            yield impossible("hold_not_first", "A-H.44")
        elif victim is None or self.target not in (None, victim.id):
            yield impossible("no_grip", "A-7.5")

    def fits_grip(self, grip: Grip | None) -> bool:
        return True

    def is_free(self, fight: Fight, me: Fighter) -> bool:
        """A hostage, or one on the rope, is kept with no time and no test."""
        return bool(grips.hostage_of(fight, me) or me.body.roping)

    def duration(self, fight: Fight, me: Fighter) -> float:
        return 0 if self.is_free(fight, me) else super().duration(fight, me)

    def stated_times(self, fight: Fight, me: Fighter) -> list[float]:
        return [self.duration(fight, me), super().duration(fight, me)]

    def begin(self, fight: Fight, me: Fighter, end: float) -> Task:
        task = super().begin(fight, me, end)
        if (victim := grips.victim_of(fight, me)) and not victim.body.hostage:
            victim.melee.threats.append((me.id, task))
        return task

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        victim = grips.victim_of(fight, me)
        blows = Blows.model_construct(technique="hold")
        if victim and victim.body.hostage:
            self.keep_hostage(fight, me, victim)
        elif victim and not resolve_attack(fight, me, victim, blows, Span(fight.now - 1, fight.now), self.roll):
            grips.release(fight, victim, "broke", "A-H.44")
            self.break_off(fight, me)

    def keep_hostage(self, fight: Fight, me: Fighter, hostage: Fighter) -> None:
        fight.emit(Shielded(actor=me.id, target=hostage.id, kept=True, rules=["A-H.64"]))
        if hostage.body.choked and me.order.holds and me.order.actions[0] is self:
            throttle(fight, me, hostage)

    def break_off(self, fight: Fight, me: Fighter) -> None:
        """The second plan takes over (A-7.9). The check rehearses it apart."""
        if (plan := me.order.second_plan) and not fight.rehearsal:
            cancel(fight, me, me.moves, None)
            me.actions.plan, me.moves.plan = map(deque, plan)

    def foresee(self, fight: Fight, me: Fighter) -> None:
        if not self.is_free(fight, me):
            super().foresee(fight, me)
        if victim := grips.victim_of(fight, me):
            victim.body.grip = "held"

    def read_back(self, fight: Fight, me: Fighter) -> Note:
        victim = grips.victim_of(fight, me) or grips.catch_of(fight, me)
        if victim and victim.body.hostage:
            return Note("hostage", target=victim.id)
        return Note("hold", target=victim.id if victim else self.target)


class Shield(Hold):
    """Hold somebody in front of you, and walk without turning. With no grip yet, take one who does not resist."""

    verb: Literal["shield"]  # type: ignore[assignment]

    def is_new(self, fight: Fight, me: Fighter) -> bool:
        return grips.victim_of(fight, me) is None

    def is_free(self, fight: Fight, me: Fighter) -> bool:
        return grips.hostage_of(fight, me) is not None

    def deeds(self, fight: Fight, me: Fighter) -> set[str]:
        return {self.verb, "hold", *["threaten"] * (not me.has_hostage)}

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        if not self.is_new(fight, me):
            yield from super().check_start(fight, me)
            return
        if self.target is None:
            yield impossible("no_grip", "A-H.64")
            return
        yield from grips.check_in_reach(fight, me, self.target, "A-H.64")
        if free_hands(me) < 1 or me.body.roping:
            yield impossible("no_free_hand", "A-H.64")
        if me.body.mount:
            yield impossible("mounted", "A-H.64")
        if other := fight.find(self.target):
            body = other.body
            if body.mount or body.held_by or body.supported_by or not body.awake:
                yield uncertain("no_hostage", "A-H.64", "target")
            elif not (fight.rehearsal or grips.submits(other)):
                yield uncertain("resists", "A-H.64", "target")

    def duration(self, fight: Fight, me: Fighter) -> float:
        return fight.house.people.shield if self.is_new(fight, me) else super().duration(fight, me)

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        if self.target and self.is_new(fight, me):
            seize_hostage(fight, me, fight[self.target])
        else:
            super().take_effect(fight, me)
        me.captivity.backs_away = True

    def keep_hostage(self, fight: Fight, me: Fighter, hostage: Fighter) -> None:
        hostage.body.choked = False
        super().keep_hostage(fight, me, hostage)

    def foresee(self, fight: Fight, me: Fighter) -> None:
        """Only one who resists is held by a test."""
        if self.is_new(fight, me) or self.is_free(fight, me):
            self.take_effect(fight, me)
        else:
            super().foresee(fight, me)
            me.captivity.backs_away = True

    def break_off(self, fight: Fight, me: Fighter) -> None:
        if me.old_foes:
            super().break_off(fight, me)

    def read_back(self, fight: Fight, me: Fighter) -> Note:
        return Note("shield", target=self.target) if self.is_new(fight, me) else super().read_back(fight, me)


class Release(Step):
    """Let go of your grip, or of the one on your lasso, in no time."""

    short = "target"

    verb: Literal["release"]
    target: CharacterId | None = None
    """Whom you grip; it may be left out."""

    def fits_grip(self, grip: Grip | None) -> bool:
        return True

    def duration(self, fight: Fight, me: Fighter) -> float:
        return 0

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        grips.let_go(fight, me)
