"""`import`: splits a pasted forum thread into order files. No file is ever replaced: a revision gets a new name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from turnproc.campaign.games import Campaign
from turnproc.campaign.orders import OrderReader, Submission
from turnproc.campaign.records import digest
from turnproc.core.models import MAX_CHARACTERS, Sheet
from turnproc.core.problems import refusal
from turnproc.files import brief_block
from turnproc.files.folder import File, turn_name
from turnproc.files.forum_dice import is_dice_heading, is_dice_line
from turnproc.files.forum_post import strip_wrappers
from turnproc.files.lines import BULLET, Keys, indent, key_of, looks_like_key, plain_indent
from turnproc.files.source import GAME_LIMIT, decode
from turnproc.files.transaction import Transaction

_QUOTE = re.compile(r"\[(/?)quote\b[^\]\n]{0,200}\]", re.IGNORECASE)
_GOES_ON = re.compile(rf"#|{BULLET}(?![-–—])")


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
    found = list(split_thread(decode(*thread, GAME_LIMIT).lines, reader.keys))
    if len(found) > MAX_CHARACTERS:
        raise refusal(thread.name, "too_many_orders", limit=MAX_CHARACTERS)
    for line, text in found:
        sent = reader.read(File("", text.encode()))[0]
        written_turn = _turn_of(text, reader)
        if written_turn not in (None, turn):
            orders.append(Found(sent.who, line, "other_turn", turn=written_turn))
        elif sent.who and reader.everyone[sent.who].npc:
            # Anybody can post in a thread, and an NPC's order is trusted as the GM's own.
            orders.append(Found(sent.who, line, "npc"))
        elif digest(text.encode()) in known:
            orders.append(Found(sent.who, line, "known"))
        else:
            name = free_name(sent.who or "unknown", names)
            transaction.put(f"{turn_name(turn)}/orders/{name}", text.encode())
            orders.append(Found(sent.who, line, _fate(sent, heard), folder.turn(turn) / "orders" / name))
            known.add(digest(text.encode()))
            heard.add(sent.who)
    if not orders:
        raise refusal(thread.name, "no_orders_in_thread")
    transaction.commit()
    return Imported(reader.everyone, orders)


def _fate(sent: Submission, heard: set[str | None]) -> str:
    if sent.who is None:
        return "nameless"
    if sent.who in heard:
        return "revised"
    return "new" if sent.is_valid else "faulty"


def free_name(stem: str, taken: set[str]) -> str:
    """Also marks it as taken."""
    names = (f"{stem}.yaml" if number == 1 else f"{stem}.{number}.yaml" for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _turn_of(text: str, reader: OrderReader) -> int | None:
    line = next((line for line in text.split("\n") if not indent(line) and reader.keys.opening(line) == "turn"), "")
    number = re.search(r"""[:：]\s*+["'«“]?(\d{1,6})""", line)
    return int(number[1]) if number else None


@dataclass
class _Draft:
    """An order that is being gathered from a thread."""

    first: int
    margin: int
    lines: list[str] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    last_key: str = ""
    pending: list[str] = field(default_factory=list)
    """Perhaps more of the prose: it is kept if the order goes on after it."""
    is_open: bool = True
    headings: int = 0
    """A post has one list of dice, so a second is somebody else's."""

    def add(self, line: str, key: str | None = None) -> None:
        self.lines += [*self.pending, line]
        self.pending = []
        if key:
            self.seen.add(key)
            self.last_key, self.is_open = key, True

    def close(self) -> None:
        self.pending, self.is_open = [], False

    def ends_before(self, key: str) -> bool:
        if not self.is_open:
            return key != "rolls"
        # Unindented lines before it may be the head of the next post.
        return key in self.seen and (key in ("character", "turn") or any(line.strip() for line in self.pending))


def split_thread(lines: list[str], keys: Keys) -> Iterator[tuple[int, str]]:
    """Each order's first line and its text, with the dice lines that follow it. Quoted orders are left out."""
    drafts: list[_Draft] = []
    for number, (line, block) in enumerate(_bare_lines(lines, keys), start=1):
        draft = drafts[-1] if drafts else None
        found = key_of(line)
        key = keys.opening(line) if found and not found["lead"].strip() else None
        if key and draft and draft.is_open and indent(line) > draft.margin:
            key = None
        if key and (draft is None or draft.ends_before(key)):
            drafts.append(draft := _Draft(number, indent(line)))
        if draft:
            margin = min(draft.margin, indent(line))
            _take(draft, plain_indent(line)[margin:] if margin else line, key, keys, fenced=block.fenced)
            if block.closes:
                draft.close()
    return ((draft.first, "\n".join(draft.lines) + "\n") for draft in drafts if draft.seen - {"turn", "text"})


def _take(draft: _Draft, line: str, key: str | None, keys: Keys, *, fenced: bool) -> None:
    if not line.strip():
        draft.pending += [line] if draft.is_open else []
    elif is_dice_line(line, indented=False):
        draft.close()
        draft.headings += is_dice_heading(line)
        if draft.headings < 2:
            draft.add(line)
    elif key or brief_block.first_line([line]) == 0:
        draft.add(line, key)
    elif not draft.is_open:
        return
    elif fenced or indent(line) or _GOES_ON.match(line) or looks_like_key(line) or keys.is_structure(line, ""):
        draft.add(line)
    elif draft.last_key in keys.known.prose:
        draft.pending.append(line)
    else:
        draft.close()


class _Block(NamedTuple):
    fenced: bool
    """The line is in a [code] block, all of which is the order."""
    closes: bool


def _bare_lines(lines: list[str], keys: Keys) -> Iterator[tuple[str, _Block]]:
    """Each line without forum tags or quoted text."""
    bare, quoted = list(lines), _quoted(lines)
    for index, line in enumerate(bare):
        # A tag that is never closed must not reach into later posts.
        bare[index] = "" if index in quoted else _QUOTE.sub("", line) if _QUOTE.match(line) else line
    inside = strip_wrappers(bare, keys)
    ends = {block: index for index, blocks in enumerate(inside) for block in blocks}
    for index, (line, blocks) in enumerate(zip(bare, inside, strict=True)):
        closed = [block for block in blocks if ends[block] < len(lines) - 1 or line != lines[index]]
        fenced = any(block.tag == "code" for block in closed)
        yield line, _Block(fenced, any(ends[block] == index for block in closed))


def _quoted(lines: list[str]) -> set[int]:
    """The lines of quotations. One that is part of an order's line of prose is not counted."""
    opened: list[int] = []
    spans: list[range] = []
    for index, line in enumerate(lines):
        for tag in _QUOTE.finditer(line):
            if not tag[1]:
                opened.append(index)
            elif opened:
                start = opened.pop()
                while spans and spans[-1].start >= start:
                    spans.pop()
                if start < index or not (indent(line) or key_of(line)):
                    spans.append(range(start, index + 1))
    return {index for span in spans for index in span}
