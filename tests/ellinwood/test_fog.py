"""Fog: what a side sees, remembers and hears, and what it may order (A-H.61)."""

import json

import pytest

from tests.ellinwood.yard import Yard, act, assault, go, move, reasons, shoot
from tests.table import Table
from turnproc.campaign.briefs import Briefing
from turnproc.core.problems import Refusal
from turnproc.engine.views import public_events
from turnproc.rulesets.ellinwood.model.senses import Memory
from turnproc.rulesets.ellinwood.model.state import State

pytestmark = pytest.mark.rule("A-H.61")
BANK = {"name": "the bank", "area": [[10, -5], [20, -5], [20, 5], [10, 5]], "walled": True, "roof": 4}
GUN = {"holding": ["revolver"]}


def street(ann=None, bob=None, *, door="closed", items=(), game=None, **others):
    """Ann of the law is at the origin. Bob, an NPC of the gang, is in the bank, in line with its door."""
    scene = {"places": {"bank": BANK}, "doors": {"front": {"line": [[10, -0.5], [10, 0.5]], "state": door}}}
    return Yard(
        {"side": "law", **(ann or {})},
        {"side": "gang", "npc": True, "at": [15, 0], **(bob or {})},
        game={"fog": True, "scene": scene | {"items": list(items)}, **(game or {})},
        **others,
    )


def view(yard, who):
    return Briefing(yard.setup, yard.state).of(who).state


def slipped_away(ann=None, **more):
    """Bob has walked north out of the doorway's line. From the origin it is 0.75 m to either side at his distance."""
    yard = street(ann, door="open", **more)
    return yard, yard.turn(bob=move(go("walk", [15, 4], 1)))


def test_a_side_knows_what_any_of_its_own_sees():
    assert list(view(street(), "ann").characters) == ["ann"]
    assert list(view(street(door="open"), "ann").characters) == ["ann", "bob"]
    inside = {"side": "law", "npc": True, "at": [12, 3]}
    assert list(view(street(cat=inside), "ann").characters) == ["ann", "bob", "cat"]
    assert list(view(street(cat=inside | {"unconscious": True}), "ann").characters) == ["ann", "cat"]


def test_without_fog_all_who_are_not_hidden_are_known_and_nothing_is_remembered():
    yard = street(game={"fog": False})
    assert "Bob" in yard.turn().post() and "known" not in yard.state.model_dump()


def test_one_who_goes_out_of_sight_stays_where_he_was_last_seen():
    yard, played = slipped_away()
    assert "north and is lost from sight" in played.post() and "last seen in turn 1" in played.post()
    yard.turn(bob=move(go("walk", [18, 4], 1)), rulings=[{"wound": {"who": "bob", "zone": "head", "damage": 30}}])
    known = view(yard, "ann")
    assert known.last_seen["bob"].turn == 1 and known.characters["bob"].vitality == 70
    assert known.characters["bob"].at == pytest.approx((15, 0.75), abs=0.1)
    assert "Out of sight: last seen in turn 1" in yard.brief("ann")


def test_the_map_has_him_there_and_only_the_seen_part_of_his_way():
    scene = slipped_away()[1].documents().scene
    assert [(each.who, each.last_seen) for each in scene.figures] == [("ann", False), ("bob", True)]
    assert max(each.end[1] for each in scene.strokes) == pytest.approx(0.75, abs=0.1)


def test_he_is_told_as_he_comes_back_into_view():
    yard, _ = slipped_away()
    assert "Bob comes into view" in yard.turn(bob=move(go("walk", [15, 0], 1))).post()
    assert not view(yard, "ann").last_seen


def test_one_who_only_runs_past_a_doorway_is_glimpsed():
    yard = street(bob={"at": [15, -3]}, door="open")
    yard.turn(bob=move(go("sprint", [15, 4], 0.5)))
    assert view(yard, "ann").last_seen["bob"].at == pytest.approx((15, 0.75), abs=0.1)


def test_things_and_doors_are_known_as_last_seen():
    yard = street(door="open", items=[{"item": "axe", "at": [15, 0]}, {"item": "club", "at": [15, 4]}])
    assert [each.item for each in view(yard, "ann").ground] == ["axe"]
    yard.turn(ann=move(go("jog", [0, 20], 2)))
    yard.turn(bob=act({"take": "axe"}))
    assert [each.item for each in view(yard, "ann").ground] == ["axe"]
    yard.turn(ann=move(go("jog", [0, 0], 2)))
    assert view(yard, "ann").ground == []


def test_a_move_to_a_thing_goes_to_where_it_was_last_seen():
    yard = street(bob={"at": [25, 0]}, items=[{"item": "axe", "at": [25, 0]}], ann={"at": [25, 9]})
    yard.turn(rulings=[{"set": {"who": "ann", "at": [5, 0], "when": "end"}}])
    yard.turn(bob=act({"take": "axe"}))
    played = yard.turn(ann=move(go("walk", "axe", 1)))
    assert played.state["ann"]["at"] == [9, 0] and not played.of("skipped")


def test_a_thing_that_he_has_just_dropped_is_a_place():
    played = street({"holding": ["knife"]}, items=[{"item": "knife", "at": [4, 9]}]).turn(
        ann=act({"drop": "knife"}, moves=[go("walk", [4, 0], 1), go("walk", "knife", 1)])
    )
    assert played.state["ann"]["at"] == [0, 0]


def test_opening_a_door_shows_who_is_behind_it_and_one_who_shuts_it_is_not_named():
    yard = street({"at": [9, 0]}, {"at": [11, 0]})
    assert "Bob comes into view" in yard.turn(ann=act({"open": "front"})).post()
    yard = street(bob={"at": [10.5, 1.2]}, door="open")
    post = yard.turn(bob=act({"close": "front"})).post()
    assert "Somebody closes" in post and "Bob" not in post


def test_a_door_that_was_never_seen_is_taken_to_be_closed():
    def door(at):
        yard = street({"at": at}, door="locked")
        game, state = Briefing(yard.setup, yard.state).of("ann")
        return state.scenery(game).doors["front"]

    assert (door([0, 0]), door([30, 0])) == ("locked", "closed")


def test_every_part_of_the_state_is_remembered_or_left_out():
    rest = State.model_fields.keys() - Memory.model_fields.keys()
    assert rest == {"format", "turn", "departed", "arriving", "known", "placed", "horses_placed"}


def two_sides():
    """Ann and Bob are players who see each other through the door. Each has an NPC in sight whom the other has not."""
    npc = {"side": "town", "npc": True}
    return street(bob={"npc": False}, door="open", cat=npc | {"at": [0, 9]}, dan=npc | {"at": [12, 4]})


def test_the_post_holds_what_every_side_with_players_saw_and_a_letter_the_rest():
    played = two_sides().turn(cat=move("kneel"), dan=move("kneel"))

    def named(text):
        return [name for name in ("Ann", "Bob", "Cat", "Dan") if name in text]

    assert named(played.post()) == ["Ann", "Bob"]
    assert named(played.letter("ann")) == ["Ann", "Bob", "Cat"] and named(played.letter("bob")) == ["Ann", "Bob", "Dan"]
    assert [each.who for each in played.documents().sightings["bob"].scene.figures] == ["ann", "bob", "dan"]


def test_with_players_on_one_side_the_post_is_their_view_and_no_letter_repeats_it():
    played = street(door="open").turn(bob=move("kneel"))
    assert "Bob" in played.post() and not played.letter("ann")


def test_the_prose_of_one_whom_the_other_side_does_not_see_goes_to_his_own():
    yard = street(bob={"npc": False}, cat={"side": "gang", "at": [16, 0]})
    played = yard.turn(bob={"text": "The safe was old."})
    assert "The safe" in played.letter("cat") and "The safe" not in played.post() + played.letter("ann")


@pytest.mark.parametrize(
    ("language", "told"), [("en", "from the bank."), ("ru", "Со стороны the bank"), ("bg", "Откъм the bank")]
)
def test_an_unseen_shot_is_a_sound_from_its_place(language, told):
    played = street(bob=GUN, cat={"npc": True, "at": [17, 0]}).turn(bob=act(shoot("cat", roll=1)))
    post = played.post(language)
    assert told in post and "Bob" not in post and "Cat" not in post


def test_or_from_its_direction():
    yard = street(bob=GUN | {"at": [25, 0]}, cat={"npc": True, "at": [27, 0]})
    assert "Shots ring out somewhere east of Ann." in yard.turn(bob=act(shoot("cat", "rapid"))).post()


def test_an_unseen_blast_is_a_sound_and_a_seen_one_names_no_unseen_lighter():
    def post(door, *more):
        yard = street(bob={"holding": ["dynamite"]}, door=door)
        light = {"ignite": {"item": "dynamite", "fuse": 2}}
        return yard.turn(bob=act(light, {"drop": "dynamite"}, moves=[{"wait": 1}, go("sprint", [19, 4], 1)])).post()

    assert "A blast roars from the bank." in post("closed") and "ynamite" not in post("closed")
    assert "A blast roars" not in post("open") and "ynamite" in post("open")


def test_a_seen_shot_at_somebody_unseen_tells_nothing_of_him():
    yard = street(bob=GUN, door="open", cat={"npc": True, "at": [15, 4]})
    played = yard.turn(bob=act(shoot("cat", roll=1)))
    assert "Bob fires at somebody out of sight." in played.post() and "Cat" not in played.post()
    assert not played.documents().scene.strokes


def test_a_blow_on_one_of_a_side_that_sees_nothing_is_told_without_a_name():
    yard = street({"unconscious": True}, {"at": [1, 0]})
    post = yard.turn(bob={"assault": [assault("ann", "shin")]}).post()
    assert "Somebody falls on Ann." in post and "Bob" not in post


def test_a_name_that_was_never_seen_is_refused_like_one_that_is_nobodys():
    yard = street(GUN)
    said = yard.messages("ann", act(shoot("bob")))
    assert "only somebody whom your side sees or has seen" in said
    assert said.replace("bob", "zzz") == yard.messages("ann", act(shoot("zzz")))


def test_a_shot_at_one_who_was_lost_is_warned_of_and_skipped():
    yard, _ = slipped_away(GUN)
    yard.turn(ann=move(go("walk", [0, 4], 1)), bob=move(go("walk", [19, 4], 1)))
    assert yard.warned("ann", act(shoot("bob"))) == ["out_of_sight"]
    played = yard.turn(ann=act(shoot("bob")), rulings=[{"set": {"who": "bob", "dead": True}}])
    assert reasons(played, "ann") == ["out_of_sight"] and played.state["ann"]["facing"] == 0


def test_it_is_fired_if_he_is_back_in_sight_by_then():
    yard, _ = slipped_away(GUN)
    played = yard.turn(ann=act({"wait": 1}, shoot("bob")), bob=move(go("walk", [15, 0], 1)))
    assert [each["at"] for each in played.of("shot")] == [1.5]


def test_one_may_wait_for_him_with_a_branch_or_an_aim():
    branch = {"if": [{"who": "bob", "is": "seen", "actions": [shoot("bob")]}]}
    for order in (branch, act({"aim": {"at": "bob", "when": {"is": "seen"}}})):
        yard, _ = slipped_away(GUN)
        assert "out_of_sight" not in yard.warned("ann", order)
        assert yard.turn(ann=order, bob=move(go("walk", [15, 0], 1))).of("shot", target="bob")


def test_time_on_one_who_is_out_of_sight_buys_no_better_shot():
    yard, _ = slipped_away(GUN)
    aim = act({"aim": {"at": "bob", "when": {"is": "seen"}}})
    played = yard.turn(ann=aim, bob=move({"wait": 2}, go("walk", [15, 0], 1)))
    assert [each["mode"] for each in played.of("shot")] == ["snap"]


def test_a_move_to_him_goes_to_where_he_was_last_seen():
    yard = street(bob={"at": [5, 8]})
    yard.turn(rulings=[{"set": {"who": "bob", "at": [15, 0], "when": "end"}}])
    assert "where Bob was last seen" in yard.read_back("ann", move({"jog": "bob"}))
    assert yard.turn(ann=move({"jog": "bob"})).state["ann"]["at"] == [5, 8]


def test_so_does_one_that_loses_him_on_the_way():
    yard = street(bob={"at": [0, 9]})
    played = yard.turn(ann=move({"walk": "bob"}), rulings=[{"set": {"who": "bob", "at": [15, 0], "when": 1}}])
    assert played.state["ann"]["at"] == [0, 9]


def test_a_standing_order_does_not_act_on_one_whom_its_side_has_never_seen():
    yard = street(bob=GUN | {"standing_order": {"do": "attack", "target": "ann"}})
    played = yard.play({"ann": {}})
    assert played.state["bob"]["at"] == [15, 0] and not played.of("shot") + played.of("skipped")


def test_it_goes_to_where_he_was_last_seen_and_fires_on_sight():
    yard = street({"at": [0, 8]}, GUN | {"at": [0, 0]})
    yard.turn(rulings=[{"set": {"who": "ann", "at": [15, 0], "when": "end"}}])
    attack = [{"set": {"who": "bob", "standing_order": {"do": "attack"}}}]
    assert yard.play({"ann": {}}, rulings=attack).state["bob"]["at"] == [0, 8]
    played = yard.play({"ann": {}}, rulings=[{"set": {"who": "ann", "at": [0, 0], "when": 1}}])
    assert played.of("shot", actor="bob", target="ann")


def test_the_gms_own_order_for_an_npc_knows_all():
    yard = street(bob={"at": [25, 0]})
    assert yard.turn(bob=move(go("walk", "ann", 1))).state["bob"]["at"] == [21, 0]


def test_the_hidden_stay_unknown_to_their_own_side():
    yard = street(cat={"side": "law", "hidden": True, "at": [12, 3]})
    played = yard.turn(cat=move("kneel"))
    assert "Cat" not in played.post() + played.letter("ann") + yard.brief("ann")
    assert "Bob" in played.post() and "Cat" in played.letter("cat")


def test_the_dice_of_the_unseen_are_not_from_the_public_seed():
    yard = street()
    played = yard.play({"ann": {}})
    assert {(roll.who, roll.secret) for roll in yard.rolled} == {("ann", False), ("bob", True)}
    assert "bob/" not in played.post() and "bob" in json.dumps(played.events)


@pytest.mark.parametrize("ruleset", ["chips", "epus", "ladder"])
def test_a_ruleset_without_sight_says_so(ruleset):
    with pytest.raises(Refusal) as refused:
        Table({"ruleset": ruleset, "fog": True, "characters": {"ann": {}}})
    assert "no_fog" in [each.fault.code for each in refused.value.problems]


def test_one_who_comes_out_of_a_house_is_seen_to_reach_his_goal():
    doors = {"front": {"line": [[10, -0.5], [10, 0.5]], "state": "open"}}
    scene = {"places": {"bank": BANK, "well": {"at": [7, 0]}}, "doors": doors}
    yard = street(bob={"at": [12, 3]}, game={"edition": 2, "scene": scene})
    played = yard.turn(bob=move({"jog": {"to": "well"}}))
    (whole,), (part,) = played.of("move"), (e for e in public_events(yard.game, played.outcome) if e["kind"] == "move")
    assert part["metres"] < whole["metres"] and part["arrived"]


@pytest.mark.parametrize("hidden", [False, True])
def test_a_retreat_shows_the_way_of_its_chaser_only_if_he_is_seen(hidden):
    yard = street({"brawling": ["bob"]}, {"at": [1, 0], "hidden": hidden})
    played = yard.turn(ann=move("retreat"), bob={"tactic": "press"})
    (told,) = (e for e in public_events(yard.game, played.outcome) if e["kind"] == "retreat")
    assert played.of("retreat")[0]["other_path"] and bool(told["other_path"]) != hidden


def test_a_glimpse_a_metre_long_is_not_missed():
    """A metre behind the door, Ann sees 0.55 m to either side of its middle."""
    yard = street(bob={"at": [11, -2.25]}, door="open")
    yard.turn(bob=move(go("sprint", [11, 3.75], 0.5)))
    assert view(yard, "ann").last_seen["bob"].at == pytest.approx((11, 0.55), abs=0.05)


def test_one_who_opens_the_door_that_hid_him_comes_into_view():
    yard = street(bob={"at": [11, 0]})
    told = public_events(yard.game, yard.turn(bob=act({"open": "front"})).outcome)
    assert [event["kind"] for event in told if event["actor"] == "bob"] == ["sighted", "door"]


def test_one_who_gives_himself_away_and_goes_out_of_sight_is_remembered():
    yard = street(bob={"hidden": True, **GUN}, door="open")
    played = yard.turn(bob=move({"wait": 1}, go("walk", [15, 4], 1), actions=[shoot("ann", roll=100)]))
    assert "last seen in turn 1" in played.post() and "bob" in view(yard, "ann").characters
