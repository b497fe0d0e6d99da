"""Makes the ways in which one word gets typed compare equal."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LOOKALIKES = str.maketrans("ёëѐѝавекмнорстух_-‐‑–—", "eeeиabekmhopctyx      ", "\"'«»“”„‘’\u0301")
_OTHER_LAYOUT = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхъфывапролджэячсмитьбюё")
_OTHER_LAYOUT |= {cyrillic: latin for latin, cyrillic in _OTHER_LAYOUT.items()}

# Controls, and invisible characters that only a copy from a page leaves. The joiners that emoji need are not here.
INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """Without anything that a terminal, or the renderer's own tags, would take for a command."""
    return INVISIBLE.sub("", text)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Blind to case, ё, quotes, spacing, and Latin letters that look like Cyrillic ones."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_LOOKALIKES).split()).rstrip(".")


def nearest(text: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that was probably meant, also if it was typed on the wrong keyboard layout."""
    from difflib import get_close_matches

    by_fold = {fold(choice): choice for choice in reversed(list(choices))}
    text = text[:80]
    if (switched := fold(text.lower().translate(_OTHER_LAYOUT))) in by_fold:
        return by_fold[switched]
    close = get_close_matches(fold(text), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None
