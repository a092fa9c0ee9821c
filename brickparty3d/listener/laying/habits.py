"""Costs each place of a brick by how unlike it is to what people build, whatever was said."""

from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID, bounds, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.laying.places import Costs, Places
from brickparty3d.listener.laying.poses import BARS
from brickparty3d.listener.limbs import arms_of
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, DOWN, LEFT, UP, Group, X, Y, Z, axis_of, outermost


class Hints(NamedTuple):
    """Which habits the words give leave to break."""

    is_deep: bool  # They speak of the front or the back.
    is_flat: bool
    is_apart: bool
    is_raised: bool


def pose_habit(shape: Shape, pose: Group) -> float:
    """Return a small cost for a pose that people would have remarked on."""
    width, height, depth = extent(pose)
    is_top_heavy = len(outermost(pose, DOWN)) < len(outermost(pose, UP))
    on_end = 0.55 if shape in BARS else 0 if shape is Shape.ELL else 0.1
    jointed = arms_of(pose)
    is_mirrored = shape is Shape.ELL and height == 3 and bool(jointed and LEFT in jointed[1])
    return (
        0.1 * is_mirrored
        + 0.3 * (depth > width)
        + on_end * (height > max(width, depth))
        + 0.1 * is_top_heavy
    )


def habit_costs(places: Places, scene: Scene, hints: Hints) -> Costs:
    return _standing(places, scene, hints) + _spreading(places, scene, hints)


def _standing(places: Places, scene: Scene, hints: Hints) -> Costs:
    """Return the costs of hovering and of standing loose, less a little for nesting snugly."""
    built, is_brix = scene.cubes, scene.support is Support.BRIX
    feet = places.part().feet[:, 0]
    carried = (places.inside(built, UP)[:, 0] & feet).sum(0)
    on_the_table = ((places.levels() == scene.floor) & feet).sum(0)
    unheld = feet.sum(0) - carried - on_the_table
    # A later brick may yet be slid underneath, and then the scene's own cost for this falls away.
    costs = 0.3 * (unheld > 0) + 0.12 * unheld if is_brix else 0.08 * unheld
    if not built:
        return np.asarray(costs)
    faces = sum(places.inside(built, way)[:, 0].sum(0) for way in AROUND)
    roofed = places.inside(built, DOWN)[:, 0].sum(0)
    costs += 0.7 * (carried + on_the_table == 0) + 0.3 * (on_the_table == 0) * (not hints.is_raised)
    costs += 0.5 * (faces + carried + roofed == 0) * (not hints.is_apart)
    costs += -0.5 * roofed if is_brix else 0.1 * (roofed > 0)
    return np.asarray(costs - 0.05 * faces - 0.03 * carried)


def _spreading(places: Places, scene: Scene, hints: Hints) -> Costs:
    """Return the costs of leaving a wall's plane, and of outgrowing what was said of the whole."""
    brick = places.part()
    low, high = brick.low[:, 0], brick.high[:, 0]
    deepening = 2.5 if scene.planar else 0.1 if hints.is_deep else 0.4 if hints.is_flat else 1.2
    deepening += 0.3 * (scene.support is Support.STUDS)  # Most figures are flat.
    if not scene.parts:
        return np.asarray(0.3 * deepening * (high[Z] > low[Z]))
    first, last = bounds(scene.cubes)
    size = [np.maximum(high[a], last[a]) - np.minimum(low[a], first[a]) + 1 for a in (X, Y, Z)]
    costs = 0.035 * (size[X] * size[Z] - scene.size[X] * scene.size[Z])
    costs += 0.05 * (low[X] < first[X])  # People mostly build from the left.
    costs += 0.5 * (size[Y] > 9) + 9.0 * (np.maximum.reduce(size) > GRID)
    costs += deepening * (size[Z] > 1) * (scene.size[Z] == 1)
    for axis, declared in scene.declared.items():
        costs += 0.5 * (size[axis] > declared)
    first, last = bounds(scene.parts[0].cubes)
    for edge in scene.edges:
        axis = axis_of(edge)
        costs += 0.4 * (high[axis] > last[axis] if edge[axis] > 0 else low[axis] < first[axis])
    return np.asarray(costs)
