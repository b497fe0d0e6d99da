"""A seeded sample of one-place changes to the rules code, tried against the tests. Run: python -m benchmarks.mutants

All are written into one copy of the project, each behind a switch. A first run with every switch off notes which tests
reach which. Each mutant then meets only those, the quickest first, until one fails.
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
import tempfile
from collections import Counter
from collections.abc import Iterator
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

    def __str__(self) -> str:
        return f"{self.path}:{self.node.lineno}: {ast.unparse(self.node)}  ->  {ast.unparse(self.changed)}"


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
        drawn += [Mutant(area, path, node, mutated(node)) for path, node in rng.sample(found, count)]
    return drawn


class Switches(ast.NodeTransformer):
    def __init__(self, mutants: dict[int, Mutant]) -> None:
        self.at = {mutant.node: (number, mutant.changed) for number, mutant in mutants.items()}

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


def verdict(work: Path, number: int, area: str, reach: dict) -> str:
    # What is worked out on import is reached by no test in particular.
    on_import = number in reach["on_import"]
    tests = [
        id
        for id, (_, reached) in sorted(reach["tests"].items(), key=lambda each: each[1][0])
        if number in reached or (on_import and (area in id or area == "engine"))
    ]
    if not tests:
        return "unreached"
    seconds = sum(reach["tests"][id][0] for id in tests)
    (work / "plan.json").write_text(json.dumps({"tests": tests, "seconds": seconds}), encoding="utf-8")
    files = dict.fromkeys(id.partition("::")[0] for id in tests)
    status = pytest(work, "-x", *files, MUTANT=str(number)).returncode
    return "survived" if status in (ExitCode.OK, ExitCode.NO_TESTS_COLLECTED) else "killed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of the mutants to try")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    options, trees, counts = parser.parse_args(), {}, Counter()
    mutants = {n: each for n, each in enumerate(sample(options.seed, trees)) if n in (options.only or [n])}
    described = {number: str(mutant) for number, mutant in mutants.items()}
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder) / "copy"
        shutil.copytree(ROOT, work, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
        for path in {mutant.path for mutant in mutants.values()}:
            (work / path).write_text(ast.unparse(Switches(mutants).visit(trees[path])), encoding="utf-8")
        first = pytest(work, *options.tests)
        print("With no mutant (a test that fails here is left out):", *first.stdout.splitlines()[-5:], sep="\n")
        reach = json.loads((work / "reach.json").read_bytes())
        for number, mutant in mutants.items():
            result = verdict(work, number, mutant.area, reach)
            counts[mutant.area, result] += 1
            print(f"{number:3} {result:9} {described[number]}", flush=True)
    for (area, result), count in sorted(counts.items()):
        print(area, result, count)


if __name__ == "__main__":
    main()
