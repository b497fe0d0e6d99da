"""Under fog, steps that name somebody who is out of sight (A-H.61)."""

from collections.abc import Sequence

from turnproc.core.geometry import bearing
from turnproc.core.shapes import keys_of
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter, Step
from turnproc.rulesets.ellinwood.play.tracks import cancel


def sought(fight: Fight, me: Fighter, step: Step) -> str | None:
    """Whom it goes or turns to, if he is out of sight and was seen before."""
    who = vars(step).get("to")
    is_lost = isinstance(who, str) and fight.last_seen(me, who) is not None
    return who if is_lost and _takes(step) & {"tuple", "float"} else None


def _takes(step: Step) -> set[str]:
    return {each.kind for each in keys_of(type(step))["to"].shape.members}


def as_known(fight: Fight, me: Fighter, step: Step) -> Step:
    """One goes, or turns, to where he was last seen."""
    if not (who := sought(fight, me, step)):
        return step
    spot = fight.place_of(me, who)
    return step.model_copy(
        update={"to": spot if "tuple" in _takes(step) else round(bearing(me.body.at, spot), 2) % 360}
    )


def look_again(fight: Fight, cast: Sequence[Fighter]) -> None:
    """A move toward somebody is begun anew as he goes out of sight, and as he comes back into it."""
    for me in cast:
        task = me.moves.running
        if not (task and task.written and task.course and task.start < fight.now < task.end):
            continue
        if as_known(fight, me, task.written) != task.step and (rest := task.written.remainder(task.end - fight.now)):
            waiting = len(me.moves.plan)
            cancel(fight, me, me.moves, None)
            if len(me.moves.plan) > waiting:
                me.moves.plan[0] = rest
