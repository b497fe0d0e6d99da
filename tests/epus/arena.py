"""A standard duel, and short ways to write its orders.

The standard fighter has 20 in everything, is 180 cm (size 4) and 80 kg, and has warrior 5 and wrestling 5. So: life 40;
5 main actions, 5 extra, 10 reactions, 4 move actions; focus 10; fist 50; dodge 42; grapple 58.
"""

import pytest

from tests.table import Table
from turnproc.core.problems import Refusal

FIGHTER = {
    "strength": 20, "endurance": 20, "agility": 20, "speed": 20, "precision": 20, "mind": 20,
    "height": 180, "weight": 80, "skills": {"warrior": 5, "wrestling": 5},
}  # fmt: skip
PLACES = {
    "ann": {"side": "red", "at": [0, 0], "gender": "female"},
    "bob": {"side": "blue", "at": [1, 0]},
    "cat": {"side": "red", "at": [0, 1], "gender": "female"},
    "dan": {"side": "blue", "at": [-1, 0]},
}
SWORD = {"name": "sword", "weight": 1, "length": 90, "balance": "balanced", "swing": "cut", "thrust": "pierce"}
"""Size 2: reach 2, cost 1, force 28, swing 53, thrust 50."""
SPEAR = {"name": "spear", "weight": 2, "length": 200, "thrust": "pierce", "hands": 2}
"""Size 4: reach 3, cost 1, force 36."""
MACE = {"weight": 4, "length": 50, "swing": "blunt"}
"""Size 1: reach 1, cost 1, force 52."""
BOW = {"name": "bow", "force": 3, "range": 10}
TOUGH = {"endurance": 1180}
"""Life 1200: an arm is disabled at 300, a leg at 400."""

LIMP = {"defend": {"with": "dodge", "bids": [0], "limit": 11}}
"""Loses every showdown, at any stake."""
STILL = {"defend": {"with": "none"}}


def game(ann=None, bob=None, house=None, map=None, **others):
    sheets = {"ann": ann or {}, "bob": bob or {}, **others}
    cast = {who: {"name": who.title(), **FIGHTER, **PLACES.get(who, {}), **own} for who, own in sheets.items()}
    return {"ruleset": "epus", "house": house or {}, "map": map or {}, "characters": cast}


def arena(*args, **kwargs):
    return Table(game(*args, **kwargs))


def order(entries):
    return {"actions": entries if isinstance(entries, list) else [entries]}


def play(table, rulings=None, waive=None, **entries):
    return table.play({who: order(own) for who, own in entries.items()}, rulings=rulings, waive=waive)


def win(tours, verb="attack", target="bob", **fields):
    """Against LIMP, an entry that wins by so many tours to none."""
    return {verb: {"target": target, "bids": [{"points": 1, "stake": tours}], **fields}}


def attack(target="bob", **fields):
    return {"attack": {"target": target, **fields}}


def defend(how, **fields):
    return {"defend": {"with": how, **fields}}


def bid(points, stake, **fields):
    return {"points": points, "stake": stake, **fields}


def column(played, kind, field, **match):
    return [event.get(field) for event in played.of(kind, **match)]


def only(played, kind, **match):
    (event,) = played.of(kind, **match)
    return event


def derived(house=None, **sheet):
    return arena(sheet, house=house).state.characters["ann"].derived


def pools(ann=None, bob=None, entry=None, guard=None, **kwargs):
    """Of Ann's one attack on Bob."""
    return only(play(arena(ann, bob, **kwargs), ann=entry or attack(), bob=guard or []), "attack")["pools"]


def refused_game(*args, **kwargs):
    with pytest.raises(Refusal) as refusal:
        arena(*args, **kwargs)
    return [problem.fault.rule for problem in refusal.value.problems if problem.is_error]


def slips(table, entries, who="ann"):
    return [fault.code for fault in table.check(who, order(entries)) if fault.severity == "warning"]
