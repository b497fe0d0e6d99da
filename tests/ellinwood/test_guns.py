"""Shots and reloading (section 10, A-H.31 to A-H.34, C-H.26 to C-H.28)."""

import pytest

from tests.ellinwood.yard import (
    Yard,
    act,
    actors,
    figure,
    go,
    moments,
    move,
    reasons,
    shoot,
    wait,
)

rule = pytest.mark.rule
ARMED = {"holding": ["revolver"]}
RELOAD = act("reload")


def behind(height, x=4):
    return {"scene": {"cover": [{"line": [[x, -1], [x, 1]], "height": height}]}}


def armed(gun, *, also=(), **fields):
    return {"holding": [gun, *also], "guns": {gun: fields}}


def loading(played):
    return [(event["at"], event["step"], event["cost"]) for event in played.of("load_step")]


@rule("A-H.31")
@pytest.mark.parametrize(
    ("mode", "recoil", "times", "target"),
    [
        ("snap", 1, [0.5], 30),
        ("aimed", 50, [1.5], 50),
        ("aimed", 51, [1.5], 40),
        ("sniper", 1, [3], 70),
        ("rapid", 1, [1, 1, 1], 20),
    ],
)
def test_the_modes(mode, recoil, times, target):
    played = Yard(ARMED).turn({"ann": {"recoil": recoil, "shot": 100}}, ann=act(shoot("bob", mode)))
    assert (moments(played, "shot"), figure(played, "ann", "shot", "target")) == (times, target)
    gun = played.state["ann"]["guns"]["revolver"]
    assert (gun["loaded"], gun["spent"]) == (6 - len(times), len(times))


@rule("A-H.31", "C-H.6")
def test_an_empty_gun_does_not_fire():
    yard = Yard(armed("revolver", loaded=2))
    order = act(shoot("bob", "rapid", [99, 99]), shoot("bob"))
    assert yard.warned("ann", order) == ["gun_empty"]
    played = yard.turn(ann=order)
    assert (len(played.of("shot")), reasons(played, "ann")) == (2, ["gun_empty"] * 2)
    assert Yard().refused("ann", order) == ["A-H.31"] * 2


@rule("A-H.32")
@pytest.mark.parametrize(
    ("bob", "ann_moves", "bob_moves", "game", "penalty"),
    [
        ({"at": [29, 0]}, [], [], None, -20),
        ({}, [go("walk", [0, 1], 1)], [], None, -5),
        ({}, [go("jog", [0, 1], 1)], [], None, -20),
        ({}, [], [go("jog", [5, 1], 1)], None, -10),
        ({}, [], [go("zigzag", [5, 1], 1)], None, -20),
        ({"posture": "prone"}, [], [], None, -10),
        ({}, [], [], behind("low"), -10),
        ({}, [], [], behind("high"), -20),
        ({}, [], [], behind("high", x=1), 0),
        ({"cover": "low"}, [], [], None, -10),
        ({"cover": "low"}, [], [go("walk", [5, 1], 1)], None, 0),
    ],
)
def test_what_is_added_to_a_shot(bob, ann_moves, bob_moves, game, penalty):
    played = Yard(ARMED, bob, game=game).turn(ann=act(shoot("bob", roll=99), moves=ann_moves), bob=move(*bob_moves))
    assert figure(played, "ann", "shot", "target") == 30 + penalty


@rule("A-H.32")
@pytest.mark.parametrize(
    ("height", "location", "hit"), [("low", 70, False), ("low", 80, True), ("high", 80, False), ("high", 60, True)]
)
def test_cover_screens_zones(height, location, hit):
    yard = Yard(ARMED, game=behind(height))
    played = yard.turn({"ann": {"location": location}}, ann=act(shoot("bob", roll=10 if height == "high" else 20)))
    assert played.of("shot")[0]["hit"] == hit


@rule("A-H.32")
def test_no_shots_at_a_sprint():
    assert Yard(ARMED).refused("ann", act(shoot("bob"), moves=[go("sprint", [0, 99], 1)])) == ["A-H.32"]


@rule("A-10.3", "A-H.22")
@pytest.mark.parametrize(
    ("roll", "dice", "game", "struck"),
    [
        (35, {}, None, ["cat"]),
        (35, {"stray": 1}, None, []),
        (45, {}, None, []),
        (30, {"location": [5, 70]}, None, ["cat"]),
        (10, {}, behind("high"), ["cat"]),
        (30, {}, behind("high"), ["cat"]),
        (35, {"bystander": 2}, None, ["dan"]),
    ],
)
def test_a_shot_into_a_brawl_may_stray(roll, dice, game, struck):
    yard = Yard(ARMED, game=game, cat={"at": [5, 1], "brawling": ["bob"]}, dan={"at": [5, 2], "brawling": ["cat"]})
    assert actors(yard.turn({"ann": {"bystander": 1, **dice}}, ann=act(shoot("bob", roll=roll))), "hurt") == struck


@rule("A-H.33")
@pytest.mark.parametrize(
    ("roll", "will", "panics"), [(30, 71, True), (35, 71, True), (35, 70, False), (45, 100, False)]
)
def test_panic_under_fire(roll, will, panics):
    played = Yard(ARMED).turn(
        {"bob": {"will": will}}, ann=act(*[shoot("bob", roll=roll)] * 2), bob=move(wait(2), "kneel")
    )
    assert played.state["bob"]["posture"] == ("prone" if panics else "kneeling")
    assert len(played.of("panic")) == (roll < 45)


@rule("A-H.8")
def test_aiming_carries_over_if_it_is_ordered_again():
    for second, expected in (("aimed", [0.5]), ("rapid", [1, 1, 1])):
        yard = Yard(ARMED)
        assert not yard.turn(ann=act(wait(2), shoot("bob", "aimed"))).of("shot")
        assert moments(yard.turn(ann=act(shoot("bob", second))), "shot") == expected


@rule("C-H.26", "C-H.15")
def test_the_five_guns():
    guns = Yard({"carrying": ["derringer", "revolver", "carbine", "rifle", "shotgun"]}).turn().state["ann"]["guns"]
    assert [(gun["loaded"], gun["ammo"]) for gun in guns.values()] == [(2, 24), (6, 24), (12, 24), (1, 24), (2, 24)]


@rule("A-H.34", "C-H.27", "C-H.4", "C-H.5", "C-2.9", "C-H.17")
def test_a_step_cut_by_the_turns_end_is_resumed_only_at_once():
    for delay, expected in (([], [1, 3]), ([wait(0.5)], [2.5])):
        yard = Yard(armed("revolver", loaded=0))
        played = yard.turn(ann=RELOAD)
        assert (loading(played), played.state["ann"]["loading"]["paid"]) == ([(2, "round", 4)], 2)
        assert moments(yard.turn(ann=act(*delay, "reload")), "load_step") == expected


@rule("C-H.27")
def test_a_cancelled_step_is_lost_and_finished_ones_stand():
    yard = Yard(armed("carbine", loaded=0), ARMED)
    played = yard.turn({"ann": {"shock": 60}}, ann=RELOAD, bob=act(wait(1), shoot("ann", roll=30)))
    assert (played.state["ann"]["guns"]["carbine"]["loaded"], played.state["ann"]["loading"]) == (1, None)


@rule(
    "C-1.1", "C-1.2", "C-1.3", "C-1.4", "C-1.5", "C-H.16", "C-2.3", "C-2.4", "C-2.10", "C-2.11", "C-2.12", "C-4.9",
    "C-4.10", "C-4.11", "C-H.19", "C-6.2", "C-8.1", "C-8.2", "C-8.3", "C-H.21", "C-H.28",
)  # fmt: skip
@pytest.mark.parametrize(
    ("sheet", "steps", "expected"),
    [
        (armed("breech_carbine", loaded=0), [], [("round", 4)]),
        (armed("rifle", loaded=0), [], [("round", 5)]),
        (armed("cap_rifle", loaded=0), [], [("round", 6)]),
        (armed("shotgun", loaded=0), [], [("round", 5), ("round", 3)]),
        (armed("smith_wesson", loaded=5), [], [("eject", 4), ("round", 2), ("close", 2)]),
        (armed("henry", loaded=14), [], [("open", 3), ("round", 2), ("close", 3)]),
        (armed("spencer", loaded=1, speedloaders=1), ["open", "speedloader"], [("open", 3), ("speedloader", 5)]),
        (armed("derringer", loaded=1), [], [("round", 4)]),
        (
            armed("colt", cylinders=[{}]),
            ["remove", "switch", "fit", "swap"],
            [("remove", 3), ("switch", 0), ("fit", 3), ("swap", 6)],
        ),
        (armed("cap_revolver", loaded=5), [], [("round", 6)]),
        (armed("muzzle_rifle", loaded=0), [], [("round", 12)]),
    ],
)
def test_a_step_takes_its_price_in_half_points(sheet, steps, expected):
    played = Yard(sheet, game={"house": {"turn_points": 6}}).turn(ann=act({"reload": {"steps": steps}}))
    assert [(step, cost) for _, step, cost in loading(played)] == expected
    assert loading(played)[-1][0] == sum(cost for _, cost in expected) / 2


@rule("C-H.28", "C-10.2", "C-10.5", "C-10.7", "C-H.22", "C-2.8", "C-4.8")
@pytest.mark.parametrize(
    ("sheet", "costs"),
    [
        (armed("carbine", also=["knife"], loaded=11), [4]),
        (armed("carbine", loaded=11) | {"wounds": [{"zone": "left_hand", "injury": "damaged_joint"}]}, [4]),
        (armed("carbine", loaded=11) | {"wounds": [{"zone": "right_hand", "injury": "damaged_joint"}]}, [6]),
        (armed("schofield", also=["knife"], loaded=5), [4, 2]),
        (armed("smith_wesson", also=["knife"], loaded=5), [4]),
    ],
)
def test_loading_with_one_hand(sheet, costs):
    assert [cost for _, _, cost in loading(Yard(sheet).turn(ann=RELOAD))] == costs


@rule("C-10.1", "C-H.25", "C-H.3", "C-H.27")
def test_what_cannot_be_loaded():
    assert Yard(armed("cap_revolver", also=["knife"], loaded=0)).refused("ann", RELOAD) == ["C-10.1"]
    assert Yard(ARMED).refused("ann", act({"reload": {"steps": ["eject"]}})) == ["C-H.25"]
    assert Yard({"carrying": ["revolver"]}).refused("ann", RELOAD) == ["C-H.27"]
    played = Yard(armed("henry", loaded=0)).turn(ann=act({"reload": {"steps": ["round", "open"]}}))
    assert (reasons(played, "ann"), loading(played)) == (["state"], [(1.5, "open", 3)])


@rule("C-1.5", "C-H.16")
@pytest.mark.parametrize(("idle", "price"), [(0, 3), (1, 5)])
def test_a_doubles_second_round_is_cheap_in_the_next_turn_and_no_later(idle, price):
    yard, one = Yard(armed("shotgun", loaded=0)), act({"reload": {"steps": ["round"]}})
    yard.turn(ann=one)
    for _ in range(idle):
        yard.turn()
    assert [(step, cost) for _, step, cost in loading(yard.turn(ann=one))] == [("round", price)]
