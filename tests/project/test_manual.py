"""Runs the commands and checks the files that the manual shows.

A block whose first line is `# a/path` is written there, or added to it if the line goes on after a comma. Blocks headed
`# game.yaml`, `# gm.yaml` and `# order` are checked against the page's last game. In a console block, the lines under
a command are parts of what it prints, and `…` stands for anything.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.folders import ROOT, turnproc
from tests.table import Table, as_file
from turnproc.campaign import keys
from turnproc.campaign.intake import take_in
from turnproc.campaign.orders import OrderReader
from turnproc.cli import main

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


def run(command, expected, monkeypatch):
    words = shlex.split(command)
    if words[0] == "turnproc":
        fails = any(re.match("error|ошибка", line) for line in expected)
        said = turnproc(*words[1:], exit=int(fails)).replace("\\", "/")
        for line in expected:
            assert re.search(".*".join(map(re.escape, line.split("…"))), said), f"{command}: {said}"
    else:
        assert words[:4] == ["python", "-m", "pip", "install"]
        offline = ["--quiet", "--no-index", "--no-build-isolation", "--no-deps", "--target", "site"]
        subprocess.run([sys.executable, *words[1:], *offline], check=True)
        monkeypatch.syspath_prepend(Path("site").absolute())


def check(table, kind, text):
    if kind == "gm.yaml":
        problems = take_in(table.setup, table.state, as_file(kind, text), []).problems
    else:
        problems = [
            each for sent in OrderReader(table.setup, table.state).read(as_file(kind, text)) for each in sent.problems
        ]
    assert not [each.fault for each in problems if each.is_error and each.fault.code != "wrong_turn"], text


@each_page
def test_what_a_page_shows_works(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(keys, "token_hex", lambda _: "the manual's key")
    table = None
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        heading, _, body = text.partition("\n")
        name, _, appended = heading.removeprefix("# ").partition(",")
        if language == "console":
            for command, *expected in (each.splitlines() for each in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]):
                run(command, expected, monkeypatch)
        elif name == "game.yaml":
            table = Table(body)
        elif name in ("gm.yaml", "order"):
            check(table, name, body)
        elif heading.startswith("# ") and re.fullmatch(r"[\w/.-]+\.\w+", name):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            with Path(name).open("a" if appended else "w", encoding="utf-8") as file:
                file.write(body)
        else:
            assert language != "yaml", f"this block says nothing of what file it is:\n{text}"


@each_page
def test_a_pages_links_lead_somewhere(page):
    links = re.findall(r'\]\((?!http)([^)#]+)|<img src="([^"]+)', BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [link for pair in links for link in pair if link and not (page.parent / link).exists()] == []


def test_the_manual_lists_every_command_and_page():
    commands, readme = ((ROOT / name).read_text(encoding="utf-8") for name in ("docs/commands.md", "README.md"))
    assert [name for name in main.commands if f"`{name} " not in commands] == []
    assert [page.name for page in ROOT.glob("docs/**/*.md") if page.relative_to(ROOT).as_posix() not in readme] == []
