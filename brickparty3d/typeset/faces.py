"""Finds a font for each letter: the game's own, or else one that is installed on this computer.

No folder is read until a letter is asked for that the game's font lacks. Fonts are then opened one
by one, the likeliest first, until one has it.
"""

import os
import unicodedata
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from brickparty3d.resources import ASSETS

FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/run/host/fonts",  # Flatpak
    "/run/current-system/sw/share/X11/fonts",  # NixOS
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "%WINDIR%/Fonts",
    "%LOCALAPPDATA%/Microsoft/Windows/Fonts",
)
# These are how the files of each system's plain fonts start. Those with many scripts go first.
_FAVOURITES = (
    *("segoeui.", "msyh.", "malgun.", "nirmala.", "leelawui.", "ebrima.", "seguiemj", "seguisym"),
    *("arial.", "hiragino sans gb", "applesdgothic", "kohinoor", "thonburi", "apple color"),
    *("dejavusans.", "notosanscjk", "notosans-", "notocoloremoji", "arial unicode", "notosans"),
)
_NOT_PLAIN = ("bold", "italic", "oblique", "light", "thin", "black", "medium", "mono", "serif")
_OUTLINES = {"glyf", "CFF ", "CFF2"}
_COLOURS = {"COLR", "CBDT", "sbix"}
REGULAR, BOLD = 400, 700


class Face(NamedTuple):
    path: Path
    number: int = 0  # A .ttc file holds several faces.


class Contents(NamedTuple):
    characters: Container[int]
    coloured: bool


@cache
def own_face(bold: bool) -> Face:
    return Face(ASSETS / "fonts" / f"Comfortaa-{'Bold' if bold else 'Regular'}.ttf")


def has(face: Face, letters: str) -> bool:
    characters = contents(face).characters
    return all(ord(letter) in characters for letter in letters)


def installed_with(letters: str, coloured: bool = False) -> Iterator[Face]:
    """Yield the installed faces that have all these letters, best first.

    Those that are `coloured`, or are not, come before the rest.
    """
    # Noto has a file for each script, and Unicode's name for a letter starts with its script.
    script = "notosans" + unicodedata.name(letters[0], "?").split()[0].lower()
    names = f"{script}-regular.", f"{script}[", f"{script}."
    likeliest = sorted(_installed(), key=lambda face: not face.path.name.lower().startswith(names))
    others = []
    for face in likeliest:
        if has(face, letters):
            if contents(face).coloured == coloured:
                yield face
            else:
                others.append(face)
    yield from others


@cache
def contents(face: Face) -> Contents:
    """Read what a face has. One that is damaged, or that cannot be drawn, has nothing."""
    font = opened(face)
    tables = set(font.table_tags)
    # Some of Apple's fonts have outlines of a kind that only macOS can draw.
    drawable = tables & (_OUTLINES | _COLOURS)
    return Contents(font.unicodes if drawable else (), bool(tables & _COLOURS))


@cache
def bold_twin(face: Face) -> Face | None:
    """Find the bold face of the same family, in the same file or in one that is named like it."""
    start = face.path.stem.lower().removesuffix("-regular")
    family = _family(opened(face))
    for path, _ in _installed():
        if path.parent == face.path.parent and path.name.lower().startswith(start):
            for number in range(opened(Face(path)).count):
                other = opened(Face(path, number))
                if _family(other) == family and _is_plain_bold(hb.Font(other)):
                    return Face(path, number)
    return None


def opened(face: Face) -> hb.Face:
    """Map a face into memory. A file that cannot be read gives an empty face."""
    try:
        return hb.Face(hb.Blob.from_file_path(face.path), face.number)
    except (hb.HarfBuzzError, UnicodeError):
        return hb.Face(b"")


def _family(font: hb.Face) -> str | None:
    name: str | None = font.get_name(hb.OTNameIdPredefined.FONT_FAMILY)
    return name


def _is_plain_bold(font: hb.Font) -> bool:
    style = font.get_style_value
    return bool(style(hb.StyleTag.WEIGHT) == BOLD and not style(hb.StyleTag.ITALIC))


@cache
def _installed() -> list[Face]:
    folders = (os.path.expanduser(os.path.expandvars(folder)) for folder in FOLDERS)  # noqa: PTH111
    files = (
        Path(parent, name)
        for folder in filter(os.path.isabs, folders)
        for parent, _, names in os.walk(folder)
        for name in names
        # The macOS font LastResort claims every character, and draws a box for each.
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and not name.startswith("LastResort")
    )
    return [Face(file) for file in sorted(files, key=_rank)]


def _rank(font: Path) -> tuple[int, list[bool], str]:
    name = font.name.lower()
    fancy = sum(word in name for word in _NOT_PLAIN)
    return fancy, [not name.startswith(start) for start in _FAVOURITES], name
