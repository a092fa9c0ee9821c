"""Lays out pyglet's glyphs in a line for the painter to draw."""

import subprocess
import sys
import unicodedata
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import moderngl
import pyglet
import pyglet.font
from pyglet.font.base import get_grapheme_clusters

from brickparty3d.render.lru_cache import LruCache
from brickparty3d.resources import ASSETS
from brickparty3d.scene.rect import Rect

FAMILY = "Comfortaa"
_CAPITALS = 0.78  # Capitals are this share of the font size high.


class Letter(NamedTuple):
    atlas: Any  # This is the pyglet texture, which this reference keeps alive.
    rect: Rect  # This is in pixels from the start of the line, halfway up the capitals.
    uv: tuple[float, float, float, float]  # These are for the top left and the bottom right.


class Lettering(NamedTuple):
    letters: list[Letter]
    width: float


class Fonts:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        if sys.platform == "linux":
            # Windows and macOS kern and join letters themselves, but Linux needs HarfBuzz.
            pyglet.options.text_shaping = "harfbuzz"
        _add_fonts()
        self._fonts = LruCache(_load, 48)
        self._lines = LruCache(self._lay_out, 1000)

    def line(self, text: str, pixels: float, bold: bool) -> Lettering:
        return self._lines[text, max(1, round(pixels)), bold]

    def _lay_out(self, key: tuple[str, int, bool]) -> Lettering:
        text, pixels, bold = key
        letters, pen, baseline = [], 0.0, round(pixels * _CAPITALS / 2)
        for family, run in _runs(text):
            glyphs, places = self._fonts[family, pixels, bold].get_glyphs(run)
            for glyph, place in zip(glyphs, places, strict=True):
                left, bottom, right, top = glyph.vertices
                x, y = round(pen + left + place.x_offset), baseline - top - place.y_offset
                uv = glyph.tex_coords
                rect = Rect(x, y, right - left, top - bottom)
                letters.append(Letter(glyph.owner, rect, (uv[9], uv[10], uv[3], uv[4])))
                pen += glyph.advance + place.x_advance
        return Lettering(letters, pen)


@cache
def _add_fonts() -> None:
    for path in sorted((ASSETS / "fonts").glob("*.ttf")):
        pyglet.font.add_file(path.read_bytes())


def _load(key: tuple[str, int, bool]) -> Any:
    family, pixels, bold = key
    font = pyglet.font.load(family, pixels, weight="bold" if bold else "normal", dpi=72)
    # Left alone, pyglet makes room for a hundred glyphs of a size that shows only three.
    font.optimize_fit = False
    font.texture_width = font.texture_height = max(256, 4 * pixels)
    font.texture_min_filter = font.texture_mag_filter = moderngl.LINEAR
    return font


def _runs(text: str) -> list[tuple[str, str]]:
    """Split text into runs by the font family that can show them. Only Linux needs this."""
    if sys.platform != "linux" or text.isascii():
        return [(FAMILY, text)]
    families = [_family_for(character) for character in text]
    for i in range(1, len(text) - 1):
        # A space stays with its words, so that a right-to-left name keeps its order.
        if text[i] == " " and families[i - 1] == families[i + 1]:
            families[i] = families[i - 1]
    runs = groupby(zip(families, text, strict=True), key=lambda pair: pair[0])
    return [(family, _visual_order("".join(letter for _, letter in run))) for family, run in runs]


def _visual_order(run: str) -> str:
    """Reverse a run of Arabic or Hebrew, because pyglet shapes every run from left to right."""
    if unicodedata.bidirectional(run[0]) not in ("R", "AL"):
        return run
    return "".join(reversed(get_grapheme_clusters(run)))


@cache
def _family_for(character: str) -> str:
    for family in _families_in_use:
        if _load((family, 16, False)).face.get_character_index(character):
            return family
    query = ["fc-match", "--format=%{family[0]}", f"sans:charset={ord(character):x}:color=false"]
    try:
        family = subprocess.run(query, capture_output=True, text=True, timeout=5).stdout
    except (OSError, subprocess.SubprocessError):
        return FAMILY
    if family and family not in _families_in_use:
        _families_in_use.append(family)
    return family or FAMILY


_families_in_use = [FAMILY]
