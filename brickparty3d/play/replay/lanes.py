"""Draws builders' tables that are only watched, side by side, for replays, races and the arena."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import GRID, Cubes
from brickparty3d.bricks.structure import Laid, Landing
from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.widgets.shape_card import card_back, small_card
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.items import Box, Material, Model, Piece, Pose, Shadow, Shot, Tabletop, Tint
from brickparty3d.scene.orbit_camera import OrbitCamera
from brickparty3d.scene.paints import REFUSED, cubes_of, paint_of, pieces_of
from brickparty3d.scene.rect import Rect
from brickparty3d.scene.table_animation import HOVER, TableAnimation
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, grid, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import ink_on, pill

NEWS_HEIGHT = 40
_PLATE_HEIGHT, _TOP_PLATE_WIDTH, _FOOT_PLATE_WIDTH = 48, 270, 340
_CARD_WIDTH, _CARD_TOP = 150, 64
_CARD_SHARE, _CARD_SHAPE = 0.39, 1.15  # its greatest share of a lane, and its height in widths

_CLOSE_UP = 4  # steps of the zoom


class WatchedLane(NamedTuple):
    """A lane is what is shown of one builder at one moment."""

    table: TableView
    name: str = ""
    tint: Tint | None = None  # without one, the name is on a small plain label
    news: str = ""
    news_tint: Tint = theme.GOLD
    coming: Laid | None = None  # where the held brick will be laid
    card: Card | None = None
    face_down: bool = False
    refused: bool = False  # the held brick may not stay there
    marks: tuple[Piece, ...] = ()  # see-through pieces, such as a hint's

    def with_ghost(self, ghost: Landing | None) -> "WatchedLane":
        if not (ghost and self.table.held):
            return self
        return self._replace(coming=Laid(self.table.held, ghost.cubes), refused=bool(ghost.fault))


class LaneStyle(NamedTuple):
    """A style says how the lanes are arranged, and where their labels go."""

    mat: tuple[float, float]  # its top and its height, as shares of the lane's height
    most_in_a_row: int = 4  # more lanes than this go in two rows
    gap: float = 0  # without a gap, a cream line divides the lanes
    indent: float = 0  # the room that the mat and the labels leave at the left
    names_below: bool = False
    small_news: bool = False
    news_align: float = 0.5


class Lanes:
    """Draws lanes, and keeps each one's camera and falling bricks from frame to frame."""

    def __init__(self) -> None:
        self.colourful = False  # Each shape is drawn in a colour of its own. Set it before drawing.
        self.cameras: defaultdict[int, OrbitCamera] = defaultdict(
            partial(OrbitCamera, closes_in=False)
        )
        self._close_ups: dict[int, Cubes] = {}
        self._bricks: defaultdict[int, TableAnimation] = defaultdict(
            lambda: TableAnimation(self.colourful)
        )

    def close_up(self, lane: int, shape: Cubes) -> None:
        """Frame a lane for the shape that will stand there, so that its camera need not move."""
        self._close_ups[lane] = shape
        self.cameras[lane].zoom(_CLOSE_UP)

    def orbit(self, yaw: float, pitch: float, dragged: bool = False) -> None:
        for camera in self.cameras.values():
            camera.orbit(yaw, pitch, dragged)

    def reset(self) -> None:
        for camera in self.cameras.values():
            camera.reset()

    def skip_animation(self) -> None:
        """Say that the next picture does not follow from the last, so nothing falls or flies."""
        self._bricks.clear()

    def draw(
        self, page: Page, room: Rect, lanes: Sequence[WatchedLane], style: LaneStyle
    ) -> list[Rect]:
        """Draw the lanes, and return the rectangle of each."""
        rows = 1 if len(lanes) <= style.most_in_a_row else 2
        cells = grid(room, math.ceil(len(lanes) / rows), rows, style.gap)
        top, height = style.mat
        for n, (lane, cell) in enumerate(zip(lanes, cells, strict=False)):
            inner = cell.indented(style.indent)
            self._draw_table(page, n, cell, inner.band(cell.h * top, cell.h * height), lane)
            if cell.x > room.x and not style.gap:
                page.add(Box(aligned(cell, theme.TIGHT, across=0), theme.CREAM))
            if cell.y > room.y and not style.gap:
                page.add(Box(aligned(cell, height=theme.TIGHT, down=0), theme.CREAM))
            _draw_labels(page, inner.inset(theme.SPACE), lane, style)
        return cells

    def _draw_table(self, page: Page, n: int, wood: Rect, mat: Rect, lane: WatchedLane) -> None:
        shape = self._close_ups.get(n) or cubes_of(lane.table.structure)
        sight = self.cameras[n].sight(page, mat, shape)
        page.add(Tabletop(wood, *sight, (GRID, GRID), page.mat))
        self.draw_bricks(page, n, sight, lane, mat, wood)

    def draw_bricks(
        self, page: Page, n: int, sight: Sight, lane: WatchedLane, mat: Rect, wood: Rect | None
    ) -> None:
        """Draw a lane's structure and its hovering brick. Shadows fall only on `wood`."""
        structure, bricks = lane.table.structure, self._bricks[n]
        pieces_in = partial(pieces_of, colourful=self.colourful)
        bricks.follow(page.now, structure, lane.table.held)
        standing = bricks.standing(page, sight, wood or page.rect)
        page.add(*(item for item in standing if wood or not isinstance(item, Shadow)))
        page.add(*bricks.leaving(page, sight, lambda _: mat.at(0.5, 1)))
        if lane.marks:
            shot = Shot(sight.camera, lane.marks, behind=pieces_in(structure), x_ray=True)
            page.add(Model(shot, sight.at, wood))
        if coming := lane.coming:
            ghost = Piece(coming.cubes, paint_of(coming.brick, self.colourful), Material.GHOST)
            if lane.refused:
                ghost = Piece(coming.cubes, REFUSED, Material.STRIPED)
            for pieces in ((ghost,), pieces_in((coming,), Pose(shift=(0, HOVER, 0)))):
                shot = Shot(sight.camera, pieces, behind=pieces_in(structure))
                page.add(Model(shot, sight.at, wood))


def _draw_labels(page: Page, room: Rect, lane: WatchedLane, style: LaneStyle) -> None:
    if lane.card:
        width = min(_CARD_WIDTH, room.w * _CARD_SHARE)
        below_name = room.moved(theme.GAP, _CARD_TOP)
        place = aligned(below_name, width, width * _CARD_SHAPE, across=0, down=0)
        if lane.face_down:
            card_back(page, place)
        else:
            small_card(page, lane.card, place)
    if lane.tint:
        width = min(page.measure(lane.name, theme.BODY, True) + 2 * theme.EDGE, _TOP_PLATE_WIDTH)
        plate = aligned(room, width, _PLATE_HEIGHT, across=0, down=0)
        if style.names_below:
            room, foot = vbox(room, FILL, _PLATE_HEIGHT)
            plate = aligned(foot, _FOOT_PLATE_WIDTH)
        name_plate(page, lane.name, plate, lane.tint, ink_on(lane.tint))
    elif lane.name:
        top = aligned(room, height=theme.SMALL_CONTROL, down=0)
        pill(page, lane.name, top, theme.CREAM, theme.INK, size=theme.SMALL)
    if lane.news:
        size = theme.SMALL if style.small_news else theme.BODY
        height = theme.SMALL_CONTROL if style.small_news else NEWS_HEIGHT
        foot = aligned(room, height=height, down=1)
        pill(page, lane.news, foot, lane.news_tint, theme.INK, style.news_align, size)
