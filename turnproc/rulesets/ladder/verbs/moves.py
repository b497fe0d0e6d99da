"""Move and withdraw (L-H.35, L-H.36)."""

from collections.abc import Sequence
from typing import Any

from turnproc.core import geometry
from turnproc.core.fields import Point
from turnproc.core.problems import Note
from turnproc.rulesets.ladder.conditions import end_grips
from turnproc.rulesets.ladder.events import Moved
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.ground import Ground, gap, ladder_order
from turnproc.rulesets.ladder.house import House
from turnproc.rulesets.ladder.orders import Move
from turnproc.rulesets.ladder.sheets import Fighter
from turnproc.rulesets.ladder.verbs.attacks import take_opportunity
from turnproc.rulesets.ladder.verbs.base import Verb


def _spot(entry: Move) -> Point | None:
    return geometry.rounded(entry.to) if isinstance(entry.to, tuple) else None


def _end(ground: Ground, me: Fighter, entry: Move, target: Fighter) -> Point:
    metres, goal = ground.speed(me), _spot(entry)
    if goal is None:
        metres, goal = min(metres, gap(me.at, target.at) - ground.house.stop_short), target.at
    return geometry.rounded(geometry.toward(me.at, goal, metres))


class MoveVerb(Verb[Move]):
    precaution = True

    def __init__(self, *, provokes: bool) -> None:
        self.provokes = provokes

    def wanted(self, entry: Move) -> tuple[str, Sequence[str]] | None:
        if entry.toward:
            return "toward", entry.toward
        return ("to", entry.to) if isinstance(entry.to, list) else None

    def unready(self, ground: Ground, me: Fighter, entry: Move) -> str | None:
        return next((condition for condition in ("prone", "balked") if condition in me.conditions), None)

    def fits(self, ground: Ground, me: Fighter, entry: Move, target: Fighter) -> bool:
        return not ground.spared(target, finish=entry.finish)

    def needless(self, ground: Ground, me: Fighter, entry: Move, target: Fighter) -> bool:
        spot = _spot(entry)
        return ground.in_reach(me.at, target.at) if spot is None else spot == geometry.rounded(me.at)

    def read_back(self, house: House, me: Fighter, entry: Move, **more: Any) -> Note:
        return super().read_back(house, me, entry, spot=_spot(entry), speed=Ground(house, {}).speed(me))

    def rehearse(self, ground: Ground, me: Fighter, entry: Move, target: Fighter) -> None:
        me.at = _end(ground, me, entry, target)
        if steed := me.ridden:
            steed.at = me.at  # L-H.44

    def play(self, fight: Fight, me: Fighter, entry: Move, target: Fighter) -> None:
        start, end = me.at, _end(fight, me, entry, target)
        for enemy in sorted(fight.engaged_with(me), key=ladder_order) if self.provokes else ():
            if not fight.in_reach(end, enemy.at):
                take_opportunity(fight, enemy, me)
            if not me.able:
                return
        self.rehearse(fight, me, entry, target)
        fight.emit(
            Moved(
                actor=me.id,
                verb=entry.verb,
                from_=start,
                to=end,
                distance=round(gap(start, end), 2),
                toward=None if target is me else target.id,
                arrived=target is not me and fight.in_reach(end, target.at),
                mounted=me.mounted,
                rules=("L-H.35", "L-H.36"),
            )
        )
        if end != start:
            end_grips(fight, me.id)  # L-H.33
