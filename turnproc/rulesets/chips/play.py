"""A turn: each character's go, entry by entry (C-H.1)."""

from collections.abc import Iterator
from functools import partial

from turnproc.core.events import Term, Working, add
from turnproc.core.problems import Fault
from turnproc.rulesets.chips.events import GunEvent, LoadLost, SituationSet
from turnproc.rulesets.chips.game import ChipsTurn
from turnproc.rulesets.chips.go import Go
from turnproc.rulesets.chips.orders import ChipsGmFile, GunEntry, Reload
from turnproc.rulesets.chips.roll import roll_reload, tallied
from turnproc.rulesets.chips.verbs import VERBS


def resolve(turn: ChipsTurn) -> None:
    _set_situations(turn)
    for who in list(turn.state.characters):
        turn.reach(who)
        if who not in turn.state.characters:
            continue
        fighter = turn.state.characters[who]
        go = Go(turn.game.house, turn.state, fighter, partial(roll_reload, turn, who), partial(turn.waived, who))
        for index, entry in enumerate(turn.orders[who].actions):
            play_entry(go, index, entry)
        go.abandon()
        turn.events += go.events


def _set_situations(turn: ChipsTurn) -> None:
    """C-H.13."""
    situations = turn.gm.situation if isinstance(turn.gm, ChipsGmFile) else {}
    for who, fighter in turn.state.characters.items():
        if who in situations:
            fighter.situation = list(situations[who])
            turn.emit(SituationSet(actor=who, situation=situations[who], audience=(), rules=["C-H.13"]))


def entry_faults(go: Go, index: int, entry: GunEntry) -> Iterator[Fault]:
    """C-H.24, C-H.25, with paths that start at the entry."""
    if isinstance(entry, Reload) and index > 0:
        yield Fault("reload_not_first", (), "C-H.1")
    if firearm := go.firearm(entry):
        yield from VERBS[entry.verb].faults(go, entry, firearm)
    elif entry.gun:
        yield Fault("no_such_gun", ("gun",), "C-H.25", gun=entry.gun, guns=list(go.fighter.guns))
    else:
        yield Fault("which_gun", (), "C-H.25", verb=entry.verb, guns=list(go.fighter.guns))


def play_entry(go: Go, index: int, entry: GunEntry) -> list[GunEvent]:
    """Play it, or skip it if a ruling has made it illegal since it was checked. Returns its events."""
    first, left = len(go.events), go.left
    go.payments.clear()
    firearm = go.firearm(entry)
    broken = [fault.rule for fault in entry_faults(go, index, entry) if fault.rule and not go.waived(fault.rule)]
    if go.busy:
        go.skip(firearm, entry.verb, "busy", ["C-H.23"])
    elif broken or firearm is None:
        go.abandon()
        go.skip(firearm, entry.verb, "forbidden", [*(broken or ["C-H.25"]), "C-H.24"])
    else:
        VERBS[entry.verb].play(go, entry, firearm)
    events = go.events[first:]
    _join(go, [event for event in events if not isinstance(event, LoadLost)], left)
    return events


def _join(go: Go, events: list[GunEvent], left: int) -> None:
    """A go is one passage, and each entry a part of it. The part's first deed carries the count of Nice!."""
    opening = next((event for event in events if not event.unplayed), None)
    if opening is None:
        return
    opening.same_gun = bool(go.parts) and go.parts[-1].gun == opening.gun
    go.parts.append(opening)
    for event in events[events.index(opening) :]:
        event.part = len(go.parts)
        event.follows = event is not go.parts[0]
    if go.payments:
        terms = [Term("nice", left, "C-H.2"), *tallied(go.payments)]
        opening.workings = [Working(go.fighter.id, "beat", [add("", terms)])]
