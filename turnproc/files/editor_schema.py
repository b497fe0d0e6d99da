"""The schemas that editors get: keys and words in every language, and steps in plain words."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from turnproc.core.fields import Entry, Model, OrPlace, Ref
from turnproc.core.models import Order
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.shapes import Key, Shape, keys_of
from turnproc.files.schema_writer import Schema, SchemaWriter, needs_nothing
from turnproc.files.shorthand import main_key
from turnproc.language.catalogue import LANGUAGES, Catalogue
from turnproc.language.lexicon import Lexicon

_PHRASE = r"\S\s+\S"
_NUMBER = "[+-]?[0-9]+(?:[.,][0-9]+)?"


def _text(pattern: str, error: str) -> Schema:
    """An editor shows `error` in place of the pattern."""
    return {"type": "string", "pattern": pattern, "patternErrorMessage": error}


def _several(one: str) -> str:
    return rf"^(?:(?:{one})(?: *[;,] *|$))+$"


class EditorWriter(SchemaWriter):
    """Each spelling of a key is a property, so that it is completed, and they share one definition."""

    def __init__(self, rules: AnyRuleset) -> None:
        super().__init__(rules)
        self.rules = rules
        self.lexicon = Lexicon(rules, {kind: dict.fromkeys(ids, ()) for kind, ids in self.ids.items()})

    def document(self, model: type[Model], title: str) -> Schema:
        schema: Schema = _without_hints(super().document(model, title))
        return schema

    def shared(self, name: str, schema: Schema) -> Schema:
        return schema if "$ref" in schema else self.define(json.dumps(schema), name, lambda: schema)

    def spelt(self, options: Collection[str], kind: str = "") -> dict[str, list[str]]:
        """For each option, the spellings that the reader takes for it among the others. `kind` is that of a `Ref`."""

        def meant(text: str) -> list[str]:
            return self.lexicon.ids(text, kind) if kind else self.lexicon.words(text, options)

        def spellings(option: str) -> list[str]:
            listed = self.lexicon.spellings([option]) + self.lexicon.spellings([f"{kind}_{option}"])[1:]
            typed = (each for text in listed for each in (text, text.replace("ё", "е")))
            return [text for text in dict.fromkeys(typed) if meant(text) == [option]]

        return {option: spellings(option) for option in options}

    def words(self, options: Collection[str], kind: str = "") -> list[str]:
        return [text for texts in self.spelt(options, kind).values() for text in texts]

    def mapping(self, model: type[Model], properties: Schema, required: list[str]) -> Schema:
        spelt = self.spelt(properties)
        for synonym, texts in self.spelt(model.synonyms).items():
            spelt[model.synonyms[synonym]] += texts
        translated = {text: self.shared(name, properties[name]) for name, texts in spelt.items() for text in texts}
        given = [self.shared(f"has_{name}", {"anyOf": [{"required": [t]} for t in spelt[name]]}) for name in required]
        return super().mapping(model, translated, []) | ({"allOf": given} if given else {})

    def field(self, model: type[Model], key: Key, *, partial: bool) -> Schema:
        schema = super().field(model, key, partial=partial)
        is_plan = "actions" in keys_of(model) and not issubclass(model, Entry)
        if is_plan and (key.name == "actions" or key.name not in Order.model_fields):
            schema["anyOf"] = [self.or_plain_steps(form) for form in schema["anyOf"]]
            schema["anyOf"].append(self.plain_step() if key.shape.kind == "list" else _text(_PHRASE, "Unknown word."))
        return schema

    def or_plain_steps(self, form: Schema) -> Schema:
        if not isinstance(form.get("items"), dict):
            return form
        return form | {"items": {"anyOf": [form["items"], self.plain_step()]}}

    def plain_step(self) -> Schema:
        """Only `check` can judge plain words. Any phrase passes, and a lone word if it begins as some verb does."""

        def build() -> Schema:
            layers = (layer for language in LANGUAGES for layer in Catalogue(language, self.rules).layers("plain"))
            said = ",".join(text for layer in layers for text in layer.value.get("verbs", {}).values())
            lone = (word for word in map(str.strip, said.split(",")) if word.isalpha())
            stems = {word[: max(3, len(word) - 4)] for word in lone}
            typed = sorted({each for stem in stems for each in (stem, stem.replace("ё", "е"))})
            openings = "|".join(f"[{stem[0]}{stem[0].upper()}]{stem[1:]}" for stem in typed)
            return _text(rf"{_PHRASE}|^(?:{openings})", "Unknown step.")

        return self.define("plain", "PlainStep", build)

    def entries(self, verbs: Mapping[str, type[Entry]], full: Callable[[type[Entry]], Schema]) -> Schema:
        """One mapping for all the verbs, so that an editor points at the wrong key and not at the whole entry."""
        spelt = self.spelt(verbs)
        bodies = {verb: self.shared(verb, self.body(model, full(model))) for verb, model in verbs.items()}
        keyed = {
            "type": "object",
            "properties": {text: bodies[verb] for verb, texts in spelt.items() for text in texts},
            "additionalProperties": False,
            "minProperties": 1,
            "maxProperties": 1,
        }
        alone = [text for verb, texts in spelt.items() if needs_nothing(verbs[verb]) for text in texts]
        return {"anyOf": [keyed, {"enum": alone}]} if alone else keyed

    def short_key(self, model: type[Model]) -> str | None:
        return main_key(model)

    def forms(self, shape: Shape, *, partial: bool) -> list[Schema]:
        """A list of words or numbers may also be one text: `head; belly`."""
        forms = super().forms(shape, partial=partial)
        if shape.kind not in ("list", "tuple") or shape.has(OrPlace):
            return forms
        if lone := dict.fromkeys(each for part in shape.parts for each in self.lone_values(part)):
            forms.append(self.shared("Several", _text(_several("|".join(lone)), "One of these is not known here.")))
        return forms

    def lone_values(self, shape: Shape) -> Iterator[str]:
        """Patterns of the words and numbers that can stand for it."""
        for member in shape.members:
            if member.kind in ("int", "float"):
                yield "[+-]?[0-9]+" if member.kind == "int" else _NUMBER
            elif member.kind == "model" and (key := main_key(member.model)):
                yield from self.lone_values(keys_of(member.model)[key].shape)
            else:
                yield from (re.sub(r"[^\w -]", r"[\g<0>]", str(word)) for word in self.listed(member))

    def table(self, shape: Shape, *, partial: bool) -> Schema:
        names, each = self.value(shape.parts[0]), self.value(shape.parts[1], partial=partial)
        if issubclass(shape.parts[1].model, Order):
            each = {"anyOf": [each, self.plain_step()]}
        if listed := self.listed(shape.parts[0]):
            offered = dict.fromkeys(map(str, listed), self.shared("Value", each))
            keys = {"type": "object", "properties": offered, "additionalProperties": False}
            return self.shared("Table", keys)
        return {"type": "object", "propertyNames": names, "additionalProperties": each}

    def listed(self, shape: Shape) -> list[Any]:
        """The values of a closed set, in every language. Empty for any other shape."""
        if shape.kind == "word":
            others = [word for word in shape.words if not isinstance(word, str)]
            return others + self.words([str(word) for word in shape.words])
        ref = shape.mark(Ref)
        return self.words(self.ids[ref.kind], ref.kind) if ref and self.ids.get(ref.kind) else []

    def scalar(self, shape: Shape) -> Schema:
        if listed := self.listed(shape):
            return self.shared("Word", {"enum": listed})
        schema = super().scalar(shape)
        if shape.kind == "bool":
            return self.shared("YesNo", {"enum": [True, False, *self.words(["true", "false"])]})
        if shape.kind == "float":
            return self.shared("Number", {"anyOf": [schema, _text(f"^{_NUMBER}$", "Not a number.")]})
        # To YAML `side: 1` is a number; to the reader it is text like any other.
        return {"type": ["string", "number"]} if shape.kind == "str" else schema


def _without_hints(value: Any) -> Any:
    """Those are for the desk. A form that was wrapped only to carry one is unwrapped."""
    if isinstance(value, list):
        return [_without_hints(each) for each in value]
    if not isinstance(value, dict):
        return value
    kept = {key: _without_hints(each) for key, each in value.items() if not str(key).startswith("x-")}
    return kept["allOf"][0] if kept.keys() == {"allOf"} else kept
