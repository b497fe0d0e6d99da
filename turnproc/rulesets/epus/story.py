"""The beats that only a story by scenes has. An attack is one sentence, and its figures go into a ledger."""

from turnproc.core.events import SeenEvent
from turnproc.core.narration import Beat, Capital, Part, Run, Sentence, Who
from turnproc.rulesets.epus.narration import Narration
from turnproc.rulesets.epus.plot import RoundPlot

_LIGHT_WOUND, _DEEP_WOUND = 8, 20
"""Sheets are secret, so a wound is called light or deep by its own size. A common man has 40 life."""
_DOWN = ("knees", "floor")
_STROKES = ("swing", "thrust", "bare", "flat")


def _size(blow: SeenEvent) -> str:
    return "light" if blow["wound"] < _LIGHT_WOUND else "deep" if blow["wound"] >= _DEEP_WOUND else ""


def _is_named_once(e: SeenEvent) -> bool:
    """The defender is named only as he defends, so that no "he" can be taken for the attacker."""
    return e["manner"] in _STROKES and not e["trigger"]


class Story(Narration):
    """Tells a passage of a round, in a scene or not."""

    plot = RoundPlot

    # Ways

    def _whither(self, e: SeenEvent) -> Beat:
        return self.beat("told.way.goal" if e["goal"] else "told.way.compass", e=e)

    def tell_told_move(self, e: SeenEvent) -> Part:
        if e.get("meets"):
            return None
        key = "closes" if e["closes"] else "to" if e["goal"] else "step" if e["metres"] < 2 else "far"
        goes = self.beat(f"told.move.{key}", e=e, way=self._whither(e))
        meets = e.get("met_by") and self.beat("told.move.met", e=e, other=Who(e["goal"]), walks=e["met_by"] == "walk")
        return Sentence(goes, meets, e["stopped"] and self.beat("told.move.stopped", e=e))

    def tell_told_jump(self, e: SeenEvent) -> Part:
        return self.beat("told.jump.over", e=e, way=self._whither(e))

    def tell_told_swim(self, e: SeenEvent) -> Part:
        if not e["path"] and not e["ashore"]:
            return self.beat("told.swim.in_place", e=e)
        return self.beat("told.swim.ashore" if e["ashore"] else "told.swim.on", e=e, way=self._whither(e))

    def tell_told_climb(self, e: SeenEvent) -> Part:
        return self.beat("told.climb.arrives" if e["arrived"] else "told.climb.hangs", e=e)

    def tell_told_act(self, e: SeenEvent) -> Part:
        if e["verb"] == "pick_up" and e["text"]:
            return self.beat("told.act.pick_up", e=e, name=e["text"].rstrip(". "))
        if e["verb"] == "choke" and e["foe_met"]:
            return self.beat("told.act.choke", e=e)
        return self.beat("told.act.other", e=e) if e["verb"] == "act" and e["text"] else self.tell_act(e)

    def tell_told_choke(self, e: SeenEvent) -> Part:
        return self.beat("told.choke.out" if self.take("status", status="helpless") else "told.choke.on", e=e)

    # Attacks. What follows the attacker's clause is said of the defender, so that nobody is named twice.

    def tell_told_escape(self, e: SeenEvent) -> Part:
        return self.tell_escape(e) if e["success"] else Sentence(self.beat("told.escape.strains", e=e))

    def tell_told_attack(self, e: SeenEvent) -> Part:
        result = self.take("result")[0]
        for cause in ("blow", "block"):
            self.take("stability", cause=cause, failed=False)
        self.take("shock", cause="edge")
        ruled = Run(result["overruled"] and self.beat("told.overruled"))
        if blow := self._sole_wound(e, result):
            return self._wounding(e, blow, ruled)
        said = Sentence(self._trigger(e), self._attack(e, result, ruled))
        return Run(said, *(Capital(each) for each in self._consequences()))

    def _trigger(self, e: SeenEvent) -> Part:
        if e["ally"]:
            return self.beat("told.for_ally", e=e, who=Who(e["ally"]))
        return e["trigger"] and self.beat("opening.pass" if e["trigger"] == "pass" else "opening.ally", e=e)

    def _sole_wound(self, e: SeenEvent, result: SeenEvent) -> SeenEvent | None:
        """His blow, if it cuts or pierces, and the target neither strikes back nor is moved by it."""
        if e["type"] in ("melee", "shot") and result["outcome"] in ("won", "undefended"):
            match [each for each in self._waiting if each["kind"] in ("blow", "edge")]:
                case [{"kind": "blow", "tip": "cut" | "pierce"} as blow] if blow["target"] == e["target"]:
                    return blow if blow["damage"] else None
        return None

    def _wounding(self, e: SeenEvent, blow: SeenEvent, ruled: Run) -> Part:
        """It is the attacker's deed, and the defence that failed is left to the arithmetic."""
        self.take("blow")
        armour = "past" if blow["past_armour"] else "" if blow["clean"] else "through"
        # One who is caught on the move opens the sentence, and is not named again.
        is_caught = e["trigger"] == "pass" and e["type"] == "melee"
        opening = self.beat("told.caught", e=e) if is_caught else self._trigger(e)
        key = "shot" if e["type"] == "shot" else armour or ("at_last" if e["persists"] else "blow")
        where = blow["zone"] != "torso" and self.beat("told.where", e=blow)
        deed = self.beat(f"told.wounds.{key}", e=e, named=is_caught, size=_size(blow), where=Run(where))
        after = e["type"] == "shot" and armour and self.beat(f"told.shot_{armour}", e=e)
        limbs = [self.beat("told.limb", e=each) for each in self.take("disabled", limb=blow["zone"])]
        rest = (Capital(each) for each in (*limbs, *self._consequences()))
        return Run(Sentence(opening, self.beat("told.does", e=e, deed=deed), after, ruled), *rest)

    def _attack(self, e: SeenEvent, result: SeenEvent, ruled: Run) -> Part:
        if escapes := self.take("escape"):
            self.take("grip", ended_by="escape")
            tries = self.beat("told.escape.free" if escapes[0]["success"] else "told.escape.held", e=e)
            return Run(tries, ruled, *self._edges(e["actor" if escapes[0]["success"] else "target"], linked=True))
        if grips := self.take("grip", ended_by=None, actor=e["actor"]):
            seizes = self.beat("told.does", e=e, deed=self.beat("seizes", e=grips[0]))
            return Run(seizes, ruled, *self._edges(e["actor"], linked=True))
        attack = self.beat("told.does", e=e, deed=self.beat(f"manner.{e['manner']}", e=e))
        if result["outcome"] == "glanced":
            return Run(attack, self.beat("told.glanced", e=e), ruled)
        is_won = result["outcome"] in ("won", "undefended")
        is_narrow = result["outcome"] in ("parried", "offset") and result["winner"] == e["actor"]
        how = "open" if result["outcome"] == "undefended" else "fails" if is_won else "holds"
        key = "told.open" if how == "open" else "told.narrowly" if is_narrow else f"told.{how}.{e['defence']}"
        first = self.beat("told.scored", deed=self.beat(key, e=e), score=ruled)
        is_bloodless = is_won and e["type"] == "melee" and not self._is_to_come(kind="blow")
        if is_bloodless and not self._is_to_come(kind="stability"):
            # He has gone for the upper hand, and not for a wound.
            key = "told.hinders" if self._is_to_come(kind="edge", effect="hamper") else "told.presses"
            gains = self._edges(e["actor"], linked=True)
            return Run(self.beat("told.bears_down" if gains else key, e=e), ruled, *gains)
        is_tripped = self._is_to_come(kind="stability", cause="trip", falls=True)
        rest, but = self._suffered(e)
        if is_tripped and not ruled.parts:
            whom = self.beat("told.whom.beaten", e=e)
            return Run(self.beat("told.trips", e=e), whom, self.beat("told.listed", deeds=rest), but)
        if not is_won and _is_named_once(e) and e.get("after_miss") and not (e["held"] or rest or but):
            # Two failures in a row are not told in one shape.
            return Run(self.beat(f"told.wards.{e['type']}", e=e), ruled)
        if not is_won and _is_named_once(e):
            is_pinned = e["held"] and e["type"] == "melee"
            tries = self.beat("told.tries.held" if is_pinned else f"told.tries.{e['manner']}", e=e)
            attack, whom = self.beat("told.does", e=e, deed=tries), self.beat("told.whom.named", e=e)
        else:
            whom = self.beat("told.whom.beaten" if is_won else "told.whom.unbeaten", e=e)
        return Run(attack, whom, self.beat("told.listed", deeds=[first, *rest]), but)

    def _is_to_come(self, **match: object) -> bool:
        return any(match.items() <= each.items() for each in self._waiting)

    def _is_downed(self) -> bool:
        return any(each["kind"] == "edge" and each["effect"] in _DOWN for each in self._waiting)

    def _suffered(self, e: SeenEvent) -> tuple[list[Beat], Part]:
        """What befalls the defender or is done by him, and what he is spared."""
        deeds: list[Beat] = []
        but: Part = None
        armour = ""
        for blow in self.take("blow", target=e["target"]):
            if blow["damage"]:
                deeds.append(self._wound(blow))
                armour = "past" if blow["past_armour"] else "" if blow["clean"] else "through"
            else:
                but = self.beat("told.harmless" if blow["clean"] else "told.armoured", e=blow)
        is_downed = self._is_downed()
        for test in self.take("stability", cause=e["manner"]):
            if not test["failed"]:
                but = None if is_downed else self.beat("told.steady", e=test)
            elif test["to"]:
                deeds.append(self.beat("told.pulled" if test["cause"] == "pull" else "told.shoved", e=test))
            elif not test["falls"] and test["cause"] != "trip":
                deeds.append(self.beat("told.staggers", e=test))
            if test["falls"] and not is_downed:
                deeds.append(self.beat("told.suffers.floor", e=test))
        deeds += self._edges(e["target"])
        if armour and not but and not deeds[1:]:
            but = self.beat(f"told.{armour}", e=deeds[0].values["e"])
        return deeds, but

    def _edges(self, subject: str, *, linked: bool = False) -> list[Beat]:
        """Of several, the last is the one that stands. A hampering is only a modifier, which no onlooker sees."""
        edges = [each for each in self.take("edge")[-1:] if each["effect"] or each["head_start"]]
        seen = (each for each in edges if each["effect"] != "hamper")
        sides = [("deals" if each["actor"] == subject else "suffers", each) for each in seen]
        said = [self.beat(f"told.{side}.{each['effect'] or 'lead'}", e=each) for side, each in sides]
        return [self.beat("links.and"), *said] if linked and said else said

    def _wound(self, blow: SeenEvent) -> Beat:
        return self.beat("told.bruise" if blow["tip"] == "blunt" else "told.wound", e=blow, size=_size(blow))

    def _consequences(self) -> list[Part]:
        said: list[Part] = []
        for blow in self.take("blow"):
            said.append(Sentence(self.beat("told.struck", e=blow, harm=self._wound(blow) if blow["damage"] else "")))
        for kind in ("disabled", "status", "stability", "grip"):
            said += [self.beat(kind, e=each) for each in self.take(kind)]
        said += [Sentence(self.beat("told.shock", e=each)) for each in self.take("shock")]
        # Nothing is left of an edge by now, unless the blow glanced.
        self.take("edge")
        return said

    def tell_told_attacks(self, e: SeenEvent) -> Part:
        """All of them came to nothing. An edge from any but the last has been spent since."""
        is_edged = [each["kind"] for each in self._waiting if each["kind"] in ("edge", "result")][-1] == "edge"
        n, results = len(self.take("told.attack")), self.take("result")
        self.take("stability")
        if not is_edged:
            self.take("edge")
        # The words must not belie a score that the attacker has won.
        is_pressed = any(each["winner"] == e["actor"] for each in results)
        stands = self.beat("told.hard_pressed" if is_pressed else "told.withstands", e=e)
        deeds = [stands, *self._edges(e["target"])]
        if e.get("after_miss") and not deeds[1:]:
            return Sentence(self.beat("told.wards.all", e=e, n=n, barely=is_pressed))
        is_answer = e.get("answers") and e["type"] == "melee"
        whom = self.beat(f"told.whom.{('pressed' if is_pressed else 'named') if is_answer else 'unbeaten'}", e=e)
        attacks = self.beat("told.answers" if is_answer else "told.often", e=e, n=n)
        return Sentence(attacks, whom, self.beat("told.listed", deeds=deeds))

    # The arithmetic

    def tell_ledger(self, e: SeenEvent) -> Part:
        result = self.take("result")[0]
        tours = self.lines_of(self.take("tour"), alike=result["alike"])
        blows = self.take("blow")
        score = "" if result["outcome"] == "undefended" else self.beat("score", e=result)
        lines = [
            self.ahead(e),
            result["alike"] and self.beat("attack.alike", e=e),
            *tours,
            result["outcome"] in ("parried", "offset")
            and Sentence(self.beat(f"outcome.{result['outcome']}", e=result)),
            *(self.beat("ledger.wound", e=each) for each in blows if each["damage"]),
            any(each["refund"] for each in blows) and self.beat("result.refund"),
            *(Capital(self.beat("edge", e=each)) for each in self.take("edge")),
            *(self.beat("shock", e=each) for each in self.take("shock")),
            self.beat("aftermath", e=result),
        ]
        return self.beat("ledger.series", e=e, score=score, lines=[each for each in lines if each])
