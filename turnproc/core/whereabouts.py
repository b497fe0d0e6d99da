"""Where people are at any moment, and what that place is called. It knows only what its audience's map shows."""

from collections import defaultdict
from math import dist
from typing import NamedTuple

from turnproc.core.events import SeenEvent
from turnproc.core.fields import Point
from turnproc.core.geometry import inside, nearest_on
from turnproc.core.scene import Feature, Scene, Stroke

_BESIDE = 2.5
_LANDMARKS = ("cover", "obstacle", "door", "window", "place", "wall")


class Locale(NamedTuple):
    """A named area, or its roof."""

    area: Feature
    on_roof: bool = False

    @property
    def key(self) -> tuple[str, Point, bool]:
        return self.area.label, self.area.points[0], self.on_roof


class Whereabouts:
    def __init__(self, scene: Scene | None) -> None:
        self.scene = scene = scene or Scene([])
        self.figures = {figure.who: figure for figure in scene.figures}
        self._paths: dict[str, list[Stroke]] = defaultdict(list)
        for stroke in scene.strokes:
            if stroke.kind == "path":
                self._paths[stroke.who].append(stroke)
        # A room comes before the house that it is in.
        self._areas = sorted((each for each in scene.features if each.kind == "area" and each.label), key=_extent)
        self._around: dict[Point, list[Feature]] = {}

    def position(self, who: str | None, time: float) -> Point | None:
        """Where his next way begins, or else where the turn leaves him."""
        later = (stroke.start for stroke in self._paths.get(who or "", ()) if (stroke.at or 0) > time)
        return next(later, self.figures[who].at if who in self.figures else None)

    def locale(self, point: Point | None, elevation: float = 0) -> Locale | None:
        areas = [] if point is None else self._areas_at((point[0], point[1]))
        if roofs := [area for area in areas if 0 < area.roof <= elevation + 0.01]:
            return Locale(roofs[-1], on_roof=True)
        return Locale(areas[0]) if areas else None

    def _areas_at(self, point: Point) -> list[Feature]:
        if point not in self._around:
            self._around[point] = [area for area in self._areas if inside(point, area.points)]
        return self._around[point]

    def ends_of(self, event: SeenEvent, time: float) -> tuple[Point | None, Point | None]:
        """Where it begins and ends: the way that he goes, the spot where it happens, or else where he is."""
        if path := event.get("path"):
            return path[0], path[-1]
        who = event["actor"] or event["target"] or event.get("other")
        point = event.get("spot") or self.position(who, time) or (event.get("line") or [None])[0]
        return point, point

    def landmark(self, point: Point) -> Feature | None:
        """The nearest thing with a name, if he is beside it and on its side of the walls."""
        marks = (each for each in self.scene.features if each.kind in _LANDMARKS and each.label)
        near = [(metres, each) for each in marks if (metres := dist(point, nearest_of(each, point))) <= _BESIDE]
        here = self.locale(point)
        seen = (pair for pair in near if pair[1].kind in ("door", "window") or self.locale(pair[1].points[0]) == here)
        return min(seen, key=lambda pair: pair[0], default=(0, None))[1]


def nearest_of(feature: Feature, point: Point) -> Point:
    edges = zip(feature.points, feature.points[1:] or feature.points, strict=False)
    return min((nearest_on(point, *edge) for edge in edges), key=lambda spot: dist(spot, point))


def _extent(area: Feature) -> float:
    xs, ys = zip(*area.points, strict=True)
    return float((max(xs) - min(xs)) * (max(ys) - min(ys)))
