"""Characters outside their goes: entering, rulings on them, what others know of them, and the next fight."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import count

from turnproc.core.fields import clone
from turnproc.core.problems import Fault, slip
from turnproc.rulesets.chips.events import Disarmed
from turnproc.rulesets.chips.game import ChipsGame, ChipsTurn
from turnproc.rulesets.chips.models import ChipsSheet, Gunfighter
from turnproc.rulesets.chips.orders import Disarm
from turnproc.rulesets.mechanisms import Gun, GunSheet


def sheet_faults(game: ChipsGame, who: str, sheet: ChipsSheet) -> Iterator[Fault]:
    yield from game.house.armoury.faults(sheet.guns, ("characters", who))
    for item, times in Counter(sheet.holding + sheet.carrying).items():
        if times > 1 and item in game.house.guns:
            yield slip("gun_listed_twice", ("characters", who), "C-H.15", gun=item)


def enter(game: ChipsGame, sheet: ChipsSheet) -> Gunfighter:
    guns = game.house.armoury.issue(sheet.guns, sheet.holding + sheet.carrying)
    return Gunfighter(**{**vars(clone(sheet)), "guns": guns})


def settle(game: ChipsGame, fighter: Gunfighter) -> None:
    """A gun id that a ruling put among his items becomes a gun."""
    for item in fighter.holding + fighter.carrying:
        if item in game.house.guns and item not in fighter.guns:
            fighter.guns[item] = game.house.armoury.new_gun(item)
    _forget_missing_guns(fighter)


def disarm(turn: ChipsTurn, ruling: Disarm) -> None:
    fighter = turn.state.characters.get(ruling.who)
    if fighter is None:
        return
    name = fighter.find_gun(ruling.gun)
    if name is None:
        turn.emit(Disarmed(actor=fighter.id, gun=ruling.gun, model=None, other=None, audience=(), awaits_ruling=True))
        return
    gun = fighter.guns.pop(name)
    fighter.holding = [item for item in fighter.holding if item != name]
    fighter.carrying = [item for item in fighter.carrying if item != name]
    _forget_missing_guns(fighter)
    taker = turn.state.characters.get(ruling.to or "")
    if taker:
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        free = next(candidate for candidate in names if candidate not in taker.guns)
        taker.guns[free] = gun
        taker.holding.append(free)
    turn.emit(Disarmed(actor=fighter.id, gun=name, model=gun.model, other=taker.id if taker else None))


def mask(game: ChipsGame, fighter: Gunfighter) -> Gunfighter:
    """Nobody knows what another carries unseen; nor the numbers of one who keeps secrets."""
    known = sorted({*fighter.holding, *fighter.shown} & fighter.guns.keys())
    fighter.carrying = []
    fighter.guns = {name: fighter.guns[name] for name in known}
    _forget_missing_guns(fighter)
    if fighter.keeps_secrets:
        fighter.firearms = fighter.skill = fighter.stress = 0
        fighter.guns = {name: _as_seen(game, name, gun) for name, gun in fighter.guns.items()}
    return fighter


def carry_over(fighter: Gunfighter, healed: Collection[str]) -> ChipsSheet:
    """The situation belongs to the scene, so it is left behind."""
    sheet = ChipsSheet(**{key: clone(getattr(fighter, key)) for key in ChipsSheet.model_fields})
    sheet.guns = {name: GunSheet.model_validate(gun.model_dump()) for name, gun in fighter.guns.items()}
    sheet.situation = []
    if "stress" in healed:
        sheet.stress = 0
    if "hands" in healed:
        sheet.hands = "both"
    if "dirty" in healed:
        for gun in sheet.guns.values():
            gun.dirty = False
    return sheet


def _as_seen(game: ChipsGame, name: str, gun: Gun) -> Gun:
    outside = GunSheet(model=gun.model, open=gun.open, cylinder_out=gun.cylinder_out, dirty=gun.dirty)
    return game.house.armoury.new_gun(name, outside)


def _forget_missing_guns(fighter: Gunfighter) -> None:
    fighter.shown = [name for name in fighter.shown if name in fighter.guns]
    if fighter.loading and fighter.loading.gun not in fighter.guns:
        fighter.loading = None
    if fighter.last_step and fighter.last_step.gun not in fighter.guns:
        fighter.last_step = None
