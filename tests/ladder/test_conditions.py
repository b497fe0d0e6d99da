"""An order's branches, and `him`."""

import pytest

from tests.ladder.test_story import LANGUAGES, lines_with
from tests.ladder.yard import BOW, Yard, attack, rule, stunt, under, values
from turnproc.core.problems import Refusal

CAT = {"at": [0, 0.7], "side": "red"}


def when(*actions, plan=(), **condition):
    branch = {key.rstrip("_"): value for key, value in condition.items()} | {"actions": list(actions)}
    return {"actions": list(plan), "if": [branch]}


def struck(played, who):
    return values(played, "attack", "target", actor=who)


@rule("L-H.49", "L-H.50")
@pytest.mark.parametrize(("anns", "target"), [([attack("bob")], "ann"), ([], "cat")])
def test_a_branch_replaces_the_turn_and_the_story_gives_its_cause(anns, target):
    played = Yard(cat=CAT).round(ann=anns, bob=when(attack("him"), plan=[attack("cat")], who="enemy", does="attack"))
    assert struck(played, "bob") == [target] and bool(lines_with(played, "As Ann attacks, Bob")) == bool(anns)


@rule("L-H.49")
@pytest.mark.parametrize(("resist", "blows"), [(90, ["bob"]), (10, [])])
def test_conditions_are_looked_at_after_each_entry(resist, blows):
    own = when(attack("him"), plan=[stunt("trip", "bob"), {"intimidate": "bob"}], who="bob", is_="prone")
    played = Yard().round({"bob": {"resist": resist}}, ann=own)
    assert struck(played, "ann") == blows and bool(played.of("intimidate")) != bool(blows)
    assert played.state["ann"]["ap"] == 1


@rule("L-H.49", "L-H.17")
def test_a_branch_is_bound_by_what_the_turn_has_used():
    own = when(attack("him"), {"withdraw": [9, 9]}, plan=[attack("bob")], who="bob", is_="hurt")
    played = Yard().round(ann=own)
    assert values(played, "skipped", "reason") == ["repeat"] and played.state["ann"]["ap"] == 0


@rule("L-H.49")
def test_with_no_point_to_spend_no_branch_is_taken():
    assert not Yard().round(ann=when(plan=[attack("bob")], who="bob", is_="hurt") | {"keep": 2}).of("reacted")


@rule("L-H.50")
@pytest.mark.parametrize(
    ("sheets", "condition", "holds"),
    [
        ({}, {"within": 0.5}, True),
        ({}, {"within": 0.4}, False),
        ({}, {"at": [2.5, 0]}, True),
        ({}, {"at": [2.6, 0]}, False),
        ({"bob": under("disarmed")}, {"armed": False}, True),
        ({"bob": under("helpless")}, {"is_": "down"}, True),
        ({"bob": {"wounds": 2}}, {"is_": "hurt"}, False),
        ({"ann": under("blinded")}, {"is_": "seen"}, False),
        ({"bob": {"hidden": True, "npc": True}}, {"is_": "seen"}, False),
    ],
)
def test_what_he_can_tell(sheets, condition, holds):
    yard, own = Yard(**sheets), when(who="enemy", **condition)
    assert ("is so already" in yard.read_back("ann", own)) == holds
    assert bool(lines_with(yard.round(ann=own), "Ann changes her plan")) == holds


@rule("L-H.50")
def test_one_who_strikes_from_hiding_can_be_answered():
    yard = Yard(ann={"hidden": True, "npc": True})
    own = when(attack("him"), who="enemy", does="attack")
    assert struck(yard.round(gm={"gm_orders": {"ann": {"actions": [attack("bob")]}}}, bob=own), "bob") == ["ann"]


@rule("L-H.49")
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_branch_that_is_not_taken_is_its_authors_secret(language):
    plain, wary = (Yard().round(ann=own, bob=[]) for own in ([], when(attack("him"), who="bob", is_="prone")))
    assert plain.post(language) == wary.post(language) and wary.letter("ann", language) != plain.letter("ann", language)
    assert plain.letter("bob", language) == wary.letter("bob", language)


@rule("L-H.49", "L-H.50")
@pytest.mark.parametrize(
    ("own", "codes"),
    [
        (when({"shoot": "him"}, {"withdraw": [5, 5]}, who="bob", is_="prone"), ["over_budget"]),
        (when(who="me", is_="empty"), ["nothing_empties"]),
        (when(who="bob", at="well"), ["no_places"]),
        (when(who="bob", does="attack"), ["acts_later"]),
        (when({"shoot": "him"}, who="bob", within=1), ["would_be_skipped"]),
        ({"if": [{"who": "me", "is": "hurt"}]}, ["idle_branch"]),
        (when(attack("him"), who="me", is_="hurt"), ["him_is_me"]),
        ({"actions": [attack("him")]}, ["him_outside_branch"]),
    ],
)
def test_what_the_check_says(own, codes):
    yard = Yard(ann=BOW)
    yard.round()
    assert [fault.code for fault in yard.check("ann", own)] == codes
    assert all(codes[0] not in yard.messages("ann", own, language) for language in LANGUAGES)


@rule("L-H.49")
def test_a_standing_order_has_branches_and_they_are_checked():
    standing = {"do": "wait", "if": [{"who": "enemy", "does": "threaten", "actions": [attack("him")]}]}
    yard = Yard(bob={"npc": True, "standing_order": standing})
    assert struck(yard.round(), "bob") == [] and struck(yard.round(ann=[{"intimidate": "bob"}]), "bob") == ["ann"]
    sheet = yard.rules.carry_over(yard.game, yard.state.characters["bob"], ())
    assert sheet.model_dump()["standing_order"]["if"][0]["does"] == ["threaten"]
    with pytest.raises(Refusal) as refused:
        Yard(bob={"standing_order": {"if": [{"who": "enemy", "is": "prone", "actions": [{"shoot": "him"}]}]}})
    assert [each.fault.code for each in refused.value.problems] == ["no_missile"]


@rule("L-H.49", "L-H.50")
@pytest.mark.parametrize(
    "words",
    [
        "Intimidate Bob.\nIf an enemy attacks, attack him.\nParry.",
        "Запугиваю Боба.\nЕсли враг атакует, бью его.\nПарирую.",
        "Сплашвам Боб.\nАко враг нападне, атакувам го.\nПарирам.",
    ],
)
def test_in_plain_words(words):
    yard = Yard(bob={"aliases": ["Боб"]})
    sent = yard.submit("ann", words)
    assert not [each for each in sent.problems if each.is_error]
    (branch,) = sent.order.if_
    assert (branch.who, branch.does, [each.target for each in branch.actions]) == ("enemy", ["attack"], [["him"]])
    assert [each.verb for each in (*sent.order.actions, *sent.order.reactions)] == ["intimidate", "parry"]


@pytest.mark.parametrize(("anns", "takes"), [([attack("bob")], True), ([], False)])
def test_the_odds_count_a_branch_only_for_its_author(anns, takes):
    yard = Yard()
    before = yard.state
    played = yard.round(ann=anns, bob=when(attack("him"), who="enemy", does="attack"))
    ann, bob = (yard.rules.measures(before, yard.state, played.outcome.events, who) for who in ("ann", "bob"))
    assert bob["takes_branch"] is takes and "takes_branch" not in ann
