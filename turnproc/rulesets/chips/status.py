"""The condition table, next turn's prompts, and what `odds` counts."""

from collections.abc import Iterator, Sequence

from turnproc.core.events import Event
from turnproc.core.problems import Note
from turnproc.rulesets.chips.bases import main_action
from turnproc.rulesets.chips.events import Reloaded, Shot, Skipped
from turnproc.rulesets.chips.game import ChipsGame
from turnproc.rulesets.chips.house import BANDS
from turnproc.rulesets.chips.models import Gunfighter
from turnproc.rulesets.mechanisms import Firearm

COLUMNS = ("guns", "stress", "situation")


def condition(game: ChipsGame, fighter: Gunfighter, *, exact: bool) -> dict[str, list[Note]]:
    counted = exact or not fighter.keeps_secrets
    situation = [Note("circumstance", circumstance=circumstance) for circumstance in fighter.situation]
    if fighter.hands != "both":
        situation.append(Note("one_hand", hands=fighter.hands))
    if begun := fighter.loading:
        situation.append(Note("loading", step=begun.step, paid=begun.paid, cost=begun.cost))
    return {
        "guns": [_gun(game.house.armoury.firearm(name, gun), counted=counted) for name, gun in fighter.guns.items()],
        "stress": [Note("stress", stress=fighter.stress)] if counted and fighter.stress else [],
        "situation": situation,
    }


def _gun(firearm: Firearm, *, counted: bool) -> Note:
    name, gun = firearm.name, firearm.gun
    marks = ["broken_open" if firearm.mechanism.revolver else "open"] if gun.open else []
    marks += [mark for mark in ("cylinder_out", "dirty") if getattr(gun, mark)]
    if not counted:
        return Note("gun_seen", gun=name, model=gun.model, marks=marks)
    counts = gun.model_dump(include={"loaded", "capacity", "charged", "rammed", "spent", "ammo", "speedloaders"})
    spares = [spare.loaded for spare in gun.cylinders]
    return Note("gun", gun=name, model=gun.model, marks=marks, spares=spares, **counts)


def prompts(game: ChipsGame, fighter: Gunfighter) -> Iterator[Note]:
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


def measures(before: Gunfighter, after: Gunfighter, events: Sequence[Event]) -> dict[str, bool | float]:
    own = [event for event in events if event.actor == before.id]
    reloads = [event for event in own if isinstance(event, Reloaded)]
    bands: dict[str, bool | float] = {band: any(event.band == band for event in reloads) for band in BANDS}
    return (bands if reloads else {}) | {
        "as_planned": not any(isinstance(event, Skipped) for event in own),
        "shots": sum(isinstance(event, Shot) for event in own),
        "loaded": sum(gun.loaded for gun in after.guns.values()),
        "stress": after.stress - before.stress,
    }
