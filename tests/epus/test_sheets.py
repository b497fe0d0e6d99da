"""What a sheet comes to, and which sheets are refused."""

import pytest

from tests.epus.arena import SWORD, arena, attack, column, derived, only, play, pools, refused_game

rule = pytest.mark.rule


@rule("E-1.1", "E-1.2", "E-H.7")
def test_each_point_costs_the_value_reached_and_double_past_the_limit():
    assert derived().build_cost == 6 * sum(range(2, 21))
    assert derived(mind=22).build_cost == 1254 + 2 * (21 + 22)
    assert derived(mind=22, shift={"mind": 1}).build_cost == 1254 + 21 + 2 * 22
    assert derived(shift={"speed": -2}).build_cost == 1254 + 19 + 20
    assert derived(shift={"strength": -5}).build_cost == 1254


@rule("E-1.1", "E-H.6", "E-H.7")
def test_a_budget_binds_only_when_set():
    assert arena({"mind": 500}).game.house.budget is None
    assert arena(house={"budget": 1254}).state.characters["ann"].derived.build_cost == 1254
    assert refused_game({"mind": 21}, house={"budget": 1254}) == ["E-1.1"]


@rule("E-1.3")
@pytest.mark.parametrize("sheet", [{"agility": 0}, {"strength": 0}, {"mind": 0.5}, {"strength": 1.5}])
def test_attributes_out_of_range_are_refused(sheet):
    assert refused_game(sheet) == ["E-1.3"]


@rule("E-1.3", "E-5.1")
def test_strength_alone_may_be_a_fraction():
    assert derived(strength=0.5, endurance=3, mind=900).full_life == 3.5
    assert pools({"strength": 0.5}) == [30.5, 42]


@rule("E-1.4", "E-H.7")
@pytest.mark.parametrize(
    ("weight", "limit"), [(0.2, 2), (1.5, 2), (80, 21), (100, 27), (150, 33), (200, 40), (400, 60), (9000, 320)]
)
def test_weight_sets_the_strength_limit(weight, limit):
    assert derived(weight=weight).strength_limit == limit


@rule("E-1.4")
def test_strength_costs_double_past_its_own_limit():
    assert derived(strength_limit=18).build_cost == 1254 + 19 + 20


@rule("E-1.5")
@pytest.mark.parametrize("level", [-1, 11])
def test_skills_run_from_0_to_10(level):
    assert refused_game({"skills": {"warrior": level}}) == ["E-1.5"]


@rule("E-1.6")
def test_speed_adds_no_force():
    assert only(play(arena({"speed": 60}), ann=attack()), "blow")["force"] == 20


@rule("E-2.1", "E-H.8")
def test_lift_limits_are_told_and_a_load_over_them_is_left_to_the_gm():
    table = arena({"load": 21})
    assert "lifts 20 kg in one hand and 60 in two, heaves 100" in table.brief("ann")
    assert [(fault.rule, fault.severity) for fault in table.rules.check_game(table.game)] == [("E-2.1", "warning")]
    assert (derived(load=21).speed, derived(load=21).main) == (20, 5)


@rule("E-2.2", "E-H.8", "E-H.9")
@pytest.mark.parametrize(
    ("weight", "left"),
    [(20.9, (20, 20)), (21, (18, 20)), (30, (18, 20)), (31, (16, 18)), (40, (16, 18)), (41, (12, 14)), (51, (4, 4))],
)
def test_heavy_armour_slows_by_its_worst_band(weight, left):
    values = derived(armour={"weight": weight})
    assert (values.speed, values.agility, values.build_cost) == (*left, 1254)


@rule("E-H.9")
def test_speed_agility_and_actions_are_one_at_least():
    values = derived(speed=3, agility=3, armour={"weight": 90})
    assert (values.speed, values.agility, values.main, values.extra, values.move_actions) == (1, 1, 1, 0, 1)


@rule("E-2.3", "E-2.4")
@pytest.mark.parametrize(("weight", "hands", "cost"), [(5.9, 1, 1), (6, 1, 2), (7.5, 1, 3), (8, 2, 1), (8.5, 2, 2)])
def test_a_weapon_over_the_allowance_costs_more(weight, hands, cost):
    weapon = {"weight": weight, "length": 40, "swing": "blunt", "hands": hands}
    assert only(play(arena({"weapon": weapon}), ann=attack()), "attack")["cost"] == cost


@rule("E-12.8")
@pytest.mark.parametrize(("balance", "weight"), [("balanced", 3), ("neutral", 6), ("unbalanced", 12)])
def test_effective_weight(balance, weight):
    assert derived(weapon={"weight": 3, "length": 100, "swing": "cut", "balance": balance}).effective_weight == weight


@rule("E-12.9")
def test_reach_grows_with_every_two_sizes():
    assert [derived(weapon=SWORD | {"length": cm}).reach for cm in (50, 51, 150, 151, 251)] == [1, 2, 2, 3, 4]
    assert refused_game({"weapon": SWORD | {"length": 301}}) == ["E-12.9"]


@rule("E-4.1", "E-H.10")
def test_size_by_height():
    assert [derived(height=cm).size for cm in (10, 11, 50, 100, 150, 200, 201, 300, 301)] == [0, 1, 1, 2, 3, 4, 5, 6, 7]


@rule("E-4.7", "E-H.9")
def test_size_changes_speed_and_actions_only_if_asked():
    assert derived(height=280).speed == 20
    giant, imp = (derived({"size_effects": True}, height=cm) for cm in (280, 40))
    assert (giant.speed, giant.reactions) == (24, 10 - 4)
    assert (imp.speed, imp.reactions) == (14, 7 + 5)


@rule("E-9.5", "E-9.6", "E-6.3")
def test_actions_come_from_the_lesser_attribute():
    values = derived(precision=15, agility=14, action_bonus=2)
    assert (values.reactions, values.main, values.extra, values.move_actions) == (9, 5, 4, 2)


@rule("E-7.1", "E-7.7", "E-H.11")
def test_climb_and_swim_values():
    values = derived(skills={"climbing": 3, "swimming": 4}, load=5, armour={"weight": 6})
    assert values.climb == 20 + 20 + 4 + 6 - 10
    assert values.swim == 20 + 20 + 4 + 4
    assert values.jump == 340


@rule("E-6.2", "E-H.6")
def test_four_cannot_start_in_one_hex():
    here = {"at": [0, 0]}
    assert refused_game(here, here, cat=here, dan=here) == ["E-6.2"]
    assert len(arena(here, here, cat=here, dan=here | {"life": 0}).state.characters) == 4


@rule("E-H.6", "E-13.5", "E-H.29")
def test_a_sheet_and_the_house_are_checked_too():
    assert refused_game({"shield": "large", "defend": [{"with": "parry", "using": "shield"}]}) == ["E-10.5"]
    assert refused_game({"weapon": {"weight": 1, "length": 9}}) == ["E-H.6"]
    assert refused_game({"armour": {"resistance": 0}}) == ["E-13.5"]
    assert refused_game(house={"series": 12}) == ["E-H.29"]
    assert refused_game(map={"walls": [[0, 0]]}) == ["E-H.18"]


@rule("E-9.8", "E-9.9", "E-H.12")
def test_order_of_action():
    def first(ann=None, bob=None, entries=None):
        return column(play(arena(ann, bob), **entries or {}), "initiative", "order")[0][0]

    spell = {"act": {"text": "chants", "field": "magic"}}
    assert first() == "ann"
    assert first(bob={"speed": 21, "precision": 2}) == "bob"
    assert first({"weapon": {"weight": 6, "length": 40, "swing": "blunt"}, "skills": {"warrior": 9}}) == "bob"
    assert first({"skills": {"magic": 9}}, entries={"ann": spell}) == "bob"
    assert first(bob={"skills": {"warrior": 6}}) == "bob"
    assert first(bob={"skills": {"magic": 1}}, entries={"ann": spell, "bob": spell}) == "bob"


@rule("E-4.7")
def test_the_whole_table_of_size_effects():
    """Speed 20 and precision 20 give half the lesser of the two as reactions, before the effect on actions."""
    sizes = [derived({"size_effects": True}, height=cm) for cm in (10, 50, 100, 150, 200, 250, 300, 301)]
    assert [each.speed for each in sizes] == [12, 14, 16, 18, 20, 22, 24, 26]
    assert [each.reactions for each in sizes] == [6 + 7, 7 + 5, 8 + 3, 9 + 1, 10, 10 - 2, 10 - 4, 10 - 6]
