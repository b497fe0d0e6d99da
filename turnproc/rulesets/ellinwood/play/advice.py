"""The step with one of his own things that would let a refused step be done. The check's messages quote it."""

from collections.abc import Callable, Iterator

from turnproc.core.verbs import Cannot
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter

_HANDS_FULL = ("no_free_hand", "needs_two_hands", "hand_on_hostage", "already_held")


def advised(fight: Fight, me: Fighter, cannot: Cannot) -> Cannot:
    """With `remedy`, a verb, and its `item`; or unchanged, if nothing that he has or sees would do."""
    for verb, name in _remedies(fight, me, cannot.reason, cannot.values.get("wanted")):
        return cannot._replace(values={**cannot.values, "remedy": verb, "item": fight.thing(me, name)})
    return cannot


def _remedies(fight: Fight, me: Fighter, reason: str, wanted: str | None) -> Iterator[tuple[str, str]]:
    body = me.body
    lying = [each for each in fight.ground if each.is_there and fight.near(body, each)]
    guns = {*body.guns, *(each.item for each in lying if each.gun)}
    tests: dict[str, Callable[[str], bool]] = {
        "not_held": lambda name: name == wanted,
        "no_gun": lambda name: name in guns and wanted in (None, name),
        "no_whip": lambda name: fight.item(me, name).lash,
        "no_blade": lambda name: fight.item(me, name).harm == "sharp",
    }
    if fits := tests.get(reason):
        yield from (("draw", name) for name in body.carrying if fits(name))
        yield from (("take", each.item) for each in lying if fits(each.item))
    elif reason == "not_carried":
        yield from (("take", each.item) for each in lying if each.item == wanted)
        yield from (("draw", name) for name in body.carrying)
    elif reason in _HANDS_FULL:
        is_meant = reason == "already_held"
        yield from (("stow", name) for name in body.holding if (name == wanted) == is_meant)
