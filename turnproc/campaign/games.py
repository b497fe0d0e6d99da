"""A game folder, opened."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from turnproc.campaign.intake import Intake, take_in
from turnproc.campaign.records import Record, digest, read_record, sheet_digests
from turnproc.campaign.setup import Setup, read_game, read_state, speaking
from turnproc.core.models import State
from turnproc.core.problems import Fault, Place, Problem
from turnproc.engine.world import carried_on, opening_state
from turnproc.files.folder import File, Folder
from turnproc.files.source import STATE_LIMIT
from turnproc.files.transaction import is_unfinished, locked


@dataclass
class Campaign:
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
        stored = read_state(setup, self.folder.read(self.folder.state(turn), STATE_LIMIT), turn)
        return carried_on(setup.rules, setup.game, stored)

    def take_in(self, state: State, before: Record | None = None, setup: Setup | None = None) -> Intake:
        """The input of the turn that follows this state. `before` is the last turn's record, if not yet stored."""
        turn = state.turn + 1
        files = self.folder.order_files(turn)
        intake = take_in(setup or self.setup, state, self.folder.gm_file(turn), files)
        intake.problems += self.folder.unread_files(turn)
        if before := before or read_record(self.folder, state.turn):
            old = {file.name for file in files if digest(file.data) in before.orders.values()}
            for each in intake.chosen.values():
                if each.place.file in old and each.order and each.order.turn is None:
                    each.problems.append(Problem(each.place, Fault("old_order", turn=turn)))
                    intake.problems.append(each.problems[-1])
            if state.turn and setup is None:
                intake.problems += self._edited_sheets(before)
        return intake

    def _edited_sheets(self, before: Record) -> Iterator[Problem]:
        for who, now in sheet_digests(self.setup.game).items():
            if before.sheets.get(who, now) != now:
                yield Problem(Place(self.game_file.name), Fault("sheet_edited", severity="warning", id=who))


@contextmanager
def opened(root: Path, *, writing: bool = False, confined: bool = False) -> Iterator[Campaign]:
    """Problems raised inside are worded in the game's language."""
    folder = Folder(root, confined=confined)
    game_file = folder.game_file()
    setup = read_game(game_file, folder.own_templates())
    with speaking(setup.game.language, setup.rules), locked(root) if writing or is_unfinished(root) else nullcontext():
        yield Campaign(folder, setup, game_file, folder.last_done())
