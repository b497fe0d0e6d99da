"""Rulings, house rules, standing orders, odds and the next fight."""

import pytest

from tests.ladder.yard import BOW, HORSE, SPARK, Yard, attack, cast, kinds, one, rule, rulings, stunt, under, values

SITUATIONS = {
    "attack": ("ann", attack("bob"), "attack"),
    "opportunity": ("bob", {"move": [-5, 0]}, "attack"),
    "trample": ("ann", {"trample": "cat"}, "attack"),
    "cast": ("ann", cast("bob"), "cast"),
    "stunt": ("ann", stunt("trip", "bob"), "stunt"),
    "inspire": ("ann", {"inspire": "dan"}, "inspire"),
    "intimidate": ("ann", {"intimidate": "bob"}, "intimidate"),
    "escape": ("dan", "stand", "escape"),
    "parry": ("bob", attack("bob"), "parry"),
    "dodge": ("cat", {"trample": "cat"}, "dodge"),
    "counterspell": ("bob", cast("bob"), "counterspell"),
    "resist": ("bob", stunt("trip", "bob"), "resist"),
    "control": ("bob", attack("bob", mount=True), "control"),
}


@pytest.mark.parametrize("name", SITUATIONS)
def test_every_test_honours_modifiers_and_overrules(name):
    who, entry, kind = SITUATIONS[name]

    def rolled(*each):
        yard = Yard(
            ann={**HORSE, **SPARK, "weapon": {"bonus": 6, "sharp": True}},
            bob={**HORSE, "ap": 3, "skills": {"magic": 1}},
            cat={"ap": 3},
            dan={"side": "red", **under("grappled")},
        )
        return one(yard.round(gm=rulings(*each), ann=[entry]), kind, actor=who)

    plain = rolled()
    assert rolled({"modifier": {"who": who, "to": name, "value": -7}})["chance"] == plain["chance"] - 7
    other = "failure" if plain["result"] == "success" else "success"
    assert rolled({"overrule": {"who": who, "test": name, "outcome": other}})["result"] == other


@pytest.mark.parametrize(
    ("ruling", "steps"),
    [
        ({"modifier": {"who": "ann", "to": "damage", "value": 6}}, 2),
        ({"modifier": {"who": "ann", "to": "damage", "value": 6, "against": "ann"}}, 1),
        ({"overrule": {"who": "ann", "test": "damage", "outcome": "failure"}}, 0),
        ({"overrule": {"who": "ann", "test": "damage", "outcome": "success", "by": 3}}, 3),
    ],
)
def test_rulings_on_damage(ruling, steps):
    assert Yard().round(gm=rulings(ruling), ann=[attack("bob")]).state["bob"]["wounds"] == steps


@rule("L-H.6")
def test_a_called_test_uses_skills_and_can_cost_stress():
    def called(face, **more):
        ruling = {"test": {"who": "ann", "attribute": "ride", "value": 5, **more}}
        return Yard(ann={"skills": {"ride": 1}}).round(dice={"ann": {"test": face, "stress": 5}}, gm=rulings(ruling))

    assert [one(called(face), "called_test")["passed"] for face in (55, 56)] == [True, False]
    assert [called(66, secret=secret).state["ann"]["stress"] for secret in (False, True)] == [1, 0]


def set_on_bob(yard, **fields):
    return yard.round(gm=rulings({"set": {"who": "bob", "when": "end", **fields}})).state


def test_a_ruling_that_slays_ends_grips_and_another_revives():
    yard = Yard(ann={**under("grappled"), "held_by": "bob"}, bob=HORSE, cat={"at": [9, 0]})
    state = set_on_bob(yard, wounds=5)
    assert (state["bob"]["slain"], state["bob"]["mounted"]) == (True, False)
    assert (state["ann"]["conditions"], state["ann"]["engaged"]) == ([], [])
    assert set_on_bob(yard, slain=False, wounds=2)["ann"]["engaged"] == ["bob"]


def test_a_ruling_that_knocks_out_starts_the_count_and_no_other_restarts_it():
    yard = Yard(bob=HORSE)
    bob = set_on_bob(yard, stress=5)["bob"]
    assert (bob["conditions"], bob["out"], bob["ap"], bob["mounted"]) == (["knocked_out", "prone"], 3, 0, False)
    assert [set_on_bob(yard, armour=1)["bob"]["out"] for _ in range(3)] == [2, 1, 0]
    assert yard.round().of("turn", actor="bob")


def test_the_gm_moves_a_character_on_the_ladder_by_his_total():
    yard = Yard()
    assert set_on_bob(yard, initiative_total=30)["bob"]["rung"] == 1
    assert values(yard.round(), "turn", "actor") == ["bob", "ann"]


def test_one_who_leaves_lets_go_and_frees_his_rung():
    yard = Yard(bob={**under("grappled"), "held_by": "ann"}, cat={"side": "red", "at": [9, 0]})
    bob = yard.round(gm=rulings({"leave": "ann"})).state["bob"]
    assert (bob["conditions"], bob["rung"], bob["engaged"]) == ([], 1, [])


def test_a_ruling_before_a_go_takes_effect_there():
    ruling = {"change": {"who": "bob", "when": "bob", "conditions": ["stunned"]}}
    assert values(Yard().round(gm=rulings(ruling)), "turn", "ap") == [3, 2]


def test_waived_rules_are_played_and_missing_gear_is_skipped():
    waive = {"waive": {"ann": ["L-1.2", "L-H.17", "L-H.18"]}}
    played = Yard().round(gm=waive, ann=[*[attack("bob")] * 4, {"shoot": "bob"}])
    assert (len(played.of("attack")), played.state["ann"]["ap"], one(played, "skipped")["reason"]) == (4, 0, "state")


def test_house_tables_are_overridden_key_by_key():
    house = {
        "costs": {"attack": 2},
        "tested_on": {"attack": "athletics"},
        "track": [{"over": 0, "steps": 3}],
        "slain_at": 8,
    }
    played = Yard(house, bob={"wounds": 3}).round(ann=[attack("bob"), {"intimidate": "bob"}])
    assert (one(played, "attack")["chance"], played.state["ann"]["ap"]) == (40, 0)
    assert (played.state["bob"]["wounds"], played.state["bob"]["slain"]) == (6, False)


@pytest.mark.parametrize(
    ("sheet", "standing", "told"),
    [
        ({"at": [5, 0]}, "attack", ["move", "attack"]),
        ({"at": [30, 0]}, "attack", ["move", "move"]),
        ({"at": [30, 0], **BOW}, "hold", ["attack"]),
        ({"at": [9, 0], **SPARK}, "attack", ["cast"]),
        (under("prone", "disarmed"), "hold", ["act", "act", "attack"]),
        ({"at": [5, 0]}, "hold", []),
        ({}, "wait", []),
    ],
)
def test_standing_orders(sheet, standing, told):
    played = Yard(bob={**sheet, "npc": True, "standing_order": standing}).round()
    assert [kind for kind in kinds(played) if kind in ("move", "attack", "cast", "act")] == told


def test_a_standing_order_keeps_to_its_target_and_flees_when_hurt():
    standing = {"do": "attack", "target": "cat", "flee_below": 50}
    cat = {"side": "red", "at": [0.5, 0.9]}
    assert one(Yard(bob={"standing_order": standing, "wounds": 2}, cat=cat).round(), "attack")["target"] == "cat"
    played = Yard(bob={"standing_order": standing, "wounds": 3}, cat=cat).round()
    assert (values(played, "move", "verb"), played.state["bob"]["at"]) == (["withdraw", "move"], [14.5, 0])


def test_measures():
    yard = Yard(bob={"wounds": 4})
    before, outcome = yard.state, yard.round(ann=[attack("bob")]).outcome
    ann, bob = (yard.rules.measures(before, outcome.state, outcome.events, who) for who in ("ann", "bob"))
    assert (ann["hits"], ann["damage_dealt"], ann["fells"], ann["downed"]) == (True, 7, True, False)
    assert (bob["attacks"], bob["wounds_taken"], bob["downed"]) == (False, 1, True)


def test_the_next_fight_keeps_what_has_not_healed():
    hurt = {"wounds": 1, "stress": 2, "injuries": 1, "lasting": ["blinded"], "mount": {"wounds": 2}}
    yard = Yard(ann={**hurt, **under("bleeding", "blinded", "inspired")})
    yard.round()
    kept, healed = (
        yard.rules.carry_over(yard.game, yard.state.characters["ann"], each) for each in ((), yard.rules.healable)
    )
    assert (kept.wounds, kept.stress, kept.injuries, kept.mount.wounds, kept.ap) == (2, 2, 1, 2, 0)
    assert kept.conditions == ["bleeding", "blinded"]
    assert (healed.wounds, healed.stress, healed.injuries, healed.mount.wounds, healed.conditions) == (0, 0, 0, 0, [])


def test_only_the_knocked_out_have_turns_to_lose():
    assert Yard().round(gm=rulings({"set": {"who": "bob", "when": "end", "out": 2}})).state["bob"]["out"] == 0
    woken = rulings({"set": {"who": "bob", "when": "end", "conditions": ["prone"]}})
    assert Yard(bob=under("knocked_out")).round(gm=woken).state["bob"]["out"] == 0


def test_a_standing_order_is_cut_to_three_points():
    yard = Yard(bob={"at": [5, 0], **under("prone", "disarmed"), "standing_order": "attack"})
    order = yard.rules.standing_order(yard.game, yard.state, "bob", yard.state.characters["bob"].standing_order)
    assert [entry.verb for entry in order.actions] == ["stand", "rearm", "move"]


@pytest.mark.parametrize(("below", "flees"), [(66, False), (67, True)])
def test_health_is_the_share_of_the_houses_steps_that_is_left(below, flees):
    yard = Yard({"slain_at": 3}, bob={"wounds": 1, "standing_order": {"do": "attack", "flee_below": below}})
    assert bool(yard.round().of("move")) == flees
