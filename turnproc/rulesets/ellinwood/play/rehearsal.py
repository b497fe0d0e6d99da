"""The schedule run on one order, with no dice and with everyone else standing still."""

import math
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from turnproc.core.conditions import open_choices, with_targets
from turnproc.core.dice import Dice, Seeds
from turnproc.core.fields import Model, clone
from turnproc.core.problems import Fault, KeyPath, Note
from turnproc.core.rulings import GmFile
from turnproc.core.turn import Turn
from turnproc.core.verbs import Cannot, impossible, uncertain
from turnproc.rulesets.ellinwood.model.scenery import DoorState, Lying
from turnproc.rulesets.ellinwood.model.sheet import Character
from turnproc.rulesets.ellinwood.model.state import Game, State
from turnproc.rulesets.ellinwood.model.sticks import Stick
from turnproc.rulesets.ellinwood.model.vocabulary import HALF
from turnproc.rulesets.ellinwood.play import grips
from turnproc.rulesets.ellinwood.play.advice import advised
from turnproc.rulesets.ellinwood.play.branches import NOBODY, Unaimed
from turnproc.rulesets.ellinwood.play.captives import check_untied
from turnproc.rulesets.ellinwood.play.closing import NO_TIME
from turnproc.rulesets.ellinwood.play.fight import BaseAssault, Fight, Fighter, Plans, Step, Task, Track
from turnproc.rulesets.ellinwood.play.fuses import next_due, peril, sticks
from turnproc.rulesets.ellinwood.play.lookout import Lookout
from turnproc.rulesets.ellinwood.play.rolls import ROLLS
from turnproc.rulesets.ellinwood.play.schedule import Schedule, check_together
from turnproc.rulesets.ellinwood.play.searching import sought
from turnproc.rulesets.ellinwood.play.stage import under
from turnproc.rulesets.ellinwood.play.tracks import cancel

_OVERTIME = 30
"""For so many points after the turn's end, the entries that are left are still looked at."""
_KNOCK_ONS = ("not_held", "no_gun", "no_whip", "not_standing", "no_free_hand", "must_kneel", "not_in_brawl", "gripping")
"""Reasons that an unreadable entry earlier in the file could cause."""
_MATTERS_OF_PLACE = (
    "patient_too_far", "must_kneel", "too_heavy", "horse_too_far", "fair_from_behind", "door_too_far", "wall_too_far",
    "indoors", "no_landing",
)  # fmt: skip
_MATTERS_OF_TIME = (
    *_MATTERS_OF_PLACE, "fair_from_ground", "wrestle_from_ground", "zone_too_high", "shot_at_a_run", "ready_moves",
    "busy_riding", "unsteady_saddle", "horse_halted", "mounted", "burdened", "pressing", "supporting",
    "needs_two_hands", "hands_not_empty", "busy_climbing",
)  # fmt: skip
"""Reasons that hang on how far the other track has got."""
_no_rulings = cache(GmFile.model_construct)


@dataclass(eq=False)
class Rehearsed:
    """An entry of the order as it was played. One that the rules added has no path."""

    path: KeyPath
    track: str
    start: float
    task: Task
    fits: bool = True
    """As written, it ends within the turn."""
    note: Note | None = None
    costs: Sequence[float] = ()

    @property
    def end(self) -> float:
        return self.task.end if self.task.cancelled_at is None else self.task.cancelled_at


@dataclass(eq=False)
class _Reading:
    """How far the rehearsal has got along one track."""

    name: str
    paths: deque[KeyPath]
    """Of the entries that are yet to begin."""
    points: float
    """What those before them take, back to back as written."""
    entry: Rehearsed | None = None
    overran: bool = False


class Snapshot(NamedTuple):
    """How he stands at a moment at which a branch may be taken, and what is left of his tracks."""

    now: float
    body: Character
    ground: list[Lying]
    doors: dict[str, DoorState]
    actions: list[Step]
    moves: list[Step]


def dry_fight(game: Game, state: State, orders: Mapping[str, Plans]) -> Fight:
    """Its orders know all that the state holds, which is their author's view."""
    turn = Turn(state.turn + 1, game, state, orders, _no_rulings(), Dice(Seeds("", ""), ROLLS), directed=set(orders))
    return Fight(turn, rehearsal=True)


class Rehearsal(Schedule):
    """Notes a fault where play would skip a step, and then goes on as far as it can, to find the others too."""

    shifted = False
    """The rules have moved an entry from where its author put it. What comes of that is warned of, not refused."""
    broken = False
    """They have broken one off, so that any later fault may come of that."""
    late = NO_TIME
    contact_at = math.inf
    assault_judged = False
    root: KeyPath = ()

    def __init__(self, fight: Fight, me: Fighter, *, telling: bool) -> None:
        """With `telling`, each entry gets its read-back and its costs."""
        super().__init__(fight, [me])
        self.me, self.telling, self.written = me, telling, me.order
        self.snapshots: list[Snapshot] = []
        self.assaults: list[tuple[KeyPath, BaseAssault]] = []
        """Those that have somebody to fall on."""
        self.notes: list[Note] = []
        """Their read-back."""
        self.lost = me.body.lost = min(me.body.lost, fight.end)
        self.faults: list[Fault] = []
        self.entries: list[Rehearsed] = []
        self.steps: dict[KeyPath, Step] = {}
        """As written."""
        self.readings: dict[Track, _Reading] = {}

    def open_assaults(self, root: KeyPath, written: Sequence[BaseAssault]) -> None:
        fight, me = self.fight, self.me
        for index, each in enumerate(written):
            path = (*root, "assault", index)
            if (assault := with_targets(each, Lookout(fight, me), me.him)) is None:
                self.report(self.check_choice(each), path)
                continue
            self.assaults.append((path, assault))
            self.report(assault.check_start(fight, me), path)
            self.faults += under(path, assault.slips(fight, me))
            self.notes += [self.with_choice(each, assault.read_back(fight, me))] if self.telling else []

    def check_choice(self, written: Model) -> list[Cannot]:
        """Why there is nobody to choose."""
        choices = open_choices(written, Lookout(self.fight, self.me))
        stray = [impossible("him_outside_branch", "A-H.52", key) for key, value in choices.items() if value == "him"]
        return stray or [NOBODY]

    def with_choice(self, written: Model, note: Note) -> Note:
        """The read-back has him who would be chosen now, and says how the choice is made."""
        if isinstance(written, Step) and (who := sought(self.fight, self.me, written)):
            return Note("sought", step=note, who=who)
        choices = [each for each in open_choices(written, Lookout(self.fight, self.me)).values() if each != "him"]
        return Note("chosen", step=note, listed=choices[0] if choices[0] != "nearest" else None) if choices else note

    def judge_conditions(self) -> None:
        """Branches are rehearsed apart, each from these moments."""
        fight, me = self.fight, self.me
        if me.order.if_ and fight.now < fight.end:
            left = (_what_is_left(track, fight.now) for track in (me.actions, me.moves))
            place = clone(fight.ground), dict(fight.scene.doors)
            self.snapshots.append(Snapshot(fight.now, clone(me.body), *place, *left))

    def play(self, root: KeyPath, actions: Sequence[Step], moves: Sequence[Step]) -> None:
        """Run the tracks as they are laid; these are the entries of them that stand in the order under `root`."""
        for name, track, steps in (("actions", self.me.actions, actions), ("moves", self.me.moves, moves)):
            paths: deque[KeyPath] = deque([()] * (len(track.plan) - len(steps)))
            paths += [(*root, name, index) for index in range(len(steps))]
            self.readings[track] = _Reading(track_name(root) or name, paths, self.fight.now)
            self.steps |= {(*root, name, index): step for index, step in enumerate(steps)}
        self.lost_until = self.me.body.lost = self.fight.now + self.lost
        self.root = root
        self.run()
        for stick in sticks(self.fight):
            self.warn_of_blast(stick)

    def burn_fuses(self) -> None:
        while self.fight.now <= self.fight.end and (stick := next_due(self.fight)):
            self.warn_of_blast(stick)
            if stick.bearer == self.me.id:
                self.broken = True
                self.drop_what_needed_it()

    def drop_what_needed_it(self) -> None:
        """At once, since `stopped_by` looks neither past the turn's end nor at what a branch has left running."""
        fight, me, entry = self.fight, self.me, self.readings[self.me.actions].entry
        reasons = me.actions.running.check_going_on(fight, me) if me.actions.running else ()
        if entry and (cannot := next((each for each in reasons if each.force == "impossible"), None)):
            self.warn(cannot, entry.path)
            cancel(fight, me, me.actions, None)

    def warn_of_blast(self, stick: Stick) -> None:
        """At the entry that lit it, if it is his. A branch is warned only of its own: its times are not known."""
        lit = [entry.path for entry in self.entries if entry.task.step.verb == "ignite" and entry.path]
        path = lit[-1] if lit and stick.fuse.lit_by == self.me.id else ()
        for fault in peril(self.fight, self.me, stick, path) if path or not self.root else ():
            self._add(fault)

    def goes_on(self) -> bool:
        fight, me = self.fight, self.me
        if me.actions.plan or (me.moves.plan and not me.moves.unasked):
            return fight.now < fight.end + _OVERTIME
        hunting = me.order.assault and not me.pursuit.quarry and (me.body.mount or fight.now <= self.lost)
        return fight.now < fight.end + self.lost and bool(
            me.order.if_ or me.actions.running or me.moves.running or me.moves.plan or hunting
        )

    def is_put_off(self, me: Fighter, action: Step) -> bool:
        """An action that takes time may not be planned so."""
        return super().is_put_off(me, action) and not action.duration(self.fight, me)

    def start_steps(self) -> None:
        fight, me = self.fight, self.me
        if fight.now >= fight.end and self.has_moves_left and (cannot := grips.stuck(fight, me)):
            self.late = cannot._replace(rule="A-7.8") if cannot.reason == "gripping" else cannot
            grips.lose_grip(fight, me)
        if fight.now and me.pursuit.quarry and not self.is_on_the_way:
            self.judge_assault()
        if me.body.horse and any("A-11.24" in event.rules for event in fight.turn.events):
            self.shifted = True  # the horse has met a wall
        super().start_steps()
        if self.has_moves_left and not me.moves.running and fight.now >= self.lost_until:
            self.shifted = True

    def begin(self, me: Fighter, track: Track, step: Step, length: float) -> Task:
        fight, reading, move = self.fight, self.readings[track], me.moves.running
        entry, fresh = reading.entry, len(track.plan) < len(reading.paths)
        if fresh or entry is None:
            entry = reading.entry = Rehearsed(reading.paths.popleft(), reading.name, fight.now, Task(step, 0, 0))
            self.entries.append(entry)
            self.shifted |= bool(entry.path) and not reading.overran and fight.now != reading.points + self.lost
        elif entry.end == entry.start:
            entry.start = fight.now
        if bonds := list(check_untied(fight, me, step)):
            self.report(bonds if entry.path else (), entry.path)
            me.body.tied = False  # the rest is judged as if somebody had freed him
        is_unaimed = isinstance(step, Unaimed) and entry.path
        reasons = self.check_choice(self.steps[entry.path]) if is_unaimed else list(self.check_start(me, track, step))
        self.report(reasons if entry.path else (), entry.path)
        if track is me.moves and (action := self.readings[me.actions].entry):
            self.report(check_together(step, me.actions.running), action.path)
        possible = all(cannot.force != "impossible" for cannot in reasons)
        if fresh:
            self.take_down(entry, step, possible=possible)
        posture = me.body.posture
        entry.task = step.begin(fight, me, fight.now + length) if possible else self.pause(length)
        self.shifted |= me.body.posture != posture and bool(me.actions.running or me.actions.plan)
        if fresh:
            self.count_points(reading, entry, step, length)
        if entry.start == fight.now and not (step.idle or reading.overran) and self.is_too_late(step, length):
            self.warn(self.late, entry.path)
            entry.note = entry.note if entry.path else None
        if step.burden and possible:
            track.current = entry.task  # so that an action which begins with it is judged with it
        if track is me.actions and me.moves.running not in (move, None):
            self.make_room(move)
        return entry.task

    def take_down(self, entry: Rehearsed, step: Step, *, possible: bool) -> None:
        """What the step says of itself as it begins."""
        fight, me = self.fight, self.me
        if self.telling:
            entry.costs, entry.note = step.stated_times(fight, me), step.read_back(fight, me) if possible else None
            if entry.note and entry.path:
                entry.note = self.with_choice(self.steps[entry.path], entry.note)
        if possible:
            self.faults += under(entry.path, step.slips(fight, me))

    def count_points(self, reading: _Reading, entry: Rehearsed, step: Step, length: float) -> None:
        """A plan of more points than a turn is refused, unless it ends with work that carries over (A-H.8)."""
        before, end, course = reading.points, self.fight.end, entry.task.course
        unsure = course and course.until_there and (self.shifted or self.is_adrift)
        reading.points += HALF if unsure else length
        entry.fits = reading.points <= end
        excused = (step.may_carry_over() and before < end) or (self.broken and reading.name == "if_broken")
        if not (entry.fits or excused or reading.overran):
            reading.overran = True
            self.faults.append(Fault("plan_too_long", entry.path, "A-H.8", points=reading.points, most=end))

    def make_room(self, move: Task | None) -> None:
        """An action has put a move of its own on the other track."""
        fight, me, reading = self.fight, self.me, self.readings[self.me.moves]
        if move and reading.entry and len(me.moves.plan) == len(reading.paths):
            self.broken |= self.warn(uncertain("move_cut", "A-13.1"), reading.entry.path)
        if (move or me.moves.plan) and (task := me.moves.task):
            self.shifted = True
            self.entries.append(Rehearsed((), reading.name, fight.now, task, note=task.step.read_back(fight, me)))

    def stopped_by(self, me: Fighter, track: Track, reasons: Iterable[Cannot]) -> Cannot | None:
        """Only what has come up since it began."""
        entry = self.readings[track].entry
        if entry and entry.path and self.fight.now <= self.fight.end:
            for cannot in reasons:
                if self.warn(cannot, entry.path):
                    self.broken = True
                    return cannot
        return None

    def finish(self, me: Fighter, track: Track, task: Task) -> None:
        task.over = True
        if (entry := self.readings[track].entry) and entry.task is task and entry.fits:
            self.report(task.step.check_end(self.fight, me), entry.path)
        task.foresee(self.fight, me)

    def make_contact(self, me: Fighter, assault: BaseAssault, end: float) -> None:
        """The plan goes on, since it is played after all if the target gets away."""
        me.pursuit.quarry, self.contact_at = assault.target, self.fight.now
        if end > self.fight.now:
            self.shifted |= bool(self.entries and me.moves.plan)
            self.judge_assault()

    def is_closing_in(self, me: Fighter) -> bool:
        """Here too the plan goes on; the review warns of what contact would cancel."""
        return False

    def judge_assault(self) -> None:
        """As he stands when his approach is over, or else in the end."""
        if not self.assault_judged:
            self.assault_judged = True
            for path, assault in self.assaults:
                if assault.target in self.fight:
                    self.report(assault.check_contact(self.fight, self.me), path)

    @property
    def has_moves_left(self) -> bool:
        return bool(self.me.moves.plan) and not self.me.moves.unasked

    @property
    def is_on_the_way(self) -> bool:
        task = self.me.moves.running
        return bool(task and task.course and task.start < self.fight.now)

    @property
    def is_adrift(self) -> bool:
        """He is not at a place that his order names."""
        motion = self.me.motion
        return self.is_on_the_way or bool(motion.retreated or (motion.trail and motion.trail.manner == "ride"))

    def is_doubtful(self, reason: str, path: KeyPath) -> bool:
        """It may come of what the rules have done to the plan, and not of how it was written."""
        me = self.me
        shifted = self.shifted or (me.burden == "drag" and me.moves.current is not me.moves.task)
        if reason == "no_free_hand" and ("moves" in path or me.body.supporting or me.burden):
            return shifted
        return (shifted and reason in _MATTERS_OF_TIME) or (reason in _MATTERS_OF_PLACE and self.is_adrift)

    def report(self, reasons: Iterable[Cannot], path: KeyPath) -> None:
        for cannot in (advised(self.fight, self.me, each) for each in reasons):
            if self.broken or self.is_doubtful(cannot.reason, path):
                self.warn(cannot, path)
                self.broken |= cannot.force == "impossible"
            else:
                self._add(cannot.as_fault(path, knock_on=cannot.reason in _KNOCK_ONS))

    def warn(self, cannot: Cannot, path: KeyPath) -> bool:
        """Whether it is news."""
        return bool(path) and self._add(cannot._replace(force="uncertain").as_fault(path))

    def _add(self, fault: Fault) -> bool:
        # Of a wall between him and one who is out of sight, there is no more to say.
        alike = (fault.code, "out_of_sight") if fault.code == "no_sight" else (fault.code,)
        if is_new := not any(each.code in alike and each.path == fault.path for each in self.faults):
            self.faults.append(fault)
        return is_new


def track_name(root: KeyPath) -> str:
    """`if_broken`, or `if_1` for the first branch: a key of [tracks] in plan.toml."""
    return "".join(str(part + 1 if isinstance(part, int) else part) for part in root)


def _what_is_left(track: Track, now: float) -> list[Step]:
    task = track.running
    return [*([task.step.remainder(task.end - now) or task.step] if task and task.end > now else []), *track.plan]
