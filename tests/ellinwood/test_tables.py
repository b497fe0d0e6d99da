"""Each table of the source, overridden under `house:`."""

import pytest

from tests.ellinwood.yard import (
    Yard,
    act,
    attacks,
    brawl,
    figure,
    go,
    hit,
    leads,
    moments,
    move,
    rider,
    shoot,
    wrestle,
)

rule = pytest.mark.rule


def house(**tables):
    return {"game": {"house": tables}}


@rule("A-2.3", "A-2.9", "A-H.29", "A-H.32")
@pytest.mark.parametrize(
    ("tables", "sheet", "order"),
    [
        ({"fair_zones": ["neck"]}, {}, act(hit("bob", "neck", mode="fair"))),
        ({"highest": {"kneeling": "head"}}, {"posture": "kneeling"}, act(hit("bob", "head"))),
        ({"lame": {"fracture": "jog"}}, {"wounds": [{"zone": "shin", "injury": "fracture"}]}, move({"jog": "bob"})),
        ({"no_shots": []}, {"holding": ["colt"]}, act(shoot("bob"), moves=[go("sprint", [0, 99], 1)])),
    ],
)
def test_a_table_can_allow_what_the_rules_refuse(tables, sheet, order):
    assert brawl(sheet).refused("ann", order)
    assert not brawl(sheet, **house(**tables)).refused("ann", order)


@rule("A-2.11", "A-9.2")
def test_the_zones_that_are_easy_and_that_an_item_reaches():
    yard = brawl({"holding": ["knife"]}, **house(easy_zones=["foot"], lowest={"short": "foot"}, bonuses={"armed": 0}))
    played = yard.turn({"ann": attacks(30)}, ann=act(hit("bob", "foot", item="knife")))
    assert [(e["zone"], e["harm"], e["damage"]) for e in played.of("hurt")] == [("right_foot", "sharp", 11)]


@rule("A-3.2", "A-5.5", "A-7.2", "A-7.14")
def test_modifiers_and_leads():
    assert leads(brawl(bob={"facing": 90}, **house(modifiers={"unaware": -1})).turn(ann=act(hit("bob")))) == [1]
    assert leads(brawl(**house(modifiers={"guard": 5})).turn(ann=act(hit("bob")), bob={"tactic": "guard"})) == [-5]
    yard = brawl(bob={"holding": ["club"]}, **house(leads={"snatch": 2}))
    assert yard.turn({"ann": attacks(30)}, ann=act(wrestle("bob", "disarm"))).state["ann"]["holding"] == ["club"]


@rule("A-13.2", "A-13.5", "A-13.9", "A-13.10")
def test_times_and_distances():
    tables = house(times={"draw": 1}, whip={"far": 5}, throws={"light": {"near": 4}}, throw_band=2)
    order = act(
        {"draw": "stone"}, {"throw": {"item": "stone", "target": "bob"}}, {"whip": {"target": "bob", "zone": "hand"}}
    )
    played = Yard({"holding": ["whip"], "carrying": ["stone"]}, **tables).turn(ann=order)
    assert [moments(played, kind) for kind in ("item", "throw", "whip")] == [[1], [2], [3]]
    assert figure(played, "ann", "throw", "needed") == 2


@rule("A-12.5", "A-12.6")
@pytest.mark.parametrize(("needs", "passed"), [(-1, True), (0, False)])
def test_first_aid(needs, passed):
    tables = house(times={"dress": 1}, aid={"oneself": 0.5, "delay": 1, "needs": {"heavy": needs}})
    yard = Yard({"carrying": ["bandage"], "wounds": [{"zone": "belly", "bleeding": "heavy"}]}, **tables)
    done = yard.turn({"ann": {"aid": [70, 50]}}, ann=act("dress")).of("aid")[-1]
    assert (done["at"], done["passed"]) == (1 + 0.5 + 1, passed)


@rule("A-11.8", "A-11.9", "A-11.20")
def test_riding():
    tables = house(steer={"per": 45, "top": 80}, horse_wounds={"legs": 5}, burdens={"reins": {"dexterity": -1}})
    yard = Yard(rider("walk", leg_damage=20) | {"holding": ["colt"]}, **tables)
    played = yard.turn({"ann": {"riding": 30}}, ann=act(shoot("bob", roll=99), moves=[{"steer": {"by": 170}}]))
    assert (played.of("manoeuvre")[0]["amount"], played.of("move")[0]["path"][1]) == (80, [(2 + 4 / 2) / 2, 0])
    assert figure(played, "ann", "shot", "target") == 50 - 20 - 5 - 1
