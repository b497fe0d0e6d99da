"""Each forum's page is split into the same posts. The pages are model-written, after the forums' default styles."""

import pytest

from tests.table import Table
from turnproc.files.threads.authors import Authors
from turnproc.files.threads.page import page_lines
from turnproc.files.threads.posts import split_posts
from turnproc.files.threads.wording import ThreadWording

GAME = """\
ruleset: ellinwood
characters:
  ann: {name: Ann Doyle, player: annie, at: [0, 0]}
  bob: {name: Bob, player: Бобёр 77, at: [6, 0]}
"""
WORDING = ThreadWording()
AUTHORS = Authors(Table(GAME).state.characters, WORDING.listed("gm"))
POSTS = [
    ("annie", "Ann ducks.\n\nMoves:\n1) Kneel"),
    ("Lurker", "Great game"),
    ("Бобёр 77", "Ann\nEllinwood, 12:00\nHe waits"),
    ("annie", "Hurry up, Bob!"),
]
COPIED = {
    "dm.am": "{name}\n02.03.2026 21:4{n}\n  =  \n{text}\nОтредактировано 02.03.2026 в 22:10\n{n}\n",
    "dm.am, bare": "{name}\n02.03.2026 21:4{n}\n{text}\n",
    "one line": "{name}, 02.03.2026 21:4{n}\n{text}\n",
    "Discord": "{name} — Today at 9:4{n} PM\n{text}",
    "phpBB": "User avatar\n{name}\nPosts: 12\nJoined: Mon Jan 05, 2026 1:00 pm\nLocation: Kansas\nRe: High noon\n"
    "Quote\nPost by {name} » Mon Mar 02, 2026 9:4{n} pm\n\n{text}\n"
    "Last edited by {name} on Mon Mar 02, 2026 10:00 pm, edited 1 time in total.\nTop",
    "phpBB 3.0": "Re: High noon\nPostby {name} » Mon Mar 02, 2026 9:4{n} pm\n\n{text}\n{name}\nGunslinger\n \n"
    "Posts: 12\nJoined: Mon Jan 05, 2026 1:00 pm\nTop",
    "phpBB, printable": "Re: High noon\nPosted: Mon Mar 02, 2026 9:4{n} pm\nby {name}\n{text}\n",
    "phpBB ru": "{name}\nСообщения: 12\nЗарегистрирован: 05 янв 2026, 13:00\nRe: Полдень\nЦитата\n"
    "Сообщение {name} » 02 мар 2026, 21:4{n}\n\n{text}\nВернуться к началу",
    "phpBB bg": "{name}\nМнения: 12\nРегистриран: пон яну 05, 2026 1:00 pm\nRe: Пладне\n"
    "Мнение от {name} » пон мар 02, 2026 9:4{n} pm\n\n{text}\nНагоре",
    "SMF": "Offline {name}\nPirate Queen\nHero Member\n*****\nPosts: 782\nOtterly Adorable\nRe: High noon\n"
    "« Reply #{n} on: March 02, 2026, 09:4{n}:10 PM »\n{text}\n« Last Edit: Today at 10:00:00 PM »\n"
    "Logged\nMy motto\n",
    "SMF ru": "{name}\nНовичок\n*\nСообщений: 7\nRe: Полдень\n« Ответ #{n} : 02 Марта 2026, 21:4{n}:10 »\n"
    "{text}\nЗаписан",
    "MyBB": "{name} Offline\nJunior Member\n**\nPosts: 12\nThreads: 1\nJoined: Jan 2026\nReputation: 0\n#{n}\n"
    "03-02-2026, 09:4{n} PM (This post was last modified: 03-02-2026, 10:00 PM by {name}.)\n{text}\nFind\nReply",
    "XenForo": "{initial}\n{name}\nWell-known member\nMar 2, 2026\n#{n}\n{text}\n \n"
    "Last edited: Mar 3, 2026\nLike Reply\nReport",
    "XenForo ru": "{name}\nУчастник\nРегистрация\n5 Янв 2026\nСообщения\n12\nВчера в 21:4{n}\n#{n}\n{text}\nОтветить",
    "vBulletin": "  #{n}  \nСтарый 02.03.2026, 21:4{n}\n{name} {name} вне форума\nГроза прерий\n \n"
    "Регистрация: 20.11.2007\nСообщений: 6,137\n{text}\n__________________\nMy motto\nОтветить с цитированием",
    "vBulletin 4": "03-02-2026, 09:4{n} PM #{n}\n{name}\n{name} is offline\nMember\nJoin Date: Jan 2026\nPosts: 12\n"
    "Re: High noon\n{text}\nReply With Quote",
    "Forumotion": "{name}\nAdmin\n\nБрой мнения : 12\nДата на регистрация : 05.01.2026\n\n"
    "ПисанеЗаглавие: Re: Пладне   Пон Мар 02, 2026 9:4{n} pm\n{text}\nВърнете се в началото Go down",
    "Forumotion en": "Re: High noon\nPost by {name} Mon Mar 02, 2026 9:4{n} pm\n\n{text}\n\n{name}\n\nPosts : 12\n"
    "Join date : 2026-01-05\nBack to top Go down",
    "rusff": "Поделиться{n}2026-03-02 21:4{n}:11\nАвтор: {name}\nУчастник\nЗарегистрирован: 2026-01-05\nСообщений: 12\n"
    "Уважение: +3\n{text}\n\nОтредактировано {name} (2026-03-02 22:00:00)\n\n+1",
}
SAVED = {
    "dm.am": '<div class="post"><a href="#">{name}</a><div>02.03.2026 21:4{n}</div><div>=</div><div>{text}</div>'
    "<span>{n}</span></div>",
    "phpBB": '<div class="post"><dl class="postprofile"><dt><a class="username">{name}</a></dt><dd><strong>Posts:'
    '</strong> 12</dd></dl><h3><a>Re: High noon</a></h3><ul class="post-buttons"><li><a>Quote</a></li></ul>'
    '<p class="author"><a><span class="sr-only">Post</span></a> by <strong><a>{name}</a></strong> &raquo; '
    '<time>Mon Mar 02, 2026 9:4{n} pm</time></p><div class="content">{text}</div>'
    '<div class="signature">1) Lie down</div><div class="back2top"><a>Top</a></div></div>',
    "XenForo": '<article><h4><a>{name}</a></h4><h5>Member</h5><header><ul><li class="u"><time>Mar 2, 2026</time></li>'
    '</ul><ul><li><a>#{n}</a></li></ul></header><div class="bbWrapper">{text}</div></article>',
    "vBulletin": '<ol id="posts"><li class="postbit"><div>03-02-2026,&nbsp;09:4{n} PM <a>#{n}</a></div><div><a>{name}'
    '</a></div><blockquote class="postcontent restore">{text}</blockquote></li></ol>',
}


def split(text):
    return split_posts(text.split("\n"), WORDING, AUTHORS)


def told(posts):
    return [(each.author.plays, "\n".join(each.lines)) for each in posts if each.has_header]


EXPECTED = [(plays, text) for plays, (_, text) in zip([("ann",), (), ("bob",), ("ann",)], POSTS, strict=True)]


@pytest.mark.parametrize("forum", COPIED)
def test_a_copied_page(forum):
    posts = (
        COPIED[forum].format(name=name, text=text, n=n, initial=name[0]) for n, (name, text) in enumerate(POSTS, 1)
    )
    assert told(split("High noon - The forum\n\n" + "\n".join(posts))) == EXPECTED


@pytest.mark.parametrize("forum", SAVED)
def test_a_saved_page(forum):
    posts = [
        SAVED[forum].format(name=name, text=text.replace("\n", "<br>\n"), n=n)
        for n, (name, text) in enumerate(POSTS, 1)
    ]
    page = ["<html><head><title>annie, 12:04</title><script>if (a < b) {}</script></head><body>", *posts]
    assert told(split_posts(page_lines(page, WORDING), WORDING, AUTHORS)) == EXPECTED


def test_a_saved_page_keeps_what_its_markup_means():
    page = (
        "<blockquote><cite>Bob wrote:</cite>Hi</blockquote>A &amp; <del>B</del> "
        '<span style="text-decoration: line-through">C'
        '</span><ol><li>Kneel<li>Stand</ol><div class="spoiler">D</div><div class="private-message">E</div>'
        "<pre><code>moves:\n  - kneel</code></pre><![if x]><![bad"
    )
    assert page_lines([page], WORDING)[:10] == [
        "[quote]",
        "Bob wrote:",
        "Hi[/quote]",
        "A & [strike]B[/strike] [strike]C[/strike]",
        "1) Kneel",
        "2) Stand",
        "[spoiler]D[/spoiler]",
        "[private]E[/private]",
        "[code]moves:",
        "  - kneel[/code]",
    ]


@pytest.mark.parametrize(
    ("printed", "moment"),
    [
        ("02.03.2026 21:42", ("2026-03-02", "21:42")),
        ("2.3.26, 9:42", ("2026-03-02", "09:42")),
        ("2 марта 2026 г. в 21:42", ("2026-03-02", "21:42")),
        ("March 2nd, 2026, 12:05 AM", ("2026-03-02", "00:05")),
        ("Пон Мар 02, 2026 12:42 pm", ("2026-03-02", "12:42")),
        ("2026-03-02 21:42:59", ("2026-03-02", "21:42")),
        ("03-02-2026, 09:42 PM", ("3/2/2026", "21:42")),
        ("Вчера, 21:42", ("", "21:42")),
        ("5 minutes ago", ("", "")),
    ],
)
def test_dates(printed, moment):
    (post,) = split(f"annie, {printed}\nHi")
    assert (post.date, post.moment) == (printed, moment)


@pytest.mark.parametrize(
    "line", ["Deadline: 05.03.2026 21:00", "See you 05.03.2026 21:00", "12 марта 1881", "Noon, 12:00", "12:00", "annie"]
)
def test_a_date_or_a_name_in_prose_starts_no_post(line):
    text = f"Ann waits.\n\n{line}\nShe goes on waiting."
    assert told(split(f"annie\n02.03.2026 21:41\n{text}")) == [(("ann",), text)]


def test_the_newest_post_may_come_first():
    thread = "annie, 03.03.2026 08:00\nLater\n\nannie, 02.03.2026 21:00\nEarlier"
    assert [text for _, text in told(split(thread))] == ["Earlier", "Later"]


@pytest.mark.parametrize(
    ("quote", "marked"),
    [
        ("annie wrote:\nAnn ducks.\nMoves:\n1) Kneel", "[quote]annie wrote:\nAnn ducks.\nMoves:\n1) Kneel[/quote]"),
        ("annie писал(а): ↑02 мар 2026, 21:41\nducks", "[quote]annie писал(а): ↑02 мар 2026, 21:41\nducks[/quote]"),
        ("annie wrote: ↑\nMon Mar 02, 2026 9:41 pm\nAnn ducks.", None),
        ("annie wrote:Ann ducks.", None),
        ("annie said:\nLong ago\nClick to expand...", None),
        ("[quote]annie, 02.03.2026 21:41\nAnn ducks.[/quote]", "[quote]annie, 02.03.2026 21:41\nAnn ducks.[/quote]"),
        ("Ann said:\nGet down!", "Ann said:\nGet down!"),
    ],
)
def test_a_quotation_ends_where_the_quoted_words_do(quote, marked):
    first = "annie, 02.03.2026 21:41\nAnn ducks.\n\nMoves:\n1) Kneel\n\n"
    _, (_, text) = told(split(f"{first}Бобёр 77, 02.03.2026 21:42\n{quote}\n\nMoves:\n1) Lie down"))
    assert text == f"{marked or f'[quote]{quote}[/quote]'}\n\nMoves:\n1) Lie down"


def test_a_signature_without_a_line_is_known_by_ending_each_post():
    thread = "annie, 12:04\nMoves:\n1) Kneel\nNever give up\n\nannie, 12:09\nHi\nNever give up"
    assert [(each.lines, each.signature) for each in split(thread)] == [
        (["Moves:", "1) Kneel"], ["Never give up"]),
        (["Hi"], ["Never give up"]),
    ]


@pytest.mark.parametrize("own", ["Reactions: parry, dodge", "Reactions: none", "Реакции: уклоняюсь", "Реакции: няма"])
@pytest.mark.parametrize("below", ["", "\nLike Reply\nReactions: Bob and Lurker"])
def test_a_plan_keeps_its_last_line_of_reactions_and_loses_the_forums(own, below):
    posts = split(f"annie, 02.03.2026 21:41\nKneel\n{own}{below}\n\nLurker, 02.03.2026 21:42\nHi\nReactions: annie")
    assert [post.lines for post in posts] == [["Kneel", own], ["Hi"]]
