"""The desk's actions on the coming turn's orders."""

import base64
from functools import cache
from typing import Any

from turnproc.campaign import editing, order_edits
from turnproc.campaign.choices import Choice, choices_for
from turnproc.campaign.importing import accept_order
from turnproc.campaign.orders import OrderReader, stem
from turnproc.campaign.setup import speaking
from turnproc.campaign.stops import stops_of
from turnproc.core.problems import Problem
from turnproc.files.folder import File
from turnproc.web.desk.composing import with_step
from turnproc.web.desk.order_cards import problems_of, reading
from turnproc.web.desk.sitting import Data, Sitting, action
from turnproc.web.desk.stamps import reader_of

_MOST_MENDED = 3


@action
def drop_order(sitting: Sitting, name: str, data: str) -> Data:
    """`data` is base64, so that the file's own encoding reaches the reader."""
    with sitting.opened(writing=True) as campaign:
        file = File(name, base64.b64decode(data))
        if stops_of(campaign.folder, campaign.last + 1):
            imported = accept_order(campaign, file, stem(name))
            return {"names": [imported.cast[each.who].name for each in imported.orders if each.who]}
        names, after = editing.drop_order(campaign, file), order_edits.coming(campaign)
        own = [each for who, each in after.chosen.items() if after.reader.everyone[who].name in names]
        is_overruled = any(each.who in after.gm.orders for each in own)
        return {"names": names, "overruled": is_overruled, "faulty": not all(each.is_valid for each in own)}


@action
def withdraw_order(sitting: Sitting, who: str) -> None:
    """The one that gm.yaml gives him, if any; or else all his files."""
    with sitting.opened(writing=True) as campaign:
        intake = order_edits.coming(campaign)
        if any(who in (each, sent.group) for each, sent in intake.chosen.items() if each in intake.gm.orders):
            order_edits.drop_gm_orders(campaign, intake.reader, who)
        else:
            editing.withdraw_order(campaign, who)


@action
def dismiss_file(sitting: Sitting, name: str) -> None:
    with sitting.opened(writing=True) as campaign:
        order_edits.dismiss_file(campaign, name)


@action
def write_order(sitting: Sitting, who: str, text: str, instead_of: str = "") -> None:
    with sitting.opened(writing=True) as campaign:
        order_edits.write_order(campaign, who, text, instead_of)


@action
def try_order(sitting: Sitting, who: str, text: str) -> Data:
    """How the text would be read as his, with ways to mend its first errors. Nothing is stored."""
    reader = reader_of(sitting)
    with speaking(reader.setup.game.language, reader.setup.rules):
        sent = order_edits.read_as(reader, who, text := order_edits.signed(reader, who, text))
        read, problems = reading(sitting.book(reader, reader.everyone), reader, sent), problems_of(sent)
        errors = [pair for pair in zip(problems, read["problems"], strict=True) if pair[0].is_error]
        for problem, said in errors[:_MOST_MENDED]:
            said["choices"] = [each._asdict() for each in _choices(reader, who, text, problem, problems)]
        return read


def _choices(reader: OrderReader, who: str, text: str, problem: Problem, problems: list[Problem]) -> list[Choice]:
    @cache
    def read(mended: str) -> list[Problem]:
        return problems_of(order_edits.read_as(reader, who, mended))

    def of_words(found: list[Problem]) -> list[Problem]:
        return [each for each in found if each.is_error and not each.fault.rule]

    found = choices_for(text, problem, sum(each.is_error for each in problems), read)
    if found or problem.fault.code != "plain_ambiguous":
        return found
    # Rules are checked only once the words are clear, so every reading may bring a broken one to light.
    return choices_for(text, problem, len(of_words(problems)), lambda each: of_words(read(each)))


@action
def add_step(sitting: Sitting, who: str, text: str, track: str, step: dict[str, Any]) -> Data:
    """The text with one more step in it. Nothing is stored."""
    with sitting.opened() as campaign:
        reader = order_edits.coming(campaign).reader
        return {"text": with_step(reader, who, text, track, step)}


@action
def waive(sitting: Sitting, who: str, rule: str) -> None:
    with sitting.opened(writing=True) as campaign:
        intake = order_edits.coming(campaign)
        rules = {each: [*intake.gm.waive.get(each, ()), rule] for each in intake.reader.groups.groups.get(who, [who])}
        rules = {each: list(dict.fromkeys(ids)) for each, ids in rules.items()}
        editing.edit_gm(campaign, lambda gm: gm.update({"waive": intake.gm.waive | rules}))
