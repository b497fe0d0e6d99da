"""How one deed of a turn leads to the next."""

import re

import pytest

from tests.chips.kit import MIDDLING, Street, fire, order, story

SPENT = {"guns": {"colt": {"loaded": 0}}}
MISSES = {who: {"fire": 1} for who in ("ann", "bob")}


def test_the_second_to_shoot_answers_the_first():
    told = story(Street().turn(MISSES, ann=[fire("bob")], bob=[fire("ann")]))
    assert len(re.findall("answers with|fires back|returns fire", told)) == 1


def test_one_who_shoots_at_a_man_who_is_aiming_gets_in_first():
    told = story(Street().turn(MISSES, ann=[{"aim": "bob"}], bob=[fire("ann")]))
    assert re.search("Bob (is quicker|gets in first|does not wait)", told)


def test_a_reload_that_he_has_seen_is_not_told_twice():
    branch = {"who": "bob", "does": "reload", **order(fire("bob"))}
    told = story(Street(bob=SPENT).turn(MISSES, ann=order() | {"if": [branch]}, bob=["reload"]))
    assert "Ann sees her chance" in told and "reloads" not in told


@pytest.mark.parametrize(("language", "him"), [("en", "him"), ("ru", "него"), ("bg", "него")])
def test_a_shot_after_a_reload_names_its_target(language, him):
    played = Street(ann=SPENT).turn({"ann": {"reload": MIDDLING, "fire": 1}}, ann=["reload", fire("bob")], bob=[])
    assert not re.search(rf"(at|в|по|към) {him}\b", story(played, language))


def test_a_gun_that_is_fired_and_lost_is_named_once():
    table = Street()
    played = table.play({"ann": order(fire("bob"))}, dice=MISSES, rulings=[{"disarm": {"who": "ann", "when": "end"}}])
    assert story(played).count("Colt") == 1 and "loses the gun" in story(played)


def test_a_leaving_with_no_note_is_told():
    played = Street().play({"ann": order(fire("bob"))}, dice=MISSES, rulings=[{"leave": "bob"}])
    assert "Bob leaves the fight" in story(played)
