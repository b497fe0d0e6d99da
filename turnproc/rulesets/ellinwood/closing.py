"""The turn's end: falls and locks, blood, breath, nerve, and what carries into the next turn."""

from collections.abc import Sequence

from turnproc.core.events import Term, Working, add
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.aid import is_staunched
from turnproc.rulesets.ellinwood.events import Bled, Breathed, Fled, Rolled, Woke
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.horses import rest_horse
from turnproc.rulesets.ellinwood.limbs import LUNG
from turnproc.rulesets.ellinwood.riding import Manoeuvre
from turnproc.rulesets.ellinwood.rolls import test
from turnproc.rulesets.ellinwood.steps import fact
from turnproc.rulesets.ellinwood.tracks import abandon
from turnproc.rulesets.ellinwood.vocabulary import RUNS
from turnproc.rulesets.ellinwood.wounds import check_vitality

BREATH_A_TURN = 5
FLIGHT = 3
"""Failure degrees of will at which one flees."""


def close_turn(fight: Fight, cast: Sequence[Fighter]) -> None:
    for me in cast:
        _explain_the_rest(fight, me)
    # Gathered first: under the first fall must not undo the second.
    for finisher in [finisher for me in cast for _, finisher in sorted(me.finishers.items())]:
        finisher()
    for me in cast:
        if me.body.grip == "loose":
            grips.release(fight, me, None, "A-H.20")
    told = False
    for me in cast:
        told |= _bleed(fight, me, follows=told and not me.body.hidden) and not me.body.hidden
    for me in cast:
        _breathe(fight, me)
        rest_horse(fight, me)
    for me in cast:
        _carry_work(fight, me)
        _read_nerve(fight, me)
        wake(fight, me, turns=1)
    for me in cast:
        _end_brawls(fight, me)
        grips.loosen(fight, me)
        me.body.lost = max(0, me.body.lost - fight.end)
        me.body.facing = round(me.body.facing % 360, 2)


def _explain_the_rest(fight: Fight, me: Fighter) -> None:
    held = grips.rooted(fight, me)
    late = fact("no_time", "A-H.8")
    abandon(fight, me, me.actions, held if held and grips.is_pinned(me) else late)
    abandon(fight, me, me.moves, held or late)
    if me.order.assault and not me.quarry and me.body.awake:
        bars = (bar for assault in me.order.assault for bar in assault.bars(fight, me))
        fight.skip(me, "assault", held or fight.barred(me, bars) or fact("never_reached", "A-1.8"))


def _carry_work(fight: Fight, me: Fighter) -> None:
    """A-H.8."""
    body = me.body
    body.aim = body.loading = None
    if not me.loaded_this_turn:
        body.last_step = None
    for track in (me.actions, me.moves):
        task = track.task
        if task and not task.over and task.step.may_span():
            task.step.carry(fight, me, task)
        elif task and not task.over and not task.step.passive:
            fight.skip(me, task.step, fact("no_time", "A-H.8"), begun=True)
    if not (me.moves.task and isinstance(me.moves.task.step, Manoeuvre) and not me.moves.task.over):
        body.manoeuvre = None


def _bleed(fight: Fight, me: Fighter, *, follows: bool) -> bool:
    """A-H.27, A-H.29. Everyone's loss is told in one passage."""
    house, body = fight.house, me.body
    blood, inward = [], []
    for wound in body.wounds if not body.dead else ():
        staunched = is_staunched(fight, me, wound)
        if wound.since >= fight.turn.number:
            continue
        if wound.bleeding and not staunched:
            blood.append(Term(wound.bleeding, house.blood_loss[wound.bleeding], "A-H.27"))
        if wound.injury in house.drain and not (wound.treated and wound.injury in LUNG):
            inward.append(Term("inward", house.drain[wound.injury], "A-H.29"))
    total = add("", blood + inward)
    if loss := int(total.total or 0):
        body.vitality -= loss
        rules = sorted({term.rule for term in total.terms if term.rule})
        workings = [Working(me.id, "bleeding", [total])]
        fight.emit(Bled(actor=me.id, loss=loss, inward=not blood, workings=workings, rules=rules, follows=follows))
        check_vitality(fight, me)
    return loss > 0


def _breathe(fight: Fight, me: Fighter) -> None:
    """A-7.11."""
    body = me.body
    if body.breath and not body.dead and (not body.choked or body.grip == "slack"):
        gain = min(BREATH_A_TURN, body.breath)
        body.breath -= gain
        body.vitality += gain
        fight.emit(Breathed(actor=me.id, gain=gain, rules=["A-7.11"]))


def wake(fight: Fight, me: Fighter, turns: int = 0) -> None:
    body = me.body
    if body.unconscious and not body.dead and body.wakes_in is not None:
        body.wakes_in = max(0, body.wakes_in - turns)
        if not body.wakes_in and body.vitality > 0:
            body.unconscious, body.wakes_in = False, None
            fight.emit(Woke(actor=me.id, rules=["A-H.26"]))


def _read_nerve(fight: Fight, me: Fighter) -> None:
    """A-8.3."""
    body = me.body
    body.fleeing = max(0, body.fleeing - 1)
    body.fleeing_from = body.fleeing_from if body.fleeing else None
    bullies = sorted(who for who, bout in me.bouts.items() if bout.struck and not bout.landed)
    if not (bullies and me.retreated and body.awake):
        return
    will = test(fight, me, "will", fight.house.tested["will"], against=fight[bullies[0]])
    if will.failure < FLIGHT:
        fight.emit(Rolled(actor=me.id, test="will", workings=[will.working], rules=["A-8.3"]))
        return
    body.fleeing, body.fleeing_from = will.failure, bullies[0]
    fight.emit(Fled(actor=me.id, other=bullies[0], turns=will.failure, workings=[will.working], rules=["A-8.3"]))


def _is_running(me: Fighter) -> bool:
    """Contact ends an assailant's approach (A-H.13), so that only a chase counts."""
    return (me.chase_gait if me.quarry else me.gait) in RUNS


def _end_brawls(fight: Fight, me: Fighter) -> None:
    """A-1.13."""
    for foe in fight.each(me.body.brawling):
        stays = all(one.body.awake and not _is_running(one) for one in (me, foe))
        gripped = me.body.held_by == foe.id or foe.body.held_by == me.id
        if not fight.near(me.body.at, foe.body.at) or not (stays or gripped):
            grips.leave_brawl(me, foe)
