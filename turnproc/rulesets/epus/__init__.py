"""ЕПУС: diceless combat on hexes, in which every attack is a series of sealed auctions."""

from collections.abc import Mapping, Sequence
from typing import cast

from turnproc.core.models import Order
from turnproc.core.resources import TEMPLATES
from turnproc.core.ruleset import AnyRuleset, Ruleset
from turnproc.core.rulings import Ruling
from turnproc.rulesets.epus import forecast, replies, standing, views
from turnproc.rulesets.epus.model import EpusGame, EpusState, Fighter
from turnproc.rulesets.epus.model.reply import Reply
from turnproc.rulesets.epus.model.rulings import Rest
from turnproc.rulesets.epus.model.sheet import EpusSheet
from turnproc.rulesets.epus.play import paper, schedule, upkeep
from turnproc.rulesets.epus.play.check import check_game, check_order, check_state
from turnproc.rulesets.epus.play.round import EpusTurn
from turnproc.rulesets.epus.story import Story
from turnproc.rulesets.epus.verbs import DEEDS, EpusGm, EpusOrder


class Epus(Ruleset[EpusGame, EpusState, Fighter, Order]):
    """The ruleset, as the engine knows it."""

    name = "epus"
    templates = TEMPLATES / name
    game_model = EpusGame
    state_model = EpusState
    order_model: type[Order] = EpusOrder
    gm_model = EpusGm

    tests = ("attack", "defence", "stability")
    attributes = ("stability", "climb", "swim")
    columns = ("hex", "life", "state", "means", "body")
    narrator = Story
    healable = ("wounds", "stamina", "mind")
    order_rule = "E-H.6"

    def names(self, game: EpusGame) -> Mapping[str, Mapping[str, Sequence[str]]]:
        return {"side": {sheet.own_side: () for sheet in game.characters.values()}, "deed": dict.fromkeys(DEEDS, ())}

    def needs_key(self, game: EpusGame) -> bool:
        return game.house.drawn_plans

    @property
    def replies(self) -> AnyRuleset:
        return cast(AnyRuleset, LIVE_BIDS)

    def line_up(self, game: EpusGame, sheet: EpusSheet, index: int) -> None:
        """A hex each, eastward."""
        sheet.at = (sheet.at[0] + index, sheet.at[1])

    def can_act(self, character: Fighter) -> bool:
        return character.active

    def apply_ruling(self, turn: EpusTurn, ruling: Ruling) -> None:
        """`bar`, `formation` and `live` last the round, which reads them for itself."""
        if isinstance(ruling, Rest):
            upkeep.rest(turn, ruling)

    check_game = staticmethod(check_game)
    enter = staticmethod(upkeep.enter)
    check_state = staticmethod(check_state)
    check = staticmethod(check_order)
    read_back = staticmethod(paper.read_back)
    things = staticmethod(views.things)
    timings = staticmethod(paper.timings)
    standing_order = staticmethod(standing.standing_order)
    resolve = staticmethod(schedule.play)
    settle = staticmethod(upkeep.settle)
    call_test = staticmethod(upkeep.call_test)
    mask = staticmethod(views.mask)
    condition = staticmethod(views.condition)
    summary = staticmethod(views.summary)
    prompts = staticmethod(views.prompts)
    scene = staticmethod(views.scene)
    forecast = staticmethod(forecast.forecast)
    carry_over = staticmethod(upkeep.carry_over)
    is_a_threat = staticmethod(views.is_a_threat)


class LiveBids(Epus):
    """The same game, with the bids of a live series for its orders."""

    templates = Epus.templates / "live"
    shared_templates = (Epus.templates,)
    order_model = Reply
    order_rule = "E-H.63"

    check = staticmethod(replies.check)
    read_back = staticmethod(replies.read_back)
    things = staticmethod(replies.things)
    timings = staticmethod(replies.timings)


RULESET, LIVE_BIDS = Epus(), LiveBids()
