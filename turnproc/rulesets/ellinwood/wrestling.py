"""The techniques: grab, throw, disarm, lock and choke, and what holding them does (section 7)."""

from collections.abc import Callable

from turnproc.core.events import Sum, Term, Working, add, die
from turnproc.core.geometry import ahead, bearing
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.events import Choked, Disarmed, Floored, Gripped, Wrenched
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import give_up, in_hand, lose_item, receive
from turnproc.rulesets.ellinwood.movement import shift, take_back_step
from turnproc.rulesets.ellinwood.rolls import test
from turnproc.rulesets.ellinwood.steps import fact
from turnproc.rulesets.ellinwood.strikes import Blows
from turnproc.rulesets.ellinwood.tracks import cancel, interrupt
from turnproc.rulesets.ellinwood.vocabulary import Grip, Technique, side_of, sided
from turnproc.rulesets.ellinwood.wounds import (
    blow,
    check_vitality,
    fall,
    hurt,
    inflict,
    injury_of,
    random_blow,
    react,
)


def price(fight: Fight, me: Fighter, foe: Fighter, technique: Technique) -> int:
    """A-2.12, A-2.13. A hold need only be won."""
    if technique == "hold":
        return 0
    return fight.house.leads["sprint" if technique == "throw" and me.bout(foe).charged else technique]


def seize(fight: Fight, me: Fighter, foe: Fighter, grip: Grip, technique: str) -> None:
    """Put the grip on, or change it. It stops both, and whatever the victim may no longer do."""
    body = foe.body
    if body.held_by not in (None, me.id):
        grips.release(fight, foe, "lost", "A-H.44")
    if not fight.near(me.body.at, body.at):
        take_back_step(fight, foe)
        take_back_step(fight, me)
    rule = grips.GRIP_RULES[grip]
    fight.emit(Gripped(actor=me.id, target=foe.id, grip=grip, technique=technique, rules=[rule], follows=True))
    body.held_by, body.grip = me.id, grip
    if grips.is_pinned(foe):
        interrupt(fight, foe, fact("held", rule))
        grips.lose_grip(fight, foe)
    cancel(fight, foe, foe.moves, fact("held", rule))
    cancel(fight, me, me.moves, fact("gripping", rule))


def _grab(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    firm = lead >= fight.house.leads["firm"] or (foe.body.held_by == me.id and foe.body.grip == "firm")
    seize(fight, me, foe, "firm" if firm else "loose", "grab")


def _throw(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    """A-7.3."""

    def land() -> None:
        grips.release(fight, foe, None, "A-H.20")
        metres = shift(fight, foe, ahead(foe.body.at, bearing(me.body.at, foe.body.at), blows.metres))
        fight.emit(Floored(actor=me.id, target=foe.id, metres=round(metres, 1), rules=["A-7.3"]))
        fall(fight, foe)
        hurt(fight, foe, [random_blow(fight, me, me.body.attributes.strength, "blunt")])

    mutual = me.finishers.get("throw") if me.thrown_at == fight.now else None
    seize(fight, me, foe, "firm", "throw")
    foe.finishers["throw"], foe.thrown_at = land, fight.now
    if mutual:
        me.finishers["throw"] = mutual  # both fall


def _disarm(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    """A-7.13, A-7.14."""
    name = in_hand(foe.body, side_of(blows.zones[0])) if blows.zones else None
    name = name or next(iter(foe.body.holding), None)
    if name and lead >= fight.house.leads["snatch"]:
        fight.emit(Disarmed(actor=foe.id, other=me.id, item=fight.thing(foe, name), rules=["A-7.14"], follows=True))
        receive(me, name, give_up(foe, name))
        cancel(fight, foe, foe.actions, fact("held", "A-7.14"))
        if foe.body.held_by == me.id:
            grips.release(fight, foe, None, "A-7.14")
        return
    seize(fight, me, foe, "firm", "disarm")
    if name:
        lose_item(fight, foe, name, "A-7.13")


def _lock(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    """A-7.12."""
    zone = sided(blows.zones[0] if blows.zones else "hand")

    def wrench() -> None:
        roll = fight.turn.dice.roll(foe.id, "lock")
        steps = -((roll.value + 1) // 2)  # A-H.22
        working = Working(foe.id, "lock", [Sum("", [die(roll, "", "A-7.12")], roll.value), Sum("halved", (), -steps)])
        fight.emit(Wrenched(actor=me.id, target=foe.id, zone=zone, workings=[working], rules=["A-7.12"]))
        hit = blow(fight, me, zone, me.body.attributes.strength, "lock")
        inflict(fight, foe, hit, None, injury_of(fight.house, hit) or "damaged_joint")
        react(fight, foe, [hit], forced=[Term("lock", steps, "A-7.12")])

    seize(fight, me, foe, "firm", "lock")
    foe.finishers["lock"] = wrench


def _choke(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    seize(fight, me, foe, "firm", "choke")
    foe.body.choked = True


def _hold(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    """A-7.6, A-7.7, A-7.10."""
    seize(fight, me, foe, "held" if lead else "slack", "hold")
    if not foe.body.choked or not lead:
        return
    air = test(fight, foe, "choke_test", ["endurance"], against=me)
    dice = add("", [die(fight.turn.dice.roll(foe.id, "choke"), "", "A-7.10") for _ in range(min(air.failure, 20))])
    loss = int(dice.total or 0)
    foe.body.vitality -= loss
    foe.body.breath += loss
    workings = [air.working, *([Working(foe.id, "choke", [dice])] if loss else [])]
    fight.emit(Choked(actor=me.id, target=foe.id, loss=loss, workings=workings, rules=["A-7.10"], follows=True))
    check_vitality(fight, foe)


TECHNIQUES: dict[str, Callable[[Fight, Fighter, Fighter, Blows, int], None]] = {
    "grab": _grab,
    "throw": _throw,
    "disarm": _disarm,
    "lock": _lock,
    "choke": _choke,
    "hold": _hold,
}
