"""The kinds of game that the long soak deals in turn: each edition, and in `ellinwood` towns and fog."""

from dataclasses import dataclass

from tests.ellinwood import generate, generate_conditions, generate_town
from tests.laws.soak import generator
from tests.laws.test_paired_towns import town as fogged_yard
from turnproc.core.registry import find_ruleset


def town(rng, size):
    """The people of a generated yard, stood about a town of two or three houses."""
    yard, made = generate.game(rng, size), generate_town.game(rng, 2, houses=rng.randint(2, 3))
    scene = made["scene"]
    spots = [*scene["places"], *scene["doors"], [-1, 0], [11, 0], [14, 0]]
    scene["places"] |= generate_conditions.PLACES
    for sheet in yard["characters"].values():
        for key in ("brawling", "held_by", "elevation"):
            sheet.pop(key, None)
        sheet |= {"at": [rng.randint(0, 25), -1] if "horse" in sheet else rng.choice(spots), "facing": 0}
    return yard | {"scene": scene}


def fogged(scene):
    def deal(rng, size):
        game = scene(rng, size) | {"fog": True}
        for sheet in game["characters"].values():
            sheet["hidden"] = rng.random() < 0.2
        return game

    return deal


def hut(rng, size):
    return fogged_yard(rng, size, rng.choice([("side0",), ("side0", "side1")]))


SCENES = [
    ("yard", generate.game),
    ("town", town),
    ("yard", generate.game),
    ("fogged yard", fogged(hut)),
    ("fogged town", fogged(town)),
]


def add_group(rng, game):
    """Two NPCs from one sheet, a little way off."""
    model = rng.choice(list(game["characters"].values()))
    sheet = {key: value for key, value in model.items() if key not in ("brawling", "held_by", "facing", "elevation")}
    sheet |= {"name": "Thug", "npc": True, "count": 2} | ({"at": [-2, -2]} if "at" in model else {})
    game["characters"]["thug"] = sheet


@dataclass(frozen=True)
class Setting:
    """Language and forum go by the seed's remainders of 3 and 7, so these go by 2 and 5, and all combinations come."""

    ruleset: str
    seed: int

    @property
    def edition(self):
        return 1 + self.seed % 2 if find_ruleset(self.ruleset).game_model.house_of(2) else 1

    @property
    def scene(self):
        return SCENES[self.seed % 5] if self.ruleset == "ellinwood" else ("", generator(self.ruleset).game)

    def deal(self, rng, size):
        game = self.scene[1](rng, size) | {"edition": self.edition}
        if rng.random() < 0.1:
            add_group(rng, game)
        return game
