"""The base models, and the marks on a field that tell the reader how people may write it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import not_
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


class Model(BaseModel):
    """A mapping in a file. The docstring under a field becomes its description in the JSON Schema."""

    model_config = ConfigDict(
        extra="forbid", defer_build=True, populate_by_name=True, serialize_by_alias=True, protected_namespaces=()
    )

    short: ClassVar[str | None] = None
    """The field that a bare value stands for: `draw: knife` for `draw: {item: knife}`."""
    synonyms: ClassVar[dict[str, str]] = {}
    """Keys of other models that people write here too, each with the key that it stands for."""


class Entry(Model):
    """A list item written `- verb: {fields}`, `- verb: value` or `- verb`. Subclasses narrow `verb` to a Literal."""

    verb: str


@dataclass(frozen=True)
class Ref:
    """The text names something: a `character`, `roll`, `test`, `attribute`, or a kind in `Ruleset.names`.

    Names, aliases and translations are read as the id. With `free`, other text is kept as typed.
    """

    kind: str
    free: bool = False


@dataclass(frozen=True)
class Rule:
    """The rule that a wrong value here, or anywhere below, breaks."""

    id: str


@dataclass(frozen=True)
class Rest:
    """The field takes all the keys that its model lacks, as fields of a sheet or of a character's state."""

    of: Literal["sheet", "character"]


@dataclass(frozen=True)
class AsAtTop:
    """The field is read as the file's own `rulings` are, which differ by ruleset. `who` may be left out there."""


THE_TESTED = ""
"""Stands for a `who` that was left out in a test's outcome."""


@dataclass(frozen=True)
class OrPlace:
    """A place may be written for this point, and is read as the point that `Ruleset.spots` gives it."""


@dataclass(frozen=True)
class IsProse:
    """Kept exactly as typed."""


@dataclass(frozen=True)
class IsFace:
    """A die's face, so `00` is 100."""


@dataclass(frozen=True)
class IsNewId:
    """A character's id where it is first given. It becomes a file name, so few characters are allowed."""


class Rare:
    """The field's type is large and seldom given, so pydantic builds its validator only when a value comes."""

    def __get_pydantic_core_schema__(self, source: Any, _: object) -> CoreSchema:
        adapter = cache(lambda: TypeAdapter(source))

        def dump(value: Any, info: Any) -> Any:
            return value and adapter().dump_python(value, mode=info.mode, exclude_defaults=info.exclude_defaults)

        return core_schema.no_info_plain_validator_function(
            lambda value: adapter().validate_python(value),
            serialization=core_schema.plain_serializer_function_ser_schema(dump, info_arg=True),
        )


IF_SET = Field(exclude_if=not_)
"""Stored only if it says something, so that states and briefs from before the key stay as they were."""


class Whole(dict[str, Any]):
    """A compound value that a ruling gave in one word. It replaces the old one, where a mapping is merged into it."""


CharacterId = Annotated[str, Ref("character")]
PlaceName = Annotated[str, Ref("place")]
NewId = Annotated[str, IsNewId()]
Prose = Annotated[str, IsProse()]
Face = Annotated[int, Field(ge=1, le=100), IsFace()]
Point = tuple[float, float]


def copy_fields(source: Model, goal: Model, names: Iterable[str]) -> None:
    """In place, and past pydantic: frozen fields change too, and none counts as written by the user."""
    goal.__dict__.update({name: clone(source.__dict__[name]) for name in names})


_IMMUTABLE = (int, str, float, tuple)


def clone(value: T) -> T:
    """A deep copy of models, lists and dicts; several times faster than `copy.deepcopy`."""
    copy: Any = value
    if isinstance(value, list):
        copy = [clone(item) for item in value] if value else []
    elif isinstance(value, dict):
        copy = {key: clone(item) for key, item in value.items()}
    elif not isinstance(value, _IMMUTABLE) and isinstance(value, Model):
        copy = value.__copy__()
        fields = copy.__dict__
        for name, item in fields.items():
            if item is not None and not isinstance(item, _IMMUTABLE):
                fields[name] = clone(item)
    return copy  # type: ignore[no-any-return]
