"""Assaults and readiness: how a brawl begins (A-1.5 to A-1.11, A-H.13, A-H.18, A-H.40)."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from turnproc.core.fields import CharacterId, Rule
from turnproc.core.geometry import distance
from turnproc.core.problems import Fault, Note
from turnproc.rulesets.ellinwood.fight import EPSILON, Fight, Fighter
from turnproc.rulesets.ellinwood.grips import rooted
from turnproc.rulesets.ellinwood.limbs import held
from turnproc.rulesets.ellinwood.melee import MOST_ATTACKS, Attack, attack_on, engage
from turnproc.rulesets.ellinwood.missiles import lash, lash_bars, whip_in_hand
from turnproc.rulesets.ellinwood.movement import Go
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, fact, law
from turnproc.rulesets.ellinwood.strikes import Strike, target_bars, unfit_for_melee
from turnproc.rulesets.ellinwood.tracks import abandon, cancel
from turnproc.rulesets.ellinwood.vocabulary import Points, Technique, Zone

_CONTACT = fact("contact", "A-H.13")


class Assault(Strike):
    """Fall on somebody as soon as he is in reach, and keep at him. The approach belongs among the moves."""

    target: CharacterId
    """Whom."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from self.flaws(fight)
        yield from target_bars(fight, me, self.target, "A-1.5")
        if self.target in me.old_foes:
            yield law("already_brawling", "A-1.5", "target")
        yield from unfit_for_melee(fight, me)


class Ready(Step):
    """Expect somebody's assault."""

    short = "against"
    hampers = False
    passive = True

    verb: Literal["ready"]
    against: CharacterId
    """Whose."""
    points: Points | None = None
    """For how long. Left out, until the turn ends."""
    guard: Annotated[Zone | Technique | None, Rule("A-1.10")] = None
    """The zone or technique that you expect him to open with."""
    counter: Strike | None = None
    """How to strike back, for the rest of the turn."""
    whip: Zone | None = None
    """Lash him on this zone whenever he is within a whip's reach."""

    def faults(self, fight: Fight, me: Fighter) -> Iterator[Fault]:
        if self.counter:
            yield from self.counter.slips(fight, me, ("counter",))

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from (bar._replace(path=("against",)) for bar in target_bars(fight, me, self.against, "A-1.10"))
        if self.counter:
            unarmed = held(me, self.counter.item, "A-H.21") if self.counter.item and fight.rehearsal else ()
            yield from (bar._replace(path=("counter", *bar.path)) for bar in (*self.counter.flaws(fight), *unarmed))
        if self.whip and fight.rehearsal and not whip_in_hand(fight, me):
            yield fact("no_whip", "A-13.5", "whip")

    def clash(self, other: Step) -> Bar | None:
        return None if other.idle or other.verb == "walk" else law("ready_moves", "A-1.11")

    def length(self, fight: Fight, me: Fighter) -> float:
        return self.points or max(fight.end - fight.now, 0.5)

    def rest(self, points: float) -> Step:
        return self.model_copy(update={"points": points})

    def tick(self, fight: Fight, me: Fighter, task: Task) -> None:
        """A-13.5: a lash out of readiness, once a point."""
        rested = task.memo is None or fight.now - task.memo >= 1
        if self.whip and rested and not fight.barred(me, lash_bars(fight, me, fight[self.against])):
            task.memo = fight.now
            lash(fight, me, fight[self.against], self.whip, Task(self, fight.now - 1, fight.now), None)

    def note(self, fight: Fight, me: Fighter) -> Note:
        how = self.counter.told(fight, me) if self.counter else None
        return Note("ready", target=self.against, guard=self.guard, how=how, whip=self.whip)


def make_contacts(fight: Fight, cast: Sequence[Fighter], *, stepped: bool) -> None:
    """A-H.13: each assailant who has a target in reach falls on the nearest.

    After a step he strikes at once. One who is in reach as his plan starts, or starts again, strikes a point later.
    """
    for me in cast:
        body = me.body
        if not me.order.assault or me.quarry or (me.under_way and not stepped):
            continue
        staggered = body.lost >= fight.now if stepped else body.lost > fight.now
        me.under_way = body.awake and not (body.fleeing or staggered or rooted(fight, me))
        if not me.under_way:
            continue
        reached = [
            (round(distance(body.at, fight[assault.target].body.at), 2), index)
            for index, assault in enumerate(me.order.assault)
            if not fight.barred(me, assault.bars(fight, me)) and fight.near(body.at, fight[assault.target].body.at)
        ]
        if reached:
            _fall_on(fight, me, me.order.assault[min(reached)[1]], fight.now if stepped else fight.now + 1)


def _fall_on(fight: Fight, me: Fighter, assault: Assault, end: float) -> None:
    foe = me.quarry = fight[assault.target]
    foe.chasers.append(me)
    if me.gait == "sprint":
        me.bout(foe).charged = foe.bout(me).charged = True
    me.surplus = max(0, math.floor(me.stride - distance(me.was, foe.was) + EPSILON))
    if not me.body.mount:
        if me.moves.task and isinstance(me.moves.task.step, Go):
            me.moves.task.over = True  # it ends here, and so is still under way at this moment (A-H.7)
        cancel(fight, me, me.moves, None)
        me.moves.unasked = True
        abandon(fight, me, me.moves, _CONTACT)
    me.opening = start_drill(fight, me, attack_on(foe.id, assault), end)


def start_drill(fight: Fight, me: Fighter, attack: Attack, end: float) -> Task:
    """The attack replaces all his actions, and the first of them ends at `end` (A-1.7)."""
    readiness = me.actions.current if isinstance(me.actions.step, Ready) else None
    if readiness:
        me.actions.task = None
    striking = me.actions.task and isinstance(me.actions.task.step, Attack)
    cancel(fight, me, me.actions, None if striking else _CONTACT, follows=False)
    abandon(fight, me, me.actions, _CONTACT)
    me.actions.unasked = True
    me.drill, me.pending = attack, None
    task = me.actions.task = Task(attack, end - 1, end)
    me.actions.current = readiness or task
    attack.begin(fight, me, task)
    return task


def open_assault(fight: Fight, me: Fighter, task: Task) -> Fighter | None:
    """Just before the opening attack resolves. Returns the defender, if his counter-attack follows it (A-H.18)."""
    foe = me.quarry
    if foe is None or not fight.near(me.body.at, foe.body.at):
        return None
    me.opening = None
    me.face(foe.body.at)
    engage(fight, me, foe, task, me.surplus)
    ready = foe.actions.step
    if not isinstance(ready, Ready) or ready.against != me.id or not ready.counter or foe.drill:
        return None
    facing = foe.body.facing
    start_drill(fight, foe, attack_on(me.id, ready.counter), fight.now)
    foe.body.facing = facing  # he turns only once the opening attack has resolved
    return foe


def next_in_drill(fight: Fight, me: Fighter) -> Attack | None:
    """A-1.6: he keeps attacking, as often as time allows."""
    if me.drill and fight.now + 1 <= fight.end and me.attacks < MOST_ATTACKS:
        return me.drill
    return None
