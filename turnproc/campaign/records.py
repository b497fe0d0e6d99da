"""What a finished turn was made from, so that later changes are noticed."""

import hashlib
import json
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePath
from typing import Any

from pydantic import TypeAdapter, ValidationError, with_config

from turnproc import __version__
from turnproc.core.models import FORMAT, Game
from turnproc.core.problems import Fault, Place, Problem, refusal
from turnproc.engine.world import PRESENTATION
from turnproc.files.folder import File, Folder
from turnproc.files.line_ends import bare

RECORD = "record.json"


def digest(data: bytes) -> str:
    return _hash(bare(data))


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def is_as_recorded(data: bytes, recorded: str | None) -> bool:
    """Older records took a byte order mark for a part of the file."""
    return recorded in (digest(data), _hash(BOM_UTF8 + bare(data)), _hash(data.replace(b"\r\n", b"\n")))


def digests(files: Sequence[File]) -> dict[str, str]:
    return {PurePath(file.name).name: digest(file.data) for file in files}


def sheet_digests(game: Game) -> dict[str, str]:
    sheets = game.characters.items()
    return {
        who: digest(s.model_dump_json(exclude=set(PRESENTATION), exclude_defaults=True).encode()) for who, s in sheets
    }


@with_config(strict=True, defer_build=True)
@dataclass
class Record:
    """out/record.json. The orders, gm.yaml, the state and the sheets are kept as digests."""

    format: int = FORMAT
    version: str = __version__
    orders: dict[str, str] = field(default_factory=dict)
    gm: str = ""
    state: str = ""
    missing: list[str] = field(default_factory=list)
    """Whom the GM went ahead without."""
    commitment: str = ""
    """What this turn's post promised of the next turn's seed."""
    sheets: dict[str, str] = field(default_factory=dict)
    game: str = ""
    """The text of game.yaml."""
    entered: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The sheets as the fight has taken them in: without the edits that no ruling has carried out."""
    left: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Those who left in this turn, as they were then."""
    follows: str = ""
    """The `link` of the turn before."""

    @property
    def link(self) -> str:
        return digest(f"{self.state} {self.commitment}".encode())

    def dump(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, indent=1).encode() + b"\n"


_SHAPE = TypeAdapter(Record)


def _path(folder: Folder, turn: int) -> Path:
    return folder.turn(turn) / "out" / RECORD


def read_record(folder: Folder, turn: int) -> Record | None:
    """None if it is gone or damaged: the game goes on without it."""
    return record_in(folder, _path(folder, turn).parent)


def record_in(folder: Folder, out: Path) -> Record | None:
    if not (text := bare(folder.notes(out / RECORD))):
        return None
    try:
        record = _SHAPE.validate_json(text)
    except ValidationError:
        return None
    if record.format > FORMAT:
        raise refusal(out / RECORD, "newer_format", found=record.format, known=FORMAT)
    return record if record.state else None


def changed_orders(
    folder: Folder, turns: Sequence[int], *, thorough: bool = False, again: bool = False
) -> Iterator[Problem]:
    """Unless `thorough`, an old turn is read only if something in it is newer than its record.

    `again` is for a turn that is being played with the changes.
    """
    for turn in turns:
        if not (thorough or turn == turns[-1] or folder.has_input_newer_than(turn, _path(folder, turn))):
            continue
        if record := read_record(folder, turn):
            if not again and (gm_file := folder.gm_file(turn)) and not is_as_recorded(gm_file.data, record.gm):
                yield Problem(Place(gm_file.name), Fault("gm_changed", severity="warning", turn=turn))
            now = {PurePath(file.name).name: file.data for file in folder.order_files(turn)}
            for name in sorted(now.keys() | record.orders.keys()):
                if name not in now or not is_as_recorded(now[name], record.orders.get(name)):
                    fault = Fault(
                        "order_changed", severity="warning", turn=turn, gone=name not in now, stands=not again
                    )
                    yield Problem(Place(str(folder.turn(turn) / "orders" / name)), fault)
