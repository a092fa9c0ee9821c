"""Holds what the workshop's screens share: the player's decks, and the card in the making."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.cards.deck import Deck
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import ThreadWorker
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.services import Services
from brickparty3d.storage.folder import CannotSave, set_aside, write_atomically
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.workshop.document import Document, new_document
from brickparty3d.workshop.draft import Draft, decoded, encoded
from brickparty3d.workshop.history import History

FIRST_DECK = Phrase("My cards")

_writer = ThreadWorker("draft")


class WorkshopStore:
    """Makes every change to a deck or to the draft, and writes it to its file."""

    def __init__(self, services: Services) -> None:
        self._warn, self._folder = services.nav.warn, services.decks
        self.files = DeckList(lambda: (*self._folder.files(), *BUILT_IN))
        self._draft_file: Path | None = services.folder / "workshop.json"
        self._cannot_save = CannotSave(services.folder, services.nav.warn)
        self.drafts = self._read_drafts(self._draft_file)

    @property
    def own(self) -> list[DeckFile]:
        return [deck for deck in self.files.decks.values() if not deck.is_built_in]

    @property
    def target(self) -> DeckFile | None:
        """Return the deck that the draft is for. If there is none, saving makes one."""
        named = (deck for deck in self.own if deck.path.name == self.drafts.now.deck)
        return next(named, None) or next((deck for deck in self.own if not deck.trouble), None)

    def attempt(self, act: Callable[..., object], *arguments: object) -> None:
        """Call `act`, show its `PlainError` as a notice, and then look at the files again."""
        try:
            act(*arguments)
        except PlainError as error:
            self._warn(str(error))
        self.files.refresh()

    def add_deck(self, document: Document) -> DeckFile:
        data = document.data
        deck = self.deck_at(self._folder.add(document.name, data))
        deck.take(data, document)
        return deck

    def deck_at(self, path: Path) -> DeckFile:
        self.files.refresh()
        return self.files.decks[str(path)]

    def change(self, deck: DeckFile, edit: Callable[[Document], Document]) -> None:
        if not deck.history:
            raise PlainError(deck.trouble)
        document = edit(deck.history.now)
        deck.save(self._folder, document)
        deck.history.do(document)

    def undo(self, deck: DeckFile) -> None:
        if deck.history and deck.history.past:
            deck.save(self._folder, deck.history.past[-1])
            deck.history.undo()

    def redo(self, deck: DeckFile) -> None:
        if deck.history and deck.history.future:
            deck.save(self._folder, deck.history.future[-1])
            deck.history.redo()

    def save_draft(self, card: Card) -> tuple[DeckFile, int]:
        """Save the card over the one that it replaces, or else last. Return its deck and index."""
        draft = self.drafts.now
        deck = self.target or self.add_deck(new_document(Deck(tr(FIRST_DECK), draft.support, ())))
        before, old = deck.document, draft.replaces
        entries = before.entries if before else ()
        at = entries.index(old) if old and old in entries and deck.path.name == draft.deck else None
        entry = draft.entry(card.name, card.value)
        self.change(deck, lambda document: document.with_card(entry, at))
        if before and deck.document and deck.document.support != before.support:
            self._warn(tr("This card has an overhang, so {deck} now allows them.", deck=deck.name))
        self.drafts.do(Draft(support=draft.support, deck=deck.path.name))
        self.keep_drafts()
        return deck, len(entries) if at is None else at

    def start(self, draft: Draft) -> None:
        """Begin a new draft. The one before it is one undo away."""
        self.drafts.do(replace(draft, deck=draft.deck or self.drafts.now.deck))
        self.keep_drafts()

    def keep_drafts(self) -> None:
        """Write the draft and its undo history in the background."""
        if path := self._draft_file:
            data = encoded(self.drafts)
            _writer.start(lambda _: self._write(path, data))

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_atomically(path, data)
        except OSError as error:
            self._cannot_save(error)

    def _read_drafts(self, path: Path) -> History[Draft]:
        _writer.start(lambda _: None).result()  # the last visit may not be written yet
        try:
            try:
                return decoded(path.read_bytes())
            except ValueError:
                aside = set_aside(path)
                words = tr("The card you were making is damaged. It is kept as {file}.", file=aside)
                self._warn(words)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, PlainError) as error:
            self._draft_file = None
            self._warn(
                tr(
                    "{file} is left as it is, because {cause}. "
                    "A card that is not in a deck lasts until you leave the workshop.",
                    file=path,
                    cause=getattr(error, "strerror", None) or error,
                )
            )
        return History(Draft())
