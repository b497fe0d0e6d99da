"""What a story says once. The examples are the cases: each of these sentences grated in one of them."""

import pytest

from tests.render.test_examples import turns_of
from tests.render.test_scenes import story, text
from turnproc.render.grammar import Grammar
from turnproc.render.markup import untagged


def turn(name, n):
    return turns_of(name)[n - 1]


def last_lines(played, language):
    post = played.post(language, "dm")
    start = post.index(played.documents(language).book.text("post.next", turn=played.documents().turn + 1))
    return post[start:].split("\n\n")[0]


def asides(played, language):
    return untagged(" ".join(said for _, said in story(played, language).asides))


def test_a_lift_and_its_throw_are_one_sentence():
    said = text(turn("saloon-brawl", 3))
    assert "off the ground" not in said and said.count("him down") == len(turn("saloon-brawl", 3).of("floored"))


def test_one_who_is_ambushed_comes_into_view_once():
    said = text(turn("bank-robbery", 2), "ru")
    assert said.count("двери конторы") == 1 and "Они бегут" in said and "этого и ждала, стреляет в Билли" in said


def test_a_pursuit_tells_of_the_flight():
    said = text(turn("mounted-chase", 1))
    assert "after Dutch" in said and "away from Rosa" not in said


def test_a_horse_is_its_riders_when_he_has_just_been_named():
    assert "His horse refuses" in text(turn("mounted-chase", 3))


def test_a_spurt_that_ends_within_the_turn_goes_with_the_arithmetic():
    played = turn("bank-robbery", 6)
    assert "привычному темпу" in asides(played, "ru") and "привычному темпу" not in text(played, "ru")


def test_a_walk_in_the_open_goes_toward_the_one_ahead():
    assert "в сторону Коула" in text(turn("street-gunfight", 6), "ru")


def test_a_wall_that_stops_two_is_named_once():
    said = text(turn("street-gunfight", 2), "ru")
    assert said.count("стен") == 1 and "выстрелить тоже не может" in said


def test_the_place_of_a_single_wound_is_named_once():
    assert text(turn("stagecoach", 2), "ru").count("кист") == 1


def test_the_door_of_the_house_that_he_is_in_needs_no_name():
    assert "В банке, у двери." in last_lines(turn("bank-robbery", 1), "ru")


def test_a_brawler_is_not_warned_of_another_brawl():
    assert "m off" not in last_lines(turn("saloon-brawl", 2), "en")


def test_all_who_are_surprised_are_told_together():
    assert text(turn("bridge-ambush", 1), "ru").count("врасплох") == 1


def test_the_next_deed_does_not_name_its_target_again_nor_see_what_he_has_done():
    said = text(turn("bridge-ambush", 4), "ru")
    assert "стаскивает Бранда с седла и ранит его молотом" in said


def test_nobody_is_threatened_once_the_fight_is_over():
    before, after = (last_lines(turn("bridge-ambush", n), "ru") for n in (3, 4))
    assert "В схватке" in before and "В схватке" not in after and " м." not in after


def test_a_gunfighters_last_line_has_his_cover_and_no_other_circumstance():
    lines = last_lines(turn("high-stakes", 1), "ru")
    assert "В укрытии" in lines and "контакт" not in lines


@pytest.mark.parametrize(
    ("language", "clause", "after"),
    [("bg", "се втурва напред", "втурва се напред"), ("bg", "сече", "сече"), ("ru", "я иду", "я иду")],
)
def test_a_bulgarian_clause_does_not_open_with_a_short_pronoun(language, clause, after):
    assert Grammar(language).after_comma(clause) == after
