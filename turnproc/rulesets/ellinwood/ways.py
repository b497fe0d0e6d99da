"""How a story of a fight tells where people go: by who and what is there, and not as a log of gaits and metres."""

from itertools import pairwise
from math import dist

from turnproc.core.events import SeenEvent
from turnproc.core.fields import Point
from turnproc.core.geometry import angle_between, bearing, crossing, nearest_on
from turnproc.core.plot import Passage
from turnproc.core.scene import Feature
from turnproc.core.whereabouts import nearest_of
from turnproc.rulesets.ellinwood.model.events import Thing
from turnproc.rulesets.ellinwood.model.vocabulary import HALF
from turnproc.rulesets.ellinwood.plot import FightPlot

_IN_SIGHT, _AHEAD = 30, 35
"""One who is within so many metres, and so many degrees of a man's way, is whom he heads for."""
_CLOSE_BY = 3
"""Metres within which he goes past a thing."""
_PULLING_UP = 10
"""Metres of a ride that are only a part of halting."""
_MARKS = ("cover", "obstacle", "wall", "place")


def _thing(feature: Feature) -> Thing:
    return Thing("", feature.label, dict(feature.forms or {}))


class WaysPlot(FightPlot):
    """A manoeuvre comes with the ride that it leads to, and a walk with what it passes."""

    def place_ways(self) -> None:
        for passage in [each for each in self.told if self.may_fold(each)]:
            match passage.events:
                case [{"kind": "move", "manner": "own", "goal": None, "carried": None} as way]:
                    if self._round_a_corner(passage):
                        continue
                    if not any(way.get(key) for key in ("toward", "left", "passed", "reached")):
                        self._head_for_somebody(passage)
                    if passage.head["kind"] == "move":
                        self._go_by_something(passage)
                case [{"kind": "heads", "manner": "ride"}] if not passage.reaction:
                    self._ride_on(passage)
                    self._ride_after_manoeuvre(passage)
                case [{"kind": "throw", "hit": False, "outcome": outcome}, *_] if outcome != "cover":
                    self._land_beside(passage)
                case _ if any(e["kind"] == "shot" and e["outcome"] == "cover" for e in passage.events):
                    self._name_the_cover(passage)
                case [{"kind": "appears"}] if self._comes_out(passage):
                    self.told.remove(passage)
                case _ if passage.has("spotted"):
                    self._place_the_spotted(passage)

    def _next_of(self, passage: Passage) -> Passage | None:
        """What its actor does next, or what befalls him."""
        who, later = passage.actor, self.told[self.told.index(passage) + 1 :]
        return next((each for each in later if each.actor == who or (each.weight and who in each.people)), None)

    def _others_at_end(self, way: SeenEvent) -> dict[str, Point]:
        """Where those in sight are when his way is over."""
        seen = (who for who, each in self.where.figures.items() if who != way["actor"] and not each.last_seen)
        return {who: point for who in seen if (point := self.where.position(who, way["until"]))}

    def _round_a_corner(self, passage: Passage) -> bool:
        """A way that puts a named wall between him and the others, or takes it from between them, is told so."""
        way = passage.head
        if way.get("passed") or self.elevation(passage):
            return False
        start, end = way["path"][0], way["path"][-1]
        for kind, hidden, shown in (("ducks_behind", end, start), ("comes_round", start, end)):
            wall = self.where.landmark(hidden)
            if not (wall and wall.kind == "wall") or self.where.locale(hidden) != self.where.locale(shown):
                continue
            points, edges = self._others_at_end(way).values(), list(pairwise(wall.points))
            unseen, seen = ([any(crossing(at, eye, *e) for e in edges) for eye in points] for at in (hidden, shown))
            if sum(unseen) * 2 > len(points) and not any(seen):
                passage.recast(kind=kind, place=_thing(wall))
                return True
        return False

    def _head_for_somebody(self, passage: Passage) -> None:
        """With nothing else to name, a way is better told by the one who stands ahead than by the compass."""
        way = passage.head
        start, end = way["path"][0], way["path"][-1]
        points = self._others_at_end(way)
        ahead = [
            who
            for who, point in points.items()
            if 0 < dist(end, point) <= min(_IN_SIGHT, 4 * way["metres"])
            and angle_between(bearing(start, end), bearing(end, point)) <= _AHEAD
        ]
        if ahead:
            passage.recast(kind="heads", goal=min(ahead, key=lambda who: dist(end, points[who])), way="toward")

    def _go_by_something(self, passage: Passage) -> None:
        """A way that leads to nothing with a name is told by what it leaves, or else by what it passes."""
        way = passage.head
        if way.get("toward") or way.get("passed") or way.get("reached") or self.elevation(passage):
            return None
        left = way.get("left", ())
        if any(each.kind == "building" for each in left):
            return None
        if marks := [each for each in left if each.kind != "area"]:
            return passage.recast(kind="goes_from", place=marks[0].place)
        path, here = way["path"], self.where.locale(way["path"][0])
        for mark in (each for each in self.where.scene.features if each.kind in _MARKS and each.label):
            nearest = min(dist(point, nearest_on(point, *leg)) for point in mark.points for leg in pairwise(path))
            ends = min(dist(end, nearest_of(mark, end)) for end in (path[0], path[-1]))
            if nearest <= min(_CLOSE_BY, ends - 0.5) and self.where.locale(mark.points[0]) == here:
                return passage.recast(kind="goes_past", place=_thing(mark))
        return None

    def _ride_after_manoeuvre(self, ride: Passage) -> None:
        """Where he rides on as he did, the manoeuvre is told first. A halt needs no ride before it."""
        way, then = ride.head, self._next_of(ride)
        if not then or then.events[1:] or then.head["kind"] != "manoeuvre" or not then.head["passed"]:
            return
        if then.head["verb"] == "stop" and (not way["goal"] or way["metres"] < _PULLING_UP):
            self.told.remove(ride)
        legs = (e for e in self.events if e["kind"] == "move" and e["actor"] == ride.actor)
        goes_on = any(e["until"] > then.time and e["compass"] == way["compass"] for e in legs)
        if then.head["verb"] in ("gait", "faster", "slower", "calm") and goes_on:
            self.told.remove(ride)
            self.told.insert(self.told.index(then) + 1, ride)
            ride.time = then.time
            ride.recast(gait=then.head["gait"])
            # That he rides on, his change of pace has said.
            if way.get("onward") and then.head["verb"] != "calm":
                self.told.remove(ride)

    def _ride_on(self, ride: Passage) -> None:
        """One who holds the course that he began the turn on needs no compass, nor one who leaves a landmark."""
        own = [e for e in self.events if e["actor"] == ride.actor and e["kind"] in ("move", "manoeuvre")]
        is_straight = all(e["verb"] in ("gait", "faster", "slower") for e in own if e["kind"] == "manoeuvre")
        legs = {(e["manner"], e["compass"]) for e in own if e["kind"] == "move"}
        began = min((e["at"] for e in own if e["kind"] == "move"), default=0)
        is_under_way = began <= HALF or all(e.get("verb") != "gait" for e in own)
        if is_straight and is_under_way and len(legs) == 1 and not ride.head["goal"]:
            ride.recast(onward=True)
        elif not ride.head["goal"] and (mark := self.where.landmark(ride.head["path"][0])):
            ride.recast(place=_thing(mark))

    def _land_beside(self, passage: Passage) -> None:
        """A charge that goes off within reach of its mark, with nobody touching it since, has not simply missed."""
        throw = passage.events[0]
        later = (e for e in self.events if e["kind"] in ("blast", "throw", "item") and e["at"] > throw["at"])
        blast = next((e for e in later if e.get("item") and e["item"].id == throw["item"].id), None)
        mark = self.where.position(throw["target"], passage.time)
        is_his = blast and blast["kind"] == "blast" and blast["actor"] == throw["actor"] and not blast["bearer"]
        if blast and is_his and mark and dist(mark, blast["spot"]) <= blast["radius"]:
            passage.recast(beside=True)

    def _name_the_cover(self, passage: Passage) -> None:
        """If the one beside his target has a name, and stands between them."""
        for n, shot in enumerate(passage.events):
            if shot["kind"] != "shot" or shot["outcome"] != "cover":
                continue
            here, there = (self.where.position(shot[role], passage.time) for role in ("actor", "target"))
            mark = self.where.landmark(there) if there else None
            if here and there and mark and any(crossing(here, there, *edge) for edge in pairwise(mark.points)):
                passage.events[n] = shot | {"place": _thing(mark)} if mark.kind == "cover" else shot

    def _comes_out(self, sighting: Passage) -> bool:
        """The next that is told of him is that he comes out of a house, which says that he is seen."""
        later = self.told[self.told.index(sighting) + 1 :]
        way = next((each.head for each in later if sighting.actor in each.people), None)
        if not way or (way["kind"], way["actor"]) != ("move", sighting.actor):
            return False
        return any(each.kind == "building" for each in way.get("left", ()))

    def _place_the_spotted(self, passage: Passage) -> None:
        """One who has been in hiding is first named with where he is."""
        for n, event in enumerate(passage.events):
            figure = self.where.figures.get(event["other"]) if event["kind"] == "spotted" and event["passed"] else None
            if figure and (point := self.where.position(figure.who, passage.time)):
                locale = self.where.locale(point, figure.elevation)
                roof = locale.area if locale and locale.on_roof else None
                if mark := roof or (None if figure.elevation else self.where.landmark(point)):
                    passage.events[n] = event | {"place": _thing(mark), "on_roof": bool(roof)}
