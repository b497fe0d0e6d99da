"""The command line. Each command imports what it needs only when it runs, so that `--help` is instant."""

from turnproc.cli import playing, setting_up, studying  # noqa: F401  (they register their commands)
from turnproc.cli.app import main

__all__ = ["main"]
