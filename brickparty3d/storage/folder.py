"""The data folder, and the two ways its files are kept from harm."""

import itertools
import os
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

import platformdirs


def data_folder(chosen: Path | None) -> Path:
    """The player's choice, or the platform's usual place. It is made by the first save."""
    if chosen is None:
        return platformdirs.user_data_path("brickparty3d", appauthor=False)
    # Not Path.expanduser, which raises for a name such as "~games".
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111


class CannotSave:
    """Says once that a folder cannot be written, whichever of its files finds out."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = folder, warn
        self._first = threading.Lock()

    def __call__(self, error: Exception) -> None:
        if self._first.acquire(blocking=False):
            self._warn(
                f"Games and settings cannot be kept in {self._folder} "
                f"({getattr(error, 'strerror', None) or error}), so they last until you quit. "
                "Free some space, allow writing there, or choose another folder with --data-dir."
            )


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole: a crash, a full disk or another writer never leaves half of one."""
    path = Path(os.path.realpath(path))  # a linked file stays linked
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
