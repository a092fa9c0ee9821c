"""Lets a player choose one of several decks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from brickparty3d.bricks.support import Support
from brickparty3d.cards.reader import BUILT_IN
from brickparty3d.cards.supply import MIXED
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.deck_picture import deck_fan
from brickparty3d.play.services import Services
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.events import Event
from brickparty3d.ui.layout import FILL, Fill, aligned, grid, vbox
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import spot
from brickparty3d.ui.widgets.frame import menu
from brickparty3d.ui.widgets.paged_grid import PAGER_HEIGHT, PagedGrid
from brickparty3d.ui.widgets.surfaces import panel

_WIDTH, _HEIGHT, _NAME_HEIGHT = 1104, 540, 44
_HORIZON, _PLATE_HEIGHT = 190, 76
_FEW, _PLATE_WIDTH = 4, 300  # So few decks are spread out larger.


def own_decks(services: Services) -> list[str | Path]:
    """List the deck file from the command line, if any, and then those in the data folder."""
    given = [] if services.deck in (None, MIXED, *BUILT_IN) else [str(services.deck)]
    return [*given, *services.decks.files()]


def pick_deck(services: Services, choose: Callable[[str], object]) -> None:
    """Offer every deck, then come back to the screen that is showing now."""
    decks = DeckList(lambda: (*BUILT_IN, *own_decks(services)))
    line = tr("Make your own in the workshop, or drop a deck file on this window")
    services.nav.show(DeckPicker(services.nav, tr("Which deck?"), line, decks, choose))


class DeckPicker(Screen):
    """Shows decks as tiles. A click goes back, and then calls `choose` with the deck's key."""

    def __init__(
        self,
        nav: Navigator,
        title: str,
        line: str,
        decks: DeckList,
        choose: Callable[[str], object],
    ) -> None:
        super().__init__(nav.now)
        self._title, self._line, self._decks, self._choose = title, line, decks, choose
        self._nav, self._back = nav, partial(nav.show, nav.screen)
        self._grid = PagedGrid[DeckFile]("decks", across=4, down=2, gap=theme.EDGE)

    def heartbeat(self) -> bool:
        return self._decks.refresh()

    def update(self, moment: Moment) -> None:
        self._decks.collect(moment)
        self._grid.items = list(self._decks.decks.values())

    def handle(self, event: Event) -> bool:
        return self._grid.handle(event, self._nav.now)

    def draw(self, page: Page) -> None:
        body = menu(page, self._title, self._line, _WIDTH, back=self._back, horizon=_HORIZON)
        room, pager = vbox(body, Fill(most=_HEIGHT), PAGER_HEIGHT, gap=theme.WIDE, align=0.5)
        if len(decks := self._grid.items) > _FEW:
            self._grid.draw(page, room, self._draw_tile, centred=True)
        else:
            cells = grid(room.inset(theme.AIRY, 0), 2, 2, theme.EDGE, len(decks))
            for number, (deck, cell) in enumerate(zip(decks, cells, strict=True), 1):
                self._draw_tile(page, cell, deck, number)
        self._grid.draw_pager(page, pager)

    def _draw_tile(self, page: Page, rect: Rect, deck: DeckFile, number: int) -> None:
        lit = spot(page, f"deck-{number}", rect, partial(self._pick, deck))
        fan, plate = vbox(rect, FILL, _PLATE_HEIGHT, gap=0)
        plate = aligned(plate, _PLATE_WIDTH)
        deck_fan(page, fan.inset(0, theme.TIGHT).moved(0, 0 if lit else theme.GAP), deck.samples(3))
        panel(page, plate, theme.GOLD if lit else theme.SAND, 12, lift=3)
        name, facts = vbox(plate.inset(theme.GAP, theme.TIGHT), _NAME_HEIGHT, FILL, gap=0)
        page.text(deck.name, name, bold=True)
        summary = deck.summary
        if deck.document and deck.document.support is Support.STUDS:
            summary = tr("{cards}, with overhangs", cards=summary)
        page.text(summary, facts, theme.SMALL, theme.SOFT_INK)

    def _pick(self, deck: DeckFile) -> None:
        self._back()
        self._choose(deck.key)
