"""The game, its sheets and its state."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from turnproc.core.fields import NewId, Rule
from turnproc.core.models import Sheet, State
from turnproc.rulesets.mechanisms import Gun, GunName, GunSheet, Hands, LastStep, Loading

Circumstance = Literal["cover", "seen", "firefight", "outdoors"]
Situation = Annotated[list[Circumstance], Rule("C-H.13")]


class ChipsSheet(Sheet):
    """A character."""

    firearms: int = Field(default=0, ge=-20, le=20)
    """The Firearms area, added to the roll."""
    skill: int = Field(default=0, ge=0, le=8)
    """A skill, +1 to +8, added to the roll."""
    stress: int = Field(default=0, ge=0)
    """Points of stress. They are only counted."""
    hands: Hands = "both"
    """`right` or `left` if only that hand works."""
    situation: Situation = []
    """Any of `cover`, `seen`, `firefight` and `outdoors`. It decides which options he can take."""
    holding: list[GunName] = Field(default=[], max_length=50)
    """Items in hand. A gun id among them is a loaded gun."""
    carrying: list[GunName] = Field(default=[], max_length=50)
    """Items about him, which others do not know of. A gun id among them is a loaded gun."""
    guns: Mapping[GunName, GunSheet] = Field(default={}, max_length=200)
    """Guns that start otherwise than fully loaded, by name. A gun given only here is carried."""


class Gunfighter(ChipsSheet):
    """A character in play."""

    guns: dict[GunName, Gun] = {}
    """Every gun that he has, by name."""
    shown: list[GunName] = []
    """Guns that he has been seen to use, so that others know of them even when they are not in hand."""
    loading: Loading | None = None
    """The step or main action that he has part paid."""
    last_step: LastStep | None = None
    """The step that he last finished in this turn, unless a shot followed it."""

    def find_gun(self, name: str | None = None) -> str | None:
        """His gun of that name, in any letter case. With no name, the first in hand, or else his only one."""
        if name in self.guns:
            return name
        if name:
            return next((own for own in self.guns if own.casefold() == name.casefold()), None)
        held = next((item for item in self.holding if item in self.guns), None)
        return held or (next(iter(self.guns)) if len(self.guns) == 1 else None)


class ChipsState(State):
    """state.yaml: the world after a turn."""

    characters: dict[NewId, Gunfighter] = {}
    """Everyone in the fight, by id."""
