"""Gives the dice that a plan mentions to the rolls that they are for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from turnproc.core.models import Order
from turnproc.core.problems import Fault
from turnproc.files.nodes import Node
from turnproc.plain.doubts import Doubt
from turnproc.plain.headings import ROLLS
from turnproc.plain.meanings import Line
from turnproc.plain.readings import Reading
from turnproc.plain.rolls import Rolled, candidates, name_in, users_of
from turnproc.plain.scope import Scope
from turnproc.plain.tokens import Span, tokens_of
from turnproc.plain.tree import listing, mapping, scalar
from turnproc.plain.writer import Writer, data_of

_LONGEST_COMMENT = 60


class OwnDice:
    """The dice of some readings, and those readings' steps with any die that was written inside one."""

    def __init__(self, scope: Scope, readings: Sequence[Reading]) -> None:
        self.scope = scope
        self.steps = [step for reading in readings for step in reading.steps]
        self.verbs = Counter(
            step.form.verb for step in self.steps for _ in range(step.times or 1) if "not" not in step.marks
        )
        self.doubts: list[Doubt] = []
        self.named: dict[str, list[tuple[Rolled, int | None]]] = {}
        """By roll; each with the step within which it stands."""
        first = 0
        for reading in readings:
            for found in reading.of("rolls"):
                inside = first + found.step if 0 <= found.step < len(reading.steps) else None
                self._name(found.value, inside, listed=reading.section == ROLLS)
            first += len(reading.steps)
        for name in list(self.named):
            self._bind(name)

    def _name(self, rolled: Rolled, inside: int | None, *, listed: bool) -> None:
        rules, options = self.scope.rules, []
        if inside is not None:
            step = self.steps[inside]
            options = candidates(rules, rolled.name, Counter({step.form.verb: len(rolled.faces)}), len(rolled.faces))
        options = options if len(options) == 1 else candidates(rules, rolled.name, self.verbs, len(rolled.faces))
        words = [Writer(self.scope).word(each) for each in options or users_of(rules)]
        if len(options) != 1:
            self.doubts.append((rolled.span, Fault("plain_roll_unclear", words=rolled.span.text, options=words)))
            return
        users = users_of(rules)[options[0]]
        unprompted = options[0] in self.scope.grammar.listed("rolls", "unprompted")
        if users and not (
            listed
            or unprompted
            or (rolled.name.announced and rolled.name.by_name)
            or any(self.verbs[verb] for verb in users)
        ):
            # «Выстрел 3» may be a step that has lost its target.
            self.doubts.append((rolled.span, Fault("plain_roll_alone", words=rolled.span.text, roll=words[0])))
        own = inside is not None and self.steps[inside].form.verb in users
        self.named.setdefault(options[0], []).append((rolled, inside if own else None))

    def _bind(self, name: str) -> None:
        """A die inside a step is that step's, even if an earlier step of its kind has none."""
        users = users_of(self.scope.rules)[name]
        given, steps = self.named[name], [n for n, step in enumerate(self.steps) if step.form.verb in users]
        places = [inside for _, inside in given]
        if places == steps[: len(places)] or None in places or any(len(rolled.faces) > 1 for rolled, _ in given):
            return
        for rolled, inside in given:
            assert inside is not None
            step = self.steps[inside]
            if (
                slot := next((each for each in step.form.slots.values() if each.role == "die"), None)
            ) and step.times < 2:
                self.steps[inside] = step.with_value(slot, rolled.faces[0], rolled.span)
                self.named[name] = [each for each in self.named[name] if each[0] is not rolled]

    @property
    def misfit(self) -> int:
        """How far the numbers of dice are from the numbers of steps that call for them."""
        users = users_of(self.scope.rules)
        counts = {name: sum(len(rolled.faces) for rolled, _ in given) for name, given in self.named.items()}
        return sum(
            abs(count - sum(self.verbs[verb] for verb in users[name])) for name, count in counts.items() if users[name]
        )

    def pairs(self) -> Iterator[tuple[str, Node]]:
        """The order's `rolls`, if it has any."""
        rolls: list[tuple[str, Node]] = []
        spans: list[Span] = []
        for name, given in self.named.items():
            clauses = sorted((rolled for rolled, _ in given), key=lambda each: each.name.ordinal)
            ordinals = [each.name.ordinal for each in clauses]
            if (
                any(ordinals)
                and ordinals != list(range(1, len(ordinals) + 1))
                and ordinals != [0, *range(2, len(ordinals) + 1)]
            ):
                self.doubts.append((clauses[-1].span, Fault("plain_roll_numbers", roll=Writer(self.scope).word(name))))
            if faces := [scalar(face, each.span) for each in clauses for face in each.faces]:
                spans.append(clauses[0].span)
                rolls.append((name, listing(faces, spans[-1]) if len(faces) > 1 else faces[0]))
        if rolls:
            yield ROLLS, mapping(rolls, spans[0])


def named_by_comment(scope: Scope, order: Order, comment: str, faces: int) -> tuple[str | None, int]:
    """The roll that a forum's dice line is for, and its number among those rolls if the comment gives one."""
    name = name_in(Line(scope, tokens_of(comment)[:_LONGEST_COMMENT]))
    data = data_of(order)
    verbs = Counter(entry["verb"] for track in scope.grammar.tracks for entry in data.get(track) or ())
    verbs.update(key for key in scope.grammar.lists if data.get(key))
    is_blank = not comment.strip() or (name.announced and len(tokens_of(comment)) < 3)
    options = candidates(scope.rules, name, verbs, faces) if name.is_given or (is_blank and faces) else []
    return options[0] if len(options) == 1 else None, name.ordinal
