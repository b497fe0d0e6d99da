"""The secret key behind a game's dice, and each turn's seeds."""

import re
from secrets import token_hex
from typing import TYPE_CHECKING, NamedTuple

from turnproc.campaign.records import read_record
from turnproc.core.dice import MAX_RESEEDS, Seeds, commitment, turn_seeds
from turnproc.core.models import FORMAT
from turnproc.core.problems import refusal
from turnproc.files.folder import KEY, Folder, turn_name
from turnproc.files.line_ends import bare
from turnproc.files.source import KB
from turnproc.files.transaction import Transaction

if TYPE_CHECKING:
    from turnproc.render.post import Seal

RESEEDS = "reseeds.yaml"


class Key(NamedTuple):
    """What secret.key holds, or will hold once it is saved."""

    secret: bytes
    is_new: bool

    def __repr__(self) -> str:
        return "Key(…)"

    def commitment(self, turn: int) -> str:
        return commitment(turn_seeds(self.secret, turn).public)

    def save(self, transaction: Transaction) -> None:
        if self.is_new:
            transaction.put(KEY, self.secret + b"\n")


def stored_key(folder: Folder) -> bytes:
    """Empty if there is none."""
    return bare(folder.read_if_there(folder.root / KEY, KB) or b"").strip()


def load_key(folder: Folder, turn: int, *, renew: bool = False) -> Key:
    """The key for playing this turn. One is made if there is none and nothing was promised, or if `renew` allows."""
    path, secret = folder.root / KEY, stored_key(folder)
    key = Key(secret, False) if secret else Key(token_hex(32).encode(), True)
    # A turn that was played under a renewed key has made a promise of its own.
    promises = {
        n + 1: record.commitment for n in (turn - 1, turn) if (record := read_record(folder, n)) and record.commitment
    }
    kept = any(key.commitment(n) == promise for n, promise in promises.items())
    if not renew and not kept and (promises or (key.is_new and folder.last_done())):
        raise refusal(path, "lost_key" if key.is_new else "other_key")
    return key


def reseeds(folder: Folder, turn: int) -> int:
    path = folder.turn(turn) / RESEEDS
    if (written := folder.read_if_there(path, KB)) is None:
        return 0
    found = re.search(rb"reseeds:\s*(\d{1,2})\b", bare(written))
    if not found or int(found[1]) > MAX_RESEEDS:
        raise refusal(path, "broken_reseeds", limit=MAX_RESEEDS)
    return int(found[1])


def reseed(folder: Folder, turn: int, transaction: Transaction) -> int:
    count = reseeds(folder, turn) + 1
    if count > MAX_RESEEDS:
        raise refusal(folder.turn(turn), "too_many_reseeds", limit=MAX_RESEEDS)
    transaction.put(f"{turn_name(turn)}/{RESEEDS}", f"format: {FORMAT}\nreseeds: {count}\n".encode())
    return count


def seal_of(folder: Folder, key: Key, turn: int, promised: str, count: int | None = None) -> tuple[Seeds, "Seal"]:
    from turnproc.render.post import Seal

    count = count or reseeds(folder, turn)
    seeds = turn_seeds(key.secret, turn, count)
    return seeds, Seal(seeds.public, key.commitment(turn + 1), count, promised not in ("", key.commitment(turn)))
