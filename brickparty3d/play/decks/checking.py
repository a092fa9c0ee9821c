"""Checks a large deck while the player watches, so that no frame has to wait for it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from brickparty3d.cards.check import first_fault, values_of, with_values
from brickparty3d.cards.checked_decks import Stamp, keep_checked, stamp_of
from brickparty3d.cards.deck import Deck
from brickparty3d.cards.reader import read_deck
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job, ThreadWorker
from brickparty3d.play.decks.deck_card import card_worker
from brickparty3d.play.decks.deck_progress import draw_deck_progress
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import back_button

_BATCH = 200  # cards
_EVERY = 400  # A new picture comes after this many cards.

_reader = ThreadWorker("large-deck")


class CheckDeck(AppScreen):
    """Reads and values a deck file, then goes back and says whether it can be dealt from."""

    def __init__(self, services: Services, path: str, finish: Callable[[bool], object]) -> None:
        super().__init__(services)
        self._path, self._finish, self._back = path, finish, services.nav.screen
        self._stamp: Stamp = stamp_of(path)
        self._reading = _reader.start(lambda _: read_deck(path))
        self._deck: Deck | None = None
        self._valuing: Job[list[int | None]] | None = None
        self._values: list[int | None] = []
        self._worker: Callable[..., Job[list[int | None]]] = card_worker().start

    def update(self, moment: Moment) -> None:
        try:
            if not self._reading.poll(moment):
                return
            self._deck = deck = self._reading.result()
            if self._value_more(deck, moment):
                keep_checked(self._path, self._stamp, with_values(deck, self._values, self._name))
                self._leave(True)
        except PlainError as error:
            self.nav.warn(first_fault(error))
            self._leave(False)

    def draw(self, page: Page) -> None:
        entries, done = self._deck.entries if self._deck else (), self.checked
        if entries:
            words = trn(
                "{done:,} of {n:,} card", "{done:,} of {n:,} cards", len(entries), done=done
            )
        else:
            words = tr("Reading the file")
        title = tr("Checking the cards")
        line = self._deck.name if self._deck else self._name
        share = done / max(1, len(entries))
        draw_deck_progress(page, title, line, entries[:done:_EVERY], share, words)
        back_button(page, partial(self._leave, False), tr("Stop"))

    @property
    def checked(self) -> int:
        """Return how many cards have been valued so far."""
        return len(self._values)

    @property
    def _name(self) -> str:
        return Path(self._path).name

    def _value_more(self, deck: Deck, moment: Moment) -> bool:
        """Take in a finished batch and start the next. Return whether every card has its value."""
        if self._valuing:
            if not self._valuing.poll(moment):
                return False
            try:
                self._values += self._valuing.result()
            except PlainError:  # With no other process, a thread does it more slowly.
                self._worker = _reader.start
        batch = deck.entries[self.checked :][:_BATCH]
        if batch:
            self._valuing = self._worker(partial(values_of, batch, deck.support))
            moment.wake_in()
        return not batch

    def _leave(self, is_ready: bool) -> None:
        self._reading.cancel()
        if self._valuing:
            self._valuing.cancel()
        self.nav.show(self._back)
        self._finish(is_ready)
