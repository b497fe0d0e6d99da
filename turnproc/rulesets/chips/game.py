"""game.yaml, and a turn of it."""

from collections.abc import Mapping

from pydantic import Field

from turnproc.core.fields import NewId
from turnproc.core.models import Game
from turnproc.core.turn import Turn
from turnproc.rulesets.chips.house import House
from turnproc.rulesets.chips.menu import Menu, menu_of
from turnproc.rulesets.chips.models import ChipsSheet, ChipsState, Gunfighter
from turnproc.rulesets.chips.orders import ChipsOrder


class ChipsGame(Game):
    """game.yaml: the house rules, and the cast as the fight begins."""

    house: House = Field(default_factory=House)
    """Overrides of the house numbers and tables."""
    characters: Mapping[NewId, ChipsSheet]
    """The cast, by id. Their goes are played in this order."""

    def menus(self, fighter: Gunfighter) -> list[Menu]:
        """For form.toml; the gun that an entry means by default comes first."""
        names = sorted(fighter.guns, key=lambda name: name != fighter.find_gun())
        return [menu_of(self.house.armoury.firearm(name, fighter.guns[name]), fighter.hands) for name in names]


ChipsTurn = Turn[ChipsGame, ChipsState, ChipsOrder]
