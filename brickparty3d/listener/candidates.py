"""Holds every place where a new thing might go, as arrays, so that all are scored at once."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from brickparty3d.bricks.cubes import Cube, bounds
from brickparty3d.listener.form import Form
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import Group, X, Y, Z, moved

Costs = NDArray[np.float64]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]

# A cube is one number, which indexes a grid. Far cubes wrap round, and no shape is that wide.
_SIDE = 64
_STRIDES = (_SIDE, _SIDE * _SIDE, 1)
_CELLS, _COLUMNS = _SIDE**3, _SIDE**2


def _code(cube: Cube) -> int:
    return cube[X] * _STRIDES[X] + cube[Y] * _STRIDES[Y] + cube[Z]


def _marked(codes: Iterable[int], size: int) -> Flags:
    grid = np.zeros(size, dtype=np.bool_)
    grid[[code % size for code in codes]] = True
    return grid


class Candidates:
    """Each form at each place near a target. An array has a row a cube and a column a candidate."""

    def __init__(
        self, forms: Sequence[Form], scene: Scene, near: Group, reach: int, levels: Iterable[int]
    ) -> None:
        """List the places where a form would come to rest, and those at the given `levels`."""
        self.forms = forms
        self._cubes = [sorted(form.cubes) for form in forms]
        most = max(map(len, self._cubes))
        shapes = np.array([each + each[:1] * (most - len(each)) for each in self._cubes])
        sizes = np.array([form.size for form in forms])
        low, high = bounds(near)
        xs, zs = (
            np.arange(low[axis] - sizes[:, axis].max() - reach, high[axis] + reach + 2)
            for axis in (X, Z)
        )
        which, x, z = (each.ravel() for each in np.meshgrid(np.arange(len(forms)), xs, zs))
        close = (x + sizes[which, X] + reach >= low[X]) & (z + sizes[which, Z] + reach >= low[Z])
        which, x, z = which[close], x[close], z[close]
        codes = (shapes @ np.array(_STRIDES)).T[:, which] + x * _STRIDES[X] + z
        tops = np.full(_COLUMNS, scene.floor)
        for cube in sorted(scene.cubes):
            tops[_code(cube) % _COLUMNS] = cube[Y] + 1
        rest = (tops[codes & (_COLUMNS - 1)] - shapes[:, :, Y].T[:, which]).max(axis=0)
        heights = [rest, *(np.full_like(rest, level) for level in sorted(set(levels)))]
        y, again = np.concatenate(heights), np.tile(np.arange(len(rest)), len(heights))
        new = (y != rest[again]) | (np.arange(len(y)) < len(rest))
        y, again = y[new], again[new]
        self.form: Numbers = which[again]
        self.codes: Numbers = codes[:, again] + y * _STRIDES[Y]
        self.low: Numbers = np.stack([x[again], y, z[again]])
        self.high: Numbers = self.low + sizes.T[:, self.form] - 1
        self.at_rest: Flags = y == rest[again]
        self.costs: Costs = np.array([form.cost for form in forms], dtype=np.float64)[self.form]

    def keep(self, wanted: Flags) -> None:
        self.form, self.codes = self.form[wanted], self.codes[:, wanted]
        self.low, self.high = self.low[:, wanted], self.high[:, wanted]
        self.at_rest, self.costs = self.at_rest[wanted], self.costs[wanted]

    def among(self, chosen: Sequence[Group]) -> Flags:
        """Flag the cubes that are in the chosen part of their form."""
        rows = len(self.codes)
        flags = [
            [cube in part for cube in cubes] + [False] * (rows - len(cubes))
            for cubes, part in zip(self._cubes, chosen, strict=True)
        ]
        return np.asarray(np.array(flags).T[:, self.form])

    def inside(self, cubes: Group) -> Flags:
        return np.take(_marked(map(_code, cubes), _CELLS), self.codes & (_CELLS - 1))

    def beyond(self, cubes: Group, way: Cube) -> Flags:
        """Flag the cubes that are one step this way from one of the given cubes."""
        return self.inside(moved(cubes, way))

    def over(self, cubes: Group) -> Flags:
        """Flag the cubes that share a column with one of the given cubes."""
        return np.take(_marked(map(_code, cubes), _COLUMNS), self.codes & (_COLUMNS - 1))

    def placed(self, index: int) -> Group:
        x, y, z = map(int, self.low[:, index])
        return moved(self.forms[self.form[index]].cubes, (x, y, z))
