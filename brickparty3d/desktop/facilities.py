"""What the desktop offers the screens. Each has a stand-in for a game with no window."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from brickparty3d.desktop.clipboard import Clipboard, OwnClipboard
from brickparty3d.desktop.speech import Voice
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Rect

if TYPE_CHECKING:
    from brickparty3d.render.painter import Painter


class SideDisplay(Protocol):
    """A second window. To the navigator it is a part of the page, `OFFSET` units to the right."""

    OFFSET: int
    closed: bool

    @property
    def rect(self) -> Rect: ...

    def show(self, items: list[Item]) -> None: ...

    def close(self) -> None: ...


@dataclass
class Desktop:
    painter: "Painter"
    clipboard: Clipboard = field(default_factory=OwnClipboard)
    voice: Voice = field(default_factory=lambda: Voice(None))
    wake: Callable[[], None] = lambda: None  # asks for a frame, from any thread
    open_side_window: Callable[[], SideDisplay | None] = lambda: None
