"""One phrase that is two steps: it says where, whither or from what posture, and that takes a move of its own."""

from collections.abc import Sequence

from turnproc.plain.scope import Scope
from turnproc.plain.steps import Step

_Way = tuple[int, tuple[Step, ...]]


def unfolded(scope: Scope, step: Step, before: Sequence[Step]) -> list[_Way]:
    """The steps that it stands for, each way with its cost."""
    if parts := _parted(scope, step, "heads_for"):
        return _heading_for(scope, *parts)
    if parts := _parted(scope, step, "goes_first"):
        # «Залегаю за поилкой»: he runs there, and lies down.
        move, rest = parts
        joint = "and" if move.form.homes == rest.form.homes else "then"
        return [(0, (move, *_in_posture(scope, rest._replace(joint=joint, begins=None), before)))]
    if (habit := scope.grammar.listed("done_from", step.form.verb)) and step.given(habit[2]):
        return [(0, _from_cover(scope, step, before, *habit))]
    return [(0, _in_posture(scope, step, before))]


def _from_cover(scope: Scope, step: Step, before: Sequence[Step], verb: str, key: str, word: str) -> tuple[Step, ...]:
    """«Стреляю из-за поилки» runs behind it first, unless he is there by then."""
    form, place = scope.grammar.form_of(verb), step.given(word)[0]
    rest = step._replace(values=tuple(each for each in step.values if each.key != word))
    moves = [each for each in before if key in each.form.slots and "not" not in each.marks and each.values]
    if not moves and place.value in scope.implied(verb, "already"):
        return _in_posture(scope, rest, before)
    rest = rest._replace(joint="then", begins=None)
    if moves and any(each.value == place.value for each in moves[-1].given(key)):
        return _in_posture(scope, rest, before)
    move = step._replace(form=form, values=(place._replace(key=key),), price=None, times=0, shared=None)
    return move, *_in_posture(scope, rest, [*before, move])


def _parted(scope: Scope, step: Step, habit: str) -> tuple[Step, Step] | None:
    """The move to which some of its values belong, and the step without them."""
    verb, *keys = scope.grammar.listed(habit, step.form.verb) or [""]
    if not (values := tuple(each for each in step.values if each.key in keys)):
        return None
    move = step._replace(form=scope.grammar.form_of(verb), values=values, price=None, times=0)
    return move, step._replace(values=tuple(each for each in step.values if each.key not in keys))


def _heading_for(scope: Scope, turn: Step, gait: Step) -> list[_Way]:
    """«Галопом к банку». The turn comes first, unless at the old gait it would leave no time for the new."""
    if not gait.values:
        return []
    if all(each.value in scope.implied(gait.form.verb, "already") for each in gait.values):
        return [(0, (turn._replace(price=gait.price),))]
    return [(0, (turn, gait._replace(joint="and", begins=None))), (1, (gait, turn._replace(joint="and", begins=None)))]


def _in_posture(scope: Scope, step: Step, before: Sequence[Step]) -> tuple[Step, ...]:
    """«Стреляю с колена» kneels first, unless he is on his knee by then."""
    grammar = scope.grammar
    verbs = {key: grammar.listed("postures", key)[0] for key in grammar.habits.get("postures", {})}
    if not (said := [each for each in step.values if each.key in verbs]):
        return (step,)
    rest = step._replace(values=tuple(each for each in step.values if each.key not in verbs))
    form = grammar.form_of(verbs[said[0].key])
    moves = [each.form for each in before if each.form.homes == form.homes and "not" not in each.marks]
    is_there = moves[-1] is form if moves else bool(scope.implied(form.verb, "already"))
    if is_there or not said[0].value:
        return (rest,)
    move = step._replace(form=form, span=said[0].span, values=(), price=None, times=0, shared=None)
    return move, rest._replace(joint="then", begins=None)
