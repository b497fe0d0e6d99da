"""The main action: the roll, the bases and the options."""

import pytest

from tests.chips.kit import BAD, EVERYWHERE, EXCELLENT, MIDDLING, act, gun, order, reload, table_of

rule = pytest.mark.rule
CHAMBERS = ("spent", "charged", "rammed", "loaded")
PLENTY = {"bands": {"bad": {"damnit": 20}, "excellent": {"nice": 20}}}


@rule("C-9.1", "C-H.7")
@pytest.mark.parametrize(
    ("dice", "total", "band", "nice", "damnit"),
    [
        ([4, 5], 12, "bad", 0, 4),
        ([5, 5], 13, "middling", 3, 2),
        ([7, 7], 17, "middling", 3, 2),
        ([7, 8], 18, "excellent", 6, 0),
    ],
)
def test_the_total_is_dealt_out_in_chips_and_the_base_always_happens(dice, total, band, nice, damnit):
    event = reload(table_of("muzzle_rifle", firearms=2, skill=1), dice)
    assert [event[key] for key in ("dice", "total", "band", "nice", "damnit")] == [dice, total, band, nice, damnit]
    assert (event["rounds"], event["taken"]) == (1, ["stress"] * damnit)


@rule("C-H.7")
@pytest.mark.parametrize(("rolled", "total"), [([7, 5], 12), (7, 14)])
def test_a_player_may_supply_the_dice(rolled, total):
    played = table_of("colt").play({"ann": order("reload") | {"rolls": {"reload": rolled}}})
    assert played.of("reload")[0]["total"] == total


@rule("C-2.1", "C-2.2", "C-2.4", "C-4.1", "C-4.2", "C-5.1", "C-6.1", "C-7.1")
@pytest.mark.parametrize(
    ("name", "rounds"),
    [
        ("colt", 4), ("remington", 4), ("smith_wesson", 6), ("merwin", 6), ("winchester", 8), ("henry", 4),
        ("spencer", 4), ("muzzle_shotgun", 1), ("derringer", 2), ("cap_derringer", 1),
    ],
)  # fmt: skip
def test_the_default_base_leaves_the_gun_ready(name, rounds):
    table = table_of(name)
    reload(table, BAD)
    assert gun(table, "loaded", "spent", "open", "ammo") == (rounds, 0, False, 24 - rounds)


@rule("C-2.4")
def test_a_main_action_closes_an_open_smith_and_wesson():
    table = table_of("smith_wesson", {"open": True, "spent": 0})
    reload(table, BAD)
    assert not gun(table, "open")


@rule("C-6.1", "C-H.20")
@pytest.mark.parametrize(("name", "rounds"), [("muzzle_shotgun", 1), ("cap_derringer", 1), ("derringer", 4)])
def test_a_muzzle_loaders_base_is_one_barrel_and_a_derringers_all(name, rounds):
    assert reload(table_of(name, {"capacity": 4}), EXCELLENT)["rounds"] == rounds


@rule("C-2.5", "C-H.7")
@pytest.mark.parametrize(
    ("moving", "walk", "modifier"), [("walk", -2, -2), ("jog", -2, -4), ("crouch", -2, -4), ("jog", -5, -7)]
)
def test_moving_worsens_the_roll(moving, walk, modifier):
    event = reload(table_of("merwin", house={} if walk == -2 else {"walk": walk}), EXCELLENT, moving=moving)
    assert (event["modifier"], event["total"]) == (modifier, 20 + modifier)


@rule("C-2.6", "C-4.5", "C-H.10")
@pytest.mark.parametrize(
    ("name", "die", "rounds"),
    [("colt", MIDDLING, 5), ("colt", EXCELLENT, 6), ("winchester", EXCELLENT, 11), ("henry", EXCELLENT, 7)],
)
def test_with_no_list_nice_buys_rounds_at_two(name, die, rounds):
    assert reload(table_of(name), die)["rounds"] == rounds


@rule("C-H.10")
def test_an_empty_list_buys_nothing_and_a_useless_option_is_passed_over():
    assert reload(table_of("colt"), EXCELLENT, nice=[])["bought"] == []
    assert reload(table_of("colt", {"loaded": 2}), MIDDLING, nice=["round", "reaction"])["bought"] == ["reaction"]


@rule("C-2.7", "C-4.7", "C-H.11")
@pytest.mark.parametrize(("name", "rounds"), [("colt", 2), ("winchester", 6), ("henry", 2)])
def test_each_short_is_a_round_fewer(name, rounds):
    event = reload(table_of(name), BAD, damnit=["short"] * 3)
    assert (event["taken"], event["rounds"]) == (["short", "short"], rounds)


@rule("C-H.12")
@pytest.mark.parametrize("fields", [{"loaded": 5}, {"ammo": 1}])
def test_the_count_is_cut_before_short_and_short_stops_at_nothing(fields):
    table = table_of("colt", fields)
    event = reload(table, BAD, damnit=["short", "short"])
    assert (event["rounds"], event["taken"]) == (0, ["short", "stress", "stress"])
    assert gun(table, "spent") == 0


@rule("C-4.3", "C-4.4", "C-H.19")
def test_a_magazine_stays_open_between_bases():
    table = table_of("henry", {"capacity": 20})
    for loaded in (6, 12):
        reload(table, BAD, base="open")
        assert gun(table, "loaded", "open") == (loaded, True)
    assert reload(table, BAD)["base"] == "close"
    assert gun(table, "loaded", "open") == (16, False)


@rule("C-4.6", "C-H.8", "C-H.11")
def test_option_close_is_three_and_shuts_the_magazine_after_the_last_round():
    table = table_of("henry")
    event = reload(table, EXCELLENT, base="open", nice=["close", "close", "round", "round"])
    assert event["bought"] == ["close", "round"]
    assert gun(table, "loaded", "open") == (7, False)
    assert reload(table, EXCELLENT, base="cycle", nice=["close"])["bought"] == []


@rule("C-3.1", "C-3.2", "C-3.3", "C-3.4", "C-3.5", "C-3.6", "C-H.18")
@pytest.mark.parametrize(
    ("base", "before", "after", "ammo"),
    [
        ("full", (2, 0, 0, 0), (1, 0, 0, 1), 23),
        ("full", (0, 1, 1, 0), (0, 1, 1, 1), 23),
        ("full", (0, 3, 3, 0), (0, 3, 3, 0), 24),
        ("strip", (6, 0, 0, 0), (0, 1, 0, 0), 23),
        ("charge", (0, 0, 0, 0), (0, 3, 0, 0), 21),
        ("charge", (0, 0, 0, 4), (0, 2, 0, 4), 22),
        ("ram", (0, 4, 0, 0), (0, 1, 3, 0), 24),
        ("ram", (5, 1, 0, 0), (5, 0, 1, 0), 24),
        ("cap", (0, 0, 4, 0), (0, 0, 1, 3), 24),
        ("cap", (0, 0, 1, 0), (0, 0, 0, 1), 24),
    ],
)
def test_the_bases_of_a_cap_revolver(base, before, after, ammo):
    table = table_of("cap_revolver", dict(zip(CHAMBERS, before, strict=True)))
    reload(table, EXCELLENT, base=base)
    assert gun(table, *CHAMBERS, "ammo") == (*after, ammo)


@rule("C-3.7")
def test_option_full_is_a_whole_chamber_for_six():
    table = table_of("cap_revolver")
    assert reload(table, MIDDLING, nice=["full"])["rounds"] == 1
    assert reload(table, EXCELLENT, nice=["full", "speed"])["bought"] == ["full"]
    assert gun(table, *CHAMBERS) == (3, 0, 0, 3)


@rule("C-3.8", "C-3.9", "C-H.8", "C-H.18")
@pytest.mark.parametrize(
    ("base", "wanted", "bought"),
    [
        ("charge", ["charge"] * 4, ["charge"] * 3),
        ("charge", ["ram", "cap", "speed"], ["ram", "cap"]),
        ("charge", ["cap", "ram", "speed"], ["ram", "speed"]),
        ("full", ["charge", "ram", "cap", "speed"], ["charge", "ram", "cap"]),
        ("strip", ["charge", "ram", "ram", "speed"], ["charge", "ram", "speed"]),
    ],
)
def test_an_operation_is_two_if_the_base_includes_it_and_else_three(base, wanted, bought):
    assert reload(table_of("cap_revolver", {"spent": 0}), EXCELLENT, base=base, nice=wanted)["bought"] == bought


@rule("C-3.10", "C-H.18")
@pytest.mark.parametrize(
    ("base", "shorts", "after"),
    [("full", 1, (5, 0, 1, 0)), ("full", 2, (5, 1, 0, 0)), ("full", 3, (6, 0, 0, 0)), ("strip", 2, (0, 0, 0, 0))],
)
def test_short_leaves_a_chamber_unfinished(base, shorts, after):
    table = table_of("cap_revolver", house=PLENTY)
    reload(table, BAD, base=base, damnit=["short"] * shorts)
    assert gun(table, *CHAMBERS) == after


@rule("C-9.3", "C-9.4", "C-9.5", "C-9.6", "C-9.7", "C-9.8", "C-9.9", "C-9.10", "C-9.11")
@pytest.mark.parametrize("name", ["colt", "cap_revolver", "winchester", "muzzle_rifle", "derringer", "cap_derringer"])
def test_every_main_action_has_the_common_options_at_their_prices(name):
    # 1 + 1 + 2 Nice! and 1 + 1 + 2 + 1 + 3 + 3 Damnit! leave nothing for the last item of either list.
    nice, damnit = ["cover", "speed", "reaction"], ["exposed", "stress", "drop", "limb", "head", "dirt"]
    table = table_of(name, situation=EVERYWHERE, house={"bands": {"middling": {"nice": 4, "damnit": 11}}})
    event = reload(table, MIDDLING, nice=[*nice, "speed"], damnit=[*damnit, "exposed"])
    assert (event["bought"], event["taken"]) == (nice, damnit)
    assert gun(table, "dirty")
    assert table.state.characters["ann"].stress == 1


@rule("C-9.3", "C-9.4", "C-9.6", "C-H.11")
def test_options_repeat_up_to_their_limits():
    table = table_of("colt", situation=EVERYWHERE, house=PLENTY)
    good = reload(table, EXCELLENT, nice=["cover"] * 4 + ["reaction", "speed"] * 2)
    assert good["bought"] == ["cover", "cover", "cover", "reaction", "speed", "speed"]
    assert (good["accuracy"], good["speed"]) == (-3, 2)
    bad = reload(table, BAD, damnit=["limb", "head", "dirt", "exposed"] * 2)
    assert bad["taken"] == ["limb", "head", "dirt", "exposed", "exposed"] + ["stress"] * 11
    assert bad["accuracy"] == 2


@rule("C-9.8", "C-H.8")
@pytest.mark.parametrize(("ammo", "left"), [(10, 4), (5, 0), (4, 0)])
def test_a_dropped_round_comes_out_of_what_is_left(ammo, left):
    table = table_of("colt", {"ammo": ammo})
    reload(table, BAD, damnit=["drop", "drop"])
    assert gun(table, "loaded", "ammo") == (4, left)


@rule("C-9.7", "C-H.9")
def test_the_damnit_list_is_read_once_and_the_rest_is_stress():
    table = table_of("colt", situation=EVERYWHERE, stress=2)
    assert reload(table, BAD, damnit=["drop", "head", "limb"])["taken"] == ["drop", "limb", "stress"]
    assert table.state.characters["ann"].stress == 3


@rule("C-9.3", "C-9.6", "C-9.9", "C-9.10", "C-9.11", "C-H.13")
@pytest.mark.parametrize(
    ("situation", "allowed"),
    [
        ([], []),
        (["cover"], ["cover"]),
        (["firefight"], []),
        (["seen"], ["exposed", "exposed"]),
        (["outdoors"], ["dirt"]),
        (["cover", "firefight"], ["cover", "limb", "head", "exposed"]),
    ],
)
def test_the_situation_decides_which_options_hold(situation, allowed):
    table = table_of("colt", situation=situation, house={"bands": {"middling": {"damnit": 12}}})
    event = reload(table, MIDDLING, nice=["cover"], damnit=["exposed", "limb", "head", "dirt", "exposed"])
    assert [name for name in event["bought"] + event["taken"] if name != "stress"] == allowed


@rule("C-H.13")
def test_the_gm_replaces_a_situation_from_that_turn_on():
    table = table_of("colt", situation=["outdoors"])
    entry = {"reload": {"nice": ["cover"], "damnit": ["dirt"]}}
    assert act(table, entry, situation={"ann": ["cover"]}).of("reload")[0]["bought"] == ["cover"]
    assert act(table, entry, die=BAD).of("reload")[0]["taken"] == ["stress"] * 4


@rule("C-9.5", "C-H.14")
def test_a_reaction_is_left_to_the_gm_and_the_order_goes_on():
    played = act(table_of("colt"), {"reload": {"nice": ["reaction", "speed"]}}, "fire")
    assert played.of("reload")[0]["awaits_ruling"]
    assert played.of("shot")[0]["left"] == 5


@rule("C-H.14")
def test_stress_and_dirt_stay_and_change_nothing():
    table = table_of("colt", {"dirty": True}, stress=9)
    played = act(table, "reload", "fire", die=EXCELLENT)
    assert (played.of("reload")[0]["total"], len(played.of("shot"))) == (20, 1)
    assert (table.state.characters["ann"].stress, gun(table, "dirty")) == (9, True)
