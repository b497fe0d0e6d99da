"""What turnproc.exe runs: the command line, but that a double click, or a folder dropped on it, opens the desk."""

import sys
from pathlib import Path

from turnproc.cli import launch


def command_for(arguments: list[str]) -> list[str]:
    # Explorer gives a dropped folder by its whole path, so a folder called `status` is no rival of that command.
    is_dropped = len(arguments) == 1 and Path(arguments[0]).is_absolute()
    return ["serve", *arguments] if is_dropped or not arguments else arguments


if __name__ == "__main__":
    sys.argv = ["turnproc", *command_for(sys.argv[1:])]
    # click would otherwise call the program `python -m turnproc_entry` in its help.
    __package__ = None
    launch()
