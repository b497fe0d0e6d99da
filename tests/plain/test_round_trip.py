"""Any legal order, printed as plain words or as YAML in any language, reads back as itself."""

import random

import pytest

from tests.laws.soak import generator
from tests.table import Table, as_file, in_language
from turnproc.campaign.orders import OrderReader
from turnproc.campaign.plain_orders import printed
from turnproc.core.registry import ruleset_names
from turnproc.language.catalogue import LANGUAGES

PROSE = [
    "",
    "Он молчит.",
    "— Ну? — says he.\n\nAnd waits: «1) nothing».",
    "Действия:\n1) Ожидание (1)",
    "Стреляю.",
    "[s]struck[/s] and [private=GM]not private[/private]",
    "# no comment\n  indented\n| barred",
    "Ход 7",
    "Whisper to nobody: boo",
]


def orders(ruleset, seed, turns=3):
    """Generated ones that the check accepts, over a few turns so that there are grips, wounds and unfinished work."""
    rng = random.Random(seed)
    make = generator(ruleset)
    table = Table(make.game(rng, 4))
    for _ in range(turns):
        legal = {}
        for who, sheet in table.state.characters.items():
            others = [each for each, other in table.state.characters.items() if not other.hidden]
            order = make.order(rng, table.game, table.state, who) | {"text": rng.choice(PROSE)}
            if rng.random() < 0.3 and others:
                order |= {
                    "request": rng.choice(PROSE),
                    "whisper": {"to": rng.choice(others), "text": rng.choice(PROSE[1:])},
                }
            if (sent := table.submit(who, order)).is_valid and table.rules.can_act(sheet):
                legal[who] = order
                yield table, sent
        table.play(legal)


def meaning(order):
    """A single die is a list of one, and a list of one target is that target."""
    rolls = {name: faces if isinstance(faces, list) else [faces] for name, faces in order.rolls.items() if faces}
    return unlisted(order.model_dump(exclude_defaults=True)) | {"rolls": rolls}


def unlisted(data, key=""):
    if isinstance(data, dict):
        return {name: unlisted(each, name) for name, each in data.items()}
    if isinstance(data, list):
        return data[0] if key in ("target", "at") and len(data) == 1 else [unlisted(each) for each in data]
    return data


@pytest.mark.parametrize("form", ["plain", "yaml"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_printed_order_reads_back_as_itself(ruleset, language, form, few_seeds):
    count, seeds = 0, 3 if few_seeds else 6
    for seed in range(seeds):
        for table, sent in orders(ruleset, f"{language} {seed}"):
            setup = in_language(table.setup, language)
            text = printed(setup, sent, form, language)
            [again] = OrderReader(setup, table.state).read(as_file("post.txt", text))
            assert [each.fault for each in again.problems if each.is_error] == [], text
            assert meaning(again.order) == meaning(sent.order), text
            count += 1
    assert count > 20 * seeds / 6
