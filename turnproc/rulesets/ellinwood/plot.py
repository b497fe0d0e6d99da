"""How much each event of a fight matters to its story, and which of them are told in one breath."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from turnproc.core.events import SeenEvent
from turnproc.core.geometry import angle_between, bearing, distance
from turnproc.core.plot import GRAVE, NOTABLE, PLAIN, Fate, Fold, Passage, Plot
from turnproc.rulesets.ellinwood.model.events import Thing
from turnproc.rulesets.ellinwood.model.sites import Landmark
from turnproc.rulesets.ellinwood.model.vocabulary import HALF

_MOVES = ("move", "heads", "posture", "turned", "climb", "manoeuvre", "retreat")
_ATTACKS = ("attack", "shot", "throw", "whip")
_RUNS = {"jog": "running", "zigzag": "running", "sprint": "running", "trot": "riding", "gallop": "riding"}
_SHORTEST_WAY, _BESIDE, _AHEAD = 1.5, 2, 35
_OF_THE_RULEBOOK = (
    "burdened", "counter_", "fair_", "hold", "leads_hostage", "lock_zone", "mounted", "must_", "no_brawl",
    "no_direction", "no_goal", "no_hostage", "no_mode", "no_spotting", "no_technique", "no_zones", "not_cavalry",
    "not_in_brawl", "not_lying", "not_mounted", "not_standing", "not_subdued", "only_wrestling", "ready_moves", "self_",
    "shot_at_a_run", "snap_only", "splint_on", "support", "technique_", "too_heavy", "too_many", "two_", "unfair",
    "unskilled", "wrestle_", "zone_needs", "zone_of",
)  # fmt: skip
"""How the reasons begin that no onlooker would give for a step's failing. They go with the arithmetic."""


def _is_bare(passage: Passage, kind: str) -> bool:
    """It opens with a deed of this kind, and nothing else is done in it."""
    return passage.events[0]["kind"] == kind and all(e["kind"] == kind or not e["deed"] for e in passage.events)


def _has_missed(passage: Passage) -> bool:
    hits = (e for e in passage.events if e.get("zones") or e.get("technique") or e.get("outcome") in ("horse", "rider"))
    return not passage.weight and not any(hits)


def _shots(passage: Passage) -> Hashable:
    shots = [e for e in passage.events if e["kind"] == "shot"]
    if not _is_bare(passage, "shot") or passage.has("stray") or any(e["zones"] for e in shots[:-1]):
        return None
    return passage.actor, shots[0]["target"], shots[0]["item"].id, shots[0]["at_horse"]


def _blows(passage: Passage) -> Hashable:
    head = passage.head
    if not _is_bare(passage, "attack") or head["mode"] == "wrestle" or head["cause"] == "helpless":
        return None
    is_alone = sum(e["kind"] == "attack" for e in passage.events) == 1 and not head["blocked"]
    is_fumbled = any(e["kind"] == "hurt" and e["actor"] != head["target"] for e in passage.events)
    return (passage.actor, head["target"], head["item"] and head["item"].id) if is_alone and not is_fumbled else None


def _crossfire(passage: Passage) -> Hashable:
    head = passage.head
    is_wasted = head["kind"] in ("shot", "shots") and not passage.has("reacted") and _has_missed(passage)
    return frozenset((head["actor"], head["target"])) if is_wasted and not head["at_horse"] else None


def _fusillade(passage: Passage) -> Hashable:
    return passage.head["target"] if _crossfire(passage) else None


def _sparring(passage: Passage) -> Hashable:
    head = passage.head
    is_wasted = (head["kind"] == "blows" or _blows(passage)) and _has_missed(passage)
    return frozenset((head["actor"], head["target"])) if is_wasted else None


def _loading(passage: Passage) -> Hashable:
    head = passage.head
    return (passage.actor, head["gun"]) if head["kind"] in ("load_step", "load_progress") else None


def _appearing(passage: Passage) -> Hashable:
    return (passage.time, passage.head["place"].name) if passage.head["kind"] == "appears" else None


def _converging(passage: Passage) -> Hashable:
    head = passage.head
    is_bare = head["kind"] in ("move", "heads") and not (passage.events[1:] or head["carried"] or head.get("passed"))
    if not is_bare or not head["goal"] or head["manner"] not in ("own", "ride"):
        return None
    return head["goal"], head["manner"], head["gait"], head.get("way")


def _sounds(passage: Passage) -> Hashable:
    head = passage.head
    return repr([head.get(key) for key in ("what", "place", "other", "compass")]) if head["kind"] == "heard" else None


def _thwarted(passage: Passage) -> Hashable:
    head = passage.head
    is_setback = head["kind"] in ("skipped", "thwarted", "balked") and not passage.events[1:]
    return (passage.actor, head["step"]) if is_setback else None


def _names_a_place(way: SeenEvent) -> bool:
    return bool(way.get("toward") or way.get("passed") or any(each.kind != "area" for each in way.get("reached", ())))


def _worth_naming(way: SeenEvent) -> list[Landmark]:
    """Of what he passes: not a door of a house that is named anyway, nor what he goes round on the way through one."""
    is_housed = any(each.kind == "building" for each in (*way["left"], *way["reached"]))
    is_through = any(each.how == "through" for each in way["passed"])
    return [
        each
        for each in way["passed"]
        if not ((is_housed and each.kind == "door") or (is_through and each.how == "round"))
    ]


class FightPlot(Plot):
    """Six misses are one sentence, and routine bleeding is none."""

    fates = {
        **Plot.fates,
        **dict.fromkeys(("bled", "breathed", "rolled"), "routine"),
        **dict.fromkeys(("turned", "pursuit", "aiming"), "trifle"),
        "adapted": "aside",
    }
    weights = {
        **Plot.weights,
        **dict.fromkeys(("down", "surrender", "blast"), GRAVE),
        **dict.fromkeys(("unseated", "floored", "wrenched", "disarmed", "grip", "released", "flees", "woke"), NOTABLE),
        **dict.fromkeys(("bind", "unbind", "roped", "unroped", "defiance", "horse_hurt", "give", "contact"), NOTABLE),
    }
    shared = frozenset(("blast",))
    located = frozenset(("blast",))
    ongoing = frozenset(("aiming", "load_progress"))
    folds = (
        Fold("shots", _shots),
        Fold("blows", _blows),
        Fold("crossfire", _crossfire),
        Fold("fusillade", _fusillade),
        Fold("sparring", _sparring),
        Fold("appear", _appearing),
        Fold("converge", _converging),
        Fold("loading", _loading),
        Fold("repeated", _sounds),
        Fold("thwarted_again", _thwarted),
    )

    def weight(self, event: SeenEvent) -> int:
        match event:
            case {"kind": "hurt"}:
                is_bruise = event["source"] in ("blow", "weak") and not (event["bleeding"] or event["injury"])
                return PLAIN if is_bruise else NOTABLE
            case {"kind": "shock" | "panic", "passed": False}:
                return NOTABLE
            case {"kind": "horse", "did": "dies" | "collapses" | "bolts"}:
                return NOTABLE
        return super().weight(event)

    def fate(self, event: SeenEvent, passage: Sequence[SeenEvent]) -> Fate:
        match event:
            case {"kind": "bled"} if any(e["kind"] == "down" and e["actor"] == event["actor"] for e in passage):
                return "told"
            case {"kind": "move", "manner": "own", "goal": None} if event["metres"] < _SHORTEST_WAY:
                return "told" if event.get("passed") or event.get("reached") else "trifle"
            case {"kind": "horse", "did": "rears"} if not any(e["kind"] in ("saddle", "horse_hurt") for e in passage):
                return "routine"
            case {"kind": "horse", "did": "jumps"} if self._rides_over(event):
                return "routine"
            case {"kind": "door", "did": "passes"} | {"kind": "hostage", "kept": True}:
                return "trifle"
            case {"kind": "skipped", "unplayed": True} if event is passage[0]:
                return "note"
        return super().fate(event, passage)

    def _rides_over(self, jump: SeenEvent) -> bool:
        """His ride is told as going over something with a name."""
        ways = (e for e in self.events if e["kind"] == "move" and e["actor"] == jump["actor"])
        return any(each.how == "over" for way in ways for each in way.get("passed", ()))

    def repeated(self, passage: Passage) -> Hashable:
        """A shot is made "again" whatever comes of it, and a blow only if it goes as the last did."""
        head = passage.head
        is_said = head.get("counter") or head.get("fires_again")
        if head["kind"] not in _ATTACKS or passage.events[0] is not head or is_said:
            return None
        how = head["kind"] == "attack" and (tuple(head["zones"]), head["technique"], head["tried"])
        return head["kind"], head["actor"], head["target"], how

    @cached_property
    def _climbs(self) -> list[SeenEvent]:
        return [event for event in self.events if event["kind"] == "climb"]

    def elevation(self, passage: Passage) -> float:
        """Before a climb he is at its other end."""
        climbs = (e for e in self._climbs if e["actor"] == passage.actor)
        if climb := next((e for e in climbs if e["at"] >= passage.time and e["did"] in ("up", "down")), None):
            return 0 if climb["did"] == "up" else float("inf")
        return super().elevation(passage)

    def refine(self) -> None:
        for passage in [each for each in self.told if self.may_fold(each)]:
            head = passage.events[0]
            if head["kind"] == "skipped" and not head["hindrance"] and head["reason"].startswith(_OF_THE_RULEBOOK):
                self.asides.append(Passage([head], passage.time))
                passage.recast(kind="thwarted")
            elif head["kind"] == "move":
                self._place_way(passage)
            elif head["kind"] == "climb" and head["path"]:
                passage.recast(path=head["path"][-1:] if head["did"] == "down" else head["path"][:1], elevation=0)
            elif head["kind"] == "horse":
                self._join_to_wound(passage)
        for passage in [each for each in self.told if each.events[0]["kind"] == "sighted" and self.may_fold(each)]:
            self._place_sighting(passage)
        for passage in [each for each in self.told if each.events[0]["kind"] == "reacted"]:
            self._place_watched_way(passage)
        self.told.sort(key=self.sort_key)
        for passage in [each for each in self.told if self.may_fold(each)]:
            head = passage.events[0]
            if head["kind"] == "reacted" and not head["fires"]:
                self._lead_in(passage)
            elif head["kind"] in ("shot", "throw"):
                ways = (each for each in self.told if each.head["kind"] == "move" and each.actor == head["actor"])
                gait = next((w.head["gait"] for w in ways if w.head["at"] <= passage.time < w.time), None)
                passage.manner = _RUNS.get(gait or "", "")
        self._keep_last_push()
        first = {
            (p.actor, p.head["goal"] or p.head["compass"], p.head["way"]): p for p in self.told[::-1] if p.has("heads")
        }
        # He is said to head somewhere once, however often he changes his gait.
        self.told = [each for each in self.told if not each.has("heads") or each.reaction or each in first.values()]

    def polish(self) -> None:
        for n, passage in enumerate(self.told):
            later = [each for each in self.told[n + 1 :] if each.people == passage.people]
            if passage.head["kind"] in ("crossfire", "sparring"):
                passage.recast(at_first=any(not _has_missed(each) for each in later))

    def _place_way(self, passage: Passage) -> None:
        """One that only heads somewhere is told as it begins, and one that ends in an assault not at all."""
        way = passage.events[0]
        if way["manner"] == "led":
            return self._lead_along(passage)
        if way["manner"] == "ride" and self._has_bolted(way) and not passage.events[1:]:
            return self.told.remove(passage)
        if way.get("passed"):
            passage.recast(passed=_worth_naming(way))
        if not (way["goal"] or _names_a_place(way) or passage.events[1:]):
            self._find_bearing(passage)
            if passage.head["kind"] == "move" and way["manner"] == "ride":
                passage.recast(kind="heads", way="toward")
                passage.time = way["at"]
            way = passage.events[0]
        if not way["goal"] or any(each.how == "through" for each in way.get("passed", ())) or passage.events[1:]:
            return None
        passage.time = way["at"]
        own = (each for each in self.told if each.actor == way["actor"] and each.time >= way["at"])
        following = next((each for each in own if each is not passage), None)
        if following and following.head["kind"] == "contact" and following.head["target"] == way["goal"]:
            self.told.remove(passage)
        return None

    def _place_watched_way(self, reaction: Passage) -> None:
        """He is at a watched place a little before his way to it ends, and the way is told first."""
        cause = reaction.events[0]
        for each in self.told if cause["place"] else ():
            way = each.head
            if (way["kind"], way["actor"]) == ("move", cause["other"]) and not each.events[1:]:
                leads_there = any(mark.place == cause["place"] for mark in way.get("reached", ()))
                if leads_there and way["at"] <= reaction.time < each.time:
                    each.time = reaction.time

    def _has_bolted(self, way: SeenEvent) -> bool:
        """In this turn, which says all that there is to say of the ride."""
        bolts = (e for e in self.events if e["kind"] == "horse" and e["did"] == "bolts")
        return any(e["actor"] == way["actor"] and (e["at"] or 0) < way["at"] for e in bolts)

    def _lead_along(self, passage: Passage) -> None:
        """A hostage's steps are told with his holder's."""
        led = passage.head
        for each in self.told:
            if each.head["kind"] == "move" and (each.actor, each.head["at"]) == (led["goal"], led["at"]):
                each.manner = "shielded"
                each.recast(other=led["actor"])
                return self.told.remove(passage)
        return None

    def _place_sighting(self, passage: Passage) -> None:
        """One who comes into view is told with where, and before the way that he comes."""
        people = {event["actor"] for event in passage.events}
        ways = [each for each in self.told if each.actor in people and each.head.get("until", -1) >= passage.time]
        if not ways and (door := self._door_before(passage)):
            door.events += [event for event in passage.events if event["actor"] != door.actor]
            door.recast()
            return self.told.remove(passage)
        time = min([passage.time, *(each.time for each in ways)])
        point = self.where.position(passage.actor, time - HALF)
        figure = self.where.figures.get(passage.actor or "")
        mark = self.where.landmark(point) if point and not (figure and figure.elevation) else None
        if mark and len(people) == 1:
            passage.recast(kind="appears", place=Thing("", mark.label, dict(mark.forms or {})))
        passage.time = time
        passage.recast(until=time or HALF)
        self.told.remove(passage)
        return self.told.insert(sum(each.head["kind"] in ("appears", "sighted") for each in self.told), passage)

    def _door_before(self, sighting: Passage) -> Passage | None:
        """The one whose opening has just shown them."""
        doors = (each for each in self.told if each.head["kind"] == "door" and each.time == sighting.time)
        return next((each for each in doors if each.head["did"] in ("opens", "forces")), None)

    def _join_to_wound(self, passage: Passage) -> None:
        """What a horse does when it is hit is told with the hit."""
        for each in reversed(self.told[: self.told.index(passage)]):
            is_hit = any(e["kind"] == "horse_hurt" and e["actor"] == passage.actor for e in each.events)
            if is_hit and each.time == passage.time:
                each.events, each.weight = each.events + passage.events, max(each.weight, passage.weight)
                each.recast()
                return self.told.remove(passage)
        return None

    def _lead_in(self, passage: Passage) -> None:
        """A branch is told with the first deed that comes of it, unless something comes between them."""
        cause, later = passage.events[0], self.told[self.told.index(passage) + 1 :]
        tracks = {each: "moves" if each.head["kind"] in _MOVES else "actions" for each in later if each.head["deed"]}
        own = (each for each in tracks if each.actor == cause["actor"] and tracks[each] in cause["tracks"])
        first = next((each for each in own if tracks[each] == "actions" or each.head["at"] > passage.time), None)
        if passage.events[1:]:
            return
        if not first:
            if any(cause["actor"] in each.people for each in self.told if each is not passage):
                self.told.remove(passage)
                self.asides.append(passage)
            return
        if all(each.people.isdisjoint(passage.people) for each in later[: later.index(first)]):
            first.reaction = cause
            first.recast()
            self.told.remove(passage)
        elif first.head["kind"] in ("move", "heads"):
            passage.reaction = cause
            passage.recast(kind="sets_off", gait=first.head["gait"], deed=True)
        elif list(cause["signs"]) == ["seen"] and not (cause["does"] or cause["place"]):
            # That he fires at an enemy whom he sees needs no sentence of its own.
            self.told.remove(passage)
            self.asides.append(passage)

    def _find_bearing(self, passage: Passage) -> None:
        """With no place to name, a way is told by the people whom it leads to or from."""
        way, where = passage.events[0], self.where
        if way["manner"] not in ("own", "ride") or way["carried"]:
            return None
        start, end = way["path"][0], way["path"][-1]
        fights = (e for e in self.events if e["kind"] in _ATTACKS and way["actor"] in (e["actor"], e["target"]))
        foes = {who for e in fights for who in (e["actor"], e["target"])}
        seen = [who for who, each in where.figures.items() if who != way["actor"] and not each.last_seen]
        ways = {who: (where.position(who, way["at"] - HALF), where.position(who, way["until"])) for who in seen}
        for who, (was, now) in sorted(ways.items(), key=lambda each: distance(each[1][1] or end, end)):
            assert was and now
            turns = [angle_between(bearing(start, end), bearing(*ends)) for ends in ((start, was), (end, now))]
            if way["manner"] == "own" and distance(end, now) <= _BESIDE and distance(start, now) > _BESIDE + 1:
                return passage.recast(goal=who)
            if who in foes or way["manner"] == "ride":
                if max(turns) <= _AHEAD:
                    is_chase = distance(start, now) - distance(start, was) > way["metres"] / 2
                    return passage.recast(kind="heads", goal=who, way="after" if is_chase else "toward")
                if who in foes and min(turns) >= 180 - _AHEAD:
                    return passage.recast(kind="heads", goal=who, way="away")
        return None

    def _keep_last_push(self) -> None:
        """Of the times that one man drives another back, the last stands for all."""
        pushes: dict[tuple[str, str], list[Passage]] = {}
        for each in self.told:
            if each.head["kind"] == "retreat" and each.head["driven"] and not each.events[1:] and self.may_fold(each):
                pushes.setdefault((each.head["actor"], each.head["other"]), []).append(each)
        for *earlier, last in pushes.values():
            self.told = [each for each in self.told if each not in earlier]
            if earlier and last.head["chaser"] != "shaken":
                last.recast(kind="driven_on")
