"""Which posts a turn's imports have dealt with, so that pasting them again changes nothing."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter

from turnproc.files.folder import Folder, turn_name
from turnproc.files.line_ends import bare
from turnproc.files.threads.dates import Moment
from turnproc.files.transaction import Transaction

# The dot keeps it from being read as an order.
_NAME = "orders/.imported.json"


class Entry(NamedTuple):
    """One version of what one post said of one character."""

    kind: str
    """That of its claim, or `held`."""
    who: str | None
    author: str
    digest: str
    moment: Moment
    edited: Moment | None
    file: str = ""
    """Its name in orders/held."""
    signed: str = ""
    """Of one that is held, its author's name as the forum shows it."""

    def is_same_post(self, other: "Entry") -> bool:
        """Perhaps before and after an edit. Posts that say no time cannot be told from later ones."""
        return (
            self.author == other.author
            and bool(self.moment.clock and other.moment.clock)
            and self.moment.may_be(other.moment)
        )

    def is_older_than(self, other: "Entry") -> bool:
        if not self.is_same_post(other):
            return self.moment.is_before(other.moment)
        return other.edited is not None and (self.edited is None or self.edited.is_before(other.edited))


@dataclass
class Ledger:
    seen: list[Entry] = field(default_factory=list)
    current: dict[str, Entry] = field(default_factory=dict)
    """By character, the last word that was acted on."""
    withdrawn: list[str] = field(default_factory=list)
    """Those whose orders the GM has since withdrawn."""


_SHAPE = TypeAdapter(Ledger)


def read_ledger(folder: Folder, turn: int) -> Ledger:
    """Empty if it is gone or damaged: posts are then taken again, and what they replace is kept."""
    try:
        return _SHAPE.validate_json(bare(folder.notes(folder.turn(turn) / _NAME)))
    except ValueError:
        return Ledger()


def save_ledger(ledger: Ledger, folder: Folder, turn: int, transaction: Transaction) -> None:
    if ledger != read_ledger(folder, turn):
        text = json.dumps(_SHAPE.dump_python(ledger, mode="json"), ensure_ascii=False)
        transaction.put(f"{turn_name(turn)}/{_NAME}", f"{text}\n".encode())
