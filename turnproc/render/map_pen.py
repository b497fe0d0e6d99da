"""Smooth shapes and lettering, given in the finished picture's pixels."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from turnproc.core.fields import Point
from turnproc.core.geometry import toward
from turnproc.render.map_frame import Box
from turnproc.render.map_labels import polar
from turnproc.render.map_layout import font
from turnproc.render.map_style import PAPER

FINE = 2
"""Shapes are drawn this many times larger and scaled down, which smooths their edges."""


def faint(colour: str, share: float) -> str:
    return f"{colour}{round(share * 255):02x}"


def _fine(points: Sequence[Point]) -> list[Point]:
    return [(x * FINE, y * FINE) for x, y in points]


class Pen:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width * FINE, height * FINE), PAPER)
        self.draw = ImageDraw.Draw(self.image, "RGBA")
        self.sheet = Box(0, 0, width, height).grown(20)

    def line(self, points: Sequence[Point], colour: str, width: float, *, rounded: bool = False) -> None:
        for ends in (part for line in pairwise(points) if (part := self.sheet.clip(*line))):
            self.draw.line(_fine(ends), colour, round(width * FINE))
            for end in ends if rounded else ():
                self.disc(end, width / 2 - 0.3, colour)

    def dashes(self, points: Sequence[Point], colour: str, width: float, dash: float, gap: float) -> None:
        """The pattern runs on round corners."""
        done = 0.0
        for start, end in (part for line in pairwise(points) if (part := self.sheet.clip(*line))):
            length, at = math.dist(start, end), -(done % (dash + gap))
            while at < length:
                if at + dash > 0:
                    self.line([toward(start, end, max(at, 0)), toward(start, end, at + dash)], colour, width)
                at += dash + gap
            done += length

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        # Pillow's integers overflow on a corner that lies miles off.
        self.draw.polygon(_fine([self.sheet.grown(1e5).nearest(each) for each in points]), fill)

    def rectangle(
        self, box: Box, fill: str | None, outline: str | None = None, width: float = 2, round_by: float = 0
    ) -> None:
        self.draw.rounded_rectangle([each * FINE for each in box], round_by * FINE, fill, outline, round(width * FINE))

    def disc(
        self, centre: Point, radius: float, fill: str | None, outline: str | None = None, width: float = 2
    ) -> None:
        self.draw.ellipse([each * FINE for each in Box.around([centre], radius)], fill, outline, round(width * FINE))

    def ring(self, centre: Point, radius: float, colour: str, width: float, dash: float, gap: float) -> None:
        self.dashes([polar(centre, heading, radius) for heading in range(0, 361, 6)], colour, width, dash, gap)

    def arrowhead(self, tip: Point, heading: float, length: float, colour: str) -> None:
        self.polygon([tip, polar(tip, heading + 156, length), polar(tip, heading - 156, length)], colour)

    def text(self, at: Point, text: str, size: int, colour: str, anchor: str = "mm") -> None:
        self.draw.text(_fine([at])[0], text, colour, font(size * FINE), anchor)

    def png(self) -> bytes:
        stream = io.BytesIO()
        stream.name = "map.png"  # told the format instead, Pillow would first load four others
        self.image.reduce(FINE).save(stream, compress_level=3)
        return stream.getvalue()
