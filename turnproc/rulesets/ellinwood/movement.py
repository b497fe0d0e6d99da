"""Moving on foot: gaits, postures, and a half point of everyone's steps at once (A-H.11 to A-H.13, A-H.37)."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from turnproc.core.fields import CharacterId, Point
from turnproc.core.geometry import ahead, bearing, between, distance, rounded, toward
from turnproc.core.problems import Fault, Note, slip
from turnproc.rulesets.ellinwood.events import Blocked, Moved, Postured
from turnproc.rulesets.ellinwood.fight import EPSILON, Fight, Fighter
from turnproc.rulesets.ellinwood.grips import part_company, rooted
from turnproc.rulesets.ellinwood.limbs import top_gait
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, chance, fact, law
from turnproc.rulesets.ellinwood.vocabulary import GAITS, HALF, Gait, Points, Posture, Spot

CLEARANCE = 0.1
"""How far from a wall one stops, so that rounding cannot put him through it."""


def short_of_walls(fight: Fight, origin: Point, goal: Point) -> Point:
    """A-H.11: as far along the way as one can go. Places are kept to the centimetre, as the state holds them."""
    for candidate in (goal, _before_wall(fight, origin, goal)):
        if not fight.scene.walled(origin, rounded(candidate)):
            return rounded(candidate)
    return origin


def _before_wall(fight: Fight, origin: Point, goal: Point) -> Point:
    shares = [share for wall in fight.scene.walls for share, _, _ in wall.crossings(origin, goal)]
    return toward(origin, goal, max(0.0, min(shares, default=1) * distance(origin, goal) - CLEARANCE))


def shift(fight: Fight, me: Fighter, goal: Point) -> float:
    """Move him as far as the walls allow, and return the metres."""
    origin = me.body.at
    me.body.at = short_of_walls(fight, origin, goal)
    if me.body.at != origin:
        me.body.cover = None
        fight.herd = None if me.body.mount else fight.herd
    return distance(origin, me.body.at)


def carry_along(fight: Fight, me: Fighter, origin: Point, patient: Fighter) -> None:
    """Move the patient as he himself has just moved from the origin."""
    (x, y), (x0, y0), (x1, y1) = patient.body.at, origin, me.body.at
    shift(fight, patient, (x + x1 - x0, y + y1 - y0))


def record(fight: Fight, me: Fighter, origin: Point, gait: str, manner: Any, goal: str | None = None) -> None:
    """Add the step that he has just made to his path, or begin a new one."""
    metres = distance(origin, me.body.at)
    if metres < EPSILON:
        return
    trail = me.trail
    same = trail and (trail.manner, trail.goal, trail.path[-1]) == (manner, goal, origin)
    if not trail or not same or (trail.gait != gait and manner != "chase") or trail.until < fight.now - HALF:
        rules = {"ride": ["A-11.3"], "chase": ["A-1.6", "A-H.39"], "flight": ["A-8.3"]}.get(manner, ["A-H.11"])
        trail = me.trail = fight.emit(
            Moved(
                actor=me.id, gait=gait, manner=manner, goal=goal, carried=me.body.supporting, path=[origin], metres=0,
                until=fight.now, compass=round(bearing(origin, me.body.at) / 45) % 8, rules=rules,
            )
        )  # fmt: skip
    trail.path.append(me.body.at)
    trail.metres = round(trail.metres + metres, 2)
    trail.until = fight.now


def take_back_step(fight: Fight, me: Fighter) -> None:
    """A-4.1: the attack came first, and stopped him before this moment's step. A horse goes on regardless."""
    trail, metres = me.trail, distance(me.was, me.body.at)
    if not metres or (trail and trail.manner == "ride" and trail.until == fight.now):
        return
    shift(fight, me, me.was)
    if trail and trail.until == fight.now and trail.path[-2] == me.was:
        trail.path.pop()
        trail.metres, trail.until = round(trail.metres - metres, 2), fight.now - HALF
        if len(trail.path) == 1:
            fight.turn.events.remove(trail)
            me.trail = None


def on_foot(me: Fighter) -> Iterator[Bar]:
    """What keeps him from any move of his own legs."""
    body = me.body
    if body.mount:
        yield fact("mounted", "A-11.11")
    if body.supported_by:
        yield fact("supported", "A-12.15")


def free_to_leave(me: Fighter) -> Iterator[Bar]:
    """What keeps him from leaving the spot."""
    yield from on_foot(me)
    body = me.body
    if body.pressing not in (None, me.id):
        yield fact("pressing", "A-12.13")
    if any(hand.by != me.id for wound in body.wounds for hand in wound.pressed):
        yield chance("pressed", "A-12.13")


def gait_bars(fight: Fight, me: Fighter, gait: Gait) -> Iterator[Bar]:
    yield from free_to_leave(me)
    body = me.body
    if gait != "crawl" and (body.posture != "standing" or body.bent):
        yield fact("not_standing", "A-H.12")
    if GAITS.index(gait) > GAITS.index(top_gait(fight.house, body)):
        yield law("lame", "A-H.29")
    if patient := fight.find(body.supporting):
        allowed = ("walk", "fast_walk") if len(patient.body.supported_by) > 1 else ("walk",)
        if gait not in allowed:
            yield Bar("supporting", "A-12.15", force="chance" if gait == "fast_walk" else "law")


class Go(Step):
    """Move on foot, straight toward a character or a point."""

    short = "to"
    passive = True

    verb: Literal["crawl", "walk", "fast_walk", "jog", "zigzag", "sprint"]
    to: Spot | CharacterId
    """A character, or [x, y]."""
    points: Points | None = None
    """For how long. Left out, until he is there or the turn ends."""

    @property
    def foot_gait(self) -> Gait:
        return self.verb

    def goal(self, fight: Fight) -> Point:
        return fight[self.to].body.at if isinstance(self.to, str) else self.to

    def way_left(self, fight: Fight, me: Fighter) -> float:
        return max(0.0, distance(me.body.at, self.goal(fight)) - fight.house.gap * isinstance(self.to, str))

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if isinstance(self.to, str):
            yield from fight.missing(me, self.to, "A-H.13", "to")
        yield from gait_bars(fight, me, self.verb)

    def length(self, fight: Fight, me: Fighter) -> float:
        if self.points or (isinstance(self.to, str) and self.to not in fight):
            return self.points or HALF
        steps = math.ceil(self.way_left(fight, me) / (fight.house.speeds[self.verb] * HALF) - EPSILON)
        return max(HALF, min(steps * HALF, fight.end - fight.now))

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        if self.points is None:
            task.end = fight.end
        if self.verb == "crawl":
            me.body.posture, me.body.bent = "prone", False

    def rest(self, points: float) -> Step:
        return self.model_copy(update={"points": points if self.points else None})

    def foreseen_end(self, fight: Fight, me: Fighter, points: float) -> Point:
        metres = min(self.way_left(fight, me), fight.house.speeds[self.verb] * points)
        return toward(me.body.at, self.goal(fight), metres)

    def faults(self, fight: Fight, me: Fighter) -> Iterator[Fault]:
        if fight.scene.walled(me.body.at, self.foreseen_end(fight, me, self.length(fight, me))):
            yield slip("wall_in_way", ("to",), "A-H.11")

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        shift(fight, me, self.foreseen_end(fight, me, task.end - task.start))
        me.body.posture = "prone" if self.verb == "crawl" else me.body.posture
        if patient := fight.find(me.body.supporting):
            patient.body.at = me.body.at

    def note(self, fight: Fight, me: Fighter) -> Note:
        metres = min(self.way_left(fight, me), fight.house.speeds[self.verb] * self.length(fight, me))
        target, spot = (self.to, None) if isinstance(self.to, str) else (None, self.to)
        return Note("go", gait=self.verb, target=target, spot=spot, metres=round(metres, 1))


_LEVELS: dict[str, Posture] = {"kneel": "kneeling", "lie_down": "prone", "stand": "standing"}


class Pose(Step):
    """Change posture."""

    certain = True

    verb: Literal["kneel", "lie_down", "stand", "bend", "straighten"]

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from on_foot(me)
        if self.verb == "bend" and me.body.posture != "standing":
            yield fact("not_standing", "A-H.12")
        if self.verb == "stand" and top_gait(fight.house, me.body) == "crawl":
            yield law("lame", "A-H.29")

    def length(self, fight: Fight, me: Fighter) -> float:
        prone = me.body.posture == "prone"
        rises = (self.verb == "stand" and not prone) or (self.verb == "kneel" and prone)
        return fight.house.times["rise" if rises else self.verb]

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        body = me.body
        before = body.posture, body.bent
        body.posture = _LEVELS.get(self.verb, body.posture)
        body.bent = self.verb == "bend"
        body.knelt_in_brawl = body.posture == "kneeling" and bool(body.brawling)
        if (body.posture, body.bent) != before:
            fight.emit(Postured(actor=me.id, posture="bent" if body.bent else body.posture, rules=["A-H.12"]))
        if body.posture != "standing":
            part_company(fight, me)


@dataclass(eq=False)
class _Stride:
    """A half point of straight travel. Time runs from 0 to 1."""

    mover: Fighter
    step: Go
    origin: Point
    full: Point
    stop: float
    marks: list[Fighter]
    """Those whom he stops short of."""
    walled: bool
    met: Fighter | None = None

    def place(self, time: float) -> Point:
        return between(self.origin, self.full, min(time, self.stop))


def take_steps(fight: Fight, cast: Sequence[Fighter]) -> None:
    """A-H.37: everyone's step of this half point. Riders have already moved."""
    strides = {
        me.id: _stride(fight, me, task.step)
        for me in cast
        if (task := me.moves.task) and isinstance(task.step, Go)
    }  # fmt: skip
    if not strides:
        return
    _stop_at_meetings(fight, strides)
    for stride in strides.values():
        shift(fight, stride.mover, stride.place(1))
    reached = {who: stride.mover.body.at for who, stride in strides.items()}
    for stride in strides.values():
        _end_stride(fight, stride, reached)
    for stride in strides.values():
        _bring_along(fight, stride)


def _stride(fight: Fight, me: Fighter, step: Go) -> _Stride:
    origin = me.body.at
    goal = fight[step.to].was if isinstance(step.to, str) else step.to
    metres = fight.house.speeds[step.verb] * HALF
    full = ahead(origin, bearing(origin, goal), metres)
    me.stride = metres if isinstance(step.to, str) else min(metres, distance(origin, goal))
    wanted = toward(origin, full, me.stride)
    walled = fight.scene.walled(origin, wanted)
    stop = distance(origin, short_of_walls(fight, origin, wanted) if walled else wanted) / metres
    marks = {assault.target for assault in me.order.assault} | ({step.to} if isinstance(step.to, str) else set())
    return _Stride(me, step, origin, full, stop, fight.each(marks - {me.id}), walled)


def _stop_at_meetings(fight: Fight, strides: dict[str, _Stride]) -> None:
    """Stop the movers in the order in which they come to their marks, since each stop changes the later ones."""
    watchers: dict[str, list[_Stride]] = {}
    for stride in strides.values():
        for mark in stride.marks:
            watchers.setdefault(mark.id, []).append(stride)

    def next_meeting(stride: _Stride) -> tuple[float, str, str] | None:
        times = ((_meeting(fight, stride, mark, strides.get(mark.id)), mark.id) for mark in stride.marks)
        return min(((time, stride.mover.id, who) for time, who in times if time is not None), default=None)

    queue = sorted(meeting for stride in strides.values() if (meeting := next_meeting(stride)))
    while queue:
        meeting = heapq.heappop(queue)
        time, who, mark_id = meeting
        if strides[who].met or meeting != next_meeting(strides[who]):
            continue
        strides[who].stop, strides[who].met = time, fight[mark_id]
        for watcher in watchers.get(who, ()):
            if not watcher.met and (later := next_meeting(watcher)):
                heapq.heappush(queue, later)


def _meeting(fight: Fight, stride: _Stride, mark: Fighter, other: _Stride | None) -> float | None:
    """The first instant at which the mover is a gap from the mark. He passes an assault's target behind a wall."""

    def offset(time: float) -> complex:
        there = other.place(time) if other else between(mark.was, mark.body.at, time)
        return complex(*there) - complex(*stride.place(time))

    bend = min(other.stop, stride.stop) if other else stride.stop
    for start, end in ((0.0, bend), (bend, stride.stop)):
        share = _entering(offset(start), offset(end), fight.house.gap)
        if share is not None:
            time = start + share * (end - start)
            here = stride.place(time)
            there = complex(*here) + offset(time)
            if mark.id == stride.step.to or not fight.scene.walled(here, (there.real, there.imag)):
                return time
    return None


def _entering(first: complex, last: complex, radius: float) -> float | None:
    """The share of the straight way from `first` to `last` at which it comes within the radius of the origin."""
    if abs(first) <= radius + EPSILON:
        return 0.0
    way = last - first
    square = abs(way) ** 2
    along = (first.conjugate() * way).real
    discriminant = along**2 - square * (abs(first) ** 2 - radius**2)
    if square < EPSILON**2 or discriminant < 0:
        return None
    share = (-along - math.sqrt(discriminant)) / square
    return min(share, 1.0) if 0 <= share <= 1 + EPSILON else None


def _end_stride(fight: Fight, stride: _Stride, reached: dict[str, Point]) -> None:
    me, step = stride.mover, stride.step
    there = reached.get(stride.met.id, stride.met.body.at) if stride.met else None
    hunted = stride.met and any(assault.target == stride.met.id for assault in me.order.assault)
    if there and hunted and not fight.near(me.body.at, there):
        # An assailant's step ends in contact, and he follows at once (A-H.39); or he could never catch a walker.
        left = me.stride - distance(stride.origin, me.body.at)
        goal = toward(me.body.at, there, max(0.0, min(left, distance(me.body.at, there) - fight.house.gap)))
        if not fight.scene.walled(stride.origin, rounded(goal)):
            shift(fight, me, goal)
    if me.body.at != stride.origin:
        me.body.facing = bearing(stride.origin, stride.full)
    manner = "flight" if me.body.fleeing else "own"
    record(fight, me, stride.origin, step.verb, manner, step.to if isinstance(step.to, str) else None)
    task = me.moves.task
    blocked = stride.walled and not stride.met
    if task and blocked and not task.memo:
        task.memo = fight.emit(Blocked(actor=me.id, rules=["A-H.11"]))
    if task and step.points is None and (blocked or stride.met or step.way_left(fight, me) < CLEARANCE / 2):
        task.end = fight.now


def _bring_along(fight: Fight, stride: _Stride) -> None:
    """A-12.15: the supported go with the first of their supporters who moves."""
    patient = fight.find(stride.mover.body.supporting)
    if patient and patient.body.at == patient.was:
        carry_along(fight, stride.mover, stride.origin, patient)
        patient.body.facing = stride.mover.body.facing


def chase(fight: Fight, moved: Sequence[Fighter]) -> None:
    """A-H.39: assailants follow those of their targets who have just moved."""
    queue = list(moved)
    done = {me.id for me in moved}
    for quarry in queue:
        for me in quarry.chasers:
            gaits = [gait for gait in GAITS if gait != "zigzag" and not fight.barred(me, gait_bars(fight, me, gait))]
            gaits = gaits if me.body.posture == "prone" else [gait for gait in gaits if gait != "crawl"]
            way = distance(me.body.at, quarry.body.at) - fight.house.gap
            able = me.drill and gaits and me.body.lost < fight.now and not rooted(fight, me)
            if me.id in done or not able or way < CLEARANCE:
                continue
            gait = next((gait for gait in gaits if fight.house.speeds[gait] * HALF >= way - 0.02), gaits[-1])
            origin = me.body.at
            me.face(quarry.body.at)
            if shift(fight, me, toward(origin, quarry.body.at, min(way, fight.house.speeds[gait] * HALF))):
                me.chase_gait = gait
                record(fight, me, origin, gait, "chase", quarry.id)
                done.add(me.id)
                queue.append(me)
