"""Remembers the large deck files that have been checked, since that takes many seconds."""

from contextlib import suppress
from pathlib import Path

from brickparty3d.cards.check import checked
from brickparty3d.cards.deck import Deck
from brickparty3d.cards.reader import BUILT_IN, MIXED, read_deck

# A file of this size holds a few hundred cards, which are checked while a button springs back.
QUICK_BYTES = 32_000
_MOST_KEPT = 2

# A file's size, time and identity, which change with its content. A missing file has none.
Stamp = tuple[int, ...]

_kept: dict[str, tuple[Stamp, Deck]] = {}


def stamp_of(path: str | Path) -> Stamp:
    with suppress(OSError, ValueError):
        stat = Path(path).stat()
        return stat.st_size, stat.st_mtime_ns, stat.st_ino
    return ()


def is_slow_to_load(name_or_path: str) -> bool:
    """Return whether this is a large file that has not been checked as it is now."""
    if name_or_path in (MIXED, *BUILT_IN):
        return False
    stamp = stamp_of(name_or_path)
    return _is_large(stamp) and _kept_deck(name_or_path, stamp) is None


def checked_deck(name_or_path: str) -> Deck:
    """Return a deck in which every card has its value, or raise with a line for each bad card."""
    if name_or_path in (MIXED, *BUILT_IN):
        return read_deck(name_or_path)
    stamp = stamp_of(name_or_path)
    deck = _kept_deck(name_or_path, stamp) or checked(read_deck(name_or_path), name_or_path)
    keep_checked(name_or_path, stamp, deck)
    return deck


def keep_checked(path: str, stamp: Stamp, deck: Deck) -> None:
    """Remember a checked deck, with the stamp that its file had before it was read."""
    if _is_large(stamp):
        _kept.pop(path, None)
        _kept[path] = stamp, deck
        for oldest in list(_kept)[:-_MOST_KEPT]:
            del _kept[oldest]


def _is_large(stamp: Stamp) -> bool:
    return bool(stamp) and stamp[0] > QUICK_BYTES


def _kept_deck(path: str, stamp: Stamp) -> Deck | None:
    known, deck = _kept.get(path, ((), None))
    return deck if known == stamp else None
