"""A mend for pyglet 2.1.19, which on X11 raises when a drag offers three types or fewer."""

from typing import Any


def mend_drags(window: Any) -> None:
    """It does nothing to a window of another platform."""
    if not (enter := getattr(window, "_event_drag_enter", None)):
        return

    def drag_enter(event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are listed elsewhere, and pyglet reads that list
            enter(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    window._event_drag_enter = drag_enter
