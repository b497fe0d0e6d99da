"""Finds where a post's prose ends and its plan begins.

Headings say where the plan begins; failing them, the first sentence that reads as steps. A sentence that only looks
like steps goes into the plan as well, where it is asked about: as prose it would be published and not played.
"""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, takewhile

from turnproc.plain.headings import PLAN, ROLLS
from turnproc.plain.meanings import QUOTES
from turnproc.plain.rows import Part, is_numbered
from turnproc.plain.scope import Scope
from turnproc.plain.sentences import Sentence, heading_of, sentence_starts, sentences_in
from turnproc.plain.tokens import Span, Token, span_of

HEAD = 8
"""In tokens, the longest heading."""
_LONGEST_RUN = 80
_LONGEST_KEY = 16
"""In tokens, of a line above the headings that may yet be a tactic or the moves."""


def headings_in(scope: Scope, part: Part) -> dict[int, str]:
    """By the sentence that each opens. Inside a line, a heading needs its colon."""
    tokens = part.tokens
    starts = [] if part.row.verbatim else sentence_starts(tokens, brackets=True)
    starts = [at for at in starts if not at or any(each.text == ":" for each in tokens[at : at + HEAD])]
    return {at: section for at in starts if (section := heading_of(scope, tokens[at:]))}


def _heads_list(sentence: Sentence, following: Sequence[Part]) -> bool:
    """«Ну держись.» above a numbered list is prose: it has no step in its author's own voice."""
    is_own = any(map(sentence.line.is_own_voice, range(len(sentence.line.tokens))))
    return not is_own and any(is_numbered(each.tokens) for each in following)


class PlanStart:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.like_steps: list[tuple[Span, set[str]]] = []
        """Sentences that were left to the prose though they could be steps, with their verbs."""
        self._read: dict[Part, list[Sentence]] = {}
        self._is_resumed = False

    def find(
        self, part: Part, headings: dict[int, str], later: set[str], following: Sequence[Part], *, is_resumed: bool
    ) -> int | None:
        """The token at which the plan begins in this part. With `is_resumed`, some of the plan stands above it."""
        self._is_resumed = is_resumed
        tokens, starts = part.tokens, sentence_starts(part.tokens)
        for start in sorted({*starts, *headings}):
            rest = Sentence(self.scope, tokens[start:])
            if start in headings:
                # «Движение — жизнь» is a saying.
                has_colon = any(each.text == ":" for each in tokens[start : start + HEAD])
                return start if has_colon or not rest.line.unknown() or rest.has_verb else None
            end = next((at for at in starts if at > start), len(tokens))
            if start and self._is_still_spoken(tokens, start, end, following):
                continue
            # A full stop may only end a shortened word, or a part of one step.
            end = (
                len(tokens)
                if end == len(tokens)
                or rest.numbered
                or ("actions" not in later and len(rest.tokens) < _LONGEST_RUN and rest.is_one_run)
                else end
            )
            headed = later | {name for at, name in headings.items() if at >= end}
            if not any(start < at <= start + 2 for at in headings):
                sentence = rest if end == len(tokens) else Sentence(self.scope, tokens[start:end])
                if self._opens_plan(sentence, headed - {ROLLS}, part._replace(start=part.start + end), following):
                    return start
        return None

    def _is_still_spoken(self, tokens: Sequence[Token], start: int, end: int, following: Sequence[Part]) -> bool:
        """«— Ни с места. Руки вверх!» is all speech. After a dash, only a calm sentence may be the post's one plan."""
        closers = ""
        for token in (each for each in tokens[:start] if each.text not in ("'", "‘")):
            closers = "" if token.text in closers else closers or QUOTES.get(token.text, "")
        if closers and any(token.text in closers for token in tokens[start:]):
            return True
        if tokens[0].text != "-" or sum(token.text == "-" for token in tokens[:start]) % 2 == 0:
            return False
        below = (
            each for part in following if part.tokens and part.tokens[0].text != "-" for each in self._sentences([part])
        )
        has_plan = any(each.numbered or (each.verbs and not each.is_story) for each in below)
        return (
            has_plan or tokens[end - 1].text in ("!", "?") or any(headings_in(self.scope, each) for each in following)
        )

    def _opens_plan(self, sentence: Sentence, headed: set[str], rest: Part, following: Sequence[Part]) -> bool:
        """`headed` holds the sections whose headings are yet to come."""
        if sentence.numbered:
            return not headed or sentence.has_verb
        if sentence.heads_branch:
            return True
        if (verdict := self._opens_with_condition(sentence, headed, following)) is not None:
            return verdict
        if (headed & {PLAN, "actions"} and len(sentence.tokens) > _LONGEST_KEY) or sentence.is_dialogue:
            return False
        if sentence.reading:
            steps = sentence.reading.steps
            if any(PLAN in headed or headed.issuperset(step.form.homes) for step in steps):
                self.like_steps += [] if sentence.is_story else [(span_of(sentence.tokens), sentence.verbs)]
                return False
            return not sentence.is_story or (
                not headed & set(self.scope.grammar.tracks) and self._is_told_plan(sentence, rest, following)
            )
        if headed & {PLAN, "actions"}:
            return False
        if sentence.has_verb and any(each.verbs and each.goes_on for each in islice(self._sentences([rest]), 1)):
            return sentence.opens_with_verb or not sentence.in_past
        if sentence.only_mentions and (self._is_within_story(rest, following) or _heads_list(sentence, following)):
            return False
        if sentence.is_story:
            is_near = sentence.has_verb and sentence.is_mostly_known and not headed
            return is_near and self._is_told_plan(sentence, rest, following)
        if sentence.looks_like_steps:
            return not headed or sentence.is_hasty
        if (
            sentence.opens_with_verb
            and not headed
            and not any(each.verbs for each in self._sentences([rest, *following]))
        ):
            return True
        # An unknown deed straight before known ones is a step too.
        beside = [rest] if rest.tokens else [each for each in following[:1] if not each.row.after_blank]
        return not headed and sentence.is_of_himself and any(each.verbs for each in self._sentences(beside))

    def _opens_with_condition(self, sentence: Sentence, headed: set[str], following: Sequence[Part]) -> bool | None:
        """It is of the plan if its own steps read, whatever the condition. One that stays prose gets a warning."""
        steps = None if sentence.is_dialogue else sentence.conditional_steps
        if steps is None:
            return None
        if steps.is_story or not steps.has_verb:
            return False if steps.is_story and sentence.is_finished and self._has_plan_below(following) else None
        is_polished = bool(steps.line.unknown()) and sentence.is_finished and not sentence.is_hasty
        if headed & {PLAN, "actions"} or (is_polished and self._has_plan_below(following)):
            self.like_steps += [(span_of(sentence.tokens), {"if"})] * steps.opens_with_verb
            return False
        return True if steps.opens_with_verb or not steps.line.unknown() else None

    def _has_plan_below(self, following: Sequence[Part]) -> bool:
        below = list(dropwhile(lambda each: not (each.row.after_blank or is_numbered(each.tokens)), following))
        return any(each.numbered or (each.verbs and not each.is_story) for each in self._sentences(below))

    def _is_within_story(self, rest: Part, following: Sequence[Part]) -> bool:
        """Its line tells a story, and a paragraph further down is a plan."""
        below = list(dropwhile(lambda each: not each.row.after_blank, following))
        return any(each.is_story for each in self._sentences([rest._replace(start=0)])) and any(
            each.verbs and not each.is_story for each in self._sentences(below)
        )

    def _is_told_plan(self, sentence: Sentence, rest: Part, following: Sequence[Part]) -> bool:
        """«Кейт стреляет в Билли.» is the plan, unless the story goes on, or a plan of its own comes later."""
        near = [rest, *takewhile(lambda each: not each.row.after_blank, following)]
        if (
            sentence.in_past
            or self._is_resumed
            or any(each.is_story and not each.is_mostly_known for each in self._sentences(near))
        ):
            return False
        # He who numbers his steps has put them all on the list.
        if any(is_numbered(each.tokens) for each in following):
            return False
        if self._is_only_a_gesture(sentence, near):
            self.like_steps.append((span_of(sentence.tokens), sentence.verbs))
            return False
        own = {sense.value for sense in sentence.line.senses() if sense.kind == "verb"}
        if any(each.verbs & own and not each.is_story for each in self._sentences(near)):
            return False
        return not any(
            each.verbs or (each.looks_like_steps and not each.is_story)
            for each in self._sentences(following[len(near) - 1 :])
        )

    def _is_only_a_gesture(self, sentence: Sentence, near: Sequence[Part]) -> bool:
        """«Мэри целится.» is too little for a step, or is told of somebody else, and a plan follows it."""
        is_partial = sentence.reading is not None and all(step.missing for step in sentence.reading.steps)
        below = (each for each in self._sentences(near) if not each.is_story)
        return (is_partial or sentence.tells_of_another) and any(each.verbs or each.looks_like_steps for each in below)

    def _sentences(self, parts: Sequence[Part]) -> Iterator[Sentence]:
        for part in parts:
            if part not in self._read:
                self._read[part] = list(sentences_in(self.scope, part.tokens))
            self.scope.spend(len(self._read[part]))
            yield from self._read[part]
