"""Breaking into a plan: cancelling what is under way, and dropping what is left."""

from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.steps import Bar, Track


def cancel(fight: Fight, me: Fighter, track: Track, bar: Bar | None, *, follows: bool = True) -> None:
    """Break off the step under way, for this reason. A wait, readiness or gait keeps its points (A-H.43)."""
    task, track.task = track.task, None
    if task is None or task.over:
        return
    task.over = task.cancelled = True
    task.step.cut(fight, me, task)
    if task.start == fight.now and task.end > task.start:
        track.plan.appendleft(task.step)  # A-H.7: not yet under way
    elif task.end > fight.now and (rest := task.step.rest(task.end - fight.now)):
        track.plan.appendleft(rest)
    elif bar and not task.step.passive:
        fight.skip(me, task.step, bar, begun=True, follows=follows)


def abandon(fight: Fight, me: Fighter, track: Track, bar: Bar) -> None:
    """Drop the rest of the plan, and tell its author why."""
    if not track.unasked:
        for verb in dict.fromkeys(step.verb for step in track.plan if not step.idle):
            fight.skip(me, verb, bar)
    track.plan.clear()


def interrupt(fight: Fight, me: Fighter, bar: Bar) -> None:
    if me.pending:
        fight.skip(me, me.pending.step, bar, begun=True, follows=True)
        me.pending = None
    me.body.aim, me.stopped_at = None, fight.now
    cancel(fight, me, me.actions, bar)
    cancel(fight, me, me.moves, bar)


def lose_time(fight: Fight, me: Fighter, points: float, bar: Bar) -> None:
    """A-H.43: overlapping losses run to the later end."""
    me.body.lost = max(me.body.lost, fight.now + points)
    interrupt(fight, me, bar)


def lose_plan(fight: Fight, me: Fighter, bar: Bar) -> None:
    interrupt(fight, me, bar)
    abandon(fight, me, me.actions, bar)
    abandon(fight, me, me.moves, bar)
    me.drill = None
