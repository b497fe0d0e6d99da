"""Conditions and chosen targets, for every ruleset. Both are judged on what a character can see (A-H.47, A-H.52)."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import Field

from turnproc.core.events import Event
from turnproc.core.fields import CharacterId, Model, PlaceName, Point, Ref, Rule
from turnproc.core.models import Sheet
from turnproc.core.problems import Fault, Note, slip
from turnproc.core.shapes import keys_of

M = TypeVar("M", bound=Model)
B = TypeVar("B", bound="Condition")
MOST_BRANCHES = 3
AT_MOST_THREE = Field(max_length=MOST_BRANCHES)
"""Of a list of branches. It stands after `Rare`, which drops any limit that comes before it."""


@dataclass(frozen=True)
class IsChosen:
    """The field may say `him` or `nearest`, or list characters. One is chosen before any rule reads it."""


Choice = Literal["him", "nearest"]
Someone = CharacterId | Literal["me", "ally", "enemy", "anyone"]
Sign = Literal["hurt", "down", "prone", "seen", "empty"]
Deed = Annotated[str, Ref("deed")]
"""A verb, or a ruleset's word for several. `Ruleset.names` lists them."""
if TYPE_CHECKING:
    Target = str
else:
    Target = Annotated[CharacterId | Choice | Annotated[list[CharacterId], Field(max_length=50)], IsChosen()]


class Condition(Model):
    """Something that one watches for. All its tests must hold."""

    who: Annotated[Someone | None, Rule("A-H.47")] = None
    """A character, or me, ally, enemy or anyone."""
    does: Annotated[list[Deed], Rule("A-H.47")] = Field(default=[], max_length=50)
    """He does any of these: a verb, or move, run or threaten."""
    is_: Annotated[list[Sign], Rule("A-H.47")] = Field(default=[], alias="is", max_length=5)
    """He is hurt in this turn, down, prone or seen; or your own gun is empty."""
    armed: bool | None = None
    """He holds a weapon."""
    within: float | None = Field(default=None, gt=0, le=1e6)
    """He is at most so many metres from you."""
    at: Point | PlaceName | None = None
    """He is at this place, or passes it."""

    @property
    def has_tests(self) -> bool:
        return bool(self.does or self.is_ or self.within or self.at) or self.armed is not None


class Branch(Condition):
    """A condition, with what to do once it holds. A ruleset adds its tracks."""

    who: Annotated[Someone, Rule("A-H.47")]
    """A character, or me, ally, enemy or anyone."""


class Cause(NamedTuple):
    """Who has made a condition hold, and by doing what."""

    him: str
    verb: str | None


class Reacted(Event):
    """A condition of his holds. It tells what `other` was seen to do, and not what else was watched for (A-H.54)."""

    kind = "reacted"
    deed = False
    other: CharacterId
    does: str | None
    signs: Sequence[str]
    armed: bool | None
    near: bool
    place: Any
    """The ruleset's value for naming it."""
    fires: bool
    """His gun goes off; otherwise he takes a branch."""
    tracks: Sequence[str]
    """Those that the branch replaces."""

    @classmethod
    def to(cls, me: str, condition: Condition, cause: Cause, place: object, rule: str, *, fires: bool = False) -> Self:
        return cls(
            actor=me, other=cause.him, does=cause.verb, signs=condition.is_, armed=condition.armed,
            near=condition.within is not None, place=place, fires=fires, rules=[rule],
            tracks=[name for name in ("actions", "moves") if getattr(condition, name, None) is not None],
        )  # fmt: skip


class Unmet(Event):
    """None of his branches was taken."""

    kind = "unmet"
    deed = False


class Outlook(ABC):
    """What one character can tell at one moment. A ruleset answers for its own world."""

    def __init__(self, me: str, cast: Mapping[str, Sheet]) -> None:
        self.me, self.cast = me, cast

    @abstractmethod
    def sees(self, who: str) -> bool:
        """He is awake, and nothing stands between him and this other, who is not hidden."""

    @abstractmethod
    def metres_to(self, who: str) -> float: ...

    @abstractmethod
    def shows(self, who: str, sign: Sign) -> bool:
        """Never asked of `seen`."""

    @abstractmethod
    def deeds(self, who: str) -> Mapping[str, str]:
        """Every word for what he is doing, each with the verb that tells it best."""

    @abstractmethod
    def is_armed(self, who: str) -> bool: ...

    def is_at(self, who: str, place: str | Point) -> bool:
        return False

    def is_in_sight(self, who: str) -> bool:
        """Under fog, somebody of his side sees this other (A-H.61)."""
        return True

    def is_captive(self, who: str) -> bool:
        """He is a hostage of this character's side, and so not whom `nearest` means."""
        return False

    def is_gone(self, who: str) -> bool:
        """He will never do anything again."""
        return False

    def knows(self, word: object) -> bool:
        """It is a character's id, which outranks the same word's other meanings unless he is hidden."""
        return isinstance(word, str) and word in self.cast and (word == self.me or not self.cast[word].hidden)

    def meant_by(self, who: str | None) -> list[str]:
        """Those in sight whom `who` can mean, the nearest first, and at a tie the first by id (A-H.48)."""
        mine = self.cast[self.me]
        if self.knows(who) or who == "me":
            one = who if who and self.knows(who) else self.me
            return [one] if one == self.me or (not self.cast[one].hidden and self.sees(one)) else []
        group = [
            id
            for id, other in self.cast.items()
            if id != self.me and not other.hidden
            if who == "anyone" or who == ("enemy" if mine.is_enemy_of(other) else "ally")
        ]
        return sorted(filter(self.sees, group), key=lambda id: (round(self.metres_to(id), 2), id))


def cause_of(condition: Condition, outlook: Outlook) -> Cause | None:
    """Whether it holds. A word for several passes over those who are down, unless that is the test (A-H.47)."""
    spares = condition.who != "me" and not outlook.knows(condition.who) and "down" not in condition.is_
    for who in outlook.meant_by(condition.who):
        doing = outlook.deeds(who) if condition.does else {}
        verb = next((doing[deed] for deed in condition.does if deed in doing), None)
        is_passed_over = (condition.does and not verb) or (spares and outlook.shows(who, "down"))
        if not is_passed_over and _passes(condition, outlook, who):
            return Cause(who, verb)
    return None


def _passes(condition: Condition, outlook: Outlook, who: str) -> bool:
    return (
        all(sign == "seen" or outlook.shows(who, sign) for sign in condition.is_)
        and ("empty" not in condition.is_ or who == outlook.me)
        and (condition.armed is None or outlook.is_armed(who) == condition.armed)
        and (condition.within is None or round(outlook.metres_to(who), 2) <= condition.within)
        and (condition.at is None or outlook.is_at(who, condition.at))
    )


def first_that_holds(branches: Sequence[B], outlook: Outlook) -> tuple[B, Cause] | None:
    """As they are written (A-H.49)."""
    return next(((branch, cause) for branch in branches if (cause := cause_of(branch, outlook))), None)


def choose(target: object, outlook: Outlook, him: str | None) -> str | None:
    """Whom `him`, `nearest` or a list means now (A-H.52)."""
    if target == "him":
        return him if him in outlook.cast else None
    if isinstance(target, list):
        listed = filter(outlook.knows, target)
    else:
        listed = filter(lambda who: not outlook.is_captive(who), outlook.meant_by("enemy"))
    return next((who for who in listed if outlook.is_in_sight(who) and not outlook.shows(who, "down")), None)


@cache
def _chosen_fields(model: type[Model]) -> list[str]:
    return [key.name for key in keys_of(model).values() if any(each.has(IsChosen) for each in key.shape.members)]


def open_choices(step: Model, outlook: Outlook) -> dict[str, object]:
    """Its fields in which somebody is still to be chosen."""
    return {
        name: value
        for name in _chosen_fields(type(step))
        if isinstance(value := getattr(step, name), list) or (value in ("him", "nearest") and not outlook.knows(value))
    }


def with_targets(step: M, outlook: Outlook, him: str | None) -> M | None:
    """The step with a character in each such field, or None if there is nobody to choose."""
    if not (choices := open_choices(step, outlook)):
        return step
    chosen = {name: choose(value, outlook, him) for name, value in choices.items()}
    return None if None in chosen.values() else step.model_copy(update=chosen)


def condition_faults(condition: Condition, outlook: Outlook) -> Iterator[Fault]:
    """Why it can never hold, or says nothing. Paths start at the condition."""
    who, signs, mine = condition.who, condition.is_, outlook.cast[outlook.me]
    is_me = who == outlook.me or (who == "me" and not outlook.knows(who))
    if not condition.has_tests:
        yield Fault("no_test", (), "A-H.47", knock_on=True)
    if "empty" in signs and not is_me:
        yield Fault("empty_is_mine", ("is_",), "A-H.47")
    if is_me and (condition.within or "seen" in signs):
        yield Fault("always_of_me", ("within" if condition.within else "is_",), "A-H.47")
    if who and outlook.knows(who) and not is_me and outlook.is_gone(who) and (condition.does or "hurt" in signs):
        yield slip("never_holds", ("who",), "A-H.47", who=who)
    if who in ("ally", "enemy") and not outlook.knows(who):
        others = [each for id, each in outlook.cast.items() if id != outlook.me]
        if not any(mine.is_enemy_of(each) == (who == "enemy") for each in others):
            yield slip("nobody_fits", ("who",), "A-H.47", who=who)


def condition_note(condition: Condition, outlook: Outlook, place: object) -> Note:
    """For the read-back: `plan.condition`."""
    who = outlook.me if condition.who == "me" and not outlook.knows("me") else condition.who
    return Note(
        "condition", who=who, mine=who == outlook.me, deeds=condition.does, signs=condition.is_, armed=condition.armed,
        within=condition.within, place=place, spot=None if isinstance(condition.at, str) else condition.at,
    )  # fmt: skip
