"""Three, two, one before a sprint's first card."""

import math

from brickparty3d.desktop.sound import Speaker
from brickparty3d.scene.rect import Point
from brickparty3d.ui import theme
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.surfaces import badge

_COUNT, _BEAT = 3, 0.6


class Countdown:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._counted = speaker, 0

    def draw(self, page: Page, centre: Point, now: float, go: Act) -> None:
        """`now` is game time, so a pause stops the count."""
        if (left := math.ceil(_COUNT - now / _BEAT)) <= 0:
            go()
            page.wake_in()
            return
        if left != self._counted:
            self._counted = left
            self._speaker.play(Sound.TICK)
        badge(page, str(left), centre, 150, theme.GOLD, theme.INK)
        page.wake_in(_BEAT - now % _BEAT)
