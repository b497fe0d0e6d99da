"""game.yaml and state.yaml: the cast, the scene, and what lies on the ground."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from turnproc.core import models
from turnproc.core.fields import Model, NewId, Point
from turnproc.core.geometry import crossing
from turnproc.rulesets.ellinwood.gear import Item, built_in, completed
from turnproc.rulesets.ellinwood.house import House
from turnproc.rulesets.ellinwood.sheets import Character, Sheet
from turnproc.rulesets.ellinwood.vocabulary import Height, ItemName, Spot
from turnproc.rulesets.mechanisms import Armoury, Gun


class Line(Model):
    """Something long on the map."""

    name: str = Field(default="", max_length=100)
    """Its label on the map."""
    line: list[Spot] = Field(min_length=2, max_length=200)
    """The points that it runs through: [[x, y], [x, y], ...]."""

    def crossings(self, origin: Point, goal: Point) -> Iterator[tuple[float, Point, Point]]:
        """Each stretch that the way meets, after the share of the way at which it does."""
        for one_end, other_end in pairwise(self.line):
            share = crossing(origin, goal, one_end, other_end)
            if share is not None:
                yield share, one_end, other_end


class Wall(Line):
    """Blocks moves, shots and sight (A-H.11)."""

    short = "line"


class Shelter(Line):
    """Shields whoever is close behind it (A-H.32)."""

    height: Height = "low"
    """Low hides foot to belly; high, all below the shoulder."""


class Obstacle(Line):
    """A fence or a ditch, which a horse must jump (A-11.10)."""

    difficulty: int = Field(default=0, ge=0, le=20)
    """Taken off the horse's handling."""


class Placed(Model):
    """An item that lies about."""

    item: ItemName
    """Which."""
    at: Spot
    """Where."""
    raised: bool = False
    """On a table or a shelf, so that nobody need bend for it."""


class Lying(Placed):
    """An item that lies about."""

    gun: Gun | None = None
    """Its rounds, if it is a gun."""


class Scenery(Model):
    """The place of the fight."""

    walls: list[Wall] = Field(default=[], max_length=500)
    """They block moves, shots and sight."""
    cover: list[Shelter] = Field(default=[], max_length=500)
    """It shields whoever is close behind it."""
    obstacles: list[Obstacle] = Field(default=[], max_length=500)
    """Horses must jump them."""
    ground: Literal["soft", "hard"] = "soft"
    """What a rider lands on (A-11.12)."""
    items: list[Placed] = Field(default=[], max_length=500)
    """What lies about."""

    def walled(self, origin: Point, goal: Point) -> bool:
        return bool(self.walls) and any(True for wall in self.walls for _ in wall.crossings(origin, goal))


class Game(models.Game):
    """game.yaml: the rules, the house rules, the scene, and the cast as the fight begins."""

    house: House = Field(default_factory=House)
    """Overrides of the house numbers and tables."""
    items: dict[Annotated[str, Field(max_length=100)], Item] = {}
    """The GM's own items, by id."""
    scene: Scenery = Field(default_factory=Scenery)
    """Walls, cover, obstacles, the ground, and items that lie about."""
    characters: dict[NewId, Sheet]
    """The cast, by id."""

    @property
    def armoury(self) -> Armoury:
        makes = self.house.guns
        own = {name: makes[item.like] for name, item in self.items.items() if item.like in makes}
        return Armoury({**own, **makes} if own else makes, self.house.ammo, slow_rounds=True)

    def kind(self, name: str, gun: Gun | None = None) -> str:
        """The id under which an item is defined. A gun with a name of its own is of its make's kind."""
        return gun.model if gun and name not in self.items else name

    def item(self, name: str, gun: Gun | None = None) -> Item:
        kind = self.kind(name, gun)
        if kind not in self.items:
            return built_in(kind)
        return completed(gun.model if gun else kind, self.items[kind])


class State(models.State):
    """state.yaml: the world after a turn."""

    characters: dict[NewId, Character] = {}
    """Everyone in the fight, by id."""
    ground: list[Lying] = []
    """Items that lie about."""
    placed: list[Placed] = []
    """The scene's items that have been put into play, so that none appears twice."""


def place_items(game: Game, state: State) -> None:
    """Lay out those items of the scene that are new to the fight."""
    earlier = list(state.placed)
    for placed in game.scene.items:
        if placed in earlier:
            earlier.remove(placed)
            continue
        gun = game.armoury.issue({}, [placed.item]).get(placed.item)
        state.placed.append(placed.model_copy())
        state.ground.append(Lying(item=placed.item, at=placed.at, raised=placed.raised, gun=gun))
