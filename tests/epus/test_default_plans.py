"""Edition 2: the drawn plan, seeing through a much weaker opponent, and the check's warnings."""

import pytest

from benchmarks.auctions import DEFAULTS, POOL, search
from tests.epus.arena import TOUGH, attack, bid, column, defend, game, only, order, play, slips
from tests.table import Table
from turnproc.rulesets.epus.model import Plan
from turnproc.rulesets.epus.model.default_bids import DefaultBid, DefaultBids
from turnproc.rulesets.epus.model.house import House, second_edition
from turnproc.rulesets.epus.play.bluffs import weaknesses
from turnproc.rulesets.epus.play.series import ATTACKER, default_offer, default_row

rule = pytest.mark.rule
WEAKLING = {"strength": 5, "speed": 5, "skills": {}, "precision": 40}
"""A fist of 10."""


def second(*args, key="test", **kwargs):
    return Table(game(*args, **kwargs) | {"edition": 2}, key)


def points_of_bob(key, ann=None):
    return [points[1] for points in column(play(second(ann, TOUGH, key=key), ann=attack(bids=[7])), "tour", "points")]


@rule("E-H.51")
def test_the_key_draws_the_bids_and_the_same_key_draws_the_same():
    assert points_of_bob(1) == points_of_bob(1)
    assert len({tuple(points_of_bob(key)) for key in range(8)}) > 5


@rule("E-H.51")
def test_a_drawn_bid_is_a_share_of_what_is_left_for_the_tours_still_needed():
    table = {row: [{"percent": 150, "limit": 11}] for row in House().default_bids.model_dump()}
    played = play(second(house={"default_bids": table}), ann=attack(bids=[0]))
    # A dodge of 42: 1.5 x 42/6 = 10.5, then 1.5 x 31/5 = 9.3, 1.5 x 21/4 = 7.9, 1.5 x 13/3 = 6.5, 1.5 x 6/2 = 4.5.
    assert [points[1] for points in column(played, "tour", "points")] == [11, 10, 8, 7, 5, 1]
    assert default_offer(House(series=19), DefaultBid(percent=10, stake=2), 40, 9, 9) == (40, 4, 19)


@rule("E-H.51")
@pytest.mark.parametrize(
    ("own", "other", "row"),
    [(0, 0, "opening"), (4, 3, "ahead"), (2, 2, "behind"), (3, 3, "pressed"), (3, 5, "close"), (2, 5, "desperate")],
)
def test_each_score_has_its_row(own, other, row):
    house = House()
    assert default_row(house, own, other) is getattr(house.default_bids, row)


@rule("E-H.51")
@pytest.mark.parametrize("stake", [2, 4, 6, 11])
def test_no_stake_without_points_beats_a_drawn_plan_of_the_same_size(stake):
    for key in range(6):
        assert only(play(second(key=key), ann=attack(bids=[bid(0, stake)])), "result")["winner"] == "bob"


@rule("E-H.51")
def test_a_limit_or_the_first_edition_keeps_the_even_plan():
    for table, guard in ((second(), defend("dodge", limit=3)), (Table(game()), [])):
        assert column(play(table, ann=attack(bids=[0]), bob=guard), "tour", "points") == [[0, 7]] * 6


def test_nothing_that_players_get_tells_of_a_draw_that_was_not_shown():
    def papers(key):
        table = second(bob={"npc": True}, key=key)
        played = play(table, ann=attack(bids=[bid(0, 0)]))
        return column(played, "tour", "points"), (played.post(), played.letter("ann"), table.brief("ann"))

    (paid, seen), (other_paid, other_seen) = papers(1), papers(2)
    assert paid != other_paid and seen == other_seen


@rule("E-H.52")
@pytest.mark.parametrize("bids", [[bid(0, 4)], [bid(10, 9)], [*[bid(0, 11)] * 5, bid(10, 6)]])
def test_twice_the_pool_sees_through_any_trick(bids):
    played = play(second(WEAKLING), ann=attack(bids=bids))
    assert (only(played, "result")["winner"], only(played, "result")["score"][0]) == ("bob", 0)
    assert all(theirs == ours + 1 for ours, theirs in column(played, "tour", "points"))


@rule("E-H.52")
@pytest.mark.parametrize(("speed", "house", "sees"), [(16, {}, True), (17, {}, False), (16, {"outclass": 0}, False)])
def test_it_takes_twice_the_pool_and_the_house_may_turn_it_off(speed, house, sees):
    played = play(second(WEAKLING | {"speed": speed}, house=house), ann=attack())  # 5 + 16 is half a dodge of 42.
    assert ("E-H.52" in only(played, "attack")["rules"]) == sees


@rule("E-H.53")
@pytest.mark.parametrize(
    ("plan", "warnings"),
    [
        ({}, []),
        ({"bids": [8]}, ["easily_bluffed"]),
        ({"limit": 11}, ["easily_overbid"]),
        ({"bids": [4, bid(4, 1, behind=bid(13, 3, limit=11))]}, []),
    ],
)
def test_the_check_warns_of_a_plan_that_a_plain_trick_beats(plan, warnings):
    assert slips(second(), attack(**plan)) == slips(second(), defend("parry", **plan)) == warnings
    assert slips(Table(game()), attack(**plan)) == []


@rule("E-H.53")
def test_a_habit_on_a_sheet_is_warned_of_too():
    problems = second(bob={"defend": [{"with": "dodge", "limit": 2}]}).setup.problems
    assert [(each.fault.code, each.fault.values["stake"]) for each in problems] == [("easily_bluffed", 3)]


def test_the_read_back_does_not_pretend_to_know_the_bids():
    assert "pool 50 (10 focus); the default plan" in second().read_back("ann", order(attack()))


@rule("E-H.51", "E-H.52")
def test_a_search_with_half_the_pool_beats_every_fixed_plan_but_not_the_second_edition():
    """A short one. benchmarks/auctions.py has the figures."""
    rates = {name: search(*default, POOL // 2, steps=40, trials=10) for name, default in DEFAULTS.items()}
    assert 0 < rates.pop("edition 2, outclass 0") < 0.5 and rates.pop("edition 2") == 0 and set(rates.values()) == {1}


@rule("E-H.53")
@pytest.mark.parametrize(("pool", "even", "strong"), [(50, 4, 13), (10, 1, 3)])
def test_the_cure_for_a_bluff_bids_half_a_share_and_over_three_halves_when_behind(pool, even, strong):
    """A share is the pool over the six tours that win."""
    (fault,) = weaknesses(second_edition(), Plan(bids=[{"points": 1}]), pool, ATTACKER)
    assert (fault.code, fault.values["even"], fault.values["strong"]) == ("easily_bluffed", even, strong)


@rule("E-H.51")
def test_no_drawn_bid_stakes_more_than_it_would_cover():
    rows = DefaultBids().model_dump().values()
    assert rows and all(each["stake"] <= each["limit"] for row in rows for each in row)
