"""All that the page shows of the coming turn, and the stamp by which it knows that this is still so."""

from collections.abc import Iterator

from turnproc.campaign import editing
from turnproc.campaign.checking import verdict_on
from turnproc.campaign.games import Campaign
from turnproc.campaign.intake import Intake
from turnproc.campaign.own_names import doubtful_genders
from turnproc.campaign.records import digest
from turnproc.campaign.scene_edits import scene_key, scenery_of
from turnproc.campaign.status import status_of
from turnproc.core.problems import Problem, Refusal
from turnproc.engine.bench import details_of
from turnproc.engine.views import View
from turnproc.files.folder import File, find_yaml
from turnproc.files.source import GAME_LIMIT, decode
from turnproc.files.written import as_written, differences
from turnproc.render.dialects import dialect_names
from turnproc.render.map_style import scene_data, side_colours
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.standing import condition_row
from turnproc.render.untold import ruling_text
from turnproc.web.desk.game_list import list_page, list_stamp, ways_to_begin
from turnproc.web.desk.order_cards import OrderCards
from turnproc.web.desk.rulings import listed_rulings, named_things
from turnproc.web.desk.sitting import Data, Sitting, action, told
from turnproc.web.desk.stamps import keep_reader, stamp_of
from turnproc.web.desk.threads import held_orders

_NOT_SETTINGS = ("format", "ruleset", "characters", "scene", "map")
_NOT_EXTRAS = ("format", "narration", "rulings", "orders", "use")


def _editable(file: File) -> Data:
    return {"text": decode(*file, GAME_LIMIT).text, "base": digest(file.data)}


@action
def stamp(sitting: Sitting) -> Data:
    """It changes whenever a command, an editor or another tab changes what the page shows."""
    return {"stamp": list_stamp(sitting) if sitting.root is None else stamp_of(sitting)}


@action
def look(sitting: Sitting) -> Data:
    """Everything that the page shows of the coming turn."""
    if sitting.root is None:
        return list_page(sitting)
    root = sitting.root.resolve()
    seen = {"folder": sitting.mark, "folder_name": root.name, "path": str(root), **(stamp(sitting) or {})}
    try:
        if find_yaml(sitting.root, "game") is None and not sitting.folder.last_done():
            return seen | {"language": sitting.language or sitting.fallback, "new": ways_to_begin()}
        seen["game"] = _editable(sitting.folder.game_file())
        with sitting.opened() as campaign:
            return seen | _coming_turn(sitting, campaign, seen["stamp"])
    except Refusal as refused:
        language = sitting.language or refused.language or sitting.fallback
        return seen | {"language": language, "broken": sitting.worded(refused), "last": sitting.folder.last_done()}


def _coming_turn(sitting: Sitting, campaign: Campaign, stamp: str) -> Data:
    setup, status = campaign.setup, status_of(campaign, sitting.language)
    intake, reader, book = status.intake, status.intake.reader, status.book
    state = (reader.opened or reader.briefing).state
    scene = setup.rules.scene(setup.game, state, [])
    verdicts = {who: verdict_on(setup, reader, sent, book.language) for who, sent in intake.chosen.items()}
    requests = {who: order.request for who, order in intake.orders.items()}
    of_orders = [problem for verdict in verdicts.values() for problem in verdict.problems]
    ready, cards = status.is_ready, OrderCards(campaign, status)
    keep_reader(sitting, stamp, cards.reader)
    notices = [each for each in status.problems if each not in of_orders and not cards.covers(each)]
    status.problems = [each for each in status.problems if each not in of_orders]
    return status.as_data() | _of_the_game(campaign, book, intake) | {
        "ready": ready,
        "gm": _editable(editing.gm_file(campaign)),
        "narration": intake.gm.narration.model_dump(include={"before", "after"}),
        "extras": {key: each for key, each in as_written(intake.gm).items() if key not in _NOT_EXTRAS},
        "rulings": [ruling_text(book, each.verb, details_of(each)) for each in intake.gm.rulings],
        "decisions": listed_rulings(book, intake),
        "map": scene and scene_data(book, scene),
        "held": list(held_orders(campaign, reader)),
        "orders": {who: each.as_data() | {"request": requests.get(who, "")} for who, each in verdicts.items()},
        "cards": cards.cards(),
        "strays": cards.strays(),
        "notices": told(book, notices),
        "cast": list(_cast(book, intake, _doubts_of_sheets(campaign, intake))),
    }  # fmt: skip


def _of_the_game(campaign: Campaign, book: Phrasebook, intake: Intake) -> Data:
    setup, game = campaign.setup, campaign.setup.game
    settings = {key: each for key, each in as_written(game).items() if key not in _NOT_SETTINGS}
    house, usual = (
        as_written(each.model_dump(mode="json", exclude_none=True))
        for each in (game.house, game.house_of(game.edition) or type(game.house)())
    )
    return {
        "language": book.language,
        "title": game.title,
        "ruleset": setup.rules.name,
        "last": campaign.last,
        "moments": list(setup.rules.moments_of(game)),
        "started": campaign.folder.has(campaign.folder.turn(0) / "out"),
        "names": {kind: list(ids) for kind, ids in setup.rules.names(game).items()},
        "things": named_things(book, intake) | {"forum": {name: name for name in dialect_names(setup.own)}},
        "offered": {key: list(ids) for key, ids in setup.rules.offered_under(game).items()},
        "settings": settings | {"house": house},
        "house_rules": list(differences(usual, house)),
        "scene_key": scene_key(campaign),
        "scenery": scenery_of(campaign),
        "healable": list(setup.rules.healable),
    }


def _doubts_of_sheets(campaign: Campaign, intake: Intake) -> dict[str, list[Problem]]:
    """Of those who have not fought yet. Later the sheet that the desk opens is no longer the one in game.yaml."""
    setup = campaign.setup
    if not (fresh := intake.state.arriving if campaign.last else setup.game.characters):
        return {}
    found = [*setup.problems, *(setup.document.locate(doubtful_genders(setup.game)) if setup.document else ())]
    return {
        who: [each for each in found if each.fault.path[:2] == ("characters", who) and not each.is_minor_repair]
        for who in fresh
    }


def _cast(book: Phrasebook, intake: Intake, doubts: dict[str, list[Problem]]) -> Iterator[Data]:
    reader, setup, colours = intake.reader, intake.setup, side_colours(book.cast)
    view = View(setup.game, (reader.opened or reader.briefing).state)
    for who, sheet in view.state.characters.items():
        yield {
            "id": who,
            "name": book.person(who).full,
            "player": sheet.player,
            "npc": sheet.npc,
            "side": sheet.side,
            "group": sheet.group,
            "hidden": sheet.hidden,
            "colour": colours[who],
            "condition": list(condition_row(book, setup.rules, view, who, exact=True).items()),
            "doubts": told(book, doubts.get(who, ())),
        }
