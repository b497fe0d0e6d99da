"""The list of games in Chromium, and what a GM with no terminal does from it."""

import pytest

from tests.campaign.test_in_use import holding
from tests.folders import Game, duel
from tests.web.desk_kit import seated
from turnproc.files import in_use

pytestmark = pytest.mark.xdist_group("browser")


def test_from_no_game_to_several_and_back(browser, tmp_path, monkeypatch):
    home = tmp_path / "turnproc"
    monkeypatch.setenv("TURNPROC_GAMES", str(home))
    with seated(browser, None, locale="ru-RU") as gm:
        assert str(home) in gm.text("#home") and "Драка в салуне" in gm.text("#example-saloon-brawl")
        gm.click("#example-street-gunfight", "#tab-orders", "#preview", "#view-report")
        report = gm.page.get_attribute("#report", "srcdoc")
        gm.page.frame_locator("#report").get_by_role("heading", name="События").wait_for()
        gm.play()
        out = home / "Полдень на Главной улице/001/out"
        gm.click("#view-report")
        assert report == gm.page.get_attribute("#report", "srcdoc")
        with gm.page.expect_download() as saved:
            gm.click("#save-film")
        assert saved.value.path().read_bytes() == (out / "turn.gif").read_bytes()
        gm.click("#tab-orders")
        gm.type("#pasted", "Недописанное")
        gm.page.go_back()
        gm.page.wait_for_selector("#games")

        gm.click("#begin-own")
        gm.type("#title", "Засада у мельницы")
        gm.click("#ruleset-ladder", "#create")
        assert gm.text("h1") == "Засада у мельницы"
        gm.click("#to-list")
        assert gm.page.locator("#games b").all_inner_texts() == ["Засада у мельницы", "Полдень на Главной улице"]
        gm.picture("desk-games", hide="#home")

        gm.click("#elsewhere")
        gm.type("#path", f'"{Game(tmp_path / "flash").root}"')
        gm.click("#add-games")
        gm.page.set_viewport_size({"width": 360, "height": 740})
        assert "Duel" in gm.text("#games") and gm.page.evaluate("document.documentElement.scrollWidth") == 360
        gm.click("#games .game:has-text('Полдень')")
        assert gm.value("#pasted") == "Недописанное"


def test_a_game_in_use_opens_when_it_is_let_go(browser, game, monkeypatch):
    monkeypatch.setattr(in_use, "PAUSES", ())
    game.jab(1)
    with seated(browser, game.root) as gm:
        with holding(game.root / "001/state.yaml"):
            gm.reload()
            assert "state.yaml” seems to be in use" in gm.text("#panel-start") and not gm.has("#undo")
        gm.come_back()
        assert gm.text("#turn") == "Turn 2"


def test_only_guns_are_offered_as_guns(browser, tmp_path):
    game = Game(tmp_path, duel(items={"betsy": {"like": "winchester"}, "bowie": {"like": "knife"}}))
    with seated(browser, game.root) as gm:
        gm.click("#open-ann")
        guns, held = (
            set(gm.page.eval_on_selector_all(f"#sheet-{key} option", "all => all.map((each) => each.value)"))
            for key in ("guns", "holding")
        )
        assert {"revolver", "shotgun", "betsy"} <= guns and {"knife", "bowie", "club"} <= held - guns
