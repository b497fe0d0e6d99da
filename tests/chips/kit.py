"""Short ways to set a table. With no talent, a pinned 5, 7 or 10 on both dice is bad, middling or excellent."""

from tests.table import Table

BAD, MIDDLING, EXCELLENT = 5, 7, 10
EVERYWHERE = ["cover", "seen", "firefight", "outdoors"]


def table_of(gun, fields=None, *, house=None, **sheet):
    """Ann holds the gun, which is empty unless `fields` says otherwise. Bob is unarmed."""
    ann = {"holding": [gun], "guns": {gun: {"loaded": 0, **(fields or {})}}, **sheet}
    return Table({"ruleset": "chips", "house": house or {}, "characters": {"ann": ann, "bob": {}}})


def order(*actions):
    return {"actions": list(actions)}


def act(table, *actions, die=MIDDLING, **gm):
    return table.play({"ann": order(*actions), "bob": {}}, dice={"ann": {"reload": die}}, **gm)


def reload(table, die, **fields):
    """The event of one reload."""
    (event,) = act(table, {"reload": fields}, die=die).of("reload")
    return event


def steps(*names):
    return {"load": {"steps": list(names)}}


def gun(table, *fields):
    """Fields of Ann's first gun."""
    first = next(iter(table.state.characters["ann"].guns.values()))
    values = tuple(getattr(first, field) for field in fields)
    return values[0] if len(values) == 1 else values


def costs(played):
    return [(event["step"], event["cost"]) for event in played.of("load_step")]


def skips(played):
    return [(event["step"], event["reason"]) for event in played.of("skipped")]
