"""Reads the colours of paint, and the other tables in assets/paint."""

from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from brickparty3d.resources import ASSETS

_Table = TypeVar("_Table")


class PaintColour(Struct, frozen=True):
    name: str
    rgb: int


def paint_table(name: str, kind: type[_Table]) -> _Table:
    return msgspec.toml.decode((ASSETS / "paint" / f"{name}.toml").read_bytes(), type=kind)


@cache
def palette() -> dict[str, PaintColour]:
    """Return the colours by their letters."""
    return paint_table("palette", dict[str, PaintColour])
