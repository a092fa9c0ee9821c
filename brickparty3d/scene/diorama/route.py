"""Smooths a path's points into a loop that is travelled at an even speed."""

import math
from collections.abc import Sequence

import numpy as np

from brickparty3d.scene.camera import Vec3

_STEPS = 240
_LANE = 0.7  # A trip there and back keeps this far to one side, so that it turns in a curve.
_LOOK_AHEAD = 1.2


class Route:
    def __init__(self, points: Sequence[Vec3], start: Vec3) -> None:
        """Make a loop through two or more points, which begins where it is nearest to `start`."""
        knots = np.array(points, float)
        if len(knots) == 2:
            aside = np.cross(knots[1] - knots[0], (0, 1, 0))
            aside *= _LANE / max(float(np.linalg.norm(aside)), 1e-6)
            middle = knots.mean(axis=0)
            knots = np.array([knots[0], middle + aside, knots[1], middle - aside])
        # This is a Catmull-Rom spline, which passes through every knot.
        a, b, c, d = (np.roll(knots, 1 - n, axis=0)[:, None] for n in range(4))
        t = np.linspace(0, 1, 24, endpoint=False)[:, None]
        curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        line = curve.reshape(-1, 3)
        line = np.roll(line, -int(np.linalg.norm((line - start)[:, ::2], axis=1).argmin()), axis=0)
        line = np.vstack([line, line[:1]])
        far = np.append(0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum())
        self.length = max(float(far[-1]), 1e-6)
        even = np.linspace(0, self.length, _STEPS + 1)
        self._points = np.column_stack([np.interp(even, far, part) for part in line.T]).tolist()

    def place(self, laps: float) -> Vec3:
        step, share = divmod(laps * _STEPS, 1)
        index = int(step) % _STEPS
        (x, y, z), (to_x, to_y, to_z) = self._points[index : index + 2]
        return x + (to_x - x) * share, y + (to_y - y) * share, z + (to_z - z) * share

    def heading(self, laps: float) -> float:
        """Return the way ahead, in degrees anticlockwise from the right."""
        reach = min(_LOOK_AHEAD / self.length, 0.1)
        (x, _, z), (to_x, _, to_z) = self.place(laps - reach), self.place(laps + reach)
        return math.degrees(math.atan2(z - to_z, to_x - x))
