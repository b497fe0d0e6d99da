"""Answering an action: the paid reactions, and resisting."""

from turnproc.rulesets.ladder.events import Assault, Countered, Dodged, Parried, Resisted, Test
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.house import Defence, House, Skill
from turnproc.rulesets.ladder.orders import Order
from turnproc.rulesets.ladder.rolls import test
from turnproc.rulesets.ladder.sheets import Fighter

_EVENTS: dict[Defence, type[Test]] = {"parry": Parried, "dodge": Dodged, "counterspell": Countered}
_HINDERS = {"surprised": "L-4.3", "defenceless": "L-5.5", "grappled": "L-H.29", "blinded": "L-5.3", "unarmed": "L-H.25"}


def unreacting(me: Fighter) -> str | None:
    """L-5.5, L-H.29: what keeps him from every reaction, paid or free."""
    if me.defenceless:
        return "surprised" if "surprised" in me.conditions else "defenceless"
    return "grappled" if "grappled" in me.conditions else None


def equipped(house: House, me: Fighter, defence: Defence) -> bool:
    """L-H.29: his sheet allows it."""
    if defence == "counterspell":
        return me.skills.get(house.tested_on[defence], 0) > 0
    return defence == "dodge" or me.weapon is not None


def _hindrance(me: Fighter, defence: Defence) -> str | None:
    """L-5.3, L-H.25."""
    if cause := unreacting(me):
        return cause
    if "blinded" in me.conditions:
        return "blinded"
    return "unarmed" if defence == "parry" and not me.wielded else None


def _willing(order: Order, me: Fighter, defence: Defence, attacker: str, cost: int) -> bool:
    """L-H.30."""
    return order.reactions is None or any(
        line.verb == defence
        and (line.against is None or attacker in line.against)
        and me.ap - cost >= line.leave
        and me.wounds >= line.min_wounds
        for line in order.reactions
    )


def unanswerable(action: Test) -> bool:
    """L-7.1, L-7.2: a critical success denies every defence, for this action only (L-H.5)."""
    if action.result != "critical_success":
        return False
    action.rules = (*action.rules, "L-7.1", "L-7.2", "L-H.5")
    return True


def _foils(action: Test, reaction: Test) -> bool:
    if reaction.passed:
        action.foiled = reaction.kind
    return reaction.passed


def fends_off(fight: Fight, me: Fighter, defence: Defence, attacker: Fighter, action: Assault) -> bool:
    """L-H.24, L-H.29: the paid reaction to a plain success. Notes on the action why none could be made."""
    if cause := _hindrance(me, defence):
        action.exposed, action.rules = cause, (*action.rules, _HINDERS[cause])
        return False
    if not equipped(fight.house, me, defence):
        return False
    cost = fight.house.costs[defence]
    action.spent = me.ap < cost
    if action.spent or not _willing(fight.turn.orders[me.id], me, defence, attacker.id, cost):
        return False
    me.ap -= cost  # L-1.3
    event = _EVENTS[defence](target=attacker.id, rules=("L-1.3", "L-H.11", "L-H.29", "L-H.30"), follows=True)
    return _foils(action, test(fight, me, defence, fight.house.tested_on[defence], event))


def resists(fight: Fight, me: Fighter, skill: Skill, attacker: Fighter, action: Test) -> bool:
    """L-H.32: free and unasked."""
    if unreacting(me):
        return False
    event = Resisted(target=attacker.id, rules=("L-H.32",), follows=True)
    return _foils(action, test(fight, me, "resist", skill, event))
