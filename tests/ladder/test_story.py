"""How a round is told and drawn."""

from itertools import takewhile

import pytest

from tests.ladder.yard import BOW, HORSE, SPARK, Yard, attack, cast, rule, under, values

LANGUAGES = ("en", "ru", "bg")


def story(played, language="en"):
    """The post's lines between its title and the heading that follows the story."""
    lines = filter(None, played.post(language).split("\n")[1:])
    return list(takewhile(lambda line: not line.startswith("[b]"), lines))


def lines_with(played, *words):
    return [line for line in story(played) if all(word in line for word in words)]


@pytest.mark.parametrize(
    ("entry", "dice", "stroke"),
    [
        ({"shoot": "bob"}, {}, "hit"),
        ({"shoot": "bob"}, {"ann": {"attack": 90}}, "miss"),
        ({"shoot": "bob"}, {"bob": {"dodge": 10}}, "miss"),
        (cast("bob"), {}, "hit"),
        (cast("bob"), {"bob": {"resist": 10}}, "miss"),
        (cast("bob"), {"bob": {"counterspell": 10}}, "miss"),
    ],
)
def test_the_map_shows_a_hit_only_if_it_landed(entry, dice, stroke):
    yard = Yard(ann=BOW | SPARK, bob={"at": [9, 0], "ap": 1, "skills": {"magic": 1}})
    assert [each.kind for each in yard.round(dice, ann=[entry]).documents().scene.strokes] == [stroke]


def test_a_blow_answers_the_targets_own_blow_of_this_round():
    yard = Yard(cat={"at": [0, 0.5]})
    played = yard.round(ann=[attack("bob")], bob=[attack("ann")], cat=[attack("ann")])
    assert values(played, "attack", "riposte") == [False, True, False]
    assert lines_with(played, "Bob strikes back at Ann") or lines_with(played, "Bob turns on Ann")
    assert values(yard.round(ann=[attack("bob")]), "attack", "riposte") == [False]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("bob", [{}, under("knocked_out")])
def test_one_who_does_nothing_is_told_of_once(language, bob):
    yard = Yard(bob=bob)
    yard.round()
    played = yard.round(ann={}, bob={})
    assert len([line for line in story(played, language) if "Ann" in line]) == 1
    assert " ".join(story(played)).count("Bob") == 1


@pytest.mark.parametrize(("metres", "arrives"), [(7.9, True), (8, False)])
def test_a_run_is_told_as_arriving_only_if_it_ends_in_reach(metres, arrives):
    played = Yard(bob={"at": [metres, 0]}).round(ann=[{"move": "bob"}])
    assert bool(lines_with(played, "up to Bob")) == arrives
    assert bool(lines_with(played, "7 m toward Bob")) != arrives


def test_several_struggles_are_one_sentence():
    played = Yard(ann={**under("grappled"), "held_by": "bob"}).round(ann={"struggle": 2})
    (line,) = lines_with(played, "grip")
    assert "again and again" in line


def test_a_control_test_is_told_with_the_blow_that_forced_it():
    played = Yard(bob=HORSE).round({"ann": {"fury": [6, 2]}, "bob": {"injury": 6}}, ann=[attack("bob", mount=True)])
    assert lines_with(played, "Ann", "Bob's mount", "Ash will not obey Bob")


@rule("L-2.5")
def test_a_roll_off_between_players_is_in_the_arithmetic_but_not_in_the_story():
    played = Yard().round({"ann": {"initiative": 5, "tiebreak": 3}, "bob": {"initiative": 5, "tiebreak": 8}})
    assert values(played, "roll_off", "audience") == [None, None]
    assert "ahead of Ann" in played.post() and not lines_with(played, "ahead of Ann")
    assert not lines_with(played, "tie")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wound_is_the_attackers_deed_and_names_its_target_once(language):
    played = Yard().round(ann=[attack("bob")])
    assert values(played, "damage", "steps") == [1] and story(played, language)[0].split(". ")[0].count("Bob") == 1


def test_a_light_blow_on_a_badly_hurt_man_is_not_called_a_bad_one():
    played = Yard(bob={"wounds": 3}).round(ann=[attack("bob")])
    told = " ".join(story(played))
    assert (values(played, "damage", "steps"), values(played, "damage", "grade")) == ([1], [4])
    assert not {"terrible", "terribly", "deep", "badly"} & set(told.split())
    assert "barely alive" in told or "hangs by a thread" in told


def test_three_misses_are_worded_three_ways():
    misses = {who: {"attack": 90} for who in ("ann", "bob", "cat")}
    played = Yard(cat={"at": [0, 0.5]}).round(misses, ann=[attack("cat")], bob=[attack("ann")], cat=[attack("ann")])
    sentences = " ".join(story(played)).rstrip(".").split(". ")
    assert len({each.rpartition(", ")[2] for each in sentences}) == len(sentences) == 3
