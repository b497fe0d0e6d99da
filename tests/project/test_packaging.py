"""The wheel, and what starting up imports."""

import os
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter

import grimp

from tests.folders import ROOT


def test_no_package_is_in_a_circle_with_its_own_modules():
    """The contract in pyproject.toml looks only among siblings."""
    graph = grimp.build_graph("turnproc", cache_dir=None)
    TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in graph.modules}).prepare()


def python(*arguments, **keywords):
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, encoding="utf-8", **keywords)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_takes_one_import_name_and_works_outside_the_checkout(tmp_path):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if ".dist-info" not in name} == {"turnproc"}
        wheel.extractall(tmp_path / "site")
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    assert "site" in python("-c", "from turnproc.core.resources import EXAMPLES; print(EXAMPLES)", **away)
    python("-m", "turnproc", "new", "demo", "--example", "saloon-brawl", **away)
    python("-m", "turnproc", "run", "demo", **away)
    assert (tmp_path / "demo/003/out/map.png").exists()


def imported_by(*arguments):
    script = "import sys; from turnproc.cli import main; main(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    return set(python("-c", script, *arguments).split())


def test_help_imports_no_heavy_library():
    assert not imported_by("--help") & {"pydantic", "jinja2", "ruamel.yaml", "PIL"}


def test_check_loads_only_its_own_ruleset_and_nothing_for_writing(game):
    game.send(1, ann={})
    loaded = imported_by("check", game.root / "001/orders/ann.yaml")
    assert "turnproc.rulesets.ellinwood" in loaded
    assert not loaded & {"turnproc.rulesets.ladder", "turnproc.rulesets.epus", "PIL", "filelock", "bottle"}
    assert not loaded & {"turnproc.render.post", "turnproc.plain.matcher"}


def test_a_damaged_or_unwritable_cache_changes_nothing(game, tmp_path):
    game.send(1, ann={"moves": ["kneel"]})

    def checked(cache):
        order = game.root / "001/orders/ann.yaml"
        return python("-m", "turnproc", "check", order, env=os.environ | {"TURNPROC_CACHE": str(cache)})

    first = checked(tmp_path / "cache")
    kept = [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
    assert {path.parent.name.partition("-")[0] for path in kept} == {"jinja", sys.implementation.name}
    for path in kept:
        path.write_bytes(path.read_bytes()[:30])
    assert first == checked(tmp_path / "cache") == checked(game.root / "game.yaml" / "cache")
