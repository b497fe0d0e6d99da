"""Plain words inside YAML: a step in a list, a name in another case, or a whole plan under `text`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from turnproc.core.fields import Ref
from turnproc.core.problems import Fault, Problem
from turnproc.core.shapes import Shape
from turnproc.files.document import Document
from turnproc.files.nodes import Node
from turnproc.files.source import Source
from turnproc.language.lexicon import Lexicon
from turnproc.plain.branches import anyone
from turnproc.plain.doubts import Doubt, missing_in, written
from turnproc.plain.layout import Layout, Passage, lay_out
from turnproc.plain.meanings import Line
from turnproc.plain.passages import Read, read_passages
from turnproc.plain.reader import PlanReader, problem_at
from turnproc.plain.readings import Context, Reading
from turnproc.plain.rows import rows_in
from turnproc.plain.scope import Scope
from turnproc.plain.sentences import LONGEST_LINE
from turnproc.plain.steps import Step
from turnproc.plain.timing import timings_of, wrong_costs
from turnproc.plain.tokens import Token, span_of, tokens_of
from turnproc.plain.tree import Placed, branch_nodes, emptied_by, placed

_MOST_ITEMS = 200


class Mixed:
    """For one author. A misspelt word is not forgiven here: YAML has always asked about it."""

    def __init__(self, source: Source, scope_for: Callable[[str], Scope], lexicon: Lexicon | None = None) -> None:
        """`scope_for` gives the scope in the language of some text. `lexicon` is for reading a whole order."""
        self.source, self.scope_for, self.lexicon = source, scope_for, lexicon
        self.entries: list[Placed] = []
        self.in_branch: set[int] = set()
        """The identities of the lists that stand in a branch, where «он» is whoever made it hold."""

    def value(self, text: str, shape: Shape) -> str | None:
        """The one name or word that the text is a form of."""
        line = Line(self.scope_for(text), tokens_of(text)[:12])
        kinds = {ref.kind for member in shape.members if (ref := member.mark(Ref))}
        whole = [
            each
            for each in line.edges[line.after(0, "toward")]
            if each.end == len(line.tokens) and len(each.senses) == 1
        ]
        fitting = [
            each
            for each in whole
            if each.sense.kind in kinds or (each.sense.kind == "word" and each.sense.value in shape.words)
        ]
        best = {
            each.sense.value for each in fitting if not each.taken_for and each.cost == min(one.cost for one in fitting)
        }
        return str(best.pop()) if len(best) == 1 and len(tokens_of(text)) <= 12 else None

    def whole(self, node: Node) -> Node:
        """It is read as an order file is, and what is said of its words is added to the file's problems."""
        assert self.lexicon
        scope, lines = self.scope_for(node.text), self._in_place(node)
        source = replace(self.source, lines=[*self.source.lines, *lines[len(self.source.lines) :]], problems=[])
        layout = lay_out(scope, rows_in(lines, comments=False)[0], {})
        document = PlanReader(scope, source, self.lexicon, layout, None).document()
        problems = [
            replace(each, place=source.whole_line(node.line)) if each.fault.code == "no_plan" else each
            for each in document.problems
        ]
        for problem in problems:
            problem.fault.values["plain"] = True
        first = next((each for each in problems if each.is_error), None)
        self.source.problems += [each for each in problems if each is not first]
        return replace(node, broken=first) if first else document.spot.node

    def _in_place(self, node: Node) -> list[str]:
        """The lines of its text, each where the file has it, so that a problem points at the right words."""
        texts, typed = node.text.rstrip("\n").split("\n"), self.source.lines
        is_block = texts[0].strip()[:20] not in typed[node.line][max(node.column - 4, 0) :]
        lines = [""] * (node.line + is_block)
        for text in texts:
            line = typed[len(lines)] if len(lines) < len(typed) else ""
            lines.append(" " * max(line.rfind(text), 0) + text)
        return lines

    def reworded(self, key: str, node: Node, reads: Callable[[Node], bool]) -> Node | None:
        """The key's value with its plain steps read; None if it has none."""
        items = node.items if node.kind == "list" else [node]
        if len(items) > _MOST_ITEMS:
            return None
        if key == self.scope_for("").grammar.conditional:
            self.in_branch.update(id(each) for item in items for each in item.items)
            found = [None if reads(item) else self._branches(item) for item in items]
        else:
            found = [None if reads(item) else self._steps(key, item, id(node) in self.in_branch) for item in items]
        if not any(found):
            return None
        nodes = [each for item, steps in zip(items, found, strict=True) for each in steps or [item]]
        is_one = self.entries and self.entries[-1].step.form.is_value and nodes[-1] is self.entries[-1].node
        return (
            nodes[0]
            if is_one or (len(nodes) == 1 and nodes[0].broken)
            else replace(node, kind="list", text="", items=nodes)
        )

    def _words_of(self, item: Node) -> tuple[Scope, Passage] | None:
        """A colon makes a mapping of a line of words."""
        parts = item.items if item.kind == "map" and len(item.items) == 2 else [item]
        if any(each.kind != "scalar" or each.broken for each in parts):
            return None
        text = ": ".join(each.text for each in parts)
        tokens = self._tokens(text, item)
        return (self.scope_for(text), Passage(tokens, listed=True)) if 0 < len(tokens) <= LONGEST_LINE else None

    def _steps(self, key: str, item: Node, is_in_branch: bool) -> list[Node] | None:
        if not (words := self._words_of(item)) or not any(key in form.homes for form in words[0].grammar.steps):
            return None
        (scope, passage), earlier = words, tuple(each.step for each in self.entries)
        when = (anyone(scope),) if is_in_branch else ()
        reads = read_passages(scope, [passage], Context(key, earlier=earlier, when=when))
        doubts = [doubt for read in reads for doubt in read.doubts]
        steps: list[Step] = []
        for read in reads if not doubts else ():
            if read.context.when != when and read.best.says_something:
                doubts.append((span_of(passage.tokens), Fault("plain_branch_key")))
            elif read.context.when == when:
                fitting = [each for each in read.readings if each.steps]
                fitting = [each for each in fitting if all(key in step.form.homes for step in each.steps)]
                if not (best := [each for each in fitting if each.cost == fitting[0].cost and not each.found]):
                    return None
                doubts += _doubts_of(scope, read, best)
                steps += best[0].steps
        if doubts:
            return self._broken(item, doubts[0])
        self.entries += (entries := placed(scope, steps))
        return [each.node for each in entries]

    def _branches(self, item: Node) -> list[Node] | None:
        """An item under `if` is a condition with its steps, and may leave out «если»."""
        if not (words := self._words_of(item)):
            return None
        scope, passage = words
        context = Context(earlier=tuple(each.step for each in self.entries))
        reads = read_passages(scope, [passage], context, opened=True)
        doubts = [doubt for read in reads for doubt in read.doubts]
        for read in reads if not doubts else ():
            doubts += _doubts_of(scope, read, [each for each in read.readings if each.cost == read.best.cost])
            if not read.context.when or any(each.kind != "none" for each in read.best.found):
                doubts.append((read.span, Fault("plain_stray", words=read.span.text, understood="")))
        entries = placed(scope, [step for read in reads for step in read.best.steps])
        # Only a whole plan is timed, so here nothing can wait for a step of the other track.
        doubts += [(each.step.span, Fault("plain_branch_then")) for each in entries if each.after]
        if doubts:
            return self._broken(item, doubts[0])
        self.entries += entries
        return branch_nodes(
            entries, [each for read in reads for each in emptied_by(scope, read.context.when, read.best)]
        )

    def _broken(self, item: Node, doubt: Doubt) -> list[Node] | None:
        """One word, or a word and a colon, was meant as YAML, and gets its message."""
        first = item.items[0] if item.items else item
        is_plain = sum(each.kind != "mark" for each in tokens_of(first.text)) > 2
        return [replace(item, broken=problem_at(self.source, doubt))] if is_plain else None

    def _tokens(self, text: str, item: Node) -> list[Token]:
        """Placed in the line as typed, which repairs may have shifted."""
        typed = self.source.lines[item.line]
        column = typed.find(text[:20], max(item.column - 4, 0))
        return tokens_of(text.replace("\n", " "), item.line, column if column >= 0 else item.column)

    def wrong_costs(self, document: Document[Any]) -> Iterator[Problem]:
        if document.value and any(each.step.price for each in self.entries):
            scope = self.scope_for("".join(each.step.named for each in self.entries))
            doubts: Iterator[Doubt] = wrong_costs(
                scope, self.entries, timings_of(scope, document.value, document.spot, self.entries)
            )
            yield from (problem_at(self.source, doubt) for doubt in doubts)


def _doubts_of(scope: Scope, read: Read, best: Sequence[Reading]) -> list[Doubt]:
    doubts = [doubt for step in best[0].steps for doubt in missing_in(scope, step)]
    if len(best) > 1 and not doubts:
        return [(read.span, Fault("plain_ambiguous", readings=[written(scope, each.steps) for each in best]))]
    return doubts


def plan_in(scope: Scope, text: str) -> Layout | None:
    """The layout of prose that holds a plan: one under headings, or steps that do more than wait."""
    layout = lay_out(scope, rows_in(text.split("\n"), comments=False)[0], {})
    reads = read_passages(scope, layout.passages)
    steps = [
        step
        for read in reads
        if layout.headed or not read.doubts
        for step in read.best.steps
        if not step.missing or layout.headed
    ]
    is_told = not layout.headed and any(read.passage.tokens[0].text in scope.names for read in reads)
    return layout if any(layout.headed or step.form.verb != "wait" for step in steps) and not is_told else None
