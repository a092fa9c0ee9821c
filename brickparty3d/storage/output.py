"""Writes the files that a player asks for, and never destroys what was there."""

import errno
import os
import shutil
from pathlib import Path

from brickparty3d.errors import PlainError
from brickparty3d.storage.file_errors import cause_of, fix_for, patiently
from brickparty3d.storage.folder import claim_name, write_atomically
from brickparty3d.text.catalogue import tr


def write_output(path: Path, content: bytes) -> Path | None:
    """Write a file whole. If it held something else, keep a numbered copy and return its path."""
    try:
        return _write(path, content)
    except OSError as error:
        raise PlainError(
            tr(
                "{path} cannot be written ({cause}). {fix}",
                path=path,
                cause=cause_of(error),
                fix=fix_for(error),
            )
        ) from None


def _write(path: Path, content: bytes) -> Path | None:
    if path.is_dir():  # Windows would call this a lack of permission.
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # A pipe or a device is written to, never replaced.
        return None
    if not patiently(lambda: _holds_other_data(path, content)):
        write_atomically(path, content)
        return None
    backup = claim_name(lambda number: path.with_name(f"{path.name}.{number}.bak"))
    try:
        shutil.copy2(path, backup)
        write_atomically(path, content)
    except OSError:
        backup.chmod(0o600)  # Windows does not delete a read-only file.
        backup.unlink()
        raise
    return backup


def _holds_other_data(path: Path, content: bytes) -> bool:
    size = path.stat().st_size if path.exists() else 0
    return size > 0 and (size != len(content) or path.read_bytes() != content)
