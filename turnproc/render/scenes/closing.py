"""The post's last lines: how each player's character stands, where, and what threatens him."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from heapq import nsmallest
from itertools import pairwise
from math import dist
from typing import NamedTuple

from turnproc.core.events import SeenEvent
from turnproc.core.geometry import crossing
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.scene import Feature, Scene
from turnproc.core.whereabouts import Whereabouts
from turnproc.engine.views import View
from turnproc.render.grammar import Person, cap
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.scenes.places import beside, place_of

_AT_HAND = 2
"""Metres within which an enemy is the only one whom a cover is against."""
_CANDIDATES = 3
"""Of so many enemies, one who is nearer, with no wall before him, is named first."""
_BLOW, _STOREY = 2, 2
"""Metres that a blow reaches, and of height that put a man on another level."""
_NEAR = 100
"""Metres beyond which it does not matter just where an enemy stands."""
_FAR = 150
"""And beyond which he is no threat, unless one of the two has just attacked the other."""


class Line(NamedTuple):
    who: Person
    text: str


class Closing:
    """Knows only what `view` holds."""

    def __init__(
        self, book: Phrasebook, rules: AnyRuleset, view: View, scene: Scene | None, events: Sequence[SeenEvent]
    ) -> None:
        self.book, self.rules, self.view = book, rules, view
        self.where = Whereabouts(scene)
        self._placed: set[str] = set()
        self._is_over = any(event["kind"] in rules.narrator.plot.endings for event in events)
        self._befallen = {event["actor"] for event in events if rules.narrator.plot.befalls(event)}
        self._marks: dict[str, set[str | None]] = defaultdict(set)
        """By character, whom he has gone for."""
        self._attackers: dict[str | None, set[str]] = defaultdict(set)
        """By character, the enemies who have gone for him; under None, all of these."""
        cast = view.state.characters
        for event in (each for each in events if each["deed"]):
            actor, target = event["actor"], event["target"]
            self._marks[actor].add(target or event.get("goal"))
            if actor in cast and target in cast and cast[actor].is_enemy_of(cast[target]):
                self._attackers[target].add(actor)
                self._attackers[None].add(actor)

    def lines(self, players: Sequence[str]) -> list[Line]:
        """Theirs, and then those of the GM's characters in sight whom this turn has put out of the fight."""
        state = self.view.state
        npcs = (who for who, each in state.characters.items() if each.npc and who not in (*players, *state.last_seen))
        fallen = [who for who in npcs if who in self._befallen and not self.rules.can_act(state.characters[who])]
        return [self.line(who) for who in (*players, *fallen)]

    def line(self, who: str, *, exact: bool = False) -> Line:
        book, (game, state) = self.book, self.view
        summary = self.rules.summary(game, state, who, exact=exact)
        is_able = self.rules.can_act(state.characters[who])
        plot, is_over = self.rules.narrator.plot, self._is_over
        foe = self._foe(who) if is_able and not is_over else None
        stance = [note for note in summary.stance if not (is_over and note.key in plot.of_the_fight)]
        dangers = [book.note("status", note) for note in summary.dangers]
        if foe and foe not in summary.named and not (any(summary.named) and self._is_busy_elsewhere(foe, who)):
            dangers += [self._threat(who, each) for each in (*self._closer(who, foe, summary.named), foe)]
        parts = [
            [book.note("status", note) for note in summary.health],
            [self._place(who), *(book.note("status", note) for note in stance)],
            *([each] for each in dangers),
        ]
        first, *rest = (", ".join(filter(None, each)) for each in parts)
        text = book.say("scenes.closing.line", health=first, sentences=[cap(each) for each in rest if each])
        return Line(book.person(who), text)

    def _is_busy_elsewhere(self, foe: str, who: str) -> bool:
        """He has his own fight, so he is no news to one who has too."""
        named = set(filter(None, self.rules.summary(*self.view, foe, exact=False).named))
        return bool(named) and who not in named and foe not in self._attackers[who]

    def _metres(self, who: str, other: str) -> float | None:
        figures = self.where.figures
        is_shown = who in figures and other in figures
        return self.where.scene.distance(figures[who].at, figures[other].at) if is_shown else None

    def _threats(self, who: str) -> list[str]:
        state = self.view.state
        me, lost = state.characters[who], getattr(state, "last_seen", ())
        foes = [id for id, each in state.characters.items() if id != who and id not in lost and me.is_enemy_of(each)]
        return [id for id in foes if self.rules.is_a_threat(state.characters[id])]

    def _foe(self, who: str) -> str | None:
        """The nearest enemy in sight. First come his attackers, then his own marks, then whoever else is fighting."""
        attackers = self._attackers[who]
        near = [id for id in self._threats(who) if id in attackers or self._is_within_reach(who, id)]
        groups = (attackers, self._marks[who], self._attackers[None])
        ranks = {id: (*(id not in group for group in groups), self._metres(who, id) or 0) for id in near}
        first = nsmallest(_CANDIDATES, ranks, key=ranks.__getitem__)
        first = [id for id in first if ranks[id][-1] <= ranks[first[0]][-1]]
        return min(first, key=lambda id: self._wall_between(who, id) is not None, default=None)

    def _rise(self, who: str, other: str) -> float:
        figures = self.where.figures
        return figures[other].elevation - figures[who].elevation if who in figures and other in figures else 0

    def _closer(self, who: str, foe: str, named: Collection[str]) -> list[str]:
        """Where his foe is on another level, an enemy who is on his own and within a blow."""
        if abs(self._rise(who, foe)) < _STOREY:
            return []
        level = (id for id in self._threats(who) if id not in named and abs(self._rise(who, id)) < _STOREY)
        return [id for id in level if (metres := self._metres(who, id)) is not None and metres <= _BLOW][:1]

    def _is_within_reach(self, who: str, foe: str) -> bool:
        metres = self._metres(who, foe)
        return metres is not None and (metres <= _FAR or who in self._attackers[foe])

    def _wall_between(self, who: str, foe: str) -> Feature | None:
        """The named one that the other stands behind, in the open."""
        figures = self.where.figures
        if not {who, foe} <= figures.keys() or figures[who].elevation or figures[foe].elevation:
            return None
        wall = self.where.landmark(figures[foe].at)
        edges = pairwise(wall.points) if wall and wall.kind == "wall" else ()
        return wall if any(crossing(figures[who].at, figures[foe].at, *edge) for edge in edges) else None

    def _locale(self, who: str) -> str:
        figure = self.where.figures.get(who)
        locale = self.where.locale(figure.at, figure.elevation) if figure else None
        return place_of(self.book, locale) if locale else ""

    def _is_behind(self, who: str, cover: Feature) -> bool:
        """It stands between him and an enemy in sight, or none is in sight and he keeps low."""
        cast, figures = self.view.state.characters, self.where.figures
        seen = [each for id, each in figures.items() if id in cast and id != who and not each.last_seen]
        foes = [each for each in seen if cast[who].is_enemy_of(cast[each.who])]
        if not foes:
            is_low = figures[who].down or getattr(cast[who], "posture", "") == "kneeling"
            return is_low and cover.kind == "cover"
        foes = [foe for foe in foes if dist(figures[who].at, foe.at) <= _AT_HAND] or foes
        return any(crossing(figures[who].at, foe.at, *edge) for foe in foes for edge in pairwise(cover.points))

    def _place(self, who: str) -> str:
        """He is behind a cover, or by it."""
        figures = self.where.figures
        mark = self.where.landmark(figures[who].at) if who in figures and not figures[who].elevation else None
        if not mark:
            return self._locale(who)
        near = beside(self.book, mark, behind=mark.kind in ("cover", "wall") and self._is_behind(who, mark))
        here = self.where.locale(figures[who].at)
        if not (here and here.area.roof):
            return near
        # The house has just been named, so its door needs no name.
        near = self.book.say(f"scenes.place.{mark.kind}") if mark.kind in ("door", "window") else near
        return f"{self._locale(who)}, {near}"

    def _threat(self, who: str, foe: str) -> str:
        """Where he is, is said once."""
        wall, metres = self._wall_between(who, foe), self._metres(who, foe)
        there = (self._locale(foe) or (beside(self.book, wall, behind=True) if wall else "")) * (
            foe not in self._placed
        )
        if metres is None:
            return self.book.say("scenes.closing.attacker", who=who, other=foe)
        place = there if there != self._locale(who) and metres <= _NEAR else ""
        self._placed |= {foe} if place else set()
        if self._rise(who, foe) >= _STOREY and not self._locale(foe):
            return self.book.say("scenes.closing.above", other=foe, metres=round(metres))
        return self.book.say("scenes.closing.foe", other=foe, place=place, metres=round(metres))
