"""Defines what the desktop offers the screens. Each has a stand-in for a game with no window."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from brickparty3d.desktop.speech import Voice
from brickparty3d.scene.items import Item
from brickparty3d.scene.rect import Rect

if TYPE_CHECKING:
    from brickparty3d.render.painter import Painter


class Clipboard(Protocol):
    """Declares the clipboard methods of a pyglet window."""

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


class MemoryClipboard:
    """Implements an in-memory clipboard, for a game with no window."""

    def __init__(self) -> None:
        self._text = ""

    def get_clipboard_text(self) -> str:
        return self._text

    def set_clipboard_text(self, text: str) -> None:
        self._text = text


def pasted(clipboard: Clipboard) -> str:
    """Return the clipboard's text, or nothing if it cannot be read."""
    try:
        return clipboard.get_clipboard_text()
    except UnicodeDecodeError:  # on X11, another program may offer any bytes as UTF-8
        return ""


class SideDisplay(Protocol):
    """Defines a second window.

    To the navigator it is a part of the page, `OFFSET` units to the right.
    """

    OFFSET: int
    closed: bool

    @property
    def rect(self) -> Rect: ...

    def show(self, items: list[Item]) -> None: ...

    def close(self) -> None: ...


@dataclass
class Desktop:
    """Holds the facilities that screens may use.

    A real window replaces the stand-ins with its own.
    """

    painter: "Painter"
    clipboard: Clipboard = field(default_factory=MemoryClipboard)
    voice: Voice = field(default_factory=lambda: Voice(None))
    wake: Callable[[], None] = lambda: None  # asks for a frame, from any thread
    open_side_window: Callable[[], SideDisplay | None] = lambda: None
    open_document: Callable[[Path], bool] = lambda path: False
