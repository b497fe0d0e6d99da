"""The list of the GM's games, without a browser."""

import base64
import os
import shutil

import pytest

from tests.folders import Game, duel, snapshot, turnproc
from tests.web.conftest import serving
from tests.web.test_desk import JSON, do, request
from turnproc.campaign.founding import example_names
from turnproc.language.catalogue import LANGUAGES, Catalogue
from turnproc.web import export
from turnproc.web.desk.game import catalogue_table
from turnproc.web.server import Desk

OF_THE_LIST = ["open_game", "close_game", "new_game", "add_games", "forget_game", "show_folder", "export_form"]


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNPROC_GAMES", str(tmp_path / "Мои игры"))
    return tmp_path / "Мои игры"


@pytest.fixture
def desk(home):
    desk = Desk(None)
    with serving(desk.server):
        yield desk


@pytest.fixture
def launched(monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", lambda what: opened.append(what) or 0)
    return opened


def games(desk):
    return do(desk, "look")["games"]


def refused(desk, action, **values):
    return do(desk, action, 422, **values)["refused"][0]["code"]


def begin(desk, title, example=""):
    do(desk, "new_game", title=title, example=example, ruleset="chips", game_language="ru", forum="dm")


def test_serve_opens_the_list_only_with_no_folder_outside_a_game(game, home, tmp_path, monkeypatch, launched):
    served = []
    monkeypatch.setattr(Desk, "serve", lambda desk: served.append(desk.root and desk.root.resolve()))
    monkeypatch.chdir(tmp_path)
    assert "Не закрывайте это окно" in turnproc("serve", "--lang", "ru")
    turnproc("serve", ".")
    turnproc("serve", "game")
    monkeypatch.chdir(game.root)
    turnproc("serve")
    assert served == [None, tmp_path, game.root, game.root] and len(launched) == 4 and not home.exists()


def test_a_second_desk_opens_while_the_first_runs_and_sees_its_games(desk):
    second = Desk(None)
    with serving(second.server):
        before = do(second, "stamp")["stamp"]
        begin(desk, "Салун")
        assert do(second, "stamp")["stamp"] != before and [each["title"] for each in games(second)] == ["Салун"]


def test_the_newest_comes_first_and_a_broken_one_says_why(desk, home):
    played = Game(home / "a", duel(title="Played"))
    played.jab(1)
    Game(home / "b", duel(title="Fresh"))
    Game(home / "c").write("game.yaml", "title: Torn\nruleset: chess\nlanguage: bg\n")
    (Game(home / "d").root / "game.yaml").unlink()
    spoilt = Game(home / "e", duel(title="Spoilt"))
    spoilt.jab(1)
    spoilt.write("001/state.yaml", "[")
    (home / "holiday pictures").mkdir()
    for when, path in enumerate(["e/001/state.yaml", "d", "b/game.yaml", "c/game.yaml", "a/001/state.yaml"], start=1):
        os.utime(home / path, (when, when))
    found = games(desk)
    assert [(each["title"], each["last"], each["when"], bool(each["broken"])) for each in found] == [
        ("Played", 1, 5, False),
        ("Torn", 0, 4, True),
        ("Fresh", 0, 3, False),
        ("d", 0, 2, True),
        ("Spoilt", 1, 1, True),
    ]
    cause = found[1]["broken"][0]
    assert found[0]["ruleset"] == "ellinwood" and cause["line"] == 2
    assert "chess" in cause["message"] and not set(cause["message"]) & set("аеио")
    do(desk, "open_game", mark=found[1]["mark"])
    assert "chess" in do(desk, "look")["game"]["text"]


@pytest.mark.parametrize(
    ("title", "folder"),
    [("Банк: «Рэд-Рок»?", "Банк Рэд-Рок"), ("../../up", "up"), ("NUL", "NUL-2"), ("…", "game"), ("я" * 99, "я" * 48)],
)
def test_a_new_game_gets_a_folder_that_windows_allows(desk, home, title, folder):
    begin(desk, title)
    assert desk.root == home / folder and do(desk, "look")["title"] == title


def test_an_example_can_be_taken_twice_and_has_a_name_in_every_language(desk, home):
    begin(desk, "Карта", "last-card")
    begin(desk, "карта", "last-card")
    do(desk, "close_game")
    assert {(each["folder_name"], each["title"]) for each in games(desk)} == {
        ("Карта", "The last card"), ("карта-2", "The last card"),
    }  # fmt: skip
    for language in LANGUAGES:
        words = catalogue_table(Catalogue(language), "page")
        assert all(f"example_{name.replace('-', '_')}" in words for name in example_names())


def test_a_game_elsewhere_is_added_followed_and_taken_off_untouched(desk, game, tmp_path):
    game.jab(1)
    before = snapshot(game.root)
    assert refused(desk, "add_games", path="game") == refused(desk, "add_games", path="/\0") == "no_such_folder"
    assert refused(desk, "add_games", path=str(game.root / "001" / "out")) == "no_games_here"
    for typed in (f' "{game.root / "game.yaml"}" ', game.root, tmp_path):
        [mark] = do(desk, "add_games", path=str(typed))["marks"]
    assert [each["elsewhere"] for each in games(desk)] == [str(game.root)]
    do(desk, "open_game", mark=mark)
    do(desk, "next_fight", heal=[], for_real=True)
    shutil.rmtree(tmp_path / "game-2")
    later = Desk(None)
    with serving(later.server):
        gone = games(later)[1]
        assert gone["broken"][0]["code"] == refused(later, "open_game", mark=gone["mark"]) == "game_gone"
        do(later, "forget_game", mark=mark)
        assert games(later) == [gone] and snapshot(game.root) == before


def test_a_spoilt_list_of_other_games_hides_none_at_home(desk, home):
    Game(home / "mine")
    (home / "other-games.txt").write_bytes(b"\xff\xfe\0gone\r\n\r\n")
    assert [each["title"] for each in games(desk) if not each["broken"]] == ["Duel"]


def test_the_game_that_the_desk_began_in_is_listed_until_it_closes(game, home):
    desk = Desk(game.root)
    with serving(desk.server):
        do(desk, "close_game")
        assert [each["title"] for each in games(desk)] == ["Duel"] and not home.exists()


def test_a_tab_left_open_changes_no_other_game(desk, home):
    begin(desk, "One", "last-card")
    shown = do(desk, "look")
    edit = {"text": shown["game"]["text"] + "\n# more\n", "base": shown["game"]["base"]}
    for leave in (lambda: do(desk, "close_game"), lambda: begin(desk, "Two", "last-card")):
        leave()
        before = snapshot(home)
        assert refused(desk, f"save_game?game={shown['folder']}", **edit) == "game_closed"
        assert refused(desk, f"play?game={shown['folder']}", go_ahead=True, for_real=True) == "game_closed"
        assert snapshot(home) == before


@pytest.mark.parametrize(
    ("system", "query", "shown"),
    [("en", "browser=bg", "bg"), ("ru", "browser=en", "ru"), ("ru", "language=bg", "bg"), ("en", "browser=de", "en")],
)
def test_the_list_speaks_as_the_system_or_the_browser_until_a_game_says_otherwise(desk, system, query, shown):
    desk.fallback = system
    assert do(desk, f"look?{query}")["language"] == shown
    begin(desk, "Своя")
    assert do(desk, "look?browser=bg")["language"] == "ru"


def test_the_guards_cover_the_list(desk, home, launched):
    for action in ("look", "animate", *OF_THE_LIST):
        path = f"/{desk.token}/do/{action}"
        assert request(desk, f"/guess/do/{action}", "{}")[0] == 403
        assert request(desk, path, "{}", JSON | {"Host": f"rebound.example:{desk.port}"})[0] == 403
        assert request(desk, path, "{}", JSON | {"Origin": "http://other.example"})[0] == 403
        assert request(desk, path, "{}", {"Content-Type": "text/plain"})[0] == 415
    assert not launched and not home.exists()


def test_only_a_listed_folder_is_opened_or_shown(desk, home, game, launched):
    assert refused(desk, "open_game", mark=str(game.root)) == "game_gone"
    assert refused(desk, "show_folder", which="game", mark=str(game.root)) == "no_such_folder"
    do(desk, "show_folder", which="games")
    (home / "order-form").write_bytes(b"a program")
    assert refused(desk, "show_folder", which="form") == "no_such_folder"
    begin(desk, "Mine")
    do(desk, "show_folder", which="game")
    assert launched == [str(home), str(home / "Mine")]


def test_the_form_is_exported_among_the_games_and_holds_up_nothing(desk, home, monkeypatch):
    monkeypatch.setattr(export, "fetch_runtime", lambda _: games(desk))
    monkeypatch.setattr(export, "_site", lambda _: {"index.html": b"form"})
    assert do(desk, "export_form")["folder"] == str(home / "order-form")
    assert (home / "order-form/index.html").read_bytes() == b"form" and games(desk) == []


def test_a_played_turn_is_animated_when_asked(desk, home):
    game = Game(home / "duel")
    game.jab(1)
    do(desk, "open_game", mark=games(desk)[0]["mark"])
    assert not do(desk, "finished", turn=1)["animation"] and refused(desk, "animate", turn=2) == "turn_not_played"
    drawn = do(desk, "animate", turn=1)["animation"]
    assert base64.b64decode(drawn).startswith(b"GIF89a") and do(desk, "finished", turn=1)["animation"] == drawn
