"""Scores as towers, one cube for a point. Until the end, only a rival's top card is public."""

from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import Cubes, ordered
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Finish, Model, Piece, Shadow, Shot, Tabletop, Tint
from brickparty3d.scene.paints import PAPER, plastic
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import bare_table, panel

_COLOURS = list(Colour)


class Pile(NamedTuple):
    name: str
    tint: Tint
    points: int | None  # None while it is a secret
    note: str


def towers(page: Page, piles: list[Pile], most: int) -> None:
    """`most` is what a team could have scored in the whole game, which sets the scale."""
    across, apart = (5 if most <= 45 else 9), 12 * (1 if most <= 45 else 1.3)
    zoom = 430 / apart
    camera = Camera((0, 0, 0), 0, 24, zoom, 60)
    at = page.rect.centre[0], page.rect.centre[1] + 108
    page.add(Tabletop(page.rect, camera, at))
    for i, pile in enumerate(piles):
        middle = (i - (len(piles) - 1) / 2) * apart
        shot = _tower(camera, round(middle - across / 2), across, pile.points)
        page.add(Shadow(shot.shade, camera, at), Model(shot, at))
        x = at[0] + (round(middle - across / 2) + across / 2) * zoom
        if pile.points is None:
            page.text(
                "?", Rect.around((x, at[1] - 0.8 * zoom), 90, 90), theme.HUGE, theme.INK, True
            )
        plate = Rect(x - 196, at[1] + 44, 392, 92)
        panel(page, plate)
        words = Rect(plate.x + 22, plate.y + 14, plate.w - 132, 64).rows(2)
        page.text(pile.name, words[0], theme.LEAD, pile.tint, True, 0)
        page.text(pile.note, words[1], theme.SMALL, theme.SOFT_INK, True, 0)
        total = "?" if pile.points is None else str(pile.points)
        page.text(total, plate.inset(22, 10), theme.HUGE, theme.INK, True, 1)


def tower_row(page: Page, piles: list[Pile], most: int) -> list[Point]:
    """A narrower tower for each of up to nine seats. Returns where each one's top is.

    No tower has more than `most` points.
    """
    x, y = page.rect.centre
    wide = min(page.rect.w - 32, 230 * len(piles))
    cells = Rect(x - wide / 2, y + 160, wide, 106).columns(len(piles), 6)
    across = 3 if most <= 20 else 4 if most <= 60 else 5
    zoom = min(cells[0].w / (across + 0.8), 300 / (most / across + 1), 44)
    camera = Camera((across / 2, 0, 0), 0, 20, zoom, 60)
    bare_table(page)
    tops = []
    for pile, plate in zip(piles, cells, strict=True):
        shot, at = _tower(camera, 0, across, pile.points), (plate.centre[0], plate.y - 26)
        page.add(Shadow(shot.shade, camera, at), Model(shot, at))
        panel(page, plate)
        room = plate.inset(4)
        page.text(pile.name, room.band(0, 36), theme.BODY, pile.tint, True)
        page.text(str(pile.points), room.band(36, 40), theme.TITLE, pile.tint, True)
        page.text(pile.note, room.band(76, 20), theme.SMALL, pile.tint, True)
        tops += camera.project([(across / 2, -(-(pile.points or 0) // across), 0.5)], at)
    return tops


@lru_cache(maxsize=16)
def _tower(camera: Camera, left: int, across: int, points: int | None) -> Shot:
    if points is None:
        crate = ordered((left + x, y, z) for x in range(across) for y in range(2) for z in (-1, 0))
        return Shot(camera, (Piece(crate, PAPER, Finish.PAPER),), crate)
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
