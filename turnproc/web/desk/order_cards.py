"""The coming turn's orders as the desk shows them: each text beside how it was read."""

from collections.abc import Sequence
from pathlib import Path

from turnproc.campaign.checking import verdict_on
from turnproc.campaign.games import Campaign
from turnproc.campaign.order_edits import earlier_versions, text_of
from turnproc.campaign.orders import OrderReader, Submission
from turnproc.campaign.status import Row, Status
from turnproc.campaign.submissions import revision_of
from turnproc.core.namesakes import parted
from turnproc.core.problems import Problem
from turnproc.core.rulings import Answer
from turnproc.files.folder import File
from turnproc.render.messages import in_order
from turnproc.render.phrasebook import Phrasebook
from turnproc.web.desk.composing import in_words
from turnproc.web.desk.sitting import Data, told

_MOST_EARLIER = 5


def problems_of(sent: Sequence[Submission]) -> list[Problem]:
    """Those of a group's members once each."""
    problems = {(each.place, each.fault.code): each for one in sent for each in one.problems}.values()
    # A word that was read as another is a guess, which the GM should see.
    shown = (each for each in problems if not each.is_minor_repair or each.fault.code == "repaired_word")
    return in_order(each for each in shown if each.fault.code != "two_orders")


def reading(book: Phrasebook, reader: OrderReader, sent: Sequence[Submission]) -> Data:
    """Of one order, which for a group was read once for each member."""
    plan = verdict_on(reader.setup, reader, sent[0], book.language).plan
    problems = problems_of(sent)
    for step in plan:
        heading = next(filter(book.has, [f"{file}.tracks.{step['track']}" for file in ("desk", "plan")]), None)
        step["track"] = book.text(heading) if heading else ""
    return {"ok": not any(each.is_error for each in problems), "plan": plan, "problems": told(book, problems)}


def group_name(book: Phrasebook, group: str, members: Sequence[str]) -> str:
    stems = {parted(book.cast[who].name)[0] for who in members}
    return stems.pop() if len(stems) == 1 else group


class OrderCards:
    def __init__(self, campaign: Campaign, status: Status) -> None:
        self.campaign, self.status, self.book = campaign, status, status.book
        self.intake = status.stop.take_in(status.intake) if status.stop else status.intake
        self.reader = self.intake.reader
        self.files = {file.name: file for file in self.intake.files}
        # Only the files that are not simply somebody's order need a second reading.
        plain = {each.place.file for each in self.intake.chosen.values() if not _has_rival(each)}
        self.others = [(file, self.reader.receive(file)) for file in self.intake.files if file.name not in plain]
        self.earlier = [] if status.stop else list(earlier_versions(campaign, self.reader))

    def covers(self, problem: Problem) -> bool:
        """Whether a card or a stray shows it, or what it says."""
        return problem.place.file in self.files and problem.fault.code not in ("order_mended", "nothing_kept")

    def cards(self) -> list[Data]:
        """One for each character, and before a group's first member one for the group."""
        groups, cards = self.reader.groups.groups, []
        for row in self.status.rows:
            group = self.reader.everyone[row.id].group
            if group and not self.status.stop and len(groups[group]) > 1 and groups[group][0] == row.id:
                cards.append(self._of_group(group, list(groups[group])))
            cards.append(self._of_character(row))
        return cards

    def _of_character(self, row: Row) -> Data:
        sent, sheet = self.intake.chosen.get(row.id), self.reader.everyone[row.id]
        own = sent if sent and not sent.group else None
        rivals = [
            (file, each)
            for file, found in self.others
            for each in found
            if each.who == row.id and not each.overreach and not each.group
            if not own or _has_rival(own) or each.place.file != own.place.file
        ]
        rivals.sort(key=lambda pair: revision_of(pair[0].name), reverse=True)
        rulings = enumerate(self.status.intake.gm.rulings)
        return self._card(row.id, [own] if own and not _has_rival(own) else []) | {
            "name": row.name,
            "player": sheet.player,
            "npc": sheet.npc,
            "status": row.order,
            "said": row.said,
            "group": sheet.group,
            "follows_group": bool(sent and sent.group),
            "must_choose": bool(own and _has_rival(own)),
            "rivals": [self._of_file(file, [each]) for file, each in rivals],
            "request": sent.order.request if sent and sent.order else "",
            "answers": [at for at, each in rulings if isinstance(each, Answer) and each.who == row.id],
        }

    def _of_group(self, group: str, members: list[str]) -> Data:
        sent = [each for each in self.intake.chosen.values() if each.group == group]
        rows = [row for row in self.status.rows if row.id in ([each.who for each in sent] or members)]
        rows = [row for row in rows if row.order != "unable"] or rows
        is_common = bool(sent) or {row.order for row in rows} == {"standing"}
        shown = next((row for row in rows if row.order == "invalid"), rows[0]) if is_common else None
        return self._card(group, sent) | {
            "name": group_name(self.book, group, members),
            "npc": True,
            "members": members,
            "status": shown.order if shown else "idle",
            "said": shown.said if shown else self.book.text("desk.page.no_group_order"),
        }

    def _card(self, who: str, sent: list[Submission]) -> Data:
        order = None
        if sent and (file := self.files.get(sent[0].place.file)):
            is_shared = any(
                each.place.file == file.name and not any(each is own for own in sent)
                for each in self.intake.chosen.values()
            )
            order = self._of_file(file, sent) | ({"name": "", "text": self._printed(sent[0])} if is_shared else {})
        elif sent:
            order = reading(self.book, self.reader, sent) | {"name": "", "text": self._printed(sent[0]), "by_gm": True}
        texts = dict.fromkeys(text for owner, text in self.earlier if owner == who and text.strip())
        earlier = [text for text in texts if not order or text.strip() != order["text"].strip()]
        return {"id": who, "order": order, "rivals": [], "answers": [], "earlier": earlier[:_MOST_EARLIER]}

    def _printed(self, sent: Submission) -> str:
        return in_words(self.reader.setup, sent) if sent.order and sent.view else ""

    def _of_file(self, file: File, sent: Sequence[Submission]) -> Data:
        return reading(self.book, self.reader, sent) | {"name": Path(file.name).name, "text": text_of(file)}

    def strays(self) -> list[Data]:
        """Files that are nobody's order, or that speak for somebody else's character."""
        return [
            {
                "name": Path(file.name).name,
                "text": text_of(file),
                "who": self.reader.named_by(file.name),
                "problems": told(self.book, [each for each in self.intake.problems if each.place.file == file.name]),
            }
            for file, found in self.others
            if any(each.who is None or each.overreach for each in found)
        ]


def _has_rival(sent: Submission) -> bool:
    return not sent.group and any(each.fault.code == "two_orders" for each in sent.problems)
