"""Starting, previewing, playing, retelling and taking back."""

import base64
from contextlib import suppress

from turnproc.campaign import keys, retelling, running
from turnproc.campaign.briefs import Briefing
from turnproc.campaign.filming import write_gif
from turnproc.campaign.games import Campaign
from turnproc.campaign.outputs import brief_files
from turnproc.campaign.records import changed_orders, digest, read_record
from turnproc.campaign.stops import stops_of
from turnproc.core.problems import Refusal, refusal
from turnproc.files.line_ends import bare
from turnproc.files.source import GAME_LIMIT, STATE_LIMIT, decode
from turnproc.files.transaction import Transaction
from turnproc.web.desk.papers import papers, standing_stop, stored_files, stored_out
from turnproc.web.desk.sitting import Data, Sitting, action, told


@action
def start(sitting: Sitting, new_key: bool = False) -> Data:
    with sitting.opened(writing=True, playing=True) as campaign:
        run = running.start(campaign, new_key=new_key)
        run.transaction.commit()
    return _shown(sitting, campaign, run)


def try_turn(campaign: Campaign, *, go_ahead: bool = True, new_key: bool = False, sketch: bool = False) -> running.Run:
    """The coming one. Nothing is written."""
    intake = None if go_ahead else running.insist_on_orders(campaign)
    no_wait = go_ahead and bool(stops_of(campaign.folder, campaign.last + 1))
    return running.run_turns(
        campaign, campaign.last + 1, new_key=new_key, intake=intake, no_wait=no_wait, sketch=sketch
    )


@action
def play(sitting: Sitting, go_ahead: bool, for_real: bool, new_key: bool = False) -> Data:
    with sitting.opened(writing=True, playing=True) as campaign:
        run = try_turn(campaign, go_ahead=go_ahead, new_key=new_key)
        (run.transaction if for_real else _key_alone(campaign, run)).commit()
    return _shown(sitting, campaign, run)


@action
def preview(sitting: Sitting, new_key: bool = False) -> Data:
    """As `play` that is not for real, but only what the page shows at first."""
    with sitting.opened(writing=True, playing=True) as campaign:
        run = try_turn(campaign, new_key=new_key, sketch=True)
        _key_alone(campaign, run).commit()
    shown = _shown(sitting, campaign, run)
    return {key: shown[key] for key in ("turn", "posts", "preview", "map", "scenes", "warnings", "stopped")}


def _key_alone(campaign: Campaign, run: running.Run) -> Transaction:
    """A new key is kept, so that the run rolls the dice that the preview showed."""
    transaction = Transaction(campaign.folder.root)
    assert run.key
    run.key.save(transaction)
    return transaction


@action
def replay(sitting: Sitting, turn: int, rewrite: bool = False) -> Data:
    """Writes a finished turn again, with the same dice. With `rewrite` the turns after it are taken back."""
    with sitting.opened(writing=True, playing=True) as campaign:
        if not 0 < turn <= campaign.last:
            raise refusal(campaign.folder.root, "turn_not_played", turn=max(turn, 1))
        run = running.run_turns(campaign, turn, rewrite=rewrite)
        run.transaction.commit()
    return _shown(sitting, campaign, run)


@action
def retell(sitting: Sitting, turn: int, code: str, text: str | None) -> None:
    """A scene of the coming turn, or of the last, whose post is then written again. None restores the program's."""
    with sitting.opened(writing=True, playing=True) as campaign:
        if not turn or turn not in (campaign.last, campaign.last + 1):
            raise refusal(campaign.folder.root, "turn_not_played", turn=max(turn, 1))
        is_changed = retelling.retell_by_code(campaign, turn, {code: text})
        if is_changed and turn == campaign.last:
            running.run_turns(campaign, turn).transaction.commit()


@action
def undo(sitting: Sitting, reseed: bool) -> None:
    with sitting.opened(writing=True) as campaign:
        running.undo(campaign, new_dice=reseed)
    sitting.turn = None
    sitting.renew_briefs()


@action
def new_dice(sitting: Sitting) -> None:
    """For the coming turn, which was taken back after players had seen its post."""
    with sitting.opened(writing=True, playing=True) as campaign:
        transaction = Transaction(campaign.folder.root)
        keys.reseed(campaign.folder, campaign.last + 1, transaction)
        transaction.commit()


@action
def finished(sitting: Sitting, turn: int) -> Data:
    """Its papers as they are stored. Of the coming turn, those of the stop at which it stands."""
    folder = sitting.folder
    out = stored_out(folder, turn)
    briefs = {} if standing_stop(folder, turn) else stored_files(folder, folder.turn(turn + 1) / "briefs")
    with suppress(Refusal), sitting.opened(playing=True) as campaign:
        cast = campaign.state_after(min(turn, campaign.last)).characters
        found = papers(turn, out, briefs, campaign.setup, cast)
        return found | {"outdated": bool(out) and turn == campaign.last and _is_outdated(campaign, out, briefs)}
    return papers(turn, out, briefs)


@action
def animate(sitting: Sitting, turn: int) -> Data:
    """The GIF of a played turn, which is then kept with its post."""
    with sitting.opened(writing=True, playing=True) as campaign:
        path, _ = write_gif(campaign, turn)
        return {"animation": base64.b64encode(campaign.folder.read(path, STATE_LIMIT).data).decode()}


@action
def renew(sitting: Sitting) -> None:
    """Brings the last post and the briefs into line with the game as it now stands."""
    with sitting.opened(writing=True, playing=True) as campaign:
        _again(campaign).transaction.commit()


def _again(campaign: Campaign) -> running.Run:
    return running.run_turns(campaign, campaign.last) if campaign.last else running.start(campaign)


def _is_outdated(campaign: Campaign, out: dict[str, bytes], briefs: dict[str, bytes]) -> bool:
    """Whether something was edited behind the desk's back, so that these are no longer what would be written."""

    def sent(files: dict[str, bytes]) -> dict[str, bytes]:
        return {name: bare(data) for name, data in files.items() if name.endswith((".bbcode", "map.png"))}

    folder, last = campaign.folder, campaign.last
    now = brief_files(Briefing(campaign.setup, campaign.state_after(last)))
    if {name: bare(data) for name, data in briefs.items()} != now:
        return True
    if last and (record := read_record(folder, last)):
        gm = folder.gm_file(last)
        is_same = record.game == decode(*campaign.game_file, GAME_LIMIT).text and record.gm == (
            digest(gm.data) if gm else ""
        )
        if is_same and not list(changed_orders(folder, [last], thorough=True)):
            return False
    try:
        again = _again(campaign).played
    except Refusal:
        return False
    return bool(again) and sent(again[-1].outputs.out) != sent(out)


def _shown(sitting: Sitting, campaign: Campaign, run: running.Run) -> Data:
    played = run.stopped or run.played[-1]
    cast, briefs = played.outcome.cast, {} if run.stopped else run.played[-1].briefs
    warnings = told(sitting.book(campaign, cast), [each for each in run.problems if each.fault.severity == "warning"])
    found = papers(played.outcome.state.turn, played.outputs.out, briefs, campaign.setup, cast)
    return found | {"warnings": warnings, "stopped": bool(run.stopped)}
