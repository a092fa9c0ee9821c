"""Locks saved games, so that two running copies cannot play the same one.

The operating system releases a process's locks when it ends.
"""

import errno
import os
import sys
import threading
from collections import Counter
from pathlib import Path
from typing import BinaryIO

FILE_NAME = "games.lock"
_PLACES = 2**31 - 1  # Every file system can lock a byte at an offset below this.

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO, place: int, hold: bool) -> None:
        file.seek(place)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if hold else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO, place: int, hold: bool) -> None:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB if hold else fcntl.LOCK_UN, 1, place)


class Claims:
    """Holds the games that this process has locked.

    Each lock is one byte of a file, at the game's id.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._file: BinaryIO | None = None
        self._held: Counter[int] = Counter()
        self._guard = threading.Lock()

    def take(self, game: int) -> bool:
        """Claim a game, or return False if another copy has it. Each claim needs its own `drop`."""
        with self._guard:
            if not self._held[game] and not self._set(game, hold=True):
                return False
            self._held[game] += 1
            return True

    def drop(self, game: int) -> None:
        with self._guard:
            self._held[game] -= 1
            if not self._held[game]:
                del self._held[game]
                self._set(game, hold=False)
            if not self._held and self._file:
                self._file.close()
                self._file = None

    def _set(self, game: int, hold: bool) -> bool:
        try:
            if self._file is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                handle = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
                self._file = os.fdopen(handle, "r+b", buffering=0)
        except OSError:
            return True  # If the folder cannot be written, no game in it can be harmed.
        try:
            _lock(self._file, game % _PLACES, hold)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
