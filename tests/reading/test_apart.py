"""A model that is kept apart from the one that holds it reads and dumps as if it were not."""

from typing import Annotated, Literal

import pytest
from pydantic import Field, ValidationError

from turnproc.core.apart import Apart, blank
from turnproc.core.fields import Model
from turnproc.core.validation import faults_of


class Cat(Model):
    kind: Literal["cat"]
    lives: int = Field(default=9, le=9)
    as_: str | None = Field(default=None, alias="as")
    at: tuple[float, float] = (0.5, 0.5)


class Tabby(Cat):
    stripes: int = 3


class Dog(Model):
    kind: Literal["dog"] = "dog"
    tricks: list[str] = []


class Together(Model):
    pets: list[Cat | Dog] = []
    guard: Dog = Field(default_factory=Dog)


class Kept(Model):
    pets: list[Annotated[Cat | Dog, Apart()]] = []
    guard: Annotated[Dog, Apart()] = Field(default_factory=blank(Dog))


@pytest.mark.parametrize(
    "ways",
    [
        {},
        {"mode": "json"},
        {"by_alias": False},
        {"exclude_defaults": True},
        {"exclude_unset": True},
        {"exclude_none": True},
        {"exclude": {"guard": {"tricks"}}},
        {"include": {"guard": {"tricks"}}},
    ],
)
def test_it_dumps_the_same(ways):
    pets = [Cat(kind="cat", lives=9), {"kind": "cat", "as": "Tom"}, {"tricks": ["sit"]}, Tabby(kind="cat")]
    assert Kept(pets=pets).model_dump(**ways) == Together(pets=pets).model_dump(**ways)


def test_it_refuses_the_same():
    def faults(model):
        with pytest.raises(ValidationError) as raised:
            model(pets=[{"kind": "cat", "lives": 10}], guard=Cat(kind="cat"))
        return [(each.code, each.path, each.values) for each in faults_of(raised.value)]

    assert faults(Kept) == faults(Together)


def test_each_blank_is_its_own():
    Kept().guard.tricks.append("sit")
    assert Kept().guard == Dog()
