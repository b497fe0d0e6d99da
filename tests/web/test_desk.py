"""The desk's server and its edits, without a browser."""

import base64
import hashlib
import json
from http.client import HTTPConnection

import pytest

from tests.folders import duel, snapshot, turnproc
from tests.web.conftest import static_host
from turnproc.core.problems import Refusal
from turnproc.web import runtime

JSON = {"Content-Type": "application/json"}


def request(desk, path, body=None, headers=JSON):
    connection = HTTPConnection("127.0.0.1", desk.port)
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    return response.status, response.read()


def do(desk, action, status=200, **values):
    got, body = request(desk, f"/{desk.token}/do/{action}", json.dumps(values))
    assert got == status, body
    return json.loads(body)


def drop(desk, text, name="x.yaml", status=200):
    return do(desk, "drop_order", status, name=name, data=base64.b64encode(text.encode()).decode())


def test_the_page_is_told_the_games_own_timeline(desk, game):
    assert do(desk, "look")["moments"][-1] == 3
    game.write("game.yaml", duel(house={"turn_points": 6}))
    assert do(desk, "look")["moments"][-1] == 6


def test_it_listens_on_loopback_and_wants_its_token_host_and_origin(desk):
    look = f"/{desk.token}/do/look"
    assert desk.server.server_address[0] == "127.0.0.1" and request(desk, look, "{}")[0] == 200
    assert request(desk, "/")[0] == request(desk, "/guess/")[0] == request(desk, "/guess/do/look", "{}")[0] == 403
    assert request(desk, look, "{}", JSON | {"Host": f"rebound.example:{desk.port}"})[0] == 403
    assert request(desk, look, "{}", JSON | {"Origin": "http://other.example"})[0] == 403
    assert request(desk, look, "{}", {"Content-Type": "text/plain"})[0] == 415
    assert request(desk, look, "", JSON | {"Content-Length": str(10**8)})[0] == 413


@pytest.mark.parametrize("name", ["secret.key", "../secret.key", "..%2Fsecret.key", "game.yaml", "../server.py"])
def test_it_serves_no_file_by_name(desk, name):
    assert request(desk, f"/{desk.token}/{name}")[0] == 404


@pytest.mark.parametrize("link", ["002/orders/ann.yaml", "002/gm.yaml", "001/out/post-9.bbcode"])
@pytest.mark.parametrize("goal", ["game/secret.key", "diary.txt"])
def test_it_follows_no_link_to_the_key_or_out_of_the_game(desk, game, tmp_path, link, goal):
    game.jab(1)
    (tmp_path / "diary.txt").write_text("demo test", "utf-8")
    try:
        (game.root / link).symlink_to(tmp_path / goal)
    except OSError:
        pytest.skip("this account may not make links")
    answers = [
        request(desk, f"/{desk.token}/do/{name}", body)[1]
        for name, body in (("look", "{}"), ("finished", '{"turn": 1}'))
    ]
    assert not any(b"demo test" in each for each in answers) and any(b"link_not_followed" in each for each in answers)


@pytest.mark.parametrize("body", ["[", "[]", '{"turn": "x"}', '{"other": 1}', "[" * 50_000])
def test_a_malformed_request_is_refused_in_words(desk, body):
    status, answer = request(desk, f"/{desk.token}/do/finished", body)
    assert status == 422 and json.loads(answer)["refused"][0]["code"] == "bad_request"


def test_replacing_an_order_keeps_the_old_one_and_no_name_steers_the_path(desk, game):
    drop(desk, "character: Ann\ntext: first", name="../../game.yaml")
    drop(desk, "character: Ann\ntext: second")
    assert "first" in game.read("001/orders/replaced/1/ann.yaml") and "second" in game.read("001/orders/ann.yaml")
    before = snapshot(game.root)
    assert (
        drop(desk, "text: whose?", status=422)["refused"][0]["code"] == "whose_order" and snapshot(game.root) == before
    )


def test_edits_keep_the_comments_and_the_language_of_the_keys(desk, game):
    game.write(
        "001/gm.yaml",
        "# mine\nповествование: Он сказал: стой # и всё\nрешения:\n\t- рассказ: Тихо.\n"
        "# last\nкубики: {все: {shock: 08}} # why\n",
    )
    do(desk, "add_ruling", ruling={"set": {"who": ["bob"], "vitality": 9}})
    assert do(desk, "look")["narration"]["before"] == "Он сказал: стой" and "# и всё" in game.read("001/gm.yaml")
    do(desk, "narrate", texts={"before": "One: two\nthree"})
    text = game.read("001/gm.yaml")
    assert all(kept in text for kept in ("# mine", "# last", "# why", "решения:", "08")) and "rulings" not in text
    seen = do(desk, "look")
    assert seen["narration"] == {"before": "One: two\nthree", "after": ""} and len(seen["rulings"]) == 2


def test_a_bad_or_stale_edit_changes_nothing(desk, game):
    file, before = do(desk, "look")["game"], snapshot(game.root)
    do(desk, "save_game", 422, text=file["text"].replace("ellinwood", "chess"), base=file["base"])
    assert do(desk, "save_game", 422, text=file["text"], base="older")["refused"][0]["code"] == "changed_meanwhile"
    do(desk, "add_ruling", 422, ruling={"set": {"who": ["nobody"], "vitality": 1}})
    do(desk, "play", 422, go_ahead=False, for_real=True)
    assert snapshot(game.root) == before


def test_a_broken_game_can_still_be_mended_at_the_desk(desk, game):
    sound = game.read("game.yaml")
    game.write("game.yaml", sound + "oops: 1\n")
    seen = do(desk, "look")
    assert seen["broken"][0]["code"] == "unknown_key"
    do(desk, "save_game", text=sound, base=seen["game"]["base"])
    assert do(desk, "look")["turn"] == 1


def test_a_preview_shows_the_dice_that_the_run_rolls(desk, game):
    (game.root / "secret.key").unlink()
    preview = do(desk, "play", go_ahead=True, for_real=False)
    assert do(desk, "play", go_ahead=True, for_real=True)["posts"] == preview["posts"]


def test_the_runtime_is_used_only_if_its_hash_is_the_pinned_one(tmp_path, monkeypatch):
    (tmp_path / "host").mkdir()
    (tmp_path / "host/part.js").write_bytes(b"tampered")
    monkeypatch.setattr(runtime.shutil, "which", lambda _: None)
    monkeypatch.setattr(runtime, "PINS", {"files": {"part.js": hashlib.sha256(b"true").hexdigest()}, "wheels": {}})
    with static_host(tmp_path / "host") as address:
        monkeypatch.setattr(runtime, "PYODIDE_SITE", address.rstrip("/"))
        with pytest.raises(Refusal) as refused:
            runtime.fetch_runtime(tmp_path / "cache")
        assert refused.value.problems[0].fault.code == "wrong_download"
        (tmp_path / "host/part.js").write_bytes(b"true")
        runtime.fetch_runtime(tmp_path / "cache")
        assert (tmp_path / "cache/part.js").read_bytes() == b"true"
        (tmp_path / "host/part.js").unlink()
        assert "could not be downloaded" in turnproc("form", tmp_path / "site", "--runtime", tmp_path / "other", exit=1)
    assert not (tmp_path / "site").exists()


def test_a_page_that_shows_an_earlier_turn_changes_nothing(desk, game):
    game.jab(1)
    assert do(desk, "play?turn=1", 422, go_ahead=True, for_real=True)["refused"][0]["code"] == "turn_has_moved_on"
    do(desk, "play?turn=2", go_ahead=True, for_real=True)


def test_last_turns_file_does_not_displace_a_good_order(desk, game):
    drop(desk, "character: ann\nturn: 1\ntext: good")
    drop(desk, "character: ann\nturn: 7", status=422)
    assert "good" in game.read("001/orders/ann.yaml")
    do(desk, "withdraw_order", who="ann")
    assert "ann" in do(desk, "look")["missing"] and "good" in game.read("001/orders/replaced/1/ann.yaml")


@pytest.mark.parametrize(
    ("files", "gm"),
    [
        ({"ann.yaml": "turn: 1", "ann.2.yaml": "turn: 1"}, {"use": {"ann": "ann.2.yaml"}}),
        ({"ann.yaml": "actions: ["}, {"ignore": ["ann.yaml"]}),
        ({"both.yaml": "- {character: ann, turn: 1}\n- {character: bob, turn: 1}"}, None),
    ],
)
def test_a_dropped_order_is_the_one_that_counts(desk, game, files, gm):
    for name, text in files.items():
        game.write(f"001/orders/{name}", text)
    game.send(1, gm)
    drop(desk, "character: ann\nturn: 1\ntext: The newest.")
    assert "The newest." in do(desk, "play", go_ahead=True, for_real=True)["posts"][0]["text"]


def test_edits_cope_with_a_loosely_written_file_and_do_not_grow_it(desk, game):
    game.jab(1)
    game.write("002/gm.yaml", "rulings:\n  narrate: {when: 1,5, text: Bell}\n  whisper: {who: ann, text: Psst}\n")
    sizes = []
    for x in (2, 3, 4):
        do(desk, "place", who="bob", at=[x, 0])
        do(desk, "narrate", texts={"before": "One\n\ntwo\nthree"})
        sizes.append(len(game.read("002/gm.yaml")))
    do(desk, "remove_ruling", number=1)
    assert do(desk, "look")["rulings"] == ["narrate: {when: 1.5, text: Bell}", "set: {who: bob, at: [4, 0]}"]
    assert sizes[1] == sizes[2]


def test_a_sheet_that_another_repeats_is_not_edited(desk, game):
    game.write("game.yaml", "ruleset: ellinwood\ncharacters:\n  ann: &same {at: [0, 0]}\n  bob: *same\n")
    assert do(desk, "place", 422, who="ann", at=[1, 1])["refused"][0]["code"] == "cannot_edit"


def test_a_player_who_is_added_in_mid_fight_gets_a_brief_and_arrives(desk, game):
    game.jab(1)
    do(desk, "add_character", who="dan", sheet={"name": "Dan", "at": [9, 9]})
    assert "dan" in do(desk, "look")["missing"] and "turn: 2" in game.read("002/briefs/dan.yaml")
    assert "Dan arrives." in do(desk, "play", go_ahead=True, for_real=True)["posts"][0]["text"]
