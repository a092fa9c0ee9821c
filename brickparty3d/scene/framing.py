"""Chooses where the builder's camera looks, and how closely, from the bricks on the table."""

from itertools import product
from typing import NamedTuple

from brickparty3d.bricks.cubes import GRID, Cubes, bounds, heights, shifted
from brickparty3d.scene.camera import Camera, Vec3
from brickparty3d.scene.motion import mix
from brickparty3d.scene.rect import Rect

_GROWN = 16  # Until an unknown shape has this many cubes, nothing says that it will stay small.
_FAR_TOO_SMALL = 1.25  # The camera moves in only if that makes the bricks this many times larger.
# A move gains this many cells more than it must, so that the next brick does not cause another.
_SLACK = 0.5
_NEXT_BRICK = 0.8  # An unknown shape keeps this much more room above it.
_TALL = 4.5  # It also has room to grow this high, since a first brick may stand on end.
_STUD = 0.2
_SHARES = 0.25, 0.5, 0.75


class Framing(NamedTuple):
    """Says where a camera looks, and how many times closer it is than for the whole mat."""

    target: Vec3
    closeness: float


WHOLE_MAT = Framing((GRID / 2, 1.3, GRID / 2), 1)


class Room(NamedTuple):
    """Says how much room a view keeps for adding to a structure, and how close it goes."""

    beside: float  # cells
    above: float
    at_first: float  # the closeness for a shape that is not known yet
    closest: float
    height: float = WHOLE_MAT.target[1]  # It first looks at a point this far above the mat.

    @property
    def opening(self) -> Framing:
        return Framing((GRID / 2, self.height, GRID / 2), self.at_first)


def framed(
    built: Cubes, card: Cubes, room: Room, usual: Camera, stage: Rect, before: Framing | None
) -> Framing:
    """Return the framing for a structure. That is `before` for as long as it will do.

    `card` is the finished shape on the mat, or empty if that is a secret. `usual` is the camera
    from the wanted side, zoomed for the whole mat.
    """
    shape = built + card
    if not shape:
        return room.opening
    if card:
        beside, above, tall, closest = room.beside, room.above, 0.0, room.closest
    else:
        beside, above, tall = room.beside + _SLACK, room.above + _NEXT_BRICK + _SLACK, _TALL
        closest = room.closest if len(built) >= _GROWN else room.at_first
    wanted = _with_room(shape, beside, above, tall)
    target = _middle(shape, wanted, usual)
    best = Framing(target, min(closest, closest_that_shows(wanted, target, usual, stage)))
    if not before or best.closeness >= before.closeness * _FAR_TOO_SMALL:
        return best

    def shows(framing: Framing, points: list[Vec3]) -> bool:
        return framing.closeness <= closest_that_shows(points, framing.target, usual, stage)

    if shows(before, _with_room(shape, beside - _SLACK, above - _SLACK, tall - _SLACK)):
        return before
    # Go no further than it takes, and never move in on the way.
    best = best._replace(closeness=min(best.closeness, before.closeness))
    on_the_way = (between(before, best, share) for share in _SHARES)
    return next((framing for framing in on_the_way if shows(framing, wanted)), best)


def between(a: Framing, b: Framing, share: float) -> Framing:
    x, y, z = (mix(start, end, share) for start, end in zip(a.target, b.target, strict=True))
    return Framing((x, y, z), mix(a.closeness, b.closeness, share))


def laid_over(card: Cubes, built: Cubes) -> Cubes:
    """Slide a card on the mat to where it covers most of what is built, by the shortest way."""
    inside = set(card)
    if not card or inside.issuperset(built):
        return card
    low, high = bounds(card)

    def rating(slide: tuple[int, ...]) -> tuple[int, int]:
        dx, dz = slide
        return -sum((x - dx, y, z - dz) in inside for x, y, z in built), dx * dx + dz * dz

    slides = product(*(range(-low[axis], GRID - high[axis]) for axis in (0, 2)))
    dx, dz = min(slides, key=rating, default=(0, 0))
    return shifted(card, (dx, 0, dz))


def closest_that_shows(points: list[Vec3], target: Vec3, usual: Camera, stage: Rect) -> float:
    """Return the greatest closeness at which all these points are on the stage."""
    seen = Camera(target, usual.yaw, usual.pitch, usual.zoom).project(points)
    across, down = max(abs(x) for x, _ in seen), max(abs(y) for _, y in seen)
    return 1 / max(across * 2 / stage.w, down * 2 / stage.h)


def corners(shape: Cubes) -> list[Vec3]:
    return [
        corner
        for (x, z), top in heights(shape).items()
        for corner in product((x, x + 1), (0, top + _STUD), (z, z + 1))
    ]


def _middle(shape: Cubes, points: list[Vec3], usual: Camera) -> Vec3:
    """Go up the middle of a shape until as much of these points is seen above as below."""
    low, high = bounds(shape)
    x, z = ((low[axis] + high[axis] + 1) / 2 for axis in (0, 2))
    *seen, (_, rise) = Camera((x, 0, z), usual.yaw, usual.pitch).project([*points, (x, 1, z)])
    downs = [down for _, down in seen]
    return x, max((min(downs) + max(downs)) / 2 / rise, 0), z


def _with_room(shape: Cubes, beside: float, above: float, tall: float) -> list[Vec3]:
    points: set[Vec3] = set()
    for (x, z), top in heights(shape).items():
        points.add((x + 0.5, max(top + above, tall), z + 0.5))
        for dx, dz in product((-beside - 0.5, beside + 0.5), repeat=2):
            points.add((min(max(x + 0.5 + dx, 0), GRID), 0, min(max(z + 0.5 + dz, 0), GRID)))
    return [*points, *corners(shape)]
