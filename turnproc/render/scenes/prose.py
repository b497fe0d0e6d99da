"""Joins a scene's sentences: one man's deeds share a subject, and a paragraph ends where the story turns."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from turnproc.core.events import SeenEvent
from turnproc.core.plot import GRAVE, Passage, Plot
from turnproc.render.dictionary import CASES
from turnproc.render.grammar import NAMED, Person, cap
from turnproc.render.markup import OPEN
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.scenes.places import beside, place_of
from turnproc.render.story import fields_of, tell_passage

_APART = ("narration", "ruling", "whisper", "request")
_BREAK = re.compile(rf"[,;:.!?—–(\n{OPEN}]")
_FULL_STOP = re.compile(r"(?<=[.!?]) +")
_MOST_DEEDS = 3
_LONGEST_SENTENCE = 150
# On a phone, a line holds about 40 letters.
_SHORTEST_PARAGRAPH, _LONGEST_PARAGRAPH = 160, 380


@dataclass
class _Said:
    """A passage in words, or several that share a subject."""

    passages: list[Passage]
    text: str
    subject: str | None = None
    deeds: list[str] = field(default_factory=list)
    """All that follows the subject, passage by passage."""
    topic: str | None = None
    """The subject, where the sentence does not open with him."""

    @property
    def stands_apart(self) -> bool:
        return self.passages[0].events[0]["kind"] in _APART or "\n" in self.text or f"{OPEN}spoiler" in self.text

    @property
    def people(self) -> frozenset[str]:
        return frozenset().union(*(each.people for each in self.passages))


class Prose:
    """`book` marks the names that it prints, by which a sentence's subject is known in any language."""

    def __init__(self, book: Phrasebook, plot: Plot) -> None:
        self.book, self.plot = book, plot
        self._and = f" {book.text('events.links.and')} "
        self._done: set[Hashable] = set()
        self._is_simultaneous = False
        """A scene says so only once."""

    def paragraphs(self, passages: Sequence[Passage]) -> list[str]:
        paragraphs: list[list[_Said]] = []
        for before, passage in pairwise(passages):
            self.plot.follows(before, passage)
        self._is_simultaneous = False
        for said in self._chained(each for passage in passages if (each := self._worded(passage)).text):
            if (
                not paragraphs
                or said.passages[0].events[0]["kind"] in self.plot.endings
                or _turns(paragraphs[-1], said)
            ):
                paragraphs.append([said])
            elif joined := self._taken_up(paragraphs[-1][-1], said):
                paragraphs[-1][-1] = joined
            else:
                paragraphs[-1].append(self._following(paragraphs[-1][-1], said))
        return [" ".join(said.text for said in each).replace(NAMED, "") for each in paragraphs]

    def _split(self, passages: list[Passage], text: str) -> _Said:
        for who in sorted(frozenset().union(*(each.people for each in passages))):
            name = cap(self.book.person(who))
            rest = text[len(name) + 1 :]
            if text.startswith(f"{name} ") and not f" {rest}".startswith(self._and) and not rest[:1].isdigit():
                return _Said(passages, text, who, [rest])
        return _Said(passages, text)

    def _reworded(self, said: _Said, key: str, **values: object) -> _Said:
        text = self.book.say(f"scenes.{key}", who=said.subject, rest=said.deeds[0], **values)
        return replace(self._split(said.passages, cap(text)), topic=said.subject)

    def _whole(self, passage: Passage) -> _Said:
        """Its own first two sentences may share their subject too."""
        text = tell_passage(self.book, passage.events)
        first, *rest = (self._split([passage], each) for each in _FULL_STOP.split(text, maxsplit=1))
        if rest and passage.weight < GRAVE and self._runs_on(first, rest[0]):
            return self._closed(_Said([passage], "", first.subject, [*first.deeds, *rest[0].deeds]))
        return self._split([passage], text)

    def _worded(self, passage: Passage) -> _Said:
        said, head = self._whole(passage), passage.head
        if passage.events[0]["kind"] in self.plot.located and (place := self._spot(passage.events[0])):
            rest = said.text if said.text.startswith(NAMED) else said.text[:1].lower() + said.text[1:]
            return _Said([passage], cap(self.book.say("scenes.there", place=place, rest=rest)))
        deed = self.plot.repeated(passage)
        if deed in self._done and said.subject == passage.actor and not passage.manner and not passage.reaction:
            self._done.remove(deed)
            said = self._reworded(said, "again")
        elif deed:
            self._done.add(deed)
        if passage.manner and said.subject == head["actor"] and not passage.reaction:
            said = self._reworded(said, f"while.{passage.manner}", other=head.get("other") or "")
        if reaction := passage.reaction:
            if said.subject != reaction["actor"]:
                return _Said([passage], f"{tell_passage(self.book, [reaction])} {said.text}")
            is_sight = list(reaction["signs"]) == ["seen"] and not (reaction["does"] or reaction["place"])
            key = "feeling" if reaction["other"] == reaction["actor"] else "spotting" if is_sight else "seeing"
            key = "noticing" if key == "seeing" and reaction.get("met") else key
            said = self._reworded(said, key, e=fields_of(self.book, reaction))
        return said

    def _spot(self, event: SeenEvent) -> str:
        """Its scene's heading says the rest."""
        where, spot = self.plot.where, event["spot"]
        if (locale := where.locale(spot, event.get("elevation", 0))) and locale.on_roof:
            return place_of(self.book, locale)
        return beside(self.book, mark) if (mark := where.landmark(spot)) else ""

    def _chained(self, sayings: Iterator[_Said]) -> Iterator[_Said]:
        last = None
        for said in sayings:
            if last and self._runs_on(last, said):
                deeds = [*last.deeds, *said.deeds * (said.deeds[0] != last.deeds[-1])]
                last = _Said([*last.passages, *said.passages], last.text * (deeds == last.deeds), said.subject, deeds)
                continue
            if last:
                yield self._closed(last)
            last = said
        if last:
            yield self._closed(last)

    def _runs_on(self, last: _Said, said: _Said) -> bool:
        """Only a bare clause can, and nothing grave shares its sentence, nor does a leaving."""
        if not last.subject or last.subject != said.subject or last.stands_apart or said.stands_apart:
            return False
        if said.passages[0].has("departed"):
            return False
        length = sum(map(len, last.deeds)) + len(_FULL_STOP.split(said.deeds[0])[0])
        is_bare = not _BREAK.search(last.deeds[-1].removesuffix(".")) and last.passages[-1].weight < GRAVE
        # Bulgarian puts no comma before another man's clause.
        is_shared = any(each["actor"] not in (None, last.subject) for each in last.passages[-1].events)
        is_bare = is_bare and not (is_shared and self._and in last.deeds[-1] and self.book.language == "bg")
        is_own = said.passages[0].head["deed"] or said.passages[0].weight < GRAVE
        return is_bare and is_own and len(last.deeds) < _MOST_DEEDS and length <= _LONGEST_SENTENCE

    def _closed(self, said: _Said) -> _Said:
        if said.text:
            return said
        *first, last = said.deeds
        deeds = [each.removesuffix(".") for each in first]
        # No clause gets two "and"s.
        key = "listed" if self._and not in " ".join(deeds) else "and_then"
        key = "unlinked" if self._and in f"{_BREAK.split(last)[0]} " else key
        setbacks = ["reason" in each.head for each in said.passages[-2:]]
        key = "but" if setbacks == [False, True] and "," not in last else key
        bare = self.book.grammar.after_comma
        deeds[1:] = deeds[1:] if key == "but" else map(bare, deeds[1:])
        last = bare(last) if key == "unlinked" else last
        rest = self.book.say(f"scenes.chain.{key}", deeds=deeds, last=last)
        return _Said(said.passages, f"{cap(self.book.person(said.subject))} {rest}", said.subject, [rest])

    def _taken_up(self, last: _Said, said: _Said) -> _Said | None:
        """How a man takes a blow and what he does next are one sentence."""
        *earlier, sentence = _FULL_STOP.split(last.text)
        end = self._split(last.passages, sentence)
        is_bare = end.subject and self._and not in end.deeds[0] and said.passages[0].head["deed"]
        if not (earlier and is_bare and end.subject != last.subject and self._runs_on(end, said)):
            return None
        both = self._closed(_Said([*last.passages, *said.passages], "", said.subject, [*end.deeds, *said.deeds]))
        return _Said(both.passages, " ".join([*earlier, both.text]))

    def _following(self, last: _Said, said: _Said) -> _Said:
        """Fitted to the sentence before it."""
        before, now = last.passages[-1], said.passages[0]
        if not said.subject:
            return said
        sentence = _FULL_STOP.split(last.text)[-1]
        subject = last.topic if sentence == last.text and last.topic else self._split(last.passages, sentence).subject
        named = [who for who in last.people if str(self.book.person(who)) in sentence]
        if said.subject == subject or (not subject and [said.subject] == named and sentence.count(NAMED) == 1):
            me = self.book.person(said.subject)
            rivals = [each for who in last.people if (each := self.book.person(who)) != me and each.gender == me.gender]
            is_met = any(now.events[0].get("met") and each == now.head["target"] for each in rivals)
            is_clear = not is_met and not any(_is_named(each, sentence) for each in rivals)
            began = now.events[0]["at"]
            is_next = now.head["deed"] and now.head["kind"] not in self.plot.ongoing and before.actor == now.actor
            is_later = is_next and (began is None or began > before.time)
            worded = self._reworded(said, "then" if is_later else "same", is_clear=is_clear)
        elif self._is_mutual(before, now) and not (said.passages[1:] or self._is_simultaneous):
            self._is_simultaneous = True
            worded = self._reworded(said, "at_once")
        else:
            return said
        return _Said(said.passages, worded.text, said.subject, said.deeds, said.subject)

    def _is_mutual(self, one: Passage, other: Passage) -> bool:
        is_crossed = (one.actor, one.head["target"]) == (other.head["target"], other.actor) and one.actor != other.actor
        is_alike = one.head["kind"] == other.head["kind"] and not (one.parts or other.parts or other.head["follows"])
        # A thing cannot be used and snatched away in one instant.
        is_alike = is_alike and not other.has("disarmed")
        return is_crossed and is_alike and one.head["at"] is not None and one.head["at"] == other.head["at"]


def _is_named(person: Person, sentence: str) -> bool:
    return any(form in sentence for form in (person.name, *(getattr(person, case) for case in CASES)))


def _turns(paragraph: Sequence[_Said], said: _Said) -> bool:
    last, length = paragraph[-1], sum(len(each.text) for each in paragraph)
    goes_on = last.subject == said.subject and last.people == said.people == {said.subject}
    if last.stands_apart or said.stands_apart or (last.passages[-1].weight == GRAVE and not goes_on):
        return True
    is_about_others = all(each.people.isdisjoint(said.people) for each in paragraph)
    return length + len(said.text) > _LONGEST_PARAGRAPH + 80 * (not is_about_others) or (
        is_about_others and length >= _SHORTEST_PARAGRAPH
    )
