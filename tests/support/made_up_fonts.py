"""Builds tiny fonts of each kind that a computer may have. Every glyph is a bar."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image


def _bar(width, bottom=0, top=800):
    pen = TTGlyphPen(None)
    pen.moveTo((100, bottom))
    for corner in (100, top), (100 + width, top), (100 + width, bottom):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def _builder(letter, width=100, weight=400):
    glyphs = {".notdef": _bar(1), "bar": _bar(width)}
    glyphs |= {"upper": _bar(800, 400), "lower": _bar(800, 0, 400)}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): "bar"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder


def plain(letter, width=100, weight=400):
    return _builder(letter, width, weight).font


def variable(letter):
    """Left alone it is thin. Its bar is 100 wide at the regular weight, and 190 in bold."""
    builder = _builder(letter, width=10)
    builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
    wider = [(0, 0), (0, 0), (180, 0), (180, 0), *[(0, 0)] * 4]
    builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    return builder.font


def layered(letter, version=0):
    """Red over blue, in coloured outlines, as in Segoe UI Emoji."""
    builder = _builder(letter, width=800)
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    layers = [("upper", 0), ("lower", 1)]
    paints = [
        {"Format": 10, "Glyph": name, "Paint": {"Format": 2, "PaletteIndex": n, "Alpha": 1}}
        for name, n in layers
    ]
    builder.setupCOLR({"bar": {"Format": 1, "Layers": paints} if version else layers}, version)
    return builder.font


def pictured(letter):
    """Red over blue, in a PNG, as in Apple Color Emoji."""
    font, picture, png = plain(letter), Image.new("RGBA", (64, 64), "blue"), io.BytesIO()
    picture.paste("red", (0, 0, 64, 32))
    picture.save(png, "PNG")
    strike = Strike(ppem=64)
    strike.glyphs["bar"] = Glyph(glyphName="bar", graphicType="png ", imageData=png.getvalue())
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes[64] = strike
    return font
