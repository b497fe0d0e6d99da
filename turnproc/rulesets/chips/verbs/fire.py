"""`fire`: snap shots out of the beat (C-H.6)."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnproc.core.events import Event
from turnproc.core.problems import Fault, Note, slip
from turnproc.rulesets.chips.events import Shot
from turnproc.rulesets.chips.go import Go
from turnproc.rulesets.chips.orders import Fire
from turnproc.rulesets.chips.verbs.rehearsed import by_band, first_skip, named, why
from turnproc.rulesets.chips.verbs.verb import Outcomes
from turnproc.rulesets.mechanisms import Firearm


def faults(go: Go, entry: Fire, firearm: Firearm) -> Iterator[Fault]:
    """A shot that cannot be fired is skipped, never refused."""
    yield from ()


def play(go: Go, entry: Fire, firearm: Firearm) -> None:
    go.abandon()
    who, mark = _aim(go, entry)
    for _ in range(entry.shots):
        hindrance = firearm.misfire()
        if hindrance or go.house.shot > go.left:
            go.skip(firearm, "fire", "state" if hindrance else "chips", ["C-H.6"], hindrance)
            return
        go.pay("shot", go.house.shot, "C-H.6")
        go.forget_last_step()
        firearm.fire()
        rules = ["C-H.6", "C-H.2", "C-H.15"]
        go.emit(
            Shot(**named(firearm), target=who or mark, mark=mark, loaded=firearm.gun.loaded, left=go.left, rules=rules)
        )


def slips(go: Go, entry: Fire, firearm: Firearm, outcomes: Outcomes) -> Iterator[Fault]:
    who, _ = _aim(go, entry)
    if who and not go.fighter.is_enemy_of(go.state.characters[who]):
        yield slip("friendly_fire", ("target",), target=who, himself=who == go.fighter.id)
    best = max(outcomes.values(), key=lambda events: len(_shots(events)))
    if skipped := first_skip(best):
        rule = skipped.rules[0]
        yield slip("shots_not_fired", (), rule, wanted=entry.shots, fired=len(_shots(best)), **why(skipped))


def read_back(go: Go, entry: Fire, firearm: Firearm, outcomes: Outcomes) -> Iterator[Note]:
    who, mark = _aim(go, entry)

    def values(events: Sequence[Event]) -> dict[str, Any]:
        shots, skipped = _shots(events), first_skip(events)
        return named(firearm) | {
            "target": who,
            "mark": mark,
            "shots": len(shots),
            "left": shots[-1].left if shots else None,
            "skipped": why(skipped) if skipped else None,
        }

    return by_band("fire", outcomes, values)


def _aim(go: Go, entry: Fire) -> tuple[str | None, str | None]:
    """The character aimed at, or else the player's own words. One who has left is neither."""
    if entry.target in go.state.characters:
        return entry.target, None
    return None, None if entry.target in go.state.departed else entry.target


def _shots(events: Sequence[Event]) -> list[Shot]:
    return [event for event in events if isinstance(event, Shot)]
