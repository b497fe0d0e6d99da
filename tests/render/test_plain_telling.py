"""A story keeps no log, and no sentence of it belies another. The examples are the cases."""

import re

import pytest

from tests.render.test_joins import asides, last_lines, turn
from tests.render.test_scenes import text
from tests.render.town import BOOK


def said(name, n, language="en"):
    return text(turn(name, n), language)


def test_a_gain_that_would_belie_a_setback_goes_with_the_arithmetic():
    assert "cover" in asides(turn("high-stakes", 4), "en") and "Still," not in said("high-stakes", 4)
    assert "keeping her head well down" in said("last-card", 2)


def test_speed_and_nerves_go_with_the_arithmetic_when_there_is_more_to_tell():
    assert "gains a moment" not in said("high-stakes", 3) and "rattled" not in said("last-card", 3)
    assert "dirt" in said("high-stakes", 2)


def test_a_named_gun_goes_by_its_name_and_its_chambers_with_the_arithmetic():
    assert "над барабаном «Вдовы», но один капсюль" in said("high-stakes", 4, "ru")
    assert "вгоняет рычагом пулю" in asides(turn("high-stakes", 4), "ru")


def test_a_mans_wording_differs_from_turn_to_turn_whoever_else_has_spoken():
    first, second = BOOK.anew(BOOK.cast), type(BOOK)("ru", cast=BOOK.cast, turn=1)
    first.vary("kid", "a", "b", "c")
    assert first.vary("rosa", "a", "b", "c") != second.vary("rosa", "a", "b", "c")


def test_an_attack_that_only_hampers_says_so_and_whom_it_helps():
    assert "To help Стоил, Яна menaces Гаро with her копие, leaving him no room to fight." in said("mountain-pass", 3)


def test_the_words_do_not_belie_the_score():
    assert "в последния миг избягва удара" in said("mountain-pass", 3, "bg")
    assert "only just withstands two blows" in said("river-ford", 2)


def test_one_who_is_held_strikes_to_get_free():
    assert "Гаро lashes out blindly to break the hold" in said("mountain-pass", 3)


def test_one_who_is_caught_on_the_move_is_named_once():
    assert "The moment Вълкан moves, Яна pierces his armour" in said("mountain-pass", 1)


def test_a_wound_after_fruitless_attacks_is_told_as_one_more_try():
    assert "Дамян tries again, and this time wounds Неда" in said("river-ford", 2)


def test_a_missile_goes_by_its_weapons_name():
    assert "камък" in said("river-ford", 1, "bg") and "болт" not in said("bridge-ambush", 1, "ru")
    assert "Стрела" in said("bridge-ambush", 1, "ru")


def test_the_next_turn_starts_further_down_a_long_list():
    turns = [type(BOOK)("ru", turn=n) for n in (1, 2)]
    assert len({book.pick(*"abcdefg") for book in turns for _ in range(3)}) == 6


def test_nobody_is_warned_of_one_who_is_disarmed_or_lies_maimed():
    assert "Далтон" in last_lines(turn("high-stakes", 2), "en")
    assert "Далтон" not in last_lines(turn("high-stakes", 3), "en")
    assert ["Вълкан" in last_lines(turn("mountain-pass", n), "en") for n in (2, 3)] == [True, False]


def test_a_gun_that_the_gms_note_takes_is_not_lost_again():
    assert "loses" not in said("high-stakes", 3) and "Далтон loses" in asides(turn("high-stakes", 3), "en")


def test_the_arithmetic_does_not_have_one_keep_low_who_has_shown_himself():
    assert "behind cover" not in asides(turn("high-stakes", 1), "en")


def test_a_reload_that_readies_no_chamber_is_only_begun():
    assert "starts to reload" in said("high-stakes", 1) and "last shot" in said("high-stakes", 1)


def test_an_enemy_at_hand_is_named_before_an_attacker_on_a_rock():
    assert "Дамян is 2 m off. Щерьо is on higher ground" in last_lines(turn("river-ford", 1), "en")


def test_nobody_is_engaged_in_the_table_once_the_fight_is_over():
    assert ["ngaged with" in turn("bridge-ambush", n).post("en") for n in (3, 4)] == [True, False]


def test_a_lone_attack_that_fails_needs_no_but():
    story = said("bridge-ambush", 4, "ru")
    assert "Копьё Луки проходит мимо Гордея." in story and "закрывается от удара Бранда" in story


def test_a_failed_attack_after_another_is_told_of_the_defender():
    assert said("river-ford", 2, "bg").count(", но ") == 1 and "отбива камъка на Щерьо" in said("river-ford", 2, "bg")


def test_the_second_of_two_who_close_in_goes_to_meet_the_first():
    assert "към Радомир, който му излиза насреща" in said("mountain-pass", 1, "bg")


def test_a_last_line_knows_that_the_one_choked_is_limp():
    assert ["limp" in last_lines(turn("mountain-pass", n), "en") for n in (3, 4)] == [False, True]


def test_surprise_opens_the_round():
    story = said("bridge-ambush", 1, "ru")
    assert story.index("врасплох") < story.index("Ярослава")


@pytest.mark.parametrize(("n", "is_answer"), [(2, False), (3, True), (4, False)])
def test_a_blow_is_an_answer_only_right_after_the_blow_that_it_answers(n, is_answer):
    assert turn("bridge-ambush", n).of("attack", riposte=True)
    assert any(words in said("bridge-ambush", n, "ru") for words in ("в ответ", "в долгу")) == is_answer


def test_nobody_catches_sight_of_one_whom_he_runs_toward():
    assert "Завидев" not in said("bank-robbery", 2, "ru")


def test_a_manoeuvre_comes_before_the_ride_that_it_leads_to():
    story = said("bank-robbery", 5, "ru")
    assert re.search(r"усмиряет лошадь и \w+ за Питом", story) and re.search(r"Пит [^.]*галоп(ом)?\.", story)


def test_a_halt_needs_no_ride_before_it():
    assert said("mounted-chase", 1).startswith("Amos pulls his horse up.")


def test_one_who_comes_out_of_a_house_does_so_in_one_sentence():
    story = said("bank-robbery", 5, "ru")
    assert "Док выбегает из конторы" in story and "показывается" not in story


def test_one_who_is_spotted_is_told_with_where_he_is():
    assert "замечает Кроу на крыше конюшни" in said("bank-robbery", 3, "ru")


def test_a_way_to_nowhere_is_told_by_what_it_leaves_or_passes():
    assert "прочь от фургона." in said("street-gunfight", 3, "ru")
    assert "мимо дилижанса" in said("stagecoach", 2, "ru")


def test_a_leaving_is_told_by_the_gms_note_if_that_names_him():
    assert "leaves the fight" not in said("street-gunfight", 4)
    assert "leaves the fight" in asides(turn("street-gunfight", 4), "en")


def test_a_last_line_has_no_points_and_no_enemy_who_is_far_off():
    assert "still reeling" in last_lines(turn("mounted-chase", 3), "en")
    assert last_lines(turn("bank-robbery", 6), "ru").count("До Тёрнера") == 3


def test_a_dressing_that_is_finished_is_told_by_its_finish():
    story = said("street-gunfight", 6, "ru")
    assert "заканчивает перевязывать Коулу" in story and "продолжает" not in story


def test_a_run_of_blows_is_no_tally():
    assert said("saloon-brawl", 1).count("belly") == 1
    assert "his body and head" in said("saloon-brawl", 2)


def test_bulgarian_does_not_name_what_he_throws_twice():
    assert "го мята" in said("bank-robbery", 4, "bg")


def test_a_bullet_is_stopped_by_the_cover_that_has_a_name():
    assert "ударяет в фургон" in said("bank-robbery", 2, "ru")


def test_a_charge_that_wounds_its_mark_has_not_missed():
    assert "падает в нескольких шагах от цели" in said("bank-robbery", 4, "ru")


def test_a_last_line_says_who_holds_whom():
    assert "holding Slim" in last_lines(turn("saloon-brawl", 2), "en")


def test_a_house_that_he_only_leaves_heads_no_scene():
    assert "В конторе шерифа" not in turn("bank-robbery", 5).post("ru", "dm")


def test_a_players_prose_is_not_said_over_again():
    assert "Коул выжидает" not in turn("street-gunfight", 6).post("ru", "dm")


def test_a_mishap_shares_the_sentence_of_its_reload():
    assert "В спешке" not in said("high-stakes", 1, "ru") and "Второпях" not in said("high-stakes", 1, "ru")
