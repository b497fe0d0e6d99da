"""Who can bear on one character's turn, so that the odds need not play the rest. In any doubt, everybody can."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from turnproc.core.fields import Model, Ref
from turnproc.core.shapes import Shape, keys_of
from turnproc.rulesets.ellinwood.model.sheet import Character
from turnproc.rulesets.ellinwood.model.sites import Site, sites_called
from turnproc.rulesets.ellinwood.model.state import Game, State
from turnproc.rulesets.ellinwood.play.fight import Step
from turnproc.rulesets.ellinwood.verbs import Order
from turnproc.rulesets.ellinwood.verbs.guns.aim import Aim
from turnproc.rulesets.ellinwood.verbs.melee.assault import Assault
from turnproc.rulesets.ellinwood.verbs.moving.doors import AtADoor
from turnproc.rulesets.ellinwood.verbs.moving.go import Go

PERSONAL_VERBS = frozenset((
    "attack", "ready", "hold", "shield", "release", "advance", "retreat", "whip", "throw",
    "shoot", "aim", "reload", "draw", "quick_draw", "stow", "drop", "give",
    "crawl", "walk", "fast_walk", "jog", "zigzag", "sprint", "climb", "open", "close", "force",
    "wait", "turn", "kneel", "lie_down", "stand", "bend", "straighten",
    "dress", "splint", "seal", "tear", "staunch", "let_go", "lift", "drag",
    "surrender", "struggle", "bind", "unbind", "cut",
))  # fmt: skip
"""They concern only the doors, those whom they name, and whoever is in a brawl or a grip with these."""
_WORDS_FOR_ANYBODY = frozenset(("nearest", "enemy", "ally", "anyone"))


def involved_with(game: Game, state: State, orders: Mapping[str, Order], who: str) -> set[str]:
    """Those who are tied to him, at any remove, by being named in an order or in somebody's state."""
    cast, sites = state.characters, state.scenery(game).sites
    if (
        any(each.fuse for each in (*state.ground, *game.scene.items))
        or any(_concerns_all(body) for body in cast.values())
        or any(_is_open(order, cast, sites) for order in orders.values())
    ):
        return set(cast)
    ties: dict[str, set[str]] = {each: set() for each in cast}
    for one, body in cast.items():
        for other in cast.keys() & _words([body, orders.get(one)]):
            ties[one].add(other)
            ties[other].add(one)
    # A door that one opens lets everybody see, shoot and walk through it.
    found = {who, *(one for one, body in cast.items() if game.scene.doors and _may_work_a_door(body, orders.get(one)))}
    queue = list(found)
    for one in queue:
        queue += ties[one] - found
        found |= ties[one]
    return found


def _concerns_all(body: Character) -> bool:
    """Anybody may spot the hidden, be caught in a blast, frighten a horse or shelter behind it."""
    return bool(body.hidden or body.burning or body.horse)


def _is_open(order: Order, cast: Collection[str], sites: Sequence[Site]) -> bool:
    """Only play will show whom it concerns."""

    def is_settled(word: object, shape: Shape) -> bool:
        """A place that the scene lacks is a thing on the ground, which anybody may drop or take."""
        if not isinstance(word, str) or not any(each.mark(Ref) == Ref("place") for each in shape.members):
            return True
        is_person = any(each.is_character for each in shape.members) and (word == "him" or word in cast)
        return is_person or bool(sites_called(sites, word))

    for part in _models(order):
        if isinstance(part, Step) and part.verb not in PERSONAL_VERBS:
            return True
        if isinstance(part, Go) and part.behind:
            return True  # he hides from the nearest enemy
        if isinstance(part, Aim) and not (isinstance(part.at, str) and part.at in cast):
            return True  # at whoever comes there
        if not all(is_settled(getattr(part, key.name), key.shape) for key in keys_of(type(part)).values()):
            return True
    return not _WORDS_FOR_ANYBODY.isdisjoint(_words(order))


def _may_work_a_door(body: Character, order: Order | None) -> bool:
    """One who walks, flees or chases opens those on his way."""
    return bool(body.fleeing) or any(isinstance(part, (AtADoor, Go, Assault)) for part in _models(order))


def _parts(value: object) -> Iterator[object]:
    """It, and all that it holds."""
    yield value
    if isinstance(value, (Model, dict, list, tuple)):
        inner = vars(value) if isinstance(value, Model) else value
        for each in inner.values() if isinstance(inner, dict) else inner:
            yield from _parts(each)


def _models(value: object) -> Iterator[Model]:
    return (each for each in _parts(value) if isinstance(each, Model))


def _words(value: object) -> set[str]:
    return {each for each in _parts(value) if isinstance(each, str)}
