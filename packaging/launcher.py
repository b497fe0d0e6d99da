"""Compiles launcher.c into turnproc.exe, with its icon and its version.

The resources are packed here, since Zig takes over a minute to build its own resource compiler on first use.
"""

import io
import subprocess
import tempfile
from pathlib import Path
from struct import pack

import ziglang
from PIL import Image, ImageDraw

HERE = Path(__file__).parent
ZIG = Path(ziglang.__file__).parent
ICON, ICON_GROUP, VERSION = 3, 14, 16
ENGLISH, UNICODE = 0x409, 1200
SIDES = (16, 32, 48, 256)
LIBRARIES = {"kernel32": "lib-common/kernel32.def.in", "shlwapi": "lib-common/shlwapi.def"}
"""Those of Windows that it calls, each with the list of its exports."""


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _resource(kind: int, number: int, data: bytes, language: int = ENGLISH) -> bytes:
    """One entry of a .res file: Windows' RESOURCEHEADER, and the data."""
    return pack("<II4HIHHII", len(data), 32, 0xFFFF, kind, 0xFFFF, number, 0, 0, language, 0, 0) + _padded(data)


def _die(side: int) -> bytes:
    image, stream = Image.new("RGBA", (256, 256)), io.BytesIO()
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((8, 8, 247, 247), 48, "#8a3b1e")
    for pip in ((72, 72), (184, 72), (128, 128), (72, 184), (184, 184)):
        draw.circle(pip, 24, "#fff8ec")
    image.resize((side, side), Image.Resampling.LANCZOS).save(stream, "PNG")
    return stream.getvalue()


def _icon() -> bytes:
    pictures, group = b"", pack("<3H", 0, 1, len(SIDES))
    for number, side in enumerate(SIDES, start=1):
        picture = _die(side)
        pictures += _resource(ICON, number, picture)
        group += pack("<4BHHIH", side % 256, side % 256, 0, 0, 1, 32, len(picture), number)
    return pictures + _resource(ICON_GROUP, 1, group)


def _block(key: str, value: str | bytes, *children: bytes) -> bytes:
    """A node of VS_VERSIONINFO. The length of a text is counted in letters."""
    is_text = isinstance(value, str)
    data = f"{value}\0".encode("utf-16-le") if is_text else value
    body = _padded(bytes(6) + f"{key}\0".encode("utf-16-le"))[6:] + data + b"".join(children)
    return _padded(pack("<3H", 6 + len(body), len(data) // (1 + is_text), is_text) + body)


def _version(version: str) -> bytes:
    major, minor, patch = map(int, version.split(".")[:3])
    numbers = (major << 16 | minor, patch << 16)
    fixed = pack("<13I", 0xFEEF04BD, 0x10000, *numbers, *numbers, 0x3F, 0, 4, 1, 0, 0, 0)
    texts = dict.fromkeys(["FileDescription", "ProductName"], "turnproc") | {"OriginalFilename": "turnproc.exe"}
    texts |= dict.fromkeys(["FileVersion", "ProductVersion"], version)
    table = _block(f"{ENGLISH:04X}{UNICODE:04X}", b"", *(_block(key, text) for key, text in texts.items()))
    languages = _block("VarFileInfo", b"", _block("Translation", pack("<2H", ENGLISH, UNICODE)))
    return _resource(VERSION, 1, _block("VS_VERSION_INFO", fixed, _block("StringFileInfo", b"", table), languages))


def build_launcher(target: Path, version: str) -> None:
    """By the LLVM tools inside Zig, since the cache of `zig cc` locks files in a way that wine lacks."""
    with tempfile.TemporaryDirectory() as scratch:

        def zig(*arguments: str | Path) -> None:
            subprocess.run([ZIG / "zig", *arguments], cwd=scratch, check=True)

        mingw, clang = ZIG / "lib/libc/mingw", ["clang", "--target=x86_64-windows-gnu", "-nostdinc"]
        for name, exports in LIBRARIES.items():
            zig(*clang, "-w", "-E", "-P", "-x", "c", "-I", mingw / "def-include", mingw / exports, "-o", f"{name}.def")
            zig("dlltool", "-m", "i386:x86-64", "-d", f"{name}.def", "-l", f"{name}.lib")
        headers = ["-isystem", ZIG / "lib/include", "-isystem", ZIG / "lib/libc/include/any-windows-any"]
        zig(
            *clang, *headers, "-Os", "-Wall", "-Werror", "-ffreestanding", "-c", HERE / "launcher.c", "-o", "launcher.o"
        )
        Path(scratch, "launcher.res").write_bytes(_resource(0, 0, b"", language=0) + _icon() + _version(version))
        parts = ["launcher.o", "launcher.res", *(f"{name}.lib" for name in LIBRARIES)]
        zig("lld-link", "-lldmingw", "-entry:start", "-subsystem:console", "-nodefaultlib", f"-out:{target}", *parts)
