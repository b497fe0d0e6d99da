"""Tests, attacks, reactions, damage and wounds."""

import pytest

from tests.ladder.yard import BOW, HORSE, SHARP, SPARK, Yard, attack, cast, kinds, one, rule, stunt, under, values

READY = {"ap": 3, "skills": {"magic": 1}}


def blow(yard, fury=2, **dice):
    return one(yard.round(dice={"ann": {"fury": fury}, **dice}, ann=[attack("bob")]), "damage")


@rule("L-H.2", "L-H.3")
def test_a_chance_counts_ranks_stress_and_injuries_and_is_not_clamped():
    ann = {"attributes": {"combat": 95, "brawn": 20, "fellowship": 33}, "stress": 1, "injuries": 2, "side": "red"}
    yard = Yard(ann={**ann, "skills": {"melee": 3, "leadership": 1}}, cat={"side": "red"})
    played = yard.round(ann=[attack("bob"), stunt("trip", "bob"), {"inspire": "cat"}])
    assert [one(played, kind)["chance"] for kind in ("attack", "stunt", "inspire")] == [100, -5, 18]


@rule("L-H.3", "L-H.4")
@pytest.mark.parametrize(
    ("combat", "injuries", "face", "result"),
    [
        (50, 0, 50, "success"),
        (50, 0, 51, "failure"),
        (50, 0, 44, "critical_success"),
        (50, 0, 55, "critical_failure"),
        (5, 1, 1, "critical_success"),
        (99, 0, 100, "critical_failure"),
    ],
)
def test_results(combat, injuries, face, result):
    yard = Yard(ann={"attributes": {"combat": combat}, "injuries": injuries})
    assert one(yard.round(dice={"ann": {"attack": face}}, ann=[attack("bob")]), "attack")["result"] == result


@rule("L-3.1", "L-3.2", "L-H.25")
def test_fury_dice_explode():
    hit = blow(Yard(ann={"weapon": {"bonus": 1}}), [6, 6, 3, 5])
    assert (hit["fury"], hit["dice"], hit["amount"]) == (1, [6, 6, 3], 15 + 5 + 1)
    assert len(blow(Yard(), 6)["dice"]) == 100


@rule("L-5.6", "L-H.25")
def test_the_disarmed_use_fists_and_cannot_parry_or_shoot_until_they_rearm():
    assert blow(Yard(ann={"weapon": None}))["amount"] == 2 + 5 - 2
    hit = blow(Yard(ann={**SHARP, **under("disarmed")}, bob={"armour": 0}), [6, 5])
    assert (hit["amount"], hit["steps"], hit["bleeding"]) == (14, 2, False)
    assert not Yard(bob={**READY, **under("disarmed")}).round(ann=[attack("bob")]).of("parry")
    yard = Yard(ann={**BOW, **under("disarmed")}, bob={"at": [9, 0]})
    assert one(yard.round(ann=[{"shoot": "bob"}]), "skipped")["reason"] == "state"
    assert yard.round(ann=["rearm", {"shoot": "bob"}]).of("attack", mode="ranged")


@rule("L-5.13", "L-6.1", "L-H.26")
def test_extra_fury_dice_add_up_against_the_target_only():
    assert blow(Yard(ann=HORSE, bob=under("prone", "surprised")))["fury"] == 4
    assert blow(Yard(ann=HORSE, bob=HORSE))["fury"] == 1
    assert blow(Yard(ann=under("prone")))["fury"] == 1
    yard = Yard(ann={**HORSE, **BOW}, bob={"at": [9, 0], **under("prone", "surprised")})
    assert one(yard.round(ann=[{"shoot": "bob"}]), "damage")["fury"] == 4


@rule("L-5.16", "L-H.27")
@pytest.mark.parametrize(
    ("more", "fury"),
    [({}, 1), ({"side": "red"}, 2), ({"side": "red", **under("helpless")}, 1), ({"side": "red", "at": [1.5, 0]}, 1)],
)
def test_six_able_enemies_in_reach_surround(more, fury):
    mob = {who: {"side": "red"} for who in ("cat", "dan", "eve", "fay")}
    assert blow(Yard(**mob, **({"gus": more} if more else {})))["fury"] == fury


@rule("L-5.16", "L-H.26", "L-H.27")
def test_an_ally_lifts_the_ring_and_a_shot_gains_nothing_from_it():
    mob = {who: {"side": "red"} for who in ("cat", "dan", "eve", "fay", "gus", "hal")}
    assert blow(Yard(**mob, ivy={}))["fury"] == 1
    assert one(Yard(ann={**BOW, "at": [9, 0]}, **mob).round(ann=[{"shoot": "bob"}]), "damage")["fury"] == 1


@rule("L-5.10", "L-5.11", "L-H.28")
@pytest.mark.parametrize(
    ("conditions", "shift"), [(["inspired"], 1), (["intimidated"], -1), (["inspired", "intimidated"], 0)]
)
def test_spirit_shifts_damage_dealt_and_the_stress_threshold(conditions, shift):
    yard = Yard(ann={**under(*conditions), **SPARK})
    played = yard.round(ann=[attack("bob"), cast("bob")], bob=[attack("ann")])
    assert values(played, "damage", "amount", actor="ann") == [7 + shift, 2 + shift]
    assert one(played, "damage", target="ann")["threshold"] == 6
    assert one(yard.round(dice={"ann": {"attack": 99}}, ann=[attack("bob")]), "stress")["threshold"] == 7 + shift


@rule("L-H.28")
def test_damage_is_never_negative():
    assert blow(Yard(ann={"weapon": {"bonus": -20}}))["amount"] == 0


@rule("L-H.24", "L-H.29")
@pytest.mark.parametrize(
    ("face", "parry", "told", "points"),
    [(60, 10, ["attack"], 3), (30, 10, ["attack", "parry"], 2), (30, 90, ["attack", "parry", "damage"], 2)],
)
def test_a_reaction_answers_a_hit_and_costs_a_point_win_or_lose(face, parry, told, points):
    played = Yard().round(dice={"bob": {"attack": face}, "ann": {"parry": parry}}, bob=[attack("ann")])
    assert (kinds(played), played.state["ann"]["ap"]) == (told, points)


ANSWERS = [
    (attack("bob"), 0.5, ["parry"]),
    ({"shoot": "bob"}, 5, ["dodge"]),
    ({"trample": "bob"}, 0.5, ["dodge"]),
    (cast("bob"), 5, ["counterspell", "resist"]),
    (stunt("trip", "bob"), 0.5, ["resist"]),
    ({"intimidate": "bob"}, 5, ["resist"]),
]


def answers(entry, metres, bob, face=30):
    yard = Yard(ann={**BOW, **HORSE, **SPARK}, bob={**READY, "at": [metres, 0], **bob})
    dice = dict.fromkeys(("attack", "trample", "cast", "stunt", "intimidate"), face)
    played = yard.round(dice={"ann": dice}, ann=[entry])
    return [kind for kind in kinds(played) if kind in ("parry", "dodge", "counterspell", "resist")]


@rule("L-5.3", "L-5.5", "L-6.9", "L-7.1", "L-7.2", "L-H.29", "L-H.32")
@pytest.mark.parametrize(("entry", "metres", "usual"), ANSWERS)
def test_what_answers_what_and_who_may_not_answer(entry, metres, usual):
    assert answers(entry, metres, {}) == usual
    assert answers(entry, metres, under("blinded")) == [kind for kind in usual if kind == "resist"]
    assert answers(entry, metres, under("defenceless")) == []
    assert answers(entry, metres, under("grappled")) == []
    assert answers(entry, metres, {}, face=22) == []


@rule("L-H.29")
def test_a_parry_needs_a_weapon_and_a_counterspell_a_rank():
    assert answers(attack("bob"), 0.5, {"weapon": None}) == []
    assert answers(cast("bob"), 5, {"skills": {}}) == ["resist"]


@rule("L-H.5")
def test_a_critical_success_holds_for_its_own_action_only():
    played = Yard(bob=READY).round(dice={"ann": {"attack": 22}}, ann=[attack("bob"), stunt("trip", "bob")])
    assert kinds(played) == ["attack", "damage", "stunt", "resist", "gained"]
    assert (one(played, "damage")["amount"], played.state["bob"]["conditions"]) == (7, ["prone"])


@rule("L-H.30")
@pytest.mark.parametrize(
    ("lines", "parries"),
    [
        ([], False),
        (["dodge"], False),
        ([{"parry": {"against": "cat"}}], False),
        ([{"parry": {"against": "ann"}}], True),
        ([{"parry": {"leave": 1}}], True),
        ([{"parry": {"leave": 2}}], False),
        ([{"parry": {"min_wounds": 1}}], True),
        ([{"parry": {"min_wounds": 2, "against": "ann"}}], False),
        ([{"parry": {"min_wounds": 2}}, {"parry": "ann"}], True),
    ],
)
def test_reaction_lines_hold_for_their_round(lines, parries):
    yard = Yard(bob={"ap": 2, "wounds": 1}, cat={"at": [9, 0]})
    assert bool(yard.round(ann=[attack("bob")], bob={"reactions": lines}).of("parry")) == parries
    assert yard.round(ann=[attack("bob")]).of("parry")


@rule("L-3.3", "L-3.4", "L-H.31")
def test_a_spell_has_its_own_dice_and_either_answer_cancels_it():
    ann = {"spells": {"spark": {"dice": 2, "bonus": 1, "cost": 3}}}
    played = Yard(ann=ann, bob=under("prone")).round(dice={"ann": {"spell": [6, 10, 5]}}, ann=[cast("bob")])
    hit = one(played, "damage")
    assert (hit["fury"], hit["dice"], hit["amount"], played.state["ann"]["ap"]) == (0, [6, 10], 17, 0)
    countered = Yard(ann=ann, bob=READY).round(dice={"bob": {"counterspell": 50}}, ann=[cast("bob")])
    assert kinds(countered) == ["cast", "counterspell"]
    resisted = Yard(ann=ann, bob=READY).round(dice={"bob": {"resist": 40}}, ann=[cast("bob")])
    assert kinds(resisted) == ["cast", "counterspell", "resist"]


@rule("L-H.38", "L-H.1")
@pytest.mark.parametrize(("amount", "steps"), [(6, 0), (7, 1), (12, 1), (13, 2), (18, 2), (19, 3), (24, 3), (25, 5)])
def test_the_damage_track(amount, steps):
    hit = blow(Yard(ann={"weapon": {"bonus": amount - 7}}, bob={"attributes": {"brawn": 49}}))
    assert (hit["threshold"], hit["steps"]) == (6, steps)


@rule("L-H.38")
def test_the_slain_have_nothing_and_get_no_turn():
    yard = Yard(bob={"wounds": 4, "ap": 2, **under("prone", "blinded")}, cat={"at": [9, 0]})
    played = yard.round(ann=[attack("bob")])
    bob = played.state["bob"]
    assert (bob["slain"], bob["wounds"], bob["ap"], bob["conditions"], bob["rung"]) == (True, 5, 0, [], 2)
    assert kinds(played) == ["attack", "damage", "slain"]
    assert values(played, "turn", "actor") == ["ann", "cat"]


@rule("L-H.39")
@pytest.mark.parametrize(("before", "dice"), [(0, 0), (1, 1), (2, 2), (3, 3), (4, 0)])
def test_injury_dice(before, dice):
    assert blow(Yard(bob={"wounds": before}), bob={"injury": [5] * dice + [6]})["injury"] is False
    if dice:
        played = Yard(bob={"wounds": before}).round(
            dice={"bob": {"injury": [5] * (dice - 1) + [6]}}, ann=[attack("bob")]
        )
        assert played.state["bob"]["injuries"] == 1
    assert blow(Yard(bob={"wounds": before}), 1, bob={"injury": 6})["injury"] is False  # No step, no dice.


@rule("L-H.40")
def test_bleeding_starts_a_round_later_and_runs_until_bandaged():
    assert not blow(Yard(ann=SHARP), [6, 2])["bleeding"]
    assert not blow(Yard(ann=SHARP, bob={"armour": 0}))["bleeding"]
    yard = Yard(ann=SHARP, bob={"armour": 0})
    played = yard.round(dice={"ann": {"fury": [6, 2]}}, ann=[attack("bob")])
    assert (played.state["bob"]["wounds"], played.state["bob"]["conditions"]) == (2, ["bleeding"])
    played = yard.round(dice={"bob": {"injury": 6}}, bob=["bandage"])
    assert one(played, "skipped")["reason"] == "state"
    assert (played.state["bob"]["wounds"], played.state["bob"]["injuries"]) == (3, 0)
    played = yard.round(ann=[{"withdraw": [-5, 0]}], bob=["bandage"])
    assert (played.state["bob"]["wounds"], played.state["bob"]["conditions"]) == (3, [])


@rule("L-7.3", "L-H.6", "L-H.41")
def test_a_fumbled_reaction_costs_stress_at_once():
    played = Yard(bob=READY).round(dice={"bob": {"parry": 77, "stress": [9, 9]}}, ann=[attack("bob")])
    assert kinds(played) == ["attack", "parry", "stress", "damage"]
    stress = one(played, "stress")
    assert (stress["amount"], stress["threshold"], stress["steps"]) == (20, 7, 3)


@rule("L-H.42", "L-H.26")
def test_one_knocked_out_by_his_parry_takes_ordinary_damage_as_he_lies():
    played = Yard(bob={**READY, "stress": 4}).round(dice={"bob": {"parry": 77, "stress": 5}}, ann=[attack("bob")])
    assert one(played, "damage")["fury"] == 2
    assert (played.state["bob"]["slain"], played.state["bob"]["wounds"]) == (False, 1)


@rule("L-5.7", "L-5.8", "L-5.9", "L-5.12", "L-H.22")
@pytest.mark.parametrize("condition", ["helpless", "knocked_out"])
@pytest.mark.parametrize(
    ("entry", "left"), [(attack("bob"), 2), ({"shoot": "bob"}, 1), ({"trample": "bob"}, 2), (cast("bob"), 1)]
)
def test_the_helpless_are_slain_with_no_roll(condition, entry, left):
    played = Yard(ann={**BOW, **HORSE, **SPARK}, bob=under(condition), cat={"at": [9, 0]}).round(ann=[entry])
    assert (kinds(played), one(played, "slain")["outright"], played.state["ann"]["ap"]) == (["slain"], True, left)


@rule("L-H.22")
def test_the_newly_helpless_are_spared_unless_the_entry_says_finish():
    def after_knock_out(*entries):
        yard = Yard(bob=under("stunned"), cat={"side": "red", "at": [1, 0]})
        return yard.round(ann=[stunt("stun", "bob")], cat=list(entries))

    spared = after_knock_out({"move": "bob"}, attack("bob"), stunt("trip", "bob"))
    assert values(spared, "skipped", "reason") == ["no_target"] * 3
    assert after_knock_out(attack("bob", finish=True)).state["bob"]["slain"]
    played = Yard(bob=under("helpless")).round(ann=[stunt("trip", "bob"), {"intimidate": "bob"}])
    assert values(played, "skipped", "reason") == ["no_target"] * 2


@rule("L-H.23", "L-H.31")
@pytest.mark.parametrize(("metres", "told"), [(20, "cast"), (20.01, "skipped")])
def test_a_spells_range_includes_its_limit(metres, told):
    assert kinds(Yard(ann=SPARK, bob={"at": [metres, 0]}).round(ann=[cast("bob")]))[0] == told
