"""What of a round is its story, and what goes with the arithmetic."""

from collections.abc import Hashable, Iterator, Sequence

from turnproc.core.events import SeenEvent
from turnproc.core.geometry import bearing
from turnproc.core.plot import GRAVE, NOTABLE, Fate, Fold, Passage, Plot
from turnproc.core.scene import hex_centre
from turnproc.rulesets.epus.model import distance
from turnproc.rulesets.epus.model.hexes import Hex

_WAYS = ("move", "jump", "swim")
_RETOLD = (*_WAYS, "attack", "climb", "fall", "drowning", "choke", "drew", "picked_up", "act")
"""Kinds whose own phrases give hexes or numbers. In a scene, each is told as `told.KIND`."""
_ATTACKS = ("told.attack", "told.attacks")
_OF_THE_RULEBOOK = (
    "already_there", "cannot_rear", "choking", "climbed_enough", "climbing", "crawling", "crouching", "in_hand",
    "in_water", "no_actions", "no_moves", "same_posture", "too_short", "wrong_grip",
)  # fmt: skip
"""Reasons that no onlooker would give for a step's failing."""


def _fruitless(passage: Passage) -> Hashable:
    head = passage.events[0]
    if head["kind"] != "told.attack" or head["trigger"] or head["type"] not in ("melee", "shot") or passage.weight:
        return None
    for event in passage.events[1:]:
        match event:
            case {"kind": "result", "outcome": "lost" | "parried" | "offset" | "blocked", "overruled": False}:
                pass
            case {"kind": "edge", "effect": None | "hamper"} | {"kind": "stability", "failed": False}:
                pass
            case _:
                return None
    return head["actor"], head["target"], head["type"]


class RoundPlot(Plot):
    """The blow is told, and its series is not."""

    fates = {**Plot.fates, **dict.fromkeys(("initiative", "reacted", "unreached"), "aside")}
    weights = {**Plot.weights, "status": GRAVE, **dict.fromkeys(("blow", "fall", "drowning"), NOTABLE)}
    folds = (Fold("told.attacks", _fruitless),)

    def weight(self, event: SeenEvent) -> int:
        match event:
            case {"kind": "edge", "effect": "knees" | "floor"} | {"kind": "stability", "failed": True}:
                return NOTABLE
        return super().weight(event)

    def fate(self, event: SeenEvent, passage: Sequence[SeenEvent]) -> Fate:
        match event:
            case {"kind": "move", "path": [_], "toward": None, "harried": False} if not passage[1:]:
                return "trifle"
            case {"kind": "posture", "posture": "crouching", "was": "standing"} if not passage[1:]:
                return "trifle"
        return super().fate(event, passage)

    def echoes(self, passage: Passage) -> bool:
        head = passage.events[0]
        return head["kind"] == "told.act" and head["verb"] == "act" and not passage.events[1:]

    def repeated(self, passage: Passage) -> Hashable:
        head = passage.events[0]
        is_attack = head["kind"] == "told.attack" and not head["trigger"]
        is_attack = is_attack and not (head["persists"] and passage.has("blow"))
        return (head["actor"], head["target"], head["manner"]) if is_attack else None

    def refine(self) -> None:
        marks = dict(self._bearings()) | dict(self._circumstances())
        for passage in [each for each in self.told if self.may_fold(each)]:
            if self._is_an_aside(passage):
                self.told.remove(passage)
                self.asides.append(passage)
            elif not passage.has("attack") or passage.has("result"):
                self.asides += [Passage(each, passage.time) for each in _numbers(passage.events)]
                passage.events = [
                    event | {"kind": f"told.{event['kind']}", "foe_met": False, **marks.get(id(event), {})}
                    if event["kind"] in _RETOLD or (event["kind"] == "escape" and event is passage.events[0])
                    else event
                    for event in passage.events
                    if event["kind"] != "tour"
                ]
                passage.recast()

    def _is_an_aside(self, passage: Passage) -> bool:
        """It adds nothing to the other deeds that are told of him."""
        head = passage.events[0]
        others = [each.head for each in self.told if each is not passage and each.actor == passage.actor]
        if head["kind"] == "choke":
            return not (passage.events[1:] or head["life"]) and any(each.get("verb") == "choke" for each in others)
        reasons = [each["kind"] == "skipped" and each["reason"] in _OF_THE_RULEBOOK for each in passage.events]
        return all(reasons) and any(each["deed"] and each["kind"] != "skipped" for each in others)

    def _bearings(self) -> Iterator[tuple[int, dict[str, object]]]:
        """Of each way, by its event's identity. The map shows the round's end, so people are traced back from there."""
        points = {who: self.where.scene.coordinates(each.at) for who, each in self.where.figures.items()}
        hexes = {who: (int(q), int(r)) for who, (q, r) in points.items()}
        prey: dict[str, str] = {}
        for event in reversed(self.events):
            if event["kind"] == "attack" and event["type"] != "shot" and not event["trigger"]:
                prey[event["actor"]] = event["target"]
            if event["kind"] in _WAYS:
                yield id(event), _bearing(event, hexes, prey.get(event["actor"]))
            if event.get("from"):
                hexes[event["actor"]] = event["from"]
            elif event["kind"] == "attack" and event["trigger"] != "pass":
                hexes |= {
                    who: at for who, at in zip((event["actor"], event["target"]), event["hexes"], strict=True) if who
                }
            elif event["kind"] in ("fall", "joined", "revealed"):
                hexes.pop(event["target"] or event["actor"], None)

    def _circumstances(self) -> Iterator[tuple[int, dict[str, object]]]:
        """Of each attack: whether its target holds him, whom it is meant to help, and whether his last one failed."""
        captors: dict[str, str | None] = {}
        victims: dict[str, str] = {}
        unhurt: set[tuple[str, str]] = set()
        for event in self.events:
            pair = event["actor"], event["target"]
            if event["kind"] == "blow":
                unhurt.discard(pair)
            elif event["kind"] == "grip":
                captors[event["target"]] = event["grip"] and event["actor"]
            elif event["kind"] == "escape":
                captors[event["actor"]] = None if event["success"] else event["target"]
            elif event["kind"] == "attack":
                ally = victims.get(event["target"]) if event["trigger"] == "ally" else None
                is_held = captors.get(event["actor"]) == event["target"]
                yield id(event), {"held": is_held, "ally": ally, "persists": pair in unhurt}
                unhurt.add(pair)
                victims[event["actor"]] = event["target"]

    def follows(self, before: Passage, passage: Passage) -> None:
        """Whom he goes for, and what he draws, is named once."""
        last, head = before.events[0], passage.events[0]
        is_mutual = (last["actor"], last.get("goal")) == (head.get("goal"), head["actor"])
        is_plain = not (last.get("stopped") or last.get("meets") or head.get("stopped") or head.get("harried"))
        if last["kind"] == head["kind"] == "told.move" and is_mutual and is_plain:
            # Two who go for each other share the first one's sentence.
            before.recast(met_by=head["gait"])
            passage.recast(meets=True)
        if "foe_met" in head and head["target"] and {last["actor"], last["target"]} == {head["actor"], head["target"]}:
            passage.recast(foe_met=True, answers=last["kind"] in _ATTACKS and last["actor"] == head["target"])
        if head["kind"] in _ATTACKS and last["kind"] in _ATTACKS and last["actor"] != head["actor"]:
            passage.recast(after_miss=not before.weight and not passage.events[0].get("answers"))
        if head["kind"] not in _ATTACKS or last["actor"] != head["actor"]:
            return
        if last["kind"] == "told.move" and last["goal"] and last["goal"] == head["target"]:
            before.recast(closes=True)
        elif last["kind"] == "told.drew" and last["weapon"] == head["weapon"]:
            passage.recast(weapon="")


def _bearing(way: SeenEvent, hexes: dict[str, Hex], prey: str | None) -> dict[str, object]:
    """He goes to the one whom he attacks next or comes up beside, and otherwise by the compass."""
    start, end = way["from"], way["to"]
    met = (who for who, at in hexes.items() if who != way["actor"] and distance(end, at) <= 1 < distance(start, at))
    is_hunt = prey in hexes and distance(start, hexes[prey]) - distance(end, hexes[prey]) > distance(start, end) / 2
    return {
        "goal": way.get("toward") or (prey if is_hunt else None) or next(met, None),
        "metres": distance(start, end),
        "compass": round(bearing(hex_centre(*start), hex_centre(*end)) / 45) % 8,
        "closes": False,
    }


def _numbers(events: Sequence[SeenEvent]) -> Iterator[list[SeenEvent]]:
    """Passages for the arithmetic, with all the figures that the story leaves out."""
    if events[0]["kind"] == "attack":
        figures = (each for each in events[1:] if each["kind"] in ("tour", "result", "blow", "edge", "shock"))
        yield [events[0] | {"kind": "ledger"}, *figures]
    for event in events:
        if event["kind"] in ("fall", "drowning", "choke") and event["damage" if event["kind"] == "fall" else "life"]:
            yield [event | {"kind": "ledger.loss", "lost": event.get("damage") or event["life"]}]
