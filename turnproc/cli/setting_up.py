"""The commands that set things up: new, schemas, form, serve."""

from pathlib import Path

import click

from turnproc.cli import console
from turnproc.cli.app import main
from turnproc.cli.console import say

folder_type = click.Path(path_type=Path)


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
    from turnproc.core.registry import DEFAULT, ruleset_names

    book = console.phrasebook()
    if last_fight:
        with opened(last_fight) as campaign:
            files = founding.from_last_fight(campaign, heal)
        book = console.phrasebook(campaign.setup)
    elif example:
        files = founding.from_example(example)
    else:
        files = founding.from_skeleton(ruleset or DEFAULT, book.language, forum, root.absolute().name)
    founding.found(root, files)
    say(book.text("cli.new_example" if example else "cli.new_game", root=root, game=root / "game.yaml"))
    if not (example or ruleset or last_fight):
        say(book.text("cli.choices", ruleset=DEFAULT, rulesets=ruleset_names(), examples=founding.example_names()))
