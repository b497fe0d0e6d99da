"""The names that a GM has made up: showing him the doubtful forms, and sending the rest along in a brief."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnproc.core.fields import Model
from turnproc.core.models import Forms, Game, Sheet
from turnproc.core.problems import Fault, KeyPath
from turnproc.render import declension
from turnproc.render.dictionary import CASES
from turnproc.render.grammar import familiar
from turnproc.render.nouns import forms_of


def _named(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Whatever has a name, and could have been given its forms but was not."""
    if isinstance(value, Model):
        if vars(value).get("name") and vars(value).get("forms", True) is None:
            yield path, value
        value = vars(value)
    if isinstance(value, (dict, list)):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if part and isinstance(part, (Model, dict, list)):
                yield from _named(part, (*path, key))


def _forms(named: Any, language: str) -> tuple[dict[str, str], bool]:
    if not isinstance(named, Sheet):
        forms, is_sure = forms_of(named.name, language)
        return {key: forms.get(key, named.name) for key in (CASES if language == "ru" else ["the"])}, is_sure
    name = familiar(named)
    if language != "ru":
        return {}, True
    return {case: declension.decline(name, named.gender, case) for case in CASES}, declension.is_sure(
        name, named.gender
    )


def doubtful_forms(game: Game) -> Iterator[Fault]:
    for path, named in _named(game) if game.language != "en" else ():
        forms, is_sure = _forms(named, game.language)
        if not is_sure:
            yield Fault("forms_guessed", (*path, "name"), severity="note", forms=list(forms.items()))


def doubtful_genders(game: Game) -> Iterator[Fault]:
    """Whoever is given no gender is told of as a man."""
    for who, sheet in game.characters.items():
        if "gender" not in sheet.model_fields_set and declension.is_a_womans(sheet.name):
            yield Fault("gender_not_given", ("characters", who, "name"), severity="warning", name=sheet.name)


def forms_to_send(game: Game, *more: Model) -> dict[str, dict[str, str]]:
    """Those that need the dictionary, which the order form lacks."""
    found = (named for _, named in _named([game, *more])) if game.language == "ru" else ()
    needy = (each for each in found if not isinstance(each, Sheet) or declension.needs_dictionary(familiar(each)))
    return {each.name: _forms(each, "ru")[0] for each in needy}


def take_forms(sent: Mapping[str, Mapping[str, str]], *models: Model) -> None:
    for _, named in list(_named(list(models))) if sent else ():
        if named.name in sent:
            named.forms = Forms.model_validate(sent[named.name])
