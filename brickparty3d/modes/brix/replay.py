"""Replays a game of Brix."""

from brickparty3d.modes.brix import sidebar
from brickparty3d.modes.brix.stages import explanation
from brickparty3d.modes.brix.wall_view import WallView
from brickparty3d.play.replay.scene import ReplayScene
from brickparty3d.protocol.brix import BrixView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import banner, dusk

_SECONDS_A_MOVE = 2.0


class BrixReplay(ReplayScene[BrixView]):
    """Shows the wall, beside the players and their moves."""

    def __init__(self, timeline: Timeline[BrixView]) -> None:
        super().__init__(timeline)
        self._wall = WallView(self.view(0).position.wall)
        self.camera = self._wall.camera

    def marks(self) -> list[int]:
        """Mark the start, and the move after which bricks are moved instead of added."""
        return self.changes(lambda view: view.position.spare > 0)

    def length(self, step: int, seconds: float) -> float:
        return _SECONDS_A_MOVE

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.view(step)
        side, table = hbox(rect, sidebar.WIDTH, FILL, gap=0)
        stage = table.inset(theme.SPACE)
        self._wall.draw(page, table, stage, view.position)
        if words := explanation(view):
            banner(page, words, aligned(stage, height=theme.LARGE_CONTROL, down=0))
        dusk(page, side)
        sidebar.draw_sidebar(page, side.inset(theme.MARGIN), view, view.position, look=None)
