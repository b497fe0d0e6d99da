"""Holds the defaults that the rules pages give to the house rules themselves."""

import re

import pytest

from tests.folders import ROOT
from tests.table import Table

PAGES = {"ellinwood": "ellinwood-house.md", "ladder": "ladder.md", "chips": "chips.md", "epus": "epus.md"}
TABLE = re.compile(r"^\| Key \|(.+)\|\n\|[-|]+\n((?:\|.*\n)+)", re.MULTILINE)
VALUE = re.compile(r"(−?[\d.]+|true|false|[a-z_]+(?:, [a-z_]+)*)(?: \(edition 1: (.+)\))?")
SIX = dict.fromkeys(["strength", "endurance", "agility", "speed", "precision", "mind"], 20)
each_ruleset = pytest.mark.parametrize("name", PAGES)


def page_of(name):
    text = (ROOT / "docs/rules" / PAGES[name]).read_text(encoding="utf-8")
    return text if name == "ellinwood" else text.partition("\n## House rules\n")[2].partition("\n## ")[0]


def house_of(name, edition):
    sheet = {**SIX, "at": [0, 0], "height": 170, "weight": 70} if name == "epus" else {}
    house = Table({"ruleset": name, "edition": edition, "characters": {"ann": sheet}}).game.house
    return house.model_dump(mode="json", by_alias=True)


def stated(text):
    """Each dotted key with its cell. A column is either the default, or one more part of the key."""
    for headings, rows in TABLE.findall(text):
        for row in rows.splitlines():
            keys, *cells = (cell.strip() for cell in row.split("|")[1:-1])
            for heading, cell in zip(map(str.strip, headings.split("|")), cells, strict=True):
                if heading == "Default" or heading.startswith("`"):
                    part = [] if heading == "Default" else [heading.strip("`")]
                    yield from (([*key.split("."), *part], cell) for key in re.findall("`(.+?)`", keys))


def as_written(house, path):
    for key in path:
        house = house[key]
    if isinstance(house, list):
        return ", ".join(house)
    return f"{house:g}".replace("-", "−") if type(house) in (int, float) else str(house).lower()


@each_ruleset
def test_the_page_names_every_house_key(name):
    text = page_of(name)
    assert [key for key in house_of(name, 1) if not re.search(rf"`{key}[`.]", text)] == []


@each_ruleset
def test_the_defaults_on_the_page_are_the_rules_own(name):
    old, new = house_of(name, 1), house_of(name, 2)
    values = [(path, *found.groups()) for path, cell in stated(page_of(name)) if (found := VALUE.fullmatch(cell))]
    assert len(values) > 15
    assert [(path, value) for path, value, _ in values if as_written(new, path) != value] == []
    assert [(path, value) for path, _, value in values if value and as_written(old, path) != value] == []
