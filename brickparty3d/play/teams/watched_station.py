"""Places a team whose builder has a browser, and whose architect has none, at the build stage."""

from brickparty3d.play.describing.conversation import DOCK_HEIGHT
from brickparty3d.play.describing.to_a_friend import WritingArchitect
from brickparty3d.play.replay.lanes import Lanes, LaneStyle, WatchedLane
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.widgets.small_table import small_table
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import dusk

_STYLE = LaneStyle(mat=(0.1, 0.85))


class WatchedStation(TeamStation):
    """Shows the table live and takes no input for it. The architect works as at any station."""

    takes_input = False
    _lanes: Lanes | None = None

    @property
    def in_the_dark(self) -> bool:
        return False

    def update(self, moment: Moment) -> None:
        self.describer.update(moment)

    def draw(self, page: Page, cell: Rect) -> None:
        view = self._public.view
        if isinstance(self.describer, WritingArchitect) and self.describer.is_typing:
            cell, dock = vbox(cell, FILL, DOCK_HEIGHT, gap=0)
            self._draw_table(page, cell, view)
            self.describer.conversation.draw_dock(page, dock)
        else:
            self._draw_table(page, cell, view)

    def _draw_table(self, page: Page, cell: Rect, view: PublicView) -> None:
        if not (table := view.teams[self._index].table):
            dusk(page, cell)
            page.text(tr("No peeking!"), cell, theme.TITLE, theme.CREAM, bold=True)
            return
        if not self._lanes:
            self._lanes = Lanes()
            self._lanes.close_up(0, ())
        lane = WatchedLane(table, view.names[self.seat] if self.builder.compact else "")
        lane = lane._replace(marks=self.builder.marks)
        ghost = self._display().ghost(self.seat, table)
        self._lanes.draw(page, cell, [lane.with_ghost(ghost)], _STYLE)

    def draw_for_architect(self, page: Page, room: Rect, title: str, blank: str) -> None:
        table = self._public.view.teams[self._index].table
        small_table(page, room, title, table, self._display().ghost(self.seat, table), blank=blank)
