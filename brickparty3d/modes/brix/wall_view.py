"""Draws a wall and the marks on it: on the table, or small as an illustration."""

import math
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import Move, Placement, column_letter
from brickparty3d.bricks.brix.position import IllegalMoveError, Position, played
from brickparty3d.bricks.brix.wall import (
    Wall,
    WallBrick,
    brick_at,
    landing,
    load_on,
    open_columns,
    without,
)
from brickparty3d.bricks.cubes import Cubes, bounds
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.camera import WallCamera
from brickparty3d.scene.brix.held_brick import ghost
from brickparty3d.scene.brix.looks import faulty, portrait
from brickparty3d.scene.brix.orientation import placement_of
from brickparty3d.scene.brix.wall_animation import WallAnimation, pulled_from
from brickparty3d.scene.held_brick import dashes
from brickparty3d.scene.items import Box, Model, Polyline, Shadow, Shot, Tabletop, Text, Tint
from brickparty3d.scene.motion import Glide
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.storage.games import SavedGame
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch, arc
from brickparty3d.ui.widgets.surfaces import disc

_MAT_ROWS = 3  # the wall stands on the middle one
_LEAST_ZOOM_FOR_LETTERS = 14


class WallMarks(NamedTuple):
    """Draws on one picture of a wall, whose models are cut off at `clip`."""

    page: Page
    sight: Sight
    clip: Rect

    def middle_of(self, cubes: Cubes) -> Point:
        """Return the middle of the cubes' front, on the page."""
        return Rect.holding(self._corners(cubes)).centre

    def outline(self, cubes: Cubes, tint: Tint) -> None:
        points = tuple(self._corners(cubes))
        width = max(2, self.sight.camera.zoom / 15)
        self.page.add(Polyline(points, width + 2.5, theme.INK), Polyline(points, width, tint))

    def verdict(self, position: Position, losers_too: bool = True) -> None:
        """Mark the lines of a finished game, or else the brick that may not be moved."""
        if outcome := position.outcome:
            lines = outcome.lines if losers_too else outcome.winning_lines
            for line in sorted(lines, key=lambda line: line.owner is outcome.winner):
                self.band(line.cubes, theme.GOLD if line.owner is outcome.winner else theme.SILVER)
        elif position.protected:
            self._padlock(position.protected.cubes)

    def at_fault(self, cubes: Cubes) -> None:
        self.page.add(Model(Shot(self.sight.camera, faulty(cubes)), self.sight.at, self.clip))

    def move(self, wall: Wall, move: Move, tint: Tint) -> None:
        """Show a move that has not been made: the brick to take, and the ghost of its landing."""
        taken = None if isinstance(move, Placement) else brick_at(wall, move.taken)
        if placement := placement_of(move):
            rest = without(wall, taken) if taken else wall
            brick = landing(rest, placement)
            self.page.add(*ghost(self.sight, self.clip, brick, rest))
            self.outline(brick.cubes, tint)
            if taken:
                self.outline(taken.cubes, tint)
                ends = self.middle_of(taken.cubes), self.middle_of(brick.cubes)
                for ink, width in ((theme.INK, 8), (tint, 5)):
                    Sketch(self.page, (0, 0), 100, ink).arrow(*ends, width=width)
        elif taken:
            self.at_fault(load_on(wall, taken))
            self.outline(taken.cubes, theme.GOLD)

    def _corners(self, cubes: Cubes) -> list[Point]:
        (x0, y0, _), (x1, y1, _) = bounds(cubes)
        loop = (x0, y0), (x1 + 1, y0), (x1 + 1, y1 + 1), (x0, y1 + 1), (x0, y0)
        return self.sight.camera.project([(x, y, 1) for x, y in loop], self.sight.at)

    def _padlock(self, cubes: Cubes) -> None:
        at, size = self.middle_of(cubes), max(16, self.sight.camera.zoom * 0.5)
        disc(self.page, at, size + 4, theme.INK)
        disc(self.page, at, size, theme.CREAM)
        pen = Sketch(self.page, at, size, theme.INK)
        pen.line((-14, 0), *arc(0, -14, 14, 15, 180, 360), (14, 0), width=9)
        pen.box(0, 12, 52, 38, 7)

    def band(self, cubes: Cubes, tint: Tint) -> None:
        """Draw a band round a line of cubes, which leaves their faces in view."""
        (x0, y0), (x1, y1) = self.middle_of(cubes[:1]), self.middle_of(cubes[-1:])
        angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
        wide = self.sight.camera.zoom * 1.04
        length, edge = math.hypot(x1 - x0, y1 - y0) + wide, max(3, wide / 9)
        band = Rect.around(((x0 + x1) / 2, (y0 + y1) / 2), length, wide)
        self.page.add(Box(band.inset(-2), theme.INK, wide, outline=edge + 4, angle=angle))
        self.page.add(Box(band, tint, wide, outline=edge, angle=angle))


class WallView:
    """Shows the wall on a mat that covers the columns that are still open, and so closes in."""

    def __init__(self, wall: Wall, growth: int | None = None) -> None:
        self.camera = WallCamera(wall, growth)
        self._animation, self._edges = WallAnimation(), Glide(0.4)

    def draw(
        self,
        page: Page,
        wood: Rect,
        stage: Rect,
        shown: Position,
        lifted: WallBrick | None = None,
        marks_last: bool = True,
        aimed: bool = False,
    ) -> WallMarks:
        """Fill `wood` with the table, frame the wall in `stage`, and return a way to mark it."""
        animation = self._animation
        stands = pulled_from(shown) is None
        animation.follow(page.now, shown, lifted)
        sight = self.camera.sight(page, stage, shown.wall, animation.has_fallen(page), aimed)
        columns = open_columns(without(shown.wall, lifted) if lifted else shown.wall)
        left, right = self._edges.towards(page, columns.start, columns.stop)
        x, y, z = sight.camera.target
        over_mat = replace(sight.camera, target=(x - left, y, z + _MAT_ROWS // 2))
        page.add(Tabletop(wood, over_mat, sight.at, (right - left, _MAT_ROWS), page.mat))
        if stands:
            _draw_columns(page, sight, stage, (left, right), columns)
        page.add(*animation.items(page, sight, wood))
        marks = WallMarks(page, sight, wood)
        if shown.wall and stands and animation.has_landed(page):
            if marks_last:
                marks.outline(shown.wall[-1].cubes, theme.WHITE)
            marks.verdict(shown)
        return marks


def _draw_columns(page: Page, sight: Sight, stage: Rect, edges: Point, columns: range) -> None:
    """Draw the limits of the open columns, and the letters that the move list gives them."""
    camera, at = sight
    top = camera.target[1] + 0.4 * stage.h / camera.zoom / math.cos(math.radians(camera.pitch))
    for x in edges:
        foot, head = camera.project([(x, 0, 0.5), (x, top, 0.5)], at)
        page.add(*dashes(foot, head, faded(theme.INK, 0.55)))
    if camera.zoom >= _LEAST_ZOOM_FOR_LETTERS:
        size = min(theme.BODY, max(theme.TINY, round(camera.zoom * 0.42)))
        places = camera.project([(x + 0.5, 0, 1.72) for x in columns], at)
        for x, place in zip(columns, places, strict=True):
            if stage.x < place[0] < stage.right:
                page.add(Text(column_letter(x), place, size, theme.INK, bold=True))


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
            small_wall(moves, Variant(variant), page, rect.inset(theme.SPACE), most=30)


@lru_cache(maxsize=32)
def _picture(moves: str, variant: Variant, rect: Rect, most: float) -> tuple[Position, Shot]:
    position = played(variant, moves.split())
    return position, portrait(position.wall, rect.w, rect.h, most)
