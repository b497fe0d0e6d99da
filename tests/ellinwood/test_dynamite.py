"""Dynamite and throws to a place. Its six dice show 3, so a blast is 18 at no distance, and 3 less for each metre."""

import math

import pytest

from tests.ellinwood.yard import HORSE, Yard, act, go, move, wait
from tests.table import every_die_is_shown
from turnproc.core.problems import Refusal
from turnproc.rulesets.ellinwood.cast import state_faults
from turnproc.rulesets.ellinwood.model.sticks import sticks_in

rule = pytest.mark.rule
LIGHT = {"ignite": "dynamite"}
STICK = {"holding": ["dynamite"]}
BANK = {
    "places": {
        "bank": {"name": "the bank", "area": [[10, -5], [20, -5], [20, 5], [10, 5]], "walled": True, "roof": 4},
        "well": {"name": "the well", "at": [0, 8]},
    },
    "doors": {"front": {"name": "the door", "line": [[10, -0.5], [10, 0.5]], "state": "closed"}},
    "windows": {"left": {"line": [[10, 2], [10, 3]]}},
}


def light(fuse):
    return {"ignite": {"item": "dynamite", "fuse": fuse}}


def lob(to, roll=1, item="dynamite"):
    return {"throw": {"item": item, "to": to, "roll": roll}}


def burning(at, fuse=0.5, **scene):
    """A game whose stick is alight as it opens."""
    return {"scene": {"items": [{"item": "dynamite", "at": at, "fuse": fuse}], **scene}}


def lost(played):
    return {who: 70 - body["vitality"] for who, body in played.state.items() if body["vitality"] != 70}


def blasts(played):
    return [event["at"] for event in played.of("blast")]


def ground(yard):
    return [(each.item, each.at) for each in yard.state.ground]


@rule("A-H.66")
@pytest.mark.parametrize("fuse, turn, moment", [(None, 2, 0.5), (0.5, 1, 1), (2.5, 1, 3), (5.5, 2, 3), (6, 3, 0.5)])
def test_it_goes_off_so_many_points_after_the_lighting_ends(fuse, turn, moment):
    yard = Yard(STICK, {"at": [30, 0]})
    turns = [yard.turn(ann=act(light(fuse) if fuse else LIGHT)), yard.turn(), yard.turn()]
    assert [blasts(each) for each in turns] == [[moment] * (number == turn) for number in (1, 2, 3)]
    assert turns[-1].state["ann"]["holding"] == [] == ground(yard)


@rule("A-H.66")
@pytest.mark.parametrize(
    "bob, damage",
    [
        ({"at": [20, 0]}, 18), ({"at": [23, 0]}, 9), ({"at": [22.5, 0]}, 10), ({"at": [25.9, 0]}, 0),
        ({"at": [26, 0]}, 0), ({"at": [23, 0], "posture": "prone"}, 4), ({"at": [23, 0], "cover": "low"}, 4),
        ({"at": [23, 0], "posture": "prone", "cover": "high"}, 4), ({"at": [20, 0], "cover": "low"}, 18),
    ],
)  # fmt: skip
def test_the_wound_falls_with_distance_and_is_halved_once(bob, damage):
    played = Yard(bob=bob, game=burning([20, 0])).turn()
    wounds = [(each["actor"], each["zone"], each["harm"], each["damage"]) for each in played.of("hurt")]
    assert wounds == [("bob", "belly", "hard", damage)] * bool(damage)


@rule("A-H.66")
def test_cover_shields_only_him_whom_it_is_in_front_of():
    game = burning([20, 0], cover=[{"line": [[22, -1], [22, 1]]}, {"line": [[16, -1], [16, 1]]}])
    assert lost(Yard(bob={"at": [23, 0]}, cat={"at": [17, 0]}, game=game).turn()) == {"bob": 4, "cat": 9}


@rule("A-H.66")
@pytest.mark.parametrize("door, at, damage", [("closed", [11, 0], 0), ("open", [11, 0], 9), ("open", [11, -3], 0)])
def test_a_wall_or_a_closed_door_stops_it(door, at, damage):
    scene = BANK | {"doors": {"front": BANK["doors"]["front"] | {"state": door}}}
    assert lost(Yard(bob={"at": at}, game=burning([8, 0], **scene)).turn()).get("bob", 0) == damage


@rule("A-H.66")
def test_height_counts_as_distance_and_a_roof_stops_it():
    bob = {"at": [11, 0], "elevation": 4}
    assert lost(Yard(bob=bob, game=burning([8, 0], **BANK)).turn()) == {"bob": 3}  # 3 m along and 4 m up
    assert lost(Yard(bob=bob, game=burning([12, 0], **BANK)).turn()) == {}


@rule("A-H.66")
def test_it_goes_off_after_the_moments_actions():
    """The throw ends at 1, as the fuse does."""
    played = Yard(STICK, {"at": [10, 0]}).turn(ann=act(light(0.5), lob([7, 0])))
    assert blasts(played) == [1] and lost(played) == {"bob": 9}


@rule("A-H.66")
@pytest.mark.parametrize("then, story", [([], "in the hand of Ann"), ([{"stow": "dynamite"}], "on the belt of Ann")])
def test_it_goes_off_on_him_who_keeps_it(then, story):
    played = Yard(STICK, {"at": [20, 0]}).turn(ann=act(light(2), *then, moves=[go("walk", [-8, 0], 2)]))
    assert lost(played) == {"ann": 18} and played.of("blast")[0]["spot"] == [-8, 0]
    assert played.state["ann"]["holding"] == played.state["ann"]["carrying"] == []
    assert story in played.post()


@rule("A-H.66")
def test_of_two_sticks_the_burning_one_is_drawn_and_thrown():
    yard = Yard({"holding": ["dynamite"], "carrying": ["dynamite"]}, {"at": [12, 0]})
    played = yard.turn(ann=act(light(2), {"stow": "dynamite"}, {"draw": "dynamite"}, lob([9, 0])))
    assert lost(played) == {"bob": 9} and played.state["ann"]["carrying"] == ["dynamite"]


@rule("A-H.66")
def test_it_is_picked_up_and_thrown_back_with_the_lighters_dice():
    yard = Yard(STICK, {"at": [8, 0], "posture": "kneeling"})
    yard.turn(ann=act(light(4), lob([8, 0])))
    dice = {"ann": {"damage": 5, "location": 30}}
    pins = {"all": {"shock": 1}, **dice}
    played = yard.play({"ann": {}, "bob": act({"take": "dynamite"}, lob([3, 0]))}, dice=pins)
    assert blasts(played) == [1.5] and lost(played) == {"ann": 15, "bob": 5}
    assert {each["zone"] for each in played.of("hurt")} == {"right_thigh"}
    every_die_is_shown(played.outcome, yard.rolled)


@rule("A-H.66")
def test_it_is_handed_over_burning():
    give = {"give": {"item": "dynamite", "to": "bob"}}
    yard = Yard(STICK, {"at": [1, 0]})
    played = yard.turn(ann=act(light(2.5), give, moves=[wait(1), go("jog", [-20, 0], 2)]))
    assert lost(played) == {"bob": 18} and played.of("blast")[0]["bearer"] == "bob"


@rule("A-H.66")
def test_it_leaves_with_its_bearer_and_the_gm_is_told():
    yard = Yard(STICK, {"at": [1, 0]})
    yard.turn(ann=act(LIGHT))
    played = yard.play({"bob": {}}, rulings=[{"leave": {"who": "ann", "when": "start"}}], gm_orders={"ann": {}})
    assert "leaves_with_fuse" in [each.fault.code for each in played.intake.problems]
    assert blasts(played) == [] and lost(played) == {}


@rule("A-H.66")
def test_it_outlasts_a_lighter_who_has_left():
    yard = Yard(STICK, {"at": [12, 0]})
    yard.turn(ann=act(LIGHT, lob([9, 0])), rulings=[{"leave": "ann"}])
    played = yard.turn()
    assert lost(played) == {"bob": 9} and "explodes" in played.post().replace("goes off with a roar", "explodes")


@rule("A-H.66")
@pytest.mark.parametrize("fields", [{"burning": []}, {"holding": []}])
def test_the_gm_can_put_it_out_or_take_it_away(fields):
    yard = Yard(STICK)
    yard.turn(ann=act(LIGHT))
    assert blasts(yard.turn(rulings=[{"set": {"who": "ann", **fields}}])) == []


@rule("A-H.66")
def test_horses_are_hurt_and_test_their_nerve_within_three_radii():
    def owner(x):
        return {"at": [x, 40], "horse": {**HORSE, "mounted": False, "at": [x, 0], "nerve": 6}}

    game = burning([20, 0], horses=[[20, 3]])
    yard = Yard(bob=owner(23), cat=owner(38), dan=owner(38.5), game=game)
    played = yard.turn()
    assert [(each["actor"], each["damage"]) for each in played.of("horse_hurt")] == [("bob", 9)]
    assert [each["actor"] for each in played.of("horse", did="rears")] == ["bob", "cat"]  # 6 - 7 fails by 1
    assert yard.state.horses[0].vitality == 140 - 9
    every_die_is_shown(played.outcome, yard.rolled)


@rule("A-H.66")
def test_the_gms_own_explosive_is_lit_where_it_lies():
    keg = {"name": "the keg", "weight": "heavy", "blast": {"dice": 10, "radius": 10}}
    game = {"items": {"keg": keg}, "scene": {"items": [{"item": "keg", "at": [1, 0]}]}}
    yard = Yard(bob={"at": [6, 0]}, game=game)
    yard.check("ann", act({"ignite": "keg"}))
    assert yard.state.ground[0].fuse is None
    yard.turn(ann=act({"ignite": "keg"}, moves=[wait(0.5), go("jog", [-20, 0], 2)]))
    assert lost(yard.turn()) == {"bob": 15} and ground(yard) == []


@rule("A-H.66")
@pytest.mark.parametrize("own, refused", [({}, ["A-H.66"]), ({"like": "dynamite"}, [])])
def test_an_older_games_own_dynamite_inherits_nothing_unless_it_says_like(own, refused):
    yard = Yard(STICK, game={"items": {"dynamite": {"name": "Giant powder", **own}}})
    assert yard.refused("ann", act(LIGHT)) == refused


@rule("A-H.66")
def test_its_numbers_are_the_houses():
    house = {"blasts": {"dice": 4, "radius": 12, "fuse": 1, "ignite": 1, "sheltered": 0.25}}
    played = Yard(STICK, {"at": [4, 0], "posture": "prone"}, game={"house": house}).turn(ann=act(LIGHT))
    assert blasts(played) == [2] and lost(played) == {"ann": 12, "bob": 2}


@rule("A-H.66")
@pytest.mark.parametrize(
    "ann, actions, code",
    [
        ({"carrying": ["dynamite"]}, [LIGHT], "not_held"),
        ({"holding": ["knife"]}, [{"ignite": "knife"}], "not_explosive"),
        (STICK, [LIGHT, LIGHT], "already_lit"),
        (STICK, [{"throw": {"item": "dynamite"}}], "throw_where"),
        (STICK, [{"throw": {"item": "dynamite", "target": "bob", "to": [1, 1]}}], "throw_twice"),
    ],
)
def test_what_cannot_be_done_is_refused(ann, actions, code):
    assert [each.code for each in Yard(ann).check("ann", act(*actions)) if each.severity == "error"] == [code]


@rule("A-H.66")
@pytest.mark.parametrize(
    "order, warned",
    [
        (act(LIGHT), ["holds_blast"]),
        (act(light(1), wait(1.5), lob([9, 0])), ["holds_blast", "not_held"]),
        (act(light(1), lob([3, 0])), ["in_blast"]),
        (act(light(1), lob([6, 0])), []),
        (act(light(2), {"drop": "dynamite"}, moves=[wait(0.5), go("jog", [-20, 0], 1)]), []),
        (act(light(1), {"drop": "dynamite"}, moves=[wait(1.5), go("jog", [-20, 0], 1)]), ["in_blast"]),
        (act(light(20)), []),
        ({"if": [{"who": "bob", "does": "shoot", "actions": [LIGHT]}]}, ["holds_blast"]),
    ],
)
def test_the_check_warns_him_whom_it_will_reach(order, warned):
    yard = Yard(STICK, {"at": [30, 0]})
    assert yard.warned("ann", order) == warned and yard.refused("ann", order) == []


@rule("A-H.66")
def test_the_check_and_the_brief_tell_of_a_burning_fuse():
    yard = Yard(STICK, {"at": [12, 0]})
    assert "at 0.5 in the next turn" in yard.read_back("ann", act(LIGHT, lob([9, 0])))
    assert "with its fuse burning, 1.5 points to go" in yard.turn(ann=act(light(4))).post()
    played = yard.turn(
        ann=act(lob([9, 0])), rulings=[{"set": {"who": "ann", "burning": [{"item": "dynamite", "left": 4}]}}]
    )
    assert "in reach of a blast in 1 point" in " ".join(yard.brief("bob").split())
    assert "the dynamite at (9, 0), 3 m from you, goes off in 1 point" in played.post()
    assert "goes off at 1 in this turn" in yard.read_back("bob", {})
    assert yard.warned("bob", {}) == ["in_blast"] and yard.warned("bob", move(go("jog", [30, 0], 1))) == []


@rule("A-H.47", "A-H.66")
def test_lighting_a_fuse_is_a_threat():
    played = Yard(STICK, {"holding": ["revolver"]}).turn(ann=act(LIGHT), bob=act({"aim": "ann"}))
    assert [each["at"] for each in played.of("shot", actor="bob")] == [0.5]


@rule("A-H.66")
def test_a_hidden_mans_stick_is_seen_and_he_is_not():
    yard = Yard(bob={"at": [10, 0], "hidden": True, **STICK})
    first, second = yard.turn(bob=act(LIGHT, lob([3, 0]))), yard.turn()
    assert "out of nowhere" in first.post() and lost(second) == {"ann": 9} and second.state["bob"]["hidden"]
    assert "bob" not in (first.post() + second.post() + second.letter("ann")).lower()


@rule("A-H.66")
def test_a_hidden_victim_leaves_no_trace_in_the_post():
    def post(at):
        cast = {"abe": {"at": at, "hidden": True, "npc": True}}
        return Yard(STICK, {"at": [12, 0]}, **cast).play({"ann": act(light(1), lob([9, 0])), "bob": {}}).post()

    assert post([9, 1]) == post([9, 50])


@rule("A-H.66")
def test_the_map_has_fuses_and_blasts():
    def drawn(yard, played):
        events = [{"kind": each.kind, **each.as_fields()} for each in played.outcome.events]
        features = yard.rules.scene(yard.game, yard.state, events).features
        return [(each.kind, list(each.points), each.radius) for each in features if each.radius]

    yard = Yard(STICK)
    assert drawn(yard, yard.turn(ann=act(LIGHT, lob([0, 9])))) == [("fuse", [(0, 9)], 6)]
    assert drawn(yard, yard.turn()) == [("blast", [(0, 9)], 6)]


@rule("A-H.66")
def test_only_an_explosive_may_open_the_game_burning():
    with pytest.raises(Refusal) as refused:
        Yard(game={"scene": {"items": [{"item": "knife", "at": [1, 1], "fuse": 2}]}})
    assert [each.fault.code for each in refused.value.problems] == ["not_explosive"]


@rule("A-H.67")
@pytest.mark.parametrize("roll, off", [(30, 0), (31, 1), (50, 2), (100, 7)])
def test_a_throw_lands_a_metre_off_for_each_degree_short(roll, off):
    """10 m needs 2 degrees. A quarter of the circle is east."""
    yard = Yard({"holding": ["stone"]})
    played = yard.turn(ann=act(lob([0, 10], roll, "stone")), dice={"ann": {"scatter": 25}})
    assert ground(yard) == [("stone", (off, 10))] and played.of("hurt") == []
    every_die_is_shown(played.outcome, yard.rolled)


@rule("A-H.67")
@pytest.mark.parametrize("to, spot", [("well", (0, 8)), ("front", (9.98, 0)), ("left", (10, 2.5))])
def test_a_throw_to_a_place(to, spot):
    yard = Yard(STICK, game={"scene": BANK})
    yard.turn(ann=act(lob(to)))
    assert ground(yard) == [("dynamite", spot)]


@rule("A-H.67")
def test_a_throw_into_a_building_goes_in_by_the_window():
    yard = Yard(STICK, game={"scene": BANK})
    yard.turn(ann=act(lob("bank")))
    (x, y) = yard.state.ground[0].at
    assert x > 10 and math.dist((x, y), (10, 2.5)) == pytest.approx(1, abs=0.01)


@rule("A-H.67")
def test_a_wall_stops_a_throw_and_its_scatter():
    yard = Yard({"holding": ["stone", "knife"]}, game={"scene": BANK})
    assert yard.warned("ann", act(lob([15, 0], item="stone"))) == ["throw_hits_wall"]
    played = yard.turn(ann=act(lob([15, 0], 1, "stone"), lob([8, 0], 100, "knife")), dice={"ann": {"scatter": 25}})
    assert ground(yard) == [("stone", (9.9, 0)), ("knife", (9.9, 0))]
    assert played.post().count("strikes the wall") == 2


@rule("A-H.67")
@pytest.mark.parametrize("first, spot", [([], (5, 0)), ([LIGHT], (8, 0))])
def test_of_things_thrown_at_a_man_only_a_burning_one_scatters(first, spot):
    yard = Yard(STICK)
    throw = {"throw": {"item": "dynamite", "target": "bob", "roll": 70}}
    yard.turn(ann=act(*first, throw), dice={"ann": {"scatter": 25}})
    assert ground(yard) == [("dynamite", spot)]


@rule("A-H.67")
def test_the_gm_may_overrule_a_throw():
    yard = Yard(STICK)
    yard.turn(ann=act(lob([0, 14], 100)), rulings=[{"overrule": {"who": "ann", "test": "throw", "outcome": "success"}}])
    assert ground(yard) == [("dynamite", (0, 14))]


@rule("A-H.66", "A-H.67")
@pytest.mark.parametrize(
    "language, door, plan, story",
    [
        ("ru", "дверь банка", "1) Поджигаю динамит\n2) Бросаю шашку к двери", "его к двери банка"),
        ("bg", "врата", "1) Паля фитила\n2) Хвърлям шашката към вратата", "го мята към вратата"),
        ("en", "the door", "1) Light the fuse\n2) Throw the stick at the door", "it to the door"),
    ],
)
def test_it_is_ordered_and_told_in_plain_words(language, door, plan, story):
    scene = BANK | {"doors": {"front": BANK["doors"]["front"] | {"name": door}}}
    yard = Yard({"holding": ["knife", "dynamite"]}, game={"scene": scene, "language": language})
    played = yard.turn(ann=plan, dice={"ann": {"throw": 1}})
    assert ground(yard) == [("dynamite", (9.98, 0))] and story in played.post()
    assert blasts(yard.turn()) == [0.5]


@rule("A-H.66")
def test_the_odds_count_what_his_blast_does():
    yard = Yard(STICK, {"at": [12, 0]})
    before, played = yard.state, yard.turn(ann=act(light(1), lob([9, 0])))
    measures = yard.rules.measures(before, yard.state, played.outcome.events, "ann")
    assert (measures["hits"], measures["damage_dealt"], measures["damage_taken"]) == (True, 9, 0)


@rule("A-H.66")
def test_the_story_says_whose_horse_is_hurt():
    yard = Yard(bob={"horse": {**HORSE, "mounted": False, "at": [23, 0]}}, game=burning([20, 0]))
    assert "Bob's horse screams" in yard.turn().post()


@rule("A-H.66")
def test_the_story_tells_each_wound_with_what_comes_of_it():
    played = Yard(bob={"at": [20, 0], "vitality": 10}, cat={"at": [23, 0]}, game=burning([20, 0])).turn()
    story = played.post().partition("The fuse burns down")[2].splitlines()[0]
    first, second = story.partition("Cat takes the blast in the belly.")[::2]
    assert "Bob takes the blast in the belly." in first and played.state["bob"]["unconscious"] and "Bob" not in second
    assert first.count(".") == 3  # the blast, his wound, and his fainting


@rule("A-H.66")
def test_only_an_explosive_may_be_burning_in_a_stored_state():
    yard = Yard({"holding": ["dynamite", "knife"]})
    yard.turn(ann=act(light(9)))
    assert list(state_faults(yard.game, yard.state)) == []
    yard.state.characters["ann"].burning[0].item = "knife"
    assert [fault.code for fault in state_faults(yard.game, yard.state)] == ["not_explosive"]


@rule("A-H.66")
def test_sticks_that_burn_alike_on_one_spot_go_by_their_bearers_ids():
    yard = Yard(STICK, STICK)
    yard.turn(ann=act(light(9)), bob=act(light(9)))
    cast = yard.state.characters
    cast["bob"].at = cast["ann"].at
    assert [each.bearer for each in sticks_in(yard.game, [], reversed(cast.items()))] == ["ann", "bob"]


@rule("A-H.66")
@pytest.mark.parametrize(
    ("lost_time", "more"), [(2, {}), (0, {"if": [{"who": "bob", "does": "shoot", "moves": ["kneel"]}]})]
)
def test_the_check_warns_of_a_stick_that_goes_off_in_mid_throw(lost_time, more):
    yard = Yard(STICK, {"at": [25, 0]}, game={"items": {"dynamite": {"like": "dynamite", "weight": "medium"}}})
    yard.state.characters["ann"].lost = lost_time
    order = act(light(0.5), {"throw": {"item": "dynamite", "target": "bob"}}) | more
    assert yard.refused("ann", order) == [] and "not_held" in yard.warned("ann", order)
