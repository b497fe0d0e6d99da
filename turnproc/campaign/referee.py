"""Judges an order that has been read, however it was written."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Self

from turnproc.campaign.briefs import Briefing
from turnproc.campaign.rolls import Namer, apply_roll_policy, credit_the_gm, take_dice_lines
from turnproc.campaign.setup import Setup
from turnproc.campaign.submissions import Submission
from turnproc.campaign.submissions import stem as stem
from turnproc.core.groups import groups_of
from turnproc.core.models import Order, State
from turnproc.core.problems import Fault, Place, Problem
from turnproc.core.rulings import GmFile
from turnproc.engine.checks import check_order
from turnproc.engine.views import View
from turnproc.files import brief_block
from turnproc.files.document import Document
from turnproc.files.forum_dice import DiceLine
from turnproc.files.repairs import Keys
from turnproc.files.source import Source
from turnproc.language.lexicon import Lexicon, cast_names

_REVISION = re.compile(r"[ ._-]*(\(\d+\)|v?\d+)$")
_OF_NAMES = ("unknown_character", "plain_whisper_to")


def _of_the_fog(problems: list[Problem]) -> list[Problem]:
    """It is said alike whether or not the word names somebody unseen (A-H.61)."""
    lacking = {each.place.line for each in problems if each.fault.values.get("kind") in ("person", "place")}

    def may_be_a_name(problem: Problem) -> bool:
        is_a_word = problem.fault.code == "plain_unknown"
        return is_a_word and (problem.place.line in lacking or problem.fault.values["words"][:1].isupper())

    places = [each.place for each in problems if each.fault.code in _OF_NAMES or may_be_a_name(each)]
    return [Problem(place, Fault("unknown_in_fog", rule="A-H.61", severity="note")) for place in places[:1]]


class Referee:
    """Checks each order against what its author knew as the turn opened.

    `opened` is the state after the GM's opening rulings: an order that is legal only then is accepted too.
    `author` is given when the state comes from his brief, and so is already no more than he knows.
    """

    def __init__(
        self,
        setup: Setup,
        state: State,
        gm: GmFile | None = None,
        opened: State | None = None,
        *,
        author: str | None = None,
    ) -> None:
        self.setup = setup
        self.gm = gm or GmFile.model_construct()
        self.author = author
        self.briefing = Briefing(setup, state)
        self.opened = Briefing(setup, opened) if opened else None
        self.everyone = {**state.characters, **(opened.characters if opened else {})}
        self.lexicon = setup.lexicon(cast_names(self.everyone))
        self.keys = Keys(self.lexicon, setup.rules.order_model)
        self.groups = self.lexicon.with_groups(groups_of(self.everyone))

    def group_named_by(self, name: str) -> str | None:
        """The group that a file's name stands for. `bandit2.yaml` is a member's, though, and no second version."""
        is_own = len(self.lexicon.ids(stem(name), "character")) == 1
        return self.groups.group(stem(name)) or (None if is_own else self.groups.group(_REVISION.sub("", stem(name))))

    def able_members(self, group: str) -> list[str]:
        """Those whom its order reaches. If none can act, the first, so that the GM is told why."""
        members = list(self.groups.groups.get(group, ()))
        return [who for who in members if self.setup.rules.can_act(self.everyone[who])] or members[:1]

    def for_members(self, group: str) -> Iterator[Self]:
        """For each of them, a referee to whom the group's name means that member."""
        for who in self.able_members(group):
            referee = copy(self)
            referee.lexicon = self.lexicon.with_groups({group: [who]}, first_will_do=True)
            yield referee

    def named_by(self, name: str) -> str | None:
        """The character whom a file's name stands for: `ann.yaml`, `Ann Doyle (2).txt`."""
        for text in (stem(name), _REVISION.sub("", stem(name))):
            if len(ids := self.lexicon.ids(text, "character")) == 1:
                return ids[0]
        return None

    def doubts(self, source: Source, submission: Submission, by_name: str | None) -> Iterator[Problem]:
        who, place = submission.who, submission.place
        assert who
        if by_name not in (None, who) and not self._is_unknown(by_name, who):
            yield Problem(place, Fault("other_file_name", severity="warning", who=who, other=by_name))
        if submission.order and submission.order.turn is None and submission.is_valid and submission.form == "yaml":
            yield Problem(place, Fault("no_turn", severity="warning", turn=self.briefing.state.turn + 1))
        if not self.author and who in self.briefing.state.characters and self.briefing.is_stale(source, who):
            line = (brief_block.first_line(source.lines) or 0) + 1
            yield Problem(Place(source.name, line), Fault("stale_brief", severity="warning", who=who))

    def _is_unknown(self, other: str | None, who: str) -> bool:
        side = self.briefing.side_of(who)
        return other in self.briefing.hidden or (side is not self.briefing and other not in side.state.characters)

    def views(self, who: str, *, by_gm: bool = False) -> Iterator[tuple[View, bool]]:
        """What an order for this character may be checked against, and whether it is the GM's."""
        if self.author:
            yield View(self.setup.game, self.briefing.state), False
            return
        by_gm = by_gm or self.everyone[who].npc
        for briefing in filter(None, (self.opened, self.briefing) if by_gm else (self.briefing, self.opened)):
            if who in briefing.state.characters:
                yield View(self.setup.game, briefing.state) if by_gm else briefing.of(who), by_gm

    def lexicon_of(self, view: View) -> Lexicon:
        lexicon = Setup(self.setup.rules, view.game).lexicon(cast_names(view.state.characters), view.state)
        return lexicon.with_groups(self.lexicon.groups, first_will_do=True) if self.lexicon.groups else lexicon

    def judge(
        self,
        document: Document[Order],
        who: str,
        view: View,
        dice: list[DiceLine],
        *,
        by_gm: bool,
        namer: Namer | None = None,
    ) -> Submission:
        """`namer` says which roll a dice line is for; by default the line must name it."""
        rules, order, problems = self.setup.rules, document.value, list(document.problems)
        if order is not None:
            order.character = who
            faults = list(check_order(rules, view, who, order, by_gm=by_gm))
            for fault in faults:
                if fault.rule in self.gm.waive.get(who, ()) and fault.severity == "error":
                    fault.severity = "warning" if fault.is_impossible else "note"
                    fault.values["waived"] = True
            problems += document.locate(faults)
            policy = "any" if by_gm else self.setup.game.player_rolls
            problems += document.locate(apply_roll_policy(order, policy))
            problems += take_dice_lines(rules, self.lexicon, order, dice, policy, namer)
            if by_gm:
                credit_the_gm(order)
        if view.game.fog and not by_gm:
            problems += _of_the_fog(problems)
        return Submission(document.place(), who, order, problems, view)
