"""Shows each way to keep the card secret as a scene of bricks, with the two players in it.

The architect stands on the left and the builder on the right. Lengths are in cubes.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import ordered
from brickparty3d.play.art.portraits import draw_character
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box, Material, Model, Piece, Pose, Shot, Tint
from brickparty3d.scene.paints import AT_REST, PAPER, blend, faded, plastic, tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page

Prop = tuple[Piece, ...]

_WIDE, _HIGH, _FOOT = 48, 20, 2  # of a scene, and of the table in front of it
_FIGURE = 12.0, 13.5
_CASE, _KEYS, _FOLDER = tint(0xC9CFD8), tint(0x4A4656), tint(0xF7B733)
_CARD_SIDE, _TABLE_SIDE = tint(0x3F7BD0), tint(0xFBE9C6)
_STEPS = ((0, 0), (1, 0), (2, 0), (1, 1), (2, 1), (2, 2))  # the shape on the card
_BRICKS = {
    Colour.RED: ((0, 0), (1, 0)),
    Colour.GREEN: ((2, 0), (2, 1), (1, 1)),
    Colour.BLUE: ((2, 2),),
}


class _Player(NamedTuple):
    x: float
    yaw: float
    mood: Mood


class _Scene(NamedTuple):
    props: Prop
    architect: _Player = _Player(-18, -24, Mood.THINK)
    builder: _Player = _Player(18, 24, Mood.WORK)


def draw_secrecy(page: Page, rect: Rect, way: Secrecy, pair: Sequence[str]) -> None:
    """Draw a way on the foot of a box, with the characters of the architect and the builder."""
    zoom = round(min(rect.w / _WIDE, rect.h / _HIGH), 1)
    scene, x, floor = _scenes()[way], rect.centre[0], rect.bottom - _FOOT * zoom
    shade = Rect.around((x, floor + 0.3 * zoom), (_WIDE - 5) * zoom, 1.6 * zoom)
    page.add(Box(shade, faded(theme.SHADE, 0.28), zoom, blur=zoom))
    page.add(Model(_shot(way, zoom), (x, floor - 0.6 * zoom)))
    for player, id in zip((scene.architect, scene.builder), pair, strict=True):
        wide, high = (zoom * cubes for cubes in _FIGURE)
        place = Rect(x + player.x * zoom - wide / 2, floor + 1.2 * zoom - high, wide, high)
        draw_character(page, place, id, player.mood, yaw=player.yaw)


@lru_cache(maxsize=16)
def _shot(way: Secrecy, zoom: float) -> Shot:
    return Shot(Camera((0, 0, 0), 0, 14, zoom, 120), _scenes()[way].props)


@cache
def _scenes() -> dict[Secrecy, _Scene]:
    card, bricks = _card(), _bricks()
    shared = *_placed(card, (-5.5, 5, 1)), *_placed(bricks, (6, 5, 1))
    folder = _block(range(-1, 0), range(18), range(1, 10), _FOLDER)
    wide_monitor = *_monitor(22, 13, _CARD_SIDE, _TABLE_SIDE), *shared
    card_monitor = *_monitor(13, 13, _CARD_SIDE), *_placed(card, (0, 5, 1))
    table_monitor = *_monitor(13, 13, _TABLE_SIDE), *_placed(bricks, (0, 5, 1))
    card_laptop = *_laptop(13, _CARD_SIDE), *_placed(card, (0, 3, 1))
    table_laptop = *_laptop(13, _TABLE_SIDE), *_placed(bricks, (0, 3, 1))
    shared_laptop = *_laptop(22, _CARD_SIDE, _TABLE_SIDE), *_placed(shared, (0, -2, 0))
    phone = *_screen(11, 16, _CARD_SIDE, case=_KEYS), *_placed(card, (0, 4, 1))
    hand = (
        *_placed(_card_back(), (-1.8, 0.6, -2), tilt=20),
        *_placed(_card_back(), (1.8, 0.6, -3), tilt=-20),
        *_placed(card, (0, 0.5, 0), size=1.15),
    )
    link = (
        piece
        for x, y in ((-6, 13.2), (-3.2, 14.9), (0, 15.5), (3.2, 14.9), (6, 13.2))
        for piece in _placed((plastic(Colour.YELLOW, ((0, 0, 0),)),), (x - 0.7, y, 0), size=1.4)
    )
    beside = _placed(table_monitor, (6.5, 0, 0), yaw=16)
    return {
        Secrecy.DIVIDER: _Scene(_placed((*wide_monitor, folder), (0, 0, 0), yaw=-9)),
        Secrecy.PEEK: _Scene(
            _placed(shared_laptop, (-0.5, 0, 0), yaw=-12), builder=_Player(18, -125, Mood.IDLE)
        ),
        Secrecy.WINDOW: _Scene(
            (
                *_placed(card_monitor, (-6.5, 0, 0), yaw=-36),
                *_placed(table_monitor, (6.5, 0, 0), yaw=36),
            )
        ),
        Secrecy.PHONE: _Scene((*_placed(phone, (-7.5, 0.5, 2), -24, 6, 0.85), *beside)),
        Secrecy.PRINTED: _Scene((*_placed(hand, (-6.5, 1, 4), yaw=-16), *beside)),
        Secrecy.FRIEND: _Scene(
            (
                *_placed(card_laptop, (-8, 0, 0), yaw=-24, size=0.85),
                *_placed(table_laptop, (8, 0, 0), yaw=24, size=0.85),
                *link,
            )
        ),
    }


def _placed(prop: Prop, at: Vec3, yaw: float = 0, tilt: float = 0, size: float = 1) -> Prop:
    """Lean a prop to the left, turn it to the right, and put its origin at a place."""
    pose = Pose(shift=at, degrees=yaw, scale=size)
    if tilt:
        pose = Pose(axis=(0, 0, 1), degrees=tilt, then=pose)
    return tuple(replace(piece, pose=_followed(piece.pose, pose)) for piece in prop)


def _followed(first: Pose | None, last: Pose) -> Pose:
    if first is None or first == AT_REST:
        return last
    return replace(first, then=_followed(first.then, last))


def _block(xs: range, ys: range, zs: range, paint: Tint) -> Piece:
    return Piece(ordered(product(xs, ys, zs)), paint, Material.FIGURE)


def _centred(width: int, *pieces: Piece) -> Prop:
    return _placed(pieces, (-width / 2, 0, 0))


def _screen(width: int, height: int, *grounds: Tint, case: Tint = _CASE) -> Prop:
    """Return a frame round one ground, or round two side by side."""
    rim = (
        (x, y, 0)
        for x, y in product(range(width), range(height))
        if x in (0, width - 1) or y in (0, height - 1)
    )
    part = (width - 2) // len(grounds)
    panes = (
        _block(range(1 + n * part, 1 + (n + 1) * part), range(1, height - 1), range(1), ground)
        for n, ground in enumerate(grounds)
    )
    return _centred(width, Piece(ordered(rim), case, Material.FIGURE), *panes)


def _monitor(width: int, height: int, *grounds: Tint) -> Prop:
    foot = _block(range(8), range(1), range(-1, 3), _CASE)
    neck = _block(range(3, 5), range(1, 3), range(1), _KEYS)
    return *_centred(8, foot, neck), *_placed(_screen(width, height, *grounds), (0, 3, 0))


def _laptop(width: int, *grounds: Tint) -> Prop:
    base = _block(range(width), range(1), range(8), _CASE)
    keys = _block(range(1, width - 1), range(1), range(2, 6), _KEYS)
    lid = _placed(_screen(width, 13, *grounds), (0, 1, 0))
    return *_centred(width, base), *_placed(_centred(width, keys), (0, 0.3, 0)), *lid


def _card() -> Prop:
    shape = Piece(
        ordered((x, y, 0) for x, y in _STEPS), blend(PAPER, theme.SHADE, 0.3), Material.PAPER
    )
    sheet = _block(range(7), range(9), range(1), theme.WHITE)
    value = _block(range(1), range(1), range(1), theme.ARCHITECT)
    return (
        *_centred(7, sheet),
        *_placed((shape,), (-2.4, 1.2, 0.1), size=1.6),
        *_placed((value,), (-2.8, 6.6, 0), size=1.5),
    )


def _card_back() -> Prop:
    return _screen(7, 10, theme.BUILDER, case=theme.WHITE)


def _bricks() -> Prop:
    pieces = (
        plastic(colour, ordered((x, y, 0) for x, y in cells)) for colour, cells in _BRICKS.items()
    )
    return _placed(tuple(pieces), (-3.6, 0, 0), size=2.4)
