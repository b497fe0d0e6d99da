"""What was released still holds. interface.json and layouts/ were made from commit fdaea77, and are never edited."""

import json
import pkgutil
import re
import shutil

import pytest

import turnproc as package
from tests.folders import ROOT, snapshot, turnproc
from tests.laws.soak import soak
from tests.released.interface import LAYOUTS, LISTED, arguments, merged, thaw
from turnproc.core.narration import Narrator
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.language.catalogue import LANGUAGES, Catalogue
from turnproc.language.lexicon import Lexicon

VERSION, RELEASED = thaw()
STORED = sorted((ROOT / "tests/campaign/frozen/format-1").iterdir())


def breaks(then, now):
    for subject, words in then.items():
        if subject not in now:
            yield f"{subject} is gone"
            continue
        yield from (f"{subject} has lost {word}" for word in words if word[0] != "!" and word not in now[subject])
        yield from (f"{subject} now needs {word[1:]}" for word in now[subject] if word[0] == "!" and word not in words)


def assert_none(found):
    assert not (found := list(found)), "\n".join(found)


def owners(name):
    return [None, *map(find_ruleset, ruleset_names())] if name == "common" else [find_ruleset(name)]


def test_the_description_is_of_an_earlier_version():
    assert package.__version__ != VERSION


def test_a_break_is_noticed_and_an_optional_addition_is_none():
    def told(function):
        return list(breaks({"f": arguments(lambda a, b=1, *, c=2: None)}, {"f": arguments(function)}))

    assert told(lambda a, b=1, d=0, *, c=2, e=3: None) == told(lambda a=0, b=1, *, c=2: None) == []
    assert told(lambda a, d=0, b=1, *, c=2: None) == ["f has lost 1:b"]
    assert told(lambda a, b, *, c=2: None) == ["f now needs b"]
    assert told(lambda a, b=1: None) == ["f has lost c="]
    assert list(breaks({"f": []}, {})) == ["f is gone"]


def test_public_functions_classes_and_methods():
    now = {}
    for name in RELEASED["python"]:
        try:
            now[name] = arguments(pkgutil.resolve_name(name))
        except (ImportError, AttributeError):
            continue
    assert_none(breaks(RELEASED["python"], now))


def keys_of_a_skipped_step(ruleset):
    """A ruleset gives `Skipped` its own keys only as it plays."""
    for seed in range(40):
        events = [
            each for turn in soak(ruleset, seed, 3, draw=False) for each in json.loads(turn["events.json"])["events"]
        ]
        if skipped := [set(each) for each in events if each["kind"] == "skipped"]:
            return set.intersection(*skipped)
    return set()


def test_kinds_and_keys_of_events():
    played = {f"{ruleset} skipped": keys_of_a_skipped_step(ruleset) for ruleset in ruleset_names()}
    assert_none(breaks(RELEASED["events"], merged(LISTED["events"]()) | played))


@pytest.mark.parametrize("part", [part for part in LISTED if part != "events"])
def test_what_can_be_listed(part):
    assert RELEASED[part]
    assert_none(breaks(RELEASED[part], merged(LISTED[part]())))


def is_narrated(rules, file, key):
    """A key that only chose among phrases may now be a narrator's method. A GM's phrase still replaces or calls it."""
    short = key.replace("/", ".") if file == "events" else f"{file}.{key}"
    return file in ("events", "chart") and (rules.narrator if rules else Narrator)(()).knows(short)


def test_catalogue_keys():
    lost = []
    for subject, keys in RELEASED["catalogue_keys"].items():
        name, language, file = subject.split()
        for rules in owners(name):
            catalogue = Catalogue(language, rules)
            gone = [key for key in keys if catalogue.find(file, *key.split("/")) is None]
            lost += [f"{subject}: {key}" for key in gone if not is_narrated(rules, file, key)]
    assert_none(dict.fromkeys(lost))


@pytest.mark.parametrize("name", RELEASED["written_words"])
def test_each_word_still_means_its_key(name):
    pairs = [word.split("=", 1) for word in RELEASED["written_words"][name]]
    for lexicon in map(Lexicon, owners(name)):
        assert_none(f"{word} is no longer {key}" for key, word in pairs if not lexicon.words(word, [key]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_game_that_copied_the_released_layouts_plays(tmp_path, stored, language):
    root = shutil.copytree(stored, tmp_path / "game")
    shutil.copytree(LAYOUTS, root / "templates")
    game = re.sub("(?m)^(language|язык|език):.*", "", (root / "game.yaml").read_text("utf-8"))
    (root / "game.yaml").write_text(f"language: {language}\n{game}", "utf-8")
    for name in ("post", "opening"):
        with (root / f"templates/{name}.bbcode.j2").open("a", encoding="utf-8") as layout:
            layout.write("\nOur own layout.")
    assert "Turn 2 is played" in turnproc("run", root, "--lang", "en")
    turnproc("check", *(shutil.copy(brief, tmp_path) for brief in (root / "003/briefs").iterdir()))
    for turn in ("000", "001", "002", "003"):
        shutil.move(root / turn, tmp_path)
    turnproc("start", root, "--new-key")
    for out in (tmp_path / "002/out", root / "000/out"):
        assert any("Our own layout." in path.read_text("utf-8") for path in out.glob("post*"))


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_turn_of_the_released_version_is_played_again_only_when_asked_and_goes_the_same_way(tmp_path, stored):
    root = shutil.copytree(stored, tmp_path / "game")
    shutil.rmtree(root / "002/orders")
    (root / "002/gm.yaml").unlink(missing_ok=True)
    before = snapshot(root / "001/out"), (root / "001/state.yaml").read_bytes()
    assert "another version" in turnproc("run", root, "--lang", "en")
    assert (snapshot(root / "001/out"), (root / "001/state.yaml").read_bytes()) == before
    turnproc("run", root, "--turn", 1)
    assert (root / "001/state.yaml").read_bytes() == before[1]
    assert json.loads((root / "001/out/events.json").read_bytes()) == json.loads(before[0]["events.json"])
