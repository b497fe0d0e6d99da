"""Events as prose: related ones join into a passage, and passages stand under their moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from turnproc.core.ruleset import SeenEvent
from turnproc.render.arithmetic import working_line
from turnproc.render.grammar import cap
from turnproc.render.markup import untagged
from turnproc.render.phrasebook import Phrasebook

# The GM's and the players' own words keep the case that they were typed in.
_AS_TYPED = ("narration", "ruling")


class Fields:
    """An event in a phrase. Not a dict, so that a field may be called `items` or `values`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]


@dataclass
class Moment:
    at: float | None
    heading: str
    passages: list[str] = field(default_factory=list)
    arithmetic: list[str] = field(default_factory=list)


def fields_of(book: Phrasebook, event: SeenEvent) -> Fields:
    return Fields(book.worded("events", event))


def tell_passage(book: Phrasebook, events: Sequence[SeenEvent]) -> str:
    waiting = [fields_of(book, event) for event in events]

    def take(kind: str, **match: Any) -> list[Fields]:
        fits = [e for e in waiting if e["kind"] == kind and all(vars(e).get(k) == v for k, v in match.items())]
        waiting[:] = [each for each in waiting if each not in fits]
        return fits

    def tell(event: Fields) -> str:
        return book.say(f"events.{event['kind']}", e=event, take=take, tell=tell)

    sentences = []
    while waiting:
        event = waiting.pop(0)
        sentences.append(tell(event) if event["kind"] in _AS_TYPED else cap(tell(event)))
    return " ".join(filter(None, sentences))


def tell_story(book: Phrasebook, events: Sequence[SeenEvent], moments: Sequence[float]) -> list[Moment]:
    passages: list[list[SeenEvent]] = []
    for event in events:
        if event["follows"] and passages and event["at"] in (None, passages[-1][0]["at"]):
            passages[-1].append(event)
        else:
            passages.append([event])
    story: list[Moment] = []
    for passage in passages:
        at = passage[0]["at"] if moments else None
        if not story or story[-1].at != at:
            story.append(Moment(at, "" if at is None else book.say("events.moment", at=at)))
        if told := tell_passage(book, passage):
            story[-1].passages.append(told)
        story[-1].arithmetic += [working_line(book, working) for event in passage for working in event["workings"]]
    return story


def chart(book: Phrasebook, events: Sequence[SeenEvent], moments: Sequence[float]) -> list[list[str]]:
    """Who did what when: a heading, then a row for each who did anything."""
    columns: list[float | None] = [*moments] or [None]
    deeds: dict[str, dict[Any, list[str]]] = {}
    for event in events:
        at = event["at"] if moments else None
        at = columns[0] if at == 0 and at not in columns else at
        key = f"chart.{event['kind']}"
        charted = event["actor"] and at in columns and book.has(key)
        if charted and (deed := untagged(book.say(key, e=fields_of(book, event)))):
            deeds.setdefault(event["actor"], {}).setdefault(at, []).append(deed)
    columns = [at for at in columns if any(at in row for row in deeds.values())]
    heading = ["", *(book.text("post.deeds") if at is None else book.grammar.num(at) for at in columns)]
    cast = [who for who in (book.cast if moments else deeds) if who in deeds]
    rows = [[str(book.person(who)), *(_tallied(deeds[who].get(at, [])) for at in columns)] for who in cast]
    return [heading, *rows] if rows else []


def _tallied(deeds: list[str]) -> str:
    runs: list[list[Any]] = []
    for deed in deeds:
        if runs and runs[-1][0] == deed:
            runs[-1][1] += 1
        else:
            runs.append([deed, 1])
    return ", ".join(deed if times == 1 else f"{deed} ×{times}" for deed, times in runs)
