"""Scores each way to turn a brick against a clue about how it stands or which way it points."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.brick import Shape, orientations, upright
from brickparty3d.bricks.cubes import extent
from brickparty3d.listener.laying.clues import Says
from brickparty3d.listener.laying.places import WRONG, Costs, meanings
from brickparty3d.listener.laying.things import Pick
from brickparty3d.listener.limbs import arms_of, leaning
from brickparty3d.listener.scene import AXES
from brickparty3d.listener.ways import (
    BACK,
    DOWN,
    FRONT,
    LEFT,
    RIGHT,
    UP,
    WAYS,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    moved,
    opposite,
    outermost,
    scaled,
)

BARS = (Shape.DOT, Shape.TWO, Shape.THREE, Shape.FOUR)


class Piece(NamedTuple):
    """What is laid in one go: a brick, or two bars end to end, which lie as one long bar."""

    shape: Shape
    poses: tuple[Group, ...]


@cache
def piece_of(shapes: tuple[Shape, ...]) -> Piece:
    if len(shapes) == 1:
        return Piece(shapes[0], tuple(map(frozenset, orientations(shapes[0]))))
    length = sum(len(upright(shape)) for shape in shapes)
    lines = (frozenset(scaled(way, at) for at in range(length)) for way in (RIGHT, FRONT))
    return Piece(Shape.FOUR, tuple(lines))


def bricks_of(shapes: tuple[Shape, ...], cubes: Group) -> Iterator[tuple[Shape, Group]]:
    """Share out the cubes of a piece among its bricks, from the left or the back."""
    left = iter(sorted(cubes))
    for shape in shapes:
        yield shape, frozenset(islice(left, len(upright(shape))))


@lru_cache(maxsize=8192)
def stance_cost(stance: str, shape: Shape, part: Group, pose: Group) -> float:
    if part != pose:
        return _part_stance(stance, part, pose)
    if shape is Shape.DOT:
        return 0
    width, height, depth = size = extent(pose)
    is_flat, on_end = height == 1, height == max(size)
    on_edge = not is_flat and (not on_end or (width * depth > 1 and max(size) == 2))
    below, above = len(outermost(pose, DOWN)), len(outermost(pose, UP))
    is_a_bar = shape in BARS
    match stance:
        case "stand":
            return WRONG if is_flat else 0.4 if shape is Shape.ELL and not on_end else 0
        case "end":
            return 0 if on_end else WRONG
        case "vertical":
            return 0 if on_end else WRONG if is_flat else 0.8
        case "edge":
            return 0 if on_edge or (is_a_bar and is_flat) else WRONG if is_flat else 0.8
        case "flat":
            return 0 if is_flat else WRONG if (on_end and max(size) > 2) or is_a_bar else 1.5
        case "lie":
            return 0 if is_flat else 1.0 if on_edge and on_end else 0.25 if on_edge else WRONG
        case "horizontal":
            return 0 if is_flat else 0.8 if on_edge and on_end else 0 if on_edge else WRONG
        case "side" if is_a_bar:
            return 0 if width > 1 else 0.6 if is_flat else WRONG
        case "side" if shape is Shape.TEE:
            return 0 if on_end else 1
        case "side":
            return 0 if on_edge else 1 if is_flat or shape is Shape.ZIGZAG else 2
        case "supine":
            return 0 if on_edge and below >= above else 0.5 if is_flat else WRONG
        case "prone":
            return 0 if on_edge and below <= above else 0.3 if is_flat else WRONG
        case "facing":
            points = shape is Shape.TEE and points_cost(FRONT, "point", pose, pose) == 0
            return 0 if depth == 1 and not (is_flat and not is_a_bar) else 0.8 if points else WRONG
        case "edgewise":
            return 0 if width == 1 else WRONG
        case "inverted" if shape is Shape.TEE:
            return 0 if below == 3 else 1.5 if is_flat else WRONG
        case "inverted" if shape in (Shape.ELL, Shape.CORNER):
            return WRONG if below >= above else 0 if on_end else 0.7
        case "normal":
            return like_cost("t" if shape is Shape.TEE else "l", shape, pose)
        case "reversed" if shape is Shape.TEE:
            return 0 if below == 3 else 0.5
        case "reversed" if shape in (Shape.ELL, Shape.CORNER):
            return min(1.0, like_cost("j", shape, pose))
        case "seven" | "gamma":
            way = LEFT if stance == "seven" else RIGHT
            return stance_cost("inverted", shape, pose, pose) + _has_arm(pose, way)
    return 0


def _part_stance(stance: str, part: Group, pose: Group) -> float:
    height = extent(part)[Y]
    if stance in ("flat", "lie", "horizontal", "side"):
        return 0 if height == 1 else 1.5 if stance == "lie" else WRONG
    if stance in ("stand", "end", "vertical"):
        arms = jointed[1] if (jointed := arms_of(pose)) else {}
        sticks_up = len(part) == 1 and (leaning(part, pose, UP) > 0 or part == arms.get(DOWN))
        return (
            0
            if height > 1 or sticks_up
            else 0.5
            if stance == "stand" and extent(pose)[Y] > 1
            else 2
        )
    if stance == "facing":
        return 0 if leaning(part, pose, FRONT) > 0 else 0.5 if extent(pose)[Z] == 1 else WRONG
    return WRONG


def _has_arm(pose: Group, way: Way) -> float:
    jointed = arms_of(pose)
    return 0 if not jointed or way in jointed[1] else 1.5


def like_cost(letter: str, shape: Shape, pose: Group) -> float:
    """Return the cost of a pose being like a letter, seen from the front or else from above."""
    width, height, depth = extent(pose)
    top = UP if height > 1 else BACK
    unseen = 0.3 if height == 1 else 0.8 if depth > 1 else 0
    if shape is Shape.ZIGZAG and letter in "sz":
        way = RIGHT if letter == "s" else LEFT
        if width != 3:
            return 1.0 if height != 3 else 1.5
        return unseen if leaning(outermost(pose, top), pose, way) > 0 else WRONG
    jointed = arms_of(pose)
    if not jointed or letter not in ("t" if shape is Shape.TEE else "lj"):
        return 0
    arms = jointed[1]
    if shape is Shape.TEE:
        return unseen if top not in arms and opposite(top) in arms else WRONG
    is_tall = len(arms.get(top, ())) == len(pose) - 2
    faces = (RIGHT if letter == "l" else LEFT) in arms
    return unseen + (0 if is_tall else 2) + (0 if faces or unseen > 0.5 else 1.5)


@lru_cache(maxsize=8192)
def points_cost(way: Way, verb: str, part: Group, pose: Group) -> float:
    """Return the cost of a part pointing a way, or being on that side of the brick."""
    if part != pose:
        # "Its foot left" is more likely where the foot points than which side it is on.
        is_terse = verb == "way" and not way[Y] and len(part) < 3
        return _part_points(
            way, part, pose, 1.0 if verb in ("point", "run") else 0.6 if is_terse else 0.15
        )
    size, jointed = extent(pose), arms_of(pose)
    is_along = size[axis_of(way)] == max(size)
    if not jointed:
        return 0 if is_along else WRONG
    arm = jointed[1].get(way, frozenset())
    is_a_stem = len(arm) == 1 and opposite(way) not in jointed[1]
    if verb == "run":
        return 0.05 * (not arm) if is_along else 0.6 if is_a_stem else WRONG
    return 0 if is_a_stem else 0.2 if len(arm) == 2 else 0.5 if is_along else WRONG


def _part_points(way: Way, part: Group, pose: Group, aside: float) -> float:
    """Return the cost of a part pointing a way, or `aside` if a limb is only on that side."""
    axis = axis_of(way)
    costs = [WRONG]
    jointed = arms_of(pose)
    if jointed:
        joint, arms = jointed
        if part - {joint} == arms.get(way):
            costs.append(0)
        elif extent(part)[axis] == 3:
            costs.append(1.2 if len(arms) == 2 else 0.3 * (aside < 1))
    is_a_limb = bool(jointed and part - {jointed[0]} in jointed[1].values())
    if part <= outermost(pose, way) and extent(pose)[axis] > 1:
        costs.append(aside * is_a_limb)
    if not jointed and aside == 1 and not way[Y] and extent(part)[axis] > 1:
        costs.append(0.2)  # Either half of a zigzag runs along it.
    if leaning(part, pose, way) > 0:
        costs.append(0 if not jointed else 1.2 if aside > 0.5 and is_a_limb else 0.8)
    return min(costs)


@lru_cache(maxsize=4096)
def axis_cost(axis: int, part: Group, pose: Group) -> float:
    """Return the cost of a brick or its part running along the x or the z axis."""
    if len(part) == 1 and (jointed := arms_of(pose)):
        part = part | {jointed[0]}
    size = extent(part)
    along, across = size[axis], size[X + Z - axis]
    return (
        0
        if len(pose) == 1 or along >= max(2, across)
        else 1.5
        if along > 1 or across == 1
        else WRONG
    )


def path_cost(ways: tuple[Way, ...], part: Group, pose: Group) -> float:
    """Return the cost of the brick having a cube where some steps from a part of it lead."""
    for way in ways:
        part = moved(part, way) & pose
    return 0 if part else 2


@lru_cache(maxsize=1024)
def pose_table(kind: Says, value: str, verb: str, own: tuple[Pick, ...], piece: Piece) -> Costs:
    """Return the cost of a clue about the pose, for each meaning of its subject and each pose."""

    shape, poses = piece

    def cost(part: Group, pose: Group) -> float:
        if kind is Says.STANCE:
            return stance_cost(value, shape, part, pose)
        if kind is Says.LIKE:
            return like_cost(value, shape, pose)
        if kind is Says.AXIS:
            return axis_cost(AXES[value], part, pose)
        if kind is Says.PATH:
            return path_cost(tuple(WAYS[way] for way in value.split()), part, pose)
        return points_cost(WAYS[value], verb, part, pose)

    rows = zip(meanings(own, poses), poses, strict=True)
    table = [[cost(part, pose) for _, part in parts] for parts, pose in rows]
    return np.minimum(np.array(table, dtype=np.float64).T, WRONG)
