"""What a character can order for each of his guns, and at what price: the price list in his brief."""

from typing import NamedTuple, get_args

from turnproc.rulesets.chips.bases import can_reload, main_action
from turnproc.rulesets.chips.options import OPTIONS, options_of
from turnproc.rulesets.chips.orders import DamnitName, NiceName
from turnproc.rulesets.mechanisms import Firearm, Hands


class Menu(NamedTuple):
    gun: str
    barred: bool
    on_the_move: bool
    bases: list[str]
    nice: dict[str, int]
    damnit: dict[str, int]
    steps: dict[str, int]
    can_reload: bool
    """As the gun now stands."""


def menu_of(firearm: Firearm, hands: Hands) -> Menu:
    action, factor = main_action(firearm), firearm.hand_factor(hands)
    offered = options_of(firearm)

    def priced(names: tuple[str, ...]) -> dict[str, int]:
        return {name: OPTIONS[name].cost(factor) for name in names if name in offered}

    return Menu(
        gun=firearm.name,
        barred=firearm.bars(hands),
        on_the_move=action.on_the_move,
        bases=list(action.bases),
        nice=priced(get_args(NiceName)),
        damnit=priced(get_args(DamnitName)),
        steps={name: firearm.price(step, hands).cost for name, step in firearm.steps.items()},
        can_reload=can_reload(firearm, hands),
    )
