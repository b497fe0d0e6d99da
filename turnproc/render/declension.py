"""The cases of a Russian name."""

import re
from functools import cache
from typing import Any

CASES = ("gen", "dat", "acc", "ins", "prep")

_WORD = re.compile(r"[«\"“][^»\"”]*[»\"”]|(?<![\w'’])(?:[А-ЯЁ]['’])?[А-яЁё][А-яЁё-]*[а-яё](?!\w)")
_ADJECTIVE = re.compile(r".{2,}(ый|ая|яя|[жшчщкгх]ий)|.{3,}ой")
_PARTICLES = frozenset(("де", "ди", "да", "ван", "фон", "дер", "ле", "ла", "эль", "аль", "ибн", "мак", "сэр"))
# After these the name is a description, and the rest of it stays as it is.
_PREPOSITIONS = re.compile(r" (?:из|с|со|в|во|у|на|по|без|от|за) ")
# Common nicknames and roles that lose a vowel: стрелок, стрелка.
_FLEETING = {
    **{word: word[:-2] + word[-1] for word in ("стрелок", "дружок", "щенок", "сынок", "ветер", "торговец", "отец")},
    **{word: word[:-2] + word[-1] for word in ("мексиканец", "ирландец", "незнакомец", "парень", "пёс", "орёл")},
    **{"боец": "бойц", "индеец": "индейц", "китаец": "китайц", "парень": "парнь"},
}


@cache
def _maker() -> Any:
    from pytrovich.maker import PetrovichDeclinationMaker

    return PetrovichDeclinationMaker()


@cache
def decline(name: str, gender: str, case: str) -> str:
    head = _PREPOSITIONS.split(name)[0]
    named = False

    def declined(found: re.Match[str]) -> str:
        nonlocal named
        word = found[0]
        if not word[0].isalpha() or word.lower() in _PARTICLES:
            return word
        adjective = _ADJECTIVE.fullmatch(word) is not None
        surname, named = adjective or named, named or not adjective
        return _decline_word(word, gender, case, surname=surname)

    return _WORD.sub(declined, head) + name[len(head) :]


def _decline_word(word: str, gender: str, case: str, *, surname: bool) -> str:
    from pytrovich.enums import Case, Gender, NamePart

    if word.endswith("ия") and case in ("dat", "prep"):
        return word[:-1] + "и"
    if stem := _FLEETING.get(word.lower()):
        word, surname = word[0] + stem[1:], False
    elif gender == "male" and word.endswith(("ек", "ёк", "ок")):
        # The library takes Джек for a Slavic name with a fleeting vowel.
        return word + ("а", "у", "а", "ом", "е")[CASES.index(case)]
    cases = (Case.GENITIVE, Case.DATIVE, Case.ACCUSATIVE, Case.INSTRUMENTAL, Case.PREPOSITIONAL)
    part = NamePart.LASTNAME if surname else NamePart.FIRSTNAME
    return str(_maker().make(part, Gender[gender.upper()], cases[CASES.index(case)], word))
