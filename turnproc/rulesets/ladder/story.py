"""The beats that only a story by scenes has. A blow and its wound are told as the attacker's own deed."""

from collections.abc import Sequence

from turnproc.core.events import SeenEvent
from turnproc.core.narration import Beat, Capital, Part, Run, Sentence, Who
from turnproc.rulesets.ladder.narration import SLAIN, Narration

_REACTIONS = ("parry", "dodge", "counterspell", "resist")
_SERIOUS = 3


class Story(Narration):
    """Tells a passage of a round, in a scene or not."""

    def tell_deeds(self, e: SeenEvent) -> Part:
        """A lone attack that comes to nothing is told of the weapon, or of the one who saves himself."""
        is_lone = e.get("in_scene") and not (e["sequel"] or e["riposte"] or e.get("mount", True))
        if is_lone and e["mode"] in ("melee", "ranged") and all(each["kind"] in _REACTIONS for each in self._waiting):
            key = "shot" if e["mode"] == "ranged" else "blow"
            if e["result"] == "failure":
                return Sentence(self.beat(f"told.astray.{key}", e=e))
            if e["foiled"]:
                self.take(*_REACTIONS)
                return Sentence(self.beat(f"told.foiled.{'parry' if e['foiled'] == 'parry' else key}", e=e))
        return super().tell_deeds(e)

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
        if not d["steps"] or d["grade"] == SLAIN:
            end = "mount" if d["mount"] else "fatal" if d["steps"] else "scratch"
            harm = self.beat(f"told.{end}", e=e, d=d, harm=self.beat("harm", d=d))
            return [Run(self.onset(e, near=near), harm)]
        if not d["mount"]:
            self.take("gained", actor=d["target"], condition="bleeding")
        # A grade is of all his wounds together, so a later wound goes by its own steps.
        heavy = d["grade"] > 1 if d["steps"] == d["wounds"] else d["steps"] > 1
        after = Run(*(Run(".", Capital(each)) for each in self._aftermath(d)))
        force = "heavy" if heavy else "light"
        if e.get("mode") == "melee" and e["weapon"] is not None and not (e["riposte"] or d["mount"]):
            key = "past_guard" if "parry" in tried else "blow"
            return [Run(self.beat(f"told.{force}.{key}", e=e, near=near, more=bool(after.parts)), after)]
        key = "steed" if d["mount"] else {"ranged": "shot", "trample": "trample"}.get(e.get("mode", ""), "other")
        key = "spell" if e["kind"] == "cast" else key
        if (force, key) == ("light", "other"):
            return [self.onset(e, near=near), Run(self.beat("told.light.other", e=e), after)]
        return [Run(self.onset(e, near=near), self.beat(f"told.{force}.{key}", e=e, d=d), after)]

    def _aftermath(self, d: SeenEvent) -> list[Beat]:
        marks = "_".join(name for name in ("bleeding", "injury") if d[name])
        plight = "" if d["mount"] or d["grade"] < _SERIOUS else "bad" if d["grade"] == _SERIOUS else "dire"
        return [self.beat(f"told.after.{key}", who=Who(d["target"])) for key in (marks, plight) if key]
