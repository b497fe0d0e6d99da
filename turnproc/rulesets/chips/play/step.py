"""What the schedule and the check ask of a verb."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, ClassVar

from turnproc.core.events import Event, Skipped
from turnproc.core.fields import Entry, Rule
from turnproc.core.problems import Fault, Note
from turnproc.core.verbs import Cannot, Verb, waivable
from turnproc.rulesets.chips.model.house import BandName
from turnproc.rulesets.chips.model.state import Gunfighter
from turnproc.rulesets.chips.play.go import Go
from turnproc.rulesets.mechanisms import Firearm, GunName

Outcomes = Mapping[BandName, Sequence[Event]]
"""A step's events in a rehearsal of each band that the roll can fall in."""


class Step(Entry, Verb[Go, Firearm, int]):
    """One entry of `actions`, done with a gun. Except in `take_effect`, `go` stands at the start of the turn."""

    short = "gun"
    default_cost: ClassVar[int] = 0
    is_main_action: ClassVar[bool] = False
    """It is rolled, and comes first in the order (C-H.1)."""

    gun: Annotated[GunName | None, Rule("C-H.25")] = None
    """Which gun. Left out, the first in hand, or else your only one."""

    @property
    def may_react(self) -> bool:
        """A main action that lists `reaction`."""
        return False

    def duration(self, go: Go, firearm: Firearm) -> int:
        """The Nice! that it pays each time that it is done."""
        return self.default_cost

    def read_back(self, go: Go, firearm: Firearm) -> Note:
        return Note(self.verb, gun=firearm.name, model=firearm.gun.model)

    def outcome(self, events: Sequence[Event]) -> Mapping[str, object]:
        """What one rehearsal adds to the read-back."""
        return {}

    def forecast(self, go: Go, firearm: Firearm, outcomes: Outcomes) -> Iterator[Note]:
        """The read-back once if the roll makes no difference, or else for each band."""
        note = self.read_back(go, firearm)
        told = [self.outcome(events) for events in outcomes.values()]
        bands = [None] if told.count(told[0]) == len(told) else outcomes
        return (Note(note.key, **note.args, band=band, **each) for band, each in zip(bands, told, strict=False))

    def rehearsal_slips(self, go: Go, firearm: Firearm, outcomes: Outcomes) -> Iterable[Fault]:
        return ()

    def payments(self, go: Go, firearm: Firearm, outcomes: Outcomes) -> list[list[int]]:
        """Each way in which it may be paid for, as the prices of its parts."""
        return [[cost]] if (cost := self.duration(go, firearm)) else []


class BareStep(Entry, Verb[Go, Gunfighter, int]):
    """An entry that needs no gun."""

    is_main_action: ClassVar[bool] = False


AnyStep = Step | BareStep


def check_gunfight(go: Go, verb: str, rule: str) -> Iterator[Cannot]:
    """Some verbs mean nothing without the house rules of edition 2."""
    if not go.house.gunfight:
        yield waivable("no_gunfight", rule, verb=verb)


def skips(events: Sequence[Event]) -> list[Skipped]:
    return [event for event in events if isinstance(event, Skipped)]


def why(skipped: Skipped) -> dict[str, object]:
    return {"step": skipped.stored["step"], "reason": skipped.reason, "hindrance": skipped.stored["hindrance"]}
