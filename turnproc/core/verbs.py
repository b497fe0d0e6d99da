"""What a verb is in every ruleset, and the one way to say that a step cannot be done."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from turnproc.core.events import Skipped
from turnproc.core.fields import Entry
from turnproc.core.problems import Fault, KeyPath, Note

World = TypeVar("World")
Actor = TypeVar("Actor")
Time = TypeVar("Time")
V = TypeVar("V", bound=Entry)


class Cannot(NamedTuple):
    """Why a step cannot be done. The check makes a fault of it, and play a `Skipped` event."""

    reason: str
    rule: str
    path: KeyPath = ()
    """From the entry to the field at fault."""
    force: Literal["waivable", "impossible", "uncertain"] = "impossible"
    """The GM can waive only the first. What is uncertain hangs on what others do, so the check only warns of it."""
    values: Mapping[str, Any] = {}
    """What its phrase speaks of."""

    def as_fault(self, entry: KeyPath = (), *, knock_on: bool = False) -> Fault:
        path = (*entry, *self.path)
        if self.force == "uncertain":
            return Fault(self.reason, path, self.rule, severity="warning", knock_on=True, **self.values)
        fault = Fault(self.reason, path, self.rule, knock_on=knock_on, **self.values)
        fault.is_impossible = self.force == "impossible"
        return fault

    def as_event(self, who: str, *, begun: bool = False, **stored: str | int | None) -> Skipped:
        """`stored` are the ruleset's own keys in events.json, such as the one that names the verb."""
        return Skipped(actor=who, reason=self.reason, rules=[self.rule], unplayed=not begun, stored=stored)


def waivable(reason: str, rule: str, *path: str | int, **values: Any) -> Cannot:
    return Cannot(reason, rule, path, "waivable", values)


def impossible(reason: str, rule: str, *path: str | int, **values: Any) -> Cannot:
    return Cannot(reason, rule, path, "impossible", values)


def uncertain(reason: str, rule: str, *path: str | int, **values: Any) -> Cannot:
    return Cannot(reason, rule, path, "uncertain", values)


class Verb(Generic[World, Actor, Time]):
    """What a schedule and its check ask of a step. A verb is one class: an `Entry` with its fields, and these methods.

    Each ruleset has one base class, `class Step(Entry, Verb[...])`, which adds what only its own schedule asks.
    """

    def check_start(self, world: World, me: Actor, /) -> Iterable[Cannot]:
        """Why it cannot start, the weightiest reason first."""
        return ()

    def duration(self, world: World, me: Actor, /) -> Time:
        """What it takes of the turn, in the ruleset's own unit."""
        raise NotImplementedError

    def take_effect(self, world: World, me: Actor, /) -> None:
        """Change the world and emit the events. Nothing stands in its way."""

    def read_back(self, world: World, me: Actor, /) -> Note:
        """What it means, as a key of plan.toml."""
        raise NotImplementedError

    def slips(self, world: World, me: Actor, /) -> Iterable[Fault]:
        """What only the check reports, such as what is legal but probably not meant. Paths start at the entry."""
        return ()


def verbs_in(package: str, base: type[V]) -> list[type[V]]:
    """Every verb that the package's modules define, so that a new one needs no line in any list."""
    modules = [each.name for each in walk_packages(import_module(package).__path__, f"{package}.")]
    return [
        value
        for module in modules
        for value in vars(import_module(module)).values()
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module
        if value.model_fields["verb"].annotation is not str
    ]
