"""The desk shows the report, and lets the GM mend, accept or discard what is held."""

import base64
import json

import pytest

from tests.threads.kit import Forum
from tests.threads.test_yaml_posts import GAME, KNEEL
from tests.web.test_desk import do

THREAD = f"annie, 12:04\nmoves: [lie_down]\n\n<img src=x>, 12:10\nHi\n\nbobby, 12:30\n{KNEEL}"


@pytest.fixture
def game(tmp_path):
    return Forum(tmp_path, GAME)


def test_a_pasted_thread_is_reported_post_by_post(desk, game):
    report = do(desk, "paste_thread", text=THREAD)
    assert (report["count"], [each["tone"] for each in report["posts"]]) == (1, ["taken", "quiet", "attention"])
    assert do(desk, "paste_thread", text=THREAD)["count"] == 0
    assert [(each["name"], each["who"]) for each in do(desk, "look")["held"]] == [("ann.yaml", "ann")]
    do(desk, "discard_held", name="ann.yaml")
    do(desk, "paste_thread", text=THREAD)
    assert do(desk, "look")["held"] == [] and game.verbs() == {"ann": ["lie_down"]}


def test_a_saved_page_is_dropped_in_its_own_encoding(desk, game):
    page = "<html><body><p>annie, 12:04</p><p>Энн опускается на колено.</p><pre>moves: [kneel]</pre>".encode("cp1251")
    assert do(desk, "drop_thread", data=base64.b64encode(page).decode())["count"] == 1
    assert game.orders()["ann"].text == "Энн опускается на колено."


def test_a_held_post_keeps_its_author_though_its_file_is_named_like_an_earlier_one(desk):
    def held_after(thread):
        do(desk, "paste_thread", text=thread)
        return [(each["name"], each["author"]) for each in do(desk, "look")["held"]]

    [(name, author)] = held_after("Old Pete, 02.03.2026 12:04\nMoves:\n1) Kneel")
    do(desk, "discard_held", name=name)
    assert author == "Old Pete"
    assert held_after("Kid_7, 02.03.2026 12:30\nMoves:\n1) Lie down") == [(name, "Kid_7")]


def test_notes_of_imports_that_name_no_author_are_still_read(desk, game):
    do(desk, "paste_thread", text=THREAD)
    notes = json.loads(game.read("001/orders/.imported.json"))
    game.write("001/orders/.imported.json", json.dumps(notes | {"seen": [each[:-1] for each in notes["seen"]]}))
    assert [each["author"] for each in do(desk, "look")["held"]] == [""]
    do(desk, "paste_thread", text=THREAD)
    assert len(do(desk, "look")["held"]) == 1
