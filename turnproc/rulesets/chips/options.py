"""A rolled reload being dealt out: the Damnit! options, the base, and the Nice! options (C-H.8)."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from turnproc.core.events import Term
from turnproc.rulesets.chips.bases import OPERATIONS, WHOLE_CHAMBER, Base, main_action
from turnproc.rulesets.chips.models import Circumstance, Gunfighter
from turnproc.rulesets.mechanisms import Firearm, Gun, Hands


class Option(NamedTuple):
    price: int
    rule: str | None = None
    """None for one that only some mechanisms have: `MainAction.options` names its rule."""
    most: int | None = None
    """C-H.11: how often it can be taken in one reload."""
    situation: tuple[Circumstance, ...] = ()
    """C-H.13: all that it needs."""
    loads: bool = False
    """C-H.22: one hand makes it dearer."""
    visible: bool = False
    useful: Callable[["Deal"], bool] = lambda deal: True

    def cost(self, hand_factor: int) -> int:
        return self.price * hand_factor if self.loads else self.price


def _operation(name: str, *, loads: bool = False) -> Option:
    return Option(2, loads=loads, useful=lambda deal: OPERATIONS[name].times(deal.gun) > 0)


OPTIONS: Mapping[str, Option] = {
    # Nice!
    "round": _operation("round", loads=True),
    "close": Option(3, most=1, loads=True, useful=lambda deal: deal.base.leaves_open),
    "full": Option(6, useful=lambda deal: deal.gun.loadable > 0),
    "charge": _operation("charge"),
    "ram": _operation("ram"),
    "cap": _operation("cap"),
    "cover": Option(1, "C-9.3", most=3, situation=("cover",), visible=True),
    "speed": Option(1, "C-9.4"),
    "reaction": Option(2, "C-9.5", most=1),
    # Damnit!
    "short": Option(2, useful=lambda deal: bool(deal.work)),
    "exposed": Option(1, "C-9.6", situation=("seen",), visible=True),
    "stress": Option(1, "C-9.7"),
    "drop": Option(2, "C-9.8", visible=True),
    "limb": Option(1, "C-9.9", most=1, situation=("cover", "firefight"), visible=True),
    "head": Option(3, "C-9.10", most=1, situation=("cover", "firefight"), visible=True),
    "dirt": Option(3, "C-9.11", most=1, situation=("outdoors",), visible=True),
}
OTHER_OPERATION = 3
"""C-3.9: the price of an operation that the base does not include."""


def options_of(firearm: Firearm) -> dict[str, str]:
    """Every option that this gun has, with its rule."""
    return {**main_action(firearm).options, **{name: option.rule for name, option in OPTIONS.items() if option.rule}}


def lacking(name: str, situation: Sequence[str], earlier: Sequence[str]) -> list[Circumstance]:
    """C-H.13: what the situation lacks for this option, after the `earlier` ones."""
    if name == "exposed" and ("limb" in earlier or "head" in earlier):
        return []
    return [needed for needed in OPTIONS[name].situation if needed not in situation]


def _spent(paid: Sequence[Term]) -> int:
    return int(sum(term.value for term in paid))


class Deal:
    """Changes the gun and the character in place."""

    def __init__(self, fighter: Gunfighter, firearm: Firearm, base: Base, hands: Hands) -> None:
        self.fighter = fighter
        self.firearm = firearm
        self.gun: Gun = firearm.gun
        self.base: Base = base
        self.hands = hands
        self.rules = options_of(firearm)
        self.work: list[str] = []
        """What the base has still to do."""
        self.done: Counter[str] = Counter()
        self.taken: list[Term] = []
        self.bought: list[Term] = []
        self.dropped = 0

    def play(self, nice: int, wanted: Sequence[str] | None, damnit: int, accepted: Sequence[str]) -> None:
        if self.base.clears:
            self.gun.spent = 0
        self.work = self.base.work(self.gun)
        self._take(damnit, accepted)
        self._operate(self.work, whole=self.base.operations == WHOLE_CHAMBER)
        self._buy(nice, ["round"] * nice if wanted is None else wanted)  # C-H.10
        self.gun.open = self.base.leaves_open and not self.count("close")
        self.dropped = min(self.count("drop"), self.gun.ammo)
        self.gun.ammo -= self.dropped
        self.gun.dirty |= self.count("dirt") > 0
        self.fighter.stress += self.count("stress")

    @property
    def chosen(self) -> list[str]:
        return [term.label for term in (*self.taken, *self.bought)]

    def count(self, name: str) -> int:
        return self.chosen.count(name)

    def _take(self, chips: int, names: Sequence[str]) -> None:
        """C-H.9."""
        for name in self._spend(chips, names, self.taken):
            if name == "short":
                self.work.pop()
        self.taken += [Term("stress", 1, "C-9.7")] * (chips - _spent(self.taken))

    def _buy(self, chips: int, names: Sequence[str]) -> None:
        """C-H.10: each acts at once, so it may make a later one useful."""
        for name in self._spend(chips, names, self.bought):
            if name == "full":
                self._operate(WHOLE_CHAMBER, whole=True)
            elif name in OPERATIONS:
                self._operate([name])

    def _spend(self, chips: int, names: Sequence[str], paid: list[Term]) -> Iterator[str]:
        """Read the list once, noting in `paid` each option that is not passed over."""
        for name in names:
            if term := self._offer(name, chips - _spent(paid)):
                paid.append(term)
                yield name

    def _offer(self, name: str, chips: int) -> Term | None:
        """The option at its price, or None if it is passed over."""
        option = OPTIONS[name]
        if name not in self.rules:
            return None
        price, rule = option.cost(self.firearm.hand_factor(self.hands)), self.rules[name]
        if name in WHOLE_CHAMBER and name not in self.base.operations:
            price, rule = OTHER_OPERATION, "C-3.9"
        if price > chips or self.count(name) == option.most or not option.useful(self):
            return None
        return None if lacking(name, self.fighter.situation, self.chosen) else Term(name, price, rule)

    def _operate(self, operations: Sequence[str], *, whole: bool = False) -> None:
        if whole and operations:
            self.gun.spent = max(0, self.gun.spent - 1)  # C-H.18: a spent chamber before an empty one
        for name in operations:
            OPERATIONS[name].do(self.gun)
            self.done[name] += 1
