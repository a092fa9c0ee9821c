"""Decides when two names that people typed are the same name."""

import unicodedata


def folded(name: str) -> str:
    """Return a name without what a reader would overlook: case, spacing and Unicode's spellings."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(mark for mark in plain if unicodedata.category(mark) != "Cf").split())
