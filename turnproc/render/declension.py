"""The cases of a Russian name."""

import re
from functools import cache
from typing import Any

from turnproc.render.dictionary import CASES as CASES
from turnproc.render.dictionary import inflected, nominatives

_WORD = re.compile(r"[«\"“][^»\"”]*[»\"”]|(?<![\w'’])(?:[А-ЯЁ]['’])?[А-яЁё][А-яЁё-]*[а-яё](?!\w)")
_ADJECTIVE = re.compile(r".{2,}(ый|ая|яя|[жшчщкгх]ий)")
_PARTICLES = frozenset(("де", "ди", "да", "ван", "фон", "дер", "ле", "ла", "эль", "аль", "ибн", "мак", "сэр"))
# After these the name is a description, and the rest of it stays as it is.
_PREPOSITIONS = re.compile(r" (?:из|с|со|в|во|у|на|по|без|от|за) ")
# Endings that do not tell how a word declines: Хромой and Маккой, Стрелок and Брок, Малыш and Кэш.
_FOR_THE_DICTIONARY = re.compile(r"(?:ой|[оеё]к|[ея]ц|ь|[её]л|ёс|[жшчщ]|^лев|^ветер|^пес|[ыи]й)$", re.IGNORECASE)
# Пушкиным, but Мартином.
_RUSSIAN_OR_NOT = re.compile(r".{2,}(?:ин|ов|ев)")


@cache
def _maker() -> Any:
    from pytrovich.maker import PetrovichDeclinationMaker

    return PetrovichDeclinationMaker()


def _words(name: str) -> list[re.Match[str]]:
    head = _PREPOSITIONS.split(name)[0]
    return [word for word in _WORD.finditer(head) if word[0][0].isalpha() and word[0].lower() not in _PARTICLES]


@cache
def decline(name: str, gender: str, case: str) -> str:
    named, parts, done = False, [], 0
    for found in _words(name):
        word = found[0]
        known = _looked_up(word, gender)
        is_adjective = known.tag.POS != "NOUN" if known else _ADJECTIVE.fullmatch(word) is not None
        if known:
            form = inflected(word, known, "gen" if case == "acc" and gender == "male" else case)
        else:
            form = _by_ending(word, gender, case, surname=is_adjective or named)
        named |= not is_adjective
        parts += [name[done : found.start()], form]
        done = found.end()
    return "".join(parts) + name[done:]


def needs_dictionary(name: str) -> bool:
    return any(_FOR_THE_DICTIONARY.search(word[0]) for word in _words(name))


def is_sure(name: str, gender: str) -> bool:
    """A surname in -ин or -ов declines as its bearer is Russian or not, and a made-up word may lose a vowel."""
    words = [word[0] for word in _words(name)]
    if gender == "female":
        return not any(word.endswith(("ина", "ова", "ева")) for word in words[1:])
    is_made_up = any(re.search("(?:ёк|ец)$", word) and not _looked_up(word, gender) for word in words)
    return not is_made_up and not any(_RUSSIAN_OR_NOT.fullmatch(word) for word in words[1:])


def is_a_womans(name: str) -> bool:
    """Some word of it is a first name, and the first such is given only to women."""
    for word in _words(name):
        if genders := {each.tag.gender for each in nominatives(word[0], "NOUN") if "Name" in each.tag}:
            return genders == {"femn"}
    return False


def _looked_up(word: str, gender: str) -> Any:
    """Its reading as a nickname or a name of this gender, if its ending leaves a doubt and the word is a real one."""
    readings = nominatives(word, "NOUN", "ADJF") if _FOR_THE_DICTIONARY.search(word) else []
    wanted = "femn" if gender == "female" else "masc"
    fits = (each for each in readings if each.is_known and each.tag.gender == wanted and each.tag.number == "sing")
    return next((each for each in fits if "Fixd" not in each.tag), None)


def _by_ending(word: str, gender: str, case: str, *, surname: bool) -> str:
    from pytrovich.enums import Case, Gender, NamePart

    if word.endswith("ия") and case in ("dat", "prep"):
        return word[:-1] + "и"
    # The library takes Брок for a Slavic name with a fleeting vowel, and Маккой for an adjective.
    if gender == "male" and word.endswith(("ек", "ёк", "ок")):
        return word + ("а", "у", "а", "ом", "е")[CASES.index(case)]
    if gender == "male" and word.endswith("ой"):
        return word[:-1] + ("я", "ю", "я", "ем", "е")[CASES.index(case)]
    cases = (Case.GENITIVE, Case.DATIVE, Case.ACCUSATIVE, Case.INSTRUMENTAL, Case.PREPOSITIONAL)
    part = NamePart.LASTNAME if surname else NamePart.FIRSTNAME
    return str(_maker().make(part, Gender[gender.upper()], cases[CASES.index(case)], word))
