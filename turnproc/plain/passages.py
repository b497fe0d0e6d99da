"""Reads each line of a plan in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile

from turnproc.core.problems import Fault
from turnproc.plain.blocks import Block, Setting
from turnproc.plain.branches import ambush, could_hang_on, in_branch, settled, subject, targets, watching
from turnproc.plain.clauses import Piece, joints_in, pieces_of, trimmed
from turnproc.plain.conditions import SOMEONE, Clause
from turnproc.plain.doubts import Doubt, clause_doubt, doubts_of, lone_ordinals
from turnproc.plain.headings import PLAN, ROLLS
from turnproc.plain.layout import Passage
from turnproc.plain.meanings import Line
from turnproc.plain.readings import Context, Found, Reading
from turnproc.plain.scope import Scope
from turnproc.plain.search import line_of, readings_of
from turnproc.plain.sentences import LONGEST_LINE
from turnproc.plain.steps import NOBODY, Step, When
from turnproc.plain.tokens import Span, span_of, tokens_of

MOST_TOKENS, MOST_LINES = 4000, 250
"""In a whole plan."""
_MOST_DOUBTS = 3
"""In one line."""


@dataclass
class Read:
    """A passage with its readings, the one that counts first."""

    passage: Passage
    context: Context
    readings: list[Reading]
    doubts: list[Doubt]

    @property
    def best(self) -> Reading:
        return self.readings[0]

    @property
    def is_skipping(self) -> bool:
        """No reading accounts for all its words."""
        return any(fault.code != "plain_branch_nested" for _, fault in self.doubts)

    @property
    def span(self) -> Span:
        return span_of(self.passage.tokens)


def read_passages(
    scope: Scope, passages: Sequence[Passage], context: Context | None = None, *, prose: str = "", opened: bool = False
) -> list[Read]:
    """A line with conditions gives several. With `opened`, each line is a branch even without its «если»."""
    plan, size = _Plan(scope, context or Context(), prose), 0
    for passage in passages:
        size += max(len(passage.tokens), MOST_TOKENS // MOST_LINES)
        if len(passage.tokens) > LONGEST_LINE or size > MOST_TOKENS:
            plan.refuse(passage, (span_of(passage.tokens), Fault("plain_too_long")))
            return plan.reads
        plan.take(passage, opened=opened)
    plan.end_block()
    plan.doubt_idle_aims()
    return plan.reads


class _Plan:
    """The lines that have been read so far."""

    def __init__(self, scope: Scope, context: Context, prose: str) -> None:
        self.scope, self.first, self.prose = scope, context, prose
        self.section, self.branch = context.section, context.branch
        self.reads: list[Read] = []
        self.heard: set[tuple[str, str]] = set()
        self.block: Block | None = None
        self.named: list[str] = [who for step in context.earlier for who in step.people]
        """Whom its steps and conditions are about, in order."""
        self.after_branch = False
        self.line_start = 0
        """The first of the present line's reads."""

    def take(self, passage: Passage, *, opened: bool) -> None:
        line, self.line_start = line_of(self.scope, passage.tokens), len(self.reads)
        setting = Setting(passage.indent, passage.mark, passage.after_blank)
        if self.block and not self.block.takes(setting, line, {heading for _, heading in self.heard}):
            self.end_block()
        if self.block and self.block.is_torn:
            return self.refuse(passage, (span_of(passage.tokens), Fault("plain_branch_end")))
        if self.block and not self.block.when:
            return None
        pieces = [Piece(0, len(line.tokens))]
        if self.scope.grammar.condition:
            pieces = pieces_of(line, after_branch=self.after_branch, opened=opened, aiming=bool(self._watcher()))
        for piece in pieces:
            if piece.clause:
                self._conditional(passage, line, piece, is_last=piece is pieces[-1])
            elif (piece.start, piece.end) == (0, len(line.tokens)):
                self._steps(passage, line)
            elif piece.start < piece.end:
                self._steps(passage._replace(tokens=line.tokens[piece.start : piece.end]))
            self.after_branch = piece.clause is not None
        return None

    def refuse(self, passage: Passage, doubt: Doubt) -> None:
        self.reads.append(Read(passage, self._context(passage), [Reading(0, (), (), self.section, "")], [doubt]))

    def end_block(self) -> None:
        if block := self.block:
            self.block, self.section, self.after_branch = None, block.section, True
            if block.when and not block.lines:
                self.reads[-1].doubts.append((block.span, Fault("plain_branch_empty", words=block.span.text)))

    def _context(self, passage: Passage) -> Context:
        earlier = (*self.first.earlier, *(step for each in self.reads for step in each.best.steps))
        outer = self.block or self.first
        return Context(self.section, self.branch, earlier, passage.listed, outer.when, outer.meant, tuple(self.named))

    def _read(self, passage: Passage, context: Context, line: Line | None = None) -> Read:
        line = line or line_of(self.scope, passage.tokens)
        readings = readings_of(line, context)
        read = Read(passage, context, readings or readings_of(line, context, skipping=True)[:1], [])
        read.doubts = list(islice((lone_ordinals if readings else doubts_of)(line, read.best), _MOST_DOUBTS))
        if line.starting(line.after(0, "blank", "and"), "small", "then"):
            read.readings = [_after_the_last(each) for each in read.readings]
        return _put_in_branch(self.scope, read)

    def _add(self, read: Read) -> None:
        self.reads.append(read)
        self.named += [who for step in read.best.steps for who in step.people if who in self.scope.cast]

    def _steps(self, passage: Passage, line: Line | None = None) -> None:
        context, line = self._context(passage), line or line_of(self.scope, passage.tokens)
        read = self._read(passage, context, line)
        beside = list(takewhile(lambda each: _spans(each.context.when) == _spans(context.when), reversed(self.reads)))[
            ::-1
        ]
        if not _continues(self.scope, beside, passage, line, [] if read.is_skipping else read.readings):
            self._add(read)
            if not (context.branch or context.when):
                self.heard.update(("", each.value) for each in read.best.of("section"))
        self.section = self.reads[-1].best.section
        self.branch = "" if context.when else _branch_after(self.scope, self.reads, self.heard)

    def _watcher(self) -> tuple[Read, Step] | None:
        """The aim that is the last action so far, in this line or outside any other branch."""
        outer = _spans((self.block or self.first).when)
        for index, read in reversed(list(enumerate(self.reads))):
            is_near = index >= self.line_start or _spans(read.context.when) == outer
            for step in reversed(read.best.steps) if is_near else ():
                if "actions" in step.form.homes and "not" not in step.marks:
                    return (read, step) if step.form.condition_slot else None
        return None

    def _conditional(self, passage: Passage, line: Line, piece: Piece, *, is_last: bool) -> None:
        assert piece.clause
        clause, scope = piece.clause, self.scope
        span = span_of(line.tokens[clause.start : clause.end])
        piece = self._own_steps(passage, line, piece) if piece.manner in ("after", "first_who") else piece
        own = passage._replace(
            tokens=line.tokens[piece.start : piece.end] or line.tokens[clause.start : clause.end], listed=False
        )
        found = self._watcher()
        inside = [each.value for each in line.senses(piece.start, piece.end) if each.kind == "character"]
        watcher = found[1] if found else None
        if piece.manner == "after" and inside:
            self.named += inside
            watcher = watcher if watcher and inside[-1] in watcher.people else None
        ways = [settled(scope, way, watcher, self.named or self._told_of(inside)) for way in clause.ways]
        when = tuple(way for way in ways if way)
        doubt = clause_doubt(line, clause, is_settled=len(when) == len(ways))
        self.named += [subject(way) for way in when if subject(way) not in ("me", SOMEONE)]
        meant = targets(scope, when, watcher) if not doubt else NOBODY
        if piece.start == piece.end and is_last and not self.block:
            when = () if doubt else tuple(way.with_mark("block") for way in when)
            self.block = Block(span, Setting(passage.indent, passage.mark, False), when, meant, self.section)
            self.section, self.branch = PLAN, ""
            self.reads.append(
                Read(own, Context(), [Reading(0, (), _slips(line, clause), PLAN, "")], [doubt] if doubt else [])
            )
        elif doubt or piece.start == piece.end:
            self.refuse(own, doubt or (span, Fault("plain_branch_empty", words=span.text)))
        else:
            read = self._read(own, self._context(own)._replace(section=PLAN, branch="", when=when, meant=meant))
            read.readings = [each._replace(found=(*each.found, *_slips(line, clause))) for each in read.readings]
            self._branch(read, piece.manner, span, found if watcher else None)

    def _told_of(self, inside: Sequence[str]) -> Sequence[str]:
        """Whom «он» may be if the plan has named nobody: one whom its steps name, or the only one in the prose."""
        line = Line(self.scope, tokens_of(self.prose)[-LONGEST_LINE:] if not inside else [])
        told = {
            edge.sense.value
            for edges in line.edges
            for edge in edges
            if edge.sense.kind == "character" and not edge.taken_for
        }
        people = set(inside or told) - {self.scope.who}
        return list(people) if len(people) == 1 else []

    def _own_steps(self, passage: Passage, line: Line, piece: Piece) -> Piece:
        """Of the steps before a condition, those that are plainly not its own are read into the main plan."""
        assert piece.clause
        for at in joints_in(line, piece)[:_MOST_DOUBTS]:
            (start, end), (first, last) = trimmed(line, piece.start, at), trimmed(line, at, piece.end)
            if start == end or not any(each.kind == "verb" for each in line.senses(first, last)):
                continue
            head = passage._replace(tokens=line.tokens[start:end], listed=False)
            read = self._read(head, self._context(head))
            if read.doubts or not read.best.steps or any(step.missing for step in read.best.steps):
                continue
            # «Иду к колодцу, стреляю в Билли, если он побежит»: only the last step is about him.
            is_about = not any(who in self.scope.cast for step in read.best.steps for who in step.people)
            is_about &= any(each.kind == "character" for each in line.senses(first, last))
            is_nearer = line.text(at) == "," and (is_about or line.text(piece.clause.start - 1) != ",")
            if is_nearer or piece.manner == "first_who" or read.best.steps[-1].form.condition_slot:
                self._steps(head)
                return piece._replace(start=first)
        return piece

    def _branch(self, read: Read, manner: str, span: Span, found: tuple[Read, Step] | None) -> None:
        steps, when, scope = read.best.steps, read.context.when, self.scope
        before = [step for each in self.reads[self.line_start :] for step in each.best.steps][-1:]
        is_torn = manner == "torn" or (manner == "after" and len({each.form for each in steps}) > 1)
        is_torn |= manner == "between" and any(could_hang_on(scope, each, when) for each in before)
        if is_torn and (manner == "torn" or not read.doubts):
            return self.refuse(read.passage, (span, Fault("plain_branch_scope", words=span.text)))
        is_free = not read.doubts and steps and not (found and self._fire(read, *found))
        is_ambush = is_free and not found and manner == "first_who" and len(steps) == 1
        if is_ambush and (aim := ambush(scope, steps[0], when)):
            read.context = self._context(read.passage)
            aim = aim._replace(when=read.context.when, branch=self.branch, section=self.section)
            read.readings = [read.best._replace(steps=(aim,))]
            return self._add(read)
        if (self.block or self.first.when) and (read.best.steps or read.best.of("none")):
            return self.refuse(read.passage, (span, Fault("plain_branch_nested", words=span.text)))
        return self._add(read)

    def _fire(self, read: Read, home: Read, watcher: Step) -> bool:
        """Gives a branch's first shot to the aim before it. What else it has stays a branch."""
        shot, *rest = read.best.steps
        if not (whole := watching(self.scope, watcher, shot, read.context.when)):
            return False
        steps = tuple(whole if each is watcher else each for each in home.best.steps)
        home.readings = [home.best._replace(steps=steps)]
        more = [shot._replace(times=shot.times - 1, price=None)] * (shot.times > 1)
        read.readings = [read.best._replace(steps=(*more, *rest))]
        return True

    def doubt_idle_aims(self) -> None:
        """«1) Целюсь в Билли 2) Стреляю» may well be one aimed shot."""
        steps = [(read, step) for read in self.reads for step in read.best.steps if "actions" in step.form.homes]
        for (read, aim), (_, shot) in pairwise(steps):
            is_idle = "readying" in aim.marks and "watching" not in aim.marks and not aim.given("points")
            if (
                is_idle
                and shot.when == aim.when
                and shot.form.verb in self.scope.grammar.listed("fires", aim.form.verb)
            ):
                read.doubts.append((aim.span, Fault("plain_aim_or_shot", words=aim.span.text)))


def _after_the_last(reading: Reading) -> Reading:
    """A line that opens with «потом» waits for the line above it."""
    return reading._replace(steps=(*(each._replace(joint="then") for each in reading.steps[:1]), *reading.steps[1:]))


def _spans(when: When) -> list[Span]:
    return [way.span for way in when]


def _put_in_branch(scope: Scope, read: Read) -> Read:
    if when := read.context.when:
        found = [in_branch(scope, each.steps, when) for each in read.readings]
        read.readings = [each._replace(steps=steps) for each, (steps, _) in zip(read.readings, found, strict=True)]
        read.context = read.context._replace(when=found[0][1])
        foreign = [each.span for each in read.best.steps if set(each.form.homes).isdisjoint(scope.grammar.in_branch)]
        foreign += [each.span for each in read.best.of("section") if each.value in scope.grammar.branches]
        read.doubts += [(span, Fault("plain_branch_nested", words=span.text)) for span in foreign[:1]]
    return read


def _slips(line: Line, clause: Clause) -> tuple[Found, ...]:
    return tuple(Found("slip", word, line.tokens[at].span) for at, word in clause.slips)


def _branch_after(scope: Scope, reads: Sequence[Read], heard: set[tuple[str, str]]) -> str:
    """A second plan runs to the end of its line, or under a heading to the first heading of the main plan."""
    last = reads[-1]
    headings = [each.value for each in last.best.of("section")]
    if not last.context.branch or any(each in scope.grammar.branches for each in headings):
        return "" if last.best.steps else last.best.branch
    return last.best.branch if not headings or _is_within(scope, reads, headings[0], heard) else ""


def _is_within(scope: Scope, reads: Sequence[Read], heading: str, heard: set[tuple[str, str]]) -> bool:
    is_empty = not any(step.branch for read in reads for step in read.best.steps)
    return heading in scope.grammar.tracks and (is_empty or ("", heading) in heard)


def _continues(scope: Scope, reads: list[Read], passage: Passage, line: Line, readings: Sequence[Reading]) -> bool:
    """A step may go on in the lines below it: «За Nice!: патрон». If so, its reading is replaced."""
    if readings and readings[0].section == ROLLS and readings[0].of("rolls"):
        return False
    first = line.after(0, "link", "for", "toward", "blank", "filler")
    labels = {each.sense.value for each in line.starting(first, "word")}
    for read in reversed(reads):
        if read.doubts or not read.best.steps or "watching" in read.best.steps[-1].marks:
            continue
        is_labelled = not labels.isdisjoint(read.best.steps[-1].form.slots) and not line.starting(first, "section")
        is_under = read is reads[-1] and (not passage.listed or passage.indent > read.passage.indent)
        unnamed = (
            read.passage.listed
            and bool(readings)
            and all(not each.named and each.form.is_entry for each in readings[0].steps)
        )
        if is_labelled or (is_under and (not readings or (unnamed and bool(readings[0].steps)))):
            joint = passage.tokens[0]._replace(text=";", kind="mark")
            whole = read.passage._replace(tokens=[*read.passage.tokens, joint, *passage.tokens])
            longer = (
                readings_of(line_of(scope, whole.tokens[:LONGEST_LINE]), read.context)
                if len(whole.tokens) <= LONGEST_LINE
                else []
            )
            if longer := [
                each for each in longer if len(each.steps) == len(read.best.steps) and each.cost <= longer[0].cost + 2
            ]:
                read.passage, read.readings = whole, longer
                _put_in_branch(scope, read)
                return True
        if not any(line.text(each.end) == ":" for each in line.starting(first, "word")) or readings:
            return False
    return False
