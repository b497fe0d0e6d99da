"""What a map shows, whatever the ruleset. Points are in metres, with +y up."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from turnproc.core.fields import Point

Plight = Literal["", "unconscious", "dead", "surrendered", "tied"]


class Figure(NamedTuple):
    """A character, where the turn leaves him."""

    who: str
    at: Point
    facing: float | None = None
    down: bool = False
    mounted: bool = False
    last_seen: bool = False
    """He is out of sight, and this is where he was last seen (A-H.61)."""
    elevation: float = 0
    """Metres above the ground."""
    state: Plight = ""
    """Why he is out of the fight. `down` says only that he lies."""


class Stroke(NamedTuple):
    """A stretch of somebody's path, a shot or blow of his, or the line along which he holds a gun."""

    kind: Literal["path", "hit", "miss", "blow", "aim"]
    who: str
    start: Point
    end: Point
    at: float | None = None
    """The moment at which it ends."""
    since: float | None = None
    """The moment at which a stretch of a path begins."""
    target: str | None = None
    """Whom he aims at, since two may stand on one spot."""


class Feature(NamedTuple):
    """A line through its points; with one point a spot, or on a hex map that whole hex."""

    kind: Literal[
        "wall", "cover", "obstacle", "item", "horse", "area", "door", "window", "place", "blast", "fuse", "water",
        "height",
    ]  # fmt: skip
    points: Sequence[Point]
    label: str = ""
    """Text as the GM typed it, or an id under [items] in terms.toml."""
    state: Literal["", "open", "closed", "locked"] = ""
    """Of a door."""
    roof: float = 0
    """The height of an area's roof. Its points go round to the first again; its walls are features of their own."""
    radius: float = 0
    """Of a blast in this turn, or of the one to which a burning fuse will come (A-H.66)."""
    forms: Mapping[str, str | None] | None = None
    """Of its label, where the GM has given them."""


class Scene(NamedTuple):
    figures: Sequence[Figure]
    strokes: Sequence[Stroke] = ()
    features: Sequence[Feature] = ()
    hexes: bool = False
    """Draw a grid of hexes 1 m across; give points through `hex_centre`."""

    def distance(self, one: Point, other: Point) -> float:
        """In metres, as the rules count them."""
        if not self.hexes:
            return math.dist(one, other)
        q, r = self.coordinates((one[0] - other[0], one[1] - other[1]))
        return (abs(q) + abs(r) + abs(q + r)) / 2

    def coordinates(self, point: Point) -> Point:
        """As an order writes the place."""
        if not self.hexes:
            return round(point[0], 1) + 0.0, round(point[1], 1) + 0.0
        r = round(point[1] / hex_centre(0, 1)[1])
        return round(point[0] - r / 2), r


def hex_centre(q: int, r: int) -> Point:
    """Axial coordinates: +q is east, and +r is south-east."""
    return q + r / 2, -r * 3**0.5 / 2
