"""A pasted thread at the desk: what became of each post, and the orders that are held for the GM."""

import base64
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from turnproc.campaign import editing
from turnproc.campaign.games import Campaign
from turnproc.campaign.import_report import ReportLine, report_lines, summary
from turnproc.campaign.importing import Found, Imported, accept_order, import_thread
from turnproc.campaign.order_edits import coming, signed
from turnproc.campaign.orders import OrderReader
from turnproc.campaign.threads.ledger import read_ledger
from turnproc.core.problems import Refusal
from turnproc.files.folder import File
from turnproc.files.source import ORDER_LIMIT, decode
from turnproc.render.phrasebook import Phrasebook
from turnproc.web.desk.sitting import Data, Sitting, action, advised

_LONGEST_POST = 4000


@action
def paste_thread(sitting: Sitting, text: str) -> Data:
    with sitting.opened(writing=True) as campaign:
        return _report(sitting, campaign, import_thread(campaign, File("", text.encode(errors="replace"))))


@action
def drop_thread(sitting: Sitting, data: str) -> Data:
    """A saved page, or a file of copied text, in base64."""
    with sitting.opened(writing=True) as campaign:
        return _report(sitting, campaign, import_thread(campaign, File("", base64.b64decode(data))))


@action
def accept_held(sitting: Sitting, name: str, who: str, text: str) -> Data:
    """`text` is the held order as the GM has mended it."""
    with sitting.opened(writing=True) as campaign:
        path, text = _held_folder(campaign) / Path(name).name, signed(coming(campaign).reader, who, text)
        return _report(sitting, campaign, accept_order(campaign, File(str(path), text.encode(errors="replace")), who))


@action
def discard_held(sitting: Sitting, name: str) -> None:
    with sitting.opened(writing=True) as campaign:
        editing.discard_held(campaign, name)


def _held_folder(campaign: Campaign) -> Path:
    return campaign.folder.turn(campaign.last + 1) / "orders" / "held"


def held_orders(campaign: Campaign, reader: OrderReader) -> Iterator[Data]:
    # A file's name may be used again, and then the later entry is its own.
    authors = {each.file: each.signed for each in read_ledger(campaign.folder, campaign.last + 1).seen}
    for name in campaign.folder.names_in(folder := _held_folder(campaign)):
        with suppress(Refusal):
            text = decode(*campaign.folder.read(folder / name, ORDER_LIMIT), ORDER_LIMIT).text
            yield {"name": name, "who": reader.named_by(name), "text": text, "author": authors.get(name, "")}


def _report(sitting: Sitting, campaign: Campaign, imported: Imported) -> Data:
    book = sitting.book(campaign, imported.cast)
    # The page knows one game, so paths are shown from its folder.
    root = f"{campaign.folder.root}{os.sep}" if campaign.folder.root.parts else "\0"
    posts = [
        {
            "text": line.text.replace(root, ""),
            "tone": line.tone,
            "remarks": [remark.replace(root, "") for remark in _own_remarks(line)],
            "problems": [advised(book, problem) for problem in line.problems],
            "post": line.post and _post(book, line.post, root),
        }
        for line in report_lines(book, imported)
    ]
    return {"count": imported.taken, "posts": posts, "summary": summary(book, imported)}


def _own_remarks(line: ReportLine) -> tuple[str, ...]:
    """Without the last, on the command that lists the other problems: the order's card has them all."""
    return line.remarks[: len(line.post.remarks)] if line.post else line.remarks


def _post(book: Phrasebook, found: Found, root: str) -> Data:
    """Its fate is worded without the files, which the desk does not show."""
    key = next(filter(book.has, [f"desk.fates.{found.fate}", f"cli.imported.{found.fate}"]))
    player = book.cast[found.who].player if found.who else None
    fate = book.text(key, who=found.who, file=None, line=found.line, turn=found.turn, player=player)
    return {
        "author": found.author,
        "date": found.date,
        "who": found.who,
        "fate": found.fate,
        "said": fate.replace(root, ""),
        "held": found.path.name if found.path and found.path.parent.name == "held" else None,
        "text": found.text[:_LONGEST_POST] + "…" * (len(found.text) > _LONGEST_POST),
    }
