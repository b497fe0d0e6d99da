"""The GM's edits to game.yaml and gm.yaml, and orders that are dropped on the desk. Each is checked first."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from turnproc.campaign.games import Campaign
from turnproc.campaign.importing import free_name
from turnproc.campaign.intake import take_in
from turnproc.campaign.records import digest
from turnproc.campaign.setup import read_game
from turnproc.core.problems import Refusal, refusal, refuse_errors
from turnproc.files.editing import Tree, edited
from turnproc.files.folder import File, Folder, entries, turn_name
from turnproc.files.repairs import Keys
from turnproc.files.transaction import Transaction
from turnproc.language.lexicon import Lexicon


def gm_file(campaign: Campaign) -> File:
    """The coming turn's; empty if there is none yet."""
    turn = campaign.last + 1
    return campaign.folder.gm_file(turn) or File(str(campaign.folder.turn(turn) / "gm.yaml"), b"")


def save_game(folder: Folder, data: bytes, base: str | None = None) -> None:
    """`base` is the digest of the text that the edit began from."""
    old = folder.game_file()
    read_game(File(old.name, data), folder.own_templates())
    _replace(folder, old, data, base)


def save_gm(campaign: Campaign, data: bytes, base: str | None = None) -> None:
    old, orders = gm_file(campaign), campaign.folder.order_files(campaign.last + 1)
    intake = take_in(campaign.setup, campaign.state_after(campaign.last), File(old.name, data), orders)
    # A faulty order that the GM wrote is his to mend later, like any other.
    of_orders = [problem for each in intake.chosen.values() for problem in each.problems]
    refuse_errors([each for each in intake.problems if each.place.file == old.name and each not in of_orders])
    _replace(campaign.folder, old, data, base)


def _replace(folder: Folder, old: File, data: bytes, base: str | None) -> None:
    if base is not None and base != digest(old.data):
        raise refusal(old.name, "changed_meanwhile")
    transaction = Transaction(folder.root)
    transaction.put(Path(old.name).relative_to(folder.root).as_posix(), data)
    transaction.commit()


def edit_game(campaign: Campaign, change: Callable[[Tree], None]) -> None:
    rules = campaign.setup.rules
    save_game(campaign.folder, edited(campaign.game_file, Keys(Lexicon(rules), rules.game_model), change))


def edit_gm(campaign: Campaign, change: Callable[[Tree], None]) -> None:
    rules = campaign.setup.rules
    save_gm(campaign, edited(gm_file(campaign), Keys(Lexicon(rules), rules.gm_model), change))


def place(campaign: Campaign, who: str, at: list[float]) -> None:
    """On his sheet before the first turn, and by a ruling after it."""
    if campaign.last:
        add_ruling(campaign, {"set": {"who": who, "at": at}})
    elif who in campaign.setup.game.characters:
        edit_game(campaign, lambda game: game.under("characters").under(who).set("at", at))
    else:
        raise refusal(campaign.game_file.name, "cannot_edit")


def add_character(campaign: Campaign, who: str, sheet: dict[str, Any]) -> None:
    if who in campaign.setup.game.characters:
        raise refusal(campaign.game_file.name, "already_here", value=who)
    if campaign.last:
        add_ruling(campaign, {"join": {"who": who, **sheet}})
    else:
        edit_game(campaign, lambda game: game.under("characters").add(who, sheet))


def add_ruling(campaign: Campaign, ruling: dict[str, Any]) -> None:
    edit_gm(campaign, lambda gm: gm.append("rulings", ruling))


def narrate(campaign: Campaign, before: str, after: str) -> None:
    def change(gm: Tree) -> None:
        if not isinstance(gm.get("narration"), dict):
            gm.set("narration", None)
        for key, text in (("before", before), ("after", after)):
            gm.under("narration").set(key, text.strip() or None)

    edit_gm(campaign, change)


def drop_order(campaign: Campaign, file: File) -> str | None:
    """Stores the file as it came, and returns whose it is. That character's earlier files move to orders/replaced/."""
    folder, turn = campaign.folder, campaign.last + 1
    reader = campaign.take_in(campaign.state_after(campaign.last)).reader
    sent = reader.read(file)
    cast = {each.who for each in sent}
    if None in cast:
        raise Refusal([problem for each in sent for problem in each.problems])
    orders, transaction = f"{turn_name(turn)}/orders", Transaction(folder.root)
    taken = {each.name.casefold() for each in entries(folder.root / orders)}
    keep_in = folder.next_keep(f"{orders}/replaced")
    for old in folder.order_files(turn):
        if {each.who for each in reader.read(old)} <= cast:
            transaction.remove(f"{orders}/{Path(old.name).name}", keep_in)
            taken.discard(Path(old.name).name.casefold())
    who = sent[0].who if len(cast) == 1 else None
    transaction.put(f"{orders}/{free_name(who or 'several', taken)}", file.data)
    transaction.commit()
    return who
