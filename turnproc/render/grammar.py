"""Nouns, people and numbers, as phrases use them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from turnproc.core.models import Sheet
from turnproc.core.namesakes import with_number
from turnproc.render.declension import CASES, decline
from turnproc.render.markup import OPEN, SHUT, SPACE
from turnproc.render.nouns import forms_of, is_surface

NAMED = "\x1a"
"""Stands before a name in the nominative, while a story's sentences are being joined. No input can hold it."""
_FIRST_LETTER = re.compile(rf"^((?:{OPEN}[^{SHUT}]*{SHUT}|[\s{NAMED}])*)([^\W\d])")
_CONJUNCTIONS = {"en": {"and": "and", "or": "or"}, "ru": {"and": "и", "or": "или"}, "bg": {"and": "и", "or": "или"}}

_CLITIC = re.compile(r"^(се|си|го|я|му|ѝ) (\w+)")
_STANDS_IN = {"loc": "prep", "subject": "the"}
_TAGS = f"(?:{OPEN}[^{SHUT}]*{SHUT}|[«„{NAMED}])*"
_CLUSTERS = {
    "ru": (
        ("с", "о", "[сзшж][бвгджзклмнпрстфхцчшщ]|щ|ль[вд]|рж|рт|мн|вс|вт|дн"),
        ("в", "о", "[вф][бвгджзклмнпрстфхцчшщ]|ль[вд]|рт|рв|мн|двор"),
        ("к", "о", "ль[вд]|рт|рв|мне|вс[еёя]|вт"),
        ("о", "б", "[аиоуэ]"),
    ),
    "bg": (("с", "ъс", "[сз]"), ("в", "ъв", "[вф]")),
}
"""A preposition, what it gains, and before what: «со Львом», «във файтона»."""


class Noun(str):
    """Prints as its nominative, and has any other form as an attribute."""

    _forms: Mapping[str, Any]

    @classmethod
    def of(cls, given: Any) -> "Noun":
        forms = given if isinstance(given, dict) else dict(zip(("nom", *CASES), str(given).split("|"), strict=False))
        noun = cls(forms.get("nom", ""))
        noun._forms = forms
        return noun

    @classmethod
    def fixed(cls, text: str) -> "Noun":
        return cls.of({"nom": text})

    def __getattr__(self, form: str) -> Any:
        if form.startswith(("_", "jinja_")) or form in ("unsafe_callable", "alters_data"):
            raise AttributeError(form)
        given = [key for key in (form, _STANDS_IN.get(form, form)) if key in self._forms]
        return self._forms[given[0]] if given else self._guess(form)

    def _guess(self, form: str) -> Any:
        return str(self)


class OwnNoun(Noun):
    """A name of the GM's. Its forms are those that he gave, or else are worked out when one is first asked for."""

    _language: str

    @classmethod
    def named(cls, name: str, language: str, given: Mapping[str, Any] | None) -> "OwnNoun":
        noun = cls(name)
        noun._forms = {
            key: form for key, form in (given or {}).items() if form and (key == "the") != (language == "ru")
        }
        noun._language = language
        return noun

    def _guess(self, form: str) -> Any:
        if form == "is_surface":
            return is_surface(self, self._language)
        return str(self) if form == "nom" else forms_of(str(self), self._language).forms.get(form, str(self))


def familiar(sheet: Sheet) -> str:
    """Sentences would be heavy with full names, so they use the first alias that is a part of the name."""
    return next((alias for alias in sheet.aliases if f" {alias} " in f" {sheet.name} "), sheet.name)


class Person:
    """A character as a phrase sees him: a name and its grammar, and nothing of his sheet."""

    def __init__(self, id: str, name: Noun, pronouns: Mapping[str, str], sheet: Sheet | None, language: str) -> None:
        self.id, self.mark = id, ""
        self.full = str(name)
        self.name = self.nom = familiar(sheet) if sheet else self.full
        self.gender = sheet.gender if sheet else "male"
        self.female = self.gender == "female"
        self.npc = bool(sheet and sheet.npc)
        self.he, self.him, self.his = pronouns["he"], pronouns["him"], pronouns["his"]
        self.poss = f"{self.name}'s"
        given = dict(sheet.forms) if sheet and sheet.forms and language == "ru" else {}
        automatic = sheet is not None and language == "ru"
        plain = Noun.fixed(self.name) if sheet else name
        self._forms = {
            case: self._cut(given.get(case)) or (None if automatic else getattr(plain, case)) for case in CASES
        }

    def _cut(self, form: str | None) -> str | None:
        """A form of the full name, cut to the words of the familiar one."""
        words, kept = self.full.split(), self.name.split()
        form = form and with_number(form, self.full)
        if not form or len(form.split()) != len(words):
            return form
        return " ".join(each for each, word in zip(form.split(), words, strict=True) if word in kept)

    def __getattr__(self, case: str) -> str:
        if case not in CASES:
            raise AttributeError(case)
        return self._forms[case] or decline(self.name, self.gender, case)

    def g(self, masculine: str, feminine: str) -> str:
        return feminine if self.female else masculine

    def __str__(self) -> str:
        return self.mark + self.name

    def __eq__(self, other: object) -> bool:
        return self.id == (other.id if isinstance(other, Person) else other)

    def __hash__(self) -> int:
        return hash(self.id)


class Grammar:
    """The filters of one language."""

    def __init__(self, language: str) -> None:
        self.language = language

    def num(self, value: Any) -> str:
        if value is None or isinstance(value, str):
            return "?" if value is None else value
        text = f"{float(value):.2f}".rstrip("0").rstrip(".")
        text = "0" if text == "-0" else text.replace("-", "−")
        return text if self.language == "en" else text.replace(".", ",")

    def signed(self, value: Any) -> str:
        return f"+{self.num(value)}" if value is not None and value > 0 else self.num(value)

    def count(self, value: Any, one: str, few: str, many: str | None = None) -> str:
        size = abs(round(value, 2)) if value is not None else 5
        if self.language != "ru":
            noun = one if size == 1 else few
        elif size != int(size) or (size % 10 in (2, 3, 4) and size % 100 not in (12, 13, 14)):
            noun = few
        else:
            noun = one if size % 10 == 1 and size % 100 != 11 else many or few
        return f"{self.num(value)} {noun}"

    def listed(self, items: Iterable[Any], conjunction: str = "and") -> str:
        texts = [self.num(item) if isinstance(item, float) else str(item) for item in items]
        last = _CONJUNCTIONS[self.language].get(conjunction, conjunction)
        return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)

    def smoothed(self, said: str) -> str:
        """A phrase's own preposition, fitted to the word that it has met. People's words have no such spaces."""
        for short, ending, cluster in _CLUSTERS.get(self.language, ()):
            if short + SPACE in said or short.upper() + SPACE in said:
                said = re.sub(rf"(?i)(?<![\w-])({short})(?={SPACE}+{_TAGS}(?:{cluster}))", rf"\1{ending}", said)
        return said

    def after_comma(self, clause: str) -> str:
        """With no conjunction before it, a Bulgarian clause cannot open with a short pronoun: «става, втурва се»."""
        return _CLITIC.sub(r"\2 \1", clause) if self.language == "bg" else clause

    def shown(self, value: Any) -> Any:
        """How a bare value prints."""
        return self.num(value) if value is None or isinstance(value, float) else value


def cap(text: Any) -> str:
    return _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), str(text))
