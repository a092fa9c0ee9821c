"""Access to the system's clipboard, and a stand-in for when there is no window."""

from typing import Protocol


class Clipboard(Protocol):
    """The clipboard methods of a pyglet window."""

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


class OwnClipboard:
    """An in-memory clipboard, for a game with no window."""

    def __init__(self) -> None:
        self._text = ""

    def get_clipboard_text(self) -> str:
        return self._text

    def set_clipboard_text(self, text: str) -> None:
        self._text = text


def pasted(clipboard: Clipboard) -> str:
    try:
        return clipboard.get_clipboard_text()
    except UnicodeDecodeError:  # on X11, another program may offer any bytes as UTF-8
        return ""
