"""Named modifiers: one list for a ruleset's tests, to which a rule, a skill, an item or an effect adds a row."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from turnproc.core.events import Term

Situation = TypeVar("Situation")


@dataclass(frozen=True)
class Modifier(Generic[Situation]):
    """One thing that can weigh on a test."""

    name: str
    """Its label in the arithmetic: a key under [sums] in terms.toml."""
    rule: str
    value: Callable[[Situation], float | Term | list[Term]]
    """0 where it does not apply. A die is given as its term, and what bears the GM's own names as a list of terms."""
    tests: Collection[str] = ()
    """Those that it weighs on; all if empty."""
    part: str = ""
    """What it is added to, where a test has several sums."""
    when: Callable[[Situation], object] | None = None
    """If given, it says where the modifier applies, and there even a 0 is shown."""


def add_terms(modifiers: Iterable[Modifier[Situation]], situation: Situation, parts: dict[str, list[Term]]) -> None:
    """Append the addend of each that applies to its part."""
    unmet = None  # rows that share a `when` stand together
    for each in modifiers:
        if each.when is None:
            if not (value := each.value(situation)):
                continue
        elif each.when is not unmet and each.when(situation):
            value = each.value(situation)
        else:
            unmet = each.when
            continue
        if isinstance(value, list):
            parts.setdefault(each.part, []).extend(term for term in value if term.value)
            continue
        number, roll = (value.value, value.roll) if isinstance(value, Term) else (value, None)
        parts.setdefault(each.part, []).append(Term(each.name, number, each.rule, roll))


def terms_of(modifiers: Iterable[Modifier[Situation]], test: str, situation: Situation, part: str = "") -> list[Term]:
    """The addends of those that apply, in the list's order."""
    fitting = (each for each in modifiers if each.part == part and (not each.tests or test in each.tests))
    parts: dict[str, list[Term]] = {part: []}
    add_terms(fitting, situation, parts)
    return parts[part]
