"""What the verbs share in reporting a rehearsal."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from turnproc.core.events import Event
from turnproc.core.problems import Fault, Note, slip
from turnproc.rulesets.chips.events import Skipped
from turnproc.rulesets.chips.go import Go
from turnproc.rulesets.chips.orders import LoadingEntry
from turnproc.rulesets.chips.verbs.verb import Outcomes
from turnproc.rulesets.mechanisms import Firearm


def named(firearm: Firearm) -> dict[str, Any]:
    return {"gun": firearm.name, "model": firearm.gun.model}


def first_skip(events: Sequence[Event]) -> Skipped | None:
    return next((event for event in events if isinstance(event, Skipped)), None)


def why(skipped: Skipped) -> dict[str, Any]:
    return {"step": skipped.step, "reason": skipped.reason, "hindrance": skipped.hindrance}


def by_band(key: str, outcomes: Outcomes, values: Callable[[Sequence[Event]], dict[str, Any]]) -> Iterator[Note]:
    """One note if the roll makes no difference, or else one for each band."""
    told = {band: values(events) for band, events in outcomes.items()}
    first = next(iter(told.values()))
    if all(other == first for other in told.values()):
        yield Note(key, band=None, **first)
    else:
        yield from (Note(key, band=band, **other) for band, other in told.items())


def hand_slips(go: Go, entry: LoadingEntry) -> Iterator[Fault]:
    if entry.hands not in (None, go.hands(entry)):
        yield slip("hands_ignored", ("hands",), "C-H.22", hands=go.hands(entry))
