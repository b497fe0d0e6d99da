"""What is refused, what is warned of, what is skipped, and how orders read."""

import re

import pytest

from tests.ladder.yard import BOW, HORSE, SPARK, Yard, attack, cast, kinds, one, rule, stunt, under, values
from turnproc.core.problems import Refusal

LANGUAGES = ("en", "ru", "bg")
EQUIPPED = {**BOW, **HORSE, **SPARK, "skills": {"magic": 1}}


def worded(yard, order):
    """The faults' codes, once every language has been seen to word them."""
    texts = {yard.messages("ann", order, language) for language in LANGUAGES}
    assert len(texts) == 3 or texts == {""}
    return [fault.code for fault in yard.check("ann", order)]


@rule("L-1.2", "L-H.16")
def test_costs_and_keep_must_fit_three_points():
    yard = Yard(ann={**under("stunned"), **SPARK})
    order = {"actions": [cast("bob"), attack("bob")], "keep": 1}
    assert (yard.refused("ann", order), worded(yard, order)) == (["L-1.2"], ["over_budget"])
    legal = {"actions": [attack("bob", **{"else": cast("bob")}), stunt("trip", "bob")], "keep": 1, "struggle": 3}
    assert yard.refused("ann", legal) == []


@rule("L-H.17")
def test_only_move_repeats():
    yard = Yard(ann=BOW)
    for repeat in ([attack("bob"), {"shoot": "bob"}], [stunt("trip", "bob"), stunt("stun", "bob")]):
        assert (yard.refused("ann", {"actions": repeat}), worded(yard, {"actions": repeat})) == (
            ["L-H.17"],
            ["repeated_verb"],
        )
    assert yard.refused("ann", {"actions": [{"move": "bob"}] * 3}) == []
    assert yard.refused("ann", {"actions": [attack("bob"), {"stand": {"else": attack("bob")}}]}) == []


@rule("L-H.18")
@pytest.mark.parametrize(
    "entry",
    [{"shoot": "bob"}, {"trample": "bob"}, "mount", "dismount", cast("bob"), attack("zed"), attack("ann"),
     {"move": {"toward": "ann"}}, {"move": "zed"}, {"inspire": "ann"}, {"stand": {"else": {"shoot": "bob"}}}],
)  # fmt: skip
def test_refused_for_what_the_sheet_lacks(entry):
    yard = Yard()
    assert yard.refused("ann", {"actions": [entry]}) == ["L-H.18"]
    assert worded(yard, {"actions": [entry]})


@rule("L-H.18", "L-H.19")
@pytest.mark.parametrize(
    ("ann", "order", "code"),
    [
        (under("prone"), {"actions": [{"move": [3, 0]}]}, "would_be_skipped"),
        ({"at": [9, 0]}, {"actions": [attack("bob")]}, "would_be_skipped"),
        (BOW, {"actions": [{"shoot": "bob"}]}, "would_be_skipped"),
        (under("stunned"), {"actions": [attack("bob")], "keep": 2}, "would_be_skipped"),
        (under("grappled"), {"actions": [attack("bob")], "struggle": 0}, "would_be_skipped"),
        ({"side": "blue"}, {"actions": [attack("bob")]}, "at_an_ally"),
        ({}, {"actions": [{"inspire": {"target": "bob", "else": attack("bob")}}]}, "inspires_an_enemy"),
        ({}, {"reactions": ["counterspell"]}, "cannot_react"),
        ({}, {"reactions": [], "keep": 1}, "kept_for_nothing"),
        (under("surprised"), {"actions": ["stand"]}, "gets_no_turn"),
        (under("knocked_out"), {"actions": ["stand"]}, "gets_no_turn"),
    ],
)
def test_conditions_and_positions_only_warn(ann, order, code):
    yard = Yard(ann=ann)
    assert (yard.refused("ann", order), worded(yard, order)) == ([], [code])


def test_a_sound_plan_draws_no_warning():
    yard = Yard(ann={"at": [7, 0], **under("prone")})
    assert yard.check("ann", {"actions": ["stand", {"move": "bob"}, attack("bob")]}) == []
    assert Yard().check("ann", {"actions": ["stand", {"move": "bob"}, attack("bob")]}) == []


@rule("L-H.19")
@pytest.mark.parametrize(
    ("ann", "order", "reason"),
    [
        (under("grappled", "prone"), {"actions": [{"move": "cat"}], "keep": 2}, "grappled"),
        ({}, {"actions": [attack("bob"), {"release": {"else": attack("cat")}}], "keep": 2}, "repeat"),
        (under("stunned", "prone"), {"actions": [{"move": "cat"}], "keep": 2}, "points"),
        (under("prone"), {"actions": [{"move": "cat"}]}, "state"),
        ({}, {"actions": [{"move": "cat"}]}, "no_target"),
        ({}, {"actions": [{"move": "bob"}]}, "needless"),
    ],
)
def test_the_first_reason_that_applies(ann, order, reason):
    assert values(Yard(ann=ann, cat={"slain": True}).round(ann=order), "skipped", "reason")[-1] == reason


@rule("L-H.19", "L-H.20")
def test_a_skipped_entry_is_free_and_its_else_is_tried():
    yard = Yard(cat={"at": [9, 0]})
    played = yard.round(
        ann=[attack("cat", **{"else": attack("bob")}), {"intimidate": {"target": "cat", "else": "stand"}}]
    )
    assert kinds(played)[:4] == ["skipped", "attack", "damage", "intimidate"]
    assert (len(played.of("skipped")), played.state["ann"]["ap"]) == (1, 1)
    nested = {"actions": [{"stand": {"else": {"rearm": {"else": "release"}}}}]}
    assert (yard.refused("ann", nested), worded(yard, nested)) == (["L-H.20"], ["else_of_else"])


@rule("L-H.21")
def test_the_first_target_who_fits_is_taken():
    def struck(target):
        yard = Yard(cat={"at": [0, 0.5]}, dan={"at": [0.1, 0], "side": "red"}, eve={"at": [3, 0]}, fay={"at": [0.9, 0]})
        return one(yard.round(dice={"bob": {"initiative": 1}}, ann=[attack(target)]), "attack")["target"]

    assert struck(["eve", "fay", "nearest"]) == "fay"
    assert struck(["eve", "nearest"]) == "cat"  # As close as Bob, and higher on the ladder.


@pytest.mark.parametrize("goal", [{}, {"to": [1, 1], "toward": "bob"}])
def test_a_move_has_one_goal(goal):
    assert worded(Yard(), {"actions": [{"move": goal}]}) == ["one_goal"]


def test_an_order_in_russian():
    order = """персонаж: Ann
действия:
  - колдовать: {заклинание: bright spark, цель: ближайший}
  - трюк: {приём: подножка, цель: Bob, иначе: встать}
реакции:
  - парировать: {против: bob}
"""
    played = Yard(ann=SPARK).round(ann=order)
    assert (one(played, "cast")["spell"], one(played, "stunt")["trick"]) == ("spark", "trip")


def test_read_back():
    order = {
        "actions": [{"move": [3, 4]}, attack(["bob", "nearest"], **{"else": {"intimidate": "bob"}})],
        "reactions": [{"parry": {"against": "bob", "leave": 1}}],
    }
    told = Yard().read_back("ann", order)
    for line in (
        "Move up to 7 m to (3, 4) (1 AP).",
        "Attack Bob, or else the nearest enemy (1 AP).",
        "Failing that, intimidate Bob (1 AP).",
        "That leaves 1 AP for reactions.",
        "Parry against Bob, if that leaves 1 AP or more.",
    ):
        assert line in told


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_of_the_form_works(language):
    yard = Yard(ann=EQUIPPED, cat={"side": "red"})
    brief = yard.brief("ann", language)
    head, *entries = re.findall(r"^# (\S[^\n:]*:\n(?:(?:##.*|#   - .*)\n)+)", brief, re.M)[0].splitlines()
    entries = [line[2:] for line in entries if not line.startswith("##")]
    assert len(entries) == 16
    for line in entries:
        assert yard.read_back("ann", f"character: ann\n{head}\n{line}\n", language)


@rule("L-H.2")
@pytest.mark.parametrize(
    ("sheets", "code"),
    [
        ({"ann": {"skills": {"melee": 4}}}, "too_many_ranks"),
        ({"ann": {"wounds": 5}}, "too_many_steps"),
        ({"ann": {"stress": 5}}, "too_many_steps"),
        ({"ann": {"mounted": True}}, "mounted_on_nothing"),
        ({"ann": {**HORSE, "mounted": True, **under("prone")}}, "prone_in_the_saddle"),
        ({"ann": {"held_by": "ann", **under("grappled")}}, "holds_himself"),
        ({"ann": {"held_by": "bob"}}, "held_but_free"),
        ({"nearest": {}}, "named_nearest"),
        ({"house": {"reach": 0.5}}, "stops_out_of_reach"),
    ],
)
def test_bad_games(sheets, code):
    with pytest.raises(Refusal) as refusal:
        Yard(**sheets)
    assert [problem.fault.code for problem in refusal.value.problems] == [code]


@rule("L-H.38", "L-H.41")
@pytest.mark.parametrize("key", ["wounds", "stress"])
def test_a_sheet_with_five_steps_is_told_that_four_is_the_most(key):
    with pytest.raises(Refusal) as refusal:
        Yard(ann={key: 5})
    assert [problem.fault.values["most"] for problem in refusal.value.problems] == [4]


@rule("L-1.2")
def test_the_points_that_a_plan_needs_include_those_kept():
    assert "this plan needs 4" in Yard().messages("ann", {"actions": [attack("bob"), stunt("trip", "bob")], "keep": 2})
