"""Scores as towers on the table, with one cube for a point and a plate under each."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import Cubes, ordered
from brickparty3d.play.art.portraits import portrait
from brickparty3d.play.art.round_table import crown
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Material, Model, Piece, Shadow, Shot, Tabletop, Tint
from brickparty3d.scene.paints import PAPER, plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.frame import frame
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import bare_table, disc, panel

TOWERS_HEIGHT = 520  # of the towers with their plates, between a heading and a row of buttons
_TEAM_PLATE, _SEAT_PLATE = (392, 92), (230, 106)
_COLOURS = list(Colour)


class Portrait(NamedTuple):
    """The figure that stands on a seat's tower."""

    computer: bool
    crowned: bool = False


class Tower(NamedTuple):
    """One team's or one seat's score, and what its plate says."""

    name: str
    tint: Tint
    points: int | None  # None while it is a secret
    note: str = ""
    portrait: Portrait | None = None  # a seat stands on its tower, and a team does not


def draw_towers(page: Page, towers: Sequence[Tower], most: int) -> None:
    """Fill the page with the table and the towers, at a scale that has room for `most` points."""
    room = frame(page, height=TOWERS_HEIGHT).body
    (_seat_towers if towers[0].portrait else _team_towers)(page, room, towers, most)


def _team_towers(page: Page, room: Rect, towers: Sequence[Tower], most: int) -> None:
    across, apart = (5, 12) if most <= 45 else (9, 15.6)
    zoom = 430 / apart
    camera = Camera((0, 0, 0), 0, 24, zoom, 60)
    row = aligned(room.inset(0, theme.MARGIN), height=_TEAM_PLATE[1], down=1)
    at = row.centre[0], row.y - theme.AIRY
    page.add(Tabletop(page.rect, camera, at))
    for n, tower in enumerate(towers):
        left = round((n - (len(towers) - 1) / 2) * apart - across / 2)
        shot = _tower(camera, left, across, tower.points)
        x = at[0] + (left + across / 2) * zoom
        page.add(Shadow(shot.shade, camera, at), Model(shot, at))
        total = "?" if tower.points is None else str(tower.points)
        if tower.points is None:
            page.text(total, Rect.around((x, at[1] - 0.8 * zoom), 90, 90), theme.HUGE, bold=True)
        plate = Rect.around((x, row.centre[1]), *_TEAM_PLATE)
        panel(page, plate)
        width = page.measure(total, theme.HUGE, True) + 1
        words, figure = hbox(plate.inset(theme.EDGE, theme.GAP), FILL, width)
        name = Label(tower.name, theme.LEAD, tower.tint)
        labels(page, words, name, Label(tower.note, theme.SMALL, theme.SOFT_INK), align=0)
        page.text(total, figure, theme.HUGE, bold=True)


def _seat_towers(page: Page, room: Rect, towers: Sequence[Tower], most: int) -> None:
    width, height = _SEAT_PLATE
    plates = aligned(room, width * len(towers), height, down=1).columns(len(towers), theme.TIGHT)
    across = 3 if most <= 20 else 4 if most <= 60 else 5
    zoom = min(plates[0].w / (across + 0.8), 300 / (most / across + 1), 44)
    camera = Camera((across / 2, 0, 0), 0, 20, zoom, 60)
    bare_table(page)
    for tower, plate in zip(towers, plates, strict=True):
        shot = _tower(camera, 0, across, tower.points)
        at = plate.centre[0], plate.y - theme.WIDE
        page.add(Shadow(shot.shade, camera, at), Model(shot, at))
        panel(page, plate)
        name, total, note = vbox(plate.inset(theme.TIGHT), Fill(2), Fill(2.2), Fill(1.2), gap=0)
        page.text(tower.name, name, theme.BODY, tower.tint, bold=True)
        page.text(str(tower.points), total, theme.TITLE, tower.tint, bold=True)
        page.text(tower.note, note, theme.SMALL, tower.tint, bold=True)
        [(x, y)] = camera.project([(across / 2, math.ceil((tower.points or 0) / across), 0.5)], at)
        if who := tower.portrait:
            disc(page, (x, y - 36), 66, tower.tint)
            portrait(page, (x, y - 36), 60, tower.tint, who.computer)
            if who.crowned:
                crown(Sketch(page, (x, y - 80), 52, theme.GOLD))


@lru_cache(maxsize=16)
def _tower(camera: Camera, left: int, across: int, points: int | None) -> Shot:
    if points is None:
        crate = ordered((left + x, y, z) for x in range(across) for y in range(2) for z in (-1, 0))
        return Shot(camera, (Piece(crate, PAPER, Material.PAPER),), crate)
    bricks: dict[tuple[int, int], Cubes] = {}
    for point in range(points):
        y, x = divmod(point, across)
        # Joints are staggered from row to row, as a bricklayer would have them.
        joint = y, (x + y % 2) // 3
        bricks[joint] = (*bricks.get(joint, ()), (left + x, y, 0))
    pieces = tuple(
        plastic(_COLOURS[(2 * y + n + y // 2) % 4], cubes) for (y, n), cubes in bricks.items()
    )
    return Shot(camera, pieces, ordered(cube for cubes in bricks.values() for cube in cubes))
