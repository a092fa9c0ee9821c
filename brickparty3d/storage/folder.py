"""Finds the data folder, writes files atomically and sets damaged ones aside."""

import itertools
import os
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

import platformdirs

from brickparty3d.text.catalogue import tr


def data_folder(chosen: Path | None) -> Path:
    """Return the chosen folder, or the platform's usual one. The first save creates it."""
    if chosen is None:
        return platformdirs.user_data_path("brickparty3d", appauthor=False)
    # Path.expanduser is avoided because it raises for a name such as "~games".
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111


class CannotSave:
    """A callback that warns only once that a folder cannot be written, whichever file fails."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = folder, warn
        self._first = threading.Lock()

    def __call__(self, error: Exception) -> None:
        if self._first.acquire(blocking=False):
            self._warn(
                tr(
                    "Games and settings cannot be kept in {folder} "
                    "({cause}), so they last until you quit. Free some space, "
                    "allow writing there, or choose another folder with --data-dir.",
                    folder=self._folder,
                    cause=getattr(error, "strerror", None) or error,
                )
            )


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole: a crash, a full disk or another writer never leaves half of one."""
    path = Path(os.path.realpath(path))  # Following links means that a linked file stays linked.
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that nothing else has, and return that name.

    Raises OSError if it cannot be moved: FileNotFoundError when another copy of the game was first.
    """
    for number in itertools.count(1):
        aside = path.with_name(f"{path.name}.damaged-{number}")
        try:
            # Claiming the name first stops two copies of the game from picking the same one.
            aside.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    try:
        return path.replace(aside)
    except OSError:
        aside.unlink()
        raise
