"""The commands that explain things: odds, explain, gif, verify."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from turnproc.cli import console
from turnproc.cli.app import game_argument, main
from turnproc.cli.console import json_option, say

if TYPE_CHECKING:
    from turnproc.campaign.odds import Plan
    from turnproc.render.phrasebook import Phrasebook

path_type = click.Path(path_type=Path)
game_option = click.option("--game", "root", metavar="DIR", type=path_type, help="The game folder.")


@main.command()
@click.argument("files", metavar="PLAN...", nargs=-1, required=True, type=path_type)
@game_option
@click.option("--trials", type=click.IntRange(10, 10**7), default=2000, show_default=True)
@click.option("--against", metavar="FILE", multiple=True, type=path_type, help="An order for somebody else.")
@click.option(
    "--others", type=click.Choice(["attack", "wait"]), default="attack", show_default=True, help="What the rest do."
)
@click.option("--as-gm", is_flag=True, help="Use the real numbers, not only what the player knows.")
@json_option
def odds(
    files: tuple[Path, ...],
    root: Path | None,
    trials: int,
    against: tuple[Path, ...],
    others: Literal["attack", "wait"],
    as_gm: bool,
    as_json: bool,
) -> None:
    """Show the chances of a plan, or of several side by side."""
    from turnproc.campaign.odds import has_own_rolls, plans_from, tally_plans

    plans = plans_from(files, against, root, others, as_gm=as_gm)
    book = console.phrasebook(plans[0].setup, plans[0].trial.state.characters)
    if not plans[0].setup.rules.rolls:
        _forecast(book, plans, as_json=as_json)
        return
    quiet = not sys.stderr.isatty()
    with click.progressbar(length=trials * len(plans), file=sys.stderr, hidden=quiet) as bar:
        tallies = tally_plans(plans, trials, bar.update)
    measures = [
        {
            name: dict(zip(("mean", "margin"), tally.estimate(trials), strict=True), chance=tally.is_chance)
            for name, tally in each.items()
        }
        for each in tallies
    ]
    if as_json:
        console.say_json(
            {"trials": trials, "plans": [{"file": p.name, "measures": m} for p, m in zip(plans, measures, strict=True)]}
        )
        return
    from turnproc.render.columns import padded

    names = dict.fromkeys(name for each in measures for name in each)
    rows = [[book.text(f"status.odds.{name}"), *(_cell(book, each.get(name)) for each in measures)] for name in names]
    say(padded([["", *(plan.name for plan in plans)], *rows]) + "\n")
    guessed = not as_gm and any(each.keeps_secrets for each in plans[0].trial.state.characters.values())
    say(book.text("cli.odds_basis", trials=trials, others=others, against=bool(against), guessed=guessed))
    if any(has_own_rolls(plan.trial.orders[plan.trial.who]) for plan in plans):
        say(book.text("cli.odds_own_rolls"))


def _cell(book: "Phrasebook", measure: dict[str, Any] | None) -> str:
    if measure is None:
        return ""
    scale, unit = (100, "%") if measure["chance"] else (1, "")
    digits = 1 if measure["chance"] or abs(measure["mean"]) >= 10 else 2
    mean, margin = (book.grammar.num(round(measure[key] * scale, digits)) for key in ("mean", "margin"))
    low, high = measure["mean"] - measure["margin"], measure["mean"] + measure["margin"]
    if measure["chance"] and (low < 0 or high > 1):
        least, most = (book.grammar.num(round(each * scale, digits)) for each in (max(low, 0), min(high, 1)))
        return f"{mean}{unit} ({least}–{most})"
    return f"{mean}{unit} ± {margin}"


def _forecast(book: "Phrasebook", plans: list["Plan"], *, as_json: bool) -> None:
    from turnproc.render.markup import untagged

    said = []
    for plan in plans:
        trial = plan.trial
        notes = plan.setup.rules.forecast(trial.game, trial.state, trial.who, trial.orders[trial.who])
        said.append((plan.name, [untagged(book.note("status", note)) for note in notes]))
    if as_json:
        console.say_json({"trials": 0, "plans": [{"file": name, "forecast": lines} for name, lines in said]})
    else:
        say("\n\n".join("\n  ".join([f"{name}:", *lines]) for name, lines in said))


@main.command()
@click.argument("what", metavar="RULE|EVENT")
@game_option
@click.option("--turn", type=click.IntRange(1), help="The event's turn, if not the last.")
def explain(what: str, root: Path | None, turn: int | None) -> None:
    """Print a rule (A-3.3), or the arithmetic of an event by its number in gm.md."""
    from turnproc.campaign.explaining import explain_event, explain_rule
    from turnproc.campaign.games import opened
    from turnproc.files.folder import find_yaml

    number = what.lstrip("№#")
    if not (number.isdecimal() or root or find_yaml(Path(), "game")):
        say("\n".join(explain_rule(what, console.phrasebook().language, None)))
        return
    with opened(root or Path()) as campaign:
        language = console.phrasebook(campaign.setup).language
        if number.isdecimal():
            say("\n".join(explain_event(campaign, turn or campaign.last, int(number[:9]), language)))
        else:
            say("\n".join(explain_rule(what, language, campaign.setup.rules)))


@main.command()
@game_argument
@click.option("--turn", type=click.IntRange(1), help="The turn to draw, if not the last.")
def gif(root: Path, turn: int | None) -> None:
    """Draw a played turn as an animated picture, as everybody saw it."""
    from turnproc.campaign.filming import write_gif
    from turnproc.campaign.games import opened

    with opened(root, writing=True) as campaign:
        file, warnings = write_gif(campaign, turn or campaign.last)
    book = console.phrasebook(campaign.setup)
    console.say_problems(book, warnings)
    say(book.text("cli.gif", file=file))


@main.command()
@click.argument("posts", metavar="POST...", nargs=-1, required=True, type=path_type)
def verify(posts: tuple[Path, ...]) -> None:
    """Check a turn's dice from two posts in a row, saved as text files."""
    from turnproc.campaign import verifying

    book, turns = console.phrasebook(), verifying.verify(verifying.read_posts(posts))
    for checked in turns:
        console.say_problems(book, checked.problems)
        if not checked.problems:
            say(
                book.text(
                    "cli.verified", turn=checked.turn, dice=checked.dice, others=checked.others, reseeds=checked.reseeds
                )
            )
        if not checked.problems and not checked.tally:
            say("  " + book.text("cli.no_tally"))
        if checked.skipped:
            say("  " + book.text("cli.dice_skipped", rolls=checked.skipped))
    click.get_current_context().exit(1 if any(checked.problems for checked in turns) else 0)
