"""A game folder, opened."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from turnproc.campaign.backdrops import fetch_backdrop
from turnproc.campaign.copies import refuse_copy
from turnproc.campaign.intake import Intake, take_in
from turnproc.campaign.records import Record, digest, read_record
from turnproc.campaign.setup import Setup, read_game, read_state, speaking
from turnproc.campaign.sheet_edits import SheetEdits, opening_edits, sheets_taken
from turnproc.core.models import State
from turnproc.core.problems import Fault, Place, Problem, Refusal
from turnproc.core.rulings import GmFile
from turnproc.engine.edits import Data
from turnproc.engine.play import Outcome
from turnproc.engine.world import carried_on, opening_state
from turnproc.files.folder import File, Folder
from turnproc.files.source import GAME_LIMIT, ORDER_LIMIT, STATE_LIMIT, decode
from turnproc.files.transaction import is_unfinished, locked
from turnproc.language.lexicon import cast_names


@dataclass
class Campaign:
    """A game on disk: its rules and cast, and how far it has got."""

    folder: Folder
    setup: Setup
    game_file: File
    last: int
    """The last finished turn; 0 before the first."""

    def state_after(self, turn: int, setup: Setup | None = None) -> State:
        """As the next turn opens."""
        setup = setup or self.setup
        if turn == 0:
            return opening_state(setup.rules, setup.game)
        refuse_copy(self.folder, turn, setup.game.characters)
        stored = read_state(setup, self.folder.read(self.folder.state(turn), STATE_LIMIT), turn)
        return carried_on(setup.rules, setup.game, stored)

    def take_in(self, state: State, before: Record | None = None, setup: Setup | None = None) -> Intake:
        """The input of the turn that follows this state. `before` is the last turn's record, if not yet stored."""
        turn = state.turn + 1
        before = before or read_record(self.folder, state.turn)

        @cache
        def played() -> set[str]:
            records = [before, *(read_record(self.folder, earlier) for earlier in range(1, state.turn))]
            return {known for record in records if record for known in record.orders.values()}

        files, gm_file = self.folder.order_files(turn), self.folder.gm_file(turn)
        own = self._animated_as_before(setup or self.setup, turn)
        intake = take_in(own, state, gm_file, files, lambda file: digest(file.data) in played())
        intake.problems += self.folder.unread_files(turn)
        if state.turn:
            intake.problems += SheetEdits(intake.setup, state, intake.gm, self._taken(state, before)).problems
        if before and state.turn and setup is None:
            intake.problems += self._other_edits(before, state)
        intake.problems += self._filled_briefs(intake)
        return intake

    def _animated_as_before(self, setup: Setup, turn: int) -> Setup:
        """An animation that the GM has asked for is drawn anew with its turn."""
        # A check opens the game too, and must not pay for all that writes a post.
        from turnproc.campaign.outputs import GIF

        if setup.game.post.gif or turn > self.last or not self.folder.has(self.folder.turn(turn) / "out" / GIF):
            return setup
        post = setup.game.post.model_copy(update={"gif": True})
        return replace(setup, game=setup.game.model_copy(update={"post": post}))

    def _taken(self, state: State, record: Record | None) -> dict[str, Data]:
        """If the last turn's record is gone, an earlier one serves."""
        earlier = (read_record(self.folder, turn) for turn in range(state.turn, 0, -1))
        return sheets_taken(self.setup, record or next(filter(None, earlier), None)) if state.turn else {}

    def note_cast(self, record: Record, intake: Intake, outcome: Outcome, before: Record | None) -> None:
        """In the record of the turn that was played. Its rulings settle today's edits too, if it is played again."""
        record.entered = self._taken(intake.state, before)
        for setup in (intake.setup, *[self.setup] * (intake.setup is not self.setup and bool(intake.state.turn))):
            record.entered = SheetEdits(setup, intake.state, intake.gm, record.entered).taken
        gone = [who for who in outcome.cast if who not in outcome.state.characters]
        record.left = {who: outcome.cast[who].model_dump(mode="json") for who in gone}

    def unsettled(self, state: State, record: Record | None = None, *, rulings: bool = True) -> list[Problem]:
        """The edits to sheets that the turn after this state will not take in, by its `rulings` or without them."""
        state, taken = carried_on(self.setup.rules, self.setup.game, state), self._taken(state, record)
        problems = SheetEdits(self.setup, state, GmFile.model_construct(), taken).problems
        if problems and rulings and (file := self.folder.gm_file(state.turn + 1)):
            return SheetEdits(self.setup, state, take_in(self.setup, state, file, []).gm, taken).problems
        return problems

    def _other_edits(self, before: Record, state: State) -> Iterator[Problem]:
        for who in state.arriving:
            yield Problem(Place(self.game_file.name), Fault("sheet_added", severity="warning", id=who))
        if before.game != decode(*self.game_file, GAME_LIMIT).text:
            yield from opening_edits(self.setup, state, before)

    def _filled_briefs(self, intake: Intake) -> Iterator[Problem]:
        """An order that was written into the brief where it lies."""
        turn = self.folder.turn(intake.state.turn + 1)
        for path in (turn / "briefs" / f"{who}.yaml" for who in intake.missing):
            with suppress(Refusal):
                if self.folder.has(path):
                    sent = intake.reader.read(self.folder.read(path, ORDER_LIMIT))[0]
                    unfilled = self.setup.rules.order_model(character=sent.who, turn=intake.state.turn + 1)
                    if not sent.is_valid or (sent.order and sent.order.model_dump() != unfilled.model_dump()):
                        yield Problem(Place(str(path)), Fault("brief_filled", severity="warning", home=turn / "orders"))


@contextmanager
def opened(root: Path, *, writing: bool = False, confined: bool = False, drafting: bool = False) -> Iterator[Campaign]:
    """Problems raised inside are worded in the game's language. While `drafting`, the cast may be empty."""
    folder = Folder(root, confined=confined)
    game_file, notes = folder.game_file(), list[Problem]()
    setup = read_game(game_file, folder.own_templates(notes), drafting=drafting)
    setup.problems += notes + folder.unused_templates(setup.own)
    fetch_backdrop(folder, setup)
    with speaking(setup.game.language, setup.rules), locked(root) if writing or is_unfinished(root) else nullcontext():
        last, names = folder.last_done(), cache(lambda: setup.lexicon(cast_names(setup.game.characters)))
        setup.problems += folder.misplaced_files(last, lambda name: bool(names().ids(name, "character")))
        yield Campaign(folder, setup, game_file, last)
