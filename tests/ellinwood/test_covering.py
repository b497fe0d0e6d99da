"""Holding a gun on somebody. A snap shot is against 30, an aimed one against 50, and a sniper shot against 70."""

import pytest

from tests.ellinwood.test_conditions import ARMED, DRAW, FRAIL, SECOND, errors, street
from tests.ellinwood.yard import Yard, act, go, moments, move, reasons, shoot, wait
from tests.render.test_scenes import text
from turnproc.core.problems import Refusal

rule = pytest.mark.rule
GATE = {"scene": {"places": {"gate": {"name": "the gate", "at": [8, 0]}}}}
COVER = act({"aim": "bob"})


def shots(played):
    return [(each["at"], each["mode"], each["target"]) for each in played.of("shot", actor="ann")]


@rule("A-H.50")
@pytest.mark.parametrize(("delay", "mode"), [(0, "snap"), (0.5, "snap"), (1, "aimed"), (2, "aimed"), (2.5, "sniper")])
def test_the_time_spent_pays_for_the_mode(delay, mode):
    played = street().turn(ann=COVER, bob=act(*[wait(delay)] * bool(delay), DRAW))
    assert shots(played) == [(delay + 0.5, mode, "bob")]


@rule("A-H.50")
def test_it_fires_once_and_the_next_entry_begins():
    played = street().turn(ann=act({"aim": "bob"}, {"stow": "revolver"}), bob=move(go("jog", [5, 40], 3)))
    assert shots(played) == [(0.5, "snap", "bob")] and moments(played, "item") == [1]


@rule("A-H.50")
def test_its_points_run_out():
    played = street().turn(ann=act({"aim": {"at": "bob", "points": 1}}, {"stow": "revolver"}), bob=act(wait(1), DRAW))
    assert shots(played) == [] and moments(played, "item", actor="ann") == [1.5]


@rule("A-H.50")
def test_it_counts_as_half_a_point_of_the_plan():
    assert errors(street(), act({"aim": "bob"}, *[shoot("bob")] * 5)) == []
    assert errors(street(), act(shoot("bob", "sniper"), {"aim": "bob"})) == ["plan_too_long"]


@rule("A-H.50")
def test_on_a_character_it_fires_at_him_whoever_sets_it_off():
    order = act({"aim": {"at": "bob", "when": {"who": "cat", "does": "move"}}})
    played = street(cat={"at": [0, 9]}).turn(ann=order, bob=act(DRAW), cat=move(wait(1), go("walk", [0, 20], 1)))
    assert shots(played) == [(1.5, "aimed", "bob")]


@rule("A-H.50")
def test_on_a_place_it_waits_for_one_who_fits():
    cat = {"at": [8, 9], "side": "gang", "holding": ["knife"]}
    order = act({"aim": {"at": "gate", "when": {"armed": True}}})
    played = street(bob={"at": [8, 1]}, cat=cat, game=GATE).turn(ann=order, cat=move({"walk": "gate"}))
    assert shots(played) == [(2, "aimed", "cat")]
    assert errors(street(game=GATE), act({"aim": {"at": "gate", "when": {"who": "me"}}})) == ["aim_place_at_me"]


@rule("A-H.50", "A-H.9")
@pytest.mark.parametrize(("reflexes", "fired"), [(10, ["ann"]), (90, ["bob"])])
def test_the_shot_takes_its_place_by_reflexes(reflexes, fired):
    yard = street(FRAIL, {"holding": ["revolver"], "carrying": [], **FRAIL})
    played = yard.turn(
        ann=COVER, bob=act(shoot("ann")), dice={"ann": {"reflexes": reflexes, "shot": 1}, "bob": {"shot": 1}}
    )
    assert [each["actor"] for each in played.of("shot")] == fired


@rule("A-H.50")
def test_an_empty_gun_is_a_bluff():
    yard = street({"guns": {"revolver": {"loaded": 0}}})
    assert errors(yard, COVER) == [] and yard.warned("ann", COVER) == ["aim_is_a_bluff"]
    assert yard.turn(ann=COVER).of("aim") and reasons(yard.turn(ann=COVER, bob=act(DRAW)), "ann") == ["gun_empty"]


@rule("A-H.51")
@pytest.mark.parametrize(
    ("first", "second", "mode"),
    [
        (COVER, COVER, "sniper"),
        (act(wait(2), {"aim": "bob"}), COVER, "aimed"),
        (COVER | move(go("walk", [0, 5], 1)), COVER, "sniper"),
        (COVER | move(wait(2.5), go("jog", [0, 5], 0.5)), COVER, "snap"),
        (act({"aim": "cat"}), COVER, "snap"),
        (act({"aim": {"at": "bob", "points": 2}}), COVER, "snap"),
    ],
)
def test_the_time_carries_over_on_the_same_mark(first, second, mode):
    yard = street(cat={"at": [0, 9]})
    yard.turn(ann=first)
    assert shots(yard.turn(ann=second, bob=act(DRAW))) == [(0.5, mode, "bob")]


@rule("A-H.51")
def test_a_failed_shock_loses_it():
    yard = street(cat={"at": [0, 4], **ARMED})
    yard.turn(ann=COVER)
    assert yard.state.characters["ann"].covering.points == 3
    yard.turn(ann=COVER, cat=act(wait(2.5), shoot("ann", roll=30)), dice={"ann": {"shock": 60}})
    assert yard.state.characters["ann"].covering is None


@rule("A-H.51")
def test_onlookers_see_the_mark_and_not_the_condition():
    posts = [
        street().turn(ann=act({"aim": {"at": "bob", "when": {"does": deed}}})).post("en") for deed in ("run", "draw")
    ]
    assert posts[0] == posts[1] and "keeps Bob covered" in posts[0]


@rule("A-H.51")
def test_aiming_reveals_nobody():
    assert "Ann" not in street({"hidden": True}).turn(ann=COVER).post("en")


@rule("A-H.53")
def test_the_fallen_are_not_fired_at():
    order = act({"aim": {"at": "bob", "when": {"who": "me", "is": "prone"}}}) | move("lie_down")
    assert shots(street(bob={"unconscious": True}).turn(ann=order)) == [(0.5, "snap", "bob")]
    assert shots(street(bob={"unconscious": True}, game=SECOND).turn(ann=order)) == []


@rule("A-H.54")
def test_a_guard_draws_and_covers_a_gate_with_no_orders():
    guard = {"npc": True, "holding": [], "carrying": ["revolver"], "standing_order": {"aim": "gate"}}
    yard = street(guard, {"at": [8, 5]}, game=GATE)
    assert yard.play({"bob": {}}).of("aim", actor="ann")
    assert shots(yard.play({"bob": move({"walk": "gate"})})) == [(1, "sniper", "bob")]


def test_a_standing_branch_that_can_never_hold_is_refused_in_the_game_file():
    with pytest.raises(Refusal) as refused:
        street({"standing_order": {"if": [{"who": "bob", "is": "empty", "moves": ["kneel"]}]}})
    assert [problem.fault.code for problem in refused.value.problems] == ["empty_is_mine"]


def test_a_standing_order_leaves_a_concealed_gun_hidden_while_another_will_do():
    guns = {"holding": [], "carrying": ["derringer", "revolver"], "concealed": ["derringer"]}
    yard = street({"npc": True, **guns, "standing_order": "attack"}, {"at": [8, 0]})
    yard.play({"bob": {}})
    assert yard.state.characters["ann"].concealed == ["derringer"]
    assert "derringer" in yard.state.characters["ann"].carrying


@rule("A-H.52")
def test_a_standing_order_may_list_its_targets():
    order = {"do": "attack", "target": ["cat", "bob"]}
    yard = street({"npc": True, "standing_order": order}, {"at": [4, 0]}, cat={"at": [0, 9]})
    assert shots(yard.play({"bob": {}, "cat": {}}, dice={"all": {"attack": 100}}))[0][2] == "cat"


@pytest.mark.parametrize(
    "aim",
    [
        {"target": "bob", "if": {"does": "draws"}},
        {"цель": "bob", "когда": {"делает": "достаёт"}},
        {"цел": "bob", "ако": {"does": "вади"}},
    ],
)
def test_an_aim_is_read_in_the_words_of_a_shot_and_a_deed_in_the_third_person(aim):
    assert shots(street().turn(ann=act({"aim": aim}), bob=act(DRAW))) == [(0.5, "snap", "bob")]


@rule("A-H.59")
def test_a_standing_gunman_goes_round_a_wall_only_until_he_has_a_shot():
    game = {"edition": 2, "scene": {"walls": [[[3, -4], [3, 4]]]}}
    played = street({"npc": True, "standing_order": "attack"}, {"at": [14, 0]}, game=game).play({"bob": {}})
    assert shots(played) and not played.of("contact")


def test_the_story_says_where_a_man_in_plain_sight_walked_into_the_aim():
    scene = {"places": {"well": {"name": "the well", "at": [0, 8]}}}
    yard = Yard({"holding": ["revolver"]}, {"at": [0, 14]}, game={"scene": scene})
    sentences = text(yard.turn(ann=act({"aim": "well"}), bob=move({"walk": "well"}))).split(".")
    assert any(all(word in sentence for word in ("Ann", "Bob", "the well")) for sentence in sentences)
