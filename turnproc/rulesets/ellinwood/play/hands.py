"""Free hands, and items passing through them."""

from collections.abc import Iterator
from itertools import count

from turnproc.core.geometry import rounded
from turnproc.core.verbs import Cannot, impossible
from turnproc.rulesets.ellinwood.model.body import arms
from turnproc.rulesets.ellinwood.model.events import Disarmed
from turnproc.rulesets.ellinwood.model.fuses import Burning, Fuse, fuse_of, match_fuses
from turnproc.rulesets.ellinwood.model.layout import Stance, Where, stance
from turnproc.rulesets.ellinwood.model.scenery import Lying
from turnproc.rulesets.ellinwood.model.unseen import seen_as
from turnproc.rulesets.ellinwood.play.fight import Fight, Fighter
from turnproc.rulesets.mechanisms import Gun


def _hands_taken(me: Fighter) -> int:
    """By wounds, the wounded, a hostage or bonds, as against items (A-12.13, A-12.16, A-12.17, A-H.63, A-H.64)."""
    body = me.body
    if body.tied:
        return 2
    return me.has_hostage + bool(body.pressing) + bool(body.supporting or body.supported_by) + (me.burden == "drag")


def free_hands(me: Fighter) -> int:
    return len(arms(me.body)) - len(me.body.holding) - _hands_taken(me)


def check_held(me: Fighter, name: str | None, rule: str, key: str = "item") -> Iterator[Cannot]:
    if name not in me.body.holding:
        yield impossible("not_held", rule, key, wanted=name)


def give_up(me: Fighter, name: str, *, stowed: bool = False) -> Gun | Fuse | None:
    """Take the item out of his possession; a gun's rounds go with it, and so does a burning fuse."""
    body = me.body
    match_fuses(body.burning, body.holding, body.carrying)
    stowed |= name not in body.holding
    (body.carrying if stowed else body.holding).remove(name)
    if name in body.concealed and name not in body.carrying:
        body.concealed.remove(name)
    if fuse := fuse_of(body.burning, name, stowed=stowed):
        body.burning = [each for each in body.burning if each is not fuse]
        return Fuse(left=fuse.left, lit_by=fuse.lit_by)
    return body.guns.pop(name, None)


def receive(me: Fighter, name: str, load: Gun | Fuse | None) -> str:
    """Into a free hand, or else onto the belt. A second gun of one name is numbered, to keep its rounds apart."""
    stowed = free_hands(me) < 1
    if isinstance(load, Fuse):
        me.body.burning.append(Burning(item=name, left=load.left, lit_by=load.lit_by, stowed=stowed))
    elif load:
        name = next(new for n in count(1) if (new := f"{name}_{n}" if n > 1 else name) not in me.body.guns)
        me.body.guns[name] = load
    (me.body.carrying if stowed else me.body.holding).append(name)
    return name


def put_down(fight: Fight, me: Fighter, name: str, at: Where | None = None) -> None:
    """A burning fuse is seen, whoever has dropped it."""
    spot, height = stance(at or me.body)
    lying = Lying(item=seen_as(fight.game, me.body, name), at=rounded(spot))
    lying.elevation = fight.scene.surface(Stance(lying.at, height))
    if isinstance(load := give_up(me, name), Fuse):
        lying.fuse = load
    else:
        lying.gun = load
    # What he throws is seen to land, though he may stay hidden (A-H.62); but not if it is at another who hides.
    is_seen = at is not None and fight.house.spotting.needed and not getattr(at, "hidden", False)
    if me.body.hidden and not (lying.fuse or is_seen):
        lying.unseen, lying.by = "dropped", me.id
    fight.ground.append(lying)


def pick_up(fight: Fight, me: Fighter, lying: Lying) -> None:
    index = next(index for index, each in enumerate(fight.ground) if each is lying)
    is_missed = not me.body.hidden or lying.unseen or lying.fuse
    fight.ground[index : index + 1] = [] if is_missed else [lying.model_copy(update={"unseen": "taken", "by": me.id})]


def met(me: Fighter, other: Fighter) -> str | None:
    """To take a thing from somebody is to act on him: as an event's target, he ends the hiding of either."""
    return other.id if me.body.hidden != other.body.hidden else None


def lose_item(fight: Fight, me: Fighter, name: str, rule: str) -> None:
    fight.emit(Disarmed(actor=me.id, item=fight.thing(me, name), rules=[rule], follows=True))
    put_down(fight, me, name)
