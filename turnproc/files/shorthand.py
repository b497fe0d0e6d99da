"""The loose ways in which people write lists and mappings, each brought to its one regular form."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from turnproc.core.fields import Model, Ref
from turnproc.core.problems import Fault
from turnproc.core.shapes import Key, Shape, keys_of, short_key
from turnproc.files.nodes import Node
from turnproc.files.scalars import split_list
from turnproc.language.lexicon import Lexicon
from turnproc.language.spelling import fold, harmless

Pairs = list[tuple[Node, Node]]
FITS = {"map": ("model", "entry", "dict"), "list": ("tuple", "list")}
"""By a node's kind, the kinds of shape that it can be read as."""


def items_of(node: Node, item: Shape, lexicon: Lexicon) -> list[Node]:
    """A list's items, also where it is written as one value, with commas, or without its dashes."""
    if node.kind == "list":
        pieces = [split_list(each, item) if _holds_several(each, item) else [each] for each in node.items]
        return [each for piece in pieces for each in piece if item.optional or each.text or not each.is_null]
    if node.kind == "scalar":
        refs = (ref.kind for member in item.members if (ref := member.mark(Ref)))
        whole = any(lexicon.ids(node.text, kind) for kind in refs if kind in lexicon.names)
        return [node] if whole or item.kind == "tuple" else split_list(node, item)
    if item.kind == "entry" and all(lexicon.words(key.text, item.verbs) for key, _ in node.pairs):
        # Entries written one under another, without their dashes.
        texts = [fold(key.text) for key, _ in node.pairs]
        if len(set(texts)) == len(texts) and not any(value.is_null for _, value in node.pairs[:1]):
            return [key.holding("map", (key, value)) for key, value in node.pairs]
    return [node]


def main_key(model: type[Model]) -> str | None:
    """The key that a bare value is read as. Where nothing else is needed, `attack: bob` can only mean one thing."""
    keys = keys_of(model)
    needed = [name for name, key in keys.items() if key.info.is_required() and name != "verb"]
    return short_key(model) or (needed[0] if "verb" in keys and len(needed) == 1 else None)


def fields_of(node: Node, model: type[Model]) -> Pairs:
    """A model's keys and values, also where a bare value stands for its main one."""
    if node.is_null:
        return []
    keys = keys_of(model)
    short = main_key(model)
    takes_maps = short is not None and any(part.kind in FITS["map"] for part in keys[short].shape.walk())
    is_dashed = node.kind == "list" and node.items and all(item.kind == "map" for item in node.items)
    if node.kind == "map" or (is_dashed and not takes_maps):
        return pairs_of(node)
    if short is None:
        raise Fault("want_keys", options=[name for name in keys if name not in ("verb", "format")])
    return [(replace(node, kind="scalar", text=short, items=[]), node)]


def is_further_value(key: Node, before: Node, keys: Mapping[str, Key], lexicon: Lexicon) -> bool:
    """Whether a word without a colon is one more value of the key before it."""
    names = lexicon.words(before.text, keys)
    return bool(names) and takes_several(keys[names[0]].shape) and not lexicon.words(key.text, keys)


def pairs_of(node: Node) -> Pairs:
    """A mapping's pairs, with those that `<<` brings in."""
    if node.kind == "list" and all(item.kind == "map" for item in node.items):
        return [pair for item in node.items for pair in pairs_of(item)]
    if node.kind != "map":
        raise Fault("want_keys", options=[])
    pairs = node.pairs
    if any(key.kind != "scalar" for key, _ in pairs):
        raise Fault("want_keys", options=[])
    own = [pair for pair in pairs if pair[0].text != "<<"]
    if len(own) == len(pairs):
        return own
    merged = [pair for key, value in pairs if key.text == "<<" for pair in pairs_of(value)]
    written = {key.text for key, _ in own}
    return own + list({key.text: (key, value) for key, value in reversed(merged) if key.text not in written}.values())


def rejoined(pairs: Pairs, goes_on: Callable[[Node, Node], bool]) -> Pairs:
    """In `{zones: head, belly}` YAML takes `belly` for a key."""
    kept: Pairs = []
    for key, value in pairs:
        before, last = kept[-1] if kept else (key, value)
        if key.bare and last.text and not last.quoted and len(last.text) < 1000 and goes_on(key, before):
            end = key.end if key.line == last.line else None
            kept[-1] = before, replace(last, text=f"{last.text}, {key.text}", end=end)
        else:
            kept.append((key, value))
    return kept


def takes_several(shape: Shape) -> bool:
    """Lists of free text are left out, since any word would be taken into them."""
    lists = [member.parts[0] for member in shape.members if member.kind in FITS["list"]]
    return any(item.kind != "str" or ((ref := item.mark(Ref)) and not ref.free) for item in lists)


def _holds_several(node: Node, item: Shape) -> bool:
    """Whether one item of a list is itself `head; belly`."""
    if item.kind == "word":
        return ";" in node.text or "," in node.text
    return ";" in node.text and not node.quoted and all(member.kind not in FITS["list"] for member in item.members)


def is_number(node: Node) -> bool:
    return node.kind == "scalar" and node.text.lstrip("-+").replace(".", "").isdigit()


def as_plain_data(node: Node) -> Any:
    if node.kind == "scalar":
        return harmless(node.text)
    if node.kind == "list":
        return [as_plain_data(item) for item in node.items]
    return {harmless(key.text): as_plain_data(value) for key, value in node.pairs}
