"""Carries out the GM's rulings, each at its time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from turnproc.core import events
from turnproc.core.effects import Effect, SecretName, a_turn_later, but_for
from turnproc.core.fields import THE_TESTED, clone
from turnproc.core.groups import members_of
from turnproc.core.models import MAX_CHARACTERS, Game, Sheet, State
from turnproc.core.problems import Fault, KeyPath
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.rulings import (
    Answer,
    CallTest,
    Change,
    Join,
    Leave,
    Narrate,
    OnTest,
    PutEffect,
    Ruling,
    Set,
    Tell,
    Timed,
)
from turnproc.core.shapes import cast_model
from turnproc.core.turn import AnyTurn
from turnproc.engine.erase import erase_mentions
from turnproc.engine.patch import patch
from turnproc.engine.world import bring_in, with_cast


def sheet_of(game: Game, ruling: Join) -> Sheet:
    sheet = cast_model(type(game)).model_validate(clone(ruling.fields))
    sheet.id, sheet.name = ruling.who, sheet.name or ruling.who
    return sheet


def newcomers(rules: AnyRuleset, game: Game, state: State, ruling: Join) -> list[Sheet]:
    """One, or the members of a group. Raises a Fault of the sheet."""
    sheet = sheet_of(game, ruling)
    return members_of(sheet, state.characters, partial(rules.line_up, with_cast(game, state, sheet)))


def about(inner: Ruling, test: CallTest, tested: list[str]) -> Ruling:
    """A ruling in a test's outcome is about the tested, if it names nobody or just those whom the test names."""
    named = getattr(inner, "who", None)
    if named not in (THE_TESTED, [THE_TESTED], test.who):
        return inner
    return inner.model_copy(update={"who": tested if isinstance(named, list) else tested[0]})


def details_of(ruling: Ruling) -> dict[str, Any]:
    """Its keys, as gm.yaml gives them."""
    details = ruling.model_dump(exclude={"verb", "note"}, exclude_unset=True)
    fields: dict[str, Any] = details.pop("fields", {})
    if details.get("who") in (THE_TESTED, [THE_TESTED]):
        del details["who"]
    for key, consequence in ruling.consequences.items() if isinstance(ruling, CallTest) else ():
        if consequence.rulings:
            details[key]["rulings"] = [{each.verb: details_of(each)} for each in consequence.rulings]
    single = {
        key: details[key][0]
        for key in ("who", "against")
        if isinstance(details.get(key), list) and len(details[key]) == 1
    }
    return details | single | fields


def time_of(ruling: Ruling) -> float | str:
    if isinstance(ruling, (Timed, Leave)):
        return ruling.when
    return "end" if isinstance(ruling, Answer) else "start"


class Bench:
    """`notice` is called before and after each ruling, so that secrecy is judged as it stood for each event."""

    def __init__(self, rules: AnyRuleset, turn: AnyTurn, notice: Callable[[], None]) -> None:
        self.rules = rules
        self.turn = turn
        self.notice = notice
        # Newcomers first: any other ruling may name them.
        self.pending: list[tuple[KeyPath, Ruling, float | str]] = [
            (("rulings", index), ruling, time_of(ruling))
            for index, ruling in sorted(enumerate(turn.gm.rulings), key=lambda each: not isinstance(each[1], Join))
        ]
        self.passed: set[float | str] = set()
        """The moments that have come."""
        self.followed: dict[KeyPath, Ruling] = {}

    def reach(self, moment: float | str) -> None:
        self.passed.add(moment)
        if self.pending:
            self._carry_out(lambda when: when == moment or _is_before(when, moment))

    def close(self) -> None:
        """A ruling whose moment never came is carried out before those of the end."""
        self._carry_out(lambda when: when != "end")
        self.passed.add("end")
        while self.pending:
            self._carry_out(lambda _: True)
        for character in self.turn.state.characters.values():
            if character.effects:
                character.effects = list(a_turn_later(character.effects))
        if not self.turn.is_trial:
            _keep_effects_secret(self.turn.events)

    def _carry_out(self, is_due: Callable[[float | str], bool]) -> None:
        due = [each for each in self.pending if is_due(each[2])]
        self.pending = [each for each in self.pending if not is_due(each[2])]
        for path, ruling, when in due:
            self._hear(path, ruling, when)

    def _hear(self, path: KeyPath, ruling: Ruling, when: float | str) -> None:
        self.notice()
        if isinstance(ruling, (Set, Change, CallTest)) and self.turn.state.characters.keys() & ruling.who:
            self.turn.heeded.add(int(path[1]))
        try:
            self._apply(path, ruling, when)
        except Fault as fault:
            if fault.path[:1] != ("rulings",):
                fault.path = (*path, "fields", *fault.path)
            raise
        self.notice()

    def _apply(self, path: KeyPath, ruling: Ruling, when: float | str) -> None:
        turn = self.turn
        at = None if isinstance(when, str) else when
        if isinstance(ruling, Narrate):
            turn.emit(events.Narrated(at=at, text=ruling.text))
        elif isinstance(ruling, Tell):
            turn.emit(events.Whispered(at=at, text=ruling.text, to=ruling.who, audience=ruling.who))
        elif isinstance(ruling, Answer):
            turn.emit(
                events.Narrated(text=ruling.text, target=ruling.who, audience=[ruling.who] if ruling.secret else None)
            )
        if ruling.note or not isinstance(ruling, (Narrate, Tell, Answer)):
            details = details_of(ruling)
            audience = None if ruling.note else ()
            turn.emit(events.Ruled(at=at, ruling=ruling.verb, note=ruling.note, details=details, audience=audience))
        if isinstance(ruling, Join):
            self._join(ruling)
        elif isinstance(ruling, PutEffect):
            put_effect(turn.state, ruling)
        elif isinstance(ruling, CallTest):
            for who in (who for who in ruling.who if who in turn.state.characters):
                self._test(path, who, ruling, when)
        elif isinstance(ruling, (Set, Change, Leave)):
            for who in (who for who in ruling.who if who in turn.state.characters):
                self._rule_on(who, ruling, at)
        elif not isinstance(ruling, (Narrate, Tell, Answer, OnTest)):
            self.rules.apply_ruling(turn, ruling)

    def _join(self, ruling: Join) -> None:
        game, state = self.turn.game, self.turn.state
        sheets = newcomers(self.rules, game, state, ruling)
        if len(state.characters) + len(sheets) > MAX_CHARACTERS:
            raise Fault("too_many_characters", limit=MAX_CHARACTERS)
        for sheet in sheets:
            bring_in(self.rules, game, state, sheet)
            self.notice()
            self.turn.emit(events.Joined(actor=sheet.id))
            self.rules.settle(self.turn, sheet.id)

    def _rule_on(self, who: str, ruling: Set | Change | Leave, at: float | None) -> None:
        turn = self.turn
        character = turn.state.characters[who]
        if isinstance(ruling, Leave):
            turn.emit(events.Departed(actor=who))
            self.notice()
            del turn.state.cast[who]
            turn.state.departed.append(who)
        else:
            was_hidden = character.hidden
            if ruling.fields.get("hidden") and not was_hidden:
                turn.emit(events.Vanished(at=at, actor=who))
                self.notice()
            patch(character, ruling.fields, add=isinstance(ruling, Change))
            self.notice()
            if was_hidden and not character.hidden:
                turn.emit(events.Revealed(at=at, actor=who))
        self.rules.settle(turn, who)
        if isinstance(ruling, Leave):
            erase_mentions(turn.state, [who])

    def _test(self, path: KeyPath, who: str, ruling: CallTest, when: float | str) -> None:
        at, audience = None if isinstance(when, str) else when, () if ruling.secret else None
        first = len(self.turn.events)
        passed, working = self.rules.call_test(self.turn, who, ruling)
        # What the test itself brought about comes after it.
        self.turn.events.insert(
            first,
            events.Tested(
                at=at, actor=who, attribute=ruling.attribute, passed=passed, workings=[working], audience=audience
            ),
        )
        if consequence := ruling.success if passed else ruling.failure:
            if consequence.text:
                told = [who] if ruling.secret else None
                self.turn.emit(events.Narrated(at=at, target=who, text=consequence.text, follows=True, audience=told))
            patch(self.turn.state.characters[who], consequence.fields)
        self.rules.settle(self.turn, who)
        for index, inner in enumerate(consequence.rulings if consequence else ()):
            self._follow(
                (*path, "success" if passed else "failure", "rulings", index), about(inner, ruling, [who]), when
            )

    def _follow(self, path: KeyPath, ruling: Ruling, now: float | str) -> None:
        """A ruling of a test's outcome: at once, unless it names a later time. People come and go as the turn ends."""
        if path in self.followed and self.followed[path] == ruling:
            return  # it is not about the tested, and another of them has set it off
        self.followed[path] = ruling
        when = time_of(ruling) if "when" in ruling.model_fields_set else now
        if isinstance(ruling, Join) or (isinstance(ruling, Leave) and not when == now == time_of(ruling)):
            when = "end"
        elif not isinstance(ruling, (Timed, Leave, Answer)):
            # The rules look in gm.yaml for the rulings that last the turn.
            self.turn.heeded.add(len(self.turn.gm.rulings))
            self.turn.gm = self.turn.gm.model_copy(update={"rulings": [*self.turn.gm.rulings, ruling]})
        if when in self.passed or when == now:
            self._hear(path, ruling, now)
        else:
            self.pending.append((path, ruling, when))


def put_effect(state: State, ruling: PutEffect) -> None:
    for character in (state.characters[who] for who in ruling.who if who in state.characters):
        character.effects = but_for(character.effects, ruling.name)
        if ruling.turns != 0:
            character.effects.append(Effect(**{key: clone(getattr(ruling, key)) for key in Effect.model_fields}))


def _keep_effects_secret(record: list[events.Event]) -> None:
    def kept(working: events.Working) -> events.Working:
        labels = (term.label for each in working.sums for term in each.terms)
        if not (bearers := {label.bearer for label in labels if isinstance(label, SecretName)}):
            return working
        return working._replace(private=True, gm_only=working.gm_only or bearers != {working.owner})

    for event in record:
        if event.workings:
            event.workings = [kept(each) for each in event.workings]


def _is_before(when: float | str, moment: float | str) -> bool:
    return not isinstance(when, str) and not isinstance(moment, str) and when < moment
