"""Standing orders: a legal order for one who sent none."""

from turnproc.core import geometry
from turnproc.core.models import StandingOrder
from turnproc.rulesets.ladder.checks import errors
from turnproc.rulesets.ladder.ground import Ground, gap
from turnproc.rulesets.ladder.house import POINTS
from turnproc.rulesets.ladder.orders import NEAREST, Act, Action, Cast, Move, Order, Strike
from turnproc.rulesets.ladder.sheets import EDGE, Fighter


def _flight(ground: Ground, me: Fighter, enemy: Fighter) -> list[Action]:
    x, y = geometry.rounded(geometry.ahead(me.at, geometry.bearing(enemy.at, me.at), POINTS * ground.speed(me)))
    goal = max(-EDGE, min(x, EDGE)), max(-EDGE, min(y, EDGE))
    first = Move(verb="withdraw" if ground.engaged_with(me) else "move", to=goal)
    return [first, *(Move(verb="move", to=goal) for _ in range(POINTS - 1))]


def _from_afar(me: Fighter, targets: list[str], metres: float) -> Strike | Cast | None:
    """His missile if it carries so far, or else the strongest spell that does."""
    if me.missile and me.missile.range >= metres:
        return Strike(verb="shoot", target=targets)
    spells = [(-5.5 * spell.dice - spell.bonus, key) for key, spell in me.spells.items() if spell.range >= metres]
    return Cast(verb="cast", spell=min(spells)[1], target=targets) if spells else None


def _fighting(ground: Ground, me: Fighter, enemy: Fighter, standing: StandingOrder) -> list[Action]:
    targets = [enemy.id, NEAREST] if enemy.id == standing.target else [NEAREST]
    blow = Strike(verb="attack", target=targets)
    afar = _from_afar(me, targets, gap(me.at, enemy.at))
    if afar and not ground.engaged_with(me):
        afar.else_ = blow
        return [afar]
    if standing.do == "hold":
        return [blow]
    blow.else_ = Move(verb="move", toward=targets)
    return [Move(verb="move", toward=targets), blow]


def standing_order(ground: Ground, me: Fighter, standing: StandingOrder) -> Order:
    wanted = [standing.target, NEAREST] if standing.target and standing.target not in ground.unseen else [NEAREST]
    enemy = next((other for other in ground.candidates(me, wanted) if other is not me), None)
    threat = next((other for other in ground.enemies_by_distance(me) if other.able), None)
    health = 100 * (ground.house.slain_at - me.wounds) / ground.house.slain_at
    plan: list[Action] = [Act(verb="stand")] if "prone" in me.conditions else []
    if threat and health < standing.flee_below:
        plan += _flight(ground, me, threat)
    elif enemy and standing.do != "wait":
        plan += [Act(verb="rearm")] if "disarmed" in me.conditions else []
        plan += _fighting(ground, me, enemy, standing)
    else:
        plan = []
    order = Order(character=me.id)
    for entry in plan:
        order.actions.append(entry)
        if any(True for _ in errors(ground.house, me, order)):
            order.actions.pop()
    return order
