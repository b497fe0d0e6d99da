"""Keeps pydantic from building the validators of models that a command never meets, which is much of its start-up."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter
from pydantic_core import CoreSchema, core_schema

from turnproc.core.fields import Model, clone

M = TypeVar("M", bound=Model)
_WAYS_TO_DUMP = ("mode", "include", "exclude", "by_alias", "exclude_unset", "exclude_defaults", "exclude_none")


class Apart:
    """Marks a model, or a union of models, that is left out of the validator of the model that holds it.

    Files are read from the inside out, so a value mostly comes as a model already. It is then taken as it is, and
    dumps itself.
    """

    def __get_pydantic_core_schema__(self, source: Any, _: object) -> CoreSchema:
        models = frozenset(get_args(source) or [source])
        adapter = cache(lambda: TypeAdapter(source))

        def validate(value: Any) -> Any:
            return value if type(value) in models else adapter().validate_python(value)

        def dump(value: Any, info: Any) -> Any:
            ways = {name: getattr(info, name) for name in _WAYS_TO_DUMP}
            return value.model_dump(**ways) if type(value) in models else adapter().dump_python(value, **ways)

        return core_schema.no_info_plain_validator_function(
            validate, serialization=core_schema.plain_serializer_function_ser_schema(dump, info_arg=True)
        )


@cache
def _blank(model: type[Model]) -> Callable[[], Any]:
    defaults = cache(model.model_construct)
    return lambda: clone(defaults())


def blank(model: type[M]) -> Callable[[], M]:
    """A `default_factory` that gives the model with all its defaults, and does not build it. No validator is run."""
    return _blank(model)
