"""Ends a step: what it takes over from the steps before it, and what goes without saying."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from turnproc.plain.filling import SEPARATORS
from turnproc.plain.grammar import Slot
from turnproc.plain.scope import Scope
from turnproc.plain.steps import HIM, NOBODY, Filled, Meant, Step
from turnproc.plain.unfolding import unfolded

_TOLD, _ELIDED, _IMPLIED, _INCOMPLETE, _OFF_TRACK, _EXTRA = 6, 14, 3, 20, 8, 15

Ways = Iterator[tuple[int, tuple[Step, ...]]]


def closed(
    scope: Scope,
    step: Step,
    near: Sequence[Step],
    earlier: Sequence[Step],
    *,
    listed: bool,
    meant: Meant = NOBODY,
) -> Ways:
    """The steps that it can come to, each way with its cost.

    `near` are the steps of its own line before it.
    """
    before = [*earlier, *near]
    cost = _naming(step, near, before[-1] if before else None, listed=listed)
    if cost is None or not _is_coherent(step, near) or _is_at_its_subject(scope, step):
        return
    if step.form.is_entry and step.section in scope.grammar.tracks and step.section not in step.form.homes:
        cost += _OFF_TRACK
    for inherited, whole in _inheriting(step, near, before):
        for implied, complete in _completed(scope, whole, near, before, meant):
            total = cost + inherited + implied + _INCOMPLETE * len(complete.missing)
            yield from ((total + more, steps) for more, steps in unfolded(scope, _redirected(scope, complete), before))
            is_announced = not complete.marks.isdisjoint(("announced", "parted"))
            yield from ((total - is_announced, steps) for steps in _shared_out(complete))


def _redirected(scope: Scope, step: Step) -> Step:
    """«Под ноги Билли» makes him the place, and not the target."""
    word, old, new = scope.grammar.listed("redirects", step.form.verb) or ["", "", ""]
    if not step.given(word):
        return step
    values = (each._replace(key=new) if each.key == old else each for each in step.values if each.key != word)
    return step._replace(values=tuple(values))


def _is_at_its_subject(scope: Scope, step: Step) -> bool:
    """«Мэри целится» does not say at whom."""
    is_harm = step.form.verb in scope.grammar.listed("conditions", "harms")
    return is_harm and any(each.value == scope.who and each.span < step.span for each in step.values)


def _naming(step: Step, near: Sequence[Step], previous: Step | None, *, listed: bool) -> int | None:
    """What it costs to take these words for this verb; None if nothing says that they are."""
    again, extra = "again" in step.marks, _EXTRA * bool(listed and near)
    if step.named or (step.section == step.form.verb and step.values):
        return extra
    if listed and near and step.joint not in ("then", "and") and not again:
        return None
    # Two values that cannot go together are a slip, and not two steps.
    runs_on = step.joint not in ("start", *SEPARATORS) and not step.people
    if (
        near
        and not again
        and (step.depth > near[-1].depth or (runs_on and near[-1].form.verb in (step.form.verb, *step.form.borrows)))
    ):
        return None
    if step.told and "prelude" not in step.marks:
        borrower = bool(step.form.borrows) and not step.form.is_entry
        if previous and not previous.form.is_entry and step.form.verb in previous.form.borrows:
            return extra + _TOLD + 3
        return extra + _TOLD + 2 * borrower
    if previous is None or previous.form is not step.form or "not" in previous.marks or "prelude" in step.marks:
        return None
    is_counted = previous.times > 1 and previous.marks.isdisjoint(("announced", "parted"))
    elided = near and step.values and not is_counted and step.joint in (("then",) if listed else ("then", "and"))
    return extra + _ELIDED if again or elided else None


def _is_coherent(step: Step, near: Sequence[Step]) -> bool:
    # «Целюсь в Билли и стреляю» is one aimed shot.
    if (
        near
        and "readying" in near[-1].marks
        and "not" not in step.marks
        and not near[-1].given("points")
        and step.form.homes == near[-1].form.homes
    ):
        return False
    # «Навожу ствол и жду» is one step.
    is_waiting = near and near[-1].form.condition_slot and not near[-1].given("points")
    if is_waiting and step.form.verb in near[-1].form.beside and not step.values:
        return False
    # An assault goes on by itself, so a second on the same man is more of the first.
    is_standing = not step.form.is_entry and not step.form.is_value
    if is_standing and near and near[-1].form is step.form and step.people in ([], near[-1].people):
        return False
    if step.form.is_value and len(keys := {each.key for each in step.values}) > 1:
        return all(each.value in keys for each in step.given(step.form.verb))
    return True


def _inheriting(step: Step, near: Sequence[Step], before: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """«Ещё раз» and «потом в Пита» repeat what they do not change."""
    repeats = "again" in step.marks or not (step.named or step.told or step.section == step.form.verb)
    same = [each for each in (before if repeats else near) if each.form is step.form and "not" not in each.marks]
    if not same:
        yield 0, step
        return
    model, slots = same[-1], step.form.slots
    unsaid = [each for each in model.values if not step.given(each.key) and slots[each.key].role != "die"]
    if not repeats and not model.given("points"):
        # He has got there, so «бегу обратно» is to somewhere else.
        unsaid = [each for each in unsaid if not slots[each.key].follows]
    changes_kind = any(
        slots[each.key].telling and each[:2] not in [old[:2] for old in model.values] for each in step.values
    )
    kept = [each for each in unsaid if slots[each.key].required or (repeats and not changes_kind)]
    yield _IMPLIED * (not repeats and bool(kept)), _with(step, kept)
    telling = [each for each in unsaid if slots[each.key].telling and each not in kept]
    if telling and not step.told:
        yield 1 + _IMPLIED * (not repeats and bool(kept)), _with(step, [*kept, *telling])


def _with(step: Step, values: Sequence[Filled]) -> Step:
    return step._replace(values=(*step.values, *(each._replace(span=step.span) for each in values)))


def _completed(
    scope: Scope, step: Step, near: Sequence[Step], before: Sequence[Step], meant: Meant
) -> Iterator[tuple[int, Step]]:
    # «Стреляю ему в правую руку» is an aimed shot, since no quicker one can choose.
    for given in step.values:
        key, _, value = "".join(scope.grammar.listed("implies", f"{step.form.verb}.{given.key}")).partition("=")
        step = _with(step, [Filled(key, value, step.span)]) if key and not step.given(key) else step
    ways = [(0, step)]
    for slot in () if "not" in step.marks else step.form.slots.values():
        if step.given(slot.key):
            continue
        carried = _brought(scope, step, before) if slot.key == "item" else []
        if slot.key == "target" or (slot.required and step.form.condition_slot):
            carried = _carried(scope, step, slot, near[-1]) if near else []
            carried = carried or _of_branch(scope, step, slot, meant)
        implied = list(scope.implied(step.form.verb, slot.key)) if slot.required else []
        values = implied if len(implied) == 1 and not carried else carried
        if len(values) == 1:
            # Where leaving it out means something too, «иду к Томми и перевязываю», both readings stand.
            price = _IMPLIED if slot.required else 0 if "character" in slot.kinds else 1
            filled = [(cost + price, _with(each, [Filled(slot.key, values[0], step.span)])) for cost, each in ways]
            # But a shot is likelier to be at the foe just named than at nobody.
            unfilled = [(cost + (slot.key == "target" and _is_for_foe(scope, step, slot)), each) for cost, each in ways]
            ways = filled if slot.required or values == [HIM] else unfilled + filled
    return iter(ways)


def _is_for_foe(scope: Scope, step: Step, slot: Slot) -> bool:
    return slot.required or step.form.verb in scope.grammar.listed("conditions", "harms")


def _carried(scope: Scope, step: Step, slot: Slot, previous: Step) -> list[str]:
    """«Бегу к Билли и стреляю»: an enemy for a target that must be given, and a friend for one that need not."""
    people = [who for who in previous.people if who in scope.cast and who != scope.who and "not" not in previous.marks]
    is_foe = _is_for_foe(scope, step, slot)
    is_nearest = "not" not in previous.marks and any(each.value == "nearest" for each in previous.values)
    if is_nearest and not people and slot.required and "nearest" in slot.words:
        return ["nearest"]
    return [who for who in people if scope.is_enemy(who) == is_foe or previous.form is step.form]


def _of_branch(scope: Scope, step: Step, slot: Slot, meant: Meant) -> list[str]:
    if not _is_for_foe(scope, step, slot):
        who = meant.friend
    elif step.form.verb in scope.grammar.listed("conditions", "harms") and not step.given("finish"):
        who = meant.foe if slot.required else ""
    else:
        who = meant.foe or meant.fallen
    return [who] if who else []


def _brought(scope: Scope, step: Step, before: Sequence[Step]) -> list[str]:
    """«Достаю динамит, поджигаю и бросаю» is all said of one thing."""
    own = [each for each in before if each.form.homes == step.form.homes and "not" not in each.marks]
    is_brought = own and own[-1].form.verb in scope.grammar.listed("slots", "brings_item")
    return [each.value for each in own[-1].given("item")] if is_brought else []


def _shared_out(step: Step) -> Iterator[tuple[Step, ...]]:
    """«Бью трижды: в голову, в живот, в грудь» may be one zone for each blow."""
    for slot in (
        step.form.slots.values() if step.times > 1 and step.shared is None and "multiply" not in step.marks else ()
    ):
        if slot.many and len(values := step.given(slot.key)) == step.times:
            others = tuple(each for each in step.values if each.key != slot.key)
            price = step.price and step.price._replace(key="shared")
            yield tuple(step._replace(values=(*others, each), times=0, price=price) for each in values)


def totalled(steps: Sequence[Step]) -> tuple[Step, ...] | None:
    """Settles what is said of several steps at once; None if the numbers do not agree."""
    settled: list[Step] = []
    for _, same in groupby(steps, lambda step: step.form):
        run = list(same)
        first, is_elided = run[0], any(not (each.named or each.told or "again" in each.marks) for each in run[1:])
        # «Два выстрела: навскидку в Билли, прицельно в Пита» counts its steps, and does not repeat the first.
        if (
            len(run) > 1
            and first.times > 1
            and (is_elided or ("announced" in first.marks and "again" not in run[1].marks))
        ):
            if first.times != len(run):
                return None
            run[0] = first._replace(times=0)
        for index, step in enumerate(run):
            if step.shared is not None and not _share(run, index):
                return None
        settled += run
    return tuple(settled)


def _share(run: list[Step], index: int) -> bool:
    """«Оба из кольта» is said of this step's repeats, of its counted values, or of the steps before it too."""
    step = run[index]
    if any(step.form.slots[each.key].tally for each in step.values):
        return len({each[:2] for each in step.values}) < len(step.values)
    if step.times > 1:
        return step.all_of in (0, step.times)
    shared = [each for each in step.values[step.shared :] if each.span != step.span]
    run[:index] = [_with(each, [value for value in shared if not each.given(value.key)]) for each in run[:index]]
    return index > 0 and step.all_of in (0, index + 1)
