"""First aid, and moving the wounded (section 12)."""

import pytest

from tests.ellinwood.yard import (
    Yard,
    act,
    assault,
    figure,
    go,
    moments,
    move,
    reasons,
    shoot,
    wait,
)

rule = pytest.mark.rule
KIT = {"carrying": ["bandage", "splint", "plaster", "knife"], "skills": ["surgeon"]}
CUT = {"zone": "left_thigh", "damage": 11, "bleeding": "ordinary"}
DRESS, STAUNCH = {"dress": "bob"}, {"staunch": "bob"}


def ward(wound=CUT, ann=KIT, bob=None, **more):
    return Yard(ann, {"at": [1, 0], "wounds": [wound], "vitality": 200, **(bob or {})}, **more)


def work(yard, entry, rolls, who="ann"):
    """Order the aid until it ends, with its two rolls; return the points that it took and whether it helped."""
    for turn in range(12):
        dice = {"aid": rolls if turn == 0 else rolls[-1]}
        for event in yard.turn({who: dice}, **{who: act(entry)}).of("aid"):
            if event["passed"] is not None:
                return 3 * turn + event["at"], event["passed"]
    return None


@rule("A-12.1", "A-12.5", "A-H.8")
@pytest.mark.parametrize(
    ("bleeding", "rolls", "outcome"),
    [
        ("minor", [60, 60], (10, True)), ("minor", [80, 61], (14, False)), ("ordinary", [1, 50], (10, True)),
        ("ordinary", [1, 51], (10, False)), ("heavy", [1, 40], (10, True)), ("critical", [1, 31], (10, False)),
    ],
)  # fmt: skip
def test_a_dressing(bleeding, rolls, outcome):
    yard = ward(CUT | {"bleeding": bleeding})
    assert work(yard, DRESS, rolls) == outcome
    assert (yard.state.characters["bob"].wounds[0].bleeding is None) == outcome[1]
    assert ("bandage" in yard.state.characters["ann"].carrying) != outcome[1]


@rule("A-12.2", "A-12.4", "A-12.7", "A-12.9")
@pytest.mark.parametrize(
    ("yard", "entry", "broken"),
    [
        ({"bob": {"posture": "prone"}}, DRESS, "A-12.2"),
        ({"bob": {"at": [2, 0], "unconscious": True}}, DRESS, "A-12.2"),
        ({"ann": {}}, DRESS, "A-12.4"),
        (
            {"ann": {"carrying": ["bandage"]}, "wound": {"zone": "knee", "injury": "damaged_joint"}},
            {"splint": "bob"},
            "A-12.7",
        ),
        ({"ann": KIT | {"wounds": [{"zone": "knee", "injury": "damaged_joint"}]}}, "splint", "A-12.7"),
        (
            {"ann": {"carrying": ["plaster"]}, "wound": {"zone": "chest", "injury": "pneumothorax"}},
            {"seal": "bob"},
            "A-12.9",
        ),
        (
            {"ann": KIT | {"carrying": ["plaster"]}, "wound": {"zone": "chest", "injury": "valve"}},
            {"seal": "bob"},
            "A-12.9",
        ),
    ],
)
def test_what_aid_needs(yard, entry, broken):
    assert ward(**yard).refused("ann", act(entry)) == [broken]


@rule("A-12.3")
def test_aid_can_be_broken_off_and_resumed():
    yard = ward()
    assert yard.refused("ann", act(DRESS, {"turn": 0})) == ["A-H.8"]
    yard.turn(ann=act(wait(1), DRESS))
    yard.turn(ann=act({"turn": 0}))
    assert work(yard, DRESS, [50]) == (10 - 2, True)


@rule("A-12.4")
@pytest.mark.parametrize(("roll", "points"), [(60, 3), (80, 4)])
def test_tearing_a_bandage(roll, points):
    yard = ward(ann={})
    assert work(yard, "tear", [roll]) == (points, True)
    assert yard.state.characters["ann"].carrying == ["bandage"]


@rule("A-12.6")
@pytest.mark.parametrize(("zone", "roll", "outcome"), [("left_forearm", 40, (15, True)), ("forearm", 41, (20, False))])
def test_dressing_oneself(zone, roll, outcome):
    assert work(ward(CUT | {"zone": zone}, bob=KIT), "dress", [1, roll], "bob") == outcome


@rule("A-12.8", "A-12.7")
@pytest.mark.parametrize(
    ("injury", "roll", "spent"),
    [("fracture", 60, "bandage"), ("damaged_joint", 40, "splint"), ("shattered_joint", 30, "splint")],
)
def test_splinting(injury, roll, spent):
    yard = ward({"zone": "knee", "injury": injury})
    assert [work(yard, {"splint": "bob"}, [70, last]) for last in (roll + 1, roll)] == [(12, False), (12, True)]
    assert yard.state.characters["bob"].wounds[0].treated
    assert spent not in yard.state.characters["ann"].carrying


@rule("A-12.10")
@pytest.mark.parametrize(("injury", "roll"), [("pneumothorax", 40), ("valve", 60)])
def test_a_lung(injury, roll):
    yard = ward({"zone": "chest", "injury": injury}, KIT | {"attributes": {"will": 90}})
    assert [work(yard, {"seal": "bob"}, [last]) for last in (roll + 1, roll)] == [(5, False), (5, True)]


@rule("A-12.11")
def test_a_hand_stops_the_blood_for_its_degrees_and_then_tests_again():
    yard = ward()
    turns = [(25, [STAUNCH]), (99, []), (45, []), (35, []), (1, ["let_go"])]  # against 50 - 5
    losses = [[e["loss"] for e in yard.turn({"ann": {"aid": r}}, ann=act(*a)).of("bled")] for r, a in turns]
    assert losses == [[], [], [2], [], [2]]


@rule("A-12.12")
def test_three_hands_at_most_and_none_during_a_dressing():
    yard = ward(cat={"at": [1, 1]}, dan={"at": [2, 0]})
    played = yard.turn(ann=act(STAUNCH), bob=act("staunch"), cat=act(STAUNCH), dan=act(STAUNCH))
    assert reasons(played, "dan") == ["too_many_hands"]
    played = yard.turn(ann=act(DRESS))
    assert played.state["bob"]["wounds"][0]["pressed"] == []
    assert reasons(yard.turn(ann=act(DRESS), cat=act(STAUNCH)), "cat") == ["being_dressed"]


@rule("A-12.13")
def test_pressing_leaves_one_hand_and_roots_both():
    yard = ward()
    yard.turn(ann=act(STAUNCH))
    assert yard.refused("ann", act({"draw": "knife"})) == []
    assert yard.refused("ann", act({"draw": "knife"}, {"draw": "splint"})) == ["A-13.2"]
    away = move({"walk": {"to": [9, 9]}})
    assert (yard.refused("ann", away), yard.refused("ann", away | act("let_go"))) == (["A-12.13"], [])
    assert yard.turn(bob=away).state["bob"]["at"] == [1, 0]


@rule("A-12.14", "A-12.15")
def test_supporting():
    yard = ward(bob={"posture": "prone"}, cat={"at": [2, 0]})
    assert yard.refused("ann", move({"lift": "bob"}, go("jog", [0, 99], 1))) == ["A-12.15"]
    played = yard.turn(ann=move({"lift": "bob"}, go("fast_walk", [0, 99], 1), go("walk", [0, 99], 1)))
    assert (moments(played, "lifted"), played.state["bob"]["at"]) == ([1], [1, 4])
    yard = ward(bob={"posture": "prone"}, cat={"at": [2, 0]})
    orders = {who: move({"lift": "bob"}, go("fast_walk", [x, 99], 1)) for who, x in (("ann", 0), ("cat", 2))}
    assert yard.turn(**orders).state["bob"]["at"] == [1, 6]


@rule("A-12.16")
def test_support_burdens_both():
    yard = ward(ann={"holding": ["colt"], "carrying": ["knife"]}, cat={"at": [0, 5]})
    yard.turn(ann=move({"lift": "bob"}))
    assert yard.refused("ann", act({"draw": "knife"})) == ["A-13.2"]
    assert yard.refused("bob", {"assault": assault("cat")}) == ["A-12.16"]
    played = yard.turn(ann=act(shoot("cat")))
    assert (figure(played, "ann", "shot", "target"), figure(played, "bob", "reflexes", "target")) == (
        20,
        (25 + 40) // 2,
    )


@rule("A-12.17")
@pytest.mark.parametrize(("roll", "metres"), [(51, 0), (50, 0.5), (20, 2)])
def test_dragging(roll, metres):
    yard = ward(ann={"holding": ["colt"]}, bob={"posture": "prone", "holding": ["colt"]}, cat={"at": [0, 5]})
    drag = {"drag": {"target": "bob", "to": [-9, 0], "roll": roll}}
    played = yard.turn(ann=act(shoot("cat", roll=99), moves=[drag]), bob=act(shoot("cat", roll=99)))
    assert (moments(played, "dragged"), played.state["bob"]["at"]) == ([2], [1 - metres, 0])
    assert (figure(played, "ann", "shot", "target"), figure(played, "bob", "shot", "target")) == (10, 0)


@rule("A-12.5")
@pytest.mark.parametrize(("last", "passed"), [(50, True), (51, False)])
def test_a_players_second_roll_is_the_last_test_of_a_dressing_done_in_one_turn(last, passed):
    yard = ward(game={"house": {"turn_points": 10}})
    order = act({"dress": {"target": "bob", "roll": [1, last]}})
    played = yard.play({"ann": order, "bob": {}})
    assert [event["passed"] for event in played.of("aid")] == [None, passed]
    assert [(roll.value, roll.source) for roll in yard.rolled if roll.name == "aid"] == [
        (1, "player"),
        (last, "player"),
    ]
