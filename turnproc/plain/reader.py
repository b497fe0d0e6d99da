"""A laid-out post as an order: the same document that YAML gives, with the problems of its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from turnproc.core.problems import Fault, Place, Problem
from turnproc.files.document import Document, read_document
from turnproc.files.nodes import Node
from turnproc.files.source import Source
from turnproc.language.lexicon import Lexicon
from turnproc.plain.dice import OwnDice
from turnproc.plain.doubts import Doubt, missing_in, written
from turnproc.plain.headings import PLAN
from turnproc.plain.layout import Layout
from turnproc.plain.passages import Read, read_passages
from turnproc.plain.readings import Reading
from turnproc.plain.rivals import MOST_RIVALS, ambiguities
from turnproc.plain.scope import Scope
from turnproc.plain.steps import NOWHERE, Step, When
from turnproc.plain.timing import first_wait, late_starts, timings_of, wrong_costs
from turnproc.plain.tokens import Span
from turnproc.plain.tree import (
    Placed,
    branch_nodes,
    emptied_by,
    in_sequence,
    listing,
    mapping,
    merged,
    placed,
    plan_pairs,
    scalar,
)
from turnproc.plain.writer import Writer

_MOST_TRIALS, _MOST_WAITS = 100, 20


def problem_at(source: Source, doubt: Doubt) -> Problem:
    span, fault = doubt
    return Problem(
        Place(source.name, span.line + 1, span.start + 1, max(span.end - span.start, 1), source.lines[span.line]), fault
    )


@dataclass
class _Draft:
    """The order that one choice of readings comes to."""

    document: Document[Any]
    doubts: list[Doubt]
    misfit: int


class PlanReader:
    def __init__(
        self, scope: Scope, source: Source, lexicon: Lexicon, layout: Layout, turn: tuple[int, Span] | None
    ) -> None:
        self.scope, self.source, self.lexicon, self.layout, self.turn = scope, source, lexicon, layout, turn
        self.reads = read_passages(scope, layout.passages, prose="\n".join(layout.prose))
        self.trials = 0
        self.emptied: list[tuple[When, str]] = []

    def document(self) -> Document[Any]:
        doubts = [doubt for read in self.reads for doubt in (*read.doubts, *self._choose(read))]
        readings = [read.best for read in self.reads]
        draft = self._in_sequence(readings) or self._draft(readings)
        # Whom a pronoun means is asked once, and a shot in the air is at nobody.
        asked = {span.line for span, fault in doubts if fault.code in ("plain_pronoun", "plain_wide")}
        doubts += [
            (span, fault) for span, fault in draft.doubts if fault.code != "plain_missing" or span.line not in asked
        ]
        doubts += [*self._contradictions(readings), *self._remarks(readings), *self._addressees()]
        if not any(read.best.steps or read.best.of("none") or read.doubts for read in self.reads):
            doubts = [(self._last_line(), Fault("no_plan", example=self._example()))]
        document = draft.document
        document.problems += [problem_at(self.source, doubt) for doubt in doubts]
        # What could not be read is left out, so the check must not blame the rest for it.
        document.spot.damaged |= any(
            each.is_error and each.fault.code != "plain_wrong_cost" for each in document.problems
        )
        return document

    def _last_line(self) -> Span:
        line = max(
            (index for index, text in enumerate(self.source.lines) if text.strip() and text[0] != "#"), default=0
        )
        return Span(line, 0, len(self.source.lines[line]))

    def _example(self) -> str:
        writer = Writer(self.scope)
        return f"{writer.word('actions').capitalize()}: {writer.word('none', 'small')}"

    def _choose(self, read: Read) -> Iterator[Doubt]:
        """Of rival readings the rules may allow just one. If they allow two that fit the words as well, ask."""
        if len(read.readings) < 2:
            return
        scores = []
        for reading in read.readings[: MOST_RIVALS if self.trials < _MOST_TRIALS else 1]:
            self.trials += 1
            draft = self._draft([reading if each is read else each.best for each in self.reads])
            scores.append((self._errors(draft), reading.cost, draft.misfit))
        scores += [(scores[0][0], each.cost, scores[0][2]) for each in read.readings[len(scores) :]]
        best = [reading for reading, score in zip(read.readings, scores, strict=True) if score == min(scores)]
        read.readings = best[:1]
        if len(options := list(dict.fromkeys(written(self.scope, each.steps) for each in best))) > 1:
            yield from ambiguities(self.scope, read, best)
        elif len(best) > 1:
            yield read.span, Fault("plain_stray", words=read.span.text, understood=options[0], whole=True)

    def _in_sequence(self, readings: Sequence[Reading]) -> _Draft | None:
        """«Встаю на колено, перевязываю»: steps of two tracks run side by side, unless only one by one will do."""
        steps = [step for each in readings for step in each.steps if step.section == PLAN and step.form.is_entry]
        if not self.scope.moments or len({step.form.homes[0] for step in steps}) < 2:
            return None
        serial = [
            each._replace(steps=tuple(step._replace(joint="then") if step in steps else step for step in each.steps))
            for each in readings
        ]
        together, apart = self._draft(readings), self._draft(serial)
        faults = self._faults(together)
        if not (blocking := {each.code for each in faults if each.knock_on or each.severity == "error"}):
            return together
        # What is wrong either way says nothing of which is meant.
        left = {each.code for each in self._faults(apart)}
        return apart if left <= {each.code for each in faults} and blocking - left else together

    def _faults(self, draft: _Draft) -> list[Fault]:
        scope, order = self.scope, draft.document.value
        faults = list(scope.rules.check(scope.game, scope.state, scope.who, order)) if order and scope.who else []
        faults += [each.fault for each in draft.document.problems]
        return [each for each in (*faults, *(fault for _, fault in draft.doubts)) if each.severity != "note"]

    def _errors(self, draft: _Draft) -> int:
        # A step that is left out for what it lacks can break no rule, and must not win by that.
        lacking = sum(fault.code == "plain_missing" for _, fault in draft.doubts)
        return sum(each.severity == "error" for each in self._faults(draft)) + 9 * lacking

    def _draft(self, readings: Sequence[Reading]) -> _Draft:
        scope, dice = self.scope, OwnDice(self.scope, readings)
        entries = placed(scope, dice.steps)
        main = [each for read, each in zip(self.reads, readings, strict=True) if not read.context.when]
        others = [*self._speech(), *dice.pairs(), *self._denied(main, entries)]
        self.emptied = [
            pair
            for read, each in zip(self.reads, readings, strict=True)
            for pair in emptied_by(scope, read.context.when, each)
        ]
        doubts = [*dice.doubts, *(doubt for step in dice.steps for doubt in missing_in(scope, step))]
        document = self._read(entries, others)
        if document.value and any(each.after or each.step.price or each.step.begins is not None for each in entries):
            timings = timings_of(scope, document.value, document.spot, entries)
            for _ in range(_MOST_WAITS):
                if not (wait := first_wait(scope, entries, timings)):
                    break
                entries.insert(*wait)
                document = self._read(entries, others)
                timings = timings_of(scope, document.value, document.spot, entries) if document.value else {}
            doubts += [*wrong_costs(scope, entries, timings), *late_starts(scope, entries, timings)]
        if len(whole := merged(entries)) < len(entries):
            document = self._read(whole, others)
        return _Draft(document, [*doubts, *self._misplaced(entries)], dice.misfit)

    def _read(self, entries: Sequence[Placed], others: Sequence[tuple[str, Node]]) -> Document[Any]:
        rules = self.scope.rules
        first = entries[0].step.span if entries else self._last_line()
        branches = branch_nodes(entries, self.emptied)
        conditional = (
            [(self.scope.grammar.conditional, replace(branches[-1], kind="list", items=branches))] if branches else []
        )
        root = mapping([*plan_pairs(self.scope, entries), *conditional, *others], first)
        return read_document(self.source, root, rules.order_model, self.lexicon, rule=rules.order_rule)

    def _speech(self) -> Iterator[tuple[str, Node]]:
        layout = self.layout
        if self.turn:
            yield "turn", scalar(*self.turn)
        if layout.prose:
            yield "text", scalar("\n".join(layout.prose).strip("\n"), NOWHERE)
        if requests := [each for each in layout.speeches if each.kind == "request" and each.lines]:
            yield "request", scalar("\n".join(line for each in requests for line in each.lines), requests[0].span)
        whispers = [
            mapping(
                [
                    ("to", listing([scalar(who[0], each.span) for who in each.to], each.span)),
                    ("text", scalar("\n".join(each.lines), each.span)),
                ],
                each.span,
            )
            for each in layout.speeches
            if each.to and each.lines
        ]
        if whispers:
            yield "whisper", listing(whispers, NOWHERE)

    def _addressees(self) -> Iterator[Doubt]:
        for speech in self.layout.speeches:
            if speech.kind == "whisper" and not speech.to:
                yield speech.span, Fault("plain_whisper_to")
            elif not speech.lines:
                yield speech.span, Fault("plain_empty_speech", severity="warning")
            for people in (each for each in speech.to if len(each) > 1):
                yield speech.span, Fault("plain_ambiguous", readings=[Writer(self.scope).person(who) for who in people])

    def _denied(self, readings: Sequence[Reading], entries: Sequence[Placed]) -> Iterator[tuple[str, Node]]:
        """«Реакции: нет» is not the same as leaving them out."""
        grammar = self.scope.grammar
        denied = {each.value: each.span for reading in readings for each in reading.of("none")}
        for key, span in denied.items():
            slot = next((form.slots[key] for form in grammar.steps if form.verb == key and form.is_value), None)
            if any(each.track == key and not each.step.when for each in entries):
                continue
            if key in grammar.by_default:
                yield key, listing([], span)
            elif slot and not slot.kinds.isdisjoint(("flag", "number")):
                yield key, scalar(False if "flag" in slot.kinds else 0, span)

    def _misplaced(self, entries: Sequence[Placed]) -> Iterator[Doubt]:
        grammar, writer = self.scope.grammar, Writer(self.scope)
        seen: dict[str, Placed] = {}
        in_order = set(in_sequence(entries))
        for entry in entries:
            step = entry.step
            if step.form.is_value and seen.setdefault(entry.track, entry).step.data() != step.data():
                readings = [written(self.scope, [each]) for each in (seen[entry.track].step, step)]
                yield step.span, Fault("plain_ambiguous", readings=readings)
            elif (
                self.scope.moments
                and step.section in grammar.tracks
                and entry.track in set(grammar.tracks) - {step.section}
                and entry not in in_order
            ):
                yield (
                    step.span,
                    Fault(
                        "plain_other_track",
                        severity="warning",
                        understood=written(self.scope, [step]),
                        track=writer.word(entry.track),
                    ),
                )

    def _contradictions(self, readings: Sequence[Reading]) -> Iterator[Doubt]:
        grammar, steps = self.scope.grammar, [step for each in readings for step in each.steps if not step.when]
        done = [each for each in steps if "not" not in each.marks]
        for step in (each for each in steps if "not" in each.marks):
            same = [each for each in done if each.form is step.form and _includes(each, step)]
            by_default = step.form.homes[0] in grammar.by_default and not any(
                each.form.homes == step.form.homes for each in done
            )
            if same:
                yield (
                    step.span,
                    Fault("plain_ambiguous", readings=[written(self.scope, [each]) for each in (step, same[0])]),
                )
            elif by_default:
                yield step.span, Fault("plain_list_them", track=Writer(self.scope).word(step.form.homes[0]))
        headed: dict[tuple[str, str], Span] = {}
        for read in (each for each in self.reads if not each.context.when):
            for found in read.best.of("section"):
                key = read.best.branch, found.value
                if (
                    found.value in grammar.tracks
                    and headed.setdefault(key, found.span) != found.span
                    and not read.context.branch
                ):
                    yield found.span, Fault("plain_second_plan", first=headed[key].line + 1)

    def _remarks(self, readings: Sequence[Reading]) -> Iterator[Doubt]:
        for reading in readings:
            yield from (
                (each.span, Fault("repaired_word", severity="note", words=each.span.text, taken=each.value))
                for each in reading.of("slip")
            )
            yield from (
                (each.span, Fault("plain_remark", severity="note", words=each.span.text))
                for each in reading.of("remark")
            )
            for mark, code in (("angle", "plain_angle"), ("riding", "plain_only_turns")):
                yield from (
                    (each.span, Fault(code, severity="warning")) for each in reading.steps if mark in each.marks
                )
        yield from ((span, Fault("plain_remark", severity="note", words=span.text)) for span in self.layout.labels)
        planned = {step.form.verb for reading in readings for step in reading.steps}
        unplanned = [span for span, verbs in self.layout.like_steps if not verbs <= planned]
        yield from ((span, Fault("plain_step_in_prose", severity="warning")) for span in unplanned)
        yield from ((span, Fault("plain_unused", severity="warning")) for span in self.layout.unused)
        yield from ((span, Fault("comment_in_prose", severity="warning")) for span in self.layout.remarks)
        yield from ((span, Fault("plain_late_prose", severity="warning")) for span in self.layout.late_prose)


def _includes(step: Step, denied: Step) -> bool:
    return {each[:2] for each in denied.values} <= {each[:2] for each in step.values}
