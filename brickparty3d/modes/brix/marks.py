"""What is drawn over the wall: outlines, the padlock, lines of four and the coach's signs."""

import math

from brickparty3d.bricks.brix.moves import FatalPull, Move, Relocation
from brickparty3d.bricks.brix.wall import Wall, brick_at, landing, load_on, without
from brickparty3d.bricks.cubes import Cubes, bounds
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.brix.carrying import ghost
from brickparty3d.scene.brix.looks import faulty
from brickparty3d.scene.items import Box, Line, Model, Shot, Tint
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.sketch import Sketch, arc
from brickparty3d.ui.widgets.surfaces import badge, disc


def middle_of(sight: Sight, cubes: Cubes) -> Point:
    """Of their front."""
    (x0, y0, _), (x1, y1, _) = bounds(cubes)
    return sight.camera.project([((x0 + x1 + 1) / 2, (y0 + y1 + 1) / 2, 1)], sight.at)[0]


def outline(page: Page, sight: Sight, cubes: Cubes, tint: Tint) -> None:
    (x0, y0, _), (x1, y1, _) = bounds(cubes)
    loop = (x0, y0), (x1 + 1, y0), (x1 + 1, y1 + 1), (x0, y1 + 1), (x0, y0)
    points = tuple(sight.camera.project([(x, y, 1) for x, y in loop], sight.at))
    width = max(2, sight.camera.zoom / 15)
    page.add(Line(points, width + 2.5, theme.INK), Line(points, width, tint))


def padlock(page: Page, sight: Sight, cubes: Cubes) -> None:
    at, size = middle_of(sight, cubes), max(16, sight.camera.zoom * 0.5)
    disc(page, at, size + 4, theme.INK)
    disc(page, at, size, theme.CREAM)
    pen = Sketch(page, at, size, theme.INK)
    pen.line((-14, 0), *arc(0, -14, 14, 15, 180, 360), (14, 0), width=9)
    pen.box(0, 12, 52, 38, 7)


def line_of_four(page: Page, sight: Sight, cubes: Cubes, tint: Tint) -> None:
    """A band round the cubes, which leaves their faces in view."""
    (x0, y0), (x1, y1) = (middle_of(sight, (cube,)) for cube in (cubes[0], cubes[-1]))
    wide, angle = sight.camera.zoom * 1.04, math.degrees(math.atan2(y1 - y0, x1 - x0))
    band = Rect.around(((x0 + x1) / 2, (y0 + y1) / 2), math.hypot(x1 - x0, y1 - y0) + wide, wide)
    edge = max(3, wide / 9)
    page.add(
        Box(band.inset(-2), theme.INK, wide, outline=edge + 4, angle=angle),
        Box(band, tint, wide, outline=edge, angle=angle),
    )


def threat_sign(page: Page, at: Point, size: float, own: bool) -> None:
    """A 4 where the mover can make a line, and a ! where the other player could."""
    disc(page, at, size + 5, theme.CREAM)
    badge(page, "4" if own else "!", at, size, theme.GOOD if own else theme.BAD, theme.CREAM)


def at_fault(page: Page, sight: Sight, clip: Rect, cubes: Cubes) -> None:
    page.add(Model(Shot(sight.camera, faulty(cubes)), sight.at, clip))


def show_move(page: Page, sight: Sight, clip: Rect, wall: Wall, move: Move, tint: Tint) -> None:
    """A move that has not been made: the brick to take, and the ghost of where it goes."""
    taken = brick_at(wall, move.taken) if isinstance(move, Relocation | FatalPull) else None
    if isinstance(move, FatalPull):
        if taken:
            at_fault(page, sight, clip, load_on(wall, taken))
            outline(page, sight, taken.cubes, theme.GOLD)
        return
    rest = without(wall, taken) if taken else wall
    brick = landing(rest, move.placement if isinstance(move, Relocation) else move)
    page.add(*ghost(sight, clip, brick, rest))
    outline(page, sight, brick.cubes, tint)
    if taken:
        outline(page, sight, taken.cubes, tint)
        ends = middle_of(sight, taken.cubes), middle_of(sight, brick.cubes)
        for ink, width in ((theme.INK, 8), (tint, 5)):
            Sketch(page, (0, 0), 100, ink).arrow(*ends, width=width)
