"""Words that could be read as steps or their values, and plainly mean something else. They are asked about."""

from collections.abc import Iterator
from typing import NamedTuple

from turnproc.plain.meanings import QUOTES, WORD, Edge, Line


class Trap(NamedTuple):
    start: int
    end: int
    code: str
    """Of the problem."""
    after: str = ""
    """A verb. Straight after a step of it, these words only say "then"."""


def traps_in(line: Line) -> list[Trap]:
    return [trap for at in range(len(line.tokens)) for finder in _FINDERS for trap in finder(line, at)]


def _shouts(line: Line, start: int) -> Iterator[Trap]:
    """«Бросай оружие!» in quotes is said, and not done."""
    closers = QUOTES.get(line.text(start))
    if closers and line.text(start + 1).isalpha():
        close = next((at for at in range(start + 1, len(line.tokens)) if line.text(at) in closers), start)
        is_term = any(each.end == close for each in line.edges[start + 1])  # such as "Nice!"
        if line.text(close - 1) in ("!", "?") and not is_term:
            yield Trap(start, close + 1, "plain_speech")


def _commands(line: Line, at: int) -> Iterator[Trap]:
    """«Ложись!» is said to somebody else."""
    if not line.text(at).endswith(tuple(line.scope.vocabulary.letters.get("imperative", ()))):
        return
    mark = next((n for n in range(at, len(line.tokens)) if line.tokens[n].kind == "mark"), at)
    if line.text(mark) == "!" and _verb_at(line, at) and line.text(at) not in line.scope.vocabulary.known:
        yield Trap(at, mark + 1, "plain_speech")


def _deeds_of_others(line: Line, at: int) -> Iterator[Trap]:
    """«А Кейт стреляет» is no shot at Kate. Only in «Пита бьёт», with no "I" near, is the name an object."""
    scope = line.scope
    for name in line.starting(at, "character")[:1]:
        verb = _verb_at(line, name.end)
        if not (verb and _is_third_person(line, verb)) or name.sense.value == scope.who:
            return
        opens_clause = line.text(at - 1) in ("", ",", ";", ".", ":") or any(
            each.end == at for start in range(at) for each in line.starting(start, "small", "and", "then", "meanwhile")
        )
        # In an order for a group, any of its people may be the one who acts.
        is_subject = line.text(at) in scope.names and not scope.is_of_a_group
        rest = (*range(at), *range(verb.end, len(line.tokens)))
        if opens_clause and (is_subject or any(map(line.is_own_voice, rest))):
            yield Trap(at, verb.end, "plain_others_deed")


def _verb_at(line: Line, at: int) -> Edge | None:
    """The longest."""
    return max((each for each in line.edges[at] if each.sense.kind == "verb"), key=lambda each: each.end, default=None)


def _is_third_person(line: Line, verb: Edge) -> bool:
    if verb.past:
        return True
    if line.is_own_voice(verb.start):
        return False
    if endings := line.scope.vocabulary.letters.get("third_person"):
        return line.text(verb.start).endswith(tuple(endings))
    # Bulgarian verbs are listed in the first person.
    return verb.cost > WORD


def _after_a_deed(line: Line, at: int) -> Iterator[Trap]:
    """«Стреляю после перезарядки» has its steps the other way round from «стреляю, после перезаряжаю»."""
    letters = line.scope.vocabulary.letters
    if line.text(at) in letters.get("after", ()):
        verb = _verb_at(line, at + 1)
        if verb and line.text(at + 1).endswith(tuple(letters["genitive"])):
            is_whose = line.starting(line.after(verb.end, "toward"), "character")
            yield Trap(at, verb.end, "plain_order", "" if is_whose else verb.sense.value)


def _paces(line: Line, at: int) -> Iterator[Trap]:
    """«2 шага» is a distance, and not a walk of 2 points."""
    for number in line.starting(at, "number"):
        if not number.sense.unit and line.text(number.end) in line.scope.vocabulary.letters.get("paces", ()):
            yield Trap(at, number.end + 1, "plain_distance")


def _no_zones(line: Line, at: int) -> Iterator[Trap]:
    """Word by word "in the back" is idle, but it says where he aims."""
    return (Trap(at, each.end, "plain_limb") for each in line.starting(at, "small", "no_zone"))


def _wide_shots(line: Line, at: int) -> Iterator[Trap]:
    """To shoot "over Billy's head" is not to shoot him in it."""
    for word in line.starting(at, "small", "wide"):
        is_shot = any(each.end == at for start in range(at) for each in line.starting(start, "verb", "shoot"))
        if is_shot and line.starting(word.end, "character"):
            yield Trap(at, word.end, "plain_wide")


def _shots_at_things(line: Line, at: int) -> Iterator[Trap]:
    """To shoot "Billy's gun" is not to shoot Billy with one's own."""
    for verb in line.starting(at, "verb", "shoot", "fire")[:1]:
        start = line.after(verb.end, "toward")
        owners = [each.end for each in line.starting(start, "character") if line.text(each.end - 1).endswith("'s")]
        for end in owners or [start] * (start > verb.end):
            things = (*line.starting(end, "item"), *line.starting(end, "gun"))
            yield from (Trap(end, each.end, "plain_at_thing") for each in things)


def _awaited_deeds(line: Line, at: int) -> Iterator[Trap]:
    """«Жду выстрела Билли» is no wait and then a shot at Billy."""
    for wait in line.starting(at, "verb", "wait")[:1]:
        start = line.after(wait.end, "for", "filler")
        names = line.starting(start, "character")
        deed = _verb_at(line, line.after(names[0].end, "toward", "filler") if names else start)
        if not deed or deed.sense.value not in line.scope.grammar.listed("conditions", "harms"):
            return
        is_noun = line.text(deed.start).endswith(tuple(line.scope.vocabulary.letters.get("awaited", ())))
        # Some rules have a step for just this: «жду атаки Билли».
        is_step = any(each.sense.kind == "verb" and each.end >= deed.end for each in line.edges[at])
        if (names or is_noun) and not is_step:
            yield Trap(at, deed.end, "plain_awaited")


_FINDERS = (
    _wide_shots,
    _shots_at_things,
    _shouts,
    _commands,
    _deeds_of_others,
    _awaited_deeds,
    _after_a_deed,
    _paces,
    _no_zones,
)
