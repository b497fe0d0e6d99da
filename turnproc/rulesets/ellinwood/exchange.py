"""The opposed test of one attack, with every modifier of sections 3, 5, 7 and 9."""

from collections.abc import Iterator
from typing import NamedTuple

from turnproc.core.events import Sum, Term, Working
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.grips import OWNER_RULES, victim_of
from turnproc.rulesets.ellinwood.rolls import Modifiers, Test, d3, present, test
from turnproc.rulesets.ellinwood.steps import Task
from turnproc.rulesets.ellinwood.strikes import Blows, is_behind, weapon

_CAUSES = ("helpless", "from_behind", "surprised", "busy", "moving", "gripped", "outnumbered", "cornered", "prone")


class Onset(NamedTuple):
    """What is special to an assault's opening attack."""

    surplus: int = 0
    ready: bool = False
    guard: str | None = None


class Exchange(NamedTuple):
    attack: Test
    defence: Test
    won: bool
    lead: int
    workings: list[Working]
    rules: list[str]
    cause: str | None


def exchange(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, task: Task, given: int | None) -> Exchange:
    """A-2.4."""
    modifiers = _attack_modifiers(fight, me, foe, blows)
    attributes = fight.house.attack[blows.style]
    attack = test(fight, me, "attack", attributes, modifiers, against=foe, given=given, overrule=False)
    return oppose(fight, me, foe, attack, defend(fight, foe, me, blows, task))


def oppose(fight: Fight, me: Fighter, foe: Fighter, attack: Test, defence: Test) -> Exchange:
    """A-H.4, unless the GM has overruled either side."""
    won, lead = attack.against(defence)
    terms = [Term("attack", attack.standing), Term("defence", -defence.standing)]
    own = fight.turn.overruled(me.id, attack.working.label, against=foe.id, at=fight.now)
    if ruling := own or fight.turn.overruled(foe.id, "defence", against=me.id, at=fight.now):
        won = (ruling.outcome == "success") == (ruling is own)
        by = ruling.by if ruling.by is not None else max(lead if won else -lead, 1)
        terms.append(Term("ruling", (by if won else -by) - lead))
        lead = by if won else -by
    sums = [Sum("", terms, lead)]
    if lead == 0 and not ruling:
        margins = [Term("attack", attack.tiebreak, "A-H.4"), Term("defence", -defence.tiebreak)]
        sums.append(Sum("tiebreak", margins, attack.tiebreak - defence.tiebreak))
    labels = {term.label for line in defence.working.sums for term in line.terms}
    cause = next((label for label in (_CAUSES if won else ("guess",)) if label in labels), None)
    workings = [attack.working, defence.working, Working(me.id, "lead", sums, reveals=[foe.id])]
    rules = list(dict.fromkeys(["A-2.4", "A-H.4", *attack.rules, *defence.rules]))
    return Exchange(attack, defence, won, lead, workings, rules, cause)


def _on_the_ground(me: Fighter, foe: Fighter, blows: Blows) -> bool:
    """A-3.7: two who wrestle on the ground."""
    locked = blows.style == "wrestle" or me.body.held_by == foe.id or foe.body.held_by == me.id
    return locked and "standing" not in (me.body.posture, foe.body.posture)


def posture_steps(fight: Fight, me: Fighter) -> Iterator[Term]:
    if me.body.posture == "kneeling":
        yield Term("kneeling", fight.house.modifiers["kneeling"], "A-3.7")
    elif me.body.posture == "prone":
        yield d3(fight, me, "prone", "A-3.7")


def _attack_modifiers(fight: Fight, me: Fighter, foe: Fighter, blows: Blows) -> Modifiers:
    modifiers, table = Modifiers(), fight.house.modifiers
    if item := weapon(fight, me, blows):
        modifiers.to("agility", "armed", fight.house.bonuses["armed"] * (not foe.body.holding), "A-9.5")
        modifiers.to("agility", "item", item.attack, "A-9.7")
    if not _on_the_ground(me, foe, blows):
        modifiers.steps += posture_steps(fight, me)
    holding = foe.body.held_by == me.id and foe.body.grip in ("held", "slack")
    modifiers.steps += present(
        ("riposte", me.riposte, "A-5.10" if me.tactic == "counter" else "A-3.5"),
        ("gripped", table["slack"] * (me.body.grip == "slack" and blows.technique != "hold"), "A-7.7"),
        ("holding", table["hold"] * (holding and blows.technique != "hold"), "A-7.8"),
        ("target_held", table["held"] * (foe.body.grip == "held" and foe.body.held_by != me.id), "A-7.6"),
    )
    bout = me.bout(foe)
    modifiers.leads += present(
        ("press", table["press"] * len(bout.wins) * (me.tactic == "press"), "A-5.2"),
        ("opening", table["press"] * bout.openings, "A-5.3"),
        ("guard", -table["guard"] * (me.tactic == "guard"), "A-5.5"),
    )
    me.riposte = bout.openings = 0
    if blows.style == "wrestle" and me.body.holding and not _needs_no_hands(fight, me, foe, blows):
        modifiers.leads.append(d3(fight, me, "hands", "A-3.8"))
    return modifiers


def _needs_no_hands(fight: Fight, me: Fighter, foe: Fighter, blows: Blows) -> bool:
    """A-3.8."""
    if blows.technique == "choke" or (blows.technique == "hold" and foe.body.choked):
        return any(fight.item(me, name).length == "long" for name in me.body.holding)
    return blows.technique == "throw" and me.quarry is foe and me.bout(foe).charged


def defend(fight: Fight, me: Fighter, foe: Fighter, blows: Blows, task: Task, *, lash: bool = False) -> Test:
    """The turn's defence roll as it counts against this attack, or the alertness roll that replaces it."""
    onset = task.memo if isinstance(task.memo, Onset) else Onset()
    modifiers = Modifiers()
    if not _on_the_ground(me, foe, blows):
        modifiers.steps += posture_steps(fight, me)
    modifiers.steps += _beset(fight, me, foe, task)
    guard = onset.guard or (me.order.guarded if me.tactic == "guard" else None)
    if guard and guard.removeprefix("left_").removeprefix("right_") == blows.opening:
        modifiers.steps.append(d3(fight, me, "guess", "A-3.6" if onset.guard else "A-5.8", sign=1))
    if me.tactic == "guard":
        modifiers.leads.append(Term("guard", fight.house.modifiers["guard"], "A-5.5"))
    unaware = _unaware(fight, me, foe, blows)
    if unaware or lash:
        modifiers.steps[:0] = [unaware] if unaware else []
        modifiers.target += fight.turn.modifiers(me.id, "defence", against=foe.id, at=fight.now)
        alertness = test(fight, me, "alertness", fight.house.tested["alertness"], modifiers, against=foe)
        alertness.working = alertness.working._replace(label="unaware")
        return alertness
    _distractions(fight, me, foe, onset, modifiers)
    return test(fight, me, "defence", fight.house.defence[blows.style], modifiers, against=foe, overrule=False)


def _unaware(fight: Fight, me: Fighter, foe: Fighter, blows: Blows) -> Term | None:
    if blows.technique == "hold":
        return None
    steps = fight.house.modifiers["unaware"]
    if not me.body.awake:
        return Term("helpless", steps, "A-3.2")
    if is_behind(fight, foe, me):
        return Term("from_behind", steps, "A-3.2")
    if me.bout(foe).surprised:
        return Term("surprised", steps, "A-1.15")
    return Term("surprised", steps, "A-3.2") if foe.body.hidden and not foe.attacks and not foe.began_brawling else None


def _beset(fight: Fight, me: Fighter, foe: Fighter, task: Task) -> list[Term]:
    others = {
        other.id
        for other, attack in me.threats
        if other is not foe
        and not attack.cancelled
        and attack.start <= task.start < attack.end
        and (attack.over or fight.near(other.body.at, me.body.at))
        and other.pending is not attack
    }
    table = fight.house.modifiers
    victim = me if me.body.held_by else victim_of(fight, me)
    grip = victim.body.grip if victim and foe.id not in (victim.id, victim.body.held_by) else None
    return present(
        ("outnumbered", table["outnumbered"] * len(others), "A-3.1"),
        ("cornered", table["cornered"] * me.cornered, "A-4.3"),
        ("gripped", fight.house.gripped[grip] if grip else 0, OWNER_RULES[grip]),
    )


def _distractions(fight: Fight, me: Fighter, foe: Fighter, onset: Onset, modifiers: Modifiers) -> None:
    """What counts only for a defence that he makes himself (A-H.17)."""
    move, action = me.moves.step, me.actions.step
    approaching = me.order.assault and hasattr(move, "foot_gait")
    if move and move.hampers and not approaching:
        modifiers.steps.append(d3(fight, me, "moving", "A-3.3"))
    if action and action.hampers:
        modifiers.steps.append(Term("busy", fight.house.modifiers["busy"], "A-3.4"))
    modifiers.to("agility", "surplus", fight.house.bonuses["surplus"] * onset.surplus, "A-1.9")
    if items := [fight.item(me, name) for name in me.body.holding]:
        sharp = any(item.harm == "sharp" for item in items)
        modifiers.to("agility", "armed", fight.house.bonuses["armed"] * (sharp and not foe.body.holding), "A-9.5")
        modifiers.to("agility", "item", sum(item.defence for item in items), "A-9.7")


def remember(fight: Fight, me: Fighter, foe: Fighter, done: Exchange, *, bought: bool) -> None:
    """What the attack leaves for the later ones of this turn (A-4.5, A-5.2, A-5.3, A-5.9, A-5.10)."""
    me.attacks += 1
    if done.won:
        me.bout(foe).wins.append((fight.now, done.lead))
    elif me.tactic == "press":
        foe.bout(me).openings += 1
    if foe.tactic == "counter" and not bought:
        foe.riposte += 1 if done.won else max(1, -done.lead)
