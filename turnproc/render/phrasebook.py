"""Says things in one language, about the people that one audience knows."""

import re
import traceback
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from jinja2 import Environment, TemplateSyntaxError

from turnproc.core.models import Sheet
from turnproc.core.namesakes import parted, stem_of
from turnproc.core.problems import Fault, Note, Place, Problem, Refusal
from turnproc.core.ruleset import AnyRuleset
from turnproc.language.catalogue import LANGUAGES, Catalogue, Found, Own
from turnproc.render.environment import LINES, PHRASE, marked, phrase_name, sandbox, shipped_environment
from turnproc.render.grammar import NAMED, Grammar, Noun, OwnNoun, Person, familiar
from turnproc.render.markup import OPEN, SHUT, SPACE, Piece, Unbalanced, parse, untagged
from turnproc.render.nouns import GOVERNING, with_short_article

PEOPLE = ("actor", "target", "who", "other")

_WORD = re.compile(r"\$([a-z_][a-z_0-9]*|NAME\b)")
_TAGS = f"(?:{OPEN}[^{SHUT}]*{SHUT}|{NAMED})*"
_SPACES = re.compile(rf" *{SPACE}[ {SPACE}]*")
_BEFORE_PUNCTUATION = re.compile(rf"{SPACE}(?=[,.;:!?)](?:[ {SPACE},;)]|$))")


class Phrasebook:
    def __init__(
        self,
        language: str,
        rules: AnyRuleset | None = None,
        own: Own | None = None,
        cast: Mapping[str, Sheet] | None = None,
        turn: int = 0,
    ) -> None:
        """`turn` sets which variant of a phrase comes first."""
        self.language = language
        self.rules = rules
        self.catalogue = Catalogue(language, rules, own)
        self.grammar = Grammar(language)
        self.cast = cast or {}
        self.mark = ""
        """Printed before every name in the nominative."""
        self.folder = ""
        """The game's, as it is typed after a command that a hint names. Empty if it goes without saying."""
        self._turn = turn
        self._used: Counter[Any] = Counter()
        self._notes: dict[str, str] = {}
        self._terms: dict[tuple[str, str], Noun] = {}
        self._people: dict[str, Person] = {}
        self._sandboxes: dict[bool, Environment] = {}
        helpers = ("person", "term", "thing", "word", "pick", "vary", "command")
        self._helpers = {name: getattr(self, name) for name in helpers}
        self._helpers |= {"t": self.say, "language": language}

    def anew(self, cast: Mapping[str, Sheet]) -> "Phrasebook":
        """For another document, whose choice of variants must not depend on this one's."""
        book = Phrasebook(self.language, self.rules, None, cast, self._turn)
        book.catalogue, book._sandboxes, book._terms = self.catalogue, self._sandboxes, self._terms
        return book

    def word(self, key: str) -> str:
        return self.catalogue.word(key)

    def command(self, words: str) -> str:
        return f"turnproc {words} {self.folder}".rstrip()

    def person(self, who: Any) -> Person:
        if isinstance(who, Person):
            return who
        who = who or ""
        if who not in self._people:
            sheet = self._told_apart(self.cast[who]) if who in self.cast else None
            name = Noun.fixed(sheet.name) if sheet else self.term("people", who or "someone")
            pronouns = self.catalogue.find("terms", "pronouns", sheet.gender if sheet else "male")
            assert pronouns
            self._people[who] = Person(who, name, pronouns.value, sheet, self.language)
            self._people[who].mark = self.mark
        return self._people[who]

    def _told_apart(self, sheet: Sheet) -> Sheet:
        """A short name that two share is not used. A hidden namesake has no number yet, so he goes by his id."""
        if not (sheet.aliases or sheet.hidden):
            return sheet
        others = [each for each in self.cast.values() if each is not sheet]
        if sheet.hidden and not parted(sheet.name)[1] and any(stem_of(e.name) == stem_of(sheet.name) for e in others):
            return sheet.model_copy(update={"name": f"{sheet.name} ({sheet.id})", "aliases": [], "forms": None})
        short = familiar(sheet)
        is_shared = any(short in (familiar(each), parted(each.name)[0]) for each in others)
        return sheet.model_copy(update={"aliases": []}) if is_shared else sheet

    def term(self, group: str, id: Any) -> Noun:
        key = group, "?" if id is None else str(id)
        if key not in self._terms:
            found = self.catalogue.find("terms", *key)
            self._terms[key] = Noun.of(found.value) if found else Noun.fixed(key[1])
        return self._terms[key]

    def thing(self, id: Any, name: str | None = None, forms: Mapping[str, Any] | None = None) -> Noun:
        return OwnNoun.named(name, self.language, forms) if name else self.term("items", id)

    def pick(self, *variants: Any) -> Any:
        self._used[variants] += 1
        # A long list is for a phrase that a turn says often, so the next turn starts well past this one's.
        stride = len(variants) // 2 if len(variants) > 5 and len(variants) % 2 else 1
        return variants[(self._used[variants] + self._turn * stride) % len(variants)]

    def vary(self, who: Any, *variants: Any) -> Any:
        """A `pick` that is counted for each person apart, so that his deed is worded otherwise in the next turn."""
        id = self.person(who).id
        first = list(self.cast).index(id) % len(variants) if id in self.cast else 0
        return self.pick(*((id, each) for each in variants[first:] + variants[:first]))[1]

    def has(self, key: str) -> bool:
        return self.catalogue.find(*key.split(".")) is not None

    def say(self, key: str, /, **values: Any) -> str:
        """The phrase `file.key`, with its tags."""
        file, *path = key.split(".")
        found = self.catalogue.find(file, *path)
        if found is None:
            raise LookupError(key)
        kind = LINES if file == "form" else PHRASE
        try:
            source = self.pick(*found.value) if isinstance(found.value, list) else found.value
            source = _WORD.sub(lambda key: self._spelt(key, found), source) if "$" in source else source
            said = self._render(kind, source, self.worded(file, values)) if "{" in source else marked(source, kind)
        except Refusal:
            raise
        except Exception as error:
            if not self.is_own(found.file):
                error.add_note(f"in the phrase {key} of {found.file}")
                raise
            raise self._mistake(found.file, _line_of(found, path[-1], self.catalogue.own), error) from None
        if kind == LINES:
            return said
        said = self._governed(said, source) if self._short_names else said
        return said if SPACE not in said else spaced(self.grammar.smoothed(said))

    @cached_property
    def _short_names(self) -> dict[str, str]:
        """In Bulgarian, the first words of names that have the full article, each with the short one."""
        found: dict[str, str] = {}
        for sheet in self.cast.values() if self.language == "bg" else ():
            words = sheet.name.split()[:1] + familiar(sheet).split()[:1]
            found |= {word: with_short_article(word) for word in words}
            if sheet.forms and sheet.forms.the:
                found |= zip(words[:1], sheet.forms.the.split(), strict=False)
        return {word: short for word, short in found.items() if word != short}

    def _governed(self, said: str, source: str) -> str:
        """«По Шерифа», and not «по Шерифът». Only a phrase's own word governs a name: people's have no such spaces."""
        names = self._short_names
        # A phrase that quotes nobody may also join its words in an expression.
        space = f"[ {SPACE}]" if ' " ~ ' in source and "text" not in source else SPACE
        pattern = rf"(?i:(?<![\w-])(?:{GOVERNING})){space}+{_TAGS}({'|'.join(map(re.escape, names))})\b"
        return re.sub(pattern, lambda found: found[0].removesuffix(found[1]) + names[found[1]], said)

    def _spelt(self, key: re.Match[str], found: Found) -> str:
        """`$attack` is `word("attack")`. In a GM's own phrase, a dollar sign before any other word stays."""
        if key[1] == "NAME":
            # An example must not offer somebody who is dead, an ally, or not in the game.
            return self.text("messages.any_name")
        is_word = not self.is_own(found.file) or any(
            Catalogue(each, self.rules).find("words", key[1]) for each in LANGUAGES
        )
        return self.word(key[1]) if is_word else key[0]

    def _render(self, kind: str, source: str, values: dict[str, Any]) -> str:
        # A turn says thousands of phrases, and Template.render spends most of its time copying globals.
        template = self._environment(layout=kind == LINES).get_template(phrase_name(kind, source))
        context = template.new_context({**template.environment.globals, **self._helpers, **values}, shared=True)
        return "".join(template.root_render_func(context))

    def text(self, key: str, /, **values: Any) -> str:
        return untagged(self.say(key, **values))

    def note(self, file: str, note: Note) -> str:
        """The same note is worded the same way throughout a document."""
        key = f"{file} {note!r}"
        if key not in self._notes:
            self._notes[key] = self.say(f"{file}.{note.key}", **note.args)
        return self._notes[key]

    def worded(self, file: str, values: Mapping[str, Any]) -> dict[str, Any]:
        """Ids as people, and notes as words."""

        def word(value: Any) -> Any:
            if isinstance(value, list) and value and isinstance(value[0], Note):
                return [word(each) for each in value]
            return self.note(file, value) if isinstance(value, Note) else value

        return {
            name: self.person(value) if name in PEOPLE and isinstance(value, str) else word(value)
            for name, value in values.items()
        }

    def layout(self, name: str, /, **values: Any) -> list[Piece]:
        """A whole document, from its template."""
        own = self.catalogue.own
        try:
            return parse(self._environment(layout=True).get_template(name).render(self._helpers, **values))
        except Refusal:
            raise
        except Exception as error:
            if not own.files:
                raise
            raise self._mistake(*_blame(error, own, name), error) from None

    def _environment(self, *, layout: bool) -> Environment:
        if not self.catalogue.own.files:
            return shipped_environment(self.language, layout=layout)
        if layout not in self._sandboxes:
            self._sandboxes[layout] = sandbox(self.language, self.catalogue.own, layout=layout)
        return self._sandboxes[layout]

    def is_own(self, file: str) -> bool:
        own = self.catalogue.own
        return file.removeprefix(f"{own.folder}/") in own.files

    def _mistake(self, file: str, line: int, error: Exception) -> Refusal:
        own = self.catalogue.own
        lines = own.files.get(file.removeprefix(f"{own.folder}/"), "").split("\n")
        source = lines[line - 1] if 0 < line <= len(lines) else ""
        code = "unbalanced_tag" if isinstance(error, Unbalanced) else "broken_template"
        fault = Fault(code, reason=str(getattr(error, "message", None) or error))
        return Refusal([Problem(Place(file, line, 1 if source else 0, len(source), source), fault)])


def spaced(said: str) -> str:
    """With one space wherever a template had any, and none before punctuation."""
    return _BEFORE_PUNCTUATION.sub("", _SPACES.sub(SPACE, said)).strip(SPACE).replace(SPACE, " ")


def _line_of(found: Found, key: str, own: Own) -> int:
    lines = own.files[found.file.removeprefix(f"{own.folder}/")].split("\n")
    opens = re.compile(rf"""\s*(?:[\w.]*\.)?["']?{re.escape(key)}["']?\s*=""")
    return next((number for number, line in enumerate(lines, start=1) if opens.match(line)), 0)


def _blame(error: Exception, own: Own, name: str) -> tuple[str, int]:
    """The file and line of the GM's own that the error most likely comes from."""
    if isinstance(error, TemplateSyntaxError) and error.filename:
        return error.filename, error.lineno
    files = {f"{own.folder}/{each}": text for each, text in own.files.items()}
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename in files:
            return frame.filename, frame.lineno or 0
    if isinstance(error, Unbalanced):
        tag = str(error).lstrip("/")
        for file, text in files.items():
            if text.count(f"[{tag}]") != text.count(f"[/{tag}]"):
                lines = enumerate(text.split("\n"), start=1)
                return file, next((n for n, line in lines if line.count(f"[{tag}]") != line.count(f"[/{tag}]")), 0)
    return f"{own.folder}/{name}" if name in own.files else own.folder, 0
