"""A trial of the odds leaves out those who cannot touch the plan, and comes out as if everybody had been played."""

import random

import pytest

from tests.ellinwood import generate
from tests.ellinwood.yard import Yard, act, assault, hit, move, rider, shoot, wait
from tests.table import Table
from turnproc.core.dice import Seeds
from turnproc.engine.odds import Trial, run_trials, without_bystanders
from turnproc.engine.play import play_turn

GUN = {"holding": ["revolver"]}
FIRE = act(shoot("bob"), shoot("bob"), shoot("bob"), shoot("bob"))


def trial_at(table, orders, who="ann"):
    read = {each: table.submit(each, order) for each, order in orders.items()}
    assert all(each.is_valid for each in read.values())
    return Trial("ellinwood", table.game, table.state, {each: sent.order for each, sent in read.items()}, who)


def played(rules, trial, number):
    """In full, as `run` plays a turn, by the dice of that trial."""
    seeds = Seeds(*[f"trial {number}"] * 2)
    outcome = play_turn(rules, trial.game, trial.state, trial.orders, rules.gm_model(), seeds)
    return outcome.state, rules.measures(trial.state, outcome.state, outcome.events, trial.who)


def counted(trial, number):
    return {name: tally.total for name, tally in run_trials(trial, range(number, number + 1)).items()}


def cast_of(table, trial):
    return set(without_bystanders(table.rules, trial).state.characters)


def test_another_brawl_is_not_played_but_one_who_joins_in_is():
    cast = {
        "cat": {"at": [0, 5], "brawling": ["dan"], "standing_order": {"do": "attack"}},
        "dan": {"at": [1, 5], "standing_order": {"do": "attack"}},
        "eve": {"at": [2, 0]},
    }
    yard = Yard({"brawling": ["bob"]}, {"at": [1, 0]}, **cast)
    assert cast_of(yard, trial_at(yard, {"ann": act(hit("bob"))})) == {"ann", "bob"}
    joined = trial_at(yard, {"ann": act(hit("bob")), "eve": {"assault": assault("bob")}})
    assert cast_of(yard, joined) == {"ann", "bob", "eve"}


DOOR = {"walls": [[[3, -5], [3, 5]]], "doors": {"gate": {"line": [[3, -1], [3, 1]], "state": "closed"}}}
STICK = {"item": "dynamite", "at": [0, 2], "fuse": {"left": 1}}
MEDDLERS = {
    "a stray bullet": ({"at": [6, 0], "brawling": ["bob"]}, {}, {}),
    "a chosen target": ({"at": [0, 3], **GUN}, act(shoot("nearest")), {}),
    "a standing order": ({"at": [0, 3], "standing_order": {"do": "attack"}, **GUN}, None, {}),
    "a condition": ({"at": [0, 3], **GUN}, {"if": [{"who": "enemy", "does": "shoot", **act(shoot("him"))}]}, {}),
    "covering a place": ({"at": [0, 3], **GUN}, act({"aim": {"at": [0, 0]}}), {}),
    "a blast": ({"at": [0, 2], "holding": ["dynamite"]}, act({"ignite": {"item": "dynamite", "fuse": 1}}), {}),
    "a fuse on the ground": ({"at": [0, 3]}, {}, {"scene": {"items": [STICK]}}),
    "a door that is opened": ({"at": [2.5, 0.5]}, act({"open": "gate"}), {"scene": DOOR}),
    "a door that is passed": ({"at": [2.5, 0.5]}, move({"jog": {"to": [5, 2]}}), {"scene": DOOR}),
    "a horse to lie behind": ({"at": [4.2, 0], **rider("halt", mounted=False, lying=True, cavalry=True)}, {}, {}),
}


@pytest.mark.parametrize("way", MEDDLERS)
def test_he_is_played_who_can_touch_the_plan_without_being_named_in_it(way):
    sheet, order, game = MEDDLERS[way]
    yard = Yard(GUN, game=game, cat=sheet)
    trial = trial_at(yard, {"ann": FIRE} | ({} if order is None else {"cat": order}))
    assert "cat" in cast_of(yard, trial)
    assert all(counted(trial, number) == played(yard.rules, trial, number)[1] for number in range(5))


def test_a_fuse_from_last_turn_has_everybody_played():
    yard = Yard(GUN, cat={"at": [0, 2], "holding": ["dynamite"]})
    yard.turn(cat=act({"ignite": {"item": "dynamite", "fuse": 4}}))
    trial = trial_at(yard, {"ann": act(wait(1))})
    assert counted(trial, 0) == played(yard.rules, trial, 0)[1]
    assert counted(trial, 0)["is_hurt"]


@pytest.mark.parametrize(
    ("ann", "order", "game"),
    [
        ({"hidden": True}, FIRE, {"edition": 2}),
        ({}, FIRE, {"fog": True}),
        ({}, act(wait(1), {"take": "knife"}), {}),
        ({}, move({"walk": {"to": "knife"}}), {"scene": {"items": [{"item": "knife", "at": [9, 9]}]}}),
        ({}, move({"walk": {"behind": "cart"}}), {"scene": {"cover": [{"name": "cart", "line": [[2, 2], [2, 4]]}]}}),
    ],
)
def test_everybody_is_played_for_a_plan_that_anybody_can_touch(ann, order, game):
    yard = Yard(GUN | ann, game=game, cat={"at": [0, 1], "holding": ["knife"]})
    assert cast_of(yard, trial_at(yard, {"ann": order, "cat": act({"drop": "knife"})})) == {"ann", "bob", "cat"}


def crowd(rng):
    """Horses would have everybody played, and so would some standing orders."""
    game = generate.game(rng, 8)
    for sheet in game["characters"].values():
        sheet.pop("horse", None)
        sheet.pop("standing_order", None)
    return Table(game)


def orders_that_leave_somebody_out(rng, table, who):
    """Any generated order is kept so long as somebody is still said to be a bystander."""
    trial, written = trial_at(table, {}, who), {}
    for each in dict.fromkeys([who, *table.state.characters]):
        for order in (generate.order(rng, table.game, table.state, each) for _ in range(3)):
            sent = table.submit(each, order)
            more = trial._replace(orders={**trial.orders, each: sent.order})
            if sent.is_valid and cast_of(table, more) != set(table.state.characters):
                trial, written[each] = more, order
                break
    return trial, written


@pytest.mark.parametrize("seed", range(3))
def test_generated_turns_end_the_same_for_those_who_are_played(seed):
    rng, left_out = random.Random(seed), 0
    table = crowd(rng)
    for _ in range(3):
        trial, written = orders_that_leave_somebody_out(rng, table, rng.choice(list(table.state.characters)))
        for number, who in enumerate(table.state.characters):
            whole = trial._replace(who=who)
            state, measures = played(table.rules, whole, number)
            few = played(table.rules, without_bystanders(table.rules, whole), number)[0].characters
            assert few == {each: state.characters[each] for each in few}
            assert counted(whole, number) == measures
            left_out += len(state.characters) - len(few)
        table.play(written)
    assert left_out
