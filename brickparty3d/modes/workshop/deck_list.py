"""The list of decks down the side of the workshop."""

from collections.abc import Callable, Sequence
from functools import partial

from brickparty3d.play.art.deck_picture import deck_picture
from brickparty3d.play.decks.deck_list import DeckFile
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button, spot

_ROW, _PAGER = 64, 40


class DeckRack:
    def __init__(self, choose: Callable[[DeckFile], object]) -> None:
        self._choose = choose
        self._page_number = 0
        self._followed: int | None = None

    def draw(self, page: Page, rect: Rect, decks: Sequence[DeckFile], chosen: DeckFile) -> None:
        rows = int((rect.h - _PAGER) // _ROW)
        pages = -(-len(decks) // rows)
        if (at := decks.index(chosen)) != self._followed:
            self._followed, self._page_number = at, at // rows
        self._page_number %= pages
        for i, deck in enumerate(decks[self._page_number * rows :][:rows]):
            self._row(page, rect.band(i * _ROW, _ROW - 6), deck, i, deck is chosen)
        if pages > 1:
            label = f"More decks ({self._page_number + 1} of {pages})"
            button(page, "more-decks", label, rect.band(rows * _ROW, 36), self._turn)

    def _row(self, page: Page, rect: Rect, deck: DeckFile, number: int, chosen: bool) -> None:
        lit = spot(page, f"deck-{number + 1}", rect, partial(self._choose, deck), radius=12)
        page.add(Box(rect, theme.CREAM if chosen else faded(theme.WHITE, 0.22 if lit else 0.1), 12))
        deck_picture(page, Rect(rect.x + 6, rect.y + 4, 52, rect.h - 8), deck.samples(1), number)
        words = Rect(rect.x + 66, rect.y + 3, rect.w - 72, 32)
        ink, soft = (theme.INK, theme.SOFT_INK) if chosen else (theme.CREAM, theme.MIST)
        page.text(deck.name, words, theme.SMALL, ink, True, 0)
        facts = f"{deck.summary}, built in" if deck.is_built_in else deck.summary
        page.text(facts, words.band(31, 20), theme.TINY, soft, align=0)

    def _turn(self) -> None:
        self._page_number += 1
