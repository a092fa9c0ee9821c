"""Limits the work of tomllib, which is slow over megabytes of tiny values or blank lines."""

import re
from typing import NamedTuple

from brickparty3d.cards.deck import DeckFault
from brickparty3d.text.catalogue import tr

# A card with every key, twelve layers and a comment on each line has fewer than 60 pieces.
_MOST_PIECES = 600_000
_MOST_MARKS = 250_000
_PIECE = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\[^\n])*+"?|'[^'\n]*+'?|#[^\n]*+"""
    r"|\n(?P<idle>(?:[ \t]*+(?:#[^\0-\x08\n-\x1f\x7f]*+)?\n)++)"
    r"|(?P<mark>[=,.\[{])",
    re.DOTALL,
)


class CompactText(NamedTuple):
    """Holds a TOML text with its blank lines and comment lines removed."""

    text: str
    kept: list[str]
    dropped: list[int]  # Each is the number of lines removed after one part that was kept.
    dotted: bool  # The text has a dot outside its strings and comments.

    def line_in_file(self, number: int) -> int:
        """Convert a line number of the compact text to its number in the original file."""
        passed, missing = 0, 0
        for part, dropped in zip(self.kept, self.dropped, strict=False):
            passed += part.count("\n")
            if passed >= number:
                break
            missing += dropped
        return number + missing


def compacted(text: str) -> CompactText:
    """Remove blank lines and comment lines, and refuse a text with too many values."""
    kept, dropped = [], []
    marks, start, dotted = 0, 0, False
    for pieces, piece in enumerate(_PIECE.finditer(text)):
        if piece.lastgroup == "idle":
            kept.append(text[start : piece.start("idle")])
            dropped.append(piece["idle"].count("\n"))
            start = piece.end()
        elif piece.lastgroup:
            marks += 1
            dotted |= piece[0] == "."
        if marks > _MOST_MARKS or pieces > _MOST_PIECES:
            raise DeckFault(
                tr(
                    "it has more keys and values than the limit of 10,000 cards could need. "
                    "Check that it is a deck, or split it into smaller decks."
                )
            )
    kept.append(text[start:])
    return CompactText("".join(kept), kept, dropped, dotted)
