"""Keeps glyphs in atlases, and lays them out in a line for the painter to draw."""

from typing import NamedTuple

import moderngl
import numpy as np

from brickparty3d.render.atlas import Atlas, Corners
from brickparty3d.render.lru_cache import LruCache
from brickparty3d.scene.rect import Rect
from brickparty3d.typeset.bitmaps import CAPITALS, bitmap
from brickparty3d.typeset.shaping import Style, shaped

_KEPT_LETTERS = 6000
MOST_BYTES = 8 * 2**20  # Atlases that have grown beyond this are dropped, and filled afresh.


class Letter(NamedTuple):
    atlas: moderngl.Texture  # It has four components for a letter with colours of its own.
    rect: Rect  # This is in pixels from the start of the line, halfway up the capitals.
    uv: Corners


class Lettering(NamedTuple):
    letters: list[Letter]
    width: float


def width_of(text: str, pixels: float, bold: bool) -> float:
    """Measure a line without drawing its glyphs."""
    return shaped(text, bold).width * _whole(pixels)


class Fonts:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._start_afresh()

    def line(self, text: str, pixels: float, bold: bool) -> Lettering:
        if self._plain.spent + self._coloured.spent > MOST_BYTES:
            self._start_afresh()
        return self._lines[text, _whole(pixels), bold]

    def _start_afresh(self) -> None:
        self._plain, self._coloured = Atlas(self._gl, 1024, 1), Atlas(self._gl, 512, 4)
        self._glyphs = LruCache(self._glyph, 20_000)
        self._lines = LruCache(self._lay_out, _KEPT_LETTERS, lambda line: len(line.letters) + 2)

    def _lay_out(self, key: tuple[str, int, bool]) -> Lettering:
        text, size, bold = key
        line, letters, baseline = shaped(text, bold), [], round(size * CAPITALS / 2)
        for glyph in line.glyphs:
            if letter := self._glyphs[glyph.style, glyph.number, size]:
                rect = letter.rect.moved(round(glyph.x * size), baseline - round(glyph.y * size))
                letters.append(Letter(letter.atlas, rect, letter.uv))
        return Lettering(letters, line.width * size)

    def _glyph(self, key: tuple[Style, int, int]) -> Letter | None:
        pixels, left, top = bitmap(*key)
        if not pixels.size:
            return None
        # A clear border keeps the edges of turned text smooth, and its neighbours out of it.
        height, width, *colours = pixels.shape
        bordered = np.zeros((height + 2, width + 2, *colours), np.uint8)
        bordered[1:-1, 1:-1] = pixels
        atlas, uv = (self._coloured if colours else self._plain).add(bordered)
        return Letter(atlas, Rect(left - 1, -top - 1, width + 2, height + 2), uv)


def _whole(pixels: float) -> int:
    return max(1, round(pixels))
