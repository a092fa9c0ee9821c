"""What the workshop's screens share: the player's decks, and the card in the making."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.cards.deck import Deck, Entry
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.errors import PlainError
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.services import Services
from brickparty3d.storage.folder import CannotSave, set_aside, write_atomically
from brickparty3d.workshop.document import Document, new_document
from brickparty3d.workshop.draft import Draft, decoded, encoded
from brickparty3d.workshop.history import History

FIRST_DECK = "My cards"

_writer = ThreadPoolExecutor(1, "draft")


class Desk:
    def __init__(self, services: Services) -> None:
        self._services, self._folder = services, services.decks
        self.list = DeckList(lambda: (*self._folder.files(), *BUILT_IN))
        self._draft_file: Path | None = services.folder / "workshop.json"
        self._cannot_save = CannotSave(services.folder, services.nav.warn)
        self.drafts = self._read_drafts(self._draft_file)

    @property
    def own(self) -> list[DeckFile]:
        return [deck for deck in self.list.decks.values() if not deck.is_built_in]

    @property
    def target(self) -> DeckFile | None:
        """The deck that the draft is for. With none, saving makes one."""
        named = (deck for deck in self.own if deck.path.name == self.drafts.now.deck)
        return next(named, None) or next((deck for deck in self.own if not deck.trouble), None)

    @contextmanager
    def telling_faults(self) -> Iterator[None]:
        try:
            yield
        except PlainError as error:
            self._services.nav.warn(str(error))
        self.list.refresh()

    def add_deck(self, document: Document) -> DeckFile:
        data = document.data
        deck = self.deck_at(self._folder.add(document.name, data))
        deck.take(data, document)
        return deck

    def deck_at(self, path: Path) -> DeckFile:
        self.list.refresh()
        return self.list.decks[str(path)]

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
        """Put it in its deck, and say where. If its old self is gone from there, it is added."""
        draft, deck = self.drafts.now, self.target
        deck = deck or self.add_deck(new_document(Deck(FIRST_DECK, draft.support, ())))
        before, old = deck.document, draft.replaces
        entries = before.entries if before else ()
        at = entries.index(old) if old and old in entries and deck.path.name == draft.deck else None
        entry = Entry(card.name, card.cubes, card.value, old.family if old else None)
        self.change(deck, lambda document: document.with_card(entry, at))
        if before and deck.document and deck.document.support != before.support:
            self._services.nav.warn(f"This card has an overhang, so {deck.name} now allows them.")
        self.drafts.do(Draft(support=draft.support, deck=deck.path.name))
        self.keep_drafts()
        return deck, len(entries) if at is None else at

    def start(self, draft: Draft) -> None:
        """The draft that was on the bench is one undo away."""
        self.drafts.do(replace(draft, deck=draft.deck or self.drafts.now.deck))
        self.keep_drafts()

    def keep_drafts(self) -> None:
        if self._draft_file:
            _writer.submit(self._write, self._draft_file, encoded(self.drafts))

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_atomically(path, data)
        except OSError as error:
            self._cannot_save(error)

    def _read_drafts(self, path: Path) -> History[Draft]:
        _writer.submit(bool).result()  # the last visit may not be written yet
        try:
            try:
                return decoded(path.read_bytes())
            except ValueError:
                aside = set_aside(path)
                self._services.nav.warn(
                    f"The card you were making is damaged. It is kept as {aside}."
                )
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, PlainError) as error:
            self._draft_file = None
            self._services.nav.warn(
                f"{path} is left as it is, because {getattr(error, 'strerror', None) or error}. "
                "A card that is not in a deck lasts until you leave the workshop."
            )
        return History(Draft())
