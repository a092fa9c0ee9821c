"""Picks the column of the mat that the pointer aims at."""

import math
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Column, Cube, Cubes, bounds, heights
from brickparty3d.scene.camera import Camera, Ray, Vec3
from brickparty3d.scene.hand import Hand, Row
from brickparty3d.scene.rect import Point

# The ghost stays while its column is within this many layout units, so it cannot flicker.
_STEADY = 3.5
_NEAR_MAT = 1.2  # Pointing this many cells beyond the mat's edge still picks the edge.
# A refused brick goes to a place that fits, if the pointer is within this many cells of it.
_SNAP = 0.45
_CLIMB = 0.3  # A step up or down counts as this far, so a brick never snaps off a high edge.
# Where tops overlap on screen, the one whose middle is nearest wins. These handicaps, in cells,
# favour a top that can be seen, one at the structure, and one where the brick fits.
_HIDDEN, _HIDDEN_AND_APART, _REFUSED = 0.15, 0.4, 0.2
# Any part of a brick's top that can be seen counts as this near its middle, which may be hidden.
_SEEN = 0.27
# A wall's row claims this many cells of the rows in front of it and behind it.
_ROW_PULL = 0.55
# All the air above a row picks that row, and so does the air this far beside it. A first brick may
# yet become a solid, so the mat beside it stays easy to point at.
_BESIDE_A_WALL, _BESIDE_ONE_BRICK = 4, 1
_SKY = 2 * GRID
_AIR = 3  # With no mat behind them, this many cubes of air over a top pick that top.
_FACING = 0.5  # A ray that crosses a row less squarely sees it from its end, or from above.
_LEAP = 2  # A brick leaps if a taller neighbour carries it this far above the place pointed at.
# A brick leaps once the pointer is this far from the middle of a top, towards the taller
# neighbour. The second figure is for a brick that is lying low already.
_LEAPS_FROM, _STAYS_LOW_UNTIL = -0.2, 0.3
_MOST_IN_A_BRICK = 4
_AROUND = tuple(product((-1, 0, 1), repeat=2))

Fits = Callable[[Column], bool]
# Every move of the pointer asks these about the same structure several times.
_tops, _bounds = lru_cache(maxsize=8)(heights), lru_cache(maxsize=8)(bounds)


class Sight(NamedTuple):
    """Holds a camera, and where on the page its target appears."""

    camera: Camera
    at: Point

    def ray(self, pointer: Point) -> Ray:
        return self.camera.ray(pointer, self.at)

    def top_of(self, column: Column, built: Cubes) -> Point:
        """Return where the middle of whatever faces up in a column appears on the page."""
        middle = column[0] + 0.5, _tops(built).get(column, 0), column[1] + 0.5
        return self.camera.project([middle], self.at)[0]


class _Spot(NamedTuple):
    """Holds a place on the mat, in cells, and the steps that a refused brick may take from it."""

    x: float
    z: float
    steps: tuple[tuple[int, ...], ...] = _AROUND
    height: float | None = None  # The pointer is this high on a wall's face, or else on a top.

    @property
    def column(self) -> Column:
        return min(max(math.floor(self.x), 0), GRID - 1), min(max(math.floor(self.z), 0), GRID - 1)


def aim(
    sight: Sight,
    pointer: Point,
    laid: Collection[Cube],
    current: Column | None = None,
    wall: bool = True,
    hand: Hand | None = None,
    settles: bool = True,
) -> Column | None:
    """Return the column for the hand, or None when the pointer is away from the mat.

    With `wall`, a structure that stands in one row pulls the pointer towards that row. With
    `settles`, a brick moves aside rather than land far above the pointer.
    """
    built, (x, y) = tuple(laid), pointer
    fits: Fits = hand.fits if hand else lambda column: True

    def pointed_at(point: Point) -> Column | None:
        ray = sight.ray(point)
        across = _row_axis(ray, built) if wall and built else None
        spot = _on_a_top(ray, built, fits) if across is None else _in_a_row(ray, built, across)
        if spot and not all(-_NEAR_MAT <= n <= GRID + _NEAR_MAT for n in spot[:2]):
            spot = None
        if across is None and not (spot and _is_at(built, spot.column)):
            # Far behind the structure is seldom meant, and off the mat behind it never is.
            is_on_mat = spot and all(0 <= n <= GRID for n in spot[:2])
            cube = ray.first_of(built if is_on_mat else _with_air(built))
            if cube and hand and settles and (hook := _hooked(cube, built, hand)):
                return hook
            spot = _Spot(cube[0] + 0.5, cube[2] + 0.5) if cube and not is_on_mat else spot
        if not spot:
            return None
        if hand and hand.row:
            spot = _kept_to(hand.row, ray, spot)
        low = _settled(spot, _tops(built), hand, current) if hand and settles else None
        return low or _snapped(spot, _tops(built), fits)

    column = pointed_at(pointer)
    if current is not None and column != current and (fits(current) or not column):
        nearby = ((x - _STEADY, y), (x + _STEADY, y), (x, y - _STEADY), (x, y + _STEADY))
        if any(pointed_at(point) == current for point in nearby):
            return current
    return column


def is_in_a_row(cubes: Collection[Cube]) -> bool:
    """Say whether cubes could be part of a wall, which is one cube thick."""
    return any(len({cube[axis] for cube in cubes}) <= 1 for axis in (0, 2))


def _is_at(built: Cubes, column: Column) -> bool:
    """Say whether a column is in the structure, or next to it."""
    tops = _tops(built)
    return any((column[0] + dx, column[1] + dz) in tops for dx, dz in _AROUND)


@lru_cache(maxsize=8)
def _with_air(built: Cubes) -> Cubes:
    """Return the structure's columns, each with the air just above it."""
    return tuple((x, y, z) for (x, z), top in _tops(built).items() for y in range(top + _AIR))


def _hooked(cube: Cube, built: Cubes, hand: Hand) -> Column | None:
    """Return where the hand hangs its brick over the top above a cube, if the brick is a hook."""
    x, _, z = cube
    top = _tops(built)[x, z]
    held = {(dx, dz) for dx, _, dz in hand.rest_at((0, 0))}
    for dx, dz in sorted(held, key=lambda d: (math.hypot(*d), d)):
        rest = hand.rest_at(column := (x - dx, z - dz))
        if (x, top, z) in rest and any(y < top for _, y, _ in rest) and hand.fits(column):
            return column
    return None


def _kept_to(row: Row, ray: Ray, spot: _Spot) -> _Spot:
    """Move a spot into the hand's row, to the place there that is under the pointer."""
    if row.at is None or spot.column[row.axis // 2] == row.at:
        return spot
    hit = _on_the_face(ray, row.axis, row.at)
    along = hit[2 - row.axis] if hit else (spot.x if row.axis else spot.z)
    return _in_row(row.axis, along, row.at + 0.5, hit[1] if hit else None)


def _settled(
    spot: _Spot, tops: dict[Column, int], hand: Hand, current: Column | None
) -> Column | None:
    """Return where the hand rests another cube of its brick on the spot, if it would leap here."""
    x, z = column = spot.column

    def underside(cubes: Cubes) -> int:
        return min(cube[1] for cube in cubes if cube[::2] == column)

    high, top = hand.rest_at(column), tops.get(column, 0)
    if not high or underside(high) < top + _LEAP:
        return None
    for dx, dz in sorted({(a - x, b - z) for a, _, b in high}, key=lambda d: (math.hypot(*d), d)):
        aside = x - dx, z - dz
        low = hand.rest_at(aside)
        if not hand.fits(aside) or underside(low) != top or high[0][1] - low[0][1] < _LEAP:
            continue
        if spot.height is None:
            towards = ((spot.x - x - 0.5) * dx + (spot.z - z - 0.5) * dz) / math.hypot(dx, dz)
            is_meant = towards < (_STAYS_LOW_UNTIL if aside == current else _LEAPS_FROM)
        else:
            is_meant = spot.height < (top + underside(high) + 1) / 2
        return aside if is_meant or not hand.fits(column) else None
    return None


def _snapped(spot: _Spot, tops: dict[Column, int], fits: Fits) -> Column:
    """Return the spot's column, or the nearest within reach if only that one takes the brick."""
    x, z = spot.column
    if fits((x, z)):
        return x, z

    def gap(column: Column) -> float:
        offsets = column[0] + 0.5 - spot.x, column[1] + 0.5 - spot.z
        climb = _CLIMB * (tops.get(column, 0) - tops.get((x, z), 0))
        return math.hypot(climb, *(max(0, abs(offset) - 0.5) for offset in offsets))

    near = ((x + dx, z + dz) for dx, dz in spot.steps)
    reached = [each for each in near if gap(each) <= _SNAP and 0 <= min(each) <= max(each) < GRID]
    return next(filter(fits, sorted(reached, key=gap)), (x, z))


def _on_a_top(ray: Ray, built: Cubes, fits: Fits) -> _Spot | None:
    """Return the place on a face that looks up. The ray passes through the sides of bricks."""
    tops = _tops(built)
    rated: list[tuple[float, _Spot]] = []
    for level in {0, *tops.values()}:
        if not (hit := ray.crossing(1, level)):
            continue
        spot = _Spot(hit[0], hit[2])
        if tops.get(column := spot.column, 0) != level:
            continue
        rating = max(abs(spot.x - column[0] - 0.5), abs(spot.z - column[1] - 0.5))
        if level and rating > 0.5:
            continue  # It is beyond the edge of the mat, and not on this brick.
        if _is_hidden(ray.origin, built, column, level):
            rating += _HIDDEN if _is_at(built, column) else _HIDDEN_AND_APART
        if level and not ray.first_of(cube for cube in built if cube[1] >= level):
            rating = min(rating, _SEEN)
        rated.append((rating + (0 if fits(column) else _REFUSED), spot))
    if rated:
        return min(rated)[1]
    # The ray ends inside the structure, under the top of the brick whose side it went through.
    cube = ray.first_of(built)
    return _Spot(cube[0] + 0.5, cube[2] + 0.5) if cube else None


@lru_cache(maxsize=256)
def _is_hidden(eye: tuple[float, float, float], built: Cubes, column: Column, level: int) -> bool:
    middle = column[0] + 0.5, level + 0.01, column[1] + 0.5
    return Ray.between(eye, middle).first_of(cube for cube in built if cube[1] >= level) is not None


def _row_axis(ray: Ray, built: Cubes) -> int | None:
    """Return an axis on which the structure is one cube thick, preferring the one in view."""
    low, high = _bounds(built)
    flat = [axis for axis in (0, 2) if low[axis] == high[axis]]
    return max(flat, key=lambda axis: abs(ray.direction[axis]), default=None)


def _in_a_row(ray: Ray, built: Cubes, across: int) -> _Spot | None:
    """Return the place that a ray picks on or near a wall, which is thin on the axis `across`."""
    row, along = built[0][across], 2 - across
    tops = _tops(built)
    for level in sorted({0, *tops.values()}, reverse=True):
        if (hit := ray.crossing(1, level)) and row <= hit[across] < row + 1:
            spot = _in_row(across, hit[along], hit[across])
            if tops.get(spot.column, 0) == level:
                return spot
    if (hit := _on_the_face(ray, across, row)) and _is_by_the_wall(built, along, hit):
        return _in_row(across, hit[along], row + 0.5, hit[1])
    if cube := ray.first_of(built):
        return _Spot(cube[0] + 0.5, cube[2] + 0.5)
    if not (ground := ray.crossing(1, 0)):
        return None
    return _in_row(across, ground[along], _pulled(ground[across], row + 0.5))


def _in_row(across: int, along: float, depth: float, height: float | None = None) -> _Spot:
    x, z = (along, depth) if across else (depth, along)
    return _Spot(x, z, tuple(step for step in _AROUND if not step[across // 2]), height)


def _on_the_face(ray: Ray, across: int, row: int) -> Vec3 | None:
    """Return where a ray meets the near face of a row, at any height."""
    is_facing = abs(ray.direction[across]) >= _FACING
    return ray.crossing(across, row + (ray.direction[across] < 0)) if is_facing else None


def _is_by_the_wall(built: Cubes, along: int, hit: Vec3) -> bool:
    """Say whether a point on a row's face is on the wall, or in the air above or beside it."""
    low, high = _bounds(built)
    beside = _BESIDE_A_WALL if len(built) > _MOST_IN_A_BRICK else _BESIDE_ONE_BRICK
    return low[along] - beside <= hit[along] < high[along] + 1 + beside and 0 <= hit[1] <= _SKY


def _pulled(place: float, row: float) -> float:
    """Return a coordinate drawn towards a wall's row, which makes the row easier to point at.

    The next two rows on each side become narrower, but stay wide enough to point at.
    """
    away, edge = abs(place - row), 0.5 + _ROW_PULL
    if away < edge:
        return row
    if away < 2.5:
        away = 0.5 + 1e-9 + (away - edge) * 2 / (2.5 - edge)
    return row + math.copysign(away, place - row)
