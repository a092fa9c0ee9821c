"""A deck as its file states it, before any card is solved."""

from msgspec import Struct

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support

FORMAT = 1
LONGEST_NAME = 80


class Entry(Struct, frozen=True):
    """One card of a deck file."""

    name: str
    cubes: Cubes
    value: int | None = None  # as stated, which may be wrong
    family: str | None = None


class Deck(Struct, frozen=True):
    name: str
    support: Support
    entries: tuple[Entry, ...]


class DeckFault(Exception):
    """A cause and its fix. Whoever catches it adds the file and the card."""


def quoted(text: object) -> str:
    """A piece of a file, made short and harmless for a message."""
    shown = str(text)
    return f'"{printable(shown[:LONGEST_NAME])}{"..." if len(shown) > LONGEST_NAME else ""}"'


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return "".join(" " if mark < " " or "\x7f" <= mark <= "\x9f" else mark for mark in text)


def card_label(number: int, name: object = None) -> str:
    named = isinstance(name, str) and name.strip() not in ("", f"Card {number}")
    return f"card {number} {quoted(name)}" if named else f"card {number}"
