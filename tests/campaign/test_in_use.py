"""Another program holds a file, as Windows lets it: the command waits a little, and then names the file."""

import errno
import io
import math
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.campaign.test_backdrop import game_with, picture
from tests.folders import PINS, SURE_JAB, snapshot, turnproc
from turnproc.files import in_use, transaction
from turnproc.web import export


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    made = []
    monkeypatch.setattr(in_use.time, "sleep", made.append)
    return made


@contextmanager
def holding(which, *, times=math.inf, reading=True):
    """`which` is a file, or a test of paths. It cannot be written, renamed or removed, nor can its folders be renamed.

    Nor can it be `reading`. Gives the list of what was refused.
    """
    node, refused = None if callable(which) else which.stat().st_ino, []

    def is_held(path, dir_fd=None):
        if node is None:
            return which(Path(path))
        try:
            return os.lstat(path, dir_fd=dir_fd).st_ino == node
        except OSError:
            return False

    def refuse(path, other=None):
        if len(refused) < times:
            refused.append(path)
            raise PermissionError(errno.EACCES, "Access is denied", str(path), None, other and str(other))

    def opening(path, mode="r", *arguments, real=io.open, **keywords):
        if isinstance(path, Path) and (reading or "r" not in mode) and is_held(path):
            refuse(path)
        return real(path, mode, *arguments, **keywords)

    def moving(real):
        def move(source, goal):
            if any(map(is_held, (source, goal, *Path(source).rglob("*")))):
                refuse(source, goal)
            return real(source, goal)

        return move

    def unlinking(path, *, dir_fd=None, real=os.unlink):
        if is_held(path, dir_fd):
            refuse(path)
        return real(path, dir_fd=dir_fd)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(io, "open", opening)
        patch.setattr(os, "rename", moving(os.rename))
        patch.setattr(os, "replace", moving(os.replace))
        patch.setattr(os, "unlink", unlinking)
        yield refused


@pytest.fixture
def played(game):
    """Turn 1 is played, and turn 2's orders are in."""
    game.jab(1)
    game.send(2, {"dice": PINS}, ann=SURE_JAB, bob={})
    return game


def is_the_new_map(path):
    return path.name == "map.png" and path.exists() and path.stat().st_size


def after(game, command, tmp_path):
    twin = shutil.copytree(game.root, tmp_path / "twin")
    turnproc(command, twin)
    return snapshot(twin)


@pytest.mark.parametrize(
    ("command", "needed"),
    [
        (
            "run",
            {"game.yaml", "secret.key", "001/state.yaml", "002/gm.yaml", "002/orders/bob.yaml", ".turnproc/dice.json"},
        ),
        ("undo", {"game.yaml", "001/state.yaml", "001/out/post.bbcode", "002/briefs/ann.yaml"}),
    ],
)
def test_whichever_file_is_held_it_is_named_and_the_next_try_does_the_job(played, tmp_path, command, needed):
    before, wanted, named = snapshot(played.root), after(played, command, tmp_path), set()
    for number, name in enumerate(
        [*(name for name, data in before.items() if data is not None), ".turnproc/dice.json"]
    ):
        root = shutil.copytree(played.root, tmp_path / str(number))
        with holding(root / name):
            said = turnproc(command, root, exit=None)
        if "in use by another program" in said:
            named.add(name)
            assert f"{root / name}: " in said and "space" not in said and snapshot(root) == before
            turnproc(command, root)
        assert snapshot(root) == wanted, name
    assert needed <= named and any(name.startswith("001/out/") for name in named)


@pytest.mark.parametrize("name", ["game.yaml", "002/orders/ann.yaml", "001/out/post.bbcode", "002/briefs/ann.yaml"])
def test_a_moments_hold_is_waited_out(played, tmp_path, name, pauses):
    command = "run" if "orders" in name else "undo"
    wanted = after(played, command, tmp_path)
    with holding(played.root / name, times=3):
        played.do(command)
    assert pauses == list(in_use.PAUSES[:3]) and snapshot(played.root) == wanted


@pytest.mark.parametrize(("language", "cause"), [("en", "virus scanner"), ("ru", "антивирус"), ("bg", "антивирусна")])
def test_a_new_file_that_a_scanner_holds_is_named_by_its_place_in_the_game(played, language, cause, pauses):
    before = snapshot(played.root)
    with holding(is_the_new_map, reading=False):
        said = played.do("run", "--lang", language, exit=1)
    assert f"{played.root / '002/out/map.png'}: " in said and cause in said and snapshot(played.root) == before
    assert 1 < sum(pauses) < 5


def test_what_stays_held_on_the_stage_does_not_stop_the_next_change(played, tmp_path, monkeypatch):
    wanted = after(played, "run", tmp_path)
    with holding(is_the_new_map, reading=False), monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", lambda *_, **__: None)
        played.do("run", exit=1)
    [left] = (played.root / transaction.WORK).rglob("map.png")
    with holding(left):
        played.do("run")
    assert left.exists() and snapshot(played.root) == wanted


def test_a_held_journal_is_finished_by_the_next_command(played, tmp_path):
    wanted = after(played, "undo", tmp_path)
    with holding(lambda path: path.name == "journal.json" and path.exists()):
        for command in ("undo", "status"):
            said = played.do(command, exit=1)
            assert "journal.json" in said and "do not repeat it" in said
    assert "turn 1" in played.do("status") and snapshot(played.root) == wanted


def test_a_change_that_can_go_neither_on_nor_back_is_finished_later(played, tmp_path):
    wanted, arrived = after(played, "run", tmp_path), []

    def is_held(path):
        arrived.extend((played.root / "002/out").glob("map.png"))
        return bool(arrived) and path.suffix in (".png", ".yaml")

    with holding(is_held, reading=False):
        assert "do not repeat it" in played.do("run", exit=1)
        assert snapshot(played.root) != wanted and "do not repeat it" in played.do("status", exit=1)
    assert "turn 3" in played.do("status") and snapshot(played.root) == wanted


def test_a_folder_that_is_itself_held_is_named(played):
    with holding(played.root / "001/out"):
        assert f"the folder “{Path('001/out')}”, or a file in it" in played.do("undo", exit=1)


def test_a_held_picture_is_not_taken_for_a_broken_one(tmp_path):
    game = game_with(tmp_path)
    with holding(game.write("town.png", picture())):
        said = game.do("start", exit=1)
    assert "town.png” seems to be in use" in said and not (game.root / "000").exists()


@pytest.mark.parametrize("name", ["index.html", "pyodide/old.mjs"])
def test_an_export_names_the_file_and_the_next_one_finishes(tmp_path, monkeypatch, name):
    monkeypatch.setattr(export, "fetch_runtime", lambda *_: None)
    monkeypatch.setattr(export, "_site", lambda *_: {f"program-{'0' * 12}/form.js": b"new", "index.html": b"new"})
    site = tmp_path / "site"
    (site / "pyodide").mkdir(parents=True)
    for each in ("turnproc.zip", "index.html", "pyodide/old.mjs"):
        (site / each).write_bytes(b"old")
    with holding(site / name):
        assert f"{Path(name).name}” seems to be in use" in turnproc("form", site, exit=1)
    with holding(site / name, times=2):
        turnproc("form", site)
    assert set(snapshot(site).values()) == {b"new", None} and not (site / "pyodide").exists()
