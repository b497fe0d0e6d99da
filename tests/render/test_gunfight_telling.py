"""How a story of `ellinwood` keeps from saying one thing twice, or a thing that misleads."""

import re
from typing import get_args

from tests.ellinwood.yard import Yard, act, shoot, wait
from tests.render.test_joins import asides, last_lines, turn
from tests.render.test_plain_telling import said
from tests.render.test_scenes import GUN, HIT, MISS, last_line, text
from tests.table import Table
from turnproc.render.story import tell_passage
from turnproc.rulesets.ellinwood.model.events import HorseDeed

AMBUSH = """\
ruleset: ellinwood
edition: 2
scene: {places: {well: {name: the well, at: [20, 0]}}}
characters:
  ann: {name: Ann, gender: female, side: law, at: [0, 0], holding: [revolver]}
  bob: {name: Bob, side: gang, at: [20, 10]}
"""


def test_a_miss_after_a_hit_does_not_name_the_two_again():
    story = said("street-gunfight", 1, "ru")
    assert "Следующая пуля" in story and story.count("в Коула") == 1


def test_that_a_bullet_wound_bleeds_is_told_only_if_it_bleeds_hard():
    played = Yard(GUN).turn({"ann": HIT | {"damage": 2, "location": 1}}, ann=act(shoot("bob")))
    assert played.of("hurt")[0]["bleeding"] in ("minor", "ordinary") and not re.search("blood|bleed", text(played))
    assert "blood" in said("bank-robbery", 4) or "bleeds" in said("bank-robbery", 4)


def test_a_damaged_joint_is_in_the_sentence_of_its_bullet():
    assert said("stagecoach", 2, "ru").count("сустав") == 1 and "в кисть, задевая сустав" in said("stagecoach", 2, "ru")


def test_a_blow_that_only_hurts_its_striker_is_one_sentence():
    assert re.search(r"Tom [^.]+, but only \w+ his own left hand\.", said("saloon-brawl", 1))


def test_a_blow_that_is_taken_on_the_arm_says_first_where_it_was_aimed():
    assert "at Ann's head, but she takes the blow on the forearm" in said("saloon-brawl", 3)


def test_the_blow_that_a_throw_forestalls_goes_with_the_arithmetic():
    assert "strike" not in said("saloon-brawl", 3) and "strike" in asides(turn("saloon-brawl", 3), "en")


def test_a_way_round_a_corner_says_that_it_hides_or_shows_him():
    assert "за банк." in said("street-gunfight", 2, "ru") and "из-за банка." in said("street-gunfight", 5, "ru")


def test_what_he_does_after_giving_up_stays_in_that_paragraph():
    assert "поднимает руки. Затем он" in said("street-gunfight", 5, "ru")


def test_one_who_has_just_been_named_opens_the_exchange_of_shots():
    assert "Коул идёт к поилке и обменивается выстрелами с Джеком" in said("street-gunfight", 2, "ru")


def test_a_dressing_that_goes_on_is_not_described_again():
    stories = [said("street-gunfight", n, "ru") for n in (3, 4, 5)]
    assert ["бедро" in each for each in stories] == [True, False, False]


def test_a_last_line_names_his_own_mark_before_one_who_is_nearer():
    played = Yard(GUN, {"at": [0, 9], **GUN}, cy={"at": [3, 0], **GUN}).turn({"ann": MISS}, ann=act(shoot("bob")))
    assert "Bob is 9 m off" in last_line(played, "Ann")


def test_one_who_has_given_up_is_not_told_how_far_off_his_enemies_are():
    line = next(each for each in last_lines(turn("street-gunfight", 5), "ru").split("\n") if "Джек" in each)
    assert "руки подняты" in line and "Коул" not in line


def test_a_cover_is_not_between_two_who_brawl_on_one_side_of_it():
    assert "Behind the bar" not in last_lines(turn("saloon-brawl", 1), "en")


def test_he_is_not_one_man_in_a_sentence_and_another_in_the_next():
    story = said("saloon-brawl", 1, "bg")
    assert not re.search(r"Той [^.]*Slim[^.]*\. Той ", story) and story.count("с бутилката") == 2


def test_the_map_names_whom_he_aims_at_though_another_stands_on_that_spot():
    played = turn("bank-robbery", 2)
    cast = played.outcome.state.characters
    assert cast["kate"].at == cast["miguel"].at and "целится в К" in played.post("ru", "dm").replace("\xa0", " ")


def test_one_with_a_bullet_in_him_is_not_called_bruised():
    post = turn("bank-robbery", 1).post("ru", "dm")
    assert "потрёпан" not in post and "Жизненные силы: ранен" in post


def test_a_blow_that_pain_costs_him_goes_with_the_arithmetic():
    assert "to strike" not in said("saloon-brawl", 2) and "Bob cannot strike" in asides(turn("saloon-brawl", 2), "en")


def test_a_last_line_puts_an_enemy_in_sight_first_and_says_what_hides_one_who_is_not():
    assert "До Билли" in last_lines(turn("street-gunfight", 2), "ru")
    assert "За банком" in last_lines(turn("street-gunfight", 4), "ru")
    assert "Джек за банком" in last_lines(turn("street-gunfight", 4), "ru")


def test_a_numbered_name_does_not_run_into_the_metres():
    played = Yard(GUN, {"name": "Бандит 1", **GUN}).turn()
    assert "До Бандита 1 — 5 м" in last_line(played, "Ann", "ru")


def test_one_who_has_fired_is_not_said_never_to_get_to():
    dice = {"ann": HIT | {"location": 100, "damage": 10}, "bob": MISS | {"shock": 100}}
    played = Yard(GUN, GUN).turn(
        dice, ann=act(wait(0.5), shoot("bob")), bob=act(shoot("ann"), shoot("ann", mode="aimed"))
    )
    assert played.of("shot", actor="bob") and played.of("skipped", actor="bob", step="shoot")
    assert "не успе" not in text(played, "ru") and "выстрелить" in asides(played, "ru")


def test_a_miss_does_not_take_the_joint_that_its_stray_bullet_damages():
    documents = Yard(GUN, cy={"at": [6, 0]}).turn({"ann": HIT}, ann=act(shoot("bob"))).documents("en")
    shot, hurt = (next(each for each in documents.events if each["kind"] == kind) for kind in ("shot", "hurt"))
    miss = shot | {"outcome": "miss", "hit": False, "zones": []}
    story = tell_passage(documents.book, [miss, hurt | {"actor": "cy", "injury": "damaged_joint"}])
    assert "right at the joint" not in story and "joint is hit" in story.lower()


def test_a_walk_to_a_watched_place_comes_before_the_shot_that_it_draws():
    table = Table(AMBUSH)
    told = text(table.play({"ann": "cover the well", "bob": "walk to the well"}, dice={"ann": MISS}))
    assert told.index("Bob walks to the well") < told.index("The moment Bob shows at the well")


def test_the_last_lines_tell_of_the_gms_man_in_the_turn_that_he_falls():
    table = Table(AMBUSH.replace("side: gang", "side: gang, npc: true, vitality: 1"))
    fell = table.play({"ann": "shoot Bob"}, dice={"ann": HIT})
    assert re.search(r"\[b\]Bob\[/b\].*(Unconscious|Dead)", last_lines(fell, "en"))
    assert "Bob" not in last_lines(table.play({"ann": "kneel"}), "en")


def test_whatever_a_horse_does_can_follow_its_wound():
    documents = Yard(GUN).turn({"ann": HIT}, ann=act(shoot("bob"))).documents("en")
    hurt = next(each for each in documents.events if each["kind"] == "hurt") | {"kind": "horse_hurt", "zone": "body"}
    for deed in get_args(HorseDeed):
        assert "the horse screams" in tell_passage(documents.book, [hurt, hurt | {"kind": "horse", "did": deed}])
