"""A draft as the page lists it: its steps by section, each with its time and with what is wrong with it."""

from collections.abc import Iterator
from contextlib import suppress

from pydantic import ValidationError

from turnproc.campaign.choices import OF_SPARE_WORDS
from turnproc.core.hints import Timing
from turnproc.core.problems import KeyPath, Problem
from turnproc.plain.printing import speech_lines
from turnproc.plain.scope import Scope
from turnproc.plain.tokens import Span, tokens_of
from turnproc.plain.writer import Writer, capital
from turnproc.render.messages import describe, in_order
from turnproc.render.phrasebook import Phrasebook
from turnproc.web.ordering.draft import Draft, rolls_line
from turnproc.web.ordering.tree import (
    Data,
    as_written,
    finished,
    form_at,
    get,
    homes_in,
    is_condition,
    is_under,
    lacking,
    paths_in,
    roots_of,
)


def step_text(scope: Scope, data: Data, path: KeyPath) -> str:
    writer, value = Writer(scope), get(data, path)
    writer.watched = get(data, (*path[:2], "who")) if path[0] == scope.grammar.conditional else None
    if value == []:
        return f"{capital(writer.word(str(path[-1])))}: {writer.word('none', 'small')}"
    if is_condition(scope, path):
        return capital(writer.condition(value))
    if path[0] == "rolls":
        return "".join(rolls_line(scope, value))
    if path[0] in ("whisper", "request"):
        return " ".join(speech_lines(scope, {str(path[0]): [value] if path[1:] else value}))
    form = form_at(scope, path, value)
    return writer.setting(form, value) if form.is_value else capital(writer.step(form, value))


class Cards:
    def __init__(self, scope: Scope, book: Phrasebook, draft: Draft, plan: str) -> None:
        """`plan` is the text in the plan's box."""
        self.scope, self.book, self.draft, self.data, self.plan = scope, book, draft, draft.data, plan
        self.roots = roots_of(scope, draft.data)
        whole, moved = finished(scope, draft.data)
        self.paths = [path for root in self.roots for path in paths_in(scope, draft.data, root)]
        self.unfinished = {path for path in self.paths if path[0] in scope.grammar.tracks and path[1:]} - moved.keys()
        self.in_order = {moved.get(path, path): path for path in self.paths if path not in self.unfinished}
        """By the path that the rules know it under."""
        self.timings: dict[KeyPath | None, Timing] = {}
        with suppress(ValidationError):
            order = scope.rules.order_model.model_validate(whole)
            timings = scope.rules.timings(scope.game, scope.state, scope.who or "", order)
            self.timings = {self.in_order.get(as_written(path)): timing for path, timing in timings.items()}
        owned = [(self._owner(each), each) for each in in_order(draft.sent.problems)]
        self.problems = [(owner, self._described(each, owner)) for owner, each in owned]

    def _owner(self, problem: Problem) -> KeyPath | None:
        """The step at fault: by the rules' path, or else by where its words stand."""
        at, place = as_written(problem.fault.path), problem.place
        if not _is_of_words(problem):
            steps = [own for known, own in self.in_order.items() if is_under(at, known)]
            return next(iter(steps or [root for root in self.roots[1:] if is_under(at, root)]), None)
        passage = next((each for each in self.draft.passages if _holds(each, place.line, place.column)), None)
        near = {
            where: path for path, where in reversed(self.draft.places.items()) if passage and _holds(passage, *where)
        }
        before = [where for where in near if where <= (place.line, place.column)]
        return near[max(before, default=min(near))] if near else None

    def _described(self, problem: Problem, owner: KeyPath | None) -> Data:
        """With an `excerpt` it is shown under the words, and otherwise on its step alone."""
        said, line = describe(self.book, problem), self.draft.plan_lines.get(problem.place.line)
        if line is None:
            return said | {"excerpt": False, "mends": []}
        excerpt = _is_of_words(problem) or (owner is None and not self.draft.is_whole)
        mends = list(self._mends(problem, line))
        # Its fix only lists the readings, which are then buttons.
        fix = None if mends and problem.fault.code == "plain_ambiguous" else said["fix"]
        return said | {"excerpt": excerpt, "mends": mends, "fix": fix}

    def _mends(self, problem: Problem, line: int) -> Iterator[Data]:
        """Words to put in place of those at fault, each with the plan that comes of it."""
        fault, place, lines = problem.fault, problem.place, self.plan.split("\n")
        if line >= len(lines) or lines[line] != place.source or not problem.is_error:
            return
        start, end = place.column - 1, place.column - 1 + place.length
        words = [fault.values["guess"]] if fault.values.get("guess") and fault.code == "plain_unknown" else []
        if fault.code == "plain_ambiguous" and fault.values.get("fits"):
            words = fault.values["readings"]
        for each in [*words, *[""] * (fault.code in OF_SPARE_WORDS)]:
            before, after = lines[line][:start], lines[line][end:]
            before = before if each or any(map(str.isalnum, after)) else self._without_joints(before)
            mended = f"{before}{each}{after}".replace("  ", " ").rstrip(" ,")
            kept = [mended] if any(map(str.isalpha, mended)) else []
            yield {"words": each, "plan": "\n".join([*lines[:line], *kept, *lines[line + 1 :]])}

    def _without_joints(self, text: str) -> str:
        """A line is not left to end in «потом»."""
        tokens = tokens_of(text)
        while tokens and (tokens[-1].text == "," or tokens[-1].text in self.scope.vocabulary.small):
            text = text[: tokens.pop().span.start]
        return text.rstrip()

    def said_of(self, path: KeyPath | None) -> list[Data]:
        return [said for owner, said in self.problems if owner == path]

    def card(self, path: KeyPath) -> Data:
        timing, value = self.timings.get(path), get(self.data, path)
        is_timed = timing and self.scope.moments and timing.end
        return {
            "id": "-".join(map(str, path)),
            "text": step_text(self.scope, self.data, path),
            "span": [timing.start, timing.end] if timing and is_timed else None,
            "cost": next(iter(timing.costs), None) if timing else None,
            "unfinished": path in self.unfinished and bool(lacking(form_at(self.scope, path, value), value)),
            "problems": self.said_of(path),
            "act": {"do": "open", "path": path},
        }

    def sections(self) -> Iterator[Data]:
        """A track each, then the branches, and last whatever else the order has."""
        grammar, writer = self.scope.grammar, Writer(self.scope)
        for index, track in enumerate(grammar.tracks):
            yield self._section(track, (), [track, *grammar.lists * (index == 0)]) | {
                "title": capital(writer.word(track))
            }
        for root in self.roots[1:]:
            section = self._section("-".join(map(str, root)), root, homes_in(self.scope, root))
            if is_condition(self.scope, root):
                yield section | {"head": self.card(root)}
            else:
                yield section | {"title": capital(writer.word(str(root[0]))), "problems": self.said_of(root)}
        rest = [home for home in homes_in(self.scope, ()) if home not in (*grammar.tracks, *grammar.lists)]
        yield self._section("rest", (), rest)

    def _section(self, id: str, root: KeyPath, homes: list[str]) -> Data:
        cards = [self.card(path) for path in paths_in(self.scope, self.data, root, homes)]
        add = {"do": "browse", "root": root, "homes": homes}
        return {"id": id, "title": "", "head": None, "cards": cards, "problems": [], "add": add}


def _is_of_words(problem: Problem) -> bool:
    """It is about how something is written, and not about what it means."""
    return problem.fault.code.startswith(("plain_", "repaired_"))


def _holds(span: Span, line: int, column: int) -> bool:
    return span.line == line - 1 and span.start < column <= span.end
