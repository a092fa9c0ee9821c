"""Finds the data folder, writes files atomically and sets damaged ones aside."""

import errno
import itertools
import os
import stat
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from brickparty3d.storage.file_errors import cause_of, fix_for, is_in_use, patiently
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

_NOT_YET = Phrase("A change in {folder} is not saved yet ({cause}). {fix}")
_NOT_AT_ALL = Phrase(
    "Games and settings cannot be kept in {folder} ({cause}), so they last until you quit. "
    "{fix} You can choose another folder with --data-dir."
)


def data_folder(chosen: Path | None) -> Path:
    """Return the chosen folder, or the platform's usual one. The first save creates it."""
    if chosen is None:
        return platformdirs.user_data_path("brickparty3d", appauthor=False)
    # For a name such as "~games", Path.expanduser raises, and Windows makes up a user's home.
    first, *rest = chosen.parts or (".",)
    home = os.path.expanduser(first)  # noqa: PTH111
    is_real = first == "~" or os.path.isdir(home)  # noqa: PTH112
    return Path(home if is_real else first, *rest).absolute()


class CannotSave:
    """Warns only once that a folder cannot be written, whichever file fails.

    A file that another program has open has a warning of its own, since that trouble passes.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = folder, warn
        self._first, self._first_in_use = threading.Lock(), threading.Lock()

    def __call__(self, error: Exception) -> None:
        in_use = is_in_use(error)
        if (self._first_in_use if in_use else self._first).acquire(blocking=False):
            words = _NOT_YET if in_use else _NOT_AT_ALL
            self._warn(tr(words, folder=self._folder, cause=cause_of(error), fix=fix_for(error)))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole: a crash, a full disk or another writer never leaves half of one.

    A new file follows the umask, one that was there keeps its mode, and a read-only one is refused.
    """
    path = Path(os.path.realpath(path))  # Following links means that a linked file stays linked.
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # A memory stick may have no modes.
                    draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def claim_name(numbered: Callable[[int], Path]) -> Path:
    """Create an empty file under the first free name, so that no other writer picks the same."""
    for number in itertools.count(1):
        path = numbered(number)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that nothing else has, and return that name.

    Raises OSError if it cannot be moved: FileNotFoundError when another copy of the game was first.
    """
    aside = claim_name(lambda number: path.with_name(f"{path.name}.damaged-{number}"))
    try:
        return patiently(lambda: path.replace(aside))
    except OSError:
        aside.unlink()
        raise
