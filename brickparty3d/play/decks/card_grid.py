"""Cards with their pictures and marks, a page at a time."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from brickparty3d.bricks.cubes import Cubes
from brickparty3d.play.decks.catalogue import Listing
from brickparty3d.play.widgets.medals import MEDALS, medals_won
from brickparty3d.play.widgets.shape_card import small_card
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import Mark
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import CONTROLS, Control
from brickparty3d.ui.events import Event, Key, Scroll
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.wheel import Wheel
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button, spot
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import panel

_ACROSS, _DOWN = 5, 3
PER_PAGE = _ACROSS * _DOWN
_LEAP = 10  # pages
_PAGE_KEYS = {Control.ORBIT_UP: -1, Control.ORBIT_DOWN: 1}


def _solve_now(listing: Listing) -> bool:
    listing.solve()
    return True


class Grid:
    def __init__(
        self, choose: Callable[[Listing], None], ready: Callable[[Listing], bool] = _solve_now
    ) -> None:
        """`ready` is asked in each frame until it says that the card is solved."""
        self._choose, self._ready = choose, ready
        self.chosen: Listing | None = None
        self._wheel = Wheel()
        self._dealt: set[Listing] = set()
        self.page_number = 0

    def handle(self, event: Event, now: float) -> bool:
        match event:
            case Scroll(_, amount):
                self._turn(-self._wheel.step(now, amount))
            case Key(name) if (control := CONTROLS.get(name)) in _PAGE_KEYS:
                self._turn(_PAGE_KEYS[control])
            case _:
                return False
        return True

    def draw(
        self, page: Page, rect: Rect, listings: Sequence[Listing], marks: Mapping[Cubes, Mark]
    ) -> None:
        pages = max(1, math.ceil(len(listings) / PER_PAGE))
        self.page_number = min(max(self.page_number, 0), pages - 1)
        shown = listings[self.page_number * PER_PAGE :][:PER_PAGE]
        # One new card a frame: solving it and making its picture are what take the time.
        self._dealt.intersection_update(shown)
        if waiting := next((each for each in shown if each not in self._dealt), None):
            if self._ready(waiting):
                self._dealt.add(waiting)
            page.wake_in()
        rows = rect.band(0, rect.h - 54).rows(_DOWN, 12)
        cells = [cell for row in rows for cell in row.columns(_ACROSS, 12)]
        for i, (listing, cell) in enumerate(zip(shown, cells, strict=False)):
            lit = spot(page, f"card-{i + 1}", cell, partial(self._choose, listing), radius=12)
            if listing is self.chosen:
                page.add(Box(cell.inset(-5), theme.GOLD, 17, outline=4))
            if listing in self._dealt:
                _tile(page, cell, listing, marks.get(listing.cubes), lit)
            else:
                page.add(Box(cell, faded(theme.WHITE, 0.1), 12))
        self._draw_pager(page, rect.band(rect.h - 40, 40), pages, len(listings))

    def _draw_pager(self, page: Page, bar: Rect, pages: int, cards: int) -> None:
        count = f"{cards:,} {'card' if cards == 1 else 'cards'}"
        page.text(count, bar, theme.SMALL, theme.MIST, True, 0)
        middle = Rect.around(bar.centre, 170, bar.h)
        page.text(f"Page {self.page_number + 1} of {pages}", middle, theme.SMALL, theme.CREAM, True)
        for way, name in ((-1, "Earlier"), (1, "Later")):
            for by, icon, away in ((1, icons.chevron, 115), (_LEAP, _chevrons, 171)):
                if by < pages:
                    place = Rect.around((bar.centre[0] + way * away, bar.centre[1]), 48, bar.h)
                    act = partial(self._turn, way * by)
                    more = 0 <= self.page_number + way < pages
                    face = icons.turned(icon, flip=way)
                    icon_button(page, slug(f"{name} by {by}"), face, place, act if more else None)

    def _turn(self, by: int) -> None:
        self.page_number += by


def _chevrons(pen: Sketch) -> None:
    for x in (-17, 17):
        icons.chevron(pen.part(x, 0))


def _tile(page: Page, rect: Rect, listing: Listing, mark: Mark | None, lit: bool) -> None:
    panel(page, rect, theme.GOLD if lit else theme.SAND, 12, lift=3)
    face = rect.inset(4).band(0, rect.h - 34)
    name = Rect(rect.x + 8, face.bottom - 1, rect.w - 16, 31)
    page.text(listing.name, name, theme.SMALL, bold=True)
    if (card := listing.card) is None:
        page.text("Cannot be built", face.inset(12), theme.SMALL, theme.SOFT_INK)
        return
    small_card(page, card, face, built=all(medals_won(mark)))
    page.text(
        card.grade, Rect(face.x + 34, face.y + 7, 56, 20), theme.TINY, theme.SOFT_INK, align=0
    )
    for i, (medal, won) in enumerate(zip(MEDALS, medals_won(mark), strict=True)):
        if mark and mark.solved:
            medal.draw(page, (face.right - 57 + i * 21, face.y + 17), 20, won)
