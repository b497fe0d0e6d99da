"""The verbs that leave a condition: stunt, inspire and intimidate. All pass over the helpless (L-H.22)."""

from collections.abc import Iterable

from turnproc.core.problems import Fault, KeyPath, slip
from turnproc.rulesets.ladder.conditions import gain, knock_out, seize
from turnproc.rulesets.ladder.events import Inspired, Intimidated, StuntTried, Test
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.ground import Ground, gap
from turnproc.rulesets.ladder.house import Resisted, Trick
from turnproc.rulesets.ladder.orders import NEAREST, Shout, Stunt
from turnproc.rulesets.ladder.reactions import resists, unanswerable
from turnproc.rulesets.ladder.rolls import test
from turnproc.rulesets.ladder.sheets import Condition, Fighter
from turnproc.rulesets.ladder.verbs.base import AimedVerb

_LEAVES: dict[Trick, Condition] = {"trip": "prone", "disarm": "disarmed", "blind": "blinded", "stun": "stunned"}


def _prevails(fight: Fight, me: Fighter, target: Fighter, action: Test, what: Resisted) -> bool:
    skill = fight.house.resisted_with[what]
    return action.passed and (unanswerable(action) or not resists(fight, target, skill, me, action))


class StuntVerb(AimedVerb[Stunt]):
    """L-H.32."""

    melee = True

    def fits(self, ground: Ground, me: Fighter, entry: Stunt, target: Fighter) -> bool:
        return not target.helpless

    def play(self, fight: Fight, me: Fighter, entry: Stunt, target: Fighter) -> None:
        event = StuntTried(target=target.id, trick=entry.trick, rules=("L-H.32",))
        test(fight, me, "stunt", fight.house.tested_on["stunt"], event)
        if not _prevails(fight, me, target, event, entry.trick):
            return
        if entry.trick == "grapple":
            seize(fight, me, target)
        elif entry.trick == "stun" and "stunned" in target.conditions:
            knock_out(fight, target, "L-H.32")
        else:
            gain(fight, target, _LEAVES[entry.trick], "L-H.32")


def _hears(ground: Ground, me: Fighter, target: Fighter) -> bool:
    return not target.helpless and gap(me.at, target.at) <= ground.house.voice


class InspireVerb(AimedVerb[Shout]):
    """L-H.34."""

    def fits(self, ground: Ground, me: Fighter, entry: Shout, target: Fighter) -> bool:
        return not me.is_enemy_of(target) and _hears(ground, me, target)

    def slips(self, ground: Ground, me: Fighter, entry: Shout, path: KeyPath) -> Iterable[Fault]:
        for index, who in enumerate(entry.target):
            if who == NEAREST or (who in ground.fighters and me.is_enemy_of(ground.fighters[who])):
                yield slip("inspires_an_enemy", (*path, "target", index), "L-H.34")

    def play(self, fight: Fight, me: Fighter, entry: Shout, target: Fighter) -> None:
        event = Inspired(target=target.id, rules=("L-H.34",))
        if test(fight, me, "inspire", fight.house.tested_on["inspire"], event).passed:
            gain(fight, target, "inspired", "L-H.34")


class IntimidateVerb(AimedVerb[Shout]):
    """L-H.34."""

    def fits(self, ground: Ground, me: Fighter, entry: Shout, target: Fighter) -> bool:
        return me.is_enemy_of(target) and _hears(ground, me, target)

    def play(self, fight: Fight, me: Fighter, entry: Shout, target: Fighter) -> None:
        event = Intimidated(target=target.id, rules=("L-H.34",))
        test(fight, me, "intimidate", fight.house.tested_on["intimidate"], event)
        if _prevails(fight, me, target, event, "intimidate"):
            gain(fight, target, "intimidated", "L-H.34")
