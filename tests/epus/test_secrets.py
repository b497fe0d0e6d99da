"""E-H.4: what the report shows, and what it never does."""

import pytest

from tests.epus.arena import LIMP, STILL, SWORD, TOUGH, arena, attack, bid, defend, order, play, win

rule = pytest.mark.rule
LANGUAGES = ("en", "ru", "bg")


def seen_by_ann(table, played):
    texts = [played.post(language) + played.letter("ann", language) for language in LANGUAGES]
    return [*texts, table.brief("ann"), table.messages("ann", order(attack())), table.read_back("ann", order(attack()))]


@rule("E-H.4")
def test_another_players_sheet_and_sealed_plan_reach_nobody():
    def game(sheet, passed, limit, unused):
        table = arena(bob=TOUGH | sheet)
        guard = defend("dodge", bids=[bid(passed, 0), 0], limit=limit, aim=unused)
        return seen_by_ann(table, play(table, ann=win(5, force=1), bob=[guard, {"watch": {"aim": unused}}]))

    other = {"agility": 33, "mind": 7, "stamina": 4, "weight": 61, "height": 120, "weapon": SWORD, "armour": ["visor"]}
    assert game({}, 3, 7, "head") == game(other, 17, 11, "heart")


@rule("E-H.4")
def test_the_post_shows_showdowns_and_life_and_the_letter_adds_ones_own_numbers():
    table = arena({"mind": 74}, {"endurance": 57})
    played = play(table, ann=attack(force=1, bids=[bid(41, 0), bid(13, 6)]), bob=LIMP)
    post, letter = played.post("en"), played.letter("ann", "en")
    assert "points 13 to 0" in post and "leaving 74 life" in post
    assert "41" not in post and "77" not in post
    assert "a pool of 77" in letter and "bids of 41, 13" in letter
    assert "41" not in played.letter("bob", "en")


def test_an_npcs_life_is_told_only_in_words():
    def game(endurance):
        table = arena(bob={"npc": True, "endurance": endurance})
        return seen_by_ann(table, table.play({"ann": order(attack(force=1))}, gm_orders={"bob": order(STILL)}))

    assert game(30) == game(90)
    assert "hurt" in game(30)[0]


def test_entries_never_reached_are_told_to_their_author_alone():
    def game(plan):
        return play(arena(), ann=attack(), bob=[STILL, plan])

    assert game({"grapple": "ann"}).post("en") == game({"jump": {"to": [3, 0]}}).post("en")
    assert "grapple" in game({"grapple": "ann"}).letter("bob", "en")


def test_a_skipped_entry_does_not_bring_its_author_out_of_hiding():
    played = play(arena(dan={"hidden": True, "at": [9, 0]}), dan=attack("ann"))
    assert played.state["dan"]["hidden"]
    assert "Dan" not in played.post("en")
