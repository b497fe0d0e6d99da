"""Makes a JSON Schema from a model, with its English keys and the hints that the desk's controls read."""

import ast
import inspect
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from itertools import count, pairwise
from textwrap import dedent
from typing import Any

from turnproc.core.events import plain
from turnproc.core.fields import AsAtTop, Entry, IsNewId, IsProse, Model, OrPlace, Ref, Rest
from turnproc.core.models import Sheet
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.shapes import Key, Shape, cast_model, keys_of, short_key
from turnproc.engine.world import PRESENTATION

Schema = dict[str, Any]

_TYPES = {"int": "integer", "float": "number", "bool": "boolean", "str": "string"}
_LIMITS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
    "multiple_of": "multipleOf",
}
_COUNTS = {"min_length": "minItems", "max_length": "maxItems"}


@cache
def _docstrings(model: type) -> dict[str, str]:
    """The strings that stand under a model's fields, its parents' too. Read only here, since it is slow."""
    found: dict[str, str] = {}
    for each in reversed(model.__mro__):
        if issubclass(each, Model):
            body = ast.parse(dedent(inspect.getsource(each))).body[0].body  # type: ignore[attr-defined]
            for field, below in pairwise(body):
                if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr):
                    found[ast.unparse(field.target)] = " ".join(ast.literal_eval(below.value).split())
    return found


def _is_fixed(model: type[Model], key: Key) -> bool:
    """No ruling changes it."""
    return bool(key.info.frozen) or (issubclass(model, Sheet) and key.name in PRESENTATION)


def needs_nothing(model: type[Entry]) -> bool:
    return not any(key.info.is_required() for name, key in keys_of(model).items() if name != "verb")


def summary(model: type) -> str:
    return " ".join((model.__doc__ or "").split("\n\n")[0].split())


class SchemaWriter:
    """In each `anyOf` the full form comes first and the short ones after it, marked `x-short`."""

    def __init__(self, rules: AnyRuleset) -> None:
        self.rests = {"sheet": cast_model(rules.game_model), "character": cast_model(rules.state_model)}
        self.ids = {"roll": rules.rolls, "test": rules.tests, "attribute": rules.attributes}
        self.rulings = keys_of(rules.gm_model)["rulings"].shape.parts[0]
        self.definitions: dict[str, Schema] = {}
        self.names: dict[Hashable, str] = {}

    def document(self, model: type[Model], title: str) -> Schema:
        root = self.fields(model, partial=False)
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": title,
            **root,
            "definitions": self.definitions,
        }

    def define(self, identity: Hashable, name: str, build: Callable[[], Schema]) -> Schema:
        if identity not in self.names:
            names = (f"{name}{number if number > 1 else ''}" for number in count(1))
            name = self.names[identity] = next(each for each in names if each not in self.definitions)
            self.definitions[name] = {}
            self.definitions[name] = build()
        return {"$ref": f"#/definitions/{self.names[identity]}"}

    def reference(self, model: type[Model], *, partial: bool) -> Schema:
        name = model.__name__ + "Changes" * partial
        return self.define((model, partial), name, lambda: self.fields(model, partial=partial))

    def whole(self, model: type[Model]) -> Schema:
        return self.reference(model, partial=False)

    def entries(self, verbs: Mapping[str, type[Entry]], full: Callable[[type[Entry]], Schema]) -> Schema:
        """`full` gives the schema of a verb's own keys."""
        return {"anyOf": [form for verb, model in verbs.items() for form in self.entry(verb, model, full(model))]}

    def fields(self, model: type[Model], *, partial: bool) -> Schema:
        return self.mapping(model, *self.keyed(model, partial=partial))

    def keyed(self, model: type[Model], *, partial: bool) -> tuple[Schema, list[str]]:
        """The schema of each key, and the keys that must be given."""
        properties: Schema = {}
        required: list[str] = []
        for name, key in keys_of(model).items():
            if rest := key.shape.mark(Rest):
                others, needed = self.keyed(self.rests[rest.of], partial=rest.of == "character")
                properties |= {each: value for each, value in others.items() if each not in properties}
                required += needed
            elif not (name == "verb" and issubclass(model, Entry)) and not (partial and _is_fixed(model, key)):
                properties[name] = self.field(model, key, partial=partial)
                required += [name] if key.info.is_required() and not partial else []
        return properties, required

    def mapping(self, model: type[Model], properties: Schema, required: list[str]) -> Schema:
        schema = {
            "type": "object",
            "description": summary(model),
            "properties": properties,
            "additionalProperties": False,
        }
        return schema | ({"required": required} if required else {})

    def field(self, model: type[Model], key: Key, *, partial: bool) -> Schema:
        default = None if key.info.is_required() or key.info.default_factory else key.info.default
        # A table with a default is merged with what is written, so any part of it may be left out.
        factory = key.info.default_factory and not key.is_blank_by_default and key.shape.kind in ("dict", "model")
        value = self.value(key.shape, partial=partial or factory or bool(default))
        forms = value.get("anyOf", [value])
        schema: Schema = (
            {"anyOf": [*forms, {"type": "null", "x-short": True}]} if not key.info.is_required() else {"anyOf": forms}
        )
        schema["description"] = _docstrings(model).get(key.name) or key.info.description or summary(key.shape.model)
        return schema | ({"default": plain(default)} if default not in (None, "", [], {}) and not partial else {})

    def value(self, shape: Shape, *, partial: bool = False) -> Schema:
        forms = [form for member in shape.members for form in self.forms(member, partial=partial)]
        return forms[0] if len(forms) == 1 else {"anyOf": sorted(forms, key=lambda form: "x-short" in form)}

    def forms(self, shape: Shape, *, partial: bool) -> list[Schema]:
        if shape.kind == "model":
            return [self.reference(shape.model, partial=partial), *self.short(shape.model)]
        if shape.kind == "entry":
            verbs = shape.verbs
            return [self.define(tuple(verbs.items()), "Entry", lambda: self.entries(verbs, self.whole))]
        if shape.kind == "list":
            item = self.inner_ruling() if shape.has(AsAtTop) else self.value(shape.parts[0])
            return [{"type": "array", "items": item, **_limits(shape, _COUNTS)}, {"allOf": [item], "x-short": True}]
        if shape.kind == "tuple":
            size = len(shape.parts)
            named = [{"type": "string", "x-short": True}] if shape.has(OrPlace) else []
            items = [self.value(part) for part in shape.parts]
            return [{"type": "array", "items": items, "minItems": size, "maxItems": size}, *named]
        if shape.kind == "dict":
            return [self.table(shape, partial=partial)]
        return [self.scalar(shape)]

    def table(self, shape: Shape, *, partial: bool) -> Schema:
        names, each = self.value(shape.parts[0]), self.value(shape.parts[1], partial=partial)
        offered = {"properties": dict.fromkeys(names["enum"], each)} if "enum" in names else {}
        return {"type": "object", **offered, "propertyNames": names, "additionalProperties": each}

    def inner_ruling(self) -> Schema:
        """As at the top of the file, but that `who` may be left out."""

        def full(model: type[Entry]) -> Schema:
            if "who" not in keys_of(model) or keys_of(model)["who"].shape.has(IsNewId):
                return self.whole(model)
            return self.define((model, "inner"), f"{model.__name__}InOutcome", lambda: without_who(model))

        def without_who(model: type[Entry]) -> Schema:
            properties, required = self.keyed(model, partial=False)
            return self.mapping(model, properties, [name for name in required if name != "who"])

        return self.define("inner", "InnerRuling", lambda: self.entries(self.rulings.verbs, full))

    def scalar(self, shape: Shape) -> Schema:
        ref = shape.mark(Ref)
        if shape.kind == "word" or (ref and self.ids.get(ref.kind)):
            return {"enum": list(self.ids[ref.kind] if ref else shape.words)}
        if shape.kind == "any":
            return {}
        hints = {"x-names": ref.kind, "x-free": ref.free} if ref else {"x-prose": True} if shape.has(IsProse) else {}
        return {"type": _TYPES[shape.kind], **_limits(shape, _LIMITS), **hints}

    def short(self, model: type[Model]) -> list[Schema]:
        key = self.short_key(model)
        return [{"allOf": [self.value(keys_of(model)[key].shape)], "x-short": True}] if key else []

    def short_key(self, model: type[Model]) -> str | None:
        return short_key(model)

    def body(self, model: type[Entry], full: Schema) -> Schema:
        """What may follow a verb."""
        nothing = [{"type": "null", "x-short": True}] * needs_nothing(model)
        return {"description": summary(model), "anyOf": [full, *self.short(model), *nothing]}

    def entry(self, verb: str, model: type[Entry], full: Schema) -> list[Schema]:
        keyed = {
            "type": "object",
            "properties": {verb: self.body(model, full)},
            "required": [verb],
            "additionalProperties": False,
            "x-verb": verb,
        }
        return [keyed, *[{"const": verb, "description": summary(model), "x-short": True}] * needs_nothing(model)]


def _limits(shape: Shape, names: dict[str, str]) -> Schema:
    return {
        name: plain(getattr(mark, limit))
        for mark in shape.marks
        for limit, name in names.items()
        if hasattr(mark, limit)
    }
