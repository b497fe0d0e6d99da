"""Rulings, standing orders, secrets and the next fight."""

import pytest

from tests.chips.kit import BAD, EXCELLENT, act, costs, gun, order, skips, table_of
from tests.table import Table
from turnproc.rulesets.chips import RULESET


def test_a_modifier_moves_the_total():
    ruling = {"modifier": {"who": "ann", "to": "reload", "value": 4}}
    (event,) = act(table_of("colt"), "reload", rulings=[ruling]).of("reload")
    assert (event["total"], event["band"], event["modifier"]) == (18, "excellent", 0)


@pytest.mark.parametrize(("outcome", "die", "band"), [("success", BAD, "excellent"), ("failure", EXCELLENT, "bad")])
def test_an_overrule_decides_the_band(outcome, die, band):
    ruling = {"overrule": {"who": "ann", "test": "reload", "outcome": outcome}}
    assert act(table_of("colt"), "reload", die=die, rulings=[ruling]).of("reload")[0]["band"] == band


@pytest.mark.parametrize(("value", "passed"), [(0, False), (1, True)])
def test_a_called_test_passes_from_middling(value, passed):
    ruling = {"test": {"who": "ann", "attribute": "firearms", "value": value}}
    played = table_of("colt", firearms=2).play({}, dice={"ann": {"test": 5}}, rulings=[ruling])
    assert played.of("called_test")[0]["passed"] is passed


def test_a_ruling_before_a_go_can_make_its_entry_impossible():
    ruling = {"set": {"who": "ann", "when": "ann", "hands": "left"}}
    played = act(table_of("cap_revolver", {"loaded": 1}), "reload", "fire", rulings=[ruling])
    assert skips(played) == [("reload", "forbidden")]
    assert "C-10.1" in played.of("skipped")[0]["rules"]
    assert len(played.of("shot")) == 1


def test_a_waived_rule_is_played():
    played = act(table_of("winchester"), {"reload": {"moving": "walk"}}, waive={"ann": ["C-9.2"]})
    assert played.of("reload")[0]["modifier"] == -2


@pytest.mark.parametrize(
    ("entry", "rule"), [("reload", "C-1.1"), ({"fire": "colt"}, "C-H.25"), ({"load": {"steps": ["swap"]}}, "C-H.25")]
)
def test_what_cannot_be_played_is_skipped_though_waived(entry, rule):
    played = act(table_of("rifle"), entry, "load", waive={"ann": [rule]})
    assert [reason for _, reason in skips(played)] == ["forbidden"]
    assert costs(played) == [("round", 5)]


def test_the_gm_fills_a_revolver_and_hands_out_a_gun():
    table = table_of("colt")
    rulings = [
        {"set": {"who": "ann", "guns": {"colt": {"loaded": 5}}}},
        {"change": {"who": "bob", "carrying": ["henry"]}},
    ]
    played = act(table, rulings=rulings)
    assert gun(table, "loaded", "spent") == (5, 1)
    assert played.state["bob"]["guns"]["henry"]["loaded"] == 15


def test_disarming_moves_a_gun_as_it_is():
    table = table_of("colt", {"loaded": 2}, hands="right")
    act(table, "load")
    rulings = [{"change": {"who": "bob", "holding": ["colt"]}}, {"disarm": {"who": "ann", "to": "bob"}}]
    played = act(table, "fire", rulings=rulings)
    ann = table.state.characters["ann"]
    assert (ann.guns, ann.holding, ann.loading) == ({}, [], None)
    assert {name: each["loaded"] for name, each in played.state["bob"]["guns"].items()} == {"colt": 6, "colt 2": 2}
    assert skips(played) == [("fire", "forbidden")]


def test_disarming_the_unarmed_is_flagged_to_the_gm():
    assert act(table_of("colt"), rulings=[{"disarm": {"who": "bob"}}]).of("disarmed")[0]["awaits_ruling"]


@pytest.mark.parametrize("name", ["colt", "shotgun", "henry", "cap_revolver", "muzzle_rifle"])
def test_a_standing_attack_loads_an_empty_gun_and_fires(name):
    played = table_of(name, standing_order="attack").play({})
    assert [event["target"] for event in played.of("shot")] == ["bob"]


def test_a_standing_hold_loads_and_a_wait_does_nothing():
    holding, waiting = (table_of("colt", {"loaded": 3}, standing_order=do) for do in ("hold", "wait"))
    assert holding.play({}).of("shot") == waiting.play({}).of("shot") == []
    assert (gun(holding, "loaded"), gun(waiting, "loaded")) == (6, 3)


def test_a_standing_order_finishes_what_was_begun():
    table = table_of("colt", standing_order="hold")
    act(table, {"load": {"hands": "right"}})
    assert costs(table.play({})) == [("round", 8)]


def seen_by_bob(table, played):
    return (
        [played.post(language) for language in ("en", "ru", "bg")],
        played.letter("bob", "en"),
        table.brief("bob", "en"),
    )


def test_an_npcs_numbers_do_not_reach_the_players():
    tables = [
        table_of("winchester", {"loaded": 0, "ammo": 20}, npc=True, firearms=-5, stress=3),
        table_of("winchester", {"loaded": 4, "ammo": 50, "capacity": 17}, npc=True, firearms=4, skill=8),
    ]
    one, other = (seen_by_bob(table, act(table, "reload", "fire")) for table in tables)
    assert one == other
    assert [gun(table, "loaded") for table in tables] == [7, 14]


def test_a_carried_gun_is_secret_until_it_is_used():
    armed, unarmed = table_of("colt", carrying=["derringer"]), table_of("colt")
    assert seen_by_bob(armed, act(armed, "reload")) == seen_by_bob(unarmed, act(unarmed, "reload"))
    act(armed, {"fire": "derringer"})
    assert "derringer 1/2" in act(armed).post("en")


def test_a_step_never_begun_is_told_only_to_its_author():
    greedy, modest = table_of("colt"), table_of("colt")
    played = act(greedy, {"load": {"rounds": 3}})
    assert seen_by_bob(greedy, played) == seen_by_bob(modest, act(modest, {"load": {"rounds": 1}}))
    assert "no time left to load a round" in played.letter("ann", "en")


def test_everyone_hears_an_empty_gun_click():
    assert "only clicks" in act(table_of("colt"), "fire").post("en")


@pytest.mark.parametrize("healed", [(), RULESET.healable])
def test_the_next_fight_keeps_the_guns_and_what_has_not_healed(healed):
    table = table_of("colt", {"loaded": 3, "dirty": True, "ammo": 7}, stress=4, hands="left", situation=["cover"])
    act(table, "fire")
    sheet = RULESET.carry_over(table.game, table.state.characters["ann"], healed).model_dump(exclude_none=True)
    later = Table({"ruleset": "chips", "characters": {"ann": sheet}})
    ann = later.state.characters["ann"]
    assert (gun(later, "loaded", "spent", "ammo"), ann.situation) == ((2, 4, 7), [])
    assert (ann.stress, ann.hands, gun(later, "dirty")) == ((0, "both", False) if healed else (4, "left", True))


def test_the_brief_lists_prices_for_the_characters_own_hands():
    table = table_of("colt", hands="right")
    assert "steps: round 8, remove 6" in table.brief("ann", "en")
    act(table, "load")
    assert "2 more Nice!" in table.brief("ann", "en")
    assert not table.check("ann", order({"load": {"gun": "colt", "steps": "round", "hands": "right"}}))


def test_onlookers_see_an_npc_drop_a_round_but_not_his_stress():
    table = table_of("colt", npc=True)
    post = act(table, {"reload": {"damnit": ["drop"]}}, die=BAD).post("en")
    assert "dropping a round" in post
    assert "of stress" not in post


def test_an_npc_is_taken_for_one_with_no_talent_and_no_stress():
    table = table_of("colt", npc=True, firearms=3, skill=4, stress=2)
    masked = RULESET.mask(table.game, table.state.characters["ann"].model_copy(deep=True))
    assert (masked.firearms, masked.skill, masked.stress) == (0, 0, 0)


def test_disarming_takes_a_carried_gun_and_leaves_the_other_items():
    table = table_of("colt", carrying=["derringer", "knife"])
    ann = act(table, rulings=[{"disarm": {"who": "ann", "gun": "derringer"}}]).state["ann"]
    assert (ann["holding"], ann["carrying"], list(ann["guns"])) == (["colt"], ["knife"], ["colt"])
