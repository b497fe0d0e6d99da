"""What the tests, and not turnproc, need of Windows and wine 8 lacks. It is the sitecustomize of the tests' Python."""

import _winapi
import os


def refuse_link(*_: object, **__: object) -> None:
    """As Windows does to an ordinary account. Wine reports success and makes nothing."""
    raise PermissionError("wine makes no symbolic links")


os.symlink = refuse_link
del _winapi.CopyFile2
