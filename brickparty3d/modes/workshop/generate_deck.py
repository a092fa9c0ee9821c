"""The screen behind "Surprise me" makes a fresh deck while the player watches."""

from collections.abc import Callable
from functools import partial

from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Job
from brickparty3d.modes.workshop.card_checker import NO_PROCESS
from brickparty3d.play.art.deck_picture import deck_picture
from brickparty3d.play.decks.deck_card import card_worker
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import PLASTICS, faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, tr_name, trn
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import back_button
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.surfaces import panel
from brickparty3d.workshop.document import Document
from brickparty3d.workshop.surprise import CARDS, empty_deck, more_cards

_SHOWN, _EVERY = 4, 9  # a new picture for every ninth card, or they would only flicker
_WIDTH, _CARD_HEIGHT = 900, 270
_BRICKS, _BRICK_HEIGHT = 36, 28  # of the progress bar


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
        body = menu(page, tr("Inventing cards"), tr("None of them is in any built-in deck"), _WIDTH)
        heights = _CARD_HEIGHT, theme.EDGE, _BRICK_HEIGHT, _BRICK_HEIGHT
        cards, _, bar, count = vbox(body, *heights, gap=theme.MARGIN, align=0.4)
        cells = cards.columns(_SHOWN, theme.EDGE)
        samples = entries[::_EVERY]
        for cell in cells[len(samples) :]:
            card_back(page, cell)
        for i, entry in list(enumerate(samples))[-_SHOWN:]:
            cell = cells[i % _SHOWN]
            panel(page, cell)
            picture, name = vbox(cell.inset(theme.MARGIN), FILL, theme.SMALL_CONTROL)
            deck_picture(page, picture, [entry], i)
            page.text(tr_name(entry.name), name, bold=True)
        _draw_progress(page, bar, len(entries) * _BRICKS // CARDS)
        words = trn("{made} of {n} card", "{made} of {n} cards", CARDS, made=len(entries))
        page.text(words, count, theme.LEAD, theme.CREAM, bold=True)
        back_button(page, self._leave, tr("Stop"))

    def _start_batch(self) -> Job[Document]:
        return card_worker().start(partial(more_cards, self._seed, self._deck))

    def _leave(self) -> None:
        self._job.cancel()
        self.nav.show(self._back)


def _draw_progress(page: Page, bar: Rect, laid: int) -> None:
    """Draw a row of bricks, of which the first `laid` are coloured."""
    paints = list(PLASTICS.values())
    for i, brick in enumerate(bar.columns(_BRICKS, 3)):
        paint = paints[i % len(paints)] if i < laid else faded(theme.WHITE, 0.14)
        page.add(Box(brick, paint, 4))
        if i < laid:
            page.add(Box(brick.inset(5, 0).band(-5, 7), paint, 2))
