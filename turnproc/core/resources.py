"""Where the shipped templates and example games are, and the cache."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
EXAMPLES = _ROOT / "turns"


def cache_folder() -> Path:
    """Where what can be made or fetched again is kept between runs."""
    if chosen := os.environ.get("TURNPROC_CACHE"):
        return Path(chosen)
    base = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(base) / "turnproc"
