"""The GM's own names in Russian and Bulgarian: what he is shown, and what a brief carries."""

import pytest

from tests.folders import Game, duel, turnproc
from turnproc.render import declension, dictionary, grammar, nouns

FLASK = {"items": {"flask": {"name": "пустая фляга"}}, "language": "ru"}


def test_only_guessed_forms_are_shown_and_only_at_the_start(tmp_path):
    items = {"flask": {"name": "пустая фляга"}, "thing": {"name": "хрямзик"}}
    game = Game(tmp_path, duel({"name": "Энн"}, {"name": "Дин Мартин"}, language="ru", items=items))
    said = game.do("start")
    assert "хрямзиком" in said and "Дином Мартиным" in said and "флягой" not in said
    game.send(1, ann={}, bob={})
    assert "хрямзиком" not in game.do("run")


def test_forms_that_were_given_are_not_asked_about(tmp_path):
    game = Game(tmp_path, duel(bob={"name": "Дин Мартин", "forms": {"ins": "Дином Мартином"}}, language="ru"))
    assert "Мартиным" not in game.do("start")


def test_a_brief_is_checked_without_the_dictionary(tmp_path, monkeypatch):
    game = Game(tmp_path, duel({"holding": ["flask"]}, {"name": "Лев"}, **FLASK))
    game.do("start")
    order = game.write("ann.yaml", "actions: [throw: {item: flask, target: bob}]\n" + game.read("001/briefs/ann.yaml"))
    monkeypatch.setattr(dictionary, "_analyzer", lambda: None)
    monkeypatch.setattr(grammar, "forms_of", nouns.forms_of.__wrapped__)
    monkeypatch.setattr(grammar, "decline", declension.decline.__wrapped__)
    said = turnproc("check", order)
    assert "пустую флягу" in said and "Льва" in said


@pytest.mark.parametrize(
    ("sheet", "is_asked"),
    [
        ({"name": "Мэри"}, True),
        ({"name": "Рыжая Салли"}, True),
        ({"name": "Мэри", "gender": "male"}, False),
        ({"name": "Никита"}, False),
        ({"name": "Билли Роза"}, False),
    ],
)
def test_a_womans_name_with_no_gender_is_pointed_out_at_the_start(tmp_path, sheet, is_asked):
    assert ("looks like a woman’s name" in Game(tmp_path, duel(bob=sheet)).do("start")) == is_asked
