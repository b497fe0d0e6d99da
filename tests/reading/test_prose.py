"""Prose reaches the order as typed, and takes nothing with it that is not prose."""

import pytest

from tests.reading.kit import GAME, HEAD, codes, errors, game_errors, gm_file, read, refused, wait
from tests.table import Table

PROSE = [
    'Энн рычит: "Получай!" - и бьёт. Это ошибка #1.',
    "- Стой, - говорит она.",
    "[шёпотом] тише",
    "{вздох} ну что ж",
    '"Hi," says Ann.',
    "'Tis a pity",
    "«Стой!»",
    "*вздыхает* & уходит",
    "!!python/object:os.system ls",
    "% @ ` C:\\new\\table",
    "> цитата | и черта",
    "# не комментарий",
    "No",
    "два  пробела\xa0и\tтаб",
]


@pytest.mark.parametrize("prose", PROSE)
def test_a_text_line_is_all_prose(prose):
    assert read(f"text: {prose}\nactions: [wait: 1]") == {"text": prose, "actions": [wait(1)]}


@pytest.mark.parametrize("margin", ["", "  ", "\t"])
@pytest.mark.parametrize("opening", ["text:", "text: |"])
def test_prose_runs_over_lines_indented_or_not(opening, margin):
    lines = ["— Стой: стреляю!", "...и бьёт.", "Боб: нет", "", "Энн говорит:", "- Да!", "Удар."]
    body = "\n".join(margin + line if line else "" for line in lines)
    assert read(f"{opening}\n{body}\nactions:\n  - wait: 1") == {"text": "\n".join(lines), "actions": [wait(1)]}


def test_yaml_s_own_quoting_and_folding_still_work():
    assert read('text: "a\\nb: c"') == {"text": "a\nb: c"}
    assert read("text: >\n  a\n  b\n\n  c\n") == {"text": "a b\nc"}
    assert read("text: null") == {}


@pytest.mark.parametrize("prose", ["Беги, Боб!", "Кто там? Я: друг #1", "[тихо] {да}, «нет»", "it's \"so\", isn't it"])
def test_prose_in_braces_goes_on_to_the_next_key_or_the_brace(prose):
    expected = {"whisper": [{"to": ["bob"], "text": prose}]}
    assert read(f"whisper: {{to: bob, text: {prose}}}") == expected
    assert read(f"whisper: {{text: {prose}, кому:Боб}}  # remark") == expected


@pytest.mark.parametrize("text", ["text: Hi", 'text: "Hi," she says', "text: |\n  Hi", "text: >\n  Hi", "text:"])
def test_a_key_that_slipped_right_is_not_swallowed(text):
    assert read(f"{text}\n actions:\n   - wait: 1")["actions"] == [wait(1)]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("Тактека: натиск", "unknown_key"),
        ("nfrnbrf: натиск", "unknown_key"),
        ("План боя:\n  - wait: 1", "unknown_key"),
        ("Цель: Боб", "misplaced_key"),
        ("тактика натиск", "syntax_no_colon"),
        ("Тактика - натиск", "syntax_no_colon"),
        ("Дейсвия\n  - wait: 1", "syntax_indent"),
        ("  - retreat", "syntax_indent"),
    ],
)
def test_a_botched_key_after_prose_is_a_problem(lines, code):
    assert [found for found, _, _ in refused(f"text: Hi\n{lines}\n")] == [code]


def test_a_key_inside_a_block_of_prose_is_warned_of():
    assert "key_in_prose" in codes("text: |\n  Hi\n  actions:\n    - wait: 1", "warning")


def test_comments_and_private_words_stay_out_of_the_prose():
    assert read("text: One\n  # - wait: 1\n  two\n## hint") == {"text": "One\ntwo"}
    assert read('text: One\n[private="Мастер"]тайна[/private]') == {"text": "One"}
    assert read("request: Lamp #2   # a remark") == {"request": "Lamp #2"}


def test_prose_reaches_the_post():
    assert PROSE[0] in Table(GAME).play({"ann": f"{HEAD}text: {PROSE[0]}"}).post().replace("\u2060", "")


@pytest.mark.parametrize("gap", ["", "\n", "  # remark\n"])
def test_narration_s_fields_are_not_its_prose(gap):
    narration = gm_file(f"повествование:\n{gap}  до: Тихо: ночь.\n  после: - Всё.\n").gm.narration
    assert (narration.before, narration.after) == ("Тихо: ночь.", "- Всё.")


def test_a_misspelt_or_slipped_field_is_not_published_as_prose():
    assert errors(gm_file("narration:\n  befor: Dusk\n").problems) == [("unknown_key", 2, "befor")]
    slipped = "rulings:\n  - answer:\n      who: ann\n      text: No.\n        secret: true\n"
    assert [(code, line) for code, line, _ in errors(gm_file(slipped).problems)] == [("syntax_indent", 5)]


def test_a_word_that_names_prose_elsewhere_is_not_prose_here():
    order = gm_file("заявки:\n  No:\n    перемещения:\n      - walk:\n          до: [8, 8]\n").gm.orders["No"]
    assert order.moves[0].to == (8, 8)
    game = Table(GAME.replace("name: Доктор Но", "название: Доктор Но # remark")).game
    assert game.characters["No"].name == "Доктор Но"


def test_a_title_is_one_line():
    assert game_errors(GAME.replace("Образцы\n", "Образцы\nМой форум: smf\n")) == [("unknown_key", 2, "Мой форум")]
