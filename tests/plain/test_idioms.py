"""Everyday phrases whose words, taken one by one, would make some other step."""

import pytest

from tests.plain.kit import asked, errors, read, step
from tests.plain.town import GAME, NAMES, plan_of, post, reads, town
from tests.table import Table

# The trough is under 5 m away, which is half a point at a jog.
FROM_COVER = "actions: [wait: 0.5, shoot: pete], moves: [jog: {behind: TROUGH}]"
ONE_EACH = "actions: [shoot: billy, shoot: pete]"


@pytest.mark.parametrize(
    ("language", "text", "plan"),
    [
        ("en", "drop to the ground", "moves: [lie_down]"),
        ("en", "I throw myself to the ground", "moves: [lie_down]"),
        ("bg", "стрелям по Пит и се хвърлям на земята", "actions: [shoot: pete], moves: [lie_down]"),
        ("ru", "бросаюсь на землю", "moves: [lie_down]"),
        ("en", "I drop my gun to the ground", "actions: [drop: revolver]"),
        ("bg", "хвърлям револвера на земята", "actions: [drop: revolver]"),
        ("en", "throw a punch at Pete's head, fair", "assault: {target: pete, mode: fair, zones: [head]}"),
        ("en", "stand my ground and shoot Pete", "actions: [shoot: pete]"),
        ("ru", "держу позицию и стреляю в Пита", "actions: [shoot: pete]"),
        ("bg", "чакам атаката на Пит", "actions: [ready: pete]"),
        ("ru", "по одной пуле в Билли и Пита", ONE_EACH),
        ("bg", "по един куршум на Били и Пит", ONE_EACH),
        ("en", "put two bullets into Pete", "actions: [shoot: pete, shoot: pete]"),
        ("en", "fire 3 rounds at Pete", "actions: [shoot: pete, shoot: pete, shoot: pete]"),
        ("en", "drop to my knees", "moves: [kneel]"),
        ("en", "put my gun down", "actions: [drop: revolver]"),
        ("bg", "тичам след Пит", "moves: [jog: pete]"),
        ("ru", "стреляю из-за поилки в Пита", FROM_COVER),
        ("bg", "стрелям иззад коритото по Пит", FROM_COVER),
        ("en", "shoot Pete from behind the trough", FROM_COVER),
        ("ru", "бегу за поилку и стреляю из-за поилки в Пита", FROM_COVER),
        ("ru", "Ну держись.\n1. Стреляю в Пита", "actions: [shoot: pete]"),
    ],
)
def test_it_is_read_as_meant(language, text, plan):
    reads(language, text, plan)


def test_one_who_is_behind_the_cover_shoots_from_where_he_is():
    # A metre west of the trough, whose line the way to Billy at (7, 0) crosses at y = -2.5.
    game = Table(GAME.format("en", *NAMES["en"].split(", ")).replace("at: [0, 0]", "at: [1, -3]"))
    sent = game.submit("tom", "shoot Billy from behind the trough")
    assert plan_of(sent) == {"actions": [step("shoot", target="billy")]}


@pytest.mark.parametrize(
    ("language", "text", "code", "words"),
    [
        ("ru", "целюсь в Пита, но не стреляю", "plain_aim_or_shot", "целюсь"),
        ("ru", "целюсь в Пита, стрелять не буду", "plain_aim_or_shot", "целюсь"),
        ("en", "aim at Pete, hold fire", "plain_aim_or_shot", "aim"),
        ("ru", "жду выстрела Билли", "plain_awaited", "жду выстрела"),
        ("bg", "чакам Пит да стреля", "plain_awaited", "чакам Пит да стреля"),
        ("en", "wait for Pete's shot", "plain_awaited", "wait for Pete's shot"),
        ("bg", "стрелям до Пит", "plain_wide", "до"),
        ("en", "shoot Pete's gun", "plain_at_thing", "gun"),
        ("bg", "стрелям по револвера на Пит", "plain_at_thing", "револвера"),
        ("en", "shoot Pete. If he is still up, shoot again", "plain_still_up", "If he is still up"),
        ("ru", "стреляю в Пита. Если он ещё жив стреляю ещё раз", "plain_still_up", "Если он ещё жив"),
        ("ru", "если Пит ещё стоит у поилки – ложусь", "plain_unwatchable", "если Пит ещё стоит у поилки"),
    ],
)
def test_it_is_asked_about(language, text, code, words):
    assert errors(post(language, text)) == [(code, words)]


def test_a_condition_may_be_left_out_only_where_the_fallen_are_spared():
    text = "shoot Pete. If he is still up, shoot again"
    first_edition = Table(GAME.format("en", *NAMES["en"].split(", ")).replace("edition: 2", ""))
    assert "Leave these words out" in town("en").messages("tom", text)
    assert "Leave these words out" not in first_edition.messages("tom", text)


@pytest.mark.parametrize(
    ("who", "text", "meant"),
    [
        ("rada", "блокирам удара на Капитана", "блокирам срещу Капитана"),
        ("rada", "block chief's attack", "block against chief"),
        ("rada", "вдигам щита", "блокирам"),
        ("rada", "хвърлям се на земята", "лягам"),
        ("rada", "хвърлям се върху Капитана", "атакувам Капитана"),
        ("gleb", "бегу к ближайшему и атакую", "бегу к ближайшему, атакую ближайшего"),
        ("clay", "достаю дерринджер и стреляю в Брока", "стреляю из дерринджера в Брока"),
    ],
)
def test_other_rulesets_read_it_as_its_plainer_twin(who, text, meant):
    assert read(text, who) == read(meant, who)


def test_a_blow_that_is_awaited_is_not_struck():
    assert asked("чакам атаката на Капитана", "rada") == [("plain_awaited", "чакам атаката")]


def test_a_gun_is_no_target_in_chips_either():
    assert ("plain_at_thing", "colt") in asked("shoot brock's colt", "clay")
