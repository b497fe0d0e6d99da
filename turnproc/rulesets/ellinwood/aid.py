"""First aid: dressings, splints, lungs, and a hand on the wound (A-12.1 to A-12.13)."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from turnproc.core.events import Sum, Term
from turnproc.core.fields import CharacterId, Face
from turnproc.core.problems import Note
from turnproc.rulesets.ellinwood import grips
from turnproc.rulesets.ellinwood.events import Aided, Rolled
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import LUNG, arms, free_hands, give_up
from turnproc.rulesets.ellinwood.rolls import Modifiers, nth, test
from turnproc.rulesets.ellinwood.sheets import Pressure, Treatment, Wound
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, chance, fact, law
from turnproc.rulesets.ellinwood.vocabulary import ARM, HALF, Bleeding, Faces, Injury, Supply, Zone, bare, side_of

MOST_HANDS = 3
_SPLINTED = ("fracture", "damaged_joint", "shattered_joint")


class OnAWound(Step):
    short = "target"

    target: CharacterId | None = None
    """The patient; left out, yourself."""
    zone: Zone | None = None
    """Which wound; left out, the worst."""

    def patient(self, fight: Fight, me: Fighter) -> Fighter:
        return fight.find(self.target) or me

    def ailment(self, wound: Wound) -> Bleeding | Injury | None:
        """What this aid treats in the wound; None if it is of no use there."""
        return wound.bleeding

    def gravity(self, fight: Fight, wound: Wound) -> int:
        """The result that it needs."""
        ailment = self.ailment(wound)
        return fight.house.aid.needs[ailment] if ailment else 0

    def wound(self, fight: Fight, me: Fighter) -> Wound | None:
        """The one that he has begun on, or else the worst."""
        wounds = [
            wound
            for wound in self.patient(fight, me).body.wounds
            if self.ailment(wound) and self.zone in (None, wound.zone, bare(wound.zone))
        ]
        return max(wounds, key=lambda w: (bool(self.begun(me, w)), self.gravity(fight, w), w.damage), default=None)

    def begun(self, me: Fighter, wound: Wound | None) -> Treatment | None:
        return next((t for t in wound.treatments if (t.by, t.aid) == (me.id, self.verb)), None) if wound else None

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if self.target is not None and self.target not in fight:
            yield fact("gone", "A-12.1", "target")
            return
        body = self.patient(fight, me).body
        if body.dead:
            yield chance("target_dead", "A-12.1", "target")
        if not self.wound(fight, me):
            yield fact("no_such_wound", "A-12.1", *(["zone"] if self.zone else []))
        if not arms(me.body):
            yield fact("no_arms", "A-H.29")
        if not fight.near(me.body.at, body.at):
            yield Bar("patient_too_far", "A-12.2", ("target",), "chance" if body.awake else "fact")
        elif body.posture == "prone" and me.body.posture == "standing":
            yield law("must_kneel", "A-12.2")

    def tell(self, fight: Fight, me: Fighter, wound: Wound, rule: str, **fields: Any) -> Aided:
        aid: Any = self.verb
        patient = self.patient(fight, me)
        return fight.emit(Aided(actor=me.id, target=patient.id, aid=aid, zone=wound.zone, rules=[rule], **fields))

    def note(self, fight: Fight, me: Fighter) -> Note:
        wound = self.wound(fight, me)
        target = self.target if self.target != me.id else None
        resumed = self.begun(me, wound) is not None
        return Note("aid", aid=self.verb, target=target, zone=wound.zone if wound else None, resumed=resumed)


class Treat(OnAWound):
    """Aid that takes turns. Its progress stays on the wound, so that it can be broken off and resumed (A-12.3)."""

    spans = True
    rule: ClassVar[str]

    roll: Faces = []
    """Your d100 for each test of it that falls in this turn."""

    def supply(self, wound: Wound) -> Supply:
        return "bandage"

    def material(self, fight: Fight, me: Fighter, wound: Wound) -> str | None:
        wanted = self.supply(wound)
        for name in (*me.body.holding, *me.body.carrying):
            item = fight.item(me, name)
            if item.supply == wanted or (wanted == "needle" and item.harm == "sharp"):
                return name
        return None

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from super().bars(fight, me)
        wound, task = self.wound(fight, me), me.actions.task
        if task and task.step is self and not self.begun(me, wound):
            yield fact("no_such_wound", self.rule)  # somebody else has finished with it
        if wound and not self.material(fight, me, wound):
            supply = self.supply(wound)
            yield law(f"no_{supply}", {"dress": "A-12.4", "splint": "A-12.7"}.get(self.verb, "A-12.9"))

    def alone(self, fight: Fight, me: Fighter) -> bool:
        """A-12.6 applies."""
        return self.patient(fight, me) is me

    def length(self, fight: Fight, me: Fighter) -> float:
        wound = self.wound(fight, me)
        if treatment := self.begun(me, wound):
            return treatment.left
        right_arm = wound is not None and bare(wound.zone) in ARM and side_of(wound.zone) == "right"
        extra = fight.house.aid.right_arm if right_arm else fight.house.aid.oneself
        return self.listed_time(fight) + extra * self.alone(fight, me)

    def delay(self, fight: Fight, me: Fighter) -> float:
        """A-12.5: the first test."""
        first = test(fight, me, "aid", ["dexterity"], given=nth(self.roll, 0))
        fight.emit(
            Rolled(actor=me.id, test="aid", workings=[first.working._replace(label="aid_time")], rules=[self.rule])
        )
        return fight.house.aid.delay * max(first.failure, 0)

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        if wound := self.wound(fight, me):
            me.body.aiding = self.patient(fight, me).id
            resumed = task.memo = self.begun(me, wound) is not None
            if not resumed:
                aid: Any = self.verb
                task.end += self.delay(fight, me)
                wound.treatments.append(Treatment(by=me.id, aid=aid, left=task.end - task.start))
            self.tell(fight, me, wound, self.rule, passed=None, resumed=resumed)
            for hand in list(wound.pressed) if self.verb == "dress" else ():
                if hand.by in fight:
                    grips.lift_hand(fight, fight[hand.by])

    def tick(self, fight: Fight, me: Fighter, task: Task) -> None:
        if treatment := self.begun(me, self.wound(fight, me)):
            treatment.left = max(0, treatment.left - HALF)

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        wound = self.wound(fight, me)
        if wound is None:
            return
        needed = self.gravity(fight, wound) + self.alone(fight, me)
        given = nth(self.roll, 0 if task.memo or self.verb == "seal" else 1)
        attributes = ["dexterity", "will"] if self.supply(wound) == "needle" else ["dexterity"]
        last = test(fight, me, "aid", attributes, against=self.patient(fight, me), given=given)
        ruling = fight.turn.overruled(me.id, "aid", against=self.patient(fight, me).id, at=fight.now)
        passed = last.passed if ruling else last.result >= needed
        working = last.working._replace(sums=[*last.working.sums, Sum("needed", [Term("", needed, self.rule)], needed)])
        event = self.tell(fight, me, wound, self.rule, passed=passed, workings=[working])
        wound.treatments = [t for t in wound.treatments if t.aid != self.verb or (t.by != me.id and not passed)]
        material = self.material(fight, me, wound)
        if passed and material and self.supply(wound) != "needle":
            event.spent = fight.thing(me, material)
            give_up(me, material)
        if passed:
            self.cure(fight, wound)

    def cure(self, fight: Fight, wound: Wound) -> None:
        wound.treated = True


class Dress(Treat):
    """Dress a bleeding wound: 10 points or more, and a bandage."""

    rule = "A-12.5"

    verb: Literal["dress"]

    def cure(self, fight: Fight, wound: Wound) -> None:
        wound.bleeding = None


class Splint(Treat):
    """Bind a broken bone with a bandage, or a joint with a splint: 10 points or more."""

    rule = "A-12.8"

    verb: Literal["splint"]

    def ailment(self, wound: Wound) -> Injury | None:
        return wound.injury if wound.injury in _SPLINTED and not wound.treated else None

    def supply(self, wound: Wound) -> Supply:
        return "bandage" if wound.injury == "fracture" else "splint"

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from super().bars(fight, me)
        wound = self.wound(fight, me)
        if wound and self.supply(wound) == "splint" and self.alone(fight, me):
            yield law("splint_on_self", "A-12.7")


class Seal(Treat):
    """See to a pierced lung: 5 points, and a master's skill."""

    rule = "A-12.10"

    verb: Literal["seal"]

    def ailment(self, wound: Wound) -> Injury | None:
        return wound.injury if wound.injury in LUNG and not wound.treated else None

    def supply(self, wound: Wound) -> Supply:
        return "needle" if wound.injury == "valve" else "seal"

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from super().bars(fight, me)
        if not me.body.skills:
            yield law("unskilled", "A-12.9")

    def alone(self, fight: Fight, me: Fighter) -> bool:
        return False

    def delay(self, fight: Fight, me: Fighter) -> float:
        return 0


class Tear(Step):
    """Tear a bandage from clothing: 3 points or more."""

    short = "roll"
    spans = True

    verb: Literal["tear"]
    roll: Face | None = None
    """Your d100 for it."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        if not arms(me.body):
            yield fact("no_arms", "A-H.29")

    def length(self, fight: Fight, me: Fighter) -> float:
        return me.body.tearing or self.listed_time(fight)

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        event = fight.emit(Aided(actor=me.id, aid="tear", passed=None, resumed=bool(me.body.tearing), rules=["A-12.4"]))
        if not me.body.tearing:
            done = test(fight, me, "aid", ["dexterity"], given=self.roll)
            event.workings = [done.working._replace(label="aid_time")]
            task.end += HALF * max(done.failure, 0)
            me.body.tearing = task.end - task.start

    def tick(self, fight: Fight, me: Fighter, task: Task) -> None:
        me.body.tearing = task.end - fight.now

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        me.body.tearing = 0
        me.body.carrying.append("bandage")
        fight.emit(Aided(actor=me.id, aid="tear", passed=True, rules=["A-12.4"]))

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        self.finish(fight, me, task)


class Staunch(OnAWound):
    """Put a hand on a bleeding wound, and keep it there until you let go."""

    verb: Literal["staunch"]
    roll: Face | None = None
    """Your d100 for it."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from super().bars(fight, me)
        wound = self.wound(fight, me)
        if free_hands(me) < 1 or me.body.pressing:
            yield fact("no_free_hand", "A-12.13")
        if wound and len(wound.pressed) >= MOST_HANDS:
            yield fact("too_many_hands", "A-12.12")
        if wound and any(_is_dressing(fight, fight.find(work.by), wound) for work in wound.treatments):
            yield fact("being_dressed", "A-12.12")

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        if wound := self.wound(fight, me):
            patient = self.patient(fight, me)
            me.body.pressing = patient.id
            wound.pressed.append(Pressure(by=me.id, turns=0))
            _press(fight, me, patient, wound, wound.pressed[-1], self.roll, resumed=False)

    def foresee(self, fight: Fight, me: Fighter, task: Task) -> None:
        me.body.pressing = self.patient(fight, me).id


def _is_dressing(fight: Fight, helper: Fighter | None, wound: Wound) -> bool:
    task = helper.actions.task if helper else None
    return bool(helper and task and isinstance(task.step, Dress) and task.step.wound(fight, helper) is wound)


def _press(
    fight: Fight, me: Fighter, patient: Fighter, wound: Wound, hand: Pressure, given: int | None, *, resumed: bool
) -> None:
    """A-12.11."""
    modifiers = Modifiers()
    modifiers.to("dexterity", "wound", -(wound.damage // 2), "A-12.11")
    done = test(fight, me, "aid", ["dexterity"], modifiers, against=patient, given=given)
    hand.turns = max(done.result, 0)
    fight.emit(
        Aided(
            actor=me.id, target=patient.id, aid="staunch", zone=wound.zone, passed=hand.turns > 0, resumed=resumed,
            workings=[done.working], rules=["A-12.11"],
        )
    )  # fmt: skip


def is_staunched(fight: Fight, patient: Fighter, wound: Wound) -> bool:
    """At the turn's end: whether hands held the blood back. One whose turns had run out tests again (A-12.11)."""
    stopped = False
    for hand in wound.pressed:
        presser = fight.find(hand.by)
        if presser and not hand.turns and hand.by in patient.old_hands:
            _press(fight, presser, patient, wound, hand, None, resumed=True)
        stopped |= hand.turns > 0
        hand.turns = max(hand.turns - 1, 0)
    return stopped


class LetGo(Step):
    """Take your hand off a wound, or stop supporting somebody, in no time."""

    certain = True

    verb: Literal["let_go"]

    def length(self, fight: Fight, me: Fighter) -> float:
        return 0

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        grips.lift_hand(fight, me)
        grips.set_down(fight, me)
