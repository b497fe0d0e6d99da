"""Tests: a d100 against attributes, and a horse's d10 against a stat (A-H.1 to A-H.4, A-11.2)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from turnproc.core.dice import Roll, RollName
from turnproc.core.events import Sum, Term, Working, add, die
from turnproc.core.modifiers import add_terms
from turnproc.rulesets.ellinwood.model.paces import horse_stat
from turnproc.rulesets.ellinwood.model.sheet import Horse
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.play.modifiers import Attempt, modifiers_of
from turnproc.rulesets.ellinwood.play.skills import own_terms

_PLAYERS = (
    "alertness", "reflexes", "will", "defence", "attack", "shot", "quick_draw", "whip", "throw", "riding",
    "aid", "drag", "struggle", "force",
)  # fmt: skip
TESTS = (*_PLAYERS, "shock", "recoil", "choke_test", "saddle")
ROLLS = {
    **{name: RollName(100, player=name in _PLAYERS) for name in TESTS},
    **dict.fromkeys(("location", "tie", "test", "bystander", "damage", "faint", "scatter"), RollName(100)),
    **dict.fromkeys(("choke", "lock", "horse"), RollName(10)),
    **dict.fromkeys(("block", "guess", "moving", "prone", "hands"), RollName(3)),
    "fumble": RollName(5),
    "stray": RollName(2),
}
SURE = 1000
"""The result of every test in a rehearsal, so that a time set by a roll is the least that it can be (A-H.36)."""
_ONCE_A_TURN = ("alertness", "reflexes", "will", "defence")


@dataclass(slots=True)
class Test:
    """A test that has been rolled."""

    margin: int
    result: int
    """In steps, with step modifiers: 0 and up are success degrees."""
    standing: int
    """The result with lead modifiers, as it counts in a comparison."""
    tiebreak: int
    working: Working

    @property
    def passed(self) -> bool:
        return self.result >= 0

    @property
    def failure(self) -> int:
        """Failure degrees; negative for a test that passed."""
        return -1 - self.result

    def against(self, other: "Test") -> tuple[bool, int]:
        """Whether it wins, and its lead (A-H.4)."""
        lead = self.standing - other.standing
        return lead > 0 or (lead == 0 and self.tiebreak > other.tiebreak), lead

    @property
    def rules(self) -> list[str]:
        """With repeats."""
        return [term.rule for line in self.working.sums for term in line.terms if term.rule]


def test(
    attempt: Attempt,
    attributes: Sequence[str],
    *,
    own: dict[str, list[Term]] | None = None,
    given: int | None = None,
    roll: Roll | None = None,
    overrule: bool = True,
) -> Test:
    """Roll it, or read `roll` as it. Its `own` terms come first in each part, then the modifiers and the GM's."""
    fight, me, name = attempt.fight, attempt.me, attempt.test
    if fight.rehearsal:
        return Test(SURE, SURE, SURE, SURE, Working(me.id, name, []))
    parts = own or {}
    rows = modifiers_of(name, tuple(attributes))
    add_terms([each for each in rows if "defence" not in each.tests] if attempt.afar else rows, attempt, parts)
    other, steps, leads = attempt.foe.id if attempt.against else None, parts.get("steps", []), parts.get("leads", [])
    whole = parts.get("target", []) + own_terms(attempt)
    roll = roll or _roll(fight, me, name, given)
    scores = _scores(me, attributes, parts)
    total = sum([term.value for term in scores])
    mean = total // len(attributes) if len(attributes) > 1 else total  # A-H.2
    target = int(sum([term.value for term in whole], mean) // 1)
    margin = target - roll.value
    plain = margin // fight.house.degree
    result = plain + _total(steps)
    if overrule and (ruling := fight.turn.overruled(me.id, name, against=other, at=fight.now)):
        wanted = _overruled(result, ruling.outcome == "success", ruling.by)
        steps = [*steps, Term("ruling", wanted - result)]
        result = wanted
    standing = result + _total(leads)
    tiebreak = margin + fight.house.degree * (standing - plain)
    sums = []
    if not fight.turn.is_trial:
        sums = _sums_of_mean(scores, mean, whole) if len(attributes) > 1 else [add("target", scores + whole)]
        sums.append(Sum("margin", [Term("", target), die(roll, sign=-1)], margin))
        sums.append(Sum("result", [Term("", plain, "A-H.1"), *steps] if steps else (), result))
        sums += [Sum("in_comparison", [Term("", result), *leads], standing)] if leads else []
    return Test(margin, result, standing, tiebreak, Working(me.id, name, sums))


def _total(terms: Sequence[Term]) -> int:
    return int(sum([term.value for term in terms])) if terms else 0


def _roll(fight: Fight, me: Fighter, name: str, given: int | None = None) -> Roll:
    """Some rolls are made once, and read as often as the turn needs (A-1.14, A-H.5)."""
    if name not in _ONCE_A_TURN:
        return fight.turn.dice.roll(me.id, name, given=given)
    if name not in me.once.rolls:
        me.once.rolls[name] = fight.turn.dice.roll(me.id, name)
    return me.once.rolls[name]


def shown(roll: Roll, rule: str, *then: Sum) -> Working:
    """The working of a single die."""
    return Working(roll.who, roll.name, [Sum("", [die(roll, "", rule)], roll.value), *then])


def nth(faces: Sequence[int], index: int) -> int | None:
    return faces[index] if index < len(faces) else None


def _overruled(result: int, success: bool, by: int | None) -> int:
    if success:
        return max(result, 0) if by is None else by
    return min(result, -1) if by is None else -1 - by


def _scores(me: Fighter, attributes: Sequence[str], parts: Mapping[str, list[Term]]) -> list[Term]:
    """Each attribute, followed by its modifiers."""
    terms, scores = [], vars(me.body.attributes)
    for name in attributes:
        terms.append(Term(name, scores[name]))
        terms += parts.get(name, ())
    return terms


def _sums_of_mean(scores: Sequence[Term], mean: float, whole: Sequence[Term]) -> list[Sum]:
    return [add("", scores), add("target", [Term("mean", mean, "A-H.2"), *whole]) if whole else Sum("target", (), mean)]


def horse_test(fight: Fight, me: Fighter, horse: Horse, stat: str, *terms: Term) -> tuple[int, Working]:
    """The points of his horse's test; 0 or more passes (A-11.2)."""
    if fight.rehearsal:
        return SURE, Working(me.id, "horse", [])
    roll = fight.turn.dice.roll(me.id, "horse")
    points = add(
        "horse_points", [Term(stat, horse_stat(fight.house, horse, stat), "A-11.2"), *terms, die(roll, sign=-1)]
    )
    return int(points.total or 0), Working(me.id, "horse", [points])
