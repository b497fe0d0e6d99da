"""Plays generated games by any ruleset, and holds each turn to the laws that all rulesets share."""

import json
import random
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from importlib import import_module
from unittest.mock import patch

from tests.table import Table, as_file, every_die_is_shown, in_language, play_noting_dice
from turnproc.campaign.briefs import Briefing
from turnproc.campaign.checking import reader_from_brief
from turnproc.campaign.intake import take_in
from turnproc.campaign.outputs import brief_files, state_file, write_up
from turnproc.campaign.setup import read_state
from turnproc.core.dice import commitment, turn_seeds
from turnproc.core.events import as_data
from turnproc.engine.world import carried_on
from turnproc.files.folder import File
from turnproc.language.catalogue import LANGUAGES, Own
from turnproc.render.dialects import dialect_names
from turnproc.render.post import Seal

KEY = b"soak"
FORUMS = dialect_names(Own({}))


def generator(ruleset):
    return import_module(f"tests.{ruleset}.generate")


@dataclass
class Reached:
    turns: int = 0
    orders: int = 0
    kinds: set = field(default_factory=set)
    rules: set = field(default_factory=set)

    def note(self, outcome):
        """Some events are only in what a side is told: a shot that is heard, a man who is lost from sight."""
        self.turns += 1
        accounts = [*outcome.hearsay.values(), *(each.told for each in outcome.accounts.values())]
        for event in (*outcome.events, *(told.event for account in accounts for told in account)):
            self.kinds.add(event.kind)
            self.rules.update(event.rules)
            self.rules.update(term.rule for working in event.workings for each in working.sums for term in each.terms)


def legal_orders(rng, table, briefs, reached=None):
    """Order files that pass the check: a player's against his brief alone, an NPC's against the game."""
    files = []
    for who in (who for who in table.state.characters if rng.random() < 0.95):
        reader = reader_from_brief(File("brief", briefs[f"{who}.yaml"]))[0] if f"{who}.yaml" in briefs else None
        for _ in range(4):
            order = generator(table.rules.name).order(rng, table.game, table.state, who)
            if rng.random() < 0.05:
                order |= {
                    "request": "May I?",
                    "whisper": {"to": rng.choice(list(table.state.characters)), "text": "Psst."},
                }
            file = as_file(f"{who}.yaml", {"character": who, "turn": table.state.turn + 1, **order})
            sent = reader.read(file)[0] if reader else table.submit(who, file.data)
            if reached:
                reached.rules.update(problem.fault.rule for problem in sent.problems)
            if sent.is_valid:
                files.append(file)
                break
    return files


def common_ruling(rng, table):
    cast = list(table.state.characters)
    who, when = rng.choice(cast), rng.choice(["start", "end", *(table.rules.moments_of(table.game) or cast)])
    newcomer = rng.choice(list(generator(table.rules.name).game(rng, 2)["characters"].values()))
    rulings = [
        {"narrate": {"text": "Thunder.", "when": when}},
        {"whisper": {"who": who, "text": "Look out.", "when": when}},
        {"answer": {"who": who, "text": "No.", "secret": rng.random() < 0.5}},
        {"set": {"who": who, "hidden": rng.random() < 0.6, "when": when}},
        {"test": {"who": who, "attribute": rng.choice(list(table.rules.attributes)), "when": when}},
        {"join": {**newcomer, "who": f"new{table.state.turn}", "name": f"Newcomer {table.state.turn}"}},
    ]
    addition = {"to": rng.choice(list(table.rules.tests)), "value": rng.choice([-2, 2])}
    effect = {"name": "Dust", "modifiers": [addition], "turns": 2, "secret": rng.random() < 0.3}
    rulings.append({"effect": {"who": who, "when": when, **effect}})
    return rng.choice(rulings + [{"leave": {"who": who, "when": rng.choice(["start", "end"])}}] * (len(cast) > 2))


def sound_gm_file(rng, table):
    """Generated rulings that the game accepts, or none."""
    make = getattr(generator(table.rules.name), "gm", None)
    data = (make(rng, table.game, table.state) if make else None) or {}
    if rng.random() < 0.3:
        data = data | {"rulings": [*data.get("rulings", []), common_ruling(rng, table)]}
    file = as_file("gm.yaml", data) if data else None
    return (
        None
        if not file or any(each.is_error for each in take_in(table.setup, table.state, file, []).problems)
        else file
    )


def play(intake):
    """One turn as `run` plays it: the outcome, and every file that it gives."""
    setup = intake.setup
    refused = [problem for problem in intake.problems if problem.is_error]
    assert not refused, f"run refuses what check passed: {refused}"
    seeds = turn_seeds(KEY, intake.state.turn + 1)
    outcome, rolled = play_noting_dice(intake, seeds)
    every_die_is_shown(outcome, rolled)
    briefing = Briefing(setup, outcome.state)
    out = write_up(setup, outcome, Seal(seeds.public, commitment("next")), briefing, intake).out
    briefs = {f"briefs/{name}": data for name, data in brief_files(briefing).items()}
    return outcome, out | briefs | {"state.yaml": state_file(outcome.state, setup)}


def soak(ruleset, seed, turns, reached=None, draw=True, deal=None):
    """Returns all the files of each turn. The game goes on from memory, and beside it from its saved state.

    The map's picture takes longer than all the rest, so a long soak does not `draw` it in every game.
    `deal` makes the game in place of the ruleset's generator.
    """
    rng = random.Random(f"{ruleset} {seed}")
    table = Table((deal or generator(ruleset).game)(rng, rng.choice([2, 2, 2, 3, 3, 4, 7])))
    setup = in_language(table.setup, LANGUAGES[seed % 3], FORUMS[seed % len(FORUMS)])
    briefs, reloaded, history = brief_files(Briefing(setup, table.state)), table.state, []
    for turn in range(1, turns + 1):
        files, gm_file = legal_orders(rng, table, briefs, reached), sound_gm_file(rng, table)
        intake = take_in(setup, table.state, gm_file, files)
        with nullcontext() if draw else patch("turnproc.render.map_png.map_png", lambda *_: b""):
            outcome, written = play(intake)
        twin = replace(intake, state=reloaded).play(turn_seeds(KEY, turn))
        assert state_file(twin.state, setup) == written["state.yaml"], "a reloaded game went another way"
        assert json.dumps([as_data(e) for e in twin.events]) == json.dumps([as_data(e) for e in outcome.events])
        table.state = outcome.state
        reloaded = carried_on(
            setup.rules, setup.game, read_state(setup, File("state.yaml", written["state.yaml"]), turn)
        )
        briefs = {name.removeprefix("briefs/"): data for name, data in written.items() if name.startswith("briefs/")}
        history.append(written)
        if reached:
            reached.note(outcome)
            reached.orders += len(files)
    return history
