"""The map as a picture."""

import io
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from turnproc.core.fields import Point
from turnproc.core.geometry import ahead, bearing, between, toward
from turnproc.core.scene import Feature, Figure, Scene, Stroke, hex_centre
from turnproc.render.map_style import FEATURES, GRID, INK, PAPER, STROKES, bounds, side_colours
from turnproc.render.map_text import round_scale
from turnproc.render.phrasebook import Phrasebook

WIDTH, MARGIN, FOOT = 900, 70, 44
LEAST_HEIGHT, MOST_HEIGHT = 300, 700
RADIUS = 12
FINE = 2
"""Shapes are drawn this many times larger and scaled down, which smooths their edges."""

Box = tuple[float, float, float, float]
_FONT = Path(__file__).parent / "fonts" / "Roboto-Regular.ttf"
_LABEL_GAPS = (RADIUS + 5, 34, 56, 82, 112)
_LABEL_HEADINGS = (0, 180, 90, 270, 45, 315, 135, 225)


def map_png(book: Phrasebook, scene: Scene, title: str) -> bytes:
    sheet = _Sheet(scene)
    colours = side_colours(book.cast)
    sheet.grid(scene.hexes)
    for feature in scene.features:
        sheet.feature(feature, scene.hexes)
    ends = {stroke.who: stroke for stroke in scene.strokes if stroke.kind == "path"}
    for stroke in sorted(scene.strokes, key=lambda each: each.kind != "path"):
        sheet.stroke(stroke, STROKES.get(stroke.kind) or colours.get(stroke.who, INK), ends.get(stroke.who) is stroke)
    spots = _spread([sheet.pixel(figure.at) for figure in scene.figures])
    for figure, spot in zip(scene.figures, spots, strict=True):
        sheet.figure(figure, spot, colours.get(figure.who, INK))
    labels = [
        (str(book.person(f.who)), at, colours.get(f.who, INK)) for f, at in zip(scene.figures, spots, strict=True)
    ]
    for feature in scene.features:
        if feature.label:
            middle = between(feature.points[0], feature.points[min(1, len(feature.points) - 1)], 0.5)
            labels.append((str(book.thing(feature.label)), sheet.pixel(middle), FEATURES[feature.kind]))
    kinds = dict.fromkeys([*(each.kind for each in scene.strokes), *(each.kind for each in scene.features)])
    legend = [(str(book.term("features", kind)), STROKES.get(kind) or FEATURES.get(kind, INK)) for kind in kinds]
    return sheet.finish(title, labels, legend, book.text("post.metres", metres=sheet.step))


def _spread(spots: list[Point]) -> list[Point]:
    """Figures that would cover each other are drawn side by side."""
    placed: list[Point] = []
    for spot in spots:
        ring = (ahead(spot, heading, RADIUS * 1.7) for heading in (90, 270, 0, 180))
        free = (each for each in (spot, *ring) if all(math.dist(each, other) > RADIUS for other in placed[-40:]))
        placed.append(next(free, spot))
    return placed


def place_labels(sizes: Sequence[Point], anchors: Sequence[Point], taken: list[Box], area: Box) -> list[Box | None]:
    """The nearest free place for each label; None where there is none."""
    boxes: list[Box | None] = []
    for (width, height), anchor in zip(sizes, anchors, strict=True):
        reach = _LABEL_GAPS[-1] + width
        near = [box for box in taken if _overlap(box, _square(anchor, reach))]
        free = (box for box in _candidates(anchor, width, height) if _inside(box, area))
        box = next((box for box in free if not any(_overlap(box, other) for other in near)), None)
        boxes.append(box)
        taken += [box] if box else []
    return boxes


def _candidates(anchor: Point, width: float, height: float) -> Iterator[Box]:
    for gap, heading in product(_LABEL_GAPS, _LABEL_HEADINGS):
        east, north = ahead((0, 0), heading, 1)
        x = anchor[0] + east * gap + round(east) * width / 2
        y = anchor[1] - north * gap - round(north) * height / 2
        yield x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _square(centre: Point, half: float) -> Box:
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _inside(box: Box, area: Box) -> bool:
    return box[0] >= area[0] and box[1] >= area[1] and box[2] <= area[2] and box[3] <= area[3]


class _Sheet:
    """Takes points in the finished picture's pixels, but for `pixel` itself."""

    def __init__(self, scene: Scene) -> None:
        left, bottom, right, top = bounds(scene)
        self.zoom = min((WIDTH - 2 * MARGIN) / (right - left), (MOST_HEIGHT - 2 * MARGIN) / (top - bottom), 70)
        self.height = max(round((top - bottom) * self.zoom) + 2 * MARGIN, LEAST_HEIGHT)
        self.centre = (left + right) / 2, (bottom + top) / 2
        self.step = round_scale(max(40 / self.zoom, 1))
        self.image = Image.new("RGB", (WIDTH * FINE, (self.height + FOOT) * FINE), PAPER)
        self.draw = ImageDraw.Draw(self.image)
        self.taken: list[Box] = []
        self.numbers: list[tuple[Point, str]] = []
        """Coordinates, which players need for their orders."""

    def pixel(self, point: Point) -> Point:
        x, y = (point[0] - self.centre[0]) * self.zoom, (point[1] - self.centre[1]) * self.zoom
        return WIDTH / 2 + x, self.height / 2 - y

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.draw.line([(x * FINE, y * FINE) for x, y in points], colour, round(width * FINE), "curve")

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self.draw.polygon([(x * FINE, y * FINE) for x, y in points], fill)

    def disc(self, centre: Point, radius: float, fill: str | None, outline: str | None = None) -> None:
        self.draw.ellipse([each * FINE for each in _square(centre, radius)], fill, outline, 2 * FINE)

    def grid(self, hexes: bool) -> None:
        reach = WIDTH / 2 / self.zoom + 1, self.height / 2 / self.zoom + 1
        if hexes and self.zoom >= 14:
            row = round(self.centre[1] / hex_centre(0, 1)[1])
            for r in range(row - math.ceil(reach[1] * 1.2), row + math.ceil(reach[1] * 1.2) + 1):
                column = round(self.centre[0] - r / 2)
                for q in range(column - math.ceil(reach[0]), column + math.ceil(reach[0]) + 1):
                    self.line(self._hexagon(hex_centre(q, r))[:4], GRID, 1)
                    x, y = self.pixel(hex_centre(q, r))
                    self.numbers += [((x, y + self.zoom * 0.3), f"{q},{r}")] if self.zoom >= 40 else []
            return
        for axis in (0, 1):
            low, high = ((self.centre[axis] + sign * reach[axis]) / self.step for sign in (-1, 1))
            for index in range(math.floor(low), math.ceil(high) + 1):
                x, y = self.pixel((index * self.step, index * self.step))
                self.line([(0, y), (WIDTH, y)] if axis else [(x, 0), (x, self.height)], GRID, 1)
                self.numbers += [] if hexes else [((14, y) if axis else (x, self.height - 8), f"{index * self.step:g}")]

    def _is_in_frame(self, number: Point) -> bool:
        """Clear of the edges, and of the corner where the two axes' numbers meet."""
        x, y = number
        return 10 < x < WIDTH - 10 and 36 < y < self.height - 6 and (x > 30 or y < self.height - 20)

    def _hexagon(self, centre: Point) -> list[Point]:
        return [self.pixel(ahead(centre, heading, 3**-0.5)) for heading in range(0, 360, 60)]

    def feature(self, feature: Feature, hexes: bool) -> None:
        colour, points = FEATURES[feature.kind], [self.pixel(point) for point in feature.points]
        if len(points) > 1:
            for start, end in pairwise(points):
                self.line([start, end], colour, 6 if feature.kind == "wall" else 4)
        elif hexes:
            self.polygon(self._hexagon(feature.points[0]), colour)
        else:
            size = 5 if feature.kind == "item" else 9
            self.polygon([ahead(points[0], heading, size) for heading in (0, 90, 180, 270)], colour)
            self.taken.append(_square(points[0], size))

    def stroke(self, stroke: Stroke, colour: str, is_last_step: bool) -> None:
        start, end = self.pixel(stroke.start), self.pixel(stroke.end)
        length = math.dist(start, end)
        if length < 1:
            return
        if stroke.kind != "path":
            # Each keeps to its own right, so that an exchange shows as two arrows.
            start, end = (ahead(each, bearing(start, end) - 90, 5) for each in (start, end))
        tip = toward(end, start, RADIUS + 2) if stroke.kind != "path" or is_last_step else end
        if stroke.kind in ("path", "miss"):
            for at in range(0, min(round(math.dist(start, tip)), 4 * WIDTH), 10):
                self.line([toward(start, tip, at), toward(start, tip, at + 6)], colour, 2)
            self.disc(start, 2.5, colour)
        else:
            self.line([start, tip], colour, 2)
        if length > 2 * RADIUS and (stroke.kind != "path" or is_last_step):
            back = bearing(end, start)
            self.polygon([tip, ahead(tip, back - 22, 11), ahead(tip, back + 22, 11)], colour)

    def figure(self, figure: Figure, spot: Point, colour: str) -> None:
        if figure.mounted:
            self.disc(spot, RADIUS + 5, None, FEATURES["horse"])
        if figure.facing is not None and not figure.down:
            # The picture's y runs down, so a bearing is mirrored.
            heading = 180 - figure.facing
            nose = [
                ahead(spot, heading + turn, reach) for turn, reach in ((-42, RADIUS), (0, RADIUS + 9), (42, RADIUS))
            ]
            self.polygon(nose, colour)
        self.disc(spot, RADIUS, PAPER if figure.down else colour, colour if figure.down else PAPER)
        if figure.down:
            for heading in (45, 135):
                self.line([ahead(spot, heading, 7), ahead(spot, heading + 180, 7)], colour, 2)
        self.taken.append(_square(spot, RADIUS + 3))

    def finish(
        self, title: str, labels: list[tuple[str, Point, str]], legend: list[tuple[str, str]], scale: str
    ) -> bytes:
        self.polygon(
            [(0, self.height), (WIDTH, self.height), (WIDTH, self.height + FOOT), (0, self.height + FOOT)], GRID
        )
        image = self.image.reduce(FINE)
        draw, font = ImageDraw.Draw(image), ImageFont.truetype(_FONT, 15, layout_engine=ImageFont.Layout.BASIC)
        small = font.font_variant(size=10)
        for at, number in self.numbers:
            if self._is_in_frame(at) and not any(_overlap(_square(at, 2), box) for box in self.taken):
                draw.text(at, number, STROKES["miss"], small, "mm")
        draw.rectangle((0, 0, WIDTH, 29), GRID)
        draw.text((12, 6), title[:90], INK, font)
        texts = [text if len(text) <= 28 else text[:27] + "…" for text, _, _ in labels]
        sizes = [(font.getlength(text) + 6, 20.0) for text in texts]
        boxes = place_labels(sizes, [at for _, at, _ in labels], self.taken, (2, 30, WIDTH - 2, self.height - 2))
        placed: Mapping[int, Box] = {index: box for index, box in enumerate(boxes) if box}
        for index, box in placed.items():
            _, anchor, colour = labels[index]
            edge = min(max(anchor[0], box[0]), box[2]), min(max(anchor[1], box[1]), box[3])
            if math.dist(anchor, edge) > RADIUS + 12:
                draw.line([toward(anchor, edge, RADIUS), edge], colour)
        for index, box in placed.items():
            draw.rounded_rectangle(box, 4, PAPER)
            draw.text((box[0] + 3, box[1] + 1), texts[index], labels[index][2], font)
        y, x = self.height + FOOT / 2, 14 + self.step * self.zoom
        draw.line([(14, y - 5), (14, y), (x, y), (x, y - 5)], INK, 2)
        draw.text((x + 8, y), scale, INK, font, "lm")
        x += 36 + font.getlength(scale)
        for name, colour in legend:
            draw.line([(x, y), (x + 14, y)], colour, 4)
            draw.text((x + 19, y), name, INK, font, "lm")
            x += 34 + font.getlength(name)
        stream = io.BytesIO()
        image.save(stream, "PNG", compress_level=3)
        return stream.getvalue()
