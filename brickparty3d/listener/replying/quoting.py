"""Quotes a speaker's words back, at a length that fits a reply."""

from brickparty3d.listener.readings import Note

_LONGEST_QUOTE = 60


def shortened(words: str) -> str:
    words = "".join(letter for letter in words if letter.isprintable())
    return words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"


def quoted(note: Note) -> str:
    return shortened(note.clause.words)
