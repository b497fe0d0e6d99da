"""Briefs, `check`, `odds` and `explain`."""

import json
import os
import subprocess
import sys

import pytest

from tests.folders import JAB, Game, duel, turnproc

PLAN = "actions:\n  - attack: {target: bob, mode: fair, zones: [belly]}\n"


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """A player's own computer, with no game on it."""
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


def filled(game, folder, plan=PLAN, turn=1, name="mine.txt"):
    (folder / name).write_text(
        game.read(f"{turn:03}/briefs/ann.yaml").replace("\ntext:\n", f"\ntext: Now.\n{plan}"), encoding="utf-8"
    )
    return folder / name


def test_a_filled_in_brief_is_checked_alone_and_is_the_order(game, elsewhere):
    game.do("start")
    order = filled(game, elsewhere)
    said = turnproc("check", order)
    assert "the order of Ann for turn 1 is legal" in said and "0–1" in said and "belly" in said
    game.write("001/orders/mine.txt", order.read_bytes())
    game.send(1, bob={})
    assert "out of date" not in game.do("run") and game.events(1, "attack")


def test_the_check_alone_and_the_gms_check_say_the_same(game, elsewhere):
    game.do("start")
    order = filled(game, elsewhere, PLAN.replace("belly", "groin, bely"))
    alone, with_game = (
        json.loads(turnproc("check", order, "--json", *more, exit=1)) for more in ([], ["--game", game.root])
    )
    assert alone == with_game and alone["problems"][-1]["guess"] == "belly"


def test_the_run_never_trusts_the_block_and_says_when_it_is_stale(game, elsewhere):
    game.do("start")
    order = filled(game, elsewhere)
    game.write("game.yaml", duel({"brawling": []}))
    turnproc("check", order)
    game.write("001/orders/mine.txt", order.read_bytes())
    said = game.do("run", "--turn", 1, exit=1)
    assert "[A-1.2]" in said and "out of date" in said


def test_an_order_with_no_brief_or_a_damaged_one_says_what_to_do(game, elsewhere):
    game.do("start")
    order = filled(game, elsewhere)
    order.write_text("".join(order.read_text(encoding="utf-8").splitlines(True)[:-3]), encoding="utf-8")
    assert "damaged or incomplete" in turnproc("check", order, exit=1)
    order.write_text(PLAN, "utf-8")
    assert "nothing to check this order against" in turnproc("check", order, exit=1)
    assert "no such file" in turnproc("check", "nothing.yaml", exit=1)


def test_the_gms_own_files_are_checked_too(game):
    assert "no problems" in turnproc("check", game.root / "game.yaml")
    assert "gm.yaml:1:" in turnproc("check", game.write("001/gm.yaml", "rulings: [sett: {who: bob}]"), exit=1)


def test_messages_survive_a_pipe_in_a_code_page_without_cyrillic(tmp_path):
    game = Game(tmp_path, duel(language="ru"))
    order = game.write("001/orders/ann.yaml", "ход: 1\nдействия: [атака: {цель: Бо\x1b[2J}]")
    command = [sys.executable, "-m", "turnproc", "check", order]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert done.returncode == 1 and "ошибка" in done.stdout.decode() and b"\x1b" not in done.stdout


def odds(game, *arguments, trials=1000):
    said = turnproc("odds", *arguments, "--game", game.root, "--trials", trials, "--others", "wait", "--json")
    return [plan["measures"] for plan in json.loads(said)["plans"]]


def test_odds_agree_with_counting_every_pair_of_dice(game):
    # One attack on the belly lands when its result is at least a step above the defence's (A-H.1, A-2.11).
    steps = [(50 - roll) // 10 for roll in range(1, 101)]
    exact = sum(attack > defence for attack in steps for defence in steps) / 100**2
    one, two = odds(
        game,
        game.write("one.yaml", {"character": "ann", "actions": [JAB]}),
        game.write("two.yaml", {"character": "ann", "actions": [JAB, JAB]}),
    )
    assert abs(one["hits"]["mean"] - exact) < one["hits"]["margin"] < 0.035
    assert (
        two["damage_dealt"]["mean"] > one["damage_dealt"]["mean"]
        and one["is_downed"]["mean"] == 0 < one["is_downed"]["margin"]
    )


def test_a_players_odds_use_only_what_his_brief_knows(tmp_path):
    results = []
    for agility in (20, 95):
        game = Game(tmp_path / str(agility), duel(bob={"npc": True, "attributes": {"agility": agility}}))
        plan = game.write("plan.yaml", {"character": "ann", "actions": [JAB]})
        results.append([odds(game, plan, *more, trials=200)[0]["hits"]["mean"] for more in ([], ["--as-gm"])])
    assert results[0][0] == results[1][0] and results[0][1] > results[1][1]


def test_odds_from_a_brief_alone_against_a_guessed_order(game, elsewhere):
    game.do("start")
    (elsewhere / "bob.yaml").write_text("character: bob\ntactic: guard\n", "utf-8")
    plain, guarded = (
        json.loads(turnproc("odds", filled(game, elsewhere), "--trials", 200, "--json", "--others", "wait", *more))
        for more in ([], ["--against", "bob.yaml"])
    )
    assert guarded["plans"][0]["measures"]["hits"]["mean"] < plain["plans"][0]["measures"]["hits"]["mean"]
    assert "% ±" in turnproc("odds", "mine.txt", "--trials", 20)


@pytest.mark.parametrize("written", ["A-3.3", "a-3.3", "А-3.3"])
def test_explain_prints_a_rule(elsewhere, written):
    assert turnproc("explain", written).startswith("A-3.3: Making any move but advance or retreat")


def test_explain_prints_an_events_arithmetic_modifier_by_modifier(game):
    game.jab(1, rulings=[{"modifier": {"who": "ann", "to": "attack", "value": 2}}])
    kinds = [event["kind"] for event in json.loads(game.read("001/out/events.json"))["events"]]
    said = turnproc("explain", kinds.index("attack") + 1, "--game", game.root)
    assert (
        "    − 30 (d100 player's roll)\n" in said
        and "    + 2 (GM's ruling)\n" in said
        and "A-H.4: In an opposed" in said
    )
    assert "no event 99" in turnproc("explain", 99, "--game", game.root, exit=1)
    assert "Did you mean" in turnproc("explain", "A-3.33", exit=1)


@pytest.mark.parametrize(("points", "code"), [("0.3", "not_multiple"), ("soon", "not_a_number")])
def test_an_unreadable_wait_does_not_make_the_plan_too_long(game, points, code):
    order = game.write("001/orders/ann.yaml", "turn: 1\n" + PLAN.replace("\n", f"\n  - wait: {points}\n", 1))
    assert [each["code"] for each in json.loads(turnproc("check", order, "--json", exit=1))["problems"]] == [code]
