"""The Windows zip, as its user has it: unzipped into a Cyrillic folder, and started by turnproc.exe.

`.ci/windows` runs this on Linux, with wine set up. Results are compared with those of this checkout on Linux.
"""

import io
import json
import os
import pty
import re
import select
import shutil
import subprocess
import time
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.folders import ROOT, snapshot, turnproc
from turnproc.campaign.odds import BATCH
from turnproc.web.runtime import PINS, lacking

PATIENCE = 120
DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
USER = DRIVE / "users" / os.environ["USER"]
# Wine forgets the clipboard once no program has a window, so the one that pastes must be there first.
PASTE = """
import json, pyperclip, subprocess, sys
pyperclip.copy("old")
subprocess.run([sys.prefix + "/../turnproc.exe", *sys.argv[1:]], check=True, capture_output=True)
print(json.dumps(pyperclip.paste()))
"""


@pytest.fixture(scope="session")
def exe():
    folder = USER / "Downloads/Игры & ходы (1)"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.unpack_archive(os.environ["TURNPROC_ZIP"], folder)
    return folder / "turnproc.exe"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """The folder of the commands under wine. Those on Linux run in another, so that both print the same paths."""
    for name in ("мои игры", "linux"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "linux")
    return tmp_path / "мои игры"


@pytest.fixture
def wine(here):
    def call(*command, exit=0, **variables):
        done = subprocess.run(
            ["wine", *command], cwd=here, env=os.environ | variables, input=b"", capture_output=True, timeout=PATIENCE
        )
        said = (done.stdout + done.stderr).decode().replace("\r\n", "\n")
        assert done.returncode == exit, said
        return said

    return call


def wait_for(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Window:
    """A console that holds only the program, as after a double click."""

    def __init__(self, terminal, process):
        self.terminal, self.process, self.shown = terminal, process, b""

    def shows(self, words):
        def look():
            with suppress(OSError):
                while select.select([self.terminal], [], [], 0)[0]:
                    self.shown += os.read(self.terminal, 4096)
            # Wine draws spaces by moving the cursor.
            text = re.sub(r"\x1b\[[\d;?]*\w|\s", "", self.shown.decode(errors="replace"))
            is_shown = words.replace(" ", "") in text
            assert is_shown or self.process.poll() is None, text
            return is_shown

        return wait_for(look)

    def closes_on(self, keys):
        assert self.process.poll() is None
        os.write(self.terminal, keys)
        return self.process.wait(PATIENCE)


@contextmanager
def double_clicked(exe, *dropped):
    terminal, line = pty.openpty()
    command = ["setsid", "--ctty", "wine", exe, *dropped]
    with subprocess.Popen(command, cwd=exe.parent, stdin=line, stdout=line, stderr=line) as process:
        try:
            yield Window(terminal, process)
        finally:
            process.kill()
            os.close(line)
            os.close(terminal)


@pytest.fixture
def browser(wine):
    """Stands in for the user's browser, and gives the address that Windows was asked to open."""
    note = DRIVE / "opened.txt"
    note.unlink(missing_ok=True)
    wine("reg", "add", r"HKCR\http\shell\open\command", "/ve", "/d", r"cmd /c echo %1 >C:\opened.txt", "/f")
    return lambda: wait_for(lambda: note.exists() and note.read_text("ascii").strip())


def fetch(address, data=None):
    request = Request(address, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        return response.read()


def ask(address, action, **arguments):
    return json.loads(fetch(f"{address}do/{action}", json.dumps(arguments).encode()))


def texts(root):
    return {name: data for name, data in snapshot(root).items() if not name.endswith((".png", ".gif"))}


def test_a_double_click_opens_the_desk_where_a_game_is_begun_and_played(exe, browser):
    home = USER / "Documents/turnproc"
    shutil.rmtree(home, ignore_errors=True)
    with double_clicked(exe) as window:
        address = browser()
        window.shows(address)
        for path in (ROOT / "turnproc/web/static").glob("*/*.*s"):
            if path.parent.name != "form":
                assert fetch(address + path.name) == path.read_bytes()
        assert b"desk.js" in fetch(address)
        assert ask(address, "look")["games"] == []
        ask(address, "new_game", title="Салун", example="saloon-brawl", ruleset="", game_language="ru", forum="dm")
        ask(address, "play", go_ahead=True, for_real=True)
        ask(address, "close_game")
        assert [(game["folder_name"], game["last"]) for game in ask(address, "look")["games"]] == [("Салун", 1)]
        assert (home / "Салун/001/out/post.bbcode").stat().st_size
        assert window.closes_on(b"\x03") == 0


def test_a_dropped_game_is_opened_and_ending_the_program_ends_its_desk(exe, browser, here):
    turnproc("new", here / "моя игра", "--example", "last-card")
    with double_clicked(exe, f"Z:{here / 'моя игра'}".replace("/", "\\")):
        address = browser()
        assert ask(address, "look")["folder_name"] == "моя игра"

    def is_gone():
        try:
            fetch(address)
        except OSError:
            return True

    wait_for(is_gone)


def test_started_inside_the_zip_it_says_why_not_and_waits(exe, here):
    """Explorer then takes out only the file that was clicked."""
    with double_clicked(Path(shutil.copy(exe, here))) as window:
        for words in ("Extract All", "Извлечь все", "Извличане на всички", "Нажмите Enter"):
            window.shows(words)
        time.sleep(0.5)
        assert window.closes_on(b"\r") == 1


def test_a_failure_stays_on_the_screen(exe):
    with double_clicked(exe, "run") as window:
        window.shows("game.yaml")
        window.shows("Press Enter")
        time.sleep(0.5)
        assert window.closes_on(b"\r") == 1


def test_a_russian_game_gives_the_same_files_as_on_linux_and_its_post_is_copied(exe, wine, here):
    """Its words need the dictionaries, and its map the font."""
    for command in (["new", "дилижанс", "--example", "stagecoach"], ["run", "дилижанс"]):
        wine(exe, *command)
        turnproc(*command)
    command = ["import", "дилижанс/thread.txt", "дилижанс"]
    assert sorted(wine(exe, *command).replace("\\", "/").splitlines()) == sorted(turnproc(*command).splitlines())
    pasted = json.loads(wine(exe.parent / "program/python.exe", "-c", PASTE, "run", "дилижанс", "--copy"))
    turnproc("run", "дилижанс")
    assert texts(here / "дилижанс") == texts(Path("дилижанс"))
    assert (here / "дилижанс/003/out/map.png").read_bytes().startswith(b"\x89PNG")
    assert pasted.replace("\r\n", "\n") == Path("дилижанс/003/out/post.bbcode").read_text("utf-8")


def test_the_odds_are_shared_among_processes_and_are_those_of_linux(exe, wine, here):
    for root in (here, Path.cwd()):
        turnproc("new", root / "game", "--example", "saloon-brawl")
        turnproc("start", root / "game")
    order = min(Path("game/001/orders").iterdir()).as_posix()
    command = ["odds", order, "--game", "game", "--trials", str(4 * BATCH), "--json"]
    assert json.loads(wine(exe, *command).replace("\\\\", "/")) == json.loads(turnproc(*command))


def test_every_ruleset_is_found_and_no_other_python_interferes(exe, wine, here):
    (here / "click.py").write_text("raise SystemExit('the wrong click')", "utf-8")
    wine(exe, "schemas", "schemas", PYTHONPATH=".", PYTHONHOME="C:\\nowhere")
    assert snapshot(here / "schemas") == snapshot(ROOT / "schemas")
    assert "Usage: turnproc run" in wine(exe, "run", "--no-such-flag", exit=2)


def test_the_form_is_exported_from_what_the_zip_holds(exe, wine, here):
    packages = exe.parent / "program/Lib/site-packages"
    assert not (packages / "pip").exists()
    assert not lacking(packages / "turnproc/web/pinned", PINS["files"] | PINS["wheels"])
    wine(exe, "form", "форма", TURNPROC_CACHE="empty")
    turnproc("form", "форма", "--runtime", packages / "turnproc/web/pinned")

    def contents(site):
        """Two systems pack the same files into different bytes, and the folders are named after those."""
        files = {path.name: path.read_bytes() for path in site.rglob("*") if path.is_file()}
        with zipfile.ZipFile(io.BytesIO(files.pop("turnproc.zip"))) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
        return {name: re.sub(rb"program-[0-9a-f]{12}", b"", data) for name, data in files.items()}

    assert contents(here / "форма") == contents(Path("форма"))


def test_the_zip_has_its_papers_and_nothing_for_wine(exe):
    top = sorted(path.name for path in exe.parent.iterdir())
    assert top == ["README.bg.txt", "README.en.txt", "README.ru.txt", "licences", "program", "turnproc.exe"]
    licences = {path.name.rpartition("-")[0] for path in (exe.parent / "licences").glob("*/") if any(path.iterdir())}
    assert {"python", "openssl", "pillow", "pydantic_core", "pyodide", "pymorphy3-dicts-ru"} <= licences
    names = {path.name for path in exe.parent.rglob("*")}
    assert "_wmi.pyd" in names and not names & {"sitecustomize.py", "bcryptprimitives.dll"}
