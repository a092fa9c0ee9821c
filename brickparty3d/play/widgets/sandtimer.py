"""Draws the sandtimer, with its seconds and its sounds."""

import math
from typing import NamedTuple, Protocol

from brickparty3d.protocol.views import Sandtimer
from brickparty3d.scene.items import Box, Hourglass
from brickparty3d.scene.motion import ease
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import pill

_SIZE, _SMALL_SIZE = (76, 122), (29, 46)
_COUNTER_WIDTH, _SMALL_HEIGHT = 84, 40  # of the label with the seconds
_FLIP_SECONDS = 0.45
_GRAINS_A_SECOND, _BEAT = 20, 8
HURRY_SECONDS, _TICKING_SECONDS = 10, 5


class ClockSource(Protocol):
    """Declares the part of a `SeatHandle` that tells the time."""

    @property
    def now(self) -> float: ...

    @property
    def paused(self) -> bool: ...


class ClockReading(NamedTuple):
    """Describes a clock for a screen that has no seat, such as a replay."""

    now: float
    paused: bool


class SandtimerWidget:
    """Draws a sandtimer, and remembers the last one so that it can flip when it is turned."""

    def __init__(self, turned: Sandtimer | None = None) -> None:
        """A timer that was `turned` on an earlier screen does not flip again."""
        self._sand = turned
        self._flipped_at = -math.inf

    def draw(
        self,
        page: Page,
        centre: Point,
        sand: Sandtimer | None,
        clock: ClockSource,
        small: bool = False,
    ) -> None:
        """Draw the timer, idle if `sand` is None. A `small` one has its seconds beside it."""
        if sand and sand != self._sand:
            self._flipped_at = page.now
        self._sand = sand
        rect = Rect.around(centre, *(_SMALL_SIZE if small else _SIZE))
        foot = Rect.around((centre[0] + 5, rect.bottom - 2), rect.w - 2, 12)
        page.add(Box(foot, faded(theme.SHADE, 0.32), 6, blur=7))
        if sand is None:
            page.add(Hourglass(rect, 0))
            return
        if math.isfinite(self._flipped_at):
            page.cue(("sand-turned", self._flipped_at), Sound.FLIP)
        left = sand.left(clock.now)
        flip = ease(page.progress(self._flipped_at, _FLIP_SECONDS))
        if flip < 1:
            page.add(Hourglass(rect.moved(0, -14 * math.sin(math.pi * flip)), 0, angle=180 * flip))
        elif not clock.paused:
            # In steps, so that it is repainted no more often than it looks different.
            shown = math.ceil(left * _GRAINS_A_SECOND) / _GRAINS_A_SECOND
            page.add(Hourglass(rect, min(1, shown / sand.seconds), sand.seconds - shown))
            page.wake_in(1 / _GRAINS_A_SECOND)
        else:
            page.add(Hourglass(rect, left / sand.seconds))
        seconds = math.ceil(left)
        if 0 < seconds <= _TICKING_SECONDS:
            page.cue(("sand-tick", self._flipped_at, seconds), Sound.TICK)
        place = Rect.around(centre, _COUNTER_WIDTH, _SMALL_HEIGHT if small else theme.CONTROL)
        if small:
            place = place._replace(x=rect.right + theme.TIGHT)
        else:
            place = place._replace(y=rect.bottom + theme.GAP)
        seconds_left(page, place, left)


def seconds_left(page: Page, place: Rect, left: float, align: float = 0.5) -> None:
    """Write a timer's seconds. Near the end they turn red, and beat once a second."""
    hurry = left <= HURRY_SECONDS
    tint, ink = (theme.BUILDER, theme.CREAM) if hurry else (theme.CREAM, theme.INK)
    beat = _BEAT * (hurry and not page.calm and left % 1 > 0.75)
    size = theme.LEAD + 4 + beat
    pill(page, str(math.ceil(left)), place.inset(-beat / 2), tint, ink, align=align, size=size)
