"""Draws a wall: on the table, or small for the set-up, the lesson and the past games."""

from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.position import IllegalMoveError, Position, played
from brickparty3d.bricks.brix.wall import WallBrick, open_columns, without
from brickparty3d.modes.brix.marks import WallMarks
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.camera import WallCamera
from brickparty3d.scene.brix.looks import portrait
from brickparty3d.scene.brix.wall_animation import WallAnimation, pulled_from
from brickparty3d.scene.held_brick import dashes
from brickparty3d.scene.items import Model, Shadow, Shot, Tabletop, Text
from brickparty3d.scene.motion import Glide
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.storage.games import SavedGame
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

_MAT_ROWS = 3  # the wall stands on the middle one
_LEAST_ZOOM_FOR_NUMBERS = 26


class WallView:
    """Shows the wall on a mat that covers the columns that are still open, and so closes in."""

    def __init__(self) -> None:
        self.camera, self._animation, self._edges = WallCamera(), WallAnimation(), Glide(0.4)

    def draw(
        self, page: Page, wood: Rect, stage: Rect, shown: Position, lifted: WallBrick | None = None
    ) -> WallMarks:
        """Fill `wood` with the table, frame the wall in `stage`, and return a way to mark it."""
        animation, stands = self._animation, pulled_from(shown) is None
        animation.follow(page.now, shown, lifted)
        sight = self.camera.sight(page, stage, shown.wall, animation.has_fallen(page))
        columns = open_columns(without(shown.wall, lifted) if lifted else shown.wall)
        left, right = self._edges.towards(page, columns.start, columns.stop)
        x, y, z = sight.camera.target
        over_mat = replace(sight.camera, target=(x - left, y, z + _MAT_ROWS // 2))
        page.add(Tabletop(wood, over_mat, sight.at, (right - left, _MAT_ROWS)))
        if stands:
            _draw_columns(page, sight, stage, (left, right), columns)
        page.add(*animation.items(page, sight, wood))
        marks = WallMarks(page, sight, wood)
        if shown.wall and stands and animation.has_landed(page):
            marks.outline(shown.wall[-1].cubes, theme.WHITE)
            marks.verdict(shown)
        return marks


def _draw_columns(page: Page, sight: Sight, stage: Rect, edges: Point, columns: range) -> None:
    """Draw the limits of the open columns, and the numbers that the move list gives them."""
    camera, at = sight
    top = camera.target[1] + stage.h / camera.zoom * 0.42
    for x in edges:
        foot, head = camera.project([(x, 0, 0.5), (x, top, 0.5)], at)
        page.add(*dashes(foot, head, faded(theme.INK, 0.55)))
    if camera.zoom >= _LEAST_ZOOM_FOR_NUMBERS:
        places = camera.project([(x + 0.5, 0, 1.72) for x in columns], at)
        for x, place in zip(columns, places, strict=True):
            page.add(Text(str(x), place, theme.TINY, theme.INK, bold=True))


def small_wall(moves: str, variant: Variant, page: Page, rect: Rect, most: float = 40) -> None:
    """Draw the wall after these moves, with its lines or its protected brick marked."""
    position, shot = _picture(moves, variant, rect, most)
    page.add(Shadow(shot.shade, shot.camera, rect.centre, rect.inset(-10), 0.6))
    page.add(Model(shot, rect.centre))
    WallMarks(page, Sight(shot.camera, rect.centre), rect).verdict(position, losers_too=False)


def saved_wall(page: Page, rect: Rect, game: SavedGame) -> None:
    moves, variant = game.notes.get("moves"), game.notes.get("variant", "")
    if moves and variant in list(Variant):
        with suppress(IllegalMoveError):  # damaged notes should not hide the list
            small_wall(moves, Variant(variant), page, rect.inset(theme.SPACE), 30)


@lru_cache(maxsize=32)
def _picture(moves: str, variant: Variant, rect: Rect, most: float) -> tuple[Position, Shot]:
    position = played(variant, moves.split())
    return position, portrait(position.wall, rect.w, rect.h, most)
