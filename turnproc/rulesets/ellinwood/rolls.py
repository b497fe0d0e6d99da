"""Tests: a d100 against attributes, and a horse's d10 against a stat (A-H.1 to A-H.4, A-11.2)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from turnproc.core.dice import Roll, RollName
from turnproc.core.events import Sum, Term, Working, add, die
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import pain
from turnproc.rulesets.ellinwood.paces import horse_stat
from turnproc.rulesets.ellinwood.sheets import Horse
from turnproc.rulesets.ellinwood.tables import Burden

_PLAYERS = (
    "alertness", "reflexes", "will", "defence", "attack", "shot", "quick_draw", "whip", "throw", "riding",
    "aid", "drag",
)  # fmt: skip
TESTS = (*_PLAYERS, "shock", "recoil", "choke_test", "saddle")
ROLLS = {
    **{name: RollName(100, player=name in _PLAYERS) for name in TESTS},
    **dict.fromkeys(("location", "tie", "test", "bystander", "damage", "faint"), RollName(100)),
    **dict.fromkeys(("choke", "lock", "horse"), RollName(10)),
    **dict.fromkeys(("block", "guess", "moving", "prone", "hands"), RollName(3)),
    "fumble": RollName(5),
    "stray": RollName(2),
}
_ONCE_A_TURN = ("alertness", "reflexes", "will", "defence")
_ACTING = ("attack", "shot", "quick_draw", "whip", "throw", "aid")


@dataclass(slots=True)
class Modifiers:
    """What is added to a test: to single attributes, to the whole target, to the result, and in a comparison."""

    attributes: dict[str, list[Term]] = field(default_factory=dict)
    target: list[Term] = field(default_factory=list)
    steps: list[Term] = field(default_factory=list)
    leads: list[Term] = field(default_factory=list)

    def to(self, attribute: str, label: str, value: float, rule: str) -> None:
        if value:
            self.attributes.setdefault(attribute, []).append(Term(label, value, rule))


@dataclass(slots=True)
class Test:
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
        """A-H.4: whether it wins, and its lead."""
        lead = self.standing - other.standing
        return lead > 0 or (lead == 0 and self.tiebreak > other.tiebreak), lead

    @property
    def rules(self) -> list[str]:
        """With repeats."""
        return [term.rule for line in self.working.sums for term in line.terms if term.rule]


def test(
    fight: Fight,
    me: Fighter,
    name: str,
    attributes: Sequence[str],
    modifiers: Modifiers | None = None,
    *,
    against: Fighter | None = None,
    given: int | None = None,
    roll: Roll | None = None,
    overrule: bool = True,
) -> Test:
    """Roll the test `name`, or read `roll` as it, with what his state and the GM's rulings add."""
    modifiers = modifiers or Modifiers()
    other, steps, leads = against.id if against else None, modifiers.steps, modifiers.leads
    _burdens(fight, me, name, modifiers)
    if ruled := fight.turn.gm.rulings:
        modifiers.target += fight.turn.modifiers(me.id, name, against=other, at=fight.now)
    roll = roll or draw(fight, me, name, given)
    sums = _target(me, attributes, modifiers)
    target = int((sums[-1].total or 0) // 1)
    margin = target - roll.value
    sums.append(Sum("margin", [Term("", target), die(roll, sign=-1)], margin))
    plain = margin // fight.house.degree
    result = plain + _total(steps)
    if ruled and overrule and (ruling := fight.turn.overruled(me.id, name, against=other, at=fight.now)):
        wanted = _overruled(result, ruling.outcome == "success", ruling.by)
        steps = [*steps, Term("ruling", wanted - result)]
        result = wanted
    sums.append(Sum("result", [Term("", plain, "A-H.1"), *steps] if steps else (), result))
    standing = result + _total(leads)
    if leads:
        sums.append(Sum("in_comparison", [Term("", result), *leads], standing))
    tiebreak = margin + fight.house.degree * (standing - plain)
    return Test(margin, result, standing, tiebreak, Working(me.id, name, sums))


def _total(terms: Sequence[Term]) -> int:
    return int(sum([term.value for term in terms])) if terms else 0


def draw(fight: Fight, me: Fighter, name: str, given: int | None = None) -> Roll:
    """A-1.14, A-H.5: some rolls are made once and read as often as the turn needs."""
    if name not in _ONCE_A_TURN:
        return fight.turn.dice.roll(me.id, name, given=given)
    if name not in me.rolls:
        me.rolls[name] = fight.turn.dice.roll(me.id, name)
    return me.rolls[name]


def d3(fight: Fight, me: Fighter, name: str, rule: str, sign: int = -1) -> Term:
    return die(fight.turn.dice.roll(me.id, name), name, rule, sign=sign)


def present(*rows: tuple[str, int, str]) -> list[Term]:
    """The terms of those labels, values and rules whose value is not 0."""
    return [Term(*row) for row in rows if row[1]]


def nth(faces: Sequence[int], index: int) -> int | None:
    return faces[index] if index < len(faces) else None


def _overruled(result: int, success: bool, by: int | None) -> int:
    if success:
        return max(result, 0) if by is None else by
    return min(result, -1) if by is None else -1 - by


def _target(me: Fighter, attributes: Sequence[str], modifiers: Modifiers) -> list[Sum]:
    """A-H.2: the mean, rounded down, of the attributes as modified."""
    terms = []
    for name in attributes:
        terms.append(Term(name, getattr(me.body.attributes, name)))
        terms += modifiers.attributes.get(name, ())
    if len(attributes) == 1:
        return [add("target", terms + modifiers.target)]
    total = add("", terms)
    mean = (total.total or 0) // len(attributes)
    if modifiers.target:
        return [total, add("target", [Term("mean", mean, "A-H.2"), *modifiers.target])]
    return [total, Sum("target", (), mean)]


def _burdens(fight: Fight, me: Fighter, name: str, modifiers: Modifiers) -> None:
    """What weighs on every test of his, whatever it is for."""
    body = me.body
    if body.wounds and (hurts := pain(fight.house, body)):
        modifiers.target.append(Term("pain", hurts, "A-H.29"))
    move, acting = me.moves.step.verb if me.moves.step else None, name in _ACTING
    if body.supporting or body.supported_by:
        _weigh(fight, modifiers, "supporting", "support", "A-12.16")
    if me.dragging:
        _weigh(fight, modifiers, "drag", "dragging", "A-12.17")
    if is_dragged(fight, me):
        _weigh(fight, modifiers, "dragged", "dragged", "A-12.17")
    if acting and body.grip == "loose":
        modifiers.steps.append(Term("gripped", fight.house.modifiers["loose"], "A-7.1"))
    if acting and (horse := body.mount) and horse.gait != "halt":
        modifiers.to("dexterity", "horseback", fight.house.paces[horse.gait].dexterity, "A-11.3")
    if acting and move in ("faster", "slower", "steer"):
        _weigh(fight, modifiers, "reins", "reins", "A-11.8")


def _weigh(fight: Fight, modifiers: Modifiers, burden: Burden, label: str, rule: str) -> None:
    for attribute, value in fight.house.burdens[burden].items():
        modifiers.to(attribute, label, value, rule)


def is_dragged(fight: Fight, me: Fighter) -> bool:
    task = me.dragged_by
    return task is not None and not task.cancelled and fight.now <= task.end


def horse_test(fight: Fight, me: Fighter, horse: Horse, stat: str, *terms: Term) -> tuple[int, Working]:
    """A-11.2: the points of his horse's test; 0 or more passes."""
    roll = fight.turn.dice.roll(me.id, "horse")
    points = add(
        "horse_points", [Term(stat, horse_stat(fight.house, horse, stat), "A-11.2"), *terms, die(roll, sign=-1)]
    )
    return int(points.total or 0), Working(me.id, "horse", [points])
