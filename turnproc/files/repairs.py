"""Line-by-line repairs in front of the YAML parser. No repair adds or removes a line."""

import json
import re
from collections.abc import Collection
from textwrap import dedent

from turnproc.core.fields import Model
from turnproc.core.shapes import keys_of, keys_within
from turnproc.files.source import Source
from turnproc.language.lexicon import Lexicon
from turnproc.language.spelling import nearest

PROSE_KEYS = ("text", "request", "note", "intro", "title", "narration", "narrate", "before", "after")

_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_WORDS = r"[^\W\d][\w-]{0,40}(?: [\w-]{1,40}){0,4}"
_KEY = re.compile(rf"(?P<lead> *(?:[-–—−•] *)?)[\"'«“]?(?P<key>{_WORDS})[\"'»”]? *[:：](?P<rest>.*)")
_DOUBLE = r'"(?:[^"\\]|\\[0abtnvfre "/\\N_LP\n]|\\x[0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5})*"'
_SINGLE = r"'(?:[^']|'')*'"
_QUOTED = re.compile(f"{_DOUBLE}|{_SINGLE}")
# Text in quotes, and comments, are left alone.
_KEPT = re.compile(r"""((?<![^\s:,\[{])(?:"(?:[^"\\]|\\.){0,2000}"|'(?:[^']|''){0,2000}')|(?<!\S)#.*)""")
_FIXES = (
    ("repaired_dash", re.compile(r"^( *)[–—−‐‑•](?= |[^\W\d])"), r"\1-"),
    ("repaired_dash", re.compile(r"^( *)-(?=[^\W\d])"), r"\1- "),
    ("repaired_colon", re.compile(rf"^( *(?:- +)?{_WORDS} ?)(?::(?=[^\s/])|：)"), r"\1: "),
    (
        "repaired_quotes",
        re.compile(r"""(^|[:,\[{-])( {0,40})[«“„‘]([^"\\«“„‘]{0,200}?)[»”“’](?= *(?:$|[,\]}:#]))"""),
        r'\1\2"\3"',
    ),
)
_FLOW_COLON = re.compile(rf"((?:^|[,\[{{]) ?{_WORDS}):(?=[^\s/])")


class Keys:
    """Tells a line that opens with one of a file's keys from a line of prose."""

    def __init__(self, lexicon: Lexicon, model: type[Model]) -> None:
        self.lexicon = lexicon
        self.model = model

    def opening(self, line: str, options: Collection[str] | None = None) -> str | None:
        """The key that the line opens with: a top-level one, unless options are given."""
        found = _KEY.match(
            plain_indent(line).replace("{", "", 1) if line.lstrip("- ")[:1] == "{" else plain_indent(line)
        )
        meant = self.lexicon.words(found["key"], options or keys_of(self.model)) if found else []
        return meant[0] if meant else None

    def is_structure(self, line: str, following: str) -> bool:
        """Whether the line was meant as a key, even a misspelt or misplaced one."""
        line = plain_indent(line)
        found = _KEY.match(line)
        if not found:
            return bool(line.strip()) and bool(self.lexicon.words(line.strip(" -"), keys_within(self.model)))
        if not found["rest"].strip() and (indent(following) > indent(line) or _KEY.match(following)):
            return True
        return nearest(found["key"], self.lexicon.spellings(keys_within(self.model)), cutoff=0.75) is not None


def plain_indent(line: str) -> str:
    body = line.lstrip(f" \t{_SPACES}")
    if len(body) == len(line):
        return line
    return re.sub(f"[{_SPACES}]", " ", line[: len(line) - len(body)]).expandtabs(4) + body


def indent(line: str) -> int:
    line = plain_indent(line)
    return len(line) - len(line.lstrip(" "))


def repair(source: Source, keys: Keys) -> None:
    lines = source.repaired = source.repaired or list(source.lines)
    index = depth = 0
    while index < len(lines):
        if not depth and (end := _take_prose(source, index, keys)):
            index = end
            continue
        lines[index], depth = _repair_line(source, index, depth)
        index += 1


def _repair_line(source: Source, index: int, depth: int) -> tuple[str, int]:
    """Also returns how many brackets are open after the line."""
    typed = source.repaired[index].rstrip()
    line = re.sub(f"[\t{_SPACES}]", " ", plain_indent(typed))
    if line != typed:
        source.note("repaired_spaces", index)
    if line.lstrip().startswith("#"):
        return line, depth
    for code, pattern, replacement in _FIXES:
        line, count = pattern.subn(replacement, line)
        if count:
            source.note(code, index)
    if not depth and "[" not in line and "{" not in line:
        return line, depth
    pieces = _KEPT.split(line)
    for number in range(0, len(pieces), 2):
        pieces[number], count = _FLOW_COLON.subn(r"\1: ", pieces[number])
        if count:
            source.note("repaired_colon", index)
    bare = "".join(pieces[::2])
    return "".join(pieces), max(depth + bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}"), 0)


def _take_prose(source: Source, index: int, keys: Keys) -> int | None:
    """Quote the prose that starts on this line, if any does, and return the line after it."""
    lines = source.repaired
    found = _KEY.match(plain_indent(lines[index]))
    meant = keys.lexicon.words(found["key"], PROSE_KEYS) if found else []
    if not found or not meant:
        return None
    first = found["rest"].strip()
    if meant[0] != "text" and first[:1] in ("{", "#"):
        return None
    lead = re.sub(r"[-–—−•] *", lambda dash: "-".ljust(max(len(dash[0]), 2)), found["lead"])
    is_block = re.fullmatch(r"[|>][-+\d]{0,2}( +#.*)?", first) is not None
    end = _prose_end(lines, index, len(lead), keys, verbatim=is_block or first[:1] in ("'", '"'))
    rest = [plain_indent(line) for line in lines[index + 1 : end]]
    if not first and (not rest or keys.opening(rest[0], keys_within(keys.model))):
        return None
    head = f"{lead}{found['key']}: "
    indented = all(indent(line) > len(lead) for line in rest if line.strip())
    if indented and ((is_block and first[0] == ">") or _QUOTED.fullmatch("\n".join([first, *rest]).strip())):
        lines[index:end] = [head + first, *rest]
    else:
        prose = "\n".join(["" if is_block else first, dedent("\n".join(rest))]).strip("\n")
        lines[index:end] = [head + json.dumps(prose, ensure_ascii=False), *[""] * len(rest)]
    return end


def _prose_end(lines: list[str], start: int, column: int, keys: Keys, *, verbatim: bool) -> int:
    """Prose runs over indented lines, and under a top-level key over any that are not keys."""
    end = start + 1
    for index in range(start + 1, len(lines)):
        line = plain_indent(lines[index])
        if not line.strip():
            continue
        if indent(line) > column:
            found = _KEY.match(line)
            if not verbatim and found and not found["lead"].strip() and keys.opening(line):
                break
        elif (
            column
            or line.startswith(("#", "---", "..."))
            or _looks_like_key(line)
            or keys.is_structure(line, "".join(lines[index + 1 : index + 2]))
        ):
            break
        end = index + 1
    return end


def _looks_like_key(line: str) -> bool:
    found = _KEY.match(line)
    return found is not None and not found["lead"] and " " not in found["key"] and found["key"].islower()
