"""game.yaml and state.yaml as wholes."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from turnproc.core import models
from turnproc.core.apart import Apart, blank
from turnproc.core.fields import IF_SET, NewId, clone
from turnproc.rulesets.ellinwood.model.editions import second_edition
from turnproc.rulesets.ellinwood.model.events import Thing
from turnproc.rulesets.ellinwood.model.house import House
from turnproc.rulesets.ellinwood.model.items import Item, built_in, completed
from turnproc.rulesets.ellinwood.model.layout import Layout
from turnproc.rulesets.ellinwood.model.scenery import (
    DoorState,
    Lying,
    Obstacle,
    Placed,
    PlaceId,
    Scenery,
    Shelter,
    Wall,
)
from turnproc.rulesets.ellinwood.model.sheet import Character, Sheet
from turnproc.rulesets.ellinwood.model.sites import Site
from turnproc.rulesets.ellinwood.model.skills import Skill
from turnproc.rulesets.ellinwood.model.stable import Loose, Tethered, turned_loose
from turnproc.rulesets.mechanisms import Armoury, Gun


class Game(models.Game):
    """game.yaml: the rules, the house rules, the scene, and the cast as the fight begins."""

    house: Annotated[House, Apart()] = Field(default_factory=blank(House))
    """Overrides of the house numbers and tables."""
    items: dict[Annotated[str, Field(max_length=100)], Annotated[Item, Apart()]] = {}
    """The GM's own items, by id."""
    skills: dict[Annotated[str, Field(min_length=1, max_length=100)], Skill] = Field(default={}, max_length=500)
    """The GM's own skills, by id. Sheets list them (A-H.69)."""
    scene: Annotated[Scenery, Apart()] = Field(default_factory=blank(Scenery))
    """Walls, cover, obstacles, the ground, and items that lie about."""
    characters: dict[NewId, Sheet]
    """The cast, by id."""

    @classmethod
    def house_of(cls, edition: int) -> House | None:
        return second_edition() if edition > 1 else None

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
    ground: list[Annotated[Lying, Apart()]] = []
    """Items that lie about."""
    placed: list[Annotated[Placed, Apart()]] = []
    """The scene's items that have been put into play, so that none appears twice."""
    horses: Annotated[list[Annotated[Loose, Apart()]], IF_SET] = []
    """Horses with no owner."""
    horses_placed: Annotated[list[Annotated[Tethered, Apart()]], IF_SET] = []
    """The scene's horses that have been put into play."""

    walls: Annotated[list[Annotated[Wall, Apart()]], IF_SET] = Field(default=[], max_length=500)
    """Those that the fight has added to game.yaml's."""
    cover: Annotated[list[Annotated[Shelter, Apart()]], IF_SET] = Field(default=[], max_length=500)
    """The same for cover."""
    obstacles: Annotated[list[Annotated[Obstacle, Apart()]], IF_SET] = Field(default=[], max_length=500)
    """And for obstacles."""
    removed: Annotated[list[PlaceId], IF_SET] = Field(default=[], max_length=1500)
    """The names of game.yaml's walls, cover and obstacles that are gone."""
    doors: Annotated[dict[PlaceId, DoorState], IF_SET] = {}
    """The state of each door, by id."""
    broken: Annotated[list[PlaceId], IF_SET] = []
    """Doors that have been forced."""

    def scenery(self, game: Game) -> Layout:
        """The place as it now is. game.yaml's part is not stored, so that the GM can still edit it."""
        scene = game.scene
        if self.walls or self.cover or self.obstacles or self.removed:
            kept = {
                key: [each for each in getattr(scene, key) if each.name not in self.removed] + added
                for key, added in (("walls", self.walls), ("cover", self.cover), ("obstacles", self.obstacles))
            }
            scene = scene.model_copy(update=kept)
        return Layout(scene, game.house.ways, self.doors, self.broken)


def place_items(game: Game, state: State) -> None:
    """Lay out those items, horses and doors of the scene that are new to the fight."""
    _place_horses(game, state)
    state.doors = state.scenery(game).doors
    earlier = list(state.placed)
    for placed in game.scene.items:
        if placed in earlier:
            earlier.remove(placed)
            continue
        state.placed.append(placed.model_copy())
        lay_down(game, state, placed)


def lay_down(game: Game, state: State, placed: Placed) -> None:
    gun = game.armoury.issue({}, [placed.item]).get(placed.item)
    state.ground.append(
        Lying(item=placed.item, at=placed.at, raised=placed.raised, elevation=placed.elevation, gun=gun)
    )
    state.ground[-1].fuse = clone(placed.fuse)


def sites_of_horses(horses: Iterable[Tethered]) -> Iterator[Site]:
    """One goes to a loose horse as to a thing on the ground (A-H.57, A-H.65)."""
    for horse in horses:
        if not horse.dead and (not isinstance(horse, Loose) or horse.is_there):
            yield Site("horse", "point", [horse.at], Thing("horse"), "item", elevation=0)


def site_of_thing(game: Game, lying: Placed) -> Site:
    """What lies on the ground is a place (A-H.57)."""
    named = thing(game, lying.item, lying.gun if isinstance(lying, Lying) else None)
    return Site(lying.item, "point", [lying.at], named, "item", elevation=lying.elevation)


def _place_horses(game: Game, state: State) -> None:
    """Each is known by where it first stood, so that the GM may mend its stats without making a second."""
    earlier = [horse.at for horse in state.horses_placed]
    for horse in game.scene.horses:
        if horse.at in earlier:
            earlier.remove(horse.at)
            continue
        state.horses_placed.append(Tethered(at=horse.at))
        state.horses.append(turned_loose(horse, horse.at))


def thing(game: Game, name: str, gun: Gun | None) -> Thing:
    item = game.item(name, gun)
    return Thing(game.kind(name, gun), item.name, item.forms.model_dump() if item.forms else None)
