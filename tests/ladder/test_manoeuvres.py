"""Moving, stunts, grips and mounts."""

import pytest

from tests.ladder.yard import BOW, HORSE, SHARP, Yard, attack, kinds, one, rule, stunt, under, values

AWAY = {"move": [-5, 0]}
HELD = {**under("grappled"), "held_by": "ann"}
TWO_STEPS = {"fury": [6, 2]}


@rule("L-5.1", "L-H.23")
@pytest.mark.parametrize(
    ("bob", "engaged"),
    [({"at": [1.39, 0]}, True), ({"at": [1.4, 0]}, False), ({"side": "red"}, False), (under("helpless"), False)],
)
def test_engaged_is_an_able_enemy_under_a_metre_away(bob, engaged):
    assert Yard(ann={"at": [0.4, 0]}, bob=bob).round().state["ann"]["engaged"] == (["bob"] if engaged else [])


@rule("L-H.23")
@pytest.mark.parametrize(("metres", "told"), [(30, "attack"), (30.01, "skipped"), (0.5, "skipped")])
def test_a_range_includes_its_limit_and_the_engaged_cannot_shoot(metres, told):
    assert kinds(Yard(ann=BOW, bob={"at": [metres, 0]}).round(ann=[{"shoot": "bob"}]))[0] == told


@rule("L-H.35")
def test_moves_go_straight_and_stop_short():
    yard = Yard(bob={"at": [10, 10]})
    played = yard.round(ann=[{"move": {"toward": "bob"}}] * 3)
    assert values(played, "move", "to") == [[4.95, 4.95], [9.65, 9.65]]  # 7 / √2; 10 - 0.5 / √2
    assert one(played, "skipped")["reason"] == "needless"
    assert one(yard.round(ann=[{"move": [9.65, 9.65]}]), "skipped")["reason"] == "needless"


@rule("L-H.35", "L-H.44")
@pytest.mark.parametrize(("ann", "metres"), [({"attributes": {"agility": 65}}, 9), ({"speed": 2.5}, 2.5), (HORSE, 12)])
def test_speed(ann, metres):
    played = Yard(ann=ann, bob={"at": [0, 2]}).round(ann=[{"move": [0, 50]}])
    assert (played.state["ann"]["at"], kinds(played)) == ([0, metres], ["move"])  # Passing by draws nothing.
    assert not ann.get("mount") or played.state["ann"]["mount"]["at"] == [0, metres]


@rule("L-5.2", "L-H.36", "L-H.37")
def test_breaking_off_draws_free_unparried_attacks_in_ladder_order():
    yard = Yard(ann=HORSE, bob=under("blinded"), cat={"at": [0, 0.5]})
    played = yard.round(dice={"cat": {"initiative": 2}, "bob": {"initiative": 1}}, ann=[AWAY], bob=[])
    assert kinds(played)[:5] == ["attack", "damage", "attack", "damage", "move"]
    assert values(played, "attack", "actor", mode="opportunity") == ["cat", "bob"]
    assert (played.state["ann"]["wounds"], played.state["ann"]["mount"]["wounds"]) == (2, 0)


@rule("L-H.36")
def test_withdrawing_or_staying_in_reach_draws_none_and_the_slain_do_not_move():
    assert kinds(Yard().round(ann=[{"move": [1, 0]}, {"withdraw": [5, 0]}])) == ["move", "move"]
    played = Yard(ann={"wounds": 4}, cat={}).round(ann=[AWAY, attack("bob")])
    assert kinds(played) == ["attack", "damage", "slain", "fight_end"]
    assert played.state["ann"]["at"] == [0, 0]


@rule("L-H.37", "L-5.5")
def test_who_makes_no_opportunity_attack():
    assert kinds(Yard().round(ann=[AWAY], bob={"opportunity": False})) == ["move"]
    assert kinds(Yard(bob=under("defenceless")).round(ann=[AWAY])) == ["move"]
    played = Yard().round(ann=[AWAY, {"move": "bob"}, AWAY], bob=[{"move": "ann"}, attack("ann")])
    assert values(played, "attack", "mode") == ["opportunity", "melee"]


@rule("L-H.32")
@pytest.mark.parametrize(
    ("trick", "chance", "condition"),
    [
        ("grapple", 50, "grappled"),
        ("trip", 50, "prone"),
        ("disarm", 60, "disarmed"),
        ("blind", 60, "blinded"),
        ("stun", 70, "stunned"),
    ],
)
def test_tricks(trick, chance, condition):
    bob = {"skills": {"athletics": 1, "coordination": 2, "toughness": 3}}
    played = Yard(bob=bob).round(ann=[stunt(trick, "bob")])
    assert (one(played, "resist")["chance"], one(played, "gained")["condition"]) == (chance, condition)
    assert not Yard(bob=bob).round(dice={"bob": {"resist": chance}}, ann=[stunt(trick, "bob")]).of("gained")


@rule("L-H.32", "L-H.43")
def test_stunning_the_stunned_knocks_out():
    played = Yard(bob=under("stunned")).round(ann=[stunt("stun", "bob")])
    assert values(played, "gained", "condition") == ["knocked_out", "prone"]


@rule("L-5.4", "L-H.33")
def test_the_grappled_can_only_struggle():
    played = Yard(bob=HELD).round(bob={"actions": [attack("ann")], "struggle": 3, "keep": 2})
    assert (kinds(played), played.state["bob"]["ap"]) == (["escape"] * 3 + ["skipped"], 0)
    assert kinds(Yard(bob=HELD).round(bob={"struggle": 0})) == []
    played = Yard(bob=HELD).round(dice={"bob": {"escape": [90, 40]}}, bob={"actions": [attack("ann")], "struggle": 3})
    assert kinds(played)[:4] == ["escape", "escape", "lost", "attack"]


@rule("L-H.33")
@pytest.mark.parametrize(
    ("ann", "orders"),
    [
        ({}, {"ann": ["release"]}),
        ({}, {"ann": [{"move": [0, 0.1]}]}),
        ({}, {"cat": [stunt("grapple", "ann")]}),
        ({**under("stunned"), "lasting": ["stunned"]}, {"cat": [stunt("stun", "ann")]}),
        ({"wounds": 4}, {"cat": [attack("ann")]}),
    ],
)
def test_a_grip_ends_with_its_holder(ann, orders):
    bob = Yard(ann=ann, bob=HELD, cat={}).round(**orders).state["bob"]
    assert (bob["conditions"], bob["held_by"]) == ([], None)


@rule("L-H.33")
def test_a_new_grapple_replaces_the_old_holder():
    assert Yard(bob=HELD, cat={"side": "red"}).round(cat=[stunt("grapple", "bob")]).state["bob"]["held_by"] == "cat"


@rule("L-H.34")
def test_inspiring_and_intimidating_reach_ten_metres():
    yard = Yard(
        bob={"at": [10, 0], "skills": {"resolve": 1}}, cat={"side": "red", "at": [0, 10]}, dan={"at": [0, -10.1]}
    )
    played = yard.round(ann=[{"inspire": ["bob", "cat"]}, {"intimidate": ["cat", "dan", "bob"]}])
    assert [(e["actor"], e["condition"]) for e in played.of("gained")] == [("cat", "inspired"), ("bob", "intimidated")]
    assert one(played, "resist")["chance"] == 50


@rule("L-6.6", "L-6.7", "L-6.8", "L-3.3", "L-H.47")
def test_trample():
    ann = {"mount": {"brawn": 75}, "skills": {"ride": 2}, **SHARP}
    played = Yard(ann=ann, bob={"armour": 0, **under("prone")}).round(
        dice={"ann": {"hooves": 6}}, ann=[{"trample": "bob"}]
    )
    hit = one(played, "damage")
    assert (one(played, "attack")["chance"], played.state["ann"]["ap"]) == (60, 2)
    assert (hit["fury"], hit["dice"], hit["amount"], hit["steps"], hit["bleeding"]) == (0, [6], 13, 2, False)
    for face, told in ((30, ["attack", "damage"]), (33, ["attack", "damage", "gained"])):
        assert kinds(Yard(ann=ann).round(dice={"ann": {"trample": face}}, ann=[{"trample": "bob"}])) == told
    assert one(Yard(ann=ann, bob=HORSE).round(ann=[{"trample": "bob"}]), "skipped")["reason"] == "no_target"


@rule("L-H.44")
def test_an_attack_on_the_mount_is_the_riders_to_answer_and_the_mounts_to_bear():
    played = Yard(bob={"mount": {"brawn": 30, "armour": 1}, "ap": 1}).round(ann=[attack("bob", mount=True)])
    assert kinds(played) == ["attack", "parry", "damage"]
    bob = played.state["bob"]
    assert (one(played, "damage")["threshold"], bob["mount"]["wounds"], bob["wounds"]) == (4, 1, 0)
    assert one(Yard().round(ann=[attack("bob", mount=True)]), "skipped")["reason"] == "no_target"
    assert not Yard(bob={**HORSE, **under("helpless")}).round(ann=[attack("bob", mount=True)]).of("slain")


@rule("L-6.2", "L-H.45")
def test_each_hit_that_injures_or_bleeds_the_mount_forces_one_control_test():
    yard = Yard(ann=SHARP, bob={"mount": {"brawn": 60}, "skills": {"handle_animal": 1}, **under("defenceless")})
    dice = {"ann": TWO_STEPS, "bob": {"injury": 6, "control": 50}}
    played = yard.round(dice=dice, ann=[attack("bob", mount=True)])
    assert (one(played, "control")["chance"], one(played, "control")["result"]) == (50, "success")
    played = yard.round(dice={"ann": TWO_STEPS, "bob": {"control": 50}}, ann=[attack("bob", mount=True)])
    assert kinds(played)[:4] == ["attack", "damage", "control", "bleed"]
    assert len(played.of("control")) == 1
    assert not Yard(bob=HORSE).round(dice={"ann": TWO_STEPS}, ann=[attack("bob", mount=True)]).of("control")


@rule("L-6.3", "L-H.46")
def test_a_balked_rider_does_all_but_move_for_one_turn():
    yard = Yard(ann=SHARP, bob=HORSE)
    played = yard.round(
        dice={"ann": TWO_STEPS}, ann=[attack("bob", mount=True)], bob=[{"withdraw": [9, 0]}, {"trample": "ann"}]
    )
    assert (one(played, "skipped")["reason"], len(played.of("attack", mode="trample"))) == ("state", 1)
    assert yard.round(bob=[{"withdraw": [9, 0]}]).of("move")


@rule("L-6.4", "L-H.6", "L-H.46", "L-H.47")
def test_thrown():
    dice = {"ann": TWO_STEPS, "bob": {"control": 88, "fall": 6}}
    played = Yard(ann=SHARP, bob=HORSE).round(dice=dice, ann=[attack("bob", mount=True)])
    assert kinds(played) == ["attack", "damage", "control", "stress", "thrown", "damage", "gained"]
    fall = one(played, "damage", source="fall")
    assert (fall["dice"], fall["amount"], fall["fury"]) == ([6], 7, 0)
    assert (played.state["bob"]["conditions"], played.state["bob"]["mounted"]) == (["prone"], False)


@rule("L-H.48")
def test_a_slain_mount_drops_its_rider_without_a_test():
    played = Yard(ann=SHARP, bob={"mount": {"wounds": 4}}).round(
        dice={"ann": TWO_STEPS}, ann=[attack("bob", mount=True)]
    )
    assert kinds(played) == ["attack", "damage", "slain", "thrown", "damage", "gained"]
    bled = Yard(bob={"mount": {"wounds": 4, "bleeding": True}}).round()
    assert (one(bled, "thrown")["reason"], bled.state["bob"]["mount"]["slain"]) == ("mount_slain", True)


@rule("L-H.48")
def test_a_tripped_rider_leaves_the_saddle_unhurt_and_the_mount_stays():
    yard = Yard(bob=HORSE)
    played = yard.round(ann=[stunt("trip", "bob")], bob=["stand", {"withdraw": [5, 0]}])
    assert not played.of("damage")
    assert (played.state["bob"]["mounted"], played.state["bob"]["mount"]["at"]) == (False, [0.5, 0])
    assert one(yard.round(bob=["mount"]), "skipped")["need"] == "mount_far"
    bob = yard.round(bob=[{"move": [1.2, 0]}, "mount"]).state["bob"]
    assert (bob["mounted"], bob["mount"]["at"]) == (True, [1.2, 0])
    assert not yard.round(bob=["dismount"]).state["bob"]["mounted"]


@rule("L-H.40")
def test_an_ally_bandages_a_mount():
    yard = Yard(bob={"at": [5, 0], "mount": {"bleeding": True}}, cat={"at": [5, 0.5]})
    played = yard.round(cat=[{"bandage": {"target": "bob", "mount": True}}])
    assert (kinds(played), played.state["bob"]["mount"]["bleeding"]) == (["act"], False)


def test_a_move_is_measured_to_the_centimetre():
    assert one(Yard(bob={"at": [9, 0]}).round(ann=[{"move": [1, 1]}]), "move")["distance"] == 1.41
