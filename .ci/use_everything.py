"""Plays every example in the current folder, and does one thing with each dependency. Run by .ci/lowest."""

import base64
import io
import json
import threading
from http.client import HTTPConnection
from pathlib import Path

import pyperclip
from click.testing import CliRunner
from PIL import Image

from turnproc.campaign.founding import example_names
from turnproc.cli import main
from turnproc.render.declension import decline
from turnproc.web.server import Desk


def turnproc(*arguments: str) -> str:
    done = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert done.exit_code == 0, f"turnproc {' '.join(arguments)}:\n{done.output}"
    return done.stdout


def do(desk: Desk, action: str, **values: object) -> dict:
    connection = HTTPConnection("127.0.0.1", desk.port)
    connection.request("POST", f"/{desk.token}/do/{action}", json.dumps(values), {"Content-Type": "application/json"})
    answer = connection.getresponse()
    assert answer.status == 200, f"{action}: {answer.read().decode()}"
    return json.load(answer)


for name in example_names():
    turnproc("new", name, "--example", name)
    turnproc("run", name)
    assert Path(name, "001/out/post.bbcode").stat().st_size, name

turnproc("import", "stagecoach/thread.txt", "stagecoach")
turnproc("run", "stagecoach")
assert Path("stagecoach/003/out/post.bbcode").stat().st_size

assert decline("Малыш Хэнк", "male", "dat") == "Малышу Хэнку"  # one word by pymorphy3, and one by pytrovich
assert callable(pyperclip.copy)  # not called, so that the clipboard is left alone

turnproc("gif", "saloon-brawl")
assert Image.open(next(Path("saloon-brawl").glob("*/out/*.gif"))).n_frames > 1

turnproc("new", "fresh", "--example", "street-gunfight")
order = Path("fresh/001/orders/jack.yaml")
order.write_bytes(order.read_text(encoding="utf-8").encode("cp1251"))
assert "CP1251" in turnproc("check", str(order))
assert json.loads(turnproc("odds", str(order), "--trials", "20", "--json"))

with Desk(Path("fresh").resolve()) as desk:
    threading.Thread(target=desk.serve, daemon=True).start()
    picture = io.BytesIO()
    Image.new("RGB", (64, 64), "tan").save(picture, "JPEG")
    do(desk, "set_backdrop", data=base64.b64encode(picture.getvalue()).decode(), extent=[[-20, -20], [40, 40]])
    do(desk, "change_settings", changes={"title": "Полдень"})
    do(desk, "play", go_ahead=False, for_real=True)
    assert "<table>" in do(desk, "report", turn=1)["page"]
    do(desk, "close_game")
    assert Path(do(desk, "look")["home"]).name == "turnproc"
    desk.server.shutdown()
assert "Полдень" in Path("fresh/001/out/post.bbcode").read_text(encoding="utf-8")

print("The lowest versions play every example.")
