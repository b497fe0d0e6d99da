"""The Firearms roll (C-H.7), for a reload and for a test that the GM calls."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from turnproc.core.dice import RollName
from turnproc.core.events import Sum, Term, Working, add, die
from turnproc.core.rulings import CallTest
from turnproc.rulesets.chips.game import ChipsTurn
from turnproc.rulesets.chips.house import BandName, Bands
from turnproc.rulesets.chips.models import Gunfighter

SIDES = 10
ROLLS = {"reload": RollName(SIDES, player=True, repeats=True), "test": RollName(SIDES)}


class Rolled(NamedTuple):
    band: BandName
    dice: Sequence[int] = ()
    total: float = 0
    sums: Sequence[Sum] = ()


def talent(fighter: Gunfighter) -> list[Term]:
    return [Term("firearms", fighter.firearms, "C-9.1"), Term("skill", fighter.skill, "C-H.7")]


def tallied(terms: Sequence[Term]) -> list[Term]:
    """Chips spent on the same thing, as one term."""
    return [term._replace(value=term.value * times) for term, times in Counter(terms).items()]


def roll_reload(turn: ChipsTurn, who: str, modifiers: Sequence[Term]) -> Rolled:
    rolled = _roll(turn, who, "reload", [*modifiers, *turn.modifiers(who, "reload")])
    overrule = turn.overruled(who, "reload")
    if overrule is None:
        return rolled
    band: BandName = "excellent" if overrule.outcome == "success" else "bad"
    return rolled._replace(band=band, sums=[*rolled.sums, Sum("overruled")])


def call_test(turn: ChipsTurn, who: str, ruling: CallTest) -> tuple[bool, Working]:
    """Any band but `bad` passes."""
    rolled = _roll(turn, who, "test", [Term("ruling", ruling.value)], secret=ruling.secret)
    return rolled.band != "bad", Working(who, "firearms_test", [*rolled.sums, Sum(rolled.band)])


def chances(bands: Bands, bonus: float) -> Counter[BandName]:
    """Of each band, in percent: two d10 fall in a hundred ways."""
    return Counter(bands.of(sum(faces) + bonus) for faces in product(range(1, SIDES + 1), repeat=2))


def _roll(turn: ChipsTurn, who: str, name: str, modifiers: Sequence[Term], *, secret: bool = False) -> Rolled:
    dice = [turn.dice.roll(who, name, secret=secret) for _ in range(2)]
    terms = [*map(die, dice), *talent(turn.state.characters[who]), *modifiers]
    total = sum(term.value for term in terms)
    return Rolled(turn.game.house.bands.of(total), [roll.value for roll in dice], total, [add("", terms)])
