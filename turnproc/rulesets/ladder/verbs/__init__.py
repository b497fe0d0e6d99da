"""The verbs of an order, and whether an entry can be done (L-H.19)."""

from collections.abc import Collection
from typing import Any, NamedTuple

from turnproc.rulesets.ladder.events import Reason
from turnproc.rulesets.ladder.ground import Ground
from turnproc.rulesets.ladder.house import House
from turnproc.rulesets.ladder.orders import Step
from turnproc.rulesets.ladder.sheets import Fighter
from turnproc.rulesets.ladder.verbs import acts, attacks, moves, stunts
from turnproc.rulesets.ladder.verbs.base import Verb

VERBS: dict[str, Verb[Any]] = {
    "attack": attacks.AttackVerb(),
    "shoot": attacks.ShootVerb(),
    "trample": attacks.TrampleVerb(),
    "cast": attacks.CastVerb(),
    "stunt": stunts.StuntVerb(),
    "inspire": stunts.InspireVerb(),
    "intimidate": stunts.IntimidateVerb(),
    "move": moves.MoveVerb(provokes=True),
    "withdraw": moves.MoveVerb(provokes=False),
    "stand": acts.RecoverVerb("prone", "L-5.13"),
    "rearm": acts.RecoverVerb("disarmed", "L-H.25"),
    "release": acts.ReleaseVerb(),
    "bandage": acts.BandageVerb(),
    "mount": acts.MountVerb(),
    "dismount": acts.DismountVerb(),
}


class Obstacle(NamedTuple):
    reason: Reason
    need: str | None = None
    """For the reason `state`: the need that the actor fails."""


def cost(house: House, me: Fighter, entry: Step) -> int:
    return VERBS[entry.verb].cost(house, me, entry)


def use(entry: Step) -> str:
    """The verb that the entry counts as."""
    return VERBS[entry.verb].counts_as or entry.verb


def repeats(house: House, entry: Step, used: Collection[str]) -> bool:
    """L-H.17."""
    return use(entry) in used and entry.verb not in house.repeatable


def weigh(ground: Ground, me: Fighter, entry: Step, used: Collection[str], spare: float) -> Fighter | Obstacle:
    """L-H.19: the entry's target, or the first reason to skip it. `spare` is the points that he may pay."""
    verb = VERBS[entry.verb]
    if "grappled" in me.conditions:  # L-5.4
        return Obstacle("grappled")
    if repeats(ground.house, entry, used):
        return Obstacle("repeat")
    if cost(ground.house, me, entry) > spare:
        return Obstacle("points")
    if need := "gear" if verb.lacks(me, entry) else verb.unready(ground, me, entry):
        return Obstacle("state", need)
    wanted = verb.wanted(entry)
    for target in ground.candidates(me, wanted[1], melee=verb.melee) if wanted else [me]:
        if (target is not me or verb.on_oneself or not wanted) and verb.fits(ground, me, entry, target):
            return Obstacle("needless") if verb.needless(ground, me, entry, target) else target
    return Obstacle("no_target")
