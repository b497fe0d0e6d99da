"""The simple action: steps, their prices, and shots."""

import pytest

from tests.chips.kit import BAD, EXCELLENT, act, costs, gun, order, reload, skips, steps, table_of
from tests.table import Table

rule = pytest.mark.rule


@rule("C-1.2", "C-1.3", "C-1.4")
@pytest.mark.parametrize(
    ("name", "price", "cited"),
    [
        ("sawn_off", 4, "C-1.2"),
        ("breech_carbine", 4, "C-1.2"),
        ("shotgun", 5, "C-1.3"),
        ("rifle", 5, "C-1.3"),
        ("cap_carbine", 5, "C-1.3"),
        ("cap_rifle", 6, "C-1.4"),
    ],
)
def test_a_breech_loader_has_its_own_price(name, price, cited):
    table = table_of(name)
    (event,) = act(table, steps("round")).of("load_step")
    assert (event["cost"], event["left"]) == (price, 6 - price)
    assert cited in event["rules"]
    assert gun(table, "loaded", "ammo") == (1, 23)


@rule("C-1.5", "C-H.16")
@pytest.mark.parametrize("name", ["shotgun", "sawn_off"])
def test_a_doubles_second_round_is_cheap_in_the_next_turn(name):
    table = table_of(name)
    act(table, steps("round"))
    assert costs(act(table, steps("round"))) == [("round", 3)]


@rule("C-1.5", "C-H.16")
def test_a_doubles_second_round_is_cheap_in_the_same_turn():
    assert costs(act(table_of("shotgun", house={"beat": 8}), "load")) == [("round", 5), ("round", 3)]


@rule("C-H.16")
@pytest.mark.parametrize(
    "between",
    [
        [[], []],
        [[{"fire": "derringer"}]],
        [[{"reload": "derringer"}]],
        [[{"load": {"gun": "derringer", "rounds": 1}}]],
    ],
    ids=["an idle turn", "a shot", "a reload", "another gun's round"],
)
def test_the_second_round_is_full_price_after(between):
    guns = {"shotgun": {"loaded": 0}, "derringer": {"loaded": 1}}
    table = table_of("shotgun", guns=guns, house={"beat": 12})
    act(table, steps("round"))
    for actions in between[:-1]:
        act(table, *actions)
    assert costs(act(table, *between[-1], steps("round")))[-1] == ("round", 5)


@rule("C-1.5", "C-H.16")
def test_the_second_round_is_three_whatever_the_house_asks_for_the_first():
    table = table_of("shotgun", house={"guns": {"shotgun": {"price": 2}}})
    assert costs(act(table, "load")) == [("round", 2), ("round", 3)]


@rule("C-H.16")
def test_only_a_gun_of_two_barrels_is_a_double():
    table = table_of("shotgun", {"capacity": 3}, house={"beat": 10})
    assert costs(act(table, steps("round", "round"))) == [("round", 5), ("round", 5)]


@rule("C-2.9", "C-H.17")
@pytest.mark.parametrize(("spent", "after"), [(6, 5), (0, 0)])
def test_a_colt_trades_one_case_for_one_round(spent, after):
    table = table_of("colt", {"spent": spent})
    assert costs(act(table, steps("round"))) == [("round", 4)]
    assert gun(table, "loaded", "spent") == (1, after)


@rule("C-2.3", "C-2.10", "C-2.11", "C-H.3", "C-H.15", "C-H.17")
@pytest.mark.parametrize("name", ["smith_wesson", "merwin"])
def test_cases_come_out_before_a_round_goes_in(name):
    table = table_of(name, {"loaded": 2})
    played = act(table, steps("round", "eject", "round"))
    assert skips(played) == [("round", "state")]
    assert costs(played) == [("eject", 4), ("round", 2)]
    assert gun(table, "loaded", "spent") == (3, 0)


@rule("C-2.4", "C-2.12", "C-H.6")
def test_a_smith_and_wesson_fires_only_once_closed():
    table = table_of("smith_wesson")
    act(table, steps("eject", "round"))
    played = act(table, "fire", steps("close"), "fire")
    assert skips(played) == [("fire", "state")]
    assert costs(played) == [("close", 2)]
    assert len(played.of("shot")) == 1


@rule("C-2.4")
def test_a_merwin_needs_no_closing():
    table = table_of("merwin")
    act(table, steps("eject", "round"))
    assert len(act(table, "fire").of("shot")) == 1


@rule("C-4.9")
def test_a_winchester_takes_three_rounds_a_beat():
    assert costs(act(table_of("winchester"), "load")) == [("round", 2)] * 3


@rule("C-4.9", "C-4.10")
def test_a_magazine_takes_rounds_only_while_open():
    table = table_of("henry")
    played = act(table, steps("round", "close", "open", "round"))
    assert skips(played) == [("round", "state"), ("close", "state")]
    assert costs(played) == [("open", 3), ("round", 2)]
    assert costs(act(table, steps("close"))) == [("close", 3)]
    assert gun(table, "loaded", "open") == (1, False)


@rule("C-4.11", "C-H.19")
def test_a_speedloader_fills_an_open_spencer_and_is_used_up():
    table = table_of("spencer", {"loaded": 3, "speedloaders": 1})
    assert skips(act(table, steps("speedloader", "open"))) == [("speedloader", "state")]
    assert costs(act(table, steps("speedloader"))) == [("speedloader", 5)]
    assert gun(table, "loaded", "ammo", "speedloaders", "open") == (7, 27, 0, True)
    act(table, steps("close"), "fire")
    assert act(table, steps("open", "speedloader")).of("skipped")[0]["hindrance"] == "no_speedloader"


@rule("C-6.2")
def test_a_derringer_round_is_four():
    assert costs(act(table_of("derringer"), "load")) == [("round", 4)]


@rule("C-8.1", "C-8.2", "C-H.6")
@pytest.mark.parametrize("name", ["colt", "schofield", "merwin", "cap_revolver"])
def test_any_revolvers_cylinder_comes_out_and_goes_in(name):
    table = table_of(name, {"loaded": 6})
    played = act(table, steps("fit", "remove"), "fire", steps("fit"))
    assert costs(played) == [("remove", 3), ("fit", 3)]
    assert skips(played) == [("fit", "state"), ("fire", "state")]
    assert gun(table, "cylinder_out", "loaded") == (False, 6)


@rule("C-8.3", "C-H.21")
def test_a_swap_takes_the_first_spare_with_a_live_round():
    spares = [{"loaded": 0}, {"loaded": 4, "rammed": 1}, {}]
    table = table_of("cap_revolver", {"loaded": 1, "charged": 2, "cylinders": spares})
    played = act(table, steps("swap"))
    assert costs(played) == [("swap", 6)]
    assert gun(table, "loaded", "charged", "rammed", "spent") == (4, 0, 1, 1)
    left = [(each.loaded, each.charged, each.spent) for each in gun(table, "cylinders")]
    assert left == [(0, 0, 6), (6, 0, 0), (1, 2, 3)]


@rule("C-8.3")
def test_a_swap_needs_a_loaded_spare():
    assert skips(act(table_of("colt", {"cylinders": [{"loaded": 0}]}), steps("swap"))) == [("swap", "state")]


@rule("C-H.21")
def test_a_switch_is_free_and_needs_the_cylinder_out():
    table = table_of("colt", {"loaded": 1, "cylinders": [{"loaded": 0}, {}]})
    played = act(table, steps("switch", "remove", "switch"))
    assert costs(played) == [("remove", 3), ("switch", 0)]
    assert skips(played) == [("switch", "state")]
    assert [gun(table, "loaded"), *(each.loaded for each in gun(table, "cylinders"))] == [0, 6, 1]


@rule("C-8.4")
def test_a_cartridge_cylinder_is_loaded_in_hand():
    table = table_of("colt", {"cylinder_out": True})
    assert costs(act(table, steps("round"))) == [("round", 4)]
    assert reload(table, BAD)["loaded"] == 5
    assert gun(table, "cylinder_out")


@rule("C-H.2")
def test_the_beat_is_six_whatever_the_roll_and_the_turn_before():
    table = table_of("winchester")
    act(table)
    played = act(table, {"reload": {"nice": []}}, {"fire": {"shots": 8}}, die=EXCELLENT)
    assert [event["left"] for event in played.of("shot")] == [5, 4, 3, 2, 1, 0]
    assert skips(played) == [("fire", "chips")]


@rule("C-H.3")
def test_a_step_too_dear_ends_its_entry_but_not_the_turn():
    played = act(table_of("colt", {"loaded": 2}), "fire", steps("round", "round", "remove"), "fire")
    assert costs(played) == [("round", 4)]
    assert skips(played) == [("round", "chips")]
    assert [event["left"] for event in played.of("shot")] == [5, 0]


@rule("C-H.3")
def test_needs_are_checked_before_the_price():
    assert skips(act(table_of("cap_rifle"), steps("round", "round"))) == [("round", "state")]


@rule("C-H.5")
@pytest.mark.parametrize(
    ("name", "fields", "entry", "expected"),
    [
        ("schofield", {"loaded": 4}, {}, ["eject", "round", "round", "close"]),
        ("schofield", {}, {"rounds": 1}, ["eject", "round", "close"]),
        ("schofield", {"loaded": 6, "open": True}, {}, ["close"]),
        ("schofield", {"ammo": 0}, {}, []),
        ("merwin", {"loaded": 5}, {}, ["eject", "round"]),
        ("merwin", {"loaded": 5, "spent": 0}, {}, ["round"]),
        ("henry", {"ammo": 2}, {"rounds": 5}, ["open", "round", "round", "close"]),
        ("henry", {"open": True}, {"rounds": 1}, ["round", "close"]),
    ],
)
def test_a_load_plans_its_own_steps(name, fields, entry, expected):
    played = act(table_of(name, fields, house={"beat": 30}), {"load": entry})
    assert [step for step, _ in costs(played)] == expected
    assert skips(played) == []


@rule("C-H.5")
def test_a_load_is_planned_when_it_starts_and_not_carried_on():
    table = table_of("winchester", {"loaded": 15})
    assert len(costs(act(table, {"fire": {"shots": 3}}, "load"))) == 1
    assert costs(act(table)) == []


@rule("C-H.6", "C-H.15")
@pytest.mark.parametrize(("name", "spent"), [("colt", 6), ("cap_revolver", 6), ("winchester", 0), ("derringer", 0)])
def test_shots_stop_at_an_empty_gun_and_only_revolvers_keep_cases(name, spent):
    table = table_of(name, {"loaded": 2})
    played = act(table, {"fire": {"shots": 5, "target": "bob"}})
    assert [(event["target"], event["loaded"]) for event in played.of("shot")] == [("bob", 1), ("bob", 0)]
    assert skips(played) == [("fire", "state")]
    assert gun(table, "spent") == spent


@rule("C-H.6")
def test_a_shot_rolls_nothing_harms_nobody_and_may_be_at_anything():
    table = table_of("colt", {"loaded": 6})
    bob = table.state.characters["bob"].model_dump()
    played = act(table, {"fire": {"target": "bob"}}, {"fire": {"target": "the lamp"}})
    assert [event["target"] for event in played.of("shot")] == ["bob", "the lamp"]
    assert table.state.characters["bob"].model_dump() == bob
    sums = [each for event in played.events for working in event.get("workings", []) for each in working["sums"]]
    assert not any(term["roll"] for each in sums for term in each["terms"])


@rule("C-H.1")
def test_goes_follow_the_order_of_the_cast():
    table = Table({"ruleset": "chips", "characters": {who: {"holding": ["colt"]} for who in ("zed", "ann", "bob")}})
    played = table.play({who: order("fire") for who in ("ann", "bob", "zed")})
    assert [event["actor"] for event in played.of("shot")] == ["zed", "ann", "bob"]
