"""The story by scenes. The yard's dice make a roll of 1 a hit and 100 a miss."""

import re

import pytest

from tests.ellinwood.yard import Yard, act, brawl, hit, move, shoot, wait
from turnproc.render.markup import untagged
from turnproc.render.scenes.telling import tell_scenes

GUN = {"holding": ["revolver"]}
HIT, MISS = {"shot": 1}, {"shot": 100}
TOWN = {
    "edition": 2,
    "scene": {
        "places": {
            "bank": {"name": "банк", "area": [[10, -5], [20, -5], [20, 5], [10, 5]], "walled": True, "roof": 4},
            "street": {"name": "главная улица", "area": [[-10, -20], [10, -20], [10, 20], [-10, 20]]},
        },
        "doors": {"front": {"name": "дверь", "line": [[10, -0.5], [10, 0.5]]}},
        "cover": [{"name": "поилка", "line": [[1, -1], [1, 1]]}],
    },
}


def story(played, language="en"):
    documents = played.documents(language)
    return tell_scenes(documents.book, documents.events, documents.scene)


def text(played, language="en"):
    return untagged("\n".join(each for scene in story(played, language).scenes for each in scene.paragraphs))


def last_line(played, name, language="en"):
    return next(line for line in played.post(language, "dm").split("\n") if line.startswith(f"[b]{name}[/b],"))


@pytest.mark.parametrize("language", ["en", "ru", "bg"])
def test_six_misses_are_one_sentence(language):
    played = Yard(GUN).turn({"ann": MISS}, ann=act(*[shoot("bob")] * 6))
    assert len(played.of("shot")) == 6 and text(played, language).count(".") == 1


def test_two_who_miss_each_other_share_a_sentence():
    played = Yard(GUN, GUN).turn({"ann": MISS, "bob": MISS}, ann=act(*[shoot("bob")] * 2), bob=act(*[shoot("ann")] * 2))
    assert text(played).startswith("Ann and Bob trade shots") and text(played).count(".") == 1


def test_misses_lead_up_to_a_hit_and_do_not_run_past_one():
    dice = {"ann": {"shot": [100, 100, 1, 100]}}
    said = text(Yard(GUN).turn(dice, ann=act(*[shoot("bob")] * 4)))
    assert "three times at Bob, and the third bullet" in said
    assert said.count(".") == 2 and re.search("miss|wide|past|nothing", said.split(".")[1])


def test_one_mans_deeds_share_a_subject():
    played = Yard({"carrying": ["revolver"]}).turn(
        {"ann": MISS}, ann=act({"draw": "revolver"}, shoot("bob"), moves=["kneel"])
    )
    assert text(played).count("Ann") == 1 and text(played).count(".") == 1


def test_a_name_that_only_looks_like_a_subject_is_not_taken_for_one():
    """«Билли некуда отступать» has him in the dative."""
    yard = brawl({"name": "Билли", "carrying": ["knife"]}, game={"scene": {"walls": [[[-0.2, -5], [-0.2, 5]]]}})
    said = text(yard.turn(ann=act({"draw": "knife"}, moves=[wait(1), "retreat"])), "ru")
    assert "Билли некуда отступать" in said


def test_routine_bleeding_is_left_to_the_last_line_unless_it_fells_him():
    wound = {"wounds": [{"zone": "belly", "bleeding": "heavy"}]}
    played = Yard(wound, {**wound, "vitality": 3}).turn(ann=move("kneel"))
    assert len(played.of("bled")) == 2 and "Ann" not in text(played).replace("Ann ", "", 1)
    assert text(played).count("Bob") >= 1 and "−4 a turn" in last_line(played, "Ann")


def test_a_short_step_is_told_only_if_it_is_all_that_he_did():
    step = {"walk": {"to": [0, 1]}}
    assert "1 m" in text(Yard(GUN).turn(ann=move(step)))
    assert "1 m" not in text(Yard(GUN).turn({"ann": MISS}, ann=move(step, actions=[wait(1), shoot("bob")])))


def test_a_way_is_not_over_before_what_happened_on_it():
    yard = Yard({"at": [0, 0]}, {"at": [30, 0], **GUN}, cat={"at": [30, 40]})
    said = text(yard.turn({"bob": MISS}, ann=move({"walk": [0, 9]}), bob=act(shoot("ann"))))
    assert said.index("Bob") < said.index("9 m north")


def test_people_who_deal_with_each_other_are_told_together():
    far = {"cat": {"at": [40, 0], "brawling": ["dan"], "facing": "dan"}, "dan": {"at": [41, 0], "facing": "cat"}}
    blows = {who: act(hit(foe), hit(foe, "chest")) for who, foe in [("ann", "bob"), ("cat", "dan")]}
    scenes = story(brawl(**far).turn({who: {"attack": [10, 90]} for who in blows}, **blows)).scenes
    assert [{event["actor"] for event in scene.events} for scene in scenes] == [{"ann", "bob"}, {"cat", "dan"}]


def test_scenes_are_headed_by_their_places_and_one_who_leaves_is_told_there_first():
    inside = {"cat": {"at": [14, 0], **GUN}, "dan": {"at": [14, 3], **GUN}}
    yard = Yard(GUN, {"at": [-5, 0]}, game=TOWN, **inside)
    out = move(wait(0.5), {"sprint": [5, 0]}, "kneel", actions=[shoot("dan")])
    played = yard.turn({"ann": MISS, "cat": MISS}, ann=act(shoot("bob")), bob=move("kneel"), cat=out, dan=move("kneel"))
    scenes = story(played, "ru").scenes
    assert [scene.heading for scene in scenes] == ["В банке", "На главной улице"]
    assert [e["kind"] for scene in scenes for e in scene.events if e["actor"] == "cat" and e["deed"]] == [
        "shot",
        "move",
        "posture",
    ]


def test_the_gms_narration_keeps_its_place_in_time():
    thunder = [{"narrate": {"text": "Thunder.", "when": 1}}]
    said = text(Yard(GUN).turn({"ann": MISS}, thunder, ann=act(shoot("bob"), wait(1.5), shoot("bob")))).split("\n")
    assert len(said) == 3 and said[1] == "Thunder."


def test_a_branch_is_told_with_its_cause_and_its_deed():
    branch = {"if": [{"who": "bob", "does": "draw", "moves": ["lie_down"]}]}
    said = text(Yard(bob={"carrying": ["knife"]}).turn(ann=branch, bob=act({"draw": "knife"})))
    assert "plan" not in said and "knife. Seeing this, Ann " in said


def test_the_rulebooks_reasons_go_with_the_arithmetic():
    loses_it = [{"set": {"who": "ann", "holding": [], "when": 0.5}}]
    blow = hit("bob", item="bottle", **{"else": {"mode": "dirty", "zones": ["chest"]}})
    played = brawl({"holding": ["bottle"]}).turn(rulings=loses_it, ann=act(blow))
    before, _, folded = played.post("en", "dm").partition("[spoiler")
    assert played.of("adapted") and "weapon gone" in folded and "weapon gone" not in before


@pytest.mark.parametrize(("gun", "word"), [("revolver", "пуля"), ("sawn_off", "заряд")])
def test_a_shotgun_fires_no_bullet(gun, word):
    said = text(Yard({"holding": [gun]}).turn({"ann": HIT}, ann=act(shoot("bob"))), "ru").lower()
    assert {each for each in ("пуля", "заряд") if each in said.replace("дробь", "заряд")} == {word}


def test_a_jaw_breaks_once():
    yard, blow = Yard(bob={"vitality": 200}), {"wound": {"who": "bob", "zone": "head", "damage": 16, "harm": "blunt"}}
    first, second = (yard.turn(rulings=[blow]) for _ in range(2))
    assert [each.of("hurt")[0]["injury"] for each in (first, second)] == ["jaw", "jaw"]
    assert "челюсть" in text(first, "ru").lower() and "челюсть" not in text(second, "ru").lower()


def test_the_last_line_says_how_he_stands_where_and_what_threatens_him():
    yard = Yard(
        {"name": "Кейт", "gender": "female", **GUN}, {"name": "Кроу", "at": [8, 0], "npc": True, **GUN}, game=TOWN
    )
    played = yard.turn({"bob": MISS}, ann=move("kneel"), bob=act(shoot("ann")))
    line = last_line(played, "Кейт", "ru")
    assert all(part in line for part in ("70/70", "За поилкой", "на одном колене", "До Кроу 8 м"))
    assert "[b]Кроу[/b]," not in played.post("ru", "dm").partition("[spoiler")[0]


def test_the_last_line_warns_of_a_gun_that_is_held_on_him():
    played = Yard(bob={"npc": True, **GUN}).turn(bob=act({"aim": "ann"}))
    assert "Bob has him covered" in last_line(played, "Ann")


def test_the_telling_by_moments_is_a_setting():
    played = Yard(game={"post": {"by_moments": True}}).turn(ann=move("kneel"))
    assert "[b]Point 0.5[/b]" in played.post().partition("[spoiler")[0]
    assert "Point 0.5" not in Yard().turn(ann=move("kneel")).post().partition("[spoiler")[0]


def test_a_gms_own_phrase_tells_every_shot():
    yard = Yard(GUN)
    yard.setup.own.files["events.toml"] = "shot = '{{ e.actor }} goes bang.'"
    assert text(yard.turn({"ann": MISS}, ann=act(*[shoot("bob")] * 3))).count("bang") == 3


def test_shots_that_are_only_heard_are_one_sentence():
    lurker = {"npc": True, "hidden": True, "at": [40, 0], **GUN}
    yard = Yard(bob=lurker, game={"edition": 2})
    played = yard.turn({"bob": MISS, "ann": {"alertness": 100}}, bob=act(shoot("ann"), wait(0.5), shoot("ann")))
    assert len(played.of("shot")) == 2 and text(played, "ru").count("выстрел") == 1


def test_a_climb_is_told_outside_the_house():
    played = Yard({"at": [9, 3]}, {"at": [0, 9]}, game=TOWN).turn(ann=move({"climb": "bank"}))
    assert [scene.heading for scene in story(played, "ru").scenes] == ["На главной улице"]
