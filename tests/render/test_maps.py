import io
import random
from itertools import combinations

from PIL import Image

from turnproc.core.models import Sheet
from turnproc.core.scene import Feature, Figure, Scene, Stroke, hex_centre
from turnproc.render.map_png import map_png, place_labels
from turnproc.render.map_style import FEATURES, SIDES
from turnproc.render.map_text import text_map
from turnproc.render.phrasebook import Phrasebook

BOOK = Phrasebook("en", cast={"ann": Sheet(name="Энн"), "bob": Sheet(name="Bob"), "bea": Sheet(name="Bea")})


def test_the_text_map_puts_north_up_and_gives_namesakes_their_own_letters():
    figures = [Figure("ann", (0, 0), 90), Figure("bob", (2, 1), 180), Figure("bea", (2, 1), 0, down=True)]
    assert text_map(BOOK, Scene(figures, features=[Feature("wall", [(-1, -5), (-1, 5)])])).split("\n") == [
        "· · # · · · · · ·",
        "· · # · · BE· · ·",
        "· · # Э · · · · ·",
        "· · # · · · · · ·",
        "",
        "Э — Энн (0, 0) →",
        "B — Bob (2, 1) ↓",
        "E — Bea (2, 1)",
        "# — wall",
        "One cell is 1 m.",
    ]


def test_a_wide_scene_gets_a_coarser_scale():
    drawn = text_map(BOOK, Scene([Figure("ann", (0, 0)), Figure("bob", (200, 0))]))
    assert drawn.endswith("One cell is 10 m.") and max(map(len, drawn.split("\n"))) < 70


def test_hexes_are_counted_and_not_measured():
    assert Scene([], hexes=True).distance(hex_centre(0, 0), hex_centre(2, -3)) == 3


def test_labels_in_a_crowd_never_overlap():
    rng = random.Random(1)
    anchors = [(rng.gauss(450, 40), rng.gauss(300, 40)) for _ in range(14)]
    boxes = place_labels([(90, 20)] * 14, anchors, [], (0, 0, 900, 600))
    assert all(boxes)
    assert all(a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1] for a, b in combinations(boxes, 2))


def test_the_picture_has_each_figure_on_its_side_of_the_wall():
    figures = [Figure("ann", (0, 0), 90), Figure("bob", (1e6, 0), mounted=True)]
    scene = Scene(
        figures, [Stroke("miss", "ann", (0, 0), (1e6, 0))], [Feature("wall", [(5e5, -9e4), (5e5, 9e4)], "Стена")]
    )
    picture = Image.open(io.BytesIO(map_png(BOOK, scene, "Ход 1")))
    row = [
        "#{:02x}{:02x}{:02x}".format(*picture.getpixel((x, (picture.height - 44) // 2 + 5)))
        for x in range(picture.width)
    ]
    assert row.index(SIDES[0]) < row.index(FEATURES["wall"]) < row.index(SIDES[1])
