"""What the desk advises needs its buttons, and no console."""

import re

import pytest

from tests.folders import PINS, SURE_JAB, duel
from tests.web.test_desk import do
from turnproc.core.problems import Fault, Place, Problem
from turnproc.core.resources import TEMPLATES
from turnproc.language.catalogue import LANGUAGES, shipped
from turnproc.render.phrasebook import Phrasebook
from turnproc.web.desk.sitting import advised

COMMAND = re.compile(r"turnproc (run|start|new|import|check|status|briefs|retell)|--\w|TURNPROC_")
OWN = shipped(TEMPLATES / "common/en/desk.toml")
VALUES = {"turn": 2, "stop": 1, "names": ["Ann"], "who": "ann", "first": "a", "second": "b", "id": "ann", "items": []}
VALUES |= dict.fromkeys(["stands", "dice", "gone", "history", "later"], True) | {
    "shown": 1,
    "name": "Mary",
    "reason": "r",
    "ruling": ["{}"],
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_own_wording_names_no_command_and_only_buttons_that_there_are(language):
    book, folder = Phrasebook(language, None), TEMPLATES / "common" / language
    labels = {*shipped(folder / "desk.toml")["page"].values(), *shipped(folder / "web.toml").values()}
    for code in {*OWN["advice"], *OWN["messages"]} - {"plain_unknown"}:
        said = advised(book, Problem(Place("x"), Fault(code, **VALUES)))
        assert said["advice"] or code not in OWN["advice"], code
        assert not COMMAND.search(f"{said['message']} {said['advice']}"), code
        for name in re.findall("[«„“]([^»“”]+)[»“”]", said["advice"]):
            assert any(label.startswith(name) for label in labels), (code, name)


def test_a_game_that_will_not_open_is_advised_the_button_that_mends_it(desk, game):
    game.jab(1)
    game.write("001/state.yaml", "")
    [said] = do(desk, "look")["broken"]
    assert COMMAND.search(said["fix"]) and said["file_advice"] == OWN["advice"]["broken_state"]
    do(desk, "undo", reseed=False)
    assert do(desk, "play", go_ahead=False, for_real=True)["turn"] == 1


def test_a_post_with_many_faults_sends_nobody_to_the_console(desk):
    steps = "".join(f"{n}) Walk to Nobody{'x' * n}\n" for n in range(1, 8))
    [post] = do(desk, "paste_thread", text=f"Ann, 12:04\nMoves:\n1) Kneel\n{steps}")["posts"]
    assert len(post["problems"]) == 5 and post["remarks"] == []


def test_dice_that_players_have_seen_are_drawn_anew_before_the_turn_is_played_again(desk, game):
    def seed(post):
        return re.search(r"seed#1=(\w+)", post)[1]

    game.jab(1)
    seen = seed(game.post(1))
    do(desk, "undo", reseed=False)
    game.send(1, {"dice": PINS}, ann=SURE_JAB, bob={"moves": ["kneel"]})
    doubts = {each["code"] for each in do(desk, "preview")["warnings"]}
    do(desk, "new_dice")
    previewed = do(desk, "preview")
    game.do("run")
    assert doubts ^ {each["code"] for each in previewed["warnings"]} == {"seed_revealed"} <= doubts
    assert seen != seed(previewed["posts"][0]["text"]) == seed(game.post(1))


def doubts(desk):
    return {each["id"]: [one["code"] for one in each["doubts"]] for each in do(desk, "look")["cast"] if each["doubts"]}


def test_likely_slips_of_a_sheet_stand_by_its_character_until_they_are_mended(desk):
    slips = {"attributes": {"strength": 450}, "vitality": 90, "max_vitality": 80}
    do(desk, "add_character", who="mary", sheet={"name": "Мэри", "at": [5, 5]} | slips)
    said = do(desk, "look")["cast"][-1]["doubts"]
    assert {each["code"] for each in said} == {"gender_not_given", "superhuman", "more_than_whole"}
    assert all(each["advice"] and "`" not in each["advice"] for each in said)
    do(desk, "change_character", who="mary", changes={"gender": "female", "vitality": 80})
    assert doubts(desk) == {"mary": ["superhuman"]}


def test_once_the_fight_is_on_only_a_newcomers_sheet_is_doubted_and_he_is_called_by_name(desk, game):
    do(desk, "change_character", who="bob", changes={"name": "Салли"})
    assert doubts(desk)["bob"] == ["gender_not_given"]
    game.jab(1)
    do(desk, "add_character", who="late", sheet={"name": "Мэри", "at": [5, 5]})
    assert doubts(desk) == {"late": ["gender_not_given"]}
    assert [each["message"].split()[0] for each in do(desk, "look")["notices"]] == ["Мэри"]


def test_a_line_with_no_known_step_is_told_what_steps_there_are(desk):
    [said] = do(desk, "try_order", who="ann", text="Moves:\n1) yodel")["problems"]
    assert "kneel" in said["advice"]


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Moves:\n1) kneel\n2) yodel at the moon\n3) wait 1", ["Moves:\n1) kneel\n3) wait 1"]),
        ("Moves: wait 1, zorply kneel", ["Moves: wait 1, kneel"]),
        ("Actions: shoot Bob in the leg", ["Actions: shoot Bob in the"]),
        ("Moves: run from Bob", []),
    ],
)
def test_what_is_left_out_by_a_click_leaves_a_plan_that_means_the_rest(desk, game, typed, left):
    game.write("game.yaml", duel({"holding": ["revolver"], "brawling": []}, {"at": [9, 0]}))
    choices = do(desk, "try_order", who="ann", text=typed)["problems"][0]["choices"]
    assert [each["text"].strip() for each in choices if each["kind"] == "remove"] == left
