"""Tidies the names that people type, and decides when two are the same name."""

import unicodedata

from brickparty3d.text.direction import CONTROLS
from brickparty3d.text.graphemes import cut_to

LONGEST_NAME = 20
_UNPRINTABLE = "Cc", "Cs", "Zl", "Zp"  # Unicode's controls, surrogates and line separators


def typed_name(text: str, longest: int = LONGEST_NAME) -> str:
    """Leave out what cannot be shown and what does not fit."""
    return cut_to(printable(text).lstrip(), longest)


def printable(text: str) -> str:
    kept = (c for c in text if unicodedata.category(c) not in _UNPRINTABLE and c not in CONTROLS)
    return unicodedata.normalize("NFC", "".join(kept))


def folded(name: str) -> str:
    """Return a name without what a reader would overlook: case, spacing and Unicode's spellings."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(mark for mark in plain if unicodedata.category(mark) != "Cf").split())
