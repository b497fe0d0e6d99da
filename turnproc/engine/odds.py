"""The chances of a plan, by playing the real turn many times."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from turnproc.core.dice import Seeds
from turnproc.core.models import Game, Order, State
from turnproc.core.registry import find_ruleset
from turnproc.core.ruleset import AnyRuleset
from turnproc.engine.play import play_turn, standing_orders

Z = 1.96
"""Margins are for 95% confidence."""


class Trial(NamedTuple):
    """All that another process needs."""

    ruleset: str
    game: Game
    state: State
    orders: Mapping[str, Order]
    who: str
    distrusted: tuple[str, ...] = ()


@dataclass
class Tally:
    """One measure, summed over trials."""

    is_chance: bool
    total: float = 0
    squares: float = 0

    def estimate(self, trials: int) -> tuple[float, float]:
        """The mean and its margin. A chance's margin spans Wilson's interval, so it is never 0."""
        mean = self.total / trials
        if self.is_chance:
            centre = (self.total + Z * Z / 2) / (trials + Z * Z)
            half = Z * math.sqrt(trials * mean * (1 - mean) + Z * Z / 4) / (trials + Z * Z)
            return mean, half + abs(centre - mean)
        return mean, Z * math.sqrt(max(self.squares / trials - mean * mean, 0) / max(trials - 1, 1))


def run_trials(trial: Trial, numbers: range) -> dict[str, Tally]:
    """A trial's dice depend on its number alone: never on the game's key, nor on how the work is shared out."""
    rules = find_ruleset(trial.ruleset)
    assert rules
    trial = without_bystanders(rules, trial)
    gm, tallies = rules.gm_model(), dict[str, Tally]()
    for number in numbers:
        seeds = Seeds(f"trial {number}", f"trial {number}")
        outcome = play_turn(
            rules, trial.game, trial.state, trial.orders, gm, seeds, distrusted=trial.distrusted, is_trial=True
        )
        for name, value in rules.measures(trial.state, outcome.state, outcome.events, trial.who).items():
            tally = tallies.get(name) or tallies.setdefault(name, Tally(isinstance(value, bool)))
            tally.total += value
            tally.squares += value * value
    return tallies


def without_bystanders(rules: AnyRuleset, trial: Trial) -> Trial:
    """The same odds from fewer people, with their standing orders worked out once. Under fog, anybody's eyes count."""
    game, state = trial.game, trial.state
    if game.fog:
        return trial
    orders = {**standing_orders(rules, game, state, trial.orders), **trial.orders}
    involved = rules.involved_with(game, state, orders, trial.who)
    cast = {who: each for who, each in state.characters.items() if who in involved}
    state = state.model_copy(update={"characters": cast, "arriving": [who for who in state.arriving if who in cast]})
    return trial._replace(state=state, orders={who: order for who, order in orders.items() if who in cast})


def merge(into: dict[str, Tally], more: Mapping[str, Tally]) -> None:
    for name, tally in more.items():
        kept = into.setdefault(name, Tally(tally.is_chance))
        kept.total += tally.total
        kept.squares += tally.squares
