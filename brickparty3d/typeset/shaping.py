"""Shapes a line of text with HarfBuzz into glyphs, from left to right."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from brickparty3d.text.direction import CONTROLS, left_to_right, levels
from brickparty3d.text.graphemes import graphemes
from brickparty3d.typeset import faces
from brickparty3d.typeset.faces import Face

STAND_IN = 0  # This is every font's number for a glyph that it lacks.
STAND_IN_WIDTH = 0.9
_NO_LETTER = "\uffff"
# Controls, line breaks and halves of surrogate pairs would confuse the libraries.
_BREAKS = re.compile("[\t-\r\x1c-\x1e\x85\u2028\u2029]")
_BROKEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Unicode's default ignorable characters, the empty Braille cell and music's empty note.
_UNSEEN = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U0001d159\U000e0000-\U000e0fff]"
)
_UNSEEN_WORD = rf"""(?<![^\s("“‘]){_UNSEEN}+(?![^\s,.:!?)"”'’])"""


class Style(NamedTuple):
    face: Face
    bold: bool
    thickened: bool = False  # The family has no bold face, so its outlines are made thicker.


class Glyph(NamedTuple):
    """Describes a glyph on a line. Lengths are shares of the font size, and y grows upwards."""

    style: Style
    number: int
    x: float
    y: float
    advance: float
    source: int  # This counts the characters before those that it shows.
    leftward: bool


class Line(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: float

    @property
    def end(self) -> tuple[float, bool]:
        """Say at what share of the width the last letter ends, and whether it runs leftward."""
        if not self.width:
            return 0, False
        source = max(glyph.source for glyph in self.glyphs)
        last = [glyph for glyph in self.glyphs if glyph.source == source]
        last = [glyph for glyph in last if glyph.advance] or last
        leftward = last[0].leftward
        return (last[0].x if leftward else last[-1].x + last[-1].advance) / self.width, leftward


class _Run(NamedTuple):
    style: Style
    start: int
    length: int


@lru_cache(maxsize=2048)
def shaped(text: str, bold: bool) -> Line:
    """Shape a line. A letter that no font has, or a word with nothing to see, is a stand-in."""
    text = _BROKEN.sub(_NO_LETTER, _BREAKS.sub(" ", text))
    own = Style(faces.own_face(bold), bold)
    if faces.has(own.face, text) and "\xad" not in text:
        runs = [(0, _Run(own, 0, len(text)))] if text else []
    else:
        text = re.sub(_UNSEEN_WORD, _marked, text)
        runs = left_to_right(_runs(text, own))
    glyphs, pen, characters = [], 0.0, list(map(ord, text))
    for level, (style, start, length) in runs:
        leftward, font, buffer = level % 2 == 1, font_of(style), hb.Buffer()
        # The whole line is given, as an Arabic letter's form depends on its neighbours.
        buffer.add_codepoints(characters, start, length)
        buffer.direction = "rtl" if leftward else "ltr"
        buffer.language = "und"  # Otherwise the computer's language would change some forms.
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        em, lacked = font.scale[0], None
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            if info.codepoint != STAND_IN:
                x, y, advance = pen + place.x_offset / em, place.y_offset / em, place.x_advance / em
                glyphs.append(Glyph(style, info.codepoint, x, y, advance, info.cluster, leftward))
                pen += advance
            elif info.cluster != lacked:  # One stand-in does for a whole cluster.
                lacked = info.cluster
                glyphs.append(Glyph(own, STAND_IN, pen, 0, STAND_IN_WIDTH, lacked, leftward))
                pen += STAND_IN_WIDTH
    return Line(tuple(glyphs), pen)


@lru_cache(maxsize=32)
def font_of(style: Style) -> hb.Font:
    font = hb.Font(faces.opened(style.face))
    # A variable font may be thin unless it is told otherwise.
    font.set_variations({"wght": faces.BOLD if style.bold else faces.REGULAR})
    return font


def _marked(unseen: re.Match[str]) -> str:
    """Put one stand-in for a word that has nothing to see, and keep its effect on direction."""
    return _NO_LETTER + "".join(mark for mark in unseen[0] if mark in CONTROLS)


def _runs(text: str, own: Style) -> list[tuple[int, _Run]]:
    """Split a line wherever its level, its font or its script changes."""
    level_at, start, script, keys = levels(text), 0, None, []
    for grapheme in graphemes(text):
        style = _style_for(grapheme, own)
        script = _script_of(grapheme) or script
        keys += [(level, style, script) for level in level_at[start : start + len(grapheme)]]
        start += len(grapheme)
    runs, start = [], 0
    for (level, style, _), alike in groupby(keys):
        runs.append((level, _Run(style, start, length := len(list(alike)))))
        start += length
    return runs


@lru_cache(maxsize=4096)
def _script_of(grapheme: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_str(grapheme)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


@lru_cache(maxsize=4096)
def _style_for(grapheme: str, own: Style) -> Style:
    """Choose one font for a whole grapheme, so that its marks sit where they belong."""
    letters = unicodedata.normalize("NFC", re.sub(_UNSEEN, "", grapheme))
    # The selector asks for a picture, where the character has a plain form too.
    picture = "\ufe0f" in grapheme or "\U0001f000" <= letters < "\U0001fb00"
    if not letters or _NO_LETTER in letters or (faces.has(own.face, letters) and not picture):
        return own
    face = next(faces.installed_with(letters, coloured=picture), None)
    if face is None:
        # A font with only the first letter is better than none.
        return _style_for(letters[0], own) if len(letters) > 1 else own
    if not own.bold or faces.contents(face).coloured:
        return Style(face, False)
    if (twin := faces.bold_twin(face)) and faces.has(twin, letters):
        return Style(twin, True)
    varies = any(axis.tag == "wght" for axis in faces.opened(face).axis_infos)
    return Style(face, True, thickened=not varies)
