"""As the turn opens: who is quickest, and what each track holds."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import get_args

from turnproc.core.events import Sum, Working, die
from turnproc.core.fields import Point
from turnproc.core.geometry import ahead, bearing, distance
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.events import Rolled
from turnproc.rulesets.ellinwood.fight import EPSILON, Fight, Fighter
from turnproc.rulesets.ellinwood.footwork import Advance
from turnproc.rulesets.ellinwood.limbs import top_gait
from turnproc.rulesets.ellinwood.melee import Attack
from turnproc.rulesets.ellinwood.movement import Go, Pose
from turnproc.rulesets.ellinwood.orders import Move
from turnproc.rulesets.ellinwood.riding import ChangeGait
from turnproc.rulesets.ellinwood.rolls import test
from turnproc.rulesets.ellinwood.steps import Bar, Step, fact, law
from turnproc.rulesets.ellinwood.tracks import abandon

_ROLL_OFFS = 3
FAR = 1000


def rank_by_reflexes(fight: Fight, cast: Sequence[Fighter]) -> None:
    """A-H.5. Everyone who is awake rolls, needed or not, so that the rolls betray no plan."""
    margins = {}
    for me in cast:
        if me.body.awake:
            roll = test(fight, me, "reflexes", fight.house.tested["reflexes"])
            me.reflexes, margins[me.id] = roll.result, roll.tiebreak
            fight.emit(Rolled(actor=me.id, test="reflexes", workings=[roll.working], rules=["A-H.5"]))
    ranked = _rank(fight, [me for me in cast if me.id in margins], margins, _ROLL_OFFS)
    for rank, me in enumerate([*ranked, *(me for me in cast if me.id not in margins)]):
        me.rank = rank


def _rank(fight: Fight, fighters: list[Fighter], scores: dict[str, int], tries: int) -> list[Fighter]:
    ranked = []
    for _, group in groupby(sorted(fighters, key=lambda me: -scores[me.id]), key=lambda me: scores[me.id]):
        tied = list(group)
        ranked += _rank(fight, tied, _roll_off(fight, tied), tries - 1) if tries and len(tied) > 1 else tied
    return ranked


def _roll_off(fight: Fight, tied: list[Fighter]) -> dict[str, int]:
    """The lower die is the quicker. A tie with one whose numbers are secret would give them away."""
    open_ = [me for me in tied if not me.body.keeps_secrets and not me.body.hidden]
    scores = {}
    for me in tied:
        roll = fight.turn.dice.roll(me.id, "tie")
        scores[me.id] = -roll.value
        working = Working(me.id, "tie", [Sum("", [die(roll, "", "A-H.5")], roll.value)])
        working = working._replace(gm_only=me not in open_ or len(open_) < 2)
        audience = () if working.gm_only else None
        fight.emit(Rolled(actor=me.id, test="tie", workings=[working], rules=["A-H.5"], audience=audience))
    return scores


def incapacity(me: Fighter) -> Bar | None:
    """Why his order counts for nothing."""
    if not me.body.awake:
        return fact("dead" if me.body.dead else "unconscious", "A-H.28")
    return law("fleeing", "A-8.3") if me.body.fleeing else None


def lay_plans(fight: Fight, me: Fighter) -> None:
    order = me.order
    me.actions.plan, me.moves.plan = deque(order.actions), deque(order.moves)
    if bar := fight.barred(me, filter(None, [incapacity(me)])):
        abandon(fight, me, me.actions, bar)
        abandon(fight, me, me.moves, bar)
        me.order = order.model_copy(update={"actions": [], "moves": [], "assault": []})
        me.tactic = None
        foe = fight.find(me.body.fleeing_from)
        me.moves.plan += flight(fight, me, foe.body.at if foe else None) if me.body.awake else ()
        me.moves.unasked = True
    elif not order.moves and me.tactic == "press" and me.began_brawling:
        me.moves.plan += pressing(fight, me)
        me.moves.unasked = True
    me.moves.plan.extendleft(unfinished(me, me.moves.plan))
    if not me.order.holds and (victim := grips.victim_of(fight, me)):
        grips.release(fight, victim, "chose", "A-H.20")


def pressing(fight: Fight, me: Fighter) -> list[Step]:
    """A-H.14: press with no moves given advances on its first target."""
    targets = [step.target for step in me.order.actions if isinstance(step, Attack) and step.target in me.old_foes]
    return [Advance(verb="advance", target=(targets or me.old_foes)[0])] * int(fight.end)


def unfinished(me: Fighter, moves: Sequence[Step]) -> Iterator[Step]:
    """A-H.8: the manoeuvre that last turn left, unless the moves begin by naming it."""
    progress = me.body.manoeuvre
    if progress and not (moves and moves[0].verb == progress.verb):
        for model in get_args(Move):
            if progress.verb in get_args(model.model_fields["verb"].annotation):
                yield model.model_construct(verb=progress.verb)


def flight(fight: Fight, me: Fighter, danger: Point | None) -> list[Step]:
    """A-8.3: away, by the fastest way that he has."""
    body = me.body
    if horse := body.mount:
        return [] if horse.gait == "gallop" else [ChangeGait(verb="gait", gait="gallop")]
    apart = danger is not None and distance(danger, body.at) > EPSILON
    heading = bearing(danger, body.at) if danger and apart else body.facing
    gait = top_gait(fight.house, body)
    rise = [Pose(verb="stand")] if gait != "crawl" and (body.posture != "standing" or body.bent) else []
    return [*rise, Go.model_construct(verb=gait, to=ahead(body.at, heading, FAR))]
