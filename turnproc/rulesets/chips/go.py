"""One character's go: his beat of Nice!, and what he brings to it from the last turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from turnproc.core.events import Term
from turnproc.rulesets.chips.events import GunEvent, LoadLost, LoadProgress, Reason, Skipped
from turnproc.rulesets.chips.house import House
from turnproc.rulesets.chips.models import ChipsState, Gunfighter
from turnproc.rulesets.chips.orders import GunEntry, LoadingEntry
from turnproc.rulesets.chips.roll import Rolled
from turnproc.rulesets.mechanisms import Firearm, Hands, Hindrance, Loading


@dataclass
class Go:
    """It changes `fighter` in place, so a rehearsal is given a copy."""

    house: House
    state: ChipsState
    fighter: Gunfighter
    roll: Callable[[Sequence[Term]], Rolled]
    """Rolls a reload, given its modifiers."""
    waived: Callable[[str], bool] = lambda rule: False
    events: list[GunEvent] = field(default_factory=list)
    payments: list[Term] = field(default_factory=list)
    """Out of the beat, as negative terms."""
    parts: list[GunEvent] = field(default_factory=list)
    """The first event of each entry that he was seen to do."""
    busy: bool = False
    """C-H.23: a main action is taking the whole turn."""

    def __post_init__(self) -> None:
        self.left = self.house.beat  # C-H.2
        self._unfinished, self.fighter.loading = self.fighter.loading, None
        self.last_step, self.fighter.last_step = self.fighter.last_step, None

    def firearm(self, entry: GunEntry) -> Firearm | None:
        name = self.fighter.find_gun(entry.gun)
        return None if name is None else self.house.armoury.firearm(name, self.fighter.guns[name])

    def hands(self, entry: LoadingEntry) -> Hands:
        return (entry.hands or "both") if self.fighter.hands == "both" else self.fighter.hands

    def pay(self, label: str, chips: int, rule: str) -> None:
        self.left -= chips
        self.payments.append(Term(label, -chips, rule))

    def forget_last_step(self) -> None:
        """C-H.16: a shot or a reload comes between two rounds."""
        self.last_step = self.fighter.last_step = None

    def resume(self, gun: str, step: str, hands: Hands) -> Loading | None:
        """C-H.4: last turn's payment, if this is the first thing that he tries and the same thing."""
        unfinished = self._unfinished
        if unfinished and unfinished.is_resumed_by(gun, step, hands):
            self._unfinished = None
            return unfinished
        self.abandon()
        return None

    def abandon(self) -> None:
        """C-H.4: he tries something else, or nothing, so last turn's payment is lost."""
        lost, self._unfinished = self._unfinished, None
        if lost and lost.gun in self.fighter.guns:
            model = self.fighter.guns[lost.gun].model
            self.emit(LoadLost(gun=lost.gun, model=model, step=lost.step, hands=lost.hands, rules=["C-H.4"]))

    def leave_unfinished(self, firearm: Firearm, loading: Loading, rules: Sequence[str]) -> None:
        self.fighter.loading = loading
        self.emit(LoadProgress(**vars(loading), model=firearm.gun.model, rules=rules))

    def skip(
        self,
        firearm: Firearm | None,
        step: str,
        reason: Reason,
        rules: Sequence[str],
        hindrance: Hindrance | None = None,
    ) -> None:
        self.emit(
            Skipped(
                gun=firearm.name if firearm else None,
                model=firearm.gun.model if firearm else None,
                step=step,
                reason=reason,
                hindrance=hindrance,
                rules=rules,
                unplayed=hindrance != "empty",  # everyone hears a hammer fall on nothing
            )
        )

    def emit(self, event: GunEvent) -> None:
        event.actor = self.fighter.id
        event.rules = list(dict.fromkeys(event.rules))
        if event.gun and not event.unplayed and event.gun not in self.fighter.shown:
            self.fighter.shown.append(event.gun)
        self.events.append(event)
