"""The desk's actions on the game itself: founding it, its settings, its cast and its scene."""

import base64
import re
from itertools import count
from typing import Any

from turnproc.campaign import cast_edits, editing, founding, scene_edits
from turnproc.campaign.games import Campaign
from turnproc.campaign.records import digest
from turnproc.core.fields import Point
from turnproc.core.models import Language
from turnproc.core.problems import Problem, refusal
from turnproc.files.editing import Tree
from turnproc.files.transaction import locked
from turnproc.files.written import as_written, differences
from turnproc.language.catalogue import LANGUAGES, Catalogue, shipped
from turnproc.web.desk.sitting import Data, Sitting, action, told
from turnproc.web.page_data import ruleset_data


@action
def fields(sitting: Sitting) -> Data:
    with sitting.opened() as campaign:
        rules = campaign.setup.rules
    labels = {
        key: {language: catalogue_table(Catalogue(language, rules), table) for language in LANGUAGES}
        for key, table in (("labels", "labels"), ("house_labels", "house"))
    }
    return ruleset_data(rules, "game", "gm", "order") | labels | shipped(rules.templates / "sheets.toml")


def catalogue_table(catalogue: Catalogue, table: str) -> dict[str, str]:
    """Of desk.toml. Where the language has no label the word of an order serves, and not the English label."""
    layers = [each for each in catalogue.layers("desk") if f"{catalogue.language}/desk" in each.file.replace("\\", "/")]
    return {key: text for layer in reversed(layers) for key, text in layer.value.get(table, {}).items()}


@action
def create(
    sitting: Sitting, example: str, ruleset: str, game_language: Language, forum: str, title: str, empty: bool = False
) -> None:
    if example:
        files = founding.from_example(example)
    else:
        files = founding.from_skeleton(ruleset, game_language, forum, title, empty=empty)
    sitting.insist_on_same_game()
    founding.found(sitting.folder.root, files, beside_others=True)


@action
def save_game(sitting: Sitting, text: str, base: str) -> None:
    sitting.insist_on_same_game()
    with locked(sitting.folder.root):
        old = sitting.folder.game_file()
        editing.save_game(sitting.folder, text.encode(errors="replace"), base)
    if sitting.folder.game_file() != old:
        sitting.renew_briefs()


@action
def change_settings(sitting: Sitting, changes: Data) -> None:
    """Each key is replaced whole, but for `house`, of which only the numbers that differ are written."""
    with sitting.editing() as campaign:
        now = as_written(campaign.setup.game.house.model_dump(mode="json", exclude_none=True))
        house = differences(now, changes.pop("house")) if isinstance(changes.get("house"), dict) else {}

        def change(game: Tree) -> None:
            game.update(changes)
            if house:
                game.under("house").lay_over(house)

        editing.edit_game(campaign, change)


@action
def sheet(sitting: Sitting, who: str) -> Data:
    with sitting.opened() as campaign:
        found, typed = cast_edits.open_sheet(campaign, who), campaign.setup.game.characters.get(who)
    # A copy is made of him as he came, and not as the fight has left him.
    return found._asdict() | {"as_he_came": as_written(typed) if typed and found.is_live else None}


@action
def add_character(sitting: Sitting, who: str, sheet: Data) -> Data:
    """With no `who`, his id is made of his name."""
    with sitting.editing() as campaign:
        who = who or cast_edits.free_id(campaign, str(sheet.get("name", "")))
        editing.add_character(campaign, who, _on_known_side(campaign, who, sheet))
    return {"who": who}


@action
def change_character(sitting: Sitting, who: str, changes: Data) -> None:
    with sitting.editing() as campaign:
        cast_edits.change_character(campaign, who, _on_known_side(campaign, who, changes))


def _on_known_side(campaign: Campaign, who: str, sheet: Data) -> Data:
    """The desk heads a side with a capital. Typed that way, it must not become a second side, at war with the first."""
    side, cast = sheet.get("side"), campaign.state_after(campaign.last).characters
    known = [each.side for other, each in cast.items() if other != who and each.side]
    if not isinstance(side, str) or side in known:
        return sheet
    return sheet | {"side": next((each for each in known if each.casefold() == side.strip().casefold()), side)}


@action
def remove_character(sitting: Sitting, who: str) -> None:
    with sitting.editing() as campaign:
        cast_edits.remove_character(campaign, who)


@action
def place(sitting: Sitting, who: str, at: tuple[int | float, int | float]) -> None:
    with sitting.editing() as campaign:
        cast_edits.move_character(campaign, who, list(at))


@action
def change_scene(sitting: Sitting, changes: list[tuple[str, int | str | None, Any]], base: str) -> Data:
    """`base` is the digest of the game.yaml that the page shows, by whose indexes it names things."""
    with sitting.editing() as campaign:
        if base != digest(campaign.game_file.data):
            raise refusal(campaign.game_file.name, "changed_meanwhile")
        return {"added": scene_edits.change_scene(campaign, [scene_edits.SceneChange(*each) for each in changes])}


@action
def set_backdrop(sitting: Sitting, data: str, extent: tuple[Point, Point]) -> None:
    with sitting.editing() as campaign:
        scene_edits.set_backdrop(campaign, base64.b64decode(data), extent)


@action
def backdrop(sitting: Sitting) -> Data:
    with sitting.opened() as campaign:
        picture = scene_edits.backdrop_picture(campaign)
    return {"href": picture and f"data:image/webp;base64,{base64.b64encode(picture).decode()}"}


@action
def next_fight(sitting: Sitting, heal: list[str], for_real: bool) -> Data:
    """In a new folder beside this one, which the desk then serves. Unless `for_real`, only what it would come to."""
    with sitting.opened(writing=for_real, playing=True) as campaign:
        notes: list[Problem] = []
        files = founding.from_last_fight(campaign, heal, notes)
        book = sitting.book(campaign, campaign.state_after(campaign.last).characters)
    here = sitting.folder.root.resolve()
    names = (f"{re.sub(r'-[0-9]{1,2}$', '', here.name)}-{number}" for number in count(2))
    root = next(path for name in names if not sitting.folder.has(path := here.parent / name))
    if for_real:
        founding.found(root, files)
        sitting.moved_to = root
        sitting.games.follow(here, root)
    return {"folder": str(root), "notes": told(book, notes)}
