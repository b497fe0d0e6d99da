"""What of a turn is its story, and how one deed leads to the next."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnproc.core.events import SeenEvent
from turnproc.core.goes import GoPlot
from turnproc.core.plot import GRAVE, NOTABLE, Passage

_SETBACKS = ("short", "drop", "dirt", "limb", "head", "exposed", "stress")
_GAINS = ("cover", "speed", "reaction")
_LOADING = ("reload", "load_step", "load_progress")


def has_a_name(e: Mapping[str, Any]) -> bool:
    """Its gun has, of its own. A second Colt is only "colt 2"."""
    gun, model = e.get("gun"), e.get("model")
    return bool(gun and model and gun != model and not gun.startswith(f"{model} "))


def options(e: SeenEvent) -> tuple[list[str], list[str]]:
    """The setbacks and the gains of a roll."""
    bad = [name for name in _SETBACKS if name in (*(e["taken"] or ()), *e["noticed"])]
    return bad, [name for name in _GAINS if name in (*(e["bought"] or ()), *e["noticed"])]


def told_options(e: SeenEvent) -> tuple[list[str], list[str]]:
    """Those that a scene tells: nerves only if nothing else shows them, and no gain that would belie a setback."""
    bad, good = options(e)
    shown = [name for name in bad if name != "stress" or (e["kind"] == "reload" and not bad[1:])]
    return shown, [name for name in good if name != "speed" and not bad]


class ChipsPlot(GoPlot):
    """The count of chips, speed and stress goes with the arithmetic."""

    fates = {**GoPlot.fates, "initiative": "routine", "stressed": "aside", "no_reaction": "note"}
    weights = {**GoPlot.weights, "fell": GRAVE, **dict.fromkeys(("hit", "fled", "rose", "disarmed"), NOTABLE)}
    endings = frozenset(("fight_over",))
    of_the_fight = frozenset(("placed",))

    def refine(self) -> None:
        self.told = [part for each in self.told for part in (self._parts(each) if self.may_fold(each) else [each])]
        rolled = [each for each in self.told if each.events[0]["kind"] in ("reload", "aim") and self.may_fold(each)]
        self.asides[:0] = [Passage([each.events[0] | {"kind": "chips", "workings": ()}]) for each in rolled]
        for passage in rolled:
            passage.recast(counted_aside=True)
        for passage in filter(self.may_fold, self.told):
            passage.events = [each | {"model_met": True} if has_a_name(each) else each for each in passage.events]
        super().refine()

    def _parts(self, go: Passage) -> Iterator[Passage]:
        """Each part of a go opens as the first does, since a scene has its own ways to join one man's deeds."""
        parts: list[list[SeenEvent]] = []
        part = 0
        for event in go.events:
            if not parts or (event.get("part") or 0) > part > 0:
                parts.append([])
            part = event.get("part") or part
            parts[-1].append(event | {"part": 1} if (event.get("part") or 0) > 1 else event)
        return (Passage(events, go.time, max(map(self.weight, events))) for events in parts)

    def _past_loading(self, passage: Passage) -> SeenEvent:
        """Its deed, or if he only loads, what he has done just before."""
        earlier = self.told[: self.told.index(passage)][-1:]
        is_sequel = passage.head["kind"] in _LOADING and earlier and earlier[0].actor == passage.actor
        return earlier[0].head if is_sequel else passage.head

    def follows(self, before: Passage, passage: Passage) -> None:
        super().follows(before, passage)
        last, head = before.head, passage.events[0]
        if head["kind"] == "shot" and head["target"] and self.may_fold(passage):
            is_between_them = {last["actor"], last["target"]} - {None, head["actor"]} == {head["target"]}
            passage.recast(cue=_cue(last, passage) or _cue(self._past_loading(before), passage))
            if head.get("met") or is_between_them:
                passage.recast(foe_met=True)
            if passage.head["cue"] == "opening" and passage.reaction:
                # The reload that he has seen has just been told.
                self.asides.append(Passage([passage.reaction]))
                passage.reaction = None
        if passage.reaction and last.get("counted_aside") and any(told_options(last)):
            # "Seeing this" would point at the mishap or the luck, and not at the deed.
            passage.reaction = passage.reaction | {"met": False}
        is_same_gun = head["kind"] == "disarmed" and (last["actor"], last.get("gun")) == (head["actor"], head["gun"])
        if is_same_gun and last["deed"] and self.may_fold(passage):
            passage.recast(gun_met=True)


def _cue(last: SeenEvent, passage: Passage) -> str:
    """How his shots bear on the deed that is told just before them."""
    shot, seen = passage.head, passage.reaction
    if (last["actor"], last["target"]) == (shot["target"], shot["actor"]) and not seen:
        return {"shot": "answer", "aim": "first"}.get(last["kind"], "")
    if last["kind"] in _LOADING and seen and seen["does"] in ("reload", "load"):
        return "opening" if last["actor"] == seen["other"] == shot["target"] else ""
    if (last["kind"], last["actor"], last.get("rounds")) == ("reload", shot["actor"], 0) and shot["loaded"] == 0:
        return "last" if last["gun"] == shot["gun"] else ""
    is_his = (last["kind"], last["actor"]) == ("shot", shot["actor"])
    return "other_gun" if is_his and last["gun"] != shot["gun"] else ""
