"""In generated games, the story by scenes tells all that matters once, in an order that can be true."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tests.laws.soak import generator, legal_orders, sound_gm_file
from tests.table import Played, Table
from turnproc.campaign.intake import take_in
from turnproc.core.dice import turn_seeds
from turnproc.core.registry import ruleset_names
from turnproc.language.catalogue import LANGUAGES
from turnproc.render.markup import untagged
from turnproc.render.scenes import prose
from turnproc.render.scenes.telling import tell_scenes

HARM = {
    "ellinwood": ("hurt", "down", "unseated", "floored", "horse_hurt", "surrender", "blast"),
    "ladder": ("damage", "slain", "thrown"),
    "epus": ("blow", "status", "disabled"),
    "chips": ("disarmed",),
}
each_game = pytest.mark.parametrize(("name", "seed"), [(name, seed) for name in ruleset_names() for seed in range(6)])


@cache
def turns(name, seed):
    return list(_turns(name, seed))


def _turns(name, seed):
    rng = random.Random(f"story {name} {seed}")
    table = Table(generator(name).game(rng, rng.choice([2, 3, 5, 7])))
    for turn in range(1, 5):
        intake = take_in(table.setup, table.state, sound_gm_file(rng, table), legal_orders(rng, table, {}))
        outcome = intake.play(turn_seeds(b"story", turn))
        table.state = outcome.state
        yield Played(table.setup, intake, outcome, None)


def told(documents):
    return tell_scenes(documents.book, documents.events, documents.scene)


@each_game
def test_every_wound_fall_and_death_is_in_exactly_one_beat(name, seed, monkeypatch):
    said, tell = [], prose.tell_passage

    def noting(book, events):
        said.extend(event for beat in book.rules.narrator(events).beats() for event in beat.events)
        return tell(book, events)

    monkeypatch.setattr(prose, "tell_passage", noting)
    for played in turns(name, seed):
        documents = played.documents(LANGUAGES[seed % 3])
        said.clear()
        told(documents)
        assert harms(name, said) == harms(name, documents.events)


def harms(name, events):
    """Without the marks that only join sentences."""
    grave = (event for event in events if event["kind"] in HARM[name])
    return Counter(repr({key: each[key] for key in each if not key.endswith(("met", "again"))}) for each in grave)


@pytest.mark.parametrize("seed", range(6))
def test_each_death_and_each_faint_has_its_words_once(seed):
    for played in turns("ellinwood", seed):
        documents = played.documents("ru")
        text = " ".join(each for scene in told(documents).scenes for each in scene.paragraphs)
        downs = [event for event in documents.events if event["kind"] == "down"]
        assert len(re.findall(r"\bумирает", text)) == sum(event["dead"] for event in downs)
        fainted = {event["actor"] for event in downs} - {event["actor"] for event in downs if event["dead"]}
        assert len(fainted) <= len(re.findall("теряет сознание|(?:обмякает|оседает) без чувств", text)) <= len(downs)


@each_game
def test_nothing_is_told_of_a_man_on_the_wrong_side_of_a_harm_to_him(name, seed):
    for played in turns(name, seed):
        documents = played.documents("en")
        happened = {id(event): n for n, event in enumerate(documents.events)}
        events = [event for scene in told(documents).scenes for event in scene.events if id(event) in happened]
        grave = [event for event in events if event["kind"] in ("down", "slain", "status")]
        for one, other in combinations(events, 2):
            is_his = {one["actor"], one["target"]} & {other["actor"], other["target"]} - {None}
            if is_his and (one in grave or other in grave) and not (one.get("until") or other.get("until")):
                assert happened[id(one)] < happened[id(other)], (one, other)


@each_game
def test_the_story_is_whole_sentences_and_always_the_same(name, seed):
    for played in turns(name, seed):
        first, second = (told(played.documents(LANGUAGES[seed % 3])) for _ in range(2))
        assert first == second
        for paragraph in (untagged(each) for scene in first.scenes for each in scene.paragraphs):
            assert not re.search(r"[\x00-\x09\x0b-\x1f]| [,.](?!\.)|,,|\.\.(?!\.)|  |\bNone\b", paragraph), paragraph
            assert not paragraph[0].islower(), paragraph
