"""A turn's files as the desk hands them out: the post, and one message for each player."""

import base64
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from turnproc.campaign.links import has_link
from turnproc.campaign.outputs import GIF
from turnproc.campaign.papers import in_posting_order, is_second
from turnproc.campaign.setup import Setup
from turnproc.campaign.stops import Stop, stops_of
from turnproc.campaign.story_file import STORY
from turnproc.core.models import Sheet
from turnproc.files.folder import Folder
from turnproc.files.line_ends import bare
from turnproc.files.source import STATE_LIMIT
from turnproc.render.dialects import Dialect, load_dialect
from turnproc.render.markup import Tag
from turnproc.render.phrasebook import Phrasebook
from turnproc.web.desk.sitting import Data

Files = Mapping[str, bytes]


def stored_files(folder: Folder, path: Path) -> dict[str, bytes]:
    names = [*folder.files_in(path), *(f"private/{name}" for name in folder.files_in(path / "private"))]
    return {name: folder.read(path / name, STATE_LIMIT).data for name in names if name != "events.json"}


def standing_stop(folder: Folder, turn: int) -> Stop | None:
    """The latest, if the turn is not finished."""
    return None if folder.has(folder.state(turn)) else next(reversed(stops_of(folder, turn)), None)


def stored_out(folder: Folder, turn: int) -> dict[str, bytes]:
    stop = standing_stop(folder, turn)
    return stored_files(folder, (stop.path if stop else folder.turn(turn)) / "out")


def _texts(files: Files, prefix: str) -> list[Data]:
    names = in_posting_order(name for name in files if name.startswith(prefix) and not name.endswith((".png", ".gif")))
    return [
        {"name": name.removeprefix("private/"), "text": bare(files[name]).decode(errors="replace")} for name in names
    ]


def _json(files: Files, name: str) -> Any:
    with suppress(KeyError, ValueError):
        return json.loads(files[name])
    return None


def _picture(files: Files, name: str) -> str:
    return base64.b64encode(files.get(name, b"")).decode()


def papers(
    turn: int, out: Files, briefs: Files, setup: Setup | None = None, cast: Mapping[str, Sheet] | None = None
) -> Data:
    story = _json(out, STORY)
    return {
        "turn": turn,
        "posts": [each | {"second": is_second(each["name"])} for each in _texts(out, "post")],
        "letters": _texts(out, "private/"),
        "briefs": _texts(briefs, ""),
        "messages": list(_messages(turn, out, briefs, setup, cast or {})) if setup else [],
        "report": out.get("gm.md", b"").decode(errors="replace"),
        "preview": out.get("preview.html", b"").decode(errors="replace"),
        "picture": _picture(out, "map.png"),
        "animation": _picture(out, GIF),
        "map": _json(out, "map.json"),
        "scenes": story.get("scenes", []) if isinstance(story, dict) else [],
    }


def _messages(turn: int, out: Files, briefs: Files, setup: Setup, cast: Mapping[str, Sheet]) -> Iterator[Data]:
    """A player with two characters gets one message for both."""
    dialect = load_dialect(setup.game.forum, setup.own, setup.game.post.limit)
    book = Phrasebook(setup.game.language, setup.rules, setup.own, cast)
    letters, forms = _texts(out, "private/"), _texts(briefs, "")
    players: dict[tuple[str, str], list[str]] = {}
    for who in dict.fromkeys([*cast, *(_whose(each) for each in (*forms, *letters))]):
        player = (cast[who].player if who in cast else None) or ""
        players.setdefault((player, "" if player else who), []).append(who)
    for (player, _), own in players.items():
        his_letters, his_forms = ([each for each in found if _whose(each) in own] for found in (letters, forms))
        pieces = [each["text"].rstrip() for each in his_letters]
        linked = {_whose(each) for each in his_letters if has_link(each["text"])}
        for form in (each for each in his_forms if _whose(each) not in linked):  # a link carries the brief itself
            title = book.text("desk.message.brief", who=_whose(form), turn=turn + 1)
            folded = Tag("spoiler", [Tag("title", [title]), Tag("code", [form["text"].rstrip()])])
            pieces.append(dialect.write(dialect.adapt([folded])))
        if pieces:
            yield {
                "id": own[0],
                "player": player,
                "names": [book.person(who).full if who in cast else who for who in own],
                "parts": _packed(pieces, dialect),
                "letters": his_letters,
                "briefs": his_forms,
                "pictures": [
                    {"name": f"{who}.png", "data": data} for who in own if (data := _picture(out, f"private/{who}.png"))
                ],
            }


def _whose(paper: Data) -> str:
    return str(paper["name"]).partition(".")[0]


def _packed(pieces: list[str], dialect: Dialect) -> list[str]:
    """Into as few messages as the forum's limit allows."""
    parts = pieces[:1]
    for piece in pieces[1:]:
        joined = f"{parts[-1]}\n\n{piece}"
        parts[-1:] = [joined] if dialect.length(joined) <= dialect.limit else [parts[-1], piece]
    return parts
