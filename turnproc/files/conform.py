"""Builds models from the YAML tree, guided by their annotations.

What cannot be read is reported and left out, and the rest is still built, so that one run finds every problem.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol

from pydantic import ValidationError

from turnproc.core.fields import THE_TESTED, AsAtTop, Entry, IsNewId, Model, OrPlace, Ref, Rest, Rule, Whole
from turnproc.core.models import MAX_CHARACTERS, Order
from turnproc.core.problems import Fault, KeyPath
from turnproc.core.shapes import Key, Shape, keys_of, keys_within, short_key
from turnproc.core.validation import faults_of
from turnproc.files.nodes import Node
from turnproc.files.scalars import match_word, read_place, read_scalar, split_list, unknown, with_guess
from turnproc.files.secrecy import Secrets
from turnproc.files.shorthand import (
    FITS,
    Pairs,
    as_plain_data,
    fields_of,
    is_further_value,
    is_number,
    items_of,
    pairs_of,
    rejoined,
    takes_several,
)
from turnproc.files.source import MAX_PROBLEMS
from turnproc.language.lexicon import Lexicon
from turnproc.language.spelling import fold, harmless

MAX_ITEMS = 2000
"""Of one list."""
LOST: Any = object()
"""Stands for a value that could not be read; its fault has been reported."""

_UNKNOWN = {"unknown_word", "unknown_character", "unknown_place", "unknown_verb"}
_DECIMAL = re.compile(r"-?\d+,\d+")


@dataclass(slots=True)
class Spot:
    """Where a value, and each part of it, was written."""

    node: Node
    key: Node | None = None
    parts: dict[Any, "Spot"] = field(default_factory=dict)
    damaged: bool = False
    """Some part of it was left out."""
    group: str | None = None
    """It was written for this group, and stands here for one of its members."""

    def follow(self, path: KeyPath) -> list["Spot"]:
        trail = [self]
        for step in path:
            if step in trail[-1].parts:
                trail.append(trail[-1].parts[step])
        return trail

    def find(self, path: KeyPath) -> Node:
        spot = self.follow(path)[-1]
        return spot.node if spot.key is None or (spot.node.kind == "scalar" and not spot.node.is_null) else spot.key


@dataclass(frozen=True, slots=True)
class _Terms:
    """What a value inherits from the field that it stands in."""

    rule: str | None = None
    base: Any = None
    """The default that a mapping is laid over."""
    partial: bool = False
    """Only some fields are given, so models stay dicts."""


class Rewording(Protocol):
    """Reads the plain words in one author's order, where YAML's own reading fails."""

    def value(self, text: str, shape: Shape) -> str | None: ...

    def whole(self, node: Node) -> Node:
        """An order that is all in plain words, as its keys."""

    def reworded(self, key: str, node: Node, reads: Callable[[Node], bool]) -> Node | None: ...


Words = Callable[[str | None], Rewording | None]
"""For the order that is the whole file, or for the order of one character within it."""


class Conformer:
    def __init__(
        self,
        lexicon: Lexicon,
        rests: Mapping[str, type[Model]] | None = None,
        *,
        merge: bool = True,
        words: Words | None = None,
    ) -> None:
        self.words_of: Words = words or (lambda _: None)
        self.words = self.words_of(None)
        self.has_free_names = False
        """Some text was kept as typed where a character might be meant."""
        self.lexicon = lexicon
        self.rests = rests or {}
        self.merge = merge
        self.faults: list[tuple[Node, Fault]] = []
        self.secrets = Secrets(lexicon)
        self.in_outcome = False

    def read(self, spot: Spot, model: type[Model], rule: str | None = None, defaults: object = None) -> Any:
        """`defaults` are by key, and stand in for the model's own."""
        self.root = model
        return self._value(spot, Shape("model", model=model), _Terms(rule, defaults))

    def _fail(self, node: Node, fault: Fault, terms: _Terms) -> Any:
        fault.rule = fault.rule or terms.rule
        self.faults.append((node, fault))
        return LOST

    def _value(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        if spot.node.broken or len(self.faults) >= MAX_PROBLEMS:
            self.faults += [(spot.node, spot.node.broken.fault)] if spot.node.broken else []
            spot.damaged = True
            return LOST
        if shape.marks and (rule := shape.mark(Rule)):
            terms = replace(terms, rule=rule.id)
        if shape.marks and shape.has(AsAtTop):
            return self._inner_rulings(spot, terms)
        before = len(self.faults)
        try:
            return _READERS.get(shape.kind, Conformer._scalar)(self, spot, shape, terms)
        except Fault as fault:
            return self._fail(spot.find(()), fault, terms)
        finally:
            spot.damaged = len(self.faults) > before

    def _inner_rulings(self, spot: Spot, terms: _Terms) -> Any:
        outer, self.in_outcome = self.in_outcome, True
        value = self._value(spot, keys_of(self.root)["rulings"].shape, terms)
        self.in_outcome = outer
        return value

    def _members(self, node: Node, shape: Shape) -> tuple[str | None, list[Node]]:
        """The group that is named where a character may be, and a node for each member; or else the node itself."""
        is_name = self.lexicon.groups and node.kind == "scalar" and any(each.is_character for each in shape.members)
        group = self.lexicon.group(node.text) if is_name else None
        return group, [replace(node, text=who) for who in self.lexicon.groups[group]] if group else [node]

    def _part(self, spot: Spot, step: Any, part: Spot, shape: Shape, terms: _Terms) -> Any:
        value = self._value(part, shape, terms)
        if value is not LOST:
            spot.parts[step] = part
        return value

    def _scalar(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        if shape.kind == "any":
            return as_plain_data(spot.node)
        if spot.node.kind == "list" and len(spot.node.items) == 1:
            spot.node = spot.node.items[0]
        if spot.node.kind != "scalar":
            raise Fault("want_one_value")
        if spot.node.is_null and not spot.node.text:
            raise Fault("empty_value")
        if not self.lexicon.first_will_do and (group := self._members(spot.node, shape)[0]):
            raise Fault("group_for_one", value=group, ids=list(self.lexicon.groups[group]))
        try:
            value = read_scalar(spot.node, shape, self.lexicon)
        except Fault as fault:
            if self.words and fault.code.startswith("unknown") and (meant := self.words.value(spot.node.text, shape)):
                return meant
            raise
        if (ref := shape.mark(Ref)) and ref.free and value not in self.lexicon.names.get(ref.kind, (value,)):
            self.has_free_names |= ref.kind == "character"
            return (self.words and self.words.value(value, shape)) or value
        return value

    def _union(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        node, before = spot.node, len(self.faults)
        fitting = [member for member in shape.parts if member.kind in FITS.get(node.kind, ())] or list(shape.parts)
        if _DECIMAL.fullmatch(node.text) and {"tuple", "float"} <= {member.kind for member in fitting}:
            raise Fault("comma_unclear", value=node.text)
        failures = []
        for member in fitting:
            trial = Spot(node, spot.key)
            value = self._value(trial, member, terms)
            if not trial.damaged:
                spot.node, spot.parts = trial.node, trial.parts
                return value
            failures.append((value, trial, self.faults[before:]))
            del self.faults[before:]
        if node.kind == "scalar" and {",", ";"} & set(node.text):
            failures.reverse()
        value, trial, faults = min(failures, key=lambda failure: (failure[0] is LOST, len(failure[2])))
        codes = {fault.code for failure in failures for _, fault in failure[2]}
        is_word = node.kind == "scalar" and not {",", ";"} & set(node.text)
        if value is LOST and is_word and "ambiguous" in codes:
            raise next(fault for failure in failures for _, fault in failure[2] if fault.code == "ambiguous")
        if value is LOST and is_word and codes & _UNKNOWN:
            raise unknown(harmless(node.text), [part for each in fitting for part in each.walk()], self.lexicon)
        self.faults += faults
        spot.parts = trial.parts
        return value

    def _list(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        item, values = shape.parts[0], list[Any]()
        nodes = items_of(spot.node, item, self.lexicon)
        if len(nodes) > MAX_ITEMS:
            raise Fault("too_many", limit=MAX_ITEMS)
        if item.kind == "tuple" and len(nodes) > 1 and all(is_number(node) for node in nodes):
            nodes = [spot.node]
        if self.lexicon.groups and any(groups := [self._members(node, item)[0] for node in nodes]):
            alone = (node for node, group in zip(nodes, groups, strict=True) if not group)
            named = {who for node in alone for who in self.lexicon.ids(node.text, "character")}
            nodes = [
                each
                for node, group in zip(nodes, groups, strict=True)
                for each in self._members(node, item)[1]
                if not (group and each.text in named)
            ]
        for node in nodes:
            if item.optional and node.is_null:
                values.append(None)
            elif (value := self._part(spot, len(values), Spot(node), item, _Terms(terms.rule))) is not LOST:
                values.append(value)
        return LOST if nodes and not values else values

    def _tuple(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        node = spot.node
        if shape.marks and shape.has(OrPlace) and (point := read_place(node, self.lexicon)):
            node = replace(node, text=point)
        nodes = split_list(replace(node, text=node.text.strip("()")), shape.parts[0]) if node.text else node.items
        if node.kind == "map" or len(nodes) != len(shape.parts):
            raise Fault("want_count", count=len(shape.parts))
        parts = enumerate(zip(nodes, shape.parts, strict=True))
        values = tuple(self._part(spot, i, Spot(each), part, _Terms(terms.rule)) for i, (each, part) in parts)
        return LOST if any(value is LOST for value in values) else values

    def _dict(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        key_shape, value_shape = shape.parts
        pairs = rejoined(pairs_of(spot.node), lambda key, _: takes_several(value_shape) and key.text[:1].isdigit())
        if key_shape.mark(IsNewId) and len(pairs) > MAX_CHARACTERS:
            raise Fault("too_many_characters", limit=MAX_CHARACTERS)
        values = dict(terms.base) if isinstance(terms.base, dict) else {}
        seen: dict[Any, Node] = {}
        for group, key_node, node in self._by_member(pairs, key_shape):
            key = self._value(Spot(key_node), key_shape, _Terms(terms.rule))
            if key is LOST or self._repeats((group, fold(key) if key_shape.mark(IsNewId) else key), key_node, seen):
                continue
            # A member's own pins and waivers add to his group's. Anything else of his own replaces it.
            shared = values.pop(key) if key in spot.parts and key in values else None
            if key_node.bare and value_shape.kind != "model":
                self._fail(key_node, Fault("empty_value"), terms)
            elif node.is_null and (value_shape.optional or terms.partial):
                values[key] = None
            elif not node.is_null or value_shape.kind == "model":
                base = shared if isinstance(shared, dict) else values.get(key)
                inner, outer = _Terms(terms.rule, base, terms.partial), self.words
                is_order = issubclass(value_shape.model, Order)
                self.words = self.words_of(key) if is_order else outer
                if is_order and self.words and node.kind == "scalar" and not (node.is_null or node.broken):
                    node = self.words.whole(node)
                if (value := self._part(spot, key, Spot(node, key_node, group=group), value_shape, inner)) is not LOST:
                    adds = isinstance(shared, list) and value_shape.parts[0].has(Ref)
                    values[key] = [*value, *(shared or ())] if adds else value
                self.words = outer
        return values

    def _by_member(self, pairs: Pairs, key_shape: Shape) -> list[tuple[str | None, Node, Node]]:
        """A pair for each member of a group, before the pairs that name characters."""
        found = [(self._members(key, key_shape), node) for key, node in pairs]
        by_member = [(group, key, node) for (group, keys), node in found for key in keys]
        return sorted(by_member, key=lambda each: each[0] is None)

    def _repeats(self, key: Any, node: Node, seen: dict[Any, Node]) -> bool:
        first = seen.setdefault(key, node)
        if first is not node:
            self.faults.append((node, Fault("repeated_key", key=harmless(node.text), first=first.line + 1)))
        return first is not node

    def _entry(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        node = spot.node
        if node.kind == "list" or (node.kind == "map" and not node.items):
            raise Fault("want_entry", options=list(shape.verbs))
        pairs = pairs_of(node) if node.kind == "map" else [(node, Node("scalar", node.line, node.column))]
        # A stored entry names its verb in a key of its own; a written one opens with it.
        stored = [(value, Node("scalar")) for key, value in pairs if key.text == "verb"]
        verbs = stored or [pair for pair in pairs if self.lexicon.words(pair[0].text, shape.verbs)]
        verb_node, body = (verbs or pairs)[0]
        beside = [pair for pair in pairs if pair[0] is not verb_node and pair[0].text != "verb"]
        spot.key = verb_node
        try:
            verb = match_word(harmless(verb_node.text), shape.verbs, self.lexicon, "unknown_verb")
        except Fault as fault:
            return self._fail(verb_node, fault, terms)
        model = shape.verbs[verb]
        given: dict[str, Any] = {"verb": verb}
        if self.in_outcome and (who := keys_of(model).get("who")) and not who.shape.has(IsNewId):
            given["who"] = [THE_TESTED] if who.shape.kind == "list" else THE_TESTED
        return self._fields(spot, model, fields_of(body, model) + beside, _Terms(terms.rule), given)

    def _model(self, spot: Spot, shape: Shape, terms: _Terms) -> Any:
        given = dict(terms.base) if isinstance(terms.base, dict) else {}
        if isinstance(terms.base, Model):
            given = {name: getattr(terms.base, key.name) for name, key in keys_of(shape.model).items()}
        pairs = fields_of(spot.node, shape.model)
        value = self._fields(spot, shape.model, pairs, terms, given)
        return Whole(value) if terms.partial and pairs and pairs[0][1] is spot.node else value

    def _fields(self, spot: Spot, model: type[Model], pairs: Pairs, terms: _Terms, given: dict[str, Any]) -> Any:
        keys = keys_of(model)
        rest = next((name for name, key in keys.items() if key.shape.has(Rest)), None)
        options = [name for name in keys if name != rest and not (name == "verb" and issubclass(model, Entry))]
        seen: dict[Any, Node] = {}
        lost: set[str] = set()
        others: Pairs = []
        for key_node, node in rejoined(pairs, partial(is_further_value, keys=keys, lexicon=self.lexicon)):
            if rest and not self.lexicon.words(key_node.text, options):
                others.append((key_node, node))
                continue
            synonym = self.lexicon.words(key_node.text, model.synonyms)
            name = model.synonyms[synonym[0]] if synonym else self._key(key_node, options, lost, terms)
            if name is None or self._repeats(name, key_node, seen):
                continue
            key = keys[name]
            if terms.partial and key.info.frozen:
                self._fail(key_node, Fault("frozen_key", key=name), terms)
            elif key_node.bare:
                lost.add(name)
                self._fail(key_node, Fault("empty_value"), terms)
            elif not node.is_null:
                inner = _Terms(terms.rule, given[name] if name in given else self._default(key, terms), terms.partial)
                if self.words and "actions" in keys and "verb" not in keys:
                    node = self.words.reworded(name, node, partial(self._reads, key.shape)) or node
                value = self._part(spot, key.name, Spot(node, key_node), key.shape, inner)
                if value is LOST:
                    lost.add(name)
                else:
                    given[name] = value
            elif terms.partial or (key.shape.optional and node.text):
                given[name] = None
        if rest and (value := self._rest(spot, keys[rest], others, terms)) is not LOST:
            given[rest] = value
        self.secrets.withhold(model, given, {name: part.node for name, part in spot.parts.items()})
        return given if terms.partial else self._validate(spot, model, given, lost, terms)

    def _reads(self, shape: Shape, node: Node) -> bool:
        before, spot = len(self.faults), Spot(node)
        self._value(spot, shape, _Terms())
        del self.faults[before:]
        return not spot.damaged

    def _key(self, node: Node, options: list[str], lost: set[str], terms: _Terms) -> str | None:
        if len(self.faults) >= MAX_PROBLEMS:
            return None
        text = harmless(node.text)
        try:
            return match_word(text, options, self.lexicon, "unknown_key")
        except Fault as fault:
            guess = with_guess(fault, worth_it=len(self.faults) < 20).values.get("guess")
            if fault.code == "unknown_key" and self.lexicon.words(text, keys_within(self.root)):
                fault.code = "misplaced_key"
            # The key that was meant is not reported again as missing.
            lost.update(self.lexicon.words(guess, options) if guess else ())
            self._fail(node, fault, terms)
            return None

    def _default(self, key: Key, terms: _Terms) -> Any:
        if not self.merge or terms.partial or key.info.is_required() or key.shape.kind not in ("model", "dict"):
            return None
        if key.is_blank_by_default:
            return None
        return key.info.get_default(call_default_factory=True, validated_data={})

    def _rest(self, spot: Spot, key: Key, pairs: Pairs, terms: _Terms) -> Any:
        mark = key.shape.mark(Rest)
        assert mark
        part = spot.parts[key.name] = Spot(spot.node, spot.key)
        value = self._fields(part, self.rests[mark.of], pairs, _Terms(terms.rule, partial=mark.of == "character"), {})
        if isinstance(value, Model):
            return {name: getattr(value, name) for name in type(value).model_fields if name in value.model_fields_set}
        return value

    def _validate(self, spot: Spot, model: type[Model], given: dict[str, Any], lost: set[str], terms: _Terms) -> Any:
        try:
            value = model.model_validate(given)
            # Without its main value an entry means something else: a bare `wait` is the rest of the turn.
            return LOST if lost and issubclass(model, Entry) and short_key(model) in lost else value
        except ValidationError as error:
            faults = faults_of(error)
        keys = keys_of(model)
        for fault in faults:
            name = fault.path[0] if fault.path else None
            # A whole-model fault may only be the echo of a field that was left out.
            if name in lost or (lost and fault.code != "missing_key" and name not in given):
                continue
            key = keys.get(str(name))
            rule = next((mark.id for part in key.shape.walk() if (mark := part.mark(Rule))), None) if key else None
            path = (key.name, *fault.path[1:]) if key else fault.path
            self._fail(spot.find(path), fault, _Terms(rule or terms.rule))
        wrong = {str(fault.path[0]) for fault in faults if fault.path} & given.keys()
        if not wrong:
            return LOST
        return self._validate(spot, model, {k: v for k, v in given.items() if k not in wrong}, lost | wrong, terms)


_READERS = {
    "model": Conformer._model,
    "entry": Conformer._entry,
    "list": Conformer._list,
    "tuple": Conformer._tuple,
    "dict": Conformer._dict,
    "union": Conformer._union,
}
