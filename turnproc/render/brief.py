"""The part of a brief that people read: the player's situation, and a commented order form."""

from itertools import islice
from typing import Any

from turnproc.core.models import StandingOrder
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.scene import Scene
from turnproc.engine.checks import player_rolls
from turnproc.engine.views import View
from turnproc.files.emit import flow
from turnproc.language.catalogue import Own
from turnproc.render.markup import text_of, untagged
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.standing import condition_row, prompts

MAX_LISTED = 20
"""Of the others, and of the places, so many of the nearest are spelt out; the packed block holds them all."""


class Forms:
    """Writes each player his blank order."""

    def __init__(self, rules: AnyRuleset, public: View, own: Own) -> None:
        self.rules = rules
        self.public = public
        self.book = Phrasebook(public.game.language, rules, own, dict(public.state.characters))
        self._scene = rules.scene(public.game, public.state, [])
        self._rows: dict[str, dict[str, str]] = {}

    def _row(self, who: str) -> dict[str, str]:
        if who not in self._rows:
            self._rows[who] = condition_row(self.book, self.rules, self.public, who, exact=False)
        return self._rows[who]

    def form(self, view: View, who: str, condition: dict[str, str]) -> str:
        cast = view.state.characters
        book = self.book.anew(cast)
        me, lost = cast[who], view.state.last_seen
        scene = (self.rules.scene(view.game, view.state, []) if me.hidden else self._scene) or Scene([])
        here = next((figure.at for figure in scene.figures if figure.who == who), None)
        metres = {figure.who: scene.distance(here, figure.at) for figure in scene.figures} if here else {}
        others = sorted((other for other in cast if other != who), key=lambda o: (o in lost, metres.get(o, 0)))
        able = [other for other in others if self.rules.can_act(cast[other])]
        foes = [other for other in able if me.is_enemy_of(cast[other])]
        allies = [other for other in able if not me.is_enemy_of(cast[other])]
        # With nobody fit to name, an example shows a placeholder.
        foe, hearer = (next(iter(each), book.text("messages.any_name")) for each in (foes, foes or allies))
        others = others[:MAX_LISTED]
        people = {"others": [cast[other] for other in others], "foe": foe, "foes": foes, "allies": allies}
        body = book.say("form.body", me=me, game=view.game, **people)
        places = self.rules.places(view.game, view.state, who)
        pieces = book.layout(
            "brief.yaml.j2",
            title=view.game.title,
            turn=view.state.turn + 1,
            me=book.person(who),
            id=flow(who),
            foe=flow(hearer),
            condition=condition,
            others=[{"who": book.person(o), "metres": metres.get(o), "condition": self._row(o)} for o in others],
            places=[untagged(book.note("status", each)) for each in islice(places, MAX_LISTED)],
            prompts=[" ".join(untagged(each).split()) for each in prompts(book, self.rules, view, who)],
            **self._in_plain_words(view, who, hearer, allies),
            body=untagged(body).strip("\n"),
            rolls={name: self.rules.rolls[name].sides for name in player_rolls(self.rules)},
            player_rolls=view.game.player_rolls,
        )
        return text_of(pieces) + "\n"

    def _in_plain_words(self, view: View, who: str, hearer: str, allies: list[str]) -> dict[str, Any]:
        """A plan that he could post as it is, and the words for all the others."""
        # Checking an order in YAML loads this module, and must not pay for plain words.
        from turnproc.plain.scope import Scope
        from turnproc.plain.writer import Writer, capital

        writer = Writer(Scope(self.rules, view.game, view.state, who, view.game.language))
        order = self.rules.model_order(view.game, view.state, who, StandingOrder(do="attack"))
        # A standing order fights whoever is at hand.
        written = repr(order) if allies else ""
        if any(repr(ally) in written for ally in allies):
            order = self.rules.model_order(view.game, view.state, who, StandingOrder(do="wait"))
        left_out, tracks = self.rules.verbs_not_played(view.game), writer.scope.grammar.tracks
        forms = [each for each in writer.scope.grammar.steps if each.verb not in left_out]
        verbs = {
            capital(writer.word(track)): [writer.word(each.verb, "verbs") for each in forms if track in each.homes]
            for track in tracks
        }
        rolls = [writer.word(name) for name in player_rolls(self.rules)]
        name = writer.person(hearer) if hearer in view.state.characters else hearer
        return {"example": writer.plan(order), "verbs": verbs, "foe_name": name, "roll_words": rolls}
