"""What every verb has. One object holds a verb's cost, checks, read-back and play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from turnproc.core.problems import Fault, KeyPath, Note, slip
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.ground import Ground
from turnproc.rulesets.ladder.house import House
from turnproc.rulesets.ladder.orders import Aimed, Step
from turnproc.rulesets.ladder.sheets import Fighter

A = TypeVar("A", bound=Step)
T = TypeVar("T", bound=Aimed)


class Verb(ABC, Generic[A]):
    """An entry that aims at nobody has the actor himself as its target."""

    counts_as: str | None = None
    """The verb whose one use a Turn it shares (L-H.17)."""
    precaution = False
    """Often written just in case, so being needless is no slip."""
    melee = False
    """Its target must be in melee reach."""
    on_oneself = False
    """The actor may name himself (L-H.18)."""

    def cost(self, house: House, me: Fighter, entry: A) -> int:
        return house.costs[entry.verb]  # type: ignore[index]

    def lacks(self, me: Fighter, entry: A) -> Fault | None:
        """L-H.18: what the entry needs that is not on the sheet. The path starts at the entry."""
        return None

    def wanted(self, entry: A) -> tuple[str, Sequence[str]] | None:
        """The key that lists its targets, and those targets."""
        return None

    def unready(self, ground: Ground, me: Fighter, entry: A) -> str | None:
        """Which of the verb's needs the actor fails."""
        return None

    def fits(self, ground: Ground, me: Fighter, entry: A, target: Fighter) -> bool:
        """L-H.21: in range, of the right kind, and not passed over."""
        return True

    def needless(self, ground: Ground, me: Fighter, entry: A, target: Fighter) -> bool:
        return False

    def slips(self, ground: Ground, me: Fighter, entry: A, path: KeyPath) -> Iterable[Fault]:
        return ()

    def rehearse(self, ground: Ground, me: Fighter, entry: A, target: Fighter) -> None:
        """Make the changes to the actor that need no dice, so that a check can follow his plan."""

    def read_back(self, house: House, me: Fighter, entry: A, **more: Any) -> Note:
        fields = {name: value for name, value in entry if name not in ("else_", "target", "to", "toward")}
        _, targets = self.wanted(entry) or ("", ())
        return Note(entry.verb, **{**fields, "targets": list(targets), "cost": self.cost(house, me, entry), **more})

    @abstractmethod
    def play(self, fight: Fight, me: Fighter, entry: A, target: Fighter) -> None:
        """It is paid for, and nothing stands in its way."""


class AimedVerb(Verb[T]):
    def wanted(self, entry: T) -> tuple[str, Sequence[str]]:
        return "target", entry.target

    def slips(self, ground: Ground, me: Fighter, entry: T, path: KeyPath) -> Iterable[Fault]:
        for index, who in enumerate(entry.target):
            if who != me.id and who in ground.fighters and not me.is_enemy_of(ground.fighters[who]):
                yield slip("at_an_ally", (*path, "target", index), "L-H.12", target=who, verb=entry.verb)


def lacks_mount(me: Fighter, entry: Step) -> Fault | None:
    return None if me.mount else Fault("no_mount", (), "L-H.18", who=me.id, verb=entry.verb)
