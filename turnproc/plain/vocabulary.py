"""The phrases of one language that a ruleset's orders use, and what each means.

A key's spellings in words.toml are enough for a verb or a value to be read. A plain.toml adds more, in the tables
`verbs`, `words` (labels and values), `labels` (where a key is written otherwise as a label) and `small` (words such as
"then" and "not"). A phrase that any but `small` lists means only what plain.toml says.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from turnproc.core.ruleset import AnyRuleset
from turnproc.language.catalogue import folders_of, shipped, spellings
from turnproc.plain.forms import Endings, is_slip, mended_endings, sounds_same
from turnproc.plain.grammar import grammar_of
from turnproc.plain.spelling import phrases_in, tables
from turnproc.plain.tokens import words_of

INFLECTED, PAST, SLIPPED = 1, 2, 15
"""What it costs a reading to take a word for another form, or for a slip of the finger."""


class Sense(NamedTuple):
    """One meaning of some words."""

    kind: str
    """From the catalogues: `verb`, `word`, `small`. From the game: `character`, or a kind of thing. From figures:
    `number`, `times`, `price`, `stretch`, `point`, `rolls`. From marks: `gap`, `open`, `close`, `text`. Beside the
    steps: `section`, `none`, `remark`, `prose`."""
    value: Any = None
    unit: str = ""


PRONOUNS = tuple(Sense("small", each) for each in ("him", "her", "it"))


class Phrase(NamedTuple):
    words: tuple[str, ...]
    senses: tuple[Sense, ...]
    text: str
    """As the catalogue spells it."""


def senses_of(keys: str, kind: str = "word") -> tuple[Sense, ...]:
    """`shoot+aimed`, `~all+2` or `90 bearing`. The first key is of the table's kind; `~` marks a small word."""

    def sense(key: str, kind: str) -> Sense:
        number, _, unit = key.partition(" ")
        if number.replace(".", "").isdigit():
            return Sense("times", float(number)) if unit == "times" else Sense("number", float(number), unit)
        return Sense("small", key[1:]) if key.startswith("~") else Sense(kind, key)

    return tuple(sense(key, "word" if index else kind) for index, key in enumerate(keys.split("+")))


class Vocabulary:
    """English is known beside every language: its letters keep the two apart."""

    def __init__(self, rules: AnyRuleset, language: str, keys: frozenset[str]) -> None:
        """`keys` are those that a game has beside its ruleset's: its items."""
        self.language = language
        tongues = list(dict.fromkeys([language, "en"]))
        self.phrases: dict[str, list[Phrase]] = {}
        """By their first word."""
        for phrase in dict.fromkeys(each for tongue in tongues for each in _phrases(rules, tongue, keys)):
            self.phrases.setdefault(phrase.words[0], []).append(phrase)
        every = [phrase for phrases in self.phrases.values() for phrase in phrases]
        self.known = {word for phrase in every for word in phrase.words}
        self.small = {each.words[0] for each in every if len(each.words) == 1 and each.senses[0].kind == "small"}
        self.pronouns = {each.words[0] for each in every if len(each.words) == 1 and each.senses[0] in PRONOUNS}
        """They are no forms of anybody's name."""
        self._content = sorted({word for each in every if not is_fixed(each) for word in each.words})
        self._endings, self._past, self._plural = (
            [Endings(table) for tongue in tongues for table in tables(rules, tongue, name) if table]
            for name in ("forms", "past", "plural")
        )
        self.letters = {
            key: value.split() for table in tables(rules, language, "letters") for key, value in table.items()
        }
        self._alike = frozenset(self.letters.get("alike", ()))
        self.strangers = frozenset(self.letters.get("strangers", ()))
        """Words of the language that are one letter from a word of an order, and no slip for it."""
        self.forms = lru_cache(maxsize=4096)(self._forms)
        self.slipped = lru_cache(maxsize=4096)(self._slipped)

    def _forms(self, word: str) -> dict[str, int]:
        """The dictionary forms that a typed word may have, with what each costs."""
        past = {form: PAST for endings in self._past for form in endings.dictionary_forms(word)}
        return past | {form: INFLECTED for each in self._endings for form in each.dictionary_forms(word)} | {word: 0}

    def singulars(self, word: str) -> dict[str, int]:
        """The known forms of a verb that is said of several: «стреляют»."""
        return {form: INFLECTED for each in self._plural for form in each.dictionary_forms(word) & self.known}

    def slips(self, word: str, among: Iterable[str]) -> set[str]:
        """The words of which it may be a mistyped form."""
        forms = self.forms(word)
        near = [each for each in among if each[0] == word[0] or word[0] in "эе"]
        return {each for form in forms for each in near if is_slip(form, each, self._alike) or sounds_same(form, each)}

    def _slipped(self, word: str) -> set[str]:
        if found := self.slips(word, self._beginning_with(word[0])):
            return found
        near = set(self._beginning_with(word[:5])) if len(word) > 7 else set()
        mended = mended_endings(word) if near else ()
        return {form for each in mended for table in self._endings for form in table.dictionary_forms(each)} & near

    def _beginning_with(self, start: str) -> list[str]:
        return self._content[bisect_left(self._content, start) : bisect_left(self._content, f"{start}\uffff")]

    def completions(self, word: str) -> list[str]:
        return [each for each in self._beginning_with(word) if each != word]


def is_fixed(phrase: Phrase) -> bool:
    """Small words are matched only as they are listed, or half of a sentence would pass for them."""
    first = phrase.senses[0]
    return first.kind in ("number", "times") or (first.kind == "small" and first.value not in ("cost", "prelude"))


def _phrases(rules: AnyRuleset, language: str, keys: frozenset[str]) -> Iterator[Phrase]:
    own: set[tuple[str, ...]] = set()
    clitics = {each for table in tables(rules, language, "letters") for each in table.get("clitics", "").split()}
    for name, kind in (("verbs", "verb"), ("words", "word"), ("labels", "word"), ("small", "small")):
        for key, listed in (pair for table in tables(rules, language, name) for pair in table.items()):
            senses = (Sense(kind, key, "label"),) if name == "labels" else senses_of(key, kind)
            for text in phrases_in(listed):
                words = words_of(text)
                if key == "nothing" and words in own:  # «Пас» is a verb where there is bidding.
                    continue
                own.update([words] if kind != "small" or key == "unused" else [])
                # «Катеря се» is also «се катеря».
                turned = [(words[1], words[0], *words[2:])] if not clitics.isdisjoint(words[1:2]) else []
                yield from (Phrase(each, senses, text) for each in (words, *turned) if key != "unused")
    grammar = grammar_of(rules)
    labels = {*grammar.words, *keys, *rules.rolls, *rules.attributes, "rolls"}
    catalogues = [shipped(folder / language / "words.toml") for folder in folders_of(rules)]
    for kind, wanted in (("verb", grammar.verbs), ("word", labels)):
        for key in sorted(wanted):
            spelt = [each.get(key, []) for each in catalogues]
            ids = [key.replace("_", " ")] if language == "en" else []
            for text in (*ids, *(each for value in spelt for each in spellings(value))):
                if (words := words_of(text)) and words not in own:
                    yield Phrase(words, (Sense(kind, key),), text)


@lru_cache(maxsize=16)
def vocabulary_of(rules: AnyRuleset, language: str, keys: frozenset[str]) -> Vocabulary:
    return Vocabulary(rules, language, keys)
