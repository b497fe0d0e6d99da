import pytest

from turnproc.core.models import Forms, Sheet
from turnproc.render.declension import CASES
from turnproc.render.grammar import Grammar
from turnproc.render.phrasebook import Phrasebook


def person(language="ru", **sheet):
    return Phrasebook(language, cast={"x": Sheet(**sheet)}).person("x")


@pytest.mark.parametrize(
    ("name", "gender", "forms"),
    [
        ("Боб Рёбрышко", "male", "Боба Рёбрышко|Бобу Рёбрышко|Боба Рёбрышко|Бобом Рёбрышко|Бобе Рёбрышко"),
        ("Энн Дойл", "female", "Энн Дойл|Энн Дойл|Энн Дойл|Энн Дойл|Энн Дойл"),
        ("Рыжая Марта", "female", "Рыжей Марты|Рыжей Марте|Рыжую Марту|Рыжей Мартой|Рыжей Марте"),
        ("Хромой Джек", "male", "Хромого Джека|Хромому Джеку|Хромого Джека|Хромым Джеком|Хромом Джеке"),
        (
            "Стрелок из Техаса",
            "male",
            "Стрелка из Техаса|Стрелку из Техаса|Стрелка из Техаса|Стрелком из Техаса|Стрелке из Техаса",
        ),
        ("Иеремия", "male", "Иеремии|Иеремии|Иеремию|Иеремией|Иеремии"),
        ("Том «Гора»", "male", "Тома «Гора»|Тому «Гора»|Тома «Гора»|Томом «Гора»|Томе «Гора»"),
        ("Wyatt", "male", "Wyatt|Wyatt|Wyatt|Wyatt|Wyatt"),
    ],
)
def test_russian_names_take_their_cases(name, gender, forms):
    assert [getattr(person(name=name, gender=gender), case) for case in CASES] == forms.split("|")


def test_a_sheet_may_give_the_forms_and_only_russian_uses_them():
    sheet = {"name": "Дин Мартин", "forms": Forms(ins="Дином Мартином")}
    assert (person(**sheet).ins, person(**sheet).dat) == ("Дином Мартином", "Дину Мартину")
    assert person("bg", **sheet).ins == "Дин Мартин"


def test_an_alias_that_is_part_of_the_name_is_the_familiar_one():
    martin = person(name="Дин Мартин", aliases=["дм", "Мартин"], forms=Forms(ins="Дином Мартином"))
    assert (str(martin), martin.full, martin.ins, martin.gen) == ("Мартин", "Дин Мартин", "Мартином", "Мартина")


def test_numbers_take_their_plurals():
    nouns = [Grammar("ru").count(n, "рана", "раны", "ран") for n in (1, 2, 5, 11, 21, 22, 112, 0, 1.5)]
    assert nouns == ["1 рана", "2 раны", "5 ран", "11 ран", "21 рана", "22 раны", "112 ран", "0 ран", "1,5 раны"]
    assert [Grammar("en").count(n, "die", "dice") for n in (1, 21, -0.5)] == ["1 die", "21 dice", "−0.5 dice"]
