"""The animation: what each frame shows and where, and how its file comes and goes."""

import io
import json
import random

import pytest
from PIL import Image, ImageColor, ImageSequence

from tests.ellinwood.test_dynamite import light, lob
from tests.ellinwood.town import scene
from tests.epus import test_live
from tests.folders import AVERAGE, PINS, SURE_JAB, Game, duel, snapshot, turnproc
from tests.laws import soak
from tests.table import Table
from turnproc.campaign.intake import take_in
from turnproc.campaign.outputs import gif_file
from turnproc.cli.console import as_argument
from turnproc.core.dice import turn_seeds
from turnproc.render.map_gif import LAST, MOST_FRAMES, frames_of
from turnproc.render.map_labels import polar
from turnproc.render.map_style import INK, PAPER, SIDES, STROKES
from turnproc.render.post import Documents

GIF = "001/out/turn.gif"
HALF_POINTS = [0.5, 1, 1.5, 2, 2.5, 3]


def town(cast, **keys):
    cast = {who: {"name": who.title(), "attributes": AVERAGE, "side": who, **sheet} for who, sheet in cast.items()}
    return {"ruleset": "ellinwood", "scene": scene(), "characters": cast, **keys}


class Film:
    """A played turn's frames, laid out and decoded, by their moments."""

    def __init__(self, played):
        documents = played.documents()
        self.data = gif_file(documents, None)
        self.frames = frames_of(documents.book, played.outcome.film())
        self.pictures = [each.convert("RGB") for each in ImageSequence.Iterator(Image.open(io.BytesIO(self.data)))]
        self.headings = [each.heading for each in self.frames]

    def _index(self, at):
        return self.headings.index(f"Point {at:g}") if at else 0

    def scene(self, at):
        return self.frames[self._index(at)].layout.scene

    def figure(self, who, at):
        return next((each for each in self.scene(at).figures if each.who == who), None)

    def shows(self, colour, spot, at, aside=(0, 0)):
        """`aside` is a heading and so many pixels from the spot."""
        index = self._index(at)
        found = self.pictures[index].getpixel(polar(self.frames[index].layout.pixel(spot), *aside))
        return max(abs(one - other) for one, other in zip(found, ImageColor.getrgb(colour), strict=True)) < 24

    def moments(self, is_so):
        return [at for at in (0, *HALF_POINTS) if is_so(self.scene(at))]


def test_a_man_is_drawn_where_he_was_at_each_half_point_waits_included():
    """A walk is 2 m in half a point."""
    table = Table(town({"ann": {"at": [0, 0]}, "bob": {"at": [0, 9]}}))
    walk = {"walk": {"to": [8, 0], "points": 1}}
    film = Film(table.play({"ann": {"moves": [walk, {"wait": 1}, walk]}}))
    assert film.headings == ["The turn opens", *(f"Point {at:g}" for at in HALF_POINTS)]
    assert len(film.pictures) == 7
    for at, x in zip((0, *HALF_POINTS), (0, 2, 4, 4, 4, 6, 8), strict=True):
        drawn = [spot for spot in range(0, 10, 2) if film.shows(SIDES[0], (spot, 0), at, (205, 11))]
        assert drawn == [x] and film.shows(SIDES[1], (0, 9), at, (270, 10))
        assert max((each.end[0] for each in film.scene(at).strokes), default=0) == x
    assert [each.caption[0].text for each in film.frames if each.caption] == ["Ann: walk"] * 4


def test_it_loops_and_holds_its_last_frame():
    image = Image.open(io.BytesIO(Film(Table(duel()).play()).data))
    holds = [each.info["duration"] for each in ImageSequence.Iterator(image)]
    assert image.info["loop"] == 0 and holds[-1] == LAST > 2 * max(holds[:-1])


def test_a_shot_flashes_at_its_moment_and_its_victim_dies_then():
    table = Table(town({"ann": {"at": [0, 4], "holding": ["revolver"]}, "bob": {"at": [8, 4], "vitality": 1}}))
    order = {"actions": [{"wait": 1}, {"shoot": {"target": "bob", "mode": "snap", "roll": 1}}]}
    played = table.play({"ann": order}, rulings=[{"set": {"who": "bob", "dead": True, "when": 2.5}}])
    film, (shot,) = Film(played), played.of("shot")
    assert shot["at"] == 1.5
    assert [at for at in (0, *HALF_POINTS) if film.shows(STROKES["hit"], (4, 4), at, (180, 5))] == [1.5]
    assert film.moments(lambda scene: scene.figures[1].down) == [1.5, 2, 2.5, 3]
    assert film.shows(SIDES[1], (8, 4), 1, (90, 11)) and film.shows(INK, (8, 4), 2.5, (90, 11))


def test_a_fuse_burns_where_it_lies_until_its_blast():
    table = Table(town({"ann": {"at": [0, 0], "holding": ["dynamite"]}, "bob": {"at": [-9, 9]}}))
    played = table.play({"ann": {"actions": [light(2), lob([0, 9])]}})
    film, thrown = Film(played), played.of("throw")[0]["at"]

    def having(kind, spot):
        return film.moments(lambda scene: any((each.kind, *each.points) == (kind, spot) for each in scene.features))

    assert having("blast", (0, 9)) == [2.5]
    assert having("fuse", (0, 9)) == [at for at in HALF_POINTS if thrown <= at < 2.5] != []
    assert [film.shows(PAPER, (-1.5, 10.5), at) for at in (2, 2.5, 3)] == [True, False, True]


def test_a_door_opens_and_a_roof_is_reached_when_they_are():
    table = Table(town({"ann": {"at": [9.5, 0]}, "bob": {"at": [9, -3]}}))
    orders = {"ann": {"actions": [{"wait": 1}, {"open": "front"}]}, "bob": {"moves": [{"climb": "bank"}]}}
    film = Film(table.play(orders))
    assert film.moments(lambda scene: any(each.state == "open" for each in scene.features)) == [1.5, 2, 2.5, 3]
    assert film.moments(lambda scene: scene.figures[1].elevation == 4) == [2, 2.5, 3]


def test_one_who_is_revealed_appears_only_then():
    table = Table(town({"ann": {"at": [0, 0]}, "bob": {"at": [5, 5], "npc": True, "hidden": True}}))
    film = Film(table.play(rulings=[{"set": {"who": "bob", "hidden": False, "when": 2}}]))
    assert [at for at in (0, *HALF_POINTS) if film.shows(SIDES[1], (5, 5), at, (270, 10))] == [2, 2.5, 3]


@pytest.mark.parametrize("fog", [False, True])
def test_a_hidden_man_who_looks_out_of_a_door_changes_no_byte(fog):
    ann, bob = {"at": [0, 0]}, {"at": [10.5, 0], "npc": True, "hidden": True}
    peep = {"bob": {"actions": [{"open": "front"}, {"wait": 1}, {"close": "front"}]}}
    played = Table(town({"ann": ann, "bob": bob}, fog=fog)).play(gm_orders=peep)
    assert len(played.of("door")) == 2
    assert Film(played).data == Film(Table(town({"ann": ann}, fog=fog)).play()).data


def test_under_fog_one_who_goes_behind_a_house_stays_where_he_was_last_seen():
    table = Table(town({"ann": {"at": [9, -3]}, "bob": {"at": [8, -7], "npc": True}}, fog=True))
    film = Film(table.play(gm_orders={"bob": {"moves": [{"walk": {"to": [20, -7]}}]}}))
    # The corner at [10, -5] hides him from x = 11 on.
    assert film.figure("bob", 0.5).at == (10, -7) and not film.figure("bob", 0.5).last_seen
    lost = {film.figure("bob", at) for at in HALF_POINTS[1:]}
    assert len(lost) == 1 and all(each.last_seen and each.at[0] == pytest.approx(11, abs=0.1) for each in lost)


def generated(ruleset, seed, size):
    rng = random.Random(f"film {ruleset} {seed}")
    table = Table(soak.generator(ruleset).game(rng, size))
    outcome = take_in(table.setup, table.state, None, soak.legal_orders(rng, table, {})).play(turn_seeds(b"k", 1))
    return Documents(table.rules, table.game, outcome, table.setup.own)


@pytest.mark.parametrize("ruleset", ["ellinwood", "ladder", "epus"])
@pytest.mark.parametrize("seed", range(3))
def test_the_stills_come_to_the_turns_own_map_with_each_shot_once(ruleset, seed):
    documents = generated(ruleset, seed, 5)
    stills, whole = documents.outcome.film(), documents.scene

    def shots(scene):
        return [each for each in scene.strokes if each.kind in ("hit", "miss", "blow")]

    assert stills[-1].scene.figures == whole.figures
    assert [each for still in stills for each in shots(still.scene)] == shots(whole)


def test_without_a_clock_there_is_a_frame_for_each_go(tmp_path):
    turnproc("new", tmp_path, "--example", "bridge-ambush")
    turnproc("run", tmp_path, "--turn", 1)
    turnproc("gif", tmp_path)
    events = json.loads((tmp_path / "001/out/events.json").read_bytes())["events"]
    goes = {each["actor"] for each in events if each["kind"] == "turn" and not each.get("idle")}
    assert 2 < len(goes) <= Image.open(tmp_path / GIF).n_frames <= 2 * len(goes) + 1


def test_in_a_great_crowd_goes_share_frames():
    documents = generated("ladder", 0, 3)
    first, *_, last = documents.outcome.film()
    frames = frames_of(documents.book, [first, *[last._replace(at=1)] * (MOST_FRAMES + 1)])
    assert len(frames) == 32 and frames[-1].layout.scene.figures == last.scene.figures


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path)
    game.jab(1)
    return game


def test_the_command_writes_one_file_and_a_second_run_changes_nothing(game):
    before = snapshot(game.root)
    assert "turn.gif" in game.do("gif")
    after = snapshot(game.root)
    assert after == before | {GIF: after[GIF]}
    assert "replaced" not in game.do("run") and snapshot(game.root) == after


def test_it_is_drawn_anew_when_its_turn_comes_out_otherwise(game):
    game.do("gif")
    old = (game.root / GIF).read_bytes()
    game.send(1, ann={"moves": ["lie_down"]})
    assert f"run {as_argument(game.root)} --turn 1" in game.do("gif", exit=1)
    assert (game.root / GIF).read_bytes() == old
    game.do("run")
    assert (game.root / GIF).read_bytes() != old


def test_an_old_turn_is_drawn_as_it_was_played_under_todays_names(game):
    game.jab(2)
    game.write("game.yaml", duel(ann={"name": "Anna"}, house={"turn_points": 4}))
    game.do("gif", "--turn", 1)
    assert Image.open(game.root / GIF).n_frames == 7
    assert "turn 3 has not been played" in game.do("gif", "--turn", 3, exit=1)
    (game.root / "secret.key").unlink()
    assert "Put back the secret.key" in game.do("gif", exit=1)


@pytest.mark.parametrize("language, key", [("en", "gif"), ("ru", "гифка"), ("bg", "анимация")])
def test_the_setting_has_run_write_the_same_file_and_name_it(tmp_path, language, key):
    game = Game(tmp_path, duel(language=language, post={key: True}))
    game.send(1, {"dice": PINS}, ann=SURE_JAB, bob={})
    said = game.do("run")
    written = (game.root / GIF).read_bytes()
    (game.root / GIF).unlink()
    assert game.do("gif").strip() in said and (game.root / GIF).read_bytes() == written


def test_a_turn_that_stopped_for_bids_is_drawn_once_it_is_over(tmp_path):
    game = test_live.duel(tmp_path, post={"gif": True})
    test_live.reply(game, 1, ann="bid 12, stake 3", bob="bids: [5, 9]")
    game.do("run")
    assert not list(tmp_path.rglob("*.gif"))
    test_live.reply(game, 2, ann="bids: [{points: 10, stake: 3}, 1]")
    game.do("run")
    finished = snapshot(tmp_path)
    (tmp_path / GIF).unlink()
    game.do("gif")
    assert snapshot(tmp_path) == finished


def test_a_ruleset_without_a_map_says_so(tmp_path):
    turnproc("new", tmp_path, "--ruleset", "chips", "--lang", "en")
    with (tmp_path / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("\npost: {gif: true}\n")
    assert "chips has no map" in turnproc("run", tmp_path, "--turn", 1)
    assert "chips has no map" in turnproc("gif", tmp_path, exit=1) and not (tmp_path / GIF).exists()
