"""The verbs of an order. Each is a module that checks, plays and reads back its own entry."""

from collections.abc import Mapping
from typing import Any

from turnproc.rulesets.chips.verbs import fire, load, reload
from turnproc.rulesets.chips.verbs.verb import Verb

VERBS: Mapping[str, Verb[Any]] = {"reload": reload, "load": load, "fire": fire}
