"""Two games that differ only in secrets give the same bytes."""

import pytest

from tests.ladder.yard import Yard, attack, one, under, values


def seen_by_ann(yard, rounds=2, dice=None, **orders):
    texts = []
    for _ in range(rounds):
        played = yard.round(dice=dice, **orders)
        texts += [played.post(), played.letter("ann"), yard.brief("ann")]
    return texts


def test_an_npcs_numbers_stay_secret():
    plain = {"npc": True, "mount": {"name": "Ash"}}
    other = {
        "npc": True,
        "attributes": {"combat": 61, "brawn": 51, "perception": 21, "willpower": 70},
        "skills": {"melee": 1},
        "armour": 1,
        "stress": 1,
        "overload": 1,
        "speed": 4,
        "weapon": {"name": "sword", "bonus": 1},
        "spells": {"doom": {}},
        "mount": {"name": "Ash", "brawn": 20, "speed": 3},
    }
    orders = {"ann": [attack("bob")], "bob": [attack("ann")], "rounds": 1}
    assert seen_by_ann(Yard(bob=plain), **orders) == seen_by_ann(Yard(bob=other), **orders)


@pytest.mark.parametrize("face", [10, 8, 5, 1])
def test_a_hidden_enemy_leaves_no_trace_wherever_he_is_on_the_ladder(face):
    dice = {"ann": {"initiative": 8, "tiebreak": [5, 1]}, "bob": {"initiative": 3}}
    orders = {"ann": [attack("nearest"), {"move": [0.5, 0.5]}], "bob": [attack("ann")]}
    lurking = Yard(cat={"hidden": True, "npc": True, "at": [-0.2, 0], **under("bleeding")})
    with_cat = seen_by_ann(lurking, dice={**dice, "cat": {"initiative": face, "tiebreak": [5, 9]}}, **orders)
    assert with_cat == seen_by_ann(Yard(), dice=dice, **orders)


def test_a_hidden_enemy_neither_keeps_the_fight_going_nor_shows_in_a_surprise():
    lurker = {"cat": {"hidden": True, "npc": True}}
    for bob in ({"wounds": 4}, under("surprised")):
        dice = {"ann": {"initiative": 9}, "bob": {"initiative": 3}}
        texts = [
            seen_by_ann(
                Yard(bob=bob, **cat), dice=dice | ({"cat": {"initiative": 5}} if cat else {}), ann=[attack("bob")]
            )
            for cat in (lurker, {})
        ]
        assert texts[0] == texts[1]


def test_a_hidden_attacker_is_revealed_and_engages_at_once():
    yard = Yard(ann={"hidden": True})
    assert yard.state.characters["bob"].engaged == []
    played = yard.round(ann=[attack("bob")], bob=[attack("nearest")])
    assert values(played, "attack", "target") == ["bob", "ann"]
    assert (one(played, "revealed")["actor"], played.state["bob"]["engaged"]) == ("ann", ["ann"])


def test_unplayed_plans_and_reaction_lines_reach_only_their_author():
    quiet = {"actions": [attack("ann")]}
    scheming = {"actions": [{"stand": {"else": attack("ann")}}], "keep": 2, "reactions": [{"parry": {"min_wounds": 3}}]}
    assert seen_by_ann(Yard(), bob=quiet) == seen_by_ann(Yard(), bob=scheming)
    assert "standing up is skipped: there is no need" in Yard().round(bob=scheming).letter("bob")


def test_one_hidden_player_learns_nothing_of_another():
    def brief(**others):
        yard = Yard(ann={"hidden": True}, **others)
        yard.round(
            dice={"ann": {"initiative": 5}, "bob": {"initiative": 1}} | {who: {"initiative": 9} for who in others}
        )
        return yard.brief("ann")

    assert brief(cat={"hidden": True}) == brief()
