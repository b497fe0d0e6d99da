"""Grips (section 7)."""

import pytest

from tests.ellinwood.yard import (
    act,
    attacks,
    brawl,
    figure,
    hit,
    leads,
    moments,
    reasons,
    shoot,
    wait,
    wrestle,
)

rule = pytest.mark.rule
CAT = {"at": [1, 1], "facing": "bob", "brawling": ["bob"]}
HOLD = {"hold": "bob"}
STRUGGLE = act(hit("ann"), moves=["retreat"])


def gripped(technique="grab", **more):
    """Ann ends turn 1 with a firm grip on Bob."""
    yard = brawl(**more)
    yard.turn({"ann": attacks(10)}, ann=act(wrestle("bob", technique)))
    return yard


@rule("A-7.1", "A-H.20")
def test_a_loose_grab():
    played = brawl(cat=CAT).turn(
        {"ann": attacks(40)},
        ann=act(wrestle("bob", "grab"), hit("bob"), moves=[wait(1), "retreat"]),
        bob=act(wait(1), hit("ann"), moves=[wait(1), "retreat"]),
        cat=act(wait(2), hit("bob")),
    )
    assert (leads(played), leads(played, "bob"), leads(played, "cat")) == ([1], [-1], [1])
    assert (played.of("retreat"), played.state["bob"]["held_by"]) == ([], None)


@rule("A-7.2")
def test_a_firm_grab():
    played = brawl(cat=CAT).turn(
        {"ann": attacks(30, 50)},
        ann=act(wrestle("bob", "grab"), hit("bob"), wrestle("bob", "throw")),
        bob=STRUGGLE,
        cat=act(wait(1), hit("bob")),
    )
    assert [e["tried"] for e in played.of("attack", actor="ann")] == ["grab", "throw"]
    assert (leads(played, "bob"), played.of("retreat"), played.state["bob"]["held_by"]) == ([], [], "ann")
    assert "only_wrestling" in reasons(played, "ann")
    assert leads(played, "cat") == [3]


@rule("A-7.3", "A-H.20", "A-H.30", "A-H.44")
def test_a_throw_lands_at_the_turns_end_whatever_fails_after_it():
    dice = {"ann": {"attack": [20, 70], "location": [5, 27]}}
    played = brawl().turn(dice, ann=act(wrestle("bob", "throw", metres=1.5), wrestle("bob", "lock")))
    bob = played.state["bob"]
    assert (bob["at"], bob["posture"], bob["vitality"], bob["held_by"]) == ([2.5, 0], "prone", 62, None)
    assert [(e["at"], e["zone"]) for e in played.of("hurt")] == [(3, "left_thigh")]


@rule("A-7.4", "A-H.9")
@pytest.mark.parametrize(("reflexes", "ann"), [(20, "prone"), (21, "standing")])
def test_two_throws_at_once(reflexes, ann):
    dice = {"ann": attacks(20), "bob": {"attack": 20, "reflexes": reflexes}}
    played = brawl().turn(dice, ann=act(wrestle("bob", "throw")), bob=act(wrestle("ann", "throw")))
    assert (played.state["ann"]["posture"], played.state["bob"]["posture"]) == (ann, "prone")


@rule("A-7.5", "A-7.6", "A-7.8")
def test_a_tight_hold():
    played = gripped(cat=CAT).turn(
        {"ann": attacks(40, 50)}, ann=act(HOLD, hit("bob", "knee")), bob=STRUGGLE, cat=act(wait(2), hit("bob"))
    )
    assert (leads(played), leads(played, "bob"), leads(played, "cat")) == ([1, -2], [], [3 + 1])
    assert played.state["bob"]["held_by"] == "ann"


@rule("A-7.8", "A-H.44")
@pytest.mark.parametrize(
    ("actions", "broken"),
    [([HOLD, hit("bob", "chest")], "A-7.8"), ([HOLD, {"turn": 0}], "A-7.8"), ([wait(1), HOLD], "A-H.44")],
)
def test_what_a_holder_may_not_plan(actions, broken):
    assert gripped().refused("ann", act(*actions)) == [broken]


@rule("A-7.5")
def test_there_is_no_hold_without_a_grip():
    assert brawl().refused("ann", act(HOLD)) == ["A-7.5"]


@rule("A-7.7", "A-H.20")
def test_a_slack_hold_frees_the_hands_and_lasts():
    played = gripped().turn({"ann": attacks(45)}, ann=act(wrestle("bob", "hold")), bob=STRUGGLE)
    assert (moments(played, actor="bob"), leads(played, "bob")) == ([2], [-1])
    assert (played.state["bob"]["at"], played.state["bob"]["held_by"]) == ([1, 0], "ann")


@rule("A-7.9", "A-H.20")
@pytest.mark.parametrize(("actions", "moment"), [([], 1), ([HOLD, wait(0.5), "release"], 2.5)])
def test_the_victim_starts_his_plan_when_released(actions, moment):
    played = gripped().turn({"ann": attacks(40)}, ann=act(*actions), bob=act(hit("ann")))
    assert (moments(played, actor="bob"), played.state["bob"]["held_by"]) == ([moment], None)


@rule("A-7.9", "A-H.44")
def test_a_failed_hold_starts_the_second_plan():
    order = act(HOLD, hit("bob", "knee"), if_broken=act(hit("bob", "head")))
    played = gripped().turn(ann=order, bob=act(hit("ann")))
    assert [(e["at"], e["actor"], e["tried"]) for e in played.of("attack")] == [
        (1, "ann", "hold"), (2, "ann", "head"), (2, "bob", "belly"),
    ]  # fmt: skip


@rule("A-H.44")
@pytest.mark.parametrize("attack", [hit("ann"), wrestle("ann", "grab")])
def test_a_grip_ends_when_its_owner_is_shocked_or_grabbed(attack):
    yard = brawl(cat={"at": [0, 1], "brawling": ["ann"]})
    played = yard.turn({"ann": {"attack": 20, "shock": 60}}, ann=act(wrestle("bob", "throw")), cat=act(wait(1), attack))
    assert (played.state["bob"]["held_by"], played.state["bob"]["posture"]) == (None, "standing")


@rule("A-7.10", "A-7.11")
def test_a_choke_drains_while_tight_and_the_breath_comes_back():
    yard = gripped("choke")
    dice = {"bob": {"choke_test": 80, "choke": 6}}
    turns = [(30, [HOLD]), (45, [HOLD]), (50, []), (50, []), (50, [])]
    vitality = [yard.turn(dice | {"ann": attacks(r)}, ann=act(*a)).state["bob"]["vitality"] for r, a in turns]
    assert vitality == [58, 63, 68, 70, 70]


@rule("A-7.12", "A-H.22")
def test_a_lock_ruins_the_joint_at_the_turns_end():
    played = brawl(bob={"holding": ["bottle", "club"]}).turn(
        {"ann": attacks(10)}, ann=act(wrestle("bob", "lock", zones=["left_shoulder"]))
    )
    bob = played.state["bob"]
    assert [(w["zone"], w["injury"]) for w in bob["wounds"]] == [("left_shoulder", "damaged_joint")]
    assert (bob["vitality"], bob["holding"], moments(played, "hurt")) == (62, ["bottle"], [3])
    assert figure(played, "bob", "shock", "result") == 4 - 2  # the d10's 3, halved and rounded up
    assert brawl().refused("ann", act(wrestle("bob", "lock", zones=["knee"]))) == ["A-7.12"]


@rule("A-7.13", "A-7.14")
@pytest.mark.parametrize(("roll", "taken", "ground", "held_by"), [(20, [], ["colt"], "ann"), (10, ["colt"], [], None)])
def test_a_disarm(roll, taken, ground, held_by):
    yard = brawl(bob={"holding": ["colt", "club"]})
    state = yard.turn({"ann": attacks(roll)}, ann=act(wrestle("bob", "disarm"))).state
    assert (state["ann"]["holding"], state["bob"]["holding"], state["bob"]["held_by"]) == (taken, ["club"], held_by)
    assert [thing.item for thing in yard.state.ground] == ground


@rule("A-10.2")
def test_shooting_out_of_a_slack_hold():
    yard = gripped(bob={"holding": ["revolver"]})
    played = yard.turn({"ann": attacks(45)}, ann=act(HOLD), bob=act(shoot("ann", roll=100), shoot("ann", "rapid")))
    assert figure(played, "bob", "shot", "target") == 50 - 20 + 30
    assert (moments(played, "shot"), reasons(played, "bob")) == ([1.5], ["snap_only"])


@rule("A-7.9", "A-H.64")
def test_the_check_does_not_roll_for_shielding_with_one_who_resists():
    branch = {"who": "me", "is": "hurt", "actions": [{"shield": "bob"}]}
    order = act(HOLD, if_broken={"moves": ["retreat"]}) | {"if": [branch]}
    assert gripped().refused("ann", order) == []
