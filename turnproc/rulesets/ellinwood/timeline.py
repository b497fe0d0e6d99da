"""The turn, half a point at a time (A-H.7 to A-H.9, A-H.36, A-H.38)."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from turnproc.core.turn import Turn
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.assault import make_contacts, next_in_drill, open_assault
from turnproc.rulesets.ellinwood.closing import close_turn
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.footwork import FootworkStep, retreat_now, settle_footwork, slips_away, synchronise
from turnproc.rulesets.ellinwood.horses import ride_on
from turnproc.rulesets.ellinwood.melee import Attack, Hold, lose_attack, waiting
from turnproc.rulesets.ellinwood.movement import chase, take_steps
from turnproc.rulesets.ellinwood.opening import incapacity, lay_plans, rank_by_reflexes
from turnproc.rulesets.ellinwood.orders import Order
from turnproc.rulesets.ellinwood.riding import Manoeuvre
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, Track, fact
from turnproc.rulesets.ellinwood.strikes import weapon
from turnproc.rulesets.ellinwood.tracks import cancel, interrupt, lose_plan
from turnproc.rulesets.ellinwood.vocabulary import HALF, LENGTHS
from turnproc.rulesets.ellinwood.world import Game, State, place_items

OPENING, ORDINARY, YIELDING = range(3)
"""The classes of A-H.9."""


def play(turn: Turn[Game, State, Order]) -> None:
    place_items(turn.game, turn.state)
    turn.reach(0)
    fight = Fight(turn)
    cast = fight.each(turn.state.characters)
    rank_by_reflexes(fight, cast)
    for me in cast:
        lay_plans(fight, me)
    _start_steps(fight, cast)
    while fight.now < fight.end:
        fight.now += HALF
        _hear_rulings(fight, cast)
        _travel(fight, cast)
        _act(fight, cast)
        settle_footwork(fight, cast)
        _start_steps(fight, cast)
    close_turn(fight, cast)


def step_bars(fight: Fight, me: Fighter, track: Track, step: Step) -> Iterator[Bar]:
    """All that keeps this step from beginning or going on. The check asks the same."""
    if track is me.actions:
        yield from grips.grip_bars(fight, me, step)
    yield from step.bars(fight, me)


def clash(one: Step | None, other: Step | None) -> Iterator[Bar]:
    if one and other and (bar := one.clash(other) or other.clash(one)):
        yield bar


def _hear_rulings(fight: Fight, cast: Sequence[Fighter]) -> None:
    """The GM's rulings for this moment, and what they do to plans under way."""
    if not fight.turn.gm.rulings:
        fight.turn.reach(fight.now)
        return
    before = [(me.body.awake, me.body.lost) for me in cast]
    fight.turn.reach(fight.now)
    fight.ground, fight.herd = fight.turn.state.ground, None
    for me, (awake, lost) in zip(cast, before, strict=True):
        me.body = fight.turn.state.characters[me.id]
        if awake and not me.body.awake and (bar := incapacity(me)):
            lose_plan(fight, me, bar)
        elif me.body.lost > lost:
            interrupt(fight, me, fact("shock", "A-H.43"))


def _start_steps(fight: Fight, cast: Sequence[Fighter]) -> None:
    """Entries of no time take effect first, since a release frees its victim at once (A-H.20, A-H.36)."""
    for me in cast:
        grips.loosen(fight, me)
        _start(fight, me, me.actions, instant=True)
    if fight.now == fight.end:
        return
    make_contacts(fight, cast, stepped=False)
    for me in cast:
        _start(fight, me, me.moves)
    synchronise(fight, cast)
    for me in cast:
        _start(fight, me, me.actions)


def _start(fight: Fight, me: Fighter, track: Track, *, instant: bool = False) -> None:
    """Begin the track's next step, if it is free to; with `instant`, only steps that may take no time."""
    while (step := _next_step(fight, me, track)) and not (instant and step.length(fight, me)):
        if track.plan:
            track.plan.popleft()
        length = step.length(fight, me)
        bar = fight.barred(me, step_bars(fight, me, track, step))
        if not bar and track is me.actions and me.moves.task and not me.moves.task.over:
            bar = fight.barred(me, clash(step, me.moves.task.step))
        if not bar and fight.now + length > fight.end and not step.may_span() and not step.rest(length):
            bar = fact("no_time", "A-H.8")
        if bar and step is me.drill:
            me.drill = None
        elif bar and not track.unasked:
            fight.skip(me, step, bar)
        # A step that cannot be done keeps its time, so that the later ones stay where they were planned.
        _begin(fight, me, track, waiting(length) if bar else step, length)


def _next_step(fight: Fight, me: Fighter, track: Track) -> Step | None:
    if track.task and not track.task.over:
        return None
    track.task = None
    step = track.plan[0] if track.plan else next_in_drill(fight, me) if track is me.actions else None
    if step is None or not me.body.awake or me.body.lost > fight.now or grips.is_pinned(me):
        return None
    if track is me.moves:
        return None if grips.rooted(fight, me) else step
    move = me.moves.task
    put_off = move and not move.over and isinstance(move.step, Manoeuvre) and fight.barred(me, clash(move.step, step))
    return None if put_off else step


def _begin(fight: Fight, me: Fighter, track: Track, step: Step, length: float) -> None:
    task = track.task = Task(step, fight.now, fight.now + length)
    action = me.actions.task
    if track is me.moves and action and not action.over and (bar := fight.barred(me, clash(step, action.step))):
        cancel(fight, me, me.actions, bar, follows=False)
    step.begin(fight, me, task)
    if task.end == fight.now and not task.over:
        task.over = True
        step.finish(fight, me, task)


def _still_on(fight: Fight, me: Fighter, track: Track) -> Task | None:
    """The track's task, unless something now bars it."""
    task = track.task
    if task is None or task.over:
        return None
    if bar := fight.barred(me, step_bars(fight, me, track, task.step)):
        cancel(fight, me, track, None if task.step is me.drill else bar, follows=False)
        return None
    return task


def _finish(fight: Fight, me: Fighter, task: Task) -> None:
    task.over = True
    if bar := fight.barred(me, task.step.misfits(fight, me)):
        fight.skip(me, task.step, bar, begun=True)
    else:
        task.step.finish(fight, me, task)


def _travel(fight: Fight, cast: Sequence[Fighter]) -> None:
    """A-H.9: everyone's steps are taken together."""
    for me in cast:
        me.was, me.stride, me.chase_gait = me.body.at, 0, None
        me.actions.current, me.moves.current = me.actions.task, me.moves.task
    for me in cast:
        task = _still_on(fight, me, me.moves)
        if task and isinstance(task.step, Manoeuvre):
            task.step.spend(fight, me)
        else:
            ride_on(fight, me)
    take_steps(fight, cast)
    for me in cast:
        task = me.moves.task
        if (
            task
            and task.end == fight.now
            and not isinstance(task.step, FootworkStep)
            and _still_on(fight, me, me.moves)
        ):
            _finish(fight, me, task)
    chase(fight, [me for me in cast if me.body.at != me.was])
    make_contacts(fight, cast, stepped=True)


def _due(fight: Fight, me: Fighter) -> Task | None:
    """The action of his that takes effect at this moment."""
    task = me.actions.task
    return me.pending or (task if task and not task.over and task.end == fight.now else None)


def _class_of(fight: Fight, me: Fighter) -> int:
    task = _due(fight, me)
    if task and task is me.opening:
        return OPENING
    yields = task and isinstance(task.step, (Attack, Hold)) and me.tactic in ("guard", "counter")
    return YIELDING if yields else ORDINARY


def _class_of_retreat(fight: Fight, me: Fighter) -> int:
    """A-4.1: reflexes decide between it and an attack on him, even one of guard or counter."""
    classes = {_class_of(fight, foe) for foe, attack in me.threats if attack is _due(fight, foe)}
    return YIELDING if classes == {YIELDING} else ORDINARY


def _act(fight: Fight, cast: Sequence[Fighter]) -> None:
    """A-H.9: the actions resolve one by one. A retreat that nobody follows takes its place among them (A-4.1)."""
    queue = [(_class_of(fight, me), me.rank, False, me) for me in cast if me.actions.task or me.pending]
    queue += [(_class_of_retreat(fight, me), me.rank, True, me) for me in cast if slips_away(fight, me)]
    queue.sort(key=itemgetter(0, 1, 2))
    places = {me.id: place for place, (_, _, retreats, me) in enumerate(queue) if not retreats}
    for who, place in places.items():
        foe = _outreaching(fight, fight[who])
        if foe and (later := places[foe.id]) > place and queue[later][0] == queue[place][0]:
            queue[place], queue[later] = queue[later], queue[place]
    for _, _, retreats, me in queue:
        if retreats:
            retreat_now(fight, me)
        else:
            _take_action(fight, me)


def _outreaching(fight: Fight, me: Fighter) -> Fighter | None:
    """A-9.3: his target, if that one attacks him at this moment with something longer."""
    foe, length = _duel(fight, me)
    target, his_length = _duel(fight, foe) if foe and foe.body.holding else (None, 0)
    return foe if target is me and his_length > length else None


def _duel(fight: Fight, me: Fighter) -> tuple[Fighter | None, int]:
    """Whom he attacks at this moment, and the length of what he attacks with."""
    task = _due(fight, me)
    if task is None or not isinstance(task.step, Attack):
        return None, 0
    item = weapon(fight, me, task.step)
    return fight.find(task.step.target), LENGTHS.index(item.length) if item else 0


def _take_action(fight: Fight, me: Fighter) -> None:
    if me.pending and _strike_late(fight, me, me.pending):
        _start(fight, me, me.actions, instant=True)
        return
    task = _still_on(fight, me, me.actions)
    if task is None or task.start == fight.now:
        return
    task.step.tick(fight, me, task)
    if task.over or task.end > fight.now:
        return
    defender = open_assault(fight, me, task) if task is me.opening else None
    _finish(fight, me, task)
    _start(fight, me, me.actions, instant=True)
    if defender and _still_on(fight, defender, defender.actions):
        defender.face(me.body.at)
        _take_action(fight, defender)  # A-H.18


def _strike_late(fight: Fight, me: Fighter, pending: Task) -> bool:
    """A-1.3, A-H.38."""
    attack = pending.step
    able = not fight.barred(me, step_bars(fight, me, me.actions, attack))
    if not isinstance(attack, Attack) or not able or not fight.near(me.body.at, fight[attack.target].body.at):
        lose_attack(fight, me, pending)
        return False
    me.pending, pending.end = None, fight.now
    following = me.actions.task
    if following and not following.over:
        following.over = following.cancelled = True
        if following.step is not me.drill:
            me.actions.plan.appendleft(following.step)
    me.actions.current = pending
    attack.strike(fight, me, pending)
    return True
