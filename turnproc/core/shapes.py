"""A field's type annotation, in a form that is easy to walk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from turnproc.core.apart import blank
from turnproc.core.fields import Entry, Model, Ref
from turnproc.core.models import Sheet

M = TypeVar("M")
Kind = Literal["model", "entry", "list", "tuple", "dict", "word", "int", "float", "bool", "str", "any", "union"]

_SCALARS: dict[Any, Kind] = {int: "int", float: "float", bool: "bool", str: "str"}


@dataclass(frozen=True)
class Shape:
    kind: Kind
    parts: tuple["Shape", ...] = ()
    """A list's item, a tuple's items, a dict's key and value, or a union's members."""
    words: tuple[Any, ...] = ()
    model: type[Model] = Model
    verbs: Mapping[str, type[Entry]] = field(default_factory=dict)
    marks: tuple[Any, ...] = ()
    optional: bool = False

    def mark(self, kind: type[M]) -> M | None:
        for mark in self.marks:
            if isinstance(mark, kind):
                return mark
        return None

    def has(self, kind: type) -> bool:
        return self.mark(kind) is not None

    @property
    def members(self) -> tuple["Shape", ...]:
        return self.parts if self.kind == "union" else (self,)

    @property
    def is_character(self) -> bool:
        return self.kind == "str" and any(isinstance(mark, Ref) and mark.kind == "character" for mark in self.marks)

    def walk(self) -> Iterator["Shape"]:
        """This shape and its parts, without entering models."""
        yield self
        for part in self.parts:
            yield from part.walk()


class Key(NamedTuple):
    """A model's field."""

    name: str
    shape: Shape
    info: FieldInfo

    @property
    def is_blank_by_default(self) -> bool:
        """Left out, it is its model with all that model's own defaults."""
        return self.info.default_factory in (self.shape.model, blank(self.shape.model))


def shape_of(annotation: Any, marks: Sequence[Any] = ()) -> Shape:
    marks = tuple(marks)
    if isinstance(annotation, type):
        return _of_class(annotation, marks)
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = [each for mark in args[1:] for each in (mark.metadata if isinstance(mark, FieldInfo) else [mark])]
        return shape_of(args[0], (*marks, *inner))
    if origin in (Union, UnionType):
        return _union(args, marks)
    if origin is Literal:
        return Shape("word", words=args, marks=marks)
    if origin in (list, set, frozenset, Sequence) or (origin is tuple and args[-1] is Ellipsis):
        return Shape("list", (shape_of(args[0]),), marks=marks)
    if origin in (tuple, dict, Mapping):
        return Shape("tuple" if origin is tuple else "dict", tuple(map(shape_of, args)), marks=marks)
    return Shape("any", marks=marks)


def _of_class(kind: type, marks: tuple[Any, ...]) -> Shape:
    if issubclass(kind, Entry):
        return Shape("entry", verbs=_verbs_of(kind), marks=marks)
    if issubclass(kind, Model):
        return Shape("model", model=kind, marks=marks)
    return Shape(_SCALARS.get(kind, "any"), marks=marks)


@cache
def _verbs_of(entry: type[Entry]) -> Mapping[str, type[Entry]]:
    return dict.fromkeys(get_args(entry.model_fields["verb"].annotation), entry)


def _union(args: tuple[Any, ...], marks: tuple[Any, ...]) -> Shape:
    shapes = [shape_of(arg, marks) for arg in args if arg is not NoneType]
    members = [member for shape in shapes for member in shape.members]
    optional = NoneType in args or any(shape.optional for shape in shapes)
    if entries := [member for member in members if member.kind == "entry"]:
        verbs = {verb: model for member in entries for verb, model in member.verbs.items()}
        members = [member for member in members if member.kind != "entry"] + [replace(entries[0], verbs=verbs)]
    if len(members) == 1:
        return replace(members[0], optional=optional)
    return Shape("union", tuple(members), marks=marks, optional=optional)


def _looks_ahead(annotation: Any) -> bool:
    if isinstance(annotation, (type, str, ForwardRef)):
        return not isinstance(annotation, type)
    origin, args = get_origin(annotation), get_args(annotation)
    return origin is not Literal and any(map(_looks_ahead, args[:1] if origin is Annotated else args))


@cache
def keys_of(model: type[Model]) -> dict[str, Key]:
    """The fields that a file may give, by the key that it writes."""
    # Building a model is slow, and is needed here only to look up names that were defined after it.
    if any(_looks_ahead(info.annotation) for info in model.model_fields.values()):
        model.model_rebuild()
    return {
        info.alias or name: Key(name, shape_of(info.annotation, info.metadata), info)
        for name, info in model.model_fields.items()
        if not info.exclude
    }


@cache
def short_key(model: type[Model]) -> str | None:
    """The key that a bare value stands for."""
    return next((name for name, key in keys_of(model).items() if model.short in (name, key.name)), None)


def cast_model(model: type[Model]) -> type[Sheet]:
    """The model of one character in a game or a state."""
    sheet = keys_of(model)["characters"].shape.parts[1].model
    assert issubclass(sheet, Sheet)
    return sheet


@cache
def keys_within(model: type[Model]) -> frozenset[str]:
    """Every key and verb that can stand anywhere in the model."""
    found: set[str] = set()
    seen, waiting = {model}, [model]
    while waiting:
        for name, key in keys_of(waiting.pop()).items():
            found.add(name)
            for shape in key.shape.walk():
                found.update(shape.verbs)
                inner = {shape.model, *shape.verbs.values()} - seen
                seen |= inner
                waiting += inner
    return frozenset(found - {"verb"})
