"""What a GM would have to ask about is refused at its words, and is never played on a guess."""

import re

import pytest

from tests.plain.kit import asked, submit, table
from tests.table import Table
from turnproc.core.problems import Fault, Place, Problem
from turnproc.language.catalogue import LANGUAGES, shipped
from turnproc.render.messages import describe, problem_text
from turnproc.render.phrasebook import Phrasebook


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("1) Раскачаться (1)\n2) Лечь", "plain_unknown", "Раскачаться"),
        ("стреляю в Коула в ногу", "plain_limb", "ногу"),
        ("кувыркаюсь вбок\nстреляю в Коула", "plain_unknown", "кувыркаюсь вбок"),
        ("ложусь, сорри, кувырок", "plain_unknown", "кувырок"),
        ("беру стол", "plain_missing", "беру"),
        ("бегу от Коула", "plain_away", "от"),
        ("иду с Павлом", "plain_stray", "с"),
        ("стреляю в Коула или в Роя", "plain_undecided", "или"),
        ("стреляю в Коула, если он моргнёт", "plain_unwatchable", "если он моргнёт"),
        ("прицельно в него", "plain_pronoun", "него"),
        ("Действия:\n1) Выстрел – Коул\n2) Выстрел", "plain_missing", "Выстрел"),
        ("иду к Павлу и стреляю", "plain_missing", "стреляю"),
        ("стреляю в Маккоя", "plain_ambiguous", "стреляю в Маккоя"),
        ("ложусь, не ложусь", "plain_ambiguous", "ложусь"),
        ("Прицельный выстрел (0,5) – Коул", "plain_wrong_cost", "(0,5)"),
        ("0–1,5: прицельно в Коула\n1–1,5: навскидку в Роя", "plain_too_soon", "1–1,5"),
        ("ложусь, выстрел 3", "plain_roll_alone", "выстрел 3"),
        ("ложусь\nБроски: 33", "plain_roll_unclear", "Броски: 33"),
        ("стреляю в Коула\nБроски:\nВыстрел 2: 33", "plain_roll_numbers", "Выстрел 2: 33"),
        ("Действия:\n1) Ожидание\nДействия:\n1) Выстрел – Коул", "plain_second_plan", "Действия:"),
        ("ложусь [s]и стреляю в Коула", "plain_unclosed", "["),
        ("Шёпот Бобу: беги\nложусь", "plain_whisper_to", "Шёпот Бобу"),
        ("Павел\nложусь", "plain_whose", "Павел"),
        ("Ход 2\nложусь", "wrong_turn", "Ход 2"),
        ("Марта долго ждала.", "no_plan", "Марта долго ждала."),
        ("Коул, пригнись хотя бы!", "no_plan", "Коул, пригнись хотя бы!"),
        ("Броски: выстрел 5", "no_plan", "Броски: выстрел 5"),
    ],
)
def test_a_doubt_points_at_its_words(text, code, words):
    assert (code, words) in asked(text)


def test_two_ways_to_count_the_attacks_are_both_offered():
    [problem] = submit("бью честно в голову, потом в живот", "lev").problems
    assert sorted(problem.fault.values["readings"]) == [
        "атака – Косой, честная драка, голова; атака – Косой, честная драка, живот",
        "атака – Косой, честная драка, голова; живот",
    ]


def test_a_denied_reaction_is_not_taken_for_the_default():
    assert asked("бью Сома, не парирую", "gleb") == [("plain_list_them", "парирую")]


def test_a_condition_in_ladder_is_read_or_asked_about():
    assert asked("бью Сома, если он подойдёт", "gleb") == [("plain_unwatchable", "если он подойдёт")]
    assert asked("Если меня ранят, бью Сома.", "gleb") == []


def said(text, who="marta", language="ru"):
    book = Phrasebook(language, table().rules, cast=table().state.characters)
    return "\n".join(problem_text(book, each) for each in submit(text, who).problems)


def test_a_message_says_what_was_understood():
    assert "Понято: выстрел – Коул Маккой, прицельный." in said("прицельно в Коула в ногу")


def test_a_hidden_character_is_as_unknown_as_nobody():
    assert said("стреляю в Призрака").replace("Призрака", "Прибрама") == said("стреляю в Прибрама")


def test_a_lost_step_is_not_blamed_on_the_others():
    assert [code for code, _ in asked("1) Раздобыть нож\n2) Метание – нож в Коула")] == ["plain_unknown"]


@pytest.mark.parametrize("text", ["атака " * 5000, "12 " * 30_000, "жду\n" * 3000])
def test_an_endless_plan_is_refused(text):
    assert {"plain_too_long", "too_many_values", "no_plan"} & {code for code, _ in asked(text)}


class AdviceOnly(Phrasebook):
    """So that no problem's own values are needed for its text."""

    def text(self, key, /, **values):
        return "" if key.endswith(".text") else super().text(key, **values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_advice_on_a_plain_order_speaks_yaml(language):
    rules = table().rules
    book, problems = AdviceOnly(language, rules), shipped(rules.templates / "en/problems.toml")
    values = {
        "plain": True,
        "points": 1,
        "most": 3,
        "moment": 1,
        "known": ["a"],
        "metres": 2,
        "by": "wall",
        "options": ["a"],
        "item": "b",
    }
    of_orders = [code for code, said in problems.items() if "game.yaml" not in said.get("fix", "game.yaml")]
    fixes = [describe(book, Problem(Place("a.txt"), Fault(code, **values)))["fix"] for code in of_orders]
    assert len(fixes) > 90
    assert [fix for fix in fixes if re.search(r"[{}`]|\[[^\W\d]|(^|[«„“ ])- ", fix)] == []


def test_a_suggestion_is_in_the_game_s_language():
    game = "ruleset: ellinwood\nlanguage: {}\ncharacters: {{a: {{}}}}"
    guesses = [Table(game.format(each)).check("a", {"moves": ["ставанье"]})[0].values["guess"] for each in ("ru", "bg")]
    assert guesses[0] != "ставане" == guesses[1]


def test_the_verb_turn_is_not_called_by_the_turn_s_name():
    message = table().messages("marta", {"actions": ["пляска"]}, "ru")
    assert "поворот" in message and " ход," not in message
