"""The games that are timed, written by the same generators that the soak uses."""

import random
import shutil

from tests.folders import AVERAGE, JAB, Game, duel, turnproc
from tests.laws.soak import generator
from tests.table import Table

BRAWL = [
    {"tactic": "press", "actions": [{"attack": {"mode": "fair", "zones": ["head", "belly", "head"]}}] * 3},
    {"tactic": "counter", "actions": [{"attack": {"mode": "dirty", "zones": ["belly", "chest"]}}] * 3},
]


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
