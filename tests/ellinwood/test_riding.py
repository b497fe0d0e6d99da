"""Horses (section 11, A-H.35). The horse goes 6, 13 and 21 m a point, and its d10 of 7 adds nothing but to speed."""

import pytest

from tests.ellinwood.yard import (
    Yard,
    act,
    figure,
    go,
    moments,
    move,
    rider,
    shoot,
    wait,
)

rule = pytest.mark.rule
FAR = {"at": [0, 90]}
GUN = {"holding": ["revolver"]}
FENCE = {"scene": {"obstacles": [{"line": [[10, -50], [10, 50]], "difficulty": 1}]}}


def ride(gait, *moves, dice=None, game=None, **horse):
    return Yard(rider(gait, **horse), FAR, game=game).turn({"ann": dice or {}}, ann=move(*moves))


def where(played):
    return played.state["ann"]["at"][0], played.state["ann"]["horse"]["gait"]


def shot_at_bob(*, dice=None, roll=30, horse=False, facing=0, bob_dice=None, **stats):
    yard = Yard(GUN, {"at": [6, 0], "facing": facing, **rider("halt", **stats)})
    return yard.turn({"ann": dice or {}, "bob": bob_dice or {}}, ann=act(shoot("bob", roll=roll, horse=horse)))


@rule("A-11.3", "A-11.15", "A-11.18", "A-H.45", "A-H.36")
@pytest.mark.parametrize(
    ("gait", "pace", "target", "result"),
    [("halt", 0, 30, 0), ("walk", 6, 25, -1), ("trot", 13, 15, -3), ("gallop", 21, 10, -3)],
)
def test_gaits_carry_the_rider_and_spoil_his_aim(gait, pace, target, result):
    yard = Yard({**rider(gait), **GUN, "marksmanship": 10}, {"at": [pace / 2, 6]})
    played = yard.turn(ann=act(shoot("bob", roll=30)))
    assert (played.state["ann"]["at"], played.state["ann"]["horse"]["heading"]) == ([3 * pace, 0], 90)
    assert (figure(played, "ann", "shot", "target"), figure(played, "ann", "shot", "result")) == (target, result)


@rule("A-11.18")
def test_marksmanship_counts_on_foot():
    assert figure(Yard({**GUN, "marksmanship": 10}).turn(ann=act(shoot("bob"))), "ann", "shot", "target") == 40


@rule("A-11.1", "A-11.5", "A-11.6", "A-11.11", "A-11.12", "A-11.8", "A-11.14")
@pytest.mark.parametrize(
    ("gait", "order", "broken"),
    [
        ("walk", move({"ride": 3}, "faster"), "A-H.8"),
        ("walk", act(shoot("bob"), moves=[{"gait": "trot"}]), "A-11.5"),
        ("walk", act(shoot("bob"), moves=["stop"]), "A-11.6"),
        ("walk", act(shoot("bob"), moves=["leap"]), "A-11.12"),
        ("walk", move("dismount"), "A-11.11"),
        ("halt", move({"walk": "bob"}), "A-11.11"),
        ("walk", act({"draw": "knife"}, moves=[wait(1), "faster"]), "A-11.8"),
        ("walk", act(shoot("bob", "sniper")), "A-11.14"),
        ("gallop", act(shoot("bob", "aimed")), "A-11.14"),
    ],
)
def test_what_a_rider_may_not_plan(gait, order, broken):
    assert Yard({**rider(gait), **GUN, "carrying": ["knife"]}).refused("ann", order) == [broken]


@rule("A-11.2", "A-11.5")
@pytest.mark.parametrize(
    ("roll", "die", "points", "gait"),
    [
        (50, 7, 2, "trot"),
        (40, 7, 2, "trot"),
        (50, 5, 1.5, "trot"),
        (1, 1, 0.5, "trot"),
        (50, 9, 2.5, "trot"),
        (90, 7, 3.5, "walk"),
    ],
)
def test_changing_gait(roll, die, points, gait):
    yard = Yard(rider("walk"), FAR)
    yard.turn({"ann": {"riding": roll, "horse": die}}, ann=move({"gait": "trot"}))
    assert where(yard.turn()) == (6 * points + (6 - points) * (13 if gait == "trot" else 6), gait)


@rule("A-11.6")
@pytest.mark.parametrize(("gait", "metres"), [("walk", 3), ("trot", 13), ("gallop", 31.5)])
def test_stopping(gait, metres):
    assert where(ride(gait, "stop")) == (metres, "halt")


@rule("A-11.4", "A-H.8")
def test_a_manoeuvre_counts_when_it_ends_even_in_the_next_turn():
    yard = Yard(rider("trot"), FAR)
    assert where(yard.turn(ann=move({"ride": 2}, "stop"))) == (26, "trot")
    assert where(yard.turn(ann=move("stop"))) == (39, "halt")


@rule("A-11.4")
def test_a_manoeuvre_cut_short_counts_in_proportion():
    yard = Yard(rider("walk", vitality=31), {"at": [0, 6], **GUN})
    played = yard.turn(ann=move("faster"), bob=act(shoot("ann", roll=30, horse=True)))
    assert played.state["ann"]["at"] == [3, 0]


@rule("A-11.7", "A-11.28", "A-H.35")
@pytest.mark.parametrize(
    ("verb", "dice", "pace", "kept"),
    [
        ("faster", {"riding": 30}, 16, 3),
        ("slower", {"riding": 30, "horse": [7, 7, 8]}, 11, 0),
        ("faster", {"riding": 1, "horse": 1}, 21, 8),
    ],
)
def test_tempo(verb, dice, pace, kept):
    played = ride("trot", verb, dice=dice)
    assert (where(played)[0], played.state["ann"]["horse"]["tempo"]) == (13 + 2 * pace, kept)


@rule("A-11.8")
def test_the_reins_hamper_actions():
    played = Yard({**rider("walk"), **GUN}, {"at": [0, 6]}).turn(ann=act(shoot("bob"), moves=["slower"]))
    assert figure(played, "ann", "shot", "target") == 50 - 20 - 5 - 15


@rule("A-11.9")
@pytest.mark.parametrize(
    ("gait", "roll", "steer", "moment", "heading"),
    [
        ("walk", 30, {"by": 90}, 0.5, 130),
        ("trot", 1, {"to": 0}, 2, 30),
        ("gallop", 1, {"by": -25}, 3, 65),
        ("walk", 50, {"to": "bob"}, 0.5, 90),
    ],
)
def test_turning(gait, roll, steer, moment, heading):
    played = ride(gait, {"steer": steer}, dice={"riding": roll})
    assert (moments(played, "manoeuvre"), played.state["ann"]["horse"]["heading"]) == ([moment], heading)


@rule("A-11.10", "A-H.35")
@pytest.mark.parametrize(
    ("moves", "dice", "did", "x"),
    [
        (["jump"], {"riding": 40}, "jumps", 39),
        (["jump"], {}, "refuses", 9.9),
        ([], {"horse": [7, 6]}, "jumps", 39),
        ([], {"horse": 9}, "swerves", 9.9),
        ([], {"horse": 10}, "stops", 9.9),
    ],
)
def test_a_fence(moves, dice, did, x):
    played = ride("trot", *moves, dice=dice, game=FENCE)
    assert ([e["did"] for e in played.of("horse")], where(played)[0]) == ([did], x)
    assert len(played.of("saddle")) == (did == "refuses")


@rule("A-11.24")
def test_a_horse_swerves_from_a_wall_unless_forbidden():
    wall = {"scene": {"walls": [[[10, -99], [10, 99]]]}}
    assert ride("trot", game=wall).state["ann"]["at"] == [9.9, -29.1]
    assert where(ride("trot", {"ride": {"straight": True}}, game=wall)) == (9.9, "halt")


@rule("A-11.11", "A-H.35")
def test_dismounting_and_mounting():
    yard = Yard(rider("halt"), {"at": [1, 0]})
    played = yard.turn(ann=move("dismount", go("walk", [0, 4], 1)))
    assert (moments(played, "manoeuvre"), played.state["ann"]["horse"]["at"]) == ([2], [0, 0])
    assert yard.refused("ann", move("mount")) == ["A-H.35"]
    played = yard.turn(bob=move({"mount": "ann"}))
    assert (moments(played, "manoeuvre"), played.state["ann"]["horse"]) == ([2], None)
    assert played.state["bob"]["horse"]["mounted"]


@rule("A-11.12")
@pytest.mark.parametrize(
    ("roll", "ground", "stands_at", "blows"),
    [
        (30, "soft", [], []),
        (40, "soft", [2.5], []),
        (60, "soft", [], [("blunt", 5)] * 2),
        (50, "hard", [], [("hard", 5)]),
    ],
)
def test_leaping_off_at_a_trot(roll, ground, stands_at, blows):
    played = ride("trot", "leap", "stand", dice={"riding": roll}, game={"scene": {"ground": ground}})
    assert (played.state["ann"]["at"], moments(played, "posture")) == ([6.5, 0], stands_at)
    assert [(e["harm"], e["damage"]) for e in played.of("hurt")] == blows
    assert [e["lost"] for e in played.of("unseated")] == ([1 + len(blows)] if roll > 30 else [])


@rule("A-11.13", "A-H.35")
@pytest.mark.parametrize(("roll", "mounted"), [(50, True), (51, False)])
def test_keeping_the_saddle(roll, mounted):
    assert shot_at_bob(bob_dice={"saddle": roll}).state["bob"]["horse"]["mounted"] == mounted
    called = Yard(rider("gallop"), FAR).turn({"ann": {"saddle": roll}}, [{"saddle": "ann"}])
    assert (called.state["ann"]["horse"]["mounted"], called.state["ann"]["vitality"]) == (
        mounted,
        70 - 7 * (not mounted),
    )


@rule("A-11.16")
@pytest.mark.parametrize(("gait", "result"), [("halt", 3), ("walk", 3), ("trot", 2)])
def test_recoil_from_the_saddle(gait, result):
    played = Yard({**rider(gait), **GUN}, FAR).turn(ann=act(shoot("bob", "aimed")))
    assert figure(played, "ann", "recoil", "result") == result


@rule("A-11.17")
@pytest.mark.parametrize(
    ("holding", "target", "result"),
    [(["rifle"], 30, 0), (["rifle", "knife"], 30, -1), (["carbine", "knife"], 25, 0), (["revolver", "knife"], 30, 0)],
)
def test_a_long_gun_in_one_hand(holding, target, result):
    played = Yard({**rider("halt"), "holding": holding}).turn(ann=act(shoot("bob", roll=25)))
    assert (figure(played, "ann", "shot", "target"), figure(played, "ann", "shot", "result")) == (target, result)


@rule("A-11.19", "A-H.30")
@pytest.mark.parametrize(("die", "zone"), [(11, "legs"), (70, "body"), (71, "chest"), (91, "head")])
def test_a_horses_zones(die, zone):
    played = shot_at_bob(dice={"location": die}, horse=True)
    assert (played.of("shot")[0]["zones"], played.state["bob"]["horse"]["vitality"]) == ([zone], 131)


@rule("A-11.20", "A-11.22")
def test_wounds_slow_a_horse():
    yard = Yard(GUN, {"at": [6, 0], "facing": 0, **rider("halt")})
    yard.turn({"ann": {"location": 20, "damage": 10}}, ann=act(shoot("bob", roll=30, horse=True)))
    played = yard.turn({"bob": {"horse": 6}}, bob=move({"gait": "trot"}))
    assert figure(played, "bob", "horse", "horse_points") == 7 - 1 - 6
    assert played.state["bob"]["at"] == [6, 5 + 8 - 2 - 1]


@rule("A-11.21")
@pytest.mark.parametrize(
    ("location", "damage", "vitality", "lying", "dead"),
    [
        (95, [10, 10, 10, 1], 140, True, True),
        (95, [10, 10, 9, 1], 140, False, False),
        (50, 3, 42, False, False),
        (50, 3, 41, True, False),
        (50, 10, 40, True, True),
    ],
)
def test_a_horse_goes_down(location, damage, vitality, lying, dead):
    yard = Yard({"holding": ["rifle"]}, {"at": [6, 0], "facing": 0, **rider("halt", vitality=vitality)})
    played = yard.turn({"ann": {"location": location, "damage": damage}}, ann=act(shoot("bob", roll=30, horse=True)))
    horse = played.state["bob"]["horse"]
    assert (horse["lying"], horse["dead"], horse["mounted"]) == (lying, dead, not lying)


@rule("A-11.22", "A-H.35")
def test_a_wounded_horse_may_bolt_until_it_is_mastered():
    yard = Yard(GUN, {"at": [6, 0], "facing": 0, **rider("halt")})
    played = yard.turn({"bob": {"horse": 8}}, ann=act(shoot("bob", roll=30, horse=True)))
    assert (played.state["bob"]["at"], yard.refused("bob", move("stop"))) == ([6, 2.5 * 21], ["A-H.35"])
    outcomes = [yard.turn({"bob": {"horse": die}}, bob=move("calm")).state["bob"]["horse"]["bolting"] for die in (8, 7)]
    assert outcomes == [True, False]


@rule("A-11.23")
@pytest.mark.parametrize(
    ("shot", "struck"),
    [
        ({}, "hurt"),
        ({"roll": 35}, "horse_hurt"),
        ({"roll": 35, "horse": True}, "hurt"),
        ({"dice": {"location": [5, 70]}}, "horse_hurt"),
        ({"facing": 270}, "horse_hurt"),
        ({"facing": 90, "horse": True, "dice": {"location": 95}}, "hurt"),
    ],
)
def test_horse_and_rider_take_each_others_bullets(shot, struck):
    assert [e["kind"] for e in shot_at_bob(**shot).events if e["kind"] in ("hurt", "horse_hurt")] == [struck]


@rule("A-11.25", "A-H.35")
@pytest.mark.parametrize(
    ("metres", "die", "did"), [(5, 7, ["steady"]), (5, 9, ["rears"]), (5, 10, ["bolts"]), (6, 10, [])]
)
def test_a_near_shot_tests_nerve_once_a_turn(metres, die, did):
    yard = Yard(GUN, {"at": [metres, 0], **rider("halt")}, cat=FAR)
    played = yard.turn({"bob": {"horse": die}}, ann=act(*[shoot("cat", roll=99)] * 2))
    assert ([e["did"] for e in played.of("horse")], len(played.of("saddle"))) == (did, did == ["rears"])


@rule("A-11.25")
def test_the_gm_can_startle_a_horse():
    assert where(Yard(rider("halt"), FAR).turn({"ann": {"horse": 10}}, [{"startle": "ann"}])) == (63, "gallop")


@rule("A-11.26")
def test_every_tenth_turn_wounds_tell():
    yard = Yard(rider("halt", damage=45))
    yard.state.turn = 8
    vitality = [yard.turn({"ann": {"horse": [8, 2]}}).state["ann"]["horse"]["vitality"] for _ in range(3)]
    assert vitality == [140, 137, 137]  # endurance 7 - 2, against an 8 and a 2


@rule("A-11.27")
@pytest.mark.parametrize(("horse", "moves"), [({"vitality": 0}, []), ({"cavalry": True}, ["lay_horse"])])
def test_a_horse_on_the_ground_is_cover(horse, moves):
    yard = Yard(GUN, {"at": [9, 0], **rider("halt", mounted=False, at=[8, 0], **horse)})
    played = yard.turn(ann=act(wait(2), shoot("bob")), bob=move(*moves))
    assert figure(played, "ann", "shot", "target") == 30 - 10
    assert Yard(rider("halt", mounted=False)).refused("ann", move("lay_horse")) == ["A-11.27"]


@rule("A-11.9")
@pytest.mark.parametrize(("roll", "passed", "degrees"), [(40, True, 20), (50, False, 0)])
def test_a_turn_with_no_success_degree_fails(roll, passed, degrees):
    (turn,) = ride("walk", {"steer": {"by": 90}}, dice={"riding": roll}).of("manoeuvre")
    assert (turn["passed"], turn["amount"]) == (passed, degrees)
