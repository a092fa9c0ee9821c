"""The two things to do with any card that can be built: try it, and copy its code."""

import math
from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.cards.codes import CardCode
from brickparty3d.modes.practice.game import try_again
from brickparty3d.play.services import Services
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.events import Away
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import banner

_SHOWN_SECONDS = 8


class Sharing:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._code, self._copied_at = "", -math.inf

    def draw(self, page: Page, rect: Rect, card: Card | None, support: Support) -> None:
        left, right = rect.columns(2, 8)
        button(page, "try-it", "Try it", left, partial(self._try, card, support) if card else None)
        button(
            page,
            "copy-code",
            "Copy code",
            right,
            partial(self._copy, card, support) if card else None,
        )
        if (seconds := self._copied_at + _SHOWN_SECONDS - page.now) > 0:
            page.wake_in(seconds)
            with page.on_top():
                banner(page, f"Copied: {self._code}", Rect(page.rect.w - 720, 130, 640, 68))

    def _try(self, card: Card, support: Support) -> None:
        self._services.nav.screen.handle(Away())  # a brick in the hand goes back
        try_again(self._services, card, support, "Back to the workshop")

    def _copy(self, card: Card, support: Support) -> None:
        self._code, self._copied_at = str(CardCode(card.cubes, support)), self._services.nav.now
        self._services.desktop.clipboard.set_clipboard_text(self._code)
