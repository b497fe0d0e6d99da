"""All that one author's words can refer to: the ruleset's verbs, the people whom he knows, and his things."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from turnproc.core.hints import Thing
from turnproc.core.models import Game, Sheet, State
from turnproc.core.namesakes import ways_to_write, with_number
from turnproc.core.problems import Fault
from turnproc.core.ruleset import AnyRuleset
from turnproc.plain.grammar import grammar_of
from turnproc.plain.tokens import words_of
from turnproc.plain.vocabulary import Sense, Vocabulary, senses_of, vocabulary_of

MOST_WORK = 100_000
"""In tokens looked up and readings weighed."""
OWN_THING, SORT_OF_THING, ANY_THING = 3, 5, 18
"""What it costs a reading to take words for a thing of his own, for one of that sort, or for one that he lacks."""


class Name(NamedTuple):
    """Somebody or something with names that a GM gave. Any run of their words names it."""

    senses: tuple[Sense, ...]
    whole: frozenset[tuple[str, ...]]
    words: frozenset[str]
    cost: int = 0


def _name(senses: tuple[Sense, ...], names: Sequence[str], cost: int = 0) -> Name:
    whole = frozenset(filter(None, map(words_of, names)))
    return Name(senses, whole, frozenset(word for name in whole for word in name), cost)


def _cost_of(kind: str) -> int:
    """Every place is at hand, though a character or a thing of the same name comes first."""
    return SORT_OF_THING if kind == "place" else ANY_THING


class Scope:
    def __init__(self, rules: AnyRuleset, game: Game, state: State, who: str | None, language: str) -> None:
        """The game and the state hold only what he knows. Without `who`, no more than titles can be read."""
        self.rules, self.game, self.state, self.who, self.language = rules, game, state, who, language
        self.cast: Mapping[str, Sheet] = state.characters
        self.grammar, self.moments = grammar_of(rules), rules.moments_of(game)
        self._work = 0
        self._slips: dict[str, set[str]] = {}
        self.things: list[Thing] = list(rules.things(game, state, who)) if who else []

    @cached_property
    def kinds(self) -> dict[str, Mapping[str, Sequence[str]]]:
        wanted = {kind for form in self.grammar.steps for slot in form.slots.values() for kind in slot.kinds}
        return {kind: ids for kind, ids in self.rules.names_in_play(self.game, self.state).items() if kind in wanted}

    @cached_property
    def deeds(self) -> Mapping[str, Sequence[str]]:
        return self.rules.names(self.game).get("deed", {})

    @cached_property
    def weapons(self) -> set[str]:
        """The things that are not said to be harmless."""
        return set(self.kinds.get("item", ())) - set(self.grammar.listed("conditions", "harmless"))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.rules, self.language, frozenset(id for ids in self.kinds.values() for id in ids))

    @cached_property
    def names(self) -> dict[str, list[Name]]:
        """By each of their words."""
        found: dict[str, list[Name]] = {}
        for name in self._names():
            for word in name.words:
                found.setdefault(word, []).append(name)
        return found

    def _names(self) -> Iterator[Name]:
        taken = {sheet.name for sheet in self.cast.values()}
        for who, sheet in self.cast.items():
            forms = filter(None, vars(sheet.forms).values()) if sheet.forms else ()
            names = [
                each for form in (sheet.name, *forms) for each in ways_to_write(with_number(form, sheet.name), taken)
            ]
            name = _name((Sense("character", who),), [who, *names, *sheet.aliases])
            # The id `bandit` must not make «бандит» mean Бандит 1 rather than Бандит 2.
            yield name._replace(whole=name.whole - {words_of(who)}) if self._is_part_of_a_name(who) else name
        for thing in self.things:
            yield _name(self._senses(thing), thing.names, 0 if thing.kind == "word" else OWN_THING)
            # «Нагайкой» says all that «хлыстом» does.
            for word in thing.words if thing.kind != "word" else ():
                yield from [_name((Sense("verb", word),), thing.names)] if word in self.grammar.verbs else []
        own = {(thing.kind, thing.id) for thing in self.things}
        for kind, ids in self.kinds.items():
            for id in (each for each in ids if (kind, each) not in own):
                variants = [each for name in ids[id] if name and kind == "place" for each in self._variants(name)]
                yield _name((Sense(kind, id),), variants or ids[id], _cost_of(kind))

    def _is_part_of_a_name(self, who: str) -> bool:
        """His id is a part of another's name, and the whole of nobody's."""
        id = words_of(who)
        owners = self._called.get(id[0], ()) if id else ()
        return all(id != name for _, name in owners) and any(
            other != who and set(id) <= set(name) for other, name in owners
        )

    @cached_property
    def _called(self) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
        """By a word, the names that have it, each after its owner."""
        found: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        for who, sheet in self.cast.items():
            for name in map(words_of, (sheet.name, *sheet.aliases)):
                for word in name:
                    found.setdefault(word, []).append((who, name))
        return found

    def _variants(self, name: str) -> Iterator[str]:
        """A place's name, also without its article: "the bank's door" is "bank door"."""
        yield name
        words = [word.removesuffix("'s") for word in words_of(name)]
        yield " ".join(words[words[:1] == ["the"] :])
        articles = self.vocabulary.letters.get("articles", ())
        yield " ".join(
            next((word.removesuffix(each) for each in articles if word[3:].endswith(each)), word) for word in words
        )

    def _senses(self, thing: Thing) -> tuple[Sense, ...]:
        return senses_of(thing.id) if thing.kind == "word" else (Sense(thing.kind, thing.id),)

    @cached_property
    def things_by_word(self) -> dict[str, dict[tuple[Sense, ...], int]]:
        """By a catalogue's key, the things that it can name, each with its cost."""
        found: dict[str, dict[tuple[Sense, ...], int]] = {}
        for kind, ids in self.kinds.items():
            for id in ids:
                found.setdefault(id, {})[Sense(kind, id),] = _cost_of(kind)
        for thing in self.things:
            for word in (*thing.words, *([] if thing.kind == "word" else [thing.id])):
                found.setdefault(word, {})[self._senses(thing)] = OWN_THING if word == thing.id else SORT_OF_THING
        return found

    @cached_property
    def slang(self) -> list[tuple[tuple[str, ...], str]]:
        """The longest phrase first."""
        pairs = [(words_of(each), meant) for said, meant in self.game.slang.items() for each in said.split(",")]
        return sorted((pair for pair in pairs if pair[0]), key=lambda pair: -len(pair[0]))

    def slipped_names(self, word: str) -> set[str]:
        if word not in self._slips:
            self._slips[word] = self.vocabulary.slips(word, list(self.names))
        return self._slips[word]

    def spend(self, work: int) -> None:
        """Raises a Fault once a post has taken more reading than any real one does."""
        self._work += work
        if self._work > MOST_WORK:
            raise Fault("plain_too_long")

    def implied(self, verb: str, key: str) -> Sequence[str]:
        return self.rules.implied(self.game, self.state, self.who, verb, key) if self.who else ()

    @cached_property
    def is_of_a_group(self) -> bool:
        return self.who is not None and self.who in self.cast and bool(self.cast[self.who].group)

    def is_enemy(self, other: str) -> bool:
        return self.who is not None and self.cast[self.who].is_enemy_of(self.cast[other])
