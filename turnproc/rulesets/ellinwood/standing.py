"""Standing orders: what somebody does when nobody has written him an order."""

from collections.abc import Iterator
from typing import Any

from turnproc.core import models
from turnproc.core.geometry import distance
from turnproc.core.problems import Fault
from turnproc.rulesets.ellinwood.model.body import top_gait
from turnproc.rulesets.ellinwood.model.order import Blows
from turnproc.rulesets.ellinwood.model.state import Game, State
from turnproc.rulesets.ellinwood.model.vocabulary import ShotMode
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter, Step
from turnproc.rulesets.ellinwood.play.grips import hostage_of, victim_of
from turnproc.rulesets.ellinwood.play.lookout import Lookout
from turnproc.rulesets.ellinwood.play.rehearsal import dry_fight
from turnproc.rulesets.ellinwood.play.review import Review
from turnproc.rulesets.ellinwood.prisoners import hostage_in
from turnproc.rulesets.ellinwood.sheets import StandingOrder
from turnproc.rulesets.ellinwood.verbs import Branch, Order, flight
from turnproc.rulesets.ellinwood.verbs.guns.aim import Aim, Covers
from turnproc.rulesets.ellinwood.verbs.guns.reload import Reload
from turnproc.rulesets.ellinwood.verbs.guns.shoot import Shoot
from turnproc.rulesets.ellinwood.verbs.melee.assault import Assault
from turnproc.rulesets.ellinwood.verbs.melee.attack import Attack
from turnproc.rulesets.ellinwood.verbs.melee.hold import Hold, Shield
from turnproc.rulesets.ellinwood.verbs.melee.ready import Ready
from turnproc.rulesets.ellinwood.verbs.melee.strikes import Strike
from turnproc.rulesets.ellinwood.verbs.moving.go import Go
from turnproc.rulesets.ellinwood.verbs.moving.on_the_spot import Pose
from turnproc.rulesets.ellinwood.verbs.people.bonds import Cut
from turnproc.rulesets.ellinwood.verbs.people.lasso import Struggle
from turnproc.rulesets.ellinwood.verbs.people.surrender import Surrender
from turnproc.rulesets.ellinwood.verbs.things.handling import Draw

_VOLLEYS: tuple[tuple[ShotMode, int], ...] = (("aimed", 2), ("aimed", 1), ("snap", 2), ("snap", 1))
_order = Order.model_construct
_HARMLESS = (
    "never_reached", "unused_points", "work_dropped", "no_time", "wall_in_way", "aim_unseen", "nobody_fits",
    "hostage_let_go", "no_way", "way_barred",
)  # fmt: skip
_OF_WORDING = ("A-H.47", "A-H.49", "A-H.52", "A-1.1", "A-2.3")
_IN_LINE = 4


def standing_order(game: Game, state: State, who: str, standing: models.StandingOrder) -> Order:
    """The first of the plans that suit the instruction in which the check finds nothing wrong, with its branches."""
    idle, own = dry_fight(game, state, {}), StandingOrder.model_construct(**vars(standing))
    for order in _all_plans(idle, idle[who], own) if idle[who].body.awake else ():
        fight = dry_fight(game, state, {who: order})
        fight.horses_stand = True  # he judges by what he sees as the turn opens
        if all(fault.code in _HARMLESS for fault in Review(fight, who).faults):
            return order.model_copy(update={"if_": own.if_}) if own.if_ and not _gives_up(idle[who], own) else order
    return _order(if_=own.if_)


def model_order(game: Game, state: State, who: str, standing: models.StandingOrder) -> Order:
    """Less a second shot that would be fired only next turn: to a player it looks like too many points."""
    order = standing_order(game, state, who, standing)
    if [step.verb for step in order.actions[-2:]] == ["shoot", "shoot"]:
        fight = dry_fight(game, state, {who: order})
        last = Review(fight, who, telling=True).timings["actions", len(order.actions) - 1]
        if last.start + next(iter(last.costs)) > fight.end:
            return order.model_copy(update={"actions": order.actions[:-1]})
    return order


def standing_faults(game: Game, state: State, who: str) -> Iterator[Fault]:
    """What its aim and its branches would be told in an order. Paths start at the standing order."""
    standing = state.characters[who].standing_order
    assert isinstance(standing, StandingOrder)
    orders: dict[tuple[str, ...], Order] = {(): standing_order(game, state, who, standing)}
    if standing.aim:
        orders["aim",] = _order(actions=_cover(dry_fight(game, state, {})[who], standing.aim)[0])
    for root, order in orders.items():
        for fault in Review(dry_fight(game, state, {who: order}), who).faults:
            if root or fault.path[:1] == ("if_",):
                fault.path = (*root, *fault.path[2:]) if root else fault.path
                # How he stands changes from turn to turn, and then the step is only skipped.
                fault.severity = fault.severity if (fault.rule or "") in _OF_WORDING else "warning"
                yield fault


def _foes(fight: Fight, me: Fighter, wanted: str | list[str] | None) -> list[str]:
    """Those whom he brawls with, or else his enemies: the wanted first, and then the nearest."""
    body, cast, lost = me.body, fight.turn.state.characters, fight.turn.state.last_seen

    hostage = hostage_in(fight.turn.state, me.id)

    def able(who: str | None) -> bool:
        return who in cast and who not in (me.id, hostage, *lost) and not cast[who].down and not cast[who].hidden

    brawlers = [who for who in body.brawling if able(who)]
    listed = wanted if isinstance(wanted, list) else [wanted] if wanted else []
    foes = brawlers or [who for who, other in cast.items() if body.is_enemy_of(other) and able(who)]
    foes.sort(key=lambda who: (distance(body.at, cast[who].at), who))
    return list(dict.fromkeys([*(who for who in listed if able(who) and (who in brawlers or not brawlers)), *foes]))


def _is_below(me: Fighter, percentage: int) -> bool:
    return me.body.vitality * 100 < percentage * me.body.max_vitality


def _gives_up(me: Fighter, standing: StandingOrder) -> bool:
    """A prisoner stays one, whatever his standing order and its branches say (A-H.63)."""
    return me.body.down or _is_below(me, standing.surrender_below)


def _all_plans(fight: Fight, me: Fighter, standing: StandingOrder) -> Iterator[Order]:
    """Those of a prisoner, of one on a rope and of one who has a hostage come before the usual (A-H.63 to A-H.68)."""
    body = me.body
    if _gives_up(me, standing):
        yield _order(actions=[] if body.down else [Surrender(verb="surrender")], submit=True)
    elif standing.do == "submit" and (body.held_by or body.roped_by or not _is_below(me, standing.flee_below)):
        yield _order(submit=True)
    elif body.roped_by:
        yield _order(actions=[Cut(verb="cut")])
        yield _order(actions=[Struggle(verb="struggle")] * int(fight.end // fight.house.people.struggle))
    elif hostage_of(fight, me) and not _is_below(me, standing.flee_below):
        keep = Shield(verb="shield")
        on_the_spot = (order for order in _plans(fight, me, standing) if order.actions)
        yield from (_order(actions=[keep, *order.actions]) for order in on_the_spot)
        yield _order(actions=[keep])
    else:
        yield from _plans(fight, me, standing)


def _plans(fight: Fight, me: Fighter, standing: StandingOrder) -> Iterator[Order]:
    body, foes = me.body, _foes(fight, me, standing.target)
    is_fleeing = _is_below(me, standing.flee_below)
    if standing.aim and not (foes and (is_fleeing or foes[0] in body.brawling)):
        yield from (_order(actions=actions) for actions in _cover(me, standing.aim))
    if not foes:
        yield from _search(fight, me, standing, is_fleeing=is_fleeing) if fight.game.fog else ()
        return
    foe = fight[foes[0]]
    # He turns to the next when the first is down (A-H.53).
    target: Any = foes[:_IN_LINE] if fight.house.spare_the_fallen and foes[1:] else foe.id
    if is_fleeing:
        yield _order(moves=flight(fight, me, foe.body.at))
        return
    if standing.do == "wait" and not standing.aim:
        return
    gait = top_gait(fight.house, body)
    rise: list[Step] = [Pose(verb="stand")] if body.posture != "standing" and gait != "crawl" else []
    strike = _strike(fight, me)
    if victim_of(fight, me) and not hostage_of(fight, me):
        yield _order(actions=[Hold(verb="hold")])
    if foe.id in body.brawling:
        yield _order(actions=[Attack(verb="attack", target=target, **strike)] * 3, moves=rise)
    elif standing.do != "attack":
        yield _order(actions=[Ready(verb="ready", against=foe.id, counter=Strike(**strike))])
    else:
        yield from _gunplay(me, target)
        approach = Go(verb="jog" if gait == "sprint" else gait, to=foe.id)
        if fight.house.ways.find and not standing.if_ and not Lookout(fight, me).sees(foe.id):
            # With a wall between them, a gunman goes round it only until he has a shot (A-H.59).
            yield from (_order(moves=[*rise, approach], if_=[each]) for each in _on_sight(me))
        yield _order(moves=[*rise, approach], assault=[Assault(target=target, **strike)])


def _on_sight(me: Fighter) -> list[Branch]:
    """He stops and fires at the first enemy he sees, if he has a loaded gun."""
    loaded = [name for name in _guns(me) if me.body.guns[name].loaded]
    plans = (each.actions for each in _gunplay(me, "him"))
    shots = next(
        (each for each in plans if getattr(each[-1], "gun", None) in loaded and each[-1].verb == "shoot"), None
    )
    return [Branch.model_construct(who="enemy", is_=["seen"], actions=shots, moves=[])] if shots else []


def _guns(me: Fighter) -> list[str]:
    """In hand first, and a concealed one last: he does not show it while another will do."""
    body = me.body
    return sorted((name for name in (*body.holding, *body.carrying) if name in body.guns), key=body.concealed.count)


def _search(fight: Fight, me: Fighter, standing: StandingOrder, *, is_fleeing: bool) -> Iterator[Order]:
    """With no enemy in sight, an attacker goes to where one was last seen, and fires at the first he sees (A-H.61)."""
    body, wanted = me.body, standing.target if isinstance(standing.target, list) else [standing.target]
    traces = [
        (who not in wanted, distance(body.at, each.at), who, each.at)
        for who, each in fight.turn.state.last_seen.items()
        if not each.down and (body.side is None or each.side != body.side)
    ]
    if traces and is_fleeing:
        yield _order(moves=flight(fight, me, min(each[1:] for each in traces)[-1]))
    if standing.do != "attack" or standing.aim or is_fleeing:
        return
    gait, moves = top_gait(fight.house, body), list[Step]()
    if traces and not body.hidden and (trace := min(traces))[1] > fight.house.gap:
        moves += [Pose(verb="stand")] * (body.posture != "standing" and gait != "crawl")
        moves.append(Go(verb="jog" if gait == "sprint" else gait, to=trace[2]))
    plans = [each.actions for each in _gunplay(me, "him")]
    yield from (_order(actions=each) for each in plans if each[-1].verb == "reload")
    for branches in [[each] for each in _on_sight(me) if body.npc] + [[]]:
        yield _order(moves=moves, if_=branches)
        yield _order(if_=branches)


def _cover(me: Fighter, covers: Covers) -> list[list[Step]]:
    """With each gun that he has: aiming, or else reloading."""
    body, plans = me.body, list[list[Step]]()
    for name in (name for name in _guns(me) if covers.gun in (None, name)):
        draw: list[Step] = [] if name in body.holding else [Draw(verb="draw", item=name)]
        aim = Aim.model_construct(verb="aim", **vars(covers)).model_copy(update={"gun": name})
        plans.append([*draw, aim])
        plans += [[*draw, Reload(verb="reload", gun=name, rounds=2)]] * (not body.guns[name].loaded)
    return plans or [[Aim.model_construct(verb="aim", **vars(covers))]]


def _strike(fight: Fight, me: Fighter) -> dict[str, Any]:
    items = [name for name in me.body.holding if fight.item(me, name).harm != "blunt"]
    item = max(items, key=lambda name: fight.item(me, name).harm == "sharp", default=None)
    fallback = Blows(mode="dirty", zones=["belly", "thigh"])
    return {"mode": "dirty", "zones": ["head", "belly", "chest"], "item": item, "else": fallback}


def _gunplay(me: Fighter, target: str) -> Iterator[Order]:
    body = me.body
    for name in _guns(me):
        draw = [] if name in body.holding else [Draw(verb="draw", item=name)]
        for mode, count in _VOLLEYS:
            shot = Shoot.model_construct(verb="shoot", target=target, mode=mode, gun=name)
            yield _order(actions=[*draw, *(shot.model_copy() for _ in range(count))])
        if not body.guns[name].loaded or body.guns[name].open:
            yield _order(actions=[*draw, Reload(verb="reload", gun=name, rounds=2)])
