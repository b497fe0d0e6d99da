"""The fight that the tests start from.

Melee and ranged chance 50, every other chance 40. A sword deals 5 + fury dice. The damage threshold is 6, so 7 to 12
is one step and 13 to 18 two; the stress threshold is 7; speed is 7. Ann (red) goes before Bob (blue), half a metre
from her, and anyone else after him in alphabetical order. Unless a test pins them, actions succeed on 30, defences
fail on 90, and every d6 and d10 shows 2.
"""

import pytest

from tests.table import Table

rule = pytest.mark.rule

SHEET = {"attributes": {"combat": 50}, "armour": 2, "weapon": {"name": "sword"}, "side": "blue"}
DICE = {
    **dict.fromkeys(("attack", "opportunity", "trample", "cast", "stunt", "inspire", "intimidate"), 30),
    **dict.fromkeys(("parry", "dodge", "counterspell", "resist", "escape", "control"), 90),
    **dict.fromkeys(("fury", "injury", "hooves", "spell", "fall", "stress"), 2),
}
BOW = {"missile": {"name": "bow"}}
HORSE = {"mount": {"name": "Ash"}}
SPARK = {"spells": {"spark": {"name": "Bright Spark"}}}
SHARP = {"weapon": {"name": "sword", "sharp": True}}


class Yard(Table):
    def __init__(self, house=None, **sheets):
        sheets = {"ann": {}, "bob": {}} | sheets
        usual = {"ann": {"side": "red", "at": [0, 0], "gender": "female"}, "bob": {"at": [0.5, 0]}}
        cast = {who: {"name": who.title(), **SHEET, **usual.get(who, {}), **own} for who, own in sheets.items()}
        cast = {who: {key: value for key, value in sheet.items() if value is not None} for who, sheet in cast.items()}
        super().__init__({"ruleset": "ladder", "house": house or {}, "characters": cast})

    def round(self, dice=None, gm=None, **orders):
        """An order may be just its list of actions."""
        pins = {who: {"initiative": max(10 - n, 1)} for n, who in enumerate(sorted(self.state.characters))}
        for who, own in (dice or {}).items():
            pins[who] = pins.get(who, {}) | own
        orders = {who: {"actions": order} if isinstance(order, list) else order for who, order in orders.items()}
        return self.play(orders, dice={"all": DICE, **pins}, **(gm or {}))


def under(*conditions):
    return {"conditions": list(conditions)}


def attack(target, **fields):
    return {"attack": {"target": target, **fields}}


def stunt(trick, target):
    return {"stunt": {"trick": trick, "target": target}}


def cast(target, **fields):
    return {"cast": {"spell": "spark", "target": target, **fields}}


def rulings(*each):
    return {"rulings": list(each)}


def one(played, kind, **fields):
    (event,) = played.of(kind, **fields)
    return event


def values(played, kind, field, **fields):
    return [event.get(field) for event in played.of(kind, **fields)]


def kinds(played):
    """What happened, without the bookkeeping."""
    return [e["kind"] for e in played.events if e["kind"] not in ("ladder", "initiative", "turn", "no_order", "ruling")]
