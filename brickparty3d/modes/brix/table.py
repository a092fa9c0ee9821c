"""The wall on the table. Its mat covers the columns that are still open, and so closes in."""

from msgspec.structs import replace

from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import WallBrick, open_columns, without
from brickparty3d.modes.brix import marks
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.rig import WallRig
from brickparty3d.scene.brix.settling import WallSettling, pulled_from
from brickparty3d.scene.held_brick import dashes
from brickparty3d.scene.items import Tabletop, Text
from brickparty3d.scene.motion import Glide
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

_MAT_ROWS = 3  # the wall stands on the middle one
_ROOM_FOR_NUMBERS = 26  # the least zoom


class WallTable:
    def __init__(self) -> None:
        self.rig = WallRig()
        self._settling = WallSettling()
        self._edges = Glide(0.4)

    def draw(
        self,
        page: Page,
        rect: Rect,
        stage: Rect,
        position: Position,
        lifted: WallBrick | None = None,
    ) -> Sight:
        """Wood fills `rect`, with the wall in `stage`."""
        fallen = pulled_from(position) is not None
        self._settling.follow(page.now, position, lifted)
        sight = self.rig.sight(page, stage, position.wall, self._settling.has_fallen(page))
        columns = open_columns(without(position.wall, lifted) if lifted else position.wall)
        left, right = self._edges.towards(page, columns.start, columns.stop)
        x, y, z = sight.camera.target
        over_mat = replace(sight.camera, target=(x - left, y, z + _MAT_ROWS // 2))
        page.add(Tabletop(rect, over_mat, sight.at, (right - left, _MAT_ROWS)))
        if not fallen:
            _draw_limits(page, sight, stage, (left, right))
            _draw_numbers(page, sight, columns)
        page.add(*self._settling.items(page, sight, rect))
        if position.wall and not fallen and self._settling.has_landed(page):
            _draw_marks(page, sight, position)
        return sight


def _draw_limits(page: Page, sight: Sight, stage: Rect, edges: tuple[float, float]) -> None:
    camera, at = sight
    top = camera.target[1] + stage.h / camera.zoom * 0.42
    for x in edges:
        foot, head = camera.project([(x, 0, 0.5), (x, top, 0.5)], at)
        page.add(*dashes(foot, head, faded(theme.INK, 0.55)))


def _draw_numbers(page: Page, sight: Sight, columns: range) -> None:
    """As the move list has them."""
    if sight.camera.zoom >= _ROOM_FOR_NUMBERS:
        places = sight.camera.project([(x + 0.5, 0, 1.72) for x in columns], sight.at)
        for x, at in zip(columns, places, strict=True):
            page.add(Text(str(x), at, theme.TINY, theme.INK, bold=True))


def _draw_marks(page: Page, sight: Sight, position: Position) -> None:
    marks.outline(page, sight, position.wall[-1].cubes, theme.WHITE)
    if outcome := position.outcome:
        for line in sorted(outcome.lines, key=lambda line: line.owner is outcome.winner):
            tint = theme.GOLD if line.owner is outcome.winner else theme.SILVER
            marks.line_of_four(page, sight, line.cubes, tint)
    elif position.protected:
        marks.padlock(page, sight, position.protected.cubes)
