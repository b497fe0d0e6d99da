"""The block at the foot of a brief: all that a player knows, packed into comments that survive phones and forums."""

import base64
import json
import re
import zlib
from typing import Any

from turnproc.language.spelling import harmless

MAX_UNPACKED = 4 * 1024 * 1024
_WIDTH = 100
_LINE = re.compile(r"\s*#:\s?([A-Za-z0-9+/=]+)\s*(?:\[/\w+\]\s*)*$")
_END = "#: ="


def canonical(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def pack(data: Any) -> str:
    """One part of the block. What all players know is a part of its own, so that it is packed only once."""
    text = base64.b64encode(zlib.compress(canonical(data))).decode().rstrip("=")
    return "".join(f"#: {text[start : start + _WIDTH]}\n" for start in range(0, len(text), _WIDTH)) + f"{_END}\n"


def first_line(lines: list[str]) -> int | None:
    """A block's first line is long, which tells it from prose that looks like one."""
    return next((n for n, line in enumerate(lines) if (found := _LINE.match(line)) and len(found[1]) > 40), None)


def unpack(lines: list[str]) -> list[Any]:
    """The block's parts. Raises ValueError if it is damaged."""
    text = "".join(found[1] for line in lines[first_line(lines) or 0 :] if (found := _LINE.match(line)))
    parts = []
    for part in text.split("=")[:4]:
        if part:
            inflater = zlib.decompressobj()
            try:
                data = inflater.decompress(base64.b64decode(part + "==="), MAX_UNPACKED)
                if not inflater.eof or data.count(b"[") + data.count(b"{") > 200_000:
                    raise ValueError("cut short, or too large")
                parts.append(_harmless(json.loads(data)))
            except (zlib.error, RecursionError) as error:
                raise ValueError("damaged") from error
    return parts


def _harmless(value: Any) -> Any:
    if isinstance(value, dict):
        return {harmless(key): _harmless(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_harmless(item) for item in value]
    return harmless(value) if isinstance(value, str) else value
