"""Blanks the forum post around a pasted order, and lifts out its dice lines."""

import re

from turnproc.files.forum_dice import DiceLine, is_dice_line, read_dice_lines
from turnproc.files.repairs import Keys, indent
from turnproc.files.source import Source

_WRAPPERS = "code|spoiler|private|quote|noparse|nobbc|plain|pre|hide"
_LEADING = re.compile(rf"\s*\[(/?)({_WRAPPERS})(?:[= ][^\]\n]{{0,200}})?\]", re.IGNORECASE)
_TRAILING = re.compile(rf"\[/({_WRAPPERS})\]\s*$", re.IGNORECASE)
_INLINE_CODE = re.compile(r"\[code\](?!.*\[/code\])", re.IGNORECASE)
_FENCE = re.compile(r"\s*```\w*\s*$")


def unwrap(source: Source, keys: Keys) -> list[DiceLine]:
    lines = source.repaired = list(source.lines)
    inside = _strip_wrappers(lines, keys)
    if lines != source.lines:
        source.note("repaired_post")
    dice_at = [index for index, line in enumerate(lines) if is_dice_line(line, indented=indent(line) > 0)]
    dice = read_dice_lines(source, dice_at)
    for index in dice_at:
        lines[index] = ""
    keyed = [index for index, line in enumerate(lines) if keys.opening(line)]
    if not keyed:
        return dice
    # An order that is only quoted is somebody's earlier one, if there is another.
    if own := [index for index in keyed if "quote" not in inside[index]]:
        _blank(source, [index for index in range(len(lines)) if "quote" in inside[index]])
        keyed = own
    if homes := {inside[index] for index in keyed if inside[index]}:
        outside = [i for i in range(len(lines)) if not any(inside[i][: len(home)] == home for home in homes)]
        _blank(source, _not_keys(lines, outside, keys))
    _blank(source, _not_keys(lines, list(range(keyed[0])), keys))
    return dice


def _strip_wrappers(lines: list[str], keys: Keys) -> list[tuple[str, ...]]:
    """Remove the tags that open or close a line, and return the tags that each line stands in."""
    inside: list[tuple[str, ...]] = []
    opened: list[str] = []
    for index, line in enumerate(lines):
        if _FENCE.match(line) and not indent(line):
            line = "[/code]" if "code" in opened else "[code]"
        if not keys.opening(line) and not indent(line) and (code := _INLINE_CODE.search(line[:500])):
            line = re.sub(r"(^|\])[^\[\]]+", r"\1", line[: code.start()]) + line[code.start() :]
        while (tag := _LEADING.match(line)) and (tag[2].lower() in opened if tag[1] else not indent(line)):
            if tag[1]:
                opened.remove(tag[2].lower())
            else:
                opened.append(tag[2].lower())
            line = line[tag.end() :]
        inside.append(tuple(opened[:10]))
        while opened and (tag := _TRAILING.search(line[-40:])) and tag[1].lower() in opened:
            if f"[{tag[1].lower()}" in line.lower():
                break
            opened.remove(tag[1].lower())
            line = line[: -len(tag[0])]
        lines[index] = line
    return inside


def _not_keys(lines: list[str], indices: list[int], keys: Keys) -> list[int]:
    """Those of the lines that are no key, not even a misspelt one, and do not stand under one."""
    chatter = []
    under_key = False
    for index in indices:
        line = lines[index]
        if not line.strip() or line.lstrip().startswith(("#", "---")):
            continue
        continues = under_key and (indent(line) > 0 or line.startswith("- "))
        under_key = continues or (":" in line and keys.is_structure(line, "".join(lines[index + 1 : index + 2])))
        if not under_key:
            chatter.append(index)
    return chatter


def _blank(source: Source, indices: list[int]) -> None:
    if skipped := [index for index in indices if source.repaired[index].strip()]:
        source.note("repaired_chatter", skipped[0], lines=[index + 1 for index in skipped[:10]], more=len(skipped) > 10)
    for index in indices:
        source.repaired[index] = ""
