"""A message says a thing once, and only what is to the point."""

import json

import pytest

from tests.folders import Game, duel, turnproc
from turnproc.core.problems import Fault, Place, Problem
from turnproc.core.registry import find_ruleset
from turnproc.render.messages import problem_text
from turnproc.render.phrasebook import Phrasebook


def test_a_problem_of_the_game_is_told_once_for_all_orders(game):
    game.send(1, ann={}, bob={})
    game.write("game.yaml", duel(bob={"vitalty": 3}))
    orders = sorted((game.root / "001/orders").iterdir())
    said = turnproc("check", *orders, exit=1)
    assert said.count("is not a key") == 1 and "Not checked" in said
    data = json.loads(turnproc("check", *orders, "--json", exit=1))
    assert len(data["problems"]) == 1 and [each["ok"] for each in data["orders"]] == [False, False]


@pytest.mark.parametrize("order", ["Plan:\n1) frobnicate\n2) zzyzx", "turn: 1\nactions:\n- frob: 1\n- zzyzx: 1"])
def test_the_list_of_verbs_is_given_once(game, order):
    said = turnproc("check", game.write("001/orders/ann.txt", order), exit=1)
    assert said.count("error") == 2 and said.count("reload") == 1


@pytest.mark.parametrize(("mark", "told"), [("1)", "numbered lines"), ("•", "bullets"), ("–", "the dash")])
def test_a_repair_names_what_was_typed(game, mark, told):
    said = turnproc("check", game.write("001/orders/ann.yaml", f"turn: 1\nactions:\n{mark} wait: 3"))
    assert told in said and said.count("note") == 1


def test_a_russian_sheet_may_call_a_thing_hidden(tmp_path):
    game = Game(tmp_path, duel({"carrying": ["knife"], "спрятано": ["нож"]}))
    game.jab(1)
    assert game.state(1)["ann"]["concealed"] == ["knife"]


def test_a_long_rule_is_pointed_to_and_a_short_one_is_quoted():
    book = Phrasebook("en", find_ruleset("ellinwood"))
    short, long = (problem_text(book, Problem(Place("a"), Fault("bad_value", (), id))) for id in ("A-9.6", "A-H.1"))
    assert short.endswith("its own damage and injuries.") and long.endswith("turnproc explain A-H.1")


def test_a_changed_order_is_said_to_stand_only_if_it_does(game):
    game.jab(1)
    game.send(1, ann={})
    assert "stands as it was played" in game.do("status")
    said = game.do("run")
    assert "changed or added" in said and "played again" in said and "stands as it was" not in said


def test_a_brief_does_not_set_a_player_on_the_ally_with_whom_he_brawls(tmp_path):
    game = Game(tmp_path, duel({"side": "law"}, {"side": "law"}, {"cat": {"at": [5, 0], "vitality": -200}}))
    game.do("start")
    examples = [
        line for line in game.read("001/briefs/ann.yaml").lower().split("\n") if line.startswith(("#  ", "##     "))
    ]
    assert examples and not [line for line in examples if "bob" in line or "cat" in line]


def test_a_command_in_a_hint_can_be_typed_where_the_last_one_was(tmp_path, monkeypatch):
    Game(tmp_path / "my game").send(1, ann={})
    monkeypatch.chdir(tmp_path)
    assert 'turnproc run "my game" --turn 1' in turnproc("status", "my game")
    assert 'turnproc run "my game" --turn 1' in turnproc("run", "my game", exit=1)
    monkeypatch.chdir("my game")
    assert "turnproc run --turn 1" in turnproc("status")


def test_numbers_that_look_like_slips_are_pointed_out_and_still_played(tmp_path):
    odd = {"attributes": {"strength": 450, "will": 200}, "vitality": 500, "max_vitality": 70}
    game = Game(tmp_path, duel(bob=odd))
    said = game.do("start")
    assert "450 is far beyond" in said and "200 is" not in said and "vitality 500 is more than the 70" in said
    game.jab(1)
    assert game.state(1)["bob"]["attributes"]["strength"] == 450
    assert "vitality" not in Game(tmp_path / "whole", duel(bob={"vitality": 70, "max_vitality": 70})).do("start")


def test_going_ahead_is_not_offered_for_an_order_that_is_only_faulty(tmp_path):
    game = Game(tmp_path)
    game.send(1, ann={"actions": ["fly"]}, bob={})
    said = game.do("status")
    assert "The turn is not ready." in said and "To go ahead" not in said
