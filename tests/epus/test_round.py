"""Goes, moving, provoked attacks and stamina; and the checks of an order."""

import pytest

from tests.epus.arena import (
    LIMP,
    SPEAR,
    STILL,
    SWORD,
    TOUGH,
    arena,
    attack,
    column,
    defend,
    only,
    order,
    play,
    slips,
    win,
)

rule = pytest.mark.rule
FAR = {"at": [0, 30]}


def move(q, r=0, **fields):
    return {"move": {"to": [q, r], **fields}}


def act(cost):
    return {"act": {"text": "works", "cost": cost}}


@rule("E-9.10", "E-H.3", "E-H.1")
def test_goes_alternate_one_whole_entry_at_a_time():
    played = play(arena(), ann=[act(3), "throw", "wait", "wait"], bob=[defend("parry"), "wait"])
    assert [(event["actor"], event["cost"]) for event in played.of("act")] == [
        ("ann", 3), ("bob", 1), ("ann", 1), ("ann", 1),
    ]  # fmt: skip
    assert played.state["ann"]["actions_left"]["main"] == 0
    assert arena().refused("ann", order(act(0))) == ["E-9.10"]


@rule("E-H.3")
def test_a_list_of_targets_passes_over_the_helpless_and_the_distant():
    table = arena(bob={"status": "helpless"}, cat={"side": "blue", "at": [5, 5]}, dan=TOUGH)
    played = play(table, ann=[attack(["bob", "cat", "dan"]), attack()], bob="wait")
    assert [(event["target"], event["defence"]) for event in played.of("attack")] == [("dan", "dodge"), ("bob", "none")]
    assert not played.of("act")


@rule("E-3.1", "E-H.14")
def test_joining_costs_one_stamina_once():
    table = arena(bob=TOUGH, cat={})
    play(table, ann=[attack()] * 2)
    state = play(table, ann=attack()).state
    assert [state[who]["stamina"] for who in ("ann", "bob", "cat")] == [19, 1179, 20]
    assert play(arena({"stamina": 1}), ann=[act(5), attack()]).state["ann"]["actions_left"]["extra"] == 4


@rule("E-3.2", "E-9.4", "E-H.13", "E-H.2")
def test_extra_actions_need_stamina_and_unused_ones_are_lost():
    table = arena({"stamina": 2})
    played = play(table, ann=[act(8), {"act": {"text": "x", "cost": 7, "spare": True}}])
    assert (only(played, "skipped")["reason"], only(played, "act")["cost"]) == ("no_actions", 7)
    assert (played.state["ann"]["stamina"], played.state["ann"]["status"]) == (0, "active")
    assert play(table).state["ann"]["actions_left"] == {"main": 5, "extra": 5, "reactions": 10}


@rule("E-6.4", "E-6.5", "E-6.6", "E-H.19")
@pytest.mark.parametrize(("gait", "hexes", "cost"), [("walk", 4, 4), ("run", 7, 3), ("sprint", 7, 2)])
def test_gaits(gait, hexes, cost):
    moved = only(play(arena(bob=FAR), ann=move(hexes, gait=gait)), "move")
    assert (moved["to"], moved["cost"]) == ([hexes, 0], cost)


@rule("E-6.3", "E-H.6", "E-H.19")
def test_move_actions_bind_in_the_check_and_in_play():
    table = arena(bob=FAR)
    assert table.refused("ann", order([move(3), move(5)])) == ["E-6.3"]
    assert table.refused("ann", order([move(3), move(4)])) == []
    assert table.refused("ann", order([move(4), attack(approach="walk")])) == ["E-6.3"]
    assert play(table, ann=[move(3), move(9, spare=True)]).state["ann"]["at"] == [4, 0]


@rule("E-6.1", "E-6.2", "E-H.18")
def test_a_move_takes_the_first_open_hex_that_is_nearer():
    def path(**kwargs):
        return column(play(arena(**kwargs), ann=move(1, 1)), "move", "path")

    here = {"at": [1, 0], "side": "red"}
    assert path(bob=FAR) == path(bob={"status": "helpless"}) == path(bob=here, cat=here) == [[[1, 0], [1, 1]]]
    assert path() == path(bob=here, cat=here, dan=here) == [[[0, 1], [1, 1]]]
    assert path(map={"walls": [[0, 1]]}) == []


@rule("E-H.18", "E-H.19")
def test_a_move_toward_somebody_stops_in_range_and_pays_for_what_it_used():
    table = arena({"weapon": SWORD}, {"at": [6, 0]})
    assert only(play(table, ann={"move": {"toward": "bob"}}), "move")["to"] == [1, 0]
    moved = only(play(table, ann={"move": {"toward": "bob", "gait": "run", "actions": 4}}), "move")
    assert (moved["to"], moved["cost"]) == ([4, 0], 1)
    assert only(play(table, ann={"move": {"toward": "bob"}}), "skipped")["reason"] == "already_there"


@rule("E-H.19")
def test_the_crouching_only_walk_and_the_prone_stay():
    assert play(arena({"posture": "crouching"}), ann=[move(-3, gait="run"), move(-2)]).state["ann"]["at"] == [-1, 0]
    assert not play(arena({"posture": "prone"}), ann=move(-1)).of("move")


@rule("E-H.20", "E-6.5", "E-6.6", "E-9.7")
def test_an_approach_shares_the_attacks_action():
    played = play(arena(bob={"at": [4, 0]}), ann=[attack(approach="walk"), attack(approach="run")])
    assert (only(played, "skipped")["reason"], only(played, "move")["path"]) == (
        "out_of_reach", [[1, 0], [2, 0], [3, 0]],
    )  # fmt: skip
    assert (played.state["ann"]["actions_left"]["main"], played.state["ann"]["stamina"]) == (4, 18)
    assert play(arena(), ann=attack(approach="run")).state["ann"]["stamina"] == 19
    assert arena().refused("ann", order(attack(approach="sprint"))) == ["E-6.6"]


@rule("E-6.7", "E-6.9", "E-6.10", "E-H.21")
@pytest.mark.parametrize(
    ("before", "length"),
    [([], 290), ([move(1)], 370), ([move(3)], 450), ([move(6, gait="sprint")], 530), ([move(2), "wait"], 290),
     ([{"posture": "crouching"}], 110)],
)  # fmt: skip
def test_a_jump(before, length):
    played = play(arena({"agility": 15}, FAR), ann=[*before, {"jump": {"to": [20, 0]}}])
    jump = only(played, "jump")
    assert (jump["length"], jump["to"][0] - jump["from"][0], jump["cost"]) == (length, length // 100, 2)
    assert played.state["ann"]["posture"] == "standing"


@rule("E-H.21")
def test_a_jump_clears_people_but_not_walls_and_provokes_nothing():
    jump = {"jump": {"to": [3, 0]}}
    played = play(arena(dan={"at": [3, 0]}), ann=jump, bob="watch")
    assert (played.state["ann"]["at"], played.of("attack")) == ([2, 0], [])
    assert play(arena(map={"walls": [[2, 0]]}, bob=FAR), ann=jump).state["ann"]["at"] == [1, 0]


@rule("E-6.10", "E-6.11", "E-H.10", "E-H.6")
def test_postures():
    steps = [{"posture": to} for to in ("crouching", "prone", "standing", "standing", "reared", "standing", "prone")]
    assert column(play(arena({"quadruped": True}), ann=steps), "posture", "cost") == [1, 1, 2, 1, 1, 2]
    assert arena().refused("ann", order({"posture": "reared"})) == ["E-H.10"]
    assert arena().refused("ann", order([{"posture": "prone"}, {"posture": "standing"}] * 3)) == ["E-9.6"]


@rule("E-9.2", "E-H.23", "E-9.1")
def test_a_watcher_strikes_once_an_entry_before_the_step():
    table = arena(TOUGH, {"weapon": SPEAR, "at": [5, 0]})
    played = play(table, ann=[move(3), move(4)], bob="watch")
    assert [event["hexes"][1] for event in played.of("attack", provoked=True)] == [[2, 0], [3, 0]]
    assert (played.state["ann"]["at"], played.state["bob"]["actions_left"]["main"]) == ([4, 0], 5)


@rule("E-H.23")
def test_a_felled_mover_stops_and_his_attack_is_lost():
    table = arena(bob={"weapon": SPEAR, "at": [4, 0]})
    played = play(table, ann=[attack(approach="run"), STILL], bob={"watch": {"aim": "left_leg"}})
    assert (only(played, "move")["to"], only(played, "skipped")["reason"]) == ([1, 0], "stopped")
    assert played.state["ann"]["actions_left"]["main"] == 5


@rule("E-9.2", "E-H.23")
def test_attacking_an_ally_provokes_but_a_provoked_attack_does_not():
    def attackers(watch):
        table = arena(TOUGH, TOUGH, cat={}, dan={"at": [1, -1]})
        return column(
            play(table, ann=[attack()] * 2, bob="watch", cat="watch", dan={"watch": watch}), "attack", "actor"
        )

    assert attackers({}) == ["ann", "dan", "ann", "dan"]
    assert attackers({"times": 1}) == ["ann", "dan", "ann"]
    assert attackers({"when": "pass"}) == attackers({"against": "cat"}) == ["ann", "ann"]


@rule("E-H.6", "E-9.6")
def test_every_broken_rule_is_named_at_once():
    entries = [attack(focus=11, limit=12, approach="sprint"), {"shoot": "bob"}, move(-10)]
    assert set(arena().refused("ann", order(entries))) == {"E-3.6", "E-14.3", "E-6.6", "E-H.6", "E-6.3", "E-9.6"}


@rule("E-H.6")
@pytest.mark.parametrize(
    "entry",
    [
        attack("zed"),
        attack("ann"),
        attack(aim="wing"),
        {"fly": {}},
        attack(stroke="swing"),
        defend("block", using="shield"),
    ],
)
def test_unknown_words_and_missing_gear_are_refused(entry):
    assert arena({"weapon": SPEAR}).refused("ann", order(entry)) == ["E-H.6"]


@rule("E-H.6")
def test_spare_entries_are_not_counted_but_must_be_paid_for():
    played = play(arena(bob=TOUGH), ann=[win(6, spare=True)] * 12, bob=LIMP)
    assert (len(played.of("attack")), len(played.of("skipped"))) == (10, 2)


@pytest.mark.parametrize(
    ("sheet", "entries", "expected"),
    [
        ({}, [move(-2), attack()], ["out_of_reach"]),
        ({}, [move(-2), attack(spare=True)], []),
        ({}, [move(-1), attack(approach="walk")], []),
        ({}, attack("cat"), ["ally_target"]),
        ({}, move(0), ["going_nowhere"]),
        ({}, move(0, -2), ["falls_short"]),
        ({}, {"jump": {"to": [-6, 0]}}, ["jump_too_far"]),
        ({}, "choke", ["no_captive"]),
        ({}, [{"grapple": "bob"}, "choke", move(-1)], ["cannot_move"]),
        ({}, {"escape": {"bids": [3]}}, ["not_held", "bids_unused"]),
        ({"posture": "prone"}, move(-1), ["cannot_move"]),
        ({"posture": "prone"}, [move(-1), "rise"], []),
        ({"disabled": ["left_leg"]}, {"posture": "standing"}, ["cannot_stand"]),
        ({"stamina": 1}, act(7), ["too_tired"]),
        ({"status": "helpless"}, "wait", ["out_of_fight"]),
        ({"weapon": SWORD | {"block": False}}, defend("block"), ["weapon_cannot"]),
    ],
)
def test_legal_slips_are_warned_of(sheet, entries, expected):
    table = arena(sheet, cat={}, map={"walls": [[0, -1]]})
    assert sorted(slips(table, entries)) == sorted(expected)
    assert table.refused("ann", order(entries)) == []
    for language in ("en", "ru", "bg"):
        assert bool(table.messages("ann", order(entries), language)) == bool(expected)


@rule("E-H.18", "E-H.19")
def test_a_move_with_no_open_step_is_skipped_as_shut():
    played = play(arena(bob=FAR, map={"walls": [[1, 0]]}), ann=move(2))
    assert (only(played, "skipped")["reason"], played.state["ann"]["actions_left"]["main"]) == ("no_way", 5)


@pytest.mark.parametrize(
    ("sheet", "prompted"),
    [
        ({}, False),
        ({"posture": "prone"}, True),
        ({"posture": "prone", "disabled": ["left_arm"]}, True),
        ({"disabled": ["left_leg"]}, False),
    ],
)
def test_only_one_who_is_down_and_can_stand_is_told_how(sheet, prompted):
    assert ("You are down" in arena(sheet).brief("ann")) == prompted
