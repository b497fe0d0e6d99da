"""A character's way through a game: his sheet is checked, he enters, and is carried to the next fight."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from turnproc.core.fields import clone
from turnproc.core.geometry import bearing, distance, rounded
from turnproc.core.problems import Fault, KeyPath, slip
from turnproc.rulesets.ellinwood import prisoners, sheets
from turnproc.rulesets.ellinwood.model.fuses import match_fuses
from turnproc.rulesets.ellinwood.model.items import BUILT_IN
from turnproc.rulesets.ellinwood.model.layout import Layout, Stance
from turnproc.rulesets.ellinwood.model.paces import too_weak
from turnproc.rulesets.ellinwood.model.scenery import Placed
from turnproc.rulesets.ellinwood.model.sheet import Character, Sheet
from turnproc.rulesets.ellinwood.model.stable import tethered
from turnproc.rulesets.ellinwood.model.state import Game, State, place_items
from turnproc.rulesets.ellinwood.model.unseen import conceal_twins
from turnproc.rulesets.ellinwood.model.vocabulary import sided
from turnproc.rulesets.mechanisms import GunSheet

HEALABLE = ("vitality", "bleeding", "injuries", "horse")
_BEYOND_ANY_BEAST = 200


def game_faults(game: Game) -> Iterator[Fault]:
    house = game.house
    for name, item in game.items.items():
        if item.like and item.like not in BUILT_IN and item.like not in house.guns:
            yield Fault("unknown_item", ("items", name, "like"), "A-9.7", item=item.like)
        if item.ballistics and item.ballistics not in house.ballistics:
            yield Fault("unknown_ballistics", ("items", name, "ballistics"), "A-H.25", known=list(house.ballistics))
    for key, table in (("locations", house.locations), ("horse_locations", house.horse_locations)):
        if not any(top for zone, top in table.items() if zone != "empty"):
            yield Fault("no_locations", ("house", key), "A-H.30")
    if house.gap >= house.reach:
        yield Fault("gap_beyond_reach", ("house", "gap"), "A-H.13")
    for index, placed in enumerate(game.scene.items):
        if not is_known_item(game, placed.item):
            yield Fault("unknown_item", ("scene", "items", index, "item"), "A-9.2", item=placed.item)
        elif placed.fuse and not game.item(placed.item).blast:
            yield Fault("not_explosive", ("scene", "items", index, "fuse"), "A-H.66")
    yield from _cast_faults(game, game.characters)
    yield from prisoners.grip_faults(game, game.characters)
    for who, sheet in game.characters.items():
        yield from _odd_numbers(sheet, ("characters", who))
        for index, other in enumerate(sheet.brawling):
            if other in game.characters and not _close(game, sheet, game.characters[other]):
                yield slip("brawl_too_far", ("characters", who, "brawling", index), "A-1.13")


def _odd_numbers(sheet: Sheet, path: KeyPath) -> Iterator[Fault]:
    """They can be played, but are more likely slips of the keys."""
    for name, value in sheet.attributes:
        if value > _BEYOND_ANY_BEAST:
            yield Fault("superhuman", (*path, "attributes", name), "A-H.1", severity="note", value=value)
    if sheet.vitality and sheet.max_vitality and sheet.vitality > sheet.max_vitality:
        yield Fault(
            "more_than_whole", (*path, "vitality"), severity="warning", value=sheet.vitality, whole=sheet.max_vitality
        )


def state_faults(game: Game, state: State) -> Iterator[Fault]:
    yield from _cast_faults(game, state.characters)
    for who, body in state.characters.items():
        for index in (index for index, fuse in enumerate(body.burning) if not game.item(fuse.item).blast):
            yield Fault("not_explosive", ("characters", who, "burning", index), "A-H.66")
    for index, lying in enumerate(state.ground):
        if lying.gun and lying.gun.model not in game.armoury.makes:
            yield Fault("unknown_item", ("ground", index, "gun", "model"), "A-9.2", item=lying.gun.model)


def _close(game: Game, one: Sheet, other: Sheet) -> bool:
    return distance(one.at, other.at) < game.house.reach


def is_known_item(game: Game, name: str) -> bool:
    return name in BUILT_IN or name in game.items or name in game.house.guns


def _cast_faults(game: Game, cast: Mapping[str, Sheet]) -> Iterator[Fault]:
    armoury = game.armoury
    for who, sheet in cast.items():
        path: KeyPath = ("characters", who)
        yield from armoury.faults(sheet.guns, path)
        for key, names in (("holding", sheet.holding), ("carrying", sheet.carrying)):
            for index, name in enumerate(names):
                if not is_known_item(game, name) and name not in sheet.guns:
                    yield Fault("unknown_item", (*path, key, index), "A-9.2", item=name)
        if sheet.tied_with and not is_known_item(game, sheet.tied_with):
            yield Fault("unknown_item", (*path, "tied_with"), "A-9.2", item=sheet.tied_with)
        if who in sheet.brawling:
            yield Fault("self_target", (*path, "brawling"), "A-1.12")


def _sheet_fields(sheet: Sheet) -> dict[str, Any]:
    return {name: clone(value) for name, value in sheet if name in Sheet.model_fields}


def enter(game: Game, sheet: Sheet) -> Character:
    fields = _sheet_fields(sheet)
    whole = max(1, game.house.base_vitality + sheet.attributes.endurance)
    fields["max_vitality"] = sheet.max_vitality or (sheet.vitality if (sheet.vitality or 0) > 0 else whole)
    fields["vitality"] = fields["max_vitality"] if sheet.vitality is None else sheet.vitality
    fields["at"] = rounded(sheet.at)
    if isinstance(sheet.facing, str):
        other = game.characters.get(sheet.facing)
        fields["facing"] = round(bearing(sheet.at, other.at), 2) if other else 0.0  # A-H.45
    fields["guns"] = game.armoury.issue(sheet.guns)
    body = sheets.Character.model_construct(**fields)
    body.knelt_in_brawl = body.posture == "kneeling"
    tidy(game, body)
    if body.vitality <= 0:
        body.dead |= body.vitality <= game.house.death
        body.unconscious, body.wakes_in = not body.dead, None if body.dead else 0
    if not body.awake:
        body.posture = "prone"
    if body.horse and (body.horse.lying or not body.awake):
        body.horse.mounted = False
        tidy(game, body)
    prisoners.enter_held(body, sheet)
    return body


def tidy(game: Game, body: Character) -> None:
    """Fill in what a sheet or a ruling may leave implied."""
    _mend_climb(game, body)
    _issue_guns(game, body)
    prisoners.tidy_bonds(body)
    conceal_twins(body)
    match_fuses(body.burning, body.holding, body.carrying)
    for wound in body.wounds:
        wound.zone = sided(wound.zone)
    if horse := body.horse:
        horse.heading = body.facing if horse.heading is None else horse.heading
        horse.dead |= horse.vitality <= 0
        horse.lying |= horse.dead or too_weak(game.house, horse)
        if horse.mounted:
            horse.at = None
            body.posture = "standing" if body.awake else body.posture
        else:
            horse.at, horse.gait, horse.bolting = horse.at or body.at, "halt", False


def _mend_climb(game: Game, body: Character) -> None:
    """One whom a ruling lays out or moves away is no longer on the wall."""
    ways = game.house.ways
    if body.climbing and not (body.awake and distance(body.at, body.climbing.at) <= ways.arm + 2 * ways.margin):
        body.climbing = None
        body.elevation = Layout(game.scene, ways, {}, ()).surface(Stance(body.at, body.elevation))


def _issue_guns(game: Game, body: Character) -> None:
    """Every gun among his items gets its own name and its own rounds, and every gun is among his items."""
    armoury, seen = game.armoury, set()
    for items in (body.holding, body.carrying):
        for index, name in enumerate(items):
            model = body.guns[name].model if name in body.guns else name
            if model in armoury.makes:
                number = 1
                while items[index] in seen:
                    number += 1
                    items[index] = f"{name}_{number}"
                seen.add(items[index])
                if items[index] not in body.guns:
                    body.guns[items[index]] = armoury.new_gun(items[index], GunSheet(model=model))
    body.carrying += [name for name in body.guns if name not in seen]


def open_fight(game: Game, state: State) -> None:
    cast = state.characters
    for who, other in [(who, other) for who, body in cast.items() for other in body.brawling if other in cast]:
        cast[other].brawling.append(who)
    for body in cast.values():
        body.brawling = sorted(set(body.brawling))
        body.knelt_in_brawl &= bool(body.brawling)
    place_items(game, state)


def carry_over(body: Character, healed: Collection[str]) -> Sheet:
    sheet = sheets.Sheet.model_construct(**_sheet_fields(body))
    sheet.guns = {name: GunSheet(**vars(gun)) for name, gun in body.guns.items()}
    sheet.brawling, sheet.cover, sheet.held_by = [], None, body.held_by if body.hostage else None
    if body.climbing:
        sheet.at, sheet.elevation = body.climbing.at, body.climbing.elevation
    if not body.dead:
        sheet.vitality = (
            body.max_vitality if "vitality" in healed else min(body.vitality + body.breath, body.max_vitality)
        )
        sheet.unconscious, sheet.posture = False, "standing"
    for wound in sheet.wounds:
        wound.since, wound.treatments, wound.pressed = 0, [], []
        wound.bleeding = None if "bleeding" in healed else wound.bleeding
        wound.injury = None if "injuries" in healed else wound.injury
    sheet.wounds = [wound for wound in sheet.wounds if wound.bleeding or wound.injury]
    if horse := sheet.horse:
        horse.gait, horse.tempo, horse.bolting, horse.at, horse.heading = "halt", 0, False, None, None
        if "horse" in healed:
            horse.vitality, horse.damage, horse.leg_damage = horse.vitality + horse.damage, 0, 0
        horse.lying = False
        sheet.horse = None if horse.dead else horse
    return sheet


def carry_scene(game: Game, state: State) -> list[str]:
    """What was picked up lies there no more, and what was dropped does."""
    place_items(game, state := clone(state))
    kinds = [game.kind(each.item, each.gun) for each in state.ground]
    items = [
        Placed(item=kind, at=each.at, raised=each.raised, elevation=each.elevation)
        for kind, each in zip(kinds, state.ground, strict=True)
    ]
    horses = [tethered(horse) for horse in state.horses if horse.is_there and not horse.dead]
    game.scene = state.scenery(game).as_it_stands().model_copy(update={"items": items, "horses": horses})
    return kinds
