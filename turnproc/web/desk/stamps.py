"""The stamp of a game's files, by which the page and the desk know that what they have read is still so."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from turnproc.campaign import order_edits
from turnproc.campaign.orders import OrderReader
from turnproc.campaign.records import RECORD, digest
from turnproc.campaign.stops import stops_of
from turnproc.core.problems import Refusal
from turnproc.files.folder import KEY, Folder, find_yaml
from turnproc.files.source import STATE_LIMIT
from turnproc.web.desk.sitting import Sitting

_readers: dict[str, OrderReader] = {}
"""The last one alone, by its stamp."""


def stamp_of(sitting: Sitting) -> str:
    folder, marks = sitting.folder, [sitting.mark, str(sitting.folder.has(sitting.folder.root / KEY))]
    with suppress(Refusal):
        for path in _watched(folder):
            with suppress(Refusal):
                marks += [str(path), digest(folder.read(path, STATE_LIMIT).data)]
    return digest("\n".join(marks).encode(errors="replace"))


def _watched(folder: Folder) -> Iterator[Path]:
    yield from filter(None, [find_yaml(folder.root, "game")])
    last = folder.last_done()
    done, coming = folder.turn(last), folder.turn(last + 1)
    yield done / "out" / RECORD
    stops = [path for stop in stops_of(folder, last + 1) for path in (stop.replies, stop.path / "out")]
    homes = [folder.root / "templates", done, done / "orders", coming, coming / "orders", coming / "orders" / "held"]
    yield from (home / name for home in (*homes, *stops, coming / "briefs") for name in folder.files_in(home))
    yield from (done / "out" / name for name in folder.files_in(done / "out") if name.endswith(".bbcode"))


def reader_of(sitting: Sitting) -> OrderReader:
    """An order is checked as it is typed, so the game is not read anew for each letter."""
    stamp = stamp_of(sitting)
    if stamp in _readers:
        return _readers[stamp]
    with sitting.opened() as campaign:
        reader = order_edits.reader_now(campaign, order_edits.coming(campaign))
    keep_reader(sitting, stamp, reader)
    return reader


def keep_reader(sitting: Sitting, stamp: str, reader: OrderReader) -> None:
    """`stamp` was taken before it was read. If the files have changed since, it may be of neither state."""
    _readers.clear()
    if stamp_of(sitting) == stamp:
        _readers[stamp] = reader
