"""Workarounds for bugs of pyglet 2.1.19 on X11."""

from typing import Any

import pyglet

_KEY_PRESS = 2  # X11's number for the event


def patch_x11_window(window: Any) -> None:
    """Apply the workarounds to an X11 window. Other windows are left as they are."""
    if hasattr(window, "_event_drag_enter"):
        _patch_drags(window)
    if hasattr(window, "_event_text_symbol") and hasattr(window, "pressed_keys"):
        _patch_keys(window)


def _patch_drags(window: Any) -> None:
    """Stop pyglet from raising when a drag offers three types or fewer."""
    enter = window._event_drag_enter

    def drag_enter(event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are listed elsewhere, and pyglet reads that list
            enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    window._event_drag_enter = drag_enter


def _patch_keys(window: Any) -> None:
    """Stop pyglet from swallowing the press of a symbol whose release it never saw.

    It misses a release that goes to another window, one that has another symbol because Shift came
    up first, and one that comes while the window is made anew for the full screen.
    """
    read, make_anew = window._event_text_symbol, window._recreate
    held: dict[int, int] = {}  # by place on the keyboard, the symbol that went down

    def text_and_symbol(event: Any) -> tuple[str | None, int]:
        text, symbol = read(event)
        if not (place := event.xkey.keycode):  # text from an input method, and no key
            return text, symbol
        remember = held.setdefault if event.type == _KEY_PRESS else held.pop
        return text, remember(place, symbol)

    def let_go(_: float = 0) -> None:
        held.clear()
        window.pressed_keys.clear()

    def recreate(changes: list[str]) -> None:
        make_anew(changes)
        # Not at once: pyglet notes the key that asked for this only after its handler returns.
        pyglet.clock.schedule_once(let_go, 0)

    window._event_text_symbol, window._recreate = text_and_symbol, recreate
    window.push_handlers(on_deactivate=let_go)
