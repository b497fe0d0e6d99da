"""The keys of a model that names another before it is defined, as a ruleset of someone's own may."""

from typing import Annotated, Literal

from turnproc.core.fields import Model, Rule
from turnproc.core.shapes import keys_of


class Whole(Model):
    pet: "Pet | None" = None


class Inside(Model):
    pets: Annotated[dict[str, list["Pet"]], Rule("X-1")] = {}


class Pet(Model):
    kind: Literal["cat", "dog"] = "cat"


def test_a_whole_annotation_may_be_defined_later():
    shape = keys_of(Whole)["pet"].shape
    assert (shape.model, shape.optional) == (Pet, True)


def test_a_part_of_an_annotation_may_be_defined_later():
    shape = keys_of(Inside)["pets"].shape
    assert (shape.parts[1].parts[0].model, shape.mark(Rule)) == (Pet, Rule("X-1"))
