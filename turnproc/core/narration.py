"""Events grouped into the beats of a story, once for all languages. It names phrases, and holds no wording."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from inspect import signature
from typing import Any, ClassVar, NamedTuple, TypeAlias

from turnproc.core.events import SeenEvent
from turnproc.core.plot import Plot

Values: TypeAlias = Mapping[str, Any]


class Who(str):
    """A character's id, which a phrase is given as a person."""


class Named(NamedTuple):
    """A noun of terms.toml."""

    group: str
    id: str


class Beat(NamedTuple):
    """A key of events.toml, or `chart.KEY`, with its values and the events that it tells."""

    key: str
    values: Values
    events: Sequence[SeenEvent] = ()
    told: "Part" = None
    """What stands for it, unless that is the key's own phrase."""


class Run:
    """Parts told one after another. A false one is left out."""

    def __init__(self, *parts: object) -> None:
        self.parts = [part for part in parts if part]


class Sentence(Run):
    """A run that ends in a full stop, unless it comes to nothing."""


class Capital(Run):
    """A run with a capital letter. The start of a beat needs none: a GM's phrase may `tell` it in mid-sentence."""


Part: TypeAlias = Beat | Run | str | None


class Narrator:
    """Tells one passage: by default, each event by the phrase of its kind.

    A ruleset's subclass has a method `tell_KEY` (a dot is written `_`) for each key that is more than one phrase. It
    is given the values that it names, and the rest if it has `**others`. Keys and their values are released, since
    GMs replace and call them.
    """

    forwards: ClassVar[Mapping[str, str]] = {"no_order": "no_order.{reason}"}
    """Keys that only stand for another, which is filled in from the event."""
    plot: ClassVar[type[Plot]] = Plot
    """Weighs the passages for a story by scenes."""

    def __init__(
        self,
        events: Iterable[SeenEvent],
        own: Callable[[str, Values], str | None] | None = None,
        is_replaced: Callable[[str], bool] = lambda key: False,
    ) -> None:
        """`own` words a key that the GM has replaced. It is asked at once, since his phrase may take events."""
        self._waiting = list(events)
        self._told: list[SeenEvent] = []
        self._own, self.is_replaced = own, is_replaced

    def beats(self) -> Iterator[Beat]:
        """One for each event that no earlier beat has taken."""
        while self._waiting:
            event = self._waiting.pop(0)
            beat = self.beat(event["kind"], e=event)
            yield beat._replace(events=[event, *beat.events])

    def take(self, *kinds: str, **match: Any) -> list[SeenEvent]:
        """The later events that match, which the taker must tell."""
        fits = [e for e in self._waiting if e["kind"] in kinds and all(e.get(k) == v for k, v in match.items())]
        self._waiting = [e for e in self._waiting if not any(e is each for each in fits)]
        self._told += fits
        return fits

    def beat(self, key: str, /, **values: Any) -> Beat:
        before = len(self._told)
        told: Part = self._own(key, values) if self._own else None
        if told is None and key in self.forwards:
            told = self.beat(self.forwards[key].format_map(values["e"]), **values)
        elif told is None and (teller := self._teller(key)):
            names = _parameters(getattr(teller, "__func__", teller))
            told = teller(**{k: v for k, v in values.items() if k in names or "others" in names}) or Run()
        return Beat(key, values, self._told[before:], told)

    def predates(self, key: str, *older: str) -> bool:
        """The GM has replaced a phrase that this newer one would take the place of, and has none for it."""
        return any(map(self.is_replaced, older)) and not self.is_replaced(key)

    def knows(self, key: str) -> bool:
        """Whether the key is told here, and so needs no phrase."""
        return key in self.forwards or self._teller(key) is not None

    def _teller(self, key: str) -> Callable[..., Part] | None:
        return getattr(self, f"tell_{key.replace('.', '_')}", None)

    def slots(self, e: SeenEvent, values: Values) -> Mapping[str, Beat]:
        """Pieces that any phrase about `e` may print by name. `piece.gen` is the piece with `case="gen"`."""
        return {}

    def tell_reacted(self, e: SeenEvent) -> Part:
        return self.beat("reacted.fumbles" if e["fires"] else "reacted.branch", e=e)

    def tell_sighted(self, e: SeenEvent) -> Part:
        people = actors([e, *self.take(e["kind"])])
        return self.beat(f"{e['kind']}.{'many' if people[1:] else 'one'}", e=e, people=people)

    tell_lost_sight = tell_sighted

    def tell_whisper(self, e: SeenEvent) -> Part:
        return self.beat("whisper.gm" if e["actor"] is None else "whisper.player", e=e, to=[*map(Who, e["to"])])


@cache
def _parameters(teller: Callable[..., Part]) -> frozenset[str]:
    return frozenset(signature(teller).parameters) - {"self"}


def actors(events: Iterable[SeenEvent]) -> list[Who]:
    return [Who(event["actor"]) for event in events]
