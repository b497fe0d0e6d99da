"""What the desk does to sheets, scenes, orders and rulings, without a browser."""

import base64
import re

import pytest

from tests.folders import PINS, SURE_JAB, duel, snapshot, turnproc
from tests.web.test_desk import do
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.core.shapes import cast_model, keys_of
from turnproc.language.catalogue import LANGUAGES, shipped

GANG = {"thug": {"name": "Thug", "npc": True, "count": 2, "at": [9, 0], "holding": ["revolver"]}}


def card(desk, who):
    return next(each for each in do(desk, "look")["cards"] if each["id"] == who)


def in_language(value, language):
    if isinstance(value, dict):
        return value[language] if "en" in value else {key: in_language(each, language) for key, each in value.items()}
    return value


@pytest.mark.parametrize(("ruleset", "language"), list(zip(ruleset_names(), [*LANGUAGES, "ru"], strict=False)))
def test_every_stock_character_can_fight(desk, game, ruleset, language):
    (game.root / "game.yaml").unlink()
    do(desk, "create", example="", ruleset=ruleset, game_language=language, forum="dm", title="T", empty=True)
    assert do(desk, "start", 422)["refused"][0]["code"] == "no_characters"
    rules = find_ruleset(ruleset)
    offered, keys = shipped(rules.templates / "sheets.toml"), keys_of(cast_model(rules.game_model))
    assert {key for section in offered["sections"] for key in section["keys"]} <= keys.keys()
    for index, sheet in enumerate(offered["stock"]):
        at = {"at": [3 * index, 0]} if "at" in keys else {}
        do(desk, "add_character", who="", sheet=in_language(sheet, language) | {"npc": True} | at)
    do(desk, "play", go_ahead=False, for_real=True)
    assert len(game.state(1)) == len(offered["stock"]) > 1


def test_a_counted_sheet_is_edited_as_one_and_parted_when_a_member_is_moved(desk, game):
    game.write("game.yaml", duel(others=GANG))
    sheet = do(desk, "sheet", who="thug2")
    assert (sheet["id"], sheet["data"]["name"], sheet["data"]["count"]) == ("thug", "Thug", 2)
    do(desk, "change_character", who="thug2", changes={"count": 3, "holding": None})
    do(desk, "place", who="thug3", at=[5, 5])
    seen = do(desk, "look")
    assert [each["at"] for each in seen["map"]["figures"][2:]] == [[9, 0], [10, 0], [5, 5]] and not seen["rulings"]
    assert card(desk, "thug")["members"] == ["thug1", "thug2", "thug3"] and "revolver" not in game.read("game.yaml")


def test_one_who_is_removed_is_no_longer_named_by_the_others(desk, game):
    do(desk, "remove_character", who="bob")
    assert [each["id"] for each in do(desk, "look")["cast"]] == ["ann"] and "bob" not in game.read("game.yaml")


def test_in_a_fight_a_sheet_changes_by_a_ruling_and_a_name_on_paper(desk, game):
    game.write("game.yaml", duel(bob={"holding": ["knife"], "attributes": {"will": 70}}))
    game.jab(1)
    assert do(desk, "sheet", who="bob")["data"]["vitality"] == 62
    before = snapshot(game.root)
    do(desk, "change_character", 422, who="bob", changes={"name": "Rob", "posture": "flying"})
    assert snapshot(game.root) == before
    do(desk, "change_character", who="bob", changes={"name": "Rob", "holding": None, "attributes": {"wits": 9}})
    do(desk, "remove_character", who="ann")
    do(desk, "play", go_ahead=True, for_real=True)
    ((who, bob),) = game.state(2).items()
    assert (who, bob["name"], bob["holding"], bob["vitality"]) == ("bob", "Rob", [], 62)
    assert (bob["attributes"]["wits"], bob["attributes"]["will"]) == (9, 50)


def test_only_the_house_numbers_that_differ_are_written(desk, game):
    house = do(desk, "look")["settings"]["house"]
    do(desk, "change_settings", changes={"house": house | {"turn_points": 4}, "fog": True})
    assert "house:\n  turn_points: 4\n" in game.read("game.yaml") and do(desk, "look")["moments"][-1] == 4


def test_the_scene_is_changed_only_as_the_page_showed_it(desk, game):
    game.write("game.yaml", duel(scene={"walls": [[[5, y], [6, y]] for y in (1, 2, 3)]}))
    base = do(desk, "look")["game"]["base"]
    do(desk, "change_scene", changes=[["walls", 0, None], ["walls", 2, None]], base=base)
    assert do(desk, "look")["scenery"] == {"walls": [{"line": [[5, 2], [6, 2]]}]}
    assert do(desk, "change_scene", 422, changes=[["walls", 0, None]], base=base)["changed"] is False


def test_nothing_but_a_picture_comes_or_goes_as_the_backdrop(desk, game):
    extent, before = [[0, 0], [9, 9]], snapshot(game.root)
    do(desk, "set_backdrop", 422, data=base64.b64encode(b"no picture").decode(), extent=extent)
    assert snapshot(game.root) == before
    for name in ("secret.key", "game.yaml"):
        do(desk, "change_settings", changes={"post": {"backdrop": {"file": name, "extent": extent}}})
        assert do(desk, "backdrop")["href"] is None


def test_a_groups_order_and_a_members_own_stand_side_by_side(desk, game):
    game.write("game.yaml", duel(others=GANG))
    game.send(1, {"orders": {"thug": {"moves": ["lie_down"]}}})
    assert "lie down" in card(desk, "thug")["order"]["text"].lower()
    do(desk, "write_order", who="thug2", text="wait 1")
    do(desk, "write_order", who="thug", text="kneel")
    do(desk, "play", go_ahead=True, for_real=True)
    assert [game.state(1)[who]["posture"] for who in ("thug1", "thug2")] == ["kneeling", "standing"]


def test_a_members_order_does_not_take_his_groups_away(desk, game):
    game.write("game.yaml", duel(others=GANG))
    game.send(1, {"orders": {"thug": {"moves": ["kneel"]}}})
    do(desk, "write_order", who="thug2", text="wait 1")
    assert card(desk, "thug1")["follows_group"] and card(desk, "thug2")["order"]["text"] == "wait 1\n"


def test_a_clicked_step_keeps_the_words_around_it_and_loses_none_that_were_not_understood(desk):
    step = {"who": "ann", "track": "moves", "step": {"kneel": {}}}
    text = do(desk, "add_step", text="She ducks.\n\nwait 1\nQuestion for the GM: Is it dark?", **step)["text"]
    said = [each["text"] for each in do(desk, "try_order", who="ann", text=text)["plan"]]
    assert all(any(words in each for each in said) for words in ("kneel", "wait", "She ducks.", "Is it dark?"))
    assert (
        do(desk, "add_step", 422, text="Actions:\n1) wait 1 frobnicate", **step)["refused"][0]["code"]
        == "plain_unknown"
    )


def test_an_unclear_step_is_offered_only_choices_that_mend_it(desk, game):
    game.write("game.yaml", duel({"holding": ["revolver"], "brawling": []}, others=GANG))
    (problem,) = do(desk, "try_order", who="ann", text="Actions:\n1) snap shot at Thug")["problems"]
    plans = [do(desk, "try_order", who="ann", text=each["text"])["plan"][0]["text"] for each in problem["choices"]]
    assert len(plans) == 2 and "Thug 1" in plans[0] and "Thug 2" in plans[1]


@pytest.mark.parametrize(
    "ruling",
    [
        {"narrate": {"text": "Xyzzy."}},
        {"whisper": {"who": ["ann"], "text": "Xyzzy."}},
        {"answer": {"who": "ann", "text": "Xyzzy."}},
        {"answer": {"who": "ann", "text": "Xyzzy.", "secret": True}},
        {"answer": {"who": "ann", "text": "Hush.", "secret": True, "note": "Xyzzy."}},
        {"set": {"who": ["ann"], "vitality": 60, "note": "Xyzzy."}},
        {"test": {"who": ["ann"], "attribute": "will", "value": 200, "success": {"text": "Xyzzy."}}},
        {"test": {"who": ["ann"], "attribute": "will", "value": 200, "success": {"text": "Xyzzy."}, "secret": True}},
    ],
)
def test_a_rulings_words_are_in_the_post_exactly_if_the_desk_says_so(desk, game, ruling):
    game.send(1, {"dice": {"ann": {"test": 30}}}, ann={"request": "May I?"})
    do(desk, "add_ruling", ruling=ruling)
    (said,) = [each for each in do(desk, "look")["decisions"][0]["said"] if each["text"] == "Xyzzy."]
    assert said["public"] == ("Xyzzy." in do(desk, "play", go_ahead=True, for_real=True)["posts"][0]["text"])


def test_a_ruling_that_is_no_longer_the_one_shown_is_left_alone(desk, game):
    game.send(1, {"rulings": [{"narrate": "One."}, {"narrate": "Two."}]})
    mark = do(desk, "look")["decisions"][0]["mark"]
    do(desk, "remove_ruling", number=0, mark=mark)
    do(desk, "remove_ruling", 422, number=0, mark=mark)
    assert "Two." in game.read("001/gm.yaml")


def test_a_played_scene_is_retold_and_given_back_with_the_same_dice(desk, game):
    game.jab(1)
    post, (scene,) = game.post(1), do(desk, "finished", turn=1)["scenes"][:1]
    do(desk, "retell", turn=1, code=scene["code"], text="Pow.")
    assert "Pow." in game.post(1) and game.state(1)["bob"]["vitality"] == 62
    assert not do(desk, "retell", turn=1, code=scene["code"], text="Pow.")["changed"]
    do(desk, "retell", turn=1, code=scene["code"], text=None)
    assert game.post(1) == post


def test_going_back_takes_the_later_turns_back(desk, game):
    game.jab(1)
    game.jab(2)
    do(desk, "replay", turn=1, rewrite=True)
    assert do(desk, "look")["turn"] == 2 and card(desk, "ann")["order"]["ok"]


def test_odds_and_explanations_are_of_the_coming_turn(desk, game):
    game.send(1, {"dice": PINS}, ann=SURE_JAB, bob={})
    odds = do(desk, "odds", who="bob")
    assert odds["trials"] >= 20 and 0 == min(each["mean"] for each in odds["measures"]) < max(
        each["mean"] for each in odds["measures"]
    )
    foretold = do(desk, "explain_turn", turn=1)["events"]
    game.do("run")
    assert foretold == do(desk, "explain_turn", turn=1)["events"] and any("A-" in each[-1] for each in foretold)
    assert all("Ann" in each[0] or "Bob" in each[0] for each in foretold if each[1:])


def test_a_turn_that_stops_is_answered_and_goes_on(desk, tmp_path):
    turnproc("new", root := tmp_path / "ford", "--example", "river-ford")
    desk.root = root
    replies = sorted(root.glob("*/live/*/replies/*"))
    texts = [(each.stem, each.read_text(encoding="utf-8")) for each in replies]
    turn = int(replies[0].parts[-5])
    replies[0].parents[2].rename(tmp_path / "live")
    for _ in range(turn):
        played = do(desk, "play", go_ahead=False, for_real=True)
    seen = do(desk, "look")
    assert played["stopped"] and seen["stop"] == 1 and do(desk, "finished", turn=turn)["posts"] == played["posts"]
    assert do(desk, "report", turn=turn)["page"].count("<h2>") == played["report"].count("## ") > 0
    who, text = texts[0]
    assert seen["missing"] == [who] and do(desk, "try_order", who=who, text=text)["ok"]
    do(desk, "write_order", who=who, text=text)
    assert (
        card(desk, who)["order"]["ok"] and do(desk, "play", go_ahead=False, for_real=True)["posts"] != played["posts"]
    )


def test_a_brief_is_still_filled_in_after_the_forum_has_had_it(desk, game):
    (sent,) = do(desk, "start")["messages"][0]["parts"]
    assert "［" in sent
    filled = sent.replace("\n#: ", "\nactions:\n  - attack: {target: bob, mode: fair, zones: ［belly, head］}\n#: ", 1)
    assert "belly" in turnproc("check", game.write("../mine.txt", filled))


def test_a_step_that_no_waiver_makes_possible_is_said_to_be_skipped(desk, game):
    game.write("game.yaml", duel(ann={"carrying": ["winchester"]}))
    do(desk, "write_order", who="ann", text="1) lie down\n2) aimed shot at Bob")
    (problem,) = card(desk, "ann")["order"]["problems"]
    assert (problem["severity"], problem["impossible"]) == ("error", True)
    do(desk, "waive", who="ann", rule=problem["rule"])
    seen = card(desk, "ann")
    assert seen["status"] == "doubtful" and "will be skipped" in seen["order"]["problems"][0]["advice"]
    assert "lie down" in str(seen["order"]["plan"]).lower()
    do(desk, "play", go_ahead=True, for_real=True)
    assert '"kind": "skipped"' in (events := game.read("001/out/events.json")) and '"kind": "shot"' not in events


def test_a_gun_that_is_only_carried_is_not_in_hand_and_the_briefs_plan_fits_the_turn(desk, game):
    game.write("game.yaml", duel(ann={"carrying": ["winchester"], "brawling": []}, bob={"at": [15, 0], "brawling": []}))
    do(desk, "start")
    condition = dict(do(desk, "look")["cast"][0]["condition"])
    assert (condition["In hand"], condition["Carried"].lower()) == ("nothing", "winchester 15/15")
    assert re.findall(r"## +\d\) .*?\(([\d.]+)\)", game.read("001/briefs/ann.yaml")) == ["0.5", "1.5"]


def test_one_whose_post_is_held_is_not_called_late(desk, game):
    assert "Ann" in do(desk, "look")["reminder"]
    game.write("001/orders/held/ann.2.txt", "1) lie down")
    assert card(desk, "ann")["said"] == "posted; waits for your word"
    assert "Ann" not in do(desk, "look")["reminder"]
    do(desk, "discard_held", name="ann.2.txt")
    assert "Ann" in do(desk, "look")["reminder"]


def test_a_side_typed_with_a_capital_is_the_same_side(desk, game):
    def sides():
        return [each["side"] for each in do(desk, "look")["cast"]]

    game.write("game.yaml", duel({"side": "закон"}, {"side": "банда"}))
    do(desk, "add_character", who="carl", sheet={"name": "Carl", "at": [5, 5], "side": "Закон "})
    do(desk, "change_character", who="bob", changes={"side": "Банда"})
    assert sides() == ["закон", "Банда", "закон"], "a side of one may be respelt"
    do(desk, "change_character", who="carl", changes={"side": "банда"})
    assert sides() == ["закон", "Банда", "Банда"]


def test_the_readings_of_an_unclear_step_are_offered_though_another_step_breaks_a_rule(desk, game):
    game.write("game.yaml", duel({"brawling": []}, others=GANG))
    text = "Actions:\n1) Shoot Bob\nMoves:\n1) Walk to Thug"
    [unclear] = do(desk, "try_order", who="ann", text=text)["problems"]
    assert [each["words"][-6:] for each in unclear["choices"]] == ["Thug 1", "Thug 2"]
    left = do(desk, "try_order", who="ann", text=unclear["choices"][0]["text"])["problems"]
    assert [each["source"] for each in left if each["severity"] == "error"] == ["1) Shoot Bob"]


def test_a_group_keeps_its_standing_order_when_one_of_it_is_down(desk, game):
    game.write("game.yaml", duel(others={"thug": GANG["thug"] | {"standing_order": "attack"}}))
    game.send(1, {"rulings": [{"set": {"who": "thug1", "dead": True}}]})
    assert [card(desk, who)["status"] for who in ("thug1", "thug2", "thug")] == ["unable", "standing", "standing"]
