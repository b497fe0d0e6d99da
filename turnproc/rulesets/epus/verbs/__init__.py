"""The verbs, and the files that hold them: an order, and gm.yaml."""

from typing import Annotated, TypeAlias, Union, get_args

from pydantic import Field

from turnproc.core.apart import Apart
from turnproc.core.conditions import AT_MOST_THREE
from turnproc.core.fields import IF_SET, CharacterId, Point, Rare, Rule
from turnproc.core.models import Order
from turnproc.core.rulings import CommonRuling, GmFile
from turnproc.core.verbs import verbs_in
from turnproc.rulesets.epus.model.rulings import Bar, Formation, Live, Rest
from turnproc.rulesets.epus.play.step import Fork, Step

FIRST = ("moving", "striking", "wrestling", "handling", "other")
"""The modules whose verbs are offered first. The others follow by name."""


def _place(verb: type[Step]) -> int:
    module = verb.__module__.rpartition(".")[2]
    return FIRST.index(module) if module in FIRST else len(FIRST)


VERBS = sorted(verbs_in(__name__, Step), key=_place)
AnyStep: TypeAlias = Annotated[Union[*VERBS], Apart()]  # type: ignore[valid-type]


DEEDS = (
    *(get_args(each.model_fields["verb"].annotation)[0] for each in VERBS if not each.standing),
    "run",
    "threaten",
)
"""What a condition may watch for."""


class Branch(Fork):
    """A condition, with the entries to play once it holds."""

    at: Point | None = None
    """He is on this hex."""
    actions: Annotated[list[AnyStep], Field(max_length=200)] | None = None
    """Entries replace those that are left. Standing instructions come before those in force."""


class EpusOrder(Order):
    """One character's sealed order for a round."""

    actions: Annotated[list[AnyStep], Field(max_length=200), Rule("E-H.6")] = []
    """Entries, played in the order written, and standing instructions, which hold all round."""
    if_: Annotated[list[Branch], Rule("E-H.64"), Rare(), AT_MOST_THREE, IF_SET] = Field([], alias="if")
    """Up to three branches. The first whose condition holds changes the plan."""


class EpusGm(GmFile):
    """gm.yaml of a diceless fight."""

    rulings: list[CommonRuling | Bar | Formation | Live | Rest] = []
    """The GM's decisions."""
    orders: dict[CharacterId, EpusOrder] = {}
    """Orders that the GM writes, by character. They replace any file in orders/."""
