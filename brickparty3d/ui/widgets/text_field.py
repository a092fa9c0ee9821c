"""A field in which a player types a name."""

import unicodedata

from brickparty3d.scene.rect import Rect
from brickparty3d.ui.events import Event, Key, Typed
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import field

LONGEST_NAME = 20


class NameField:
    def __init__(
        self,
        nav: Navigator,
        id: str,
        title: str,
        blank: str,
        name: str = "",
        longest: int = LONGEST_NAME,
    ) -> None:
        """`blank` stands in while nothing is typed."""
        self._nav, self.id, self.title, self.blank = nav, id, title, blank
        self._longest = longest
        self.wants_focus = False  # it takes it when it is next drawn
        self.put(name)

    def put(self, text: str) -> None:
        self._text = _tidy(text)[: self._longest]

    @property
    def name(self) -> str:
        return self._text.strip()

    @property
    def focused(self) -> bool:
        return self._nav.focused == self.id

    def focus(self) -> None:
        self._nav.focus(self.id)

    def draw(self, page: Page, rect: Rect) -> None:
        if self.wants_focus:
            self.wants_focus = False
            self.focus()
            page.wake_in()
        field(page, self.id, self.title, rect, self._text, self.blank, self.focus)

    def handle(self, event: Event) -> bool:
        if not self.focused:
            return False
        match event:
            case Typed("\b"):
                self._text = self._text[:-1]
            case Typed(text):
                self.put(self._text + text)
            case Key("Space"):
                pass
            case _:
                return False
        return True


def _tidy(name: str) -> str:
    kept = (c for c in name if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
    return unicodedata.normalize("NFC", "".join(kept)).lstrip()
