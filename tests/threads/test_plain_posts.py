"""A thread as players write it: which post counts, and that pasting it again changes nothing."""

import pytest

from tests.folders import snapshot, turnproc
from tests.threads.kit import COLE, GAME, GM, KNEEL, LIE, MARTA, SHOOT, STRANGER, Forum, post
from turnproc.campaign import editing
from turnproc.campaign.games import opened

THREAD = [
    post(MARTA, 1, f'Марта взводит курок.\n\n{SHOOT}\nРезультат броска 1D100: 17 - "выстрел"'),
    post(COLE, 2, f"Коул ищет глазами укрытие.\n\n{LIE}"),
    post(MARTA, 3, "Коул, пригнись хотя бы!"),
    post(STRANGER, 4, "Отличная игра, читаю с удовольствием."),
    post(COLE, 5, f"Коул передумал пачкать сюртук.\n\n{KNEEL}"),
]


@pytest.fixture
def forum(tmp_path):
    return Forum(tmp_path)


def test_each_player_s_latest_order_counts_with_its_own_prose_and_dice(forum):
    assert forum.paste(*THREAD) == ["new", "replaced", "chat", "stranger", "new"]
    orders = forum.orders()
    assert forum.verbs() == {"a": ["shoot"], "b": ["kneel"]}
    assert [(each.text, each.rolls, each.turn) for each in orders.values()] == [
        ("Марта взводит курок.", {"shot": [17]}, 1),
        ("Коул передумал пачкать сюртук.", {}, 1),
    ]
    (kept,) = forum.files("001/orders/replaced")
    assert "Лечь" in kept
    forum.do("run")
    assert forum.state(1)["b"]["posture"] == "kneeling"


@pytest.mark.parametrize("language", ["en", "ru", "bg"])
def test_the_report_has_a_line_for_each_post(forum, language):
    lines = forum.report(*THREAD, language=language).splitlines()
    assert [line.partition(" (")[0] for line in lines[:5]] == [
        f"{author}, 02.03.2026 21:0{minute}" for minute, author in enumerate([MARTA, COLE, MARTA, STRANGER, COLE], 1)
    ]


@pytest.mark.parametrize("length", range(1, 6))
def test_pasting_it_again_or_an_older_copy_changes_nothing(forum, length):
    forum.paste(*THREAD)
    before = snapshot(forum.root)
    forum.paste(*THREAD[:length])
    assert snapshot(forum.root) == before and forum.imported.taken == 0


def test_a_longer_copy_replaces_only_what_is_new(forum):
    forum.paste(*THREAD[:2])
    mended = forum.read("001/orders/a.txt").replace("взводит", "опускает")
    forum.write("001/orders/a.txt", mended)
    assert forum.paste(*THREAD) == ["known", "replaced", "chat", "stranger", "revised"]
    assert (forum.read("001/orders/a.txt"), forum.verbs()["b"]) == (mended, ["kneel"])


def test_an_older_page_pasted_later_replaces_nothing(forum):
    forum.paste(THREAD[4])
    assert forum.paste(THREAD[1]) == ["replaced"]
    assert forum.verbs() == {"b": ["kneel"]}


def test_today_s_posts_are_the_same_posts_tomorrow(forum):
    forum.paste(f"Бывалый, Сегодня, 21:42\n{LIE}")
    assert forum.paste(f"Бывалый, 02.03.2026, 21:42\n{LIE}") == ["known"]


def test_what_the_gm_withdrew_stays_out_until_a_new_post(forum):
    forum.paste(*THREAD)
    with opened(forum.root, writing=True) as campaign:
        editing.withdraw_order(campaign, "b")
    assert forum.paste(*THREAD)[-1] == "removed" and "b" not in forum.verbs()
    assert forum.paste(*THREAD, post(COLE, 6, LIE))[-1] == "new"


def test_a_file_that_was_deleted_comes_back(forum):
    forum.paste(*THREAD)
    (forum.root / "001/orders/b.txt").unlink()
    assert forum.paste(*THREAD)[-1] == "new"


def test_an_edited_post_counts_and_its_older_copy_does_not(forum):
    assert forum.paste(post(COLE, 1, LIE, edited=1)) == ["new"]
    assert forum.paste(post(COLE, 1, KNEEL, edited=2)) == ["revised"]
    assert forum.paste(post(COLE, 1, SHOOT)) == forum.paste(post(COLE, 1, LIE, edited=1)) == ["replaced"]
    assert forum.verbs() == {"b": ["kneel"]}
    assert forum.paste(post(COLE, 1, LIE, edited=3)) == ["revised"]


@pytest.mark.parametrize(
    "words",
    [
        "Отменяю заявку.",
        "Мастер, прошлую заявку не учитывайте, подумаю.",
        "Ignore my order!",
        "Стоп, не так, мою заявку отмените пожалуйста, вечером перепишу",
        "Оттеглям заявката си",
    ],
)
@pytest.mark.parametrize("at_once", [True, False])
def test_a_withdrawn_order_does_not_count(forum, words, at_once):
    if not at_once:
        forum.paste(post(COLE, 1, LIE))
    assert forum.paste(post(COLE, 1, LIE), post(COLE, 2, words)) == ["withdrawn", "withdrawal"]
    forum.paste(post(COLE, 1, LIE))
    assert forum.verbs() == {} and len(forum.files("001/orders/replaced")) == 1


@pytest.mark.parametrize(
    "words",
    [
        "Я не отменяю заявку.",
        "Если Джек убежит, отменяю заявку.",
        "Можно отменить заявку?",
        "[quote]Отменяю заявку[/quote]Зря",
    ],
)
def test_talk_of_withdrawing_withdraws_nothing(forum, words):
    forum.paste(post(COLE, 1, LIE), post(COLE, 2, words))
    assert forum.verbs() == {"b": ["lie_down"]}


def test_a_post_may_withdraw_itself_or_give_a_new_plan(forum):
    forum.paste(
        post(COLE, 1, f"{LIE}\n\nUPD: отменяю заявку"), post(MARTA, 2, f"Отменяю заявку.\nМарта ждёт.\n{KNEEL}")
    )
    assert (forum.verbs(), forum.orders()["a"].text) == ({"a": ["kneel"]}, "Марта ждёт.")


@pytest.mark.parametrize("at_once", [True, False])
def test_a_struck_out_order_gives_way_to_the_one_before(forum, at_once):
    if not at_once:
        forum.paste(post(COLE, 1, LIE), post(COLE, 2, KNEEL), post(MARTA, 3, SHOOT))
    forum.paste(post(COLE, 1, LIE), post(COLE, 2, f"[strike]{KNEEL}[/strike]"), post(MARTA, 3, f"[s]{SHOOT}[/s]"))
    assert [each.fate for each in forum.imported.posts][1:] == ["struck", "struck"]
    assert forum.verbs() == {"b": ["lie_down"]}


def test_a_loose_post_that_cannot_be_read_replaces_nothing(forum):
    assert forum.paste(post(COLE, 1, LIE), post(COLE, 2, "Стреляю в Джека из-под брюха мамонта")) == [
        "new",
        "unreadable",
    ]
    assert forum.verbs() == {"b": ["lie_down"]} and forum.imported.posts[1].problems


def test_a_later_listed_order_counts_with_its_mistakes(forum):
    assert forum.paste(post(COLE, 1, LIE), post(COLE, 2, SHOOT.replace("Джека", "Зорро"))) == ["replaced", "faulty"]
    assert "Зорро" in forum.read("001/orders/b.txt")


def test_dice_in_a_post_of_their_own_are_not_counted(forum):
    assert forum.paste(post(MARTA, 1, SHOOT), post(MARTA, 2, 'Результат броска 1D100: 17 - "выстрел"')) == [
        "new",
        "chat",
    ]
    assert (forum.orders()["a"].rolls, forum.remarks()) == ({}, ["dice_alone"])


@pytest.mark.parametrize("quote", [f"[quote]{LIE}[/quote]", f"Бывалый писал(а):\n{LIE}"])
def test_a_quoted_plan_is_not_an_order(forum, quote):
    assert forum.paste(post(COLE, 1, LIE), post(MARTA, 2, f"{quote}\n\nХорошая мысль!")) == ["new", "chat"]


def test_a_plan_under_a_quotation_from_another_page_is_held(forum):
    assert forum.paste(post(MARTA, 2, f"Бывалый писал(а):\nКоул падает.\n{LIE}")) == ["endless_quote"]
    assert forum.verbs() == {}


def test_a_signature_is_left_out_but_a_plan_under_a_line_is_not(forum):
    line = "_" * 17
    forum.paste(post(COLE, 1, f"{LIE}\n{line}\nЖизнь коротка"), post(MARTA, 2, f"Марта ждёт.\n{line}\n{KNEEL}"))
    assert (forum.verbs(), forum.remarks()) == ({"a": ["kneel"], "b": ["lie_down"]}, ["signature"])


def test_the_gm_s_posts_and_strangers_orders_count_for_nobody(forum):
    posts = (
        post(GM, 1, f"Пишите так:\n{LIE}"),
        post("Джек Хозяин", 2, LIE),
        post(STRANGER, 3, LIE),
        post("Коул Ласточка", 4, LIE),
    )
    assert forum.paste(*posts) == ["gm", "npc", "nameless", "foreign"]
    assert forum.verbs() == {}
    turnproc("import", forum.root / "001/orders/held/unknown.txt", forum.root, "--for", "Марта")
    assert forum.verbs() == {"a": ["lie_down"]}


@pytest.mark.parametrize(
    ("posts", "verbs"),
    [
        ([(MARTA, LIE), ("Коул Ласточка", KNEEL)], {"a": ["lie_down"], "b": ["kneel"]}),
        ([("Ласточка", f"Марта\n{LIE}\n\n[b]Коул:[/b]\n{KNEEL}")], {"a": ["lie_down"], "b": ["kneel"]}),
        ([("Ласточка", f"Коул ищет укрытие.\n{KNEEL}")], {"b": ["kneel"]}),
        ([("Ласточка", f"Коул, прикрой!\n{KNEEL}")], {}),
    ],
)
def test_a_player_with_two_characters(tmp_path, posts, verbs):
    forum = Forum(tmp_path, GAME.replace("Бывалый", "Ласточка"))
    forum.paste(*(post(author, minute, text) for minute, (author, text) in enumerate(posts, 1)))
    assert forum.verbs() == verbs


def test_a_post_s_number_is_no_part_of_the_next_author_s_name(forum):
    forum.paste(*(each.rstrip("\n") + "\n" for each in THREAD[:2]))
    assert [each.author for each in forum.imported.posts] == [MARTA, COLE]


def test_a_stranger_s_post_ends_the_one_before_without_a_blank_line(forum):
    assert forum.paste(f"Бывалый, 12:04\n{LIE}\nЗевака, 12:05\n1d100: 99 # воля") == ["new", "stranger"]


def test_the_gm_is_told_of_dice_in_a_quotation_and_sees_a_late_player_s_chat(forum):
    said = forum.report(
        post(MARTA, 1, f"{SHOOT}\n[quote]Shot 1d100 : 9, total 9[/quote]"), post(COLE, 2, "Завтра напишу")
    )
    assert forum.orders()["a"].rolls == {} and "внутри цитаты" in said and "«Завтра напишу»" in said


def test_one_post_in_a_file_is_whose_the_file_is_named_after(forum):
    turnproc("import", forum.write("Коул.txt", f"Коул падает.\n{LIE}"), forum.root)
    assert forum.verbs() == {"b": ["lie_down"]}


class TestTheNextTurn:
    WAIT = "Запланированные действия:\n1) Ожидание (1)"

    @pytest.fixture
    def first(self, forum):
        posts = [post(MARTA, 1, f"Марта стреляет в Джека.\n{self.WAIT}"), post(COLE, 2, self.WAIT)]
        forum.paste(*posts)
        forum.do("run")
        return posts

    @pytest.mark.parametrize("author", [GM, "Хозяин", "Бывалый"])
    def test_posts_before_the_turn_s_post_do_not_count(self, forum, first, author):
        late, told = post(MARTA, 3, LIE), post(author, 4, forum.post(1))
        fates = forum.paste(*first, late, told, post(COLE, 5, KNEEL))
        assert fates == ["earlier", "earlier", "earlier", "turn_post", "new"]
        assert forum.verbs() == {"b": ["kneel"]}
        assert "всего 4" in forum.report(*first, late, told)

    def test_without_that_post_what_was_taken_does_not_count_again(self, forum, first):
        assert forum.paste(*first, post(COLE, 2, self.WAIT, day=3)) == ["earlier", "earlier", "new"]
        assert forum.orders()["b"].turn == 2

    def test_the_same_words_are_a_new_order(self, forum, first):
        assert forum.paste(post(COLE, 2, self.WAIT, day=3)) == ["new"]
        assert "Ход 2" in forum.do("run", "--turn", 2)

    def test_an_order_that_names_its_turn_is_believed(self, forum, first):
        posts = post(MARTA, 3, f"Ход 2\n{LIE}"), post(GM, 4, forum.post(1)), post(COLE, 5, f"Ход 1\n{KNEEL}")
        assert forum.paste(*first, *posts)[2:] == ["new", "turn_post", "other_turn"]

    def test_orders_after_the_post_of_a_turn_that_was_taken_back_are_held(self, forum, first):
        told = post(GM, 4, forum.post(1))
        forum.do("undo")
        assert forum.paste(*first, told, post(COLE, 5, KNEEL)) == ["known", "known", "turn_post", "which_turn"]


def test_posts_under_the_gm_s_post_of_a_later_turn_replace_nothing(forum):
    forum.paste(post(COLE, 2, LIE))
    assert forum.paste(post(GM, 8, "Ход 2\n\nВсе целы."), post(COLE, 9, KNEEL)) == ["turn_post", "which_turn"]
    assert forum.verbs() == {"b": ["lie_down"]}


@pytest.mark.parametrize("buttons", ["Ответить Цитировать", "Reply | Quote | Report", "Отговори Цитирай"])
def test_a_row_of_buttons_under_a_post_is_no_part_of_it(forum, buttons):
    posts = [(MARTA, "стреляю в Джека"), (COLE, "ложусь"), (COLE, "Ласточка, только не стреляй в нас))")]
    pasted = [f"{author}\n02.03.2026 21:0{at}\n{text}\n{buttons}\n\n" for at, (author, text) in enumerate(posts)]
    assert forum.paste(*pasted) == ["new", "new", "chat"]
    assert forum.verbs() == {"a": ["shoot"], "b": ["lie_down"]}
