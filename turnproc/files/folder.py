"""Where things are in a game folder. Paths from the root are strings with forward slashes."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from turnproc.core.problems import Fault, Place, Problem, Refusal, refusal
from turnproc.core.resources import TEMPLATES
from turnproc.files.in_use import InUse, patiently
from turnproc.files.line_ends import bare
from turnproc.files.source import GAME_LIMIT, ORDER_LIMIT, decode, read_bytes
from turnproc.files.transaction import Content
from turnproc.files.unread import Unread, is_litter
from turnproc.language.catalogue import Own
from turnproc.language.spelling import nearest

KEY = "secret.key"
MAX_TURN = 99_999
MAX_ORDER_FILES = 1500

_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt", ".txt")
_GAME_FILES = [f"game{suffix}" for suffix in _SUFFIXES]
_GM_FILES = [f"gm{suffix}" for suffix in _SUFFIXES]
_IN_A_TURN = ("orders", "briefs", "out", "replaced", "live", "state.yaml", "reseeds.yaml")
_BRIEF = re.compile(r"(?!gm\.)[^.()]+\.yaml", re.IGNORECASE)
_STRAY = re.compile(r"[.~].*|thumbs\.db|desktop\.ini|.*(~|\.(bak|swp|tmp|lnk|orig))", re.IGNORECASE | re.DOTALL)


class File(NamedTuple):
    """Bytes as they came, from the disk, a pipe or the desk."""

    name: str
    """As messages name it."""
    data: bytes


def turn_name(turn: int) -> str:
    return f"{turn:03}"


def is_order_name(name: str) -> bool:
    return not _STRAY.fullmatch(name) and (name.lower().endswith(_SUFFIXES) or "." not in name)


def entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with patiently(os.scandir, folder) as found:
            return sorted(found, key=lambda entry: entry.name)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except PermissionError:
        raise InUse(folder, is_folder=True) from None
    except OSError as error:
        raise refusal(folder, "unreadable", reason=error.strerror or "") from None


def _others(folder: Path, *own: str) -> list[Unread]:
    """Its entries but for these, which Windows finds in any letter case, and for litter."""
    found = entries(folder)
    names = [each.name for each in found]

    def is_own(name: str) -> bool:
        return name in own or (name.lower() in own and name.lower() not in names and (folder / name.lower()).exists())

    others = [each for each in found if not is_own(each.name) and not is_litter(each.name, names)]
    return [Unread(folder / each.name, _names_in(folder / each.name) if each.is_dir() else None) for each in others]


def _names_in(folder: Path) -> list[str]:
    try:
        return [each.name for each in folder.iterdir()]
    except OSError:
        return []


def _is_older(path: Path, other: Path) -> bool:
    try:
        # A file that is moved in keeps the time of its last edit.
        return max(path.stat().st_mtime_ns, path.stat().st_ctime_ns) < other.stat().st_mtime_ns
    except OSError:
        return False


def find_yaml(folder: Path, stem: str) -> Path | None:
    """game.yaml or gm.yaml, under any name that Notepad may have given it."""
    names = [stem + suffix for suffix in _SUFFIXES]
    found = [entry.name for entry in entries(folder) if entry.name.lower() in names]
    if len(found) > 1:
        raise refusal(folder / found[1], "two_files", other_file=found[0])
    return folder / found[0] if found else None


def _whole(path: Path) -> bytes:
    try:
        return patiently(path.read_bytes)
    except PermissionError:
        raise InUse(path) from None


def read_file(path: Path, limit: int) -> File:
    return File(str(path), read_bytes(path, limit))


class Folder:
    """Every reading of a game's files. Writing is `Transaction`'s."""

    def __init__(self, root: Path, *, confined: bool = False) -> None:
        """A `confined` folder follows no link that leads out of the game or to its key."""
        self.root = root
        self.confined = confined

    def read(self, path: Path, limit: int) -> File:
        if self.confined:
            real, root = path.resolve(), self.root.resolve()
            if not real.is_relative_to(root) or (path.exists() and (root / KEY).exists() and path.samefile(root / KEY)):
                raise refusal(path, "link_not_followed")
        return read_file(path, limit)

    def read_if_there(self, path: Path, limit: int) -> bytes | None:
        """One of turnproc's own files, which a confined folder may read too: the key is one."""
        return read_bytes(path, limit) if path.exists() else None

    def notes(self, path: Path) -> bytes:
        """Bookkeeping that the game can do without: empty if it is gone or unreadable, but not if it is only in use."""
        try:
            return _whole(path) if path.is_file() else b""
        except OSError:
            return b""

    def has_room_for(self, paths: Iterable[str], *, beside_others: bool) -> bool:
        """Whether a new game would replace nothing."""
        is_bare = all(name.startswith(".") for name in self.names_in(self.root))
        is_free = not self.root.is_file() and not any((self.root / path).exists() for path in paths)
        return is_free and (is_bare or beside_others)

    def is_folder(self) -> bool:
        return self.root.is_dir()

    def has(self, path: Path) -> bool:
        return path.exists()

    def written_at(self, path: Path) -> float:
        """0 if it is not there."""
        return path.stat().st_mtime if path.exists() else 0

    def encloses(self, path: Path) -> bool:
        """Wherever its links lead, it is in the game's folder."""
        return path.resolve().is_relative_to(self.root.resolve())

    def among(self, path: Path, *folders: Path) -> Path | None:
        """The same file by its path in the game, if it lies in one of these folders."""
        paths = (folder / path.name for folder in folders if folder.resolve() == path.parent.resolve())
        return next((each for each in paths if each.is_file()), None)

    def names_in(self, folder: Path) -> list[str]:
        return [each.name for each in entries(folder)]

    def files_in(self, folder: Path) -> list[str]:
        return [each.name for each in entries(folder) if each.is_file()]

    def files_under(self, folder: Path) -> list[str]:
        """At any depth, by their paths from it."""
        return [each.relative_to(folder).as_posix() for each in sorted(folder.rglob("*")) if each.is_file()]

    def holds(self, path: Path, content: Content) -> bool:
        """Whether writing this would lose nothing."""
        if isinstance(content, bytes):
            return not path.exists() or (path.is_file() and bare(_whole(path)) == bare(content))
        return all(name in content and self.holds(path / name, content[name]) for name in self.files_under(path))

    def has_input_newer_than(self, turn: int, path: Path) -> bool:
        found = entries(self.turn(turn))
        written = [each for each in found if each.name == "orders" or each.name.lower().startswith("gm.")]
        try:
            made = path.stat().st_mtime_ns
            return any(each.stat().st_mtime_ns > made for each in (*written, *entries(self.turn(turn) / "orders")))
        except OSError:
            return True

    def turn(self, turn: int) -> Path:
        return self.root / turn_name(turn)

    def state(self, turn: int) -> Path:
        return self.turn(turn) / "state.yaml"

    def turns(self) -> list[int]:
        names = [name for name in self.names_in(self.root) if name.isascii() and name.isdigit()]
        return sorted(int(name) for name in names if name == turn_name(int(name)) and 0 < int(name) <= MAX_TURN)

    def last_done(self) -> int:
        return next((turn for turn in reversed(self.turns()) if self.state(turn).exists()), 0)

    def next_keep(self, path: str) -> str:
        """A new numbered folder under this one, for what is being replaced."""
        taken = [int(name) for name in self.names_in(self.root / path) if name.isdecimal()]
        return f"{path}/{max(taken, default=0) + 1}"

    def game_file(self) -> File:
        if path := find_yaml(self.root, "game"):
            return self.read(path, GAME_LIMIT)
        alike = [each.problem(self.turn(1)) for each in _others(self.root) if each.kind() == "game"]
        raise Refusal([*alike, *refusal(self.root, "no_game").problems])

    def gm_file(self, turn: int) -> File | None:
        path = find_yaml(self.turn(turn), "gm")
        return self.read(path, GAME_LIMIT) if path else None

    def order_paths(self, turn: int) -> list[Path]:
        folder = self.turn(turn) / "orders"
        paths = [folder / entry.name for entry in entries(folder) if is_order_name(entry.name) and not entry.is_dir()]
        if len(paths) > MAX_ORDER_FILES:
            raise refusal(folder, "too_many_files", limit=MAX_ORDER_FILES)
        return paths

    def order_files(self, turn: int) -> list[File]:
        return [self.read(path, ORDER_LIMIT) for path in self.order_paths(turn)]

    def unread_files(self, turn: int) -> list[Problem]:
        """Whatever lies in a turn's folder or among its orders, and is not read."""
        return [each.problem(self.turn(turn)) for each in self._unread(turn)]

    def _unread(self, turn: int) -> list[Unread]:
        """Nothing is read from the opening post's folder."""
        folder = self.turn(turn)
        inside = _others(folder / "orders", "replaced", "held")
        inside = [each for each in inside if not turn or each.holds is not None or not is_order_name(each.path.name)]
        beside = [each for each in _others(folder, *_IN_A_TURN) if not turn or each.path.name.lower() not in _GM_FILES]
        return [*inside, *beside]

    def misplaced_files(self, last: int, is_name: Callable[[str], bool]) -> list[Problem]:
        """All over the game. What lay in a turn when it was played was told of then. `is_name` knows the cast."""
        turns, coming = self.turns(), self.turn(last + 1)
        found = _others(self.root, KEY, "templates", *map(turn_name, (0, *turns))) + self._unread(0)
        found = [each for each in found if each.path.name.lower() not in _GAME_FILES and each.kind(is_name)]
        found += self._among_own_files(coming)
        problems = [each.problem(coming) for each in found]
        for turn in turns:
            fresh = [each for each in self._unread(turn) if not _is_older(each.path, self.state(turn))]
            problems += [each.problem(self.turn(turn)) for each in fresh]
        return problems

    def _among_own_files(self, turn: Path) -> list[Unread]:
        """A gm.yaml that was put a folder too deep, or an order that was saved beside its brief."""
        deep = [each for name in ("out", "orders/held") for each in _others(turn / name)]
        # A brief is named after an id, which holds no dot and no bracket.
        beside = [each for each in _others(turn / "briefs") if not _BRIEF.fullmatch(each.path.name)]
        return beside + [each for each in deep if each.path.name.lower() in _GM_FILES]

    def own_templates(self, notes: list[Problem] | None = None) -> Own:
        """`notes` is told of the encodings that were taken."""
        folder = self.root / "templates"
        names = [name for name in self.names_in(folder) if name.endswith((".j2", ".toml"))]
        sources = {name: decode(*self.read(folder / name, GAME_LIMIT), GAME_LIMIT) for name in names}
        if notes is not None:
            notes += [problem for source in sources.values() for problem in source.problems]
        return Own({name: source.text for name, source in sources.items()}, str(folder))

    def unused_templates(self, own: Own) -> list[Problem]:
        """Files of templates/ that replace nothing, and that no template there names."""
        if not (found := [name for name in self.names_in(self.root / "templates") if not _STRAY.fullmatch(name)]):
            return []
        known = [path.name for pattern in ("*.toml", "common/*.j2", "*/en/*.toml") for path in TEMPLATES.glob(pattern)]
        known = [name for name in known if name != "plain.toml"]  # a table's own words go under `slang`
        unused = [name for name in found if name not in known and not any(name in text for text in own.files.values())]
        faults = {name: Fault("template_not_used", severity="warning", guess=nearest(name, known)) for name in unused}
        return [Problem(Place(str(self.root / "templates" / name)), fault) for name, fault in faults.items()]


def game_around(path: Path) -> Path | None:
    """The game folder that an order or a brief lies in."""
    for folder in path.absolute().parents[1:3]:
        if folder != folder.parent and find_yaml(folder, "game"):
            return Path(os.path.relpath(folder)) if folder.is_relative_to(Path.cwd()) else folder
    return None
