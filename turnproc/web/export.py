"""`form`: writes the order form as a static site. It reads no game, so it can hold no secret."""

import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from turnproc.core.problems import refusal
from turnproc.core.registry import GROUP, find_ruleset, ruleset_names
from turnproc.core.resources import TEMPLATES, cache_folder
from turnproc.files.folder import entries
from turnproc.web.page_data import interface_words, ruleset_data
from turnproc.web.runtime import PINS, fetch_runtime

STATIC = Path(__file__).parent / "static"
_PACKAGE = Path(__file__).parent.parent
_MARK = "turnproc.zip"


def export_form(folder: Path, runtime: Path | None = None) -> None:
    """An earlier export in the folder is brought up to date."""
    present = [each.name for each in entries(folder) if not each.name.startswith(".")]
    if folder.is_file() or (present and _MARK not in present):
        raise refusal(folder, "folder_not_empty")
    runtime = runtime or cache_folder() / "runtime"
    fetch_runtime(runtime)
    files = {_MARK: _archive(runtime), "words.json": json.dumps(interface_words(), ensure_ascii=False).encode()}
    files |= {path.name: path.read_bytes() for part in ("common", "form") for path in (STATIC / part).iterdir()}
    files |= {f"pyodide/{name}": (runtime / name).read_bytes() for name in PINS["files"]}
    for rules in filter(None, map(find_ruleset, ruleset_names())):
        files[f"rulesets/{rules.name}.json"] = json.dumps(ruleset_data(rules, "order"), ensure_ascii=False).encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _archive(runtime: Path) -> bytes:
    """All the Python that the form runs, as it lies in site-packages."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in dict([*_libraries(runtime), *_own_files(), *_other_rulesets()]).items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _libraries(runtime: Path) -> Iterator[tuple[str, bytes]]:
    for wheel in PINS["wheels"]:
        with zipfile.ZipFile(runtime / wheel) as archive:
            names = [name for name in archive.namelist() if not name.endswith(("/", "linux-gnu.so"))]
            yield from ((name, archive.read(name)) for name in names)


def _sources(folder: Path, under: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        if path.suffix in (".py", ".toml", ".j2") and "turns" not in inner.parts:
            yield f"{under}/{inner.as_posix()}", path.read_bytes()


def _own_files() -> Iterator[tuple[str, bytes]]:
    yield from _sources(_PACKAGE, "turnproc")
    yield from _sources(TEMPLATES, "turnproc/templates")


def _other_rulesets() -> Iterator[tuple[str, bytes]]:
    """A third party's ruleset goes in with its package, and with the entry point that finds it."""
    from importlib import import_module
    from importlib.metadata import entry_points

    for point in entry_points(group=GROUP):
        package = point.module.partition(".")[0]
        if package != "turnproc":
            path = Path(str(import_module(package).__file__))
            yield from _sources(path.parent, package) if path.stem == "__init__" else [(path.name, path.read_bytes())]
            info = f"turnproc_ruleset_{point.name}-0.dist-info"
            yield f"{info}/METADATA", f"Name: turnproc-ruleset-{point.name}\nVersion: 0\n".encode()
            yield f"{info}/entry_points.txt", f"[{GROUP}]\n{point.name} = {point.value}\n".encode()
