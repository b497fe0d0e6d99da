"""Damage, shock, bleeding and injuries (A-H.24 to A-H.30, A-H.43)."""

import pytest

from tests.ellinwood.yard import (
    Yard,
    act,
    attacks,
    brawl,
    figure,
    go,
    hit,
    moments,
    move,
    reasons,
    shoot,
    wait,
)

rule = pytest.mark.rule


def wound(zone, damage, harm="blunt", when=0.5, who="bob"):
    return {"wound": {"who": who, "zone": zone, "damage": damage, "harm": harm, "when": when}}


@rule("A-H.24")
@pytest.mark.parametrize(("vitality", "out", "dead"), [(20, False, False), (19, True, False), (-1, False, True)])
def test_vitality(vitality, out, dead):
    yard = Yard({"attributes": {"endurance": 64}})
    state = yard.turn(rulings=[{"set": {"who": "bob", "vitality": vitality}}, wound("thigh", 19)]).state
    assert (state["bob"]["unconscious"], state["bob"]["dead"], state["ann"]["vitality"]) == (out, dead, 84)
    assert (state["bob"]["posture"] == "prone") == (out or dead)


@rule("A-H.25")
@pytest.mark.parametrize(
    ("gun", "metres", "damage"),
    [
        ("derringer", 2, 6),
        ("revolver", 2, 9),
        ("carbine", 2, 14),
        ("rifle", 2, 12),
        ("shotgun", 2, 15),
        ("shotgun", 20, 9),
    ],
)
def test_each_gun_has_its_dice(gun, metres, damage):
    played = Yard({"holding": [gun]}, {"at": [metres, 0]}).turn(ann=act(shoot("bob", roll=5)))
    assert played.state["bob"]["vitality"] == 70 - damage


@rule("A-H.25")
@pytest.mark.parametrize(("item", "damage"), [(None, 7 + 5), ("club", 7 + 10), ("axe", 7 + 20)])
def test_each_kind_of_blow_has_its_dice(item, damage):
    yard = brawl({"holding": [item] if item else [], "attributes": {"strength": 79}})
    played = yard.turn({"ann": {"attack": 30, "damage": 10}}, ann=act(hit("bob", item=item)))
    assert played.state["bob"]["vitality"] == 70 - damage


@rule("A-H.26")
@pytest.mark.parametrize(
    ("zone", "damage", "roll", "lost", "posture"),
    [
        ("belly", 4, 100, None, "standing"),
        ("belly", 5, 60, 0, "standing"),
        ("belly", 10, 70, 1, "standing"),
        ("groin", 10, 70, 1.5, "prone"),
    ],
)
def test_shock(zone, damage, roll, lost, posture):
    played = Yard().turn({"bob": {"shock": roll}}, [wound(zone, damage)])
    assert [e["lost"] for e in played.of("shock")] == ([] if lost is None else [lost])
    assert played.state["bob"]["posture"] == posture


@rule("A-H.26")
def test_a_faint_lasts_its_turns():
    yard = Yard()
    yard.turn({"bob": {"shock": 100, "faint": 2}}, [wound("neck", 5)])
    assert [yard.turn().state["bob"]["unconscious"] for _ in range(2)] == [True, False]


@rule("A-H.26", "A-H.43", "A-H.8")
def test_lost_time_cancels_a_blow_delays_the_rest_and_pauses_a_walk():
    dice = {"ann": attacks(30), "bob": {"shock": 70}}
    played = brawl().turn(dice, ann=act(hit("bob")), bob=act(*[hit("ann")] * 3))
    assert (moments(played, actor="bob"), reasons(played, "bob")) == ([2.5], ["shock", "no_time"])
    yard = Yard({"holding": ["revolver"]})
    played = yard.turn(
        {"bob": {"shock": 80}}, ann=act(shoot("bob", roll=25)), bob=move(go("walk", [5, 99], 1.5), "kneel")
    )
    assert (played.state["bob"]["at"], moments(played, "posture")) == ([5, 6], [3])


@rule("A-H.26", "A-H.43")
def test_lost_time_runs_into_the_next_turn_and_to_the_later_end():
    yard = Yard()
    dice = {"bob": {"shock": [80, 60]}}
    assert yard.turn(dice, [wound("belly", 5, when=2.5), wound("belly", 5, when=3)]).state["bob"]["lost"] == 0.5
    assert moments(yard.turn(bob=move("kneel")), "posture") == [1]


@rule("A-H.27")
@pytest.mark.parametrize(
    ("zone", "damage", "harm", "loss"),
    [
        ("thigh", 9, "sharp", 1), ("thigh", 10, "bullet", 2), ("thigh", 20, "sharp", 4), ("thigh", 30, "sharp", 8),
        ("neck", 10, "sharp", 4), ("thigh", 19, "hard", 0),
    ],
)  # fmt: skip
def test_bleeding_starts_with_the_next_turn(zone, damage, harm, loss):
    yard = Yard()
    assert yard.turn(rulings=[wound(zone, damage, harm)]).state["bob"]["vitality"] == 70 - damage
    assert yard.turn().state["bob"]["vitality"] == 70 - damage - loss


@rule("A-H.28")
@pytest.mark.parametrize(
    ("zone", "damage", "harm", "injury"),
    [
        ("knee", 9, "hard", None), ("knee", 10, "hard", "damaged_joint"), ("hand", 20, "hard", "shattered_joint"),
        ("shin", 19, "hard", None), ("forearm", 20, "hard", "fracture"), ("chest", 12, "blunt", "ribs"),
        ("chest", 30, "hard", "ribs"), ("chest", 20, "sharp", "pneumothorax"), ("chest", 30, "bullet", "valve"),
        ("groin", 20, "blunt", "organs"), ("head", 12, "blunt", "jaw"), ("head", 20, "blunt", "knockout"),
        ("head", 30, "blunt", "fatal"), ("neck", 30, "sharp", "fatal"),
    ],
)  # fmt: skip
def test_injuries(zone, damage, harm, injury):
    played = Yard().turn(rulings=[wound(zone, damage, harm)], bob=move(wait(1), "kneel"))
    bob = played.state["bob"]
    assert (played.of("hurt")[0]["injury"], bob["vitality"]) == (injury, 70 - damage)
    assert (bob["dead"], bob["unconscious"]) == (injury == "fatal", injury == "knockout")
    assert bob["posture"] == ("prone" if injury in ("fatal", "knockout") else "kneeling")


@rule("A-H.29")
def test_an_injured_arm_drops_its_item_and_is_useless():
    yard = Yard(bob={"holding": ["club", "knife"], "carrying": ["bottle"]})
    assert yard.turn(rulings=[wound("left_elbow", 10)]).state["bob"]["holding"] == ["club"]
    assert yard.refused("bob", act({"draw": "bottle"})) == ["A-13.2"]


@rule("A-H.29")
@pytest.mark.parametrize(
    ("injury", "treated", "allowed", "barred"),
    [
        ("damaged_joint", False, "walk", "fast_walk"),
        ("fracture", False, "crawl", "walk"),
        ("fracture", True, "walk", "fast_walk"),
    ],
)
def test_an_injured_leg(injury, treated, allowed, barred):
    yard = Yard({"wounds": [{"zone": "shin", "injury": injury, "treated": treated}]})
    assert [yard.refused("ann", move({gait: "bob"})) for gait in (allowed, barred)] == [[], ["A-H.29"]]


@rule("A-H.29")
@pytest.mark.parametrize(
    ("injury", "treated", "target", "loss"),
    [("ribs", False, 45, 0), ("organs", False, 30, 2), ("valve", False, 30, 4), ("pneumothorax", True, 50, 0)],
)
def test_pain_and_inward_wounds(injury, treated, target, loss):
    played = Yard({"wounds": [{"zone": "chest", "injury": injury, "treated": treated}]}).turn()
    assert (figure(played, "ann", "reflexes", "target"), played.state["ann"]["vitality"]) == (target, 70 - loss)


@rule("A-H.30")
@pytest.mark.parametrize(
    ("die", "roll", "zone"),
    [
        (10, 30, None),
        (11, 30, "left_foot"),
        (44, 30, "right_hand"),
        (76, 30, "belly"),
        (72, 20, "chest"),
        (99, 1, "head"),
    ],
)
def test_the_location_table(die, roll, zone):
    played = Yard({"holding": ["revolver"]}).turn({"ann": {"location": die}}, ann=act(shoot("bob", roll=roll)))
    assert [e["zone"] for e in played.of("hurt")] == ([zone] if zone else [])
