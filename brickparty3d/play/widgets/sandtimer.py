"""The sandtimer, with its seconds and its sounds."""

import math

from brickparty3d.desktop.sound import Speaker
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.scene.items import Box, Hourglass
from brickparty3d.scene.motion import ease
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import pill

_FLIP_SECONDS = 0.45
_GRAINS_A_SECOND = 20
_HURRY = 5  # seconds


class SandtimerWidget:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._sand: Sandtimer | None = None
        self._flipped_at = -math.inf
        self._seconds = 0

    def draw(
        self,
        page: Page,
        centre: Point,
        sand: Sandtimer | None,
        now: float,
        running: bool,
        small: bool = False,
    ) -> None:
        """`now` is game time. With no sand turned it stands idle, with all of it below.

        A `small` one fits into a bar, with its seconds beside it.
        """
        if sand and sand != self._sand:
            self._flipped_at = page.now
            self._speaker.play(Sound.FLIP)
        self._sand = sand
        rect = Rect.around(centre, *((29, 46) if small else (76, 122)))
        foot = Rect.around((centre[0] + 5, rect.bottom - 2), rect.w - 2, 12)
        page.add(Box(foot, faded(theme.SHADE, 0.32), 6, blur=7))
        if sand is None:
            page.add(Hourglass(rect, 0))
            return
        left = sand.left(now)
        if (flip := ease(page.progress(self._flipped_at, _FLIP_SECONDS))) < 1:
            page.add(Hourglass(rect.moved(0, -14 * math.sin(math.pi * flip)), 0, None, 180 * flip))
        elif running:
            # In steps, so that it is repainted no more often than it looks different.
            shown = math.ceil(left * _GRAINS_A_SECOND) / _GRAINS_A_SECOND
            page.add(Hourglass(rect, min(1, shown / sand.seconds), sand.seconds - shown))
            page.wake_in(1 / _GRAINS_A_SECOND)
        else:
            page.add(Hourglass(rect, left / sand.seconds))
        seconds = math.ceil(left)
        if seconds != self._seconds and 0 < seconds <= _HURRY:
            self._speaker.play(Sound.TICK)
        self._seconds = seconds
        tint, ink = (theme.BUILDER, theme.CREAM) if seconds <= _HURRY else (theme.CREAM, theme.INK)
        place = Rect.around((centre[0], rect.bottom + 32), 90, 44)
        if small:
            place = Rect.around((rect.right + 46, centre[1]), 80, 40)
        pill(page, str(seconds), place, tint, ink, 0.5, theme.LEAD + 4)
