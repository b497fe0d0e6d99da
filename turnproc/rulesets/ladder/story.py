"""The beats that only a story by scenes has. A blow and its wound are told as the attacker's own deed."""

from collections.abc import Sequence

from turnproc.core.events import SeenEvent
from turnproc.core.narration import Beat, Capital, Part, Run, Who
from turnproc.rulesets.ladder.narration import SLAIN, Narration

_REACTIONS = ("parry", "dodge", "counterspell", "resist")
_SERIOUS = 3


class Story(Narration):
    """Tells a passage of a round, in a scene or not."""

    def clauses(self, deed: SeenEvent, *, near: bool) -> Sequence[Part]:
        if deed.get("in_scene"):
            harms = [each for each in self._waiting if (each["kind"], each["actor"]) == ("damage", deed["actor"])]
            if deed["result"] == "failure" and deed.get("mode") in ("melee", "ranged") and not deed["riposte"]:
                key = "shot" if deed["mode"] == "ranged" else "fists" if deed["weapon"] is None else "blow"
                return [self.beat(f"told.misses.{key}", e=deed, near=near)]
            if len(harms) == 1:
                return self._lands(deed, harms[0], near=near)
        return super().clauses(deed, near=near)

    def _lands(self, e: SeenEvent, d: SeenEvent, *, near: bool) -> list[Part]:
        """Why the target did not save himself is left to the arithmetic, but for a parry that came too late."""
        tried = [each["kind"] for each in self.take(*_REACTIONS)]
        self.take("damage", actor=e["actor"])
        if d["mount"] or not d["steps"] or d["grade"] == SLAIN:
            end = "mount" if d["mount"] else "fatal" if d["steps"] else "scratch"
            harm = self.beat(f"told.{end}", e=e, d=d, harm=self.beat("harm", d=d))
            return [Run(self.onset(e, near=near), harm)]
        self.take("gained", actor=d["target"], condition="bleeding")
        # A grade is of all his wounds together, so a later wound goes by its own steps.
        is_first = d["steps"] == d["wounds"]
        size = d["grade"] if is_first else 2 if d["steps"] > 1 else 0
        after = Run(*(Run(".", Capital(each)) for each in self._aftermath(d, is_first=is_first)))
        if e.get("mode") == "melee" and e["weapon"] is not None and not e["riposte"]:
            key = "told.wounds.past_guard" if "parry" in tried else "told.wounds.blow"
            return [Run(self.beat(key, e=e, near=near, size=size), after)]
        key = {"ranged": "shot", "trample": "trample"}.get(e.get("mode", ""), "him")
        if key == "him":
            return [self.onset(e, near=near), Run(self.beat("told.wounds.him", e=e, size=size), after)]
        return [Run(self.onset(e, near=near), self.beat(f"told.wounds.{key}", e=e, size=size), after)]

    def _aftermath(self, d: SeenEvent, *, is_first: bool) -> list[Beat]:
        marks = "_".join(name for name in ("bleeding", "injury") if d[name])
        plight = "" if is_first or d["grade"] < _SERIOUS else "bad" if d["grade"] == _SERIOUS else "dire"
        return [self.beat(f"told.after.{key}", who=Who(d["target"])) for key in (marks, plight) if key]
