"""game.yaml and state.yaml as they are read: the model's own, with standing orders that may hold steps (A-H.54)."""

from typing import Annotated, Literal

from pydantic import Field

from turnproc.core import models
from turnproc.core.apart import Apart
from turnproc.core.conditions import AT_MOST_THREE, Target
from turnproc.core.fields import IF_SET, CharacterId, NewId, Rare, Rule
from turnproc.rulesets.ellinwood.model import senses, sheet, state
from turnproc.rulesets.ellinwood.verbs import Branch
from turnproc.rulesets.ellinwood.verbs.guns.aim import Covers


class StandingOrder(models.StandingOrder):
    """What a character does in a turn for which no order came."""

    do: Literal["wait", "attack", "hold", "submit"] = "wait"  # type: ignore[assignment]
    """`attack` seeks out an enemy; `hold` fights whoever comes; `wait` only defends; `submit` does not even that."""
    surrender_below: Annotated[int, Rule("A-H.63"), IF_SET] = Field(default=0, ge=0, le=100)
    """Surrender once vitality is under this percentage."""
    target: Target | None = None
    """Whom to attack: a character, or a list of which the first who is not down. Otherwise the nearest enemy."""
    aim: Annotated[Covers | None, Rare(), IF_SET] = None
    """A character or a place to keep covered. He draws and reloads as need be, and fights whoever falls on him."""
    if_: Annotated[list[Branch], Rule("A-H.49"), Rare(), AT_MOST_THREE, IF_SET] = Field([], alias="if")
    """Up to three branches, as in an order."""


class Sheet(sheet.Sheet):
    """A character as the fight begins."""

    held_by: Annotated[CharacterId | None, Rule("A-H.64"), IF_SET] = None
    """Who has a firm grip on him."""
    standing_order: StandingOrder | None = None
    """What he does when no order comes."""


class Character(sheet.Character):
    """A character in play."""

    standing_order: StandingOrder | None = None
    """What he does when no order comes."""


class Memory(senses.Memory):
    """What one side knows under fog."""

    characters: dict[NewId, Character] = {}
    """Those whom it has lost from sight, as they were then."""


class Game(state.Game):
    """game.yaml: the rules, the house rules, the scene, and the cast as the fight begins."""

    characters: dict[NewId, Sheet]  # type: ignore[assignment]
    """The cast, by id."""


class State(state.State):
    """state.yaml: the world after a turn."""

    characters: dict[NewId, Annotated[Character, Apart()]] = {}  # type: ignore[assignment]
    """Everyone in the fight, by id."""
    known: Annotated[dict[str, Memory], Rare(), IF_SET] = {}  # type: ignore[assignment]
    """Under fog: what each side knows, and what the post has told."""
