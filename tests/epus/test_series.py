"""The auctions, and the outcomes of a series."""

import pytest

from tests.epus.arena import (
    BOW,
    LIMP,
    MACE,
    SPEAR,
    SWORD,
    TOUGH,
    arena,
    attack,
    bid,
    column,
    defend,
    only,
    order,
    play,
    win,
)

rule = pytest.mark.rule


def duel(ours, theirs, table=None, how="dodge", limit=11, rulings=None, **fields):
    """Ann attacks Bob, and both cover any stake."""
    entries = {"ann": attack(bids=ours, limit=limit, **fields), "bob": defend(how, bids=theirs, limit=limit)}
    return play(table or arena(bob=TOUGH), rulings, **entries)


@rule("E-14.1", "E-14.7", "E-H.30")
def test_the_default_plan_spreads_the_pool_over_six_tours():
    played = play(arena(), ann=attack())
    assert column(played, "tour", "points") == [[8, 7]] * 6
    assert only(played, "result")["score"] == [6, 0]


@rule("E-14.1", "E-H.29")
def test_a_long_series_ends_at_ten_and_moves_the_thresholds():
    def long(**bob):
        return arena({"weapon": SWORD}, TOUGH | bob, house={"series": 19})

    assert column(play(long(), ann=attack()), "tour", "points") == [[5, 4]] * 10
    limp = defend("dodge", bids=[0], limit=19)
    aims = [win(tours, aim="head") for tours in (11, 12)]
    assert column(play(long(), ann=aims, bob=limp), "blow", "zone") == ["torso", "head"]
    assert only(duel([0], [1], long(shield="medium"), "block"), "result")["score"] == [0, 8]
    assert only(duel([0], [1], long(armour=["boots"])), "result")["score"] == [0, 9]
    assert play(long(), ann=win(12, aim="edge"), bob=limp).state["ann"]["edge"]["late"] == 3


@rule("E-14.2", "E-H.31")
def test_points_are_gone_until_the_series_ends():
    played = play(arena(TOUGH, TOUGH), ann=[attack(bids=[30], focus=0)] * 2, bob=defend("block", bids=[1]))
    assert [points[0] for points in column(played, "tour", "points")] == [30, 10, 0, 0, 0, 0, 0] * 2


@rule("E-14.3", "E-H.31")
def test_a_stake_is_cut_to_the_tours_not_yet_won():
    played = duel([bid(0, 3), bid(9, 11)], [1])
    assert (column(played, "tour", "stake"), only(played, "result")["score"]) == ([3, 8], [8, 3])


@rule("E-14.3", "E-H.6")
@pytest.mark.parametrize(
    "plan", [{"bids": [-1]}, {"bids": [bid(1, 12)]}, {"limit": 12}, {"bids": [bid(1, 1, ahead=bid(1, 1, limit=12))]}]
)
def test_bids_out_of_range_are_refused(plan):
    assert arena().refused("ann", order(attack(**plan))) == ["E-14.3"]


@rule("E-14.4")
def test_the_earlier_in_the_order_of_action_opens_the_odd_auctions():
    played = duel([bid(0, 0)], [bid(0, 0)], arena(bob={"speed": 21}))
    assert column(played, "tour", "opener") == column(played, "tour", "passed") == ["bob", "ann"] * 5 + ["bob"]


@rule("E-14.5", "E-14.6", "E-H.30", "E-H.31")
def test_a_stake_over_the_limit_is_passed_for_one_tour():
    played = duel([bid(0, 4)], [9, bid(9, 1, limit=4), bid(9, 4)], limit=None)
    assert column(played, "tour", "passed") == ["bob", None, None]
    assert column(played, "tour", "score") == [[1, 0], [1, 4], [1, 8]]
    assert duel([bid(0, 4)], [9], arena(house={"limit": 4}), limit=None).of("tour")[0]["passed"] is None


@rule("E-H.31")
def test_equal_points_go_to_the_defender():
    assert only(duel([5], [5]), "result")["score"] == [0, 6]


@rule("E-H.30")
def test_ahead_and_behind_replace_a_bid():
    played = duel([bid(3, 1, ahead=bid(0, 2), behind=7)], [2])
    assert [points[0] for points in column(played, "tour", "points")][:4] == [3, 0, 7, 3]


@rule("E-14.8", "E-15.8", "E-H.32")
@pytest.mark.parametrize(
    ("ours", "theirs", "experience"),
    [
        ([1, bid(1, 6)], [0], 1),  # her overbid
        ([1, bid(1, 5)], [0], 0),  # just what she needs
        ([bid(1, 9)], [0], 0),  # from level
        ([1], [0, bid(0, 6)], 1),  # his aggressive bid
        ([1], [0, bid(0, 5)], 0),
        ([0, bid(1, 6)], [0], 0),  # her own aggressive bid
    ],
)
def test_daring_wins_earn_experience(ours, theirs, experience):
    played = duel(ours, theirs)
    assert (only(played, "result")["winner"], played.state["ann"]["experience"]) == ("ann", experience)


@rule("E-15.7")
def test_steering_the_loser_awaits_a_ruling():
    played = duel([1, bid(1, 6)], [0])
    assert only(played, "matter", topic="steer")["awaits_ruling"]
    assert played.state["bob"]["at"] == [1, 0]
    assert "may steer" in played.report("en")


@rule("E-14.9", "E-H.40")
def test_no_aggressive_bid_with_ones_back_turned():
    for ruling in ({"set": {"who": "bob", "back_to": "ann"}}, {"bar": {"who": "bob", "what": "aggressive"}}):
        played = duel([1, 0], [0, bid(1, 7)], rulings=[ruling])
        assert column(played, "tour", "stake")[:2] == [1, 5]


@rule("E-14.10", "E-H.32")
def test_a_longer_weapon_or_a_shot_caps_the_win_on_an_aggressive_bid():
    assert only(duel([1], [0, bid(0, 9)]), "result")["score"] == [10, 0]
    assert only(duel([1], [0, bid(0, 9)], arena(bob={"weapon": SPEAR})), "result")["score"] == [6, 0]
    shot = {"shoot": {"target": "bob", "bids": [0, bid(0, 9)]}}
    assert only(play(arena({"ranged": BOW}), ann=shot, bob=LIMP), "result")["score"] == [0, 6]


@rule("E-14.11")
def test_covering_an_overbid_is_capped_only_by_ruling():
    bar = {"bar": {"who": "ann", "what": "surplus"}}
    assert only(duel([0, 9], [1, bid(0, 9)]), "result")["score"] == [9, 1]
    assert only(duel([0, 9], [1, bid(0, 9)], rulings=[bar]), "result")["score"] == [6, 1]


@rule("E-10.7", "E-H.34")
@pytest.mark.parametrize(("lost", "outcome", "blows", "grades"), [(3, "parried", 0, [1]), (2, "won", 1, [])])
def test_a_parry_must_be_beaten_by_four(lost, outcome, blows, grades):
    played = duel([bid(0, lost), bid(9, 6)], [1], how="parry")
    assert only(played, "result")["outcome"] == outcome
    assert (len(played.of("blow")), column(played, "edge", "grade")) == (blows, grades)


@rule("E-10.8", "E-12.5")
def test_a_parrier_who_wins_gets_an_edge_and_takes_no_force():
    played = duel([0], [1], arena({"weapon": MACE}, {"weapon": SWORD}), "parry")
    assert (only(played, "edge")["actor"], only(played, "edge")["grade"], played.of("stability")) == ("bob", 2, [])


@rule("E-10.9", "E-13.7", "E-13.8", "E-H.33")
@pytest.mark.parametrize(("shield", "tours"), [(None, 5), ("small", 5), ("medium", 4), ("large", 3)])
def test_a_block_stops_the_series(shield, tours):
    played = duel([0], [1], arena(bob={"shield": shield}), "block")
    assert (only(played, "result")["outcome"], only(played, "result")["score"]) == ("blocked", [0, tours])
    assert not played.of("edge")


@rule("E-H.33")
def test_a_win_comes_before_a_block_and_a_head_start_may_block_at_once():
    assert only(duel([0], [bid(1, 6)], how="block"), "result")["outcome"] == "lost"
    edge = {"set": {"who": "bob", "edge": {"over": "ann", "head_start": 3, "turn": 1}}}
    played = duel([9], [0], arena(bob={"shield": "large"}, house={"large_shield_block": 3}), "block", rulings=[edge])
    assert (only(played, "result")["outcome"], played.of("tour")) == ("blocked", [])


@rule("E-12.4")
@pytest.mark.parametrize(
    ("weapon", "material", "score"), [(SWORD, "plate", 5), (SPEAR, "plate", 4), (MACE, "plate", 6), (SWORD, "mail", 6)]
)
def test_points_and_cuts_glance_off_plate(weapon, material, score):
    table = arena({"weapon": weapon}, {"armour": {"pieces": ["boots"], "material": material}})
    result = only(duel([0], [1], table), "result")
    assert (result["outcome"], result["score"]) == ("lost" if score == 6 else "glanced", [0, score])


@rule("E-12.5", "E-H.43")
def test_a_blocked_blunt_blow_still_tests_stability():
    played = duel([0], [1], arena({"weapon": MACE}, {"shield": "small", "weight": 10}), "block")
    assert (only(played, "stability")["impact"], played.state["bob"]["posture"]) == (20.8, "prone")
    assert played.state["bob"]["life"] == 40
    assert not duel([0], [1], arena({"weapon": SWORD}, {"shield": "small"}), "block").of("stability")


@rule("E-15.6", "E-H.36")
def test_two_spare_tours_make_a_clean_blow_free():
    played = play(arena(bob=TOUGH), ann=[win(7), win(8), win(9, aim="head")], bob=LIMP)
    assert column(played, "blow", "refund") == [False, True, False]
    assert played.state["ann"]["actions_left"]["main"] == 3


@rule("E-H.36")
def test_a_refund_returns_the_action_but_not_the_stamina():
    played = play(arena(bob=TOUGH), ann=[{"act": {"text": "x", "cost": 5}}, win(8)], bob=LIMP)
    assert (played.state["ann"]["actions_left"]["extra"], played.state["ann"]["stamina"]) == (5, 18)
    assert not only(play(arena({"ranged": BOW}), ann=win(11, "shoot"), bob=LIMP), "blow")["refund"]
    assert not only(play(arena(), ann=attack(), bob=defend("none")), "blow")["refund"]
