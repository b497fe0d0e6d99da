"""The d100 test, and the stress of failing it critically."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from turnproc.core.dice import Roll, RollName
from turnproc.core.events import Sum, Term, Working, add, die
from turnproc.core.rulings import CallTest
from turnproc.rulesets.ladder.conditions import knock_out
from turnproc.rulesets.ladder.events import Result, Stressed, Test
from turnproc.rulesets.ladder.fight import Fight
from turnproc.rulesets.ladder.house import Attribute, House, Skill
from turnproc.rulesets.ladder.sheets import Fighter

T = TypeVar("T", bound=Test)

TESTS = (
    "attack", "opportunity", "trample", "cast", "stunt", "inspire", "intimidate", "escape",
    "parry", "dodge", "counterspell", "resist", "control",
)  # fmt: skip
ROLLS = {
    **dict.fromkeys((*TESTS, "test"), RollName(100, player=True)),
    **dict.fromkeys(("initiative", "tiebreak", "hooves", "spell", "fall", "stress"), RollName(10, player=True)),
    **dict.fromkeys(("fury", "injury"), RollName(6, player=True)),
}
SKILLS: dict[str, Skill] = {skill: skill for skill in get_args(Skill)}
TESTABLE = (*get_args(Attribute), *SKILLS)


def total(terms: Sequence[Term]) -> int:
    return round(sum(term.value for term in terms))


def ruled(fight: Fight, who: str, test: str, against: str | None) -> list[Term]:
    """The GM's modifiers, as whole numbers."""
    return [term._replace(value=round(term.value)) for term in fight.turn.modifiers(who, test, against=against)]


def spirit(me: Fighter) -> list[Term]:
    """L-5.10, L-5.11: on the damage that he deals (L-H.28), and on his stress threshold."""
    return [
        Term("inspired", int("inspired" in me.conditions), "L-5.10"),
        Term("intimidated", -int("intimidated" in me.conditions), "L-5.11"),
    ]


def chance(house: House, me: Fighter, tested: str) -> list[Term]:
    """L-H.3, of a skill or of a bare attribute."""
    skill = SKILLS.get(tested)
    attribute = house.skills[skill] if skill else tested
    return [
        Term(attribute, getattr(me.attributes, attribute), "L-H.1"),
        Term(tested, house.per_rank * me.skills.get(skill, 0) if skill else 0, "L-H.2"),
        Term("stress", -house.per_stress * me.stress, "L-H.3"),
        Term("injuries", -house.per_injury * me.injuries, "L-H.3"),
    ]


def judge(house: House, face: int, needed: int) -> Result:
    """L-H.3, L-H.4."""
    if face <= house.sure_success:
        return "critical_success"
    if face >= house.sure_failure:
        return "critical_failure"
    double = house.doubles and face % 11 == 0
    if face <= needed:
        return "critical_success" if double else "success"
    return "critical_failure" if double else "failure"


def _sums(terms: Sequence[Term], roll: Roll, *verdicts: str) -> list[Sum]:
    return [add("chance", terms), add("roll", [die(roll)]), *map(Sum, verdicts)]


def test(fight: Fight, me: Fighter, name: str, skill: Skill, event: T, *, against: str | None = None) -> T:
    """Roll the named test, fill the event in and emit it. A critical failure's stress comes at once (L-H.6)."""
    against = against or event.target
    terms = chance(fight.house, me, skill) + ruled(fight, me.id, name, against)
    roll = fight.roll(me.id, name)
    ruling = fight.turn.overruled(me.id, name, against=against)
    event.actor, event.chance, event.roll = me.id, total(terms), roll.value
    event.result = ruling.outcome if ruling else judge(fight.house, roll.value, event.chance)
    verdicts = ("overruled", event.result) if ruling else (event.result,)
    event.workings = [Working(me.id, name, _sums(terms, roll, *verdicts))]
    event.rules = (
        *event.rules,
        "L-H.1",
        "L-H.2",
        "L-H.3",
        *(("L-H.4",) if event.result.startswith("critical") else ()),
    )
    fight.emit(event)
    if event.result == "critical_failure":
        _take_stress(fight, me)
    return event


def called_test(fight: Fight, me: Fighter, ruling: CallTest) -> tuple[bool, Working]:
    terms = [*chance(fight.house, me, ruling.attribute), Term("ruling", ruling.value)]
    roll = fight.roll(me.id, "test", secret=ruling.secret)
    result = judge(fight.house, roll.value, total(terms))
    # Stress would give a secret test away.
    if result == "critical_failure" and not ruling.secret and not me.slain:
        _take_stress(fight, me)
    return result in ("success", "critical_success"), Working(me.id, "test", _sums(terms, roll, result))


def _take_stress(fight: Fight, me: Fighter) -> None:
    """L-7.3, L-H.41."""
    house = fight.house
    rolls = [fight.roll(me.id, "stress") for _ in range(2)]
    terms = [*map(die, rolls), Term("", 2, "L-7.3")]
    limit = [
        Term("", house.stress_base, "L-H.41"),
        Term("willpower_bonus", house.bonus(me.attributes.willpower), "L-H.41"),
        *spirit(me),
    ]
    steps = house.steps(total(terms), total(limit))
    me.stress = min(me.stress + steps, house.knocked_out_at)
    sums = [add("amount", terms), add("stress_threshold", limit), Sum("stress_steps", total=steps)]
    fight.emit(
        Stressed(
            actor=me.id,
            dice=[roll.value for roll in rolls],
            amount=total(terms),
            threshold=total(limit),
            steps=steps,
            stress=me.stress,
            workings=[Working(me.id, "stress", sums)],
            rules=("L-7.3", "L-H.6", "L-H.41"),
            follows=True,
        )
    )
    if me.stress >= house.knocked_out_at and "knocked_out" not in me.conditions:
        knock_out(fight, me, "L-H.41")
