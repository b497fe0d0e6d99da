"""Into the saddle and out of it (A-11.11, A-11.12, A-11.27, A-H.35)."""

from collections.abc import Iterator
from typing import Literal

from turnproc.core.fields import CharacterId, Face
from turnproc.rulesets.ellinwood.events import HorseDid, Manoeuvred, Rolled
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import top_gait
from turnproc.rulesets.ellinwood.movement import free_to_leave, shift
from turnproc.rulesets.ellinwood.paces import heading_of, horse_place, pace_of, too_weak
from turnproc.rulesets.ellinwood.riding import Manoeuvre, in_saddle
from turnproc.rulesets.ellinwood.rolls import Modifiers, test
from turnproc.rulesets.ellinwood.sheets import Manoeuvring
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, fact, law
from turnproc.rulesets.ellinwood.wounds import leave_saddle, unseat


class Untested(Manoeuvre):
    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        self.begin(fight, me, task)
        self.finish(fight, me, task)


class Dismount(Untested):
    """Get down from a halted horse: 2 points, with no actions meanwhile."""

    rule = "A-11.11"
    moving = False

    verb: Literal["dismount"]

    def conclude(self, fight: Fight, me: Fighter, progress: Manoeuvring) -> None:
        leave_saddle(me)
        self.tell(fight, me, passed=True)


def _beside_horse(fight: Fight, me: Fighter, owner: Fighter | None, rule: str) -> Iterator[Bar]:
    yield from free_to_leave(me)
    horse = owner.body.horse if owner else None
    if owner is None or horse is None or horse.mounted or horse.dead or too_weak(fight.house, horse):
        yield fact("no_horse", rule)
    elif not fight.near(me.body.at, horse_place(owner.body)):
        yield fact("horse_too_far", rule)


class Mount(Untested):
    """Get into the saddle of a horse within reach, with no actions meanwhile."""

    short = "owner"
    rule = "A-H.35"
    afoot = True

    verb: Literal["mount"]
    owner: CharacterId | None = None
    """Whose horse, if you have none of your own."""

    def whose(self, fight: Fight, me: Fighter) -> Fighter | None:
        progress = self.resumed(me)
        return fight.find((progress.owner if progress else self.owner) or me.id)

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        owner = self.whose(fight, me)
        yield from _beside_horse(fight, me, owner, self.rule)
        if owner is not me and me.body.horse:
            yield fact("two_horses", self.rule, "owner")
        if owner and owner.body.horse and owner.body.horse.lying:
            yield fact("horse_lying", self.rule)
        if me.body.posture != "standing" or me.body.supporting:
            yield fact("not_standing", "A-H.12")
        if top_gait(fight.house, me.body) == "crawl":
            yield law("lame", "A-H.29")

    def usual(self, fight: Fight, me: Fighter) -> float:
        return fight.house.riding.mount

    def prepare(self, fight: Fight, me: Fighter, progress: Manoeuvring) -> None:
        progress.owner = self.owner

    def conclude(self, fight: Fight, me: Fighter, progress: Manoeuvring) -> None:
        owner = fight.find(progress.owner) or me
        if horse := owner.body.horse:
            shift(fight, me, horse_place(owner.body))
            me.body.facing, me.body.bent = heading_of(owner.body), False
            owner.body.horse, me.body.horse = None, horse
            horse.mounted, horse.at = True, None
            fight.herd = None
            self.tell(fight, me, passed=True)


class LayHorse(Untested):
    """Have your cavalry horse lie down as cover, or get up again."""

    rule = "A-11.27"
    afoot = True

    verb: Literal["lay_horse"]

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from _beside_horse(fight, me, me, self.rule)
        if me.body.horse and not me.body.horse.cavalry:
            yield law("not_cavalry", self.rule)

    def usual(self, fight: Fight, me: Fighter) -> float:
        return fight.house.riding.lay_horse

    def conclude(self, fight: Fight, me: Fighter, progress: Manoeuvring) -> None:
        if horse := me.body.horse:
            horse.lying = not horse.lying
            fight.emit(HorseDid(actor=me.id, did="lies" if horse.lying else "rises", rules=[self.rule]))


class Leap(Step):
    """Leap from the saddle at any gait, in half a point."""

    short = "roll"

    verb: Literal["leap"]
    roll: Face | None = None
    """Your d100 for it."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        return in_saddle(me, "A-11.12")

    def clash(self, other: Step) -> Bar | None:
        return None if other.idle else law("busy_riding", "A-11.12")

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        pace = pace_of(fight.house, me.body.mount)
        modifiers = Modifiers()
        modifiers.to("agility", "pace", -10 * (pace // 5), "A-11.12")
        leap = test(fight, me, "riding", ["agility"], modifiers, given=self.roll)
        fight.emit(Rolled(actor=me.id, test="riding", workings=[leap.working], rules=["A-11.12"]))
        if leap.passed:
            leave_saddle(me)
            fight.emit(Manoeuvred(actor=me.id, verb="leap", passed=True, gait="halt", rules=["A-11.12"]))
        else:
            unseat(fight, me, leap.failure, "A-11.12", pace)

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        leave_saddle(me)
