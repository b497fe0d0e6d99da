"""Advancing, retreating and driving back (A-4.2 to A-4.6, A-H.14, A-H.41, A-H.42)."""

from collections.abc import Iterator, Sequence
from typing import Literal

from turnproc.core.fields import CharacterId, Point
from turnproc.core.geometry import ahead, bearing, distance, toward
from turnproc.core.problems import Note
from turnproc.rulesets.ellinwood.events import Footwork, Pursued
from turnproc.rulesets.ellinwood.fight import EPSILON, Fight, Fighter
from turnproc.rulesets.ellinwood.grips import rooted
from turnproc.rulesets.ellinwood.movement import chase, gait_bars, shift
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, chance, law
from turnproc.rulesets.ellinwood.tracks import cancel
from turnproc.rulesets.ellinwood.vocabulary import HALF

NOWHERE = 0.5
"""A retreat of fewer metres is no retreat (A-4.3)."""


class FootworkStep(Step):
    hampers = False
    passive = True

    def length(self, fight: Fight, me: Fighter) -> float:
        return 1

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        return gait_bars(fight, me, "walk")

    def misfits(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        """A-H.14: it counts at its end, so a brawl that begins meanwhile will do."""
        if not me.body.brawling:
            yield chance("no_brawl", "A-4.2")


class Advance(FootworkStep):
    """Follow an opponent if he retreats, and drive him back if your attacks do better than his."""

    short = "target"

    verb: Literal["advance"]
    target: CharacterId
    """The opponent."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from fight.missing(me, self.target, "A-4.4")
        if me.tactic == "counter":
            yield law("counter_advances", "A-5.11")
        yield from super().bars(fight, me)

    def misfits(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if self.target not in me.body.brawling:
            yield chance("no_brawl", "A-4.4", "target")

    def note(self, fight: Fight, me: Fighter) -> Note:
        return Note("advance", target=self.target)


class Retreat(FootworkStep):
    """Give ground, straight away from the opponents in reach."""

    verb: Literal["retreat"]


def synchronise(fight: Fight, cast: Sequence[Fighter]) -> None:
    """As an advance begins: guard retreats from it (A-5.6), and a retreat due in half a point moves up (A-4.6)."""
    for me in cast:
        task = me.moves.task
        if not task or not isinstance(task.step, Advance) or task.start != fight.now:
            continue
        foe = fight[task.step.target]
        own, plan = foe.moves.task, foe.moves.plan
        if own and isinstance(own.step, Retreat) and own.start == fight.now:
            continue
        due = own and own.end == fight.now + HALF and plan and isinstance(plan[0], Retreat)
        guards = foe.tactic == "guard" and fight.near(me.body.at, foe.body.at)
        if (due or guards) and foe.body.lost <= fight.now and _can_give_ground(fight, foe):
            retreat = plan.popleft() if due else Retreat(verb="retreat")
            waiting = len(plan)
            cancel(fight, foe, foe.moves, None)
            if len(plan) > waiting:
                plan.popleft()  # the move under way is replaced, not put off
            foe.moves.task = Task(retreat, fight.now, task.end, memo="A-4.6" if due else "A-5.6")


def _can_give_ground(fight: Fight, me: Fighter) -> bool:
    return me.body.awake and not rooted(fight, me) and not fight.barred(me, gait_bars(fight, me, "walk"))


def _ending(fight: Fight, me: Fighter, kind: type[Step]) -> Task | None:
    task = me.moves.task
    return task if task and not task.over and task.end == fight.now and isinstance(task.step, kind) else None


def _advancing_on(fight: Fight, me: Fighter) -> list[Fighter]:
    """Those whose advance on him ends now."""
    return [
        foe
        for foe in fight.each(me.body.brawling)
        if (task := _ending(fight, foe, Advance)) and getattr(task.step, "target", None) == me.id
    ]


def slips_away(fight: Fight, me: Fighter) -> bool:
    """His retreat ends now and nobody follows it, so it takes its place among the actions (A-4.1)."""
    return _ending(fight, me, Retreat) is not None and not _advancing_on(fight, me)


def _completes(fight: Fight, me: Fighter, task: Task) -> bool:
    task.over = True
    if bar := fight.barred(me, task.step.misfits(fight, me)):
        fight.skip(me, task.step, bar)
    return bar is None


def retreat_now(fight: Fight, me: Fighter) -> None:
    task = _ending(fight, me, Retreat)
    if task is None or not _completes(fight, me, task):
        return
    foes = [foe.body.at for foe in fight.each(me.body.brawling) if fight.near(me.body.at, foe.body.at)]
    foes = foes or [foe.body.at for foe in fight.each(me.body.brawling)]
    followers = [foe for foe in _advancing_on(fight, me) if fight.near(me.body.at, foe.body.at)]
    rules = ["A-4.2", "A-H.42", *([task.memo] if task.memo else [])]
    _give_ground(fight, me, _away(me, foes), followers, rules, forced=task.memo == "A-5.6")


def _away(me: Fighter, foes: Sequence[Point]) -> float:
    """The bearing away from their mean position; backwards, if he stands on it."""
    x, y = me.body.at
    mean = (sum(foe[0] for foe in foes) / len(foes), sum(foe[1] for foe in foes) / len(foes)) if foes else (x, y)
    return bearing(mean, (x, y)) if distance(mean, (x, y)) > EPSILON else me.body.facing + 180


def _is_shaken(me: Fighter) -> bool:
    """A-8.2."""
    bouts = me.bouts.values()
    return any(bout.struck for bout in bouts) and not any(bout.landed for bout in bouts)


def _give_ground(
    fight: Fight, me: Fighter, heading: float, followers: Sequence[Fighter], rules: list[str], *, forced: bool
) -> None:
    origin = me.body.at
    metres = shift(fight, me, ahead(origin, heading, fight.house.retreat))
    me.retreated.append(fight.now)
    event = fight.emit(Footwork(actor=me.id, driven="A-4.5" in rules, path=[origin, me.body.at], rules=rules))
    event.cornered = metres < min(NOWHERE, fight.house.retreat / 2)
    if event.cornered and forced:
        me.cornered = True
        rules.append("A-4.3")
    moved = [me]
    for foe in followers:
        start = foe.body.at
        if foe.moves.task:
            foe.moves.task.over = True
        shaken = _is_shaken(foe)
        if not shaken:
            if shift(fight, foe, ahead(start, heading, metres)):
                foe.body.facing = heading % 360
            moved.append(foe)
        if event.other is None:
            event.other, event.chaser, event.other_path = (
                foe.id,
                "shaken" if shaken else "follows",
                [start, foe.body.at],
            )
            rules.append("A-8.2" if shaken else "A-4.4")
    chase(fight, moved)


def settle_footwork(fight: Fight, cast: Sequence[Fighter]) -> None:
    """After the moment's actions: the retreats that are followed, then the advances that are left."""
    for me in cast:
        retreat_now(fight, me)
    for me in cast:
        task = _ending(fight, me, Advance)
        if task and isinstance(task.step, Advance) and _completes(fight, me, task):
            _press_on(fight, me, fight[task.step.target], task.start)


def _press_on(fight: Fight, me: Fighter, foe: Fighter, since: float) -> None:
    origin = me.body.at
    if any(since < moment for moment in foe.retreated):
        way = min(fight.house.retreat, distance(origin, foe.body.at) - fight.house.gap)
        if not fight.near(origin, foe.body.at) and not _is_shaken(me):
            me.face(foe.body.at)
            shift(fight, me, toward(origin, foe.body.at, max(way, 0)))
            fight.emit(Pursued(actor=me.id, other=foe.id, path=[origin, me.body.at], rules=["A-4.4"]))
            chase(fight, [me])
        return
    upright = foe.body.posture != "prone" and not foe.body.mount and not rooted(fight, foe)
    if upright and fight.near(origin, foe.body.at) and _score(me, foe, since) > _score(foe, me, since):
        _give_ground(fight, foe, _away(foe, [origin]), [me], ["A-4.5", "A-H.14", "A-H.41"], forced=True)


def _score(me: Fighter, foe: Fighter, since: float) -> int:
    """A-H.14: the leads of the attacks that he won; a win with lead 0 beats no win."""
    leads = [lead for moment, lead in me.bout(foe).wins if moment > since]
    return sum(leads) if leads else -1
