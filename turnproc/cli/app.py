"""The `turnproc` command itself: its options, and how any failure reaches the user."""

import os
from pathlib import Path
from typing import Any

import click

from turnproc import __version__
from turnproc.cli import console

INTERNAL_ERROR = 70

game_argument = click.argument("root", metavar="[DIR]", type=click.Path(path_type=Path), default=".")


def _keep_language(context: click.Context, _: click.Parameter, language: str | None) -> None:
    if language:
        context.meta["language"] = language


class _Command(click.Command):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params.append(_language_option())

    def invoke(self, ctx: click.Context) -> Any:
        console.keep_folder(ctx.params.get("last_fight") or ctx.params.get("root"))
        return super().invoke(ctx)


def _language_option() -> click.Option:
    return click.Option(
        ["--lang"],
        type=click.Choice(["en", "ru", "bg"], case_sensitive=False),
        envvar="TURNPROC_LANG",
        expose_value=False,
        callback=_keep_language,
        help="The language of messages, if not the game's.",
    )


class _App(click.Group):
    command_class = _Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        order = ("new", "start", "check", "run", "status", "import", "undo", "briefs", "serve", "form")
        return [*(name for name in order if name in self.commands), *sorted(self.commands.keys() - set(order))]

    def invoke(self, ctx: click.Context) -> Any:
        from turnproc.files.transaction import Transaction

        console.prepare()
        begun = Transaction.begun
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            from turnproc.core.problems import Refusal
            from turnproc.files.in_use import system_refusal

            if isinstance(error, OSError):
                error = system_refusal(error, ".")
            if isinstance(error, Refusal):
                console.refuse(error, changed=Transaction.begun > begun or ctx.meta.get("writing", False))
                ctx.exit(1)
            if os.environ.get("TURNPROC_DEBUG"):
                raise
            console.say(console.phrasebook().text("cli.internal_error", reason=repr(error)), err=True)
            ctx.exit(INTERNAL_ERROR)


@click.group(cls=_App, params=[_language_option()], context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="turnproc")
def main() -> None:
    """Turns players' orders into the next post of a forum game.

    To see it work: turnproc new demo --example saloon-brawl, then turnproc run demo.
    """
