"""The commands that set things up: new, schemas, form, serve."""

from contextlib import suppress
from pathlib import Path

import click

from turnproc.cli import console
from turnproc.cli.app import game_argument, main
from turnproc.cli.console import say

folder_type = click.Path(path_type=Path)


def _writing() -> None:
    """These files are written one by one, so a failure may leave some."""
    click.get_current_context().meta["writing"] = True


@main.command()
@click.argument("root", metavar="DIR", type=folder_type)
@click.option("--example", metavar="NAME", help="Copy an example game. A wrong name lists them.")
@click.option("--ruleset", metavar="NAME", help="The skeleton's ruleset; you are told which there are.")
@click.option("--forum", metavar="NAME", default="dm", help="The skeleton's forum.")
@click.option("--from", "last_fight", metavar="GAME", type=folder_type, help="Carry that game's cast over.")
@click.option("--heal", metavar="WHO[:WHAT]", multiple=True, help="With --from: what has healed. WHO may be 'all'.")
def new(
    root: Path, example: str | None, ruleset: str | None, forum: str, last_fight: Path | None, heal: tuple[str, ...]
) -> None:
    """Start a game, from a commented skeleton, an example or the last fight."""
    if sum(map(bool, (example, ruleset, last_fight))) > 1 or (heal and not last_fight):
        raise click.UsageError("Give only one of --example, --ruleset and --from; --heal goes with --from.")
    from turnproc.campaign import founding
    from turnproc.campaign.games import opened
    from turnproc.core.problems import Fault, Place, Problem
    from turnproc.core.registry import DEFAULT, ruleset_names

    book, notes = console.phrasebook(), list[Problem]()
    if last_fight:
        with opened(last_fight) as campaign:
            files = founding.from_last_fight(campaign, heal, notes)
        book = console.phrasebook(campaign.setup)
    elif example:
        files = founding.from_example(example)
    else:
        files = founding.from_skeleton(ruleset or DEFAULT, book.language, forum, root.absolute().name)
    founding.found(root, files)
    if (example or last_fight) and forum != "dm":
        notes.append(Problem(Place("--forum"), Fault("forum_not_taken", severity="warning", forum=forum)))
    console.say_problems(book, notes)
    said = "cli.new_example" if example else "cli.new_game"
    say(book.text(said, root=console.as_argument(root), game=root / "game.yaml"))
    if not (example or ruleset or last_fight):
        say(book.text("cli.choices", ruleset=DEFAULT, rulesets=ruleset_names(), examples=founding.example_names()))


@main.command()
@click.argument("folder", metavar="DIR", type=folder_type)
@click.option("--ruleset", metavar="NAME", help="Only this ruleset's.")
def schemas(folder: Path, ruleset: str | None) -> None:
    """Write the JSON Schemas that let an editor complete the files."""
    from turnproc.campaign.founding import ruleset_named
    from turnproc.core.registry import ruleset_names
    from turnproc.files.in_use import patiently
    from turnproc.files.schema import schema_files

    for rules in map(ruleset_named, [ruleset] if ruleset else ruleset_names()):
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in schema_files(rules).items():
            patiently((folder / name).write_bytes, data)
            _writing()
            say(str(folder / name))


@main.command()
@click.argument("folder", metavar="DIR", type=folder_type)
@click.option("--runtime", metavar="DIR", type=folder_type, help="Where the runtime's files are kept between exports.")
def form(folder: Path, runtime: Path | None) -> None:
    """Export the players' order form, a site for any static host."""
    from turnproc.web.export import export_form

    book = console.phrasebook()
    say(book.text("cli.exporting"), err=True)
    _writing()
    export_form(folder, runtime)
    say(book.text("cli.exported", folder=folder))


@main.command()
@game_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(root: Path, port: int, no_browser: bool) -> None:
    """Open the GM's desk in a browser. With no DIR, outside a game, it opens on the list of your games."""
    from importlib.util import find_spec

    from turnproc.campaign.game_list import holds_a_game
    from turnproc.core.problems import refusal

    if find_spec("bottle") is None:
        raise refusal("serve", "no_desk")
    from turnproc.web.server import Desk

    book = console.phrasebook()
    is_named = click.get_current_context().get_parameter_source("root") != click.core.ParameterSource.DEFAULT
    game = root if is_named or holds_a_game(root) else None
    with Desk(game, port, console.chosen_language(), console.system_language()) as desk:
        say(book.text("cli.serving", address=desk.address))
        if not no_browser:
            click.launch(desk.address)
        with suppress(KeyboardInterrupt):
            desk.serve()
