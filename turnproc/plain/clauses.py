"""Divides a line of a plan at its conditions: what is done in any case, and what only if."""

from collections.abc import Iterator
from typing import NamedTuple

from turnproc.plain.branches import subject
from turnproc.plain.conditions import (
    ENDING,
    SOMEONE,
    UNSAID,
    Clause,
    clause_at,
    opener_at,
    said_at,
    until_at,
)
from turnproc.plain.meanings import Line

_JOINING = (",", ";", ".", "!", "…", "(", "-", "→", "->", "=>", ">", "=")


class Piece(NamedTuple):
    """The tokens of some steps. With a clause and no tokens, it heads the lines below."""

    start: int
    end: int
    clause: Clause | None = None
    manner: str = ""
    """Of the clause: `before` or `after` its steps, `first_who`, `between` two runs of steps, or `torn` by an "and"."""


def pieces_of(line: Line, *, after_branch: bool = False, opened: bool = False, aiming: bool = False) -> list[Piece]:
    """With `after_branch`, «иначе» may lead back to the main plan. With `opened`, «если» goes without saying.

    With `aiming`, an earlier line holds a gun on somebody, and «если что» says when to fire.
    """
    clauses, pieces = list(_clauses(line, opened=opened, aiming=aiming)), list[Piece]()
    at = _past_else(line, 0) if after_branch else 0
    clauses = [each for each in clauses if each.start >= at]
    if not clauses:
        return [Piece(at, len(line.tokens))]
    for index, clause in enumerate(clauses):
        limit = clauses[index + 1].start if index + 1 < len(clauses) else len(line.tokens)
        end = _end_of_steps(line, clause.end, limit)
        head, (start, stop) = trimmed(line, at, clause.start), trimmed(line, _past_then(line, clause.end), end)
        # A condition takes no steps from across a full stop, and «в первого, кто выйдет» may open its sentence.
        own = _start_of_steps(line, head[0], clause.start)
        has_steps = line.after(own, "toward", "filler", "and", "then") < head[1]
        head = head if has_steps else trimmed(line, at, min(own, head[1]))
        is_relative = has_steps and said_at(line, clause.start, "first_who") is not None
        if start < stop and not is_relative:
            is_joined = bool(line.starting(clause.end + (line.text(clause.end) == ","), "small", "and", "then"))
            is_loose = line.text(clause.end) == "," and _past_then(line, clause.end) == clause.end + 1
            is_loose &= head[0] < head[1] and all(line.text(n) == "," for n in range(head[1], clause.start))
            is_torn = is_joined and not said_at(line, clause.end + (line.text(clause.end) == ","), "then")
            pieces += [
                Piece(*head),
                Piece(start, stop, clause, "torn" if is_torn else "between" if is_loose else "before"),
            ]
        elif line.text(clause.end) == ":" or not has_steps or line.text(head[1] - 1) == ":":
            pieces += [Piece(*head), Piece(end, end, clause, "before")]
        else:
            pieces += [
                Piece(*trimmed(line, at, own)),
                Piece(*trimmed(line, own, head[1]), clause, "first_who" if is_relative else "after"),
            ]
            end = clause.end if is_relative else end
        at = _past_else(line, end)
    pieces.append(Piece(*trimmed(line, at, len(line.tokens))))
    return [each for each in pieces if each.clause or each.start < each.end]


def joints_in(line: Line, piece: Piece) -> list[int]:
    """Where one of its steps may end and the next begin, the last first."""
    inside = range(piece.end - 1, piece.start, -1)
    return [at for at in inside if line.text(at) == "," or line.starting(at, "small", "and", "then")]


def _clauses(line: Line, *, opened: bool, aiming: bool) -> Iterator[Clause]:
    at, watchers = 0, [form.verb for form in line.scope.grammar.steps if form.condition_slot]
    while at < len(line.tokens):
        opener = opener_at(line, at)
        aiming |= any(each.sense.value in watchers for each in line.edges[at])
        clause = None if opener else until_at(line, at)
        if opener or (opened and not at) or said_at(line, at, "case", *["shrug"] * aiming):
            who = SOMEONE if opener and opener.meanings[0][0] == "first_who" else UNSAID
            clause = clause_at(line, at, opener.end if opener else at, who)
        elif not clause:
            clause = _without_opener(line, at, aiming=aiming)
        # «Если нет» is «иначе», where it is no condition.
        if clause and clause.start < clause.end and (clause.ways or not (_is_else(line, at) and at)):
            yield clause
            at = max(clause.end - 1, at)
        at += 1


def _without_opener(line: Line, at: int, *, aiming: bool) -> Clause | None:
    """«Дёрнется – стреляю», "shoot him once he draws": another's deed, beside a step in the author's own voice."""
    soft = said_at(line, at, "maybe_if")
    if soft and at and any(each.end == soft.end for each in line.starting(at - 1, "small", "purpose")):
        return None  # «так как» gives a reason
    if not soft and (line.is_own_voice(at) or (at and line.text(at - 1) not in (",", *ENDING))):
        return None
    clause = clause_at(line, at, soft.end if soft else at)
    step = line.after(_past_then(line, clause.end), "meanwhile")
    mark = line.text(clause.end) if clause.ways and line.is_own_voice(step) else ""
    if soft:
        is_anothers = clause.ways and all(subject(way) != "me" for way in clause.ways)
        return clause if is_anothers and (mark in (",", "-") or any(map(line.is_own_voice, range(at)))) else None
    # «Билли бежит, стреляю в него» only tells how things stand, unless he is waiting with his gun up.
    is_awaited = aiming and all(way.given("does") or way.marks for way in clause.ways)
    return clause if mark == "-" or (mark == "," and is_awaited) else None


def _is_else(line: Line, at: int) -> bool:
    """«Ако не» is «иначе» only before a mark."""
    said = said_at(line, at, "else")
    return said is not None and (not said_at(line, at, "if") or line.text(said.end) in (*_JOINING, ":"))


def trimmed(line: Line, start: int, end: int) -> tuple[int, int]:
    """Without the marks and small words that joined it to its neighbours."""

    def is_joint(at: int) -> bool:
        return line.text(at) in _JOINING or any(each.end == at + 1 for each in line.starting(at, "small", "and", "but"))

    def is_unmatched(at: int) -> bool:
        texts = [line.text(n) for n in range(start, end)]
        return line.text(at) == ")" and (at == start or texts.count(")") > texts.count("("))

    while start < end and ((is_joint(start) and line.text(start) != "(") or is_unmatched(start)):
        start += 1
    while start < end and (is_joint(end - 1) or is_unmatched(end - 1) or line.starting(end - 1, "small", "then")):
        end -= 1
    return start, end


def _past_then(line: Line, at: int) -> int:
    at += line.text(at) in (",", ":", "-")
    then = said_at(line, at, "then")
    return then.end if then else at


def _past_else(line: Line, at: int) -> int:
    start = trimmed(line, at, len(line.tokens))[0]
    said = said_at(line, start, "else") if _is_else(line, start) else None
    return trimmed(line, _past_then(line, said.end), len(line.tokens))[0] if said else at


def _stops(line: Line, start: int, end: int) -> Iterator[int]:
    """Where sentences end, outside brackets; and where the bracket closes that they stand in."""
    depth = 0
    for at in range(start, end):
        text, following = line.text(at), line.tokens[at + 1 : at + 2]
        is_within = any(
            each.end > at + 1 or each.start < at
            for edges in line.edges[max(at - 2, 0) : at]
            for each in edges
            if each.end > at
        )
        is_new = not following or following[0].span.text[0].isupper()
        if text in ENDING and not depth and (text != "." or is_new or not is_within):
            yield at
        depth = max(depth + (text == "(") - (text == ")"), 0)


def _end_of_steps(line: Line, start: int, limit: int) -> int:
    """A branch runs to the end of its sentence, and into a next one that opens with «потом»."""
    stops = (at for at in _stops(line, start, limit) if at == start or not line.starting(at + 1, "small", "then"))
    end = next(stops, limit)
    return next((at for at in range(start, end) if _is_else(line, at)), end)


def _start_of_steps(line: Line, start: int, end: int) -> int:
    """Of the sentence before a condition, without the heading that opens it."""
    headings = [
        each.end for at in range(start, end) for each in line.starting(at, "section") if line.text(each.end - 1) == ":"
    ]
    return max([start, *headings, *(at + 1 for at in _stops(line, start, end))])
