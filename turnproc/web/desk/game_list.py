"""The list of the GM's games, and what the desk does outside any one of them."""

import threading
from typing import Literal

import click

from turnproc.campaign import founding
from turnproc.campaign.game_list import FORM, Listed, listed, mark_of
from turnproc.campaign.records import digest
from turnproc.core.models import Language
from turnproc.core.problems import Refusal, refusal
from turnproc.core.registry import DEFAULT, ruleset_names
from turnproc.files.folder import Folder
from turnproc.files.transaction import locked
from turnproc.language.catalogue import Own
from turnproc.render.dialects import dialect_names
from turnproc.web.desk.sitting import Data, Sitting, action, slow_action

_exporting = threading.Lock()


def ways_to_begin() -> Data:
    return {
        "examples": founding.example_names(),
        "about_examples": founding.about_examples(),
        "rulesets": ruleset_names(),
        "ruleset": DEFAULT,
        "forums": dialect_names(Own({})),
    }


def list_stamp(sitting: Sitting) -> str:
    return digest(repr(list(sitting.games.signs_of_change())).encode(errors="replace"))


def list_page(sitting: Sitting) -> Data:
    stamp, problems = list_stamp(sitting), list[Refusal]()
    games = sorted(map(listed, sitting.games.roots(problems).values()), key=lambda game: -game.when)
    return {
        "folder": "",
        "stamp": stamp,
        "language": sitting.language or sitting.fallback,
        "home": str(sitting.games.home),
        "games": [_row(sitting, game) for game in games],
        "problems": [said for each in problems for said in sitting.worded(each)],
        "new": ways_to_begin(),
    }


def _row(sitting: Sitting, game: Listed) -> Data:
    if game.broken:
        game.broken.language = None  # the list is in one language
    errors = [each for each in sitting.worded(game.broken) if each["severity"] == "error"] if game.broken else []
    return {
        "mark": mark_of(game.root),
        "title": game.title or game.root.name,
        "ruleset": game.ruleset,
        "last": game.last,
        "when": game.when,
        "folder_name": game.root.name,
        "elsewhere": str(game.root) if game.root.parent != sitting.games.home else "",
        "broken": errors[:1],
    }


@action
def open_game(sitting: Sitting, mark: str) -> None:
    root = sitting.games.roots().get(mark)
    if root is None or not Folder(root).is_folder():
        raise refusal(root or "", "game_gone")
    sitting.moved_to = root


@action
def close_game(sitting: Sitting) -> None:
    sitting.has_left = True


@action
def new_game(sitting: Sitting, title: str, example: str, ruleset: str, game_language: Language, forum: str) -> None:
    """In a new folder among his games, which the desk then serves. Of an example, `title` names only the folder."""
    if example:
        files = founding.from_example(example)
    else:
        files = founding.from_skeleton(ruleset, game_language, forum, title, empty=True)
    root = sitting.games.free_folder(title)
    founding.found(root, files)
    sitting.moved_to = root


@action
def add_games(sitting: Sitting, path: str) -> Data:
    return {"marks": [mark_of(root) for root in sitting.games.add(path)]}


@action
def forget_game(sitting: Sitting, mark: str) -> None:
    sitting.games.forget(mark)


@action
def show_folder(sitting: Sitting, which: Literal["games", "game", "form"], mark: str = "") -> None:
    """In the system's file manager. With no `mark`, the game is the open one."""
    if which == "game":
        path = sitting.games.roots().get(mark) if mark else sitting.folder.root.absolute()
    else:
        with locked(sitting.games.home):  # which makes the folder
            path = sitting.games.home / (FORM if which == "form" else "")
    # Anything but a folder would be run.
    if path is None or not Folder(path).is_folder():
        raise refusal(path or "", "no_such_folder")
    if click.launch(str(path)):
        raise refusal(path, "folder_not_shown", folder=path)


@slow_action
def export_form(sitting: Sitting) -> Data:
    from turnproc.web import export

    with _exporting:
        export.export_form(sitting.games.home / FORM)
    return {"folder": str(sitting.games.home / FORM)}
