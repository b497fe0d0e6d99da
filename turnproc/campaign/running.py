"""`start`, `run` and `undo`: which turns are played, and what is written or kept."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from turnproc.campaign.briefs import Briefing
from turnproc.campaign.copies import refuse_copy
from turnproc.campaign.games import Campaign
from turnproc.campaign.intake import Intake
from turnproc.campaign.keys import Key, load_key, reseed, seal_of, stored_key
from turnproc.campaign.known_dice import Shown, is_demo_key_misused, play_of
from turnproc.campaign.links import relinked
from turnproc.campaign.outputs import Outputs, brief_files, form_links, state_file, write_up
from turnproc.campaign.own_names import doubtful_forms, doubtful_genders
from turnproc.campaign.papers import in_posting_order
from turnproc.campaign.records import RECORD, Record, changed_orders, digest, digests, read_record, sheet_digests
from turnproc.campaign.setup import Setup, as_it_was
from turnproc.campaign.sheet_edits import UNSETTLED, only_sheets_differ
from turnproc.campaign.stops import (
    NOTES,
    Notes,
    Stop,
    changed_orders_at,
    current_stop,
    overdue,
    play_through_stops,
    since_last_stop,
    stops_of,
)
from turnproc.campaign.which_turn import choose_turn, reason_to_leave
from turnproc.core.models import State
from turnproc.core.problems import Fault, Place, Problem, Refusal, refusal, refuse_errors
from turnproc.engine.play import Outcome, awaited
from turnproc.files.folder import KEY, Folder, turn_name
from turnproc.files.line_ends import bare
from turnproc.files.source import GAME_LIMIT, STATE_LIMIT, decode
from turnproc.files.transaction import Content, Transaction
from turnproc.render.dialects import load_dialect
from turnproc.render.post import Seal


@dataclass
class Played:
    """One turn of a run, with all the files that it gives."""

    outcome: Outcome
    outputs: Outputs
    briefs: dict[str, bytes]
    record: Record
    again: bool = False
    seed: str | None = None
    """That its post reveals."""
    setup: Setup | None = None

    def __post_init__(self) -> None:
        self.state = state_file(self.outcome.state, self.setup)
        self.record.state = digest(self.state)

    @property
    def turn(self) -> int:
        return self.outcome.state.turn


@dataclass
class Stopped:
    """A turn that has got as far as a question."""

    stop: Stop
    outcome: Outcome
    outputs: Outputs
    again: bool
    """It stood here before this run too."""


@dataclass
class Run:
    """What a run comes to. Nothing is on disk until `transaction` is committed."""

    transaction: Transaction
    state: State
    """The latest."""
    played: list[Played] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """Warnings and notes."""
    waiting: list[str] = field(default_factory=list)
    """Whose orders the next turn lacks."""
    key: Key | None = None
    reseeds: dict[int, int] = field(default_factory=dict)
    """By turn, where this run changes the count."""
    stopped: Stopped | None = None
    rewrite: bool = False
    no_wait: bool = False
    """Go on without the replies that the latest stop lacks."""
    sketch: bool = False
    """Only the post is wanted, to be read: briefs, pictures and the report are left out. It is not to be committed."""


def start(campaign: Campaign, *, new_key: bool = False) -> Run:
    if campaign.last:
        raise refusal(campaign.folder.root, "already_started", turn=campaign.last)
    setup, state = campaign.setup, campaign.state_after(0)
    run = Run(Transaction(campaign.folder.root), state, problems=list(setup.problems))
    if setup.document:
        run.problems += setup.document.locate([*doubtful_genders(setup.game), *doubtful_forms(setup.game)])
    run.key = _key(campaign, run, 1, new_key)
    seal = Seal(None, run.key.commitment(1)) if setup.rules.rolls else None
    briefing = Briefing(setup, state)
    outcome = Outcome(state, cast=dict(state.characters), shown=set(briefing.public.characters))
    record = Record(commitment=seal.commitment if seal else "")
    briefs = brief_files(briefing)
    outputs = write_up(setup, outcome, seal, briefing, None, form_links(setup, state, briefs))
    run.played.append(Played(outcome, outputs, briefs, record, setup=setup))
    run.waiting = awaited(setup.rules, state)
    _stage(campaign.folder, run.played[0], run)
    _mind_the_dice(campaign, run)
    return run


def _key(campaign: Campaign, run: Run, turn: int, renew: bool) -> Key:
    if not campaign.setup.rules.needs_key(campaign.setup.game):
        return Key(stored_key(campaign.folder), False)
    renew |= not campaign.setup.rules.rolls  # Without dice, no post has promised anything of the key.
    if turn == 1 and not renew:
        refuse_copy(campaign.folder, 0, campaign.setup.game.characters)
    key = load_key(campaign.folder, turn, renew=renew)
    key.save(run.transaction)
    return key


def run_turns(
    campaign: Campaign,
    turn: int | None = None,
    *,
    rewrite: bool = False,
    new_key: bool = False,
    new_dice: bool = False,
    intake: Intake | None = None,
    no_wait: bool = False,
    sketch: bool = False,
) -> Run:
    """`intake` is that of the turn to play, if the caller has taken it in already."""
    folder, last = campaign.folder, campaign.last
    if last and not (rewrite and turn):
        refuse_copy(folder, last, campaign.setup.game.characters)
    begun = turn is None and _has_begun(campaign, last + 1)
    try:
        first, again, taken_back = choose_turn(turn, last, next_has_begun=begun, rewrite=rewrite)
    except Fault as fault:
        raise Refusal([Problem(Place(str(folder.turn(turn or last))), fault)]) from None
    state = intake.state if intake else campaign.state_after(first - 1)
    run = Run(Transaction(folder.root), state, problems=list(campaign.setup.problems), rewrite=rewrite, no_wait=no_wait)
    run.sketch = sketch
    if no_wait and (again or not stops_of(folder, first)):
        raise refusal(folder.turn(first), "no_stop")
    run.problems += changed_orders(folder, range(1, first))
    if new_dice:
        run.reseeds[first] = reseed(folder, first, run.transaction)
    if again:
        _replay(campaign, run, named=turn is not None or new_dice, rewrite=rewrite, new_key=new_key)
    else:
        _play_pending(campaign, run, intake or campaign.take_in(state), named=turn is not None, new_key=new_key)
    _mind_the_sheets(campaign, run)
    for played in run.played:
        _stage(folder, played, run)
    for later in (*taken_back, *[first] * (again and run.stopped is not None)):
        _take_back(folder, later, run.transaction)
        warning = Fault("taken_back", severity="warning", turn=later, dice=bool(campaign.setup.rules.rolls))
        run.problems.append(Problem(Place(str(folder.turn(later))), warning))
    _mind_the_dice(campaign, run)
    return run


def _mind_the_dice(campaign: Campaign, run: Run) -> None:
    """Notes what the posts give away, and warns if players could know these dice beforehand."""
    folder, rules = campaign.folder, campaign.setup.rules
    if not run.key or not run.key.secret or not rules.needs_key(campaign.setup.game):
        return
    shown, key = Shown(folder), Place(str(folder.root / KEY))
    if is_demo_key_misused(folder, run.key.secret, [each.turn for each in run.played]):
        run.problems.append(Problem(key, Fault("demo_key", severity="warning", turn=run.state.turn)))
    elif not run.state.turn and any(shown.plays(1, seal_of(folder, run.key, 1, "")[0].public)):
        run.problems.append(Problem(key, Fault("used_key", severity="warning")))
    for played in run.played if rules.rolls else ():
        events = played.outputs.out.get("events.json", b"")
        play = play_of(played.record, events)
        # A turn that an older version played does not say what it followed.
        alike = {play, play_of(replace(played.record, follows=""), events)}
        if played.seed and not alike.issuperset(shown.plays(played.turn, played.seed)):
            fault = Fault("seed_revealed", severity="warning", turn=played.turn, history=played.turn < run.state.turn)
            run.problems.append(Problem(Place(str(folder.turn(played.turn))), fault))
        shown.note(run.transaction, played.turn, played.record.commitment, played.seed, play)


def _mind_the_sheets(campaign: Campaign, run: Run) -> None:
    """As they stand for the coming turn, since that is where a ruling can still go."""
    run.problems = [each for each in run.problems if each.fault.code not in UNSETTLED]
    run.problems += campaign.unsettled(run.state, run.played[-1].record if run.played else None)


def _has_begun(campaign: Campaign, turn: int) -> bool:
    """It has an order; or it has a gm.yaml, and awaits no order that this does not give."""
    if campaign.folder.order_paths(turn) or stops_of(campaign.folder, turn):
        return True
    if campaign.folder.gm_file(turn) is None:
        return False
    return not campaign.take_in(campaign.state_after(turn - 1)).missing


def _play_pending(campaign: Campaign, run: Run, intake: Intake, *, named: bool, new_key: bool) -> None:
    folder = campaign.folder
    if not named and (late := overdue(folder, intake)):
        intake.problems.append(_missing(folder, intake, late))
    _play(campaign, run, intake, new_key)
    while not (named or run.stopped) and (folder.order_paths(run.state.turn + 1) or folder.gm_file(run.state.turn + 1)):
        intake = campaign.take_in(run.state, run.played[-1].record)
        if intake.missing:
            run.waiting = intake.missing
            return
        _play(campaign, run, intake, new_key)
    if not run.stopped:
        run.waiting = awaited(campaign.setup.rules, run.state)


def insist_on_orders(campaign: Campaign) -> Intake:
    """The coming turn's input. Refuses if it lacks a player's order."""
    intake = campaign.take_in(campaign.state_after(campaign.last))
    if late := overdue(campaign.folder, intake):
        raise Refusal([_missing(campaign.folder, intake, late)])
    return intake


def _missing(folder: Folder, intake: Intake, cast: list[str]) -> Problem:
    turn, names = intake.state.turn + 1, [intake.state.characters[who].name for who in cast]
    return Problem(Place(str(folder.turn(turn) / "orders")), Fault("orders_missing", names=names, turn=turn))


def _replay(campaign: Campaign, run: Run, *, named: bool, rewrite: bool, new_key: bool) -> None:
    folder, turn = campaign.folder, run.state.turn + 1
    record = read_record(folder, turn)
    setup = campaign.setup
    stored = digest(folder.read(folder.state(turn), STATE_LIMIT).data) if not (named or rewrite) else None
    if stored and (reason := reason_to_leave(record, stored)):
        write_briefs(campaign, run)
        run.problems += changed_orders(folder, [turn])
        run.problems.append(Problem(Place(str(folder.state(turn))), Fault(reason, severity="warning", turn=turn)))
        return
    if record and not rewrite:
        if record.game != decode(*campaign.game_file, GAME_LIMIT).text:
            setup = as_it_was(setup, record.game, turn)
        if setup is not campaign.setup:
            run.state = campaign.state_after(turn - 1, setup)
        if not only_sheets_differ(setup.game, campaign.setup.game):
            run.problems.append(
                Problem(Place(campaign.game_file.name), Fault("rules_kept", severity="warning", turn=turn))
            )
    intake = campaign.take_in(run.state, setup=setup)
    if not named and (newly := [who for who in intake.missing if not record or who not in record.missing]):
        intake.problems.append(_missing(folder, intake, newly))
    if not rewrite:
        run.problems += changed_orders(folder, [turn], again=True)
    _play(campaign, run, intake, new_key)
    if run.stopped:
        return
    played = run.played[-1]
    played.again = True
    if record and setup is not campaign.setup:
        played.record.game, played.record.sheets = record.game, record.sheets
    run.waiting = awaited(setup.rules, run.state)


def write_briefs(campaign: Campaign, run: Run | None = None) -> Run:
    """The coming turn's, as the game now stands."""
    state = campaign.state_after(campaign.last)
    run = run or Run(Transaction(campaign.folder.root), state)
    run.state, run.waiting = state, awaited(campaign.setup.rules, state)
    _mind_the_sheets(campaign, run)
    briefs = brief_files(Briefing(campaign.setup, state))
    files: dict[str, Content] = {f"{turn_name(campaign.last + 1)}/briefs": briefs}
    _put(campaign.folder, campaign.last, files | dict(_letters_relinked(campaign, state, briefs)), run)
    return run


def _letters_relinked(campaign: Campaign, state: State, briefs: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """A link holds a brief, so it is written again with it."""
    folder, setup, private = campaign.folder, campaign.setup, f"{turn_name(campaign.last)}/out/private"
    links = form_links(setup, state, briefs) if folder.has((folder.root / private).parent) else {}
    for who, own in links.items():
        names = [name for name in folder.files_in(folder.root / private) if name.split(".")[0] == who]
        letter = {
            name: bare(folder.read(folder.root / private / name, STATE_LIMIT).data).decode(errors="replace")
            for name in in_posting_order(name for name in names if name.endswith(".bbcode"))
        }
        dialect = load_dialect(setup.game.forum, setup.own, setup.game.post.limit)
        for name, text in relinked(dialect, who, letter, own):
            yield from [(f"{private}/{name}", text.encode())] if text != letter.get(name) else []


def _play(campaign: Campaign, run: Run, intake: Intake, new_key: bool) -> None:
    folder, setup, turn = campaign.folder, intake.setup, intake.state.turn + 1
    run.problems += intake.problems
    if turn > campaign.last and (stop := current_stop(folder, intake)):
        run.problems += changed_orders_at(stop, intake)
    if run.played and any(problem.is_error for problem in intake.problems):
        fault = Fault("earlier_turn_is_ready", severity="note", turn=run.played[0].turn)
        run.problems.append(Problem(Place(str(folder.turn(turn))), fault))
    try:
        refuse_errors(run.problems)
        run.key = run.key or _key(campaign, run, turn, new_key)
        before = run.played[-1].record if run.played else read_record(folder, turn - 1)
        seeds, seal = seal_of(folder, run.key, turn, before.commitment if before else "", run.reseeds.get(turn))
        outcome = play_through_stops(
            folder, intake, seeds, run.transaction, run.problems, rewrite=run.rewrite, no_wait=run.no_wait
        )
    except Refusal as refused:
        refused.cast = intake.state.characters
        raise
    if outcome.is_stopped:
        _stop(folder, run, intake, outcome)
        return
    briefing = Briefing(campaign.setup, outcome.state)
    own = briefing if setup is campaign.setup else Briefing(setup, outcome.state)
    # Private blocks bring the links into the post, and a link holds a brief.
    briefs = {} if run.sketch and not setup.game.post.private_blocks else brief_files(briefing)
    links = form_links(campaign.setup, outcome.state, briefs)
    outputs = write_up(setup, outcome, seal if setup.rules.rolls else None, own, intake, links, sketch=run.sketch)
    record = Record(
        orders=digests(intake.files),
        gm=digest(intake.gm_file.data) if intake.gm_file else "",
        missing=intake.missing,
        commitment=seal.commitment if setup.rules.rolls else "",
        sheets=sheet_digests(setup.game),
        game=decode(*campaign.game_file, GAME_LIMIT).text,
        follows=before.link if before else "",
    )
    campaign.note_cast(record, intake, outcome, before)
    run.problems += outputs.warnings
    run.played.append(Played(outcome, outputs, briefs, record, seed=seal.seed, setup=setup))
    run.state = outcome.state


def _stop(folder: Folder, run: Run, intake: Intake, outcome: Outcome) -> None:
    """Its files are a short post and the letters. The turn is not finished, so it gets no state."""
    stop, question = Stop(folder, outcome.state.turn, len(outcome.asked)), outcome.asked[-1].question
    outputs = write_up(intake.setup, since_last_stop(outcome), None, Briefing(intake.setup, outcome.state), intake)
    again = folder.has(stop.path) and stop.name not in run.transaction.leaving
    notes = Notes.of(question, intake)
    if again and stop.notes.question:
        notes.orders = stop.notes.orders
    out = outputs.out | {NOTES: notes.dump()}
    if again:
        _put(folder, stop.turn, {f"{stop.name}/out": out}, run)
    else:
        # Whatever lay under this name leaves as a whole, before these arrive.
        run.transaction.arriving |= {f"{stop.name}/out": out, f"{stop.name}/replies": {}}
    run.problems += outputs.warnings
    run.stopped = Stopped(stop, outcome, outputs, again)
    run.waiting = [who for who in question.asked if not again or who not in stop.take_in(intake).orders]


def _stage(folder: Folder, played: Played, run: Run) -> None:
    here, following = turn_name(played.turn), turn_name(played.turn + 1)
    files: dict[str, Content] = {
        f"{here}/out": played.outputs.out | {RECORD: played.record.dump()},
        f"{following}/briefs": played.briefs,
    }
    if not folder.has(folder.root / following / "orders"):
        files[f"{following}/orders"] = {}
    _put(folder, played.turn, files | ({f"{here}/state.yaml": played.state} if played.turn else {}), run)


def _put(folder: Folder, turn: int, files: dict[str, Content], run: Run) -> None:
    """If this replaces anything with something else, all the old files are kept, and the GM is told."""
    differing = [Path(path).name for path, content in files.items() if not folder.holds(folder.root / path, content)]
    keep_in = folder.next_keep(f"{turn_name(turn)}/replaced") if differing else None
    if keep_in:
        run.problems.append(
            Problem(Place(str(folder.root / keep_in)), Fault("replaced", severity="note", what=differing))
        )
    # state.yaml marks a turn as done, so it is the first to go and the last to come.
    for path in reversed(files):
        run.transaction.remove(path, keep_in)
    for path, content in files.items():
        run.transaction.put(path, content)


def _take_back(folder: Folder, turn: int, transaction: Transaction) -> str:
    keep_in = folder.next_keep(f"{turn_name(turn)}/replaced")
    for path in (f"{turn_name(turn)}/state.yaml", f"{turn_name(turn)}/out", f"{turn_name(turn + 1)}/briefs"):
        transaction.remove(path, keep_in)
    return keep_in


def undo(campaign: Campaign, *, new_dice: bool = False) -> Path:
    """Takes back the coming turn's latest stop, or else the last turn. Returns where its files are kept."""
    if stops := stops_of(campaign.folder, campaign.last + 1):
        transaction = Transaction(campaign.folder.root)
        kept = stops[-1].set_aside(transaction)
        transaction.commit()
        return campaign.folder.root / kept
    if not campaign.last:
        raise refusal(campaign.folder.root, "nothing_to_undo")
    transaction = Transaction(campaign.folder.root)
    kept = _take_back(campaign.folder, campaign.last, transaction)
    if new_dice:
        reseed(campaign.folder, campaign.last, transaction)
    transaction.commit()
    return campaign.folder.root / kept
