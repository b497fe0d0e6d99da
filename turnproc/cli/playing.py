"""The commands of a turn: start, check, run, retell, status, import, undo."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from turnproc.cli import console
from turnproc.cli.app import game_argument, main
from turnproc.cli.console import json_option, say

if TYPE_CHECKING:
    from turnproc.campaign.games import Campaign
    from turnproc.campaign.running import Played, Run, Stopped
    from turnproc.render.phrasebook import Phrasebook

new_key_option = click.option("--new-key", is_flag=True, help="Go on although secret.key is lost or replaced.")
copy_option = click.option("--copy", is_flag=True, help="Put the post on the clipboard.")


@main.command()
@game_argument
@new_key_option
@copy_option
def start(root: Path, new_key: bool, copy: bool) -> None:
    """Make the key, the opening post and turn 1's briefs."""
    from turnproc.campaign import running
    from turnproc.campaign.games import opened

    with opened(root, writing=True) as campaign:
        result = running.start(campaign, new_key=new_key)
        result.transaction.commit()
    _report(campaign, result, copy=copy)


@main.command()
@game_argument
@click.option("--turn", type=click.IntRange(1), help="Play this turn, even if orders are missing.")
@click.option("--dry-run", is_flag=True, help="Print the post, and write nothing.")
@click.option("--rewrite", is_flag=True, help="Play a finished turn by today's game.yaml, and take later turns back.")
@click.option("--reseed", is_flag=True, help="Draw new dice for the turn. Its post says so.")
@click.option("--no-wait", is_flag=True, help="Go on from a stop without the replies that it lacks.")
@new_key_option
@copy_option
def run(
    root: Path, turn: int | None, dry_run: bool, rewrite: bool, reseed: bool, no_wait: bool, new_key: bool, copy: bool
) -> None:
    """Play each turn whose orders are in, and write its post.

    If the next turn has no orders yet, the latest one is played again.
    """
    from turnproc.campaign.games import opened
    from turnproc.campaign.running import run_turns

    with opened(root, writing=not dry_run) as campaign:
        result = run_turns(campaign, turn, rewrite=rewrite, new_key=new_key, new_dice=reseed, no_wait=no_wait)
        if not dry_run:
            result.transaction.commit()
    _report(campaign, result, copy=copy, dry_run=dry_run)


@main.command()
@game_argument
@click.option("--scene", "numbers", metavar="N", type=int, multiple=True, help="Copy this scene into gm.yaml.")
def retell(root: Path, numbers: tuple[int, ...]) -> None:
    """List the last post's scenes, or copy one into gm.yaml to tell it in your own words."""
    from turnproc.campaign import retelling
    from turnproc.campaign.games import opened

    with opened(root, writing=bool(numbers)) as campaign:
        turn, book = campaign.last, console.phrasebook(campaign.setup)
        if numbers:
            file = retelling.retell(campaign, turn, dict.fromkeys(numbers))
            say(book.text("cli.retold", file=file, turn=turn))
            return
        for number, scene in enumerate(retelling.scenes_of(campaign, turn), start=1):
            say(book.text("cli.scene", number=number, scene=scene) + f"\n{scene.text}\n")
    say(book.text("cli.how_to_retell"))


@main.command()
@game_argument
def briefs(root: Path) -> None:
    """Write the coming turn's briefs again, after an edit to the game."""
    from turnproc.campaign.games import opened
    from turnproc.campaign.running import write_briefs

    with opened(root, writing=True) as campaign:
        result = write_briefs(campaign)
        result.transaction.commit()
    _report(campaign, result, copy=False)


def _report(campaign: "Campaign", result: "Run", *, copy: bool, dry_run: bool = False) -> None:
    from turnproc.campaign.outputs import GIF
    from turnproc.campaign.papers import is_second, post_labels

    cast = {who: sheet for each in result.played for who, sheet in each.outcome.cast.items()}
    cast |= result.stopped.outcome.cast if result.stopped else {}
    book, folder = console.phrasebook(campaign.setup, cast or result.state.characters), campaign.folder
    undone = ("replaced", "taken_back", "stops_set_aside") if dry_run else ()
    console.say_problems(book, [each for each in result.problems if each.fault.code not in undone])
    posts: dict[str, str] = {}
    for played in result.played:
        _warn_of_requests(campaign, book, played)
        names = played.outputs.posts
        posts = {name: played.outputs.out[name].decode() for name in names}
        if dry_run:
            for label, post in zip(post_labels(book, names), posts.values(), strict=True):
                if len(posts) > 1:
                    say(f"── {label} ──", err=True)
                say(post)
            continue
        out = folder.turn(played.turn) / "out"
        first, second = ([out / name for name in names if is_second(name) == wanted] for wanted in (False, True))
        say(book.text("cli.played", turn=played.turn, again=played.again, posts=first))
        if second:
            say("  " + book.text("cli.second_post", posts=second))
        if GIF in played.outputs.out:
            say("  " + book.text("cli.gif", file=out / GIF))
        if letters := [Path(name).name for name in played.outputs.out if name.startswith("private/")]:
            say("  " + book.text("cli.letters", folder=out / "private", names=letters))
        if awaiting := sum(event.awaits_ruling for event in played.outcome.events):
            say("  " + book.text("cli.awaiting", count=awaiting, report=out / "gm.md"))
    if result.stopped:
        posts = _report_stop(book, result.stopped, result.waiting, dry_run=dry_run)
    if dry_run:
        again = next((each.turn for each in result.played if each.again), 0)
        say(book.text("cli.dry_run", no_key=bool(result.key and result.key.is_new), again=again), err=True)
    elif not result.stopped:
        following = result.state.turn + 1
        people = [book.person(who) for who in result.waiting]
        say(
            book.text(
                "cli.next",
                turn=following,
                people=people,
                briefs=folder.turn(following) / "briefs",
                orders=folder.turn(following) / "orders",
            )
        )
    if copy and posts:
        _copy(book, posts)


def _warn_of_requests(campaign: "Campaign", book: "Phrasebook", played: "Played") -> None:
    from textwrap import shorten

    from turnproc.core.events import Request

    file = campaign.folder.turn(played.turn) / "gm.yaml"
    for event in played.outcome.events:
        if isinstance(event, Request) and event.awaits_ruling and event.actor:
            who, text = book.person(event.actor), shorten(event.text, 120, placeholder="…")
            say(book.text("cli.unanswered", who=who, text=text, file=file), err=True, colour="yellow")


def _report_stop(book: "Phrasebook", stopped: "Stopped", waiting: list[str], *, dry_run: bool) -> dict[str, str]:
    """Returns the parts of its post."""
    stop, outputs, out = stopped.stop, stopped.outputs, stopped.stop.path / "out"
    posts = {name: outputs.out[name].decode() for name in outputs.posts}
    if dry_run:
        say("\n".join(posts.values()))
        return posts
    paths = [out / name for name in outputs.posts]
    say(book.text("cli.stop.made", turn=stop.turn, stop=stop.number, again=stopped.again, posts=paths))
    if letters := [Path(name).name for name in outputs.out if name.startswith("private/")]:
        say("  " + book.text("cli.letters", folder=out / "private", names=letters))
    say(book.text("cli.stop.next", people=[book.person(who) for who in waiting], replies=stop.replies))
    return posts


def _copy(book: "Phrasebook", posts: dict[str, str]) -> None:
    import pyperclip

    from turnproc.campaign.papers import is_second, post_labels

    labels, are_two = post_labels(book, list(posts)), any(map(is_second, posts))
    try:
        for number, (label, post) in enumerate(zip(labels, posts.values(), strict=True), start=1):
            if number > 1:
                click.pause(book.text("cli.press_for_next_post" if are_two else "cli.press_for_next"))
            pyperclip.copy(post)
            say(book.text("cli.copied_post" if are_two else "cli.copied", label=label, part=number, parts=len(posts)))
            if not sys.stdin.isatty():
                if rest := list(posts)[number:]:
                    say(book.text("cli.not_copied", names=rest))
                break
    except pyperclip.PyperclipException:
        say(book.text("cli.no_clipboard"), err=True)


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--game", "root", metavar="DIR", type=click.Path(path_type=Path), help="Check against this game.")
@click.option("--as", "form", type=click.Choice(["plain", "yaml"]), help="Print each legal order in this form.")
@json_option
def check(files: tuple[Path, ...], root: Path | None, as_json: bool, form: str | None = None) -> None:
    """Check orders, and read each plan back in plain words.

    An order written on a brief needs nothing else. game.yaml, gm.yaml and a game's folder can be checked too.
    """
    from turnproc.campaign.checking import verdicts_text
    from turnproc.campaign.inspection import check_paths, game_of

    console.keep_folder(root or game_of(files[0]))
    verdicts = check_paths(files, root, console.chosen_language(), console.system_language())
    for verdict in verdicts:
        console.with_folder(verdict.book)
    ok = all(verdict.ok for verdict in verdicts)
    if as_json:
        orders = [
            each.as_data() | ({"printed": each.printer(form)} if form and each.printer else {}) for each in verdicts
        ]
        problems = {repr(each): each for order in orders for each in order["problems"]}
        console.say_json({"ok": ok, "problems": list(problems.values()), "orders": orders})
    elif form and all(each.printer for each in verdicts):
        console.say_problems(verdicts[0].book, [each for verdict in verdicts for each in verdict.problems])
        say(
            ("---\n" if form == "yaml" else "\n")
            .join(each.printer(form) for each in verdicts if each.printer)
            .rstrip("\n")
        )
    else:
        say(verdicts_text(verdicts))
    click.get_current_context().exit(0 if ok else 1)


@main.command()
@game_argument
@json_option
def status(root: Path, as_json: bool) -> None:
    """Show who has sent what, with a reminder to post."""
    from turnproc.campaign.games import opened
    from turnproc.campaign.status import status_of
    from turnproc.render.columns import padded

    with opened(root) as campaign:
        found = status_of(campaign, console.chosen_language())
    book = console.with_folder(found.book)
    if as_json:
        console.say_json(found.as_data())
        return
    console.say_problems(book, found.problems)
    stop, title = found.stop, campaign.setup.game.title
    say(
        book.text("post.stop" if stop else "post.title", title=title, turn=found.turn, stop=stop and stop.number) + "\n"
    )
    heading = [book.text(f"cli.columns.{name}") for name in ("character", "player", "order", "file")]
    say(padded([heading, *([row.name, row.player, row.said, row.file] for row in found.rows)]) + "\n")
    verdict = f"cli.{'stop.' if stop else ''}{'ready' if found.is_ready else 'not_ready'}"
    say(book.text(verdict, turn=found.turn, missing=bool(found.missing), replies=stop and stop.replies))
    if found.reminder:
        say(f"\n{book.text('cli.reminder')}\n{found.reminder}")


@main.command("import")
@click.argument("thread", metavar="FILE", type=click.Path(path_type=Path, allow_dash=True))
@game_argument
@click.option("--for", "name", metavar="NAME", help="Take the whole file as this character's order, as for a held one.")
def import_(thread: Path, root: Path, name: str | None) -> None:
    """Take each player's latest order from a copied or saved forum thread."""
    from turnproc.campaign.games import opened
    from turnproc.campaign.import_report import report_lines, summary
    from turnproc.campaign.importing import PAGE_LIMIT, accept_order, import_thread
    from turnproc.files.folder import File, read_file
    from turnproc.render.messages import problem_text

    piped = str(thread) == "-"
    file = File("-", sys.stdin.buffer.read(PAGE_LIMIT + 1)) if piped else read_file(thread, PAGE_LIMIT)
    with opened(root, writing=True) as campaign:
        imported = import_thread(campaign, file) if name is None else accept_order(campaign, file, name)
    book = console.phrasebook(campaign.setup, imported.cast)
    for line in report_lines(book, imported):
        say(line.text, colour={"taken": "green", "attention": "yellow"}.get(line.tone))
        details = [*line.remarks, *(problem_text(book, problem) for problem in line.problems)]
        if line.held:
            words = (line.held.path, root, line.held.who or book.text("cli.imported.some_name"))
            path, game, who = map(console.as_argument, words)
            details.append(book.text("cli.imported.accept", command=f"turnproc import {path} {game} --for {who}"))
        for detail in details:
            say("    " + detail.replace("\n", "\n    "))
    say(f"\n{summary(book, imported)}\n{book.text('cli.imported.next')}")


@main.command()
@game_argument
@click.option("--reseed", is_flag=True, help="Draw new dice for the turn, if its post was seen. The next post says so.")
def undo(root: Path, reseed: bool) -> None:
    """Take the last turn back, or the stop at which a turn stands. Its files are kept."""
    from turnproc.campaign import running
    from turnproc.campaign.games import opened
    from turnproc.campaign.stops import stops_of

    with opened(root, writing=True) as campaign:
        stops = stops_of(campaign.folder, campaign.last + 1)
        kept = running.undo(campaign, new_dice=reseed)
    if stops:
        say(console.phrasebook(campaign.setup).text("cli.stop.undone", turn=stops[-1].turn, stop=len(stops), kept=kept))
        return
    dice = bool(campaign.setup.rules.rolls)
    say(console.phrasebook(campaign.setup).text("cli.undone", turn=campaign.last, kept=kept, reseed=reseed, dice=dice))
