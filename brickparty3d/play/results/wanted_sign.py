"""Draws the sign onto which a wrong structure knocks its card."""

from typing import NamedTuple

from brickparty3d.scene.booth import Booth, Sighting
from brickparty3d.scene.motion import ease_out, mix, share_of
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import panel

_SHARE_BESIDE, _SHARE_ABOVE = 0.31, 0.42  # of the stage's width, and of its height
_LEAST, _MOST = 96, 250
_KNOCK_SECONDS = 0.45


class WantedSign(NamedTuple):
    """Shares a booth's stage with the sign. A right structure has none."""

    booth: Booth
    stage: Rect
    since: float  # seconds since the structure landed
    above: float  # 0 for a sign beside the structure, and 1 for one above it

    @property
    def is_up(self) -> bool:
        return self.since >= 0 and not self.booth.fit.exact

    def sighting(self, swing: float) -> Sighting:
        """Place the booth in what the sign leaves of the stage."""
        needed, stage = self._knocked * (self._width + theme.GAP), self.stage
        below = stage.band(self.above * needed, stage.h - self.above * needed)
        return self.booth.sighting(below, swing, (1 - self.above) * needed)

    def draw(self, page: Page, seen: Sighting) -> Rect:
        """Draw the sign, and return its place."""
        width, subject = self._width, seen.subject
        bottom = self.booth.heads(seen) - theme.GAP
        height = min(width, max(bottom - self.stage.y + theme.GAP, _LEAST))
        beside = Rect(subject.right + theme.GAP, bottom - height, width, height)
        over = Rect.around(subject.at(0.5, 0), width, width).moved(0, -width / 2 - theme.MARGIN)
        goal = beside.towards(over, self.above)
        sign = Rect.around(subject.centre, goal.w, goal.h).towards(goal, self._knocked)
        panel(page, sign)
        title, picture = vbox(sign.inset(theme.GAP, theme.TIGHT), theme.WIDE, FILL, gap=0)
        page.text(tr("Wanted"), title, theme.SMALL, theme.SOFT_INK, bold=True)
        page.add(self.booth.wanted(picture.inset(theme.TIGHT)))
        return sign

    @property
    def _knocked(self) -> float:
        return ease_out(share_of(self.since, 0, _KNOCK_SECONDS)) if self.is_up else 0

    @property
    def _width(self) -> float:
        stage = self.stage
        beside = max(_SHARE_BESIDE * min(stage.w, 1.7 * stage.h), _LEAST)
        return min(mix(beside, min(_SHARE_ABOVE * stage.h, stage.w), self.above), _MOST)
