"""The GM's report as a page to read. The game keeps it only as Markdown."""

from html import escape

from turnproc.core.resources import TEMPLATES
from turnproc.web.desk.papers import stored_out
from turnproc.web.desk.playing import play
from turnproc.web.desk.sitting import Data, Sitting, action

_MARKS = ["heading", "list", "code", "table", "blockquote", "emphasis", "escape", "newline"]
"""All that a report is written with. HTML, links and pictures stay text."""
_STYLE = """
.post { overflow-wrap: break-word; overflow-x: auto; }
.post h2 { margin: 1em 0 .4em; }
.post h2:first-child { margin-top: 0; }
.post pre { white-space: pre-wrap; }
.post li ul { color: #655d50; font-size: .87em; margin-bottom: .3em; }
"""


@action
def report(sitting: Sitting, turn: int | None = None, new_key: bool = False) -> Data:
    """Of a played turn, or of the stop at which it stands. With no `turn`, of the coming one as it is previewed."""
    if turn is None:
        text = (play(sitting, go_ahead=True, for_real=False, new_key=new_key) or {})["report"]
    else:
        text = stored_out(sitting.folder, turn).get("gm.md", b"").decode(errors="replace")
    style = (TEMPLATES / "common" / "preview.css").read_text(encoding="utf-8") + _STYLE
    return {"page": f'<!doctype html>\n<style>\n{style}</style>\n<article class="post">\n{_as_html(text)}</article>\n'}


def _as_html(markdown: str) -> str:
    try:
        from markdown_it import MarkdownIt
    except ImportError:  # a desk that was installed with bottle alone
        return f"<pre>{escape(markdown)}</pre>"
    return str(MarkdownIt("zero", {"breaks": True}).enable(_MARKS).render(markdown))
