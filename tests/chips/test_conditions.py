"""Conditions and chosen targets."""

import pytest

from tests.chips.kit import EXCELLENT, MIDDLING, Street, fire, order, story, targets
from turnproc.core.problems import Refusal

rule = pytest.mark.rule
SPENT = {"guns": {"colt": {"loaded": 0}}}


def when(*actions, plan=(), **condition):
    return order(*plan) | {"if": [{key.rstrip("_"): value for key, value in condition.items()} | order(*actions)]}


@rule("C-H.37", "C-H.38")
@pytest.mark.parametrize(("cats", "fired_at"), [(["reload"], ["cat"] * 2), ([], ["bob"])])
def test_a_branch_replaces_the_simple_action(cats, fired_at):
    own = when(fire("him", 2), plan=[fire("bob")], who="enemy", does="reload")
    played = Street(cat=SPENT).turn(ann=own, cat=cats)
    assert targets(played) == fired_at and ("Ann sees her chance" in story(played)) == bool(cats)


@rule("C-H.37")
@pytest.mark.parametrize("edition", [1, 2])
def test_conditions_are_looked_at_after_each_entry(edition):
    table, own = Street(edition=edition, ann={"guns": {"colt": {"loaded": 2}}}), {"who": "me", "is_": "empty"}
    own = when({"load": {"rounds": 1}}, plan=[fire("bob", 2)], **own)
    assert table.codes("ann", own) == []
    assert table.turn(ann=own).of("load_step", left=0)


@rule("C-H.37", "C-9.5")
@pytest.mark.parametrize(("die", "flees"), [(2, False), (MIDDLING, True)])
def test_after_a_main_action_a_branch_takes_a_reaction(die, flees):
    own = when("flee", plan=[{"reload": {"nice": "reaction"}}], who="me", is_="hurt")
    played = Street(ann=SPENT).turn({"ann": {"reload": die}, "bob": {"fire": 7}}, ann=own, bob=[fire()])
    assert bool(played.of("fled")) == flees and ("gained no reaction" in played.letter("ann")) != flees
    assert not played.of("reload", awaits_ruling=True)


@rule("C-H.37")
@pytest.mark.parametrize("language", ["en", "ru", "bg"])
def test_a_branch_that_is_not_taken_is_its_authors_secret(language):
    plain, wary = (Street().turn(ann=own, bob=[]) for own in ([], when(fire("him"), who="bob", does="fire")))
    assert plain.post(language) == wary.post(language) and wary.letter("ann", language)
    assert not wary.letter("bob", language)


@rule("C-H.37", "C-H.38")
def test_the_hidden_set_off_nothing_until_they_show_themselves():
    def played(*cats):
        table, own = Street(cat={"hidden": True, "npc": True}), when(fire("him"), who="enemy", does=["reload", "fire"])
        return table.turn({"ann": {"initiative": 1}}, {"gm_orders": {"cat": order(*cats)}}, ann=own)

    assert targets(played("reload")) == [] and targets(played(fire("ann"))) == ["cat"]


@rule("C-H.37", "C-H.38")
@pytest.mark.parametrize(
    ("own", "codes"),
    [
        (when(fire(), who="bob", within=3), ["no_map"]),
        (when(fire(), who="bob", is_="prone"), ["no_map"]),
        (when(fire(), who="bob"), ["no_test"]),
        (when("reload", who="me", is_="empty"), ["main_in_branch"]),
        (when({"fire": "henry"}, who="me", is_="hurt"), ["no_such_gun"]),
        (when(fire(shots=7), who="me", is_="hurt"), ["shots_not_fired"]),
        (when("flee", plan=["aim", fire()], who="me", is_="hurt"), ["no_reaction"]),
        ({"if": [{"who": "me", "is": "hurt"}]}, ["idle_branch"]),
        (when(fire("him"), who="me", is_="hurt"), ["him_is_me"]),
        (order(fire("him")), ["him_outside_branch"]),
    ],
)
def test_what_the_check_says(own, codes):
    table = Street()
    assert table.codes("ann", own) == codes
    assert all(codes[0] not in table.messages("ann", own, language) for language in ("en", "ru", "bg"))


@rule("C-H.38")
@pytest.mark.parametrize(
    ("target", "fired_at"),
    [("nearest", ["zed", "cat"]), (None, ["zed", "cat"]), (["bob", "cat", "zed"], ["cat", "zed"]), ("zed", ["zed"])],
)
def test_a_target_is_chosen_for_each_shot(target, fired_at):
    table = Street(bob={"wounds": 4}, zed={"wounds": 3}, cat={"wounds": 3})
    played = table.turn({"ann": {"fire": EXCELLENT}}, ann=[fire(target, 3)])
    assert targets(played) == fired_at and story(played).count("Ann") >= len(fired_at)


@rule("C-H.37")
def test_a_standing_order_has_branches_and_they_are_checked():
    standing = {"do": "wait", "if": [{"who": "enemy", "does": "aim", "actions": [fire("him")]}]}
    table = Street(bob={"npc": True, "standing_order": standing})
    assert targets(table.turn(ann=[]), "bob") == [] and targets(table.turn(ann=["aim", fire()]), "bob") == ["ann"]
    with pytest.raises(Refusal) as refused:
        Street(bob={"standing_order": {"if": [{"who": "enemy", "within": 2, "actions": []}]}})
    assert [each.fault.code for each in refused.value.problems] == ["no_map"]


@rule("C-H.37", "C-H.38")
@pytest.mark.parametrize(
    "words",
    [
        "Fire at the nearest enemy twice.\nIf Bob reloads, fire at him three times.\nIf I am hurt, run away.",
        "Стреляю в ближайшего дважды.\nЕсли Боб перезаряжается, стреляю в него трижды.\nЕсли меня ранят, убегаю.",
        "Стрелям два пъти по най-близкия.\nАко Боб презарежда, стрелям три пъти по него.\nАко ме ранят, бягам.",
    ],
)
def test_in_plain_words(words):
    sent = Street(bob={"aliases": ["Боб"]}).submit("ann", words)
    assert not [each for each in sent.problems if each.is_error]
    first, second = sent.order.if_
    assert [(each.target, each.shots) for each in sent.order.actions] == [("nearest", 2)]
    assert (first.who, first.does, first.actions[0].shots) == ("bob", ["reload"], 3)
    assert first.actions[0].target in ("him", "bob")
    assert (second.who, second.is_, second.actions[0].verb) == ("me", ["hurt"], "flee")


@pytest.mark.parametrize(
    ("words", "rolls"),
    [
        ("Reload.\nFire once at Bob.\nFire once at Bob.\nRolled 7, 5", {"reload": [7, 5]}),
        ("Aim at Bob.\nFire at her twice.\nRolls: aim 7, 5; fire 1, 2, 3, 4", {"aim": [7, 5], "fire": [1, 2, 3, 4]}),
        ("Fire (4) at Bob four times.", {}),
    ],
)
def test_dice_in_plain_words(words, rolls):
    sent = Street(bob={"gender": "female"}).submit("ann", words)
    assert sent.is_valid and sent.order.rolls == rolls
