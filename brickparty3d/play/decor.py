"""Finds the mat and the brick finish that a setting or a world names."""

from functools import cache

from brickparty3d.journey.rewards import rewards
from brickparty3d.scene.items import BrickFinish, MatPrint
from brickparty3d.scene.paints import tint


@cache
def mat_named(id: str) -> MatPrint | None:
    """Return a mat's print. The plain mat has none, and neither has an unknown one."""
    for mat in rewards().mats if id else ():
        if mat.id == id:
            dots = sum(1 << n for n, mark in enumerate("".join(mat.motif.split())) if mark == "#")
            ground, rim, ink = (tint(int(each, 16)) for each in (mat.ground, mat.rim, mat.ink))
            return MatPrint(ground, rim, ink, dots)
    return None


def finish_named(id: str) -> BrickFinish:
    return next((finish for finish in BrickFinish if finish == id), BrickFinish.PLASTIC)
