"""How an attack is described, and what bars each way of making one (A-2.3 to A-2.9, A-7.8, A-9.1, A-H.23)."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from turnproc.core.fields import Model, Rule
from turnproc.core.geometry import angle_between, bearing, distance
from turnproc.core.problems import Fault, KeyPath, slip
from turnproc.rulesets.ellinwood.fight import EPSILON, Fight, Fighter
from turnproc.rulesets.ellinwood.gear import Item
from turnproc.rulesets.ellinwood.grips import victim_of
from turnproc.rulesets.ellinwood.limbs import arms, held
from turnproc.rulesets.ellinwood.rolls import is_dragged
from turnproc.rulesets.ellinwood.steps import Bar, chance, fact, law
from turnproc.rulesets.ellinwood.vocabulary import LEG, ItemName, Mode, Technique, Zone, bare, within


class Blows(Model):
    """A way to attack."""

    mode: Annotated[Mode | None, Rule("A-1.1")] = None
    """Fair, dirty or wrestle. It may be left out with an item or a technique."""
    zones: Annotated[list[Zone], Rule("A-2.3")] = Field(default=[], max_length=20)
    """Where the blows land, in order. For a lock, the joint; for a disarm, the hand."""
    technique: Annotated[Technique | None, Rule("A-2.3")] = None
    """When wrestling: grab, throw, disarm, lock or choke."""
    item: ItemName | None = None
    """What to strike with; it must be in hand."""
    metres: Annotated[float, Rule("A-7.3")] = Field(default=0, ge=0, le=1.5)
    """How far a throw sends him."""

    @property
    def style(self) -> Mode:
        """A-H.21."""
        return self.mode or ("wrestle" if self.technique else "dirty")

    @property
    def opening(self) -> str:
        """The technique, or the first zone."""
        return self.technique or (bare(self.zones[0]) if self.zones else "")

    def told(self, fight: Fight, me: Fighter) -> dict[str, Any]:
        item = fight.thing(me, self.item) if self.item else None
        return {"mode": self.style, "zones": self.zones, "technique": self.technique, "item": item}


class Strike(Blows):
    """A way to attack, with a second for when the first no longer fits."""

    else_: Blows | None = Field(default=None, alias="else")
    """The fallback (A-H.23)."""

    def told(self, fight: Fight, me: Fighter) -> dict[str, Any]:
        return {**super().told(fight, me), "fallback": self.else_.told(fight, me) if self.else_ else None}

    def flaws(self, fight: Fight) -> Iterator[Bar]:
        """What is wrong with it wherever the two may stand."""
        yield from _flaws(fight, self)
        if self.else_:
            yield from (bar._replace(path=("else", *bar.path)) for bar in _flaws(fight, self.else_))

    def slips(self, fight: Fight, me: Fighter, path: KeyPath = ()) -> Iterator[Fault]:
        for index, zone in enumerate(self.zones if self.item and not self.technique else ()):
            if self.item and not item_reaches(fight, fight.item(me, self.item), zone):
                yield slip("item_too_short", (*path, "zones", index), "A-9.2")

    def fitted(self, fight: Fight, me: Fighter, foe: Fighter, *, opening: bool) -> tuple[Blows | None, list[Bar]]:
        """A-H.23: what can be made of it now, and the bars that the first choice meets."""
        bars = [bar for bar in _misfits(self, fight, me, foe, opening) if fight.binds(me, bar)]
        if not bars:
            return self, bars
        if self.else_:
            second = [bar for bar in _misfits(self.else_, fight, me, foe, opening) if fight.binds(me, bar)]
            if not second:
                return self.else_, bars
            return _without(self, bars) or _without(self.else_, second), bars
        return _without(self, bars), bars


def _without(blows: Blows, bars: list[Bar]) -> Blows | None:
    if any(bar.path[:1] != ("zones",) for bar in bars):
        return None
    barred = {bar.path[1] for bar in bars}
    zones = [zone for index, zone in enumerate(blows.zones) if index not in barred]
    return blows.model_copy(update={"zones": zones}) if zones else None


def _flaws(fight: Fight, blows: Blows) -> Iterator[Bar]:
    if blows.style == "wrestle":
        yield from _wrestling_flaws(blows)
        return
    if blows.technique:
        yield fact("technique_needs_wrestle", "A-2.3", "technique")
    elif not blows.zones:
        yield fact("no_zones", "A-1.1")
    elif not blows.mode and not blows.item:
        yield law("no_mode", "A-1.1")
    if blows.style == "fair":
        if blows.item:
            yield law("fair_with_item", "A-2.7", "item")
        for index, zone in enumerate(blows.zones):
            if bare(zone) not in fight.house.fair_zones:
                yield law("unfair_zone", "A-2.3", "zones", index)


def _wrestling_flaws(blows: Blows) -> Iterator[Bar]:
    if not blows.technique:
        yield fact("no_technique", "A-1.1")
    elif blows.technique == "hold":
        yield fact("hold_not_first", "A-H.44", "technique")
    if blows.item and blows.technique != "choke":
        yield law("wrestle_with_item", "A-9.1", "item")
    if blows.technique == "lock" and blows.zones and bare(blows.zones[0]) not in ("hand", "shoulder"):
        yield fact("lock_zone", "A-7.12", "zones", 0)


def _misfits(blows: Blows, fight: Fight, me: Fighter, foe: Fighter, opening: bool) -> Iterator[Bar]:
    if blows.item:
        yield from held(me, blows.item, "A-H.21")
    if blows.style == "wrestle" and not arms(me.body):
        yield fact("no_arms", "A-H.29")
    if victim := victim_of(fight, me):
        yield from _gripping_misfits(blows, victim, foe)
    if blows.style == "fair":
        yield from _fair_misfits(fight, me, foe, opening)
    if foe.body.posture == "standing" and me.body.posture != "standing":
        yield from _low_misfits(fight, blows, me)


def _gripping_misfits(blows: Blows, victim: Fighter, foe: Fighter) -> Iterator[Bar]:
    if victim.body.grip not in ("held", "slack"):
        if blows.style != "wrestle" or foe is not victim:
            yield law("only_wrestling", "A-7.2")
    elif blows.style != "dirty" or blows.item or foe is not victim:
        yield law("holder_blows", "A-7.8")
    else:
        for index, zone in enumerate(blows.zones):
            if bare(zone) not in (*LEG, "belly", "head"):
                yield law("holder_blows", "A-7.8", "zones", index)


def _fair_misfits(fight: Fight, me: Fighter, foe: Fighter, opening: bool) -> Iterator[Bar]:
    mine, his = me.body.posture, foe.body.posture
    if mine == "prone":
        yield law("fair_from_ground", "A-2.8" if his == "standing" else "A-2.5", "mode")
    elif mine == "kneeling" and his != "standing":
        yield law("fair_from_ground", "A-2.5", "mode")
    if his == "prone" or (his == "kneeling" and not foe.body.knelt_in_brawl):
        yield law("fair_on_fallen", "A-2.5", "mode")
    if opening and any(who != me.id for who in foe.body.brawling):
        yield law("fair_on_busy", "A-2.6", "mode")
    if opening and is_behind(fight, me, foe):
        yield law("fair_from_behind", "A-2.6", "mode")


def _low_misfits(fight: Fight, blows: Blows, me: Fighter) -> Iterator[Bar]:
    prone = me.body.posture == "prone"
    if blows.style == "wrestle" and prone:
        yield law("wrestle_from_ground", "A-2.8", "technique")
    for index, zone in enumerate(() if blows.technique else blows.zones):
        if not within(zone, "foot", fight.house.highest["prone" if prone else "kneeling"]):
            yield law("zone_too_high", "A-2.8" if prone else "A-2.9", "zones", index)


def unfit_for_melee(fight: Fight, me: Fighter) -> Iterator[Bar]:
    if me.body.supporting or me.body.supported_by:
        yield law("burdened", "A-12.16")
    if me.dragging or is_dragged(fight, me):
        yield law("burdened", "A-12.17")


def target_bars(fight: Fight, me: Fighter, target: str, rule: str) -> Iterator[Bar]:
    yield from fight.missing(me, target, rule)
    if target in fight and fight[target].body.dead:
        yield chance("target_dead", rule, "target")


def is_behind(fight: Fight, me: Fighter, foe: Fighter) -> bool:
    """A-H.15."""
    if distance(me.body.at, foe.body.at) < EPSILON:
        return False
    return angle_between(foe.body.facing, bearing(foe.body.at, me.body.at)) > fight.house.behind + EPSILON


def item_reaches(fight: Fight, item: Item, zone: str) -> bool:
    """A-9.2."""
    return within(zone, fight.house.lowest[item.length], "head")


def weapon(fight: Fight, me: Fighter, blows: Blows) -> Item | None:
    """The item that at least one of the blows is struck with (A-9.1)."""
    if not blows.item or blows.technique or blows.item not in me.body.holding:
        return None
    item = fight.item(me, blows.item)
    return item if any(item_reaches(fight, item, zone) for zone in blows.zones) else None
