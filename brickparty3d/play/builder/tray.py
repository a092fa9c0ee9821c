"""Draws the tray of free bricks: a slot for each shape, and a pip for each colour still there."""

import math
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.cubes import Cube, extent
from brickparty3d.play.builder.colour_pips import draw_pip
from brickparty3d.play.builder.controller import BuildController
from brickparty3d.scene.camera import Camera
from brickparty3d.scene.items import Box, Item, Model, Piece, Shot
from brickparty3d.scene.paints import brick_piece, faded
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import panel

_PIP_ROW, _PIP_BLOCK, _WIDEST_ROW = 28, 32, 72
_NARROW = 58  # a slot with less room than this has its pips in a block
_COLOURS = list(Colour)
# Slots are as many cubes wide as their bricks, so that all nine are drawn to one scale.
_LEAST_CUBES = 2.6
_WIDTHS = {shape: max(_LEAST_CUBES, extent(upright(shape))[0]) for shape in Shape}
_LEFTS = dict(zip(Shape, accumulate(_WIDTHS.values(), initial=0.0), strict=False))
_ALL_CUBES = sum(_WIDTHS.values())


class Reach(NamedTuple):
    """Says what a press on the tray would take."""

    brick: Brick
    by: Cube | None


class Loss(NamedTuple):
    """Says when another team took the brick that lay on top in a slot."""

    shape: Shape
    at: float


class Tray:
    """Draws the pool, remembers which colour lies on top, and finds what the pointer is on."""

    def __init__(self, controller: BuildController) -> None:
        self._controller = controller
        self.rect = Rect(0, 0, 0, 0)
        self.missing: Shape | None = None  # The game has none of this shape.
        self.offers_colours = True  # Where colour counts for nothing, the tray picks it.
        # Neighbours start in different colours, so that all four get used without a thought.
        self._favourites = {shape: _COLOURS[i % 4] for i, shape in enumerate(Shape)}
        self._suggested: Brick | None = None
        self.avoided: Colour | None = None  # The tray never turns this colour up by itself.
        self.last_loss: Loss | None = None
        self._pool: tuple[Brick, ...] = ()
        self._drawn: tuple[object, list[Item]] = None, []

    def slot(self, shape: Shape) -> Rect:
        return _slots(self.rect)[shape]

    @property
    def _cube(self) -> float:
        """Return the width of one cube in the tray."""
        return (self.rect.w - 16) / _ALL_CUBES

    @property
    def _narrowest(self) -> float:
        return self._cube * _LEAST_CUBES

    def pip(self, brick: Brick) -> Rect:
        """Return the place of the dot that stands for one brick under its shape."""
        slot = self.slot(brick.shape)
        if self._narrowest < _NARROW:
            rows = 2 if slot.h > 2 * _PIP_BLOCK else 1
            block = aligned(slot.inset(-2), _PIP_BLOCK, self._small_pips_height(slot), down=1)
        else:
            rows, block = 1, aligned(slot, min(self._narrowest - 6, _WIDEST_ROW), _PIP_ROW, down=1)
        return grid(block, len(Colour) // rows, rows, gap=0)[_COLOURS.index(brick.colour)]

    def shown(self, shape: Shape) -> Brick:
        """Return the brick that lies on top in a shape's slot."""
        first = _COLOURS.index(self._favourites[shape])
        bricks = [Brick(shape, colour) for colour in _COLOURS[first:] + _COLOURS[:first]]
        bricks[1:] = sorted(bricks[1:], key=lambda brick: brick.colour is self.avoided)
        table = self._controller.table
        ours = {table.held, *(laid.brick for laid in table.structure)}
        there = ours if shape in table.barred else table.pool
        return next((brick for brick in bricks if brick in there), bricks[0])

    def follow_pool(self, now: float) -> None:
        """Note a top brick that another team has taken. The next stays on top if it comes back."""
        table = self._controller.table
        if table.pool == self._pool:
            return
        for brick in set(self._pool) - {*table.pool, *table.own_bricks}:
            was_on_top = brick.colour is self._favourites[brick.shape]
            if was_on_top and (following := self.shown(brick.shape)) in table.pool:
                self.show(following)
                self.last_loss = Loss(brick.shape, now)
        self._pool = table.pool

    def show(self, brick: Brick) -> None:
        self._favourites[brick.shape] = brick.colour

    def suggest(self, shape: Shape | None, colour: Colour | None) -> None:
        """Put the brick that is pointed at on top. Only once, so the builder may choose another."""
        brick = Brick(shape, colour) if shape and colour else None
        if brick and brick != self._suggested:
            self.show(brick)
        self._suggested = brick

    def next_colour(self, shape: Shape, way: int) -> None:
        left = [brick for brick in self._controller.table.pool if brick.shape is shape]
        if (shown := self.shown(shape)) in left:
            self.show(left[(left.index(shown) + way) % len(left)])

    def reach(self, pointer: Point) -> Reach | None:
        shape = next((s for s, slot in _slots(self.rect).items() if slot.has(pointer)), None)
        if shape is None:
            return None
        for brick in self._pips(shape):
            if self.pip(brick).has(pointer):
                return Reach(brick, None)
        model = self._model(self.shown(shape))
        cubes = model.shot.pieces[0].cubes
        middles = model.shot.camera.project(
            [(x + 0.5, y + 0.5, z + 0.5) for x, y, z in cubes], model.at
        )
        _, nearest = min(zip((math.dist(pointer, m) for m in middles), cubes, strict=True))
        return Reach(self.shown(shape), nearest)

    def draw(self, page: Page, lit: Brick | None) -> None:
        # The items are cached, or making a hundred of them would be most of the work of a drag.
        hand, facing = self._controller.hand, self._controller.camera.facing
        turns = [hand.in_tray(shape, facing) for shape in self._favourites]
        colours = dict(self._favourites), self.avoided
        state = self.rect, self._controller.table, lit, turns, facing, colours
        if state == self._drawn[0]:
            page.add(*self._drawn[1])
            return
        first = len(page.items)
        self._draw_slots(page, lit)
        self._drawn = state, page.items[first:]

    def _draw_slots(self, page: Page, lit: Brick | None) -> None:
        table = self._controller.table
        panel(page, self.rect)
        for shape in Shape:
            free, top, pips = shape not in table.barred, self.shown(shape), self._pips(shape)
            if lit and lit.shape is shape:
                page.add(Box(self.slot(shape), theme.SAND, 11))
                top = lit if free and lit in table.pool else top
            elif not pips:
                page.add(Box(self.slot(shape).inset(2), faded(theme.SAND, 0.45), 11))
            page.add(self._model(top, opacity=1 if free and top in table.pool else 0.2))
            if shape is self.missing:
                _missing_sign(page, self.slot(shape))
                continue
            for brick in pips:
                opacity = 1 if free and brick.colour is not self.avoided else 0.25
                draw_pip(page, brick.colour, self.pip(brick), brick in table.pool, opacity)

    @property
    def has_pips(self) -> bool:
        """Say whether there are colours to choose from.

        With one brick of each shape there are none.
        """
        table = self._controller.table
        bricks = (*table.pool, *(laid.brick for laid in table.structure))
        has_several = not bricks or len(bricks) > len({brick.shape for brick in bricks})
        return self.offers_colours and has_several

    def _small_pips_height(self, slot: Rect) -> float:
        return _PIP_BLOCK if slot.h > 2 * _PIP_BLOCK else _PIP_BLOCK / 4

    def _pips(self, shape: Shape) -> list[Brick]:
        return [Brick(shape, colour) for colour in Colour] if self.has_pips else []

    def _model(self, brick: Brick, opacity: float = 1) -> Model:
        slot, view = self.slot(brick.shape), self._controller.camera.facing
        below = _PIP_ROW if self.has_pips else 7
        room = slot.band(5, slot.h - below - 3).inset(5, 3)
        if self._narrowest < _NARROW:
            pips = self._small_pips_height(slot) if self.has_pips else 0
            room = slot.band(0, slot.h - pips).inset(2, 0)
        cubes = self._controller.hand.in_tray(brick.shape, view)
        zoom = round(min(23, self._cube - (slot.w - room.w) / 3 - 1), 1)
        piece = brick_piece(brick, cubes, self._controller.colourful)
        shot = _shot(piece, 90 * view.quarters, round(room.w), round(room.h), zoom)
        return Model(shot, room.centre, opacity=opacity)


@lru_cache(maxsize=8)
def _slots(tray: Rect) -> dict[Shape, Rect]:
    x, y, w, h = tray.inset(8, 6)
    cube = w / _ALL_CUBES
    return {shape: Rect(x + cube * _LEFTS[shape], y, cube * _WIDTHS[shape], h) for shape in Shape}


@lru_cache(maxsize=128)
def _shot(piece: Piece, yaw: float, w: float, h: float, zoom: float) -> Shot:
    camera = Camera((0, 0, 0), yaw + 16, 24).framing(piece.cubes, w, h, most=zoom)
    return Shot(camera, (piece,))


def _missing_sign(page: Page, slot: Rect) -> None:
    picture, label = vbox(slot.inset(2), FILL, theme.WIDE, gap=0)
    page.add(Box(slot.inset(2), theme.BAD, 11, outline=2.5), Box(label, theme.BAD, 11))
    icons.cross(Sketch(page, picture.centre, min(picture.w, picture.h), theme.BAD))
    page.text(tr("Missing"), label.inset(2), theme.TINY, theme.CREAM, bold=True)
