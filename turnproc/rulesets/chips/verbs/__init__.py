"""The verbs, a file for each, and the orders that are written with them."""

from collections.abc import Mapping
from typing import Annotated, Union

from pydantic import Field

from turnproc.core.apart import Apart
from turnproc.core.conditions import MOST_BRANCHES
from turnproc.core.fields import CharacterId, Rare, Rule
from turnproc.core.goes import GoBranch
from turnproc.core.verbs import verbs_in
from turnproc.rulesets.chips.model.order import MAX_LIST, BaseGmFile, BaseOrder
from turnproc.rulesets.chips.play.step import BareStep, Step

VERBS = [*sorted(verbs_in(__name__, Step), key=lambda verb: not verb.is_main_action), *verbs_in(__name__, BareStep)]
Action = Annotated[Union[*VERBS], Apart()]  # type: ignore[valid-type]


class Branch(GoBranch):
    """A condition, with what to do once it holds."""

    actions: list[Action] | None = Field(default=None, max_length=MAX_LIST)
    """They replace the rest of your simple action."""


Branches = Annotated[list[Branch], Rule("C-H.37"), Rare()]


class ChipsOrder(BaseOrder):
    """What one character does in one turn."""

    actions: list[Action] = Field(default=[], max_length=MAX_LIST)
    """A `reload` or an `aim`, if any, and then the other entries in the order they are done."""
    if_: Branches = Field(default=[], alias="if", max_length=MOST_BRANCHES)
    """Up to three branches. The first whose condition holds replaces the rest of the simple action."""


class ChipsGmFile(BaseGmFile):
    """gm.yaml: narration, rulings, situations, NPC orders and pinned dice."""

    orders: Mapping[CharacterId, ChipsOrder] = {}
