"""The long soak: generated games, held to the shared laws. Run: python -m benchmarks.soak

A seed is one game of each ruleset, and fixes its edition. Failures and totals are printed as they come, and Ctrl+C
ends the soak with a report of the games that were played.
"""

import argparse
import gc
import signal
import time
import traceback
from collections import Counter
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from multiprocessing import Pool

from tests.laws.settings import Setting
from tests.laws.soak import Reached, soak
from tests.project.test_catalogues import event_kinds
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.language.catalogue import Catalogue

TURNS_A_GAME = 10
SEEDS_A_LINE = 10


def one_game(setting: Setting) -> tuple[Setting, Reached, str | None]:
    gc.set_threshold(200_000)
    reached = Reached()
    try:
        soak(setting.ruleset, setting.seed, TURNS_A_GAME, reached, draw=setting.seed % 19 == 0, deal=setting.deal)
    except Exception:
        return setting, reached, traceback.format_exc(limit=-6)
    return setting, reached, None


@dataclass
class Tally:
    """Of one ruleset."""

    ruleset: str
    turns: Counter[str] = field(default_factory=Counter)
    orders: int = 0
    failed: list[int] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    rules: set[str] = field(default_factory=set)

    def add(self, setting: Setting, reached: Reached) -> None:
        self.turns[f"edition {setting.edition} {setting.scene[0]}".strip()] += reached.turns
        self.orders += reached.orders
        self.kinds |= reached.kinds
        self.rules |= reached.rules

    def totals(self) -> str:
        shares = ", ".join(f"{name}: {turns}" for name, turns in sorted(self.turns.items()))
        failed = f"failed seeds: {self.failed or 'none'}"
        return f"{self.ruleset}: {self.turns.total()} turns ({shares}), {self.orders} orders, {failed}"

    def gaps(self) -> str:
        rows = Catalogue("en", find_ruleset(self.ruleset)).keys("rules")
        kinds = " ".join(sorted(event_kinds(self.ruleset) - self.kinds))
        rules = " ".join(row for row in rows if row not in self.rules)
        return f"  event kinds never reached: {kinds}\n  rules never cited: {rules}"


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=ruleset_names())
    parser.add_argument("--seeds", type=seed_range, nargs="+", default=[range(1000)], help="such as 7 or 0-999")
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    tallies = {name: Tally(name) for name in options.rulesets}
    games = [Setting(name, seed) for seeds in options.seeds for seed in seeds for name in tallies]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    alone = options.processes == 1
    with suppress(KeyboardInterrupt), nullcontext() if alone else Pool(options.processes) as pool:
        for count, (setting, reached, failure) in enumerate((pool.imap if pool else map)(one_game, games), 1):
            tallies[setting.ruleset].add(setting, reached)
            if failure:
                tallies[setting.ruleset].failed.append(setting.seed)
                print(
                    f"FAILED {setting.ruleset}, seed {setting.seed}, turn {reached.turns + 1}:\n{failure}", flush=True
                )
            if count % (SEEDS_A_LINE * len(tallies)) == 0:
                totals = (each.totals() for each in tallies.values())
                print(f"{time.strftime('%X')}, to seed {setting.seed}", *totals, sep="\n  ", flush=True)
    for each in tallies.values():
        print(each.totals(), each.gaps(), sep="\n")
    return int(any(each.failed for each in tallies.values()))


if __name__ == "__main__":
    raise SystemExit(main())
