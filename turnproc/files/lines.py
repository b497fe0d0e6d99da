"""What a single line looks like, before the file is parsed: a key, an entry, or neither."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from turnproc.core.fields import IsProse, Model
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.shapes import Shape, keys_of, short_key
from turnproc.language.lexicon import Lexicon
from turnproc.language.spelling import Typos

SPACES = "\t\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
WORDS = r"[^\W\d][\w-]{0,40}+(?: [\w-]{1,40}+){0,4}"
BULLET = r"(?:[-–—−‐‑•]|\*(?= )|\d\d?[.)])"
KEY = re.compile(rf"(?P<lead> *+(?:{BULLET} *+)?)[\"'«“]?(?P<key>{WORDS})[\"'»”]? *+[:：](?!//)(?P<rest>.*)")
BARE_ENTRY = re.compile(rf" *+{BULLET} *+(?P<key>{WORDS}) *+(?:#.*)?$")

_MARGIN = re.compile(f"[ {SPACES}]*")
_OPENING_BRACE = re.compile(r"^( *+(?:- *+)?)\{")
_COMMENT = re.compile(r"\s*#+(?:[\s:]|$)")
# Not «#1», «room # 5» or a hashtag; and «//» only where a sentence has ended.
_REMARK = re.compile(
    r"(?<=\s\s)#+(?=\s|[^\W\d])|(?<=\s)#+(?=\s++[^\d\s])|(?<=[.!?…]\s)#(?=\s|[^\W\d]\w*+,?\s++\w)"
    r"|(?:^|(?<=\s\s)|(?<=[.!?…|>\])»\"]\s))//(?=\s*+\w)"
)
_NO_COLON = re.compile(rf"(?P<words>{WORDS})(?: *+[-–—=;] *+[\w ,]{{1,30}})? *$")


class _Vocabulary(NamedTuple):
    top: Typos
    keys: Typos
    verbs: Typos
    prose: dict[str, bool]
    """The keys that take prose, and whether each may take fields instead."""


def _is_prose(shape: Shape) -> bool:
    short = short_key(shape.model) if shape.kind == "model" else None
    return shape.has(IsProse) or (short is not None and keys_of(shape.model)[short].shape.has(IsProse))


def _named_shapes(model: type[Model], seen: set[type[Model]]) -> Iterator[tuple[str, Shape, bool]]:
    """Every key and verb within the model, with what it takes and whether it is a verb."""
    if model not in seen:
        seen.add(model)
        for name, key in keys_of(model).items():
            yield name, key.shape, False
            for shape in (each for each in key.shape.walk() if each.kind in ("model", "entry")):
                yield from ((verb, Shape("model", model=entry), True) for verb, entry in shape.verbs.items())
                for inner in (shape.model, *shape.verbs.values()):
                    yield from _named_shapes(inner, seen)


@cache
def _vocabulary(rules: AnyRuleset | None, model: type[Model]) -> _Vocabulary:
    named, spell = list(_named_shapes(model, set())), Lexicon(rules).spellings
    prose = {name: shape.kind == "model" for name, shape, _ in named if name == "title" or _is_prose(shape)}
    keys = {name for name, _, _ in named} - {"verb"}
    verbs = {name for name, _, is_verb in named if is_verb}
    return _Vocabulary(Typos(spell(keys_of(model))), Typos(spell(keys)), Typos(spell(verbs)), prose)


class Keys:
    """Tells a line that opens with one of a file's keys from a line of prose."""

    def __init__(self, lexicon: Lexicon, model: type[Model]) -> None:
        self.lexicon = lexicon
        self.model = model
        self.known = _vocabulary(lexicon.rules, model)

    def opening(self, line: str, options: Collection[str] | None = None) -> str | None:
        """The key that the line opens with: a top-level one, unless options are given."""
        found = key_of(line)
        meant = self.lexicon.words(found["key"], options or keys_of(self.model)) if found else []
        return meant[0] if meant else None

    def is_entry(self, line: str) -> bool:
        """`- attack: …` or `- retreat`, but not a line of dialogue."""
        if found := key_of(line):
            return bool(found["lead"].strip()) and self.known.verbs.resembles(found["key"])
        found = BARE_ENTRY.match(plain_indent(line))
        return found is not None and found["key"] in self.known.verbs

    def is_structure(self, line: str, following: str) -> bool:
        """Whether the line was meant as a key or an entry, even a misspelt or misplaced one."""
        found = key_of(line)
        if not found or found["lead"].strip():
            return self.is_entry(line) or self.lacks_colon(line) is not None
        if self.known.keys.resembles(found["key"]):
            return True
        # An unknown heading over known entries or fields.
        below = key_of(following)
        is_field = below is not None and below["key"] in self.known.keys and not self.opening(following)
        return not found["rest"].strip() and (is_field or self.is_entry(following))

    def lacks_colon(self, line: str) -> str | None:
        """The top-level key of a short line such as `tactic press` or `Tactic - press`."""
        found = _NO_COLON.match(line.strip())
        words = found["words"].split() if found else []
        for length in range(max(len(words) - 2, 1), len(words) + 1):
            if meant := self.lexicon.words(" ".join(words[:length]), keys_of(self.model)):
                return meant[0]
        return None


def key_of(line: str) -> re.Match[str] | None:
    if ":" not in line and "：" not in line:
        return None
    return KEY.match(_OPENING_BRACE.sub(r"\1", plain_indent(line)))


def looks_like_key(line: str) -> bool:
    """One word in lower case before a colon is no way to start a sentence."""
    found = key_of(line)
    return found is not None and not found["lead"].strip() and " " not in found["key"] and found["key"].islower()


def is_comment(line: str) -> bool:
    """Among prose, `#1` and `#tag` are not."""
    return _COMMENT.match(line) is not None


def split_remark(line: str) -> tuple[str, str]:
    """A line of prose, and the comment at its end."""
    found = _REMARK.search(line.lstrip())
    at = len(line) - len(line.lstrip()) + found.start() if found else len(line)
    return (line[:at].rstrip(), line[at:]) if found else (line, "")


def plain_indent(line: str) -> str:
    margin = _MARGIN.match(line)
    if not margin or not margin[0].strip(" "):
        return line
    return re.sub(r"[^\t]", " ", margin[0]).expandtabs(4) + line[margin.end() :]


def indent(line: str) -> int:
    line = plain_indent(line)
    return len(line) - len(line.lstrip(" "))
