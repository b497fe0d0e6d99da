"""What a town adds to a run: 40 movers among walls, against the same on bare ground. Run: python -m benchmarks.town"""

import argparse
import math
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import games
from benchmarks.games import BLOCK, houses
from tests.folders import Game
from turnproc.core.geometry import ahead


def fences(rng: random.Random, walls: int) -> dict[str, object]:
    """Single walls at any angle, which cross each other: the most corners that so many walls can have."""
    side = math.sqrt(walls / 4) * BLOCK
    starts = [(rng.uniform(0, side), rng.uniform(0, side)) for _ in range(walls)]
    lines = [(start, ahead(start, rng.uniform(0, 360), rng.uniform(3, 10))) for start in starts]
    return {"walls": [[[round(each, 2) for each in end] for end in line] for line in lines]}


def maze(rng: random.Random, walls: int) -> dict[str, object]:
    """One way between any two cells, and a long one: the hardest case."""
    count = round(math.sqrt(walls)) - 1
    size, cells = math.sqrt(walls / 4) * BLOCK / count, {(x, y) for x in range(count) for y in range(count)}
    sides = {((x, y), (x + 1, y)) for x in range(count) for y in range(count + 1)}
    sides |= {(one[::-1], other[::-1]) for one, other in sides}
    trail = [cells.pop()]
    while trail:
        x, y = trail.pop()
        if near := sorted(cells & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}):
            cells.remove(cell := rng.choice(near))
            corner = max(x, cell[0]), max(y, cell[1])
            sides.remove((corner, (corner[0] + (x == cell[0]), corner[1] + (y == cell[1]))))
            trail += [(x, y), cell]
    return {"walls": [[[round(each * size, 3) for each in end] for end in side] for side in sorted(sides)]}


def seconds(game: Game) -> float:
    """Of the processor, which other work on the machine disturbs less than it does the clock."""
    games.take_back(game, 1)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-m", "turnproc", "run", game.root], check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--walls", type=int, default=200)
    options = parser.parse_args()
    scenes = {kind.__name__: kind(random.Random(1), options.walls) for kind in (houses, fences, maze)}
    with tempfile.TemporaryDirectory() as scratch:
        made = {
            name: games.joggers(Path(scratch, name), 40, each, options.walls)
            for name, each in {"bare": {}, **scenes}.items()
        }
        # The first round warms the caches, and is dropped.
        rounds = [{name: seconds(each) for name, each in made.items()} for _ in range(options.rounds + 1)][1:]
    print("| Scene | Seconds | Added | × bare ground |\n|---|---|---|---|")
    for name in made:
        figures = zip(
            *((each[name], each[name] - each["bare"], each[name] / each["bare"]) for each in rounds), strict=True
        )
        print(f"| {name} | " + " | ".join(f"{statistics.median(each):.2f}" for each in figures) + " |")


if __name__ == "__main__":
    main()
