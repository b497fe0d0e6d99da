"""Lays out the zip: turnproc.exe, the read-mes, the licences, and a private Python in `program`. build.py runs it."""

import compileall
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from py_compile import PycInvalidationMode

import pefile
from launcher import build_launcher
from licences import gather_licences

from turnproc import __version__
from turnproc.core.resources import cache_folder
from turnproc.web.runtime import BUNDLED, PINS, fetch_runtime

HERE = Path(__file__).parent
PYTHON = f"python{sys.version_info.major}{sys.version_info.minor}"
INTERPRETER = ["python.exe", "python3.dll", f"{PYTHON}.dll", "vcruntime140.dll", "vcruntime140_1.dll"]
UNUSED = shutil.ignore_patterns(
    "__pycache__", "site-packages", "ensurepip", "idlelib", "pydoc_data", "test", "tkinter", "turtle*", "venv",
    "_tkinter.pyd", "_test*.pyd", "_ctypes_test.pyd", "xxlimited*.pyd", "*.ico", "*.pdb",
)  # fmt: skip
OF_WINDOWS = {
    "advapi32", "bcrypt", "bcryptprimitives", "crypt32", "gdi32", "iphlpapi", "kernel32", "ntdll", "ole32", "oleaut32",
    "propsys", "psapi", "rpcrt4", "shlwapi", "user32", "userenv", "version", "winmm", "ws2_32",
}  # fmt: skip
"""Libraries that every Windows 10 has. Wine has more, so running under it would not show one to be missing."""


def precompile(folder: Path, *, beside: bool = False) -> None:
    """A zip keeps times only roughly, so the compiled files must not hang on them."""
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(folder, quiet=1, legacy=beside, stripdir=folder, invalidation_mode=mode):
        sys.exit(f"Not all of {folder} compiles.")


def copy_used(source: Path, target: Path) -> Path:
    # The default way of copying calls CopyFile2, which wine 8 lacks.
    return shutil.copytree(source, target, ignore=UNUSED, copy_function=shutil.copyfile)


def add_python(source: Path, program: Path) -> None:
    copy_used(source / "DLLs", program / "DLLs")
    for name in INTERPRETER:
        shutil.copyfile(source / name, program / name)
    # One file for the standard library: Explorer and antiviruses take their time over each.
    with tempfile.TemporaryDirectory() as scratch:
        library = copy_used(source / "Lib", Path(scratch, "Lib"))
        precompile(library, beside=True)
        with zipfile.ZipFile(program / f"{PYTHON}.zip", "w") as archive:
            for path in sorted(library.rglob("*.pyc")):
                archive.write(path, path.relative_to(library))


def add_packages(wheel: Path, packages: Path) -> None:
    # pip would judge `platform_system == "Windows"` by the machine that builds.
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable, "--link-mode=copy"]
    command += ["--python-platform=x86_64-pc-windows-msvc", "--only-binary=:all:", f"--target={packages}"]
    # pymorphy3 asks for setuptools and never imports it. It is 600 files, and would run code at every start.
    (unwanted := wheel.with_name("unwanted.txt")).write_text("setuptools\n", "utf-8")
    subprocess.run([*command, "--excludes", unwanted.name, f"./{wheel.name}[desk]"], cwd=wheel.parent, check=True)
    # These hold paths of the machine that builds.
    for path in [*packages.glob("bin"), *packages.glob("Scripts")]:
        shutil.rmtree(path)
    for path in packages.glob("turnproc-*.dist-info/direct_url.json"):
        path.unlink()
    shutil.copyfile(HERE / "turnproc_entry.py", packages / "turnproc_entry.py")
    precompile(packages)


def add_form_runtime(folder: Path) -> None:
    kept = cache_folder() / "runtime"
    fetch_runtime(kept)
    folder.mkdir()
    for name in PINS["files"] | PINS["wheels"]:
        shutil.copyfile(kept / name, folder / name)


def imported_libraries(binary: Path) -> list[str]:
    with pefile.PE(binary, fast_load=True) as image:
        image.parse_data_directories(
            [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]], import_dllnames_only=True
        )
        return [each.dll.decode().lower() for each in getattr(image, "DIRECTORY_ENTRY_IMPORT", [])]


def add_libraries(source: Path, root: Path) -> None:
    """Every DLL that something in the zip needs, and Windows lacks, goes beside python.exe."""
    offered = {path.name.lower(): path for path in source.glob("Library/bin/*.dll")}
    waiting = [path for path in root.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    for binary in waiting:
        for name in imported_libraries(binary):
            at_hand = {path.name.lower() for folder in (root / "program", binary.parent) for path in folder.iterdir()}
            if name in at_hand or name.startswith("api-ms-win-") or Path(name).stem in OF_WINDOWS:
                continue
            if name not in offered:
                sys.exit(f"{binary.name} needs {name}, which is neither in the zip nor known to be part of Windows.")
            waiting.append(shutil.copyfile(offered[name], root / "program" / offered[name].name))


def conda_packages(source: Path, program: Path) -> list[dict]:
    """Those that gave a file to the zip."""
    taken = {path.name for path in program.iterdir() if path.is_file()}
    records = [json.loads(path.read_bytes()) for path in sorted(source.glob("conda-meta/*.json"))]
    return [record for record in records if taken & {Path(name).name for name in record["files"]}]


def assemble(source: Path, wheel: Path, root: Path, folder: Path) -> None:
    program = root / "program"
    packages = program / "Lib/site-packages"
    runtime = packages / "turnproc/web" / BUNDLED.name
    add_python(source, program)
    add_packages(wheel, packages)
    add_form_runtime(runtime)
    build_launcher(root / "turnproc.exe", __version__)
    add_libraries(source, root)
    gather_licences(root / "licences", conda_packages(source, program), packages, runtime)
    for path in HERE.glob("README.*.txt"):
        (root / path.name).write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")

    folder.mkdir(parents=True, exist_ok=True)
    made = folder / f"turnproc-{__version__}-windows.zip"
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(root.rglob("*")):
            if path.is_file():
                archive.write(path, path.relative_to(root))
        print(f"{made}: {len(archive.namelist())} files")


if __name__ == "__main__":
    assemble(*map(Path, sys.argv[1:]))
