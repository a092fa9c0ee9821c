"""A player types a name, a code or a sentence into a text field."""

from dataclasses import dataclass

from brickparty3d.scene.rect import Rect
from brickparty3d.text.graphemes import without_last
from brickparty3d.text.names import LONGEST_NAME, typed_name
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Key, Typed
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import field


@dataclass
class TextField:
    """Holds what is typed, and takes more while the navigator gives its `id` the focus."""

    nav: Navigator
    id: str
    title: str
    blank: str  # stands in while nothing is typed
    typed: str = ""
    longest: int = LONGEST_NAME
    lines: int = 1
    on_typing: Act = lambda: None
    on_enter: Act | None = None

    def __post_init__(self) -> None:
        self.put(self.typed)

    def put(self, text: str) -> None:
        """Replace the text, leaving out what cannot be shown and what does not fit."""
        self.typed = typed_name(text, self.longest)

    @property
    def text(self) -> str:
        return self.typed.strip()

    @property
    def focused(self) -> bool:
        return self.nav.focused == self.id

    def focus(self) -> None:
        self.nav.focus(self.id)

    def draw(self, page: Page, rect: Rect) -> None:
        field(page, self.id, self.title, rect, self.typed, self.blank, self.focus)

    def handle(self, event: Event) -> bool:
        if not self.focused:
            return False
        if isinstance(event, Typed):
            self._type(event.text)
            self.on_typing()
        elif isinstance(event, Key) and event.name == "Space":
            pass  # it arrives as text too, and must not press a button
        elif self.on_enter and control_of(event) is Control.GRAB:
            self.on_enter()
        else:
            return False
        return True

    def _type(self, text: str) -> None:
        if text == "\b":
            self.put(without_last(self.typed))
            return
        before = self.typed
        self.put(before + text)
        if before.startswith(self.typed) and self.typed != before:
            self.put(before)  # A mark that does not fit must not take its letter away.
