"""The decks that a player can choose, kept in step with their files. Reading is off the frame."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from brickparty3d.cards.deck import Entry
from brickparty3d.cards.reader import BUILT_IN, contents, faults_of
from brickparty3d.errors import PlainError
from brickparty3d.resources import ASSETS
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.decks import ChangedOutside, DeckFolder
from brickparty3d.workshop.document import Document, open_document
from brickparty3d.workshop.history import History

_POLL_SECONDS = 0.02
_MOST_COMPLAINTS = 3

_reader = ThreadPoolExecutor(1, "decks")


class DeckFile:
    def __init__(self, key: str) -> None:
        self.key = key  # as `load_supply` takes it: a built-in name or a path
        self.is_built_in = key in BUILT_IN
        self.path = ASSETS / "decks" / f"{key}.toml" if self.is_built_in else Path(key)
        self.history: History[Document] | None = None
        self.trouble = ""  # why it has no document
        self._data = b""
        self._stamp: object = None
        self._reading: Future[tuple[bytes, Document]] | None = None

    @property
    def document(self) -> Document | None:
        return self.history.now if self.history else None

    @property
    def name(self) -> str:
        return self.history.now.name if self.history else self.path.stem

    @property
    def is_read(self) -> bool:
        return self._reading is None

    @property
    def summary(self) -> str:
        if not self.history:
            return "Cannot be read" if self.trouble else ""
        cards = len(self.history.now.passages)
        return f"{cards:,} {'card' if cards == 1 else 'cards'}"

    def samples(self, count: int) -> list[Entry]:
        passages = self.history.now.passages if self.history else ()
        return [each.entry for each in passages[:: max(1, len(passages) // count)][:count]]

    def refresh(self) -> bool:
        """True if the file has changed, and is being read again."""
        if (stamp := _stamp(self.path)) == self._stamp:
            return False
        self._stamp, self._reading = stamp, _reader.submit(_read, self.path)
        return True

    def collect(self) -> None:
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            try:
                data, document = reading.result()
            except PlainError as error:
                self.history, self.trouble = None, str(error)
                return
            # Undo starts afresh, or it would take back what was changed outside.
            if data != self._data or not self.history:
                self.take(data, document)

    def take(self, data: bytes, document: Document) -> None:
        self._data, self.history, self.trouble = data, History(document), ""

    def save(self, folder: DeckFolder, document: Document) -> None:
        data = document.data
        try:
            folder.replace(self.path, self._data, data)
        except ChangedOutside:
            self._stamp = None
            self.refresh()
            raise
        self._data, self._stamp, self._reading = data, _stamp(self.path), None


class DeckList:
    def __init__(self, keys: Callable[[], Iterable[str | Path]]) -> None:
        self._keys = keys
        self.decks: dict[str, DeckFile] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Look at the files again. True if a frame is needed to show what changed."""
        before = self.decks
        self.decks = {key: before.get(key) or DeckFile(key) for key in map(str, self._keys())}
        changed = [deck for deck in self.decks.values() if deck.refresh()]
        return bool(changed) or list(before) != list(self.decks)

    def collect(self, moment: Moment) -> None:
        for deck in self.decks.values():
            deck.collect()
            if not deck.is_read:
                moment.wake_in(_POLL_SECONDS)


def import_decks(folder: DeckFolder, paths: Iterable[Path], tell: Callable[[str], None]) -> None:
    """Copy files into the folder, in the background. No file that is there is touched."""
    _reader.submit(_import, folder, list(paths), tell)


def _import(folder: DeckFolder, paths: list[Path], tell: Callable[[str], None]) -> None:
    added, complaints = [], []
    for path in paths:
        try:
            data, document = _read(path)
            if folder.holding(data):
                raise PlainError(f"You already have {document.name}.")
            folder.add(path.stem, data)
            added.append(document.name)
        except PlainError as error:
            complaints.append(str(error))
    if added:
        tell(f"{added[0] if len(added) == 1 else f'{len(added)} decks'}: added to your decks.")
    for complaint in complaints[:_MOST_COMPLAINTS]:
        tell(complaint)
    if more := len(complaints[_MOST_COMPLAINTS:]):
        tell(f"Other files that were not added: {more}.")


def _read(path: Path) -> tuple[bytes, Document]:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a forbidden folder)
        raise PlainError(f"{path.name}: this is not a file that can be read. Choose a deck file.")
    with faults_of(path.name):
        data = contents(path)
    return data, open_document(data, path.name, path.stem)


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError, ValueError):
        stat = path.stat()
        return stat.st_mtime_ns, stat.st_size, stat.st_ino
    return ()
