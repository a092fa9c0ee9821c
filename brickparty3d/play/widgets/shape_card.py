"""Draws a shape card, face up or face down."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from brickparty3d.bricks.brick import Colour, Shape, upright
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cube, Cubes, Turn, at_origin, bounds, extent, heights, turned
from brickparty3d.bricks.support import overhangs
from brickparty3d.scene.alive import painted_pieces
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Material, Model, Piece, Shot
from brickparty3d.scene.motion import ease_out
from brickparty3d.scene.orbit_camera import View
from brickparty3d.scene.paints import PAPER, blend, faded, plastic, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.transform2d import Transform2D
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page, cached_drawing
from brickparty3d.ui.widgets.surfaces import badge, panel

# Greys and browns, far apart in lightness. None is a brick's colour, since any colour will do.
_SEAMS = 0xDCC69A, 0x9C8F80, 0xC4C9CE, 0xB98E62, 0xF0E0BE, 0x80695A, 0xEBCFB8, 0x8E99A6, 0xB9B48C
_LARGEST_BADGE, _SMALL_BADGE = 54, 25
_PLAN_WIDTH, _LARGEST_CELL = 118, 24
_BORDER = 0.032  # as a share of the card's shorter side


def card_camera(card: Card, yaw: float = 0) -> Camera:
    """Return a camera that sees a wall from the front, and a solid from above a corner."""
    if card.is_wall:
        return Camera((0, 0, 0), 7, 8, distance=110)
    return Camera((0, 0, 0), View.SOLID.yaw + yaw, 32, distance=60)


def blank_card(page: Page, rect: Rect) -> Rect:
    """Draw an empty card with its printed border, and return the room inside the border."""
    edge = min(rect.w, rect.h) * _BORDER
    panel(page, rect, radius=edge * 1.9, lift=edge / 2)
    page.add(Box(rect.inset(edge), theme.RULED, edge, outline=max(1, edge / 7)))
    return _face(rect)


@contextmanager
def dealt_in(
    page: Page, rect: Rect, start: float, seconds: float, below: float, tilt: float
) -> Iterator[None]:
    """Slide what is drawn inside the block into `rect`, from this far `below` and this tilted."""
    (x, y), to_go = rect.centre, 1 - ease_out(page.progress(start, seconds))
    with page.placed(Transform2D((x, y), (x, y + below * to_go), tilt * to_go)):
        yield


@cached_drawing
def shape_card(page: Page, card: Card, rect: Rect, seams: bool = False, yaw: float = 0) -> None:
    """Draw a card face up. `seams` shows its bricks, and `yaw` turns a solid."""
    face = blank_card(page, rect)
    value, name, plan, room = _places(face, card.is_wall)
    badge(page, str(card.value), value.centre, value.w, theme.ARCHITECT, theme.CREAM)
    size = theme.LEAD if value.h > theme.CONTROL else theme.BODY
    page.text(tr_name(card.name), name, size, bold=True)
    page.add(Model(_shot(card, room.w, room.h, seams, yaw), room.centre))
    # Heights would hide the gaps under an overhang. Turning the card shows them.
    if not card.is_wall and not overhangs(card.cubes):
        seen = at_origin(turned(card.cubes, Turn(1, -round(yaw / 90))))
        _plan(page, seen, plan)


def plan_and_cell(card: Card, rect: Rect, cube: Cube, yaw: float = 0) -> tuple[Rect, Rect]:
    """Return the rectangles of a solid card's plan of heights, and of one cube's cell in it."""
    _, _, room, _ = _places(_face(rect), card.is_wall)
    turn = Turn(1, -round(yaw / 90))
    seen = turned(card.cubes, turn)
    (left, _, back), (x, _, z) = bounds(seen)[0], turn.of(cube)
    wide, _, deep = extent(seen)
    cell = _cell_size(seen, room)
    plan = aligned(room, wide * cell - 1, deep * cell - 1, across=1, down=0).moved(-1, 0)
    return plan, Rect(plan.x + (x - left) * cell, plan.y + (z - back) * cell, cell - 1, cell - 1)


def _face(rect: Rect) -> Rect:
    return rect.inset(min(rect.w, rect.h) * _BORDER)


def _cell_size(cubes: Cubes, room: Rect) -> int:
    wide, _, deep = extent(cubes)
    return int(min(_LARGEST_CELL, room.w / wide, room.h / deep))


@lru_cache(maxsize=16)
def _places(face: Rect, is_wall: bool) -> tuple[Rect, Rect, Rect, Rect]:
    """Return the rectangles of a card's value, its name, its plan of heights and its shape."""
    badge_size, inside = min(_LARGEST_BADGE, face.h * 0.17), face.inset(theme.SPACE)
    plan = aligned(inside, _PLAN_WIDTH, badge_size * 1.4, across=1, down=0)
    head = badge_size * 1.25 if is_wall else plan.h + 2 * theme.SPACE
    _, shape, foot = vbox(face, head, FILL, badge_size, gap=0)
    # A solid has a turning button in each corner.
    name = foot.inset(theme.SPACE if is_wall else theme.AIRY, 0).band(0, badge_size * 0.8)
    value = aligned(inside, badge_size, badge_size, across=0, down=0)
    return value, name, plan, shape.inset(theme.MARGIN + 2, 1)


def small_card(
    page: Page, card: Card, rect: Rect, painted: bool = False, seams: bool = False
) -> None:
    """Draw a thumbnail of a card. It is `painted` only for someone who has solved it."""
    panel(page, rect, radius=9, lift=2)
    head = min(max(26, rect.h * 0.3), 36)
    room = aligned(rect.inset(theme.GAP), height=rect.h - head - theme.GAP, down=1)
    shot = _shot(card, room.w, room.h, seams, yaw=0)
    if painted:
        shot = Shot(shot.camera, painted_pieces(card.cubes, card.look), shot.shade)
    page.add(Model(shot, room.centre))
    corner = aligned(rect.inset(theme.TIGHT), _SMALL_BADGE, _SMALL_BADGE, across=0, down=0)
    badge(page, str(card.value), corner.centre, _SMALL_BADGE, theme.ARCHITECT, theme.CREAM)


def card_back(page: Page, rect: Rect) -> Rect:
    """Draw the back that all cards share, and return the room under its emblem."""
    face = blank_card(page, rect)
    darker = blend(theme.BUILDER, theme.SHADE, 0.25)
    page.add(Box(face, theme.BUILDER, face.x - rect.x, fade_to=darker))
    page.add(Box(face.inset(8), faded(theme.CREAM, 0.35), 8, outline=1.5))
    tee = upright(Shape.TEE)
    camera = Camera((0, 0, 0), 24, 24).framing(tee, face.w * 0.5, face.h * 0.3, most=60)
    page.add(Model(Shot(camera, (plastic(Colour.YELLOW, tee),), tee), face.at(0.5, 0.3)))
    return face.rows(2)[1].inset(theme.WIDE, theme.SPACE)


@lru_cache(maxsize=64)
def _shot(card: Card, w: float, h: float, seams: bool, yaw: float) -> Shot:
    camera = card_camera(card, yaw).framing(card.cubes, w, h, most=54)
    if not seams or not card.plan:
        return Shot(camera, (Piece(card.cubes, PAPER, Material.PAPER),), card.cubes)
    pieces = (
        Piece(step.cubes, tint(paint), Material.PAPER)
        for step, paint in zip(card.plan, _SEAMS, strict=False)
    )
    return Shot(camera, tuple(pieces), card.cubes)


def _plan(page: Page, cubes: Cubes, room: Rect) -> None:
    """Draw a solid from above, with its heights written in, in the top right of its room."""
    wide, high, deep = extent(cubes)
    cell = _cell_size(cubes, room)
    label = room.indented(-theme.AIRY).band(deep * cell, theme.MARGIN)
    page.text(tr("Heights from above"), label, theme.TINY - 2, theme.SOFT_INK, bold=True, align=1)
    for (x, z), height in heights(cubes).items():
        rect = Rect(room.right - (wide - x) * cell, room.y + z * cell, cell - 1, cell - 1)
        page.add(Box(rect, blend(theme.SAND, theme.DEEP_GOLD, 0.6 * height / high), 3))
        page.text(str(height), rect, min(theme.SMALL, cell - 4), bold=True)
