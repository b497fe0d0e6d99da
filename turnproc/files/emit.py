"""Writes plain data as YAML that is short to read and the same on every machine."""

import json
import re
from typing import Any

_PLAIN = re.compile(r"[^\W\d][\w-]*(?: [\w-]+)*")
_TYPED = frozenset(("null", "true", "false", "yes", "no", "on", "off", "y", "n"))
_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_WIDTH = 110


def dump_yaml(data: dict[str, Any]) -> str:
    """JSON's syntax is YAML's too, and writing it directly is many times faster than a YAML emitter."""
    return "".join(_block(data, ""))


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(flow(item) for item in value) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _TYPED:
        return value
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return _LINE_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def _block(data: dict[str, Any], margin: str) -> list[str]:
    lines = []
    for key, value in data.items():
        head = f"{margin}{flow(key)}:"
        nested = isinstance(value, dict) and value and len(margin) < 4
        inline = "" if nested else flow(value)
        if not nested and (len(head) + len(inline) < _WIDTH or not value or not isinstance(value, (dict, list))):
            lines.append(f"{head} {inline}\n")
        elif isinstance(value, dict):
            lines += [f"{head}\n", *_block(value, margin + "  ")]
        else:
            lines += [f"{head}\n", *(f"{margin}  - {flow(item)}\n" for item in value)]
    return lines
