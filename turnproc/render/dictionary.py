"""Russian words as pymorphy3 knows them. It takes a fifth of a second to load, so it is asked only when needed."""

from functools import cache
from importlib.util import find_spec
from typing import Any

CASES = ("gen", "dat", "acc", "ins", "prep")
_GRAMMEMES = dict(zip((*CASES, "loc"), ("gent", "datv", "accs", "ablt", "loct", "loc2"), strict=True))
_DATED_LOCATIVES = ("дом",)
"""The dictionary has «в дому» as it has «в саду»."""
Parse = Any


@cache
def _analyzer() -> Any:
    """The order form in a browser has no room for it. There the forms come in the brief."""
    if find_spec("pymorphy3") is None:
        return None
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def nominatives(word: str, *parts: str) -> list[Parse]:
    """Its readings as one of these parts of speech in the nominative, the likeliest first."""
    found = _analyzer().parse(word.lower()) if _analyzer() else []
    return [each for each in found if each.tag.POS in parts and each.tag.case == "nomn"]


def inflected(word: str, parse: Parse, case: str) -> str:
    """With the capitals that `word` was typed with, and with no «ё» if its writer does without."""
    case = "prep" if case == "loc" and parse.normal_form in _DATED_LOCATIVES else case
    form = parse.inflect({_GRAMMEMES[case]}) or (case == "loc" and parse.inflect({"loct"}))
    text = form.word if form else word
    text = text.replace("ё", "е") if "ё" in parse.word and "ё" not in word.lower() else text
    return text.upper() if word.isupper() else text[0].upper() + text[1:] if word[0].isupper() else text
