"""The games that are timed, written by the same generators that the soak uses."""

import math
import random
import shutil

from tests.ellinwood.generate_town import house
from tests.folders import AVERAGE, JAB, Game, duel, turnproc
from tests.laws.soak import generator
from tests.table import Table

BRAWL = [
    {"tactic": "press", "actions": [{"attack": {"mode": "fair", "zones": ["head", "belly", "head"]}}] * 3},
    {"tactic": "counter", "actions": [{"attack": {"mode": "dirty", "zones": ["belly", "chest"]}}] * 3},
]
BLOCK = 15
"""Metres from one house to the next."""


def brawl(root, size):
    """Players in pairs, 6 m apart, each with prose and three attacks. Turn 1's orders are in."""
    cast, orders = {}, {}
    for number in range(size):
        who, foe, pair = f"c{number}", f"c{number ^ 1}", number // 2
        at = [pair % 15 * 6 + number % 2, pair // 15 * 6]
        cast[who] = {"name": f"Cowboy {number}", "at": at, "facing": foe, "brawling": [foe], "attributes": AVERAGE}
        plan = BRAWL[number % 2]
        actions = [{"attack": {"target": foe, **each["attack"]}} for each in plan["actions"]]
        orders[who] = plan | {"text": "He spits, and goes for the man in front of him.", "actions": actions}
    game = Game(root, {"title": "A brawl", "ruleset": "ellinwood", "characters": cast})
    game.send(1, **orders)
    return game


def russian_brawl(root, size):
    """The same pairs in edition 2, with orders in plain words. Some of the names decline only by the dictionary."""
    names = [
        "Хромой Джек",
        "Билли Кид",
        "Шериф Тёрнер",
        "Олаф",
        "Маккой",
        "Педро",
        "Хэнк Морган",
        "Барт",
        "Стрелок",
        "Амос",
        "Датч",
        "Слим",
    ]
    cast = {}
    for number, name in enumerate(names[:size]):
        foe, at = f"c{number ^ 1}", [number // 2 * 6 + number % 2, 0]
        cast[f"c{number}"] = {"name": name, "at": at, "facing": foe, "brawling": [foe], "attributes": AVERAGE}
    game = Game(root, {"title": "Драка", "ruleset": "ellinwood", "edition": 2, "language": "ru", "characters": cast})
    for who, sheet in cast.items():
        blows = enumerate(("честная, голова, живот", "грязная, живот, грудь", "честная, голова"), start=1)
        plan = "".join(f"{number}) Атака – {cast[sheet['facing']]['name']}, {blow}\n" for number, blow in blows)
        game.write(f"001/orders/{who}.txt", f"Он сплюнул и шагнул вперёд.\n\n{plan}")
    return game


def generated(root, ruleset, size):
    """Turn 1 of a generated game, with a legal order for everyone."""
    rng = random.Random(size)
    data = generator(ruleset).game(rng, size)
    table, game = Table(data), Game(root, data)
    for who in table.state.characters:
        tries = (generator(ruleset).order(rng, table.game, table.state, who) for _ in range(10))
        game.send(1, **{who: next((order for order in tries if not table.refused(who, order)), {})})
    return game


def duel_plan(root):
    game = Game(root, duel())
    game.send(1, ann={"actions": [JAB] * 3})
    return game


def brawls_plan(root):
    """The duel of `duel_plan`, with five more in a row beside it, 6 m apart."""
    others = {}
    for number in range(10):
        foe, at = f"c{number ^ 1}", [6 + number // 2 * 6 + number % 2, 0]
        others[f"c{number}"] = {"at": at, "facing": foe, "brawling": [foe]}
    game = Game(root, duel(others=others))
    game.send(1, ann={"actions": [JAB] * 3})
    return game


def houses(rng, walls):
    """Of four walls each, with one to three doors and windows; a quarter of the doors are locked."""
    scene, row = {}, math.ceil(math.sqrt(walls / 4))
    for n in range(walls // 4):
        house(rng, scene, f"house{n}", (n % row * BLOCK, n // row * BLOCK + 2), rng.uniform(0, 25))
    return scene


def joggers(root, size, scene, walls, *, fog=False):
    """Everyone jogs to anywhere in the town, indoors or out; one in four is after another, who is moving too.

    Under fog they are of two sides, and he who is after another is after one of his own.
    """
    rng, side = random.Random(0), math.sqrt(walls / 4) * BLOCK

    def spot():
        return [round(rng.uniform(0, side), 2) for _ in range(2)]

    cast = {f"c{n}": {"at": spot()} | ({"side": f"side{n // 2 % 2}"} if fog else {}) for n in range(size)}
    game = Game(root, {"ruleset": "ellinwood", "edition": 2, "fog": fog, "scene": scene, "characters": cast})
    game.send(1, **{f"c{n}": {"moves": [{"jog": {"to": spot() if n % 4 else f"c{n + 1}"}}]} for n in range(size)})
    return game


def town(root, size, *, fog=False):
    """So many joggers among 50 houses."""
    return joggers(root, size, houses(random.Random(1), 200), 200, fog=fog)


def at_turn(root, turn):
    """Twelve players who pace about, so that every turn is the same work. This turn's orders are in."""
    cast = {f"c{n}": {"at": [n * 5, 0], "attributes": AVERAGE} for n in range(12)}
    game = Game(root, {"ruleset": "ellinwood", "characters": cast})
    for number in range(1, turn + 1):
        if number == turn:
            turnproc("run", root)
        walks = {
            who: {"moves": [{"walk": {"to": [sheet["at"][0], number % 2 * 4], "points": 1}}]}
            for who, sheet in cast.items()
        }
        game.send(number, **walks)
    return game


def take_back(game, turn):
    """Makes the turn pending again, outside the timing."""
    (game.root / f"{turn:03}/state.yaml").unlink(missing_ok=True)
    shutil.rmtree(game.root / f"{turn:03}/out", ignore_errors=True)
    shutil.rmtree(game.root / f"{turn + 1:03}", ignore_errors=True)
