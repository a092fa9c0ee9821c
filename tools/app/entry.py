"""Holds the first code that the app runs."""

import ctypes
import io
import multiprocessing
import os
import subprocess
import sys

from brickparty3d.__main__ import start

_TITLE = "Brick Party 3D"
_ERROR_ICON = 0x10


def main() -> None:
    _keep_our_libraries_to_ourselves()
    # A worker is this same program with other arguments. If this is one, the call never returns.
    multiprocessing.freeze_support()
    if not _has_nowhere_to_print():
        start()
        return
    sys.stderr = said = io.StringIO()
    try:
        start()
    except SystemExit as end:
        if end.code:
            _alert(end.code if isinstance(end.code, str) else said.getvalue().strip())
        raise


def _keep_our_libraries_to_ourselves() -> None:
    """Undo the search path that PyInstaller sets, so that the system's programs can be started."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # With this, a second copy of the app sets the path again for itself.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _has_nowhere_to_print() -> bool:
    """Say whether the app was started from its icon. On a Mac its parent is then launchd."""
    return sys.stderr is None or (sys.platform == "darwin" and os.getppid() == 1)


def _alert(message: str) -> None:
    """Show why the game cannot run. This needs no OpenGL, whose lack is the usual reason."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    elif sys.platform == "darwin":
        script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
        subprocess.call(["/usr/bin/osascript", "-e", script, _TITLE, message])


if __name__ == "__main__":
    main()
