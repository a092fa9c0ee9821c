"""The screen that offers every deck."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from brickparty3d.bricks.support import Support
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.supply import MIXED
from brickparty3d.play.art.deck_picture import deck_picture
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import grid
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import back_button, button, spot
from brickparty3d.ui.widgets.surfaces import dusk, heading, panel

_ACROSS, _DOWN = 4, 2
_A_PAGE = _ACROSS * _DOWN


def pick_deck(services: Services, choose: Callable[[str], object]) -> None:
    """Offer every deck, then come back to the screen that is showing now."""

    def keys() -> Iterable[str | Path]:
        given = [] if services.deck in (None, MIXED) else [str(services.deck)]
        return *BUILT_IN, *given, *services.decks.files()

    line = "Make your own in the workshop, or drop a deck file on this window"
    services.nav.show(DeckPicker(services, "Which deck?", line, DeckList(keys), choose))


class DeckPicker(AppScreen):
    def __init__(
        self,
        services: Services,
        title: str,
        line: str,
        decks: DeckList,
        choose: Callable[[str], object],
    ) -> None:
        super().__init__(services)
        self._title, self._line, self._decks, self._choose = title, line, decks, choose
        self._back = partial(services.nav.show, services.nav.screen)
        self._page_number = 0

    def heartbeat(self) -> bool:
        return self._decks.refresh()

    def draw(self, page: Page) -> None:
        self._decks.collect(page)
        dusk(page, page.rect)
        heading(page, self._title, self._line)
        room = Rect.around(page.rect.at(0.5, 0.52), 1080, 480)
        decks = list(self._decks.decks.values())
        pages = max(1, math.ceil(len(decks) / _A_PAGE))
        self._page_number %= pages
        shown = decks[self._page_number * _A_PAGE :]
        cells = grid(room, _ACROSS, _DOWN, 20, centred=len(shown))
        for i, (deck, cell) in enumerate(zip(shown, cells, strict=False)):
            self._tile(page, cell, deck, i)
        if pages > 1:
            label = f"More decks ({self._page_number + 1} of {pages})"
            place = Rect.around((room.centre[0], room.bottom + 48), 300, 48)
            button(page, "more-decks", label, place, self._turn)
        back_button(page, self._back)

    def _tile(self, page: Page, rect: Rect, deck: DeckFile, number: int) -> None:
        lit = spot(page, f"deck-{number + 1}", rect, partial(self._pick, deck))
        panel(page, rect, theme.GOLD if lit else theme.CREAM)
        room = rect.inset(14)
        deck_picture(page, room.band(0, room.h - 80), deck.samples(2), number)
        page.text(deck.name, room.band(room.h - 76, 52), theme.BODY, bold=True)
        studs = deck.document and deck.document.support is Support.STUDS
        facts = f"{deck.summary}, with overhangs" if studs else deck.summary
        page.text(facts, room.band(room.h - 22, 22), theme.SMALL, theme.SOFT_INK)

    def _turn(self) -> None:
        self._page_number += 1

    def _pick(self, deck: DeckFile) -> None:
        self._back()
        self._choose(deck.key)
