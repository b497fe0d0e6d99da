"""The sequence of play (L-H.9, L-H.10, L-H.15)."""

import math
from typing import get_args

from turnproc.rulesets.ladder.conditions import come_to, due_to_come_to, free, lose
from turnproc.rulesets.ladder.events import FightEnded, Lost, LostTurn, MountBack, Skipped, Struggled, TurnOpened
from turnproc.rulesets.ladder.fight import Fight, Round
from turnproc.rulesets.ladder.house import POINTS
from turnproc.rulesets.ladder.initiative import roll_initiative
from turnproc.rulesets.ladder.orders import Gm, Order, Step
from turnproc.rulesets.ladder.rolls import test
from turnproc.rulesets.ladder.settling import settle
from turnproc.rulesets.ladder.sheets import Fighter, Passing
from turnproc.rulesets.ladder.verbs import VERBS, Obstacle, cost, use, weigh
from turnproc.rulesets.ladder.wounds import bleed

PASSING: tuple[Passing, ...] = get_args(Passing)
_SKIPPED_UNDER = {"grappled": "L-5.4", "repeat": "L-H.17", "points": "L-H.16", "no_target": "L-H.21"}


def issue(me: Fighter) -> int:
    """L-1.2, L-5.14."""
    return POINTS - ("stunned" in me.conditions)


def play_round(turn: Round) -> None:
    fight = Fight(turn)
    for me in fight.ladder():
        settle(fight, me)  # The GM may have edited state.yaml.
    roll_initiative(fight)
    left_out = fight.left_out_by_surprise()
    for me in fight.ladder():
        fight.reach_go(me.id)
        if me.slain:
            continue
        if me.id in left_out:
            _sit_out(fight, me)
        else:
            _take_turn(fight, me, turn.orders[me.id])
    _end_round(fight, surprise=bool(left_out))


def _sit_out(fight: Fight, me: Fighter) -> None:
    """L-4.1, L-H.13."""
    event = LostTurn(
        actor=me.id,
        reason="surprise",
        cause="surprised" if "surprised" in me.conditions else "bystander",
        rules=("L-4.1", "L-H.13"),
    )
    event.follows = isinstance(fight.last_seen, LostTurn) and fight.last_seen.cause == event.cause
    fight.emit(event)


def _take_turn(fight: Fight, me: Fighter, order: Order) -> None:
    """L-H.10."""
    if due_to_come_to(me):
        come_to(fight, me)
    if me.helpless:
        fight.emit(
            LostTurn(actor=me.id, reason="helpless", cause="knocked_out" if me.out else "helpless", rules=("L-H.12",))
        )
        me.out = max(me.out - 1, 0)
    else:
        me.ap = issue(me)  # L-1.4
        rules = ("L-1.1", "L-1.2", "L-1.4", "L-H.10", *(("L-5.14",) if me.ap < POINTS else ()))
        opened = fight.emit(TurnOpened(actor=me.id, ap=me.ap, rules=rules))
        struggled = _struggle(fight, me, order.struggle)
        used: set[str] = set()
        for entry in order.actions:
            if me.able:
                _attempt(fight, me, entry, used)
        opened.idle = not used and not struggled
    for condition in PASSING:
        if condition not in me.lasting:
            lose(fight, me, condition, ("L-H.10",))


def _struggle(fight: Fight, me: Fighter, tries: int) -> bool:
    """L-H.33. Whether he tried at all."""
    price = fight.house.costs["escape"]
    for made in range(tries):
        if "grappled" not in me.conditions or not me.able or me.ap < price:
            return made > 0
        me.ap -= price
        event = Struggled(holder=me.held_by, rules=("L-5.4", "L-H.33"), follows=made > 0)
        if test(fight, me, "escape", fight.house.tested_on["escape"], event, against=me.held_by).passed:
            free(fight, me)
    return tries > 0


def _attempt(fight: Fight, me: Fighter, entry: Step, used: set[str], *, fallback: bool = False) -> None:
    """L-H.19, L-H.20."""
    turn = fight.turn
    spare = math.inf if turn.waived(me.id, "L-1.2") else me.ap - turn.orders[me.id].keep
    found = weigh(fight, me, entry, () if turn.waived(me.id, "L-H.17") else used, spare)
    if not isinstance(found, Obstacle):
        me.ap = max(me.ap - cost(fight.house, me, entry), 0)
        used.add(use(entry))
        VERBS[entry.verb].play(fight, me, entry, found)
        return
    under = "L-H.18" if found.need == "gear" else _SKIPPED_UNDER.get(found.reason)
    rules = [rule for rule in ("L-H.19", under, entry.else_ and "L-H.20") if rule]
    fight.emit(Skipped(actor=me.id, verb=entry.verb, reason=found.reason, need=found.need, rules=rules, unplayed=True))
    if entry.else_ and (not fallback or turn.waived(me.id, "L-H.20")):
        _attempt(fight, me, entry.else_, used, fallback=True)


def _end_round(fight: Fight, *, surprise: bool) -> None:
    """L-H.15."""
    ladder = fight.ladder()
    for me in ladder:
        bleed(fight, me)
    for me in ladder:
        if me.mount and me.mount.away and me.id not in fight.bolted:
            me.mount.away -= 1
            if not me.mount.away:
                fight.emit(MountBack(actor=me.id, steed=me.mount.name, rules=("L-6.5", "L-H.46")))
    # One whom a ruling surprised in mid-round stays so, for the round that then opens with it.
    for me in ladder if surprise else ():
        follows = isinstance(fight.last_seen, Lost) and fight.last_seen.condition == "surprised"
        lose(fight, me, "surprised", ("L-H.13", "L-H.15"), follows=follows)
    if _is_over(fight):
        _end_fight(fight, ladder)
    fight.note_engagements()


def _is_over(fight: Fight) -> bool:
    """L-H.14. The hidden do not keep a fight going, since that would give them away."""
    living = [me for me in fight.fighters.values() if not me.slain and me.id not in fight.unseen]
    called_off = isinstance(fight.turn.gm, Gm) and fight.turn.gm.end_fight
    return called_off or not any(me.is_enemy_of(living[0]) for me in living)


def _end_fight(fight: Fight, ladder: list[Fighter]) -> None:
    fight.emit(FightEnded(rules=("L-H.14",)))
    for me in ladder:
        lose(fight, me, "inspired", ("L-5.10", "L-H.14"))
        lose(fight, me, "intimidated", ("L-5.11", "L-H.14"))
        me.ap, me.initiative_total = 0, None
        me.derive(rung=None)
