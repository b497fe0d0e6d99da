"""The documents of a turn: the post, the private letters and the GM's report."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from turnproc.core.events import Ruled
from turnproc.core.models import Game, Sheet, State
from turnproc.core.ruleset import AnyRuleset, SeenEvent
from turnproc.core.rulings import Narration
from turnproc.core.scene import Scene
from turnproc.engine.play import Outcome
from turnproc.engine.views import Knowledge, View, in_full, private_events, public_events, side_events
from turnproc.language.catalogue import Own
from turnproc.render.arithmetic import working_line
from turnproc.render.dialects import can_address
from turnproc.render.dice_marks import defused, tally_mark
from turnproc.render.grammar import Person
from turnproc.render.map_text import text_map
from turnproc.render.markup import Piece, Tag, untagged, with_emphasis
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.scenes.closing import Closing
from turnproc.render.scenes.telling import Told, tell_scenes
from turnproc.render.standing import condition_row, condition_table, prompts
from turnproc.render.story import Moment, chart, tell_passage, tell_story
from turnproc.render.untold import ruling_text, untold


class Seal(NamedTuple):
    """What lets anyone check the dice."""

    seed: str | None
    """This turn's; None in the opening post."""
    commitment: str
    """To the next turn's seed."""
    reseeds: int = 0
    renewed: bool = False
    """The seed is not the one that the last post committed to."""


class Sighting(NamedTuple):
    """Under fog, a turn as one player knows it, where that is more than the post tells."""

    book: Phrasebook
    view: View
    events: list[SeenEvent]
    scene: Scene | None


def forum_names(game: Game, outcome: Outcome) -> dict[str, str]:
    """A forum knows nothing of the numbers that namesakes are given."""
    return {who: game.characters.get(who, each).name for who, each in outcome.cast.items()}


def _same_knowledge(one: State, other: State) -> bool:
    return one.model_dump() == other.model_dump()


class Documents:
    """Turn 0, an outcome with no events, gives the opening post."""

    def __init__(
        self, rules: AnyRuleset, game: Game, outcome: Outcome, own: Own, knowledge: Knowledge | None = None
    ) -> None:
        self.rules = rules
        self.game = game
        self.outcome = outcome
        self.turn = outcome.state.turn
        self.moments = rules.moments_of(game)
        self.knowledge = knowledge or Knowledge(rules, game, outcome.state)
        self.public = self.knowledge.of(None)
        self.events = public_events(game, outcome)
        self.cast = self._cast(outcome.shown, self.public)
        self.book = Phrasebook(game.language, rules, own, self.cast, self.turn)
        self.narration = Narration()
        """Set it before the letters are written, which may tell the same scenes."""
        self.scenes: list[Told] = []
        """As the post told them."""
        self._side_stories: dict[str, dict[str, Any]] = {}

    def _cast(self, known: Collection[str], view: View) -> dict[str, Sheet]:
        """Those who are lost from sight are as they were last seen."""
        lost = {who: view.state.characters[who] for who in view.state.last_seen}
        return {who: each for who, each in self.outcome.cast.items() if who in known and who not in lost} | lost

    def _prose(self, text: str) -> str:
        text = defused(text)
        return with_emphasis(text) if self.game.post.emphasis else text

    @cached_property
    def scene(self) -> Scene | None:
        return self.rules.scene(self.public.game, self.public.state, self.events)

    @cached_property
    def story(self) -> list[Moment]:
        return tell_story(self.book, self.events, self.moments)

    def _by_scenes(
        self, book: Phrasebook, events: list[SeenEvent], scene: Scene | None, story: list[Moment]
    ) -> tuple[list[Told], dict[str, Any]]:
        """The scenes, and the values that a template tells them by. `sums` is the arithmetic, with its remarks."""
        if self.game.post.by_moments:
            return [], {"scenes": None, "notes": [], "sums": story}
        retold = {each.code: each.text for each in self.narration.scenes}
        told = tell_scenes(book, events, scene, retold, self._voiced())
        asides = list(told.asides)
        sums = []
        for moment in story:
            own = [each for each in asides if each[0] == moment.at or not self.moments]
            asides = [each for each in asides if each not in own]
            sums.append(replace(moment, arithmetic=[*(text for _, text in own), *moment.arithmetic]))
        return told.scenes, {"scenes": told.scenes, "notes": told.notes, "sums": sums}

    def post(self, narration: Narration, seal: Seal | None, letters: Mapping[str, list[Piece]]) -> list[Piece]:
        """`letters` go in as private blocks."""
        book, rules, view = self.book, self.rules, self.public
        players = [who for who, each in view.state.characters.items() if not (each.npc or who in view.state.last_seen)]
        # One to whom something happened may have been kept from acting.
        busy = {event["actor"] for event in self.events if event["deed"] or rules.narrator.plot.befalls(event)}
        busy |= {who for who in players if not rules.can_act(view.state.characters[who])}
        sent = {who: order for who, order in self.outcome.orders.items() if who not in self.outcome.lurking}
        busy |= set() if self.game.post.by_moments else self._voiced()
        self.narration = narration
        self.scenes, told = self._by_scenes(book, self.events, self.scene, self.story)
        closing = Closing(book, rules, view, self.scene, self.events)
        pieces = book.layout(
            "stop.bbcode.j2" if self.outcome.is_stopped else "post.bbcode.j2" if self.turn else "opening.bbcode.j2",
            stop=len(self.outcome.asked),
            title=self.game.title,
            turn=self.turn,
            before=with_emphasis(narration.before),
            after=with_emphasis(narration.after),
            voices=self._voices(book, sent),
            idle=[book.person(who) for who in players if who in sent and who not in busy],
            story=self.story,
            closing=closing.lines(players) if self.turn else [],
            chart=chart(book, self.events, self.moments),
            condition=condition_table(book, rules, view, view.state.characters),
            map=text_map(book, self.scene) if self.scene and self.game.post.text_map else "",
            next=self._next(players),
            seal=seal,
            tally=lambda sums: tally_mark(self.turn, untagged(sums)),
            **told,
        )
        names = forum_names(self.game, self.outcome)
        fit = [who for who in letters if can_address(names[who], list(names.values()))]
        blocks = [Tag("private", [Tag("cite", [names[who]]), *letters[who]]) for who in fit]
        # The dice stay last, where `verify` looks for them.
        at = max(len(pieces) - 1, 0)
        return [*pieces[:at], *(each for block in blocks for each in (block, "\n")), *pieces[at:]]

    def _voiced(self) -> set[str]:
        """Those whose own prose is in the post."""
        return {who for who, order in self.outcome.orders.items() if order.text and who not in self.outcome.lurking}

    def _voices(self, book: Phrasebook, cast: Collection[str]) -> list[dict[str, Any]]:
        orders = self.outcome.orders.items()
        return [{"who": book.person(who), "text": self._prose(o.text)} for who, o in orders if o.text and who in cast]

    def _next(self, players: list[str]) -> list[dict[str, Any]]:
        """Players with the same things to do share a line."""
        groups: dict[tuple[str, ...], list[Person]] = {}
        for who in players:
            if said := tuple(prompts(self.book, self.rules, self.public, who)):
                groups.setdefault(said, []).append(self.book.person(who))
        return [{"people": people, "prompts": said} for said, people in groups.items()]

    def continuation(self, part: int, parts: int) -> list[Piece]:
        return [Tag("b", [self.book.text("post.continued", turn=self.turn, part=part, parts=parts)])]

    def letters(self) -> dict[str, list[Piece]]:
        """For each player who has something to learn."""
        self._side_stories.clear()  # `narration` may have changed
        players = [who for who, each in self.outcome.cast.items() if not each.npc]
        learnt = {} if self.sightings.keys() >= set(players) else private_events(self.game, self.outcome)
        letters = {
            who: self._side_letter(who) if who in self.sightings else self._letter(who, learnt.get(who, []))
            for who in players
        }
        return {who: letter for who, letter in letters.items() if letter}

    @cached_property
    def sightings(self) -> dict[str, Sighting]:
        """By the player's character. The post holds only what all the players' sides saw (A-H.61)."""
        game, outcome, found = self.game, self.outcome, {}
        knows_no_more = cache(lambda side: _same_knowledge(side.public, self.public.state))
        for who in (who for who, each in outcome.state.characters.items() if game.fog and not each.npc):
            if knows_no_more(self.knowledge.side_of(who)) and side_events(game, outcome, who, None) == self.events:
                continue
            view, events = self.knowledge.of(who), side_events(game, outcome, who, who)
            known = {*view.state.characters, *(outcome.accounts[who].known if outcome.accounts else ())}
            book = self.book.anew(self._cast(known, view))
            found[who] = Sighting(book, view, events, self.rules.scene(view.game, view.state, events))
        return found

    @cached_property
    def first_alike(self) -> dict[str, str]:
        """For each of `sightings`, the first that has the same story and map, so that they are made only once."""
        firsts: dict[str, tuple[object, ...]] = {}
        found = {}
        for who, each in self.sightings.items():
            seen = each.scene, each.events, each.book.cast
            found[who] = next((first for first, his in firsts.items() if his == seen), who)
            firsts.setdefault(found[who], seen)
        return found

    def _side_story(self, who: str) -> dict[str, Any]:
        if (first := self.first_alike[who]) not in self._side_stories:
            book, _, events, scene = self.sightings[first]
            story = tell_story(book, events, self.moments)
            self._side_stories[first] = {"story": story, **self._by_scenes(book, events, scene, story)[1]}
        return self._side_stories[first]

    def _side_letter(self, who: str) -> list[Piece]:
        (book, view, events, scene), accounts = self.sightings[who], self.outcome.accounts
        said, told = prompts(book, self.rules, view, who), self._side_story(who)
        return book.layout(
            "side.bbcode.j2",
            title=self.game.title,
            turn=self.turn,
            me=book.person(who),
            voices=self._voices(book, {who, *accounts[who].watched} & self.outcome.lurking) if accounts else [],
            closing=Closing(book, self.rules, view, scene, events).lines([who]) if self.turn else [],
            condition=condition_table(book, self.rules, view, view.state.characters, exact=[who]),
            map=text_map(book, scene) if scene and self.game.post.text_map else "",
            next=[{"people": [book.person(who)], "prompts": said}] if said else [],
            **told,
        )

    def _letter(self, who: str, events: list[SeenEvent]) -> list[Piece]:
        rules, order = self.rules, self.outcome.orders.get(who)
        book = self.book.anew(self.cast if who in self.cast else {**self.cast, who: self.outcome.cast[who]})
        story = [each for each in tell_story(book, events, self.moments) if each.passages or each.arithmetic]
        text = self._prose(order.text) if order and who in self.outcome.lurking else ""
        if not (story or text):
            return []
        condition: dict[str, str] = {}
        if who in self.outcome.state.characters:
            known = (
                condition_row(book, rules, self.public, who, exact=False) if who in self.public.state.characters else {}
            )
            own = condition_row(book, rules, self.knowledge.of(who), who, exact=True)
            condition = {heading: cell for heading, cell in own.items() if known.get(heading) != cell}
        return book.layout(
            "letter.bbcode.j2",
            title=self.game.title,
            turn=self.turn,
            me=book.person(who),
            text=text,
            story=story,
            condition=condition,
        )

    def report(self, orders: list[dict[str, Any]], warnings: list[str]) -> list[Piece]:
        outcome = self.outcome
        book, everyone = self.book.anew(outcome.cast), outcome.state.characters
        post = outcome.accounts.get(None)
        posted = {told.event for told in post.told} if post else set()
        lines = []
        for number, (event, hidden, _) in enumerate(outcome.told, start=1):
            secret = event.audience is not None or event.unplayed or not hidden.isdisjoint((event.actor, event.target))
            secret |= post is not None and event not in posted and event.actor not in post.watched
            text = tell_passage(book, [in_full(event)])
            parties = [str(book.person(who)) for who in (event.actor, event.target) if who]
            lines.append(
                {
                    "number": number,
                    "at": event.at,
                    "kind": event.kind,
                    "text": text or ("" if isinstance(event, Ruled) else untold(book, in_full(event))),
                    "names_somebody": any(name in text for name in parties),
                    "details": ruling_text(book, event.ruling, event.details) if isinstance(event, Ruled) else "",
                    "actor": book.person(event.actor) if event.actor else None,
                    "rules": event.rules,
                    "secret": secret,
                    "awaits_ruling": event.awaits_ruling,
                    "arithmetic": [working_line(book, working) for working in event.workings],
                }
            )
        table = condition_table(book, self.rules, View(self.game, outcome.state), everyone, exact=everyone)
        return book.layout(
            "report.md.j2",
            title=self.game.title,
            turn=self.turn,
            orders=orders,
            warnings=warnings,
            events=lines,
            condition=table,
        )
