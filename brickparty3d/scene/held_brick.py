"""Draws the held brick, hovering over its ghost with dashed lines down to it."""

import math
from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.cubes import Cubes, bounds, extent, heights, shifted
from brickparty3d.bricks.structure import Laid, Landing, Structure
from brickparty3d.scene.aim import Sight
from brickparty3d.scene.camera import Camera, Ray, Vec3, box_corners
from brickparty3d.scene.hand import Grip
from brickparty3d.scene.items import (
    Item,
    Material,
    Model,
    Piece,
    Polyline,
    Pose,
    Shadow,
    Shot,
    Tint,
)
from brickparty3d.scene.motion import FRAME, Glide, Moment, ease_out, mix
from brickparty3d.scene.paints import (
    MISSING,
    REFUSED,
    blend,
    brick_piece,
    crossed,
    glass,
    paint_of,
    pieces_of,
)
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.scene.table_animation import HOVER

TURN_SECONDS, _GROW_SECONDS = 0.13, 0.14
_GRABBED = (0.5, 0.5, 0.5)
_DASH = 9
_LEAST_HOVER, _HOVER_STEP = 0.3, 0.2
_STUD = 0.2
_EDGE = 4  # A held brick stays this far inside its pane.


class HeldBrickItems(NamedTuple):
    ghost: list[Item]  # These are drawn on the table.
    brick: list[Item]  # These are drawn over everything, including the tray.
    foot: Point  # A message about the brick goes here, on the table in front of it.


class HeldBrick:
    """Animates one held brick. Make a new one for each brick that is picked up."""

    def __init__(
        self, now: float, grip: Grip, lifted_from: Vec3 | None, colourful: bool = False
    ) -> None:
        self._grip, self._colourful = grip, colourful
        self._place = Glide(0.11)
        self._aside = Glide(0.11)
        self._turned_at = -math.inf
        self._grown_at = -math.inf if lifted_from else now
        self._seen_at: Vec3 = lifted_from or (0, 0, 0)
        if lifted_from:
            self._place.jump(*lifted_from)

    def as_last_seen(self) -> Laid:
        x, y, z = map(round, self._seen_at)
        return Laid(self._grip.brick, shifted(self._grip.cubes, (x, y, z)))

    def draw(
        self,
        moment: Moment,
        sight: Sight,
        clip: Rect,
        pointer: Point,
        grip: Grip,
        landing: Landing | None,
        structure: Structure,
    ) -> HeldBrickItems:
        if grip != self._grip:
            self._grip, self._turned_at = grip, moment.now - FRAME
        camera, at = sight
        if landing:
            x, y, z = (a - b for a, b in zip(landing.cubes[0], grip.cubes[0], strict=True))
            goal: Vec3 = (x, y + hover_over(sight, clip, landing.cubes), z)
        else:
            goal = under_pointer(sight, pointer)
        ax, ay = self._aside.towards(moment, *into_the_pane(sight, clip, grip.cubes, goal, landing))
        px, py, pz = self._place.towards(moment, *goal)
        self._seen_at = px, py, pz
        in_the_way = hiding(camera, structure, landing.cubes) if landing else structure
        others = tuple(laid for laid in structure if laid not in in_the_way)
        standing = pieces_of(others, colourful=self._colourful)
        piece = brick_piece(grip.brick, grip.cubes, self._colourful, self._pose(moment))
        is_aside = bool(ax or ay)
        held = Shot(camera, (piece,), (), () if is_aside else standing)
        brick: list[Item] = [Model(held, (at[0] + ax, at[1] + ay), clip)]
        [(across, down)] = camera.project([(goal[0] + 0.5, 0, goal[2] + 0.5)], at)
        foot = across, down + 1.4 * camera.zoom
        if not landing:
            return HeldBrickItems([], brick, foot)
        paint = REFUSED if landing.fault else paint_of(grip.brick, self._colourful)
        ghost = Piece(landing.cubes, paint, Material.STRIPED if landing.fault else Material.GHOST)
        shot = Shot(camera, (ghost, *crossed(landing.at_fault)), (), standing, x_ray=True)
        footprint = tuple(cube for cube in landing.cubes if cube[1] == 0)
        lag = px - x, py - y, pz - z
        lines = plumb_lines(sight, landing.cubes, lag, blend(paint, (0, 0, 0, 1), 0.25))
        shadow = Shadow(footprint, camera, at, clip, 0.45)
        # The glass comes after the ghost, so that the ghost is seen to be behind it.
        panes = glass(in_the_way, self._colourful)
        clear = Model(Shot(camera, panes, (), standing if in_the_way else ()), at, clip)
        lines = [] if is_aside else _inside(lines, clip)
        return HeldBrickItems([shadow, Model(shot, at, clip), clear], [*lines, *brick], foot)

    def preview(self, sight: Sight, clip: Rect, turned: Cubes) -> Model:
        """Return an outline of the brick, where it is, as a turn would leave it."""
        piece = Piece(
            turned, MISSING, Material.HOLLOW, pose=Pose(self._seen_at, _GRABBED, scale=1.03)
        )
        return Model(Shot(sight.camera, (piece,)), sight.at, clip)

    def _pose(self, moment: Moment) -> Pose:
        size = mix(0.55, 1, ease_out(moment.progress(self._grown_at, _GROW_SECONDS)))
        to_go = 1 - ease_out(moment.progress(self._turned_at, TURN_SECONDS))
        if turn := self._grip.turn:
            x, y, z = (float(axis == turn.axis) for axis in range(3))
            return Pose(self._seen_at, _GRABBED, (x, y, z), -90 * turn.quarters * to_go, size)
        return Pose(self._seen_at, _GRABBED, scale=size * (1 - 0.2 * to_go))


@lru_cache(maxsize=16)
def hiding(camera: Camera, structure: Structure, ghost: Cubes) -> Structure:
    """Return the bricks that hide the middle of a ghost's cube, or the place where it rests."""
    floor = bounds(ghost)[0][1]
    points = [(x + 0.5, y + (0.1 if y == floor else 0.5), z + 0.5) for x, y, z in ghost]
    cubes = [cube for laid in structure for cube in laid.cubes]
    in_front = {cube for at in points for cube in Ray.between(at, camera.eye).all_of(cubes)}
    return tuple(laid for laid in structure if not in_front.isdisjoint(laid.cubes))


@lru_cache(maxsize=8)
def hover_over(sight: Sight, clip: Rect, ghost: Cubes) -> float:
    """Return how high a brick hovers: higher if it is tall, and lower near the picture's top."""
    hover = HOVER + min(extent(ghost)[1] - 1, 1)
    while hover > _LEAST_HOVER and on_page(sight, ghost, (0, hover, 0)).y < clip.y + _EDGE:
        hover -= _HOVER_STEP
    return hover


def into_the_pane(sight: Sight, clip: Rect, cubes: Cubes, at: Vec3, ghost: Landing | None) -> Point:
    """Return how far a held brick must move on the page to be whole in its pane."""
    rect, room = on_page(sight, cubes, at), clip.inset(_EDGE)
    down = max(room.y - rect.y, 0) + min(room.bottom - rect.bottom, 0)
    across = 0.0
    hides_a_fault = ghost and ghost.fault and hover_over(sight, clip, ghost.cubes) < 1
    if hides_a_fault or (ghost and down > _LEAST_HOVER * sight.camera.zoom):
        # So low down it would cover its ghost, so it waits beside it.
        across = math.copysign(rect.w + _EDGE, room.centre[0] - rect.centre[0])
    return min(max(across, room.x - rect.x), room.right - rect.right), down


@lru_cache(maxsize=32)
def on_page(sight: Sight, cubes: Cubes, shift: Vec3 = (0, 0, 0)) -> Rect:
    """Return the rectangle that some cubes cover, with their studs."""
    dx, dy, dz = shift
    points = ((x + dx, y + dy, z + dz) for x, y, z in _corners(cubes))
    return Rect.holding(sight.camera.project(points, sight.at))


@lru_cache(maxsize=16)
def _corners(cubes: Cubes) -> frozenset[Vec3]:
    return frozenset(corner for cube in cubes for corner in box_corners([cube], _STUD))


def under_pointer(sight: Sight, pointer: Point) -> Vec3:
    """Return where the grabbed cube must be to appear under the pointer, slightly enlarged."""
    origin, direction = sight.ray(pointer)
    far = sight.camera.distance - 4
    x, y, z = (o + far * d - 0.5 for o, d in zip(origin, direction, strict=True))
    return x, y, z


def plumb_lines(sight: Sight, cubes: Cubes, lag: Vec3, paint: Tint) -> list[Polyline]:
    """Return dashes from the hovering brick down to the outer corners of its ghost."""
    lines = []
    for x, z, bottom, top in _outer_corners(cubes):
        if bottom + lag[1] > top:
            head = (x + lag[0], bottom + lag[1], z + lag[2])
            start, end = sight.camera.project([(x, top, z), head], sight.at)
            lines += dashes(start, end, paint)
    return lines


@lru_cache(maxsize=8)
def _outer_corners(cubes: Cubes) -> list[tuple[int, int, int, int]]:
    """Return the x, z, bottom and top of each upright edge that has no neighbouring column."""
    tops = heights(cubes)
    return [
        (x + dx, z + dz, min(y for cx, y, cz in cubes if (cx, cz) == (x, z)), top)
        for (x, z), top in tops.items()
        for dx, dz in ((0, 0), (0, 1), (1, 0), (1, 1))
        if (x + 2 * dx - 1, z) not in tops and (x, z + 2 * dz - 1) not in tops
    ]


def dashes(start: Point, end: Point, paint: Tint) -> list[Polyline]:
    length = math.dist(start, end)

    def along(far: float) -> Point:
        share = min(far / length, 1)
        return mix(start[0], end[0], share), mix(start[1], end[1], share)

    return [Polyline((along(d), along(d + 4)), 1.6, paint) for d in range(2, int(length), _DASH)]


def _inside(lines: list[Polyline], clip: Rect) -> list[Polyline]:
    return [line for line in lines if all(map(clip.has, line.points))]
