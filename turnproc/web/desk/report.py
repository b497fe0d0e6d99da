"""The GM's report as a page to read. The game keeps it only as Markdown."""

from html import escape

from turnproc.web.desk.papers import stored_out
from turnproc.web.desk.playing import play
from turnproc.web.desk.sitting import Data, Sitting, action

_MARKS = ["heading", "list", "code", "table", "blockquote", "emphasis", "escape", "newline"]
"""All that a report is written with. HTML, links and pictures stay text."""
_STYLE = """
body { color: #222; font: 15px/1.45 Verdana, "Segoe UI", sans-serif; margin: .8rem; overflow-wrap: break-word; }
h2 { font-size: 1.05em; margin: 1em 0 .4em; }
pre { background: #f6f3ec; font: 13px/1.3 Consolas, monospace; padding: .5rem; white-space: pre-wrap; }
ul { margin: 0; padding-left: 1.2rem; }
li ul { color: #655d50; font-size: .87em; margin-bottom: .3em; }
table { border-collapse: collapse; font-size: .87em; }
td, th { border: 1px solid #d8d1c2; padding: .15rem .5rem; text-align: left; vertical-align: top; }
"""


@action
def report(sitting: Sitting, turn: int | None = None, new_key: bool = False) -> Data:
    """Of a played turn, or of the stop at which it stands. With no `turn`, of the coming one as it is previewed."""
    if turn is None:
        text = (play(sitting, go_ahead=True, for_real=False, new_key=new_key) or {})["report"]
    else:
        text = stored_out(sitting.folder, turn).get("gm.md", b"").decode(errors="replace")
    return {"page": f"<!doctype html>\n<style>{_STYLE}</style>\n<article>\n{_as_html(text)}</article>\n"}


def _as_html(markdown: str) -> str:
    try:
        from markdown_it import MarkdownIt
    except ImportError:  # a desk that was installed with bottle alone
        return f"<pre>{escape(markdown)}</pre>"
    return str(MarkdownIt("zero", {"breaks": True}).enable(_MARKS).render(markdown))
