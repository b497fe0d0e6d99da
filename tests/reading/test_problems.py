"""Where a problem points, what it says, and that each fault is told once."""

import pytest

from tests.reading.kit import GAME, HEAD, errors, game_errors, gm_file, refused, submit, table


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("actoins: []", ("unknown_key", 3, "actoins")),
        ("tactic: press\nТактика: press", ("repeated_key", 4, "Тактика")),
        ("rolls: {will: 1, воля: 2}", ("repeated_key", 3, "воля")),
        ("actions:\n\t–wait:1.3", ("not_multiple", 4, "1.3")),
        ("actions:\n  - wiat: 1", ("unknown_verb", 4, "wiat")),
        ("actions: [attack:{target:bob,mode:fair,zones:[head,«жывот»]}]", ("unknown_word", 3, "жывот")),
        ("actions:\n- attack:\ntarget: bob\nmode: fair\nzones: голова; жывот", ("unknown_word", 7, "жывот")),
        ("[code]whisper: {text: bobb, to: bobb}[/code]", ("unknown_character", 3, "bobb")),
        ("rolls:\n  attack: [10, 130]", ("too_high", 4, "130")),
        ("actions:\n  - wait: [1\nrolls: {}", ("syntax_bracket", 4, "[")),
        ('tactic: "press', ("syntax_quote", 3, '"')),
        ("actions:\n  - attack: target: bob", ("syntax_colon", 4, ":")),
        ("actions:\n  - attack\n      target: bob", ("syntax_no_colon", 4, "- attack")),
        ("actions:\n  - wait: 1\nУдачи всем!", ("syntax_no_colon", 5, "Удачи всем!")),
    ],
)
def test_the_caret_stands_under_what_was_typed(text, problem):
    assert refused(text) == [problem]


def test_every_problem_is_reported_at_once_even_past_broken_brackets():
    text = "actions:\n  - wait: [1\nrolls: {will: 500}\nmoves:\n  - retreat: a: b\ntactic: pres"
    expected = [("syntax_bracket", 4), ("too_high", 5), ("syntax_colon", 7), ("unknown_word", 8)]
    assert [(code, line) for code, line, _ in refused(text)] == expected


def test_a_misspelt_key_is_not_also_missing():
    assert refused("actions:\n  - attack: {taget: bob, mode: fair, zones: head}") == [("unknown_key", 4, "taget")]


def test_a_title_does_not_hide_a_misspelt_first_key():
    assert refused("", head="Ход 1\nТактека: натиск\n" + HEAD) == [("unknown_key", 2, "Тактека")]
    assert refused("", head="тактика натиск\n" + HEAD)[0][:2] == ("syntax_no_colon", 1)


def test_game_and_gm_files_are_reported_alike():
    game = GAME.replace("facing: bob", "facing: bobb").replace("gender", "gendr")
    assert game_errors(game) == [("unknown_key", 7, "gendr"), ("unknown_character", 9, "bobb")]
    assert game_errors(GAME.replace("[9, 9]", "[9, 9")) == [("syntax_bracket", 19, "[")]
    problems = gm_file("dice: {bob: [}\nrulings:\n  - leav: ann").problems
    assert [(code, line) for code, line, _ in errors(problems)] == [("syntax_bracket", 1), ("unknown_verb", 3)]


@pytest.mark.parametrize(("typed", "guess"), [("нотиск", "натиск"), ("yfnbcr", "натиск"), ("PRES", "press")])
def test_did_you_mean(typed, guess):
    assert [each.fault.values["guess"] for each in submit(f"{HEAD}tactic: {typed}").problems] == [guess]


@pytest.mark.parametrize(("language", "words"), [("en", "Did you mean"), ("ru", "ошибка"), ("bg", "грешка")])
def test_a_message_has_the_place_the_line_and_a_caret(language, words):
    said = table().messages("ann", HEAD + "tactic:\tнотиск", language)
    first, line, carets, *_ = said.split("\n\n")[-1].split("ann.yaml:3:9: ")[1].split("\n")
    assert "нотиск" in first
    assert line.index("нотиск") == carets.index("^^^^^^")
    assert words in said
