"""`gif`: the animation of a turn that is already played. It is played again in memory, and must come out the same."""

import json
from contextlib import suppress
from pathlib import Path

from turnproc.campaign.backdrops import backdrop_of
from turnproc.campaign.games import Campaign
from turnproc.campaign.keys import Key, seal_of, stored_key
from turnproc.campaign.outputs import GIF, gif_file, state_file
from turnproc.campaign.records import Record, changed_orders, digest, read_record
from turnproc.campaign.setup import Setup, as_it_was
from turnproc.campaign.stops import play_through_stops
from turnproc.core.events import as_data, plain
from turnproc.core.problems import Problem, Refusal, refusal
from turnproc.files.folder import KEY, Folder, turn_name
from turnproc.files.in_use import InUse
from turnproc.files.source import STATE_LIMIT
from turnproc.files.transaction import Transaction
from turnproc.render.post import Documents


def write_gif(campaign: Campaign, turn: int) -> tuple[Path, list[Problem]]:
    """Returns the file, and any warnings."""
    folder, setup = campaign.folder, campaign.setup
    if not 0 < turn <= campaign.last:
        raise refusal(folder.root, "turn_not_played", turn=max(turn, 1))
    if record := read_record(folder, turn):
        setup = as_it_was(setup, record.game, turn)
    state = campaign.state_after(turn - 1, setup)
    if not setup.rules.scene(setup.game, state, ()):
        raise refusal(campaign.game_file.name, "gif_without_map", ruleset=setup.rules.name)
    key = Key(stored_key(folder), False)
    is_another = bool(record and record.commitment and record.commitment != key.commitment(turn + 1))
    if setup.rules.needs_key(setup.game) and (is_another or not key.secret):
        raise refusal(folder.root / KEY, "gif_without_key", turn=turn)
    intake, seeds, outcome = campaign.take_in(state, setup=setup), seal_of(folder, key, turn, "")[0], None
    try:
        # Its transaction is dropped: no stop is set aside for a picture's sake.
        outcome = play_through_stops(folder, intake, seeds, Transaction(folder.root), intake.problems)
    except InUse:
        raise
    except Refusal:
        pass
    documents = outcome and Documents(setup.rules, setup.game, outcome, setup.own)
    if not (documents and _is_as_played(folder, setup, documents, record)):
        raise refusal(folder.turn(turn), "gif_of_another_turn", turn=turn, later=turn < campaign.last)
    warnings = [each for each in campaign.setup.problems if each.fault.code.startswith("backdrop")]
    transaction, path = Transaction(folder.root), f"{turn_name(turn)}/out/{GIF}"
    transaction.put(path, gif_file(documents, backdrop_of(campaign.setup, warnings)))
    transaction.commit()
    return folder.root / path, warnings


def _is_as_played(folder: Folder, setup: Setup, documents: Documents, record: Record | None) -> bool:
    """A new name changes the state, and a new version may store the same events otherwise: either will do."""
    outcome, turn = documents.outcome, documents.turn
    if record and record.state == digest(state_file(outcome.state, setup)) and not any(changed_orders(folder, [turn])):
        return True
    with suppress(ValueError, TypeError, KeyError):
        events, drawn = (
            json.loads(folder.read_if_there(folder.turn(turn) / "out" / name, 8 * STATE_LIMIT) or b"")
            for name in ("events.json", "map.json")
        )
        places = {each.who: plain(each.at) for each in (documents.scene.figures if documents.scene else ())}
        are_there = places == {each["who"]: each["at"] for each in drawn["figures"]}
        return are_there and events["events"] == json.loads(json.dumps([as_data(each) for each in outcome.events]))
    return False
