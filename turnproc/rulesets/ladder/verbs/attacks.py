"""The verbs that deal damage: attack, shoot, trample and cast; and the opportunity attack."""

from typing import Any

from turnproc.core.problems import Fault, Note
from turnproc.rulesets.ladder import damage
from turnproc.rulesets.ladder.conditions import gain
from turnproc.rulesets.ladder.events import Assault, Attacked, SpellCast
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.ground import Ground, gap
from turnproc.rulesets.ladder.house import Defence, House
from turnproc.rulesets.ladder.orders import Cast, Strike, Trample
from turnproc.rulesets.ladder.reactions import fends_off, resists, unanswerable, unreacting
from turnproc.rulesets.ladder.rolls import test
from turnproc.rulesets.ladder.sheets import Fighter, Weapon
from turnproc.rulesets.ladder.verbs.base import AimedVerb, lacks_mount
from turnproc.rulesets.ladder.wounds import hurt, hurt_mount, slay


def _lands(fight: Fight, me: Fighter, target: Fighter, action: Assault, defence: Defence) -> bool:
    """L-H.24."""
    return action.passed and (unanswerable(action) or not fends_off(fight, target, defence, me, action))


def _strike(fight: Fight, me: Fighter, entry: Strike, target: Fighter, weapon: Weapon | None) -> None:
    """A blow or a shot, at a character or at the mount that he rides (L-H.44)."""
    steed = target.ridden if entry.mount else None
    if target.helpless and not steed:
        slay(fight, me.id, target, "weapon", outright=True)
        return
    melee = entry.verb == "attack"
    event = Attacked(
        target=target.id,
        mode="melee" if melee else "ranged",
        mount=entry.mount,
        weapon=weapon.name if weapon else None,
        line=(me.at, target.at),
        rules=("L-H.21", "L-H.23", "L-H.24"),
    )
    test(fight, me, "attack", fight.house.tested_on[entry.verb], event)
    if _lands(fight, me, target, event, "parry" if melee else "dodge"):
        blow = damage.by_weapon(fight, me, target, weapon, melee=melee)
        if steed:
            hurt_mount(fight, me.id, target, steed, blow)
        else:
            hurt(fight, me.id, target, blow)


def take_opportunity(fight: Fight, me: Fighter, mover: Fighter) -> None:
    """L-5.2, L-H.37."""
    unwilling = not fight.turn.orders[me.id].opportunity
    if unwilling or unreacting(me) or fight.opportunities[me.id] >= fight.house.opportunities:
        return
    fight.opportunities[me.id] += 1
    weapon = me.wielded
    event = Attacked(
        target=mover.id,
        mode="opportunity",
        weapon=weapon.name if weapon else None,
        line=(me.at, mover.at),
        rules=("L-5.1", "L-5.2", "L-H.36", "L-H.37"),
    )
    if test(fight, me, "opportunity", fight.house.tested_on["opportunity"], event).passed:
        hurt(fight, me.id, mover, damage.by_weapon(fight, me, mover, weapon, melee=True))


def _open_to(ground: Ground, entry: Strike, target: Fighter) -> bool:
    return (target.mounted or not entry.mount) and not ground.spared(target, finish=entry.finish)


class AttackVerb(AimedVerb[Strike]):
    melee = True

    def fits(self, ground: Ground, me: Fighter, entry: Strike, target: Fighter) -> bool:
        return _open_to(ground, entry, target)

    def play(self, fight: Fight, me: Fighter, entry: Strike, target: Fighter) -> None:
        _strike(fight, me, entry, target, me.wielded)


class ShootVerb(AimedVerb[Strike]):
    counts_as = "attack"

    def lacks(self, me: Fighter, entry: Strike) -> Fault | None:
        return None if me.missile else Fault("no_missile", (), "L-H.18", who=me.id)

    def unready(self, ground: Ground, me: Fighter, entry: Strike) -> str | None:
        if "disarmed" in me.conditions:
            return "disarmed"
        return "engaged" if ground.engaged_with(me) else None

    def fits(self, ground: Ground, me: Fighter, entry: Strike, target: Fighter) -> bool:
        assert me.missile
        return gap(me.at, target.at) <= me.missile.range and _open_to(ground, entry, target)

    def play(self, fight: Fight, me: Fighter, entry: Strike, target: Fighter) -> None:
        _strike(fight, me, entry, target, me.missile)


class TrampleVerb(AimedVerb[Trample]):
    """L-6.6 to L-6.9, L-H.47."""

    melee = True

    def lacks(self, me: Fighter, entry: Trample) -> Fault | None:
        return lacks_mount(me, entry)

    def unready(self, ground: Ground, me: Fighter, entry: Trample) -> str | None:
        return None if me.mounted else "on_foot"

    def fits(self, ground: Ground, me: Fighter, entry: Trample, target: Fighter) -> bool:
        return not target.mounted and not ground.spared(target, finish=entry.finish)

    def play(self, fight: Fight, me: Fighter, entry: Trample, target: Fighter) -> None:
        assert me.mount
        if target.helpless:
            slay(fight, me.id, target, "trample", outright=True)
            return
        line, rules = (me.at, target.at), ("L-6.6", "L-6.9", "L-H.24")
        event = Attacked(target=target.id, mode="trample", steed=me.mount.name, line=line, rules=rules)
        if _lands(fight, me, target, test(fight, me, "trample", "ride", event), "dodge"):
            hurt(fight, me.id, target, damage.by_hooves(fight, me, me.mount))
            if event.result == "critical_success":
                gain(fight, target, "prone", "L-6.8")


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("ё", "е").replace("_", " ").split())


def _spell_id(me: Fighter, entry: Cast) -> str | None:
    """Only his own sheet is looked at, so that no message can tell of another's spells."""
    if entry.spell in me.spells:
        return entry.spell
    written = _folded(entry.spell)
    return min((key for key, spell in me.spells.items() if written in map(_folded, (key, spell.name))), default=None)


class CastVerb(AimedVerb[Cast]):
    """L-H.31."""

    def cost(self, house: House, me: Fighter, entry: Cast) -> int:
        key = _spell_id(me, entry)
        return 0 if key is None else me.spells[key].cost

    def lacks(self, me: Fighter, entry: Cast) -> Fault | None:
        if _spell_id(me, entry) is not None:
            return None
        known = sorted(spell.name or key for key, spell in me.spells.items())
        return Fault("no_spell", ("spell",), "L-H.18", who=me.id, spell=entry.spell, known=known)

    def fits(self, ground: Ground, me: Fighter, entry: Cast, target: Fighter) -> bool:
        spell = me.spells[_spell_id(me, entry) or ""]
        return gap(me.at, target.at) <= spell.range and not ground.spared(target, finish=entry.finish)

    def read_back(self, house: House, me: Fighter, entry: Cast, **more: Any) -> Note:
        key = _spell_id(me, entry)
        return super().read_back(house, me, entry, spell=entry.spell if key is None else me.spells[key].name or key)

    def play(self, fight: Fight, me: Fighter, entry: Cast, target: Fighter) -> None:
        if target.helpless:
            slay(fight, me.id, target, "spell", outright=True)
            return
        key = _spell_id(me, entry) or ""
        spell = me.spells[key]
        event = SpellCast(
            target=target.id, spell=key, name=spell.name or key, line=(me.at, target.at), rules=("L-H.31",)
        )
        if not test(fight, me, "cast", fight.house.tested_on["cast"], event).passed:
            return
        if unanswerable(event) or not (
            fends_off(fight, target, "counterspell", me, event)
            or resists(fight, target, fight.house.resisted_with["cast"], me, event)
        ):
            hurt(fight, me.id, target, damage.by_spell(fight, me, spell))
