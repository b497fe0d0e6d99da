"""Loading with one hand, and work that spans turns."""

import pytest

from tests.chips.kit import EXCELLENT, act, costs, gun, order, reload, skips, steps, table_of

rule = pytest.mark.rule


def progress(played):
    return [(event["step"], event["paid"], event["cost"]) for event in played.of("load_progress")]


@rule("C-10.1", "C-H.20", "C-H.24")
@pytest.mark.parametrize("name", ["cap_revolver", "muzzle_rifle", "cap_derringer"])
@pytest.mark.parametrize("hands", ["right", "left"])
def test_some_guns_need_two_hands(name, hands):
    assert list(table_of(name, hands=hands).refused("ann", order("reload"))) == ["C-10.1"]
    assert list(table_of(name).refused("ann", order({"reload": {"hands": hands}}))) == ["C-10.1"]


@rule("C-8.1", "C-H.20")
def test_one_hand_bars_a_cap_cylinder_but_not_a_cap_breech_loader_or_a_shot():
    table = table_of("cap_revolver", {"loaded": 1}, hands="right")
    assert list(table.refused("ann", order(steps("remove")))) == ["C-10.1"]
    assert not table.refused("ann", order("fire"))
    assert not table_of("cap_rifle", hands="right").refused("ann", order("load"))


@rule("C-10.2", "C-10.3", "C-10.4", "C-10.6", "C-H.22", "C-H.23")
@pytest.mark.parametrize(
    ("name", "hands", "turns", "modifier"),
    [
        ("schofield", "right", 1, 0),
        ("schofield", "left", 3, -6),
        ("smith_wesson", "right", 2, -6),
        ("derringer", "right", 2, -6),
        ("winchester", "right", 2, -10),
        ("henry", "left", 3, -10),
    ],
)
def test_a_one_handed_reload_is_slow_and_harder(name, hands, turns, modifier):
    table = table_of(name, hands=hands)
    for turn in range(1, turns):
        played = act(table, "reload", "load", "fire")
        assert progress(played) == [("reload", turn, turns)]
        assert skips(played) == [("load", "busy"), ("fire", "busy")]
        assert (played.of("reload"), gun(table, "loaded")) == ([], 0)
    assert reload(table, EXCELLENT)["modifier"] == modifier
    assert table.state.characters["ann"].loading is None


@rule("C-H.23")
def test_the_last_turn_supplies_the_base_and_an_idle_turn_loses_all():
    table = table_of("henry", hands="right")
    act(table, {"reload": {"base": "cycle"}})
    act(table)
    assert progress(act(table, {"reload": {"base": "cycle"}})) == [("reload", 1, 2)]
    assert reload(table, EXCELLENT, base="open")["base"] == "open"


@rule("C-1.1", "C-2.8", "C-4.8", "C-6.2", "C-8.1", "C-10.2", "C-10.5", "C-10.7", "C-H.22")
@pytest.mark.parametrize(
    ("name", "step", "right", "left"),
    [
        ("rifle", "round", 10, 15),
        ("colt", "round", 8, 12),
        ("colt", "remove", 6, 9),
        ("merwin", "eject", 8, 12),
        ("smith_wesson", "eject", 4, 4),
        ("schofield", "remove", 3, 9),
        ("winchester", "round", 4, 6),
        ("henry", "open", 6, 9),
        ("derringer", "round", 8, 12),
    ],
)
def test_one_hand_multiplies_a_steps_price(name, step, right, left):
    for hands, price in (("right", right), ("left", left)):
        assert costs(act(table_of(name, hands=hands, house={"beat": 20}), steps(step))) == [(step, price)]


@rule("C-10.5", "C-H.22")
def test_one_hand_doubles_round_and_close_but_no_other_option_or_shot():
    table = table_of("henry", hands="right", house={"bands": {"bad": {"nice": 13, "damnit": 2}}})
    act(table, "reload")
    entry = {"base": "open", "nice": ["close", "round", "round", "reaction", "speed", "speed"], "damnit": ["drop"]}
    played = act(table, {"reload": entry}, "fire", die=1)
    (event,) = played.of("reload")
    assert (event["bought"], event["taken"]) == (["close", "round", "reaction", "speed"], ["drop"])
    assert played.of("shot")[0]["left"] == 5


@rule("C-H.22")
def test_an_entrys_hands_count_only_while_both_work():
    entry = {"load": {"rounds": 1, "hands": "left"}}
    assert costs(act(table_of("winchester"), entry)) == [("round", 6)]
    assert costs(act(table_of("winchester", hands="right"), entry)) == [("round", 4)]


@rule("C-10.6", "C-H.4")
def test_a_dear_step_is_paid_over_beats():
    table = table_of("rifle", hands="left")
    assert progress(act(table, "load")) == [("round", 6, 15)]
    assert progress(act(table, "load")) == [("round", 12, 15)]
    assert gun(table, "loaded", "ammo") == (0, 24)
    (event,) = act(table, "load").of("load_step")
    assert (event["cost"], event["left"], event["loaded"]) == (15, 3, 1)


@rule("C-H.4")
def test_a_dear_step_takes_what_is_left_but_not_nothing():
    table = table_of("colt", {"loaded": 6}, hands="right")
    assert progress(act(table, {"fire": {"shots": 5}}, "load")) == [("round", 1, 8)]
    table = table_of("colt", {"loaded": 6}, hands="right")
    played = act(table, {"fire": {"shots": 6}}, "load")
    assert (progress(played), skips(played)) == ([], [("round", "chips")])


@rule("C-H.4", "C-H.16")
def test_a_step_is_resumed_at_the_price_it_began_at():
    table = table_of("sawn_off", hands="left")
    act(table, "load")
    act(table, "load")
    assert progress(act(table, "load")) == [("round", 6, 9)]
    assert costs(act(table, "load")) == [("round", 9)]


@rule("C-H.4")
@pytest.mark.parametrize(
    ("actions", "paid"),
    [
        (["fire", {"load": {"hands": "right"}}], (5, 8)),
        ([{"load": {"hands": "left"}}], (6, 12)),
        ([{"load": {"hands": "right", "steps": ["fit", "round"]}}], (6, 8)),
        ([{"load": {"hands": "right", "gun": "derringer"}}], (6, 8)),
    ],
    ids=["a shot first", "other hands", "a skipped step first", "another gun"],
)
def test_the_payment_is_lost_to_anything_else(actions, paid):
    table = table_of("colt", guns={"colt": {"loaded": 2}, "derringer": {"loaded": 0}})
    act(table, {"load": {"hands": "right"}})
    played = act(table, *actions)
    assert progress(played) == [("round", *paid)]
    assert [event["gun"] for event in played.of("load_lost")] == ["colt"]


def test_the_advice_for_one_hand_offers_only_what_he_has():
    willing = table_of("cap_revolver").messages("ann", order({"reload": {"hands": "right"}}))
    maimed = table_of("cap_revolver", hands="right").messages("ann", order("reload"))
    assert "Use both hands." in willing and "Use both hands" not in maimed and "will do" not in willing + maimed
    spare = table_of("cap_revolver", hands="right", carrying=["schofield"])
    assert "will do for the Schofield" in spare.messages("ann", order({"reload": {"gun": "cap_revolver"}}))
