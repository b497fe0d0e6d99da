"""A full disk, a kill or a second run leaves the folder as it was before or as it is after."""

import errno
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from tests.folders import Game, duel, snapshot, turnproc
from turnproc.campaign.games import opened
from turnproc.campaign.running import run_turns
from turnproc.core.problems import Refusal
from turnproc.files import transaction

WRITES = [(Path, "mkdir"), (Path, "touch"), (os, "fsync"), (Path, "rename"), (Path, "replace"), (Path, "unlink")]


class Killed(BaseException):
    pass


def commit_with_a_fault(change, root, monkeypatch, failing, fault, lasting):
    """Fails write number `failing`, and if the fault is `lasting` every one after it. False if there are fewer."""
    writes = count()

    def guarded(real):
        def write(*arguments, **keywords):
            number = next(writes)
            if number == failing or (lasting and number > failing):
                raise fault
            return real(*arguments, **keywords)

        return write

    change.root = root
    with monkeypatch.context() as patch:
        for owner, name in WRITES:
            patch.setattr(owner, name, guarded(getattr(owner, name)))
        if lasting:
            patch.setattr(shutil, "rmtree", lambda *_, **__: None)
        try:
            change.commit()
        except (Refusal, Killed):
            return True
    return next(writes) > failing


@pytest.mark.parametrize("rewrite", [False, True])
@pytest.mark.parametrize(
    ("fault", "lasting"),
    [(OSError(errno.ENOSPC, "No space left"), False), (OSError(errno.ENOSPC, "No space left"), True), (Killed(), True)],
)
def test_failing_every_write_in_turn(tmp_path, monkeypatch, rewrite, fault, lasting):
    game = Game(tmp_path / "game", key=None)
    if rewrite:
        game.jab(1)
        game.jab(2)
    game.send(1, ann={"whisper": {"to": "bob", "text": "Sorry."}}, bob={})
    with opened(game.root, writing=True) as campaign:
        change = run_turns(campaign, 1, rewrite=rewrite).transaction
    before = snapshot(game.root)
    change.root = shutil.copytree(game.root, tmp_path / "after")
    change.commit()
    after, ends = snapshot(change.root), []
    for failing in count():
        root = shutil.copytree(game.root, tmp_path / f"try-{failing}")
        if not commit_with_a_fault(change, root, monkeypatch, failing, fault, lasting):
            break
        with transaction.locked(root):
            ends.append([before, after].index(snapshot(root)))
    assert before != after and ends.count(0) > 15 and (1 in ends or not lasting)


def test_any_command_finishes_what_a_kill_left(game, monkeypatch):
    game.send(1, ann={}, bob={})
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "_make_moves", lambda *_, **__: sys.exit(9))
        game.do("run", exit=9)
    assert "turn 2" in game.do("status") and game.state(1)["bob"]["vitality"] == 70


def test_a_journal_cannot_move_files_outside_the_game(game, tmp_path):
    (tmp_path / "diary.txt").write_text("mine", "utf-8")
    game.write(".turnproc/journal.json", '[["../diary.txt", "001/orders/ann.yaml"]]')
    assert "damaged" in game.do("run", exit=1) and (tmp_path / "diary.txt").exists()


def test_two_runs_at_once_end_as_one_would(tmp_path):
    alone, shared = (Game(tmp_path / name, duel()) for name in ("alone", "shared"))
    for game in (alone, shared):
        game.send(1, ann={"text": "Hm."}, bob={})
    alone.do("run")
    runs = [
        subprocess.Popen([sys.executable, "-m", "turnproc", "run", shared.root], stdout=subprocess.DEVNULL)
        for _ in range(2)
    ]
    assert [each.wait() for each in runs] == [0, 0] and snapshot(shared.root) == snapshot(alone.root)


def test_a_game_in_use_is_refused_in_words(game, monkeypatch):
    monkeypatch.setattr(transaction, "LOCK_SECONDS", 0)
    with transaction.locked(game.root):
        assert "another turnproc" in turnproc("undo", game.root, exit=1)
