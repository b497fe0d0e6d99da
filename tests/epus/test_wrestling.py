"""Grabs and what follows them, shoves, trips and leads."""

import pytest

from tests.epus.arena import LIMP, STILL, SWORD, TOUGH, arena, attack, bid, column, defend, only, order, play, win

rule = pytest.mark.rule


def grab(tours=6, **fields):
    return win(tours, "grapple", **fields)


def held(ann=None, bob=None, tours=9, **fields):
    """A table on which Ann has grabbed Bob, and her edge has lapsed."""
    table = arena(ann, bob, cat={}, dan={"strength": 21})
    play(table, ann=grab(tours, **fields), bob=LIMP)
    play(table, [{"set": {"who": ["ann", "bob"], "hamper": 0, "mind_left": 20}}])
    return table


def technique(name, ann=None, bob=None, before=(), **kwargs):
    return play(arena(ann, bob, **kwargs), ann=[*before, grab(technique=name)], bob=LIMP)


@rule("E-11.3", "E-11.4", "E-H.45")
def test_a_grab_ignores_armour_and_always_gives_an_edge():
    played = play(arena(bob={"armour": ["elbow_guards"]}), ann=grab(7, aim=["neck", "left_arm"]), bob=LIMP)
    assert [event["kind"] for event in played.events if event["kind"] in ("grip", "edge")] == ["grip", "edge"]
    assert played.state["ann"]["holding"] == {
        "target": "bob", "zone": "left_arm", "grip": "two_hands", "head_start": 3, "choking": False,
    }  # fmt: skip


@rule("E-H.45", "E-H.6")
def test_a_grab_takes_the_free_hands():
    assert held({"weapon": SWORD}).state.characters["ann"].holding.grip == "one_hand"
    assert held(hands=1).state.characters["ann"].holding.grip == "one_hand"
    full = arena({"weapon": SWORD, "shield": "small"})
    assert (full.refused("ann", order(grab())), full.refused("ann", order(grab(technique="trip")))) == (["E-H.6"], [])


@rule("E-H.45")
def test_one_captive_and_one_holder():
    played = play(held(), ann=grab(target="dan"), cat=grab())
    assert column(played, "skipped", "reason") == ["holds_one", "held_already"]


@rule("E-11.5", "E-H.48")
@pytest.mark.parametrize(("hands", "hug", "grip"), [(1, [], 20), (2, [], 60), (2, ["hug"], 100)])
def test_greater_strength_breaks_a_grip(hands, hug, grip):
    for strength, free in ((grip, False), (grip + 1, True)):
        played = play(held(bob={"strength": strength}, hands=hands), ann=hug, bob="escape")
        assert (only(played, "escape")["success"], played.state["bob"]["held_by"] is None) == (free, free)


@rule("E-11.6", "E-H.47")
def test_an_escape_by_skill_is_a_series_against_the_head_start():
    played = play(held(), bob={"escape": {"by": "skill", "bids": [bid(9, 6)]}}, ann=defend("resist", bids=[0], limit=6))
    series = only(played, "attack")
    assert (series["pools"], series["start"], series["cost"], series["defence_cost"]) == ([58, 58], [0, 3], 2, 0)
    assert (played.state["ann"]["holding"], played.of("edge")) == (None, [])
    assert not only(play(held(), bob={"escape": "skill"}), "escape")["success"]


@rule("E-H.46", "E-H.42")
def test_a_grip_pins_both_and_the_gripped_arm():
    played = play(held(bob={"weapon": SWORD}, aim="right_elbow"), ann={"move": {"to": [0, -1]}}, bob=attack("ann"))
    assert (only(played, "skipped")["reason"], only(played, "attack")["manner"]) == ("gripped", "bare")
    played = play(held(), cat=attack(force=1), bob={"jump": {"to": [3, 0]}})
    assert (only(played, "skipped")["reason"], only(played, "attack")["defence"]) == ("gripped", "none")


@rule("E-11.4", "E-11.7", "E-H.46")
def test_a_hug_needs_two_hands_and_size_and_leaves_little_else():
    assert only(play(held(hands=1), ann="hug"), "skipped")["reason"] == "wrong_grip"
    assert only(play(held(bob={"height": 260}), ann="hug"), "skipped")["reason"] == "too_big"
    played = play(held(bob={"height": 250}), ann=["hug", attack(), "wait", "release"])
    assert (only(played, "skipped")["reason"], column(played, "grip", "grip")) == ("hugging", ["hug", None])
    assert played.state["ann"]["actions_left"]["main"] == 3


@rule("E-H.46")
@pytest.mark.parametrize(
    "entries",
    [
        {"dan": attack("ann")},
        {"dan": attack("ann", aim="left_arm")},
        {"cat": attack(aim="heart")},
        {"dan": grab(target="ann", technique="pull")},
    ],
)
def test_a_grip_lapses(entries):
    state = play(held(), ann=STILL, **entries).state
    assert (state["ann"]["holding"], state["bob"]["held_by"]) == (None, None)


@rule("E-11.8", "E-11.9", "E-H.48")
def test_a_choke_takes_stamina_and_then_life_but_never_the_last():
    table = held(bob={"stamina": 4, "life": 4}, aim="neck")
    rounds = [play(table, ann=entries).state["bob"] for entries in (["choke"], [], [], [], [])]
    assert [(bob["stamina"], bob["life"], bob["status"]) for bob in rounds] == [
        (1, 4, "active"), (0, 4, "helpless"), (0, 2, "helpless"), (0, 1, "helpless"), (0, 1, "helpless"),
    ]  # fmt: skip


@rule("E-11.8")
def test_a_choke_needs_the_neck_and_a_weaker_victim():
    assert only(play(held(aim="head"), ann="choke"), "skipped")["reason"] == "wrong_grip"
    strong = play(held(bob={"strength": 61}, aim="neck"), ann="choke")
    assert (strong.of("choke"), strong.state["bob"]["stamina"]) == ([], 19)
    assert "Bob is too strong for Ann" in strong.post("en")
    assert only(play(held(bob={"skills": {"swimming": 10}}, aim="neck"), ann="choke"), "choke")["stamina"] == 1


@rule("E-11.10")
def test_a_long_choke_awaits_a_ruling():
    table = held(aim="neck")
    assert not play(table, [{"set": {"who": "bob", "choked": 84}}], ann="choke").of("matter")
    assert only(play(table), "matter", topic="choked_out")["awaits_ruling"]
    assert not play(table).of("matter")


@rule("E-11.11", "E-H.42")
def test_a_lock_does_strength_in_damage_and_never_kills():
    assert play(held(bob=TOUGH, aim="left_leg"), ann=["lock", "lock"]).state["bob"]["limbs"] == {"left_leg": 40}
    bob = play(held(aim="head"), ann="lock").state["bob"]
    assert (bob["life"], bob["status"]) == (1, "helpless")
    assert not play(held(), ann="lock").of("blow")
    assert not play(held(bob={"strength": 61}, aim="head"), ann="lock").of("blow")


@rule("E-11.12", "E-8.5", "E-H.49")
def test_a_throw_needs_a_grip_and_has_no_series():
    played = play(held(), ann="throw")
    assert (only(played, "stability")["impact"], played.of("attack")) == (48, [])
    assert (played.state["bob"]["posture"], played.state["bob"]["held_by"]) == ("prone", None)
    assert play(held(bob={"agility": 48}), ann="throw").state["bob"]["held_by"] == "ann"
    assert only(play(arena(), ann="throw"), "skipped")["reason"] == "no_captive"


@rule("E-11.14", "E-H.22")
def test_the_tripped_lies_until_he_spends_a_go_rising():
    assert technique("trip").state["bob"]["posture"] == "prone"
    played = play(arena(), ann=grab(technique="trip"), bob=[LIMP, "rise"])
    assert (only(played, "posture")["cost"], played.state["bob"]["posture"]) == (2, "standing")


@rule("E-11.15", "E-H.49")
def test_a_lead_raises_the_edge_when_stability_fails():
    assert [only(technique("lead", bob={"agility": agility}), "edge")["grade"] for agility in (47, 48)] == [3, 2]


@rule("E-8.4", "E-H.21")
@pytest.mark.parametrize(("run", "factor"), [(0, 1), (1, 30), (2, 60), (3, 60), (4, 90)])
def test_a_shoves_impact_grows_with_the_run_up(run, factor):
    before = [{"move": {"to": [0, 0], "gait": "run"}}]
    played = technique("shove", {"at": [-run, 0], "weight": 90}, {"weight": 60}, before)
    assert only(played, "stability")["impact"] == 30 * factor


@rule("E-11.13", "E-13.6", "E-H.50")
def test_shoves_and_pulls_move_and_fell():
    def end(*args, **kwargs):
        bob = technique(*args, **kwargs).state["bob"]
        return bob["at"], bob["posture"]

    assert end("shove") == ([1, 0], "standing")
    assert end("shove", {"shield": "small"}) == ([2, 0], "standing")
    assert end("shove", {"strength": 26}, {"shield": "large"}) == ([1, 0], "standing")
    assert end("shove", {"strength": 30}, map={"walls": [[2, 0]]}) == ([1, 0], "prone")
    assert end("pull", {"strength": 29}) == ([0, 0], "standing")
    assert end("pull", {"strength": 29}, cat={"at": [0, 0]}, dan={"at": [0, 0]}) == ([1, 0], "standing")


@rule("E-H.14")
def test_an_escape_is_not_joining_the_fight():
    hold = [{"set": {"who": "ann", "holding": {"target": "bob"}}}]
    state = play(arena(), hold, bob={"escape": "skill"}).state
    assert [(me["stamina"], me["fighting"]) for me in state.values()] == [(20, False), (20, False)]
