"""The opposed test of one attack (A-2.4, A-H.4)."""

from typing import NamedTuple

from turnproc.core.events import Sum, Term, Working
from turnproc.rulesets.ellinwood.model.order import Blows
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.play.modifiers import Attempt, Onset
from turnproc.rulesets.ellinwood.play.person import Span
from turnproc.rulesets.ellinwood.play.rolls import Test, test
from turnproc.rulesets.ellinwood.play.skills import own_terms
from turnproc.rulesets.ellinwood.verbs.melee.strikes import is_behind, weapon

_CAUSES = (
    "helpless", "submits", "tied", "from_behind", "surprised", "busy", "moving", "gripped", "outnumbered", "cornered",
    "prone",
)  # fmt: skip


class Exchange(NamedTuple):
    """An attack and its defence, compared."""

    attack: Test
    defence: Test
    won: bool
    lead: int
    workings: list[Working]
    rules: list[str]
    cause: str | None


def exchange(
    fight: Fight, me: Fighter, foe: Fighter, blows: Blows, span: Span, given: int | None, onset: Onset
) -> Exchange:
    item = weapon(fight, me, blows)
    attempt = Attempt(fight, me, "attack", foe, item, blows, tool=blows.item if item else None)
    attack = test(attempt, fight.house.attack[blows.style], given=given, overrule=False)
    me.melee.riposte = me.bout(foe).openings = 0
    return oppose(fight, me, foe, attack, defend(fight, foe, me, blows, span, onset))


def oppose(fight: Fight, me: Fighter, foe: Fighter, attack: Test, defence: Test) -> Exchange:
    """The higher result wins, unless the GM has overruled either side (A-H.4)."""
    won, lead = attack.against(defence)
    rolled = lead
    own = fight.turn.overruled(me.id, attack.working.label, against=foe.id, at=fight.now)
    if ruling := own or fight.turn.overruled(foe.id, "defence", against=me.id, at=fight.now):
        won = (ruling.outcome == "success") == (ruling is own)
        by = ruling.by if ruling.by is not None else max(lead if won else -lead, 1)
        lead = by if won else -by
    if fight.turn.is_trial:
        return Exchange(attack, defence, won, lead, [], [], None)
    terms = [Term("attack", attack.standing), Term("defence", -defence.standing)]
    sums = [Sum("", [*terms, Term("ruling", lead - rolled)] if ruling else terms, lead)]
    if lead == 0 and not ruling:
        margins = [Term("attack", attack.tiebreak, "A-H.4"), Term("defence", -defence.tiebreak)]
        sums.append(Sum("tiebreak", margins, attack.tiebreak - defence.tiebreak))
    labels = {term.label for line in defence.working.sums for term in line.terms}
    cause = next((label for label in (_CAUSES if won else ("helpless", "guess")) if label in labels), None)
    workings = [attack.working, defence.working, Working(me.id, "lead", sums, reveals=[foe.id])]
    rules = list(dict.fromkeys(["A-2.4", "A-H.4", *attack.rules, *defence.rules]))
    return Exchange(attack, defence, won, lead, workings, rules, cause)


def defend(
    fight: Fight, me: Fighter, foe: Fighter, blows: Blows, span: Span, onset: Onset, *, lash: bool = False
) -> Test:
    """The turn's defence roll as it counts against this attack, or the alertness roll that replaces it."""
    unaware = _unaware(fight, me, foe, blows)
    attempt = Attempt(fight, me, "alertness" if unaware or lash else "defence", foe, None, blows, span, onset)
    if attempt.test == "defence":
        return test(attempt, fight.house.defence[blows.style], overrule=False)
    ruled = own_terms(Attempt(fight, me, "defence", foe, None, blows))
    alertness = test(
        attempt, fight.house.tested["alertness"], own={"steps": [unaware] if unaware else [], "target": ruled}
    )
    alertness.working = alertness.working._replace(label="unaware")
    return alertness


def _unaware(fight: Fight, me: Fighter, foe: Fighter, blows: Blows) -> Term | None:
    if blows.technique == "hold":
        return None
    steps = fight.house.modifiers["unaware"]
    if not me.body.awake:
        return Term("helpless", steps, "A-3.2")
    if me.body.hostage:
        return Term("submits", steps, "A-H.64")
    if is_behind(fight, foe, me):
        return Term("from_behind", steps, "A-3.2")
    if me.bout(foe).surprised:
        return Term("surprised", steps, "A-1.15")
    return Term("surprised", steps, "A-3.2") if foe.body.hidden and not foe.melee.attacks and not foe.old_foes else None


def remember(fight: Fight, me: Fighter, foe: Fighter, done: Exchange, *, bought: bool) -> None:
    """What the attack leaves for the later ones of this turn (A-4.5, A-5.2, A-5.3, A-5.9, A-5.10)."""
    me.melee.attacks += 1
    if done.won:
        me.bout(foe).wins.append((fight.now, done.lead))
    elif me.tactic == "press":
        foe.bout(me).openings += 1
    if foe.tactic == "counter" and not bought:
        foe.melee.riposte += 1 if done.won else max(1, -done.lead)
