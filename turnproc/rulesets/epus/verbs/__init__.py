"""The verbs of an order. Importing a module enters its verbs in `VERBS`."""

from turnproc.rulesets.epus.verbs import holds, instructions, moving, other, striking
from turnproc.rulesets.epus.verbs.base import VERBS

__all__ = ["VERBS", "holds", "instructions", "moving", "other", "striking"]
