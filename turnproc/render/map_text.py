"""The map as text, since a forum needs pictures to be hosted. It fits a phone, legend and all."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

from turnproc.core.fields import Point
from turnproc.core.geometry import bearing, between
from turnproc.core.namesakes import parted
from turnproc.core.scene import Feature, Figure, Scene
from turnproc.render.map_frame import Box, frame, is_inside, metres_off
from turnproc.render.map_style import feature_key, figure_keys
from turnproc.render.phrasebook import Phrasebook

COLUMNS, ROWS = 20, 20
"""Cells, each two characters wide."""
MAX_FIGURES = 35
_MARKS = {
    "water": "~", "height": "▲",
    "cover": "=", "obstacle": "%", "item": "*", "horse": "&", "wall": "#", "window": ":",
    "open_door": "/", "closed_door": "+", "locked_door": "×", "place": "^", "blast": "@", "fuse": "!",
}  # fmt: skip
"""A later one is written over an earlier."""
_LANDMARKS = ("area", "door", "place", "blast", "fuse")
_KEYS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_AREA_KEYS = "abdfghijkmnqrstuvwz"
"""No letter that passes for a Cyrillic one."""
_MOST_NAMED = 12
_ARROWS = "↑↗→↘↓↙←↖"
_HEX_ROW = 3**0.5 / 2

Cell = tuple[int, int]


def round_scale(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 … that is not less."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least * 0.999)


def text_map(book: Phrasebook, scene: Scene) -> str:
    """A grid of cells two characters wide, then a legend. Hex rows are staggered by one character."""
    if not 0 < len(scene.figures) <= MAX_FIGURES:
        return ""
    grid = _Grid(scene)
    marks = sorted(
        (each for each in scene.features if feature_key(each) in _MARKS),
        key=lambda each: list(_MARKS).index(feature_key(each)),
    )
    spots = [(feature, grid.mark(feature)) for feature in marks]
    grid.join_walls()
    keys = _keys(book, scene.figures)
    shown = [figure for figure in scene.figures if grid.cell(figure.at) in grid.cells]
    for figure in sorted(scene.figures, key=lambda each: each not in shown):
        grid.stand(figure, keys[figure.who])
    legend = [_of_figure(book, grid, figure, keys, shown) for figure in scene.figures]
    legend += _of_areas(book, grid)
    legend += _of_marks(book, grid, [feature for feature, is_drawn in spots if is_drawn])
    legend.append(book.text("post.scale", metres=grid.scale))
    wrapped = (part for line in legend for part in textwrap.wrap(line, 2 * COLUMNS, subsequent_indent="    "))
    return "\n".join([*grid.lines(), "", *(part.replace("\xa0", " ") for part in wrapped)])


class _Grid:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        action = frame(Scene(scene.figures, features=[each for each in scene.features if each.kind in _LANDMARKS]))
        least = max(action.size[0] / (COLUMNS - 2), action.size[1] / (ROWS - 2), 1)
        self.scale = float(math.ceil(least)) if least < 5 else round_scale(least)
        self.staggered = scene.hexes and self.scale == 1
        left, bottom, right, top = Box.around(map(self.cell, action.corners))
        spare = max(2 * COLUMNS - 2 - (right - left), 0) // 2
        before, after = min(spare // 2, 3), min(spare - spare // 2, 3)
        self.edges = Box(left - 2 * before, bottom - 1, right + 2 * after, top + 1)
        self.columns = range(int(self.edges.x0), int(self.edges.x1) + 1)
        self.rows = range(int(self.edges.y1), int(self.edges.y0) - 1, -1)
        self.cells = {(x, y): " " if (x - y * self.staggered) % 2 else "·" for x in self.columns for y in self.rows}
        self.taken: set[Cell] = set()

    def cell(self, point: Point) -> Cell:
        if self.staggered:
            return round(point[0] * 2), round(point[1] / _HEX_ROW)
        return 2 * math.floor(point[0] / self.scale + 0.5), math.floor(point[1] / self.scale + 0.5)

    def point(self, cell: Point) -> Point:
        return cell[0] / 2 * self.scale, cell[1] * (_HEX_ROW if self.staggered else self.scale)

    def mark(self, feature: Feature) -> bool:
        """Whether any of it is on the grid. A door or a window takes one cell, however it lies across two."""
        points = [Box.around(feature.points).centre] if feature.kind in ("door", "window") else feature.points
        seen = Box.around(map(self.point, self.edges.corners), self.scale)
        spots = {self.cell(each) for each in _along(points, self.scale / 3, seen)}
        spots &= self.cells.keys()
        self.cells |= dict.fromkeys(spots, _MARKS[feature_key(feature)])
        return bool(spots)

    def join_walls(self) -> None:
        """A wall that runs east and west has no gaps between its cells."""
        built = {at for at, mark in self.cells.items() if mark in "#:/+×"}
        self.cells |= {(x + 1, y): "#" for x, y in built if (x + 2, y) in built}

    def stand(self, figure: Figure, key: str) -> None:
        """Two in one cell are written side by side, and nobody over a door. One who is far off stands at the edge."""
        x, y = self.cell(figure.at)
        is_far = (x, y) not in self.cells
        if is_far:
            _, (across, up) = self.edges.clip(self.edges.centre, (x, y)) or (None, self.edges.nearest((x, y)))
            x, y = round(across), round(up)
        # Of a cell that he shares with a wall, he takes the half on his own side.
        side = 1 if figure.at[0] >= self.point((x, y))[0] else -1
        free = sorted(
            self.cells.keys() - self.taken, key=lambda at: (abs(at[0] - x) + 3 * abs(at[1] - y), (x - at[0]) * side, at)
        )
        above = x, y + (1 if figure.at[1] >= self.point((x, y))[1] else -1)
        nearby = (at for at in (*free[:3], above) if at not in self.taken)
        spot = next((at for at in nearby if self.cells.get(at, "#") in "· *&^=%"), free[0] if free else (x, y))
        self.cells[spot] = key
        self.taken.add(spot)
        sign = self.arrow(figure) if is_far else "?" * figure.last_seen
        beside = [(spot[0] + shift, spot[1]) for shift in (1, -1)]
        if sign and (near := next((at for at in beside if self.cells.get(at, "#") in "· "), None)):
            self.cells[near] = sign

    def arrow(self, figure: Figure) -> str:
        return _arrow(bearing(self.point(self.edges.centre), figure.at))

    def letter(self, area: Feature, key: str) -> bool:
        """In the free cell that is nearest its middle, if the area is on the grid."""
        middle = Box.around(area.points).centre
        free = (at for at, mark in self.cells.items() if mark == "·" and is_inside(self.point(at), area.points))
        if spot := min(free, key=lambda at: math.dist(self.point(at), middle), default=None):
            self.cells[spot] = key
        return spot is not None

    def lines(self) -> list[str]:
        return ["".join(self.cells[x, y] for x in self.columns).rstrip() for y in self.rows]

    def place(self, point: Point) -> str:
        return "({:g},\xa0{:g})".format(*self.scene.coordinates(point))


def _arrow(heading: float) -> str:
    return _ARROWS[round(heading / 45) % 8]


def _keys(book: Phrasebook, figures: Sequence[Figure]) -> dict[str, str]:
    """Whoever can have his number or his initial gets it, before others take the further letters of their names."""
    choices, keys = dict[str, list[str]](), dict[str, str]()
    for figure in figures:
        name = str(book.person(figure.who))
        letters = filter(str.isalpha, [*(word[0] for word in name.upper().split()), *name.upper()])
        choices[figure.who] = [*parted(name)[1][-1:], *letters, *_KEYS]
    for depth in (1, None):
        for who in (who for who in choices if who not in keys):
            if key := next((each for each in choices[who][:depth] if each not in keys.values()), None):
                keys[who] = key
    return keys


def _of_figure(book: Phrasebook, grid: _Grid, figure: Figure, keys: dict[str, str], shown: Sequence[Figure]) -> str:
    who, scene = book.person(figure.who), grid.scene
    is_facing = figure.facing is not None and figure in shown and not (figure.down or figure.last_seen)
    facts = [f"{keys[figure.who]} — {who} {grid.place(figure.at)}" + f" {_arrow(figure.facing or 0)}" * is_facing]
    for key in figure_keys(figure):
        height = "+" + book.text("post.metres", metres=round(figure.elevation, 1))
        facts.append(height if key == "above" else book.text(f"post.on_map.{key}", who=who))
    for aim in (each for each in scene.strokes if each.kind == "aim" and each.who == figure.who):
        there = (each for each in scene.figures if each.at == aim.end and aim.target in (None, each.who))
        mark = next((keys[each.who] for each in there), grid.place(aim.end))
        facts.append(book.text("post.on_map.aims", mark=mark))
    if figure not in shown:
        facts.append(book.text("post.on_map.far", metres=metres_off(scene, figure, shown), arrow=grid.arrow(figure)))
    return ", ".join([facts[0], *(each.replace(" ", "\xa0") for each in facts[1:])])


def _of_areas(book: Phrasebook, grid: _Grid) -> Iterator[str]:
    keys = list(_AREA_KEYS)
    for area in grid.scene.features:
        if area.kind == "area" and area.label and keys and grid.letter(area, keys[0]):
            roof = [book.text("post.on_map.roof", metres=area.roof)] if area.roof else []
            yield ", ".join([f"{keys.pop(0)} — {book.thing(area.label)}", *roof])


def _of_marks(book: Phrasebook, grid: _Grid, features: Sequence[Feature]) -> Iterator[str]:
    """Each mark, and the names of the first few things that it stands for."""
    named = [each for each in reversed(features) if each.label and each.kind not in ("window", "wall")][:_MOST_NAMED]
    for key in sorted(_MARKS, key=lambda each: each != "wall"):
        names = [
            f"{book.thing(each.label)}\xa0{grid.place(Box.around(each.points).centre)}"
            for each in reversed(named)
            if feature_key(each) == key
        ]
        if names or _MARKS[key] in grid.cells.values():
            yield f"{_MARKS[key]} — {book.term('features', key)}" + (": " + ", ".join(names) if names else "")


def _along(points: Sequence[Point], step: float, seen: Box) -> Iterator[Point]:
    yield from points[:1]
    for start, end in (part for line in pairwise(points) if (part := seen.clip(*line))):
        count = math.ceil(math.dist(start, end) / step) or 1
        yield from (between(start, end, index / count) for index in range(count + 1))
