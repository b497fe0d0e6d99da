"""Two bandits of one name, a gun on the ground, and players who talk as they do on any forum."""

from functools import cache

import pytest

from tests.plain.kit import errors, shot, step
from tests.table import Table, as_file
from turnproc.campaign.choices import choices_for
from turnproc.campaign.orders import OrderReader
from turnproc.plain.writer import data_of
from turnproc.render.messages import describe
from turnproc.render.phrasebook import Phrasebook

GAME = """\
ruleset: ellinwood
edition: 2
language: {language}
scene: {{items: [{{item: colt, at: [0, 0]}}]}}
characters:
  john: {{name: John, at: [0, 0], side: a}}
  doc: {{name: Док, player: Kuzma_7, at: [0, 3], side: a, carrying: [winchester, dynamite]}}
  mary: {{name: Mary, at: [0, -3], side: a, holding: [colt]}}
  {id}: {{name: {name}, npc: true, side: b, at: [9, 0]}}
  other: {{name: {name}, npc: true, side: b, at: [9, 3]}}
"""


@cache
def table(language):
    name = "Bandit" if language == "en" else "Бандит"
    return Table(GAME.format(language=language, id=name.lower(), name=name))


def submit(language, text, who="mary"):
    game = table(language)
    [sent] = OrderReader(game.setup, game.state).read(as_file(f"{who}.txt", text))
    return sent


def actions(language, text, who="mary"):
    sent = submit(language, text, who)
    assert not errors(sent)
    return data_of(sent.order)["actions"]


def mends(language, text, who="mary"):
    """All that the desk offers."""
    found = [each for each in submit(language, text, who).problems if each.is_error]
    offered = (choices_for(text, one, len(found), lambda each: submit(language, each, who).problems) for one in found)
    return {each.text for choices in offered for each in choices}


@pytest.mark.parametrize(
    ("language", "text"), [("ru", "стреляю в бандита"), ("en", "shoot the bandit"), ("bg", "стрелям по бандита")]
)
def test_a_word_that_fits_two_is_asked_back_though_it_is_the_id_of_one(language, text):
    assert errors(submit(language, text)) == [("plain_ambiguous", text)]


@pytest.mark.parametrize("entry", ["shoot: bandit", "shoot: {target: bandit}"])
def test_an_id_in_yaml_is_exact(entry):
    assert actions("en", f"actions:\n  - {entry}") == [shot("bandit")]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ru", "подбираю кольт левой рукой и стреляю в бандита 2"),
        ("ru", "подбираю кольт левой рукой, потом стреляю в бандита 2"),
        ("ru", "беру кольт в левую руку и стреляю в бандита 2"),
        ("en", "pick up the colt, then shoot bandit 2 with my left hand"),
        ("bg", "вземам колта и стрелям по бандит 2 с лявата ръка"),
    ],
)
def test_his_own_hand_is_not_where_he_aims(language, text):
    assert actions(language, text, "john") == [step("take", item="colt"), shot("other")]


def test_his_own_hand_and_the_target_s_may_both_be_named():
    assert actions("ru", "стреляю левой рукой в правую руку бандита 2") == [shot("other", "aimed", zone="right_hand")]


@pytest.mark.parametrize(
    ("language", "who", "text", "example"),
    [
        ("ru", "john", "стреляю в бандита 2", "«взять кольт»"),
        ("ru", "john", "actions:\n  - shoot: {target: other}", "`- взять: кольт`"),
        ("ru", "doc", "бросаю динамит в бандита 2", "«достать динамит»"),
        ("en", "doc", "shoot bandit 2", "“draw Winchester”"),
        ("bg", "doc", "хвърлям динамит по бандит 2", "„вадене на динамит“"),
    ],
)
def test_a_hint_names_the_thing_meant(language, who, text, example):
    [problem] = [each for each in submit(language, text, who).problems if each.is_error]
    assert describe(Phrasebook(language, table(language).setup.rules), problem)["fix"].endswith(f": {example}.")


def test_a_hint_names_nothing_that_he_lacks():
    [problem] = [each for each in submit("en", "throw the knife at bandit 2").problems if each.is_error]
    assert describe(Phrasebook("en", table("en").setup.rules), problem)["fix"] == "First take it in hand."


@pytest.mark.parametrize(
    ("language", "text", "offered"),
    [
        ("ru", "стреляю во второго, если ранят падаю", {"стреляю во Бандит 2, если ранят падаю"}),
        ("bg", "стрелям по втория", {"стрелям по Бандит 2"}),
        ("en", "shoot the second one", {"shoot Bandit 2"}),
        ("en", "shoot bandit 1, then the second", {"shoot bandit 1, then Bandit 2"}),
        ("ru", "если бандит побежит, ложусь", {"если Бандит 1 побежит, ложусь", "если Бандит 2 побежит, ложусь"}),
        ("ru", "стреляю в бандита 2 за нас", {"стреляю в бандита 2 за"}),
    ],
)
def test_a_fix_replaces_the_words_that_it_is_for(language, text, offered):
    assert mends(language, text) == offered


def test_a_typo_in_a_step_that_cannot_be_read_is_offered_its_word():
    offered = mends("ru", "выхватываю винчестер, стрляю во второго", "doc")
    assert "выхватываю винчестер, стрелять во второго" in offered
    assert not any("достать" in each for each in offered)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ru", "Kuzma_7, только не кидай динамит в нас))"),
        ("ru", "Док, не кидай динамит в нас"),
        ("en", "@Kuzma_7, don't throw dynamite at us"),
        ("bg", "Kuzma_7, само не хвърляй динамит по нас))"),
    ],
)
def test_talk_to_another_player_is_no_plan(language, text):
    assert [code for code, _ in errors(submit(language, text))] == ["no_plan"]


@pytest.mark.parametrize(
    ("language", "text"), [("ru", "Kuzma_7, стреляю в бандита 2"), ("en", "Kuzma_7, I shoot bandit 2")]
)
def test_his_own_deed_is_not_lost_as_talk(language, text):
    assert [code for code, _ in errors(submit(language, text))] == ["plain_unknown"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ru", "ой нет, лучше стреляю в бандита 2"),
        ("en", "oh no, I'd rather shoot bandit 2"),
        ("en", "no wait, shoot bandit 2"),
        ("bg", "ох не, по-добре стрелям по бандит 2"),
    ],
)
def test_second_thoughts_may_open_a_plan_but_not_follow_a_step(language, text):
    assert actions(language, text) == [shot("other")]
    first = {"ru": "ложусь", "en": "kneel", "bg": "лягам"}[language]
    for joint in (", ", "\n"):
        asked = errors(submit(language, first + joint + text))
        assert asked and all(first not in words for _, words in asked)


@pytest.mark.parametrize(
    "text",
    [
        "действия: выстрел из кольта по {}, перезарядка",
        "действия: выстрел по {}",
        "стреляю в {} (бросок 29)",
        "стреляю в {}, потом иду к нему",
        "выстрел по {}, ещё раз",
    ],
)
def test_in_a_line_that_says_more_only_the_unclear_name_is_asked_about_and_replaced(text):
    word = "бандиту" if " по " in text else "бандита"
    assert errors(submit("ru", text.format(word))) == [("plain_ambiguous", word)]
    assert mends("ru", text.format(word)) == {text.format("Бандит 1"), text.format("Бандит 2")}


def test_a_shot_in_the_air_is_not_asked_for_its_target():
    assert errors(submit("ru", "Действия: стреляю в воздух")) == [("plain_wide", "в воздух")]


def test_two_unclear_names_in_a_line_are_asked_about_apart():
    assert errors(submit("en", "shoot the bandit, then walk to the bandit")) == [("plain_ambiguous", "bandit")] * 2


def test_a_choice_of_whole_steps_leaves_their_heading():
    offered = mends("ru", "Действия: стреляю в бандита, если он побежит")
    assert offered == {f"Действия: выстрел – Бандит {number}, если он побежит" for number in (1, 2)}
