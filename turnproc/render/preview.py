"""preview.html: the post as the forum would show it."""

from html import escape

from turnproc.core.resources import TEMPLATES
from turnproc.render.markup import Piece
from turnproc.render.writers import as_html


def preview_page(parts: list[list[Piece]], title: str, language: str, *, with_map: bool) -> str:
    """Built from the document and not from a template, so that nothing anyone writes can become HTML."""
    style = (TEMPLATES / "common" / "preview.css").read_text(encoding="utf-8")
    posts = "".join(f'<article class="post">\n{as_html(part)}\n</article>\n' for part in parts)
    picture = f'<p><img src="map.png" alt="{escape(title)}"></p>\n' if with_map else ""
    return (
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src 'self' file:; "
        "style-src 'unsafe-inline'\">\n"
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n{posts}{picture}</html>\n"
    )
