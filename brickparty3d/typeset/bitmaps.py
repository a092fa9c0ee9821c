"""Draws one glyph into pixels: outlines with FreeType, and emoji in their colours."""

import ctypes
import io
from functools import lru_cache
from typing import NamedTuple

import freetype
import numpy as np
import uharfbuzz as hb
from numpy.typing import NDArray

from brickparty3d.typeset import faces
from brickparty3d.typeset.shaping import STAND_IN, STAND_IN_WIDTH, Style, font_of

CAPITALS = 0.78  # Capitals are this share of the font size high.
_THICKER = 1 / 28  # A family without a bold face gains this share of the font size.


class Bitmap(NamedTuple):
    # Rows run downwards. A pixel is its coverage, or RGBA already multiplied by its opacity.
    pixels: NDArray[np.uint8]
    left: int
    top: int  # This is above the baseline.


def bitmap(style: Style, number: int, size: int) -> Bitmap:
    """Draw a glyph at a font size in pixels. One that is damaged is drawn as the stand-in."""
    if number == STAND_IN:
        return _stand_in(size)
    try:
        coloured = faces.contents(style.face).coloured
        picture = coloured and (_png(style, number, size) or _layers(style, number, size))
        return picture or _outline(style, number, size)
    except (freetype.FT_Exception, OSError, ValueError):
        return _stand_in(size)


def _outline(style: Style, number: int, size: int) -> Bitmap:
    face = _freetype_face(style)
    face.set_pixel_sizes(0, size)
    # The game's font has good hints. Others are snapped only up and down, which keeps joins whole.
    own = style.face == faces.own_face(style.bold)
    face.load_glyph(
        number, freetype.FT_LOAD_NO_BITMAP | (0 if own else freetype.FT_LOAD_TARGET_LIGHT)
    )
    slot = face.glyph
    if style.thickened:
        outline = ctypes.byref(slot._FT_GlyphSlot.contents.outline)
        freetype.FT_Outline_Embolden(outline, freetype.FT_Pos(round(64 * size * _THICKER)))
    slot.render(freetype.FT_RENDER_MODE_NORMAL)
    drawn = slot.bitmap._FT_Bitmap  # The wrapper would copy the pixels into a list, one by one.
    data = np.frombuffer(ctypes.string_at(drawn.buffer, drawn.rows * drawn.pitch), np.uint8)
    pixels = data.reshape(drawn.rows, drawn.pitch)[:, : drawn.width]
    return Bitmap(pixels, slot.bitmap_left, slot.bitmap_top)


@lru_cache(maxsize=16)
def _freetype_face(style: Style) -> freetype.Face:
    path, number = style.face
    if str(path).isascii():
        face = freetype.Face(str(path), number)
    else:  # On Windows FreeType cannot open such a path.
        face = freetype.Face(io.BytesIO(path.read_bytes()), number)
    if coordinates := font_of(style).get_var_coords_design():
        face.set_var_design_coords(coordinates)
    return face


def _png(style: Style, number: int, size: int) -> Bitmap | None:
    """Scale an emoji that is stored as a picture, as Apple's and Noto's are."""
    font = font_of(style)
    if not (png := font.get_glyph_color_png(number)):
        return None
    from PIL import Image  # It is slow to import, and only these emoji need it.

    picture = Image.open(io.BytesIO(png.data)).convert("RGBA").convert("RGBa")
    width = max(1, round(size * font.get_glyph_h_advance(number) / font.scale[0]))
    height = max(1, round(width * picture.height / picture.width))
    scaled = picture.resize((width, height), Image.Resampling.HAMMING).tobytes()
    pixels = np.frombuffer(scaled, np.uint8).reshape(height, width, 4)
    return Bitmap(pixels, 0, round((height + size * CAPITALS) / 2))


def _layers(style: Style, number: int, size: int) -> Bitmap | None:
    """Paint an emoji that is stored as coloured outlines, as Microsoft's are."""
    font, painter = font_of(style), hb.RasterPaint()
    scale = size / font.scale[0]
    painter.transform = scale, 0, 0, scale, 0, 0
    extents = font.get_glyph_extents(number)
    if not extents or not painter.set_glyph_extents(extents):
        return None
    if not painter.paint_glyph_or_fail(font, number) or not (image := painter.render()):
        return None
    left, bottom, width, height, stride = image.extents
    upwards_bgra = np.frombuffer(image.buffer, np.uint8).reshape(height, stride // 4, 4)
    return Bitmap(upwards_bgra[::-1, :width, [2, 1, 0, 3]], left, bottom + height)


def _stand_in(size: int) -> Bitmap:
    """Draw a small brick with two studs."""
    width, height, fine = max(2, round(size * STAND_IN_WIDTH)), max(2, round(size * CAPITALS)), 4
    down, across = (np.indices((height * fine, width * fine)) + 0.5) / fine
    from_middle = np.abs(across / width - 0.5)
    body = (from_middle < 0.44) & (down > round(height * 0.28))
    studs = (np.abs(from_middle - 0.21) < 0.115) & (down > round(height * 0.06))
    cover = (body | studs).reshape(height, fine, width, fine).mean(axis=(1, 3))
    return Bitmap((255 * cover).astype(np.uint8), 0, height)
