"""Every meaning that each stretch of a line could have. `search` then looks for a way through them."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turnproc.core.namesakes import parted
from turnproc.plain.scope import Scope
from turnproc.plain.tokens import Token, span_of, tokens_of
from turnproc.plain.vocabulary import INFLECTED, PAST, PRONOUNS, SLIPPED, Sense, is_fixed

WORD = 10
"""What each stretch costs a reading, so that one long phrase beats the same words taken one by one."""
_SHORTENED, _IDLE_VERB = 9, 12
_GAPS = {
    **{",": "comma", ";": "semi", "|": "semi", "/": "slash", "\\": "slash"},
    **dict.fromkeys(".!…", "stop"),
    **dict.fromkeys(":-=", "glue"),
    **dict.fromkeys("+&", "and"),
}
_ARROWS = ("→", "->", "=>", ">")
_BRACKETS = {**dict.fromkeys("([{", "open"), **dict.fromkeys(")]}", "close")}
QUOTES = {"«": "»", '"': '"', "„": '“”"', "“": '”“"', "'": "'", "‘": "'"}


class Edge(NamedTuple):
    """One way to take the tokens from `start` up to `end`. Its senses follow one another."""

    start: int
    end: int
    senses: tuple[Sense, ...]
    cost: int = WORD
    taken_for: str = ""
    """The phrase of which these words are taken to be a misspelling."""
    past: bool = False

    @property
    def sense(self) -> Sense:
        return self.senses[0]


class Line:
    """Tokens, and the edges that start at each."""

    def __init__(self, scope: Scope, tokens: Sequence[Token], *, slang: bool = True) -> None:
        """Without `slang`, its tokens are the very ones given."""
        scope.spend(2 * len(tokens))
        self.scope = scope
        self.tokens = _without_slang(scope, tokens) if slang and scope.slang else list(tokens)
        self.edges: list[list[Edge]] = [[] for _ in range(len(self.tokens) + 1)]
        self._forms = [self._forms_of(at) for at in range(len(self.tokens))]
        for at, token in enumerate(self.tokens):
            self.add(
                *self._phrases(at),
                *_whole_places(list(self._names(at))),
                *(self._marks(at) if token.kind == "mark" else ()),
            )
        self.add(*[edge for at in range(len(self.tokens) - 2) for edge in self._parted_phrases(at)])
        self.add(*[edge for at in range(len(self.tokens) - 1) for edge in self._nth_namesakes(at)])
        self._guard_verbs()
        self._guard_subjects()
        self._guard_objects()
        self._guard_own_hands()
        self._guard_second_thoughts()
        self._guard_there()
        self.add(*[edge for at in range(1, len(self.tokens)) for edge in self._blows_of_others(at)])

    def _guard_subjects(self) -> None:
        """Once he has spoken as "I", «он» is somebody else, whose deeds are no steps."""
        for at in range(len(self.tokens)):
            if self.starting(at, "small", "story") and any(map(self.is_own_voice, range(at))):
                self.edges[at] = [each for each in self.edges[at] if each.sense != Sense("small", "filler")]

    def _guard_objects(self) -> None:
        """Before a comma, or in "at her twice", "her" is somebody, and not whose the next thing is."""
        for at in (at for at in range(len(self.tokens)) if self.starting(at, "small", "her")):
            is_counted = self.text(at + 1).isdecimal() or any(
                each.kind in ("number", "times") for each in self.senses(at + 1, at + 2)
            )
            if self.text(at + 1) in ("", ".", ",", ";") or (
                is_counted and at and self.starting(at - 1, "small", "toward")
            ):
                self.edges[at] = [each for each in self.edges[at] if each.sense != Sense("small", "filler")]

    def _guard_own_hands(self) -> None:
        """«Левой рукой» is never where he aims. No rule asks which hand he uses, so it is a remark."""
        bringing, is_brought = self.scope.grammar.listed("slots", "brings_item"), False
        for at in range(len(self.tokens)):
            for hand in self.starting(at, "small", "own_hand", *["into_hand"] * is_brought)[:1]:
                self._leave_only(hand._replace(senses=(Sense("remark"),)))
            senses = [each for each in self.senses(at, at + 1) if each.kind in ("verb", "character")]
            is_brought = any(each.value in bringing for each in senses) if senses else is_brought

    def _guard_second_thoughts(self) -> None:
        """In "no wait" he takes something back, and does not refuse to wait."""
        for at in range(len(self.tokens)):
            for edge in self.starting(at, "small", "rather")[:1]:
                if edge.end > at + 1:
                    self._leave_only(edge)

    def _guard_there(self) -> None:
        """«Оттуда» is idle only where no step can take it."""
        for at in (at for at in range(len(self.tokens)) if self.starting(at, "small", "there")):
            self.edges[at] = [
                each._replace(cost=each.cost + 1) if each.sense == Sense("small", "filler") else each
                for each in self.edges[at]
            ]

    def _leave_only(self, edge: Edge) -> None:
        self.edges[edge.start : edge.end] = [[edge], *([] for _ in range(edge.start + 1, edge.end))]

    def is_own_voice(self, at: int) -> bool:
        """The word is "I", or a verb that is not told of a third person."""
        word, letters = self.text(at), self.scope.vocabulary.letters
        is_first = not word.endswith("s") if word.isascii() else word.endswith(tuple(letters.get("first_person", ())))
        is_verb = any(each.sense.kind == "verb" and not each.past for each in self.edges[at])
        return word in letters.get("myself", ()) or (is_first and is_verb)

    def _blows_of_others(self, at: int) -> Iterator[Edge]:
        """In "block Billy's attack" the attack is what he meets, and no step of his own."""
        if self.text(at - 1).endswith("'s") and self.starting(at - 1, "character"):
            for verb in self.starting(at, "verb", *self.scope.grammar.listed("conditions", "harms"), None)[:1]:
                yield verb._replace(senses=(Sense("word", "incoming"),))

    def _nth_namesakes(self, start: int) -> Iterator[Edge]:
        """«Второй бандит» is «Бандит 2»."""
        for nth in (each for each in self.edges[start] if each.sense.unit == "th"):
            for name in self.starting(nth.end, "character"):
                if parted(self.scope.cast[name.sense.value].name)[1] == f"{nth.sense.value:g}":
                    yield name._replace(start=start)

    def _guard_verbs(self) -> None:
        """«Get up» is a verb, and is not to be passed over as two idle words."""
        verbs = {
            at
            for edges in self.edges
            for each in edges
            if each.sense.kind == "verb" and each.cost == WORD
            for at in range(each.start, each.end)
        }
        for edges in self.edges:
            for index, edge in enumerate(edges):
                if edge.sense == Sense("small", "filler") and verbs.issuperset(range(edge.start, edge.end)):
                    edges[index] = edge._replace(cost=edge.cost + _IDLE_VERB)

    def add(self, *edges: Edge) -> None:
        for edge in edges:
            self.edges[edge.start].append(edge)

    def text(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def starting(self, at: int, kind: str, *values: object) -> list[Edge]:
        """The edges from here with just one sense, of this kind and with one of these values; the longest first.

        With no values, any will do. A list of values that may be empty is followed by None.
        """
        found = [
            edge
            for edge in (self.edges[at] if at < len(self.edges) else ())
            if edge.senses[0].kind == kind and len(edge.senses) == 1 and (not values or edge.senses[0].value in values)
        ]
        return sorted(found, key=lambda each: -each.end) if len(found) > 1 else found

    def after(self, at: int, *small: str) -> int:
        """The place beyond any of these small words."""
        while found := self.starting(at, "small", *small):
            at = found[0].end
        return at

    def senses(self, start: int = 0, end: int | None = None) -> Iterator[Sense]:
        return (sense for edges in self.edges[start:end] for edge in edges for sense in edge.senses)

    def unknown(self) -> list[int]:
        """The words that have no meaning at all."""
        covered = {at for edges in self.edges for edge in edges for at in range(edge.start, edge.end)}
        return [at for at, token in enumerate(self.tokens) if at not in covered and token.kind == "word"]

    def _forms_of(self, at: int) -> dict[str, int]:
        token, words = self.tokens[at], self.scope.vocabulary
        if token.kind != "word":
            return {token.text: 0}
        forms = {token.text: 0} if token.text in words.pronouns else words.forms(token.text)
        # From anybody else, «бандиты стреляют» is a story and no order.
        if self.scope.is_of_a_group and words.known.isdisjoint(forms):
            forms = words.singulars(token.text) | forms
        if (
            token.text in words.known
            or not words.strangers.isdisjoint(forms)
            or not self.scope.names.keys().isdisjoint(forms)
        ):
            return forms
        slips = set(self.scope.slipped_names(token.text))
        if words.known.isdisjoint(forms):
            slips |= words.slipped(token.text)
            # «Реакц 20»: before a number, a word is cut short without its dot too.
            is_label = len(token.text) > 3 and self.text(at + 1).isdecimal()
            if is_label or (self._is_shortened(at) and len(token.text) > 1):
                slips.update(words.completions(token.text))
        return dict.fromkeys(sorted(slips), SLIPPED) | forms

    def _is_shortened(self, at: int) -> bool:
        dotted = self.text(at + 1) == "." and self.tokens[at + 1].glued and at + 2 < len(self.tokens)
        if dotted and self.text(at) in self.scope.vocabulary.known and self.tokens[at + 2].span.text.istitle():
            return False  # a whole word that ends its sentence
        return dotted and bool(self.scope.vocabulary.completions(self.text(at)))

    def _phrases(self, start: int) -> Iterator[Edge]:
        best: dict[tuple[int, tuple[Sense, ...]], Edge] = {}
        after_comma = self.scope.vocabulary.letters.get("after_comma", ())
        for phrase in (each for form in self._forms[start] for each in self.scope.vocabulary.phrases.get(form, ())):
            at, costs = start, []
            for word in phrase.words:
                at += at > start and word != "." and self._is_shortened(at - 1)
                at += at > start and self.text(at) == "," and word in after_comma
                costs.append(self._forms[at].get(word, -1) if at < len(self.tokens) else -1)
                at += 1
            if -1 in costs or (is_fixed(phrase) and any(costs)):
                continue
            cost = WORD + (sum(costs) if SLIPPED in costs else min(max(costs), INFLECTED))
            edge = Edge(start, at, phrase.senses, cost, phrase.text if SLIPPED in costs else "", PAST in costs)
            found = [edge, *self._things(edge)]
            if self._is_shortened(at - 1):
                found += [each._replace(end=at + 1, cost=each.cost + _SHORTENED) for each in found]
            for each in found:
                best[each.end, each.senses] = min(each, best.get((each.end, each.senses), each), key=lambda e: e.cost)
        # «Коленом» is how one strikes, and not a form of the zone.
        exact = {each.end for each in best.values() if each.cost == WORD and each.sense.kind == "word"}
        yield from (
            each
            for each in best.values()
            if (each.cost, each.sense.kind) != (WORD + INFLECTED, "word") or each.end not in exact
        )

    def _parted_phrases(self, start: int) -> Iterator[Edge]:
        """A phrase may hold its object after its first word: «беру Билли в захват», "put the knife away"."""
        vocabulary = self.scope.vocabulary
        first = [
            form for form, cost in self._forms[start].items() if cost <= INFLECTED and form not in vocabulary.small
        ]
        phrases = [each for form in first for each in vocabulary.phrases.get(form, ()) if len(each.words) > 1]
        at = start + 1 + (self.text(start + 1) in ("the", "my"))
        for inner in self.edges[at] if phrases else ():
            if inner.sense.kind in ("character", "item", "place") or inner.sense in PRONOUNS:
                for phrase in phrases:
                    rest = tuple(token.text for token in self.tokens[inner.end :][: len(phrase.words) - 1])
                    if rest == phrase.words[1:] and not is_fixed(phrase):
                        senses, cost = (*phrase.senses, *inner.senses), inner.cost + WORD + INFLECTED
                        yield Edge(start, inner.end + len(rest), senses, cost, inner.taken_for)

    def _things(self, edge: Edge) -> Iterator[Edge]:
        if len(edge.senses) == 1 and edge.sense.kind == "word":
            for senses, cost in self.scope.things_by_word.get(edge.sense.value, {}).items():
                yield edge._replace(senses=senses, cost=edge.cost + cost)

    def _names(self, start: int) -> Iterator[Edge]:
        """Every case of a name costs the same, so that «Александра» is not taken for one of two people."""
        small, within = self.scope.vocabulary.small, self.scope.vocabulary.letters.get("within_names", ())
        for name in dict.fromkeys(each for form in self._forms[start] for each in self.scope.names.get(form, ())):
            if self.tokens[start].kind == "mark" and all(whole[0] != self.text(start) for whole in name.whole):
                continue  # the dash of «Бандит-2» opens no name
            said: list[str] = []
            slipped = False
            for at in range(start, len(self.tokens)):
                fitting = [word for word in self._forms[at] if word in name.words and word not in said]
                if not fitting and said and name.senses[0].kind == "place" and self.text(at) in within:
                    continue
                if not fitting:
                    break
                said.append(min(fitting, key=self._forms[at].__getitem__))
                slipped |= self._forms[at][said[-1]] == SLIPPED
                whole = tuple(said) in name.whole
                if not whole and name.senses[0].kind == "place" and said[0] in within:
                    break  # «на банката» is no part of «вратата на банката»
                if whole or any(word.isalpha() and len(word) > 1 and word not in small for word in said):
                    cost = WORD + name.cost + (0 if whole else 2) + SLIPPED * slipped
                    yield Edge(start, at + 1, name.senses, cost, " ".join(said).title() if slipped else "")

    def _marks(self, at: int) -> Iterator[Edge]:
        mark = self.text(at)
        gaps = [_GAPS[mark]] if mark in _GAPS else ["glue", "then"] if mark in _ARROWS else []
        yield from (Edge(at, at + 1, (Sense("gap", gap),), 0) for gap in gaps)
        if mark in _BRACKETS:
            yield Edge(at, at + 1, (Sense(_BRACKETS[mark]),), 0)
        elif mark in "«»\"„“”'‘`*•·~^" or (
            mark not in "°×→" and unicodedata.category(mark[0]) in ("So", "Sk", "Mn", "Cf")
        ):
            yield Edge(at, at + 1, (Sense("small", "blank"),), 0)


def _whole_places(edges: list[Edge]) -> list[Edge]:
    """«К банку» is the bank, and not «дверь банка», even if he cannot get there."""
    places = [each for each in edges if each.sense.kind == "place"]
    return [
        each
        for each in edges
        if each not in places or each.cost == min(one.cost for one in places if one.end == each.end)
    ]


def _without_slang(scope: Scope, tokens: Sequence[Token]) -> list[Token]:
    """The table's own words give way to what they stand for, which takes their place in messages."""
    plain: list[Token] = []
    at = 0
    while at < len(tokens):
        for words, meant in scope.slang:
            said = tokens[at : at + len(words)]
            pairs = zip(words, said, strict=False)
            if len(said) == len(words) and all(word in scope.vocabulary.forms(each.text) for word, each in pairs):
                span = span_of(said)
                plain += [each._replace(span=span._replace(text=each.span.text)) for each in tokens_of(meant)]
                at += len(words)
                break
        else:
            plain.append(tokens[at])
            at += 1
    return plain
