"""Points, the ladder, surprise, and the round's end."""

from tests.ladder.yard import HORSE, Yard, attack, kinds, one, rule, rulings, stunt, under, values

FAR = {"at": [9, 0]}


@rule("L-1.2", "L-1.4", "L-H.11")
def test_three_points_replace_what_was_left():
    yard = Yard()
    assert yard.state.characters["ann"].ap == 0
    assert yard.round(ann=[attack("bob")]).state["ann"]["ap"] == 2
    played = yard.round()
    assert (one(played, "turn", actor="ann")["ap"], played.state["ann"]["ap"]) == (3, 3)


@rule("L-1.3", "L-H.11")
def test_points_left_from_a_turn_pay_for_reactions_in_the_next_round():
    yard = Yard()
    first = yard.round(ann=[attack("bob")], bob=[attack("ann"), {"intimidate": "ann"}, stunt("blind", "ann")])
    assert values(first, "parry", "actor") == ["ann"]  # Bob had no points before his first Turn.
    assert first.state["ann"]["ap"] == 1
    assert not yard.round(ann=[attack("bob")]).of("parry")  # He spent all three.
    assert yard.round(ann=[attack("bob")]).of("parry", actor="bob")


@rule("L-2.1", "L-2.2", "L-2.3", "L-2.6", "L-H.1", "L-H.7")
def test_the_ladder_is_rolled_once():
    yard = Yard(ann={"overload": 3}, bob={"initiative": 9}, cat={**FAR, "attributes": {"perception": 69}})
    played = yard.round(dice={"ann": {"initiative": 8}, "bob": {"initiative": 4}, "cat": {"initiative": 5}})
    assert [(e["actor"], e["total"], e["rung"]) for e in played.of("initiative")] == [
        ("cat", 5 + 3 + 6, 1),
        ("bob", 4 + 9, 2),
        ("ann", 8 + 3 + 4 - 3, 3),
    ]
    again = yard.round()
    assert not again.of("initiative")
    assert values(again, "turn", "actor") == ["cat", "bob", "ann"]


@rule("L-2.4", "L-2.5", "L-H.8")
def test_ties_go_to_perception_and_then_to_a_roll_off_that_lasts():
    yard = Yard(bob={"attributes": {"perception": 50}}, cat=FAR)
    dice = {"ann": {"initiative": 5, "tiebreak": [6, 2]}, "cat": {"initiative": 5, "tiebreak": [6, 9]}}
    played = yard.round(dice={**dice, "bob": {"initiative": 4}})
    assert values(played, "initiative", "total") == [12, 12, 12]
    assert values(played, "roll_off", "roll") == [6, 6, 2, 9]
    assert values(yard.round(), "turn", "actor") == ["bob", "cat", "ann"]


@rule("L-H.8")
def test_an_endless_roll_off_goes_to_the_alphabet():
    same = {"initiative": 5, "tiebreak": 5}
    played = Yard().round(dice={"ann": same, "bob": same})
    assert len(played.of("roll_off", actor="ann")) == 10
    assert values(played, "turn", "actor") == ["ann", "bob"]


@rule("L-H.8")
def test_a_latecomer_goes_below_his_equals_and_above_a_lower_bonus():
    yard = Yard()
    yard.round()  # Ann 17, Bob 16
    joins = [{"join": {"who": "abe", **FAR}}, {"join": {"who": "zed", **FAR, "attributes": {"perception": 50}}}]
    played = yard.round(dice={"abe": {"initiative": 10}, "zed": {"initiative": 8}}, gm=rulings(*joins))
    assert values(played, "turn", "actor") == ["ann", "abe", "zed", "bob"]
    assert values(played, "initiative", "rung") == [2, 3]
    assert not played.of("roll_off")


@rule("L-H.9")
def test_each_turn_sees_the_ones_before():
    played = Yard(bob={"at": [5, 0]}).round(ann=[{"move": "bob"}], bob=[attack("ann")])
    assert kinds(played)[:2] == ["move", "attack"]


@rule("L-4.1", "L-4.2", "L-4.3", "L-5.15", "L-H.13")
def test_surprise_gives_a_turn_to_the_victims_enemies_alone():
    yard = Yard(bob={**under("surprised", "stunned"), "ap": 3}, cat={"at": [0, 0.5]})
    played = yard.round(ann=[attack("bob")], bob=[attack("ann")], cat=[attack("ann")])
    assert values(played, "turn", "actor") == ["ann"]
    assert values(played, "lost_turn", "reason") == ["surprise", "surprise"]
    assert values(played, "damage", "fury") == [2]
    assert not played.of("parry")
    assert not played.of("skipped")
    assert (played.state["bob"]["conditions"], played.state["cat"]["ap"]) == (["stunned"], 0)
    assert values(yard.round(), "turn", "actor") == ["ann", "bob", "cat"]


@rule("L-5.14", "L-H.10")
def test_passing_conditions_end_with_the_turn_unless_lasting():
    played = Yard(ann={**under("stunned", "blinded", "balked"), "lasting": ["blinded"]}).round()
    assert one(played, "turn", actor="ann")["ap"] == 2
    assert played.state["ann"]["conditions"] == ["blinded"]


@rule("L-H.10", "L-H.41")
def test_one_knocked_out_in_his_own_turn_drops_the_rest_silently():
    played = Yard(ann={"stress": 4}).round(
        dice={"ann": {"attack": 99, "stress": 5}}, ann=[attack("bob"), {"intimidate": "bob"}]
    )
    assert kinds(played) == ["attack", "stress", "gained", "gained"]
    assert (played.state["ann"]["conditions"], played.state["ann"]["ap"]) == (["knocked_out", "prone"], 0)


@rule("L-H.12", "L-5.7")
def test_the_helpless_hold_no_points_and_lose_every_turn():
    yard = Yard(bob={**under("helpless", "stunned"), "ap": 3})
    played = yard.round(bob=[attack("ann")])
    assert one(played, "lost_turn")["reason"] == "helpless"
    assert (played.state["bob"]["conditions"], played.state["bob"]["ap"]) == (["helpless"], 0)
    assert yard.round().of("lost_turn")
    assert yard.round(gm=rulings({"set": {"who": "bob", "conditions": []}})).of("turn", actor="bob")


@rule("L-5.12", "L-H.43")
def test_the_knocked_out_lose_three_turns_and_play_the_fourth():
    yard = Yard(bob={"stress": 4})
    yard.round(dice={"bob": {"attack": 99, "stress": 5}}, bob=[attack("ann")])
    for left in (2, 1, 0):
        played = yard.round()
        assert (len(played.of("lost_turn")), played.state["bob"]["out"], played.state["bob"]["stress"]) == (1, left, 5)
    played = yard.round(bob=[{"intimidate": "ann"}])
    assert kinds(played)[:2] == ["lost", "intimidate"]
    assert (played.state["bob"]["conditions"], played.state["bob"]["stress"]) == (["prone"], 4)


@rule("L-H.14", "L-5.10", "L-5.11")
def test_the_fight_ends_by_the_gms_word_and_the_next_round_opens_a_new_one():
    yard = Yard(ann=under("inspired"), bob=under("intimidated", "prone"))
    assert yard.round().state["ann"]["conditions"] == ["inspired"]
    played = yard.round(gm={"end_fight": True})
    assert played.of("fight_end")
    bob = played.state["bob"]
    assert (bob["conditions"], bob["ap"], bob["rung"], bob["initiative_total"]) == (["prone"], 0, None, None)
    assert played.state["ann"]["conditions"] == []
    assert len(yard.round().of("initiative")) == 2


@rule("L-H.14")
def test_the_sideless_are_all_enemies():
    assert not Yard(ann={"side": None}, bob={"side": None}).round().of("fight_end")
    assert Yard(ann={"side": "blue"}).round().of("fight_end")


@rule("L-H.15", "L-H.14")
def test_the_rounds_end_runs_in_order():
    yard = Yard(ann=under("bleeding", "surprised"), bob={**under("bleeding"), "wounds": 4})
    assert kinds(yard.round())[-5:] == ["bleed", "bleed", "slain", "lost", "fight_end"]


@rule("L-1.1", "L-6.5", "L-H.46")
def test_a_bolted_mount_is_away_for_an_hour_of_ten_second_rounds():
    yard = Yard(bob=HORSE)
    dice = {"ann": {"fury": [6, 2]}, "bob": {"injury": 6, "control": 88}}
    assert yard.round(dice=dice, ann=[attack("bob", mount=True)]).state["bob"]["mount"]["away"] == 3600 / 10
    played = yard.round(bob=["stand", "mount"])
    assert (one(played, "skipped")["reason"], played.state["bob"]["mount"]["away"]) == ("state", 359)
    assert yard.round(gm=rulings({"set": {"who": "bob", "mount": {"away": 1}}})).of("mount_back")
    assert yard.round(bob=["mount"]).state["bob"]["mounted"]
