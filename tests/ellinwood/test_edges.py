"""Limits and corners: floors, caps, and what happens exactly on a boundary."""

import pytest

from tests.ellinwood.yard import Yard, act, brawl, figure, go, hit, move, rider, shoot

rule = pytest.mark.rule


@rule("A-H.42")
def test_one_who_stands_amid_his_opponents_retreats_backwards():
    yard = brawl(cat={"at": [2, 0], "brawling": ["bob"]})
    assert yard.turn(bob=move("retreat")).state["bob"]["at"] == [3, 0]


@rule("A-H.13", "A-H.37")
def test_a_mover_stops_at_the_house_gap():
    played = Yard(game={"house": {"gap": 0.5}}).turn(ann=move(go("sprint", "bob", 0.5)))
    assert played.state["ann"]["at"] == [4.5, 0]


@rule("A-H.37")
def test_a_mover_who_is_already_at_a_metre_follows_at_his_own_gait():
    played = brawl().turn(ann=move(go("walk", "bob", 0.5)), bob=move(go("jog", [99, 0], 0.5)))
    assert played.state["ann"]["at"] == [2, 0]


@rule("A-H.11")
def test_a_move_is_measured_to_the_centimetre():
    assert Yard().turn(ann=move({"walk": {"to": [1, 1]}})).of("move")[0]["metres"] == 1.41


@rule("A-H.24")
def test_one_who_is_out_for_want_of_vitality_wakes_as_soon_as_it_is_back():
    down = {"wound": {"who": "bob", "zone": "foot", "damage": 9, "when": 0.5}}
    back = {"set": {"who": "bob", "vitality": 5, "when": 1}}
    played = Yard(bob={"vitality": 9}).turn(rulings=[down, back])
    assert [(e["kind"], e["at"]) for e in played.events if e["kind"] in ("down", "woke")] == [
        ("down", 0.5),
        ("woke", 1),
    ]


@rule("A-13.1", "C-H.6")
def test_the_check_knows_that_a_gun_he_drops_and_takes_again_is_still_empty():
    yard = Yard({"holding": ["colt"], "guns": {"colt": {"loaded": 0}}})
    assert yard.warned("ann", act({"drop": "colt"}, {"take": "colt"}, shoot("bob"))) == ["gun_empty"]


@rule("A-9.7", "A-13.5")
def test_a_whip_of_the_gms_own_lashes_with_its_bonuses():
    items = {"blacksnake": {"like": "whip", "attack": 10, "damage": 4}}
    yard = Yard({"holding": ["blacksnake"]}, {"at": [3, 0]}, game={"items": items})
    played = yard.turn(ann=act({"whip": {"target": "bob", "zone": "chest", "roll": 50}}))
    assert (figure(played, "ann", "whip", "target"), played.of("hurt")[0]["damage"]) == (55, 5 + 3 + 4)


@rule("A-H.30")
def test_success_degrees_raise_a_location_to_100_at_most():
    played = Yard({"holding": ["colt"]}).turn({"ann": {"location": 99}}, ann=act(shoot("bob", roll=10)))
    assert figure(played, "ann", "location", "") == 100


@rule("A-11.20")
def test_wounds_take_a_horses_speed_down_to_0_and_no_further():
    assert Yard(rider("trot", speed=2, leg_damage=45), {"at": [0, 50]}).turn().state["ann"]["at"] == [15, 0]


@rule("A-H.25")
@pytest.mark.parametrize(("holding", "sides"), [([], [5]), (["club"], [10]), (["knife"], [10, 10])])
def test_the_dice_of_a_blunt_a_hard_and_a_sharp_blow(holding, sides):
    yard = brawl({"holding": holding})
    yard.turn({"ann": {"attack": 10}}, ann=act(hit("bob", **({"item": holding[0]} if holding else {}))))
    assert [roll.sides for roll in yard.rolled if roll.name == "damage"] == sides


@rule("A-4.1")
@pytest.mark.parametrize(("x", "holder"), [(1.4, "ann"), (1.5, None)])
def test_a_hold_is_lost_at_a_metre_and_a_half(x, holder):
    played = brawl(bob={"held_by": "ann"}).turn(
        ann=act({"hold": "bob"}), bob={"submit": True}, rulings=[{"set": {"who": "bob", "at": [x, 0], "when": 1}}]
    )
    assert played.state["bob"].get("held_by") == holder
    assert [(event["at"], event["rules"]) for event in played.of("released")] == ([] if holder else [(1, ["A-4.1"])])


def test_the_odds_count_no_loss_for_one_who_has_left():
    yard = brawl()
    before = yard.state
    played = yard.turn({"ann": {"attack": 10}}, ann=act(hit("bob")), rulings=[{"leave": {"who": "bob", "when": "end"}}])
    measures = yard.rules.measures(before, yard.state, played.outcome.events, "ann")
    assert (measures["hits"], measures["damage_dealt"], measures["damage_taken"]) == (True, 0, 0)


@pytest.mark.parametrize(("ann", "dealt"), [(act(hit("bob")), 8), ({}, 0)])
def test_the_odds_count_the_vitality_that_each_lost(ann, dealt):
    yard = brawl()
    before = yard.state
    played = yard.turn({"ann": {"attack": 10}}, ann=ann)
    own, his = (yard.rules.measures(before, yard.state, played.outcome.events, who) for who in ("ann", "bob"))
    assert (own["damage_dealt"], own["is_hurt"], his["damage_taken"], his["is_hurt"]) == (
        dealt,
        False,
        dealt,
        dealt > 0,
    )


@pytest.mark.parametrize(("name", "sides"), [("horse", 10), ("choke", 10), ("lock", 10), ("guess", 3), ("fumble", 5)])
def test_a_die_is_not_pinned_to_a_face_that_it_lacks(name, sides):
    def faults(face):
        return [each.fault.code for each in Yard().take_in(dice={"ann": {name: face}}).problems if each.is_error]

    assert (faults(sides), faults(sides + 1)) == ([], ["face_range"])
