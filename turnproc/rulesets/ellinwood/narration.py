"""A fight as beats: a deed is told together with all that it does to its target."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from turnproc.core.events import SeenEvent
from turnproc.core.narration import Beat, Capital, Named, Narrator, Part, Run, Sentence, Values, Who, actors
from turnproc.rulesets.ellinwood.model.landmarks import Passage, legs_of

Link = Literal["", "and", "stop"]
_MISHAPS = ("fumble", "ruling", "fall")
_HANDLINGS = ("draw", "quick_draw", "take", "throw")
_BLEEDING = ("critical", "heavy", "ordinary", "minor")
_NO_NEWS_OF_A_HORSE = ("steady", "keeps_tempo", "endures")
_SKIPS = {"no_time": "no_time", "dead": "down", "unconscious": "down", "never_reached": "never_reached"}


class Narration(Narrator):
    """Tells a passage of a fight."""

    forwards = {
        **Narrator.forwards,
        **dict.fromkeys(("shock", "down", "panic", "saddle", "unseated"), "hurt"),
        "posture": "postures.{posture}",
        "released": "released.{cause}",
        "item": "handles.{how}",
        "door": "doors.{did}",
        "climb": "climbs.{did}",
        "aid": "aids.{aid}",
        "let_go": "let_go.{of}",
        "chart.posture": "chart.postures.{posture}",
        "chart.horse": "chart.horse.{did}",
        "chart.aid": "chart.aid.{aid}",
    }

    def slots(self, e: SeenEvent, values: Values) -> Mapping[str, Beat]:
        return {
            "item": Beat("thing", {"it": e.get("item"), "case": "nom"}),
            "where": Beat("zones", {"zones": values.get("zones") or e.get("zones")}),
            "cause": Beat("cause", {"e": e, "met": values.get("met")}),
            "patient": Beat("patient", {"e": e}),
        }

    def tell_skipped(self, e: SeenEvent) -> Part:
        if not e["hindrance"] and e["follows"] and e["reason"] not in ("gripping", "bolting"):
            return self.beat("hurt", e=e)
        key = "hindered" if e["hindrance"] else _SKIPS.get(e["reason"], "cannot")
        return self.beat(f"skipped.{key}", e=e, step=Named("verbs", e["step"]))

    def tell_move(self, e: SeenEvent) -> Part:
        key, metres = "amble" if (e["manner"], e["gait"]) == ("ride", "walk") else e["manner"], round(e["metres"]) or 1
        if (among := self._among_places(e, metres)) and not self.predates("among.own", f"move.{key}"):
            return Sentence(among, e["carried"] and self.beat("move.carrying", who=e["carried"]))
        if key != "own":
            return self.beat(f"move.{key}", e=e, m=metres)
        goes = self.beat("move.toward" if e["goal"] else "move.own", e=e, m=metres)
        return Sentence(goes, e["carried"] and self.beat("move.carrying", who=e["carried"]))

    def _among_places(self, e: SeenEvent, metres: int) -> Beat | None:
        """Where he goes, and by what way, in place of metres and compass points."""
        if "passed" not in e or e["manner"] not in ("own", "chase", "flight", "ride"):
            return None
        way = Passage(e["left"], e["passed"], e["reached"])
        goal = e["toward"] or (way.reached[0] if e["arrived"] else None)
        legs = legs_of(way, goal, is_there=e["arrived"] or not goal, names_end=not e["goal"])
        has_end = bool(e["goal"]) or any(leg.how not in ("from", "through", "over", "round") for leg in legs)
        key = e["manner"] if has_end or e["manner"] != "own" else "far"
        return self.beat(f"among.{key}", e=e, m=metres, legs=legs) if legs else None

    def tell_blocked(self, e: SeenEvent) -> Part:
        return self.beat(f"barred.{e.get('by', 'wall')}", e=e)

    def tell_turned(self, e: SeenEvent) -> Part:
        return self.beat("turned_to" if "place" in e else "turned_round", e=e)

    def tell_retreat(self, e: SeenEvent) -> Part:
        return self.beat("retreat." + ("cornered" if e["cornered"] else "driven" if e["driven"] else e["chaser"]), e=e)

    # Melee

    def tell_contact(self, e: SeenEvent) -> Part:
        blows, ready = self.take("attack", actor=e["actor"]), e["defender"] == "ready"
        if not blows:
            return self.beat("contact.alone", e=e)
        key = "charges" if e["sprinting"] else "surprises" if e["defender"] == "surprised" else "closes"
        if ready and (blows[0]["zones"] or blows[0]["technique"]):
            key = "awaited"
        opening = self.beat("contact.helpless" if blows[0]["cause"] == "helpless" else f"contact.{key}", e=e)
        return Run(opening, self.beat("links.and"), self.beat("strike", e=blows[0], met=True, ready=ready))

    def tell_adapted(self, e: SeenEvent) -> Part:
        change, blows = self.beat("adapted.change", e=e), self.take("attack", actor=e["actor"])
        if not blows:
            return Sentence(change)
        return Run(change, self.beat("links.and"), self.beat("strike", e=blows[0], met=False, ready=False))

    def tell_attack(self, e: SeenEvent) -> Part:
        return Run(self.beat("striker", e=e), self.beat("strike", e=e, met=False, ready=False))

    def tell_strike(self, e: SeenEvent, met: bool, ready: bool) -> Part:
        """An attack without its subject, and all that comes of it. `met`: the target has been named already."""
        grips = self.take("grip", actor=e["actor"])
        more = self.take("disarmed", other=e["actor"]) + self.take("choked")
        self.take("released", actor=e["actor"], cause="broke")
        if more:
            key = "snatched" if more[0]["kind"] == "disarmed" else "throttled"
        elif grips and grips[0]["grip"] in ("loose", "slack"):
            key = grips[0]["grip"]
        elif e["technique"] or e["mode"] == "wrestle":
            key = f"won.{e['technique']}" if e["technique"] else f"lost.{e['tried']}"
        else:
            key = "landed" if e["zones"] else "grazed" if e["won"] else "missed"
        if e["cause"] == "helpless" and not (e["technique"] or e["zones"] or self.predates("fumbled", key)):
            key = "fumbled"
        # Only a sentence that has no comma yet may run on.
        is_simple = key.startswith(("won.", "snatched", "landed")) and len(set(e["zones"])) < 3 and not is_shielded(e)
        said = self.beat("naming", key=key, e=e, met=met, ready=ready, more=more[0] if more else None)
        link: Link = "and" if is_simple and not (met or e["follows"] or e["cause"]) else "stop"
        return Run(said, self._after(e["target"], link, e["actor"]))

    def tell_landed(self, e: SeenEvent, **others: Any) -> Part:
        blow = self.beat("landed.blow", e=e, repeats=len(set(e["zones"])) < len(e["zones"]), **others)
        return Run(blow, self.beat("landed.shielded" if is_shielded(e) else "cause", e=e, **others))

    def tell_missed(self, e: SeenEvent, **others: Any) -> Part:
        why = "guessed" if e["cause"] else "awaited" if others.get("ready") else "evaded"
        return Run(self.beat("missed.blow", e=e, **others), self.beat(f"missed.{why}", e=e, **others))

    def tell_cause(self, e: SeenEvent, met: bool = False) -> Part:
        is_news = e["cause"] and not (met and e["cause"] == "surprised")
        return self.beat(f"causes.{e['cause']}", e=e) if is_news else None

    def tell_grip(self, e: SeenEvent) -> Part:
        if e["grip"] in ("loose", "slack"):
            return self.beat(f"grip.{e['grip']}", e=e)
        return self.beat("grip.firm", e=e) if e["technique"] in ("grab", "hold") else None

    def tell_floored(self, e: SeenEvent) -> Part:
        return Run(self.beat("floored.throw", e=e), self._after(e["target"], "and", e["actor"]))

    def tell_wrenched(self, e: SeenEvent) -> Part:
        return Run(self.beat("wrenched.lock", e=e), self._after(e["target"], "and", e["actor"]))

    # Wounds

    def tell_hurt(self, e: SeenEvent) -> Part:
        return self.beat("after", who=Who(e["actor"]), rival=None, first=[e], link="")

    def _after(self, who: str, link: Link, rival: str | None = None) -> Part:
        return self.beat("after", who=Who(who), rival=None if rival is None else Who(rival), first=[], link=link)

    def tell_after(self, who: Who, rival: Who | None, first: Sequence[SeenEvent], link: Link) -> Part:
        """All that befalls `who`, starting with `first`: how he came by it, what shows, and what he does.

        With a `link` it also ends the sentence before it, from which "and" may run on and "stop" may not.
        """
        events = [
            *first,
            *self.take("disarmed", actor=who, other=None),
            *self.take("released", actor=who, cause="lost"),
        ]
        events += self.take("hurt", "shock", "down", "unseated", "saddle", "panic", "skipped", actor=who)
        hurts, down, thrown, skips = (_of(events, kind) for kind in ("hurt", "down", "unseated", "skipped"))
        mishaps = [self.beat("does.leaps" if each["leapt"] else "does.pitched") for each in thrown]
        for source in _MISHAPS:
            if zones := [*dict.fromkeys(each["zone"] for each in hurts if each["source"] == source)]:
                mishaps.append(self.beat(f"does.{source}", who=who, zones=zones))
        # If nobody hurt him, the mishap is the news, and comes first.
        opening, late = (mishaps, []) if all(each["source"] in _MISHAPS for each in hurts) else ([], mishaps)
        signs = [] if any(each["dead"] for each in down) else self._signs(hurts)
        steps = [
            Named("foiled" if step in _HANDLINGS else "verbs", step) for step in dict.fromkeys(e["step"] for e in skips)
        ]
        deeds = ([] if signs else opening) + self._reactions(events, late, steps, shows=bool(signs))
        seated = not thrown and any(each["passed"] for each in _of(events, "saddle"))
        stoic = not deeds
        if stoic and (seated or _of(events, "shock")):
            deeds = [self.beat("does.seated" if seated else "does.bears", who=who)]
        joins = len(deeds) == 1 and bool(signs or link == "and") and not (stoic and signs[1:])
        clause = deeds and self.beat(
            "after.clause",
            link=self.beat("but" if stoic else "and") if joins else "",
            subject=self.beat("subject", who=who, rival=rival if link and not signs else None, joins=joins),
            deeds=deeds,
            rest=Run(
                steps and down and self.beat("too_late", who=who, steps=steps),
                seated and not stoic and Run(self.beat("but"), self.beat("does.seated")),
                skips == events and not link and self.beat("after.reason", e=skips[0]),
            ),
        )
        if not signs:
            return Run(clause, ".") if joins else Run(link and ".", Capital(Sentence(clause)))
        how = opening and self.beat("after.clause", link="", subject=who, deeds=opening, rest="")
        shown = self.beat("after.signs", signs=signs, joins=joins)
        sentences = [how, Run(shown, clause)] if joins else [how, shown, clause]
        return Run(link and ".", *(Capital(Sentence(each)) for each in sentences))

    def _signs(self, hurts: Sequence[SeenEvent]) -> list[Beat]:
        new = (e for e in hurts if e["injury"] not in (None, "knockout") and not e.get("again"))
        injuries = {(e["injury"], e["zone"]): e for e in new}.values()
        bleeding = [grade for grade in _BLEEDING if any(each["bleeding"] == grade for each in hurts)]
        signs = [self.beat(f"injured.{each['injury']}", e=each) for each in injuries]
        return signs + [self.beat(f"bleeds.{grade}") for grade in bleeding[:1]]

    def _reactions(self, events: list[SeenEvent], mishaps: list[Beat], steps: list[Named], shows: bool) -> list[Beat]:
        losses = [self.beat(f"does.{each['kind']}", e=each) for each in _of(events, "disarmed", "released")] + mishaps
        if down := _of(events, "down"):
            return [*losses, self.beat("does.dies" if any(each["dead"] for each in down) else "does.faints")]
        pains = [each for each in _of(events, "shock") if not each["passed"]]
        fell, lost = any(each["fell"] for each in pains), any(each["lost"] for each in pains)
        # A fall from the saddle says it already.
        if pains and not (_of(events, "unseated") and (fell or not shows)):
            losses.insert(0, self.beat("does.falls" if fell else "does.reels" if lost else "does.flinches"))
        panics = [self.beat("does.panics", e=each) for each in _of(events, "panic") if not each["passed"]]
        return losses + panics + ([self.beat("does.foiled", steps=steps)] if steps else [])

    def tell_bled(self, e: SeenEvent) -> Part:
        people = actors([e, *self.take("bled", inward=e["inward"])])
        return self.beat("bled.many" if people[1:] else "bled.one", e=e, people=people)

    # Items and guns

    def tell_disarmed(self, e: SeenEvent) -> Part:
        return self.beat("hurt" if e["other"] is None else "disarmed.taken", e=e)

    def tell_whip(self, e: SeenEvent) -> Part:
        return Run(self.beat("whip.hit" if e["won"] else "whip.miss", e=e), self._after(e["target"], "and", e["actor"]))

    def tell_throw(self, e: SeenEvent) -> Part:
        end = "hit" if e["hit"] else "cover" if e["outcome"] == "cover" else "miss"
        end = "beside" if e.get("beside") else end
        return Run(self.beat("throw.at", e=e), self.beat(f"throw.{end}", e=e), self._after(e["target"], "stop"))

    def beat(self, key: str, /, **values: Any) -> Beat:
        """A lasso and a throw at a place have their own keys, since a GM's phrase for `throw` counts on a hit."""
        if key == "revealed" and (spotted := self.take("spotted", other=values["e"]["actor"])):
            return super().beat("spotted", e=spotted[0])
        if key == "throw":
            key = "lob" if "place" in values["e"] else "noose" if values["e"].get("snare") else key
        return super().beat(key, **values)

    def tell_noose(self, e: SeenEvent) -> Part:
        self.take("roped", actor=e["actor"])
        return Run(self.beat("lasso.hit" if e["hit"] else "lasso.miss", e=e), self._after(e["target"], "stop"))

    def tell_lob(self, e: SeenEvent) -> Part:
        ends = self.take("came_down", actor=e["actor"])[:1]
        return Sentence(self.beat("lob.at", e=e), *(self.beat(f"lob.{_landing(end)}", e=end) for end in ends))

    def tell_came_down(self, e: SeenEvent) -> Part:
        return self.beat("came_down.unannounced" if e["unannounced"] else f"came_down.{_landing(e)}", e=e)

    def tell_blast(self, e: SeenEvent) -> Part:
        """It names its victims itself, since a GM's phrases for wounds may be older than blasts."""
        parts: list[Part] = [
            self.beat("blast." + ("lying" if not e["bearer"] else "in_hand" if e["in_hand"] else "carried"), e=e)
        ]
        for hurt in [each for each in _of(self._waiting, "hurt") if each["source"] == "blast"]:
            parts += [self.beat("blast.hits", e=hurt), self._after(hurt["actor"], "stop")]
        return Run(*parts)

    def tell_shot(self, e: SeenEvent, met: bool = False) -> Part:
        shots, beast = [e, *self.take("shot", actor=e["actor"])], self.take("horse_hurt", actor=e["target"])
        fired = self.beat("volley" if shots[1:] else "single", e=e, shots=shots, met=met)
        horse = beast and Run(".", self.beat("beast", e=beast[0], aimed=e["at_horse"]))
        return Run(fired, horse, self._after(e["target"], "stop"))

    def tell_reacted(self, e: SeenEvent) -> Part:
        """A covering shot is told in one sentence with its cause."""
        shots = self.take("shot", actor=e["actor"]) if e["fires"] else []
        met = bool(shots) and shots[0]["target"] == e["other"]
        return (
            Run(self.beat("reacted.fires", e=e), self.beat("shot", e=shots[0] | {"covering": True}, met=met))
            if shots
            else super().tell_reacted(e)
        )

    def tell_single(self, e: SeenEvent, met: bool = False) -> Part:
        # One who has held his gun on the mark does not fire "without aiming".
        is_ready = e.get("covering") and not self.predates("firing.ready", f"firing.{e['mode']}")
        mode = "ready" if is_ready else e["mode"]
        met = met and not self.predates("shot.at_him", "shot.at", "mark", "into")
        fired = self.beat("shot.at_him" if met else "shot.at", e=e, fires=self.beat(f"firing.{mode}", e=e))
        return Run(fired, self._bullet(e))

    def _bullet(self, e: SeenEvent) -> Part:
        return Run(self.beat("single.bullet", e=e), self.beat(f"bullet.{e['outcome']}", e=e))

    def tell_volley(self, e: SeenEvent, shots: Sequence[SeenEvent]) -> Part:
        parts = [self.beat("shot.at", e=e, fires=self.beat("firing.rapid", e=e))]
        if all(each["outcome"] == "miss" for each in shots):
            return Run(*parts, self.beat("volley.wide"))
        ends = [(each["outcome"], each["zones"]) for each in shots]
        for n, shot in enumerate(shots):
            same = n and shot["outcome"] != "miss" and ends[n] == ends[n - 1]
            parts.append(self.beat("volley.first" if not n else "volley.next" if shots[n + 1 :] else "volley.last"))
            parts.append(self.beat("volley.same" if same else f"bullet.{shot['outcome']}", e=shot))
        return Run(*parts)

    def tell_stray(self, e: SeenEvent) -> Part:
        if e["target"] is None:
            return None
        zones = [zone for each in [e, *self.take("stray", target=e["target"])] for zone in each["zones"]]
        return Run(self.beat("stray.hit", e=e, zones=zones), self._after(e["target"], "stop"))

    # The unseen

    def tell_heard(self, e: SeenEvent) -> Part:
        """The sound, and then what it does to those in sight."""
        alike = [e, *self.take("heard", what=e["what"])]
        said: list[Part] = [Sentence(self.beat(f"heard.{e['what']}", e=e, times=len(alike)))]
        # Of the misses that end alike, one stands for all.
        ends = {(each["target"], each["outcome"], bool(each["zones"]) and n): each for n, each in enumerate(alike, 1)}
        for each in (each for each in ends.values() if each["target"]):
            said.append(Capital(Sentence(self.beat(f"heard.felt.{e['what']}", e=each))))
        for who in dict.fromkeys(each["target"] for each in alike if each["target"]):
            said += [Sentence(self.beat("beast", e=beast, aimed=False)) for beast in self.take("horse_hurt", actor=who)]
            said.append(self._after(who, ""))
        return Run(*said)

    def tell_half_seen(self, e: SeenEvent) -> Part:
        times = 1 + len(self.take("half_seen", actor=e["actor"], what=e["what"]))
        return self.beat(f"half_seen.{e['what']}", e=e, times=times)

    def tell_load_step(self, e: SeenEvent) -> Part:
        return self.beat("load_step.naming", e=e, key=f"events.loads.{e['step']}")

    # Horses

    def tell_manoeuvre(self, e: SeenEvent) -> Part:
        return self.beat(f"rides.{e['verb']}" if e["passed"] else f"manoeuvre.{_progress(e)}", e=e)

    def tell_chart_manoeuvre(self, e: SeenEvent) -> Part:
        return self.beat(f"chart.manoeuvre.{e['verb']}", e=e) if e["passed"] else None

    def tell_rides_steer(self, e: SeenEvent) -> Part:
        key = "straight" if abs(e["amount"]) < 1 else "aside"
        return self.beat(f"rides.steer.{key}", e=e, hard=abs(e["amount"]) >= 40, left=e["amount"] < 0)

    def tell_horse(self, e: SeenEvent) -> Part:
        if e["did"] in _NO_NEWS_OF_A_HORSE:
            return None
        return Run(
            self.beat("horse.whose", e=e), self.beat(f"horse_does.{e['did']}", e=e), self._after(e["actor"], "and")
        )

    def tell_horse_hurt(self, e: SeenEvent) -> Part:
        return Sentence(self.beat("beast", e=e, aimed=False))

    def tell_beast(self, e: SeenEvent, aimed: bool) -> Part:
        did = [each for each in self.take("horse", actor=e["actor"]) if each["did"] not in _NO_NEWS_OF_A_HORSE]
        deeds = [self.beat("beast.screams"), *(self.beat(f"horse_does.{each['did']}", e=each) for each in did)]
        return self.beat("beast.named" if e.get("unprompted") else "beast.struck", e=e, aimed=aimed, deeds=deeds)

    # First aid

    def tell_aids_dress(self, e: SeenEvent) -> Part:
        return self.beat(f"aids.{e['aid']}.{_progress(e)}", e=e)

    tell_aids_splint = tell_aids_seal = tell_aids_dress

    def tell_dragged(self, e: SeenEvent) -> Part:
        return self.beat("dragged.along" if e["metres"] else "dragged.stuck", e=e)


def _of(events: Sequence[SeenEvent], *kinds: str) -> list[SeenEvent]:
    return [event for event in events if event["kind"] in kinds]


def is_shielded(attack: SeenEvent) -> bool:
    return bool(attack["blocked"]) and attack["blocked"] not in attack["zones"]


def _landing(e: SeenEvent) -> str:
    return "walled" if e["walled"] else "off" if e["off"] else "true"


def _progress(e: SeenEvent) -> str:
    return "working" if e["passed"] is None else "done" if e["passed"] else "failed"
