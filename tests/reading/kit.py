"""A small game to read orders in, and short ways to say what came of one."""

from functools import cache

import pytest

from tests.table import Table, as_file
from turnproc.campaign.intake import take_in
from turnproc.core.problems import Refusal

GAME = """\
title: Образцы
ruleset: ellinwood
language: ru
characters:
  ann:
    name: Энн Дойл
    gender: female
    at: [0, 0]
    facing: bob
    brawling: [bob]
    carrying: [knife]
  bob:
    name: Боб Рёбрышко
    aliases: [Рыжий]
    at: [1, 0]
    facing: ann
  No:
    name: Доктор Но
    at: [9, 9]
"""
HEAD = "character: ann\nturn: 1\n"
PUNCH = {"verb": "attack", "target": "bob", "mode": "fair", "zones": ["head", "belly"]}


@cache
def table():
    """Shared, so no turn is played on it."""
    return Table(GAME)


def submit(text):
    return table().submit("ann", text)


def errors(problems):
    """Each as its code, its line, and the text over the carets."""
    places = sorted(((each.place, each.fault.code) for each in problems if each.is_error), key=lambda each: each[0])
    return [(code, at.line, at.source[at.column - 1 :][: at.length]) for at, code in places]


def meaning(order):
    return order.model_dump(exclude_defaults=True, exclude={"character", "turn"})


def read(text, head=HEAD):
    sent = submit(head + text)
    assert errors(sent.problems) == []
    return meaning(sent.order)


def refused(text, head=HEAD):
    return errors(submit(head + text).problems)


def codes(text, severity, head=HEAD):
    return [each.fault.code for each in submit(head + text).problems if each.fault.severity == severity]


def gm_file(text):
    return take_in(table().setup, table().state, as_file("gm.yaml", text), [])


def game_errors(text):
    with pytest.raises(Refusal) as refusal:
        Table(text)
    return errors(refusal.value.problems)


def wait(points):
    return {"verb": "wait", "points": points}
