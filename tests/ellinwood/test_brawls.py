"""Modifiers, footwork, tactics, blows, nerve and items (sections 3 to 6, 8 and 9)."""

import pytest

from tests.ellinwood.yard import (
    Yard,
    act,
    actors,
    attacks,
    brawl,
    figure,
    go,
    hit,
    leads,
    moments,
    move,
    shoot,
    wait,
    wrestle,
)

rule = pytest.mark.rule
CAT = {"at": [1, 1], "facing": "bob", "brawling": ["bob"]}
THRICE = [hit("bob")] * 3
ADVANCE = {"advance": "bob"}


def places(played):
    return played.state["ann"]["at"][0], played.state["bob"]["at"][0]


@rule("A-3.1", "A-H.19")
@pytest.mark.parametrize(("delay", "expected"), [([], [1, 1]), ([wait(0.5)], [0, 1]), ([wait(1)], [0, 0])])
def test_several_attackers(delay, expected):
    played = brawl(cat=CAT).turn(ann=act(hit("bob")), cat=act(*delay, hit("bob")))
    assert leads(played) + leads(played, "cat") == expected


@rule("A-3.2", "A-H.15")
@pytest.mark.parametrize(("facing", "lead"), [(90, 3), (149, 3), (150, -4)])
def test_from_behind_the_defence_roll_does_not_count(facing, lead):
    assert leads(brawl(bob={"facing": facing}).turn({"bob": {"defence": 1}}, ann=act(hit("bob")))) == [lead]


@rule("A-3.3", "A-3.4", "A-3.7", "A-10.1", "A-H.7")
@pytest.mark.parametrize(
    ("order", "lead"),
    [
        (move(wait(0.5), "bend"), 2),
        (move("bend"), 0),
        (move(wait(1), "bend"), 0),
        (move({"advance": "ann"}), 0),
        (move("kneel"), 1),
        (move("lie_down"), 2),
        (act(wait(0.5), {"turn": "ann"}), 3),
        (act(shoot("ann", "aimed", 100)), 3),
        (act(hit("ann")), 0),
    ],
)
def test_what_the_defender_is_doing(order, lead):
    assert leads(brawl(bob={"holding": ["revolver"]}).turn(ann=act(hit("bob")), bob=order)) == [lead]


@rule("A-3.7")
def test_posture_counts_on_attack_but_not_in_wrestling_on_the_ground():
    assert leads(brawl({"posture": "kneeling"}).turn(ann=act(hit("bob")))) == [-1]
    down = brawl({"posture": "kneeling"}, {"posture": "prone"})
    assert leads(down.turn(ann=act(wrestle("bob", "grab"), hit("bob")))) == [0, 1]


@rule("A-3.8", "A-H.21")
@pytest.mark.parametrize(
    ("item", "technique", "lead"), [("club", "choke", -2), ("shovel", "choke", 0), ("shovel", "grab", -2)]
)
def test_wrestling_with_full_hands(item, technique, lead):
    assert leads(brawl({"holding": [item]}).turn(ann=act(wrestle("bob", technique)))) == [lead]


@rule("A-4.1", "A-4.2", "A-1.13")
@pytest.mark.parametrize("away", [["retreat"], [wait(0.5), go("walk", [3, 0], 0.5)]])
@pytest.mark.parametrize(("reflexes", "struck"), [(5, 0), (50, 1)])
def test_reflexes_decide_between_a_blow_and_a_move_away(away, reflexes, struck):
    played = brawl().turn({"bob": {"reflexes": reflexes}}, ann=act(hit("bob")), bob=move(*away))
    assert (len(played.of("attack")), places(played), played.state["bob"]["brawling"]) == (struck, (0, 3), [])


@rule("A-4.2", "A-H.42", "A-H.11")
def test_a_retreat_goes_from_the_mean_of_the_opponents_and_keeps_the_facing():
    bob = brawl(cat=CAT).turn(bob=move("retreat")).state["bob"]
    assert (bob["at"], bob["facing"]) == ([2.41, -1.41], 270)


@rule("A-4.3", "A-H.14")
def test_with_nowhere_to_retreat_defence_is_one_worse_in_all():
    yard = brawl(game={"scene": {"walls": [[[1.2, -5], [1.2, 5]]]}})
    played = yard.turn({"ann": {"attack": 45}}, ann=act(*THRICE, moves=[ADVANCE] * 3))
    assert leads(played) == [0, 1, 1]
    assert played.state["bob"]["at"][0] < 1.2


@rule("A-4.4", "A-H.42")
def test_an_advance_keeps_a_retreating_man_in_reach():
    played = brawl().turn({"bob": {"reflexes": 1}}, ann=act(hit("bob"), moves=[ADVANCE]), bob=move("retreat"))
    assert (moments(played), places(played)) == ([1], (2, 3))


@rule("A-4.4")
def test_an_advance_follows_a_retreat_that_began_before_it():
    assert places(brawl().turn(ann=move(wait(0.5), ADVANCE), bob=move("retreat"))) == (2, 3)


@rule("A-4.5", "A-H.14", "A-H.41")
@pytest.mark.parametrize(
    ("ann", "bob", "bob_moves", "expected"),
    [(45, 60, [], (2, 3)), (45, 45, [], (0, 1)), (40, 30, [], (0, 1)), (40, 30, [{"advance": "ann"}], (-2, -1))],
)
def test_the_better_attacks_drive_back(ann, bob, bob_moves, expected):
    dice = {"ann": attacks(ann), "bob": attacks(bob)}
    played = brawl().turn(dice, ann=act(hit("bob"), moves=[ADVANCE]), bob=act(hit("ann"), moves=bob_moves))
    assert places(played) == expected


@rule("A-4.6")
def test_a_retreat_half_a_point_late_moves_up():
    played = brawl().turn(ann=move(ADVANCE), bob=move(go("walk", [1, 9], 0.5), "retreat"))
    assert (moments(played, "retreat"), places(played), played.of("move")) == ([1], (2, 3), [])


@rule("A-4.7", "A-H.45", "A-H.12")
def test_turning_is_an_action_and_attacking_turns_for_free():
    turned = brawl(bob={"facing": 90}).turn(ann=act(hit("bob")), bob=act({"turn": "ann"}))
    assert (moments(turned, "turned"), leads(turned)) == ([0.5], [0])
    assert leads(brawl(bob={"facing": 90}).turn(ann=act(hit("bob")), bob=act(hit("ann")))) == [0]


@rule("A-H.45")
def test_a_facing_does_not_track():
    assert Yard().turn(ann=move(go("walk", [0, 4], 1))).state["bob"]["facing"] == 270


@rule("A-5.2", "A-5.4", "A-H.14")
def test_press_builds_up_and_advances_unasked():
    played = brawl().turn({"bob": {"defence": 55}}, ann=act(*THRICE, tactic="press"))
    assert (leads(played), places(played)) == ([1, 2, 3], (6, 7))


@rule("A-5.3")
def test_a_lost_press_leaves_an_opening_for_one_attack():
    played = brawl().turn(ann=act(hit("bob"), tactic="press"), bob=act(hit("ann"), hit("ann")))
    assert leads(played, "bob") == [1, 0]


@rule("A-5.4", "A-5.11")
def test_tactics_bind_the_moves():
    assert brawl().refused("ann", move(ADVANCE, "retreat", ADVANCE, tactic="press")) == ["A-5.4"]
    assert brawl().refused("ann", move(ADVANCE, tactic="counter")) == ["A-5.11"]


@rule("A-5.1", "A-5.5", "A-H.3")
def test_guard_counts_against_everyone_and_only_in_the_comparison():
    dice = {"ann": attacks(1), "bob": attacks(80)}
    played = brawl(cat=CAT).turn(
        dice, ann=act(hit("bob")), bob=act(hit("ann"), tactic="guard"), cat=act(wait(1), hit("bob"))
    )
    assert (leads(played), leads(played, "bob"), leads(played, "cat")) == ([2], [-5], [-2])
    assert [e["zone"] for e in played.of("hurt")] == ["belly"]  # neither a block nor a fumble


@rule("A-5.6", "A-H.42")
def test_guard_retreats_from_an_advance_in_place_of_its_own_move():
    played = brawl().turn(ann=move(ADVANCE), bob=move("kneel", tactic="guard"))
    assert (places(played), played.state["bob"]["posture"]) == ((2, 3), "standing")


@rule("A-5.7", "A-H.9")
@pytest.mark.parametrize("tactic", ["guard", "counter"])
def test_guard_and_counter_strike_last(tactic):
    assert actors(brawl().turn(ann=act(hit("bob"), tactic=tactic), bob=act(hit("ann")))) == ["bob", "ann"]


@rule("A-5.8")
def test_guards_guess_counts_against_every_attack_that_opens_with_it():
    order = act(hit("bob", "head"), hit("bob", "belly", "head"), hit("bob", "head"))
    assert leads(brawl().turn(ann=order, bob={"tactic": {"guard": "head"}})) == [-4, -2, -4]


@rule("A-5.9", "A-5.10")
@pytest.mark.parametrize(("roll", "bonus"), [(45, 1), (50, 1), (80, 3), (40, 0)])
def test_counter_gains_from_attacks_that_buy_nothing(roll, bonus):
    played = brawl().turn(
        {"ann": attacks(roll)}, ann=act(hit("bob")), bob=act(hit("ann"), hit("ann"), tactic="counter")
    )
    assert leads(played, "bob") == [bonus, 0]


@rule("A-6.2")
@pytest.mark.parametrize(
    ("roll", "holding", "hurts"), [(80, [], []), (81, [], [("blunt", 2)]), (81, ["knife"], [("sharp", 2)])]
)
def test_a_bad_attack_hurts_the_striker(roll, holding, hurts):
    played = brawl(bob={"holding": holding}).turn({"ann": attacks(roll)}, ann=act(hit("bob")))
    assert [(e["harm"], e["loss"]) for e in played.of("hurt", actor="ann")] == hurts


@rule("A-6.3")
def test_a_good_defence_takes_the_first_body_blow_on_the_arm():
    yard = brawl({"attributes": {"agility": 90, "strength": 90}})
    played = yard.turn(
        {"ann": attacks(20), "bob": {"defence": 40, "block": 3}}, ann=act(hit("bob", "thigh", "head", "chest"))
    )
    assert played.of("attack")[0]["zones"] == ["thigh", "elbow", "chest"]


@rule("A-6.4", "A-8.1")
def test_brawlers_test_shock_and_never_panic():
    yard = brawl(cat={"at": [1, 5], "holding": ["revolver"]})
    played = yard.turn({"ann": attacks(30), "bob": {"will": 100}}, ann=act(hit("bob")), cat=act(shoot("bob", roll=30)))
    assert (len(played.of("shock", actor="bob")), played.of("panic")) == (2, [])


@rule("A-8.2", "A-H.42")
def test_one_who_was_hit_and_landed_nothing_does_not_follow():
    played = brawl().turn(
        {"bob": attacks(30)}, ann=move(wait(1), ADVANCE), bob=act(hit("ann"), moves=[wait(1), "retreat"])
    )
    assert places(played) == (0, 3)


@rule("A-8.3")
@pytest.mark.parametrize(
    ("will", "moves", "turns"), [(95, ["retreat"], 4), (81, ["retreat"], 3), (80, ["retreat"], 0), (95, [], 0)]
)
def test_the_beaten_may_flee(will, moves, turns):
    yard = brawl()
    played = yard.turn({"ann": attacks(30), "bob": {"will": will}}, ann=act(hit("bob")), bob=move(*moves))
    assert played.state["bob"]["fleeing"] == turns
    if turns:
        bob = yard.turn(bob=move("kneel")).state["bob"]
        assert (bob["at"], bob["fleeing"], bob["posture"]) == ([3 + 42, 0], turns - 1, "standing")


@rule("A-9.1", "A-9.2", "A-9.6", "A-H.25")
@pytest.mark.parametrize(
    ("item", "zone", "harm", "damage"),
    [
        ("knife", "thigh", "sharp", 11),
        ("knife", "knee", "blunt", 8),
        ("club", "knee", "hard", 8),
        ("club", "shin", "blunt", 8),
        ("rifle", "foot", "hard", 8),
    ],
)
def test_a_zone_beyond_the_item_is_struck_without_it(item, zone, harm, damage):
    order = act({"attack": {"target": "bob", "item": item, "zones": [zone]}})
    played = brawl({"holding": [item]}).turn({"ann": attacks(10)}, ann=order)
    assert [(e["harm"], e["damage"]) for e in played.of("hurt")] == [(harm, damage)]
    assert played.of("attack")[0]["mode"] == "dirty"


@rule("A-9.3", "A-H.9")
@pytest.mark.parametrize(("item", "first"), [("club", "bob"), ("bottle", "ann")])
def test_the_longer_item_strikes_first(item, first):
    played = brawl(bob={"holding": [item]}).turn(ann=act(hit("bob")), bob=act(hit("ann", item=item)))
    assert actors(played)[0] == first


@rule("A-9.4", "A-9.5")
@pytest.mark.parametrize(("holding", "roll", "vitality"), [([], 37, 54), (["bottle"], 30, 62)])
def test_a_long_item_against_bare_hands(holding, roll, vitality):
    yard = brawl({"holding": ["shovel"]}, {"holding": holding})
    played = yard.turn({"ann": attacks(roll)}, ann=act(hit("bob", "head", "shoulder", item="shovel")))
    assert (leads(played), played.state["bob"]["vitality"]) == ([2], vitality)


@rule("A-9.5")
@pytest.mark.parametrize(("item", "target"), [("knife", 57), ("club", 50)])
def test_only_a_sharp_item_helps_on_defence(item, target):
    played = brawl(bob={"holding": [item]}).turn(ann=act(hit("bob")))
    assert figure(played, "bob", "defence", "target") == target


@rule("A-9.7")
def test_the_gms_own_items():
    bowie = {"name": "Old Faithful", "like": "knife", "damage": 4, "attack": 5, "defence": 20, "instant": True}
    yard = brawl({"carrying": ["bowie"]}, {"holding": ["bowie"]}, game={"items": {"bowie": bowie}})
    played = yard.turn({"ann": attacks(10)}, ann=act({"draw": "Old Faithful"}, hit("bob", item="bowie")))
    assert (figure(played, "ann", "attack", "target"), figure(played, "bob", "defence", "target")) == (52, 60)
    assert (moments(played), played.of("hurt")[0]["damage"]) == ([1], 5 + 3 + 3 + 4)
    assert "with Old Faithful" in played.post()
