"""Text is read and written in a named encoding, since the default on Windows is not UTF-8.

ruff's PLW1514 sees only what it can tell to be a `Path`, and `EncodingWarning`, an error in CI, only what runs.
"""

import ast

import pytest

from tests.folders import ROOT

NEVER_EDITED = "tests/released/"


def lacks_encoding(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    keywords = {each.arg: each.value for each in call.keywords}
    if "encoding" in keywords:
        return False
    if name in ("read_text", "write_text"):
        return len(call.args) <= (name == "write_text")
    if name == "open" and ast.unparse(call.func) != "tarfile.open":
        # Other things than paths have an `open`, so a method counts only with a mode.
        modes = call.args[:1] if isinstance(call.func, ast.Attribute) else [*call.args[1:2], ast.Constant("r")]
        mode = keywords.get("mode") or next(iter(modes), None)
        return isinstance(mode, ast.Constant) and set(str(mode.value)) <= set("rwxat+")
    return name in ("run", "Popen", "check_output") and "text" in keywords


def lines_without(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and lacks_encoding(node)]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("(a / b).read_text()", "(a / b).read_text('utf-8')"),
        ("a.write_text(b)", "a.write_text(b, 'utf-8')"),
        ("a.open('a')", "a.open('ab')"),
        ("open(a)", "open(a, mode='rb')"),
        ("subprocess.run(a, text=True)", "subprocess.run(a, encoding='utf-8')"),
    ],
)
def test_each_kind_of_call_is_seen(wrong, right):
    assert lines_without(f"{right}\n{wrong}") == [2]


def test_every_call_names_its_encoding():
    folders = ("turnproc", "tests", "benchmarks", "packaging", ".ci")
    files = {path.relative_to(ROOT).as_posix(): path for each in folders for path in (ROOT / each).rglob("*.py")}
    files = {name: path for name, path in files.items() if not name.startswith(NEVER_EDITED)}
    assert [f"{name}:{line}" for name, path in files.items() for line in lines_without(path.read_bytes())] == []
