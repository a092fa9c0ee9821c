"""Logs unexpected errors to a file that a player can send in."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from brickparty3d import __version__

FILE_NAME = "errors.log"
_MOST_BYTES = 1_000_000


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Log an error in the data folder, or else the temporary one. Return the path, or None."""
    head = f"{datetime.now():%Y-%m-%d %H:%M:%S}  version {__version__}  {platform.platform()}"
    entry = f"{head}\n{''.join(traceback.format_exception(error))}\n"
    for path in (folder / FILE_NAME, Path(tempfile.gettempdir()) / f"brickparty3d-{FILE_NAME}"):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            full = path.exists() and path.stat().st_size > _MOST_BYTES
            with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
        except OSError:
            continue
        return path
    return None
