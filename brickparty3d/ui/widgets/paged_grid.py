"""Draws a gallery of tiles, a page at a time, turned by its pager, the wheel or the page keys."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from brickparty3d.scene.items import Box
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Scroll
from brickparty3d.ui.layout import Fill, grid, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.wheel import Wheel
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import icon_button
from brickparty3d.ui.widgets.sketch import Sketch

T = TypeVar("T")

PAGER_HEIGHT = 40
_ARROW_WIDTH, _LABEL_WIDTH = 48, 166
_LEAP = 10  # pages
_PAGE_KEYS = {Control.ORBIT_UP: -1, Control.ORBIT_DOWN: 1}


class PagedGrid(Generic[T]):
    """Knows which page of some items is showing. Its screen supplies the items and the tiles."""

    def __init__(self, id: str, across: int, down: int, gap: float = theme.SPACE) -> None:
        self._id, self._across, self._down, self._gap = id, across, down, gap
        self.items: Sequence[T] = ()
        self.has_more = False  # items that follow these are still to be fetched
        self.revealed: set[T] = set()
        self._wanted_page = 0  # it may lie past the end until the items arrive
        self._wheel = Wheel()

    @property
    def per_page(self) -> int:
        return self._across * self._down

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.items) / self.per_page))

    @property
    def page_number(self) -> int:
        """Return the page that is showing, counted from 0."""
        return min(self._wanted_page, self.pages - 1)

    @property
    def shown(self) -> Sequence[T]:
        first = self.page_number * self.per_page
        return self.items[first : first + self.per_page]

    def turn(self, by: int) -> None:
        self._wanted_page = min(max(self.page_number + by, 0), self.pages - 1)

    def turn_to(self, index: int) -> None:
        """Show the page that holds the item at this index."""
        self._wanted_page = index // self.per_page

    def reveal(self, moment: Moment, is_ready: Callable[[T], bool] = lambda _: True) -> None:
        """Add one item of the page to `revealed`, for tiles too slow to make all in one frame."""
        self.revealed.intersection_update(self.shown)
        if hidden := [item for item in self.shown if item not in self.revealed]:
            if is_ready(hidden[0]):
                self.revealed.add(hidden[0])
            moment.wake_in()

    def handle(self, event: Event, now: float) -> bool:
        if isinstance(event, Scroll):
            self.turn(-self._wheel.step(now, event.amount))
        elif (control := control_of(event)) in _PAGE_KEYS:
            self.turn(_PAGE_KEYS[control])
        else:
            return False
        return True

    def draw(
        self,
        page: Page,
        room: Rect,
        tile: Callable[[Page, Rect, T, int], None],
        empty: str = "",
        centred: bool = False,
    ) -> None:
        """Call `tile` with each item and its number on the page, from 1, or else write `empty`."""
        shown = self.shown
        cells = grid(room, self._across, self._down, self._gap, len(shown) if centred else None)
        for number, (item, cell) in enumerate(zip(shown, cells, strict=False), 1):
            tile(page, cell, item, number)
        if empty and not shown:
            page.text(empty, room.inset(theme.AIRY), theme.LEAD, theme.MIST, bold=True)

    def draw_pager(self, page: Page, bar: Rect, even_for_one: bool = False) -> None:
        """Draw the page number between arrows, whose ids are such as `cards-later-by-10`."""
        if self.pages == 1 and not even_for_one:
            return
        number = self.page_number + 1
        label = tr("Page {number} of {pages}", number=number, pages=self.pages)
        if self.has_more:
            label = tr("Page {number}", number=number)
        steps = [by for by in (-_LEAP, -1, 0, 1, _LEAP) if abs(by) < self.pages]
        widths = (_ARROW_WIDTH if by else Fill(most=_LABEL_WIDTH) for by in steps)
        for by, cell in zip(steps, hbox(bar, *widths), strict=True):
            if by:
                self._draw_arrow(page, cell, by)
            else:
                page.add(Box(cell.inset(0, theme.TIGHT), faded(theme.SHADE, 0.7), cell.h / 2))
                page.text(label, cell.inset(theme.GAP, 0), theme.SMALL, theme.CREAM, bold=True)

    def _draw_arrow(self, page: Page, cell: Rect, by: int) -> None:
        way = 1 if by > 0 else -1
        id = f"{self._id}-later-by-{by}" if by > 0 else f"{self._id}-earlier-by-{-by}"
        icon = icons.turned(icons.chevron if by == way else _double_chevron, flip=way)
        can_turn = 0 <= self.page_number + way < self.pages
        icon_button(page, id, icon, cell, partial(self.turn, by) if can_turn else None)


def _double_chevron(pen: Sketch) -> None:
    for x in (-17, 17):
        icons.chevron(pen.part(x, 0))
