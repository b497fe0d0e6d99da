"""The shape and the order of events, as other tools read them from events.json."""

import pytest

from tests.epus.arena import LIMP, arena, attack, column, defend, only, play, win

rule = pytest.mark.rule


@rule("E-H.3", "E-H.12")
def test_the_fallen_keep_their_place_in_the_order_of_action_but_the_post_leaves_them_out():
    played = play(arena(bob={"speed": 30, "status": "helpless"}, cat={"life": 0}))
    assert only(played, "initiative")["order"] == ["bob", "ann", "cat"]
    assert "Order of action: Ann." in played.post("en")


@rule("E-H.46", "E-H.50")
def test_a_grip_that_a_shove_breaks_comes_before_the_stability():
    # Bob holds Cat from (1, 0), and Ann's 20 against his stability of 10 drives him to (2, 0).
    table = arena(bob={"agility": 10}, cat={})
    hold = [{"set": {"who": "bob", "holding": {"target": "cat"}}}]
    played = play(table, hold, ann=win(6, "grapple", technique="shove"), bob=LIMP)
    kinds = [event["kind"] for event in played.events if event["kind"] in ("result", "grip", "stability", "edge")]
    assert kinds == ["result", "grip", "stability", "edge"]
    post = played.post("en")
    assert post.index("driven back") < post.index("is broken")


def test_only_what_a_player_wrote_is_the_text_of_an_act():
    played = play(arena(), ann=["wait", {"pick_up": "a stone"}, {"act": "shouts"}])
    assert column(played, "act", "text") == [None, "a stone", "shouts"]


def test_the_letter_tells_ones_attack_from_ones_defence():
    guard = defend("dodge", bids=[40], limit=11)
    letter = play(arena(), ann=[attack(bids=[0]), guard], bob=[attack("ann", bids=[0]), guard]).letter("ann", "en")
    assert "Ann, attacking Bob: a pool of 50" in letter
    assert "Ann, defending against Bob: a pool of 32" in letter  # 42, less the hamper of grade 2


def test_an_escape_by_skill_is_told_with_its_series_and_one_by_force_apart():
    hold = [{"set": {"who": "ann", "holding": {"target": "bob", "grip": "two_hands"}}}]
    played = play(arena(), hold, bob=["escape", {"escape": "skill"}])
    assert column(played, "escape", "follows") == [None, True]
