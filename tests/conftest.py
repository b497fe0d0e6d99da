import pytest

from tests.folders import Game


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path_factory):
    """Messages are in English unless the game says otherwise, and a crash is a failure with its traceback."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TURNPROC_DEBUG", "1")
    monkeypatch.setenv("TURNPROC_GAMES", str(tmp_path_factory.getbasetemp() / "games"))
    monkeypatch.delenv("TURNPROC_LANG", raising=False)


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "game")
