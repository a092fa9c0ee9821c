"""Draws the parts that are no boxes: letters, rings, stairs and lists of heights."""

from collections.abc import Iterator
from itertools import pairwise

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.listener.figures import in_rows
from brickparty3d.listener.letters import drawn
from brickparty3d.listener.parts.form import Form, Models, form_of, heading
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.phrases import LETTERS
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    AROUND,
    RIGHT,
    X,
    Y,
    Z,
    opposite,
)


def is_a_slope(told: Telling) -> bool:
    is_stepped = (
        told.kind == "step"
        and told.has("plural")
        and (told.has("rising", "falling") or not told.is_sized)
    )
    return bool(told.series) or told.kind == "stairs" or is_stepped


def is_each_a_slope(told: Telling) -> bool:
    return told.count != len(told.series) > 0 and told.kind != "step"


def figure_of(told: Telling) -> str:
    """Return the letter or sign that a part is shaped like, if any."""
    kinds = (kind for kind in LETTERS if told.kind == kind or told.has(f"in a {kind}"))
    is_all_round = told.says("around") and (told.amount >= 8 or bool(told.dims))
    is_hollow = told.has("hollow") and (
        bool(told.dims) or len(told.sizes) > 1 or told.kind == "square"
    )
    kind = next(kinds, "ring" if is_hollow or is_all_round else "")
    is_a_rim = kind == "ring" and told.sizes.keys() == {"y"} and not (told.dims or told.amount)
    return "" if is_a_rim else kind


def figures(told: Telling, kind: str) -> Iterator[Form]:
    """Yield a letter or a sign, standing and lying, either way round."""
    high = told.sizes.get("y", 0)
    sides = [*told.dims, *(n for role, n in told.sizes.items() if role not in ("y", "thick"))]
    is_flat = told.has("flat", "lying", "lay") or told.says("ground")
    is_flat |= high == 2 or (high > 0 and len(sides) > 1)
    is_upright = told.has("upright", "stand") or told.rises or (high > 0 and not is_flat)
    wide = sides[0] if sides else _side_by_count(kind, told.amount) or max(high, 3)
    other = sides[1] if sides[1:] else wide if is_flat else high or wide
    if max(wide, other, high) > GRID or not (cells := drawn(kind, wide, other)):
        return
    layers = range(max(1, high * is_flat))
    for flip, cost in ((1, 0), (-1, 0.2)):
        stood = form_of((flip * x, y, 0) for x, y in cells)
        yield Form(cost + (0 if is_upright else 1.0 if is_flat else 0.3), stood, "stood")
        lain = form_of((flip * x, y, -z) for x, z in cells for y in layers)
        yield Form(cost + 1.0 * is_upright, lain, "lain")


def _side_by_count(kind: str, cubes: int) -> int:
    """Return the side of "a plus of five" or "a ring of eight"."""
    sides = {"plus": (cubes + 1) // 2, "ring": cubes // 4 + 1}
    return sides.get(kind, cubes) if cubes > 4 else cubes


def tiers(told: Telling) -> Iterator[Form]:
    """Yield a list of numbers as rows, each centred on the one below."""
    lengths, is_rows = told.series, told.kind in ("row", "layer", "pyramid") and told.has("plural")
    if lengths and told.sizes.get("x", 0) > lengths[0]:
        lengths, is_rows = (told.sizes["x"], *lengths), True
    is_even = len({length % 2 for length in lengths}) == 1
    is_narrowing = all(below > above for below, above in pairwise(lengths))
    is_rows |= is_narrowing and (told.says("centred") or told.hints("low"))
    if is_even and is_rows and 0 < min(lengths) <= max(lengths) <= GRID:
        yield Form(-0.3, (in_rows(lengths, centred=True),), "tiers")


def _steps(told: Telling, models: Models) -> tuple[int, ...]:
    """Return the heights of stairs that were told by their ends, or by how many steps they have."""
    rise = abs(told.sizes.get("taller", 1))
    count = told.count if told.count > 1 else 0
    top = told.sizes.get("y") or (told.amount if told.amount > 1 else 0)
    if not top and told.has("falling") and count and models:
        top = bounds(models[0][1])[1][Y] + 1 - rise
    top = min(GRID, top or count * rise or max(told.sizes.values(), default=0))
    end = told.sizes.get("until", 1)
    if end > top:
        return tuple(range(top, min(end, GRID) + 1, rise))
    heights = tuple(range(top, end - 1, -rise))[: count or None]
    return heights if told.has("falling") else heights[::-1]


def slopes(told: Telling, scene: Scene, models: Models) -> Iterator[Form]:
    """Yield a line of columns, going each way."""
    heights = told.series or _steps(told, models)
    if not heights or max(heights) > GRID:
        return
    line, deep = _spaced(told, heights), min(told.sizes.get("z", 1), GRID)
    cells = [(at, y, by) for at, top in enumerate(line) for y in range(top) for by in range(deep)]
    is_rising = heights[-1] > heights[0]
    is_a_slope_told = sorted(heights, reverse=not is_rising) == list(heights)
    is_a_slope_told &= told.has("rising") != told.has("falling")
    runs = [way for way in told.runs if way in AROUND]
    if told.has("then") and not told.is_placed and scene.parts:
        runs = [scene.last_way(X, Z) or RIGHT]
    for way, cost in zip(AROUND, (0, 0.2, 0.35, 0.4), strict=True) if cells else ():
        slope = way if is_rising else opposite(way)
        if runs and is_a_slope_told:
            cost = 1.2 * (slope != (runs[0] if told.has("rising") else opposite(runs[0])))
        elif runs:
            cost = 0.8 * (way not in runs)
        is_free = heights[0] != heights[-1] and not runs
        yield Form(cost, form_of(heading(cells, way)), "slope", slope=slope if is_free else None)


def _spaced(told: Telling, heights: tuple[int, ...]) -> list[int]:
    """Return the heights with the width of each, and with the gaps between them."""
    is_of_columns = not is_each_a_slope(told)
    wide = told.sizes.get("x", 1) if told.has("each") and is_of_columns else 1
    gap = (told.gap or 0) * (is_of_columns and told.has("parted") and not told.has("roomy"))
    return [n for height in heights for n in [0] * min(gap, GRID) + [height] * min(wide, GRID)]
