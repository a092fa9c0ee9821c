"""Chooses the quirks of the system that the game runs on."""

import sys
from functools import cache

import pyglet

from brickparty3d.desktop.quirks.base import Quirks


@cache
def system_quirks() -> Quirks:
    """Return this system's quirks. They load pyglet's back end, so set its options first."""
    quirks = Quirks() if pyglet.options.headless else _quirks_of(sys.platform)
    quirks.prepare()
    return quirks


def _quirks_of(platform: str) -> Quirks:
    if platform == "darwin":
        from brickparty3d.desktop.quirks.macos import MacQuirks

        return MacQuirks()
    if platform == "win32":
        from brickparty3d.desktop.quirks.windows import WindowsQuirks

        return WindowsQuirks()
    from brickparty3d.desktop.quirks.x11 import X11Quirks

    return X11Quirks()
