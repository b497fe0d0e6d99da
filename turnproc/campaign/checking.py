"""`check`: an order against its game or its own brief, with the plan read back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath
from typing import Any

from turnproc.campaign.briefs import read_brief
from turnproc.campaign.orders import OrderReader, Submission
from turnproc.campaign.setup import Setup
from turnproc.core.models import Order
from turnproc.core.problems import Fault, Note, Problem, Refusal, refusal
from turnproc.core.ruleset import PlanLine
from turnproc.files.folder import File
from turnproc.files.source import ORDER_LIMIT, decode
from turnproc.render.messages import PlanStep, describe, in_order, plan_steps, plan_text, problem_text
from turnproc.render.phrasebook import Phrasebook

_QUOTED_WORDS = 6


@dataclass
class Verdict:
    """On one order, or on a file that holds none."""

    file: str
    book: Phrasebook
    problems: list[Problem]
    who: str | None = None
    turn: int | None = None
    plan: list[PlanStep] = field(default_factory=list)
    rolls: dict[str, list[int]] = field(default_factory=dict)
    printer: Callable[[str], str] | None = None
    """Writes a legal order in the form that it is given: `plain` or `yaml`."""

    @property
    def ok(self) -> bool:
        return not any(problem.is_error for problem in self.problems)

    @property
    def is_stopped(self) -> bool:
        """By a problem of another file."""
        return not self.ok and PurePath(self.file).name not in {
            PurePath(each.place.file).name for each in self.problems
        }

    def as_data(self) -> dict[str, Any]:
        problems = [describe(self.book, problem) for problem in in_order(self.problems)]
        return {
            "file": self.file,
            "ok": self.ok,
            "character": self.who,
            "turn": self.turn,
            "problems": problems,
            "plan": self.plan,
            "rolls": self.rolls,
        }

    def as_text(self) -> str:
        book = self.book
        said = [problem_text(book, problem) for problem in in_order(self.problems)]
        if self.ok and self.who:
            lines = [
                book.text("cli.order_is_legal", file=self.file, who=self.who, turn=self.turn),
                *plan_text(book, self.plan),
            ]
            rolls = [f"{book.word(name)} {', '.join(map(str, faces))}" for name, faces in self.rolls.items()]
            said.append("\n".join(lines + ([book.text("cli.own_rolls", rolls=rolls)] if rolls else [])))
        elif self.ok:
            said.append(book.text("cli.file_is_sound", file=self.file))
        return "\n\n".join(said)


def verdicts_text(verdicts: Sequence[Verdict]) -> str:
    """What is wrong with the game itself stops every order, and is told once."""
    said = list(dict.fromkeys(verdict.as_text() for verdict in verdicts))
    if stopped := [each for each in verdicts if each.is_stopped]:
        said.append(stopped[0].book.text("cli.not_checked", files=[each.file for each in stopped]))
    return "\n\n".join(said)


def verdict_on(setup: Setup, reader: OrderReader, sent: Submission, language: str | None) -> Verdict:
    book = Phrasebook(language or setup.game.language, setup.rules, setup.own, reader.everyone)
    verdict = Verdict(sent.place.file, book, list(sent.problems), sent.who, reader.briefing.state.turn + 1)
    waived = any(problem.fault.values.get("waived") for problem in sent.problems)
    if sent.is_valid and sent.order and sent.view and sent.who and (not waived or setup.rules.reads_back_illegal):
        beside = _beside_the_plan(sent.order) if sent.form != "yaml" else ()
        verdict.plan = plan_steps(book, [*setup.rules.read_back(*sent.view, sent.who, sent.order), *beside])
        verdict.printer = partial(_printed, setup, sent, book.language)
        verdict.rolls = {
            name: faces if isinstance(faces, list) else [faces] for name, faces in sent.order.rolls.items()
        }
    return verdict


def _beside_the_plan(order: Order) -> Iterator[PlanLine]:
    """Plain words have no keys, so their author is shown what was taken for prose and for whom the rest is."""
    if order.text:
        words = order.text.split()
        shown = " ".join(
            words if len(words) < 2 * _QUOTED_WORDS else [*words[:_QUOTED_WORDS], "…", *words[-_QUOTED_WORDS:]]
        )
        yield PlanLine(Note("prose", text=shown), "words")
    for whisper in order.whisper:
        yield from (PlanLine(Note("whisper", who=who, text=whisper.text), "words") for who in whisper.to)
    if order.request:
        yield PlanLine(Note("request", text=order.request), "words")


def _printed(setup: Setup, sent: Submission, language: str, form: str) -> str:
    from turnproc.campaign.plain_orders import printed

    return printed(setup, sent, form, language)


def reader_from_brief(file: File) -> tuple[OrderReader, str] | None:
    """With whose brief it is; None if the file has no brief in it."""
    brief = read_brief(decode(*file, ORDER_LIMIT))
    return (OrderReader(brief.setup, brief.state, author=brief.who), brief.who) if brief else None


def check_alone(
    file: File, language: str | None, fallback_language: str = "en", brief: File | None = None
) -> list[Verdict]:
    """With nothing but the brief that the order was written on."""
    try:
        found = reader_from_brief(brief or file)
        if found is None:
            raise refusal(file.name, "no_brief")
    except Refusal as refused:
        return [Verdict(file.name, Phrasebook(language or fallback_language), refused.problems)]
    reader, who = found
    submissions = reader.read(file)
    for sent in submissions:
        if sent.who not in (None, who):
            sent.problems = [Problem(sent.place, Fault("other_brief", who=sent.who, other=who))]
    return [verdict_on(reader.setup, reader, sent, language) for sent in submissions]
