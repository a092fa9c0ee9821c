"""Draws the parts of the rivals' board. Each is kept, since it seldom changes between frames."""

from brickparty3d.bricks.brick import upright
from brickparty3d.bricks.cubes import ordered
from brickparty3d.play.rivals.watch import Rival
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Model, Piece, Shot
from brickparty3d.scene.paints import PLASTICS, blend, cubes_of, faded, plastic, shot_of
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page, cached_drawing

_FILLS = theme.TEAMS[1], theme.TEAMS[2], theme.BAD  # by heat: calm, nearly done, about to call
_NAME_HEIGHT, _PLATE_HEIGHT, _HAND_WIDTH = 18, 5, 24
_SQUARE, _LARGEST_CUBE = 6, 24


@cached_drawing
def backdrop(page: Page, rect: Rect, heat: int, bright: bool) -> None:
    glow = (0, 0.16, 0.6 if bright else 0.42)[heat]
    page.add(Box(rect, blend(blend(theme.NIGHT, theme.SHADE, 0.2), theme.BUILDER, glow), 14))


@cached_drawing
def little_table(page: Page, cell: Rect, rival: Rival, name: str, seams: bool) -> None:
    """Draw a rival's structure on a plate, with the brick that is in its hand beside it."""
    table = rival.table
    assert table
    if name:
        head, cell = vbox(cell, _NAME_HEIGHT, FILL, gap=0)
        wide = page.measure(rival.score, theme.TINY, True) + theme.GAP if rival.score else 0
        head = aligned(head, page.measure(name, theme.TINY, True) + wide + theme.TIGHT)
        left, right = hbox(head, FILL, wide, gap=0)
        page.text(name, left, theme.TINY, theme.MIST, bold=True)
        if wide:
            page.text(rival.score, right, theme.TINY, theme.GOLD, bold=True)
    cell = aligned(cell, min(cell.w, cell.h * 2))
    room, plate = vbox(cell.inset(0, 2), FILL, _PLATE_HEIGHT, gap=0)
    page.add(Box(plate, theme.WOOD, plate.h / 2, fade_to=theme.DARK_WOOD))
    if cubes := cubes_of(table.structure):
        camera = Camera((0, 0, 0), 12, 14).framing(
            cubes, room.w - 6, room.h, most=min(room.h / 4.5, _LARGEST_CUBE)
        )
        shot = shot_of(table.structure, camera)
        if not seams:
            shot = Shot(camera, (Piece(ordered(cubes), PLASTICS[table.structure[0].brick.colour]),))
        high = min(room.h, (1.5 + max(y for _, y, _ in cubes)) * camera.zoom)
        page.add(Model(shot, (room.centre[0], room.bottom + 2 - high / 2)))
    if table.held and seams:
        held = upright(table.held.shape)
        camera = Camera((0, 0, 0), 20, 20).framing(held, _HAND_WIDTH, _HAND_WIDTH, most=8)
        at = room.right - _HAND_WIDTH / 2, room.y + _HAND_WIDTH / 2
        page.add(Model(Shot(camera, (plastic(table.held.colour, held),)), at, angle=14))


@cached_drawing
def track(page: Page, rect: Rect, filled: int, heat: int, caption: str) -> None:
    page.add(Box(rect, faded(theme.SHADE, 0.55), rect.h / 2))
    if filled:
        page.add(Box(rect._replace(w=max(rect.h, filled)), _FILLS[heat], rect.h / 2))
    page.text(caption, rect.inset(theme.GAP, 0), theme.TINY, theme.CREAM, bold=True)


@cached_drawing
def flag(page: Page, room: Rect) -> None:
    """Draw the chequered flag at the end of the track."""
    top = room.bottom - min(room.h * 0.8, 44)
    pole = Rect(room.x + 2, top, 3, room.bottom - top - room.h * 0.02)
    cloth = Rect(pole.right, top, 3 * _SQUARE, 3 * _SQUARE)
    page.add(Box(pole, theme.SILVER, 1.5), Box(cloth, theme.CREAM))
    for x, y in ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)):
        page.add(Box(Rect(cloth.x + x * _SQUARE, top + y * _SQUARE, _SQUARE, _SQUARE), theme.INK))
