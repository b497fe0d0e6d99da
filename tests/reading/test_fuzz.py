import pytest

from tests.reading.fuzz import EXAMPLES, KINDS, trial

SEEDS = {"order": 24, "gm": 10, "game": 5, "state": 2}


@pytest.mark.parametrize("kind", KINDS)
def test_mangled_files_give_problems_in_words_and_never_a_traceback(kind):
    codes = {code for folder in EXAMPLES for seed in range(SEEDS[kind]) for code in trial(folder, kind, seed)}
    assert len(codes) > 2
