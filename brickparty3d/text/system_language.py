"""Asks Windows, macOS or Linux which languages its user prefers."""

import os
import sys
from pathlib import Path

OVERRIDE = "BRICKPARTY3D_LANGUAGE"
_MUI_LANGUAGE_NAME = 8


def system_languages() -> list[str]:
    """Return the codes as the system spells them, with the most wanted first."""
    if code := os.environ.get(OVERRIDE):
        return [code]
    ask = {"win32": _of_windows, "darwin": _of_macos}.get(sys.platform, _of_environment)
    return ask() or _of_environment()


def _of_environment() -> list[str]:
    """Follow GNU gettext: LANGUAGE is a list that comes first, unless the locale is C."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if locale in ("C", "POSIX"):
        return []
    return [*filter(None, os.environ.get("LANGUAGE", "").split(":")), locale]


def _of_macos() -> list[str]:
    """Read AppleLanguages in the global defaults. An app that the Finder opens has no LANG."""
    import plistlib

    try:
        content = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return list(map(str, plistlib.loads(content)["AppleLanguages"]))
    except Exception:  # plistlib has many ways to fail, and none should stop the game.
        return []


def _of_windows() -> list[str]:
    """Return the display languages, which need not be those of the regional format."""
    import ctypes

    names = ctypes.create_unicode_buffer(1024)
    count, size = ctypes.c_ulong(), ctypes.c_ulong(len(names))
    ask = vars(ctypes)["windll"].kernel32.GetUserPreferredUILanguages
    if not ask(_MUI_LANGUAGE_NAME, ctypes.pointer(count), names, ctypes.pointer(size)):
        return []
    return "".join(names[: size.value]).replace("\0", " ").split()
