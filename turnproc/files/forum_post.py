"""Blanks the forum post around a pasted order, and lifts out its dice lines."""

import re
from typing import NamedTuple

from turnproc.files.forum_dice import DiceLine, is_dice_line, read_dice_lines
from turnproc.files.lines import WORDS, Keys, indent, key_of, looks_like_key
from turnproc.files.source import Source

_WRAPPERS = "code|spoiler|private|quote|noparse|nobbc|plain|pre|hide"
_UNSHARED = ("private", "hide", "quote")
_MOST_OPEN = 10
_LEADING = re.compile(rf"\s*+\[(/?)({_WRAPPERS})(?:[= ][^\]\n]{{0,200}})?\]", re.IGNORECASE)
_TRAILING = re.compile(rf"\[/({_WRAPPERS})\]\s*$", re.IGNORECASE)
_INLINE_CODE = re.compile(r"\[code\](?!.*\[/code\])", re.IGNORECASE)
_FENCE = re.compile(r"```\w*\s*$")
_BOLD_KEY = re.compile(rf"^(?:\[[biu]\]|\*\*)({WORDS})(?::(?:\[/[biu]\]|\*\*)|(?:\[/[biu]\]|\*\*):)", re.IGNORECASE)
_TABS = re.compile(r"^(?:\[tab\] ?)+", re.IGNORECASE)


class Block(NamedTuple):
    tag: str
    line: int


def unwrap(source: Source, keys: Keys) -> list[DiceLine]:
    lines = source.repaired = list(source.lines)
    inside = strip_wrappers(lines, keys)
    if lines != source.lines:
        source.note("repaired_post")
    keyed = [index for index, line in enumerate(lines) if keys.opening(line)]
    skipped = []
    # An order that is only quoted is somebody's earlier one, if there is another; so are its dice.
    if own := [index for index in keyed if not is_quoted(inside[index])]:
        skipped += _blank(lines, [index for index, blocks in enumerate(inside) if is_quoted(blocks)])
        keyed = own
    dice_at = [index for index, line in enumerate(lines) if is_dice_line(line, indented=indent(line) > 0)]
    dice = read_dice_lines(source, dice_at)
    for index in dice_at:
        lines[index] = ""
    if keyed:
        skipped += _blank(lines, _chatter(lines, _outside(inside, keyed), keys))
        skipped += _blank(lines, _chatter(lines, list(range(keyed[0])), keys, strict=True))
    if skipped:
        source.note("repaired_chatter", min(skipped) - 1, lines=sorted(skipped)[:10], more=len(skipped) > 10)
    return dice


def is_quoted(blocks: tuple[Block, ...]) -> bool:
    return any(block.tag == "quote" for block in blocks)


def _outside(inside: list[tuple[Block, ...]], keyed: list[int]) -> list[int]:
    """The lines beyond the blocks that hold the order, and private words wherever they stand."""
    homes = {inside[index][-1] for index in keyed if inside[index]}
    around = {block for index in keyed for block in inside[index]}
    return [
        index
        for index, blocks in enumerate(inside)
        if (homes and homes.isdisjoint(blocks)) or any(each.tag in _UNSHARED for each in set(blocks) - around)
    ]


def strip_wrappers(lines: list[str], keys: Keys) -> list[tuple[Block, ...]]:
    """Remove the tags that open or close a line, and return the blocks that each line stands in."""
    inside: list[tuple[Block, ...]] = []
    opened: list[Block] = []
    for index, line in enumerate(lines):
        if _FENCE.match(line):
            line = "[/code]" if any(block.tag == "code" for block in opened) else "[code]"
        if "[" in line or "*" in line:
            line = _strip_leading(line, index, opened, keys)
        inside.append(tuple(opened))
        while opened and (tag := _TRAILING.search(line[-40:])):
            if f"[{tag[1].lower()}" in line.lower() or not _close(opened, tag[1]):
                break
            line = line[: -len(tag[0])]
        lines[index] = line
    return inside


def _strip_leading(line: str, index: int, opened: list[Block], keys: Keys) -> str:
    if not keys.opening(line) and not indent(line) and (code := _INLINE_CODE.search(line[:500])):
        # A title on the same line.
        line = "".join(tag[0] for tag in _LEADING.finditer(line[: code.start()])) + line[code.start() :]
    for _ in range(_MOST_OPEN):
        tag = _LEADING.match(line)
        if not tag or (tag[1] and not _close(opened, tag[2])):
            break
        if not tag[1]:
            # An indented tag with words after it is part of the prose.
            if len(opened) == _MOST_OPEN or (indent(line) and not _only_tags(line, keys)):
                break
            opened.append(Block(tag[2].lower(), index))
        line = line[tag.end() :]
    line = _BOLD_KEY.sub(r"\1:", line)
    return _TABS.sub(lambda tabs: "  " * tabs[0].count("["), line)


def _only_tags(line: str, keys: Keys) -> bool:
    rest = _LEADING.sub("", line[:500])
    return not rest.strip() or keys.opening(rest) is not None


def _close(opened: list[Block], tag: str) -> bool:
    block = next((block for block in reversed(opened) if block.tag == tag.lower()), None)
    if block:
        opened.remove(block)
    return block is not None


def _chatter(lines: list[str], indices: list[int], keys: Keys, *, strict: bool = False) -> list[int]:
    """Those of the lines that are no key, not even a misspelt one, and do not stand under one."""
    chatter = []
    under_key = False
    for index in indices:
        line, following = lines[index], "".join(lines[index + 1 : index + 2])
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        continues = under_key and (indent(line) > 0 or line.startswith("- "))
        # «Ход 1» and «Персонаж Энн» are titles.
        is_key = keys.lacks_colon(line) not in (None, "turn", "character", "actions", "rolls", "text") or (
            key_of(line) is not None and (keys.is_structure(line, following) or (strict and looks_like_key(line)))
        )
        under_key = continues or is_key or (strict and keys.is_entry(line))
        if not under_key and (line.strip() != "---" or not strict):
            chatter.append(index)
    return chatter


def _blank(lines: list[str], indices: list[int]) -> list[int]:
    """Returns the numbers of those that held something."""
    skipped = [index + 1 for index in indices if lines[index].strip()]
    for index in indices:
        lines[index] = ""
    return skipped
