"""Works out where a window opens, and how large."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.storage.window_place import Place

USUAL_SIZE = 1280, 720  # on a screen that is set to 100%
_LEAST_SHARE = 2 / 3  # of a monitor's side, which matters on a large one that is left at 100%
_MOST_SHARES = 0.9, 0.85  # across and down; the rest is for the title bar and the task bar
_SMALLEST = 320, 200  # a window that was left smaller than this would be hard to find


class Monitor(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    scale: float = 1

    @property
    def zoom(self) -> float:
        """Return how many times its usual size a window is comfortable at here."""
        across, down = self.width / USUAL_SIZE[0], self.height / USUAL_SIZE[1]
        wanted = max(self.scale, _LEAST_SHARE * min(across, down))
        return min(wanted, _MOST_SHARES[0] * across, _MOST_SHARES[1] * down)

    def has(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def centred(self, width: float, height: float) -> Place:
        width, height = round(width), round(height)
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Place(x, y, width, height)


def monitor_of(place: Place, monitors: Sequence[Monitor]) -> Monitor | None:
    """Return the monitor that has the middle of a window, if any has."""
    middle = place.x + place.width / 2, place.y + place.height / 2
    return next((monitor for monitor in monitors if monitor.has(*middle)), None)


def opening_place(remembered: Place | None, monitors: Sequence[Monitor]) -> Place:
    """Return the remembered place if it is all in sight, or else a good one.

    The first of the monitors is the main one.
    """
    monitor = (remembered and monitor_of(remembered, monitors)) or monitors[0]
    usual = monitor.centred(USUAL_SIZE[0] * monitor.zoom, USUAL_SIZE[1] * monitor.zoom)
    if remembered is None:
        return usual
    x, y, width, height = remembered.x, remembered.y, remembered.width, remembered.height
    corners = [(a, b) for a in (x, x + width - 1) for b in (y, y + height - 1)]
    if width < _SMALLEST[0] or height < _SMALLEST[1] or not monitor_of(remembered, monitors):
        place = usual
    elif all(any(each.has(*corner) for each in monitors) for corner in corners):
        place = remembered
    else:
        most = monitor.width * _MOST_SHARES[0], monitor.height * _MOST_SHARES[1]
        place = monitor.centred(min(width, most[0]), min(height, most[1]))
    return replace(place, maximised=remembered.maximised, fullscreen=remembered.fullscreen)
