"""The one list of what weighs on tests. A rule, a skill, an item or an effect is a row of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple, get_args

from turnproc.core.events import Term, die
from turnproc.core.modifiers import Modifier
from turnproc.rulesets.ellinwood.model.body import pain
from turnproc.rulesets.ellinwood.model.house import House, Shot, row
from turnproc.rulesets.ellinwood.model.items import Item
from turnproc.rulesets.ellinwood.model.order import Blows
from turnproc.rulesets.ellinwood.model.tables import Burden, Circumstance
from turnproc.rulesets.ellinwood.model.vocabulary import Attribute, Posture, ShotMode
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.play.grips import OWNER_RULES, victim_of
from turnproc.rulesets.ellinwood.play.hands import free_hands
from turnproc.rulesets.ellinwood.play.person import Span

_ACTING = ("attack", "shot", "quick_draw", "whip", "throw", "aid")
_ATTACK, _DEFENCE, _SHOT = ("attack",), ("defence",), ("shot",)
_ANY_DEFENCE = ("defence", "alertness")
"""The alertness roll stands in for a defence that he does not make himself (A-H.17)."""


class Onset(NamedTuple):
    """What is special to an assault's opening attack."""

    surplus: int = 0
    ready: bool = False
    guard: str | None = None


class Sighting(NamedTuple):
    """What is special to a shot."""

    mode: ShotMode = "snap"
    bands: int = 0
    cover: int = 0
    steady: bool = True
    """He did not fail an aimed shot's test of strength."""
    at_person: bool = True
    long_gun: bool = False
    called: bool = False
    closer: int = 0
    """Full metres inside close range."""
    earlier: int = 0
    """His shots of this turn before this one."""


NO_ONSET = Onset()
_NO_SHOT = Sighting()


@dataclass(slots=True)
class Attempt:
    """One test, with all that a modifier may ask of it."""

    fight: Fight
    me: Fighter
    test: str
    against: Fighter | None = None
    item: Item | None = None
    """What he does it with."""
    blows: Blows | None = None
    span: Span | None = None
    """Of the attack that he defends against."""
    onset: Onset = NO_ONSET
    sighting: Sighting = _NO_SHOT
    concealed: bool = False
    afar: bool = False
    """It is alertness for spotting, on which nothing of melee bears (A-H.62)."""
    tool: str | None = None
    """The name under which he has the item of the test (A-H.69)."""
    foe: Fighter = field(init=False)
    """Himself, in a test against nobody."""
    house: House = field(init=False)

    def __post_init__(self) -> None:
        self.foe, self.house = self.against or self.me, self.fight.house

    @property
    def technique(self) -> str | None:
        return self.blows.technique if self.blows else None

    @property
    def wrestles(self) -> bool:
        return self.blows is not None and self.blows.style == "wrestle"

    @property
    def held(self) -> list[Item]:
        return [self.fight.item(self.me, name) for name in self.me.body.holding]


Value = Callable[[Attempt], float]


def _steps(name: Circumstance) -> Value:
    return lambda a: a.house.modifiers[name]


def _d3(name: str, sign: int = -1) -> Callable[[Attempt], Term]:
    return lambda a: die(a.fight.turn.dice.roll(a.me.id, name), sign=sign)


def _is_low(posture: Posture, a: Attempt) -> bool:
    """Posture does not count between two who wrestle on the ground (A-3.7)."""
    me, foe = a.me.body, a.foe.body
    if me.posture != posture:
        return False
    locked = a.wrestles or me.held_by == a.foe.id or foe.held_by == a.me.id
    return a.test == "whip" or not locked or foe.posture == "standing"


def _holds_foe(a: Attempt) -> bool:
    foe = a.foe.body
    return foe.held_by == a.me.id and foe.grip in ("held", "slack") and a.technique != "hold" and not foe.hostage


def _struggles(a: Attempt) -> bool:
    return a.me.body.grip == "slack" and a.technique != "hold"


def _foe_is_held(a: Attempt) -> bool:
    return a.foe.body.grip == "held" and a.foe.body.held_by != a.me.id


def _pressed_on(a: Attempt) -> float:
    return a.house.modifiers["press"] * len(a.me.bout(a.foe).wins) * (a.me.tactic == "press")


def _lacks_hands(a: Attempt) -> bool:
    """He wrestles with full hands, but for a choke with a long item or a throw at a sprint (A-3.8)."""
    if not (a.wrestles and a.me.body.holding):
        return False
    if a.technique == "choke" or (a.technique == "hold" and a.foe.body.choked):
        return all(item.length != "long" for item in a.held)
    return not (a.technique == "throw" and a.me.pursuit.quarry == a.foe.id and a.me.bout(a.foe).charged)


def _outnumbered(a: Attempt) -> float:
    fight, start = a.fight, a.span.start if a.span else a.fight.now
    others = {
        who
        for who, attack in a.me.melee.threats
        if who != a.foe.id
        and not attack.cancelled
        and attack.start <= start < attack.end
        and (attack.over or fight.near(fight[who].body, a.me.body))
        and fight[who].actions.pending is not attack
    }
    return a.house.modifiers["outnumbered"] * len(others)


def _in_a_grip(a: Attempt) -> list[Term]:
    """Both who are in it defend worse against a third."""
    victim = a.me if a.me.body.held_by else victim_of(a.fight, a.me)
    if not (victim and victim.body.grip) or a.foe.id in (victim.id, victim.body.held_by):
        return []
    return [Term("gripped", a.house.gripped[victim.body.grip], OWNER_RULES[victim.body.grip])]


def _on_a_rope(a: Attempt) -> float:
    """As in a loose grab, both defend worse against a third (A-H.68)."""
    ends = {a.me.body.roped_by, a.me.body.roping} - {None}
    return a.house.gripped["loose"] if ends and a.foe.id not in ends else 0


def _guesses(guard: str | None, a: Attempt) -> bool:
    return bool(guard and a.blows and guard.removeprefix("left_").removeprefix("right_") == a.blows.opening)


def _guards_well(a: Attempt) -> bool:
    return a.me.tactic == "guard" and not a.onset.guard and _guesses(a.me.order.guarded, a)


def _is_moving(a: Attempt) -> bool:
    """An assailant's approach does not count (A-H.17)."""
    return bool((move := a.me.moves.step) and move.distracts and not (a.me.order.assault and a.me.course))


def _armed(a: Attempt) -> float:
    armed = a.item is not None if a.test == "attack" else any(item.harm == "sharp" for item in a.held)
    return a.house.bonuses["armed"] * (armed and not a.foe.body.holding)


def _item(a: Attempt) -> float:
    return a.item.attack if a.item else 0


def _way(a: Attempt) -> Shot:
    return a.house.shots[a.sighting.mode]


def _mode(mode: ShotMode, a: Attempt) -> float:
    return a.house.shots[mode].bonus if a.sighting.mode == mode else 0


def _point_blank(a: Attempt) -> float:
    return a.house.bonuses["point_blank"] * (a.me.body.held_by == a.foe.id and a.me.body.grip == "slack")


def _shooter_moves(a: Attempt) -> float:
    return 0 if a.me.body.mount else row(a.house.shooter, a.me.gait)


def _target_moves(a: Attempt) -> float:
    return row(a.house.mark, a.foe.gait) * a.sighting.at_person


def _target_prone(a: Attempt) -> float:
    return a.house.mark["prone"] * (a.foe.body.posture == "prone" and a.sighting.at_person)


def _is_jolted(a: Attempt) -> bool:
    return a.me.gait in ("trot", "gallop")


def _one_handed(a: Attempt, *, short: bool) -> bool:
    """A rider fires a long gun with no hand to spare, the reins of a manoeuvre counted (A-11.17)."""
    if not (a.me.body.mount and a.sighting.long_gun and a.item and free_hands(a.me) - (a.me.burden == "reins") < 1):
        return False
    return short == (a.item.ballistics == "carbine" or a.item.length == "medium")


def _horseback(a: Attempt) -> float:
    horse = a.me.body.mount
    return a.house.paces[horse.gait].dexterity if horse and horse.gait != "halt" else 0


def is_dragged(fight: Fight, me: Fighter) -> bool:
    task = me.motion.dragged_by
    return task is not None and not task.cancelled and fight.now <= task.end


def _burdens(
    name: str, rule: str, burden: Burden, borne: Callable[[Attempt], object], tests: Sequence[str] = ()
) -> list[Modifier[Attempt]]:
    def weight(attribute: Attribute, a: Attempt) -> float:
        return a.house.burdens[burden].get(attribute, 0)

    return [Modifier(name, rule, partial(weight, each), tests, each, borne) for each in get_args(Attribute)]


_MELEE = (*_ATTACK, *_ANY_DEFENCE, "whip")
# A part is an attribute, the whole `target`, the `steps` of the result, or the `leads` of a comparison.
MODIFIERS: list[Modifier[Attempt]] = [
    Modifier("kneeling", "A-3.7", _steps("kneeling"), _MELEE, "steps", partial(_is_low, "kneeling")),
    Modifier("prone", "A-3.7", _d3("prone"), _MELEE, "steps", partial(_is_low, "prone")),
    # Attacks
    Modifier("riposte", "A-5.10", lambda a: a.me.melee.riposte * (a.me.tactic == "counter"), _ATTACK, "steps"),
    Modifier("riposte", "A-3.5", lambda a: a.me.melee.riposte * (a.me.tactic != "counter"), _ATTACK, "steps"),
    Modifier("gripped", "A-7.7", lambda a: a.house.modifiers["slack"] * _struggles(a), _ATTACK, "steps"),
    Modifier("holding", "A-7.8", lambda a: a.house.modifiers["hold"] * _holds_foe(a), _ATTACK, "steps"),
    Modifier("target_held", "A-7.6", lambda a: a.house.modifiers["held"] * _foe_is_held(a), _ATTACK, "steps"),
    Modifier("press", "A-5.2", _pressed_on, _ATTACK, "leads"),
    Modifier("opening", "A-5.3", lambda a: a.house.modifiers["press"] * a.me.bout(a.foe).openings, _ATTACK, "leads"),
    Modifier("guard", "A-5.5", lambda a: -a.house.modifiers["guard"] * (a.me.tactic == "guard"), _ATTACK, "leads"),
    Modifier("hands", "A-3.8", _d3("hands"), _ATTACK, "leads", _lacks_hands),
    # Defence
    Modifier("outnumbered", "A-3.1", _outnumbered, _ANY_DEFENCE, "steps"),
    Modifier("cornered", "A-4.3", lambda a: a.house.modifiers["cornered"] * a.me.melee.cornered, _ANY_DEFENCE, "steps"),
    Modifier("gripped", OWNER_RULES[None], _in_a_grip, _ANY_DEFENCE, "steps"),
    Modifier("roped", "A-H.68", _on_a_rope, _ANY_DEFENCE, "steps"),
    Modifier("tied", "A-H.63", lambda a: a.house.people.tied * a.me.body.tied, _DEFENCE, "steps"),
    Modifier("guess", "A-3.6", _d3("guess", 1), _ANY_DEFENCE, "steps", lambda a: _guesses(a.onset.guard, a)),
    Modifier("guess", "A-5.8", _d3("guess", 1), _ANY_DEFENCE, "steps", _guards_well),
    Modifier("guard", "A-5.5", _steps("guard"), _ANY_DEFENCE, "leads", lambda a: a.me.tactic == "guard"),
    Modifier("moving", "A-3.3", _d3("moving"), _DEFENCE, "steps", _is_moving),
    Modifier("busy", "A-3.4", _steps("busy"), _DEFENCE, "steps", lambda a: (s := a.me.actions.step) and s.distracts),
    Modifier("surplus", "A-1.9", lambda a: a.house.bonuses["surplus"] * a.onset.surplus, _DEFENCE, "agility"),
    # Items in melee
    Modifier("armed", "A-9.5", _armed, ("attack", "defence"), "agility"),
    Modifier("item", "A-9.7", _item, ("attack", "whip"), "agility"),
    Modifier("item", "A-9.7", lambda a: sum(item.defence for item in a.held), _DEFENCE, "agility"),
    # Shots
    *(Modifier(mode, "A-H.31", partial(_mode, mode), _SHOT, "dexterity") for mode in get_args(ShotMode)),
    Modifier("recoil", "A-H.31", lambda a: a.house.recoil * (not a.sighting.steady), _SHOT, "dexterity"),
    Modifier("range", "A-H.32", lambda a: a.house.range * a.sighting.bands, _SHOT, "dexterity"),
    Modifier("close_range", "A-H.56", lambda a: _way(a).closer * a.sighting.closer, _SHOT, "dexterity"),
    Modifier("further_shot", "A-H.56", lambda a: _way(a).further * a.sighting.earlier, _SHOT, "dexterity"),
    Modifier("called_shot", "A-H.55", lambda a: a.house.called_shot.bonus * a.sighting.called, _SHOT, "dexterity"),
    Modifier("shooter_moves", "A-H.32", _shooter_moves, _SHOT, "dexterity"),
    Modifier("target_moves", "A-H.32", _target_moves, _SHOT, "dexterity"),
    Modifier("target_prone", "A-H.32", _target_prone, _SHOT, "dexterity"),
    Modifier("cover", "A-H.32", lambda a: a.sighting.cover, _SHOT, "dexterity"),
    Modifier("point_blank", "A-10.2", _point_blank, _SHOT, "dexterity"),
    Modifier("item", "A-9.7", _item, _SHOT, "dexterity"),
    Modifier("marksmanship", "A-11.18", lambda a: 0 if a.me.body.mount else a.me.body.marksmanship, _SHOT, "dexterity"),
    Modifier("jolting", "A-11.15", lambda a: -_is_jolted(a), _SHOT, "steps"),
    Modifier("jolting", "A-11.16", lambda a: -1 - _is_jolted(a), ("recoil",), "steps", lambda a: a.me.body.mount),
    Modifier("one_hand", "A-11.17", lambda a: -5 * _one_handed(a, short=True), _SHOT, "dexterity"),
    Modifier("one_hand", "A-11.17", lambda a: -_one_handed(a, short=False), _SHOT, "steps"),
    Modifier("concealed", "A-13.3", lambda a: a.house.bonuses["concealed"] * a.concealed, ("quick_draw",), "dexterity"),
    # His own state
    Modifier("pain", "A-H.29", lambda a: pain(a.house, a.me.body) if a.me.body.wounds else 0, (), "target"),
    *_burdens("support", "A-12.16", "supporting", lambda a: a.me.body.supporting or a.me.body.supported_by),
    *_burdens("dragging", "A-12.17", "drag", lambda a: a.me.burden == "drag"),
    *_burdens("dragged", "A-12.17", "dragged", lambda a: is_dragged(a.fight, a.me)),
    Modifier("gripped", "A-7.1", _steps("loose"), _ACTING, "steps", lambda a: a.me.body.grip == "loose"),
    Modifier("roped", "A-H.68", _steps("loose"), _ACTING, "steps", lambda a: a.me.body.roped_by),
    Modifier("horseback", "A-11.3", _horseback, _ACTING, "dexterity"),
    *_burdens("reins", "A-11.8", "reins", lambda a: a.me.burden == "reins", _ACTING),
]


@cache
def modifiers_of(test: str, attributes: tuple[str, ...]) -> list[Modifier[Attempt]]:
    parts = ("target", "steps", "leads", *attributes)
    return [each for each in MODIFIERS if each.part in parts and (not each.tests or test in each.tests)]
