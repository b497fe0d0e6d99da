import gc

import pytest

from tests.folders import Game
from tests.seeds import beyond_the_first

# As the program does at its start: the collector would mostly go over models and templates that stay.
gc.set_threshold(200_000, 20, 20)


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, help="play only so many seeds of each test of generated games")


def pytest_collection_modifyitems(config, items):
    if count := config.getoption("--seeds"):
        left_out = set(beyond_the_first(count, items))
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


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


@pytest.fixture
def few_seeds(request):
    """For a test that loops over its generated games itself."""
    return bool(request.config.getoption("--seeds"))
