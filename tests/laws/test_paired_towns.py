"""Under fog, two games that differ only in what a side cannot see give that side the same bytes (A-H.61)."""

import json
import random
import re
from unittest.mock import patch

import pytest

from tests.ellinwood import generate
from tests.laws import soak
from tests.laws.test_paired_games import Pair, each_seed, unpacked
from tests.table import Table, as_file
from turnproc.campaign.briefs import Briefing
from turnproc.core.fields import clone
from turnproc.engine.erase import erase_characters
from turnproc.engine.sides import look_round, side_key

pytestmark = pytest.mark.rule("A-H.61")
generated_game = generate.game
VAULT = (60, 0)
"""The south-west corner of a building of 16 m by 16 m that has no way in."""


def square(x, y, side):
    return [[x, y], [x + side, y], [x + side, y + side], [x, y + side]]


def town(rng, size, played=("side0",)):
    """A generated yard with a house somewhere in it, and far off the vault."""
    game = generated_game(rng, size)
    x, y, side = rng.randint(0, 8) + 0.3, rng.randint(0, 8) + 0.3, rng.randint(3, 6)
    scene = game["scene"]
    scene["places"] = scene["places"] | {
        "hut": {"name": "Hut", "area": square(x, y, side), "walled": True, "roof": rng.choice([0, 3])},
        "vault": {"name": "Vault", "area": square(VAULT[0] - 2, VAULT[1] - 2, 16), "walled": True, "roof": 4},
    }
    scene.setdefault("doors", {})["hatch"] = {
        "line": [[x + 1, y], [x + 2, y]],
        "state": rng.choice(["open", "open", "closed"]),
    }
    scene.setdefault("windows", {})["pane"] = {"line": [[x, y + 1], [x, y + 2]]}
    for sheet in game["characters"].values():
        sheet.pop("held_by", None)  # the house may stand between them
        sheet["npc"] = sheet["side"] not in played
        if sheet["npc"] and rng.random() < 0.5:
            sheet.setdefault("standing_order", {"do": "attack"})
    return game | {"fog": True}


def in_the_vault(rng):
    return [VAULT[0] + rng.randint(0, 12), VAULT[1] + rng.randint(0, 12)]


def inmates(rng, npc):
    """Two who have no guns, since a shot is heard."""
    cast = json.dumps(generated_game(rng, 2)["characters"]).replace('"c0"', '"zed"').replace('"c1"', '"yul"')
    sheets = {}
    for who, sheet in json.loads(cast).items():
        kept = {key: sheet[key] for key in ("attributes", "gender", "wounds", "brawling") if key in sheet}
        things = {"holding": rng.sample(generate.TOOLS, 1), "carrying": rng.sample(generate.TOOLS + generate.KIT, 3)}
        at = [VAULT[0] + 5 + len(sheets), VAULT[1] + 5]
        sheets[who] = kept | things | {"name": who.title(), "side": who, "at": at, "npc": npc}
    return sheets


class Towns(Pair):
    """Compares what the players of the first side get."""

    def same(self, written):
        cast = self.tables[0].game.characters
        others = "|".join(who for who in (*cast, "zed", "yul") if who not in cast or cast[who].side != "side0")
        theirs = re.compile(rf"gm\.png|\w+/({others})\..*")
        super().same([{name: data for name, data in each.items() if not theirs.fullmatch(name)} for each in written])

    def same_messages(self, rng):
        """The orders are written by one who knows everything, and so name the unseen too."""
        table = self.tables[1]
        for who in (who for who, each in table.state.characters.items() if each.side == "side0"):
            for other in list(table.state.characters)[-2:]:
                orders = [generate.order(rng, table.game, table.state, who), f"Shoot {other}", f"Walk to {other}"]
                orders += [{"actions": [{"aim": other}], "moves": [{"walk": other}]}, {"actions": [{"shoot": other}]}]
                for order in orders:
                    assert len({each.messages(who, order, self.language) for each in self.tables}) == 1


def orders_apart(rng, table, cast):
    """Generated in a third game, which holds these alone."""
    aside = Table.__new__(Table)
    vars(aside).update(vars(table), state=clone(table.state))
    erase_characters(aside.state, aside.state.characters.keys() - cast)
    look_round(aside.rules, aside.game, aside.state)
    return [each for each in soak.legal_orders(rng, aside, {}) if b"whisper" not in each.data]


def is_of(file, cast):
    return file.name.removesuffix(".yaml") in cast


@each_seed
@pytest.mark.parametrize("played", [("side0",), ("side0", "side1")])
def test_whoever_and_whatever_is_in_a_shut_building(seed, played):
    rng = random.Random(f"shut {seed} {played}")
    game = town(rng, 4, played)
    scene = game["scene"] | {
        "items": [*game["scene"]["items"], {"item": "idol", "at": in_the_vault(rng)}],
        "horses": [*game["scene"].get("horses", []), {"at": in_the_vault(rng)}],
    }
    cast = game["characters"] | inmates(rng, npc=True)
    richer = game | {"characters": cast, "scene": scene, "items": game["items"] | {"idol": {"name": "Idol"}}}
    pair = Towns(game, richer, seed)
    for _ in range(3):
        pair.same_messages(rng)
        files = list(pair.orders(rng, 0).values())
        pair.same(pair.play(files, files + orders_apart(rng, pair.tables[1], {"zed", "yul"})))


@each_seed
@pytest.mark.parametrize("npc", [True, False])
def test_whatever_becomes_of_those_who_were_lost_from_sight(seed, npc):
    """They are seen in turn 1. The others go on naming them in their orders."""
    rng = random.Random(f"lost {seed} {npc}")
    game, lost = town(rng, 3), {"zed", "yul"}
    seen = {who: each | {"at": [20 + len(who), 5], "side": "gang"} for who, each in inmates(rng, npc).items()}
    game["characters"] |= seen
    game["characters"]["c0"] = {"name": "Watcher", "side": "side0", "at": [18, 5], "holding": ["revolver"]}
    game["characters"] = {
        who: {key: value for key, value in each.items() if key not in ("brawling", "held_by")}
        for who, each in game["characters"].items()
    }
    pair = Towns(game, game, seed)
    away = [[{"set": {"who": who, "at": in_the_vault(rng), "when": "end"}} for who in seen] for _ in range(2)]
    pair.same(pair.play([], [], [{"rulings": each} for each in away]))
    assert pair.tables[0].state.known["side side0"].last_seen.keys() >= lost
    fates = [{"set": {"who": "zed", "dead": True}}, {"leave": "zed"}, {"set": {"who": "zed", "hidden": True}}]
    fates = fates if npc else fates[2:]  # without its players, a side would no longer count for the post
    for turn in range(3):
        pair.same_messages(rng)
        files = [each for each in pair.orders(rng, 0).values() if not is_of(each, {*lost, "c0"})]
        # The GM's own orders know all that he does.
        files = [each for each in files if not is_of(each, {"c1"}) or not re.search(rb"zed|yul", each.data)]
        hunt = [{"actions": [{"shoot": "zed"}, {"turn": "zed"}, {"aim": "zed"}]}, {"moves": [{"walk": "zed"}]}]
        own = as_file("c0.yaml", {"character": "c0", **hunt[turn % 2]})
        files += [own] * pair.tables[0].submit("c0", own.data).is_valid
        theirs = [orders_apart(rng, table, lost) for table in pair.tables]
        gm = {"rulings": [rng.choice(fates)]} if turn == 1 else None
        theirs[1] = [] if gm else theirs[1]
        pair.same(pair.play(files + theirs[0], files + theirs[1], (None, gm)))


@each_seed
def test_a_brief_hangs_on_nothing_of_those_whom_its_side_does_not_see(seed):
    rng = random.Random(f"briefs {seed}")
    pair = Towns(*[town(rng, 6, ("side0", "side1"))] * 2, seed)
    table, twin = pair.tables
    for _ in range(4):
        files = list(pair.orders(rng, 0).values())
        pair.play(files, files)
        played = clone(twin.state)
        for who in twin.state.characters.keys() - twin.state.known[side_key(twin.state, "c0")].in_sight:
            body = twin.state.characters[who]
            body.at, body.vitality, body.carrying, body.posture = tuple(in_the_vault(rng)), 1, [], "prone"
            body.guns = {name: gun for name, gun in body.guns.items() if name in body.holding}
        briefs = [Briefing(each.setup, each.state).briefs()["c0"].encode() for each in (table, twin)]
        assert unpacked("briefs/", briefs[0]) == unpacked("briefs/", briefs[1])
        twin.state = played


@each_seed
@pytest.mark.parametrize("played", [(), ("side0",), ("side0", "side1")])
def test_a_fogged_game_keeps_the_laws_of_every_game(seed, played):
    with patch.object(generate, "game", lambda rng, size: town(rng, size, played)):
        assert len(soak.soak("ellinwood", seed, 4, draw=False)) == 4


@each_seed
def test_where_all_see_all_fog_changes_nothing_that_happens(seed):
    rng = random.Random(f"open {seed}")
    game = generated_game(rng, 4)
    game["scene"] |= {"walls": []}
    for sheet in game["characters"].values():
        sheet |= {"side": "all", "standing_order": None}
    pair = Pair(game, game, seed)
    pair.tables[1] = Table(game | {"fog": True})
    for _ in range(3):
        files = list(pair.orders(rng, 0).values())
        written = pair.play(files, files)
        assert len({re.sub(rb"(?s)\nknown:.*?(?=\n\w|\Z)", b"", each["state.yaml"]).strip() for each in written}) == 1
