"""Generated orders of every ruleset mean the same in any layout; with indents spoilt, the same or nothing."""

import importlib
import io
import json
import random
import re

import pytest
from ruamel.yaml import YAML

from tests.table import Table, as_file
from turnproc.campaign.orders import OrderReader
from turnproc.core.registry import ruleset_names

RULESETS = ruleset_names()


def in_blocks(order, rng):
    yaml, stream, offset = YAML(typ="safe", pure=True), io.StringIO(), rng.choice((0, 2))
    yaml.default_flow_style, yaml.allow_unicode = rng.choice((False, False, None)), True
    yaml.sort_base_mapping_type_on_output = False
    yaml.indent(mapping=rng.choice((2, 4)), sequence=offset + 2, offset=offset)
    yaml.dump(json.loads(json.dumps(order)), stream)
    return stream.getvalue()


def readings(name, seed, count):
    """For each order: its text, what it means, and what each spoilt copy is read as (None if refused)."""
    generate, rng = importlib.import_module(f"tests.{name}.generate"), random.Random(seed)
    table = Table(generate.game(rng, 4))
    reader = OrderReader(table.setup, table.state)
    for _ in range(count):
        who = rng.choice(list(table.state.characters))
        order = {"character": who, "turn": 1, **generate.order(rng, table.game, table.state, who)}
        clean, text = reader.read(as_file("", order))[0], in_blocks(order, rng)
        if clean.is_valid:
            copies = (text, re.sub(r"(?m)^ +", "", text), re.sub(r"(?m)^ +", " ", text))
            sent = [reader.read(as_file("", copy))[0] for copy in copies]
            yield text, clean.order, [each.order if each.is_valid else None for each in sent]


@pytest.mark.parametrize("name", RULESETS)
def test_an_order_is_never_read_as_another(name):
    found = [each for seed in range(2) for each in readings(name, seed, 12)]
    for text, order, (whole, *spoilt) in found:
        assert whole == order, text
        assert all(each in (order, None) for each in spoilt), text
    # Nested bids and fallbacks are truly ambiguous without indents, and the generators are fond of them.
    assert any(copies[1] is not None and "\n  " in text for text, _, copies in found)
