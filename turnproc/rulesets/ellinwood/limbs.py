"""What a body can still do: hands, legs and pain (A-H.29), and items passing through the hands."""

from collections.abc import Iterator, Sequence
from itertools import count

from turnproc.core.fields import Point
from turnproc.core.geometry import rounded
from turnproc.rulesets.ellinwood.events import Disarmed
from turnproc.rulesets.ellinwood.fight import Fight, Fighter
from turnproc.rulesets.ellinwood.house import House
from turnproc.rulesets.ellinwood.sheets import Character
from turnproc.rulesets.ellinwood.steps import Bar, fact
from turnproc.rulesets.ellinwood.vocabulary import ARM, GAITS, LEG, Gait, bare, side_of
from turnproc.rulesets.ellinwood.world import Lying
from turnproc.rulesets.mechanisms import Gun

LUNG = ("pneumothorax", "valve")
INWARD = (*LUNG, "organs")


def arms(body: Character) -> list[str]:
    """The sides whose arm works, right first."""
    useless = {side_of(wound.zone) for wound in body.wounds if wound.injury and bare(wound.zone) in ARM}
    return [side for side in ("right", "left") if side not in useless]


def in_hand(body: Character, side: str) -> str | None:
    return dict(zip(arms(body), body.holding, strict=False)).get(side)


def _hands_taken(me: Fighter) -> int:
    """By wounds and by the wounded, as against items (A-12.13, A-12.16, A-12.17)."""
    body = me.body
    return bool(body.pressing) + bool(body.supporting or body.supported_by) + me.dragging


def free_hands(me: Fighter) -> int:
    return len(arms(me.body)) - len(me.body.holding) - _hands_taken(me)


def top_gait(house: House, body: Character) -> Gait:
    top = len(GAITS) - 1
    for wound in body.wounds:
        if wound.injury and bare(wound.zone) in LEG:
            top = min(top, GAITS.index(house.lame.get(wound.injury, "crawl")) + wound.treated)
    return GAITS[top]


def pain(house: House, body: Character) -> int:
    """A-H.29: the worst inward injury's penalty, and the worst of the others'."""
    injuries = {w.injury for w in body.wounds if w.injury and not (w.treated and w.injury in LUNG)}
    kinds = injuries.intersection(INWARD), injuries.difference(INWARD)
    return sum(min((house.pain.get(injury, 0) for injury in kind), default=0) for kind in kinds)


def is_concealed(fight: Fight, me: Fighter, name: str) -> bool:
    return name in me.body.concealed or fight.item(me, name).concealed


def among(names: Sequence[str], name: str) -> str:
    """The name itself if it is there, or else a second gun of that name, which `receive` has numbered."""
    numbered = (each for each in names if each.removeprefix(f"{name}_").isdigit())
    return name if name in names else next(numbered, name)


def held(me: Fighter, name: str | None, rule: str, key: str = "item") -> Iterator[Bar]:
    if name not in me.body.holding:
        yield fact("not_held", rule, key)


def give_up(me: Fighter, name: str) -> Gun | None:
    """Take the item out of his possession; a gun's rounds go with it."""
    body = me.body
    (body.holding if name in body.holding else body.carrying).remove(name)
    if name in body.concealed and name not in body.carrying:
        body.concealed.remove(name)
    return body.guns.pop(name, None)


def receive(me: Fighter, name: str, gun: Gun | None) -> str:
    """Into a free hand, or else onto the belt. A second gun of one name is numbered, to keep its rounds apart."""
    if gun:
        name = next(new for n in count(1) if (new := f"{name}_{n}" if n > 1 else name) not in me.body.guns)
        me.body.guns[name] = gun
    (me.body.holding if free_hands(me) > 0 else me.body.carrying).append(name)
    return name


def put_down(fight: Fight, me: Fighter, name: str, at: Point | None = None) -> None:
    fight.ground.append(Lying(item=name, at=rounded(at or me.body.at), gun=give_up(me, name)))


def lose_item(fight: Fight, me: Fighter, name: str, rule: str) -> None:
    fight.emit(Disarmed(actor=me.id, item=fight.thing(me, name), rules=[rule], follows=True))
    put_down(fight, me, name)
