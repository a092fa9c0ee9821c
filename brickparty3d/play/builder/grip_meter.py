"""No thumbs, on screen: how long the brick can still be held, and its slipping."""

from brickparty3d.bricks.brick import Brick
from brickparty3d.play.builder.controller import Bench
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import panel


class GripMeter:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._holding: tuple[Sandtimer, Brick] | None = None

    def draw(self, page: Page, centre: Point, grip: Sandtimer | None, now: float) -> None:
        """`now` is game time."""
        self._notice_a_slip(grip, now)
        if grip is None:
            return
        rect, share = Rect.around(centre, 260, 32), grip.left(now) / grip.seconds
        panel(page, rect, radius=16, lift=2)
        page.text("Grip", Rect(rect.x + 8, rect.y + 4, 52, 24), theme.SMALL, bold=True)
        bar = Rect(rect.x + 64, rect.y + 10, rect.w - 78, 12)
        left = Rect(bar.x, bar.y, max(1, bar.w * share), bar.h)
        page.add(Box(bar, theme.RULED, 6), Box(left, theme.GOOD if share > 0.35 else theme.BAD, 6))
        page.wake_in(1 / 20)

    def _notice_a_slip(self, grip: Sandtimer | None, now: float) -> None:
        table = self._bench.table
        if self._holding:
            before, brick = self._holding
            if grip != before and now >= before.ends_at and brick in table.pool:
                self._bench.hand.forget_turn(brick.shape)
                self._bench.refuse(Refusal(Reason.SLIPPED))
        self._holding = (grip, table.held) if grip and table.held else None
