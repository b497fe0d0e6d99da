"""Makes the ways in which one word gets typed compare equal."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import islice

_MOST_CHOICES = 2000
_LOOKALIKES = str.maketrans("ёëѐѝавекмнорстух_-‐‑–—", "eeeиabekmhopctyx      ", "\"'«»“”„‘’\u0301\u200c\u200d\ufe0f")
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


def _switched(text: str) -> str:
    return fold(text.lower().translate(_OTHER_LAYOUT))


def _less_a_letter(word: str) -> set[str]:
    """Short words are too like each other for that to mean anything."""
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word) if len(word) > 4 else 0))}


class Typos:
    """Words, and whether a text is one slip of the finger from any. Quick enough to ask of every line."""

    def __init__(self, words: Iterable[str]) -> None:
        self._given = list(words)

    @cached_property
    def _words(self) -> set[str]:
        return set(map(fold, self._given))

    def __contains__(self, text: str) -> bool:
        return fold(text) in self._words

    @cached_property
    def _shortened(self) -> set[str]:
        return {each for word in self._words for each in _less_a_letter(word)}

    def resembles(self, text: str) -> bool:
        if text in self or _switched(text) in self._words:
            return True
        return not self._shortened.isdisjoint(_less_a_letter(fold(text)))


def nearest(text: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that was probably meant, also if it was typed on the wrong keyboard layout."""
    from difflib import get_close_matches

    by_fold = {fold(choice[:80]): choice for choice in reversed(list(islice(choices, _MOST_CHOICES)))}
    text = text[:80]
    if (switched := _switched(text)) in by_fold:
        return by_fold[switched]
    close = get_close_matches(fold(text), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None
