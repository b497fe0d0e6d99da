"""Places by name, in any case, where several share words."""

import pytest

from tests.plain.kit import errors
from tests.plain.town import post, reads

BEHIND = "moves: [jog: {behind: TROUGH}]"
LIE_BEHIND = "moves: [jog: {behind: TROUGH}, lie_down]"
CLIMB = "actions: [stow: revolver], moves: [wait: 0.5, climb: stable]"
DYNAMITE = "actions: [draw: dynamite, ignite: dynamite, throw: {item: dynamite, to: rail}]"


@pytest.mark.rule("A-H.57")
@pytest.mark.parametrize(
    ("language", "text", "plan"),
    [
        ("ru", "бегу за поилку", BEHIND),
        ("ru", "прячусь за поилкой", BEHIND),
        ("ru", "залегаю за поилкой", LIE_BEHIND),
        ("ru", "бегу к поилке", "moves: [jog: TROUGH]"),
        ("ru", "бегу за Билли", "moves: [jog: billy]"),
        ("ru", "иду к двери банка", "moves: [walk: front]"),
        ("ru", "иду к банку", "moves: [walk: bank]"),
        ("ru", "вбегаю в банк", "moves: [jog: bank]"),
        ("ru", "иду к окну", "moves: [walk: pane]"),
        ("ru", "иду к колодцу", "moves: [walk: well]"),
        ("ru", "бегу напрямик к колодцу", "moves: [jog: {to: well, straight: true}]"),
        ("ru", "открываю дверь", "actions: [open]"),
        ("ru", "открываю дверь конюшни и захожу в конюшню", "actions: [open: gate], moves: [walk: stable]"),
        ("ru", "убираю револьвер и лезу на крышу конюшни", CLIMB),
        ("ru", "достаю динамит, поджигаю и бросаю к коновязи", DYNAMITE),
        ("ru", "1) Достать динамит\n2) Поджечь\n3) Бросить к коновязи", DYNAMITE),
        ("bg", "скривам се зад коритото", BEHIND),
        ("bg", "залягам зад коритото", LIE_BEHIND),
        ("bg", "отивам до вратата на банката", "moves: [walk: front]"),
        ("bg", "тичам на банката", "moves: [jog: bank]"),
        ("bg", "отивам до стария кладенец", "moves: [walk: well]"),
        ("bg", "прибирам револвера и се катеря на покрива на конюшнята", CLIMB),
        ("bg", "вадя динамита, паля го и го хвърлям към коневръза", DYNAMITE),
        ("en", "take cover behind the trough", BEHIND),
        ("en", "walk to the door of the bank", "moves: [walk: front]"),
        ("en", "enter the bank", "moves: [walk: bank]"),
        ("en", "kick in the stable door", "actions: [force: gate]"),
        ("en", "kick the door", "actions: [force]"),
        ("ru", "пинаю дверь", "actions: [force]"),
        ("bg", "ритам вратата", "actions: [force]"),
        ("bg", "ритам вратата на конюшнята", "actions: [force: stable]"),
        ("en", "holster my revolver, then climb onto the roof of the stable", CLIMB),
        ("en", "draw the dynamite, light it and throw it at the hitching rail", DYNAMITE),
    ],
)
def test_a_place_is_read_by_its_name(language, text, plan):
    reads(language, text, plan)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("иду к двери", "plain_ambiguous", "иду к двери"),
        ("держу дверь на прицеле", "plain_ambiguous", "держу дверь на прицеле"),
        ("иду к церкви", "plain_unknown", "церкви"),
        ("иду", "plain_missing", "иду"),
        ("выбегаю из банка", "plain_stray", "из"),
        ("стреляю в Пита на крыше", "plain_stray", "крыше"),
        ("бегу за поилку и держу его на мушке", "plain_pronoun", "его"),
    ],
)
def test_a_place_in_doubt_is_asked_about(text, code, words):
    assert (code, words) in errors(post("ru", text))
