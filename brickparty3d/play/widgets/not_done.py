"""Draws the button that takes back a call of done, for as long as its bar lasts."""

import math

from brickparty3d.play.widgets.sandtimer import ClockSource
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import aligned
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import progress_bar

_STEPS_A_SECOND, _CALM_STEPS_A_SECOND = 30, 2


def not_done_button(page: Page, rect: Rect, grace: Sandtimer, clock: ClockSource, act: Act) -> None:
    """Draw it in the place of the Done button, whose key it takes over."""
    button(page, "not-done", tr("Not done!"), rect, act, Control.DONE)
    rate = _CALM_STEPS_A_SECOND if page.calm else _STEPS_A_SECOND
    left = math.ceil(grace.left(clock.now) * rate) / rate
    track = aligned(rect.inset(rect.h / 4, rect.h / 7), height=rect.h / 9, down=1)
    progress_bar(page, track, left / grace.seconds, faded(theme.SHADE, 0.14), theme.BUILDER)
    if not clock.paused:
        page.wake_in(1 / rate)
