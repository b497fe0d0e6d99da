"""What the order form's Python offers, marks and writes."""

import json

import pytest

from tests.folders import Game, duel, turnproc
from tests.web.form_kit import Player

APART = {"at": [0, 0], "facing": "bob", "brawling": []}
TOWN = {
    "places": {"barn": {"name": "амбар", "area": [[-9, 3], [-3, 3], [-3, 9], [-9, 9]], "walled": True}},
    "doors": {"gate": {"name": "дверь амбара", "line": [[-7, 3], [-5, 3]], "state": "open"}},
    "cover": [{"name": "поилка", "line": [[2, -2], [2, -5]]}],
}


def player_of(root, game, who="ann", language="en"):
    Game(root, game).do("start")
    return Player(root / f"001/briefs/{who}.yaml", language)


def example(root, name, who, language="en"):
    turnproc("new", root, "--example", name)
    turnproc("start", root)
    return Player(root / f"001/briefs/{who}.yaml", language)


@pytest.fixture
def ann(tmp_path):
    return player_of(tmp_path, duel(APART | {"carrying": ["revolver"]}, {"at": [10, 0], "holding": ["rifle"]}))


def sure(player):
    return {verb for verb, offer in player.offers.items() if not offer["doubtful"]}


def test_only_what_he_can_do_is_offered_with_his_own_things(ann):
    assert {"draw", "wait", "shoot", "aim"} <= sure(ann.browse("actions"))
    assert not {"whip", "ignite", "open", "splint"} & ann.offers.keys()
    assert not {"dismount", "ride", "climb"} & ann.browse("moves").offers.keys()
    assert "kneel" in sure(ann) and "stand" not in sure(ann)
    assert "stand" in sure(ann.type("kneel").browse("moves"))
    assert list(ann.add("actions", "draw").options("item")) == ["revolver"]


def test_a_gun_in_its_holster_is_drawn_first_and_a_full_turn_takes_no_more(ann):
    ann.do(ann.pick("bob").offers["shoot"]["act"])
    assert ann.steps == ["Draw – revolver", "Shoot – Bob"] and ann.shown["errors"] == 0
    assert [mode for mode, each in ann.options("mode").items() if each["default"]] == ["snap"]
    assert "shoot" not in ann.type("draw the revolver, then wait 2.5").browse("actions").offers


def test_a_blow_is_offered_in_every_mode_and_at_the_zones_that_its_mode_allows(tmp_path):
    ann = player_of(tmp_path, duel())
    assert ann.do(ann.pick("bob").offers["attack"]["act"]).options("mode").keys() == {"fair", "dirty", "wrestle"}
    assert "groin" in ann.choose("mode", "dirty").options("zones")
    assert "groin" not in ann.choose("mode", "fair").options("zones") and "belly" in ann.options("zones")


def test_a_caster_is_offered_his_own_spells_and_nobody_else_any(tmp_path):
    veda = example(tmp_path, "bridge-ambush", "veda", "ru")
    own = json.loads(veda.brief)[0]["character"]["spells"]
    assert len(veda.add("actions", "cast").options("spell")) == len(own) > 0
    assert "cast" not in Player(tmp_path / "001/briefs/gordey.yaml").browse("actions").offers


def test_a_step_is_offered_if_any_of_his_guns_will_do(tmp_path):
    """Miguel's first gun is a breech-loader, which is loaded by another verb."""
    assert list(example(tmp_path, "high-stakes", "miguel").add("actions", "reload").options("gun")) == ["schofield"]


def test_a_condition_and_a_covering_are_built_by_taps(ann):
    ann.do(ann.pick("bob").offers["aim"]["act"])
    ann.do(next(field["unfold"] for field in ann.fields() if field["id"] == "when")).choose("when-does", "draw")
    ann.do(ann.shown["branch"]).choose("who", "me").choose("is", "hurt").do({"do": "then"})
    assert "If" not in ann.words["plan"]
    ann.do(ann.offers["lie_down"]["act"])
    yaml = "character: ann\nactions: [draw: revolver, aim: {at: bob, when: {does: draw}}]\n"
    tapped = ann.shown["read_back"]
    assert ann.type(yaml + "if: [{who: me, is: hurt, moves: [lie_down]}]").shown["read_back"] == tapped != []
    ann.do(ann.cards["if-0-moves-0"]["act"]).do({"do": "remove"})
    assert len(ann.steps) == 2 and "hurt" not in ann.words["plan"]


def test_the_faulty_step_is_marked_and_no_other(ann):
    ann.type("1) draw the revolver\n2) shoot\n3) stow the revolver\n4) shoot Bob")
    faults = {id: [each["code"] for each in card["problems"]] for id, card in ann.cards.items() if card["problems"]}
    assert faults == {"actions-1": ["plain_missing"]}
    ann.do(ann.cards["actions-1"]["act"]).pick("bob")
    assert ann.steps[1] == "Shoot – Bob" and [id for id, card in ann.cards.items() if card["problems"]] == ["actions-3"]


def test_words_that_are_not_understood_are_never_rewritten(ann):
    typed = "Actions:\n1) draw the revolver and dance\nIf Bob sneezes:\n1) lie down"
    ann.type(typed).browse("moves").pick("bob")
    assert ann.words["plan"] == typed and not ann.shown["is_whole"] and ann.panel is None
    mends = [mend["plan"] for card in ann.cards.values() for each in card["problems"] for mend in each["mends"]]
    assert typed.replace(" and dance", "") in mends


def test_a_tap_keeps_the_prose_the_speech_and_the_forums_dice_of_a_pasted_post(ann):
    dice = 'Результат броска 1D100: 29 - "shot"'
    ann.type(f"Ann, turn 1\nShe squints.\nActions:\n1) draw\n2) shoot Bob\nWhisper to Bob: Run\n{dice}")
    ann.add("moves", "kneel")
    assert ann.words["prose"] == "She squints." and ann.words["plan"].endswith(f"Whisper (Bob): Run\n\n{dice}")
    assert ann.shown["errors"] == 0 and ann.shown["post"].startswith("Character: Ann\nTurn 1\n\nShe squints.\n")


@pytest.mark.parametrize("plan", ["Ann, turn 2\nkneel", "Character: Bob\nkneel", "character: bob\nmoves: [kneel]"])
def test_an_order_for_another_turn_or_character_is_not_made_his_by_a_tap(ann, plan):
    assert ann.type(plan).shown["errors"] and ann.pick("bob").words["plan"] == plan and ann.panel is None


@pytest.mark.parametrize("forum", ["dm", "xenforo", "phpbb"])
def test_the_post_is_played_as_it_was_shown_and_prose_stays_prose(tmp_path, forum):
    ann = player_of(tmp_path, duel(APART, {"at": [10, 0], "npc": True}, forum=forum))
    ann.type("kneel\nWhisper to Bob: Mercy", prose="I lie down.\n1) Run to Bob", hide=True)
    assert ("[private]" in ann.shown["post"], "[spoiler]" in ann.shown["post"]) == (forum == "dm", forum == "xenforo")
    game = Game(tmp_path, duel(APART, {"at": [10, 0], "npc": True}, forum=forum))
    turnproc("import", game.write("thread.txt", f"Ann (annie)\n02.03.2026 21:42\n=\n{ann.shown['post']}1\n"), tmp_path)
    game.do("run")
    assert game.state(1)["ann"]["posture"] == "kneeling" and game.state(1)["ann"]["at"] == [0, 0]
    assert "Run to Bob" in game.post(1) and "Mercy" not in game.post(1) and game.events(1, "whisper")


def test_places_are_tapped_by_name_and_the_route_goes_through_the_door(tmp_path):
    ann = player_of(tmp_path, duel(APART, {"at": [10, 0]}, scene=TOWN, edition=2, language="ru"), language="ru")
    assert ann.pick(at=(2, -3.5)).panel["place"] == "поилка"
    assert "поилка" in ann.do(ann.offers["jog"]["act"]).words["plan"]
    assert ann.shown["scene"]["end"][0] < 2  # on the side away from Bob
    ann.do({"do": "remove"}).pick(at=(-4, 7))
    path = ann.do(ann.offers["sprint"]["act"]).shown["scene"]["strokes"]
    (x, y), (to_x, to_y) = next((each["start"], each["end"]) for each in path if each["start"][1] <= 3 < each["end"][1])
    assert -7 <= x + (to_x - x) * (3 - y) / (to_y - y) <= -4.99 and ann.shown["scene"]["end"] == [-4, 7]


def test_the_map_shows_where_he_aims_and_not_whether_he_hits(ann):
    scene = ann.type("draw, then aimed shot at Bob").shown["scene"]
    assert [(each["kind"], each["end"], each["at"]) for each in scene["strokes"]] == [("aim", [10, 0], 2)]


def test_an_assault_on_one_of_a_list_is_played_through(tmp_path):
    cast = duel(APART, {"at": [3, 0]}, {"cal": {"name": "Cal", "at": [0, 9]}})
    ann = player_of(tmp_path, cast)
    ann.type("character: ann\nmoves: [walk: bob]\nassault: [{target: [bob, cal], mode: fair, zones: [belly]}]")
    assert "aim" in {each["kind"] for each in ann.shown["scene"]["strokes"]}


def test_the_odds_are_those_of_the_command(ann, tmp_path):
    ann.type("draw, then aimed shot at Bob")
    while (odds := ann.ask(odds="wait")["odds"])["share"] < 1:
        pass
    (tmp_path / "ann.txt").write_text(ann.shown["post"], encoding="utf-8")
    said = turnproc("odds", tmp_path / "ann.txt", "--game", tmp_path, "--others", "wait", "--trials", 300, "--json")
    assert [row[2] for row in odds["rows"]] == [
        each["mean"] for each in json.loads(said)["plans"][0]["measures"].values()
    ]


def test_a_tap_that_words_would_misreport_changes_nothing(tmp_path):
    """Two withdrawals are one too many, so the reader would take one of them for a move."""
    gordey = example(tmp_path, "bridge-ambush", "gordey").add("actions", "withdraw").pick(at=(4, 8))
    plan = gordey.words["plan"]
    gordey.do({"do": "again"})
    assert gordey.steps in (["Withdraw – (4; 8)"], ["Withdraw – (4; 8)"] * 2)
    assert gordey.shown["is_done"] == (gordey.words["plan"] != plan)


@pytest.mark.parametrize("name", ["street-gunfight", "bridge-ambush", "high-stakes", "mountain-pass"])
def test_a_blank_brief_holds_no_order(tmp_path, name):
    turnproc("new", tmp_path, "--example", name)
    turnproc("start", tmp_path)
    brief = sorted(tmp_path.glob("001/briefs/*"))[0]
    message = b"[b]Turn 1[/b]\nYou kneel.\n[spoiler][code]" + brief.read_bytes().strip() + b"[/code][/spoiler]\nBye"
    for file in (brief.read_bytes(), message):
        assert Player(brief).ask(file=list(file))["words"] == {"prose": "", "plan": "", "hide": False}


@pytest.mark.parametrize("layout", ["Actions:\n1) draw\n\n{brief}", "{brief}\nActions:\n1) draw\n"])
def test_an_order_above_or_below_a_brief_is_taken(ann, tmp_path, layout):
    file = layout.format(brief=(tmp_path / "001/briefs/ann.yaml").read_text(encoding="utf-8"))
    assert ann.type(**ann.ask(file=list(file.encode()))["words"]).steps == ["Draw – revolver"]


def mends_of(player):
    said = [*player.shown["problems"], *(each for card in player.cards.values() for each in card["problems"])]
    return [mend["plan"] for each in said for mend in each["mends"]]


def test_a_tap_on_one_of_two_namesakes_changes_only_the_name(tmp_path):
    gang = {"thug": {"name": "Thug", "npc": True, "count": 2, "at": [9, 9]}}
    ann, typed = player_of(tmp_path, duel(APART, {"at": [10, 0]}, others=gang)), "Moves: walk to {}, kneel"
    assert mends_of(ann.type(typed.format("Thug"))) == [typed.format("Thug 1"), typed.format("Thug 2")]
    assert not any(each["fix"] for card in ann.cards.values() for each in card["problems"] if each["mends"])


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Actions: draw, shoot Bob in the leg", ["Actions: draw, shoot Bob"]),
        ("Moves: run from Bob", []),
        ("Moves: walk 3 metres to Bob", []),
        ("Actions: draw, shoot above Bob", []),
    ],
)
def test_words_may_be_left_out_only_where_the_rest_keeps_its_meaning(ann, typed, left):
    assert mends_of(ann.type(typed)) == left and not ann.shown["is_whole"]
