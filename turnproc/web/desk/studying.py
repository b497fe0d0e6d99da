"""Odds and explanations at the desk."""

import json
from contextlib import suppress
from time import monotonic

from turnproc.campaign.explaining import explain_rule, explained, stored_events
from turnproc.campaign.order_edits import coming
from turnproc.core.events import workings_from
from turnproc.core.problems import refusal
from turnproc.engine.odds import Tally, Trial, merge, run_trials
from turnproc.render.arithmetic import working_steps
from turnproc.render.markup import untagged
from turnproc.render.phrasebook import Phrasebook
from turnproc.web.desk.playing import try_turn
from turnproc.web.desk.sitting import Data, Sitting, action

_MOST_TRIALS, _BATCH, _SECONDS = 1000, 20, 2


@action
def odds(sitting: Sitting, who: str) -> Data:
    """Of his order against all the others as they now stand, with the true numbers. The desk does not wait long."""
    with sitting.opened() as campaign:
        intake, rules, game = coming(campaign), campaign.setup.rules, campaign.setup.game
    state, book = (intake.reader.opened or intake.reader.briefing).state, sitting.book(campaign, intake.reader.everyone)
    orders = {each: sent.order for each, sent in intake.chosen.items() if sent.order and sent.is_valid}
    orders = {each: order for each, order in orders.items() if each in state.characters}
    if who not in orders:
        raise refusal("", "no_such_character", value=who, guess=None)
    if not rules.rolls:
        return {
            "lines": [untagged(book.note("status", note)) for note in rules.forecast(game, state, who, orders[who])]
        }
    players = [each for each in orders if not state.characters[each].npc and each not in intake.gm.orders]
    trial = Trial(rules.name, game, state, orders, who, () if game.player_rolls == "any" else tuple(players))
    tallies, trials, end = dict[str, Tally](), 0, monotonic() + _SECONDS
    while trials < _MOST_TRIALS and (not trials or monotonic() < end):
        merge(tallies, run_trials(trial, range(trials, trials := trials + _BATCH)))
    measures = [
        {"name": book.text(f"status.odds.{name}"), "chance": tally.is_chance}
        | dict(zip(("mean", "margin"), tally.estimate(trials), strict=True))
        for name, tally in tallies.items()
    ]
    return {"trials": trials, "measures": measures}


@action
def explain_turn(sitting: Sitting, turn: int) -> Data:
    """Every event of a played turn or of the coming one, with its arithmetic and its rules."""
    with sitting.opened(playing=True) as campaign:
        if turn <= campaign.last:
            events, cast = stored_events(campaign, turn)
        else:
            run = try_turn(campaign, new_key=True, sketch=True)
            played = run.stopped or run.played[-1]
            events, cast = json.loads(played.outputs.out["events.json"])["events"], played.outcome.cast
        book, found = sitting.book(campaign, cast), []
        for number, event in enumerate(events, start=1):
            with suppress(ValueError, TypeError, KeyError):
                first, *rest = explained(book, event, number)
                found.append([f"№{number} {_title(book, event, first.removeprefix(f'№{number} '))}", *rest])
        return {"events": found}


def _title(book: Phrasebook, event: Data, told: str) -> str:
    """Out of its story an event must say whose it is, and a bare roll is known by all that was rolled."""
    actor, target = (
        str(book.person(who)) if (who := event.get(key)) in book.cast else "" for key in ("actor", "target")
    )
    if told == book.text("post.untold.sums"):
        rolled = (working_steps(book, each)[0].rstrip(":") for each in workings_from(event.get("workings", ())))
        told = ", ".join(dict.fromkeys(each.removeprefix(f"{actor}, ") for each in rolled))
    elif actor in told:
        return told
    who = " → ".join(filter(None, (actor, target)))
    return f"{who}: {told}" if who else told


@action
def rule(sitting: Sitting, id: str) -> Data:
    with sitting.opened() as campaign:
        return {"lines": explain_rule(id, sitting.language or campaign.setup.game.language, campaign.setup.rules)}
