"""A yard with Ann and Bob in it, and dice that make the arithmetic plain.

Every attribute is 50, so a d100 of 10 gives result 4, 30 gives 2, 50 gives 0, 60 gives -1 and 90 gives -4. Vitality is
70. Each damage die shows 3: a full blow does 8, a weak one 5, and a revolver 9. Location 70 is the belly, and every d3
shows 2. Ann is the quickest, then Bob, then Cat. Shock, will, recoil and saddle tests pass. A horse's d10 shows 7.
"""

from tests.table import Table

PINS = {
    "alertness": 50, "will": 1, "defence": 50, "attack": 50, "shock": 1, "damage": 3, "guess": 2, "moving": 2,
    "prone": 2, "hands": 2, "block": 2, "fumble": 4, "location": 70, "recoil": 1, "stray": 2, "horse": 7, "saddle": 1,
    "reflexes": 70, "riding": 50, "aid": 50, "faint": 2, "lock": 3,
}  # fmt: skip
QUICKNESS = {"ann": 10, "bob": 50, "cat": 60}
HORSE = {"speed": 8, "handling": 7, "temper": 7, "nerve": 7, "endurance": 7, "vitality": 140}
WALL = {"walls": [[[3, -5], [3, 5]]]}


class Yard(Table):
    def __init__(self, ann=None, bob=None, *, game=None, **others):
        cast = {
            "ann": {"at": [0, 0], "facing": 90, **(ann or {})},
            "bob": {"at": [5, 0], "facing": "ann", **(bob or {})},
        }
        cast = {who: {"name": who.title(), **sheet} for who, sheet in (cast | others).items()}
        super().__init__({"ruleset": "ellinwood", "characters": cast, **(game or {})})

    def turn(self, dice=None, rulings=None, waive=None, **orders):
        """Everyone sends an order; `dice` are by character."""
        cast = self.state.characters
        pins = {who: {"reflexes": QUICKNESS.get(who, 70), **(dice or {}).get(who, {})} for who in cast}
        everyone = {who: orders.get(who, {}) for who in cast}
        return self.play(everyone, dice={"all": PINS, **pins}, rulings=rulings, waive=waive)

    def warned(self, who, order):
        return [fault.code for fault in self.check(who, order) if fault.severity == "warning"]


def brawl(ann=None, bob=None, **more):
    """Bob is 1 m east of Ann, and they are in a brawl."""
    return Yard({"brawling": ["bob"], **(ann or {})}, {"at": [1, 0], **(bob or {})}, **more)


def rider(gait, **horse):
    return {"horse": {**HORSE, "gait": gait, **horse}}


def hit(target, *zones, mode="dirty", **more):
    return {"attack": {"target": target, "mode": mode, "zones": list(zones or ["belly"]), **more}}


def wrestle(target, technique, **more):
    return {"attack": {"target": target, "mode": "wrestle", "technique": technique, **more}}


def shoot(target, mode="snap", roll=None, **more):
    return {"shoot": {"target": target, "mode": mode, **({"roll": roll} if roll else {}), **more}}


def assault(target, *zones, **more):
    return {"target": target, "mode": "dirty", "zones": list(zones or ["belly"]), **more}


def go(gait, to, points):
    return {gait: {"to": to, "points": points}}


def wait(points):
    return {"wait": points}


def act(*actions, **more):
    return {"actions": list(actions), **more}


def move(*moves, **more):
    return {"moves": list(moves), **more}


def attacks(*faces):
    return {"attack": list(faces)}


def leads(played, actor="ann"):
    return [event["lead"] for event in played.of("attack", actor=actor)]


def moments(played, kind="attack", **fields):
    return [event["at"] for event in played.of(kind, **fields)]


def actors(played, kind="attack"):
    return [event["actor"] for event in played.of(kind)]


def reasons(played, actor):
    return [event["reason"] for event in played.of("skipped", actor=actor)]


def figure(played, owner, test, label):
    """The total of one sum of the first working of that test."""
    workings = (working for event in played.events for working in event.get("workings", ()))
    working = next(w for w in workings if (w["owner"], w["label"]) == (owner, test))
    return next(line["total"] for line in working["sums"] if line["label"] == label)
