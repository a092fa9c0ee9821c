"""Text on its way to and from other programs."""

from typing import Protocol


class Clipboard(Protocol):
    """A pyglet window is one."""

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


class OwnClipboard:
    """For a game with no window."""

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
