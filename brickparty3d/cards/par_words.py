"""Writes a compact description of a shape, whose length is the par for describing it."""

from itertools import groupby

from brickparty3d.bricks.cubes import Cubes, at_origin, extent, heights
from brickparty3d.bricks.support import overhangs
from brickparty3d.text.catalogue import ENGLISH, language, tr


@language(ENGLISH)
def par_description(cubes: Cubes) -> str:
    """Give the heights of its columns or, if it overhangs, the cubes of each level."""
    cubes = at_origin(cubes)
    wide, high, deep = extent(cubes)
    if overhangs(set(cubes)):
        levels = ((y, z) for z in range(deep) for y in range(high))
        return " ".join(filter(None, (_level(cubes, y, z, deep > 1) for y, z in levels)))
    tall = heights(cubes)
    rows = [", ".join(str(tall.get((x, z), 0)) for x in range(wide)) for z in range(deep)]
    if deep == 1:
        return tr("Columns from the left: {heights}.", heights=rows[0])
    back, *middle, front = rows
    return " ".join(
        [
            tr("Heights from the left. Back row: {heights}.", heights=back),
            *(tr("Next row: {heights}.", heights=row) for row in middle),
            tr("Front row: {heights}.", heights=front),
        ]
    )


def _level(cubes: Cubes, y: int, z: int, is_solid: bool) -> str:
    filled = sorted(cube[0] + 1 for cube in cubes if cube[1:] == (y, z))
    runs = ([x for _, x in run] for _, run in groupby(enumerate(filled), lambda p: p[1] - p[0]))
    spans = ", ".join(
        tr("{first} to {last}", first=run[0], last=run[-1]) if len(run) > 1 else str(run[0])
        for run in runs
    )
    if spans and is_solid:
        return tr("Row {row}, level {level}: columns {spans}.", row=z + 1, level=y + 1, spans=spans)
    return spans and tr("Level {level}: columns {spans}.", level=y + 1, spans=spans)
