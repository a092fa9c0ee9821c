"""Draws the meter of the "No thumbs" rule, which shows how long a brick can still be held."""

from brickparty3d.bricks.brick import Brick
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import panel

_SIZE = 260, theme.SMALL_CONTROL
_BAR_HEIGHT = 12
_WEAK = 0.35  # with less than this share of the time left, the bar is red


class GripMeter:
    """Draws the grip timer, and reports a brick that slips. `now` is game time throughout."""

    def __init__(self, controller: BuildController) -> None:
        self._controller = controller
        self._holding: tuple[Sandtimer, Brick] | None = None

    def update(self, grip: Sandtimer | None, now: float) -> None:
        """Tell the builder if the brick has slipped since the last update."""
        table = self._controller.table
        if self._holding:
            before, brick = self._holding
            if grip != before and now >= before.ends_at and brick in table.pool:
                self._controller.hand.forget_turn(brick.shape)
                self._controller.refuse(Refusal(Reason.SLIPPED))
        self._holding = (grip, table.held) if grip and table.held else None

    def draw(self, page: Page, centre: Point, grip: Sandtimer | None, now: float) -> None:
        if grip is None:
            return
        rect, title = Rect.around(centre, *_SIZE), tr("Grip")
        panel(page, rect, lift=2)
        width = page.measure(title, theme.SMALL, True) + theme.GAP
        label, track = hbox(rect.inset(theme.SPACE, theme.TIGHT), width, FILL)
        page.text(title, label, theme.SMALL, bold=True)
        bar = aligned(track, height=_BAR_HEIGHT)
        share = grip.left(now) / grip.seconds
        left = aligned(bar, max(1, bar.w * share), across=0)
        page.add(Box(bar, theme.RULED, 6), Box(left, theme.GOOD if share > _WEAK else theme.BAD, 6))
        page.wake_in(1 / 20)
