"""Edges: their grades and effects, and what they do in the next series."""

import pytest

from tests.epus.arena import BOW, LIMP, STILL, TOUGH, arena, attack, bid, column, defend, only, play, win

rule = pytest.mark.rule
BY_GRADE = {1: [bid(0, 3), bid(1, 6)], 2: [bid(1, 6)], 3: [bid(0, 3), bid(1, 7)]}


def edge(table, grade, effect="hamper"):
    return play(table, ann=attack(aim="edge", edge=effect, bids=BY_GRADE[grade]), bob=LIMP)


@rule("E-16.1", "E-16.5", "E-H.37", "E-H.38")
@pytest.mark.parametrize("grade", [1, 2, 3])
def test_the_grade_gives_the_hamper_and_the_head_start_once(grade):
    table = arena(bob=TOUGH)
    assert only(edge(table, grade), "edge")["grade"] == grade
    first, second = play(table, ann=[win(6), win(6)], bob=LIMP).of("attack")
    assert (first["start"], first["pools"][1]) == ([grade, 0], 42 - 5 * grade)
    assert (second["start"], second["pools"][1]) == ([0, 0], 42)


@rule("E-16.2", "E-H.37")
def test_effects_need_their_grade():
    assert edge(arena(), 2, "shock").state["bob"]["actions_left"]["main"] == 3
    assert edge(arena(), 2, "behind").state["bob"]["back_to"] == "ann"
    assert edge(arena(), 2, "knees").state["bob"]["posture"] == "crouching"
    assert edge(arena(bob={"posture": "prone"}), 2, "knees").state["bob"]["posture"] == "prone"
    assert edge(arena(), 3, "floor").state["bob"]["posture"] == "prone"
    assert [only(edge(arena(), *low), "edge")["effect"] for low in ((1, "behind"), (2, "floor"))] == ["hamper"] * 2


@rule("E-H.37", "E-16.3")
def test_the_larger_hamper_stands_until_a_series_against_anyone():
    table = arena(bob=TOUGH, cat={}, house={"hamper": 2})
    played = play(table, [{"set": {"who": "bob", "hamper": 9}}], ann=attack(aim="edge"), bob=[STILL, *["wait"] * 5])
    assert (only(played, "edge")["amount"], played.state["bob"]["hamper"]) == (6, 9)
    assert only(play(table, bob=attack("cat")), "attack")["pools"][0] == 41


@rule("E-16.6", "E-H.38")
def test_a_late_bonus_changes_the_score():
    table = arena(bob=TOUGH)
    edge(table, 3)
    played = play(table, ann=win(6, late=True, aim="head"), bob=LIMP)
    assert (only(played, "attack")["start"], only(played, "result")["score"]) == ([0, 0], [8, 0])
    assert only(played, "blow")["zone"] == "head"


@rule("E-16.4", "E-H.34")
@pytest.mark.parametrize(("grade", "edges"), [(3, []), (2, ["bob"])])
def test_a_holder_who_loses_offsets_his_tours(grade, edges):
    table = arena()
    edge(table, grade)
    played = play(table, ann=LIMP, bob=win(6, target="ann"))
    assert (only(played, "result")["outcome"], played.of("blow")) == ("offset", [])
    assert column(played, "edge", "actor") == edges


@rule("E-H.38", "E-H.2")
def test_an_edge_is_used_up_undefended_and_lapses_after_a_round():
    table = arena(TOUGH)
    edge(table, 2)
    assert play(table, ann=STILL, bob=attack("ann")).state["ann"]["edge"] is None
    assert edge(table, 2).state["ann"]["edge"]["turn"] == 3
    assert play(table).state["ann"]["edge"] is None


@rule("E-H.38")
def test_only_the_newest_edge_is_kept():
    played = play(arena(dan={}), ann=[attack(aim="edge"), attack("dan", aim="edge")], bob=STILL, dan=STILL)
    assert played.state["ann"]["edge"]["over"] == "dan"


@rule("E-13.7", "E-13.8", "E-13.9", "E-H.39")
@pytest.mark.parametrize(
    ("shield", "grade", "hamper", "kept"),
    [("small", 3, 15, (3, 2)), ("medium", 3, 5, (3, 2)), ("medium", 1, 0, (1, 1)), ("large", 3, 5, (1, 1)),
     ("large", 1, 0, None)],
)  # fmt: skip
def test_a_shield_halves_its_bearers_edges(shield, grade, hamper, kept):
    state = edge(arena({"shield": shield}), grade).state
    own = state["ann"]["edge"]
    assert (state["bob"]["hamper"], own and (own["head_start"], own["late"])) == (hamper, kept)


@rule("E-H.40")
def test_one_with_his_back_turned_can_only_dodge_until_it_ends():
    def turned(**entries):
        return play(arena(TOUGH, TOUGH), [{"set": {"who": "bob", "back_to": "ann"}}], **entries)

    assert column(turned(ann=[attack()] * 2, bob=defend("parry")), "attack", "defence") == ["dodge", "parry"]
    played = turned(bob=[attack("ann")] * 2)
    assert (only(played, "skipped")["reason"], len(played.of("attack"))) == ("back_turned", 1)
    assert turned().state["bob"]["back_to"] == "ann"
    for who in ("ann", "bob"):
        assert turned(**{who: {"move": {"to": [1, -1]}}}).state["bob"]["back_to"] is None


@rule("E-H.44")
def test_a_shot_neither_uses_nor_gives_an_edge():
    table = arena({"ranged": BOW})
    edge(table, 2)
    played = play(table, ann={"shoot": {"target": "bob", "bids": [0]}})
    assert (only(played, "attack")["start"], only(played, "result")["outcome"]) == ([0, 0], "lost")
    assert not played.of("edge")


@rule("E-H.40")
def test_an_entry_aimed_at_the_one_behind_turns_him_round_even_out_of_reach():
    played = play(arena(bob={"at": [2, 0]}), [{"set": {"who": "bob", "back_to": "ann"}}], bob=attack("ann"))
    assert (only(played, "skipped")["reason"], played.state["bob"]["back_to"]) == ("back_turned", None)
