"""Whatever is tapped, in any ruleset and language, the words say that and nothing else."""

import os
import random
import re

import pytest

from tests.folders import turnproc
from tests.web.form_kit import Player
from turnproc.campaign.founding import example_names

TAPS = int(os.environ.get("TURNPROC_TAPS", "25"))
TYPED = {"text": ["Is it open? Shoot him", "да: [нет]"], "number": [1, 2, 1.5, 90, -1], "numbers": [[3], [2, 5]]}


def acts_in(group, dice):
    yield from [group["more"]] * 2 if group["more"] else []
    for field in group["fields"]:
        offered = [each["act"] for each in field["options"] + field["chosen"]]
        yield from dice.choices(offered, k=4 if field["wanted"] else 1) if offered else []
        yield from [field["unfold"]] if field.get("unfold") else []
        if entry := field["entry"]:
            value = dice.choice(TYPED.get(entry["kind"], [{"xy": [1, 2]}, {"xy": [-3, 0]}]))
            yield {"do": "set", "at": entry["at"], "value": value}
        for part in field.get("parts", ()):
            yield from [*acts_in(part, dice), part["remove"]]


def possible_acts(player, dice):
    panel, shown = player.panel, player.shown
    figures = [each["who"] for each in shown["scene"]["figures"]] if shown["scene"] else []
    spot = [dice.randint(-4, 9), dice.randint(-4, 9)]
    pick = {"do": "pick", "at": {"xy": spot}, "point": spot, "zoom": 10, "exact": False}
    picks = [pick | {"who": dice.choice([None, dice.choice(figures)])}] if figures else []
    if panel is None:
        cards = [card["act"] for card in player.cards.values()]
        return [*(each["add"] for each in shown["sections"]), *cards, *picks, *filter(None, [shown["branch"]])]
    if panel["kind"] == "offers":
        return [*(each["act"] for group in panel["groups"] for each in group["offers"]), {"do": "close"}]
    tools = {"earlier": {"do": "move", "by": -1}, "later": {"do": "move", "by": 1}, "again": {"do": "again"}}
    acts = [*acts_in(panel, dice), *picks, *(act for name, act in tools.items() if panel[name])]
    return [*acts, *[{"do": "then"}] * 5 * (panel["then"] == "ready"), {"do": "close"}, {"do": "remove"}]


def others_than(player, id):
    return {key: card["text"] for key, card in player.cards.items() if key != id}


@pytest.mark.parametrize("name", example_names())
def test_random_taps_give_words_that_read_and_change_no_other_step(tmp_path, name, few_seeds):
    if few_seeds and name not in ("bank-robbery", "bridge-ambush", "high-stakes", "mountain-pass"):
        pytest.skip("--seeds takes one example of each ruleset")
    turnproc("new", tmp_path, "--example", name)
    turnproc("start", tmp_path)
    dice, written, refused = random.Random(f"{name}{os.environ.get('TURNPROC_SEED', '')}"), set(), []
    for language in ("ru", "bg", "en"):
        player = Player(dice.choice(sorted(tmp_path.glob("001/briefs/*"))), language)
        for _ in range(TAPS):
            act, card = dice.choice(possible_acts(player, dice)), (player.panel or {}).get("card")
            before = card and others_than(player, card["id"])
            player.do(act)
            assert player.shown["is_whole"], (act, player.words, player.shown["problems"])
            if card and act["do"] in ("set", "push", "pull", "pick") and not card["id"].startswith("if"):
                assert others_than(player, card["id"]) == before, (act, player.words)
            written.add(player.words["plan"])
            refused += [] if player.shown["is_done"] else [(act, player.words["plan"])]
        # A forum drops the spaces that open a line, and he may hide his plan.
        steps = player.steps
        assert player.type(re.sub("(?m)^ +", "", player.words["plan"]), hide=True).steps == steps, player.words
    assert len(written) > 4 and len(refused) <= TAPS // 25, refused
