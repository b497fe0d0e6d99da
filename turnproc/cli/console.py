"""Everything that is printed goes through here, so that it survives any console or pipe."""

import io
import json
import locale
import os
import re
import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pathlib import Path

    from turnproc.campaign.setup import Setup
    from turnproc.core.models import Sheet
    from turnproc.core.problems import Problem, Refusal
    from turnproc.render.phrasebook import Phrasebook

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def allow_cyrillic_names() -> None:
    """Where the locale cannot spell them, start again in Python's UTF-8 mode, which cannot be entered later."""
    try:
        os.fsencode("я")
    except UnicodeEncodeError:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def prepare() -> None:
    """A pipe on Windows would otherwise get the ANSI code page, which may have no Cyrillic."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def chosen_language() -> str | None:
    language: str | None = click.get_current_context().meta.get("language")
    return language


def system_language() -> str:
    try:
        name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    return {"ru": "ru", "bg": "bg", "bu": "bg"}.get(name[:2].lower(), "en")


def phrasebook(setup: "Setup | None" = None, cast: Mapping[str, "Sheet"] | None = None) -> "Phrasebook":
    from turnproc.render.phrasebook import Phrasebook

    if setup is None:
        return with_folder(Phrasebook(chosen_language() or system_language()))
    language = chosen_language() or setup.game.language
    return with_folder(Phrasebook(language, setup.rules, setup.own, cast or setup.game.characters))


def as_argument(word: object) -> str:
    """In double quotes if need be, which every shell understands."""
    return f'"{word}"' if re.search(r"[\s&()';,]", str(word)) else str(word)


def keep_folder(root: "Path | None") -> None:
    """That of the game in hand, which the commands in hints will name."""
    click.get_current_context().meta["folder"] = root


def with_folder(book: "Phrasebook") -> "Phrasebook":
    """The commands that its hints name can then be typed where this one was."""
    folder = str(click.get_current_context().meta.get("folder") or ".")
    book.folder = "" if folder == "." else as_argument(folder)
    return book


def say(text: str, *, err: bool = False, colour: str | None = None) -> None:
    from turnproc.language.spelling import harmless

    first, newline, rest = harmless(text).partition("\n")
    click.echo((click.style(first, fg=colour) if colour else first) + newline + rest, err=err)


def say_json(data: object) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=1))


def say_problems(book: "Phrasebook", problems: Iterable["Problem"]) -> None:
    """Repairs are left out and a player's slips get one line each: `check` tells of both in full."""
    from turnproc.render.messages import in_order, problem_text

    for problem in in_order(problems):
        if not problem.is_minor_repair:
            text, is_slip = problem_text(book, problem), problem.fault.knock_on and not problem.is_error
            say(text.partition("\n")[0] if is_slip else f"{text}\n", err=True, colour=_COLOURS[problem.fault.severity])


def refuse(refusal: "Refusal", *, changed: bool = False) -> None:
    from turnproc.render.messages import book_for, describe, in_order

    book = with_folder(book_for(refusal, chosen_language(), system_language()))
    problems = in_order(refusal.problems)
    if click.get_current_context().meta.get("json"):
        say_json({"ok": False, "problems": [describe(book, problem) for problem in problems]})
    else:
        say_problems(book, problems)
        say(
            book.text(
                "cli.stopped" if changed else "cli.refused", errors=sum(problem.is_error for problem in problems)
            ),
            err=True,
        )


def _keep_json(context: click.Context, _: click.Parameter, wanted: bool) -> bool:
    context.meta["json"] = wanted
    return wanted


json_option = click.option("--json", "as_json", is_flag=True, callback=_keep_json, help="Print JSON, for tools.")
