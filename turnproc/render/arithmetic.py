"""An event's arithmetic, as lines."""

from turnproc.core.dice import Roll
from turnproc.core.events import Sum, Term, Working
from turnproc.render.phrasebook import Phrasebook


def working_line(book: Phrasebook, working: Working) -> str:
    sums = "; ".join(filter(None, (_sum(book, each) for each in working.sums)))
    return f"{_heading(book, working)}: {sums}"


def working_steps(book: Phrasebook, working: Working) -> list[str]:
    """The same, one modifier a line."""
    lines = [f"{_heading(book, working)}:"]
    for each in working.sums:
        lines += [f"  {book.grammar.signed(term.value):>6}  {_cause(book, term, ' ')}" for term in each.terms]
        total = "" if each.total is None else f"= {book.grammar.num(each.total)}"
        lines.append(f"  {total:>6}  {_label(book, each.label)}".rstrip())
    return [line for line in lines if line]


def roll_mark(book: Phrasebook, roll: Roll) -> str:
    """`d100=37 seed ann/attack/1`: a die from the public seed carries all that `verify` needs."""
    source = "secret" if roll.source == "seed" and roll.secret else roll.source
    mark = f"d{roll.sides}={roll.value} {book.term('sources', source)}"
    return f"{mark} {roll.who}/{roll.name}/{roll.number}" if source == "seed" else mark


def _label(book: Phrasebook, label: str) -> str:
    return str(book.term("sums", label)) if label else ""


def _heading(book: Phrasebook, working: Working) -> str:
    return ", ".join(
        filter(None, (str(book.person(working.owner)) if working.owner else "", _label(book, working.label)))
    )


def _cause(book: Phrasebook, term: Term, separator: str) -> str:
    parts = (_label(book, term.label), term.rule, term.roll and roll_mark(book, term.roll))
    return separator.join(part for part in parts if part)


def _sum(book: Phrasebook, each: Sum) -> str:
    num, label = book.grammar.num, _label(book, each.label)
    parts: list[str] = []
    for term in each.terms:
        cause = _cause(book, term, ", ")
        number = f"{'−' if term.value < 0 else '+'} {num(abs(term.value))}" if parts else num(term.value)
        parts.append(f"{number} ({cause})" if cause else number)
    if each.total is not None and (len(each.terms) != 1 or each.terms[0].value != each.total):
        parts.append(f"= {num(each.total)}" if parts else num(each.total))
    return " ".join(filter(None, (label, *parts)))
