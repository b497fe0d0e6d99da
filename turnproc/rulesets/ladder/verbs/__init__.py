"""The verbs, a file for each family, and the orders that are written with them."""

from typing import Annotated, Union

from pydantic import Field

from turnproc.core.apart import Apart
from turnproc.core.conditions import MOST_BRANCHES
from turnproc.core.fields import CharacterId, Rare, Rule
from turnproc.core.goes import GoBranch
from turnproc.core.verbs import verbs_in
from turnproc.rulesets.ladder.model.order import BaseGm, BaseOrder
from turnproc.rulesets.ladder.play.step import Step

VERBS = verbs_in(__name__, Step)
Action = Annotated[Union[*VERBS], Apart()]  # type: ignore[valid-type]
for verb in VERBS:
    verb.model_rebuild()  # finds `Action` here, for its `else`


class Branch(GoBranch):
    """A condition, with what to do once it holds."""

    actions: list[Action] | None = Field(default=None, max_length=30)
    """They replace the entries that are left."""


Branches = Annotated[list[Branch], Rule("L-H.49"), Rare()]


class Order(BaseOrder):
    """What one character does in one round."""

    actions: list[Action] = Field(default=[], max_length=30)
    """What the character does in his Turn, in order."""
    if_: Branches = Field(default=[], alias="if", max_length=MOST_BRANCHES)
    """Up to three branches. The first whose condition holds replaces the rest of the Turn."""


class Gm(BaseGm):
    """gm.yaml of a `ladder` game."""

    orders: dict[CharacterId, Order] = {}
