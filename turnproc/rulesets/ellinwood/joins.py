"""What a story of a fight would say twice, and says once."""

from functools import cached_property

from turnproc.core.plot import GRAVE, Passage
from turnproc.rulesets.ellinwood.ways import WaysPlot

_DEEDS = {"shoot": "shot", "attack": "attack"}
"""By a step, the kind of its event."""


class JoinedPlot(WaysPlot):
    """A lift and its throw are one sentence, and so are a flight and its pursuit."""

    _recent: tuple[Passage, ...] = ()
    """The last two that have been told."""

    def refine(self) -> None:
        super().refine()
        for passage in [each for each in self.told if self.may_fold(each)]:
            match passage.events:
                case [{"kind": "floored"}, *_]:
                    self._join_to_lift(passage)
                case [{"kind": "reacted", "fires": True, "does": None}, {"kind": "shot"}, *_]:
                    self._spring_ambush(passage)
                case [{"kind": "heads", "way": "away"}] if self._is_pursued(passage):
                    self.told.remove(passage)
                case [{"kind": "horse", "did": "settles"}] if self._was_spurred(passage):
                    self.told.remove(passage)
                    self.asides.append(passage)
                case [{"kind": "aid", "aid": "dress", "resumed": True, "passed": None}]:
                    self._keep_the_finish(passage)
                case [{"kind": "skipped", "reason": "no_sight", "hindrance": None, "follows": False}]:
                    passage.recast(kind="balked")
        self.place_ways()
        for passage in [each for each in self.told if self.may_fold(each)]:
            self._drop_known_cause(passage)
            self._drop_lost_attacks(passage)

    def _earlier(self, passage: Passage) -> list[Passage]:
        """The latest first."""
        return self.told[: self.told.index(passage)][::-1]

    def _join_to_lift(self, throw: Passage) -> None:
        lift = next((each for each in self._earlier(throw) if each.people & throw.people), None)
        if not lift or lift.reaction or lift.actor != throw.actor or not self.may_fold(lift):
            return
        is_bare = all(each["kind"] in ("grip", "skipped") for each in lift.events[1:]) and not lift.head["follows"]
        if is_bare and lift.events[0]["kind"] == "attack" and lift.head["technique"] == "throw":
            self.told.remove(lift)
            throw.events = [throw.events[0], *throw.events, *lift.events[1:]]
            # That one who has been thrown does not get his own blow in goes without saying.
            foiled = [each for each in throw.events if each["kind"] == "skipped" and each["actor"] != throw.actor]
            self.asides += [Passage([each | {"kind": "forestalled"}], throw.time) for each in foiled]
            throw.events = [each for each in throw.events if each not in foiled]
            throw.recast(kind="hurled")

    def _spring_ambush(self, passage: Passage) -> None:
        """It has been told that his mark has come into view, and that he still waits for one needs no telling."""
        cause, earlier = passage.events[0], self._earlier(passage)
        seen = (
            each for each in earlier if each.head["kind"] in ("appears", "sighted") and each.time >= cause["at"] - 0.5
        )
        if cause["place"] and any(cause["other"] in each.people for each in seen):
            waits = [each for each in earlier if each.head["kind"] == "aim" and each.actor == passage.actor]
            self.told = [each for each in self.told if not (each in waits and each.head["carried_over"])]
            passage.events, passage.manner = passage.events[1:], "ready"
            passage.recast(covering=True)

    def _is_pursued(self, flight: Passage) -> bool:
        """That says it, if anything else is told of him."""
        others = [each for each in self.told if each is not flight and each.head["deed"]]
        chases = (each.head for each in others if each.head["kind"] == "heads" and each.head["way"] == "after")
        is_chased = any((each["actor"], each["goal"]) == (flight.head["goal"], flight.actor) for each in chases)
        return is_chased and not flight.reaction and any(each.actor == flight.actor for each in others)

    def _was_spurred(self, passage: Passage) -> bool:
        return any(each.actor == passage.actor and each.head.get("verb") == "faster" for each in self._earlier(passage))

    def _drop_known_cause(self, passage: Passage) -> None:
        """He does not catch sight of one whom he has been told as heading for."""
        cause = passage.reaction
        if not cause or list(cause["signs"]) != ["seen"] or cause["does"] or cause["place"]:
            return
        if any((e.actor, e.head.get("goal")) == (cause["actor"], cause["other"]) for e in self._earlier(passage)):
            self.asides.append(Passage([cause], passage.time))
            passage.reaction = None
            passage.recast()

    def _drop_lost_attacks(self, passage: Passage) -> None:
        """Nobody sees the blow that another's costs him. Nor is one who does fire this turn said not to get to."""
        is_brawl = passage.has("attack") and not passage.has("down")
        lost = [
            each
            for each in passage.events[1:]
            if each["kind"] == "skipped" and each["step"] in _DEEDS
            if (is_brawl and (each["step"], each["reason"]) == ("attack", "shock"))
            or (each["actor"], _DEEDS[each["step"]]) in self._done
        ]
        self.asides += [Passage([each | {"follows": False}], passage.time) for each in lost]
        passage.events = [each for each in passage.events if each not in lost]

    @cached_property
    def _done(self) -> set[tuple[str, str]]:
        return {(event["actor"], event["kind"]) for event in self.events}

    def _keep_the_finish(self, work: Passage) -> None:
        """Of a dressing that he goes on with and ties off."""
        end = self._next_of(work)
        if end and end.events[0]["kind"] == "aid" and end.head["passed"] is not None and self.may_fold(end):
            is_same = all(end.head[key] == work.head[key] for key in ("actor", "target", "aid", "zone"))
            if is_same and not work.reaction:
                self.told.remove(work)
                end.recast(kind="bandaged")

    def follows(self, before: Passage, passage: Passage) -> None:
        super().follows(before, passage)
        head, self._recent = passage.events[0], (*self._recent[-1:], before)
        if head["kind"] == "horse" and before.actor == passage.actor and len(before.people) == 1:
            passage.recast(rider_met=True)
        elif head["kind"] == "converge" and before.head["kind"] == "appear" and _actors(before) == _actors(passage):
            passage.recast(all_met=True)
        elif head["kind"] == "crossfire" and before.people < passage.people and not before.weight:
            passage.recast(who_met=before.actor)
        elif (setback := _setback(passage)) and self.may_fold(passage):
            others = [_setback(each) for each in self._recent if each.actor != passage.actor]
            passage.recast(kind="hindered_too" if setback in others else head["kind"])
        elif _fires_again(before, passage) and self.may_fold(passage):
            passage.recast(fires_again=True)


def _actors(passage: Passage) -> set[str]:
    return {event["actor"] for event in passage.events}


def _fires_again(before: Passage, passage: Passage) -> bool:
    first, then = before.head, passage.events[0]
    if (first["kind"], then["kind"]) != ("shot", "shot") or passage.reaction or passage.manner or then["called"]:
        return False
    is_single = sum(event["kind"] == "shot" for event in passage.events) == 1
    is_same = all(first[key] == then[key] for key in ("actor", "target", "item", "at_horse"))
    return is_single and is_same and before.weight < GRAVE


def _setback(passage: Passage) -> tuple[str, ...] | None:
    head = passage.events[0]
    is_bare = head["kind"] in ("skipped", "balked") and not (head["follows"] or passage.events[1:])
    return (head["step"], head["reason"], head["hindrance"]) if is_bare else None
