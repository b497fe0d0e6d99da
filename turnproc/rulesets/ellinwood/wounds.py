"""Damage and what comes of it: bleeding, injuries, shock, falls, unconsciousness and death (A-H.24 to A-H.30)."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from turnproc.core.events import Sum, Term, Working, add, die
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.events import Down, Hurt, Shocked, Unseated
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.gear import Item
from turnproc.rulesets.ellinwood.house import Damage, House
from turnproc.rulesets.ellinwood.limbs import LUNG, in_hand, lose_item
from turnproc.rulesets.ellinwood.paces import pace_of
from turnproc.rulesets.ellinwood.rolls import Modifiers, present, test
from turnproc.rulesets.ellinwood.sheets import Wound
from turnproc.rulesets.ellinwood.steps import fact
from turnproc.rulesets.ellinwood.tracks import lose_plan, lose_time
from turnproc.rulesets.ellinwood.vocabulary import ARM, BLEEDINGS, Bleeding, Harm, Injury, Zone, bare, side_of, sided

K = TypeVar("K", bound=str)
_MAX_REROLLS = 5


class Hit(NamedTuple):
    """One wound about to be dealt."""

    zone: Zone
    harm: Harm
    damage: int
    source: Any
    workings: Sequence[Working] = ()
    rules: Sequence[str] = ()
    loss: int | None = None
    """Off vitality, where that is not all of the damage."""


def roll_damage(fight: Fight, me: Fighter, dice: Damage, terms: Sequence[Term], fewer: int = 0) -> tuple[int, Working]:
    rolls = [die(fight.turn.dice.roll(me.id, "damage", dice.sides), "", "A-H.25") for _ in range(dice.dice - fewer)]
    total = add("", [*terms, *rolls, Term("", dice.bonus, "A-H.25")])
    damage = max(0, int(total.total or 0))
    return damage, Working(me.id, "damage", [total._replace(total=damage)])


def blow(fight: Fight, me: Fighter, zone: Zone, strength: int, source: str, item: Item | Harm = "blunt") -> Hit:
    """A-H.25: `me` rolls a blow of this strength, with an item or of a kind."""
    harm, bonus = (item, 0) if isinstance(item, str) else (item.harm, item.damage)
    house = fight.house
    force = Term("weak_force" if source == "weak" else "force", strength // house.strength_per_damage, "A-H.25")
    dice = house.blows.get(harm) or house.blows["sharp"]
    damage, working = roll_damage(fight, me, dice, [force, Term("item", bonus, "A-9.7")])
    return Hit(zone, harm, damage, source, [working], ["A-6.1"] if source == "weak" else [])


def locate(
    fight: Fight, me: Fighter, table: Mapping[K, int], degrees: int = 0, *, solid: bool = False
) -> tuple[K, str, Working]:
    """A-H.30: a row of the table and a side. With `solid`, empty space is rolled again."""
    rows = sorted((top, name) for name, top in table.items() if top)
    sums = []
    for _ in range(_MAX_REROLLS):
        bonus = Term("degrees", degrees * fight.house.location_per_degree, "A-H.30")
        total = add("", [die(fight.turn.dice.roll(me.id, "location"), "", "A-H.30"), bonus])
        number = min(100, int(total.total or 0))
        sums.append(total._replace(total=number))
        found = next((name for top, name in rows if number <= top), rows[-1][1])
        if not solid or found != "empty":
            break
    else:  # a pinned die repeats for ever
        found = next(name for _, name in rows if name != "empty")
    return found, "left" if number % 2 else "right", Working(me.id, "location", sums)


def random_blow(fight: Fight, me: Fighter, strength: int, harm: Harm) -> Hit:
    """A fall's blow."""
    zone, side, working = locate(fight, me, fight.house.locations, solid=True)
    hit = blow(fight, me, sided(zone, side), strength, "fall", harm)
    return hit._replace(workings=[working, *hit.workings], rules=["A-H.30"])


def bleeding_of(house: House, hit: Hit) -> Bleeding | None:
    """A-H.27."""
    grades = [grade for grade, name in enumerate(BLEEDINGS) if hit.damage >= house.bleeds_from[name]]
    if hit.harm not in ("sharp", "bullet") or not grades:
        return None
    return BLEEDINGS[min(grades[-1] + (hit.zone == "neck"), len(BLEEDINGS) - 1)]


def injury_of(house: House, hit: Hit, spared: Sequence[str] = ()) -> Injury | None:
    """A-H.28: the gravest that the damage makes."""
    spared = spared if hit.harm in ("sharp", "bullet") else (*spared, *LUNG)
    table = house.injuries.get(bare(hit.zone), {})
    made = [(least, injury) for injury, least in table.items() if hit.damage >= least and injury not in spared]
    return max(made)[1] if made else None


def wound(fight: Fight, victim: Fighter, hit: Hit) -> None:
    inflict(fight, victim, hit, bleeding_of(fight.house, hit), injury_of(fight.house, hit))


def inflict(fight: Fight, victim: Fighter, hit: Hit, bleeding: Bleeding | None, injury: Injury | None) -> None:
    """Deal one wound. `react` must follow, once all of the attack's wounds are dealt (A-H.16)."""
    body = victim.body
    loss = hit.damage if hit.loss is None else hit.loss
    body.vitality -= loss
    dropped = in_hand(body, side_of(hit.zone)) if injury and bare(hit.zone) in ARM else None
    if bleeding or injury:
        since = fight.turn.number
        body.wounds.append(
            Wound(zone=hit.zone, damage=hit.damage, harm=hit.harm, bleeding=bleeding, injury=injury, since=since)
        )
    rules = [*hit.rules, "A-H.25", *(["A-H.27"] if bleeding else []), *(["A-H.28"] if injury else [])]
    fight.emit(
        Hurt(
            actor=victim.id, zone=hit.zone, harm=hit.harm, damage=hit.damage, loss=loss, vitality=body.vitality,
            source=hit.source, bleeding=bleeding, injury=injury, workings=hit.workings, rules=rules, follows=True,
        )
    )  # fmt: skip
    if dropped:
        lose_item(fight, victim, dropped, "A-H.29")
    if injury in ("knockout", "fatal"):
        go_down(fight, victim, "A-H.28", dead=injury == "fatal", wakes_in=None)


def hurt(fight: Fight, victim: Fighter, hits: Sequence[Hit]) -> None:
    for hit in hits:
        wound(fight, victim, hit)
    react(fight, victim, hits)


def react(fight: Fight, victim: Fighter, hits: Sequence[Hit], forced: Sequence[Term] | None = None) -> None:
    """After an attack's or a shot's wounds: collapse, or one test of shock. `forced` steps call for it regardless."""
    check_vitality(fight, victim)
    damage = sum(hit.damage for hit in hits)
    rules = fight.house.shock
    if not victim.body.awake or not hits or (forced is None and damage < rules.damage):
        return
    tender = any(bare(hit.zone) in rules.tender for hit in hits)
    steps = present(("damage", -(damage // rules.per), "A-H.26"), ("tender", rules.tender_steps * tender, "A-H.26"))
    _shock(fight, victim, [*steps, *(forced or ())])


def _shock(fight: Fight, me: Fighter, steps: list[Term]) -> None:
    """A-H.26, A-H.43."""
    rules = fight.house.shock
    shock = test(fight, me, "shock", fight.house.tested["shock"], Modifiers(steps=steps))
    event = fight.emit(
        Shocked(actor=me.id, passed=shock.passed, workings=[shock.working], rules=["A-6.4", "A-H.26"], follows=True)
    )
    if shock.passed:
        return
    if shock.failure >= rules.faints:
        turns = fight.turn.dice.roll(me.id, "faint", rules.faint_die)
        event.workings = [shock.working, Working(me.id, "faint", [Sum("", [die(turns, "", "A-H.26")], turns.value)])]
        go_down(fight, me, "A-H.26", wakes_in=turns.value + 1)  # this turn's end takes the 1 off
        return
    event.lost = shock.failure * rules.lost
    event.fell = shock.failure >= rules.falls and me.body.posture != "prone"
    lose_time(fight, me, event.lost, fact("shock", "A-H.43"))
    grips.lose_grip(fight, me)
    if event.fell:
        fall(fight, me)


def check_vitality(fight: Fight, me: Fighter) -> None:
    """A-H.24."""
    if me.body.vitality <= 0:
        go_down(fight, me, "A-H.24", dead=me.body.vitality <= fight.house.death, wakes_in=0)


def go_down(fight: Fight, me: Fighter, rule: str, *, dead: bool = False, wakes_in: int | None) -> None:
    """A-H.28: unconscious or dead."""
    body = me.body
    if body.dead:
        return
    if body.unconscious and not dead:
        body.wakes_in = None if wakes_in is None or body.wakes_in is None else max(wakes_in, body.wakes_in)
        return
    body.dead, body.unconscious, body.wakes_in = dead, not dead, None if dead else wakes_in
    fight.emit(Down(actor=me.id, dead=dead, rules=[rule], follows=True))
    lie_still(fight, me)


def lie_still(fight: Fight, me: Fighter) -> None:
    body = me.body
    lose_plan(fight, me, fact("dead" if body.dead else "unconscious", "A-H.28"))
    grips.lose_grip(fight, me)
    grips.release(fight, me, None, "A-H.44")
    grips.lift_hand(fight, me)
    body.fleeing, body.fleeing_from, body.loading = 0, None, None
    fall(fight, me)


def fall(fight: Fight, me: Fighter) -> None:
    """To the ground, from his feet or from the saddle."""
    if me.body.mount:
        unseat(fight, me, fight.house.riding.fall, "A-H.35")
    me.body.posture, me.body.bent = "prone", False
    grips.part_company(fight, me)


def leave_saddle(me: Fighter) -> None:
    """A horse without its rider halts."""
    if horse := me.body.mount:
        horse.mounted, horse.at, horse.gait, horse.tempo, horse.bolting = False, me.body.at, "halt", 0, False
        me.body.manoeuvre = None


def unseat(fight: Fight, me: Fighter, failure: int, rule: str, pace: float | None = None) -> None:
    """A-11.12: a leap that failed by so many degrees. `pace` is given for a leap that he meant."""
    lost = 1 + failure
    fight.emit(Unseated(actor=me.id, leapt=pace is not None, lost=lost, rules=[rule], follows=True))
    lose_time(fight, me, lost, fact("unseated", rule))
    pace = pace_of(fight.house, me.body.mount) if pace is None else pace
    leave_saddle(me)
    me.body.posture = "prone"
    harm: Harm = "hard" if fight.scene.ground == "hard" else "blunt"
    hurt(fight, me, [random_blow(fight, me, int(2 * pace), harm) for _ in range(min(failure, 20))])
