"""Times whole commands against a floor and against two peers, interleaved. Run: python -m benchmarks.speed"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import desk, games
from tests.folders import ROOT

PEERS = ["check-jsonschema==0.40.0", "diplomacy==1.1.2"]
FLOOR = "import click, jinja2, pydantic, ruamel.yaml\nclass Model(pydantic.BaseModel): x: int"
OTHER_RULESETS = ("ladder", "chips", "epus")
# Loads a game in which all 22 units have orders, processes the phase and saves it.
DIPLOMACY = """
import json, sys
from diplomacy import Game
from diplomacy.utils.export import from_saved_game_format, to_saved_game_format
game = from_saved_game_format(json.load(open(sys.argv[1]))) if len(sys.argv) > 2 else Game()
if len(sys.argv) > 2:
    game.process()
else:
    options = game.get_all_possible_orders()
    for power in game.powers:
        game.set_orders(power, [min(options[place]) for place in game.get_orderable_locations(power)])
json.dump(to_saved_game_format(game), open(sys.argv[-1], "w"))
"""
# A child's peak memory starts at its parent's, so a small process launches each command.
LAUNCHER = """
import os, sys, time
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, each, os.devnull, os.O_WRONLY, 0) for each in (1, 2)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(status, time.perf_counter() - began, usage.ru_maxrss / 1024)
"""
PASSES = 3
"""A quick command is the noisier, so a round times it so often."""

Timer = Callable[[], tuple[float, float]]
"""Does the thing once, and gives its seconds and its peak megabytes."""


class Row(NamedTuple):
    name: str
    set_up: Callable[[], Timer]
    against: str = "floor"
    target: float | None = None
    """The most that its ratio to that row may be."""
    megabytes: int | None = None
    is_slow: bool = False


class Bench:
    """Makes each environment and game when a row first needs it."""

    def __init__(self, environments: Path, work: Path, stack: ExitStack) -> None:
        self.work = work
        self.ours = cache(lambda: environment(environments / "ours", [f"{ROOT}[desk]"]))
        self.peers = cache(lambda: environment(environments / "peers", PEERS))
        self.asks = cache(lambda: stack.enter_context(desk.open_desk([self.ours() / "turnproc"], work)))

    def timer(self, *command: object, prepare: Callable[[], None] = lambda: None) -> Timer:
        def timed() -> tuple[float, float]:
            prepare()
            launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
            status, seconds, peak = subprocess.check_output(launch, cwd=self.work).split()
            assert status == b"0", command
            return float(seconds), float(peak)

        return timed

    def turnproc(self, *arguments: object) -> Timer:
        return self.timer(self.ours() / "turnproc", *arguments)

    def game(self, make, *arguments):
        return make(Path(tempfile.mkdtemp(dir=self.work)), *arguments)

    def floor(self) -> Timer:
        return self.timer(self.ours() / "python", "-c", FLOOR)

    def check_jsonschema(self) -> Timer:
        order = self.game(games.brawl, 12).root / "001/orders/c0.yaml"
        schema = ROOT / "schemas/ellinwood.order.schema.json"
        return self.timer(self.peers() / "check-jsonschema", "--schemafile", schema, order)

    def diplomacy(self) -> Timer:
        command = [self.peers() / "python", "-c", DIPLOMACY, self.work / "before.json"]
        subprocess.run(command, check=True)
        return self.timer(*command, self.work / "after.json")

    def check(self, make, order: str) -> Timer:
        return self.turnproc("check", self.game(make, 12).root / "001/orders" / order)

    def check_plain(self) -> Timer:
        game = self.game(games.brawl, 12)
        (game.root / "001/orders/c0.yaml").unlink()
        return self.turnproc("check", game.write("001/orders/c0.txt", desk.NINE_ZONES))

    def check_on_a_brief(self) -> Timer:
        game, alone = self.game(games.brawl, 12), self.work / "alone.yaml"
        game.do("start")
        block = [line for line in game.read("001/briefs/c0.yaml").splitlines(True) if line.startswith("#:")]
        alone.write_text(game.read("001/orders/c0.yaml") + "".join(block), encoding="utf-8")
        return self.turnproc("check", alone)

    def run(self, make, *arguments, turn: int = 1) -> Timer:
        game = self.game(make, *arguments)
        return self.timer(self.ours() / "turnproc", "run", game.root, prepare=partial(games.take_back, game, turn))

    def odds(self, make) -> Timer:
        return self.turnproc("odds", self.game(make).root / "001/orders/ann.yaml", "--trials", 10_000)

    def at_the_desk(self, name: str) -> Timer:
        ask = self.asks()[name]
        return lambda: (ask(), 0)


def rows(bench: Bench) -> list[Row]:
    """Each stands near the one that it is compared with, so that both meet the same noise."""

    def run(name, *game, turn=1, **terms):
        return Row(f"run, {name}", partial(bench.run, *game, turn=turn), **terms)

    def at_the_desk(name, target):
        return Row(f"desk: {name}", partial(bench.at_the_desk, f"desk: {name}"), target=target)

    checker, duel = "check-jsonschema", "odds, 10,000 trials of a duel"
    return [
        Row("floor", bench.floor),
        Row("--help", partial(bench.turnproc, "--help"), target=0.4),
        at_the_desk("check", 0.2),
        at_the_desk("check, two steps in plain words", 0.2),
        at_the_desk("check, three attacks in plain words", 0.2),
        at_the_desk("preview, 12 characters", 1.0),
        Row(checker, bench.check_jsonschema),
        Row("check, YAML", partial(bench.check, games.brawl, "c0.yaml"), checker, 1.0),
        Row("check, YAML on a brief", bench.check_on_a_brief, checker, 1.0),
        Row("check, plain words", bench.check_plain, checker, 1.3),
        Row("check, plain words in Russian", partial(bench.check, games.russian_brawl, "c0.txt"), checker, 1.3),
        Row("diplomacy", bench.diplomacy),
        run("12 characters", games.brawl, 12, against="diplomacy", target=1.0, megabytes=100),
        run("12 in Russian, in plain words", games.russian_brawl, 12, against="diplomacy", megabytes=100),
        *(run(f"12 in {name}", games.generated, name, 12, against="diplomacy") for name in OTHER_RULESETS),
        run("turn 2", games.at_turn, 2, turn=2),
        run("turn 200", games.at_turn, 200, turn=200, against="run, turn 2", target=1.2),
        run("40 characters", games.brawl, 40, is_slow=True),
        run("400 characters", games.brawl, 400, against="run, 40 characters", target=10, is_slow=True),
        run("40 in a town", games.town, 40, is_slow=True),
        run("400 in a town", games.town, 400, against="run, 40 in a town", target=10, is_slow=True),
        Row(duel, partial(bench.odds, games.duel_plan), target=15, is_slow=True),
        Row("odds, among six brawls", partial(bench.odds, games.brawls_plan), duel, 1.5, is_slow=True),
    ]


def environment(folder: Path, packages: list[str]) -> Path:
    """One that is already there is kept. pip installs a checkout anew each time."""
    if not (folder / "bin/pip").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check", *packages], check=True)
    return folder / "bin"


def chosen(every: list[Row], words: list[str]) -> list[Row]:
    """Those with any of the words in their name, and those that they are compared with."""
    names = {row.name for row in every if any(word in row.name for word in words)}
    for row in reversed(every):
        names |= {row.against} if row.name in names else set()
    return [row for row in every if row.name in names]


def one_round(timers: dict[Row, Timer]) -> dict[str, tuple[float, float]]:
    figures: dict[str, list[tuple[float, float]]] = {row.name: [] for row in timers}
    for number in range(PASSES):
        for row, timer in timers.items():
            if not row.is_slow or number == PASSES // 2:
                figures[row.name].append(timer())
    return {name: tuple(map(median, zip(*each, strict=True))) for name, each in figures.items()}


def table_line(row: Row, rounds: list[dict[str, tuple[float, float]]]) -> str:
    seconds, megabytes = map(median, zip(*(each[row.name] for each in rounds), strict=True))
    ratios = [each[row.name][0] / each[row.against][0] for each in rounds]
    ratio, targets, misses = round(median(ratios), 2), [], []
    if row.target:
        targets.append(f"{row.target:g}")
        misses += [f"by {ratio / row.target - 1:.0%}"] * (ratio > row.target)
    if row.megabytes:
        targets.append(f"{row.megabytes} MB")
        misses += ["in memory"] * (megabytes >= row.megabytes)
    result = f"**Missed** {' and '.join(misses)}" if misses else "Met" if targets else ""
    compared = [row.against, f"{ratio:.2f}", f"{min(ratios):.2f}–{max(ratios):.2f}"]
    cells = [row.name, f"{seconds:.3f}" if seconds < 0.1 else f"{seconds:.2f}", f"{megabytes:.0f}" if megabytes else ""]
    cells += [*(compared if row.against != row.name else [""] * 3), ", ".join(targets), result]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the two environments here, for the next run")
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORD", help="only rows with one of these words")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        os.environ["TURNPROC_CACHE"] = f"{scratch}/cache"
        # What is timed is the installed package, and not the checkout.
        os.environ.pop("PYTHONPATH", None)
        bench = Bench((options.keep or Path(scratch)).absolute(), Path(scratch), stack)
        timers = {row: row.set_up() for row in chosen(rows(bench), options.only)}
        if not timers:
            parser.error("no row has any of those words")
        # The quick commands fill the caches, for the slow ones too.
        for timer in (timer for row, timer in timers.items() if not row.is_slow):
            timer()
        rounds = [one_round(timers) for _ in range(options.rounds)]
    machine = f"Python {platform.python_version()}, {os.cpu_count()} cores"
    print(f"{time.strftime('%Y-%m-%d')}, {machine}, {len(rounds)} rounds\n")
    print("| Command | Seconds | MB | Against | Ratio | Range | Target | Result |\n" + "|---" * 8 + "|")
    for row in timers:
        print(table_line(row, rounds))


if __name__ == "__main__":
    main()
