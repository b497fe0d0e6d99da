import pytest

from turnproc.core.models import Forms, Sheet
from turnproc.language.catalogue import Own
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


@pytest.mark.parametrize(
    ("name", "gender", "forms"),
    [
        ("Маккой", "male", "Маккоя|Маккою|Маккоя|Маккоем|Маккое"),
        ("Лев", "male", "Льва|Льву|Льва|Львом|Льве"),
        ("Малыш Брок", "male", "Малыша Брока|Малышу Броку|Малыша Брока|Малышом Броком|Малыше Броке"),
        ("Курок", "male", "Курка|Курку|Курка|Курком|Курке"),
        ("Рысь", "female", "Рыси|Рыси|Рысь|Рысью|Рыси"),
    ],
)
def test_the_dictionary_settles_what_an_ending_does_not(name, gender, forms):
    assert [getattr(person(name=name, gender=gender), case) for case in CASES] == forms.split("|")


@pytest.mark.parametrize(
    "forms",
    [
        "пустая фляга|пустой фляги|пустой фляге|пустую флягу|пустой флягой|пустой фляге",
        "нож Боуи|ножа Боуи|ножу Боуи|нож Боуи|ножом Боуи|ноже Боуи",
        "дверь банка|двери банка|двери банка|дверь банка|дверью банка|двери банка",
        "черный ход|черного хода|черному ходу|черный ход|черным ходом|черном ходе",
        "ворота|ворот|воротам|ворота|воротами|воротах",
        "мешок с едой|мешка с едой|мешку с едой|мешок с едой|мешком с едой|мешке с едой",
        "салун «Роза»|салуна «Роза»|салуну «Роза»|салун «Роза»|салуном «Роза»|салуне «Роза»",
        "мини-пушка|мини-пушки|мини-пушке|мини-пушку|мини-пушкой|мини-пушке",
        "Colt Navy|Colt Navy|Colt Navy|Colt Navy|Colt Navy|Colt Navy",
    ],
)
def test_the_gms_things_take_their_cases(forms):
    name, *cases = forms.split("|")
    assert [getattr(Phrasebook("ru").thing("x", name), case) for case in CASES] == cases


def test_one_is_in_a_house_by_the_usual_case_and_in_a_garden_by_the_locative():
    assert [Phrasebook("ru").thing("x", name).loc for name in ("старый дом", "сад")] == ["старом доме", "саду"]


def test_given_forms_win_and_the_rest_are_worked_out():
    corner = Phrasebook("ru").thing("x", "угол", {"gen": "уголка", "dat": None})
    assert (corner.gen, corner.dat, corner.loc) == ("уголка", "углу", "углу")
    assert Phrasebook("bg").thing("x", "нож", {"gen": "ножа"}).gen == "нож"


@pytest.mark.parametrize(
    ("language", "name", "the"),
    [
        ("bg", "празна манерка", "празната манерка"),
        ("bg", "нож Боуи", "ножа Боуи"),
        ("bg", "тежък сандък", "тежкия сандък"),
        ("bg", "корито", "коритото"),
        ("bg", "задни врати", "задните врати"),
        ("bg", "Бетси", "Бетси"),
        ("en", "empty flask", "the empty flask"),
        ("en", "the bank", "the bank"),
        ("en", "Old Betsy", "Old Betsy"),
    ],
)
def test_the_gms_things_take_the_article(language, name, the):
    assert Phrasebook(language).thing("x", name).the == the


@pytest.mark.parametrize(
    ("language", "phrase", "name", "said"),
    [
        ("ru", "дерётся с {{ who.ins }}", "Лев", "дерётся со Львом"),
        ("ru", "С {{ who.ins }} всё", "Стив", "Со Стивом всё"),
        ("ru", "идёт к {{ who.dat }}", "Лев", "идёт ко Льву"),
        ("ru", "палит в {{ who.acc }}", "Фред", "палит во Фреда"),
        ("ru", "дерётся с {{ who.ins }}", "Сэм", "дерётся с Сэмом"),
        ("ru", "это {{ who }}", "Том с Стикса", "это Том с Стикса"),
        ("bg", "бие се с {{ who }}", "Стоян", "бие се със Стоян"),
        ("bg", "стреля в {{ who }}", "Васил", "стреля във Васил"),
    ],
)
def test_a_preposition_fits_the_name_that_follows(language, phrase, name, said):
    own = Own({"events.toml": f"trial = '{phrase}'"})
    assert Phrasebook(language, own=own, cast={"x": Sheet(name=name)}).text("events.trial", who="x") == said
