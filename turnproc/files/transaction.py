"""Changes a game folder wholly or not at all.

New files are staged first. Then a journal of renames is put in place, which is the point of no return, and the renames
are made. Whoever finds a journal finishes it.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from turnproc.core.problems import Refusal, refusal
from turnproc.files.in_use import InUse, patiently

WORK = ".turnproc"
LOCK_SECONDS = 10
_STAGE, _JOURNAL = f"{WORK}/stage", f"{WORK}/journal.json"

Content = bytes | Mapping[str, bytes]
"""A file, or a folder's files by their paths in it."""


class Transaction:
    """Paths are from the game's root. Things leave in the order given, and then arrive in the order given."""

    begun = 0
    """How many changes this process has made or left half made, so that no message denies one."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.leaving: dict[str, str] = {}
        self.arriving: dict[str, Content] = {}
        # A place of its own, since another program may still hold something that the last change left on the stage.
        self._stage = f"{_STAGE}/{os.urandom(4).hex()}"

    def remove(self, path: str, keep_in: str | None = None) -> None:
        if os.path.lexists(self.root / path) and path not in self.leaving:
            name = PurePosixPath(path).name
            self.leaving[path] = f"{keep_in}/{name}" if keep_in else f"{self._stage}/old-{len(self.leaving)}"

    def put(self, path: str, content: Content, keep_in: str | None = None) -> None:
        self.remove(path, keep_in)
        self.arriving[path] = content

    def commit(self) -> None:
        """The caller holds the lock."""
        if not (self.leaving or self.arriving):
            return
        root, stage = self.root, self.root / self._stage
        staged = {f"{self._stage}/new-{number}": path for number, path in enumerate(self.arriving)}
        moves = [*self.leaving.items(), *staged.items()]
        try:
            for place, path in staged.items():
                _stage(root / place, self.arriving[path], private=path.endswith(".key"))
            _stage(stage / "journal", json.dumps(moves).encode())
            patiently((stage / "journal").replace, root / _JOURNAL)
            _make_moves(root, moves, undo_on_failure=True)
            patiently((root / _JOURNAL).unlink)
            Transaction.begun += 1
        except OSError as error:
            Transaction.begun += is_unfinished(root)
            raise _failure(root, error, moves) from None
        finally:
            if not (root / _JOURNAL).exists():
                shutil.rmtree(root / _STAGE, ignore_errors=True)


def _stage(path: Path, content: Content, *, private: bool = False) -> None:
    if not isinstance(content, bytes):
        path.mkdir(parents=True)
        for name, data in content.items():
            _stage(path / name, data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    patiently(path.touch, 0o600 if private else 0o666)
    with patiently(path.open, "wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


def _make_moves(root: Path, moves: list[tuple[str, str]], *, undo_on_failure: bool) -> None:
    made: list[tuple[Path, Path]] = []
    folders: list[Path] = []
    try:
        for source, goal in ((root / one, root / other) for one, other in moves):
            # After a kill some moves are already made, and in each of those the goal exists.
            if undo_on_failure or (os.path.lexists(source) and not os.path.lexists(goal)):
                folders += [folder for folder in reversed(goal.parents) if not folder.exists()]
                goal.parent.mkdir(parents=True, exist_ok=True)
                patiently(source.rename, goal)
                made.append((source, goal))
    except OSError:
        if undo_on_failure:
            for source, goal in reversed(made):
                patiently(goal.rename, source)
            patiently((root / _JOURNAL).unlink)
            for folder in reversed(folders):
                with suppress(OSError):
                    folder.rmdir()
        raise


def _failure(root: Path, error: OSError, moves: list[tuple[str, str]]) -> Refusal:
    unfinished = is_unfinished(root)
    if not isinstance(error, PermissionError):
        where = error.filename if error.filename and WORK not in str(error.filename) else root
        return refusal(where, "unfinished" if unfinished else "unwritable", reason=error.strerror or "")
    path = Path(error.filename or root)
    path = _held_in(path) if error.filename2 else path  # only a rename has two
    is_folder = os.path.isdir(path)  # noqa: PTH112  (`Path.is_dir` would be refused too)
    # The GM knows what lies on the stage by its place in the game.
    for staged, known in (pair for move in moves for pair in (move, move[::-1]) if pair[0].startswith(_STAGE)):
        if path.is_relative_to(root / staged):
            path = root / known / path.relative_to(root / staged)
    return InUse(path, is_folder=is_folder, unfinished=unfinished)


def _held_in(folder: Path) -> Path:
    """Windows renames no folder with an open file in it, and does not say which. Nor an open file, even to itself."""
    for path in (Path(home, name) for home, _, names in os.walk(folder) for name in sorted(names)):
        try:
            path.rename(path)
        except PermissionError:
            return path
        except OSError:
            break
    return folder


def is_unfinished(root: Path) -> bool:
    return (root / _JOURNAL).exists()


def _recover(root: Path) -> None:
    if is_unfinished(root):
        try:
            journal = json.loads(patiently((root / _JOURNAL).read_bytes))
            moves = [(str(source), str(goal)) for source, goal in journal]
            if not all((root / path).resolve().is_relative_to(root.resolve()) for move in moves for path in move):
                raise ValueError("a path outside the game")
        except (ValueError, TypeError):
            raise refusal(root / _JOURNAL, "broken_journal") from None
        Transaction.begun += 1
        try:
            _make_moves(root, moves, undo_on_failure=False)
            patiently((root / _JOURNAL).unlink)
        except OSError as error:
            raise _failure(root, error, moves) from None
    shutil.rmtree(root / _STAGE, ignore_errors=True)


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Keeps other commands out, and first finishes what a killed one left."""
    from filelock import FileLock, Timeout

    lock = FileLock(root / WORK / "lock", timeout=LOCK_SECONDS)
    try:
        try:
            patiently(lock.acquire)
            _recover(root)
        except Timeout:
            raise refusal(root, "locked") from None
        except OSError as error:
            raise _failure(root, error, []) from None
        yield
    finally:
        lock.release()
