"""The whip, and thrown things (A-13.5 to A-13.10)."""

from collections.abc import Iterator
from typing import Literal

from turnproc.core.events import Sum, Term
from turnproc.core.fields import CharacterId, Face
from turnproc.core.geometry import distance
from turnproc.core.problems import Note
from turnproc.rulesets.ellinwood.events import Hurled, Lashed, Outcome
from turnproc.rulesets.ellinwood.exchange import defend, oppose, posture_steps
from turnproc.rulesets.ellinwood.fight import EPSILON, Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import held, put_down
from turnproc.rulesets.ellinwood.rolls import Modifiers, test
from turnproc.rulesets.ellinwood.sights import cover_of, screened, sight_bars
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, chance, fact, law
from turnproc.rulesets.ellinwood.strikes import Blows, target_bars
from turnproc.rulesets.ellinwood.vocabulary import ItemName, Zone, bare, sided
from turnproc.rulesets.ellinwood.wounds import blow, hurt, inflict, injury_of, locate, react

_BEYOND_A_WHIP = ("organs", "ribs", "jaw", "shattered_joint")


def whip_in_hand(fight: Fight, me: Fighter) -> str | None:
    return next((name for name in me.body.holding if fight.item(me, name).lash), None)


def lash_bars(fight: Fight, me: Fighter, foe: Fighter) -> Iterator[Bar]:
    if not whip_in_hand(fight, me):
        yield fact("no_whip", "A-13.5")
    metres = distance(me.body.at, foe.body.at)
    if metres < fight.house.whip["near"] - EPSILON:
        yield chance("whip_too_close", "A-13.8", "target")
    elif metres > fight.house.whip["far"] + EPSILON:
        yield chance("whip_too_far", "A-13.5", "target")
    yield from sight_bars(fight, me, foe.body.at)


def lash(fight: Fight, me: Fighter, foe: Fighter, zone: Zone, task: Task, given: int | None) -> None:
    whip = fight.item(me, whip_in_hand(fight, me) or "whip")
    modifiers = Modifiers(steps=list(posture_steps(fight, me)))
    modifiers.to("agility", "item", whip.attack, "A-9.7")
    attack = test(fight, me, "whip", ["agility", "strength"], modifiers, against=foe, given=given, overrule=False)
    done = oppose(fight, me, foe, attack, defend(fight, foe, me, Blows.model_construct(zones=[zone]), task, lash=True))
    fight.emit(
        Lashed(
            actor=me.id, target=foe.id, won=done.won, lead=done.lead, zones=[bare(zone)] if done.won else [],
            line=[me.body.at, foe.body.at], workings=done.workings, rules=["A-13.5", *done.rules],
        )
    )  # fmt: skip
    if not done.won:
        return
    strength = me.body.attributes.strength + 5 * max(attack.result, 0)
    hit = blow(fight, me, sided(zone), strength, "lash", whip.model_copy(update={"harm": "blunt"}))
    hit = hit._replace(loss=hit.damage // 2, rules=["A-13.6", "A-13.7"])
    injury = injury_of(fight.house, hit._replace(damage=hit.damage // 3), _BEYOND_A_WHIP)
    inflict(fight, foe, hit, "minor" if done.lead > 1 else None, injury)
    react(fight, foe, [hit], forced=())


class Aimed(Step):
    """An action at somebody, to whom it turns one as it starts (A-H.45)."""

    target: CharacterId
    """At whom."""

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        me.face(fight[self.target].body.at)


class Whip(Aimed):
    """Lash somebody from 1.5 to 4 m, for 1 point."""

    hampers = False

    verb: Literal["whip"]
    zone: Zone
    """Where."""
    roll: Face | None = None
    """Your d100 for it."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from target_bars(fight, me, self.target, "A-13.5")
        if not whip_in_hand(fight, me):
            yield fact("no_whip", "A-13.5")

    def misfits(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        return lash_bars(fight, me, fight[self.target])

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        lash(fight, me, fight[self.target], self.zone, task, self.roll)

    def note(self, fight: Fight, me: Fighter) -> Note:
        return Note("whip", target=self.target, zone=self.zone)


class Throw(Aimed):
    """Throw a held item at somebody. Its time goes by its weight and the distance."""

    verb: Literal["throw"]
    item: ItemName
    """What."""
    roll: Face | None = None
    """Your d100 for it."""

    def metres(self, fight: Fight, me: Fighter) -> float:
        return distance(me.body.at, fight[self.target].body.at) if self.target in fight else 0

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from target_bars(fight, me, self.target, "A-13.9")
        yield from held(me, self.item, "A-13.9")
        limit = fight.house.throws[fight.item(me, self.item).weight].limit
        if limit and self.metres(fight, me) > limit + EPSILON:
            yield law("too_heavy", "A-13.9", "target")

    def misfits(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        return sight_bars(fight, me, fight[self.target].body.at)

    def length(self, fight: Fight, me: Fighter) -> float:
        row = fight.house.throws[fight.item(me, self.item).weight]
        return row.far if self.metres(fight, me) > row.near + EPSILON else row.points

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        foe = fight[self.target]
        item, thing = fight.item(me, self.item), fight.thing(me, self.item)
        needed = int((self.metres(fight, me) + EPSILON) // fight.house.throw_band)
        throw = test(fight, me, "throw", ["agility", "strength"], against=foe, given=self.roll)
        ruling = fight.turn.overruled(me.id, "throw", against=foe.id, at=fight.now)
        on_target = throw.passed if ruling else throw.result >= needed
        need = Sum("needed", [Term("distance", needed, "A-13.10")], needed)
        workings = [throw.working._replace(sums=[*throw.working.sums, need])]
        outcome: Outcome = "miss"
        zone, side = "empty", "right"
        if on_target:
            zone, side, where = locate(fight, me, fight.house.locations, throw.result)
            workings.append(where)
            outcome = "empty" if zone == "empty" else "cover" if screened(cover_of(fight, me, foe), zone) else "hit"
        put_down(fight, me, self.item, foe.body.at)
        fight.emit(
            Hurled(
                actor=me.id, target=foe.id, item=thing, hit=outcome == "hit", outcome=outcome, workings=workings,
                zones=[zone] if outcome == "hit" else [], line=[me.body.at, foe.body.at], rules=["A-13.9", "A-13.10"],
            )
        )  # fmt: skip
        if outcome == "hit":
            hurt(fight, foe, [blow(fight, me, sided(zone, side), me.body.attributes.strength, "missile", item)])

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        put_down(fight, me, self.item, fight[self.target].body.at)

    def note(self, fight: Fight, me: Fighter) -> Note:
        return Note("throw", target=self.target, item=fight.thing(me, self.item))
