"""Mangles the example games' files. A longer run: python -m tests.reading.fuzz FIRST_SEED LAST_SEED"""

import random
import re
import sys
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

from ruamel.yaml import YAML

from tests.table import Table, as_file
from turnproc.campaign.importing import split_thread
from turnproc.campaign.intake import take_in
from turnproc.campaign.orders import OrderReader
from turnproc.campaign.setup import read_game, read_state
from turnproc.core.problems import Refusal
from turnproc.core.registry import find_ruleset
from turnproc.files.emit import dump_yaml
from turnproc.files.source import GAME_LIMIT, decode
from turnproc.render.messages import problem_text
from turnproc.render.phrasebook import Phrasebook

EXAMPLES = sorted(path.parent for path in (Path(__file__).parents[2] / "turns").glob("*/game.yaml"))
KINDS = ("order", "gm", "game", "state")
_SIGNS = [
    *":-,;#[]{}\"'&*!?|>%@`\\~=.\t\n\r\xa0\u2060\ufeff\u2028\x00–«»😀",
    *(": ", "- ", "\n  ", "\n- ", "\n---\n", "\n...\n", " &a ", " *a ", "<<: ", "!!set ", "? ", "%YAML 1.1\n", "{}"),
    *("[code]", "[/code]", "\n[quote]", "[/quote]\n", "\ntext: ", "\n1) 1D100: 50 # атака\n", "\n# actions:\n"),
]
_VALUES = ["", "0", "-1", "00", "0,5", "1e99", "9" * 40, "nan", "null", "No", "[]", "{}", "[[]]", "{a}", "a; b", "²"]


def _mangled(rng, text):
    lines = text.split("\n")
    at, line = rng.randrange(len(text) + 1), rng.randrange(len(lines))
    words = list(re.finditer(r"[\w.]+", text))
    way = rng.randrange(8)
    if way < 2 or not words:
        return text[:at] + rng.choice(_SIGNS) + text[at:]
    if way == 2:
        return text[:at] + text[at + rng.randint(1, 6) :]
    if way < 5:
        word = rng.choice(words)
        return text[: word.start()] + (rng.choice(words)[0] if way == 3 else rng.choice(_VALUES)) + text[word.end() :]
    if way == 5:
        lines[line] = " " * rng.randrange(7) + lines[line].lstrip()
    elif way == 6:
        lines.insert(rng.randrange(len(lines)), lines[line] if rng.random() < 0.5 else lines.pop(line))
    else:
        lines[line:] = [each.lstrip() for each in lines[line:]] if rng.random() < 0.3 else lines[line + 1 :]
    return "\n".join(lines)


def mangle(rng, text):
    for _ in range(rng.choice((1, 1, 2, 4))):
        text = _mangled(rng, text)
    return text.encode(rng.choice(["utf-8"] * 8 + ["utf-16", "cp1251"]), "replace")


@cache
def _example(folder):
    table = Table((folder / "game.yaml").read_bytes())
    who = next(who for who, each in table.state.characters.items() if not each.npc)
    form = re.sub(r"(?m)^# |^#[#:].*\n", "", table.brief(who))
    samples = {
        "order": [form, *(path.read_text("utf-8") for path in sorted(folder.glob("001/orders/*")))],
        "gm": [path.read_text("utf-8") for path in sorted(folder.glob("*/gm.yaml"))] or ["narration: Dusk.\n"],
        "game": [(folder / "game.yaml").read_text("utf-8")],
        "state": [dump_yaml(table.state.model_dump(mode="json"))],
    }
    return table, OrderReader(table.setup, table.state), samples


def _read(folder, kind, data):
    """What the file means, and its problems."""
    table, reader, _ = _example(folder)
    file = as_file(f"{kind}.yaml", data)
    try:
        if kind == "order":
            list(split_thread(decode(*file, GAME_LIMIT).lines, reader.keys))
            sent = reader.read(file)
            return [each.order for each in sent], [problem for each in sent for problem in each.problems]
        if kind == "gm":
            intake = take_in(table.setup, table.state, file, [])
            return intake.gm, intake.problems
        return read_game(file).game if kind == "game" else read_state(table.setup, file, 1), []
    except Refusal as refusal:
        return None, refusal.problems


@cache
def _books(ruleset):
    return [Phrasebook(language, find_ruleset(ruleset)) for language in ("en", "ru", "bg")]


def trial(folder, kind, seed):
    """Returns the codes of the problems, after wording each and reading the file with both parsers."""
    rng = random.Random(f"{folder.name} {kind} {seed}")
    table, _, samples = _example(folder)
    data = mangle(rng, rng.choice(samples[kind]))
    value, problems = _read(folder, kind, data)
    for problem in problems:
        for book in _books(table.rules.name):
            said = problem_text(book, problem)
            assert not re.search(r"Traceback|pydantic|functools|Undefined", said), said
    if kind in ("order", "gm") or seed % 4 == 0:
        with patch("turnproc.files.nodes.YAML", lambda typ, pure=True: YAML(typ=typ, pure=True)):
            pure_value, pure_problems = _read(folder, kind, data)
        assert (pure_value, repr(pure_problems)) == (value, repr(problems)), data
    return {problem.fault.code for problem in problems}


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        for run in (partial(trial, folder, kind, seed) for folder in EXAMPLES for kind in KINDS):
            try:
                run()
            except Exception as error:
                print(run.args, repr(error)[:300], flush=True)
