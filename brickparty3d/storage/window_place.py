"""Keeps the window's size and place. They suit one machine, so they are not among the settings."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from brickparty3d.storage.folder import write_atomically

FILE_NAME = "window.json"
FORMAT = 1
_MOST_BYTES = 10_000
_Coordinate = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]


class Place(msgspec.Struct, frozen=True):
    """Holds a window's ordinary place, and whether it is maximised or on the full screen."""

    x: _Coordinate
    y: _Coordinate
    width: _Coordinate
    height: _Coordinate
    maximised: bool = False
    fullscreen: bool = False


class _Version(msgspec.Struct):
    format: int


def read_place(folder: Path) -> Place | None:
    """Return the stored place, or None if there is none that this release can read."""
    text = _text(folder)
    with suppress(ValueError, msgspec.DecodeError):
        if _format_of(text) == FORMAT:
            return msgspec.json.decode(text, type=Place)
    return None


def write_place(folder: Path, place: Place) -> None:
    """Store a place, except over that of a newer release. Losing it is not worth a warning."""
    text, content = _text(folder), {"format": FORMAT, **msgspec.structs.asdict(place)}
    if _format_of(text) <= FORMAT and text != (new := msgspec.json.encode(content)):
        with suppress(OSError):
            write_atomically(folder / FILE_NAME, new)


def _text(folder: Path) -> bytes:
    with suppress(OSError), (folder / FILE_NAME).open("rb") as file:
        return file.read(_MOST_BYTES)
    return b""


def _format_of(text: bytes) -> int:
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(text, type=_Version).format
    return 0
