"""Opens a file in the program that the system has for its kind."""

import os
import subprocess
import sys
from pathlib import Path

_PATIENCE = 0.3  # seconds. An opener that finds no program for the file gives up sooner.


def open_document(path: Path) -> bool:
    """Return whether a program seems to have taken the file."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        opening = subprocess.Popen(
            [opener, path.absolute()], stdin=quiet, stdout=quiet, stderr=quiet, env=_environment()
        )
        return opening.wait(_PATIENCE) == 0
    except subprocess.TimeoutExpired:
        return True  # Some openers wait until the viewer is closed.
    except OSError:
        return False


def _environment() -> dict[str, str]:
    """Return the environment without the app's own libraries, which would break a viewer."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment
