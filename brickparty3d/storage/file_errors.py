"""Tells apart the reasons why a file cannot be written, and waits out the one that passes."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from brickparty3d.text.catalogue import tr

T = TypeVar("T")

# A virus scanner or an indexer lets go within these pauses, which a frame may have to sit through.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15)
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33  # Windows error codes


def is_in_use(error: Exception) -> bool:
    """Return whether the error came of another program having the file open."""
    if not isinstance(error, OSError):
        return sqlite_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
    if windows_code := getattr(error, "winerror", None):
        # Windows answers a rename over an open file as if that were forbidden.
        is_rename = error.filename2 is not None
        locks = _SHARING_VIOLATION, _LOCK_VIOLATION
        return windows_code in locks or (windows_code == _ACCESS_DENIED and is_rename)
    # `open` loses the code of Windows. There, `access` only looks at the read-only attribute.
    if sys.platform == "win32" and error.errno == errno.EACCES and error.filename:
        return Path(error.filename).is_file() and os.access(error.filename, os.W_OK)
    return error.errno in (errno.EBUSY, errno.ETXTBSY)


def patiently(act: Callable[[], T]) -> T:
    """Do something to a file, and try again for a moment while another program has it open."""
    for pause in _PAUSES:
        try:
            return act()
        except OSError as error:
            if not is_in_use(error):
                raise
        time.sleep(pause)
    return act()


def cause_of(error: Exception) -> str:
    """Say what went wrong, as a clause."""
    if not is_in_use(error):
        return str(getattr(error, "strerror", None) or error)
    if file := getattr(error, "filename2", None) or getattr(error, "filename", None):
        return tr("another program has {file} open", file=Path(file).name)
    return tr("another program has the file open")


def fix_for(error: Exception) -> str:
    """Say what to do about it, as a sentence."""
    code, in_sqlite = getattr(error, "errno", None), sqlite_code(error)
    if is_in_use(error):
        return tr("Close that program.")
    if code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or in_sqlite == sqlite3.SQLITE_FULL:
        return tr("Free some space.")
    if code == errno.EROFS:
        return tr("That disk is read-only, so use another.")
    if isinstance(error, PermissionError) or in_sqlite == sqlite3.SQLITE_READONLY:
        return tr("Allow writing there.")
    if isinstance(error, NotADirectoryError | FileExistsError):
        return tr("A file stands where a folder is needed.")
    if isinstance(error, IsADirectoryError):
        return tr("Give the name of a file.")
    return tr("Check that the place exists and can be written.")


def sqlite_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # The higher bits only refine the code.
