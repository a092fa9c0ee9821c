"""A builder's pane that shares the screen with others, and so has one device and little room."""

from brickparty3d.play.builder import toolbar
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.devices import MOUSE
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.buttons import hints

_FOOTER, _HEAD = 32, 44
_ROOM = 16.6, 10.4  # cubes across and down: closer than a whole window needs to be
_HEADROOM = 3  # cubes over the structure, for the brick in hand


class SmallBuilderPane(BuilderPane):
    def _places(self, rect: Rect) -> tuple[Rect, Rect, Rect]:
        cramped = self._is_cramped(rect)
        tall = 84 if self.tray.has_pips and not cramped else 54
        tray = rect.band(rect.h - (4 if cramped else _FOOTER) - tall, tall)
        tray = Rect.around(tray.centre, min(tray.w - 12, 530), tall)
        self.bench.rig.room, self.bench.rig.headroom = _ROOM, _HEADROOM
        high = tray.y - rect.y
        # The mat lies low on its stage, so a stage that is only just high enough is moved up.
        stage = Rect(rect.x + 8, rect.y - 0.07 * high, rect.w - 8, high)
        tools = Rect(rect.x + 6, rect.y + _HEAD, 68, 128)
        if self.device != MOUSE:
            return tray, stage, Rect(0, 0, 0, 0)
        return tray, stage.moved(14, 0) if rect.w > rect.h else stage, tools

    def _is_cramped(self, rect: Rect) -> bool:
        """Then the hints go and the pips shrink, unless a mouse has to hit them."""
        return rect.h < 280 and self.device != MOUSE

    def _remark_place(self, near_the_brick: Rect) -> Rect:
        """Over the tray: anywhere else it would hide most of the mat."""
        return Rect.around(self.tray.rect.at(0.5, 0.3), near_the_brick.w, near_the_brick.h)

    def _draw_tools(self, page: Page, rect: Rect) -> None:
        table, commands = self.bench.table, self._keys.commands
        if not table.open or self._is_cramped(rect):
            return
        footer = rect.inset(8, 0).band(rect.h - _FOOTER + 3, _FOOTER - 6)
        page.add(Box(footer.inset(-3, 0), faded(theme.CREAM, 0.25), 9))  # a corner's wood is dark
        if self.device == MOUSE:
            toolbar.small_tools(page, self.mouse.tools, commands, table)
            footer = toolbar.history(page, footer, commands, table, 180)
        pairs = toolbar.hints_now(page, bool(table.held), self.device != MOUSE)
        hints(page, footer, [pair for pair in pairs if pair[0] != Control.BACK.key], theme.INK)
