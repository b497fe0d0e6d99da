"""The TOML catalogues of one language, looked up key by key through their layers."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from turnproc.core.problems import Fault, Place, Problem, Refusal
from turnproc.core.resources import TEMPLATES
from turnproc.core.ruleset import AnyRuleset
from turnproc.language.cache import cached
from turnproc.language.verb_words import VERBS, with_verbs

LANGUAGES = ("en", "ru", "bg")


class Own(NamedTuple):
    """A game's own templates: their text by file name, and their folder as messages name it."""

    files: dict[str, str]
    folder: str = "templates"
    backdrop: bytes | None = None
    """The file that `post.backdrop` names, if it could be read."""


class Found(NamedTuple):
    value: Any
    file: str


@cache
def shipped(path: Path) -> dict[str, Any]:
    """A catalogue, with its share of the verbs.toml beside it."""
    catalogue = with_verbs(_read(path), path.stem, _verbs_in(path.parent))
    if path.stem == "terms" and "sums" in catalogue:
        # These are called what the arithmetic calls them, unless their own group has another word.
        groups = ("attributes", "tests", "rolls")
        return catalogue | {group: catalogue["sums"] | catalogue.get(group, {}) for group in groups}
    if path.stem != "problems":
        return catalogue
    # Why a step cannot be done is worded once, for the check and for the story.
    unworded = [code for code, each in catalogue.items() if isinstance(each, dict) and each.keys() == {"fix"}]
    return catalogue | {code: {"text": f'{{{{ term("reasons", "{code}") }}}}', **catalogue[code]} for code in unworded}


@cache
def _verbs_in(folder: Path) -> dict[str, Any]:
    """A ruleset with many verbs has a folder of that name, with a file for each family."""
    return _read(folder / VERBS, *sorted(folder.glob("verbs/*.toml")))


def _read(*paths: Path) -> dict[str, Any]:
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths if path.is_file())
    return cached(text, lambda: _parse(text)) if text else {}


def _parse(text: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(text)


def parse_own(own: Own, name: str) -> dict[str, Any]:
    text = own.files.get(name, "")
    try:
        return _parse(text) if text else {}
    except ValueError as error:
        where = re.search(r"line (\d+), column (\d+)", str(error))
        lines = text.split("\n")
        line, column = (int(where[1]), int(where[2])) if where else (len(lines), 1)
        place = Place(f"{own.folder}/{name}", line, column, 1, lines[line - 1])
        raise Refusal([Problem(place, Fault("broken_catalogue"))]) from None


def folders_of(rules: AnyRuleset | None) -> list[Path]:
    return [*([rules.templates, *rules.shared_templates] if rules else []), TEMPLATES / "common", TEMPLATES / "plain"]


class Catalogue:
    def __init__(self, language: str, rules: AnyRuleset | None = None, own: Own | None = None) -> None:
        self.language = language
        self.own = own or Own({})
        self._folders = [folder / tongue for tongue in dict.fromkeys([language, "en"]) for folder in folders_of(rules)]
        self._layers: dict[tuple[str, int], Found] = {}
        self._found: dict[tuple[str, tuple[str, ...]], Found | None] = {}

    def layers(self, file: str) -> Iterator[Found]:
        """The file's contents in each layer, the one that wins first. A layer is read only when it is reached."""
        name = f"{file}.toml"
        for depth in range(-2 if VERBS in self.own.files else -1, len(self._folders)):
            if (file, depth) not in self._layers:
                if depth == -2:
                    own = with_verbs({}, file, parse_own(self.own, VERBS))
                    self._layers[file, depth] = Found(own, f"{self.own.folder}/{VERBS}")
                elif depth == -1:
                    self._layers[file, depth] = Found(parse_own(self.own, name), f"{self.own.folder}/{name}")
                else:
                    path = self._folders[depth] / name
                    self._layers[file, depth] = Found(shipped(path), str(path))
            yield self._layers[file, depth]

    def find(self, file: str, *path: str) -> Found | None:
        if (file, path) not in self._found:
            self._found[file, path] = self._search(file, path)
        return self._found[file, path]

    def _search(self, file: str, path: tuple[str, ...]) -> Found | None:
        for value, source in self.layers(file):
            for part in path:
                value = value.get(part) if isinstance(value, dict) else None
            if value is not None:
                return Found(value, source)
        return None

    def keys(self, file: str) -> list[str]:
        return list(dict.fromkeys(key for layer in self.layers(file) for key in layer.value))

    def word(self, key: str) -> str:
        """The key or value as a player of this language writes it."""
        found = self.find("words", key)
        # English words.toml holds only other spellings of the key itself.
        return spellings(found.value)[0] if found and found.value and not _is_english(found.file) else key

    def key(self, name: str) -> str:
        """A key of an order. `turn` is also a verb, and that has another word."""
        found = self.find("brief", "turn_key") if name == "turn" else None
        return str(found.value) if found else self.word(name)


@cache
def _is_english(file: str) -> bool:
    return Path(file).parent.name == "en"


def spellings(value: Any) -> list[str]:
    return [str(each) for each in value] if isinstance(value, list) else [str(value)]
