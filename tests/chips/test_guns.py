"""The makes of gun, and the defaults of a gun's fields."""

import pytest

from tests.chips.kit import gun, table_of
from turnproc.rulesets.mechanisms import Armoury, standard_guns

rule = pytest.mark.rule

MAKES = {
    ("breech", 2): "sawn_off shotgun",
    ("breech", 1): "breech_carbine rifle cap_carbine cap_rifle",
    ("gate", 6): "revolver colt remington",
    ("top_break", 6): "smith_wesson schofield",
    ("twist", 6): "merwin",
    ("cap_revolver", 6): "cap_revolver",
    ("side_gate", 12): "carbine",
    ("side_gate", 15): "winchester",
    ("magazine", 15): "henry",
    ("magazine", 7): "spencer",
    ("muzzle", 1): "muzzle_shotgun muzzle_rifle muzzle_carbine",
    ("derringer", 2): "derringer",
    ("cap_derringer", 1): "cap_derringer",
}


@rule("C-H.15")
def test_every_make_comes_full_with_24_loose_rounds():
    armoury = Armoury(standard_guns())
    guns = armoury.issue({}, armoury.makes)
    assert {name: (armoury.makes[name].mechanism, each.loaded) for name, each in guns.items()} == {
        name: make for make, names in MAKES.items() for name in names.split()
    }
    assert {each.ammo for each in guns.values()} == {24}


@rule("C-H.15")
@pytest.mark.parametrize(("loaded", "chambers"), [(1, (1, 2)), (None, (3, 0))])
def test_half_loaded_chambers_are_neither_loaded_nor_spent_by_default(loaded, chambers):
    table = table_of("cap_revolver", {"loaded": loaded, "charged": 2, "rammed": 1})
    assert gun(table, "loaded", "spent") == chambers


@rule("C-H.28")
@pytest.mark.parametrize(("name", "price"), [("cap_revolver", 6), ("muzzle_rifle", 12), ("cap_derringer", 12)])
def test_a_ruleset_with_no_main_action_gets_a_slow_round(name, price):
    armoury = Armoury(standard_guns(), slow_rounds=True)
    firearm = armoury.firearm(name, armoury.new_gun(name))
    assert firearm.price(firearm.steps["round"]).cost == price
