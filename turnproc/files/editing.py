"""Changes one value of a YAML file that a person wrote, and keeps the comments."""

import io
from collections.abc import Callable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import LiteralScalarString

from turnproc.core.problems import refusal
from turnproc.files.folder import File
from turnproc.files.repairs import Keys, repair
from turnproc.files.source import GAME_LIMIT, decode
from turnproc.language.lexicon import Lexicon


class Tree:
    """A mapping of the file. Keys are given in English, and found in whatever language they were written."""

    def __init__(self, mapping: Any, lexicon: Lexicon) -> None:
        if not isinstance(mapping, dict):
            raise TypeError("not a mapping")
        self.mapping = mapping
        self.lexicon = lexicon

    def _written(self, key: str) -> Any:
        found = [each for each in self.mapping if self.lexicon.words(str(each), [key])]
        return key if key in self.mapping or not found else found[0]

    def get(self, key: str) -> Any:
        return self.mapping.get(self._written(key))

    def set(self, key: str, value: Any) -> None:
        self.mapping[self._written(key)] = _styled(value)

    def add(self, id: str, value: Any) -> None:
        """Under a key that is a name, and so has no translations."""
        self.mapping[id] = _styled(value)

    def under(self, key: str) -> "Tree":
        if self.get(key) is None:
            self.mapping[self._written(key)] = CommentedMap()
        return Tree(self.get(key), self.lexicon)

    def append(self, key: str, value: Any) -> None:
        if not isinstance(written := self.get(key), list):
            self.mapping[self._written(key)] = CommentedSeq([] if written is None else [written])
        self.get(key).append(_styled(value))


def _styled(value: Any) -> Any:
    if isinstance(value, str):
        return LiteralScalarString(value) if "\n" in value else value
    if isinstance(value, dict):
        return CommentedMap((key, _styled(item)) for key, item in value.items())
    if isinstance(value, list):
        items = CommentedSeq(map(_styled, value))
        if not any(isinstance(item, dict) for item in value):
            items.fa.set_flow_style()
        return items
    return value


def edited(file: File, keys: Keys, change: Callable[[Tree], None]) -> bytes:
    source = decode(*file, GAME_LIMIT)
    repair(source, keys)
    text = "\n".join(source.repaired)
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10**6
    yaml.indent(mapping=2, sequence=4, offset=2)
    stream = io.StringIO()
    try:
        data = yaml.load(text)
        if data is None:
            # A file of nothing but comments.
            stream.write(text.rstrip() + "\n" if text.strip() else "")
            data = CommentedMap()
        change(Tree(data, keys.lexicon))
        yaml.dump(data, stream)
    except (YAMLError, TypeError, ValueError):
        raise refusal(file.name, "cannot_edit") from None
    return stream.getvalue().encode()
