"""What people are shown: the state without its secrets, the condition table, prompts, the map, and the odds."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from turnproc.core.conditions import Reacted
from turnproc.core.events import Event
from turnproc.core.fields import Point
from turnproc.core.geometry import between
from turnproc.core.problems import Note
from turnproc.core.ruleset import SeenEvent
from turnproc.core.scene import Feature, Figure, Plight, Scene, Stroke
from turnproc.rulesets.ellinwood import prisoners
from turnproc.rulesets.ellinwood.burning import blast_features, blast_victims, fuse_prompts, fuses_near, with_fuses
from turnproc.rulesets.ellinwood.model.events import Attacked, Fired, Hurled, Lashed
from turnproc.rulesets.ellinwood.model.items import BUILT_IN
from turnproc.rulesets.ellinwood.model.sheet import Attributes, Character, Horse
from turnproc.rulesets.ellinwood.model.sites import site_named
from turnproc.rulesets.ellinwood.model.state import Game, State, thing
from turnproc.rulesets.ellinwood.model.unseen import conceal_twins, out_of_sight, seen_as
from turnproc.rulesets.ellinwood.places_told import whereabouts
from turnproc.rulesets.ellinwood.town import features_of
from turnproc.rulesets.mechanisms import GunSheet, own_makes

COLUMNS = ("vitality", "position", "hands", "carried", "wounds")
STAND_IN_VITALITY = 70
_USUAL_BALLISTICS = {fields.get("ballistics") for fields in BUILT_IN.values()}
_BANDS = ((100, "unhurt", 70), (66, "bruised", 55), (33, "hurt", 35), (0, "badly_hurt", 15))
"""The least percentage of vitality, how it looks, and its stand-in."""


def health(body: Character) -> tuple[str, int]:
    """How he looks to anybody, and the vitality that stands in for that."""
    if body.vitality <= 0:
        return "badly_hurt", 0
    return next((look, shown) for least, look, shown in _BANDS if body.vitality * 100 >= least * body.max_vitality)


def mask(game: Game, body: Character) -> Character:
    conceal_twins(body)
    hidden = out_of_sight(game, body)
    carried = [name for name in body.carrying if name not in hidden]
    seen = {name: seen_as(game, body, name) for name in (*body.holding, *carried)}
    body.holding, body.carrying = [seen[name] for name in body.holding], [seen[name] for name in carried]
    body.guns = {seen[name]: gun for name, gun in body.guns.items() if name in seen}
    body.concealed, body.standing_order, body.shots_from = [], None, []
    body.burning = [fuse for fuse in body.burning if not (fuse.stowed and fuse.item in hidden)]
    for field in ("aim", "loading", "last_step"):
        if work := getattr(body, field):
            setattr(body, field, work.model_copy(update={"gun": seen[work.gun]}) if work.gun in seen else None)
    if body.keeps_secrets:
        _mask_numbers(game, body)
    return body


def _mask_numbers(game: Game, body: Character) -> None:
    body.vitality, body.max_vitality = health(body)[1], STAND_IN_VITALITY
    body.attributes, body.marksmanship, body.skills = Attributes(), 0, []
    body.guns = {name: game.armoury.new_gun(name, GunSheet(model=gun.model)) for name, gun in body.guns.items()}
    body.wakes_in, body.tearing = None, 0
    for wound in body.wounds:
        wound.treatments = [work for work in wound.treatments if work.by != body.id]
        for hand in wound.pressed:
            hand.turns = 0
    if body.manoeuvre:
        body.manoeuvre.result, body.manoeuvre.left, body.manoeuvre.metres = 0, 1, 0
        body.manoeuvre.heading = body.manoeuvre.gait = None
    if horse := body.horse:
        seen = ("gait", "mounted", "at", "heading", "bolting", "lying", "dead", "damage", "leg_damage")
        body.horse = Horse(**{name: value for name, value in horse if name in seen})


def mask_state(game: Game, state: State) -> None:
    """Nobody knows what is left in a gun on the ground, nor what was moved by one who is erased from the view."""
    state.ground = [each for each in state.ground if each.unseen != ("taken" if each.by else "dropped")]
    state.horses = [each for each in state.horses if each.unseen != ("taken" if each.by else "dropped")]
    for horse in state.horses:
        horse.unseen = horse.by = None
    for lying in state.ground:
        lying.unseen = lying.by = None
        if lying.gun:
            lying.gun = game.armoury.new_gun(lying.item, GunSheet(model=lying.gun.model))


def mask_game(game: Game, seen: State) -> Game:
    """Without the GM's own items, skills, guns and ballistics that nobody in view has, and that do not lie about."""
    house = game.house
    own = own_makes(house.guns)
    unseen = {*game.items, *own}
    for names in _items_in_view(game, seen):
        if not unseen:
            break
        unseen.difference_update(names)
    items = {name: item for name, item in game.items.items() if name not in unseen}
    used = {each for item in items.values() for each in (item.like, item.ballistics)}
    guns = {name: make for name, make in house.guns.items() if name not in (own & unseen) - used}
    rows = {name: row for name, row in house.ballistics.items() if name in used or name in _USUAL_BALLISTICS}
    known = {id for body in seen.characters.values() for id in body.skills} if game.skills else set()
    skills = {id: skill for id, skill in game.skills.items() if id in known}
    house = house.model_copy(update={"guns": guns, "ballistics": rows})
    return game.model_copy(update={"items": items, "skills": skills, "house": house})


def _items_in_view(game: Game, seen: State) -> Iterator[list[str]]:
    yield [lying.item for lying in (*seen.ground, *game.scene.items)]
    yield [lying.gun.model for lying in seen.ground if lying.gun]
    for body in seen.characters.values():
        yield [*body.holding, *body.carrying, body.tied_with or ""] + [gun.model for gun in body.guns.values()]


def condition(game: Game, state: State, who: str, *, exact: bool) -> Mapping[str, Sequence[Note]]:
    body = state.characters[who]
    numbers = exact or not body.keeps_secrets
    look = health(body)[0]
    # One who bleeds is more than bruised, however much vitality he has left.
    look = "wounded" if look == "bruised" and any(each.bleeding or each.injury for each in body.wounds) else look
    vitality = Note("vitality", now=body.vitality, whole=body.max_vitality) if numbers else Note(look, who=who)
    carried = body.carrying if exact else [fuse.item for fuse in body.burning if fuse.stowed]
    held = [_item(game, body, name, "holds", numbers=numbers) for name in body.holding]
    stowed = [_item(game, body, name, "holds", numbers=True) for name in carried]
    hands = [*with_fuses(body, body.holding, held)] or [Note("empty_hands")] * bool(carried)
    wounds = [
        Note("wound", zone=wound.zone, bleeding=wound.bleeding, injury=wound.injury, treated=wound.treated,
             pressed=bool(wound.pressed))
        for wound in body.wounds
        if (wound.bleeding or wound.injury) and not body.dead
    ]  # fmt: skip
    position = [
        *_position(state, who, numbers=numbers),
        *whereabouts(game, state, body),
        *_covering(game, state, body, "covers"),
    ]
    position += fuses_near(game, state, body)
    return {
        "vitality": [] if body.dead else [vitality],
        "position": position,
        "hands": hands,
        "carried": [*with_fuses(body, carried, stowed, stowed=True)],
        "wounds": wounds,
    }


def _covering(game: Game, state: State, body: Character, key: str) -> Iterator[Note]:
    """Onlookers see what he aims at (A-H.51)."""
    if covering := body.covering:
        site = site_named(state.scenery(game), covering.at, body.at) if covering.at else None
        if site or covering.target:
            yield Note(key, target=covering.target, place=site and site.thing, spot=site and site.points[0])


def _item(game: Game, body: Character, name: str, key: str, *, numbers: bool) -> Note:
    gun = body.guns.get(name)
    rounds = (gun.loaded, gun.capacity, gun.ammo) if gun and numbers else None
    return Note(key, item=thing(game, name, gun), rounds=rounds)


def _position(state: State, who: str, *, numbers: bool) -> Iterator[Note]:
    body = state.characters[who]
    if not body.awake:
        yield Note("dead" if body.dead else "unconscious", who=who)
    elif not body.mount:
        yield Note("bent" if body.bent else body.posture, who=who)
    if horse := body.horse:
        vitality = horse.vitality if numbers and horse.damage and not horse.dead else None
        how = "dead" if horse.dead else "lying" if horse.lying else "bolting" if horse.bolting else horse.gait
        yield Note("rides" if horse.mounted else "horse", how=how, vitality=vitality)
    yield from prisoners.plight(state, who)
    for key, other in (
        ("hostage" if body.hostage and not body.choked else "held", body.held_by),
        ("supports", body.supporting),
        ("presses", body.pressing),
    ):
        if other:
            yield Note("choked" if key == "held" and body.choked else key, who=who, other=other)
    if foes := [foe for foe in body.brawling if foe not in (body.held_by, prisoners.hostage_in(state, who))]:
        yield Note("brawling", foes=foes)
    if body.cover:
        yield Note("cover", height=body.cover)
    if body.lost and body.awake:
        yield Note("lost", points=body.lost)
    if body.fleeing:
        yield Note("fleeing", turns=body.fleeing)


def prompts(game: Game, state: State, who: str) -> Iterator[Note]:
    body = state.characters[who]
    if not body.awake or body.fleeing:
        return
    yield from fuse_prompts(game, state, body)
    for other in body.brawling:
        if other in state.characters and state.characters[other].held_by == who:
            yield Note("ask_shield" if state.characters[other].hostage else "ask_hold", other=other)
    yield from prisoners.reminders(state, who)
    if body.held_by:
        yield Note("ask_submit" if body.hostage else "ask_struggle")
    elif not body.down and set(body.brawling) - {prisoners.hostage_in(state, who)}:
        yield Note("ask_brawl")
    if body.aim:
        yield Note("ask_aim", target=body.aim.target)
    yield from _covering(game, state, body, "ask_covering")
    if body.loading:
        yield Note("ask_reload")
    elif any(not body.guns[name].loaded for name in body.holding if name in body.guns):
        yield Note("ask_empty")
    patient = state.characters.get(body.aiding or "")
    if body.tearing or (patient and any(work.by == who for wound in patient.wounds for work in wound.treatments)):
        yield Note("ask_aid")
    if body.climbing:
        yield Note("ask_climb")
    if body.mount and body.mount.bolting:
        yield Note("ask_calm")


def scene(game: Game, state: State, events: Sequence[SeenEvent]) -> Scene:
    cast, place = state.characters, state.scenery(game)
    figures = [_figure(body, who, last_seen=who in state.last_seen) for who, body in cast.items()]
    features = list(features_of(place))
    for lying in (each for each in state.ground if each.is_there and not each.fuse):
        item = thing(game, lying.item, lying.gun)
        features.append(Feature("item", [lying.at], item.name or item.id))
    features += [Feature("horse", [body.horse.at]) for body in cast.values() if body.horse and body.horse.at]
    features += [Feature("horse", [horse.at]) for horse in state.horses if horse.is_there]
    features += blast_features(game, state, events)
    strokes = [stroke for event in events for stroke in _strokes(event) if stroke.who in cast]
    return Scene(figures, [*strokes, *_aims(game, state)], features)


def _figure(body: Character, who: str, *, last_seen: bool) -> Figure:
    plights: dict[Plight, bool] = {
        "dead": body.dead, "unconscious": body.unconscious, "tied": body.tied, "surrendered": body.surrendered,
    }  # fmt: skip
    worst = next((name for name, holds in plights.items() if holds), None)
    is_prone, is_mounted = body.posture == "prone", body.mount is not None
    return Figure(who, body.at, body.facing, is_prone, is_mounted, last_seen, body.elevation, worst or "")


def _aims(game: Game, state: State) -> Iterator[Stroke]:
    """The guns that are still on their marks as the turn ends (A-H.8, A-H.51)."""
    for who, body in state.characters.items():
        held = body.covering or body.aim
        if not held or body.down or who in state.last_seen:
            continue
        if mark := state.characters.get(held.target or ""):
            yield Stroke("aim", who, body.at, mark.at, target=mark.id)
        elif (
            body.covering and body.covering.at and (site := site_named(state.scenery(game), body.covering.at, body.at))
        ):
            is_short = site.kind in ("door", "window")
            yield Stroke("aim", who, body.at, between(*site.edges[0], 0.5) if is_short else site.nearest(body.at))


def _stretches(who: str, path: Sequence[Point], first: float | None, last: float | None) -> Iterator[Stroke]:
    """A move is dated by the end of its first half point. Its time is shared out by the stretches' lengths."""
    gone = [0.0, *accumulate(math.dist(*each) for each in pairwise(path))]
    begun = max((first or 0) - 0.5, 0)
    times = [None if last is None else round(last - (last - begun) * (1 - each / (gone[-1] or 1)), 3) for each in gone]
    for (start, end), (since, until) in zip(pairwise(path), pairwise(times), strict=True):
        yield Stroke("path", who, start, end, until if gone[-1] else last, since)


def _strokes(event: SeenEvent) -> Iterator[Stroke]:
    for who, key in (("actor", "path"), ("other", "other_path")):
        if path := event.get(key):
            yield from _stretches(event[who], path, event["at"], event.get("until", event["at"]))
    if (line := event.get("line")) and (event.get("target") or event["kind"] == "throw"):
        hit = event.get("hit")
        yield Stroke("blow" if hit is None else "hit" if hit else "miss", event["actor"], line[0], line[1], event["at"])


def measures(before: State, after: State, events: Sequence[Event], who: str) -> Mapping[str, bool | float]:
    own = [event for event in events if event.actor == who and isinstance(event, (Attacked, Fired, Lashed, Hurled))]
    blasted = blast_victims(events, who)
    targets = {event.target for event in own if event.target} | blasted

    def loss(other: str) -> int:
        both = other in before.characters and other in after.characters
        return max(0, before.characters[other].vitality - after.characters[other].vitality) if both else 0

    def downed(other: str) -> bool:
        both = other in before.characters and other in after.characters
        return both and before.characters[other].awake and not after.characters[other].awake

    return {
        "hits": bool(blasted) or any(event.zones or (isinstance(event, Attacked) and event.technique) for event in own),
        "damage_dealt": float(sum(loss(other) for other in targets)),
        "downs": any(downed(other) for other in targets),
        "is_hurt": loss(who) > 0,
        "damage_taken": float(loss(who)),
        "is_downed": downed(who),
        **dict(_conditional(events, who)),
        **dict(prisoners.chances(before, events, who)),
    }


def _conditional(events: Sequence[Event], who: str) -> Iterator[tuple[str, bool]]:
    """Only for a plan that has a branch or an aim."""
    for event in (event for event in events if event.actor == who):
        if isinstance(event, Reacted):
            yield "aim_fires" if event.fires else "takes_branch", True
        elif event.kind in ("aim", "unmet"):
            yield "aim_fires" if event.kind == "aim" else "takes_branch", False
