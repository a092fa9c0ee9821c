"""Puts the architect's pane in a window of its own, for another monitor."""

from collections.abc import Callable

from brickparty3d.play.secrecy.card_display import CardDisplay, SecretGame
from brickparty3d.play.services import Services
from brickparty3d.play.widgets.shape_card import card_back
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Attention, Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.surfaces import dusk

_CARD = 350, 480


class SecondWindow(CardDisplay):
    """Shows what was drawn for the architect in this frame, or else a face-down card."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, Secrecy.WINDOW)
        self.window = services.desktop.open_side_window()
        self.has_window = self.window is not None
        self._drawn: tuple[Screen, list[Item]] | None = None

    def follow(self, game: SecretGame) -> None:
        if self.window and self.window.closed:
            self.close()
            game.choose_secrecy()

    def draw(self, page: Page, pane: Callable[[Rect], None]) -> None:
        assert self.window
        items, spots = len(page.items), len(page.spots)
        attention = page.attention
        (x, y), offset = attention.pointer, self.window.OFFSET
        page.attention = attention._replace(pointer=(x - offset, y))
        pane(self.window.rect)
        page.attention = attention
        page.spots[spots:] = [s._replace(rect=s.rect.moved(offset, 0)) for s in page.spots[spots:]]
        self._drawn = self.services.nav.screen, page.items[items:]
        del page.items[items:]

    def before_frame(self) -> None:
        self._drawn = None

    def after_frame(self) -> None:
        if self.window and not self.window.closed:
            # A minimised game lays out no new page, but its pause must still cover the card.
            current = self._drawn and self._drawn[0] is self.services.nav.screen
            self.window.show(self._drawn[1] if self._drawn and current else self._covered())

    def close(self) -> None:
        super().close()
        if self.window:
            self.window.close()

    def _covered(self) -> list[Item]:
        assert self.window
        page = Page(0, self.window.rect, self.services.desktop.painter.measure, Attention())
        dusk(page, page.rect)
        room = card_back(page, aligned(page.rect, *_CARD))
        words = tr(
            "Turn this window away from the builder. {key} fills its screen.",
            key=Control.FULL_SCREEN.key,
        )
        page.text(words, room, theme.BODY, theme.CREAM, bold=True)
        return page.items
