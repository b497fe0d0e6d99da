"""Copied folders are named, line ends are no edit, and no change is denied."""

import hashlib
import json
import shutil
from codecs import BOM_UTF8

import pytest

from tests.folders import Game, duel, snapshot, turnproc
from turnproc.cli import playing


def copy(source, goal):
    shutil.copytree(source, goal, dirs_exist_ok=True)


def as_released(game):
    shutil.rmtree(game.root / ".turnproc")
    for path in game.root.glob("*/out/record.json"):
        path.write_text(json.dumps({k: v for k, v in json.loads(path.read_bytes()).items() if k != "follows"}), "utf-8")


@pytest.mark.parametrize("command", ["run", "run --turn 4", "run --turn 3", "run --new-key", "status", "briefs"])
def test_another_turns_folder_is_refused_by_name(game, command):
    game.jab(1)
    game.jab(2)
    copy(game.root / "001", game.root / "003")
    said = game.do(*command.split(), exit=1)
    assert "state.yaml: error: this is the state after turn 1" in said and "003" in said and "key" not in said
    game.do("undo")
    game.jab(3)
    assert game.state(3)["bob"]["vitality"] == 70 - 3 * 8


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("turn", [1, 2])
def test_another_games_folder_is_never_blamed_on_the_key(tmp_path, turn, released):
    ours, theirs = Game(tmp_path / "a", key="one"), Game(tmp_path / "b", key="other")
    for game in (ours, theirs):
        game.do("start")
        for each in range(1, turn + 1):
            game.jab(each)
        if released:
            as_released(game)
    copy(theirs.root / f"00{turn}", ours.root / f"00{turn}")
    said = ours.do("run", "--turn", turn + 1, exit=1)
    assert f"00{turn}" in said and "another game" in said and "key" not in said.replace(str(tmp_path), "")


@pytest.mark.parametrize("turn", [0, 1])
def test_the_folder_that_is_named_is_the_copied_one(tmp_path, turn):
    ours, theirs = Game(tmp_path / "a", key="one"), Game(tmp_path / "b", key="other")
    for game in (ours, theirs):
        game.do("start")
    if turn:
        ours.jab(1), theirs.jab(1)
    for each in range(turn + 1):
        copy(theirs.root / f"00{each}", ours.root / f"00{each}")
    said = ours.do("run", "--turn", turn + 1, exit=1)
    assert f"00{turn}" in said and "another game" in said


def test_a_copy_is_found_in_a_game_without_dice(tmp_path):
    for name in "ab":
        turnproc("new", tmp_path / name, "--example", "mountain-pass")
    next((tmp_path / "b/001/orders").iterdir()).unlink()
    for name in "ab":
        for turn in (1, 2):
            turnproc("run", tmp_path / name, "--turn", turn)
    copy(tmp_path / "b/002", tmp_path / "a/002")
    assert "another game" in turnproc("status", tmp_path / "a", "--lang", "en", exit=1)


def test_the_old_key_put_back_is_the_keys_fault(game):
    game.jab(1)
    old = game.read("secret.key")
    game.write("secret.key", "another")
    game.do("run", "--turn", 2, "--new-key")
    game.write("secret.key", old)
    assert "not the key" in game.do("run", "--turn", 3, exit=1)


RESAVES = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "bom": lambda data: BOM_UTF8 + data,
    "twice": lambda data: BOM_UTF8 + data.replace(b"\n", b"\r\r\n"),
}


@pytest.mark.parametrize("resave", RESAVES)
def test_line_ends_are_no_edit_in_any_file(game, resave):
    game.jab(1)
    game.jab(2)
    game.do("run", "--reseed")
    kept = [name for name in snapshot(game.root) if "replaced" in name]
    for name, data in snapshot(game.root).items():
        if data and not name.endswith(".png"):
            (game.root / name).write_bytes(RESAVES[resave](data))
    said = game.do("status") + game.do("briefs") + game.do("run") + game.jab(3)
    assert "warning:" not in said and "note:" not in said and "played again" in said
    assert [name for name in snapshot(game.root) if "replaced" in name] == kept


def test_an_older_record_of_a_file_with_a_mark_still_fits_it(game):
    game.jab(1)
    order = game.root / "001/orders/bob.yaml"
    record = json.loads(game.read("001/out/record.json"))
    record["orders"]["bob.yaml"] = hashlib.sha256(BOM_UTF8 + order.read_bytes()).hexdigest()[:20]
    game.write("001/out/record.json", json.dumps(record))
    assert "changed" not in game.do("status")


def test_a_failure_after_a_change_does_not_deny_it(game, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(playing, "say", full)
    game.send(1, ann={}, bob={})
    assert "Nothing was changed" in game.do("run", "--dry-run", exit=1)
    said = game.do("run", exit=1)
    assert (game.root / "001/state.yaml").exists() and "Nothing was changed" not in said and "is kept" in said


def test_a_dry_run_takes_nothing_back(tmp_path):
    game = Game(tmp_path, duel())
    game.jab(1)
    game.jab(2)
    assert "taken back" not in game.do("run", "--turn", 1, "--rewrite", "--dry-run")
