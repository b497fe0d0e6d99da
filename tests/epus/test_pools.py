"""What attacks and defences are worth, and which defence is used."""

import pytest

from tests.epus.arena import (
    BOW,
    LIMP,
    MACE,
    SPEAR,
    STILL,
    SWORD,
    TOUGH,
    arena,
    attack,
    column,
    defend,
    only,
    order,
    play,
    pools,
    win,
)

rule = pytest.mark.rule
GRAPPLE = {"grapple": {"target": "bob", "technique": "trip"}}
SHOT = {"shoot": "bob"}


@rule("E-10.1", "E-10.2", "E-10.10", "E-11.1", "E-4.8")
def test_the_standard_values():
    assert pools() == [50, 42]
    assert pools(entry=GRAPPLE, guard=defend("resist")) == [58, 58]
    assert pools({"weight": 99}, {"weight": 99}, GRAPPLE) == [59, 41]


@rule("E-4.2", "E-H.10")
@pytest.mark.parametrize(("height", "bonus"), [(5, -10), (40, -7), (90, -5), (140, -2), (240, 5), (290, 10), (400, 15)])
def test_size_helps_a_grapple_and_hinders_a_dodge(height, bonus):
    assert pools({"height": height}, {"height": height}, GRAPPLE) == [58 + bonus, 42 - bonus]


@rule("E-4.3")
def test_rearing():
    reared = {"quadruped": True, "posture": "reared"}
    assert pools(reared, reared, GRAPPLE) == [62, 38]
    assert pools(bob=reared, guard=defend("parry")) == [50, 46]


@rule("E-4.5", "E-4.6", "E-H.27")
@pytest.mark.parametrize(("posture", "by"), [("crouching", 4), ("prone", 6)])
def test_a_low_posture_helps_against_shots_and_hinders_in_melee(posture, by):
    low = {"posture": posture, "shield": "small"}
    assert pools({"ranged": BOW}, low, SHOT)[1] == 42 + by
    assert pools({"ranged": BOW}, low, SHOT, defend("block"))[1] == 50 + by
    assert pools(bob=low)[1] == pools(bob=low, entry=GRAPPLE)[1] == 42 - by
    assert pools(bob=low, guard=defend("counter"))[1] == 50


@rule("E-10.3", "E-4.4", "E-H.44", "E-H.15")
def test_a_shot():
    archer = {"ranged": BOW, "skills": {"shooting": 2}}
    assert pools(archer, entry=SHOT)[0] == 20 + 20 + 4 + 8
    assert pools(archer, {"at": [10, 0], "height": 40}, SHOT)[0] == 44 + 2 - 2
    assert pools(archer, {"at": [14, 0]}, {"shoot": {"target": "bob", "lob": True}})[0] == 52 - 2 - 5
    assert pools({"ranged": BOW | {"dominant": "frequency"}}, entry=SHOT)[0] == 20 + 10 // 3 + 8
    assert only(play(arena(archer, {"at": [11, 0]}), ann=SHOT), "skipped")["reason"] == "out_of_reach"


@rule("E-H.44")
@pytest.mark.parametrize(("gait", "to", "pool"), [("run", 3, 43), ("run", 4, 48), ("walk", 3, 48)])
def test_a_runner_nearby_is_harder_to_hit(gait, to, pool):
    table = arena({"ranged": BOW}, {"speed": 21})
    shot = only(play(table, ann=SHOT, bob={"move": {"to": [to, 0], "gait": gait}}), "attack")
    assert (shot["pools"][0], shot["cost"]) == (pool, 3)


@rule("E-10.10", "E-H.15")
def test_a_dodge_takes_focus_from_the_higher_skill_and_adds_the_lower():
    assert pools(bob={"skills": {"warrior": 3, "acrobat": 7}})[1] == 32 + 14 + 3


@rule("E-3.6", "E-H.15")
def test_focus_is_bounded_by_skill_and_by_the_mind_left():
    assert pools({"skills": {}})[0] == 40
    assert pools({"skills": {"warrior": 10}})[0] == 60
    assert pools({"mind": 19, "skills": {"warrior": 3}})[0] == 45
    assert pools({"mind_left": 3})[0] == pools(entry=attack(focus=3))[0] == 43
    assert arena().refused("ann", order(attack(focus=11))) == ["E-3.6"]


@rule("E-3.7", "E-H.16")
@pytest.mark.parametrize(("points", "lost"), [(40, 0), (41, 1), (45, 3), (50, 6)])
def test_focus_is_spent_last_and_partly_returns(points, lost):
    played = play(arena(), ann=attack(bids=[{"points": points, "stake": 6}]), bob=LIMP)
    assert played.state["ann"]["mind_left"] == 20 - lost


@rule("E-12.10", "E-12.11", "E-12.12", "E-H.27", "E-17.1")
@pytest.mark.parametrize(
    ("length", "thrust", "agility", "speed", "swing"),
    [
        (50, 0, 0, 0, 0),
        (100, 1, 2, 3, 2),
        (150, 2, 3, 5, 3),
        (200, 4, 6, 8, 5),
        (250, 6, 9, 11, 7),
        (300, 8, 12, 14, 9),
    ],
)
def test_a_stroke_changes_attributes_only_in_the_pools(length, thrust, agility, speed, swing):
    ann = {"weapon": SWORD | {"length": length, "dominant": "precision"}}
    assert pools(ann, entry=attack(stroke="thrust")) == [50 - thrust, 42 - agility]
    played = play(arena(ann), ann=attack())
    assert only(played, "attack")["pools"] == [50 + speed - swing, 42]
    assert (played.state["ann"]["derived"]["speed"], played.state["ann"]["derived"]["main"]) == (20, 5)


@rule("E-H.27")
def test_a_counters_thrust_hinders_a_grappler():
    assert pools(bob={"weapon": SPEAR}, entry=GRAPPLE, guard=defend("counter")) == [52, 50]


@rule("E-10.4", "E-12.6", "E-H.27", "E-13.6")
def test_wards_and_guardless_weapons():
    axe = {"weapon": SWORD | {"guard": False, "dominant": "agility"}, "agility": 22, "shield": "small"}
    assert pools(axe, axe, guard=defend("parry")) == [23 + 22 + 10 + 3, 20 + 22 + 10 - 3]
    assert pools(axe, axe, guard=defend("block"))[1] == 50
    assert pools(axe, axe, guard=defend("counter"))[1] == 58


@rule("E-H.27")
def test_a_pool_is_never_negative():
    assert pools(bob={"weight": 900}) == [50, 0]


def met_with(ann, bob, guard, entry=None):
    return only(play(arena(ann, bob), ann=entry or attack(), bob=guard), "attack")["defence"]


@rule("E-10.5")
def test_only_a_small_shield_parries():
    parry = defend("parry", using="shield")
    assert met_with({"weapon": SWORD}, {"shield": "small"}, parry) == "parry"
    assert arena({"shield": "medium"}).refused("ann", order(parry)) == ["E-10.5"]


@rule("E-10.6")
def test_balance_bars_some_wards():
    light, heavy = {"weapon": SWORD}, {"weapon": SWORD | {"balance": "unbalanced"}}
    assert [met_with(light, heavy, defend(how)) for how in ("parry", "block")] == ["dodge", "block"]
    assert [met_with(heavy, light, defend(how)) for how in ("parry", "block")] == ["parry", "dodge"]
    assert met_with(light, {"weapon": SWORD | {"parry": False}}, defend("parry")) == "dodge"


@rule("E-H.25", "E-11.2")
def test_each_attack_allows_its_own_defences():
    armed = {"weapon": SWORD, "ranged": BOW}

    def allowed(entry, bob=armed):
        return [
            how for how in ("parry", "block", "counter", "resist") if met_with(armed, bob, defend(how), entry) == how
        ]

    assert allowed(attack()) == ["parry", "block", "counter"]
    assert allowed(GRAPPLE) == ["counter", "resist"]
    assert allowed(SHOT) == ["parry"]
    assert allowed(SHOT, {"shield": "large"}) == ["block"]
    assert allowed(attack(), {"at": [2, 0]}) == []
    assert allowed(attack(bare=True), {}) == ["parry", "block", "counter"]


@rule("E-H.24", "E-H.1")
def test_the_first_defence_that_fits_is_used():
    table = arena(bob={**TOUGH, "defend": [defend("block", times=1)["defend"]]}, cat={})
    guards = [defend("counter", against="cat"), "wait", defend("parry", times=1), defend("none", times=1)]
    played = play(table, ann=[attack()] * 4, bob=guards)
    assert column(played, "attack", "defence") == ["parry", "none", "block", "dodge"]


@rule("E-9.1", "E-9.3", "E-9.4", "E-H.13", "E-H.28")
def test_defences_use_reactions_then_extra_actions_then_fail():
    played = play(arena(bob={**TOUGH, "precision": 4}), ann=[attack()] * 4)
    assert column(played, "attack", "defence") == ["dodge", "dodge", "dodge", "none"]
    assert played.of("result")[-1]["score"] == [9, 0]
    assert played.state["bob"]["actions_left"] == {"main": 1, "extra": 0, "reactions": 0}
    assert played.state["bob"]["stamina"] == 1180 - 2


@rule("E-H.13")
def test_a_ward_costs_the_weapons_cost_and_a_shield_one():
    bob = {**TOUGH, "weapon": MACE | {"weight": 8}, "shield": "small"}
    guards = [defend("parry", times=1), defend("counter", times=1, bids=[0]), defend("block")]
    assert column(play(arena(bob=bob), ann=[attack()] * 3, bob=guards), "attack", "defence_cost") == [3, 3, 1]


@rule("E-10.11", "E-H.26")
def test_one_dodge_covers_the_first_attack_of_each_enemy_in_reach():
    table = arena(bob=TOUGH, cat={}, dan={"side": "red", "at": [3, 0]})
    played = play(table, ann=attack(), cat=[attack()] * 2, dan=attack(approach="walk"), bob=LIMP)
    assert [(e["actor"], e["defence_cost"]) for e in played.of("attack")] == [
        ("ann", 1), ("cat", 0), ("dan", 1), ("cat", 0),
    ]  # fmt: skip
    played = play(arena(bob=TOUGH, cat={}), ann=attack(), cat=[attack()] * 2, bob=LIMP)
    assert column(played, "attack", "defence_cost") == [1, 0, 1]


@rule("E-10.12", "E-H.34")
def test_a_winning_counter_strikes_for_its_cost_alone():
    played = play(arena(TOUGH), ann=attack(bids=[0]), bob=defend("counter"))
    assert (only(played, "result")["outcome"], only(played, "blow")["actor"]) == ("lost", "bob")
    assert played.state["bob"]["actions_left"] == {"main": 5, "extra": 5, "reactions": 9}


@rule("E-H.28", "E-H.16")
def test_an_undefended_attack_has_no_series():
    played = play(arena(house={"undefended_bonus": 1}), ann=win(11), bob=STILL)
    assert (only(played, "result")["score"], played.of("tour"), played.state["ann"]["mind_left"]) == ([7, 0], [], 20)


@rule("E-12.10", "E-12.11")
@pytest.mark.parametrize(("stroke", "change", "source"), [("swing", -2, "E-12.11"), ("thrust", -1, "E-12.10")])
def test_a_strokes_change_is_shown_with_its_own_rule(stroke, change, source):
    played = play(arena({"weapon": SWORD | {"dominant": "precision"}}), ann=attack(stroke=stroke))
    terms = only(played, "reckoning", actor="ann")["workings"][0]["sums"][0]["terms"]
    assert (stroke, change, source) in [(term["label"], term["value"], term["rule"]) for term in terms]


@rule("E-H.16")
def test_no_more_focus_is_used_than_points_are_spent():
    # A pool of 50 - 46 = 4 holds 10 focus. She spends 1 point, so 1 focus, of which 4 tenths round down to nothing.
    played = play(arena(), [{"set": {"who": "ann", "hamper": 46}}], ann=win(6), bob=LIMP)
    assert only(played, "result")["mind_lost"] == [1, 0]
