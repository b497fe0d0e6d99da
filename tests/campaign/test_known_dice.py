"""The GM is told whenever players can know the dice."""

import shutil

import pytest

from tests.folders import JAB, ROOT, Game, duel, turnproc
from turnproc.cli.console import as_argument
from turnproc.web.desk import ACTIONS, Sitting

KNOWN = "players could know the dice"


def forget(game):
    """As in a game that an older version played, or that came through git."""
    shutil.rmtree(game.root / ".turnproc")


@pytest.mark.parametrize("remembers", [True, False])
@pytest.mark.parametrize(
    "commands", [["run"], ["run --turn 1 --rewrite"], ["run --dry-run"], ["undo", "run"], ["run", "undo", "run"]]
)
def test_a_late_order_on_a_revealed_seed(game, commands, remembers):
    game.send(1, ann={"actions": [JAB]})
    assert KNOWN not in game.do("run", "--turn", 1) + game.do("run")
    game.send(1, bob={"moves": ["retreat"]})
    if not remembers:
        forget(game)
    said = [game.do(*command.split()) for command in commands][-1]
    assert KNOWN in said and f"turnproc run {as_argument(game.root)} --turn 1 --reseed\n" in said
    assert KNOWN not in game.do("run", "--turn", 1, "--reseed") + game.do("run")


def test_new_wording_is_no_new_play(game):
    game.jab(1)
    game.write("game.yaml", duel(bob={"name": "Robert"}))
    assert KNOWN not in game.jab(1, narration="Dusk.")


def test_an_order_that_the_gm_mends_is_a_changed_one(game):
    game.jab(1)
    assert KNOWN in game.jab(1, orders={"bob": {"moves": ["retreat"]}})


def test_later_turns_after_a_rewrite(game):
    for turn in (1, 2, 3):
        game.jab(turn)
    game.send(1, ann={})
    assert f"turnproc run {as_argument(game.root)} --turn 2 --reseed" in game.do(
        "run", "--turn", 1, "--rewrite", "--reseed"
    )
    said = game.do("run")
    assert said.count(KNOWN) == 2 and "--turn 2 --reseed --rewrite" in said and "--turn 3 --reseed\n" in said


def test_a_turn_deleted_by_hand_and_a_key_taken_into_the_next_fight(game):
    game.jab(1)
    shutil.rmtree(game.root / "001")
    assert "played with this key before" in game.do("start")
    game.send(1, ann={}, bob={})
    assert KNOWN in game.do("run")


def test_the_desk_warns_in_its_preview(game):
    game.jab(1)
    sitting = Sitting(game.root, "en", "en")
    ACTIONS["undo"](sitting, reseed=False)
    game.send(1, ann={})
    for for_real in (False, True):
        warnings = ACTIONS["play"](sitting, go_ahead=False, for_real=for_real)["warnings"]
        assert "seed_revealed" in [each["code"] for each in warnings]


def test_a_turn_of_the_released_version(tmp_path):
    game = shutil.copytree(ROOT / "tests/campaign/frozen/format-1/ellinwood", tmp_path / "game")
    assert KNOWN not in turnproc("run", game, "--turn", 1, "--lang", "en")
    next((game / "001/orders").iterdir()).unlink()
    assert KNOWN in turnproc("run", game, "--turn", 1, "--lang", "en")


@pytest.mark.parametrize("edit", ["game.yaml", "003/orders/tom.yaml"])
def test_a_demo_key_outside_its_example(tmp_path, edit):
    turnproc("new", tmp_path, "--example", "saloon-brawl")
    assert "example's key" not in turnproc("run", tmp_path)
    with (tmp_path / edit).open("a", encoding="utf-8") as file:
        file.write("# ours\n")
    assert "example's key" in turnproc("run", tmp_path, "--turn", 3)
    (tmp_path / "secret.key").unlink()
    assert "example's key" not in turnproc("run", tmp_path, "--turn", 4, "--new-key")


def test_a_demo_key_at_the_start_of_a_real_game(tmp_path):
    game = Game(tmp_path, key=(ROOT / "turns/stagecoach/secret.key").read_text("utf-8"))
    assert f"turnproc start {as_argument(game.root)} --new-key" in game.do("start")
    (tmp_path / "secret.key").unlink()
    assert "warning" not in game.do("start", "--new-key")
