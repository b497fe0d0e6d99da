"""`new`, the example games, and games stored by earlier versions."""

import json
import shutil

import pytest

from tests.folders import ROOT, Game, duel, snapshot, turnproc
from turnproc.campaign.founding import example_names
from turnproc.core.registry import ruleset_names
from turnproc.language.catalogue import LANGUAGES

FROZEN = sorted((ROOT / "tests/campaign/frozen").glob("format-*/*"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_skeleton_starts_and_plays_as_it_is(tmp_path, ruleset, language):
    root = tmp_path / "No #1, [draft]"
    turnproc("new", root, "--ruleset", ruleset, "--lang", language, "--forum", "smf")
    turnproc("start", root)
    turnproc("check", *(root / "001/briefs").iterdir())
    turnproc("run", root, "--turn", 1)
    assert (root / "001/state.yaml").exists()


@pytest.mark.parametrize("name", example_names())
def test_an_example_plays_without_warnings_explains_itself_and_leads_to_the_next_fight(tmp_path, name):
    root = tmp_path / name
    turnproc("new", root, "--example", name)
    said = turnproc("run", root, "--lang", "en")
    if (thread := root / "thread.txt").exists():
        said += turnproc("import", thread, root, "--lang", "en") + turnproc("run", root, "--lang", "en")
        assert not (root / "003/orders/held").exists()
    assert (
        "Turn 3 is played" in said
        and "warning" not in said
        and not (root / "secret.key").read_text("utf-8").strip().isalnum()
    )
    events = json.loads((root / "001/out/events.json").read_bytes())["events"]
    last_of_each_kind = {event["kind"]: number for number, event in enumerate(events, start=1)}
    for number in last_of_each_kind.values():
        assert turnproc("explain", number, "--game", root, "--turn", 1).startswith(f"№{number} ")
    assert turnproc("odds", sorted((root / "001/orders").iterdir())[0], "--trials", 10).count("\n") >= 2
    turnproc("new", tmp_path / "next", "--from", root, "--heal", "all")
    turnproc("run", tmp_path / "next", "--turn", 1)


def test_nothing_is_replaced_and_a_wrong_name_is_met_with_the_right_ones(game, tmp_path):
    before = snapshot(game.root)
    assert "new or an empty folder" in turnproc("new", game.root, exit=1) and snapshot(game.root) == before
    assert "saloon-brawl" in turnproc("new", tmp_path / "x", "--example", "../saloon", exit=1)
    assert not (tmp_path / "x").exists()


def test_the_next_fight_carries_wounds_and_ammunition_but_for_what_healed(tmp_path):
    game = Game(tmp_path / "one", duel({"holding": ["revolver"], "brawling": []}, {"at": [5, 0]}))
    shot = {"actions": [{"shoot": {"target": "bob", "mode": "snap", "roll": 30}}]}
    game.send(1, {"dice": {"all": {"damage": 3, "shock": 1, "location": 70, "will": 1}}}, ann=shot, bob={})
    game.do("run")
    for name, heal, vitality in (("hurt", [], 61), ("healed", ["--heal", "Bob"], 70)):
        turnproc("new", tmp_path / name, "--from", game.root, *heal)
        turnproc("start", tmp_path / name)
        brief = (tmp_path / name / "001/briefs/bob.yaml").read_text(encoding="utf-8")
        assert f"{vitality}/70" in brief and "loaded: 5" in (tmp_path / name / "game.yaml").read_text(encoding="utf-8")
        assert (tmp_path / name / "secret.key").read_text("utf-8") != game.read("secret.key")
    assert "not known here" in turnproc("new", tmp_path / "x", "--from", game.root, "--heal", "bob:pride", exit=1)


def test_there_is_a_frozen_game_of_every_ruleset():
    assert {path.name for path in FROZEN} == set(ruleset_names())


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_stored_game_opens_whole_and_goes_on(tmp_path, frozen):
    """Turn 1 is finished, and turn 2's orders are in. These folders are never made anew."""
    root = shutil.copytree(frozen, tmp_path / "game")
    finished = snapshot(root / "001")
    for brief in (root / "002/briefs").iterdir():
        assert "is legal" in turnproc("check", shutil.copy(brief, tmp_path), "--lang", "en")
    assert turnproc("explain", 1, "--game", root).startswith("№1")
    said = turnproc("run", root, "--lang", "en")
    assert "Turn 2 is played" in said and "edited" not in said and snapshot(root / "001") == finished
    if (root / "secret.key").exists() and frozen.name != "epus":
        turnproc("verify", *sorted(root.glob("00[12]/out/post*.bbcode")))


def test_every_new_game_keeps_its_key_from_git(tmp_path):
    turnproc("new", tmp_path / "blank")
    turnproc("new", tmp_path / "example", "--example", "saloon-brawl")
    (tmp_path / "next").mkdir()
    (tmp_path / "next/.gitignore").write_text("*.bak", "utf-8")
    turnproc("new", tmp_path / "next", "--from", tmp_path / "example")
    ignored = {each.parent.name: each.read_text("utf-8").split() for each in tmp_path.glob("*/.gitignore")}
    usual = ["secret.key", ".turnproc/"]
    assert ignored == {"blank": usual, "example": usual, "next": ["*.bak", *usual]}
