"""Sets text in any script, in the game's font or else in fonts installed on this computer."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from fpdf import FPDF

from brickparty3d.printing.picture import Point
from brickparty3d.typeset import faces
from brickparty3d.typeset.faces import Face


class CardPdf(FPDF):
    """Implements a PDF that finds fallback fonts and fits text into boxes."""

    lacking: frozenset[str] = frozenset()  # No font has these characters.

    def find_fonts(self, text: str) -> None:
        """Load enough fonts to show this text, and note the characters that none of them has."""
        own = faces.own_face(bold=True)
        self.add_font("own", fname=own.path)
        self.set_font("own")
        fallbacks: list[Face] = []
        lacking = set()
        # Joiners and other format characters have no glyph, so no font needs to have them.
        for mark in sorted(mark for mark in set(text) if unicodedata.category(mark) != "Cf"):
            if any(faces.has(face, mark) for face in (own, *fallbacks)):
                continue
            if face := next(filter(self._loads, faces.installed_with(mark)), None):
                fallbacks.append(face)
            else:
                lacking.add(mark)
        self.set_fallback_fonts([_family(face) for face in fallbacks])
        if fallbacks:
            # Shaping joins Arabic and Indic letters, and sets right-to-left text.
            self.set_text_shaping(True)
        self.lacking = frozenset(lacking)

    def _loads(self, face: Face) -> bool:
        try:
            self.add_font(_family(face), fname=face.path)
        except Exception:  # A damaged or unusual font may raise anything.
            return False
        return True

    def words(
        self,
        text: str,
        centre: Point,
        width: float,
        height: float,
        points: float,
        colour: str,
        align: str = "C",
    ) -> None:
        """Draw text in a box, wrapped and made smaller until it fits."""
        shown = "".join("?" if mark in self.lacking else mark for mark in text)
        while True:
            self.set_font_size(points)
            line = self.font_size * 1.15
            lines = self.multi_cell(width, line, shown, dry_run=True, output="LINES")
            assert isinstance(lines, list)
            if len(lines) * line <= height:
                break
            points *= 0.9
        self.set_text_color(colour)
        self.set_xy(centre[0] - width / 2, centre[1] - len(lines) * line / 2)
        with self._reading_as(text) if shown != text else nullcontext():
            self.multi_cell(width, line, shown, align=align)

    @contextmanager
    def _reading_as(self, text: str) -> Iterator[None]:
        """Make searching and copying find this text, whatever the block draws."""
        self._out(f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
        yield
        self._out("EMC")


def _family(face: Face) -> str:
    return str(face.path).lower()
