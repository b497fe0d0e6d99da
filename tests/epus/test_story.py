"""A round told by scenes: the story has the blows, and the arithmetic their figures."""

import re

import pytest

from tests.epus.arena import LIMP, SWORD, TOUGH, arena, attack, defend, game, play, win
from tests.table import Table
from turnproc.render.markup import untagged
from turnproc.render.scenes.telling import tell_scenes

each_language = pytest.mark.parametrize("language", ["en", "ru", "bg"])
FEEBLE = attack(bids=[{"points": 0, "stake": 6}])
FIRM = defend("dodge", bids=[5], limit=11)


def told(played, language="en"):
    documents = played.documents(language)
    story = tell_scenes(documents.book, documents.events, documents.scene)
    paragraphs = (each for scene in story.scenes for each in scene.paragraphs)
    return untagged(" ".join(paragraphs)), untagged(" ".join(text for _, text in story.asides))


@each_language
def test_an_attack_is_told_with_no_figure(language):
    played = play(arena({"weapon": SWORD}, TOUGH), ann=win(6), bob=LIMP)
    story, sums = told(played, language)
    assert not re.search(r"\d", story) and "(6–0)" in sums
    assert "→ 6–0" in sums and f"{played.of('blow')[0]['wound']:g}" in sums
    assert played.post(language, "dm").count("[spoiler") == len(
        re.findall(r"(?m)^\[spoiler", played.post(language, "dm"))
    )


def test_the_order_of_action_goes_with_the_arithmetic():
    story, sums = told(play(arena(), ann=FEEBLE, bob=FIRM))
    assert "Order of action" in sums and "Order of action" not in story


def test_attacks_that_come_to_nothing_share_a_sentence_and_their_scores_go_with_the_series():
    played = play(arena(), ann=[FEEBLE, FEEBLE], bob=FIRM)
    story, sums = told(played)
    assert all("Bob ({}–{})".format(*each["score"]) in sums for each in played.of("result"))
    assert story.startswith("Ann twice goes for Bob") and "(" not in story and story.count(".") == 1
    assert sums.count("The series: Ann – Bob") == 2


@each_language
def test_no_way_is_told_by_its_hex(language):
    played = play(arena(bob={"at": [9, 0]}), ann=[{"move": {"to": [0, -3]}}, {"jump": {"to": [1, -3]}}], bob=LIMP)
    assert played.of("move") and not re.search(r"\(-?\d+, ", told(played, language)[0])


def test_a_way_goes_by_the_compass_or_to_whom_it_reaches():
    def way(to):
        return told(play(arena(bob={"at": [4, 0]}), ann={"move": {"to": to, "gait": "run"}}, bob=LIMP))[0]

    assert (way([-3, 0]), way([3, 0])) == ("Ann runs 3 m west.", "Ann runs toward Bob.")


def test_one_who_goes_for_somebody_names_him_once():
    played = play(arena(bob=TOUGH | {"at": [3, 0]}), ann=[{"move": {"toward": "bob", "gait": "run"}}, win(6)], bob=LIMP)
    story = told(played)[0]
    assert story.startswith("Ann rushes in and ") and story.count("Bob") == 1


def test_the_last_line_has_no_modifiers():
    played = play(arena(), ann=win(7, aim="edge"), bob=LIMP)
    lines = [each for each in played.post("en", "dm").split("\n") if each.startswith(("[b]Ann[/b],", "[b]Bob[/b],"))]
    assert " over Bob." in lines[0] and "n the back foot" in lines[1] and not re.search("[+−]", "".join(lines))


def test_by_moments_the_bids_follow_their_attack():
    table = Table(game() | {"post": {"by_moments": True}})
    post = play(table, ann=FEEBLE, bob=FIRM).post("en", "dm")
    assert post.index("Order of action") < post.index("The series: Ann – Bob") < post.index("For turn 2")


@pytest.mark.parametrize(("status", "state"), [("dead", "dead"), ("helpless", "unconscious"), ("active", "")])
def test_the_map_knows_why_one_is_out_of_the_fight(status, state):
    played = play(arena(), [{"set": {"who": "bob", "status": status}}], ann={"wait": 1})
    assert {each.who: each.state for each in played.documents().scene.figures} == {"ann": "", "bob": state}
