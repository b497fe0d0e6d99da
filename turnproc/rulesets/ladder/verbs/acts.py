"""The verbs that need no test: stand, rearm, release, bandage, mount and dismount."""

from collections.abc import Sequence

from turnproc.core.problems import Fault
from turnproc.rulesets.ladder.conditions import end_grips, lose
from turnproc.rulesets.ladder.events import Acted
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.ground import Ground
from turnproc.rulesets.ladder.orders import Act, Bandage
from turnproc.rulesets.ladder.sheets import Condition, Fighter
from turnproc.rulesets.ladder.verbs.base import Verb, lacks_mount


class RecoverVerb(Verb[Act]):
    """Ends one of the actor's own conditions."""

    precaution = True

    def __init__(self, condition: Condition, rule: str) -> None:
        self.condition = condition
        self.rules = (rule,)

    def needless(self, ground: Ground, me: Fighter, entry: Act, target: Fighter) -> bool:
        return self.condition not in me.conditions

    def rehearse(self, ground: Ground, me: Fighter, entry: Act, target: Fighter) -> None:
        me.conditions.remove(self.condition)

    def play(self, fight: Fight, me: Fighter, entry: Act, target: Fighter) -> None:
        fight.emit(Acted(actor=me.id, verb=entry.verb, rules=self.rules))
        lose(fight, me, self.condition, self.rules)


class ReleaseVerb(Verb[Act]):
    precaution = True

    def needless(self, ground: Ground, me: Fighter, entry: Act, target: Fighter) -> bool:
        return not ground.held_by(me.id)

    def play(self, fight: Fight, me: Fighter, entry: Act, target: Fighter) -> None:
        fight.emit(Acted(actor=me.id, verb=entry.verb, rules=("L-H.33",)))
        end_grips(fight, me.id)


class BandageVerb(Verb[Bandage]):
    melee = True
    on_oneself = True

    def wanted(self, entry: Bandage) -> tuple[str, Sequence[str]] | None:
        return ("target", entry.target) if entry.target else None

    def unready(self, ground: Ground, me: Fighter, entry: Bandage) -> str | None:
        return "engaged" if ground.engaged_with(me) else None

    def fits(self, ground: Ground, me: Fighter, entry: Bandage, target: Fighter) -> bool:
        return target.mounted or not entry.mount

    def needless(self, ground: Ground, me: Fighter, entry: Bandage, target: Fighter) -> bool:
        return not (target.mount.bleeding if entry.mount and target.mount else "bleeding" in target.conditions)

    def play(self, fight: Fight, me: Fighter, entry: Bandage, target: Fighter) -> None:
        fight.emit(Acted(actor=me.id, verb=entry.verb, target=target.id, mount=entry.mount, rules=("L-H.40",)))
        if entry.mount and target.mount:
            target.mount.bleeding = False
        else:
            lose(fight, target, "bleeding", ("L-H.40",))


class DismountVerb(Verb[Act]):
    def lacks(self, me: Fighter, entry: Act) -> Fault | None:
        return lacks_mount(me, entry)

    def unready(self, ground: Ground, me: Fighter, entry: Act) -> str | None:
        return None if me.mounted else "on_foot"

    def rehearse(self, ground: Ground, me: Fighter, entry: Act, target: Fighter) -> None:
        assert me.mount
        me.mounted, me.mount.at = entry.verb == "mount", me.at

    def play(self, fight: Fight, me: Fighter, entry: Act, target: Fighter) -> None:
        self.rehearse(fight, me, entry, target)
        fight.emit(Acted(actor=me.id, verb=entry.verb, rules=("L-H.44",)))


class MountVerb(DismountVerb):
    def unready(self, ground: Ground, me: Fighter, entry: Act) -> str | None:
        assert me.mount
        causes = {
            "mounted": me.mounted,
            "prone": "prone" in me.conditions,
            "mount_gone": me.mount.slain or me.mount.away,
            "mount_far": not ground.in_reach(me.at, me.mount.at),
        }
        return next((cause for cause, holds in causes.items() if holds), None)
