"""One request to the desk, and the list of actions that it may name."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import validate_call

from turnproc.campaign import running
from turnproc.campaign.game_list import GameList, mark_of
from turnproc.campaign.games import Campaign, opened
from turnproc.campaign.orders import OrderReader
from turnproc.core.models import Sheet
from turnproc.core.problems import Problem, Refusal, refusal
from turnproc.files.folder import Folder
from turnproc.render.messages import book_for, describe, in_order
from turnproc.render.phrasebook import Phrasebook

Data = dict[str, Any]
ACTIONS: dict[str, Callable[..., Data | None]] = {}
SLOW: set[str] = set()
"""Actions that touch no game, and that the others do not wait for."""
_COMMAND = re.compile(r"turnproc [a-z]|--\w")
_OF_THE_CONSOLE = re.compile(r"turnproc |\.yaml|--\w|\{.*\}")


class Sitting:
    """One request: the game folder, and the language that the page is in."""

    def __init__(
        self,
        root: Path | None,
        language: str | None,
        fallback: str,
        turn: int | None = None,
        game: str | None = None,
        games: GameList | None = None,
    ) -> None:
        """`turn` is the one that the page shows as coming, and `game` the `mark` of the folder that it shows.

        With no `root`, the desk shows the list of `games`.
        """
        self.root = root
        self.language = language
        self.fallback = fallback
        self.turn = turn
        self.game = game
        self.games = games or GameList()
        self.moved_to: Path | None = None
        """The folder that the desk serves from now on."""
        self.has_left = False
        """Whether the desk shows the list from now on."""

    @cached_property
    def folder(self) -> Folder:
        if self.root is None:
            raise refusal("", "game_closed")
        return Folder(self.root, confined=True)

    @property
    def mark(self) -> str:
        return mark_of(self.folder.root)

    def insist_on_same_game(self) -> None:
        """Another tab may have opened another."""
        if self.game not in (None, self.mark):
            raise refusal(self.folder.root, "game_closed")

    @contextmanager
    def opened(self, *, writing: bool = False, playing: bool = False) -> Iterator[Campaign]:
        """A second click, or a tab left open, must not change a turn that it does not show.

        Unless `playing`, the cast may still be empty.
        """
        if writing:
            self.insist_on_same_game()
        with opened(self.folder.root, writing=writing, confined=True, drafting=not playing) as campaign:
            if writing and self.turn not in (None, campaign.last + 1):
                raise refusal(self.folder.root, "turn_has_moved_on", shown=self.turn, turn=campaign.last + 1)
            yield campaign

    @contextmanager
    def editing(self) -> Iterator[Campaign]:
        """For an edit to game.yaml, which what has been written for the players must follow."""
        with self.opened(writing=True) as campaign:
            yield campaign
        if self.folder.game_file().data != campaign.game_file.data:
            self.renew_briefs()

    def renew_briefs(self) -> None:
        """If any have been written; before the first turn, the opening post too."""
        with suppress(Refusal), self.opened(writing=True, playing=True) as campaign:
            if not campaign.last and self.folder.has(self.folder.turn(0) / "out"):
                running.start(campaign).transaction.commit()
            elif self.folder.has(self.folder.turn(campaign.last + 1) / "briefs"):
                running.write_briefs(campaign).transaction.commit()

    def book(self, campaign: Campaign | OrderReader, cast: Mapping[str, Sheet]) -> Phrasebook:
        setup = campaign.setup
        return Phrasebook(self.language or setup.game.language, setup.rules, setup.own, cast)

    def worded(self, refused: Refusal) -> list[Data]:
        return told(book_for(refused, self.language, self.fallback), refused.problems)


def action(function: Callable[..., Data | None]) -> Callable[..., Data | None]:
    ACTIONS[function.__name__] = validate_call(config={"arbitrary_types_allowed": True})(function)
    return function


def slow_action(function: Callable[..., Data | None]) -> Callable[..., Data | None]:
    SLOW.add(function.__name__)
    return action(function)


def told(book: Phrasebook, problems: Iterable[Problem]) -> list[Data]:
    return [advised(book, problem) for problem in in_order(problems)]


def advised(book: Phrasebook, problem: Problem) -> Data:
    """As `--json` gives it, and with `advice`: its fix for one who has the desk's buttons, and no console or file.

    `file_advice` is for one who edits a file as text at the desk.
    """
    said, key = describe(book, problem), f"desk.advice.{problem.fault.code}"
    if book.has(reworded := f"desk.messages.{problem.fault.code}"):
        said["message"] = book.text(reworded, **problem.fault.values)
    lines = (said["fix"] or "").split("\n")
    usable = "\n".join(each for each in lines if not _OF_THE_CONSOLE.search(each))
    advice = book.text(key, **problem.fault.values) if book.has(key) else usable
    path = problem.fault.path
    ruling = path[1] + 1 if path[:1] == ("rulings",) and path[1:] and isinstance(path[1], int) else None
    waiver = {"waived": bool(problem.fault.values.get("waived")), "impossible": problem.fault.is_impossible}
    file_advice = advice if book.has(key) and _COMMAND.search(said["fix"] or "") else said["fix"]
    return said | waiver | {"advice": advice, "file_advice": file_advice, "ruling": ruling}
