"""Finds rulesets by name. Only the one that is asked for is imported."""

from importlib import import_module
from importlib.util import find_spec

from turnproc.core.ruleset import AnyRuleset

GROUP = "turnproc.rulesets"
DEFAULT = "ellinwood"


def ruleset_names() -> list[str]:
    from importlib.metadata import entry_points

    return sorted(entry_points(group=GROUP).names)


def find_ruleset(name: str) -> AnyRuleset | None:
    # Scanning every installed package is slow, so the bundled rulesets are tried first.
    found: AnyRuleset | None = None
    if name.isascii() and name.isalpha() and find_spec(f"{GROUP}.{name}"):
        found = getattr(import_module(f"{GROUP}.{name}"), "RULESET", None)
    if found is None:
        from importlib.metadata import entry_points

        found = next((point.load() for point in entry_points(group=GROUP, name=name)), None)
    return found
