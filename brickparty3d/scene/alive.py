"""Brings a card to life: its cubes take their paint, and move."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.card import Card, Look
from brickparty3d.bricks.cubes import FACES, Cube, Cubes, bounds, extent, ordered
from brickparty3d.cards.motions import Motion, along
from brickparty3d.cards.palette import palette
from brickparty3d.cards.schemes import letters_of, motion_of
from brickparty3d.scene.camera import Matrix, Vec3, box_corners
from brickparty3d.scene.items import Piece, Pose, Tint
from brickparty3d.scene.paints import AT_REST, tint

_MOST_BANDS = 5  # A ripple moves this many groups of columns, since each is a draw call.
_MOST_LIMBS = 3
_FULL_LEAN = 5.5  # A shape that reaches further than this from its foot leans less.


class _Group(NamedTuple):
    """Cubes that move as one."""

    cubes: Cubes
    corners: Matrix
    lag: float = 0  # This is a share of the loop.
    hinge: Vec3 | None = None
    side: int = 1  # A limb to the left of its hinge swings the other way.


class _Rig(NamedTuple):
    motion: Motion
    tints: dict[Cube, Tint]
    groups: tuple[_Group, ...]
    foot: Vec3
    facing: int
    lean: float


def painted(card: Card) -> dict[Cube, Tint]:
    return dict(_rig(card.cubes, card.look).tints)


@lru_cache(maxsize=128)
def painted_pieces(cubes: Cubes, look: Look) -> tuple[Piece, ...]:
    """Return a shape painted and at rest."""
    return tuple(Piece((cube,), colour) for cube, colour in _rig(cubes, look).tints.items())


def loop_seconds(card: Card) -> float:
    """Return the length of the card's motion. It is at rest at every multiple of this."""
    return _rig(card.cubes, card.look).motion.seconds


def alive_pieces(card: Card, seconds: float, placed: Pose = AT_REST) -> tuple[Piece, ...]:
    """Return the card's cubes, painted and posed for this moment, with `placed` applied last."""
    tints = _rig(card.cubes, card.look).tints
    return tuple(
        Piece((cube,), tints[cube], pose=pose)
        for cubes, pose in posed_parts(card.cubes, card.look, seconds, placed)
        for cube in cubes
    )


def posed_parts(cubes: Cubes, look: Look, seconds: float, placed: Pose) -> list[tuple[Cubes, Pose]]:
    """Return each group of cubes that moves as one, with its pose at this moment."""
    rig = _rig(cubes, look)
    share = max(seconds, 0) / rig.motion.seconds % 1
    poses = [placed] * len(rig.groups)
    if share:
        trial = (_pose(rig, group, share, 0, None).matrix for group in rig.groups)
        lowest = min(
            float((group.corners @ matrix[:3, 1]).min() + matrix[3, 1])
            for group, matrix in zip(rig.groups, trial, strict=True)
        )
        # Lifting what would sink makes a leaning shape rock on its edge.
        outer = None if placed == AT_REST else placed
        poses = [_pose(rig, group, share, max(0, -lowest), outer) for group in rig.groups]
    return [(group.cubes, pose) for group, pose in zip(rig.groups, poses, strict=True)]


def _pose(rig: _Rig, group: _Group, share: float, lift: float, outer: Pose | None) -> Pose:
    motion, share = rig.motion, share - group.lag
    pose = Pose(
        shift=(
            rig.facing * along(motion.ahead, share),
            along(motion.up, share) + lift,
            0,
        ),
        pivot=rig.foot,
        degrees=rig.facing * along(motion.turn, share),
        then=outer,
    )
    if bow := rig.lean * along(motion.bow, share):
        pose = Pose(pivot=rig.foot, axis=(1, 0, 0), degrees=bow, then=pose)
    rear, stretch = rig.facing * rig.lean * along(motion.rear, share), along(motion.stretch, share)
    if motion.ripple:
        # Each band squashes about its own foot.
        x = float(group.corners[:, 0].min() + group.corners[:, 0].max()) / 2
        return Pose(pivot=(x, 0, rig.foot[2]), stretch=stretch, then=pose)
    pose = Pose(pivot=rig.foot, axis=(0, 0, 1), degrees=rear, stretch=stretch, then=pose)
    if group.hinge:
        swing = group.side * along(motion.swing, share)
        # Faces that overlap the body's in one plane would flicker.
        proud = 0, 0, min(abs(swing) / 100, 0.02)
        return Pose(proud, group.hinge, axis=(0, 0, 1), degrees=swing, then=pose)
    return pose


@lru_cache(maxsize=128)
def _rig(cubes: Cubes, look: Look) -> _Rig:
    motion, colours = motion_of(cubes, look), palette()
    tints = {cube: tint(colours[letter].rgb) for cube, letter in letters_of(cubes, look).items()}
    (left, _, far), (right, top, near) = bounds(cubes)
    foot = (left + right + 1) / 2, 0, (far + near + 1) / 2
    # A creature faces the end that is highest, and a vehicle the other.
    head = [x + 0.5 for x, y, _ in cubes if y == top]
    towards_head = sum(head) / len(head) - foot[0]
    facing = -1 if (-towards_head if motion.low_end_first else towards_head) < 0 else 1
    lean = min(1, _FULL_LEAN / math.hypot(extent(cubes)[0] / 2, top + 1))
    groups = _bands(cubes, motion.ripple) if motion.ripple else _limbs(cubes, look.moving(cubes))
    return _Rig(motion, tints, tuple(groups), foot, facing, lean)


def _group(cubes: Cubes) -> _Group:
    return _Group(cubes, np.array([corner for cube in cubes for corner in box_corners([cube])]))


def _bands(cubes: Cubes, ripple: float) -> Iterator[_Group]:
    columns = sorted({x for x, _, _ in cubes})
    count = min(len(columns), _MOST_BANDS)
    for band in range(count):
        inside = columns[band * len(columns) // count : (band + 1) * len(columns) // count]
        group = _group(tuple(cube for cube in cubes if cube[0] in inside))
        yield group._replace(lag=ripple * band / max(count - 1, 1))


def _limbs(cubes: Cubes, moving: set[Cube]) -> Iterator[_Group]:
    """Yield each joined part of what moves, hinged where it meets the body, and then the body."""
    body, middle = set(cubes) - moving, sum(x + 0.5 for x, _, _ in cubes) / len(cubes)
    rest = set(cubes)
    for _, limb in zip(range(_MOST_LIMBS), _joined_parts(moving), strict=False):
        joints = [
            (x + 0.5 + dx / 2, y + 0.5 + dy / 2, z + 0.5 + dz / 2)
            for x, y, z in limb
            for dx, dy, dz in FACES
            if (x + dx, y + dy, z + dz) in body
        ]
        if joints:
            x, y, z = np.mean(joints, axis=0).tolist()
            yield _group(limb)._replace(hinge=(x, y, z), side=-1 if x < middle else 1)
            rest -= set(limb)
    yield _group(ordered(rest))


def _joined_parts(cubes: set[Cube]) -> Iterator[Cubes]:
    left = set(cubes)
    while left:
        part = [min(left)]
        left.remove(part[0])
        for x, y, z in part:
            touching = left & {(x + dx, y + dy, z + dz) for dx, dy, dz in FACES}
            part += touching
            left -= touching
        yield ordered(part)
