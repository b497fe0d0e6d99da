"""A round as beats: a run of deeds is one sentence, and each deed is told with what comes of it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from turnproc.core.events import SeenEvent
from turnproc.core.goes import GoPlot
from turnproc.core.narration import Beat, Narrator, Part, Run, Sentence, Values, Who, actors
from turnproc.core.plot import GRAVE, NOTABLE, Fate, Passage, Plot

_DEEDS = ("move", "act", "attack", "cast", "stunt", "inspire", "intimidate")
_ASSAULTS = ("attack", "cast")
_ENTRIES = ("joined", "revealed")
_CURES = {"stand": "prone", "rearm": "disarmed", "bandage": "bleeding"}
_TRICKS = {"grapple": "grappled", "trip": "prone", "disarm": "disarmed", "blind": "blinded", "stun": "stunned"}
SLAIN = 5
_TAN_67_5 = 2.4


def _is_caught(event: SeenEvent) -> bool:
    return bool(event["kind"] == "lost_turn" and event["cause"] == "surprised")


class RoundPlot(GoPlot):
    """The order of turns goes with the arithmetic."""

    fates = {**Plot.fates, **dict.fromkeys(("ladder", "initiative", "roll_off"), "aside"), "turn": "routine"}
    weights = {**Plot.weights, "slain": GRAVE, **dict.fromkeys(("damage", "gained", "thrown"), NOTABLE)}
    endings = frozenset(("fight_end",))
    of_the_fight = frozenset(("engaged",))

    def fate(self, event: SeenEvent, passage: Sequence[SeenEvent]) -> Fate:
        """A Turn in which he does nothing is told, or the post would pass him over."""
        if event["kind"] == "lost" and event["condition"] == "surprised":
            return "aside"
        return "told" if event.get("idle") else super().fate(event, passage)

    def refine(self) -> None:
        """A scene has its own ways to join one man's deeds."""
        for passage in filter(self.may_fold, self.told):
            passage.events = [event | {"again": False} if event.get("again") else event for event in passage.events]
        super().refine()
        caught = [each for each in self.told if all(_is_caught(e) for e in each.events) and self.may_fold(each)]
        # All who are surprised are so from the start, whenever their Turns come.
        for passage in caught[1:]:
            caught[0].events += passage.events
            caught[0].recast()
            self.told.remove(passage)
        if caught:
            self._open_with(caught[0])
        for passage in filter(self.may_fold, self.told):
            marks = {"in_scene": True, "riposte": False, "sequel": bool(passage.reaction)}
            passage.events = [
                e | marks | {"answers": e["riposte"]} if e["kind"] in _ASSAULTS else e for e in passage.events
            ]

    def _open_with(self, passage: Passage) -> None:
        """It goes before the round's first deed, unless one of its people has only come in since."""
        earlier = self.told[: self.told.index(passage)]
        entries = [n + 1 for n, each in enumerate(earlier) if each.has(*_ENTRIES) and each.people & passage.people]
        deeds = (n for n, each in enumerate(earlier) if each.has(*_DEEDS) and n >= max(entries, default=0))
        self.told.remove(passage)
        self.told.insert(next(deeds, len(earlier)), passage)

    def follows(self, before: Passage, passage: Passage) -> None:
        """Whom his last deed has named, the next need not."""
        super().follows(before, passage)
        if before.actor == passage.actor and passage.events[0].get("in_scene"):
            passage.recast(sequel=True)
        if any((each["kind"], each["target"]) == ("attack", passage.actor) for each in before.events):
            if (passage.events[0]["kind"], passage.events[0]["target"]) == ("cast", before.actor):
                passage.recast(met=True)
            # A blow is told as an answer only right after the one that it answers.
            passage.events = [
                each | {"riposte": True} if each.get("answers") and each["target"] == before.actor else each
                for each in passage.events
            ]
        last, first = [each for each in before.events if each["kind"] in _DEEDS][-1:], passage.events[0]
        if last and first["target"] and not last[0].get("mount"):
            is_named = (last[0]["actor"], last[0]["target"]) == (first["actor"], first["target"])
            passage.recast(met=first.get("met") or is_named)
            if is_named and passage.reaction and passage.reaction["other"] == first["target"]:
                # He has only seen what he has just done.
                self.asides.append(Passage([passage.reaction]))
                passage.reaction = None


class Narration(Narrator):
    """Tells a passage of a round."""

    plot = RoundPlot
    forwards = {**Narrator.forwards, **dict.fromkeys(_DEEDS, "deeds")}

    def slots(self, e: SeenEvent, values: Values) -> Mapping[str, Beat]:
        foe = {"e": e, "near": values.get("near"), "mount": e.get("mount"), "case": "acc"}
        return {"foe": Beat("foe", foe), "blow": Beat("blow", foe), "victim": Beat("victim", {"e": e})}

    def tell_ladder(self, e: SeenEvent) -> Part:
        people = actors(self.take("initiative"))
        self.take("roll_off")
        key = "late" if e["late"] else "ahead" if people[1:] else "alone" if people else "unseen"
        return self.beat(f"ladder.{key}", people=people, many=len(people) > 1)

    def tell_lost_turn(self, e: SeenEvent) -> Part:
        people = actors([e, *self.take("lost_turn", cause=e["cause"])])
        return Sentence(self.beat(f"lost_turn.{e['cause']}", e=e, people=people, many=len(people) > 1))

    def tell_fight_end(self, e: SeenEvent) -> Part:
        self.take("lost")
        return self.beat("fight_end.over", e=e)

    # Deeds. `near`: he has just gone toward the target, who need not be named again.

    def tell_deeds(self, e: SeenEvent) -> Part:
        run = sorted([e, *self.take(*_DEEDS), *self.take("slain", outright=True)], key=lambda deed: deed["beat"])
        parts: list[Part] = []
        toward = e["target"] if e.get("met") else None
        for way, group in groupby(run, lambda deed: deed["kind"] == "move" and (deed["verb"], deed["toward"])):
            deeds = list(group)
            if way:
                metres, toward = sum(each["distance"] for each in deeds), way[1]
                parts.append(self.beat("does.move", e=deeds[-1], start=deeds[0]["from"], metres=metres))
            else:
                for deed in deeds:
                    parts += self.clauses(deed, near=bool(toward) and deed["target"] == toward)
        who = Who(e["actor"])
        return self.beat("deeds.listed", subject=self.beat("again", who=who) if e["again"] else who, deeds=parts)

    def clauses(self, deed: SeenEvent, *, near: bool) -> Sequence[Part]:
        return [self.beat(f"does.{deed['kind']}", e=deed, near=near)]

    def tell_does_move(self, e: SeenEvent, start: Sequence[float], metres: float) -> Part:
        key = (
            "withdraw"
            if e["verb"] == "withdraw"
            else "away"
            if not e["toward"]
            else "up_to"
            if e["arrived"]
            else "toward"
        )
        far = round(metres) if metres >= 1 else round(metres, 1) or metres
        way = "" if e["toward"] else self.beat("way", start=start, end=e["to"])
        return self.beat(f"does.move.{key}", e=e, who=e["toward"], far=far, short=metres < 3, way=way)

    def tell_way(self, start: Sequence[float], end: Sequence[float]) -> Part:
        x, y = end[0] - start[0], end[1] - start[1]
        point = ("n" if y > 0 else "s") * (abs(y) * _TAN_67_5 > abs(x))
        point += ("e" if x > 0 else "w") * (abs(x) * _TAN_67_5 > abs(y))
        return point and self.beat(f"way.{point}")

    def tell_does_act(self, e: SeenEvent, near: bool = False) -> Part:
        if e["verb"] in _CURES:
            self.take("lost", actor=e["target" if e["verb"] == "bandage" else "actor"], condition=_CURES[e["verb"]])
        freed = actors(self.take("lost", condition="grappled")) if e["verb"] == "release" else []
        return self.beat(f"does.act.{e['verb']}", e=e, near=near, freed=freed)

    def tell_does_attack(self, e: SeenEvent, near: bool = False) -> Part:
        tried = self.take("parry") + self.take("dodge")
        failed = f"missed_{'melee' if e['mode'] == 'opportunity' else e['mode']}"
        return Run(self.onset(e, near=near), self._outcome(e, failed) or self._struck(e, tried))

    def onset(self, e: SeenEvent, *, near: bool) -> Beat:
        """An attack or a spell, without what comes of it."""
        answers = e["riposte"] and not (near or e["again"])
        if e["kind"] == "cast":
            key = "does.cast.at"
        elif e["mode"] == "melee":
            key = "does.attack.answer" if answers else "blow"
        else:
            key = "does.attack." + ("shoot_back" if answers and e["mode"] == "ranged" else e["mode"])
        return self.beat(key, e=e, near=near)

    def tell_blow(self, e: SeenEvent, near: bool) -> Part:
        lands = "success" in e["result"] and not e["foiled"]
        return self.beat("does.attack." + ("fists" if e["weapon"] is None else "armed"), e=e, near=near, lands=lands)

    def tell_does_cast(self, e: SeenEvent, near: bool = False) -> Part:
        tried = self.take("counterspell") + self.take("resist")
        return Run(self.onset(e, near=near), self._outcome(e) or self._struck(e, tried))

    def tell_does_stunt(self, e: SeenEvent, near: bool = False) -> Part:
        self.take("resist")
        trick = f"does.stunt.{e['trick']}"
        if "failure" in e["result"] or e["foiled"]:
            tries = self.beat("does.stunt.tries", e=e, near=near, trick=self.beat(f"{trick}.to"))
            return Run(tries, self._outcome(e, foiled=self.beat(f"{trick}.foiled", e=e)))
        got = self.take("gained", actor=e["target"], condition=_TRICKS[e["trick"]])
        return self.beat(f"{trick}.done", e=e, near=near, unhorsed=bool(got and got[0]["unhorsed"]))

    def tell_does_inspire(self, e: SeenEvent, near: bool = False) -> Part:
        if failure := self._outcome(e):
            return Run(self.beat("does.inspire.tries", e=e, near=near), failure)
        self.take("gained", condition="inspired")
        return self.beat("does.inspire.done", e=e, near=near)

    def tell_does_intimidate(self, e: SeenEvent, near: bool = False) -> Part:
        self.take("resist")
        if not (failure := self._outcome(e)):
            self.take("gained", condition="intimidated")
        tries = self.beat("does.intimidate.at", e=e, near=near)
        return Run(tries, failure or self.beat("does.intimidate.done", e=e, near=near))

    def _outcome(self, e: SeenEvent, failed: str = "failed", foiled: Part = None) -> Part:
        """Why the deed came to nothing, if it did."""
        key = {"critical_failure": "botched", "failure": failed}.get(e["result"], e["foiled"])
        return key and Run(self.beat("links.but_other"), self.beat(f"does.{e['kind']}.{key}", e=e, foiled=foiled))

    def tell_escape(self, e: SeenEvent) -> Part:
        tries = [e, *self.take("escape")]
        self.take("lost", actor=e["actor"], condition="grappled")
        key = "free" if "success" in tries[-1]["result"] else "held"
        return self.beat(f"escape.{key}", e=e, again=len(tries) > 1, grip=self.beat("escape.grip", e=e))

    # Harm

    def _struck(self, e: SeenEvent, tried: Sequence[SeenEvent]) -> Part:
        return Run(":", self.beat("struck", e=e, tried=tried))

    def tell_struck(self, e: SeenEvent, tried: Sequence[SeenEvent]) -> Part:
        """Why the target did not save himself, and what he suffers."""
        melee = e.get("mode") == "melee"
        if e["result"] == "critical_success":
            guard = "overwhelmed" if melee else "outpaced"
        else:
            guard = tried[-1]["kind"] if tried else e["exposed"] or (e["spent"] and e["kind"] == "attack" and "spent")
        parts: list[object] = []
        for d in self.take("damage", actor=e["actor"]):
            parts.append((guard or not d["mount"]) and self.beat("struck.rider", e=e, d=d))
            if guard:
                link = ("and" if d["steps"] else "but") + "_other" * d["mount"]
                parts += [self.beat(f"struck.{guard}", melee=melee), self.beat(f"links.{link}")]
            parts += [d["mount"] and self.beat("struck.steed", d=d), self.beat("harm", d=d)]
        return Run(*parts) if parts else self.beat("struck.unseen")

    def tell_harm(self, d: SeenEvent) -> Part:
        if not d["mount"]:
            self.take("gained", actor=d["target"], condition="bleeding")
        if d["grade"] == SLAIN:
            self.take("slain", target=d["target"], mount=d["mount"])
            if not d["mount"]:
                self.take("stress", "gained", actor=d["target"])
            key = "fatal_fall" if d["source"] == "fall" else "fatal"
        elif d["steps"]:
            key = "first" if d["steps"] == d["wounds"] else "another"
        else:
            key = "bruise" if d["source"] in ("fall", "trample") else "scratch"
        return self.beat(f"harm.{key}", d=d)

    def _body(self, e: SeenEvent, role: str) -> Part:
        return self.beat("body", who=Who(e[role]), mount=e["mount"], steed=e["steed"])

    def tell_damage(self, e: SeenEvent) -> Part:
        return Sentence(self._body(e, "target"), self.beat("harm", d=e))

    def tell_slain(self, e: SeenEvent) -> Part:
        return self.beat("deeds", e=e) if e["outright"] else Sentence(self._body(e, "target"), self.beat("slain.dies"))

    def tell_bleed(self, e: SeenEvent) -> Part:
        if self.take("slain", target=e["actor"], mount=e["mount"]):
            return Sentence(self._body(e, "actor"), self.beat("bleed.out"))
        now = 0 < e["grade"] < SLAIN and self.beat("bleed.now", state=self.beat("state", grade=e["grade"]))
        return Sentence(self._body(e, "actor"), self.beat("bleed.on"), now)

    def tell_control(self, e: SeenEvent) -> Part:
        if e["result"] == "failure":
            self.take("gained", condition="balked")
        return self.beat("control." + e["result"].replace("critical_success", "success"), e=e)

    def tell_thrown(self, e: SeenEvent) -> Part:
        self.take("gained", actor=e["actor"], condition="prone")
        falls = [
            self.beat("thrown.lands", e=e, d=d, harm=self.beat("harm", d=d)) for d in self.take("damage", source="fall")
        ]
        return Sentence(self.beat(f"thrown.{e['reason']}", e=e), *falls)

    def tell_gained(self, e: SeenEvent) -> Part:
        falls = self.take("gained", actor=e["actor"], condition="prone") if e["condition"] == "knocked_out" else [e]
        unhorsed = bool(falls and falls[0]["unhorsed"])
        return Sentence(Who(e["actor"]), self.beat(f"gained.{e['condition']}", e=e, unhorsed=unhorsed))

    def tell_lost(self, e: SeenEvent) -> Part:
        people = actors([e, *(self.take("lost", condition="surprised") if e["condition"] == "surprised" else ())])
        return Sentence(self.beat(f"lost.{e['condition']}", who=people[0], people=people, many=len(people) > 1))
