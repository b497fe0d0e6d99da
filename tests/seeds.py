"""Tests of generated games take a `seed`. CI has twenty minutes, so it plays only the first of each test's seeds."""

from collections import defaultdict


def beyond_the_first(count, items):
    """The tests whose seed is not among the first `count` of their function."""
    seeded = [(item, item.callspec.params["seed"]) for item in items if "seed" in _params(item)]
    seeds = defaultdict(dict)
    for item, seed in seeded:
        seeds[item.function][seed] = None
    return [item for item, seed in seeded if seed not in list(seeds[item.function])[:count]]


def _params(item):
    return item.callspec.params if hasattr(item, "callspec") else {}
