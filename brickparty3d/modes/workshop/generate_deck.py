"""The screen behind "Surprise me" makes a fresh deck while the player watches."""

from collections.abc import Callable
from functools import partial

from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.modes.workshop.card_checker import NO_PROCESS
from brickparty3d.play.decks.deck_card import card_worker
from brickparty3d.play.decks.deck_progress import draw_deck_progress
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr, trn
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import back_button
from brickparty3d.workshop.document import Document
from brickparty3d.workshop.surprise import CARDS, empty_deck, more_cards

_EVERY = 9  # a new picture for every ninth card, or they would only flicker


class GenerateDeck(AppScreen):
    """Invents cards a batch at a time, then goes back and hands the deck to `finish`."""

    def __init__(self, services: Services, finish: Callable[[Document], object]) -> None:
        super().__init__(services)
        self._finish, self._back = finish, services.nav.screen
        self._seed = services.seed()
        self._deck = empty_deck(self._seed)
        self._job = self._start_batch()

    def update(self, moment: Moment) -> None:
        if not self._job.poll(moment):
            return
        try:
            self._deck = self._job.result()
        except PlainError:
            self.nav.warn(tr(NO_PROCESS))
            self._leave()
            return
        if len(self._deck.passages) < CARDS:
            self._job = self._start_batch()
            moment.wake_in()
        else:
            self._leave()
            self.services.speaker.play(Sound.DEAL)
            self._finish(self._deck)

    def draw(self, page: Page) -> None:
        entries = self._deck.entries
        title, line = tr("Inventing cards"), tr("None of them is in any built-in deck")
        words = trn("{made} of {n} card", "{made} of {n} cards", CARDS, made=len(entries))
        draw_deck_progress(page, title, line, entries[::_EVERY], len(entries) / CARDS, words)
        back_button(page, self._leave, tr("Stop"))

    def _start_batch(self) -> Job[Document]:
        return card_worker().start(partial(more_cards, self._seed, self._deck))

    def _leave(self) -> None:
        self._job.cancel()
        self.nav.show(self._back)
