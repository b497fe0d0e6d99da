"""Times whole commands against a floor and against two peers, interleaved. Run: python -m benchmarks.speed"""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks import games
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


class Job(NamedTuple):
    command: list[object]
    prepare: Callable[[], None] = lambda: None


def environment(folder: Path, packages: list[str]) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *packages], check=True)
    return folder / "bin"


def jobs(work: Path) -> dict[str, Job]:
    ours, peers = environment(work / "ours", [str(ROOT)]), environment(work / "peers", PEERS)
    turnproc = ours / "turnproc"

    def run(game, turn=1):
        return Job([turnproc, "run", game.root], lambda: games.take_back(game, turn))

    twelve = games.brawl(work / "check", 12)
    order = twelve.root / "001/orders/c0.yaml"
    twelve.do("start")
    block = [line for line in twelve.read("001/briefs/c0.yaml").splitlines(True) if line.startswith("#:")]
    (work / "alone.yaml").write_text(order.read_text("utf-8") + "".join(block), "utf-8")
    subprocess.run([peers / "python", "-c", DIPLOMACY, work / "before.json"], check=True)
    plan = games.duel_plan(work / "duel").root / "001/orders/ann.yaml"
    return {
        "floor": Job([ours / "python", "-c", FLOOR]),
        "--help": Job([turnproc, "--help"]),
        "check, in the game folder": Job([turnproc, "check", order]),
        "check, on a brief": Job([turnproc, "check", work / "alone.yaml"]),
        "check-jsonschema": Job(
            [peers / "check-jsonschema", "--schemafile", ROOT / "schemas/ellinwood.order.schema.json", order]
        ),
        **{f"run, {size} characters": run(games.brawl(work / f"brawl{size}", size)) for size in (12, 40, 400)},
        **{f"run, 12 characters, {name}": run(games.generated(work / name, name, 12)) for name in OTHER_RULESETS},
        "diplomacy": Job([peers / "python", "-c", DIPLOMACY, work / "before.json", work / "after.json"]),
        "odds, 10,000 trials": Job([turnproc, "odds", plan, "--trials", 10_000]),
        **{f"run, turn {turn}": run(games.at_turn(work / f"turn{turn}", turn), turn) for turn in (2, 200)},
    }


def measure(job: Job, work: Path) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    job.prepare()
    command = [sys.executable, "-S", "-c", LAUNCHER, *map(str, job.command)]
    status, seconds, megabytes = subprocess.run(command, cwd=work, capture_output=True, check=True).stdout.split()
    assert status == b"0", job.command
    return float(seconds), float(megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TURNPROC_CACHE"] = f"{scratch}/cache"
        timed = jobs(Path(scratch))
        # The first round warms the caches, and is dropped.
        results = [{name: measure(job, Path(scratch)) for name, job in timed.items()} for _ in range(rounds + 1)][1:]
    print(f"{time.strftime('%Y-%m-%d')}, Python {platform.python_version()}, {os.cpu_count()} cores, {rounds} rounds\n")
    print("| Command | Seconds | × the floor | Range | MB |\n|---|---|---|---|---|")
    for name in timed:
        ratios = [each[name][0] / each["floor"][0] for each in results]
        seconds, megabytes = (statistics.median(each[name][part] for each in results) for part in (0, 1))
        spread = f"{min(ratios):.1f}–{max(ratios):.1f}"
        print(f"| {name} | {seconds:.2f} | {statistics.median(ratios):.2f} | {spread} | {megabytes:.0f} |")


if __name__ == "__main__":
    main()
