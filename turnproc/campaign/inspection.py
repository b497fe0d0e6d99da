"""`check` on files: finds what each is to be checked against."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from turnproc.campaign.checking import Verdict, check_alone, verdict_on
from turnproc.campaign.orders import OrderReader, stem
from turnproc.core.problems import Refusal
from turnproc.files import brief_block
from turnproc.files.folder import File, Folder, find_yaml, game_around, read_file
from turnproc.files.source import GAME_LIMIT, ORDER_LIMIT, decode
from turnproc.render.messages import book_for

_OF_THE_GM_FILE = ("file_not_read", "order_mended", "nothing_kept")


def check_paths(paths: Sequence[Path], root: Path | None, language: str | None, fallback: str) -> list[Verdict]:
    verdicts = []
    readers: dict[tuple[Path, int | None], OrderReader] = {}
    for path in paths:
        try:
            if Folder(path).is_folder():
                verdicts += _check_folder(path, language)
            elif stem(path.name).lower() in ("game", "gm"):
                verdicts.append(_check_gm_file(path, root, language))
            else:
                verdicts += _check_order_file(path, root, language, fallback, readers)
        except Refusal as refused:
            verdicts.append(Verdict(str(path), book_for(refused, language, fallback), refused.problems))
    return verdicts


def game_of(path: Path) -> Path | None:
    """The game that a file or a folder is a part of."""
    # What is wrong with the folder is for its check to say.
    with suppress(Refusal):
        return next((each for each in (path, path.parent) if find_yaml(each, "game")), None) or game_around(path)
    return None


def game_for(path: Path, file: File, root: Path | None) -> Path | None:
    """The game that is named, or that the file lies in; for a file with no brief, also the current folder's."""
    if found := root or game_around(path):
        return found
    has_brief = brief_block.first_line(decode(*file, ORDER_LIMIT).lines) is not None
    return None if has_brief else next((each for each in (path.parent, Path()) if find_yaml(each, "game")), None)


def turn_around(path: Path) -> int | None:
    return next(
        (int(each.name) for each in path.absolute().parents[:2] if len(each.name) >= 3 and each.name.isdecimal()), None
    )


def reader_of(root: Path, turn: int | None) -> OrderReader:
    """For that turn if it is finished or next, and otherwise for the next."""
    from turnproc.campaign.games import opened
    from turnproc.campaign.intake import take_in

    with opened(root) as campaign:
        turn = turn if turn and turn <= campaign.last else campaign.last + 1
        state = campaign.state_after(turn - 1)
        return take_in(campaign.setup, state, campaign.folder.gm_file(turn), []).reader


def _check_order_file(
    path: Path,
    root: Path | None,
    language: str | None,
    fallback: str,
    readers: dict[tuple[Path, int | None], OrderReader],
) -> list[Verdict]:
    file = read_file(path, ORDER_LIMIT)
    if verdicts := _check_reply(path, file, root, language):
        return verdicts
    game = game_for(path, file, root)
    if game is None:
        return check_alone(file, language, fallback)
    where = game, turn_around(path)
    reader = readers[where] = readers.get(where) or reader_of(*where)
    return [verdict_on(reader.setup, reader, sent, language) for sent in reader.receive(file)]


def _check_reply(path: Path, file: File, root: Path | None, language: str | None) -> list[Verdict]:
    """If it lies in a stop's folder; or if the game that is named stands at a stop, and it reads as a reply."""
    stops = next((each for each in path.absolute().parents[1:3] if each.name == "live"), None)
    game = root or (stops and game_around(stops / "any"))
    if not game:
        return []
    from turnproc.campaign.games import opened
    from turnproc.campaign.stops import stops_of

    with opened(game) as campaign:
        turn = min((stops and turn_around(stops)) or campaign.last + 1, campaign.last + 1)
        if not campaign.setup.rules.replies or not (found := stops_of(campaign.folder, turn)):
            return []
        replies = found[-1].take_in(campaign.take_in(campaign.state_after(turn - 1)))
    sent = replies.reader.receive(file)
    for each in sent:
        each.problems = [problem for problem in each.problems if problem.fault.code != "no_turn"]
    is_reply = stops or all(each.is_valid for each in sent)
    return [verdict_on(replies.setup, replies.reader, each, language) for each in sent if is_reply]


def _check_folder(path: Path, language: str | None) -> list[Verdict]:
    """A game, one of its turns or its orders: all that `run` would read, and all that it would not."""
    from turnproc.campaign.games import opened
    from turnproc.render.phrasebook import Phrasebook

    inside = path / "any"
    with opened(path if find_yaml(path, "game") else game_around(inside) or path) as campaign:
        turn = None if campaign.folder.root == path else turn_around(inside)
        setup, state = campaign.setup, campaign.state_after(min(turn or campaign.last + 1, campaign.last + 1) - 1)
        intake = campaign.take_in(state)
    orders = [verdict_on(setup, intake.reader, sent, language) for sent in intake.chosen.values()]
    told = [problem for verdict in orders for problem in verdict.problems]
    rest = [each for each in (*setup.problems, *intake.problems) if each not in told]
    book = Phrasebook(language or setup.game.language, setup.rules, setup.own, intake.reader.everyone)
    return [*orders, *[Verdict(str(path), book, rest)] * bool(rest or not orders)]


def _check_gm_file(path: Path, root: Path | None, language: str | None) -> Verdict:
    from turnproc.campaign.games import opened
    from turnproc.campaign.intake import take_in
    from turnproc.campaign.setup import read_game
    from turnproc.render.phrasebook import Phrasebook

    file = read_file(path, GAME_LIMIT)
    if stem(path.name).lower() == "game":
        setup = read_game(file, Folder(path.parent).own_templates())
        problems, cast = setup.problems, setup.game.characters
        # The file is sound whatever is wrong with the turns beside it.
        with suppress(Refusal), opened(path.parent) as campaign:
            problems = [*campaign.setup.problems, *campaign.unsettled(campaign.state_after(campaign.last))]
    else:
        with opened(root or game_around(path) or game_for(path, file, root) or Path()) as campaign:
            turn = min(turn_around(path) or campaign.last + 1, campaign.last + 1)
            setup, state = campaign.setup, campaign.state_after(turn - 1)
            found = take_in(setup, state, file, campaign.folder.order_files(turn)).problems
            around = {path.absolute(), path.absolute().parent}
            found += [each for each in setup.problems if Path(each.place.file).absolute() in around]
            problems = [each for each in found if each.place.file == file.name or each.fault.code in _OF_THE_GM_FILE]
            cast = state.characters
    return Verdict(file.name, Phrasebook(language or setup.game.language, setup.rules, setup.own, cast), problems)
