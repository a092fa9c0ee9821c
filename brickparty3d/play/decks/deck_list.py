"""Reads decks in the background, keeps them in step with their files, and imports new ones."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from brickparty3d.cards.checked_decks import stamp_of
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.reader import BUILT_IN, contents, faults_of
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job, ThreadWorker
from brickparty3d.play.decks.deck_card import DeckCard
from brickparty3d.resources import ASSETS
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.decks import ChangedOutside, DeckFolder
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.workshop.document import Document, open_document
from brickparty3d.workshop.history import History

_MOST_COMPLAINTS = 3

_reader = ThreadWorker("decks")


class DeckFile:
    """Holds one deck's file, its contents once they are read, and the history of their edits."""

    def __init__(self, key: str) -> None:
        self.key = key  # as `load_supply` takes it: a built-in name or a path
        self.is_built_in = key in BUILT_IN
        self.path = ASSETS / "decks" / f"{key}.toml" if self.is_built_in else Path(key)
        self.history: History[Document] | None = None
        self.trouble = ""  # why it has no document
        self._data = b""
        self._stamp: object = None
        self._reading: Job[tuple[bytes, Document]] | None = None
        self._cards: list[DeckCard] = []
        self._cards_from: Document | None = None

    @property
    def document(self) -> Document | None:
        return self.history.now if self.history else None

    @property
    def name(self) -> str:
        """Return the deck's name as the player reads it.

        One that a player typed is never translated.
        """
        if not self.document:
            return self.path.stem
        return tr_name(self.document.name) if self.is_built_in else self.document.name

    @property
    def is_read(self) -> bool:
        return self._reading is None

    @property
    def summary(self) -> str:
        if not self.document:
            return tr("Cannot be read") if self.trouble else ""
        return trn("{n:,} card", "{n:,} cards", len(self.document.passages))

    @property
    def cards(self) -> list[DeckCard]:
        """Return the cards as they are now. Those that an edit left alone are not solved again."""
        if (document := self.document) is None:
            return []
        if document is not self._cards_from:
            known = defaultdict(list)
            for card in self._cards:
                known[card.name, card.cubes, card.look, card.support].append(card)
            self._cards_from, self._cards = document, []
            for entry in document.entries:
                same = known[entry.name, entry.cubes, entry.look, document.support]
                self._cards.append(same.pop(0) if same else DeckCard(entry, document.support))
        return self._cards

    def samples(self, count: int) -> list[DeckEntry]:
        """Return a few cards from all through the deck, for its picture."""
        passages = self.document.passages if self.document else ()
        return [each.entry for each in passages[:: max(1, len(passages) // count)][:count]]

    def refresh(self) -> bool:
        """Read the file again if it has changed, and return whether it has. See `collect`."""
        stamp = stamp_of(self.path)
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        if self.is_built_in:
            self.take(*_read_built_in(self.path))
        else:
            self._reading = _reader.start(lambda _: _read(self.path))
        return True

    def collect(self, moment: Moment) -> None:
        """Take in the file's contents if they have been read by now."""
        if self._reading and self._reading.poll(moment):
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
        """Hold these contents of the file, with a fresh history."""
        self._data, self.history, self.trouble = data, History(document), ""

    def save(self, folder: DeckFolder, document: Document) -> None:
        """Write the file. If it was changed outside, read it again and raise `ChangedOutside`."""
        data = document.data
        try:
            folder.replace(self.path, self._data, data)
        except ChangedOutside:
            self._stamp = None
            self.refresh()
            raise
        self._data, self._stamp, self._reading = data, stamp_of(self.path), None


class DeckList:
    """Holds the decks that `keys` names. Its screen calls `refresh` at each heartbeat."""

    def __init__(self, keys: Callable[[], Iterable[str | Path]]) -> None:
        self._keys = keys
        self.decks: dict[str, DeckFile] = {}
        self.refresh()

    @property
    def is_read(self) -> bool:
        return all(deck.is_read for deck in self.decks.values())

    def refresh(self) -> bool:
        """Look at the files again, and return whether a frame is needed to show a change."""
        before = self.decks
        self.decks = {key: before.get(key) or DeckFile(key) for key in map(str, self._keys())}
        changed = [deck for deck in self.decks.values() if deck.refresh()]
        return bool(changed) or list(before) != list(self.decks)

    def collect(self, moment: Moment) -> None:
        for deck in self.decks.values():
            deck.collect(moment)


def import_decks(folder: DeckFolder, paths: Iterable[Path], tell: Callable[[str], None]) -> None:
    """Copy files into the folder, in the background. No file that is there is touched."""
    files = list(paths)
    _reader.start(lambda _: _import(folder, files, tell))


def _import(folder: DeckFolder, paths: list[Path], tell: Callable[[str], None]) -> None:
    added, complaints = [], []
    for path in paths:
        try:
            data, document = _read(path)
            if folder.holding(data):
                raise PlainError(tr("You already have {deck}.", deck=document.name))
            folder.add(path.stem, data)
            added.append(document.name)
        except PlainError as error:
            complaints.append(str(error))
    if len(added) == 1:
        tell(tr("{deck}: added to your decks.", deck=added[0]))
    elif added:
        tell(trn("{n} deck: added to your decks.", "{n} decks: added to your decks.", len(added)))
    for complaint in complaints[:_MOST_COMPLAINTS]:
        tell(complaint)
    if more := len(complaints[_MOST_COMPLAINTS:]):
        tell(tr("Other files that were not added: {count}.", count=more))


def _read(path: Path) -> tuple[bytes, Document]:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a forbidden folder)
        raise PlainError(
            tr("{file}: this is not a file that can be read. Choose a deck file.", file=path.name)
        )
    with faults_of(path.name):
        data = contents(path)
    return data, open_document(data, path.name, path.stem)


# These are small and never change, so a screen can have them in its first frame.
_read_built_in = cache(_read)
