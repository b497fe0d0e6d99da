"""Gathers the licences of all that the zip holds, a folder for each part, with a list of them."""

import re
import sys
import zipfile
from collections.abc import Iterator
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import Any, NamedTuple

from turnproc.web.runtime import PINS

HERE = Path(__file__).parent
_LICENCE = re.compile("licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
_ALSO = {"pymorphy3-dicts-ru": "; its data, from OpenCorpora, is under CC BY-SA 3.0"}


class Part(NamedTuple):
    name: str
    licence: str
    texts: dict[str, bytes]


def _texts(folder: Any) -> Iterator[tuple[str, bytes]]:
    """The folder may lie inside a wheel."""
    for path in folder.iterdir():
        if path.is_dir():
            yield from ((f"{path.name}/{name}", data) for name, data in _texts(path))
        else:
            yield path.name, path.read_bytes()


def _of_conda(record: dict[str, Any]) -> Part:
    # SQLite is in the public domain, and comes with no text.
    folder = Path(record["extracted_package_dir"], "info/licenses")
    texts = dict(_texts(folder)) if folder.is_dir() else {}
    return Part(f"{record['name']}-{record['version']}", record["license"], texts)


def _of_wheel(info: Any) -> Part:
    about = PathDistribution(info).metadata
    classifiers = [each.rpartition(" :: ")[2] for each in about.get_all("Classifier", []) if each.startswith("License")]
    licence = about.get("License-Expression") or ", ".join(classifiers) or about.get("License", "").partition("\n")[0]
    texts = {name.removeprefix("licenses/"): data for name, data in _texts(info) if _LICENCE.search(name)}
    # Where a wheel has no such file, its description is what names the authors and the terms.
    texts = texts or {"METADATA.txt": (info / "METADATA").read_bytes()}
    return Part(f"{about['Name']}-{about['Version']}", licence + _ALSO.get(about["Name"], ""), texts)


def _parts(conda: list[dict[str, Any]], packages: Path, runtime: Path) -> Iterator[Part]:
    yield from map(_of_conda, conda)
    yield from (_of_wheel(info) for info in packages.glob("*.dist-info") if not info.name.startswith("turnproc-"))
    for wheel in PINS["wheels"]:
        yield from (_of_wheel(each) for each in zipfile.Path(runtime / wheel).iterdir() if each.suffix == ".dist-info")
    yield Part("Roboto", "Apache-2.0", {"LICENSE.txt": (packages / "turnproc/render/fonts/LICENSE.txt").read_bytes()})
    notice = (HERE / "pyodide-notice.txt").read_text("utf-8").replace("@VERSION@", PINS["pyodide"])
    yield Part(f"pyodide-{PINS['pyodide']}", "MPL-2.0", {"NOTICE.txt": notice.encode()})


def gather_licences(folder: Path, conda: list[dict[str, Any]], packages: Path, runtime: Path) -> None:
    parts = {part.name.lower(): part for part in _parts(conda, packages, runtime)}
    lines = ["The work of others that this program holds. The texts of their licences are in the folders here.", ""]
    for _, part in sorted(parts.items()):
        if not part.licence:
            sys.exit(f"{part.name} does not say what its licence is.")
        lines.append(f"{part.name}: {part.licence}")
        for name, data in part.texts.items():
            (folder / part.name / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / part.name / name).write_bytes(data)
    (folder / "LIST.txt").write_text("\n".join(lines) + "\n", "utf-8", newline="\r\n")
