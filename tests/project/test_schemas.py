"""The schemas that editors get, tried on files as an editor's YAML 1.2 reader sees them."""

import json
from functools import cache

import pytest
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match
from ruamel.yaml import YAML

from tests.folders import ROOT
from tests.table import Table
from turnproc.campaign.founding import example_names, from_skeleton
from turnproc.campaign.setup import read_game
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.files.folder import File
from turnproc.files.schema import file_schemas, schema_files
from turnproc.language.catalogue import LANGUAGES

each_ruleset = pytest.mark.parametrize("ruleset", ruleset_names())


@cache
def validator(ruleset, kind):
    return Draft7Validator(json.loads((ROOT / f"schemas/{ruleset}.{kind}.schema.json").read_bytes()))


def complaint(ruleset, kind, text):
    error = best_match(validator(ruleset, kind).iter_errors(YAML(typ="safe", pure=True).load(text)))
    return error and f"{error.json_path}: {error.message[:200]}"


@each_ruleset
def test_the_schemas_are_fresh_valid_and_described(ruleset):
    rules = find_ruleset(ruleset)
    for file, data in schema_files(rules).items():
        assert (ROOT / "schemas" / file).read_bytes() == data, "run: turnproc schemas schemas"
    Draft7Validator.check_schema(validator(ruleset, "gm").schema)  # it holds an order and a sheet
    for schema in file_schemas(rules).values():
        assert all(field["description"] for field in schema["properties"].values())


@pytest.mark.parametrize("example", example_names())
def test_an_editor_flags_no_file_of_an_example(example):
    folder = ROOT / "turns" / example
    ruleset = read_game(File("game.yaml", (folder / "game.yaml").read_bytes())).rules.name
    found = {
        path: complaint(ruleset, "order" if path.parent.name == "orders" else path.stem, path.read_bytes())
        for path in folder.rglob("*.yaml")
    }
    assert found and not {path: text for path, text in found.items() if text}


@each_ruleset
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_editor_flags_neither_a_new_game_nor_its_briefs(ruleset, language):
    game = from_skeleton(ruleset, language, "dm", "1876")["game.yaml"]
    assert not complaint(ruleset, "game", game)
    table = Table(game)
    player = next(who for who, sheet in table.game.characters.items() if not sheet.npc)
    assert not complaint(ruleset, "order", table.brief(player))


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("order", "действия: [{выстрел: {цель: Джек}}]", "действия: [{выстрел: {цел ь: Джек}}]"),
        ("order", "действия: [{выстрел: {цель: Джек}}]", "действия: [{выстрел: {режим: навскидку}}]"),
        (
            "order",
            "actions: [{изстрел: {цел: Боб, mode: snap}}]",
            "actions: [{изстрел: {цел: Боб, mode: 3}}]",
        ),
        ("order", "действия: [{атака: {цель: Боб, зоны: [живот]}}]", "действия: [{атака: {цель: Боб, зоны: [нос]}}]"),
        ("order", "actions: [{attack: bob}]", "actions: [{atack: bob}]"),
        ("order", "actions: [{aim: {цель: bob}}]", "actions: [{aim: {кому: bob}}]"),
        ("order", "moves: [kneel, встаю, иду к Билли]", "moves: [fly]"),
        ("order", "перемещения: [{легкий бег: {к: [1, 2]}}]", "перемещения: [{легкий бег: {к: [1, 2, 3]}}]"),
        ("order", "перемещения:\n- ожидание: 0,5", "перемещения:\n- ожидание: долго"),
        ("order", "броски: {атака: 100}", "броски: {атака: 101}"),
        ("order", "броски: {атака: 1}", "броски: {удача: 1}"),
        ("order", "броски:\n  атака: 10, 50", "броски:\n  атака: 10, много"),
        ("order", "actions: [атака: {цель: a, зоны: шея; живот}]", "actions: [атака: {цель: a, зоны: шея; нос}]"),
        ("order", "ход: 2", "хот: 2"),
        ("game", "{правила: ellinwood, герои: {a: {сторона: 1}}}", "{герои: {a: {сторона: 1}}}"),
        ("game", "{ruleset: ellinwood, герои: {a: {нпс: да}}}", "{ruleset: ellinwood, герои: {a: {нпс: ага}}}"),
        ("gm", "заявки: {Барт: стреляю в Педро}", "заявки: {Барт: {дествия: []}}"),
        ("gm", "решения: [{ответ: {кто: Клара, текст: Нет.}}]", "решения: [{ответ: {текст: Нет.}}]"),
        ("gm", "решения: [{рассказ: Гром.}]", "решения: [гремит гром]"),
    ],
)
def test_an_editor_flags_a_slip_in_any_language(kind, right, wrong):
    assert not complaint("ellinwood", kind, right)
    assert complaint("ellinwood", kind, wrong)
