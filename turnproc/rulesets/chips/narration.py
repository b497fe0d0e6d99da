"""A turn as beats: the steps and the shots of one part of a go are told together."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from turnproc.core.events import SeenEvent
from turnproc.core.narration import Beat, Capital, Named, Narrator, Part, Run, Sentence, Values, Who
from turnproc.rulesets.chips.plot import ChipsPlot, options, told_options

_RESULTS = ("hit", "miss", "fell")
_OPERATIONS = ("charge", "ram", "cap")


def _shows(e: SeenEvent) -> bool:
    """How well he has rolled. In a scene, a middling roll has no manner."""
    return bool(e["band"]) and not (e["band"] == "middling" and e.get("counted_aside"))


class Narration(Narrator):
    """Tells a passage of a turn. A key that ends in `naming` says its `key` with the gun in that language's forms."""

    plot = ChipsPlot
    forwards = {
        **Narrator.forwards,
        "reload_cap_derringer": "reload_muzzle",
        **{kind: f"shot.{kind}" for kind in _RESULTS},
    }

    def slots(self, e: SeenEvent, values: Values) -> Mapping[str, Beat]:
        gun = "gun_by_name" if e.get("model_met") else "gun_name"
        return {
            "subject": Beat("subject", {"e": e}),
            "hands": Beat("hands", {"e": e}),
            "weapon": Beat(gun, {"gun": e.get("gun"), "model": e.get("model"), "case": "nom"}),
            "rounds": Beat("rounds", {"n": values.get("n", e.get("rounds"))}),
        }

    def tell_reload(self, e: SeenEvent) -> Part:
        moving = self.beat(f"moving_{e['moving']}", e=e) if e["moving"] else ""
        manner = _shows(e) and (e["rounds"] or e["operations"]) and self.beat(f"manner_{e['band']}")
        in_vain = e["rounds"] == 0 and e["mechanism"] != "cap_revolver"
        work = self.beat("reload.naming", e=e, key=f"events.reload_{e['mechanism']}", in_vain=in_vain)
        said = Run(self.beat("reload.opening", e=e, moving=moving), manner, work)
        # In a scene a single mishap or gain shares the sentence, unless that has its "but" already.
        is_done = bool(self._operations(e)) if e["mechanism"] == "cap_revolver" else not in_vain
        return Run(said, self._asides(e) if is_done else Run(".", self.beat("reload_chips", e=e)))

    def _asides(self, e: SeenEvent) -> Part:
        """The end of the sentence of a reload or an aim, and what he has bought or suffered with it."""
        setbacks, gains = told_options(e)
        if e.get("counted_aside") and len(names := setbacks + gains) == 1:
            return Run(self.beat(f"along.{names[0]}", e=e, n=list(e["taken"] or ()).count(names[0])), ".")
        return Run(".", self.beat("reload_chips", e=e))

    def _setbacks(self, e: SeenEvent, names: Sequence[str]) -> list[Beat]:
        return [self.beat(f"option_{name}", e=e, n=list(e["taken"] or ()).count(name)) for name in names]

    def tell_reload_cap_revolver(self, e: SeenEvent, **others: Any) -> Part:
        if not (deeds := self._operations(e)):
            return self.beat("reload.nothing", e=e, deeds=deeds, **others)
        key = "chambers" if not e.get("counted_aside") else "begun" if e["rounds"] == 0 else "briefly"
        return self.beat(f"reload.{key}", e=e, deeds=deeds, **others)

    def _operations(self, e: SeenEvent) -> list[Beat]:
        if (done := e["operations"]) is None:
            return [self.beat(f"seen_{e['base']}")]
        deeds = [self.beat("seen_strip")] if e["cleared"] and e["base"] == "strip" else []
        return deeds + [self.beat(f"operation_{name}", n=done[name]) for name in _OPERATIONS if name in done]

    def tell_reload_chips(self, e: SeenEvent) -> Part:
        setbacks, gains = told_options(e) if e.get("counted_aside") else options(e)
        bad = self._setbacks(e, setbacks)
        good = [self.beat(f"option_{name}", e=e) for name in gains]
        effects = Run() if e.get("counted_aside") else self._effects(e)
        return Run(
            bad and self.beat("aim.setbacks" if e["kind"] == "aim" else "reload.setbacks", e=e, deeds=bad),
            good and self.beat("reload.gains", e=e, deeds=good, despite=bool(bad)),
            effects.parts and self.beat("reload.effects", effects=effects),
        )

    def _effects(self, e: SeenEvent) -> Run:
        stress = list(e["taken"] or ()).count("stress")
        return Run(
            e.get("bonus") and self.beat("chips.aim", e=e),
            *(self.beat(f"reload.{name}", e=e) for name in ("accuracy", "speed") if e[name]),
            stress and self.beat("chips.stress", n=stress),
        )

    def tell_chips(self, e: SeenEvent) -> Part:
        """What a scene leaves out of a reload or an aim."""
        deeds = self._operations(e) if e.get("mechanism") == "cap_revolver" else []
        # Where he has both kept low and shown himself, the figure says what is left of the two.
        belied = ("speed", "cover") if {"limb", "head", "exposed"} & set(options(e)[0]) else ("speed",)
        untold = [name for name in options(e)[1] if name not in (*belied, *told_options(e)[1])]
        deeds += [self.beat(f"option_{name}", e=e) for name in untold]
        effects = Run(deeds and self.beat("chips.deeds", deeds=deeds), *self._effects(e).parts)
        return self.beat("chips.listed", e=e, effects=effects) if effects.parts else None

    def tell_aim(self, e: SeenEvent) -> Part:
        manner = self.beat(f"aim.{e['band']}") if _shows(e) else ""
        return Run(self.beat("aim.takes", e=e, manner=manner), self.beat("reload_chips", e=e))

    def tell_initiative(self) -> Part:
        """It is only arithmetic."""
        return None

    def tell_fight_over(self, e: SeenEvent) -> Part:
        people = [*map(Who, e["standing"])]
        return self.beat("fight_over.won" if people else "fight_over.nobody", people=people)

    def tell_load_step(self, e: SeenEvent) -> Part:
        deeds: list[Beat] = []
        for step, run in groupby(each["step"] for each in [e, *self.take("load_step", part=e["part"])]):
            key, known = f"events.step_{step}", bool(deeds or e["same_gun"])
            deeds.append(self.beat("load_step.naming", e=e, key=key, n=len(list(run)), known=known))
        deeds += [self.beat(f"begins_{each['step']}") for each in self.take("load_progress", part=e["part"])]
        return self.beat("load_step.listed", e=e, deeds=deeds)

    def tell_load_progress(self, e: SeenEvent) -> Part:
        left = self.beat(
            "load_progress." + ("turns" if e["step"] == "reload" else "step"), e=e, n=e["cost"] - e["paid"]
        )
        return Sentence(self.beat("load_progress.labours", e=e), left)

    def tell_shot(self, e: SeenEvent) -> Part:
        n = 1 + len(self.take("shot", part=e["part"]))
        fires = self.beat(f"shot.cued.{e['cue']}" if e.get("cue") else "shot.fires", e=e, n=n)
        clicks = self.take("skipped", hindrance="empty", part=e["part"])
        is_his = any(map(self.is_replaced, _RESULTS))  # The GM's phrases tell bullet by bullet.
        if is_his or not (results := self.take("hit", "miss", part=e["part"])):
            return Sentence(fires, clicks and self.beat("shot.click"))
        return Run(self._volley(e, fires, results), clicks and self.beat("shot.then_click"))

    def _volley(self, e: SeenEvent, fires: Beat, results: Sequence[SeenEvent]) -> Part:
        n, hits = len(results), [each for each in results if each["kind"] == "hit"]
        if not hits:
            return Sentence(fires, self.beat("shot.missed", e=e, n=n, covered=results[0]["covered"]))
        bullets = self.beat("shot.bullets", n=n, hits=len(hits), which=results.index(hits[0]) + 1)
        harm = {"wounds": sum(each["wounds"] for each in hits), "spot": hits[0]["spot"]}
        falls = bool(self.take("fell", actor=e["target"]))
        strikes = self.beat("shot.strikes", e=e, bullets=bullets, hits=len(hits), falls=falls, **harm)
        if falls or harm["spot"] == "head":
            return Run(Sentence(fires), Capital(Sentence(strikes)))
        is_graze = 0 < harm["wounds"] <= len(hits) == 1
        key = "grazes" if is_graze else "wounds" if len(hits) == 1 and harm["wounds"] else "lands"
        return Sentence(fires, self.beat(f"shot.{key}", e=e, n=n, strikes=strikes))

    def tell_skipped(self, e: SeenEvent) -> Part:
        if e["hindrance"] == "empty":
            return self.beat("skipped.click_again" if e["same_gun"] else "skipped.click", e=e)
        self.take("skipped", **{name: e[name] for name in ("step", "reason", "hindrance", "gun")})
        if e["reason"] == "chips":
            return self.beat("skipped.chips", e=e)
        why = "no_gun" if e["reason"] == "forbidden" and not e["gun"] else e["reason"]
        return self.beat("skipped.cannot", e=e, why=self.beat(f"skipped.{why}", e=e))

    def tell_situation(self, e: SeenEvent) -> Part:
        return self.beat("situation.now", e=e, states=[Named("situations", each) for each in e["situation"]])

    def tell_disarmed(self, e: SeenEvent) -> Part:
        if e.get("gun_met") and e["model"] and e["other"] is None:
            return self.beat("disarmed.just_used", e=e)
        return self.beat("disarmed." + ("none" if not e["model"] else "lost" if e["other"] is None else "taken"), e=e)
