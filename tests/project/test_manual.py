"""Runs the commands and checks the files that the manual shows.

A block whose first line is `# a/path` is written there, or added to it if the line goes on after a comma. Blocks headed
`# game.yaml`, `# gm.yaml` and `# order` are checked against the page's last game. In a console block, the lines under
a command are all that it prints, unless there are none; a line of `…` stands for lines that are left out. Plain words
that a page quotes in its tables are read as orders of the game that the page has made.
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
from turnproc.language.catalogue import TEMPLATES, shipped

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
TABLE = re.compile(r"^\| (.+?) \| (.+?) \|\n\|[-|]+\n((?:\|.*\n)+)", re.MULTILINE)
READ, ASKED = ("It means", "Это значит"), ("It asks because", "Почему она переспросит")
ADDED = ("Write", "Напишите")
QUOTING = {
    "plain-words.md": ("noon", "ann"),
    "player-guide.md": ("demo", "hank"),
    "player-guide.ru.md": ("demo", "hank"),
}
"""The game and the character whose words each page quotes."""
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


def is_shown(expected, said):
    shown = "".join(r"(?:.*\n)+?" if line == "…" else re.escape(line) + r" *\n" for line in expected)
    return re.fullmatch(shown, said)


def run(command, expected, monkeypatch):
    words = shlex.split(command)
    if words[0] == "turnproc":
        fails = any(re.search(r": (error|ошибка)\b", line) for line in expected)
        said = turnproc(*words[1:], exit=int(fails)).replace("\\", "/")
        assert not expected or is_shown(expected, said), f"$ {command}\n{said}"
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


def quoted_orders(text):
    """Each with whether it is to be read. A line that is only added to a post is given a plan to go with."""
    for _, title, rows in TABLE.findall(text):
        for row in rows.splitlines():
            first, second = (re.findall("`(.+?)`", cell) for cell in row.split("|")[1:3])
            if title in READ + ASKED:
                yield from ((words, title in READ) for words in first)
            elif title in ADDED:
                yield from ((f"shoot Bart\n{words}" if "#" in words else f"{words}\nkneel", True) for words in second)


def check_quoted(text, game, who):
    table = Table(Path(game, "game.yaml").read_bytes())
    reader, orders = OrderReader(table.setup, table.state), list(quoted_orders(text))
    assert orders
    for words, is_read in orders:
        [sent] = reader.read(as_file(f"{who}.txt", words))
        errors = [each.fault.code for each in sent.problems if each.is_error]
        assert sent.form != "yaml" and (not errors) == is_read, f"{words}: {errors}"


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
    if page.name in QUOTING:
        check_quoted(page.read_text(encoding="utf-8"), *QUOTING[page.name])


def prose_of(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_a_pages_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|<img src=")(?!http)([^)"]+)', prose_of(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), link


@pytest.mark.parametrize(("name", "language"), [("gm-guide.md", "en"), ("gm-guide.ru.md", "ru")])
def test_the_bold_words_of_the_gms_guide_are_the_desks_own(name, language):
    desk, web = (shipped(TEMPLATES / "common" / language / f"{each}.toml") for each in ("desk", "web"))
    words = {each.replace("{turn}", "1") for table in (desk["page"], desk["labels"], web) for each in table.values()}
    bold = [" ".join(each.split()) for each in re.findall(r"\*\*([^*]+)\*\*", prose_of(ROOT / "docs" / name))]
    assert len(bold) > 30 and [each for each in bold if each not in words] == []


def test_the_manual_lists_every_command_and_page():
    commands, readme = ((ROOT / name).read_text(encoding="utf-8") for name in ("docs/commands.md", "README.md"))
    assert [name for name in main.commands if f"`{name} " not in commands] == []
    assert [page.name for page in ROOT.glob("docs/**/*.md") if page.relative_to(ROOT).as_posix() not in readme] == []
