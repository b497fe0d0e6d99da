"""Times a check and a preview at the open desk, over HTTP as its page asks. Run: python -m benchmarks.desk"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks import games

TWO_STEPS = "He spits.\n\n1) Wait 1\n2) Dirty blow to Cowboy 1, belly"
# The brawl's own order, as the desk puts it into words. Lists of zones are the dearest thing to read.
NINE_ZONES = "He spits, and goes for the man in front of him.\n\nTactic: press\nActions:\n" + "".join(
    f"{number}) Attack (1) – Cowboy 1, fair, head; belly; head\n" for number in (1, 2, 3)
)


@contextmanager
def open_desk(turnproc: Sequence[object], work: Path) -> Iterator[dict[str, Callable[[], float]]]:
    """Serves the brawl of twelve. Gives, by the name of its row, a function that asks once and returns the seconds.

    `turnproc` is the command, which needs the `desk` extra. Each call has a new text to read, so none is answered from
    memory: the check another order, and the preview a turn in which one order has been rewritten.
    """
    game, edits = games.brawl(work / "desk", 12), count(2)
    order = game.read("001/orders/c2.yaml")
    command = [*map(str, turnproc), "serve", str(game.root), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = urlsplit(server.stdout.readline().split()[-1])

            def ask(action: str, **values: object) -> tuple[float, dict]:
                connection, began = HTTPConnection(address.netloc), time.perf_counter()
                connection.request(
                    "POST", f"{address.path}do/{action}", json.dumps(values), {"Content-Type": "application/json"}
                )
                answer = json.load(connection.getresponse())
                assert "refused" not in answer, answer
                return time.perf_counter() - began, answer

            def check(text: str) -> float:
                seconds, answer = ask(
                    "try_order", who="c0", text=text.replace("He spits", f"He spits {next(edits)} times")
                )
                assert not [each for each in answer["problems"] if each["severity"] == "error"], answer
                return seconds

            def preview() -> float:
                said = f"He spits {next(edits)} times"
                game.write("001/orders/c2.yaml", order.replace("He spits", said))
                ask("look")  # as the page does after any change
                seconds, answer = ask("preview")
                assert said in answer["posts"][0]["text"]
                return seconds

            ask("look")
            yield {
                "desk: check": partial(check, game.read("001/orders/c0.yaml")),
                "desk: check, two steps in plain words": partial(check, TWO_STEPS),
                "desk: check, three attacks in plain words": partial(check, NINE_ZONES),
                "desk: preview, 12 characters": preview,
            }
        finally:
            server.terminate()


def main() -> None:
    from benchmarks.speed import FLOOR

    def floor() -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", FLOOR], check=True)
        return time.perf_counter() - began

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch, open_desk([sys.executable, "-m", "turnproc"], Path(scratch)) as asks:
        timed = {"floor": floor, **asks}
        first, *results = ({name: each() for name, each in timed.items()} for _ in range(rounds + 1))
    print(f"{os.cpu_count()} cores, {rounds} rounds\n")
    print("| Request | Seconds | × the floor | Range | The first, seconds |\n|---|---|---|---|---|")
    for name in timed:
        ratios = [each[name] / each["floor"] for each in results]
        seconds, spread = statistics.median(each[name] for each in results), f"{min(ratios):.2f}–{max(ratios):.2f}"
        print(f"| {name} | {seconds:.3f} | {statistics.median(ratios):.2f} | {spread} | {first[name]:.2f} |")


if __name__ == "__main__":
    main()
