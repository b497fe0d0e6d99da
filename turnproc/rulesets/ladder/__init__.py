"""`ladder`: fantasy skirmishes with three action points, an initiative ladder and exploding fury dice."""

from collections.abc import Mapping, Sequence
from typing import get_args

from turnproc.core.dice import RollName
from turnproc.core.resources import TEMPLATES
from turnproc.core.ruleset import Ruleset
from turnproc.rulesets.ladder import sheets, views
from turnproc.rulesets.ladder.model.order import BaseOrder
from turnproc.rulesets.ladder.model.sheet import Game, Sheet
from turnproc.rulesets.ladder.model.state import Fighter, State
from turnproc.rulesets.ladder.play import settling
from turnproc.rulesets.ladder.play.check import check_order, read_back, timings
from turnproc.rulesets.ladder.play.lookout import DEEDS
from turnproc.rulesets.ladder.play.rolls import DICE, TESTABLE, TESTS, call_test
from turnproc.rulesets.ladder.play.rounds import play_round
from turnproc.rulesets.ladder.standing import standing_order
from turnproc.rulesets.ladder.story import Story
from turnproc.rulesets.ladder.verbs import VERBS, Gm, Order

D100_TESTS = (*dict.fromkeys(test for verb in VERBS for test in verb.tests), *TESTS)


class Ladder(Ruleset[Game, State, Fighter, BaseOrder]):
    """The ruleset, as the engine sees it."""

    name = "ladder"
    templates = TEMPLATES / name
    game_model = sheets.Game
    state_model = sheets.State
    order_model = Order
    gm_model = Gm

    rolls = {name: RollName(DICE.get(name, 100), player=True) for name in (*D100_TESTS, "test", *DICE)}
    tests = (*D100_TESTS, "damage")
    attributes = TESTABLE
    columns = views.COLUMNS
    narrator = Story
    healable = settling.HEALABLE
    order_rule = "L-H.16"

    check_game = staticmethod(sheets.check_game)
    check_state = staticmethod(settling.check_cast)
    enter = staticmethod(sheets.enter)
    open_fight = staticmethod(settling.open_fight)
    settle = staticmethod(settling.after_ruling)
    carry_over = staticmethod(sheets.carry_over)

    check = staticmethod(check_order)
    read_back = staticmethod(read_back)
    timings = staticmethod(timings)
    standing_order = staticmethod(standing_order)
    resolve = staticmethod(play_round)
    call_test = staticmethod(call_test)

    things = staticmethod(views.things)
    mask = staticmethod(views.mask)
    mask_state = staticmethod(views.mask_ladder)
    condition = staticmethod(views.condition)
    summary = staticmethod(views.summary)
    prompts = staticmethod(views.prompts)
    scene = staticmethod(views.scene)
    measures = staticmethod(views.measures)

    def names(self, game: Game) -> Mapping[str, Mapping[str, Sequence[str]]]:
        verbs = (word for verb in VERBS for word in get_args(verb.model_fields["verb"].annotation))
        return {"deed": dict.fromkeys((*verbs, *DEEDS), ())}

    def implied(self, game: Game, state: State, who: str, verb: str, key: str) -> Sequence[str]:
        return list(state.characters[who].spells) if key == "spell" else ()

    def line_up(self, game: Game, sheet: Sheet, index: int) -> None:
        """A metre apart, eastward."""
        sheet.at = (sheet.at[0] + index, sheet.at[1])

    def can_act(self, character: Fighter) -> bool:
        return not character.sits_out


RULESET = Ladder()
