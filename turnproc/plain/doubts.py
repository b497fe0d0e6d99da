"""What is wrong with a line of a plan that cannot be read, and what may have been meant."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from turnproc.core.namesakes import parted
from turnproc.core.problems import Fault
from turnproc.language.spelling import nearest
from turnproc.plain.conditions import Clause, said_at
from turnproc.plain.meanings import Line
from turnproc.plain.readings import Reading
from turnproc.plain.scope import Scope
from turnproc.plain.spelling import phrases_in, tables
from turnproc.plain.steps import Step
from turnproc.plain.tokens import Span, span_of, words_of
from turnproc.plain.traps import traps_in
from turnproc.plain.writer import Writer

Doubt = tuple[Span, Fault]
_SHORTEST_GUESSED = 4
"""A shorter word is one letter from too many others."""
_SMALL_CODES = {
    "or": "plain_undecided",
    "if": "plain_condition",
    "him": "plain_pronoun",
    "her": "plain_pronoun",
    "same": "plain_pronoun",
}


def clause_doubt(line: Line, clause: Clause, *, is_settled: bool) -> Doubt | None:
    span = span_of(line.tokens[clause.start : clause.end])
    if said_at(line, clause.start, "until"):
        return span, Fault("plain_until", words=span.text)
    stuck = line.tokens[clause.stuck].span.text if not clause.ways and clause.stuck < clause.end else ""
    is_stranger = stuck.istitle() and clause.stuck in line.unknown()
    fitting = dict.fromkeys(each.sense.value for each in line.starting(clause.stuck, "character")) if stuck else {}
    if len(fitting) > 1:
        people = [Writer(line.scope).person(who) for who in fitting]
        return span, Fault("plain_branch_who", words=span.text, people=people, guess=None, unclear=stuck)
    if is_stranger or not is_settled:
        guess = nearest(stuck, _name_words(line.scope), cutoff=0.7) if is_stranger else None
        pronouns = (each.span.text for each in line.tokens[clause.start : clause.end] if _is_pronoun(line, each.text))
        unclear = stuck if is_stranger else next(pronouns, "")
        return span, Fault(
            "plain_branch_who", words=span.text, people=_people(line.scope), guess=guess, unclear=unclear
        )
    if clause.ways:
        return None
    return _still_up(line, clause) or (span, Fault("plain_unwatchable", words=span.text))


def _still_up(line: Line, clause: Clause) -> Doubt | None:
    """«Если он ещё стоит» needs no condition, but «если он ещё стоит у двери» says more."""
    for edge in (each for at in range(clause.start, clause.end) for each in line.starting(at, "small", "still_up")):
        if edge.end >= clause.end or line.is_own_voice(edge.end):
            span, is_spared = span_of(line.tokens[clause.start : edge.end]), line.scope.implied("shoot", "spared")
            return span, Fault("plain_still_up", words=span.text, spared=bool(is_spared))
    return None


def _is_pronoun(line: Line, word: str) -> bool:
    phrases = line.scope.vocabulary.phrases.get(word, ())
    return any(each.words == (word,) and each.senses[0].value in ("story", "him", "her") for each in phrases)


def written(scope: Scope, steps: Sequence[Step]) -> str:
    """Steps as they are understood, in words."""
    writer = Writer(scope)
    return "; ".join(
        (f"{writer.word('not', 'small')} " if "not" in each.marks else "")
        + writer.step(each.form, each.data())
        + (f" ×{each.times}" if each.times > 1 else "")
        for each in steps
    )


def doubts_of(line: Line, reading: Reading) -> Iterator[Doubt]:
    skipped, unknown = [each.value for each in reading.of("skipped")], set(line.unknown())
    runs = [[at for _, at in run] for _, run in groupby(enumerate(skipped), lambda each: each[1] - each[0])]
    understood = written(line.scope, reading.steps)
    if doubt := next(_well_known(line, reading, skipped), None):
        yield doubt
        return
    for at in skipped:
        # Whatever else is left over follows from this.
        for small in line.starting(at, "small", *_SMALL_CODES)[:1]:
            span = span_of(line.tokens[at : small.end])
            if small.sense.value == "if" and line.scope.grammar.condition:
                yield span, Fault("plain_unwatchable", words=span.text)
                return
            yield (
                span,
                Fault(
                    _SMALL_CODES[small.sense.value], words=span.text, understood=understood, people=_people(line.scope)
                ),
            )
            return
    for run in [each for each in runs if not unknown.isdisjoint(each)] or runs or [list(range(len(line.tokens)))]:
        strange = [at for at in run if at in unknown]
        span = span_of(line.tokens[(strange or run)[0] : (strange or run)[-1] + 1])
        meant = _in_place_of(line, reading, (strange or run)[0])
        if strange:
            verbs, guess = [] if reading.steps else _verbs(line.scope, reading.section), _guess(line, strange[0])
            yield (
                span,
                Fault("plain_unknown", words=span.text, understood=understood, guess=guess, verbs=verbs, people=meant),
            )
        else:
            slips = (each.taken_for for each in line.edges[run[0]] if each.taken_for and each.end == run[-1] + 1)
            guess = next(slips, None)
            yield span, Fault("plain_stray", words=span.text, understood=understood, guess=guess, people=meant)


def _well_known(line: Line, reading: Reading, skipped: Sequence[int]) -> Iterator[Doubt]:
    """Common wordings that the rules have no place for, each with a question of its own."""
    found = [trap[:3] for trap in traps_in(line) if trap.start in skipped]
    for table in tables(line.scope.rules, line.scope.language, "asked"):
        for key, listed in table.items():
            found += [
                (start, end, f"plain_{key}")
                for start, end in _stretches(line, listed, skipped)
                if _suits(key, _step_before(line, reading, start))
            ]
    for start, end, code in found:
        span = span_of(line.tokens[start:end])
        yield span, Fault(code, words=span.text, understood=written(line.scope, reading.steps))


def _suits(key: str, step: Step | None) -> bool:
    """A limb or a miss is asked about only in a step that has zones, and a direction or distance only in a move."""
    slots = step.form.slots.values() if step else ()
    if key in ("away", "distance"):
        return any(slot.required and "point" in slot.kinds and not slot.ranked for slot in slots)
    return key not in ("limb", "wide") or any(slot.aimed_at for slot in slots)


def _step_before(line: Line, reading: Reading, at: int) -> Step | None:
    return next((each for each in reversed(reading.steps) if each.span[:2] < line.tokens[at].span[:2]), None)


def _stretches(line: Line, listed: str, skipped: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Where one of these phrases stands with a word that was skipped."""
    texts = tuple(each.text for each in line.tokens)
    for words in map(words_of, phrases_in(listed)):
        starts = {at - back for at in skipped for back in range(min(len(words), at + 1))}
        yield from ((at, at + len(words)) for at in sorted(starts) if texts[at : at + len(words)] == words)


def lone_ordinals(line: Line, reading: Reading) -> Iterator[Doubt]:
    """In English, "shoot the second" reads as one more shot, though it may stand for Bandit 2."""
    for at in (at for at in range(1, len(line.tokens)) if line.text(at - 1) == "the"):
        end = at + 1 + (line.text(at + 1) == "one")
        is_last = not line.text(end).isalnum() or line.starting(end, "small", "and", "then")
        if is_last and (meant := _numbered(line, at)):
            span, understood = span_of(line.tokens[at - 1 : end]), written(line.scope, reading.steps)
            yield span, Fault("plain_stray", words=span.text, understood=understood, people=meant)


def _numbered(line: Line, at: int) -> list[str]:
    """The enemies whose number this word is the ordinal of."""
    numbers = {f"{each.sense.value:g}" for each in line.starting(at, "number") if each.sense.unit == "th"}
    return [name for name in _people(line.scope) if parted(name)[1] in numbers] if numbers else []


def _in_place_of(line: Line, reading: Reading, at: int) -> list[str]:
    """Whom the word may stand for: by his number, or anybody if its step names nobody and must."""
    step = _step_before(line, reading, at)
    is_wanted = step is not None and any("character" in slot.kinds for slot in step.missing)
    is_parted = step is not None and any(
        each.text in (",", ";", ".") and each.span[:2] > step.span[:2] for each in line.tokens[:at]
    )
    return _numbered(line, at) or (_people(line.scope) if is_wanted and not is_parted else [])


def _people(scope: Scope) -> list[str]:
    others = [who for who in scope.cast if who != scope.who and scope.rules.can_act(scope.cast[who])]
    return [scope.cast[who].name for who in others if scope.is_enemy(who)][:8]


def _verbs(scope: Scope, section: str) -> list[str]:
    forms = [form for form in scope.grammar.steps if section in form.homes] or scope.grammar.steps
    return list(dict.fromkeys(Writer(scope).word(form.verb, "verbs") for form in forms))


def _guess(line: Line, at: int) -> str | None:
    """In the post's own alphabet, and only of words that mean something."""
    scope, typed = line.scope, line.tokens[at].span.text
    phrases = (
        each for phrases in scope.vocabulary.phrases.values() for each in phrases if each.senses[0].kind != "small"
    )
    words = [each.text for each in phrases if len(each.words) == 1 and each.text.isascii() == (scope.language == "en")]
    things = [name for each in scope.things for name in each.names]
    others = [*things, *words] if len(typed) >= _SHORTEST_GUESSED else things
    return nearest(typed, [*_name_words(scope), *others], cutoff=0.78)


def _name_words(scope: Scope) -> list[str]:
    return [word for sheet in scope.cast.values() for name in (sheet.name, *sheet.aliases) for word in name.split()]


def missing_in(scope: Scope, step: Step) -> Iterator[Doubt]:
    writer = Writer(scope)
    if "guarding" in step.marks and any(who in scope.cast and not scope.is_enemy(who) for who in step.people):
        yield step.span, Fault("plain_cover_friend", words=step.span.text)
    for slot in step.missing if "not" not in step.marks else ():
        things = [each.id for each in scope.things if each.kind in slot.kinds]
        values = (
            scope.implied(step.form.verb, slot.key)
            or things
            or sorted(each for each in slot.words if "_" not in each and "character" not in slot.kinds)
        )
        options = [writer.value(slot, each) for each in values] or (_people(scope) if "character" in slot.kinds else [])
        kind = (
            "place" if "point" in slot.kinds and not slot.ranked else "person" if "character" in slot.kinds else "other"
        )
        label, options = writer.word(slot.key), list(dict.fromkeys(options))[:12]
        yield (
            step.span,
            Fault("plain_missing", understood=written(scope, [step]), label=label, kind=kind, options=options),
        )
    for each in step.values:
        yield from missing_in(scope, each.value) if isinstance(each.value, Step) else ()
