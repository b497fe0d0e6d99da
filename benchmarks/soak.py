"""The long soak: generated games, held to the shared laws. Run: python -m benchmarks.soak"""

import argparse
import gc
import traceback
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from tests.laws.soak import Reached, soak
from tests.project.test_catalogues import event_kinds
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.language.catalogue import Catalogue

TURNS_A_GAME = 10


def one_game(ruleset: str, seed: int) -> tuple[Reached, str | None]:
    gc.set_threshold(200_000)
    reached = Reached()
    try:
        soak(ruleset, seed, TURNS_A_GAME, reached, draw=seed % 20 == 0)
    except Exception:
        return reached, f"{ruleset}, seed {seed}:\n{traceback.format_exc(limit=-4)}"
    return reached, None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=ruleset_names())
    parser.add_argument("--turns", type=int, default=10_000, help="of each ruleset")
    parser.add_argument("--processes", type=int)
    options, failed = parser.parse_args(), 0
    for ruleset in options.rulesets:
        with ProcessPoolExecutor(options.processes) as pool:
            games, failures = zip(
                *pool.map(one_game, repeat(ruleset), range(options.turns // TURNS_A_GAME)), strict=True
            )
        failures = list(filter(None, failures))
        failed += len(failures)
        rows = Catalogue("en", find_ruleset(ruleset)).keys("rules")
        print(*failures[:5], sep="\n")
        turns, orders = sum(game.turns for game in games), sum(game.orders for game in games)
        print(f"{ruleset}: {turns} turns, {orders} orders, {len(failures)} failed games")
        print("  event kinds never reached:", *sorted(event_kinds(ruleset).difference(*(g.kinds for g in games))))
        print("  rules never cited:", *(row for row in rows if not any(row in g.rules for g in games)), flush=True)
    return int(failed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
