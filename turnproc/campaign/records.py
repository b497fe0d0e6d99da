"""What a finished turn was made from, so that later changes are noticed."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path, PurePath

from turnproc import __version__
from turnproc.core.models import FORMAT, Game
from turnproc.core.problems import Fault, Place, Problem, refusal
from turnproc.engine.world import PRESENTATION
from turnproc.files.folder import File, Folder, entries

RECORD = "record.json"


def digest(data: bytes) -> str:
    # git on Windows changes line ends, and that is no change to an order.
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:20]


def digests(files: Sequence[File]) -> dict[str, str]:
    return {PurePath(file.name).name: digest(file.data) for file in files}


def sheet_digests(game: Game) -> dict[str, str]:
    sheets = game.characters.items()
    return {
        who: digest(s.model_dump_json(exclude=set(PRESENTATION), exclude_defaults=True).encode()) for who, s in sheets
    }


@dataclass
class Record:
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

    def dump(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, indent=1).encode() + b"\n"


def read_record(folder: Folder, turn: int) -> Record | None:
    """None if it is gone or damaged: the game goes on without it."""
    path = folder.turn(turn) / "out" / RECORD
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise refusal(path, "newer_format", found=data["format"], known=FORMAT)
        blank = Record()
        known = {each.name: data[each.name] for each in fields(Record)}
    except (OSError, ValueError, TypeError, KeyError):
        return None
    return Record(**known) if all(type(value) is type(getattr(blank, name)) for name, value in known.items()) else None


def changed_orders(folder: Folder, turns: Sequence[int], *, thorough: bool = False) -> Iterator[Problem]:
    """Unless `thorough`, an old turn is read only if something in it is newer than its record."""
    for turn in turns:
        if not (thorough or turn == turns[-1] or _touched(folder.turn(turn))):
            continue
        if record := read_record(folder, turn):
            if (gm_file := folder.gm_file(turn)) and digest(gm_file.data) != record.gm:
                yield Problem(Place(gm_file.name), Fault("gm_changed", severity="warning", turn=turn))
            now = digests(folder.order_files(turn))
            for name in sorted(now.keys() | record.orders.keys()):
                if now.get(name) != record.orders.get(name):
                    fault = Fault("order_changed", severity="warning", turn=turn, gone=name not in now)
                    yield Problem(Place(str(folder.turn(turn) / "orders" / name)), fault)


def _touched(turn: Path) -> bool:
    try:
        made = (turn / "out" / RECORD).stat().st_mtime_ns
        written = [each for each in entries(turn) if each.name == "orders" or each.name.lower().startswith("gm.")]
        return any(each.stat().st_mtime_ns > made for each in (*written, *entries(turn / "orders")))
    except OSError:
        return True
