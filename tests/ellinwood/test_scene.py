"""What the ruleset hands to the map, and that it holds only what its audience knows."""

from itertools import pairwise

import pytest

from tests.ellinwood.yard import Yard, act, move, shoot, wait
from tests.folders import Game, duel
from turnproc.core.geometry import crossing
from turnproc.core.scene import Feature, Stroke

ARMED = {"holding": ["revolver"]}


def test_each_plight_reaches_the_map():
    others = {
        "cat": {"at": [0, 3], "dead": True, "posture": "prone"},
        "dan": {"at": [0, 6], "unconscious": True, "posture": "prone"},
        "eve": {"at": [0, 9], "surrendered": True},
        "fay": {"at": [0, 12], "surrendered": True, "tied": True},
    }
    figures = Yard({"posture": "prone"}, **others).turn().documents().scene.figures
    assert [(each.down, each.state) for each in figures] == [
        (True, ""), (False, ""), (True, "dead"), (True, "unconscious"), (False, "surrendered"), (False, "tied"),
    ]  # fmt: skip


@pytest.mark.rule("A-H.51")
@pytest.mark.parametrize(
    ("actions", "mark"),
    [([{"aim": "bob"}], (5, 0)), ([{"aim": "well"}], (0, 8)), ([wait(2), shoot("bob", "sniper")], (5, 0))],
)
def test_a_gun_that_is_still_on_its_mark_is_drawn(actions, mark):
    yard = Yard(ARMED, game={"scene": {"places": {"well": {"at": [0, 8]}}}})
    line = Stroke("aim", "ann", (0, 0), mark, target="bob" if mark == (5, 0) else None)
    assert yard.turn(ann=act(*actions)).documents().scene.strokes == [line]
    assert yard.turn().documents().scene.strokes == []


@pytest.mark.parametrize(("keys", "secret"), [({}, {"hidden": True}), ({"fog": True}, {})])
def test_where_the_unseen_stands_changes_no_map_not_even_its_frame(tmp_path, keys, secret):
    outputs = []
    for number, at in enumerate(([6, 0], [300, 40])):
        lurker = {"cat": {"npc": True, "side": "gang", "at": at, "standing_order": "wait", **ARMED, **secret}}
        scene = {"walls": [[[3, -100], [3, 100]]]}
        game = Game(tmp_path / str(number), duel({"side": "law"}, {"side": "law"}, lurker, scene=scene, **keys))
        game.jab(1)
        outputs.append([(game.root / "001/out" / name).read_bytes() for name in ("map.png", "map.json", "post.bbcode")])
    assert outputs[0] == outputs[1]


@pytest.mark.rule("A-H.66")
def test_a_lit_stick_on_the_ground_is_drawn_once_with_its_reach():
    throw = {"throw": {"item": "dynamite", "to": [0, 4], "roll": 1}}
    played = Yard({"holding": ["dynamite"]}).turn(ann=act({"ignite": "dynamite"}, throw))
    assert played.documents().scene.features == [Feature("fuse", [(0, 4)], "dynamite", radius=6)]


@pytest.mark.rule("A-H.59")
def test_a_route_is_drawn_round_the_wall_that_it_avoids():
    wall = [(2, -3), (2, 3)]
    yard = Yard(bob={"at": [9, 9]}, game={"edition": 2, "scene": {"walls": [[list(end) for end in wall]]}})
    route = yard.turn(ann=move({"jog": {"to": [4, 0]}})).documents().scene.strokes
    assert (route[0].start, route[-1].end) == ((0, 0), (4, 0))
    assert all(one.end == other.start for one, other in pairwise(route))
    assert all(crossing(each.start, each.end, *wall) is None for each in route)


@pytest.mark.rule("A-H.51")
def test_an_aim_at_a_door_is_drawn_to_its_middle():
    scene = {"walls": [[[6, -5], [6, 5]]], "doors": {"front": {"line": [[6, 1], [6, 3]]}}}
    played = Yard(ARMED, {"at": [-5, 0]}, game={"scene": scene}).turn(ann=act({"aim": "front"}))
    assert played.documents().scene.strokes == [Stroke("aim", "ann", (0, 0), (6, 2))]
