"""A moment of a game of Brix, for the replay viewer."""

from brickparty3d.modes.brix import sidebar
from brickparty3d.modes.brix.game import explanation
from brickparty3d.modes.brix.table import WallTable
from brickparty3d.play.replay.scene import Reel
from brickparty3d.play.services import Services
from brickparty3d.protocol.brix import BrixView
from brickparty3d.referee.timeline import Timeline
from brickparty3d.scene.rect import Rect
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import banner, dusk

_SECONDS_A_MOVE = 2.0


class BrixReel(Reel[BrixView]):
    def __init__(self, services: Services, timeline: Timeline[BrixView]) -> None:
        super().__init__(services, timeline)
        self._table = WallTable()

    def marks(self) -> list[int]:
        """The start, and the start of the moving of bricks."""
        return self.changes(lambda view: view.position.spare > 0)

    def length(self, step: int, seconds: float) -> float:
        return _SECONDS_A_MOVE

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        self._table.rig.orbit(yaw, pitch, dragged)

    def reset_view(self) -> None:
        self._table.rig.reset()

    def draw(self, page: Page, rect: Rect, step: int, seconds: float) -> None:
        view = self.timeline.view(step, 0)
        position, side = view.position, rect._replace(w=sidebar.WIDTH)
        table = Rect(side.right, rect.y, rect.w - side.w, rect.h)
        self._table.draw(page, table, table.inset(12), position)
        if words := explanation(view.setup, position):
            banner(page, words, table.inset(16, 0).band(12, 64))
        dusk(page, side)
        room, top = side.inset(16), sidebar.PLAYERS_HEIGHT + 14
        sidebar.players(page, room.band(0, sidebar.PLAYERS_HEIGHT), view.setup, position)
        sidebar.move_list(page, room.band(top, room.h - top), position.moves, len(position.moves))
