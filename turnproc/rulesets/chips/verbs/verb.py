"""What a verb's module provides."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from turnproc.core.events import Event
from turnproc.core.problems import Fault, Note
from turnproc.rulesets.chips.go import Go
from turnproc.rulesets.chips.house import BandName
from turnproc.rulesets.chips.orders import GunEntry
from turnproc.rulesets.mechanisms import Firearm

E_contra = TypeVar("E_contra", bound=GunEntry, contravariant=True)
Outcomes = Mapping[BandName, Sequence[Event]]
"""An entry's events in a rehearsal of each band that the roll can fall in."""


class Verb(Protocol[E_contra]):
    """Paths of faults start at the entry. Except in `play`, `go` stands at the start of the turn."""

    def faults(self, go: Go, entry: E_contra, firearm: Firearm) -> Iterator[Fault]:
        """What makes the entry illegal."""

    def play(self, go: Go, entry: E_contra, firearm: Firearm) -> None:
        """Do it. Any faults that it has were waived."""

    def slips(self, go: Go, entry: E_contra, firearm: Firearm, outcomes: Outcomes) -> Iterator[Fault]:
        """What is legal but probably not meant."""

    def read_back(self, go: Go, entry: E_contra, firearm: Firearm, outcomes: Outcomes) -> Iterator[Note]:
        """What it will come to."""
