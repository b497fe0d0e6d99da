"""The desk's server and its edits, without a browser."""

import base64
import hashlib
import json
from http.client import HTTPConnection

import pytest

from tests.folders import snapshot, turnproc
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
    (tmp_path / "diary.txt").write_text("demo test")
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
    assert do(desk, "look")["narration"]["before"] == "Он сказал: стой # и всё"
    do(desk, "narrate", before="One: two\nthree", after="")
    text = game.read("001/gm.yaml")
    assert all(kept in text for kept in ("# mine", "# last", "# why", "решения:", "08")) and "rulings" not in text
    seen = do(desk, "look")
    assert seen["narration"] == {"before": "One: two\nthree", "after": ""} and len(seen["rulings"]) == 2


def test_a_bad_or_stale_edit_changes_nothing(desk, game):
    file, before = do(desk, "look")["game"], snapshot(game.root)
    do(desk, "save_game", 422, text=file["text"].replace("ellinwood", "chess"), base=file["base"])
    assert do(desk, "save_game", 422, text=file["text"], base="older")["refused"][0]["code"] == "changed_meanwhile"
    do(desk, "add_ruling", 422, ruling={"set": {"who": ["nobody"], "vitality": 1}})
    do(desk, "play", 422, turn=1, go_ahead=False, for_real=True)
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
    preview = do(desk, "play", turn=1, go_ahead=True, for_real=False)
    assert do(desk, "play", turn=1, go_ahead=True, for_real=True)["posts"] == preview["posts"]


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
