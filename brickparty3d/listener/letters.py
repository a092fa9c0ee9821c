"""Draws letters and signs at any size: L, T, U, a plus, a ring, stairs and the like."""

from collections.abc import Callable, Iterator

from brickparty3d.bricks.cubes import GRID, Cube, at_origin, extent
from brickparty3d.listener.phrases import Clause, Noun
from brickparty3d.listener.ways import BACK, DOWN, FRONT, LEFT, RIGHT, UP, Group, X, Z

# Each tells whether the cell (x, y) of a drawing w wide and h high is filled. y goes up.
_DRAWINGS: dict[str, Callable[[int, int, int, int], bool]] = {
    "L": lambda x, y, w, h: x == 0 or y == 0,
    "T": lambda x, y, w, h: y == h - 1 or abs(2 * x - w + 1) < 2,
    "U": lambda x, y, w, h: y == 0 or x in (0, w - 1),
    "arch": lambda x, y, w, h: y == h - 1 or x in (0, w - 1),
    "H": lambda x, y, w, h: y == h // 2 or x in (0, w - 1),
    "E": lambda x, y, w, h: x == 0 or y in (0, h // 2, h - 1),
    "plus": lambda x, y, w, h: abs(2 * x - w + 1) < 2 or abs(2 * y - h + 1) < 2,
    "ring": lambda x, y, w, h: x in (0, w - 1) or y in (0, h - 1),
    "stairs": lambda x, y, w, h: y <= x + h - w or y == 0,
    "pyramid": lambda x, y, w, h: y <= min(x, w - 1 - x),
}


def drawn(kind: str, width: int, height: int) -> list[tuple[int, int]]:
    cells = ((x, y) for x in range(width) for y in range(height))
    return [(x, y) for x, y in cells if _DRAWINGS[kind](x, y, width, height)]


def letter_forms(
    clause: Clause, thing: Noun, under: Group | None, flatness: float
) -> Iterator[tuple[float, list[Cube]]]:
    """Yield a letter in each size and pose that it may have. It has none if it is only named."""
    kind = thing.kind if thing.kind in _DRAWINGS else "ring"
    stances = {*clause.stances, *thing.stances}
    if len(thing.dims or clause.dims) == 2 and "y" in thing.sizes | clause.sizes:
        # A ring four by four and two high lies flat, and has two layers.
        (width, deep), high = thing.dims or clause.dims, (thing.sizes | clause.sizes)["y"]
        if 0 < min(width, deep, high) <= max(width, deep, high) <= GRID:
            yield 0, [(x, y, z) for x, z in drawn(kind, width, deep) for y in range(high)]
        return
    depth = (thing.sizes | clause.sizes).get("z", 1) if flatness < 0 else 1
    for cost, width, height in _sizes(kind, clause, thing, under):
        if not 0 < min(width, height, depth) <= max(width, height, depth) <= GRID:
            continue
        cells = drawn(kind, width, height)
        if "inverted" in stances:
            cells = [(x, -y) for x, y in cells]
        leftwards = "reversed" in stances or (clause.run == LEFT) != clause.has("falling", "down")
        for flip in (1, -1):
            turn = cost + 0.6 * ((flip < 0) != leftwards)
            stood = [(flip * x, y, z) for x, y in cells for z in range(depth)]
            yield turn + max(0, flatness), stood
            yield turn + max(0, flatness) + 0.3, [(z, y, x) for x, y, z in stood]
            for up, (dx, dz) in {
                BACK: (1, 0),
                RIGHT: (0, 1),
                FRONT: (-1, 0),
                LEFT: (0, -1),
            }.items():
                flat = [(flip * x * dx + y * up[X], 0, flip * x * dz + y * up[Z]) for x, y in cells]
                opens = [way for way in clause.pointings if way not in (UP, DOWN)]
                aim = 2 * (up != opens[0]) if opens and kind == "U" else 0.2 * (up != BACK)
                yield turn + max(0, -flatness) + aim, flat


def _sizes(
    kind: str, clause: Clause, thing: Noun, under: Group | None
) -> Iterator[tuple[float, int, int]]:
    sizes, dims = thing.sizes | clause.sizes, thing.dims or clause.dims
    width = sizes.get("x") or sizes.get("long")
    height = sizes.get("y") or (sizes.get("z") if kind not in ("stairs", "pyramid") else None)
    if len(dims) > 1:
        yield 0, dims[0], dims[1]
        yield 0.4, dims[1], dims[0]
    elif kind == "stairs" and clause.until:
        yield 0, clause.until, clause.until
    elif kind == "pyramid" and (base := width or (height and 2 * height - 1)):
        yield 0, base, (base + 1) // 2
    elif side := width or height:
        yield 0, width or side, height or side
    elif thing.amount:
        for across in range(2, 8):
            for up in range(2, 8):
                if len(drawn(kind, across, up)) == thing.amount:
                    yield 0.2 * abs(across - up) + 0.1 * (across > up), across, up
        if kind == "stairs":
            yield 0.3, thing.amount, thing.amount
    elif under and min(extent(under)[::2]) > 1:
        yield 0.2, extent(under)[X], extent(under)[Z]
    elif kind in ("plus", "ring", "U", "T", "H") and (thing.colours or under):
        yield 0.8, 3, 2 if kind == "U" else 3


def looks_like(kind: str, cubes: Group) -> bool | None:
    """Return whether a flat set of cubes is some pose of a letter, or None if it is no letter."""
    if kind not in _DRAWINGS and kind not in ("square", "rectangle", "row"):
        return None
    size = extent(cubes)
    if min(size) > 1:
        return False
    a, b = [axis for axis in range(3) if axis != size.index(1)]
    cells = {(cube[a], cube[b]) for cube in at_origin(cubes)}
    width, height = size[a], size[b]
    if kind not in _DRAWINGS:
        in_shape = {"square": width == height, "row": min(width, height) == 1}.get(kind, True)
        return in_shape and len(cells) == width * height
    if kind == "plus":
        return any(_is_a_crossing(cell, cells, width, height) for cell in cells)
    for _ in range(4):
        if cells == set(drawn(kind, width, height)) and min(width, height) > 1:
            return True
        cells, width, height = {(height - 1 - y, x) for x, y in cells}, height, width
    return False


def _is_a_crossing(
    cell: tuple[int, int], cells: set[tuple[int, int]], width: int, height: int
) -> bool:
    inside = 0 < cell[0] < width - 1 and 0 < cell[1] < height - 1
    return inside and all(x == cell[0] or y == cell[1] for x, y in cells)
