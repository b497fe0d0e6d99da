"""Rolling damage: weapons and their fury dice, hooves, spells and falls."""

from collections.abc import Sequence
from typing import NamedTuple

from turnproc.core.events import Sum, Term, add, die
from turnproc.rulesets.ladder.events import Source
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.rolls import spirit, total
from turnproc.rulesets.ladder.sheets import Fighter, Spell, Steed, Weapon

MOST_FURY_DICE = 100
"""Only a pinned 6, which repeats for ever, gets this far."""


class Blow(NamedTuple):
    """Damage as rolled, before it is read against a threshold."""

    source: Source
    terms: Sequence[Term]
    rules: Sequence[str]
    fury: Sum | None = None
    """How the number of fury dice came about."""
    sharp: bool = False


def _fury_dice(fight: Fight, me: Fighter, target: Fighter, *, melee: bool) -> list[Term]:
    """L-H.26."""
    causes = (
        ("target_prone", "L-5.13", "prone" in target.conditions),
        ("target_surprised", "L-4.2", "surprised" in target.conditions),
        ("from_saddle", "L-6.1", me.mounted and not target.mounted),
        ("target_surrounded", "L-5.16", melee and fight.surrounded(target)),
    )
    return [Term("", 1, "L-3.1"), *(Term(label, 1, rule) for label, rule, holds in causes if holds)]


def _explode(fight: Fight, who: str, dice: int) -> list[Term]:
    """L-3.2."""
    terms: list[Term] = []
    while dice and len(terms) < MOST_FURY_DICE:
        roll = fight.roll(who, "fury")
        terms.append(die(roll, rule="L-3.2" if roll.value == 6 else None))
        dice -= roll.value != 6
    return terms


def by_weapon(fight: Fight, me: Fighter, target: Fighter, weapon: Weapon | None, *, melee: bool) -> Blow:
    """L-H.25."""
    causes = _fury_dice(fight, me, target, melee=melee)
    terms = [
        *_explode(fight, me.id, total(causes)),
        Term("combat_bonus", fight.house.bonus(me.attributes.combat), "L-H.25"),
        Term("weapon", weapon.bonus, "L-H.25") if weapon else Term("fists", fight.house.fists, "L-H.25"),
        *spirit(me),
    ]
    rules = [*(term.rule for term in causes if term.rule), "L-3.2", "L-H.25", "L-H.26"]
    if "surprised" in target.conditions:
        rules.append("L-5.15")
    if "L-5.16" in rules:
        rules.append("L-H.27")
    return Blow("weapon", terms, rules, add("fury_dice", causes), bool(weapon and weapon.sharp))


def by_hooves(fight: Fight, me: Fighter, steed: Steed) -> Blow:
    terms = [die(fight.roll(me.id, "hooves")), Term("mount_brawn", fight.house.bonus(steed.brawn), "L-6.7")]
    return Blow("trample", terms + spirit(me), ("L-3.3", "L-6.7", "L-H.47"))


def by_spell(fight: Fight, me: Fighter, spell: Spell) -> Blow:
    dice = [die(fight.roll(me.id, "spell")) for _ in range(spell.dice)]
    return Blow("spell", [*dice, Term("spell", spell.bonus, "L-H.31"), *spirit(me)], ("L-3.4", "L-H.31"))


def by_fall(fight: Fight, me: Fighter) -> Blow:
    return Blow("fall", [die(fight.roll(me.id, "fall")), Term("", 1, "L-6.4")], ("L-3.3", "L-6.4", "L-H.47"))
