"""On foot, and things in the hands (A-H.11 to A-H.13, A-H.36, A-H.37, section 13)."""

import pytest

from tests.ellinwood.yard import (
    WALL,
    Yard,
    act,
    assault,
    attacks,
    brawl,
    go,
    hit,
    moments,
    move,
    reasons,
    shoot,
    wait,
)

rule = pytest.mark.rule


@rule("A-H.11")
@pytest.mark.parametrize(
    ("gait", "metres"), [("crawl", 2), ("walk", 4), ("fast_walk", 6), ("zigzag", 8), ("jog", 10), ("sprint", 14)]
)
def test_gaits(gait, metres):
    ann = Yard().turn(ann=move(go(gait, [0, -99], 1.5))).state["ann"]
    assert (ann["at"], ann["facing"]) == ([0, -1.5 * metres], 180)


@rule("A-H.11")
def test_a_wall_blocks_moves_shots_and_blows():
    yard = Yard({"holding": ["revolver"]}, {"at": [3.5, 0]}, game={"scene": WALL})
    order = act(shoot("bob"), moves=[{"walk": {"to": [9, 0]}}], assault=assault("bob"))
    assert set(yard.warned("ann", order)) == {"wall_in_way", "no_sight", "never_reached"}
    played = yard.turn(ann=order)
    assert (played.state["ann"]["at"], played.of("shot"), played.of("attack")) == ([2.9, 0], [], [])


@rule("A-H.12")
def test_postures_take_their_time():
    played = Yard().turn(ann=move("lie_down", "stand", "bend", "straighten"), bob=move("lie_down", "kneel", "stand"))
    assert moments(played, "posture", actor="ann") == [0.5, 1.5, 2, 2.5]
    assert moments(played, "posture", actor="bob") == [0.5, 1, 1.5]
    assert Yard().refused("ann", move("kneel", {"walk": "bob"})) == ["A-H.12"]


@rule("A-H.37", "A-H.13")
def test_two_who_run_at_each_other_stop_a_metre_apart():
    played = Yard(bob={"at": [8, 0]}, cat={"at": [2, 0]}).turn(
        ann=move(go("jog", "bob", 1)), bob=move(go("walk", "ann", 1))
    )
    assert (played.state["ann"]["at"], played.state["bob"]["at"]) == ([5, 0], [6, 0])


def test_a_move_without_points_ends_on_arrival():
    assert moments(Yard().turn(ann=move({"walk": {"to": [0, 3]}}, "kneel")), "posture") == [1.5]


@rule("A-13.1")
@pytest.mark.parametrize(("raised", "taken", "turned", "metres"), [(True, 0.5, 1, 12), (False, 1, 2, 6)])
def test_taking_from_the_ground_adds_the_stoop(raised, taken, turned, metres):
    yard = Yard(game={"scene": {"items": [{"item": "colt", "at": [0, 1], "raised": raised}]}})
    played = yard.turn(ann=act({"take": "colt"}, {"turn": 0}, moves=[go("walk", [0, 99], 3)]))
    assert (moments(played, "item"), moments(played, "turned")) == ([taken], [turned])
    assert (played.state["ann"]["at"], played.state["ann"]["guns"]["colt"]["loaded"]) == ([0, metres], 6)
    yard.turn()
    assert yard.state.ground == []


@rule("A-13.1")
def test_a_dead_mans_gun_keeps_its_own_rounds():
    bob = {"at": [1, 0], "dead": True, "holding": ["colt"], "guns": {"colt": {"loaded": 2}}}
    ann = Yard({"holding": ["colt"]}, bob).turn(ann=act({"take": "colt"})).state["ann"]
    assert {name: gun["loaded"] for name, gun in ann["guns"].items()} == {"colt": 6, "colt_2": 2}


@rule("A-13.2", "A-13.4", "A-H.36")
def test_drawing_stowing_and_dropping():
    yard = Yard({"holding": ["club", "bottle"], "carrying": ["knife"]})
    assert yard.refused("ann", act({"draw": "knife"})) == ["A-13.2"]
    played = yard.turn(ann=act({"drop": "club"}, {"draw": "knife"}, {"stow": "bottle"}, wait(2), {"drop": "knife"}))
    assert moments(played, "item") == [0, 0.5, 1, 3]
    assert (played.state["ann"]["carrying"], [thing.item for thing in yard.state.ground]) == (
        ["bottle"],
        ["club", "knife"],
    )


@rule("A-13.3", "A-H.36")
@pytest.mark.parametrize(
    ("roll", "concealed", "moment"), [(50, [], 0), (60, [], 0), (70, [], 0.5), (100, [], 1.5), (50, ["knife"], 1)]
)
def test_a_quick_draw(roll, concealed, moment):
    yard = Yard({"carrying": ["knife"], "concealed": concealed})
    played = yard.turn(ann=act({"quick_draw": {"item": "knife", "roll": roll}}, wait(3)))
    assert moments(played, "item") == [moment]


@rule("A-13.5", "A-13.6", "A-13.7")
@pytest.mark.parametrize(("roll", "damage", "bleeding"), [(50, None, None), (45, 8, None), (30, 9, "minor")])
def test_the_whip(roll, damage, bleeding):
    yard = Yard({"holding": ["whip"]}, {"at": [4, 0]})
    played = yard.turn({"bob": {"defence": 1}}, ann=act({"whip": {"target": "bob", "zone": "foot", "roll": roll}}))
    expected = [(1, damage, damage // 2, bleeding)] if damage else []
    assert [(e["at"], e["damage"], e["loss"], e["bleeding"]) for e in played.of("hurt")] == expected


@rule("A-13.6", "A-13.7")
@pytest.mark.parametrize(
    ("strength", "zone", "injury"),
    [
        (0, "knee", None),
        (150, "knee", None),
        (400, "knee", "damaged_joint"),
        (900, "knee", "damaged_joint"),
        (400, "chest", None),
    ],
)
def test_a_whip_injures_little_and_always_shocks(strength, zone, injury):
    yard = Yard({"holding": ["whip"], "attributes": {"strength": strength}}, {"at": [3, 0], "vitality": 999})
    played = yard.turn(ann=act({"whip": {"target": "bob", "zone": zone, "roll": 20}}))
    assert (played.of("hurt")[0]["injury"], len(played.of("shock"))) == (injury, 1)


@rule("A-13.5")
def test_a_lash_out_of_readiness_waits_for_its_range():
    ready = act({"ready": {"against": "bob", "whip": "chest"}})
    played = Yard({"holding": ["whip"]}, {"at": [7, 0]}).turn(
        {"ann": {"whip": 99}}, ann=ready, bob=move({"walk": "ann"})
    )
    assert moments(played, "whip") == [1]


@rule("A-13.8")
def test_up_close_a_whip_is_only_its_handle():
    order = act({"whip": {"target": "bob", "zone": "head"}}, hit("bob", item="whip"))
    played = brawl({"holding": ["whip"]}).turn({"ann": attacks(30)}, ann=order)
    assert (reasons(played, "ann"), played.of("hurt")[0]["harm"]) == (["whip_too_close"], "hard")


@rule("A-13.9", "A-H.22")
@pytest.mark.parametrize(
    ("item", "metres", "moment"),
    [("stone", 15, 0.5), ("stone", 16, 1), ("club", 15, 1), ("club", 16, 1.5), ("chair", 4, 2), ("chair", 5, 3)],
)
def test_a_throw_takes_time_by_weight_and_distance(item, metres, moment):
    yard = Yard({"holding": [item]}, {"at": [metres, 0]})
    assert moments(yard.turn(ann=act({"throw": {"item": item, "target": "bob"}})), "throw") == [moment]
    assert [(thing.item, thing.at) for thing in yard.state.ground] == [(item, (metres, 0))]


@rule("A-13.9", "A-13.10", "A-H.22")
@pytest.mark.parametrize(("metres", "roll", "zones"), [(9.9, 40, ["belly"]), (10, 40, []), (10, 30, ["chest"])])
def test_a_throw_needs_a_degree_for_each_full_five_metres(metres, roll, zones):
    played = Yard({"holding": ["stone"]}, {"at": [metres, 0]}).turn(
        ann=act({"throw": {"item": "stone", "target": "bob", "roll": roll}})
    )
    assert (played.of("throw")[0]["zones"], played.state["bob"]["vitality"]) == (zones, 70 - 8 * len(zones))
    far = Yard({"holding": ["chair"]}, {"at": [11, 0]})
    assert far.refused("ann", act({"throw": {"item": "chair", "target": "bob"}})) == ["A-13.9"]
