"""A step as it is read from words: a verb, its filled slots, and where each was written."""

from typing import Any, NamedTuple

from turnproc.plain.grammar import Form, Slot
from turnproc.plain.tokens import Span

NOWHERE = Span(0, 0, 0)
HIM = "him"
"""In a branch, whoever made its condition hold."""


class Filled(NamedTuple):
    key: str
    value: Any
    """A word, an id, a number, a point, a flag, or a `Step` inside this one."""
    span: Span


class Step(NamedTuple):
    form: Form
    span: Span = NOWHERE
    """Of its verb, or else of its first word."""
    values: tuple[Filled, ...] = ()
    named: str = ""
    """The words that named its verb."""
    told: bool = False
    """One of its values says what its verb is."""
    slot: Slot | None = None
    """What it fills in the step around it."""
    depth: int = 0
    """How many brackets were open where it began."""
    last: Slot | None = None
    """The slot that was filled last, where a further value belongs."""
    times: int = 0
    price: Filled | None = None
    """The cost that its author states."""
    begins: float | None = None
    """The moment at which its author says it starts."""
    marks: frozenset[str] = frozenset()
    """Small words that came with it: `not`, `again`, `meanwhile`, `prelude`, and how its repeats are written."""
    shared: int | None = None
    """After «оба» or «все»: the first of its values that the steps before it have too."""
    all_of: int = 0
    """How many steps «все три» speaks of."""
    joint: str = ""
    """What parts it from the step before."""
    section: str = ""
    branch: str = ""
    when: tuple["Step", ...] = ()
    """The conditions of the branch that it stands in, of which any will do."""

    @property
    def is_readied(self) -> bool:
        """It was begun with words such as "aim at Billy", which come before its verb."""
        return bool(self.values) and not self.marks.isdisjoint(("prelude", "aiming"))

    def given(self, key: str) -> list[Filled]:
        return [each for each in self.values if each.key == key]

    def with_value(self, slot: Slot, value: Any, span: Span, count: int = 1) -> "Step":
        values = self.values + (Filled(slot.key, value, span),) * count
        return self._replace(values=values, last=slot, told=self.told or slot.telling)

    def is_list(self, key: str) -> bool:
        slot, given = self.form.slots[key], self.given(key)
        return (slot.many and type(given[0].value) is not tuple) or (slot.ranked and len(given) > 1)

    def with_mark(self, mark: str) -> "Step":
        return self._replace(marks=self.marks | {mark})

    @property
    def missing(self) -> list[Slot]:
        if self.form.is_value and (self.values or "flag" in self.form.slots[self.form.verb].kinds):
            return []
        given = {key for each in self.values for key in (each.key, self.form.slots[each.key].instead_of)}
        return [slot for slot in self.form.slots.values() if slot.required and slot.key not in given]

    @property
    def people(self) -> list[str]:
        return [each.value for each in self.values if "character" in self.form.slots[each.key].kinds]

    def data(self) -> dict[str, Any]:
        """Its fields, as a model would dump them."""
        data: dict[str, Any] = {"verb": self.form.verb} if self.form.is_entry else {}
        for key, value, _ in self.values:
            value = value.data() if isinstance(value, Step) else value
            data[key] = [*data.get(key, ()), value] if self.is_list(key) else value
        return data


When = tuple[Step, ...]


class Meant(NamedTuple):
    """Whom the steps of a branch are for, if they name nobody."""

    foe: str = ""
    friend: str = ""
    fallen: str = ""
    """A foe who is down by then: he may be tied or finished off, but «стреляю» is hardly said of him."""


NOBODY = Meant()
