"""Costs each place of a brick by how unlike it is to what people build, whatever was said."""

import numpy as np

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.laying.places import Costs, Places
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, DOWN, UP, X, Y, Z, axis_of


def habit_costs(places: Places, scene: Scene, depth_cost: float, is_apart: bool) -> Costs:
    """Return the costs of hovering, standing loose, spreading out and leaving a wall's plane."""
    brick, built = places.part(), scene.cubes
    low, high = brick.low[:, 0], brick.high[:, 0]
    feet = brick.feet[:, 0]
    carried = (places.inside(built, UP)[:, 0] & feet).sum(0)
    on_the_table = ((places.levels() == scene.floor) & feet).sum(0)
    unheld = brick.footing[0] - carried - on_the_table
    if scene.support is Support.BRIX:
        costs = np.where(unheld > 0, (0.7 if built else 0.3) + 0.15 * unheld, 0.0)
    else:
        costs = 0.08 * unheld
    if not built:
        return costs + depth_cost * 0.3 * (high[Z] > low[Z])
    faces = sum(places.inside(built, way)[:, 0].sum(0) for way in AROUND)
    roofed = places.inside(built, DOWN)[:, 0].sum(0)
    costs += 0.7 * (carried + on_the_table == 0)
    costs -= 0.05 * faces + 0.03 * carried
    costs += -0.5 * roofed if scene.support is Support.BRIX else 0.1 * (roofed > 0)
    costs += 0.0 if is_apart else 0.5 * (faces + carried + roofed == 0)
    first, last = bounds(built)
    size = [np.maximum(high[a], last[a]) - np.minimum(low[a], first[a]) + 1 for a in (X, Y, Z)]
    costs += 0.03 * (size[X] - scene.size[X]) + 0.05 * (size[Z] - scene.size[Z])
    costs += 0.5 * (size[Y] > 9) + 9.0 * (np.maximum.reduce(size) > GRID)
    if scene.size[Z] == 1:
        costs += depth_cost * (size[Z] > 1)
    for axis, declared in scene.declared.items():
        costs += 0.5 * (size[axis] > declared)
    first, last = bounds(scene.parts[0].cubes)
    for edge in scene.edges:
        axis = axis_of(edge)
        costs += 0.4 * (high[axis] > last[axis] if edge[axis] > 0 else low[axis] < first[axis])
    return np.asarray(costs)
