"""Laws that hold in any generated fight."""

import random
import re

import pytest

from tests.ladder import generate
from tests.table import Table
from turnproc.core.dice import Dice

SEEDS = range(12)


def fight(seed, *, shuffled=False):
    rng = random.Random(seed)
    game = generate.game(rng, 2 + seed % 7)
    if shuffled:
        game["characters"] = dict(reversed(game["characters"].items()))
    table = Table(game, key=seed)
    for _ in range(4):
        orders = {who: generate.order(rng, table.game, table.state, who) for who in sorted(table.state.characters)}
        yield table, table.play(orders, **generate.gm(rng, table.game, table.state))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_state_stays_sound(seed):
    for table, _ in fight(seed):
        cast = table.state.characters
        assert type(table.state).model_validate(table.state.model_dump()) == table.state
        rungs = sorted(me.rung for me in cast.values() if me.rung)
        assert rungs == list(range(1, len(rungs) + 1))
        for me in cast.values():
            assert me.slain == (me.wounds == 5)
            assert me.able or not (me.ap or me.engaged)
            assert not (me.slain and me.conditions)
            assert all(me.id in cast[other].engaged for other in me.engaged)
            assert not me.held_by or ("grappled" in me.conditions and cast[me.held_by].able)
            assert not me.mounted or (me.mount.at == me.at and not me.mount.slain and "prone" not in me.conditions)


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_the_order_of_the_cast_changes_nothing(seed):
    for (_, played), (_, other) in zip(fight(seed), fight(seed, shuffled=True), strict=True):
        assert played.state == other.state
        assert [e for e in played.events if e["rules"]] == [e for e in other.events if e["rules"]]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_die_is_shown_and_every_event_is_told(seed, monkeypatch):
    rolled, roll = [], Dice.roll

    def noted(dice, *args, **more):
        rolled.append((dice, made := roll(dice, *args, **more)))
        return made

    monkeypatch.setattr(Dice, "roll", noted)
    for _, played in fight(seed):
        sums = [each for event in played.outcome.events for working in event.workings for each in working.sums]
        shown = [term.roll for each in sums for term in each.terms if term.roll]
        assert sorted(shown) == sorted(made for dice, made in rolled if dice is rolled[-1][0])
        rolled.clear()
        for language in ("en", "ru", "bg"):
            assert not re.search(
                r"None|\b(?!d100)[a-z]+_[a-z]+\b|\w [,.:] |,,", played.post(language).split("[code]")[0]
            )
        assert played.report(("en", "ru", "bg")[seed % 3])
