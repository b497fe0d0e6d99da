"""The scene as it now stands: what stops sight, what stops a move, and who is on or under a roof (A-H.58, A-H.60)."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from turnproc.core.fields import Point
from turnproc.core.geometry import crossing, distance
from turnproc.rulesets.ellinwood.model.barriers import Barrier, Barriers, barriers_of
from turnproc.rulesets.ellinwood.model.house import Ways
from turnproc.rulesets.ellinwood.model.scenery import DoorState, Scenery, Wall
from turnproc.rulesets.ellinwood.model.sites import Site, sites_of
from turnproc.rulesets.ellinwood.model.terrain import BARRED, Terrain
from turnproc.rulesets.ellinwood.model.vocabulary import EPSILON, Height


class Located(Protocol):
    """A character, a thing on the ground, or a `Stance`."""

    @property
    def at(self) -> Point: ...
    @property
    def elevation(self) -> float: ...


class Stance(NamedTuple):
    """A point with its height."""

    at: Point
    elevation: float = 0


Where = Point | Located
"""A bare point is on the ground."""


def stance(where: Where) -> Stance:
    if isinstance(where, Stance):
        return where
    return Stance(where) if isinstance(where, tuple) else Stance(where.at, where.elevation)


class _Plan:
    """What is worked out from a scene whatever its doors' states. A scene is replaced, and never changed in place."""

    def __init__(self, scene: Scenery) -> None:
        self.scene = scene

    def __hash__(self) -> int:
        return id(self.scene)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Plan) and other.scene is self.scene

    @cached_property
    def barriers(self) -> Barriers:
        return barriers_of(self.scene)

    @cached_property
    def sites(self) -> Sequence[Site]:
        return list(sites_of(self.scene))

    @cached_property
    def by_id(self) -> Mapping[str, Sequence[Site]]:
        found: dict[str, list[Site]] = {}
        for site in self.sites:
            found.setdefault(site.id, []).append(site)
        return found

    @cached_property
    def points(self) -> Sequence[Site]:
        return [site for site in self.sites if site.shape == "point"]

    @cached_property
    def areas(self) -> Sequence[Site]:
        return [site for site in self.sites if site.shape == "area"] if self.scene.places else []

    @cached_property
    def boxes(self) -> list[tuple[float, float, float, float, Site]]:
        sides = (([x for x, _ in site.points], [y for _, y in site.points], site) for site in self.areas)
        return [(min(xs), max(xs), min(ys), max(ys), site) for xs, ys, site in sides]


@lru_cache(maxsize=8)
def _first_of(plan: _Plan) -> _Plan:
    """Every check, brief and turn of a run asks about the same scene."""
    return plan


class Layout:
    """What the rules ask about the place. Its `doors` are its own copy, so that a rehearsal may open them."""

    def __init__(self, scene: Scenery, ways: Ways, doors: Mapping[str, DoorState], broken: Collection[str]) -> None:
        self.scene, self.ways, self._plan = scene, ways, _first_of(_Plan(scene))
        self.cover, self.obstacles, self.ground = scene.cover, scene.obstacles, scene.ground
        self.doors = {id: doors.get(id, "open" if door.broken else door.state) for id, door in scene.doors.items()}
        self.broken = {
            id for id, door in scene.doors.items() if (door.broken or id in broken) and self.doors[id] == "open"
        }

    def set_door(self, id: str, state: DoorState, *, broken: bool = False) -> None:
        self.doors[id] = state
        self.broken = self.broken | {id} if broken else self.broken - {id} if state != "open" else self.broken

    def as_it_stands(self) -> Scenery:
        """For the next fight's game.yaml."""
        doors = {
            id: door.model_copy(update={"state": self.doors[id], "broken": id in self.broken})
            for id, door in self.scene.doors.items()
        }
        return self.scene.model_copy(update={"doors": doors})

    @property
    def barriers(self) -> Barriers:
        return self._plan.barriers

    @property
    def sites(self) -> Sequence[Site]:
        return self._plan.sites

    @property
    def by_id(self) -> Mapping[str, Sequence[Site]]:
        return self._plan.by_id

    @property
    def points(self) -> Sequence[Site]:
        return self._plan.points

    @property
    def areas(self) -> Sequence[Site]:
        return self._plan.areas

    def areas_at(self, point: Point) -> list[Site]:
        """The smallest first."""
        x, y = point
        boxes = [((b - a) * (d - c), site) for a, b, c, d, site in self._plan.boxes if a <= x <= b and c <= y <= d]
        return [site for _, site in sorted(boxes, key=lambda box: box[0]) if site.holds(point)]

    # Sight

    def is_under_roof(self, where: Stance) -> bool:
        return any(site.roof > where.elevation for site in self.areas_at(where.at))

    def _is_roofed_off(self, low: Stance, high: Stance) -> bool:
        one_storey = high.elevation - low.elevation <= self.ways.arm and self.is_under_roof(high)
        return self.is_under_roof(low) and not one_storey

    def clear(self, one: Where, other: Where, ajar: Collection[str] = ()) -> bool:
        """Sight, shots and blasts pass between them. From a roof, only higher walls and other roofs stop them.

        The doors in `ajar` are taken to be open.
        """
        low, high = stance(one), stance(other)
        if low.elevation > high.elevation:
            low, high = high, low
        if high.elevation and self._is_roofed_off(low, high):
            return False
        for share, each in self.barriers.met(low.at, high.at):
            is_shut = self._is_shut(each) and each.id not in ajar and EPSILON < share < 1 - EPSILON
            if each.top > high.elevation and (each.kind == "wall" or is_shut):
                return False
        return True

    def walled(self, origin: Where, goal: Where) -> bool:
        return not self.clear(origin, goal)

    def _is_shut(self, barrier: Barrier) -> bool:
        return barrier.kind == "door" and self.doors[barrier.id] != "open"

    def in_reach(self, one: Where, other: Where, reach: float) -> bool:
        """Less than so far apart, at about one height, and with no wall between (A-4.1, A-H.60)."""
        one, other = stance(one), stance(other)
        close = distance(one.at, other.at) < reach - EPSILON and abs(one.elevation - other.elevation) <= self.ways.arm
        return close and self.clear(one, other)

    def shelters(self, there: Point, edge: Point, elevation: float) -> Iterator[Height]:
        """The cover between these points, for one at this height. A window is low cover."""
        for _, each in self.barriers.met(there, edge):
            if each.kind == "window" and each.top > elevation:
                yield "low"
            elif each.kind in ("low", "high") and not elevation:
                yield each.kind

    # Moves

    def floor(self, where: Stance) -> Site | None:
        """The roof that he stands on: the widest there of his own height, or else the one nearest to it."""
        roofs = [site for site in reversed(self.areas_at(where.at)) if site.roof] if where.elevation else []
        return min(roofs, key=lambda site: abs(site.roof - where.elevation), default=None)

    def surface(self, where: Stance) -> float:
        """The height at which a thing let go of there comes to rest."""
        floor = self.floor(where)
        return min(floor.roof, where.elevation) if floor else 0

    def stops(self, barrier: Barrier, elevation: float = 0, *, mounted: bool = False) -> bool:
        """One cannot pass it without first spending time on it, if at all."""
        if elevation and barrier.top <= elevation:
            return False
        if barrier.kind == "high":
            return self.ways.find and not mounted
        return barrier.kind in ("wall", "window") or self._is_shut(barrier)

    def first_stop(self, origin: Point, goal: Point, elevation: float = 0, *, mounted: bool = False) -> float | None:
        """The share of the straight way at which it is barred."""
        return next((share for share, _ in self._stops(origin, goal, elevation, mounted=mounted)), None)

    def what_stops(self, origin: Point, goal: Point, elevation: float) -> Barrier | None:
        """On foot. For the edge of a roof there is no barrier."""
        return next((each for _, each in self._stops(origin, goal, elevation, mounted=False)), None)

    def _stops(
        self, origin: Point, goal: Point, elevation: float, *, mounted: bool
    ) -> list[tuple[float, Barrier | None]]:
        """The nearest first. One who stands in a doorway may leave it either way."""
        stops: list[tuple[float, Barrier | None]] = [
            (share, each)
            for share, each in self.barriers.met(origin, goal)
            if self.stops(each, elevation, mounted=mounted) and (share > EPSILON or each.kind == "wall")
        ]
        if elevation or mounted:
            floor = self.floor(Stance(origin, elevation))
            if elevation and not floor and origin != goal:
                return [(0, None)]
            fences = [floor] if floor else self._closed_to_horses(origin)
            met = (crossing(origin, goal, *edge) for site in fences for edge in site.edges)
            stops += [(share, None) for share in met if share is not None and (floor or share > EPSILON)]
        return sorted(stops, key=lambda stop: stop[0])

    def is_barred(self, origin: Point, goal: Point, elevation: float) -> bool:
        """By more than a window, which he who finds his way has climbed through."""
        return any(not each or each.kind != "window" for _, each in self._stops(origin, goal, elevation, mounted=False))

    def terrain(self, where: Stance) -> Terrain | None:
        """What one who stands there finds his way among (A-H.59). None in the air."""
        floor = self.floor(where)
        if where.elevation and not floor:
            return None
        edges = tuple(floor.edges) if floor else ()
        return _terrain(self.barriers, tuple(self.doors.items()), tuple(self.ways.delays.items()), where[1], edges)

    def _closed_to_horses(self, origin: Point) -> list[Site]:
        """A horse that begins inside may be ridden out (A-H.59)."""
        return [site for site in self.areas if site.walled and not site.holds(origin)] if self.ways.find else []

    def walls_for_horse(self, origin: Point, goal: Point) -> list[Wall]:
        """All that may turn it from this way."""
        lines = [
            [each.one, each.other] for _, each in self.barriers.met(origin, goal) if self.stops(each, mounted=True)
        ]
        lines += [[*site.points, site.points[0]] for site in self._closed_to_horses(origin)]
        return [Wall.model_construct(line=line) for line in lines]

    @property
    def walls(self) -> list[Wall]:
        """With windows and shut doors."""
        stopping = (each for each in self.barriers.all if self.stops(each, mounted=True))
        return [Wall.model_construct(line=[each.one, each.other]) for each in stopping]


@lru_cache(maxsize=16)
def _terrain(
    barriers: Barriers,
    doors: tuple[tuple[str, DoorState], ...],
    delays: tuple[tuple[str, float], ...],
    elevation: float,
    roof_edges: tuple[tuple[Point, Point], ...],
) -> Terrain:
    """Every rehearsal of a turn, and the turn itself, get the same one, and so look for each way only once."""
    states, points = dict(doors), dict(delays)

    def delay(barrier: Barrier) -> float:
        if barrier.kind == "door" and states[barrier.id] != "closed":
            return 0 if states[barrier.id] == "open" else BARRED
        # A delay of 0 is still a crossing: the door has to be opened.
        return BARRED if barrier.kind in ("wall", "high") else max(points.get(barrier.kind, 0), EPSILON / 10)

    if elevation:
        higher = [each for each in barriers.all if each.top > elevation]
        barriers = Barriers([*higher, *(Barrier(*edge, "wall") for edge in roof_edges if edge[0] != edge[1])])
    return Terrain(barriers, delay)
