"""What people see: masks, the condition table, prompts, the names of guns, and the odds."""

from collections.abc import Iterator, Sequence

from turnproc.core.conditions import Reacted, Unmet
from turnproc.core.events import Event, Skipped
from turnproc.core.hints import Thing
from turnproc.core.problems import Note
from turnproc.core.ruleset import Summary
from turnproc.rulesets.chips.model.events import Aimed, Fell, Hit, Initiative, NoReaction, Reloaded, Shot
from turnproc.rulesets.chips.model.game import Game
from turnproc.rulesets.chips.model.house import BANDS
from turnproc.rulesets.chips.model.reloads import main_action
from turnproc.rulesets.chips.model.state import Gunfighter, State
from turnproc.rulesets.chips.plot import has_a_name
from turnproc.rulesets.mechanisms import Firearm, GunSheet, own_makes

COLUMNS = ("guns", "wounds", "stress", "situation")
_SORTS = {
    **dict.fromkeys(
        ("colt", "remington", "smith_wesson", "schofield", "merwin", "cap_revolver"), ("revolver", "pistol")
    ),
    **dict.fromkeys(("winchester", "henry", "spencer", "carbine"), ("rifle", "carbine", "long_gun")),
}


def mask(game: Game, character: Gunfighter) -> Gunfighter:
    """Nobody knows what another carries unseen; nor the numbers of one who keeps secrets."""
    known = sorted({*character.holding, *character.shown} & character.guns.keys())
    character.carrying = []
    character.guns = {name: character.guns[name] for name in known}
    character.forget_missing_guns()
    if character.keeps_secrets:
        character.firearms = character.skill = character.stress = 0
        for name, gun in character.guns.items():
            outside = GunSheet(model=gun.model, open=gun.open, cylinder_out=gun.cylinder_out, dirty=gun.dirty)
            character.guns[name] = game.house.armoury.new_gun(name, outside)
    return character


def mask_game(game: Game, seen: State) -> Game:
    """Without the GM's own makes of gun that nobody in view has."""
    unseen = own_makes(game.house.guns) - {gun.model for each in seen.characters.values() for gun in each.guns.values()}
    guns = {name: make for name, make in game.house.guns.items() if name not in unseen}
    return game.model_copy(update={"house": game.house.model_copy(update={"guns": guns})}) if unseen else game


def things(game: Game, state: State, who: str) -> Iterator[Thing]:
    for name, gun in state.characters[who].guns.items():
        yield Thing("item", name, [name] * (name != gun.model), [gun.model, "gun", *_SORTS.get(gun.model, ())])


def condition(game: Game, state: State, who: str, *, exact: bool) -> dict[str, list[Note]]:
    fighter = state.characters[who]
    counted = exact or not fighter.keeps_secrets
    situation = [Note("circumstance", circumstance=circumstance) for circumstance in fighter.situation]
    situation = [] if fighter.is_out else situation
    if fighter.hands != "both":
        situation.append(Note("one_hand", hands=fighter.hands))
    if begun := fighter.loading:
        situation.append(Note("loading", step=begun.step, paid=begun.paid, cost=begun.cost))
    return {
        "guns": [_gun(game.house.armoury.firearm(name, gun), counted=counted) for name, gun in fighter.guns.items()],
        "wounds": list(_health(game, fighter)),
        "stress": [Note("stress", stress=fighter.stress)] if counted and fighter.stress else [],
        "situation": situation,
    }


def _health(game: Game, fighter: Gunfighter) -> Iterator[Note]:
    if fighter.is_out:
        yield Note("down", who=fighter.id) if fighter.down else Note("fled", who=fighter.id)
    if fighter.wounds and not fighter.down:
        yield Note("wounds", wounds=fighter.wounds, most=game.house.wounds.down)


def _gun(firearm: Firearm, *, counted: bool) -> Note:
    name, gun = firearm.name, firearm.gun
    marks = ["broken_open" if firearm.mechanism.revolver else "open"] if gun.open else []
    marks += [mark for mark, holds in (("cylinder_out", gun.cylinder_out), ("dirty", gun.dirty)) if holds]
    if not counted:
        return Note("gun_seen", gun=name, model=gun.model, marks=marks)
    counts = gun.model_dump(include={"loaded", "capacity", "charged", "rammed", "spent", "ammo", "speedloaders"})
    spares = [spare.loaded for spare in gun.cylinders]
    return Note("gun", gun=name, model=gun.model, marks=marks, spares=spares, **counts)


def prompts(game: Game, state: State, who: str) -> Iterator[Note]:
    fighter = state.characters[who]
    if fighter.is_out:
        return
    if begun := fighter.loading:
        yield Note("resume", gun=begun.gun, step=begun.step, hands=begun.hands, owed=begun.cost - begun.paid)
        return
    for name in fighter.holding:
        if name not in fighter.guns:
            continue
        firearm = game.house.armoury.firearm(name, fighter.guns[name])
        if hindrance := firearm.misfire():
            gun = firearm.gun
            hopeless = firearm.bars(fighter.hands) or not (gun.loaded or gun.charged or gun.rammed or gun.ammo)
            rolled = bool(main_action(firearm).bases)
            yield Note("cannot_fire", gun=name, model=gun.model, hindrance=hindrance, rolled=rolled, hopeless=hopeless)


def measures(before: State, after: State, events: Sequence[Event], who: str) -> dict[str, bool | float]:
    if who not in before.characters or who not in after.characters:
        return {}
    was, now = before.characters[who], after.characters[who]
    own = [event for event in events if event.actor == who]
    reloads = [event for event in own if isinstance(event, (Reloaded, Aimed))]
    bands: dict[str, bool | float] = {band: any(event.band == band for event in reloads) for band in BANDS}
    return (bands if reloads else {}) | {
        **_results(was, now, events),
        "as_planned": not any(isinstance(event, Skipped) for event in own),
        "shots": sum(isinstance(event, Shot) for event in own),
        "loaded": sum(gun.loaded for gun in now.guns.values()),
        "stress": now.stress - was.stress,
    }


def _results(was: Gunfighter, now: Gunfighter, events: Sequence[Event]) -> dict[str, bool | float]:
    """Of his conditions, and of a gunfight, in which all roll for initiative."""
    own = [event for event in events if event.actor == now.id]
    results: dict[str, bool | float] = {}
    if any(isinstance(event, Initiative) for event in events):
        hits = [event for event in own if isinstance(event, Hit)]
        fallen = {event.actor for event in events if isinstance(event, Fell)}
        results = {
            "hits": len(hits),
            "wounds_dealt": sum(hit.wounds for hit in hits),
            "fells": any(hit.target in fallen for hit in hits),
            "wounds_taken": now.wounds - was.wounds,
            "downed": now.down and not was.down,
        }
    if any(isinstance(event, (Reacted, Unmet, NoReaction)) for event in own):
        results["takes_branch"] = any(isinstance(event, Reacted) for event in own)
    return results


def summary(game: Game, state: State, who: str, *, exact: bool) -> Summary:
    fighter, cells = state.characters[who], condition(game, state, who, exact=exact)
    guns = [
        Note("gun_briefly" if note.key == "gun" else note.key, **note.args, named=has_a_name(note.args))
        for note in cells["guns"]
    ]
    health = [Note("wounded", **note.args) if note.key == "wounds" else note for note in cells["wounds"]]
    if fighter.is_out:
        return Summary(health, [])
    # Of his circumstances, only whether he can be hit is news; the condition table has the rest.
    stance = [Note("placed", situation=each) for each in fighter.situation if each in ("cover", "seen")]
    stance += [note for note in cells["situation"] if note.key == "one_hand"]
    stance += [Note("still_loading")] * bool(fighter.loading)
    return Summary(health + guns + [Note("stressed", stress=fighter.stress)] * bool(cells["stress"]), stance)
