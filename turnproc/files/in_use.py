"""Files that another program holds. On Windows a virus scanner or a sync client often does, for a moment.

Every such refusal is a `PermissionError`. From `open` it has no `winerror`, and a folder with an open file in it gives
"access denied", so it cannot be told from a lack of rights, and the message names both.
"""

import time
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar

from turnproc.core.problems import Refusal, refusal

PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6, 1.0)
"""Seconds between the tries."""

P = ParamSpec("P")
T = TypeVar("T")


class InUse(Refusal):
    """The file is sound, so this must not be taken for its being lost or damaged."""

    def __init__(self, path: Path, *, is_folder: bool = False, unfinished: bool = False) -> None:
        name = str(Path(*path.parts[-2:]))
        super().__init__(refusal(path, "in_use", name=name, folder=is_folder, unfinished=unfinished).problems)


def patiently(operation: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    for pause in PAUSES:
        try:
            return operation(*arguments, **keywords)
        except PermissionError:
            time.sleep(pause)
    return operation(*arguments, **keywords)


def system_refusal(error: OSError, where: object) -> Refusal:
    """For an error that nothing nearer to it has worded. `where` stands in if it names no file."""
    if isinstance(error, PermissionError) and isinstance(error.filename, (str, Path)):
        return InUse(Path(error.filename))
    return refusal(error.filename or where, "system_error", reason=error.strerror or str(error))
