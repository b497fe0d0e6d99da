"""The beats that only a story by scenes has: runs of like deeds, which `plot` has folded into one."""

from collections.abc import Sequence
from typing import Any

from turnproc.core.events import SeenEvent
from turnproc.core.narration import Beat, Named, Part, Run, Sentence, Who, actors
from turnproc.rulesets.ellinwood.joins import JoinedPlot
from turnproc.rulesets.ellinwood.narration import Narration, is_shielded

_REGIONS = {"head": ("head", "neck"), "body": ("chest", "belly", "groin"), "legs": ("thigh", "knee", "shin", "foot")}
_LIGHT_BLEEDING = ("bleeds.minor", "bleeds.ordinary")
_JOINT = "injured.damaged_joint"


def _region(zone: str) -> str:
    return next((region for region, zones in _REGIONS.items() if zone.endswith(zones)), "arms")


class Story(Narration):
    """Tells a passage of a fight, folded or not."""

    plot = JoinedPlot
    _joint_told: SeenEvent | None = None
    """The wound whose damaged joint has been told with its bullet."""

    # `met`: the sentence before has named the target.

    def tell_attack(self, e: SeenEvent) -> Part:
        if not e.get("met"):
            return super().tell_attack(e)
        return Run(self.beat("striker", e=e), self.beat("strike", e=e, met=True, ready=False))

    def tell_shot(self, e: SeenEvent, met: bool = False) -> Part:
        return super().tell_shot(e, met or (e.get("met", False) and not e["at_horse"] and not e.get("called")))

    def tell_single(self, e: SeenEvent, met: bool = False) -> Part:
        """Plain hits and misses are so many that their sentences must differ in shape."""
        if not self._is_plain(e):
            return super().tell_single(e, met)
        if e.get("fires_again") and e["outcome"] == "miss":
            return self.beat("shot.next_wide", e=e)
        if e.get("fires_again"):
            return Run(self.beat("shot.again", e=e), self._bullet(e), self._joint())
        usual, key = super().tell_single(e, met), f"frames.{e['outcome']}"
        is_bare = not (met or e["called"] or e["at_horse"] or e.get("pellets") or e.get("covering"))
        if is_bare and e["mode"] != "sniper" and not self.predates(key, "shot.at", f"firing.{e['mode']}"):
            usual = self.beat(key, e=e, usual=usual)
        return Run(usual, e["outcome"] == "hit" and self._joint())

    def _is_plain(self, e: SeenEvent) -> bool:
        is_plain = e["outcome"] == "miss" or (e["outcome"] == "hit" and bool(e["zones"]) and not e["at_horse"])
        return is_plain and not self.predates(f"ends.{e['outcome']}", "single.bullet", f"bullet.{e['outcome']}")

    def _bullet(self, e: SeenEvent) -> Part:
        if not self._is_plain(e):
            return super()._bullet(e)
        return self.beat(f"ends.{e['outcome']}", e=e, region=e["zones"] and _region(e["zones"][0]))

    def _joint(self) -> Part:
        """That a bullet has caught a joint is no sentence of its own."""
        match [each for each in self._waiting if each["kind"] == "hurt"]:
            case [{"injury": "damaged_joint"} as hurt] if not (hurt.get("again") or self.is_replaced(_JOINT)):
                self._joint_told = hurt
                return self.beat("ends.joint")
        return None

    def tell_landed(self, e: SeenEvent, **others: Any) -> Part:
        is_parried = is_shielded(e) and len(e["zones"]) == 1
        if is_parried and not self.predates("landed.parried", "landed.blow", "landed.shielded"):
            return self.beat("landed.parried", e=e, **others)
        return super().tell_landed(e, **others)

    def tell_missed(self, e: SeenEvent, **others: Any) -> Part:
        """A bruise that he gives himself is how the blow ends."""
        older = ("does.fumble", "missed.evaded", "missed.guessed", "missed.awaited")
        bruise = {"actor": e["actor"], "source": "fumble", "injury": None, "bleeding": None}
        if self.predates("missed.bruised", *older) or not (hurts := self.take("hurt", **bruise)):
            return super().tell_missed(e, **others)
        zones = list(dict.fromkeys(each["zone"] for each in hurts))
        return Run(self.beat("missed.blow", e=e, **others), self.beat("missed.bruised", e=e, zones=zones))

    def tell_move(self, e: SeenEvent) -> Part:
        over = [each.place for each in e.get("passed", ()) if each.how == "over"]
        is_bare = len(over) == len(e.get("passed", ())) and not (e["goal"] or e.get("toward") or e.get("reached"))
        if over and is_bare and e["manner"] == "ride" and not self.predates("rides_over", "among.ride", "move.ride"):
            return self.beat("rides_over", e=e, places=over)
        return super().tell_move(e)

    def tell_manoeuvre(self, e: SeenEvent) -> Part:
        if (e["verb"], e["passed"]) == ("faster", False) and not self.predates("spurs_in_vain", "manoeuvre.failed"):
            return self.beat("spurs_in_vain", e=e)
        return super().tell_manoeuvre(e)

    def beat(self, key: str, /, **values: Any) -> Beat:
        """One presses a wound and not a limb, which a GM's own phrase for the `patient` cannot say."""
        is_pressing = key == "aids.staunch" and not self.predates("pressing", key, "patient")
        return super().beat("pressing" if is_pressing else key, **values)

    def tell_aids_dress(self, e: SeenEvent) -> Part:
        """Whom and where was told when it began."""
        if e["resumed"] and e["passed"] is None and not self.predates("bandaging", "aids.dress.working", "patient"):
            return self.beat("bandaging", e=e)
        return super().tell_aids_dress(e)

    def tell_shots(self, e: SeenEvent) -> Part:
        """All but the last have missed."""
        shots = self.take("shot")
        last, beast = shots[-1], self.take("horse_hurt", actor=e["target"])
        is_one_gun = len({each["item"].id for each in shots}) == 1 and not e.get("item_met")
        fires = self.beat("shots.at", e=last, n=len(shots), is_one_gun=is_one_gun)
        if last["hit"] or last["outcome"] in ("horse", "rider"):
            end = Run(self.beat("shots.last", e=last, n=len(shots)), self.beat(f"bullet.{last['outcome']}", e=last))
        else:
            is_covered = all(each["outcome"] == "cover" for each in shots)
            end = Run(self.beat("shots.cover" if is_covered else "shots.wide", e=last, n=len(shots)))
        horse = beast and Run(".", self.beat("beast", e=beast[0], aimed=e["at_horse"]))
        return Run(fires, end, horse, self._after(e["target"], "stop"))

    def tell_blows(self, e: SeenEvent) -> Part:
        attacks = self.take("attack")
        zones = [zone for each in attacks for zone in each["zones"]]
        key = "blows.landed" if zones[1:] else "blows.one" if zones else "blows.missed"
        # A story keeps no tally: a place is named once, and many places by the parts of the body.
        zones = list(dict.fromkeys(zones))
        regions = [Named("regions", each) for each in dict.fromkeys(map(_region, zones))]
        key = "blows.all_over" if zones[2:] or (zones[1:] and not regions[1:]) else key
        said = self.beat(key, e=attacks[-1], met=e.get("met"), n=len(attacks), zones=zones, regions=regions)
        return Run(said, self._after(e["target"], "stop", e["actor"]))

    def tell_hurled(self, e: SeenEvent) -> Part:
        """A lift, and the throw that ends it."""
        self.take("floored", "grip")
        return Run(self.beat("hurled.down", e=e), self._after(e["target"], "stop", e["actor"]))

    def _signs(self, hurts: Sequence[SeenEvent]) -> list[Beat]:
        """That a bullet wound bleeds is no news. Where there is only one wound, its place has just been named."""
        signs = [each for each in super()._signs(hurts) if each.key != _JOINT or each.values["e"] != self._joint_told]
        if all(each["source"] == "bullet" for each in hurts):
            signs = [each for each in signs if each.key not in _LIGHT_BLEEDING or self.is_replaced(each.key)]
        if hurts[1:] or self.predates("injured.joint_there", _JOINT):
            return signs
        there = "injured.joint_there"
        return [self.beat(there, **each.values) if each.key == _JOINT else each for each in signs]

    def _together(self, e: SeenEvent, kind: str, alone: str, key: str) -> Part:
        people = list(dict.fromkeys(actors(each for each in self._waiting if each["kind"] == kind)))
        if not people[1:]:
            return self.beat(alone, e=e)
        return Sentence(self.beat(key, e=e, people=people, at_first=e.get("at_first"), n=len(self.take(kind))))

    def tell_crossfire(self, e: SeenEvent) -> Part:
        shooters = {each["actor"] for each in self._waiting if each["kind"] == "shot"}
        if len(shooters) == 2 and (who := e.get("who_met")) and self.take("shot"):
            return Sentence(self.beat("crossfire.joined", e=e, who=Who(who), other=Who(min(shooters - {who}))))
        return self._together(e, "shot", "shots", "crossfire.wide")

    def tell_fusillade(self, e: SeenEvent) -> Part:
        return self._together(e, "shot", "shots", "fusillade.wide")

    def tell_sparring(self, e: SeenEvent) -> Part:
        return self._together(e, "attack", "blows", "sparring.even")

    def tell_heard(self, e: SeenEvent) -> Part:
        """One bullet, and how he takes it, are one sentence."""
        is_alone = not any(each["kind"] in ("heard", "horse_hurt") for each in self._waiting)
        if not (is_alone and e["what"] == "shot" and e["target"] and e["zones"]):
            return super().tell_heard(e)
        sound, felt = self.beat("heard.shot", e=e, times=1), self.beat("heard.felt.shot", e=e)
        return Run(Sentence(sound), felt, self._after(e["target"], "and", e["target"]))

    def tell_appear(self, e: SeenEvent) -> Part:
        return self.beat("appearing", e=e, people=actors(self.take("appears")))

    def tell_appears(self, e: SeenEvent) -> Part:
        return self.beat("appearing", e=e, people=actors([e]))

    def tell_converge(self, e: SeenEvent) -> Part:
        ways = self.take("move", "heads")
        people = list(dict.fromkeys(actors(ways)))
        if not people[1:]:
            return self.beat(ways[0]["kind"], e=ways[0])
        return Sentence(self.beat("heads.many", e={"way": "toward"} | e, who=Who(e["goal"]), people=people))

    def tell_loading(self, e: SeenEvent) -> Part:
        steps, goes_on = [each["step"] for each in self.take("load_step")], bool(self.take("load_progress"))
        key = "loading.rounds" if set(steps) == {"round"} else "loading.begun" if goes_on else "loading.steps"
        return Sentence(self.beat(key, e=e, n=steps.count("round"), goes_on=goes_on))

    def tell_repeated(self, e: SeenEvent) -> Part:
        """Nothing: the first of its events takes the others."""

    def _tell_lost_step(self, e: SeenEvent) -> Part:
        """The plot has put why it was lost in the event's kind."""
        return self.beat(f"{e['kind']}.step", e=e, step=Named("verbs", e["step"]))

    tell_thwarted = tell_forestalled = tell_balked = tell_hindered_too = _tell_lost_step

    def tell_thwarted_again(self, e: SeenEvent) -> Part:
        first = self.take("skipped", "thwarted", "balked")[0]
        return self.beat(first["kind"], e=first)

    def tell_heads(self, e: SeenEvent) -> Part:
        return Sentence(self.beat("heads.ride" if e["manner"] == "ride" else "heads.go", e=e, who=Who(e["goal"] or "")))
