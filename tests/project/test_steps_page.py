"""Holds the players' page of `ellinwood` steps to the product: its verbs, their examples and their costs."""

import re

from tests.folders import ROOT
from tests.table import Table, as_file
from turnproc.campaign.orders import OrderReader
from turnproc.core.registry import find_ruleset
from turnproc.plain.grammar import grammar_of

PAGE = (ROOT / "docs/rules/ellinwood-steps.ru.md").read_text(encoding="utf-8")
STEP = re.compile(r"^\*\*[^*]+\*\* \(([^,]+), `(\w+)`\)(.*?)(?=^\*\*|^#|\Z)", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^- `(.+?)` — (.+?)\.(?:\s|$)", re.MULTILINE)
NUMBER = r"(\d+(?:,5)?)"
COST = re.compile(rf"(?:около |от )?{NUMBER}(?: до {NUMBER})?(?: очк\w+)? ?(?:на каждые {NUMBER} м)?(.*)")
EXAMPLES = [(verb, *example) for _, verb, text in STEP.findall(PAGE) for example in EXAMPLE.findall(text)]
FORMS = {form.verb: form for form in grammar_of(find_ruleset("ellinwood")).steps}
TRACKS = {
    "действие": ["actions"],
    "перемещение": ["moves"],
    "действие или перемещение": ["actions", "moves"],
}


SCENE = {
    "places": {
        "колодец": [0, -4],
        "амбар": {"area": [[-3, 1], [3, 1], [3, 6], [-3, 6]], "walled": True, "roof": 4},
    },
    "doors": {"дверь": {"line": [[-0.5, 1], [0.5, 1]], "state": "closed"}},
    "cover": [{"name": "поилка", "line": [[-9, -1], [-9, 1]], "height": "low"}],
    "items": [{"item": "shovel", "at": [0, 0]}, {"item": "bottle", "at": [0, 0], "raised": True}],
}
HURT = [
    {"zone": "left_thigh", "damage": 20, "bleeding": "heavy", "injury": "fracture"},
    {"zone": "chest", "damage": 20, "injury": "pneumothorax"},
]
EARNED = ("hostage", "roped_by", "roping")
"""What only play can give, and no sheet."""


def riding(gait, **horse):
    return {"ann": {"horse": {"gait": gait, **horse}}}


def gun(make):
    return {"ann": {"holding": [make], "guns": {make: {"loaded": 0}}}}


NEEDS = {
    "attack tactic advance retreat": {"ann": {"brawling": ["bill"]}},
    "hold release": {"bill": {"held_by": "ann", "hostage": False}},
    "submit": {"ann": {"held_by": "bill"}},
    "shield bind": {"bill": {"surrendered": True}},
    "unbind": {"bill": {"tied": True}},
    "cut struggle": {
        "ann": {"roped_by": "jack", "holding": ["knife"]},
        "jack": {"roping": "ann", "holding": ["lasso"]},
    },
    "climb": {"ann": {"holding": []}},
    "whip": {"ann": {"holding": ["whip"]}},
    "staunch dress splint seal lift": {"ann": {"wounds": [{"zone": "belly", "damage": 5, "bleeding": "minor"}]}},
    "drag": {"bill": {"posture": "prone"}},
    "mount lay_horse": {"ann": {"horse": {"mounted": False, "cavalry": True}}},
    "ride gait faster slower jump leap": riding("trot"),
    "calm": riding("gallop", bolting=True),
    "dismount": riding("halt"),
}
"""What the sheets must hold for these verbs to be legal."""
CIRCUMSTANCES = {
    "": {},
    "стоя": {},
    "на колене": {"ann": {"posture": "kneeling"}},
    "лёжа": {"ann": {"posture": "prone"}},
    "на шагу": riding("walk"),
    "на рыси": riding("trot"),
    "на галопе": riding("gallop"),
    "для кольта": gun("colt"),
    "для винчестера": gun("winchester"),
    "для винтовки": gun("rifle"),
    "если он уже заложник": {"bill": {"held_by": "ann", "hostage": True}},
}
"""The words that may follow a cost."""
IN_HAND = {
    "камень": "stone",
    "топор": "axe",
    "стул": "chair",
    "динамит": "dynamite",
    "лассо": "lasso",
    "ножом": "knife",
}


def table_for(verb, words, circumstance):
    held = [item for word, item in IN_HAND.items() if word in words] or ["revolver"]
    cast = {
        "ann": {
            "name": "Энн",
            "holding": held,
            "carrying": ["knife", "rope", "bandage", "plaster"],
            "skills": ["surgeon"],
        },
        "bill": {"name": "Билл", "at": [1, 0], "facing": "ann", "wounds": HURT},
        "jack": {"name": "Джек", "at": [3, -2], "facing": "ann"},
    }
    for sheets in (*(each for verbs, each in NEEDS.items() if verb in verbs.split()), CIRCUMSTANCES[circumstance]):
        cast = {who: {**sheet, **sheets.get(who, {})} for who, sheet in cast.items()}
    earned = [(who, key, sheet.pop(key)) for who, sheet in cast.items() for key in EARNED if key in sheet]
    table = Table({"ruleset": "ellinwood", "edition": 2, "language": "ru", "scene": SCENE, "characters": cast})
    for who, key, value in earned:
        setattr(table.state.characters[who], key, value)
    return table


def timing_of(table, verb, words):
    """Of that verb, as the words are read. A tactic or a submission stands beside the plan, and has none."""
    [sent] = OrderReader(table.setup, table.state).read(as_file("ann.txt", words))
    assert sent.is_valid, [each.fault for each in sent.problems]
    order, timings = sent.order, table.rules.timings(table.game, table.state, "ann", sent.order)
    if verb in ("tactic", "submit"):
        assert getattr(order, verb) and not timings
        return None
    if verb == "assault":
        return timings["assault", 0]
    assert [entry.verb for entry in (*order.actions, *order.moves)] == [verb], words
    return timings["actions" if order.actions else "moves", 0]


def test_every_verb_is_there_once_with_its_track_and_an_example():
    steps = STEP.findall(PAGE)
    assert sorted(verb for _, verb, _ in steps) == sorted(FORMS)
    assert {verb for verb, _, _ in EXAMPLES} == set(FORMS)
    assert len(EXAMPLES) == len(re.findall("^- `", PAGE, re.MULTILINE))
    assert [verb for track, verb, _ in steps if FORMS[verb].is_entry and TRACKS[track] != list(FORMS[verb].homes)] == []


def test_each_example_is_read_as_its_verb_and_costs_what_the_page_says():
    for verb, words, costs in EXAMPLES:
        for cost in costs.split(", "):
            check_cost(verb, words, cost)


def check_cost(verb, words, cost):
    if cost == "до конца хода":
        assert timing_of(table_for(verb, words, ""), verb, words).end == 3, words
        return
    *numbers, circumstance = COST.fullmatch(cost).groups()
    points, most, metres = (float(each.replace(",", ".")) if each else None for each in numbers)
    table = table_for(verb, words, circumstance)
    timing = timing_of(table, verb, words)
    costs = list(timing.costs) if timing else [0]
    if metres:
        house = table.game.house
        assert metres / points == (house.ways.climb if verb == "climb" else house.speeds[verb]), words
    elif most:
        assert (min(costs), max(costs)) == (points, most), words
    else:
        assert costs[0] == points, f"{words}: {cost}"
