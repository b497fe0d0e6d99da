"""The GM's own picture for the map. A fault in it is only a warning: no turn waits for a picture."""

from pathlib import PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from turnproc.campaign.setup import Setup
from turnproc.core.problems import Fault, Problem, Refusal
from turnproc.files.folder import Folder
from turnproc.files.in_use import InUse

if TYPE_CHECKING:
    from turnproc.render.backdrop import Backdrop

MOST_MEGABYTES = 10
_LIMIT = MOST_MEGABYTES * 2**20


def _path(name: str) -> PurePosixPath:
    """A GM on Windows writes backslashes."""
    return PurePosixPath(name.replace("\\", "/"))


def _warning(setup: Setup, fault: Fault) -> Problem:
    return Problem(setup.place("post", "backdrop", "file"), fault)


def fetch_backdrop(folder: Folder, setup: Setup) -> None:
    """Puts the file's bytes into the setup, or else a warning."""
    if not (wanted := setup.game.post.backdrop):
        return
    try:
        setup.own = setup.own._replace(backdrop=_read(folder, wanted.file))
    except Fault as fault:
        setup.problems.append(_warning(setup, fault))


def _read(folder: Folder, name: str) -> bytes:
    def fault(code: str) -> Fault:
        return Fault(code, severity="warning", picture=name, megabytes=MOST_MEGABYTES)

    if PureWindowsPath(name).anchor or ".." in _path(name).parts:
        raise fault("backdrop_outside")
    path = folder.root / _path(name)
    try:
        if not folder.encloses(path):
            raise fault("backdrop_outside")
        if not folder.has(path):
            raise fault("backdrop_missing")
        data = folder.read(path, _LIMIT).data
    except InUse:
        raise
    except (Refusal, OSError, RuntimeError):  # the last is a loop of links
        raise fault("backdrop_broken") from None
    if len(data) > _LIMIT:
        raise fault("backdrop_too_large")
    return data


def backdrop_of(setup: Setup, warnings: list[Problem]) -> "Backdrop | None":
    """Decoded only when a map is drawn."""
    from turnproc.render.backdrop import open_backdrop

    wanted, data = setup.game.post.backdrop, setup.own.backdrop
    try:
        return open_backdrop(data, wanted.extent, wanted.file) if wanted and data is not None else None
    except Fault as fault:
        warnings.append(_warning(setup, fault))
        return None


def backdrop_files(setup: Setup) -> dict[str, bytes]:
    """For the next fight's folder."""
    wanted, data = setup.game.post.backdrop, setup.own.backdrop
    return {_path(wanted.file).as_posix(): data} if wanted and data else {}
