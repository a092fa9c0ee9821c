"""Manages the deck files in the data folder, and never destroys content that it has not read."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from brickparty3d.cards.deck_text import MOST_BYTES, MOST_MB
from brickparty3d.errors import PlainError
from brickparty3d.storage.file_errors import cause_of, fix_for, patiently
from brickparty3d.storage.folder import claim_name, set_aside, write_atomically
from brickparty3d.text.catalogue import tr

ORDER_FORMAT = 1

_LONGEST_STEM = 40
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *", re.IGNORECASE)


class ChangedOutside(PlainError):
    """Another program changed a deck file after the game read it."""


class _Version(msgspec.Struct):
    format: int


class _Order(_Version):
    files: list[str]


class DeckFolder:
    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder.resolve() / "decks"
        self._bin = self.path / "deleted"
        self._order = self.path / ".order.json"

    def files(self) -> list[Path]:
        """List the deck files in the player's order.

        Those that were never moved follow, by name.
        """
        order = self._read_order()
        places = {name: at for at, name in enumerate(order.files if order else ())}
        return sorted(_decks_in(self.path), key=lambda file: places.get(file.name, len(places)))

    def deleted(self) -> list[Path]:
        return _decks_in(self._bin)

    def add(self, name: str, data: bytes) -> Path:
        """Save a new deck under an unused file name made from `name`, and return its path."""
        with _writing(self.path), _claimed(self.path, name) as path:
            write_atomically(path, data)
        return path

    def holding(self, data: bytes) -> Path | None:
        return next((file for file in self.files() if _holds(file, data)), None)

    def replace(self, path: Path, known: bytes, data: bytes) -> None:
        """Overwrite a deck, but only if its file still holds the `known` bytes."""
        if len(data) > MOST_BYTES:
            raise PlainError(
                tr("The deck would be over the limit of {most} MB. Start another.", most=MOST_MB)
            )
        if not _holds(path, known):
            raise ChangedOutside(
                tr(
                    "{file} was changed outside the game, so nothing was saved over it. "
                    "It has been read again: make your change once more.",
                    file=path.name,
                )
            )
        with _writing(self.path):
            write_atomically(path, data)

    def move(self, path: Path, by: int) -> None:
        names = [file.name for file in self.files()]
        if path.name not in names:
            return
        at = names.index(path.name)
        names.insert(max(0, at + by), names.pop(at))
        order = self._read_order()
        if order and order.format > ORDER_FORMAT:
            raise PlainError(
                tr("{path} is from a newer game. Update this one to move decks.", path=self._order)
            )
        with _writing(self.path):
            if not order and self._order.exists():
                set_aside(self._order)
            write_atomically(self._order, msgspec.json.encode(_Order(ORDER_FORMAT, names)))

    def delete(self, path: Path) -> Path:
        return self._shift(path, self._bin)

    def restore(self, path: Path) -> Path:
        return self._shift(path, self.path)

    def _shift(self, path: Path, folder: Path) -> Path:
        with _writing(self.path), _claimed(folder, path.stem) as place:
            return patiently(lambda: path.replace(place))

    def _read_order(self) -> _Order | None:
        with suppress(OSError, msgspec.DecodeError, ValueError, RecursionError):
            data = self._order.read_bytes()
            if (found := msgspec.json.decode(data, type=_Version).format) > ORDER_FORMAT:
                return _Order(found, [])
            return msgspec.json.decode(data, type=_Order)
        return None


def file_stem(name: str) -> str:
    """Reduce a name to a file name that is valid on every system."""
    words = re.findall(r"[\w-]+", unicodedata.normalize("NFKC", name))
    stem = " ".join(words)[:_LONGEST_STEM].strip(" -") or "Deck"
    return f"{stem} deck" if _DEVICES.fullmatch(stem) else stem


def _decks_in(folder: Path) -> list[Path]:
    try:
        files = [f for f in folder.iterdir() if f.suffix.lower() == ".toml" and f.is_file()]
    except OSError:
        return []
    return sorted((f for f in files if not f.name.startswith(".")), key=lambda f: f.stem.casefold())


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and patiently(path.read_bytes) == data
    except OSError:
        return False


@contextmanager
def _claimed(folder: Path, name: str) -> Iterator[Path]:
    """Create an empty file with an unused name, and remove it again if the block fails."""
    folder.mkdir(parents=True, exist_ok=True)
    stem = file_stem(name)
    path = claim_name(lambda n: folder / (f"{stem} {n}.toml" if n > 1 else f"{stem}.toml"))
    try:
        yield path
    except OSError:
        path.unlink(missing_ok=True)
        raise


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PlainError(
            tr(
                "The decks in {folder} cannot be changed ({cause}). {fix}",
                folder=folder,
                cause=cause_of(error),
                fix=fix_for(error),
            )
        ) from None
