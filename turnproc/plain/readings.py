"""What a line of a plan is read as, and what its reading depends on."""

from typing import Any, NamedTuple

from turnproc.plain.headings import PLAN
from turnproc.plain.steps import NOBODY, Meant, Step
from turnproc.plain.tokens import Span


class Found(NamedTuple):
    """Something in a line that is no step: `rolls`, `none`, `section`, `remark`, `slip` or `skipped`."""

    kind: str
    value: Any
    span: Span
    step: int = -1
    """The step of the line within which it stands."""


class Reading(NamedTuple):
    cost: int
    steps: tuple[Step, ...]
    found: tuple[Found, ...]
    section: str
    branch: str

    def of(self, kind: str) -> list[Found]:
        return [each for each in self.found if each.kind == kind]

    @property
    def says_something(self) -> bool:
        return bool(self.steps) or any(each.kind in ("rolls", "none") for each in self.found)

    @property
    def meaning(self) -> str:
        """The same for readings that come to the same."""

        def fields(step: Step) -> list[tuple[str, Any]]:
            """A key that is only named is switched on."""
            return sorted(each for each in step.data().items() if each[0] != step.form.verb or each[1] is not True)

        steps = [(each.form.verb, fields(each), each.times or 1, "not" in each.marks) for each in self.steps]
        rolls = [(each.value.name.rolls, face) for each in self.of("rolls") for face in each.value.faces]
        return repr((steps, rolls, [each.value for each in self.of("none")]))


class Context(NamedTuple):
    """Where a line stands in its plan."""

    section: str = PLAN
    branch: str = ""
    earlier: tuple[Step, ...] = ()
    listed: bool = False
    when: tuple[Step, ...] = ()
    """The conditions of its branch."""
    meant: Meant = NOBODY
    watched: tuple[str, ...] = ()
    """Whom the plan has named so far, in its conditions too."""
