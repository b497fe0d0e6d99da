"""The house rules of edition 2: order, hits, cover, aiming, wounds, stress and flight."""

import re

import pytest

from tests.chips.kit import EXCELLENT, MIDDLING, Street, fire, order, shooters, story, targets, totals

rule = pytest.mark.rule
COVER = {"situation": ["cover", "firefight"]}
SPENT = {"guns": {"colt": {"loaded": 0}}}
LANGUAGES = ("en", "ru", "bg")


@rule("C-H.29")
@pytest.mark.parametrize(("bought", "first"), [(3, "bob"), (4, "ann"), (5, "ann")])
def test_speed_decides_who_fires_first_and_initiative_settles_a_tie(bought, first):
    reload = {"reload": {"nice": ["speed"] * bought}}
    played = Street(ann=SPENT).turn({"ann": {"reload": EXCELLENT}}, ann=[reload, fire()], bob=[fire()])
    assert shooters(played)[0] == first


@rule("C-H.29")
def test_every_main_action_comes_before_any_shot():
    played = Street(bob=SPENT).turn(ann=[fire()], bob=["reload"])
    assert [each["kind"] for each in played.events if each["kind"] in ("reload", "shot")] == ["reload", "shot"]


@rule("C-H.29")
@pytest.mark.parametrize(("bobs", "first"), [([5, 6], "bob"), ([5, 5], "ann")])
def test_the_higher_roll_goes_first_and_then_the_cast(bobs, first):
    played = Street().turn({"ann": {"initiative": 5}, "bob": {"initiative": bobs}}, ann=[fire()], bob=[fire()])
    assert shooters(played)[0] == first


@rule("C-H.30")
@pytest.mark.parametrize(
    ("gun", "dice", "wounds"),
    [("colt", [6, 6], 0), ("colt", [6, 7], 1), ("colt", [8, 9], 1), ("colt", [9, 9], 2), ("henry", [6, 7], 2)],
)
def test_the_band_of_a_shot_gives_its_wounds(gun, dice, wounds):
    played = Street(ann={"holding": [gun]}).turn({"ann": {"fire": dice}}, ann=[fire("bob")])
    assert played.state["bob"].get("wounds", 0) == wounds


@rule("C-H.30")
def test_recoil_runs_on_through_entries_and_dirt_counts():
    table = Street(ann={"firearms": 2, "skill": 1, "guns": {"colt": {"dirty": True}}})
    assert totals(table.turn(ann=[fire(shots=2), fire()]), "fire") == [4 + 3 - 2, 5 - 2, 5 - 4]


@rule("C-H.30")
def test_a_player_supplies_his_dice_shot_by_shot():
    played = Street().play({"ann": order(fire(shots=2)) | {"rolls": {"fire": [9, 9, 8, 7], "initiative": [1, 2]}}})
    assert totals(played, "fire") == [18, 13] and totals(played, "initiative") == [3]
    assert played.state["bob"]["wounds"] == 3


@rule("C-H.30")
def test_a_hit_on_a_thing_is_left_to_the_gm():
    table = Street()
    assert table.codes("ann", [fire("the lamp")]) == ["not_a_character"]
    played = table.turn({"ann": {"fire": 9}}, ann=[fire("the lamp")])
    assert played.of("hit", wounds=0, awaits_ruling=True) and "finds the mark" in story(played)


@rule("C-H.31")
@pytest.mark.parametrize(
    ("die", "options", "modifier"),
    [
        (MIDDLING, {"nice": []}, -2),
        (EXCELLENT, {"nice": ["cover"] * 3}, -5),
        (MIDDLING, {"nice": [], "damnit": ["limb"]}, -1),
        (MIDDLING, {"nice": ["cover"], "damnit": ["limb", "exposed"]}, -1 - 1 + 1),
    ],
)
def test_cover_and_what_his_chips_did_to_it_last_the_turn(die, options, modifier):
    table = Street(bob=COVER | SPENT)
    assert totals(table.turn({"bob": {"reload": die}}, ann=[fire()], bob=[{"reload": options}]), "fire") == [
        4 + modifier
    ]
    assert totals(table.turn(ann=[fire()]), "fire") == [4 - 2]


@rule("C-H.31")
def test_a_head_that_shows_takes_a_wound_more():
    played = Street(bob=COVER | SPENT).turn({"ann": {"fire": 7}}, ann=[fire()], bob=[{"reload": {"damnit": "head"}}])
    assert played.state["bob"]["wounds"] == 2 and "in the head" in story(played)


@rule("C-H.32")
@pytest.mark.parametrize(("die", "bonus", "speed"), [(2, 2 - 2, 0), (MIDDLING, 3 - 1, 1), (EXCELLENT, 5, 0)])
def test_aiming_buys_accuracy_and_its_damnit_is_stress(die, bonus, speed):
    played = Street().turn({"ann": {"aim": die}}, ann=["aim", fire()])
    assert totals(played, "fire") == [4 + bonus] and played.of("aim", speed=speed)


@rule("C-H.32", "C-H.38")
def test_an_aim_serves_only_its_target_and_gives_shots_theirs():
    played = Street(cat={}).turn({"ann": {"aim": EXCELLENT}}, ann=[{"aim": "cat"}, fire(), fire("bob")])
    assert targets(played) == ["cat", "bob"] and totals(played, "fire") == [4 + 5, 4 - 2]


@rule("C-H.32", "C-H.35")
def test_the_check_of_aiming_and_fleeing():
    assert Street().codes("ann", ["aim"]) == ["aim_unused"]
    assert Street().codes("ann", ["reload", "aim", fire()]) == ["aim_not_first"]
    assert Street().codes("ann", [fire(), "flee"]) == ["no_time_to_flee"]
    assert Street().codes("ann", ["flee", fire()]) == ["after_fleeing"]
    assert Street(edition=1).codes("ann", ["aim", "flee"]) == ["no_gunfight"] * 2


@rule("C-H.30", "C-H.31")
def test_the_read_back_gives_each_shots_chance():
    """Of a hundred throws of 2d10, 45 reach 12 and 28 reach 14."""
    assert "45%, 28%." in Street(ann={"firearms": 3}, bob=COVER).read_back("ann", order(fire(shots=2)))


@rule("C-H.33")
def test_a_wound_weighs_on_the_shot_that_answers_it():
    assert totals(Street().turn({"ann": {"fire": 9}}, ann=[fire()], bob=[fire()]), "fire", "bob") == [4 - 2]


@rule("C-H.33", "C-H.35")
def test_one_who_goes_down_is_spared_fires_no_more_and_is_not_awaited():
    table = Street()
    played = table.turn({"ann": {"fire": EXCELLENT}}, ann=[fire("bob", 6)], bob=[fire()])
    assert shooters(played) == ["ann"] * 2 and played.state["ann"]["guns"]["colt"]["loaded"] == 4
    assert [each["reason"] for each in played.of("skipped")] == ["out"]
    assert played.of("fight_over", standing=["ann"]) and not table.rules.can_act(table.state.characters["bob"])
    assert table.codes("bob", [fire()]) == ["out_of_the_fight"] and table.codes("ann", [fire("bob")]) == ["target_out"]
    assert not table.turn().of("fight_over")


@rule("C-H.33")
def test_the_gm_wounds_and_mends():
    table = Street()
    played = table.turn(gm={"rulings": [{"change": {"who": "bob", "wounds": 4, "when": "bob"}}]}, bob=[fire()])
    assert played.of("fell", actor="bob") and not shooters(played)
    played = table.turn(gm={"rulings": [{"set": {"who": "bob", "wounds": 3}}]}, bob=[fire()])
    assert played.of("rose", actor="bob") and totals(played, "fire", "bob") == [4 - 3]


@rule("C-H.30")
@pytest.mark.parametrize(
    ("ruling", "wounds"),
    [
        ({"modifier": {"to": "fire", "value": 9}}, 1),
        ({"modifier": {"to": "fire", "value": 9, "against": "cat"}}, 0),
        ({"overrule": {"test": "fire", "outcome": "success"}}, 2),
        ({"overrule": {"test": "fire", "outcome": "success", "by": 3}}, 3),
    ],
)
def test_rulings_on_a_shot(ruling, wounds):
    rulings = [{verb: {"who": "ann", **fields} for verb, fields in ruling.items()}]
    assert Street(cat={}).turn(gm={"rulings": rulings}, ann=[fire("bob")]).state["bob"].get("wounds", 0) == wounds


@rule("C-H.29")
def test_an_overruled_initiative_beats_any_speed():
    gm = {"rulings": [{"overrule": {"who": "bob", "test": "initiative", "outcome": "success"}}]}
    assert shooters(Street().turn(gm=gm, ann=[fire()], bob=["aim", fire()])) == ["bob", "ann"]


@rule("C-H.34")
@pytest.mark.parametrize(("stress", "modifier"), [(1, 0), (2, -1), (4, -2), (9, -2)])
def test_stress_weighs_on_every_roll(stress, modifier):
    played = Street(ann={"stress": stress}).turn({"ann": {"reload": EXCELLENT}}, ann=["reload", fire()])
    assert [*totals(played, "reload"), *totals(played, "fire")] == [20 + modifier, 4 + modifier]


@rule("C-H.34")
@pytest.mark.parametrize(("shots", "shed"), [(0, 2), (3, 1), (4, 0)])
def test_stress_comes_once_from_each_shooter_and_goes_with_unspent_nice(shots, shed):
    table = Street(ann={"stress": 3}, cat={})
    played = table.turn(ann=[fire(shots=shots)] if shots else [], bob=[fire(shots=2), fire()], cat=[fire()])
    assert played.state["ann"]["stress"] == 3 - shed + 2


@rule("C-H.34")
def test_nobody_learns_that_an_npc_had_stress_to_shed():
    calm, tense = (Street(bob={"npc": True, "stress": n}).turn(ann=[]) for n in (0, 1))
    assert tense.of("stressed", points=-1) and calm.post() == tense.post()


@rule("C-H.35")
def test_one_who_flees_is_out_of_reach_but_a_faster_bullet_finds_him():
    played = Street(cat={"side": "law"}).turn(ann=[fire("bob")], bob=["flee"], cat=[fire("bob")])
    assert shooters(played) == ["ann"] and played.state["bob"]["fled"]
    assert played.of("fight_over", standing=["ann", "cat"])


@rule("C-H.35")
def test_a_hidden_enemy_does_not_keep_the_fight_going():
    assert Street(cat={"hidden": True, "npc": True}).turn(bob=["flee"]).of("fight_over")
    assert not Street(cat={}).turn(bob=["flee"]).of("fight_over")


@rule("C-H.36")
@pytest.mark.parametrize(("edition", "taken"), [(1, ["limb", "stress"]), (2, ["limb", "exposed"])])
def test_exposed_may_be_listed_before_the_limb_that_allows_it(edition, taken):
    table, reload = Street(edition=edition, ann=COVER | SPENT), [{"reload": {"damnit": ["exposed", "limb"]}}]
    assert table.codes("ann", reload) == ["option_out_of_place"] * (edition == 1)
    assert table.turn({"ann": {"reload": MIDDLING}}, ann=reload).of("reload", taken=taken)


@rule("C-H.30", "C-H.33")
def test_the_house_changes_any_number_or_turns_the_rules_off():
    house = {"recoil": 0, "wounds": {"middling": 3, "down": 6}}
    played = Street(house).turn({"ann": {"fire": MIDDLING}}, ann=[fire(shots=3)])
    assert totals(played, "fire") == [14, 14] and played.state["bob"]["down"]
    for table in (Street({"gunfight": False}, ann={"stress": 9}), Street(edition=1, ann={"stress": 9})):
        played = table.turn({"ann": {"fire": 10}}, ann=["reload", fire("bob")])
        assert totals(played, "reload") == [4] and not played.of("hit") and "wounds" not in played.state["bob"]


@rule("C-H.33")
@pytest.mark.parametrize(("healed", "wounds"), [((), 4), (("wounds",), 0)])
def test_wounds_go_on_to_the_next_fight_unless_healed(healed, wounds):
    table = Street(bob={"wounds": 4})
    sheet = table.rules.carry_over(table.game, table.state.characters["bob"], healed)
    assert sheet.wounds == wounds and table.rules.enter(table.game, sheet).down == bool(wounds)


@pytest.mark.parametrize(
    ("sheet", "ann", "shots"),
    [
        ({"standing_order": "attack"}, [], 3),
        ({"standing_order": "attack", "guns": {"colt": {"loaded": 0, "ammo": 0}, "derringer": {}}}, [], 2),
        ({"standing_order": "hold"}, [], 0),
        ({"standing_order": "hold"}, [fire()], 3),
        ({"standing_order": "hold", **COVER}, [], 3),
        ({"standing_order": {"do": "attack", "flee_below": 50}, "wounds": 2}, [], 3),
        ({"standing_order": {"do": "attack", "flee_below": 50}, "wounds": 3}, [], 0),
    ],
)
def test_standing_orders_in_a_gunfight(sheet, ann, shots):
    played = Street(bob=sheet | {"npc": True}).turn(ann=ann)
    assert targets(played, "bob") == ["ann"] * shots and bool(played.of("fled")) == (sheet.get("wounds") == 3)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_story_has_no_arithmetic(language):
    reload = {"reload": {"nice": ["speed", "speed", "cover"], "damnit": ["stress", "stress"]}}
    played = Street(ann=COVER | SPENT).turn({"ann": {"reload": MIDDLING}}, ann=[reload, fire()], bob=[fire()])
    assert "Ann" in story(played, language) and not set("+−") & set(story(played, language))
    assert "+2" in played.post(language)


def test_whoever_acts_after_another_is_named_again():
    played = Street(ann=SPENT).turn({"bob": {"fire": 7}}, ann=["reload", fire()], bob=[fire()])
    assert re.search(r"\. Bob [^.]*\.(?: [^.]*bullet[^.]*\.)? Ann (?:answers|fires back|returns)", story(played))


def test_the_odds_count_hits_and_wounds():
    table = Street()
    before, played = table.state, table.turn({"ann": {"fire": 10}, "bob": {"fire": 9}}, ann=[fire()], bob=[fire()])
    measures = table.rules.measures(before, table.state, played.outcome.events, "ann")
    assert [measures[key] for key in ("hits", "wounds_dealt", "wounds_taken", "fells")] == [1, 2, 1, False]


@rule("C-H.34", "C-H.23")
def test_one_who_is_busy_with_a_slow_reload_sheds_no_stress():
    played = Street(ann={"stress": 3, "hands": "left", **SPENT}).turn(ann=["reload"])
    assert played.state["ann"]["stress"] == 3


@rule("C-H.29")
@pytest.mark.parametrize(
    ("edition", "actions", "is_told"),
    [(2, [fire()], True), (2, ["aim", fire()], False), (2, [], False), (1, [fire()], False)],
)
def test_the_read_back_gives_the_speed_of_one_who_has_no_main_action(edition, actions, is_told):
    assert ("No main action" in Street(edition=edition).read_back("ann", order(*actions))) == is_told
