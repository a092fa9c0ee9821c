"""Surprise me: a fresh deck, made while the player watches."""

from collections.abc import Callable
from functools import partial

from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.modes.workshop.card_checker import NO_PROCESS, thinker
from brickparty3d.play.art.deck_picture import deck_picture
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import PLASTICS, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import back_button
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel
from brickparty3d.workshop.document import Document
from brickparty3d.workshop.surprise import CARDS, empty_deck, more_cards

_SHOWN, _EVERY = 4, 9  # a new picture for every ninth card, or they would only flicker
_BRICKS = 36


class Surprise(AppScreen):
    def __init__(self, services: Services, finish: Callable[[Document], object]) -> None:
        super().__init__(services)
        self._finish, self._back, self._seed = finish, services.nav.screen, services.seed()
        self._deck = empty_deck(self._seed)
        self._thought = self._ask()

    def draw(self, page: Page) -> None:
        if self._thought.poll(page):
            self._collect()
            page.wake_in()
        entries = self._deck.entries
        dusk(page, page.rect)
        heading(page, "Inventing cards", "None of them is in any built-in deck")
        room = Rect.around(page.rect.at(0.5, 0.45), 900, 270)
        cells = room.columns(_SHOWN, 20)
        samples = entries[::_EVERY]
        for cell in cells[len(samples) :]:
            card_back(page, cell)
        for i, entry in list(enumerate(samples))[-_SHOWN:]:
            panel(page, cell := cells[i % _SHOWN])
            deck_picture(page, cell.inset(16).band(0, cell.h - 76), [entry], i)
            page.text(entry.name, cell.inset(12).band(cell.h - 62, 30), bold=True)
        bar = room.band(room.h + 56, 28)
        paints = list(PLASTICS.values())
        for i, brick in enumerate(bar.columns(_BRICKS, 3)):
            laid = i < len(entries) * _BRICKS // CARDS
            paint = paints[i % len(paints)] if laid else faded(theme.WHITE, 0.14)
            page.add(Box(brick, paint, 4))
            if laid:
                page.add(Box(brick.inset(5, 0).band(-5, 7), paint, 2))
        words = f"{len(entries)} of {CARDS} cards"
        page.text(words, bar.moved(0, 46), theme.LEAD, theme.CREAM, True)
        back_button(page, self._leave, "Stop")

    def _ask(self) -> Job[Document]:
        return thinker().start(partial(more_cards, self._seed, self._deck))

    def _collect(self) -> None:
        try:
            self._deck = self._thought.result()
        except PlainError:
            self.nav.warn(NO_PROCESS)
            self._leave()
            return
        if len(self._deck.passages) < CARDS:
            self._thought = self._ask()
        else:
            self._leave()
            self.services.speaker.play(Sound.DEAL)
            self._finish(self._deck)

    def _leave(self) -> None:
        self._thought.cancel()
        self.nav.show(self._back)
