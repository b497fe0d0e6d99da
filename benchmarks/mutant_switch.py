"""The pytest plugin of `benchmarks.mutants`. It turns one mutant on, or notes which tests reach each."""

import builtins
import json
import os
import resource
import time
from pathlib import Path

import pytest

MUTANT = int(os.environ.get("MUTANT", -1))
reached: set[int] = set()
reach: dict = {"on_import": [], "tests": {}}


def is_mutated(number: int) -> bool:
    reached.add(number)
    return number == MUTANT


builtins.is_mutated = is_mutated


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    reach["on_import"] = sorted(reached)
    if MUTANT >= 0:
        plan, by_id = json.loads(Path(f"plan{MUTANT}.json").read_bytes()), {item.nodeid: item for item in items}
        items[:] = [by_id[id] for id in plan["tests"] if id in by_id]
        # A mutant that loops for ever is killed too. Processor time, so that a busy machine kills none.
        limit = round(30 + 3 * plan["seconds"])
        resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item):
    reached.clear()
    began, failed = time.process_time(), item.session.testsfailed
    result = yield
    if item.session.testsfailed == failed:
        reach["tests"][item.nodeid] = (time.process_time() - began, sorted(reached))
    return result


def pytest_sessionfinish() -> None:
    if MUTANT < 0:
        Path("reach.json").write_text(json.dumps(reach), encoding="utf-8")
