"""Indents, dashes, numbers, lists and names, as people type them."""

import pytest

from tests.reading.kit import GAME, HEAD, PUNCH, codes, gm_file, read, refused, submit, wait
from tests.table import Table
from turnproc.files.emit import dump_yaml


@pytest.mark.parametrize(
    "actions",
    [
        "  - attack:\n      target: bob\n      mode: fair\n      zones: [head, belly]\n  - wait: 0.5",
        "  - attack:\n    target: bob\n    mode: fair\n    zones: head; belly\n  - wait: 0,5",
        "  - attack:\n  target: bob\n  mode: fair\n  zones: head, belly\n  - wait: ½",
        "- attack:\ntarget: bob\nmode: fair\nzones:\n- head\n- belly\n- wait: 0,5",
        " - attack: bob\n     mode: fair\n      zones: [head; belly]\n   - wait: .5",
        "  - attack:\n      - target: bob\n      - mode: fair\n      - zones: [head, belly]\n  - wait: [0.5]",
        "  attack: {target: bob, mode: fair, zones: [head, belly]}\n  wait: 0,5",
        "  - attack: {target: bob, zones: head, belly, mode: fair}\n  wait: {points: 0,5}",
        "1. Attack:{target:Рыжий,mode:FAIR,  zones:[«head»,belly]}\n2) wait:0,5",
        "\t—\tattack:\t{target: “Боб”, mode: fair,\n\t\tzones: [head, belly]}\n\t•wait : 0.5",
        "[tab]* attack: {target: ребрышко, mode: fair, zones: [head, belly]}\n[tab]* wait: 0.5",
        "  [attack: {target: bob, mode: fair, zones: [head, belly]}, wait: 0,5]",
    ],
)
def test_one_plan_in_many_layouts(actions):
    assert read(f"actions:\n{actions}\nrolls: {{will: 1}}") == {"actions": [PUNCH, wait(0.5)], "rolls": {"will": 1}}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("actions:\n\t- wait: 1", "repaired_spaces"),
        ("actions:\n  – wait: 1", "repaired_dash"),
        ("tactic:press", "repaired_colon"),
        ("tactic: «press»", "repaired_quotes"),
        ("rolls:\nwill: 1", "repaired_indent"),
        ("**tactic:** press", "repaired_post"),
    ],
)
def test_each_repair_is_mentioned(text, note):
    assert codes(text, "note") == [note]


def test_a_clean_order_needs_no_repair():
    assert codes("text: Hi: there\nactions:\n- wait: 1\nrolls:\n    will: 1", "note") == []


def test_a_whisper_without_its_indents_stays_a_whisper():
    assert read("whisper:\nto: bob\ntext: Hush") == {"whisper": [{"to": ["bob"], "text": "Hush"}]}


def test_without_indents_turn_is_still_the_number():
    assert submit("character: ann\nactions:\nturn: 1").order.turn == 1


def test_a_key_that_two_levels_take_is_refused_without_indents():
    text = "actions:\n- attack:\ntarget: bob\nelse:\nmode: dirty\nzones: head"
    assert refused(text) == [("indent_unclear", 8, "zones: head")]


def test_a_key_beside_an_empty_one_that_takes_it_too_is_refused():
    assert refused("actions:\n  - wait: 1\nif_broken:\nmoves:\n  - retreat") == [("indent_unclear", 6, "moves:")]


def test_a_misspelt_key_without_indents_is_one_problem():
    assert refused("actions:\n- wait: 1\nброскии:\nволя: 1\nзащита: 5") == [("unknown_key", 5, "броскии")]


def test_entries_under_a_key_that_is_still_commented_out():
    text = "text: Hi\n# actions:\n  - wait: 1\n# moves:\n#   - advance: bob\n  - retreat\n# rolls:\n  will: 5  # d100"
    assert read(text) == {"text": "Hi", "actions": [wait(1)], "moves": [{"verb": "retreat"}], "rolls": {"will": 5}}
    assert refused("actions:\n  - wait: 1\n# moves:\n  - wait: 1") == [("commented_key", 5, "# moves:")]


@pytest.mark.parametrize(
    ("written", "faces"),
    [("08", 8), ("010", 10), ("00", 100), ("10, 50", [10, 50]), ("10,50", [10, 50]), ("10 00", [10, 100])],
)
def test_rolls(written, faces):
    assert read(f"rolls:\n  attack: {written}")["rolls"] == {"attack": faces}
    assert read(f"rolls: {{attack: {written}, will: 1}}")["rolls"] == {"attack": faces, "will": 1}


@pytest.mark.parametrize(("written", "place"), [("[0,5]", (0, 5)), ("0,5; 1,5", (0.5, 1.5)), ("(−2, 3)", (-2, 3))])
def test_places(written, place):
    assert Table(GAME.replace("[9, 9]", written)).game.characters["No"].at == place


def test_a_comma_that_may_be_either_is_refused():
    assert refused("moves: [steer: 22,5]") == [("comma_unclear", 3, "22,5")]


def test_a_character_called_no():
    assert read("whisper: {to: No, text: No}") == {"whisper": [{"to": ["No"], "text": "No"}]}


def test_a_name_that_two_share_is_refused():
    table = Table(GAME.replace("Доктор Но", "Боб Второй"))
    assert [fault.code for fault in table.check("ann", HEAD + "whisper: {to: Боб, text: Hi}")] == ["ambiguous"]


def test_a_list_of_free_text_is_cut_at_semicolons():
    assert Table(GAME.replace("[Рыжий]", "[Рыжий; Лис]")).game.characters["bob"].aliases == ["Рыжий", "Лис"]


def test_a_key_without_its_value_is_not_ignored():
    problems = gm_file("rulings: [answer: {who: ann, secret, text: Hush}]").problems
    assert [problem.fault.code for problem in problems] == ["empty_value"]


def test_anchors_and_merges():
    game = Table(GAME.replace("  bob:", "  bob: &thug").replace("  No:", "  No:\n    <<: *thug")).game
    assert (game.characters["No"].facing, game.characters["No"].at) == ("ann", (9, 9))


@pytest.mark.parametrize("text", ["Боб, «Рёбра», мл.", "a\xa0b", "a  # b", "null", "x, text: y}", "[a:b", "😀\\\"'"])
def test_what_is_written_is_read_back(text):
    rulings = [{"narrate": {"text": text, "note": text}}, {"narrate": {"text": text * 30, "note": "x"}}]
    gm = gm_file(dump_yaml({"narration": {"before": text}, "rulings": rulings})).gm
    assert [gm.narration.before, gm.rulings[0].note, gm.rulings[1].text] == [text, text, text * 30]
