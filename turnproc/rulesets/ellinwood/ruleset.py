"""The ruleset's side of the interface."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from turnproc.core.events import Event, Working
from turnproc.core.fields import Point
from turnproc.core.hints import Thing, Timing
from turnproc.core.models import StandingOrder
from turnproc.core.problems import Fault, KeyPath, Note
from turnproc.core.resources import TEMPLATES
from turnproc.core.ruleset import PlanLine, Ruleset, SeenEvent, Summary
from turnproc.core.rulings import CallTest, Ruling, Timed
from turnproc.core.scene import Scene
from turnproc.core.sight import Sight
from turnproc.core.turn import Turn
from turnproc.rulesets.ellinwood import cast, hearsay, hints, own_rules, places_told, rulings, sheets, views
from turnproc.rulesets.ellinwood.eyes import Eyes
from turnproc.rulesets.ellinwood.model.items import BUILT_IN
from turnproc.rulesets.ellinwood.model.sheet import Attributes, Character, Sheet
from turnproc.rulesets.ellinwood.model.state import Game, State
from turnproc.rulesets.ellinwood.play.fight import Fight
from turnproc.rulesets.ellinwood.play.rehearsal import dry_fight
from turnproc.rulesets.ellinwood.play.review import Review
from turnproc.rulesets.ellinwood.play.rolls import ROLLS, TESTS
from turnproc.rulesets.ellinwood.play.schedule import play
from turnproc.rulesets.ellinwood.play.stage import under
from turnproc.rulesets.ellinwood.scene_faults import scene_faults
from turnproc.rulesets.ellinwood.scene_ruling import ChangeScene
from turnproc.rulesets.ellinwood.standing import model_order, standing_faults, standing_order
from turnproc.rulesets.ellinwood.story import Story
from turnproc.rulesets.ellinwood.summary import summary
from turnproc.rulesets.ellinwood.verbs import DEEDS, Order

Playing = Turn[Game, State, Order]


class Ellinwood(Ruleset[Game, State, Character, Order]):
    """The Old West ruleset; each method hands on to the module that does the work."""

    name = "ellinwood"
    templates = TEMPLATES / "ellinwood"
    shared_templates = (TEMPLATES / "mechanisms",)
    game_model = sheets.Game
    state_model = sheets.State
    order_model = Order
    gm_model = rulings.GmFile
    memory_model = sheets.Memory
    reads_back_illegal = True

    rolls = ROLLS
    tests = TESTS
    attributes = tuple(Attributes.__annotations__)
    moments = (0, 0.5, 1, 1.5, 2, 2.5, 3)
    columns = views.COLUMNS
    narrator = Story
    healable = cast.HEALABLE

    def names(self, game: Game) -> Mapping[str, Mapping[str, Sequence[str]]]:
        own = {name: [item.name] if item.name else [] for name, item in game.items.items()}
        return {
            "item": {**{name: [] for name in (*BUILT_IN, *game.house.guns)}, **own},
            "place": places_told.place_names(game),
            "deed": dict.fromkeys(DEEDS, ()),
            **own_rules.own_names(game),
        }

    def names_in_play(self, game: Game, state: State) -> Mapping[str, Mapping[str, Sequence[str]]]:
        return {**self.names(game), "place": places_told.place_names(game, state)}

    def offered_under(self, game: Game) -> Mapping[str, Collection[str]]:
        return dict.fromkeys(("guns", "gun", "model"), game.armoury.makes.keys())

    def verbs_not_played(self, game: Game) -> Collection[str]:
        return () if game.house.spotting.needed else ("look",)

    def spots(self, game: Game) -> Mapping[Point, Sequence[str]]:
        return places_told.spots(game)

    def moments_of(self, game: Game) -> Sequence[float]:
        return [half / 2 for half in range(int(2 * game.house.turn_points) + 1)]

    def check_game(self, game: Game) -> Iterable[Fault]:
        faults = [*cast.game_faults(game), *own_rules.own_faults(game), *scene_faults(game)]
        planners = [who for who, sheet in game.characters.items() if _has_steps(sheet.standing_order)]
        if planners and not any(fault.severity == "error" for fault in faults):
            state = sheets.State(characters={who: self.enter(game, sheet) for who, sheet in game.characters.items()})
            cast.open_fight(game, state)
            for who in planners:
                faults += under(("characters", who, "standing_order"), standing_faults(game, state, who))
        return faults

    def enter(self, game: Game, sheet: Sheet) -> Character:
        return cast.enter(game, sheet)

    def line_up(self, game: Game, sheet: Sheet, index: int) -> None:
        own_rules.line_up(game, sheet, index)

    def check_ruling(self, game: Game, state: State, ruling: Ruling) -> Iterable[Fault]:
        return rulings.ruling_faults(game, state, ruling)

    def open_fight(self, game: Game, state: State) -> None:
        cast.open_fight(game, state)

    def check_state(self, game: Game, state: State) -> Iterable[Fault]:
        return cast.state_faults(game, state)

    def check(self, game: Game, state: State, who: str, order: Order) -> Iterable[Fault]:
        return Review(dry_fight(game, state, {who: order}), who).faults

    def read_back(self, game: Game, state: State, who: str, order: Order) -> Iterable[PlanLine]:
        return Review(dry_fight(game, state, {who: order}), who, telling=True).lines

    def things(self, game: Game, state: State, who: str) -> Iterable[Thing]:
        return hints.things(game, state, who)

    def implied(self, game: Game, state: State, who: str, verb: str, key: str) -> Sequence[str]:
        return hints.implied(game, state, who, verb, key)

    def timings(self, game: Game, state: State, who: str, order: Order) -> Mapping[KeyPath, Timing]:
        return Review(dry_fight(game, state, {who: order}), who, telling=True).timings

    def can_act(self, character: Character) -> bool:
        return character.awake and not character.fleeing

    def standing_order(self, game: Game, state: State, who: str, standing: StandingOrder) -> Order:
        return standing_order(game, state, who, standing)

    def model_order(self, game: Game, state: State, who: str, standing: StandingOrder) -> Order:
        return model_order(game, state, who, standing)

    def resolve(self, turn: Playing) -> None:
        play(turn)

    def settle(self, turn: Playing, who: str) -> None:
        rulings.settle(_interlude(turn), who)

    def apply_ruling(self, turn: Playing, ruling: Ruling) -> None:
        if isinstance(ruling, ChangeScene):
            ruling.carry_out(turn.game, turn.state)
        elif isinstance(ruling, rulings.OwnRuling):
            fight = _interlude(turn, ruling)
            for me in fight.each(ruling.who):
                ruling.befall(fight, me)

    def call_test(self, turn: Playing, who: str, ruling: CallTest) -> tuple[bool, Working]:
        fight = _interlude(turn, ruling)
        return rulings.call_test(fight, fight[who], ruling)

    def mask(self, game: Game, character: Character) -> Character:
        return views.mask(game, character)

    def mask_state(self, game: Game, state: State) -> None:
        views.mask_state(game, state)

    def mask_game(self, game: Game, seen: State) -> Game:
        return views.mask_game(game, seen)

    def sight(self, game: Game, state: State, earlier: Sight[Game, State] | None = None) -> Sight[Game, State]:
        return Eyes.of(game, state, earlier)

    def keeps_hidden(self, game: Game, event: Event) -> bool:
        return hearsay.keeps_hidden(game, event)

    def condition(self, game: Game, state: State, who: str, *, exact: bool) -> Mapping[str, Sequence[Note]]:
        return views.condition(game, state, who, exact=exact)

    def summary(self, game: Game, state: State, who: str, *, exact: bool) -> Summary:
        return summary(game, state, who, exact=exact)

    def is_a_threat(self, character: Character) -> bool:
        is_ready = character.holding or character.guns or character.brawling
        return bool(is_ready) and not (character.down or character.fleeing or character.held_by)

    def prompts(self, game: Game, state: State, who: str) -> Iterable[Note]:
        return views.prompts(game, state, who)

    def places(self, game: Game, state: State, who: str) -> Iterable[Note]:
        return places_told.places_around(game, state, who)

    def scene(self, game: Game, state: State, events: Sequence[SeenEvent]) -> Scene:
        return views.scene(game, state, events)

    def measures(self, before: State, after: State, events: Sequence[Event], who: str) -> Mapping[str, bool | float]:
        return views.measures(before, after, events, who)

    def involved_with(self, game: Game, state: State, orders: Mapping[str, Order], who: str) -> Collection[str]:
        from turnproc.rulesets.ellinwood.bystanders import involved_with

        return involved_with(game, state, orders, who)

    def carry_over(self, game: Game, character: Character, healed: Collection[str]) -> Sheet:
        return cast.carry_over(character, healed)

    def stored(self, game: Game, state: State) -> dict[str, Any]:
        """Where there are roofs, it says of those on the ground too how high they are (A-H.60)."""
        data = super().stored(game, state)
        if any(place.roof for place in game.scene.places.values()):
            for character in data["characters"].values():
                character.setdefault("elevation", 0)
        return data

    def carry_scene(self, game: Game, state: State) -> Sequence[str]:
        return cast.carry_scene(game, state)


def _has_steps(standing: StandingOrder | None) -> bool:
    return isinstance(standing, sheets.StandingOrder) and bool(standing.aim or standing.if_)


def _interlude(turn: Playing, ruling: Timed | None = None) -> Fight:
    """A fight of its own for one ruling. All that it changes is in the state, where the timeline finds it."""
    when = ruling.when if ruling else turn.events[-1].at if turn.events else None
    return Fight(turn, now=when if isinstance(when, (int, float)) else None)
