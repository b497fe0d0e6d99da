"""Refusals, warnings, the read-back, and what game.yaml may say."""

import pytest

from tests.chips.kit import act, costs, gun, order, reload, steps, table_of
from tests.table import Table
from turnproc.core.problems import Refusal

rule = pytest.mark.rule


def codes(table, *actions):
    return [fault.code for fault in table.check("ann", order(*actions))]


@rule("C-1.1", "C-2.9", "C-3.1", "C-3.4", "C-3.5", "C-3.6", "C-4.2", "C-4.4", "C-5.1", "C-6.1", "C-7.1", "C-8.5")
@rule("C-9.2", "C-H.1", "C-H.19", "C-H.24", "C-H.25")
@pytest.mark.parametrize(
    ("name", "fields", "actions", "broken"),
    [
        ("colt", {}, ["reload", "reload"], "C-H.1"),
        ("colt", {}, ["load", "reload"], "C-H.1"),
        ("shotgun", {}, ["reload"], "C-1.1"),
        ("cap_revolver", {}, [{"reload": {"moving": "walk"}}], "C-9.2"),
        ("derringer", {}, [{"reload": {"moving": "jog"}}], "C-9.2"),
        ("cap_revolver", {"cylinder_out": True}, ["reload"], "C-8.5"),
        ("cap_revolver", {}, [{"reload": {"base": "charge"}}], "C-3.4"),
        ("cap_revolver", {}, [{"reload": {"base": "ram"}}], "C-3.5"),
        ("cap_revolver", {}, [{"reload": {"base": "cap"}}], "C-3.6"),
        ("henry", {"open": True}, [{"reload": {"base": "cycle"}}], "C-4.2"),
        ("henry", {}, [{"reload": {"base": "close"}}], "C-4.4"),
        ("colt", {}, [{"fire": "henry"}], "C-H.25"),
        ("colt", {}, [{"reload": {"base": "cycle"}}], "C-H.25"),
        ("colt", {}, [{"reload": {"nice": ["luck"]}}], "C-H.25"),
        ("winchester", {}, [{"reload": {"nice": ["close"]}}], "C-H.25"),
        ("derringer", {}, [{"reload": {"nice": ["round"]}}], "C-H.25"),
        ("muzzle_rifle", {}, [{"reload": {"damnit": ["short"]}}], "C-H.25"),
        ("cap_derringer", {}, [{"reload": {"damnit": ["short"]}}], "C-H.25"),
        ("cap_revolver", {}, [steps("round")], "C-H.25"),
        ("henry", {}, [steps("speedloader")], "C-H.25"),
        ("merwin", {}, [steps("close")], "C-H.25"),
        ("muzzle_rifle", {}, ["load"], "C-H.25"),
        ("cap_derringer", {}, ["load"], "C-H.25"),
        ("colt", {}, [{"load": {"steps": ["round"], "rounds": 1}}], "C-H.25"),
    ],
)
def test_an_illegal_order_names_its_rule(name, fields, actions, broken):
    assert list(table_of(name, fields).refused("ann", order(*actions))) == [broken]


@rule("C-H.25")
def test_every_fault_is_named_at_its_place():
    entry = {"moving": "walk", "hands": "left", "base": "ram", "nice": ["speed", "round"]}
    faults = table_of("cap_revolver").check("ann", order("fire", {"reload": entry}))
    assert sorted(fault.rule for fault in faults) == ["C-10.1", "C-3.5", "C-9.2", "C-H.1", "C-H.25"]
    assert [fault.path for fault in faults if fault.rule == "C-H.25"] == [("actions", 1, "nice", 1)]


@rule("C-H.15", "C-H.25")
def test_the_default_gun_is_the_first_held_or_the_only_one():
    sheets = {
        "ann": {"holding": ["lamp", "henry", "colt"], "carrying": ["derringer"]},
        "bob": {"guns": {"Betsy": {"model": "colt"}}},
        "cal": {"carrying": ["colt", "henry"]},
    }
    table = Table({"ruleset": "chips", "characters": sheets})
    assert list(table.refused("cal", order("fire"))) == ["C-H.25"]
    played = table.play({"ann": order("fire", {"fire": "derringer"}), "bob": order("fire", {"fire": "betsy"})})
    assert [event["gun"] for event in played.of("shot")] == ["henry", "derringer", "Betsy", "Betsy"]
    assert [played.state["ann"]["guns"][name]["ammo"] for name in ("henry", "colt", "derringer")] == [24, 24, 24]


@pytest.mark.parametrize(
    ("fields", "sheet", "actions", "warning"),
    [
        ({}, {}, ["fire"], "shots_not_fired"),
        ({}, {}, [{"reload": {"nice": []}}, {"fire": {"shots": 5}}], "shots_not_fired"),
        ({"loaded": 6}, {}, ["reload"], "nothing_to_load"),
        ({"ammo": 0}, {}, ["load"], "nothing_to_load"),
        ({}, {}, [{"load": {"rounds": 2}}], "step_not_done"),
        ({}, {}, [steps("swap")], "step_not_done"),
        ({}, {}, [{"reload": {"damnit": ["dirt"]}}], "option_out_of_place"),
        ({}, {"hands": "left"}, [{"load": {"hands": "both"}}], "hands_ignored"),
        ({"loaded": 6}, {}, [{"fire": {"target": "ann"}}], "friendly_fire"),
    ],
)
def test_a_likely_slip_is_a_warning_in_every_language(fields, sheet, actions, warning):
    table = table_of("colt", fields, **sheet)
    assert [(fault.code, fault.severity) for fault in table.check("ann", order(*actions))] == [(warning, "warning")]
    assert len({table.messages("ann", order(*actions), language) for language in ("en", "ru", "bg")}) == 3


def test_a_plan_that_a_good_roll_allows_is_no_slip():
    assert codes(table_of("colt"), "reload", {"fire": {"shots": 6}}) == []
    assert codes(table_of("colt"), "load") == []


def test_dropping_part_paid_work_is_a_warning():
    table = table_of("colt", {"loaded": 1}, hands="right")
    act(table, "load")
    assert (codes(table, "fire"), codes(table), codes(table, "load")) == (["payment_lost"], ["payment_lost"], [])


def test_the_read_back_gives_each_band_its_chance_and_outcome():
    # With +3 the dice need 10 for middling and 15 for excellent: 36, 43 and 21 ways in 100.
    text = table_of("colt", firearms=3).read_back("ann", order("reload", {"fire": {"shots": 5}}), "en")
    for expected in ("bad, 36%: 4 loaded", "middling, 43%: 5 loaded", "excellent, 21%: 6 loaded", "4 shots", "5 shots"):
        assert expected in text


def test_an_order_may_be_written_in_russian():
    entry = {"оружие": "кольт", "движение": "шагом", "Nice!": "патрон; скорость", "Damnit!": "уронить"}
    played = act(table_of("colt", firearms=2), {"перезарядка": entry}, {"выстрел": {"выстрелов": 2}})
    (event,) = played.of("reload")
    assert (event["total"], event["bought"], event["taken"]) == (14, ["round", "speed"], ["drop"])
    assert len(played.of("shot")) == 2


def test_house_tables_change_a_gun_and_add_one():
    house = {
        "ammo": 9,
        "shot": 2,
        "guns": {"colt": {"capacity": 5}, "sharps": {"mechanism": "breech", "capacity": 1, "price": 3}},
    }
    table = table_of("colt", house=house)
    assert gun(table, "capacity", "spent", "ammo") == (5, 5, 9)
    played = act(table_of("sharps", house=house), "load", "fire")
    assert (costs(played), played.of("shot")[0]["left"]) == ([("round", 3)], 1)


def test_house_bands_move_one_number_at_a_time():
    event = reload(table_of("colt", house={"bands": {"excellent": {"from": 14}}}), 7)
    assert (event["band"], event["nice"]) == ("excellent", 6)


@pytest.mark.parametrize(
    ("name", "fields", "house", "code"),
    [
        ("blunderbuss", {}, {}, "gun_unknown_model"),
        ("colt", {"loaded": 4, "spent": 3}, {}, "gun_overfull"),
        ("colt", {"cylinders": [{"loaded": 7}]}, {}, "gun_overfull"),
        ("colt", {"open": True}, {}, "gun_lacks_field"),
        ("colt", {"charged": 1}, {}, "gun_lacks_field"),
        ("colt", {}, {"bands": {"excellent": {"from": 5}}}, "bands_out_of_order"),
    ],
)
def test_an_impossible_game_is_refused(name, fields, house, code):
    with pytest.raises(Refusal) as refusal:
        table_of(name, fields, house=house)
    assert [problem.fault.code for problem in refusal.value.problems] == [code]


@rule("C-H.25", "C-4.11")
def test_speedloaders_on_a_henry_are_a_slip_and_using_one_is_refused():
    table = table_of("henry", {"open": True, "speedloaders": 1})
    (fault,) = table.rules.check_game(table.game)
    assert (fault.code, fault.severity) == ("gun_lacks_field", "warning")
    assert table.refused("ann", order(steps("speedloader"))) == ["C-H.25"]
    assert costs(act(table, steps("round"))) == [("round", 2)]


@rule("C-H.24", "C-H.25")
@pytest.mark.parametrize("first", [steps("polish"), {"fire": {"gun": "colt"}}])
def test_a_late_reload_is_named_beside_any_other_fault(first):
    assert sorted(table_of("winchester").refused("ann", order(first, "reload"))) == ["C-H.1", "C-H.25"]
