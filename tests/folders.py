"""Games on disk, driven through the command line."""

import json
from pathlib import Path

from click.testing import CliRunner
from ruamel.yaml import YAML

from tests.table import as_file
from turnproc.cli import main

ROOT = Path(__file__).parent.parent
AVERAGE = dict.fromkeys(["strength", "agility", "dexterity", "endurance", "perception", "wits", "will"], 50)
JAB = {"attack": {"target": "bob", "mode": "fair", "zones": ["belly"]}}
# A roll of 30 against a defence of 50 is a lead of 2: one full blow of 5 + 3. Bob starts with 70.
SURE_JAB = {"actions": [JAB], "rolls": {"attack": [30]}}
PINS = {"all": {"damage": 3, "shock": 1, "defence": 50}}


def duel(ann=None, bob=None, others=None, **keys):
    """Ann and Bob, average in everything, a metre apart and brawling."""
    cast = {
        "ann": {"name": "Ann", "gender": "female", "at": [0, 0], "facing": "bob", "brawling": ["bob"], **(ann or {})},
        "bob": {"name": "Bob", "at": [1, 0], "facing": "ann", **(bob or {})},
        **(others or {}),
    }
    cast = {who: {"attributes": AVERAGE, **sheet} for who, sheet in cast.items()}
    return {"title": "Duel", "ruleset": "ellinwood", **keys, "characters": cast}


def turnproc(*arguments, exit=0, input=None):
    """What the command printed."""
    result = CliRunner().invoke(main, [str(each) for each in arguments], input=input, catch_exceptions=False)
    assert exit in (None, result.exit_code), result.output
    return result.output


def snapshot(root):
    """Every file and folder of a game, but for the lock's own."""
    paths = (path for path in Path(root).rglob("*") if ".turnproc" not in path.parts)
    return {path.relative_to(root).as_posix(): path.read_bytes() if path.is_file() else None for path in paths}


class Game:
    def __init__(self, root, game=None, key="demo test"):
        self.root = Path(root)
        self.write("game.yaml", game or duel())
        if key:
            self.write("secret.key", key)

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(as_file(path, content).data)
        return self.root / path

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def send(self, turn, gm=None, **orders):
        for who, order in orders.items():
            self.write(f"{turn:03}/orders/{who}.yaml", {"character": who, "turn": turn, **order})
        if gm is not None:
            self.write(f"{turn:03}/gm.yaml", gm)

    def do(self, command, *arguments, **keywords):
        return turnproc(command, self.root, *arguments, **keywords)

    def jab(self, turn, **gm):
        """Plays a turn in which Ann takes 8 off Bob."""
        self.send(turn, {"dice": PINS, **gm}, ann=SURE_JAB, bob={})
        return self.do("run")

    def state(self, turn):
        return YAML(typ="safe").load(self.read(f"{turn:03}/state.yaml"))["characters"]

    def events(self, turn, kind):
        return [each for each in json.loads(self.read(f"{turn:03}/out/events.json"))["events"] if each["kind"] == kind]

    def post(self, turn):
        return self.read(f"{turn:03}/out/post.bbcode")
