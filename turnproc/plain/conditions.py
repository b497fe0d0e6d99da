"""Reads the words of a condition: who is watched, and for what (A-H.47).

Its phrases are in the table `conditions`, apart from those of steps, and match only as they are listed: «выстрелит» is
another's deed, and «выстрелю» is not.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from turnproc.core.ruleset import AnyRuleset
from turnproc.plain.forms import is_slip
from turnproc.plain.meanings import WORD, Edge, Line
from turnproc.plain.spelling import phrases_in, tables
from turnproc.plain.steps import Filled, Step
from turnproc.plain.tokens import span_of, words_of
from turnproc.plain.vocabulary import Sense

UNSAID, HE, SHE, SOMEONE = "", "~he", "~she", "~someone"
"""Subjects that only the rest of the plan can settle."""
_ONLY_WRITTEN = ("next", "unit")
_BESIDE_CONDITIONS = ("if", "maybe_if", "first_who", "else", "then", "until")
_LONGEST, _MOST_WAYS, _NEAR = 80, 3, 4
_PARTING = (",", "-", ":", "→", "->", "=>", ">", "=")
ENDING = (".", "!", "…", ";", ")")


class Said(NamedTuple):
    """Some words of a condition, as `key=value` pairs and plain keys."""

    end: int
    meanings: tuple[tuple[str, Any], ...]
    taken_for: str = ""


class Clause(NamedTuple):
    """A condition where it stands in its line."""

    start: int
    end: int
    ways: tuple[Step, ...]
    """Any of them will do. With none it is not understood, from the token `stuck` on."""
    stuck: int = 0
    slips: tuple[tuple[int, str], ...] = ()


@cache
def _phrases(rules: AnyRuleset, language: str) -> dict[tuple[str, ...], tuple[tuple[str, str], ...]]:
    return {
        _spelt(words_of(text)): tuple(
            (key, value) for key, _, value in (each.partition("=") for each in keys.split("+"))
        )
        for tongue in dict.fromkeys(["en", language])
        for table in reversed(tables(rules, tongue, "conditions"))
        for keys, listed in table.items()
        if keys not in _ONLY_WRITTEN
        for text in phrases_in(listed)
    }


def _spelt(words: Sequence[str]) -> tuple[str, ...]:
    """Half of all posts have «дёрнеться»."""
    return tuple(word.replace("еться", "ется") for word in words)


def said_at(line: Line, at: int, *keys: str) -> Said | None:
    """The longest phrase of conditions here, if it has one of these keys. A comma within it is passed over."""
    phrases = _phrases(line.scope.rules, line.scope.language)
    places = [n for n in range(at, min(at + 7, len(line.tokens))) if n == at or line.text(n) != ","]
    words = _spelt([line.text(n) for n in places])
    for size in range(len(words), 0, -1):
        meanings = phrases.get(words[:size])
        if meanings and (not keys or meanings[0][0] in keys):
            return Said(places[size - 1] + 1, meanings)
    return None


def _slipped(line: Line, at: int) -> Said | None:
    word, alike = line.text(at), frozenset(line.scope.vocabulary.letters.get("alike", ()))
    if line.edges[at] or len(word) < 6:
        return None
    phrases = _phrases(line.scope.rules, line.scope.language)
    # The ending says whose deed it is: «попаду» is no slip for «попадут».
    alone = ((each[0], said) for each, said in phrases.items() if len(each) == 1 and each[0][-1:] == word[-1:])
    near = {each: said for each, said in alone if is_slip(word, each, alike)}
    if len(set(near.values())) != 1:
        return None
    return Said(at + 1, next(iter(near.values())), next(iter(near)))


def _named(line: Line, at: int, kind: str) -> Said | None:
    """The longest name of that kind here; nothing if it fits two, unless they are verbs."""
    edges = [each for each in line.starting(at, kind) if kind != "verb" or not (each.taken_for or each.past)]
    longest = [each for each in edges if each.end == edges[0].end]
    best = [each for each in longest if each.cost == min(one.cost for one in longest)]
    values = list(dict.fromkeys(each.sense.value for each in best))
    if kind == "verb":
        values = [each for each in values if each in line.scope.deeds]
    if not values or (len(values) > 1 and kind not in ("verb", "item")):
        return None
    return Said(best[0].end, tuple((kind, each) for each in values), best[0].taken_for)


def _next(line: Line, at: int, *, labelled: bool) -> Said | None:
    """The longest thing that the words here can be; of equals, the first."""
    numbers = [each for each in line.starting(at, "number") if each.sense.unit in ("", "metres")]
    found = [
        _named(line, at, "verb") if labelled else None,
        *(_named(line, at, kind) for kind in ("character", "place", "point")),
        said_at(line, at),
        *(Said(each.end, (("metres" if each.sense.unit else "number", each.sense.value),)) for each in numbers),
        *(_named(line, at, kind) for kind in ("verb", "item")),
        *(Said(each.end, (("toward", ""),)) for each in line.starting(at, "small", "toward", "point")),
        Said(at + 1, (("comma", ""),)) if line.text(at) == "," else None,
    ]
    # A word that is spelt right is no slip for a name, as "through" is none for the trough.
    return max(filter(None, found), key=lambda each: (not each.taken_for, each.end), default=None) or _slipped(line, at)


@dataclass
class _Tests:
    """One way for a condition to hold, as far as it has been read."""

    who: list[str] = field(default_factory=list)
    values: list[tuple[str, Any]] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    """The keys of all its words."""

    def has(self, key: str) -> bool:
        return any(each == key for each, _ in self.values)

    @property
    def is_whole(self) -> bool:
        """«Подойдёт» needs a place or a distance, and so does «ко мне»."""
        if not self.seen.isdisjoint(("to_me", "nearer")) and not self.has("within"):
            return False
        if "comes" in self.seen and not (self.has("within") or self.has("at")):
            return False
        return bool(self.values) or "appears" in self.seen


class _Reader:
    """Takes a condition's words one by one, and refuses the first that it cannot hold."""

    def __init__(self, line: Line) -> None:
        self.line, self.ways = line, [_Tests()]
        self.joint = ""
        """`or`, `and` or `comma` since the last test."""
        self.last = ""
        self.listing = False
        """Deeds are parted by a comma, and no "or" has come yet."""

    @property
    def is_whole(self) -> bool:
        waits = self.joint or self.listing or self.last in ("toward", "near", "label", "begins", "from")
        return not waits and all(each.is_whole for each in self.ways)

    def only_names_next(self, at: int) -> bool:
        """«Если упадёт в Пита»."""
        return self.ways[-1].values == [("is", "down")] and _next_target(self.line, at) is not None

    def take(self, said: Said, at: int) -> bool:
        meanings, now = said.meanings, self.ways[-1]
        if meanings[0][0] == "verb":
            if not self._is_anothers(at):
                return False
            meanings = tuple(("does", verb) for _, verb in meanings)
        deeds = [value for key, value in meanings if key == "does"]
        others = [each for each in meanings if each[0] != "does"]
        if not all(self._one(key, value) for key, value in others) or (deeds and not self._deeds(deeds)):
            return False
        if meanings[0][0] != "filler":
            self.last = "does" if deeds else meanings[-1][0]
        return now.is_whole or now is self.ways[-1]

    def _is_anothers(self, at: int) -> bool:
        """«Как только достану» is no deed of the one who is watched."""
        letters, word = self.line.scope.vocabulary.letters, self.line.text(at)
        if self.last in ("label", "begins") or word.endswith(tuple(letters.get("third_person", ()))):
            return True
        is_named = bool(self.ways[-1].who) and "me" not in self.ways[-1].who
        return is_named and (word.isascii() or not word.endswith(tuple(letters.get("first_person", ()))))

    def _deeds(self, deeds: list[str]) -> bool:
        now = self.ways[-1]
        if now.has("does") and self.joint not in ("or", "comma"):
            return False
        if not now.has("does"):
            if self.joint == "comma" or (now.values and not self.joint and self.last == "is"):
                return False
            now = self._way()
        if "object" in now.seen:
            return False
        self.listing, self.joint = self.joint == "comma", ""
        now.values += [("does", each) for each in deeds if ("does", each) not in now.values]
        return True

    def _way(self) -> _Tests:
        """The one that the next test belongs to."""
        if self.joint == "or":
            self.ways.append(_Tests(list(self.ways[-1].who)))
        self.joint = ""
        return self.ways[-1]

    def _one(self, key: str, value: Any) -> bool:
        now = self.ways[-1]
        if key in ("or", "and", "comma"):
            is_free, self.joint = self.joint in ("", "comma") and bool(now.who or now.values or now.seen), key
            return is_free
        if key == "object":
            now.seen.add(key)
            return not now.has("does")
        if key in ("character", "who"):
            return self._subject("me" if value == self.line.scope.who else value)
        if key in ("item", "weapon"):
            return self._weapon(key == "weapon" or value in self.line.scope.weapons)
        if key == "case":
            return not self.last
        if key in ("filler", "toward", "near", "from", "label", "begins", "with"):
            return True
        if self.joint == "comma" or key in _BESIDE_CONDITIONS or (key == "shrug" and self.last):
            return False
        now = self._way()
        now.seen.add(key)
        if key in ("place", "point"):
            is_there = self.last == "near" or not now.seen.isdisjoint(("comes", "appears", "there"))
            if not is_there and (now.has("does") or self.last != "toward"):
                return False
            key = "at"
        elif key in ("metres", "number"):
            if now.seen.isdisjoint(("nearer", "comes")) and (key == "number" or self.last not in ("to_me", "toward")):
                return False
            key = "within"
        if key in ("at", "within", "armed", "is"):
            if key != "is" and now.has(key):
                return False
            now.values.append((key, value == "true" if key == "armed" else float(value) if key == "within" else value))
        return True

    def _subject(self, who: str) -> bool:
        now = self.ways[-1]
        if self.last in ("toward", "from", "with") or (self.joint in ("and", "comma") and who not in now.who):
            return False
        if self.joint == "or" and now.values and who not in (*now.who, HE, SHE):
            self.ways.append(_Tests([who]))
            self.joint = ""
        elif self.joint == "or" and not now.values:
            now.who.append(who)
            self.joint = ""
        elif not now.who or (now.who == [SOMEONE] and who in ("enemy", "ally")):
            now.who = [who]
        else:
            # «Если он достанет свой кольт или он побежит» names him twice.
            return who in now.who and (bool(self.joint) or who in (HE, SHE, "me", "enemy"))
        return True

    def _weapon(self, is_weapon: bool) -> bool:
        """A weapon goes with drawing or firing, and after "with" means that he is armed."""
        now = self.ways[-1]
        if self.last == "with" and not now.has("does"):
            return is_weapon and self._one("armed", "true")
        handled = self.line.scope.grammar.listed("conditions", "with_weapon")
        deeds = [value for key, value in now.values if key == "does"]
        return is_weapon and not self.joint and (self.last in ("armed", "is") or (bool(deeds) and deeds[-1] in handled))

    def steps(self, start: int, end: int) -> tuple[Step, ...]:
        form, span = self.line.scope.grammar.condition, span_of(self.line.tokens[start:end])
        assert form
        return tuple(
            Step(
                form,
                span,
                tuple(Filled(key, value, span) for key, value in (("who", who), *way.values)),
                marks=frozenset(way.seen & {"appears"}),
            )
            for way in self.ways
            for who in way.who or ["me" if "mine" in way.seen else UNSAID]
        )


def clause_at(line: Line, start: int, first: int, who: str = UNSAID) -> Clause:
    """The condition whose own words begin at `first`. It is the longest that ends where a condition can."""
    reader, at, found = _Reader(line), first, None
    reader.ways[0].who += [who] * bool(who)
    slips: list[tuple[int, str]] = []
    while at < min(len(line.tokens), first + _LONGEST):
        said = _next(line, at, labelled=reader.last == "label")
        if said is None or not reader.take(said, at):
            break
        slips += [(at, said.taken_for)] * bool(said.taken_for)
        at = said.end
        if reader.is_whole and reader.last != "with" and (_can_end(line, at) or reader.only_names_next(at)):
            found = Clause(start, at, reader.steps(start, at), slips=tuple(slips))
    if found and len(found.ways) <= _MOST_WAYS:
        return found
    end = _end_of_words(line, first)
    return Clause(start, end, (), at if at < end else first)


def _can_end(line: Line, at: int) -> bool:
    """At a mark, or where a step plainly begins: in «если он побежит к Питу стреляю» nobody shoots at Pete."""
    if at == len(line.tokens) or line.text(at) in (*_PARTING, *ENDING) or said_at(line, at, "then", "if", "else"):
        return True
    if any(line.text(n) == "-" for n in range(at, len(line.tokens))) and not line.starting(at, "price"):
        return False
    telling = {
        word for form in line.scope.grammar.steps for each in form.slots.values() if each.telling for word in each.words
    }
    return any(
        edge.sense.kind in ("verb", "price") or (edge.sense.kind == "word" and edge.sense.value in telling)
        for start in {at, line.after(at, "filler", "meanwhile", "not")}
        for edge in line.edges[start]
    )


def opener_at(line: Line, at: int) -> Said | None:
    """«Если», unless it only begins a phrase of a step, as in «если не выйдет»."""
    said = said_at(line, at, "if", "first_who")
    if said is None or not (phrase_end := _phrase_over(line, at, said.end)):
        return said
    clause = clause_at(line, at, said.end)
    # «Если нападёт» belongs to a counter-attack, but not before a shot.
    shots = line.scope.grammar.habits.get("fires", {}).values()
    is_shot = line.starting(line.after(phrase_end + 1, "filler"), "verb", *shots, None)
    return said if clause.ways and (clause.end > phrase_end or (clause.end == phrase_end and is_shot)) else None


def _phrase_over(line: Line, start: int, end: int) -> int:
    """The end of a longer phrase of a step that holds these words, or 0."""
    around = (each for edges in line.edges[max(start - 2 * _NEAR, 0) : start + 1] for each in edges if each.end >= end)
    longer = [each for each in around if each.end - each.start > end - start and each.sense != Sense("small", "if")]
    return max((each.end for each in longer if each.sense.kind not in ("remark", "prose")), default=0)


def until_at(line: Line, at: int) -> Clause | None:
    """«Пока он не сдастся» is a condition that no branch can hold, and must not pass for steps of his own."""
    said = said_at(line, at, "until")
    if said is None or _phrase_over(line, at, said.end):
        return None
    is_denied = bool(line.starting(said.end, "small", "not"))
    first = _next(line, said.end + is_denied, labelled=False)
    key, value = first.meanings[0] if first else ("", "")
    if key == "character" or (key == "who" and first and first.meanings != (("who", "me"),)):
        is_anothers = value != line.scope.who
    else:
        is_anothers = is_denied and key in ("does", "is", "appears", "comes") and not line.text(at).isascii()
    return Clause(at, _end_of_words(line, said.end), (), at) if is_anothers else None


def _end_of_words(line: Line, start: int) -> int:
    marks = (at for at in range(start, len(line.tokens)) if line.text(at) in (*_PARTING, *ENDING))
    return next(marks, len(line.tokens))


def _next_target(line: Line, at: int) -> Edge | None:
    """Nothing but a name, as in «… – в Пита»."""
    while (then := said_at(line, at, "then")) or line.text(at) in _PARTING:
        at = then.end if then else at + 1
    for edge in line.starting(line.after(at, "toward"), "character"):
        rest = range(edge.end, len(line.tokens))
        end = next((n for n in rest if line.text(n) in (",", *ENDING)), len(line.tokens))
        if not any(each.kind == "verb" for each in line.senses(edge.end, end)):
            return edge
    return None


def add_next_targets(line: Line) -> None:
    """«В Билли, а если упадёт – в Пита» is one step with a list of targets (A-H.52)."""
    line.add(*_next_targets(line) if line.scope.grammar.condition else ())


def _next_targets(line: Line) -> Iterator[Edge]:
    for at in range(1, len(line.tokens)):
        opener = said_at(line, at, "if") if line.starting(at, "small", "if") else None
        clause = clause_at(line, at, opener.end) if opener else None
        if clause is None or len(clause.ways) != 1:
            continue
        who, *tests = (each[:2] for each in clause.ways[0].values)
        if tests != [("is", "down")] or not (who[1] in (UNSAID, HE, SHE) or who[1] in line.scope.cast):
            continue
        fallen = who[1] if who[1] in line.scope.cast else ""
        if target := _next_target(line, clause.end):
            start = at - bool(line.starting(at - 1, "small", "and"))
            yield Edge(start, target.end, (Sense("next", target.sense.value, fallen),), WORD, target.taken_for)
        # «Или в Пита, если Билли уже упал».
        for start in (each for each in range(max(at - 2 * _NEAR, 0), at) if fallen and said_at(line, each, "or")):
            for edge in line.starting(line.after(start + 1, "toward"), "character"):
                if edge.end + (line.text(edge.end) == ",") == at:
                    yield Edge(start, clause.end, (Sense("next", edge.sense.value, fallen),), WORD, edge.taken_for)
