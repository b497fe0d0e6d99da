"""A seeded sample of one-place changes to the rules code, tried against the tests.

Run: python -m benchmarks.mutants FOLDER

All are written into one copy of the project, each behind a switch. A first run with every switch off notes which tests
reach which. Each mutant then meets only those, the quickest first, until one fails or `--seconds` are spent.
"""

import argparse
import ast
import copy
import json
import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from pytest import ExitCode

from tests.folders import ROOT

AREAS = {
    "ellinwood": (36, ["rulesets/ellinwood/**/*.py"]),
    "epus": (18, ["rulesets/epus/**/*.py"]),
    "ladder": (16, ["rulesets/ladder/**/*.py"]),
    "chips": (16, ["rulesets/chips/**/*.py", "rulesets/mechanisms/**/*.py"]),
    "engine": (14, ["engine/*.py", "core/conditions.py", "core/goes.py"]),
}
"""How many mutants are drawn from which files of the package."""
TESTS = [f"tests/{name}" for name in ("chips", "ellinwood", "epus", "ladder")]
TESTS += ["tests/campaign/test_rulings.py", "tests/laws/test_own_rules.py"]

_PAIRS = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.And, ast.Or),
]
SWAPS = dict(_PAIRS) | {other: one for one, other in _PAIRS} | {ast.Div: ast.Mult}


class Mutant(NamedTuple):
    area: str
    path: Path
    node: ast.expr
    changed: ast.expr
    text: str


def mutated(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Constant(bool(value)):
            return ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            return ast.Constant(value + 1)
        case ast.UnaryOp(ast.Not(), operand):
            return copy.deepcopy(operand)
        case ast.Compare(left, [op, *others], rest) if type(op) in SWAPS:
            return copy.deepcopy(ast.Compare(left, [SWAPS[type(op)](), *others], rest))
        case ast.BinOp(left, op, right) if type(op) in SWAPS:
            return copy.deepcopy(ast.BinOp(left, SWAPS[type(op)](), right))
        case ast.BoolOp(op, values):
            return copy.deepcopy(ast.BoolOp(SWAPS[type(op)](), values))
    return None


def sites(node: ast.AST) -> Iterator[ast.AST]:
    """All but annotations, patterns, decorators and assertions, which hold no rules."""
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns", "pattern", "decorator_list"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and not isinstance(child, ast.Assert):
                    yield child
                    yield from sites(child)


def sample(seed: int, trees: dict[Path, ast.Module]) -> list[Mutant]:
    """Fills `trees` with the files that it reads."""
    rng, drawn = random.Random(seed), []
    for area, (count, patterns) in AREAS.items():
        paths = sorted(path.relative_to(ROOT) for each in patterns for path in (ROOT / "turnproc").glob(each))
        paths = [path for path in paths if "narration" not in str(path)]
        trees |= {path: ast.parse((ROOT / path).read_bytes()) for path in paths}
        found = [(path, node) for path in paths for node in sites(trees[path]) if mutated(node)]
        for path, node in rng.sample(found, count):
            text = f"{path}:{node.lineno}: {ast.unparse(node)}  ->  {ast.unparse(mutated(node))}"
            drawn.append(Mutant(area, path, node, mutated(node), text))
    return drawn


class Switches(ast.NodeTransformer):
    def __init__(self, mutants: list[Mutant]) -> None:
        self.at = {mutant.node: (number, mutant.changed) for number, mutant in enumerate(mutants)}

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if node not in self.at:
            return node
        number, changed = self.at[node]
        return ast.IfExp(ast.parse(f"is_mutated({number})", mode="eval").body, changed, node)


def pytest(work: Path, *arguments: str, **environment: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "benchmarks.mutant_switch", *arguments]
    environment = os.environ | {"PYTHONPATH": str(work), **environment}
    return subprocess.run(command, cwd=work, env=environment, capture_output=True, encoding="utf-8")


def verdict(work: Path, number: int, area: str, reach: dict, seconds: float) -> str:
    # What is worked out on import is reached by no test in particular.
    on_import = number in reach["on_import"]
    costs = sorted(
        (cost, id)
        for id, (cost, reached) in reach["tests"].items()
        if number in reached or (on_import and (area in id or area == "engine"))
    )
    if not costs:
        return "unreached"
    spent = accumulate((cost for cost, _ in costs), initial=0)
    tests = [id for (_, id), before in zip(costs, spent, strict=False) if before < seconds]
    plan = {"tests": tests, "seconds": sum(cost for cost, _ in costs[: len(tests)])}
    (work / f"plan{number}.json").write_text(json.dumps(plan), encoding="utf-8")
    files = dict.fromkeys(id.partition("::")[0] for id in tests)
    status = pytest(work, "-x", *files, MUTANT=str(number)).returncode
    return "survived" if status in (ExitCode.OK, ExitCode.NO_TESTS_COLLECTED) else "killed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder outside the checkout; if it exists, its first run is reused")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of the mutants to try")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    parser.add_argument("--seconds", type=float, default=8, help="of tests for one mutant")
    options, trees, counts = parser.parse_args(), {}, Counter()
    mutants, work = sample(options.seed, trees), options.work.resolve()
    if not work.exists():
        shutil.copytree(ROOT, work, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
        switches = Switches(mutants)
        for path in {mutant.path for mutant in mutants}:
            (work / path).write_text(ast.unparse(switches.visit(trees[path])), encoding="utf-8")
        first = pytest(work, *options.tests)
        print("With no mutant (a test that fails here is left out):", *first.stdout.splitlines()[-5:], sep="\n")
    reach = json.loads((work / "reach.json").read_bytes())
    for number in options.only or range(len(mutants)):
        result = verdict(work, number, mutants[number].area, reach, options.seconds)
        counts[mutants[number].area, result] += 1
        print(f"{number:3} {result:9} {mutants[number].text}", flush=True)
    for (area, result), count in sorted(counts.items()):
        print(area, result, count)


if __name__ == "__main__":
    main()
