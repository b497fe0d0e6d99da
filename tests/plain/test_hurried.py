"""Hurried wordings that could be read as something else: they are read as meant, or asked about in their own terms."""

from functools import cache

import pytest

from tests.plain.kit import asked, codes, errors, read, shot, step, wait
from tests.plain.test_doubts import said
from tests.plain.town import plan_of, post, reads
from tests.table import Table, as_file
from turnproc.campaign.orders import OrderReader

KNEELS = "actions: [wait: 0.5, shoot: pete], moves: [kneel]"
# The trough is under 5 m away, which is half a point at a jog.
ARRIVES = "actions: [wait: 0.5, shoot: pete], moves: [jog: {behind: TROUGH}]"


@pytest.mark.parametrize(
    ("language", "text", "plan"),
    [
        ("ru", "стреляю с колена в Пита", KNEELS),
        ("bg", "стрелям по Пит от коляно", KNEELS),
        ("en", "shoot Pete from one knee", KNEELS),
        ("ru", "лёжа стреляю в Пита", "actions: [wait: 0.5, shoot: pete], moves: [lie_down]"),
        ("ru", "встаю на колено, потом стреляю в Пита с колена", KNEELS),
        ("ru", "стреляю в Пита с бедра", "actions: [shoot: pete]"),
        ("en", "shoot Pete through the head", "actions: [shoot: {target: pete, mode: aimed, zone: head}]"),
        ("ru", "отбегаю за поилку, оттуда стреляю в Пита", ARRIVES),
        ("bg", "тичам зад коритото и оттам стрелям по Пит", ARRIVES),
        ("en", "run behind the trough and shoot Pete from there", ARRIVES),
        ("ru", "перезаряжаюсь за поилкой", ARRIVES.replace("shoot: pete", "reload")),
        ("ru", "стреляю в Пита, после выстрела ложусь", "actions: [shoot: pete], moves: [wait: 0.5, lie_down]"),
        ("ru", "медленно иду к Питу, держа его на мушке", "actions: [aim: pete], moves: [walk: pete]"),
        ("ru", "пячусь к колодцу, отстреливаясь от Пита", "actions: [shoot: pete], moves: [walk: well]"),
        ("ru", "разряжаю барабан в Пита", "actions: [shoot: {target: pete, until_down: true}]"),
        ("ru", "оглядываюсь по сторонам", "actions: [look]"),
        ("ru", "ложусь, так как Билли стреляет", "moves: [lie_down]"),
        ("en", "if Pete runs, hold fire", "if: [{who: pete, does: run, actions: []}]"),
    ],
)
def test_it_is_read_as_meant(language, text, plan):
    reads(language, text, plan)


@pytest.mark.parametrize(
    ("language", "text", "code", "words"),
    [
        ("ru", "стреляю в Билли, а Кейт стреляет в Пита", "plain_others_deed", "Кейт стреляет"),
        ("bg", "стрелям по Били, а Кейт стреля по Пит", "plain_others_deed", "Кейт стреля"),
        ("en", "shoot Billy and Kate shoots Pete", "plain_others_deed", "Kate shoots"),
        ("ru", "Заявка:\nПит целится\nложусь", "plain_others_deed", "Пит целится"),
        ("ru", "Заявка: Билли выстрелил, ложусь", "plain_others_deed", "Билли выстрелил"),
        ("en", "Plan: Billy shoots, I lie down", "plain_others_deed", "Billy shoots"),
        ("en", "shoot over Billy's head", "plain_wide", "over"),
        ("ru", "стреляю Билли под ноги", "plain_wide", "под ноги"),
        ("ru", "бегу к колодцу, потом бегу обратно", "plain_missing", "бегу"),
        ("ru", "стреляю в Билли после перезарядки", "plain_order", "после перезарядки"),
        ("ru", "стреляю в Пита, после выстрела Билли ложусь", "plain_order", "после выстрела"),
        ("en", "lie down after shooting Billy", "plain_order", "after"),
        ("ru", "Заявка:\nстреляю в Билли\n— Ложись!", "plain_speech", "Ложись!"),
        ("en", 'cover Billy. "Drop the gun!"', "plain_speech", '"Drop the gun!"'),
        ("ru", "иду к колодцу 2 шага", "plain_distance", "2 шага"),
        ("en", "shoot Billy in the back", "plain_limb", "in the back"),
        ("bg", "бягам от Били", "plain_away", "от"),
        ("ru", "стреляю в Билли с плеча", "plain_stray", "плеча"),
        ("ru", "Том целится.", "plain_missing", "целится"),
    ],
)
def test_it_is_asked_about(language, text, code, words):
    assert errors(post(language, text)) == [(code, words)]


@pytest.mark.parametrize(
    ("language", "prose", "plan"),
    [("ru", "Том целится.", "Если Билли побежит, стреляю в него"), ("en", "Tom aims.", "If Billy runs, I shoot him")],
)
def test_a_told_gesture_above_a_condition_is_prose(language, prose, plan):
    sent = post(language, f"{prose}\n{plan}")
    assert sent.order.text == prose and plan_of(sent) == plan_of(post(language, plan))
    assert [each.fault.code for each in sent.problems] == ["plain_step_in_prose"]


def test_what_is_told_of_another_above_the_plan_is_prose():
    assert read("Коул стреляет.\nложусь") == {"text": "Коул стреляет.", "moves": [step("lie_down")]}


def test_a_shout_set_apart_below_the_plan_is_prose():
    assert read("стреляю в Коула\n\n— Ложись!") == {"text": "— Ложись!", "actions": [shot("cole")]}
    assert codes("стреляю в Коула\n\n— Ложись!", "warning") == ["plain_late_prose"]


def test_a_blow_from_the_elbow_is_not_at_the_elbow():
    assert read("бью без правил с локтя в голову", "lev")["actions"][0]["zones"] == ["head"]


TURN = step("steer", to="foe")


@cache
def yard():
    cast = {
        gait: {"at": [0, 3 * n], "side": "a", "horse": {"gait": gait}}
        for n, gait in enumerate(("halt", "trot", "gallop"))
    }
    cast["knelt"] = {"at": [30, 0], "side": "a", "posture": "kneeling", "holding": ["revolver"]}
    cast["foe"] = {"name": "Пит", "npc": True, "side": "b", "at": [40, 0]}
    return Table({"ruleset": "ellinwood", "edition": 2, "characters": cast})


def plan_in(table, who, text):
    [sent] = OrderReader(table.setup, table.state).read(as_file(f"{who}.txt", text))
    assert not errors(sent), errors(sent)
    return plan_of(sent)


@pytest.mark.parametrize(
    ("who", "text", "moves"),
    [
        ("halt", "скачу галопом к Питу", [TURN, step("gait", gait="gallop")]),
        ("halt", "препускам в галоп към Пит", [TURN, step("gait", gait="gallop")]),
        ("trot", "еду к Питу шагом", [TURN, step("gait", gait="walk")]),
        ("gallop", "gallop to foe", [TURN]),
        # A turn at a gallop takes all 3 points, so the horse is slowed first.
        ("gallop", "рысью к Питу", [step("gait", gait="trot"), TURN]),
    ],
)
def test_a_gait_with_a_goal_turns_the_horse_too(who, text, moves):
    assert plan_in(yard(), who, text) == {"moves": moves}


def test_one_who_kneels_already_shoots_at_once():
    assert plan_in(yard(), "knelt", "стреляю в Пита с колена") == {"actions": [shot("foe")]}
    assert read("стреляю в Коула с колена")["actions"] == [wait(0.5), shot("cole")]


def test_a_shot_after_aiming_is_at_the_same_man():
    cast = {"clay": {"holding": ["colt"]}, "brock": {"name": "Брок", "npc": True}}
    table = Table({"ruleset": "chips", "edition": 2, "characters": cast})
    assert plan_in(table, "clay", "тщательно целюсь в Брока, потом стреляю дважды") == {
        "actions": [step("aim", target="brock"), step("fire", target="brock", shots=2)]
    }


def test_the_advice_for_a_long_plan_is_in_plain_words():
    text = "стреляю в Коула 7 раз"  # 7 shots of 0.5 are 3.5 points
    assert [code for code, _ in asked(text)] == ["plan_too_long"]
    assert "«жду 0,5»" in said(text)
