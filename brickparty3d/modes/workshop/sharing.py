"""Any card that can be built can be tried in Practice, and shared by its code."""

import math
from functools import partial

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.support import Support
from brickparty3d.cards.codes import CardCode
from brickparty3d.play.services import Services
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.events import Away
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import Choice
from brickparty3d.ui.widgets.surfaces import banner

_SHOWN_SECONDS = 8
_NOTICE_SIZE = 640, 68


class Sharing:
    """Offers the buttons Try it and Copy code, and shows the code that was last copied."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._code, self._copied_at = "", -math.inf

    def buttons(self, card: Card | None, support: Support) -> list[Choice]:
        try_it = partial(self._try, card, support) if card else None
        copy = partial(self._copy, card, support) if card else None
        return [Choice("try-it", tr("Try it"), try_it), Choice("copy-code", tr("Copy code"), copy)]

    def draw_notice(self, page: Page) -> None:
        """Show the code for a while after it is copied."""
        seconds = self._copied_at + _SHOWN_SECONDS - page.now
        if seconds > 0:
            page.wake_in(seconds)
            place = aligned(page.rect, *_NOTICE_SIZE, across=0.85, down=0.2)
            banner(page, tr("Copied: {code}", code=self._code), place)

    def _try(self, card: Card, support: Support) -> None:
        self._services.nav.screen.handle(Away())  # a brick in the hand goes back
        self._services.practise(self._services, card, support, tr("Back to the workshop"))

    def _copy(self, card: Card, support: Support) -> None:
        self._code = str(CardCode(card.cubes, support))
        self._copied_at = self._services.nav.now
        self._services.desktop.clipboard.set_clipboard_text(self._code)
