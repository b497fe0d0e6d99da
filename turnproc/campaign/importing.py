"""`import`: splits a pasted forum thread into order files. No file is ever replaced: a revision gets a new name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from turnproc.campaign.games import Campaign
from turnproc.campaign.orders import OrderReader
from turnproc.campaign.records import digest
from turnproc.core.models import Sheet
from turnproc.core.problems import refusal
from turnproc.files import brief_block
from turnproc.files.folder import File, turn_name
from turnproc.files.forum_dice import is_dice_line
from turnproc.files.repairs import Keys, indent
from turnproc.files.source import GAME_LIMIT, decode
from turnproc.files.transaction import Transaction

_QUOTE = re.compile(r"\[(/?)quote\b[^\]\n]{0,200}\]", re.IGNORECASE)
_OPENERS = re.compile(
    r"^.{0,200}\[(?:code|spoiler|private|noparse|plain|pre|hide)(?:[= ][^\]\n]{0,200})?\]", re.IGNORECASE
)
_CLOSERS = re.compile(r"\[/(?:code|spoiler|private|noparse|plain|pre|hide)\].*$", re.IGNORECASE)


class Found(NamedTuple):
    who: str | None
    line: int
    fate: str
    """A key under [imported] in cli.toml."""
    path: Path | None = None
    turn: int | None = None


@dataclass
class Imported:
    cast: Mapping[str, Sheet]
    orders: list[Found]


def import_thread(campaign: Campaign, thread: File) -> Imported:
    turn, folder = campaign.last + 1, campaign.folder
    intake = campaign.take_in(campaign.state_after(campaign.last))
    reader, transaction = intake.reader, Transaction(folder.root)
    known = {digest(file.data) for file in folder.order_files(turn)}
    names = {path.name.casefold() for path in folder.order_paths(turn)}
    heard = {*intake.chosen, *(each.who for each in intake.set_aside)}
    orders = []
    for line, text in split_thread(decode(*thread, GAME_LIMIT).lines, reader.keys):
        sent = reader.read(File("", text.encode()))[0]
        written_turn = _turn_of(text, reader)
        if written_turn not in (None, turn):
            orders.append(Found(sent.who, line, "other_turn", turn=written_turn))
        elif digest(text.encode()) in known:
            orders.append(Found(sent.who, line, "known"))
        else:
            name = free_name(sent.who or "unknown", names)
            transaction.put(f"{turn_name(turn)}/orders/{name}", text.encode())
            fate = (
                "nameless"
                if sent.who is None
                else "revised"
                if sent.who in heard
                else "new"
                if sent.is_valid
                else "faulty"
            )
            orders.append(Found(sent.who, line, fate, folder.turn(turn) / "orders" / name))
            known.add(digest(text.encode()))
            heard.add(sent.who)
    if not orders:
        raise refusal(thread.name, "no_orders_in_thread")
    transaction.commit()
    return Imported(reader.everyone, orders)


def free_name(stem: str, taken: set[str]) -> str:
    """Also marks it as taken."""
    names = (f"{stem}.yaml" if number == 1 else f"{stem}.{number}.yaml" for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _turn_of(text: str, reader: OrderReader) -> int | None:
    line = next((line for line in text.split("\n") if not indent(line) and reader.keys.opening(line) == "turn"), "")
    number = re.search(r":\s*(\d{1,6})", line)
    return int(number[1]) if number else None


def split_thread(lines: list[str], keys: Keys) -> Iterator[tuple[int, str]]:
    """Each order's first line and its text, with the dice lines that follow it. Quoted orders are left out."""
    order: list[str] = []
    pending: list[str] = []
    seen: set[str] = set()
    first, is_open, fenced = 0, False, False
    for number, (line, opens, closes) in enumerate(_bare_lines(lines), start=1):
        key = None if indent(line) or line.startswith("-") else keys.opening(line)
        if key and (not order or (key in seen and key in ("character", "turn")) or (not is_open and key != "rolls")):
            if seen - {"turn", "text"}:
                yield first, "\n".join(order) + "\n"
            order, pending, seen, first = [], [], set(), number
        fenced = fenced or opens
        dice = is_dice_line(line, indented=False) or line.strip() in ("...", "…")
        goes_on = is_open and (fenced or indent(line) > 0 or line.startswith(("-", "–", "—", "#")))
        if key or (order and line.strip() and (dice or goes_on or brief_block.first_line([line]) == 0)):
            order += [*(pending if is_open and not dice else []), line]
            pending, is_open = [], bool(key) or (is_open and not dice)
            seen |= {key} if key else set()
        elif is_open and (not line.strip() or keys.opening(_last_key(order, keys), ["text", "request"])):
            # Perhaps more of the prose: it is kept if the order goes on after it.
            pending.append(line)
        elif is_open and keys.is_structure(line, ""):
            order += [*pending, line]
            pending = []
        else:
            is_open = False
        if closes:
            is_open = fenced = False
    if seen - {"turn", "text"}:
        yield first, "\n".join(order) + "\n"


def _last_key(order: list[str], keys: Keys) -> str:
    return next((line for line in reversed(order) if not indent(line) and keys.opening(line)), "")


def _bare_lines(lines: list[str]) -> Iterator[tuple[str, bool, bool]]:
    """Each line without forum tags or quoted text, and whether a block opens or closes on it."""
    depth = 0
    for line in lines:
        quoted = depth > 0
        for tag in _QUOTE.finditer(line):
            depth = max(depth - 1, 0) if tag[1] else depth + 1
        if quoted or depth or _QUOTE.match(line):
            yield "", False, False
        elif re.match(r"\s*[\w ]+:", line) and not _CLOSERS.search(line) and "[code]" not in line.lower():
            yield line, False, False
        else:
            inner, opens = _OPENERS.subn("", line)
            inner, closes = _CLOSERS.subn("", inner)
            yield inner, bool(opens), bool(closes)
