"""The house defaults of edition 2 (A-H.46). No rule asks for the edition: each reads its key of the house."""

from turnproc.core.apart import blank
from turnproc.rulesets.ellinwood.model.house import House
from turnproc.rulesets.ellinwood.model.vocabulary import ShotMode

_CLOSER_AND_FURTHER: dict[ShotMode, tuple[int, int]] = {
    "snap": (5, -8),
    "aimed": (5, -2),
    "sniper": (3, -2),
    "rapid": (8, -11),
}


def second_edition() -> House:
    house = blank(House)()
    house.spare_the_fallen = True
    house.spotting.needed = True
    house.ways.find = True
    _tune_guns(house)
    return house


def _tune_guns(house: House) -> None:
    """A-H.56. After changing a number, run benchmarks/gunplay.py: the rows of its table pull against each other."""
    house.close_range, house.recoil = 10, -5
    house.shot_first, house.shock.bullet_steps = True, -1
    for mode, (closer, further) in _CLOSER_AND_FURTHER.items():
        house.shots[mode].closer, house.shots[mode].further = closer, further
    for gun in house.ballistics.values():
        gun.dice += 1
