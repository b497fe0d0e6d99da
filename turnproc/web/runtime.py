"""Fetches the pinned runtime of the order form, once."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from turnproc.core.problems import refusal

PINS: dict[str, Any] = tomllib.loads((Path(__file__).parent / "runtime.toml").read_text(encoding="utf-8"))
PYODIDE_SITE = f"https://cdn.jsdelivr.net/npm/pyodide@{PINS['pyodide']}"
BUNDLED = Path(__file__).parent / "pinned"
"""The Windows zip, which has no pip, brings the files here. A checkout and a wheel have no such folder."""
_SECONDS = 600
_LARGEST = 32 * 1024 * 1024


def fetch_runtime(folder: Path) -> None:
    """Afterwards the folder holds every pinned file."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in lacking(folder, PINS["files"] | PINS["wheels"]):
        if (BUNDLED / name).is_file():
            shutil.copyfile(BUNDLED / name, folder / name)
    if missing := lacking(folder, PINS["files"]):
        # npm follows the machine's own mirror and proxy settings, so it is preferred where it exists.
        if npm := shutil.which("npm"):
            _from_npm(npm, folder, missing)
        else:
            download(PYODIDE_SITE, folder, missing)
    if missing := lacking(folder, PINS["wheels"]):
        _from_pip(folder, missing)
    if wrong := lacking(folder, PINS["files"] | PINS["wheels"]):
        raise refusal(folder / wrong[0], "wrong_download")


def lacking(folder: Path, pins: Mapping[str, str]) -> list[str]:
    def is_sound(path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pins[path.name]

    return [name for name in pins if not is_sound(folder / name)]


def download(site: str, folder: Path, names: list[str]) -> None:
    for name in names:
        try:
            with urlopen(f"{site}/{name}", timeout=60) as response:
                (folder / name).write_bytes(response.read(_LARGEST))
        except OSError as error:
            raise refusal(name, "download_failed", reason=str(error)) from None


def _call(what: str, command: list[str], folder: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_SECONDS)
    except (OSError, subprocess.SubprocessError) as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip() or str(error)
        raise refusal(what, "download_failed", reason=said.splitlines()[-1]) from None


def _from_npm(npm: str, folder: Path, names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        _call("pyodide", [npm, "pack", "--ignore-scripts", f"pyodide@{PINS['pyodide']}"], Path(scratch))
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for name in names:
                member = archive.extractfile(f"package/{name}")
                (folder / name).write_bytes(member.read(_LARGEST) if member else b"")


def _from_pip(folder: Path, wheels: list[str]) -> None:
    for name in wheels:
        (folder / name).unlink(missing_ok=True)
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--dest=."]
    command += [f"--python-version={PINS['python']}", *(f"--platform={each}" for each in PINS["platforms"])]
    _call("pip", command + ["==".join(name.split("-")[:2]) for name in wheels], folder)
