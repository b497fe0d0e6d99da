"""Past each limit comes a refusal; tags build nothing; ids are safe as file names."""

import pytest

from tests.reading.kit import GAME, game_errors, gm_file, refused

LAUGHS = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(20))
PAST_A_LIMIT = {
    "too_big": "text: " + "a" * 128 * 1024,
    "too_many_lines": "\n" * 5000,
    "too_many_values": "actions: " + "wait; " * 12_000,
    "too_deep": "actions: " + "[" * 5000,
    "too_many_aliases": LAUGHS,
    "too_many_orders": "---\nturn: 1\n" * 101,
    "too_many": "actions: " + "wait; " * 2001,
    "unknown_alias": "actions: &a [*a]",
}


@pytest.mark.parametrize("code", PAST_A_LIMIT)
def test_past_a_limit(code):
    assert [found for found, _, _ in refused(PAST_A_LIMIT[code])] == [code]


def test_a_long_text_cannot_be_multiplied():
    assert refused(f"tactic: &a {'x' * 50_000}\nactions: [{'*a, ' * 100}]")[0][0] == "too_many_aliases"


def test_problems_are_bounded():
    assert len(refused("".join(f"key{number}: 1\n" for number in range(1000)))) == 200
    assert [code for code, _, _ in refused("1D100: 5 # воля\n" * 400)] == ["too_many"]


def test_characters_per_game():
    game = "ruleset: chips\ncharacters:\n" + "".join(f"  c{number}: {{}}\n" for number in range(501))
    assert [code for code, _, _ in game_errors(game)] == ["too_many_characters"]


@pytest.mark.parametrize("tag", ["!!python/object/apply:os.getcwd []", "!!binary aGk=", "!mine x", "!!set {a}"])
def test_a_tag_builds_nothing(tag):
    assert [code for code, _, _ in refused(f"tactic: {tag}")] == ["tag"]


@pytest.mark.parametrize("who", ["../x", "a/b", "a\\b", "C:x", "..", "a.", "CON", "com1", "all", "Null", "x" * 41])
def test_an_id_cannot_steer_a_path(who):
    assert [code for code, _, _ in game_errors(GAME.replace("  No:", f"  '{who}':"))] == ["bad_id"]
    assert [each.fault.code for each in gm_file(f"rulings: [join: {{who: '{who}'}}]").problems] == ["bad_id"]


@pytest.mark.parametrize("who", ["ANN", "Bob"])
def test_ids_cannot_collide_on_a_case_blind_disk(who):
    assert game_errors(GAME.replace("  No:", f"  {who}:")) == [("repeated_key", 17, who)]
    problems = gm_file(f"rulings: [join: {{who: {who}, at: [5, 5]}}]").problems
    assert [each.fault.code for each in problems] == ["already_here"]
