"""Things to tell the user, as data: the catalogues word them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

KeyPath = tuple[str | int, ...]
Severity = Literal["error", "warning", "note"]


class Note:
    """The key of a phrase, and the values that it speaks of."""

    def __init__(self, key: str, /, **args: Any) -> None:
        self.key = key
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and (self.key, self.args) == (other.key, other.args)

    def __repr__(self) -> str:
        return f"Note({self.key!r}, **{self.args!r})"


class Fault(ValueError):
    """What is wrong at a key path. Checks yield it; a model's validator raises it, with a path from that model.

    `code` names a table of problems.toml. `knock_on` marks a fault that one unreadable entry elsewhere in the file
    could cause; it is held back until the whole file reads.
    """

    is_impossible = False
    """Play skips the step at fault even if the GM waives the rule."""

    def __init__(
        self,
        code: str,
        path: KeyPath = (),
        rule: str | None = None,
        *,
        severity: Severity = "error",
        knock_on: bool = False,
        **values: Any,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.path = path
        self.rule = rule
        self.severity = severity
        self.knock_on = knock_on
        self.values = values

    def __repr__(self) -> str:
        return f"Fault({self.code!r}, {self.path!r}, {self.rule!r}, severity={self.severity!r}, **{self.values!r})"


def slip(code: str, path: KeyPath = (), rule: str | None = None, **values: Any) -> Fault:
    """A warning: legal, but probably not what was meant."""
    return Fault(code, path, rule, severity="warning", knock_on=True, **values)


class Place(NamedTuple):
    """Lines and columns count from 1; line 0 is the file as a whole."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 1
    source: str = ""


@dataclass(frozen=True)
class Problem:
    """A fault, at its place in a file."""

    place: Place
    fault: Fault

    @property
    def is_error(self) -> bool:
        return self.fault.severity == "error"

    @property
    def is_minor_repair(self) -> bool:
        """Only `check` tells of these. An encoding is a guess that may be wrong, so every command tells of it."""
        return self.fault.code.startswith("repaired") and self.fault.code != "repaired_encoding"


class Refusal(Exception):
    """The input has problems, and nothing was written."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems
        self.cast: Mapping[str, Any] = {}
        """The sheets of those whom the problems name. Models raise faults, so their type cannot be named here."""
        self.language: str | None = None
        self.ruleset: str | None = None
        """With the language, whose catalogues word the problems; unknown until game.yaml has been read."""


def refusal(file: object, code: str, /, **values: Any) -> Refusal:
    return Refusal([Problem(Place(str(file)), Fault(code, **values))])


def refuse_errors(problems: list[Problem]) -> None:
    if any(problem.is_error for problem in problems):
        raise Refusal(problems)


def under(path: KeyPath, faults: Iterable[Fault]) -> Iterator[Fault]:
    """The faults of a part of an order, with their paths from further up."""
    for fault in faults:
        fault.path = (*path, *fault.path)
        yield fault
