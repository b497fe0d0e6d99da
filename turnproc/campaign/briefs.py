"""Briefs: writing a player's knowledge into his order form, and reading it back."""

from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from turnproc.campaign.own_names import forms_to_send, take_forms
from turnproc.campaign.setup import Setup
from turnproc.core.models import FORMAT, Game, State
from turnproc.core.problems import Fault
from turnproc.core.registry import find_ruleset
from turnproc.core.shapes import cast_model
from turnproc.engine.views import Knowledge, View, with_own
from turnproc.files import brief_block
from turnproc.files.source import Source
from turnproc.render.brief import Forms
from turnproc.render.map_style import scene_data
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.standing import condition_row


class Briefing(Knowledge):
    """Each player's view of a state, as his brief holds it."""

    def __init__(self, setup: Setup, state: State) -> None:
        super().__init__(setup.rules, setup.game, state)
        self.setup = setup
        self._last_game: tuple[Game, dict[str, Any]] | None = None

    def anew(self, game: Game, state: State) -> Self:
        return type(self)(replace(self.setup, game=game), state)

    @cached_property
    def _book(self) -> Phrasebook:
        return Phrasebook(self.game.language, self.rules, self.setup.own)

    def _map(self, view: View) -> dict[str, Any] | None:
        """For the order form, which draws it before the checker has started."""
        scene = self.rules.scene(view.game, view.state, [])
        return scene_data(self._book.anew(view.state.characters), scene) if scene else None

    @cached_property
    def _common(self) -> Any:
        return {"state": self.public.model_dump(mode="json"), "map": self._map(self.of(None))}

    def _around(self, who: str) -> Any:
        """What all know; for one who is hidden, with the place as he has left it."""
        if who not in self.hidden:
            return self._common
        state = self.of(who).state.model_copy(update={"characters": self.public.characters})
        return self._common | {"state": state.model_dump(mode="json")}

    def _dumped(self, game: Game) -> dict[str, Any]:
        """Most players know the same game, and it is slow to tell its house rules from the defaults."""
        if self._last_game is None or self._last_game[0] != game:
            self._last_game = game, game.model_dump(mode="json", exclude_defaults=True)
        return self._last_game[1]

    def _own(self, who: str, view: View) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "who": who,
            "game": self._dumped(view.game),
            "character": view.state.characters[who].model_dump(mode="json"),
        }

    def briefs(self) -> dict[str, str]:
        players = [who for who, character in self.state.characters.items() if not character.npc]
        sides: dict[Briefing, list[str]] = {}
        for who in players:
            sides.setdefault(self.side_of(who), []).append(who)
        briefs = {who: text for side, members in sides.items() for who, text in side._briefs(members).items()}
        return {who: briefs[who] for who in players}

    def _briefs(self, players: list[str]) -> dict[str, str]:
        common = brief_block.pack(self._common)
        forms = Forms(self.rules, self.of(None), self.setup.own)
        own = {who: brief_block.pack(self._around(who)) for who in players if who in self.hidden}
        return {who: self._brief(forms, who) + own.get(who, common) for who in players}

    def _brief(self, forms: Forms, who: str) -> str:
        view = self.of(who)
        condition = condition_row(self._book.anew(view.state.characters), self.rules, view, who, exact=True)
        for_the_form = {
            "names": {kind: list(ids) for kind, ids in self.rules.names_in_play(view.game, view.state).items()},
            "condition": condition,
            "forms": forms_to_send(view.game, view.state),
            "moments": list(self.rules.moments_of(view.game)),
            "map": self._map(view) if who in self.hidden else None,
        }
        return forms.form(view, who, condition) + brief_block.pack(self._own(who, view) | {"form": for_the_form})

    def is_stale(self, source: Source, who: str) -> bool:
        """Whether the file has a block that is not the one this player would get now."""
        if brief_block.first_line(source.lines) is None:
            return False
        try:
            own, common = brief_block.unpack(source.lines)
            now = self._own(who, self.of(who))
            return {key: own[key] for key in now} != now or common["state"] != self.side_of(who)._around(who)["state"]
        except (ValueError, TypeError, KeyError):
            return True


class Brief(NamedTuple):
    """What a brief's block holds: the game and the state as its player knows them."""

    setup: Setup
    state: State
    who: str


def read_brief(source: Source) -> Brief | None:
    """What the block in this file says; None if there is none."""
    start = brief_block.first_line(source.lines)
    if start is None:
        return None
    place = source.whole_line(start)
    try:
        own, common = brief_block.unpack(source.lines)
        if own["format"] > FORMAT:
            raise source.refuse(place, Fault("newer_format", found=own["format"], known=FORMAT))
        rules = find_ruleset(own["game"]["ruleset"])
        if rules is None:
            raise source.refuse(place, Fault("ruleset_not_installed", value=own["game"]["ruleset"]))
        game = rules.game_model.model_validate(own["game"])
        character = cast_model(rules.state_model).model_validate(own["character"] | {"id": str(own["who"])})
        state = with_own(rules.state_model.model_validate(common["state"]), character)
        take_forms(own.get("form", {}).get("forms", {}), game, state)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise source.refuse(place, Fault("broken_brief")) from None
    return Brief(Setup(rules, game), state, character.id)
