"""The verbs of a brawl: attack, hold, release, turn and wait."""

from collections import deque
from collections.abc import Iterator
from typing import Any, Literal

from turnproc.core.fields import CharacterId, Face
from turnproc.core.problems import Fault, Note
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.blows import land_blows
from turnproc.rulesets.ellinwood.events import Adapted, Attacked, Contact, Turned
from turnproc.rulesets.ellinwood.exchange import Onset, exchange, remember
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.movement import take_back_step
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, chance, fact, law
from turnproc.rulesets.ellinwood.strikes import Blows, Strike, target_bars, unfit_for_melee
from turnproc.rulesets.ellinwood.tracks import cancel
from turnproc.rulesets.ellinwood.vocabulary import Degrees, Points
from turnproc.rulesets.ellinwood.wrestling import TECHNIQUES, price

MOST_ATTACKS = 3
POSTURE_RULES = ("A-2.5", "A-2.8", "A-2.9")
"""Their bars last only until somebody gets up."""


class Wait(Step):
    """Do nothing on this track."""

    short = "points"
    hampers = False
    idle = True
    passive = True

    verb: Literal["wait"]
    points: Points | None = None
    """For how long. Left out, until the turn ends."""

    def length(self, fight: Fight, me: Fighter) -> float:
        return self.points or max(fight.end - fight.now, 0)

    def rest(self, points: float) -> Step:
        return self.model_copy(update={"points": points})


def waiting(points: float) -> Wait:
    return Wait.model_construct(verb="wait", points=points)


class TurnTo(Step):
    """Turn on the spot."""

    short = "to"
    certain = True

    verb: Literal["turn"]
    to: Degrees | CharacterId
    """A character, or degrees clockwise from +y."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if isinstance(self.to, str) and self.to not in fight:
            yield fact("gone", "A-4.7", "to")

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        if isinstance(self.to, str):
            me.face(fight[self.to].body.at)
        else:
            me.body.facing = self.to % 360
        fight.emit(Turned(actor=me.id, goal=self.to if isinstance(self.to, str) else None, rules=["A-4.7"]))

    def note(self, fight: Fight, me: Fighter) -> Note:
        target, degrees = (self.to, None) if isinstance(self.to, str) else (None, self.to)
        return Note("turn", target=target, degrees=degrees)


class Attack(Step, Strike):
    """Strike or wrestle, for 1 point."""

    hampers = False

    verb: Literal["attack"]
    target: CharacterId
    """Whom."""
    roll: Face | None = None
    """Your d100 for it."""

    def faults(self, fight: Fight, me: Fighter) -> Iterator[Fault]:
        yield from self.slips(fight, me)

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if not (me.began_brawling or me.order.assault or me.order.is_ready):
            yield law("not_in_brawl", "A-1.2")
        yield from self.flaws(fight)
        yield from target_bars(fight, me, self.target, "A-1.1")
        yield from unfit_for_melee(fight, me)
        if me.attacks >= MOST_ATTACKS:
            yield law("too_many_attacks", "A-1.4")

    def misfits(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if not fight.rehearsal:
            return  # in play the attack is put off or made to fit (A-H.23)
        foe = fight[self.target]
        if not fight.near(me.body.at, foe.body.at) and not (me.order.is_ready or me.order.assault):
            yield chance("out_of_reach", "A-4.1", "target")
        blows, bars = self.fitted(fight, me, foe, opening=False)
        if not self.else_ or blows is None:
            yield from bars

    def length(self, fight: Fight, me: Fighter) -> float:
        return 1

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        foe = fight[self.target]
        me.face(foe.body.at)
        foe.threats.append((me, task))

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        foe = fight[self.target]
        if can_strike(fight, me, foe):
            leaving = not fight.near(me.body.at, foe.body.at) and not fight.near(me.was, foe.body.at)
            self.strike(fight, me, task)
            if leaving and foe.stopped_at == fight.now:
                take_back_step(fight, foe)
        elif fight.now < fight.end:
            me.pending = task
        else:
            lose_attack(fight, me, task)

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        me.attacks += 1

    def strike(self, fight: Fight, me: Fighter, task: Task) -> None:
        foe = fight[self.target]
        if foe.id not in me.body.brawling:
            engage(fight, me, foe, task)
        blows, bars = self.fitted(fight, me, foe, opening=isinstance(task.memo, Onset))
        lasting = any(bar.rule not in POSTURE_RULES for bar in bars)
        if me.drill is self and lasting and (blows is None or blows is self.else_):
            me.drill = attack_on(foe.id, blows) if blows else None  # he does not try the barred way again
        if blows is None:
            task.cancelled = True
            fight.skip(me, self, bars[0], begun=True)
            return
        if bars:
            fallback = blows is self.else_
            fight.emit(Adapted(actor=me.id, reason=bars[0].reason, fallback=fallback, rules=[bars[0].rule, "A-H.23"]))
        resolve_attack(fight, me, foe, blows, task, self.roll)

    def note(self, fight: Fight, me: Fighter) -> Note:
        return Note("attack", target=self.target, how=self.told(fight, me))


def attack_on(target: str, strike: Blows) -> Attack:
    fields: dict[str, Any] = {name: getattr(strike, name, None) for name in Strike.model_fields}
    return Attack.model_construct(verb="attack", target=target, **fields)


def can_strike(fight: Fight, me: Fighter, foe: Fighter) -> bool:
    """A-4.1: when a move away and an attack end together, reflexes decide."""
    if fight.near(me.body.at, foe.body.at):
        return True
    return fight.near(me.was, foe.was) and (me.rank < foe.rank or fight.near(me.was, foe.body.at))


def lose_attack(fight: Fight, me: Fighter, task: Task) -> None:
    """A-H.38."""
    task.cancelled = True
    me.pending = None
    if not (me.drill and any(other.cancelled for one, other in _earlier(fight, me, task))):
        fight.skip(me, task.step, fact("out_of_reach", "A-H.38"), begun=True)


def _earlier(fight: Fight, me: Fighter, task: Task) -> list[tuple[Fighter, Task]]:
    """His attack just before this one; a chase is not told of blow by missed blow."""
    foe = fight[getattr(task.step, "target", me.id)]
    return [(one, other) for one, other in foe.threats if one is me and other.end == task.start]


def engage(fight: Fight, me: Fighter, foe: Fighter, task: Task, surplus: int = 0) -> None:
    """A-1.12: the two are in a brawl, and the defender is ready for it or is not (A-H.17, A-H.40)."""
    readiness = foe.actions.step
    ready = readiness is not None and getattr(readiness, "against", None) == me.id
    fighting = foe.began_brawling or bool(foe.order.assault) or bool(foe.drill and foe.drill.target == me.id)
    foe.bout(me).surprised = not ready and not fighting
    task.memo = Onset(surplus, ready, getattr(readiness, "guard", None) if ready else None)
    if me.id not in foe.body.brawling:
        defender: Literal["ready", "surprised", "fighting"] = (
            "ready" if ready else "fighting" if fighting else "surprised"
        )
        sprinting = me.bout(foe).charged
        fight.emit(
            Contact(actor=me.id, target=foe.id, defender=defender, sprinting=sprinting, rules=["A-1.7", "A-1.12"])
        )
    grips.join_brawl(me, foe)


def resolve_attack(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, task: Task, given: int | None) -> Attacked:
    counter = me.riposte > 0
    last = next((event for event in reversed(fight.turn.events) if event.kind != "skipped"), None)
    introduced = isinstance(last, (Contact, Adapted)) and (last.actor, last.at) == (me.id, fight.now)
    done = exchange(fight, me, foe, blows, task, given)
    item = fight.thing(me, blows.item) if blows.item else None
    event = fight.emit(
        Attacked(
            actor=me.id, target=foe.id, mode=blows.style, won=done.won, lead=done.lead, tried=blows.opening, item=item,
            cause=done.cause, counter=counter, line=[me.body.at, foe.body.at], workings=done.workings, rules=done.rules,
            follows=introduced, doing=foe.actions.step.verb if done.cause == "busy" and foe.actions.step else None,
        )
    )  # fmt: skip
    technique = blows.technique
    if technique is None:
        land_blows(fight, me, foe, blows, done, event)
    elif done.won and done.lead >= price(fight, me, foe, technique):
        event.technique = technique
        event.rules = [*event.rules, "A-7.5" if technique == "hold" else "A-2.12"]
        _answer_throw(fight, me, foe, blows, done.lead)
    remember(fight, me, foe, done, bought=bool(event.zones or event.technique))
    if isinstance(task.memo, Onset) and task.memo.ready and done.lead <= 0:
        foe.riposte += 1
    return event


def _answer_throw(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, lead: int) -> None:
    """Apply the technique. A-7.4: a throw that meets a throw leaves the other to be rolled as if it had not gripped."""
    his = foe.actions.task
    step = his.step if his and not his.over and his.end == fight.now else None
    answers = isinstance(step, Attack) and step.technique == "throw" and step.target == me.id
    if his and step and answers and blows.technique == "throw" and abs(me.reflexes - foe.reflexes) <= 1:
        his.over = True
        step.finish(fight, foe, his)
    TECHNIQUES[blows.technique or "grab"](fight, me, foe, blows, lead)


class Hold(Step):
    """Keep last turn's grip. It is an attack, and must be the first action."""

    short = "target"
    hampers = False

    verb: Literal["hold"]
    target: CharacterId | None = None
    """Whom you grip."""
    roll: Face | None = None
    """Your d100 for it."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        victim = grips.victim_of(fight, me)
        if me.order.actions[0] is not self:
            yield fact("hold_not_first", "A-H.44")
        elif victim is None or self.target not in (None, victim.id):
            yield fact("no_grip", "A-7.5")

    def length(self, fight: Fight, me: Fighter) -> float:
        return 1

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        if victim := grips.victim_of(fight, me):
            victim.threats.append((me, task))

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        victim = grips.victim_of(fight, me)
        blows = Blows.model_construct(technique="hold")
        if victim and not resolve_attack(fight, me, victim, blows, task, self.roll).won:
            grips.release(fight, victim, "broke", "A-H.44")
            self.cut(fight, me, task)

    def cut(self, fight: Fight, me: Fighter, task: Task) -> None:
        """A-7.9: the second plan."""
        if plan := me.order.if_broken:
            cancel(fight, me, me.moves, None)
            me.actions.plan, me.moves.plan = deque(plan.actions), deque(plan.moves)

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        me.attacks += 1
        if victim := grips.victim_of(fight, me):
            victim.body.grip = "held"

    def note(self, fight: Fight, me: Fighter) -> Note:
        victim = grips.victim_of(fight, me)
        return Note("hold", target=victim.id if victim else self.target)


class Release(Step):
    """Let go of your grip, in no time."""

    short = "target"
    certain = True

    verb: Literal["release"]
    target: CharacterId | None = None
    """Whom you grip; it may be left out."""

    def length(self, fight: Fight, me: Fighter) -> float:
        return 0

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        if victim := grips.victim_of(fight, me):
            grips.release(fight, victim, "chose", "A-7.9")
