"""Defines what the game asks of a system. The answers here are for one that has no quirks."""

from typing import Any

from brickparty3d.desktop.ending import Ending


class Quirks:
    """Sizes and places are in the desktop's own units: points on macOS, and elsewhere pixels.

    Windows and screens are typed `Any` because subclasses use the private parts of pyglet's back
    ends, which is why pyglet is pinned.
    """

    def prepare(self) -> None:
        """Mend what has to be mended before the first window is made."""

    def adopt(self, window: Any) -> None:
        """Mend a window that has been made and not yet shown."""

    def scale_of(self, screen: Any) -> float:
        """Return how many units make one pixel of a screen that is set to 100%."""
        return 1

    def size_of(self, window: Any) -> tuple[int, int]:
        width, height = window.get_size()
        return width, height

    def is_maximised(self, window: Any) -> bool:
        return False

    def wake_loop(self) -> None:
        """Make the event loop look at the clock again, since something was scheduled on it."""

    def guard(self, window: Any, ending: Ending) -> None:
        """Tell `ending` of each way in which the system ends a program."""
