"""The GM's games: those in his folder of games, and those elsewhere that he has added to the list."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count
from pathlib import Path

from turnproc.campaign.games import opened
from turnproc.campaign.records import digest
from turnproc.campaign.setup import at_a_glance
from turnproc.core.problems import Refusal, refusal
from turnproc.files.folder import KEY, Folder, find_yaml
from turnproc.files.in_use import system_refusal
from turnproc.files.source import GAME_LIMIT
from turnproc.files.transaction import Transaction, locked

ELSEWHERE = "other-games.txt"
FORM = "order-form"
_LONGEST_NAME = 48
_CONTROL = re.compile(r"[\0-\x1f]")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def mark_of(root: Path) -> str:
    """Stands for a folder in a request, so that no request names a path to open."""
    return digest(os.path.realpath(root).encode(errors="replace"))[:12]


def holds_a_game(root: Path, *, if_unreadable: bool = False) -> bool:
    """Even one that cannot be opened, or has lost its game.yaml."""
    try:
        return bool(find_yaml(root, "game")) or KEY in Folder(root).names_in(root)
    except Refusal as refused:
        return if_unreadable or refused.problems[0].fault.code == "two_files"


@dataclass
class Listed:
    root: Path
    title: str = ""
    ruleset: str = ""
    last: int = 0
    """The last finished turn."""
    when: float = 0
    """When that turn was played; before the first, when game.yaml was written."""
    broken: Refusal | None = None


def listed(root: Path) -> Listed:
    """Whatever is wrong with the game is kept, and not raised."""
    folder, game = Folder(root, confined=True), Listed(root)
    try:
        if not folder.is_folder():
            raise refusal(root, "game_gone")
        game.last = folder.last_done()
        game.when = folder.written_at(folder.state(game.last) if game.last else find_yaml(root, "game") or root)
        [game.title] = at_a_glance(folder.game_file(), "title")
        with opened(root, confined=True, drafting=True) as campaign:
            game.title, game.ruleset = campaign.setup.game.title, campaign.setup.rules.name
            campaign.state_after(campaign.last)
    except Refusal as refused:
        game.broken = refused
    except OSError as error:
        game.broken = system_refusal(error, root)
    except Exception as error:
        game.broken = refusal(root, "internal_error", reason=repr(error))
    return game


class GameList:
    def __init__(self, visitors: Iterable[Path] = ()) -> None:
        self.visitors = list(visitors)
        """Folders that are listed until the desk is closed, such as the one that it was started in."""

    @cached_property
    def home(self) -> Path:
        """It is made only when something is put into it."""
        if chosen := os.environ.get("TURNPROC_GAMES"):
            return Path(chosen).absolute()
        from platformdirs import user_documents_path

        return user_documents_path() / "turnproc"

    def elsewhere(self) -> list[Path]:
        data = Folder(self.home).read_if_there(self.home / ELSEWHERE, GAME_LIMIT) or b""
        lines = map(str.strip, _CONTROL.split(data.decode("utf-8-sig", errors="replace")))
        return [self.home / line for line in lines if line]

    def roots(self, problems: list[Refusal] | None = None) -> dict[str, Path]:
        """By their marks. `problems` is told if the folder of games or the list of the others cannot be read."""
        found: list[Path] = []
        at_home = partial(_games_in, self.home, if_unreadable=True)
        for source in (at_home, self.elsewhere, lambda: filter(holds_a_game, self.visitors)):
            try:
                found += source()
            except Refusal as refused:
                if problems is not None:
                    problems.append(refused)
        return {mark_of(root): Path(os.path.abspath(root)) for root in reversed(found)}  # noqa: PTH100

    def signs_of_change(self) -> Iterator[object]:
        """Far cheaper than reading the games."""
        for root in self.roots().values():
            yield root
            folder = Folder(root)
            with suppress(Refusal, OSError):
                if folder.is_folder():
                    paths = (root, find_yaml(root, "game") or root, folder.state(folder.last_done()))
                    yield [folder.written_at(path) for path in paths]

    def free_folder(self, title: str) -> Path:
        """Named after the title, as far as every system allows."""
        name = " ".join(re.findall(r"\w+(?:-\w+)*", title))[:_LONGEST_NAME].strip() or "game"
        taken = {each.casefold() for each in (FORM, *Folder(self.home).names_in(self.home))}
        names = (f"{name}-{number}" if number > 1 else name for number in count(1))
        return self.home / next(each for each in names if each.casefold() not in taken and not _DEVICE.fullmatch(each))

    def add(self, typed: str) -> list[Path]:
        """A game's folder, a file in it, or a folder of games, as Explorer copies its address. Returns the games."""
        path = Path(os.path.expanduser(typed.strip().strip('"')))  # noqa: PTH111
        if not path.is_absolute() or _CONTROL.search(str(path)) or not Folder(path).has(path):
            raise refusal(path, "no_such_folder")
        path = path if Folder(path).is_folder() else path.parent
        if not (games := [path] if holds_a_game(path) else _games_in(path)):
            raise refusal(path, "no_games_here")
        self.remember(games)
        return games

    def remember(self, games: Iterable[Path]) -> None:
        with locked(self.home):
            known = self.elsewhere()
            marks = set(map(mark_of, [*known, *_games_in(self.home)]))
            if new := [root for root in games if mark_of(root) not in marks]:
                self._store([*known, *new])

    def forget(self, mark: str) -> None:
        """The game's own folder is not touched."""
        with locked(self.home):
            self._store([root for root in self.elsewhere() if mark_of(root) != mark])
        self.visitors = [root for root in self.visitors if mark_of(root) != mark]

    def follow(self, old: Path, new: Path) -> None:
        """The next fight is listed as long as the last one is."""
        self.visitors.append(new)
        if mark_of(old) in map(mark_of, self.elsewhere()):
            self.remember([new])

    def _store(self, roots: list[Path]) -> None:
        transaction = Transaction(self.home)
        transaction.put(ELSEWHERE, "".join(f"{root}\n" for root in roots).encode())
        transaction.commit()


def _games_in(folder: Path, *, if_unreadable: bool = False) -> list[Path]:
    paths = [folder / name for name in Folder(folder).names_in(folder) if not name.startswith(".")]
    return [path for path in paths if Folder(path).is_folder() and holds_a_game(path, if_unreadable=if_unreadable)]
