"""Where the shipped templates and example games are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
EXAMPLES = _ROOT / "turns"
