"""The tables of plain.toml, and the spelling in which each key is written."""

from functools import cache

from turnproc.core.ruleset import AnyRuleset
from turnproc.language.catalogue import folders_of, shipped, spellings


@cache
def tables(rules: AnyRuleset, language: str, table: str) -> list[dict[str, str]]:
    """That table in each layer, the ruleset's own first."""
    return [shipped(folder / language / "plain.toml").get(table, {}) for folder in folders_of(rules)]


def phrases_in(listed: str) -> list[str]:
    return [phrase for each in listed.split(",") if (phrase := " ".join(each.split()))]


@cache
def spelling(rules: AnyRuleset, language: str, table: str, key: str) -> str:
    """A key's first phrase in that table of plain.toml, or else in words.toml."""
    for listed in tables(rules, language, table):
        if key in listed:
            return phrases_in(listed[key])[0]
    if table == "labels":
        return spelling(rules, language, "words", key)
    for folder in folders_of(rules) if language != "en" else ():
        if spelt := shipped(folder / language / "words.toml").get(key):
            return spellings(spelt)[0]
    return key.replace("_", " ")
