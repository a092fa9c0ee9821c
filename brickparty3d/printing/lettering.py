"""Sets text in any script, in the game's font or else in fonts installed on this computer."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from fontTools.ttLib import TTFont
from fpdf import FPDF

from brickparty3d.printing.picture import Point
from brickparty3d.resources import ASSETS

_OWN = ASSETS / "fonts" / "Comfortaa-Bold.ttf"
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "%WINDIR%/Fonts",
    "%LOCALAPPDATA%/Microsoft/Windows/Fonts",
)
# Plain fonts that cover many scripts go first, so that a name seldom needs several fonts.
_FAVOURITES = ("dejavusans.", "notosanscjk-r", "segoeui.", "arial unicode", "notosans")
_NOT_PLAIN = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "serif")


class CardPdf(FPDF):
    """A PDF that finds fallback fonts and fits text into boxes."""

    lacking: frozenset[str] = frozenset()  # No font has these characters.

    def find_fonts(self, text: str) -> None:
        """Load enough fonts to show this text, and note the characters that none of them has."""
        self.add_font("own", fname=_OWN)
        self.set_font("own")
        # Joiners and other format characters have no glyph, so no font needs to have them.
        lacking = {mark for mark in text if unicodedata.category(mark) != "Cf"} - _characters(_OWN)
        fallbacks: list[str] = []
        for path in _installed() if lacking else ():
            if found := lacking & _characters(path):
                family = f"fallback{len(fallbacks)}"
                try:
                    self.add_font(family, fname=path)
                except Exception:  # A damaged or unusual font may raise anything.
                    continue
                fallbacks.append(family)
                if not (lacking := lacking - found):
                    break
        self.set_fallback_fonts(fallbacks)
        if fallbacks:
            # Shaping joins Arabic and Indic letters, and sets right-to-left text.
            self.set_text_shaping(True)
        self.lacking = frozenset(lacking)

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


def _installed() -> list[Path]:
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FOLDERS)
    files = (file for folder in folders for file in folder.rglob("*"))
    fonts = (file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc"))
    # The macOS font LastResort claims every character, and draws a box for each.
    return sorted((font for font in fonts if font.stem != "LastResort"), key=_rank)


def _rank(font: Path) -> tuple[bool, list[bool], str]:
    name = font.name.lower()
    fancy = any(word in name for word in _NOT_PLAIN)
    return fancy, [not name.startswith(start) for start in _FAVOURITES], name


def _characters(path: Path) -> set[str]:
    try:
        with path.open("rb") as file:
            return set(map(chr, TTFont(file, fontNumber=0, lazy=True).getBestCmap() or ()))
    except Exception:  # A damaged or unusual font may raise anything.
        return set()
