"""Reloading Old West guns for Nice! and Damnit! chips, from the forum game "High Stakes"."""

from collections.abc import Mapping, Sequence
from typing import get_args

from turnproc.core.resources import TEMPLATES
from turnproc.core.ruleset import Ruleset
from turnproc.rulesets.chips import cast, sheets, views
from turnproc.rulesets.chips.model.game import Game
from turnproc.rulesets.chips.model.order import BaseOrder
from turnproc.rulesets.chips.model.state import Gunfighter, State
from turnproc.rulesets.chips.narration import Narration
from turnproc.rulesets.chips.play.check import check_order, read_back, timings
from turnproc.rulesets.chips.play.fray import DEEDS
from turnproc.rulesets.chips.play.rolls import ROLLS, TESTS, call_test
from turnproc.rulesets.chips.play.schedule import play_turn
from turnproc.rulesets.chips.standing import standing_order
from turnproc.rulesets.chips.verbs import VERBS, ChipsGmFile, ChipsOrder


class Chips(Ruleset[Game, State, Gunfighter, BaseOrder]):
    """The ruleset, as the engine sees it."""

    name = "chips"
    templates = TEMPLATES / "chips"
    shared_templates = (TEMPLATES / "mechanisms",)
    game_model = sheets.Game
    state_model = sheets.State
    order_model = ChipsOrder
    gm_model = ChipsGmFile

    rolls = ROLLS
    tests = TESTS
    attributes = ("firearms",)
    columns = views.COLUMNS
    narrator = Narration
    healable = ("stress", "hands", "dirty", "wounds")
    order_rule = "C-H.1"

    check_game = staticmethod(cast.check_game)
    check_state = staticmethod(cast.check_state)
    enter = staticmethod(cast.enter)
    settle = staticmethod(cast.settle)
    apply_ruling = staticmethod(cast.apply_ruling)
    carry_over = staticmethod(cast.carry_over)

    check = staticmethod(check_order)
    read_back = staticmethod(read_back)
    timings = staticmethod(timings)
    standing_order = staticmethod(standing_order)
    resolve = staticmethod(play_turn)
    call_test = staticmethod(call_test)

    things = staticmethod(views.things)
    mask = staticmethod(views.mask)
    mask_game = staticmethod(views.mask_game)
    condition = staticmethod(views.condition)
    summary = staticmethod(views.summary)
    prompts = staticmethod(views.prompts)
    measures = staticmethod(views.measures)

    def names(self, game: Game) -> Mapping[str, Mapping[str, Sequence[str]]]:
        deeds = (*(get_args(verb.model_fields["verb"].annotation)[0] for verb in VERBS), *DEEDS)
        return {"item": dict.fromkeys(game.house.guns, ()), "deed": dict.fromkeys(deeds, ())}

    def can_act(self, character: Gunfighter) -> bool:
        return not character.is_out

    def is_a_threat(self, character: Gunfighter) -> bool:
        return bool(character.guns) and not character.is_out


RULESET = Chips()
