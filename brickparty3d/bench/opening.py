"""Clicks each tile of the title in the real window, and times the next screen's first frame."""

import time

import pyglet
from pyglet.window import BaseWindow, mouse

from brickparty3d.desktop.window import Window
from brickparty3d.menus.title import LEADING
from brickparty3d.modes.duo.mode import DUO
from brickparty3d.modes.registry import MODES
from brickparty3d.play.services import Services
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.referee.clock import HandClock

_NEWCOMER: dict[str, object] = {
    "warmed_up": False,
    "tutored": False,
    "secret": None,
    "played_together": False,
}
_RETURNING: dict[str, object] = {"warmed_up": True, "tutored": True, "secret": Secrecy.DIVIDER}
# Only the first tile and the tutorial differ for a newcomer. No screen is opened twice.
_CLICKS: tuple[tuple[dict[str, object], str], ...] = (
    (_NEWCOMER, DUO.name),
    (_NEWCOMER, "tutorial"),
    *((_RETURNING, name) for name in MODES),
    ({"played_together": True}, DUO.name),  # This deals a game, and shows its curtain.
)
_IDLE_SECONDS, _SOLVING_SECONDS = 1, 2


def opening_times(
    native: BaseWindow, window: Window, services: Services, clock: HandClock
) -> list[float]:
    """Return the milliseconds from each click to the end of the frame that shows its screen."""
    nav, times = services.nav, []
    for settings, tile in _CLICKS:
        services.remember(**settings)
        services.title_submenu = "" if tile in MODES and tile not in LEADING else None
        nav.go_home()
        title = nav.screen
        for _ in range(4):  # until the diorama has appeared and the logo has fallen
            window.frame()
            clock.seconds += _IDLE_SECONDS
        idle = _IDLE_SECONDS + _SOLVING_SECONDS * services.settings.played_together
        pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), idle)
        pyglet.app.run(None)
        x, y = next(spot.rect.centre for spot in nav.page.spots if spot.id == tile)
        scale = nav.size[1] / nav.page.rect.h
        click = x * scale, nav.size[1] - y * scale, mouse.LEFT, 0
        _time_frame(native, window, services, "on_mouse_press", click)
        times.append(_time_frame(native, window, services, "on_mouse_release", click))
        if nav.screen is title:
            raise RuntimeError(f"The benchmark's click did not open {tile}")
    services.remember(**_NEWCOMER)
    services.title_submenu = None
    nav.go_home()
    return times


def _time_frame(
    native: BaseWindow, window: Window, services: Services, event: str, click: tuple[float, ...]
) -> float:
    start = time.perf_counter()
    pyglet.event.EventDispatcher.dispatch_event(native, event, *click)
    window.frame()
    services.desktop.painter.finish()
    return 1000 * (time.perf_counter() - start)
