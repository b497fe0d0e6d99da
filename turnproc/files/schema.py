"""JSON Schemas of the order, game and gm files, made from the models."""

import json
from typing import Any

from turnproc.core.ruleset import AnyRuleset
from turnproc.files.editor_schema import EditorWriter
from turnproc.files.schema_writer import Schema, SchemaWriter


def file_schemas(rules: AnyRuleset) -> dict[str, Schema]:
    """With the English keys alone: the desk makes its controls from these."""
    return _written(rules, SchemaWriter)


def schema_files(rules: AnyRuleset) -> dict[str, bytes]:
    """For editors, with the keys and words of every language."""
    schemas = _written(rules, EditorWriter)
    return {f"{rules.name}.{name}.schema.json": f"{_text(each, 0)}\n".encode() for name, each in schemas.items()}


def _written(rules: AnyRuleset, writer: type[SchemaWriter]) -> dict[str, Schema]:
    models = {"order": rules.order_model, "game": rules.game_model, "gm": rules.gm_model}
    return {name: writer(rules).document(model, f"turnproc {rules.name}: {name}") for name, model in models.items()}


def _text(value: Any, depth: int) -> str:
    """A line for each definition, so that a change to a model is a small change to the file."""
    if not isinstance(value, dict) or not value or depth > 1:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    lines = [f"{' ' * (depth + 1)}{_text(key, depth)}: {_text(item, depth + 1)}" for key, item in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{' ' * depth}}}"
