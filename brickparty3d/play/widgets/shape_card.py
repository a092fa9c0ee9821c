"""A shape card, face up or face down."""

from functools import lru_cache
from itertools import cycle

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes, Turn, at_origin, extent, heights, turned
from brickparty3d.bricks.support import overhangs
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Finish, Model, Piece, Shot
from brickparty3d.scene.paints import PAPER, blend, faded, plastic, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import badge, panel

# Greys and browns, far apart in lightness. None is a brick's colour, since any colour will do.
_SEAM_TINTS = tuple(
    map(
        tint,
        (0xDCC69A, 0x9C8F80, 0xC4C9CE, 0xB98E62, 0xF0E0BE, 0x80695A, 0xEBCFB8, 0x8E99A6, 0xB9B48C),
    )
)


def card_camera(card: Card, yaw: float = 0, on_table: bool = False) -> Camera:
    """A wall is seen from the front, and a solid from above a corner."""
    if card.is_wall:
        return Camera((0, 0, 0), *((12, 16) if on_table else (7, 8)), distance=110)
    return Camera((0, 0, 0), 26 + yaw, 32, distance=60)


def blank_card(page: Page, rect: Rect) -> Rect:
    """The card stock with its printed border. Returns what lies inside the border."""
    edge = min(rect.w, rect.h) * 0.032
    panel(page, rect, radius=edge * 1.9, lift=edge / 2)
    page.add(Box(rect.inset(edge), theme.RULED, edge, outline=max(1, edge / 7)))
    return rect.inset(edge)


def shape_card(page: Page, card: Card, rect: Rect, seams: bool = False, yaw: float = 0) -> None:
    face = blank_card(page, rect)
    head = min(54, face.h * 0.17)
    corner = face.x + 10 + head / 2, face.y + 10 + head / 2
    badge(page, str(card.value), corner, head, theme.ARCHITECT, theme.CREAM)
    margin = 12 if card.is_wall else 50  # a solid has a turning button in each corner
    name = face.inset(margin, 0).band(face.h - head, head * 0.8)
    page.text(card.name, name, theme.LEAD if head > 44 else theme.BODY, bold=True)
    plan = Rect(face.right - 130, face.y + 12, 118, head * 1.4)
    top = face.y + head * 1.25 if card.is_wall else plan.bottom + 12
    room = Rect(face.x + 18, top, face.w - 36, name.y - top - 2)
    page.add(Model(_shot(card, room.w, room.h, seams, yaw), room.centre))
    # Heights would hide the gaps under an overhang. Turning the card shows them.
    if not card.is_wall and not overhangs(card.cubes):
        seen = at_origin(turned(card.cubes, Turn(1, -round(yaw / 90))))
        _plan(page, seen, plan)


def small_card(page: Page, card: Card, rect: Rect, built: bool = False) -> None:
    """`built` shows it in real bricks, which gives a solution away."""
    panel(page, rect, radius=9, lift=2)
    head = min(max(26, rect.h * 0.3), 36)
    room = Rect(rect.x + 8, rect.y + head, rect.w - 16, rect.h - head - 7)
    shot = _shot(card, room.w, room.h, False, 0)
    if built:
        bricks = (plastic(colour, step.cubes) for step, colour in zip(card.plan, cycle(Colour)))
        shot = Shot(shot.camera, tuple(bricks), shot.shade)
    page.add(Model(shot, room.centre))
    badge(page, str(card.value), (rect.x + 17, rect.y + 17), 25, theme.ARCHITECT, theme.CREAM)


def card_back(page: Page, rect: Rect) -> Rect:
    """Every back is the same. Returns the room under its emblem."""
    face = blank_card(page, rect)
    page.add(
        Box(face, theme.BUILDER, face.x - rect.x, fade_to=blend(theme.BUILDER, theme.SHADE, 0.25))
    )
    page.add(Box(face.inset(8), faded(theme.CREAM, 0.35), 8, outline=1.5))
    tee = upright(Shape.TEE)
    camera = Camera((0, 0, 0), 24, 24).framing(tee, face.w * 0.5, face.h * 0.3, 60)
    page.add(Model(Shot(camera, (plastic(Colour.YELLOW, tee),), tee), face.at(0.5, 0.3)))
    return face.band(face.h * 0.5, face.h * 0.5).inset(24, 12)


@lru_cache(maxsize=64)
def _shot(card: Card, w: float, h: float, seams: bool, yaw: float) -> Shot:
    camera = card_camera(card, yaw).framing(card.cubes, w, h, most=54)
    if not seams or not card.plan:
        return Shot(camera, (Piece(card.cubes, PAPER, Finish.PAPER),), card.cubes)
    pieces = (
        Piece(step.cubes, paint, Finish.PAPER)
        for step, paint in zip(card.plan, _SEAM_TINTS, strict=False)
    )
    return Shot(camera, tuple(pieces), card.cubes)


def _plan(page: Page, cubes: Cubes, room: Rect) -> None:
    """The solid from above, with its heights written in, in the top right of its room."""
    wide, high, deep = extent(cubes)
    cell = int(min(24, room.w / wide, room.h / deep))
    label = Rect(room.right - 130, room.y + deep * cell, 130, 16)
    page.text("Heights from above", label, theme.TINY - 2, theme.SOFT_INK, True, 1)
    for (x, z), height in heights(cubes).items():
        rect = Rect(room.right - (wide - x) * cell, room.y + z * cell, cell - 1, cell - 1)
        page.add(Box(rect, blend(theme.SAND, theme.DEEP_GOLD, 0.6 * height / high), 3))
        page.text(str(height), rect, min(theme.SMALL, cell - 4), bold=True)
