"""Makes the self-contained zip for Windows. Needs Python, micromamba and the network, and no Windows or wine.

This part only gathers the tools, in a folder that is then removed. `assemble.py` does the rest with them.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON = "3.13"
TOOLS = ["pefile", "ziglang>=0.17,<0.18"]


def call(*command: str | Path) -> None:
    # The builder's own settings could bring in other code, or send the compiled files elsewhere.
    settings = {name: each for name, each in os.environ.items() if not name.startswith("PYTHON")}
    if subprocess.run(command, env=settings).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def build(folder: Path, work: Path) -> None:
    create = ["micromamba", "create", "--quiet", "--yes", "--override-channels", "--channel=conda-forge"]
    call(*create, "--prefix", work / "windows", "--platform=win-64", f"python={PYTHON}")
    # The same version for this machine, since it compiles what the other will run.
    call(*create, "--prefix", work / "tools", f"python={PYTHON}", "pip")
    python = work / "tools" / ("python.exe" if os.name == "nt" else "bin/python")
    call(python, "-m", "pip", "install", "--quiet", "--root-user-action=ignore", "--no-warn-script-location", "uv")
    call(python, "-m", "uv", "build", "--quiet", "--wheel", "--python", python, "--out-dir", work, HERE.parent)
    [wheel] = work.glob("*.whl")
    call(python, "-m", "uv", "pip", "install", "--quiet", "--python", python, wheel, *TOOLS)
    call(python, HERE / "assemble.py", work / "windows", wheel, work / "assembled", folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", nargs="?", type=Path, default=HERE.parent / "dist", help="where the zip is put")
    folder = parser.parse_args().folder.resolve()
    if not shutil.which("micromamba"):
        sys.exit("micromamba is not on PATH. It fetches the Python that goes into the zip.")
    with tempfile.TemporaryDirectory() as work:
        build(folder, Path(work))
