"""`form`: writes the order form as a static site. It reads no game, so it can hold no secret."""

import hashlib
import html
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from turnproc.core.problems import refusal
from turnproc.core.registry import GROUP
from turnproc.core.resources import TEMPLATES, cache_folder
from turnproc.files.folder import entries
from turnproc.files.in_use import patiently
from turnproc.web.page_data import interface_words
from turnproc.web.runtime import PINS, fetch_runtime

STATIC = Path(__file__).parent / "static"
_PACKAGE = Path(__file__).parent.parent
_ARCHIVE = "turnproc.zip"
_VERSIONED = re.compile(r"(program|pyodide)-[0-9a-f]{12}")
_OF_THE_FIRST_VERSION = (
    "pyodide", "rulesets", _ARCHIVE, "words.json", "style.css", "body.js", "brief.js", "fields.js", "form.js",
    "map.js", "page.js", "worker.js",
)  # fmt: skip


def export_form(folder: Path, runtime: Path | None = None) -> None:
    """An earlier export in the folder is brought up to date."""
    present = [each.name for each in entries(folder) if not each.name.startswith(".")]
    earlier = [name for name in present if _VERSIONED.fullmatch(name)]
    earlier += [name for name in _OF_THE_FIRST_VERSION if name in present and _ARCHIVE in present]
    if folder.is_file() or (present and not earlier):
        raise refusal(folder, "folder_not_empty")
    runtime = runtime or cache_folder() / "runtime"
    fetch_runtime(runtime)
    files = _site(runtime)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        patiently((folder / name).write_bytes, data)
    # The archive goes last: while it is there, the next export knows the rest of the first version's files.
    for name in sorted(set(earlier) - {each.partition("/")[0] for each in files}, key=lambda name: name == _ARCHIVE):
        path = folder / name
        patiently(shutil.rmtree, path) if path.is_dir() and not path.is_symlink() else patiently(path.unlink)


def _site(runtime: Path) -> dict[str, bytes]:
    """All but two files lie in folders that are named after what they hold, so no cache can mix two exports."""
    program = {
        path.name: path.read_bytes() for part in ("common", "form") for path in sorted((STATIC / part).iterdir())
    }
    page, worker = program.pop("index.html").decode(), program.pop("sw.js").decode()
    words = interface_words("order_form")
    program["words.json"] = json.dumps(words, ensure_ascii=False).encode()
    # One form serves games in every language.
    notices = (f'<p lang="{language}">{html.escape(own["from_folder"])}</p>' for language, own in words.items())
    page = page.replace("{from_folder}", "".join(notices))
    program[_ARCHIVE] = _archive(runtime)
    pyodide = {name: (runtime / name).read_bytes() for name in PINS["files"]}
    files: dict[str, bytes] = {}
    for kind, own in (("program", program), ("pyodide", pyodide)):
        digest = hashlib.sha256(b"".join(name.encode() + hashlib.sha256(data).digest() for name, data in own.items()))
        home = f"{kind}-{digest.hexdigest()[:12]}"
        files |= {f"{home}/{name}": data for name, data in own.items()}
        page = page.replace(f"{{{kind}}}", home)
    worker = worker.replace("const FILES = [];", f"const FILES = {json.dumps(list(files))};")
    return files | {"sw.js": worker.encode(), "index.html": page.encode()}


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
