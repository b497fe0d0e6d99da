"""What the desk leaves out or keeps, to be quick, changes nothing that it shows."""

import pytest

from tests.folders import Game, duel, snapshot, turnproc
from turnproc.web.desk import ACTIONS, Sitting


def do(root, action, **values):
    return ACTIONS[action](Sitting(root, None, "en"), **values)


def assert_preview_is_the_turn(root):
    before, previewed = snapshot(root), do(root, "preview")
    assert snapshot(root) == before
    played = do(root, "play", go_ahead=True, for_real=True)
    assert previewed["posts"] and previewed == {key: played[key] for key in previewed}
    return previewed


@pytest.mark.parametrize("example", ["bank-robbery", "bridge-ambush", "last-card", "river-ford"])
def test_the_preview_is_the_post_that_is_then_played(tmp_path, example):
    turnproc("new", tmp_path / "game", "--example", example)
    assert_preview_is_the_turn(tmp_path / "game")


def test_with_the_links_that_its_private_blocks_hold(tmp_path):
    players = {"ann": {"player": "Anna"}, "bob": {"player": "Boris"}}
    game = Game(tmp_path, duel(**players, form_address="https://example.org/form/", post={"private_blocks": True}))
    game.send(1, ann={}, bob={})
    assert "example.org/form" in assert_preview_is_the_turn(game.root)["posts"][0]["text"]


def test_a_check_follows_the_files_and_forgets_the_text_before_it(game):
    def check(text="1) Walk to Carl"):
        return do(game.root, "try_order", who="ann", text=text)

    unknown = check()
    assert not unknown["ok"] and check("1) Wait 1")["ok"] and check() == unknown
    game.write("001/gm.yaml", {"rulings": [{"join": {"who": "carl", "name": "Carl", "at": [9, 0]}}]})
    assert check() != unknown
    (game.root / "001/gm.yaml").unlink()
    do(game.root, "look")
    assert check() == unknown
    game.write("game.yaml", duel(others={"carl": {"name": "Carl", "at": [9, 0]}}))
    assert "Carl" in check()["plan"][0]["text"]
