"""A turn's story by scenes, in words."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from turnproc.core.events import SeenEvent, plain
from turnproc.core.narration import Narrator
from turnproc.core.plot import Passage
from turnproc.core.scene import Scene
from turnproc.core.whereabouts import Whereabouts
from turnproc.render.grammar import NAMED
from turnproc.render.markup import with_emphasis
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.scenes.grouping import Episode, episodes_of
from turnproc.render.scenes.places import heading_of
from turnproc.render.scenes.prose import Prose
from turnproc.render.story import has_own_words, tell_passage

_NOT_TOLD = ("workings", "rules", "audience", "follows", "line")


@dataclass
class Told:
    """One scene."""

    heading: str
    """Empty if it has no place, or the same as the scene before."""
    paragraphs: list[str]
    code: str
    """Stands for its events. The GM's own telling is kept under it."""
    events: list[SeenEvent] = field(default_factory=list)
    is_retold: bool = False


@dataclass
class Story:
    """What is told, what is noted under it, and by their moments the remarks that go with the arithmetic."""

    scenes: list[Told]
    notes: list[str]
    asides: list[tuple[float | None, str]]


def tell_scenes(
    book: Phrasebook,
    events: Sequence[SeenEvent],
    scene: Scene | None,
    retold: Mapping[str, str] | None = None,
    voiced: Collection[str] = (),
) -> Story:
    """`retold` is the GM's own text, by a scene's code. The post has prose from those who are `voiced`."""
    trial, book = book.anew(book.cast), book.anew(book.cast)
    book.mark = NAMED
    narrator = book.rules.narrator if book.rules else Narrator
    plot = narrator.plot(events, Whereabouts(scene), lambda each: not has_own_words(trial, each.events))
    plot.told = [each for each in plot.told if (each.head["deed"] and each.people) or tell_passage(trial, each.events)]
    for before, passage in pairwise(plot.told[:]):
        if _is_foretold(trial, before, passage) and plot.may_fold(passage):
            plot.told.remove(passage)
            plot.asides.append(passage)
    echoes = [each for each in plot.told if each.actor in voiced and plot.echoes(each)]
    if plot.told != echoes:
        plot.told = [each for each in plot.told if each not in echoes]
        plot.asides += echoes
    episodes = list(episodes_of(plot, _is_interlude))
    prose, scenes, last = Prose(book, plot), [], ""
    places = [locale for episode in episodes for locale in episode.locales if locale]
    is_all_indoors = all(each.area.roof and not each.on_roof for each in places)
    for episode in episodes:
        told = _events_of(episode)
        code = _code(told)
        heading = heading_of(book, episode.locales, is_all_indoors=is_all_indoors) if places else ""
        paragraphs, own = prose.paragraphs(episode.passages), (retold or {}).get(code)
        if own is not None:
            paragraphs = [with_emphasis(own)] if own.strip() else []
        if paragraphs or own is not None:
            scenes.append(
                Told(heading * (heading != last and bool(paragraphs)), paragraphs, code, told, own is not None)
            )
            last = heading if heading and paragraphs else last
    notes = [said for each in plot.notes if (said := tell_passage(trial, each.events))]
    asides = [(each.head["at"], said) for each in plot.asides if (said := tell_passage(trial, each.events))]
    return Story(scenes, list(dict.fromkeys(notes)), asides)


def _is_foretold(book: Phrasebook, before: Passage, passage: Passage) -> bool:
    """He leaves, or loses his weapon, right after the GM's note about him, which says it better."""
    match [*before.events, *passage.events]:
        case [{"kind": "ruling", "note": note}, {"kind": "departed" | "disarmed", "actor": who}]:
            return str(book.person(who)) in note
    return False


def _is_interlude(passage: Passage) -> bool:
    return not passage.people and not passage.head.get("spot") and passage.head["kind"] != "heard"


def _events_of(episode: Episode) -> list[SeenEvent]:
    parts = (part for passage in episode.passages for part in passage.parts or [passage])
    return [event for part in parts for event in (*filter(None, [part.reaction]), *part.events)]


def _code(events: Sequence[SeenEvent]) -> str:
    """Letters only, so that YAML never takes it for a number. Other dice with the same outcome give the same code."""
    facts = [{key: plain(value) for key, value in each.items() if key not in _NOT_TOLD} for each in events]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).digest()
    return "".join("bdfgjlqrsvwz"[byte % 12] for byte in digest[:6])
