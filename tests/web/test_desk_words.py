"""The desk's page asks for no word that a catalogue lacks."""

import re

import pytest

from tests.folders import ROOT
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.core.resources import TEMPLATES
from turnproc.language.catalogue import LANGUAGES, Catalogue, shipped
from turnproc.web.desk.game import catalogue_table
from turnproc.web.page_data import ruleset_data


def keys(language, file):
    return {(table, key) for table, words in shipped(TEMPLATES / "common" / language / file).items() for key in words}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_every_word_in_every_language(language):
    assert keys(language, "desk.toml") == keys("en", "desk.toml")
    script = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "turnproc/web/static/desk").glob("*.js"))
    asked = set(re.findall(r'\bt\("(\w+)"', script))
    for offered in (shipped(find_ruleset(name).templates / "sheets.toml") for name in ruleset_names()):
        asked |= {f"sheet_{each['title']}" for each in offered["sections"]}
        asked |= {key for each in offered.get("tools", ()) for key in (f"tool_{each['id']}", f"tip_{each['draw']}")}
    known = {key for table, key in keys(language, "desk.toml") if table == "page"}
    assert len(asked) > 150 and asked - known - shipped(TEMPLATES / "common" / language / "web.toml").keys() == set()


def keys_under(schema, definitions):
    if not isinstance(schema, dict) or schema.get("x-short"):
        return
    if "$ref" in schema:
        yield from keys_under(definitions[schema["$ref"].split("/")[-1]], definitions)
    yield from (own := schema.get("properties", {}))
    for inner in (*own.values(), *schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")):
        yield from keys_under(inner, definitions)


@pytest.mark.parametrize("name", ruleset_names())
def test_every_house_rule_has_a_label_in_every_language(name):
    rules = find_ruleset(name)
    data = ruleset_data(rules, "game")
    root, house = data["schemas"]["game"], rules.game_model.model_fields["house"].annotation
    every = set(keys_under(root["properties"]["house"], root["definitions"]))
    top = {field.alias or key for key, field in house.model_fields.items()}
    assert top < every
    for language in LANGUAGES:
        own, common = (catalogue_table(Catalogue(language, rules), table) for table in ("house", "labels"))
        assert own.keys() == top and len(set(own.values())) == len(top)
        if language != "en":
            assert all(re.search("[а-я]", label) for label in own.values())
            labels = data["words"][language]["written"] | common | own
            assert [key for key in every if labels.get(key, key) == key] == []
