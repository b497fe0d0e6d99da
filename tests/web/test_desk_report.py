"""The GM's report as the desk shows it."""

import re
import sys
from html import escape, unescape

from tests.folders import PINS, SURE_JAB
from tests.web.test_desk import do

ASKED = "<img src=x> **loud** [here](http://127.0.0.1/) ![](x) &amp; a|b"


def shown(desk, **values):
    return do(desk, "report", **values)["page"].partition("</style>")[2]


def test_it_is_laid_out_and_a_players_words_stay_words(desk, game):
    game.send(1, {"dice": PINS}, ann=SURE_JAB | {"request": ASKED}, bob={})
    previewed = shown(desk)
    game.do("run")
    assert shown(desk, turn=1) == previewed
    assert re.findall("<h2>(.*)</h2>", previewed) == re.findall("(?m)^## (.*)", game.read("001/out/gm.md"))
    assert "<td>62/70</td>" in previewed and ASKED in unescape(previewed)
    assert not re.search("<(img|a) ", previewed)


def test_a_file_that_was_edited_brings_no_html_link_or_picture(desk, game):
    game.jab(1)
    game.write("001/out/gm.md", "<script>x</script>\n\n[a](b) ![c](d) <http://127.0.0.1/>")
    assert set(re.findall(r"<(\w+)", shown(desk, turn=1))) == {"article", "p"}


def test_without_the_library_it_is_plain_text(desk, game, monkeypatch):
    monkeypatch.setitem(sys.modules, "markdown_it", None)
    game.jab(1)
    game.write("001/out/gm.md", ASKED)
    assert f"<pre>{escape(ASKED)}" in shown(desk, turn=1)
