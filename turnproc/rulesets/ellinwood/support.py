"""Moving the wounded: lifting, supporting and dragging (A-12.14 to A-12.17)."""

from collections.abc import Iterator
from typing import Literal

from turnproc.core.fields import CharacterId, Face
from turnproc.core.geometry import toward
from turnproc.core.problems import Note
from turnproc.rulesets.ellinwood.events import Dragged, Lifted
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.limbs import free_hands
from turnproc.rulesets.ellinwood.movement import carry_along, free_to_leave, gait_bars, shift
from turnproc.rulesets.ellinwood.rolls import test
from turnproc.rulesets.ellinwood.steps import Bar, Step, Task, chance, fact
from turnproc.rulesets.ellinwood.vocabulary import Spot

MOST_SUPPORTERS = 2
METRES_PER_DEGREE = 0.5


class Bearing(Step):
    target: CharacterId
    """The wounded."""

    def burden_bars(self, fight: Fight, me: Fighter, rule: str) -> Iterator[Bar]:
        if bars := list(fight.missing(me, self.target, rule)):
            yield from bars
            return
        body = fight[self.target].body
        own_grip = me.moves.step is self and me.dragging
        if free_hands(me) + own_grip < 1 or me.body.supporting:
            yield fact("no_free_hand", rule)
        if not fight.near(me.body.at, body.at):
            yield Bar("patient_too_far", rule, ("target",), "chance" if body.awake else "fact")
        if body.mount or body.held_by or body.supporting or (me.body.is_enemy_of(body) and me.id in body.brawling):
            yield chance("cannot_be_moved", rule, "target")


class Lift(Bearing):
    """Kneel and stand again with a wounded man on your shoulder. He then goes where you walk."""

    short = "target"
    certain = True

    verb: Literal["lift"]

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from free_to_leave(me)
        yield from self.burden_bars(fight, me, "A-12.14")
        patient = fight.find(self.target)
        if patient and not patient.body.awake:
            yield fact("must_be_dragged", "A-12.14", "target")
        if patient and len(patient.body.supported_by) >= MOST_SUPPORTERS:
            yield fact("cannot_be_moved", "A-12.15", "target")

    def length(self, fight: Fight, me: Fighter) -> float:
        times = fight.house.times
        return {"standing": times["kneel"] + times["rise"], "kneeling": times["rise"]}.get(
            me.body.posture, times["stand"]
        )

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        body = fight[self.target].body
        me.body.supporting, body.supported_by = self.target, sorted([*body.supported_by, me.id])
        me.body.posture = body.posture = "standing"
        me.body.bent = body.bent = False
        fight.emit(Lifted(actor=me.id, target=self.target, rules=["A-12.14", "A-12.16"]))

    def note(self, fight: Fight, me: Fighter) -> Note:
        return Note("lift", target=self.target)


class Drag(Bearing):
    """Drag somebody who lies on the ground, for 2 points."""

    verb: Literal["drag"]
    to: Spot
    """Toward where: [x, y]."""
    roll: Face | None = None
    """Your d100 for it."""

    def bars(self, fight: Fight, me: Fighter) -> Iterator[Bar]:
        yield from gait_bars(fight, me, "walk")
        yield from self.burden_bars(fight, me, "A-12.17")
        if self.target in fight and fight[self.target].body.posture != "prone":
            yield chance("not_lying", "A-12.17", "target")

    def begin(self, fight: Fight, me: Fighter, task: Task) -> None:
        fight[self.target].dragged_by = task

    def finish(self, fight: Fight, me: Fighter, task: Task) -> None:
        patient, origin = fight[self.target], me.body.at
        pull = test(fight, me, "drag", ["strength"], against=patient, given=self.roll)
        metres = shift(fight, me, toward(me.body.at, self.to, METRES_PER_DEGREE * max(pull.result + 1, 0)))
        carry_along(fight, me, origin, patient)
        fight.emit(
            Dragged(
                actor=me.id, target=patient.id, metres=round(metres, 1), path=[origin, me.body.at],
                workings=[pull.working], rules=["A-12.17"],
            )
        )  # fmt: skip

    def note(self, fight: Fight, me: Fighter) -> Note:
        return Note("drag", target=self.target, spot=self.to)
