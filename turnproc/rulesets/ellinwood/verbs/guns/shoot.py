"""Shooting: its modes, and what forbids each (section 10, A-11.14, A-H.31, A-H.55)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from turnproc.core.fields import Rule
from turnproc.core.problems import Note
from turnproc.core.verbs import Cannot, impossible, uncertain, waivable
from turnproc.rulesets.ellinwood.model.events import Aiming
from turnproc.rulesets.ellinwood.model.sheet import Aim
from turnproc.rulesets.ellinwood.model.vocabulary import Faces, ItemName, ShotMode, Zone
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter, Precedence, Step, Task
from turnproc.rulesets.ellinwood.play.hands import check_held
from turnproc.rulesets.ellinwood.play.horses import hear_shot
from turnproc.rulesets.ellinwood.play.rolls import nth
from turnproc.rulesets.ellinwood.play.sights import check_sight
from turnproc.rulesets.ellinwood.verbs.guns.bullet import Bullet, mark_of
from turnproc.rulesets.ellinwood.verbs.targets import Aimed, check_not_down, check_target, with_ending
from turnproc.rulesets.mechanisms import Firearm


def firearm(fight: Fight, me: Fighter, name: str | None) -> Firearm | None:
    """The gun of that name in his hand; without a name, the first that he holds."""
    for each in me.body.holding:
        if each in me.body.guns and name in (None, each):
            return fight.armoury.firearm(each, me.body.guns[each])
    return None


def check_gun(me: Fighter, name: str | None, rule: str) -> Iterator[Cannot]:
    if name in me.body.guns:
        yield from check_held(me, name, rule, "gun")
    elif name or me.body.guns.keys().isdisjoint(me.body.holding):
        yield impossible("no_gun", rule, *(["gun"] if name else []), wanted=name)


class Shoot(Aimed):
    """Fire a gun in hand."""

    short = "target"
    resumes = "aim"

    verb: Literal["shoot"]
    mode: Annotated[ShotMode, Rule("A-H.31")] = "snap"
    """Snap (0.5 point), aimed (1.5), sniper (3), or rapid (three shots in 1)."""
    gun: ItemName | None = None
    """Left out, the first gun in hand."""
    horse: bool = False
    """Shoot at his horse instead of him."""
    zone: Annotated[Zone | None, Rule("A-H.55")] = None
    """Where to hit him, in an aimed or a sniper shot."""
    finish: bool = False
    """Even if he is down (A-H.53)."""
    until_down: bool = False
    """Fire again and again until he is down, while there are rounds and time."""
    roll: Faces = []
    """Your d100 for each shot."""

    def may_carry_over(self) -> bool:
        return self.mode in ("aimed", "sniper")

    def check_start(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        for cannot in check_target(fight, me, self.target, "A-H.31"):
            if not self.horse or cannot.reason != "target_dead":
                yield cannot
        if self.horse and self.target in fight and not fight[self.target].body.horse:
            yield impossible("no_horse", "A-11.23", "horse")
        if self.zone and self.horse:
            yield impossible("zone_of_horse", "A-H.55", "zone")
        elif self.zone and self.mode not in fight.house.called_shot.modes:
            yield waivable("zone_needs_aim", "A-H.55", "zone")
        yield from check_gun(me, self.gun, "A-H.31")
        if (gun := firearm(fight, me, self.gun)) and (hindrance := gun.misfire()):
            yield uncertain("gun_empty" if hindrance == "empty" else "gun_open", "C-H.6")
        if me.body.grip == "slack" and self.mode != "snap":
            yield waivable("snap_only", "A-10.2", "mode")
        horse = me.body.mount
        if horse and (
            (self.mode == "sniper" and horse.gait != "halt") or (self.mode, horse.gait) == ("aimed", "gallop")
        ):
            yield waivable("unsteady_saddle", "A-11.14", "mode")

    def check_end(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        if me.gait in fight.house.no_shots:
            yield waivable("shot_at_a_run", "A-H.32")
        foe = fight[self.target]
        yield from check_sight(fight, me, mark_of(foe, at_horse=True) if self.horse else foe.body)

    def check_victim(self, fight: Fight, me: Fighter) -> Iterator[Cannot]:
        if not self.horse:
            yield from check_not_down(fight, self.target, finish=self.finish, until_down=self.until_down)

    def precedence(self, fight: Fight, me: Fighter) -> int:
        """A levelled gun meets the man who falls on its holder (A-H.56)."""
        foe = fight.find(self.target) if fight.house.shot_first else None
        opening = foe.pursuit.opening if foe and foe.pursuit.quarry == me.id else None
        return Precedence.MEETING if opening and opening.end == fight.now else Precedence.ORDINARY

    def again(self, fight: Fight, me: Fighter) -> Step | None:
        gun = firearm(fight, me, self.gun)
        if not self.until_down or fight[self.target].body.down or not gun or gun.misfire():
            return None
        return self.model_copy(update={"roll": self.roll[fight.house.shots[self.mode].shots :]})

    def resumed(self, fight: Fight, me: Fighter) -> Aim | None:
        """Last turn's aim, if this is the same shot and the first thing that he does (A-H.8)."""
        aim, gun = me.body.aim, firearm(fight, me, self.gun)
        same = aim and gun and (aim.target, aim.gun, aim.mode) == (self.target, gun.name, self.mode)
        first = me.order.first_action
        return aim if same and fight.now == 0 and first and first.verb == self.verb else None

    def duration(self, fight: Fight, me: Fighter) -> float:
        aim = self.resumed(fight, me)
        return aim.left if aim else fight.house.shots[self.mode].points

    def stated_times(self, fight: Fight, me: Fighter) -> list[float]:
        return [self.duration(fight, me), fight.house.shots[self.mode].points]

    def begin(self, fight: Fight, me: Fighter, end: float) -> Task:
        super().begin(fight, me, end)
        return _TakingAim(self, fight.now, end)

    def take_effect(self, fight: Fight, me: Fighter) -> None:
        gun = firearm(fight, me, self.gun)
        for index in range(fight.house.shots[self.mode].shots):
            if fight.hindrance(me, self.check_victim(fight, me)):
                break
            if gun is None or gun.misfire():
                fight.skip(me, self.verb, impossible("gun_empty", "C-H.6"), begun=True)
                break
            bullet = Bullet(fight, me, fight[self.target], gun, self.mode, at_horse=self.horse, zone=self.zone)
            bullet.fly(index, nth(self.roll, index))
        hear_shot(fight, me)

    def foresee(self, fight: Fight, me: Fighter) -> None:
        gun = firearm(fight, me, self.gun)
        me.body.last_step = None
        for _ in range(fight.house.shots[self.mode].shots):
            if gun and not gun.misfire():
                gun.fire()

    def read_back(self, fight: Fight, me: Fighter) -> Note:
        gun = firearm(fight, me, self.gun)
        item = fight.thing(me, gun.name) if gun else None
        resumed = self.resumed(fight, me) is not None
        shot = Note(
            "shoot", target=self.target, mode=self.mode, item=item, horse=self.horse, zone=self.zone, resumed=resumed
        )
        return with_ending(shot, finish=self.finish, until_down=self.until_down)


class _TakingAim(Task):
    """A shot under way."""

    step: Shoot

    def carry_over(self, fight: Fight, me: Fighter) -> None:
        shot = self.step
        if gun := firearm(fight, me, shot.gun):
            me.body.aim = Aim(target=shot.target, gun=gun.name, mode=shot.mode, left=self.end - fight.now)
            fight.emit(Aiming(actor=me.id, goal=shot.target, rules=["A-H.8"]))
