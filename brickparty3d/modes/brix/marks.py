"""Draws over the wall: outlines, the padlock, lines of four and moves that are not yet made."""

import math
from typing import NamedTuple

from brickparty3d.bricks.brix.moves import Move, Placement
from brickparty3d.bricks.brix.position import Position
from brickparty3d.bricks.brix.wall import Wall, brick_at, landing, load_on, without
from brickparty3d.bricks.cubes import Cubes, bounds
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.held_brick import ghost
from brickparty3d.scene.brix.looks import faulty
from brickparty3d.scene.brix.orientation import placement_of
from brickparty3d.scene.items import Box, Line, Model, Shot, Tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch, arc
from brickparty3d.ui.widgets.surfaces import disc


class WallMarks(NamedTuple):
    """Draws on one picture of a wall, whose models are cut off at `clip`."""

    page: Page
    sight: Sight
    clip: Rect

    def middle_of(self, cubes: Cubes) -> Point:
        """Return the middle of the cubes' front, on the page."""
        return Rect.holding(self._corners(cubes)).centre

    def outline(self, cubes: Cubes, tint: Tint) -> None:
        points, width = tuple(self._corners(cubes)), max(2, self.sight.camera.zoom / 15)
        self.page.add(Line(points, width + 2.5, theme.INK), Line(points, width, tint))

    def verdict(self, position: Position, losers_too: bool = True) -> None:
        """Mark the lines of a finished game, or else the brick that may not be moved."""
        if outcome := position.outcome:
            lines = outcome.lines if losers_too else outcome.winning_lines
            for line in sorted(lines, key=lambda line: line.owner is outcome.winner):
                self._band(line.cubes, theme.GOLD if line.owner is outcome.winner else theme.SILVER)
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

    def _band(self, cubes: Cubes, tint: Tint) -> None:
        """Draw a band round a line of cubes, which leaves their faces in view."""
        (x0, y0), (x1, y1) = self.middle_of(cubes[:1]), self.middle_of(cubes[-1:])
        wide, angle = self.sight.camera.zoom * 1.04, math.degrees(math.atan2(y1 - y0, x1 - x0))
        length, edge = math.hypot(x1 - x0, y1 - y0) + wide, max(3, wide / 9)
        band = Rect.around(((x0 + x1) / 2, (y0 + y1) / 2), length, wide)
        self.page.add(Box(band.inset(-2), theme.INK, wide, outline=edge + 4, angle=angle))
        self.page.add(Box(band, tint, wide, outline=edge, angle=angle))
