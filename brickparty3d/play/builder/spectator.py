"""A builder's table in a replay: bricks hover, fall and fly off, and nobody can touch them."""

from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.structure import Laid
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.items import Finish, Model, Piece, Pose, Shot, Tabletop
from brickparty3d.scene.orbit_camera import Rig
from brickparty3d.scene.paints import PLASTICS, cubes_of, pieces_of
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.table_animation import HOVER, Settling
from brickparty3d.ui.page import Page


class WatchedTable:
    def __init__(self) -> None:
        self.rig = Rig()
        self._settling = Settling()

    def cut(self) -> None:
        """The next picture does not follow from the last, so nothing falls or flies."""
        self._settling = Settling()

    def draw(
        self, page: Page, rect: Rect, stage: Rect, table: TableView, coming: Laid | None = None
    ) -> None:
        """Wood fills `rect`, with the mat in `stage`. `coming` is where the held brick will go."""
        sight = self.rig.sight(page, stage, cubes_of(table.structure))
        self._settling.follow(page.now, table.structure, table.held)
        page.add(Tabletop(rect, *sight, (GRID, GRID)), *self._settling.standing(page, sight, rect))
        page.add(*self._settling.leaving(page, sight, lambda _: stage.at(0.5, 1)))
        if coming:
            ghost = Piece(coming.cubes, PLASTICS[coming.brick.colour], Finish.GHOST)
            held = pieces_of((coming,), Pose(shift=(0, HOVER, 0)))
            for pieces in ((ghost,), held):
                shot = Shot(sight.camera, pieces, behind=pieces_of(table.structure))
                page.add(Model(shot, sight.at, rect))
