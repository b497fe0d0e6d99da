"""The laws that hold in every registered ruleset, on seeded games."""

import hashlib
import os
import random
import subprocess
import sys

import pytest

from tests.folders import ROOT
from tests.laws.soak import generator, legal_orders, play, soak
from tests.table import Table, as_file
from turnproc.campaign.briefs import Briefing
from turnproc.campaign.intake import take_in
from turnproc.campaign.outputs import brief_files
from turnproc.core.registry import ruleset_names
from turnproc.files.folder import File

pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())


@pytest.mark.parametrize("seed", range(7))
def test_a_slice_of_the_soak(ruleset, seed):
    history = soak(ruleset, seed, turns=4)
    assert len(history) == 4 and all("events.json" in written for written in history)


def fingerprint(ruleset):
    return hashlib.sha256(repr(soak(ruleset, 100, turns=3)).encode()).hexdigest()


def test_the_same_inputs_give_the_same_bytes_in_another_process(ruleset):
    script = f"from tests.laws.test_every_ruleset import fingerprint; print(fingerprint({ruleset!r}))"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    other = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, encoding="utf-8"
    )
    assert other.stdout.strip() == fingerprint(ruleset), other.stderr


def opening(ruleset, seed):
    rng = random.Random(seed)
    game = generator(ruleset).game(rng, 4)
    table = Table(game)
    return game, legal_orders(rng, table, brief_files(Briefing(table.setup, table.state)))


def seen_by_players(game, files, gm=None, but=()):
    """Every file of the turn that is not the GM's alone."""
    table = Table(game)
    _, written = play(take_in(table.setup, table.state, gm and as_file("gm.yaml", gm), files))
    own = {f"private/{who}.bbcode" for who in but}
    return {name: data for name, data in written.items() if name not in {"gm.md", "events.json", "state.yaml", *own}}


def with_bystander(game, **keys):
    """A copy of the first sheet, far from everybody."""
    first = next(iter(game["characters"].values()))
    sheet = {key: value for key, value in first.items() if key not in ("brawling", "facing", "held_by", "conditions")}
    sheet |= {"name": "Zed", "npc": True, "secret": True, "hidden": False, "standing_order": "wait", **keys}
    sheet |= {"at": [400, 400]} if "at" in first else {}
    return game | {"characters": game["characters"] | {"zed": sheet}}


@pytest.mark.parametrize("seed", range(3))
def test_a_hidden_character_leaves_no_trace(ruleset, seed):
    game, files = opening(ruleset, seed)
    assert seen_by_players(with_bystander(game, hidden=True), files) == seen_by_players(game, files)


SECRET_NUMBERS = {
    "ellinwood": lambda n: {
        "attributes": dict.fromkeys(("strength", "agility", "endurance", "will"), 40 + n),
        "vitality": 70 + n,
    },
    "ladder": lambda n: {"attributes": dict.fromkeys(("combat", "brawn", "willpower"), 40 + n), "armour": n // 10},
    "chips": lambda n: {"firearms": n // 10, "skill": n // 5},
    "epus": lambda n: {"endurance": 15 + n, "mind": 10 + n},
}


@pytest.mark.parametrize("seed", range(3))
def test_an_npcs_numbers_leave_no_trace(ruleset, seed):
    game, files = opening(ruleset, seed)
    weak, strong = (seen_by_players(with_bystander(game, **SECRET_NUMBERS[ruleset](n)), files) for n in (0, 20))
    assert weak == strong


def test_a_whisper_reaches_only_its_hearer(ruleset):
    game, files = opening(ruleset, 0)
    who = next(who for who, sheet in game["characters"].items() if not sheet.get("npc"))
    gm = {"rulings": [{"whisper": {"who": who, "text": "The sheriff lies."}}]}
    assert seen_by_players(game, files, gm, but=[who]) == seen_by_players(game, files, but=[who])
    assert b"The sheriff lies" in seen_by_players(game, files, gm)[f"private/{who}.bbcode"]


def test_file_names_and_their_order_change_nothing(ruleset):
    game, files = opening(ruleset, 1)
    renamed = [File(f"order-{chr(122 - number)}.txt", file.data) for number, file in enumerate(files)]
    assert seen_by_players(game, renamed[::-1]) == seen_by_players(game, files)


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_among_the_hidden_can_be_told_to_each_of_them(ruleset, seed):
    game, files = opening(ruleset, seed)
    hide = {"rulings": [{"set": {"who": list(game["characters"]), "hidden": True}}]}
    assert any(name.startswith("private/") for name in seen_by_players(game, files, hide))
