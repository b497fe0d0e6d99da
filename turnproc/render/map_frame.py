"""What part of a scene a map shows. It reads nothing but the scene, so it knows no more than the audience does."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from turnproc.core.fields import Point
from turnproc.core.scene import Feature, Figure, Scene

ROOMY = 36
"""Metres across which a map still shows a door and tells two brawlers apart."""
_STRETCH = 1.5
"""Past that, one more figure may widen the frame so many times."""
_SURROUNDINGS = 12
"""Metres by which the frame may grow for what lies about."""


class Box(NamedTuple):
    """In metres or in pixels: the least and the most of each coordinate."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.x0, self.y0), (self.x1, self.y1)

    @property
    def centre(self) -> Point:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    @property
    def size(self) -> Point:
        return self.x1 - self.x0, self.y1 - self.y0

    def grown(self, margin: float) -> "Box":
        return Box(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.x0), self.x1), min(max(point[1], self.y0), self.y1)

    def holds(self, point: Point) -> bool:
        return self.x0 <= point[0] <= self.x1 and self.y0 <= point[1] <= self.y1

    def overlaps(self, other: "Box") -> bool:
        return self.x0 < other.x1 and other.x0 < self.x1 and self.y0 < other.y1 and other.y0 < self.y1

    def clip(self, start: Point, end: Point) -> tuple[Point, Point] | None:
        """The part of the segment that lies inside."""
        (x0, y0, x1, y1), (ax, ay), (bx, by) = self, start, end
        if (ax < x0 and bx < x0) or (ax > x1 and bx > x1) or (ay < y0 and by < y0) or (ay > y1 and by > y1):
            return None  # wholly to one side, as most are
        first, last, way = 0.0, 1.0, (bx - ax, by - ay)
        for origin, step, low, high in zip(start, way, *self.corners, strict=True):
            if step:
                enters, leaves = sorted(((low - origin) / step, (high - origin) / step))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= origin <= high:
                return None
        one, other = ((start[0] + way[0] * share, start[1] + way[1] * share) for share in (first, last))
        return (one, other) if first <= last else None


def is_inside(point: Point, outline: Sequence[Point]) -> bool:
    """A ray from it crosses the closed outline an odd number of times."""
    x, y = point
    return (
        sum(x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in pairwise(outline) if (b > y) != (d > y)) % 2 == 1
    )


def frame(scene: Scene) -> Box:
    """The action, in metres: the figures but for stragglers, their rooms, and what else fits without shrinking them."""
    near = _crowd([figure.at for figure in scene.figures] or [(0.0, 0.0)])
    box = crowd = Box.around(near)
    for room in scene.features:
        if room.kind == "area" and any(is_inside(at, room.points) for at in near):
            box = _widened(box, room.points, max(ROOMY, max(crowd.size) * _STRETCH))
    most = max(min(max(box.size) + _SURROUNDINGS, ROOMY), max(box.size) * 1.1)
    for points in _surroundings(scene, crowd):
        box = _widened(box, points, most)
    return box


def _crowd(points: Sequence[Point]) -> list[Point]:
    """All but those whom the frame could hold only by shrinking the rest. They are a third at most."""
    xs, ys = zip(*points, strict=True)
    middle = median(xs), median(ys)
    ranked = sorted(points, key=lambda point: math.dist(point, middle))
    crowd = ranked[: len(ranked) - len(ranked) // 3]
    box = Box.around(crowd)
    # A handful who are strung out along a road have no detail to lose.
    most = max(ROOMY, max(box.size) * _STRETCH * (2 if len(points) <= 4 else 1))
    for point in ranked[len(crowd) :]:
        box = _widened(box, [point], most)
    return [point for point in points if box.holds(point)]


def _widened(box: Box, points: Iterable[Point], most: float) -> Box:
    wider = Box.around([*box.corners, *points])
    return wider if max(wider.size) <= most else box


def _surroundings(scene: Scene, crowd: Box) -> Iterator[Sequence[Point]]:
    """The most telling first."""

    def gap(feature: Feature) -> float:
        return min(math.dist(point, crowd.nearest(point)) for point in feature.points)

    blasts = [each for each in scene.features if each.radius]
    yield from (each.points for each in blasts)
    yield from ([each.start, each.end] for each in scene.strokes)
    yield from (Box.around(each.points, each.radius).corners for each in blasts)
    yield from (each.points for each in sorted(scene.features, key=gap) if gap(each) <= _SURROUNDINGS / 2)


def metres_off(scene: Scene, figure: Figure, shown: Iterable[Figure]) -> int:
    """From one who is beyond the edge to the nearest who is not."""
    return round(min((scene.distance(figure.at, each.at) for each in shown), default=0))
