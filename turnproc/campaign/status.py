"""`status`: who has sent what."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from turnproc.campaign.games import Campaign
from turnproc.campaign.intake import Intake
from turnproc.campaign.records import changed_orders
from turnproc.campaign.stops import Stop, changed_orders_at, current_stop
from turnproc.core.problems import Problem
from turnproc.render.dialects import load_dialect
from turnproc.render.markup import parse
from turnproc.render.messages import describe, in_order
from turnproc.render.phrasebook import Phrasebook

_LATE = ("missing", "missing_standing")


class Row(NamedTuple):
    """One character, and how his order stands."""

    id: str
    name: str
    player: str
    order: str
    """A key under [order] in cli.toml."""
    said: str
    file: str


@dataclass
class Status:
    turn: int
    intake: Intake
    book: Phrasebook
    rows: list[Row]
    problems: list[Problem]
    reminder: str
    """BBCode for the forum; empty if nobody is late."""
    stop: Stop | None = None
    """Where the turn stands. The rows are then of those whose replies it awaits."""

    @property
    def missing(self) -> list[str]:
        return [row.id for row in self.rows if row.order == "missing"] if self.stop else self.intake.missing

    @property
    def is_ready(self) -> bool:
        return not self.missing and not any(problem.is_error for problem in self.problems)

    def as_data(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "ready": self.is_ready,
            "missing": self.missing,
            "characters": [row._asdict() for row in self.rows],
            "problems": [describe(self.book, problem) for problem in in_order(self.problems)],
            "reminder": self.reminder,
        } | ({"stop": self.stop.number} if self.stop else {})


def status_of(campaign: Campaign, language: str | None = None) -> Status:
    setup, turn = campaign.setup, campaign.last + 1
    intake = campaign.take_in(campaign.state_after(campaign.last))
    cast = intake.reader.everyone
    book = Phrasebook(language or setup.game.language, setup.rules, setup.own, cast)
    stop = current_stop(campaign.folder, intake)
    replies = stop.take_in(intake) if stop else None
    names = campaign.folder.names_in(campaign.folder.turn(turn) / "orders" / "held")
    held = {who for name in names if (who := intake.reader.named_by(name))}
    rows = []
    for who, sheet in cast.items():
        if stop and replies and who not in (*stop.notes.asked, *replies.chosen):
            continue
        sent = (replies or intake).chosen.get(who)
        order = "missing" if replies and not sent else _order_of(replies or intake, who)
        player = book.text("cli.npc") if sheet.npc else sheet.player or ""
        rows.append(
            Row(
                who,
                book.person(who).full,
                player,
                order,
                book.text("cli.order.held" if who in held and order in _LATE else f"cli.order.{order}"),
                sent.file_name if sent else "",
            )
        )
    problems = [*setup.problems, *changed_orders(campaign.folder, range(1, turn), thorough=True), *intake.problems]
    problems += [*changed_orders_at(stop, intake), *replies.problems] if stop and replies else []
    problems = [each for each in problems if not each.is_minor_repair]
    # One whose post is held has done his part, and it is the GM who is awaited.
    reminder = _reminder(intake, [row for row in rows if row.id not in held], stop)
    return Status(turn, intake, book, rows, problems, reminder, stop)


def _order_of(intake: Intake, who: str) -> str:
    sheet = intake.reader.everyone[who]
    if sent := intake.chosen.get(who):
        if not sent.is_valid:
            return "invalid"
        return "doubtful" if any(problem.fault.severity == "warning" for problem in sent.problems) else "valid"
    if not intake.setup.rules.can_act(sheet):
        return "unable"
    if who in intake.missing:
        return "missing_standing" if sheet.standing_order else "missing"
    if any(each.who == who for each in intake.set_aside):
        return "set_aside"
    return "standing" if sheet.standing_order else "idle"


def _reminder(intake: Intake, rows: list[Row], stop: Stop | None) -> str:
    """It is posted, so it is in the game's language and names nobody who is hidden."""
    setup, cast = intake.setup, intake.reader.everyone
    book = Phrasebook(setup.game.language, setup.rules, setup.own, cast)
    public = [row for row in rows if not cast[row.id].hidden and not cast[row.id].npc]
    known = intake.reader.briefing.public.characters if setup.game.fog else cast

    def names(*orders: str) -> list[str]:
        # Under fog, one whom the post does not know is called by his player's name alone.
        due = [(row.name if row.id in known else "", row.player) for row in public if row.order in orders]
        return [f"{name} ({player})" if name and player else name or player for name, player in due if name or player]

    late, faulty = names(*_LATE), names("invalid")
    if not late and not faulty:
        return ""
    dialect = load_dialect(setup.game.forum, setup.own)
    values = {"turn": intake.state.turn + 1, "late": late, "faulty": faulty, "stop": stop and stop.number}
    return dialect.write(parse(book.say("post.stop_reminder" if stop else "post.reminder", **values)))
