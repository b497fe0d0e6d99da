"""Ways in which a desk can lose or misreport a GM's work, each tried in Chromium."""

import json

import pytest

from tests.folders import PINS, SURE_JAB, duel, snapshot
from tests.web.desk_kit import holds, seated
from turnproc.campaign.keys import RESEEDS

pytestmark = pytest.mark.xdist_group("browser")
SCRIPT = "<img src=x onerror=alert(1)>"


@pytest.fixture
def gm(browser, game):
    game.write("game.yaml", duel({"player": "annie"}, {"player": "bobby"}))
    game.do("start")
    with seated(browser, game.root) as gm:
        yield gm


def test_an_answer_goes_to_those_whom_the_desk_names_and_an_open_request_is_asked_about(gm, game):
    game.send(1, ann={"request": f"Is it dark? {SCRIPT}"}, bob={"request": "Any rope?"})
    gm.come_back()
    gm.click("#run")
    assert "A request has no answer: Ann, Bob." in gm.text("#dialog")
    gm.click("#dialog-no")
    assert not (game.root / "001/state.yaml").exists() and SCRIPT in gm.text("#request-ann") and not gm.has("img")
    gm.type("#answer-ann", "Pitch dark.")
    assert "only Ann reads it" in gm.text("#answer-ann-secret")
    gm.click("#answer-ann-secret", "#tab-rulings", "#ruling-answer")
    gm.tap((1, 0))
    gm.type("#ruling-text", "A whole coil.")
    assert gm.text("#ruling-words .said") == "Everybody reads A whole coil."
    gm.click("#add-ruling")
    assert gm.text("#rulings .said >> nth=0") == "Only: Ann Pitch dark."
    gm.click("#run")
    post, to_ann, to_bob = map(gm.copied, ["#copy-post-0", "#copy-ann-0", "#copy-bob-0"])
    assert post == game.post(1) and "A whole coil." in post and "Pitch dark." not in post + to_bob
    assert "Pitch dark." in to_ann and holds(to_ann, game.read("002/briefs/ann.yaml"))


def test_a_misspelt_name_blocks_nothing_and_is_settled_at_the_desk(gm, game):
    gm.type("#pasted", f"{SCRIPT}, 12:00\nHello\n\nstranger, 12:04\ncharacter: Anm\nmoves: [kneel]")
    gm.click("#add-thread", "#posts")
    assert SCRIPT in gm.text("#thread-report") and not gm.has("img")
    gm.click("#preview")
    assert gm.has("#post")
    gm.click("#tab-orders")
    gm.choose("#held-0-who", "ann")
    gm.click("#held-0-accept")
    assert gm.has("#row-ann.valid") and not gm.has("#held-0")
    # Files that came another way do block the turn, until each is given to somebody or dismissed.
    game.write("001/orders/one.yaml", "character: Bbo\nturn: 1\nmoves: [kneel]")
    game.write("001/orders/two.yaml", "character: Nobody\nturn: 1")
    gm.come_back()
    gm.click("#stray-1-discard")
    gm.choose("#stray-0-who", "bob")
    gm.click("#stray-0-accept", "#run")
    assert [each["posture"] for each in game.state(1).values()] == ["kneeling", "kneeling"]


def test_of_a_players_orders_the_later_comes_first_and_each_is_dismissed_alone(gm, game):
    for name, text in (("ann.yaml", "First."), ("ann.2.yaml", "Second."), ("ann.3.yaml", "Third.")):
        game.write(f"001/orders/{name}", {"turn": 1, "text": text})
    assert "use: {ann: ann.yaml}" not in game.do("status", exit=None)
    gm.come_back()
    assert "Third." in gm.text("#row-ann .rival >> nth=0")
    gm.click("#rival-ann-2-dismiss")
    assert sorted(each.name for each in (game.root / "001/orders").glob("*.yaml")) == ["ann.2.yaml", "ann.3.yaml"]
    gm.click("#rival-ann-1-take")
    assert gm.has("#row-ann.valid") and "Second." in game.read("001/orders/ann.yaml")
    gm.click("#earlier-ann", "#row-ann .rival:has-text('Third.') button")
    assert "Third." in game.read("001/orders/ann.yaml")


def test_each_dropped_file_is_accounted_for_and_nothing_is_said_to_change_that_did_not(gm, game):
    good = b"character: ann\nturn: 1\ntext: Good."
    gm.drop("#order-files", {"old.yaml": b"character: bob\nturn: 7", "what.yaml": b"text: whose?", "ann.yaml": good})
    said = gm.page.locator("#dropped > li").all_inner_texts()
    assert ["not taken" in each for each in said] == [True, True, False] and "is in: Ann" in said[2]
    assert gm.has("#dropped [data-code=wrong_turn]") and gm.has("#dropped [data-code=whose_order]")
    before = snapshot(game.root)
    gm.drop("#order-files", {"again.yaml": good})
    assert "here already" in gm.text("#dropped")
    gm.click("#tab-rulings")
    gm.type("#before", " ")
    gm.click("#tab-cast")
    assert gm.text("#toast") == "Nothing has changed."
    gm.click("#open-bob")
    gm.type("#sheet-attributes-will", "50,0")
    gm.click("#sheet-save")
    assert gm.text("#toast") == "Nothing has changed." and snapshot(game.root) == before


def test_posts_and_briefs_follow_commands_edits_and_moved_figures(gm, game):
    gm.click("#tab-send")
    old = gm.copied("#copy-ann-0")
    gm.click("#tab-cast")
    gm.drag((1, 0), (0, 1))
    gm.click("#tab-send")
    assert old != (new := gm.copied("#copy-ann-0")) and holds(new, game.read("001/briefs/ann.yaml"))
    assert json.loads(game.read("000/out/map.json"))["figures"][1]["at"] == [0, 1] and not gm.has("#outdated")
    game.jab(1)
    gm.come_back()
    assert gm.copied("#copy-post-0") == game.post(1)
    game.do("undo")
    game.jab(1, narration="Once more.")
    gm.come_back()
    assert "Once more." in gm.copied("#copy-post-0")
    game.write("game.yaml", game.read("game.yaml").replace("Duel", "Quarrel"))
    gm.come_back()
    gm.click("#renew")
    assert "Quarrel" in gm.copied("#copy-post-0") and "Quarrel" in gm.copied("#copy-ann-0") and not gm.has("#outdated")
    game.do("undo")
    gm.come_back()
    assert gm.copied("#copy-post-0") == game.post(0)


def test_a_double_click_does_its_work_once(gm, game):
    game.send(1, {"rulings": [{"narrate": word} for word in ("One.", "Two.", "Three.")]})
    gm.come_back()
    gm.click("#tab-rulings")
    gm.double_click("#ruling-0-remove")
    gm.click("#ruling-narrate")
    gm.type("#ruling-text", "Four.")
    gm.page.dblclick("#add-ruling")
    gm.settle()
    assert [game.read("001/gm.yaml").count(word) for word in ("One", "Two", "Three", "Four")] == [0, 1, 1, 1]


def test_typed_text_is_neither_ignored_by_start_nor_wiped_by_undo_or_a_command(browser, game):
    with seated(browser, game.root) as gm:
        gm.click("#stock-0", "#tab-game", "#edit-game_text")
        gm.type("#game_text", game.read("game.yaml").replace("Duel", "Quarrel"))
        gm.type("#game-intro", "Noon.")
        gm.reload()
        gm.click("#start")
        assert "Quarrel" in game.post(0) and "Noon." in game.post(0)
        assert "Bandit" not in game.read("game.yaml"), "a ready sheet that was only looked at"
        gm.click("#tab-rulings")
        gm.type("#before", "Too late.")
        game.jab(1)
        gm.come_back()
        assert gm.value("#before") == "" and "Too late." in gm.text("#stranded-0")
        gm.type("#after", "Dusk falls.")
        gm.click("#tab-send", "#undo", "#dialog-yes")
        assert not (game.root / "001/state.yaml").exists() and "Dusk falls." in game.read("002/gm.yaml")


def test_a_new_key_after_a_preview_plays_nothing(gm, game):
    game.send(1, {"dice": PINS}, ann=SURE_JAB, bob={})
    (game.root / "secret.key").unlink()
    gm.come_back()
    gm.click("#preview")
    assert gm.has("#no-preview [data-code=lost_key]") and not gm.has("#standing .good")
    gm.click("#new-key")
    shown = gm.page.get_attribute("#post", "srcdoc")
    assert not (game.root / "001/state.yaml").exists()
    gm.click("#run")
    assert game.read("001/out/preview.html").startswith(shown[: shown.rindex("</article>")])


def test_a_group_is_told_apart_and_nothing_begun_is_played_past(gm, game):
    others = {
        "thug": {"name": "Thug", "npc": True, "count": 2, "at": [5, 5]},
        "al": {"name": "Al", "npc": True, "at": [0, 5]},
    }
    game.write("game.yaml", duel(others=others))
    game.send(1, ann={"request": "Is it dark?"}, bob={})
    gm.come_back()
    assert sorted(gm.page.locator("#map .initial").all_text_contents()) == ["1", "2", "A", "Al", "B"]
    gm.click("#edit-al", "#verb-al-moves-walk")
    assert not gm.has("#order-al-save")
    gm.click("#run")
    assert "A step of an order is begun" in gm.text("#dialog")
    gm.click("#dialog-no", "#step-cancel")
    gm.type("#answer-ann", "Pitch dark.")
    # The second click comes before the server has taken the answer.
    gm.page.evaluate("for (const id of ['answer-ann-public', 'run']) document.getElementById(id).click()")
    gm.settle()
    assert not gm.has("#dialog") and "Pitch dark." in game.post(1)


def test_dice_that_were_seen_are_explained_and_drawn_anew_with_one_button(gm, game):
    game.jab(1)
    game.do("undo")
    game.send(1, bob={"moves": ["kneel"]})
    gm.come_back()
    gm.click("#preview", "#about-seed")
    assert "not swapped" in gm.text(".told")
    gm.click("#run", "#new-dice")
    assert gm.page.is_checked("#reseed")
    gm.click("#reseed", "#dialog-yes", "#preview", "#new-dice")
    assert not gm.has("#new-dice") and "reseeds: 1" in game.read(f"001/{RESEEDS}")


def test_a_players_name_is_learnt_from_his_post_and_the_preview_says_whose_a_fault_is(gm, game):
    game.write("game.yaml", duel())
    gm.come_back()
    gm.type("#pasted", "masha, 12:04\nMoves:\n1) Kneel\n\nstranger, 12:05\nMoves:\n1) Lie down")
    gm.click("#add-thread")
    for author, who in (("masha", "ann"), ("stranger", "bob")):
        held = gm.page.get_attribute(f"[id^=held-]:has(.head b:text-is('{author}'))", "id")
        gm.choose(f"#{held}-who", who)
        gm.click(*[f"#{held}-player"] * (who == "bob"), f"#{held}-accept")
    assert "player: masha" in game.read("game.yaml") and "stranger" not in game.read("game.yaml")
    gm.type("#pasted", "masha, 12:30\nMoves:\n1) Kneel\n2) Stand up")
    gm.click("#add-thread")
    assert not gm.has("#held-0") and "Stand up" in gm.text("#row-ann")
    gm.type("#pasted", "Moves:\n1) Walk to Ann")
    gm.click("#add-thread", "#edit-bob")
    assert gm.text("#held-0 .head b") == "A post from the thread"
    gm.type("#order-bob-text", "Actions:\n1) Shoot Ann")
    gm.click("#preview")
    assert gm.text("#no-preview .error").startswith("Bob, “Shoot”: ")
