"""A rule's advice, to one who wrote plain words, is in words that he can type."""

import pytest

from tests.plain.kit import table
from tests.plain.town import reads, town
from turnproc.render.messages import _without_yaml


def advice(language, yaml):
    book = town(language)._book(language)
    return _without_yaml(book, f"`{yaml.format(*map(book.word, ('walk', 'wait', 'to', 'points')))}`")[1:-1]


@pytest.mark.parametrize(
    ("language", "yaml", "words", "plan"),
    [
        ("ru", "- {1}: 0.5", "ожидание 0,5", "actions: [wait: 0.5]"),
        ("ru", "- {0}: {{{2}: [3, 0]}}", "шаг к точке (3; 0)", "moves: [walk: {to: [3, 0]}]"),
        ("en", "- {0}: {{{2}: [3, 0], {3}: 1}}", "walk to (3; 0) (1)", "moves: [walk: {to: [3, 0], points: 1}]"),
        ("bg", "- {0}: {{{2}: Пит}}", "ход към Пит", "moves: [walk: pete]"),
        ("en", "- lie_down", "lie down", "moves: [lie_down]"),
    ],
)
def test_an_example_can_be_typed_as_it_stands(language, yaml, words, plan):
    assert advice(language, yaml) == words
    reads(language, words, plan)


def test_the_prose_around_an_example_is_left_alone():
    book = town("ru")._book("ru")
    assert _without_yaml(book, "Скажите, куда: `- встать`.") == "Скажите, куда: «встать»."


def test_an_example_with_no_quotes_around_it_gets_them():
    assert "„движение към точка (2; 0), тичане“" in table("gorge").messages("rada", "скок към точка (9; 0)", "bg")
