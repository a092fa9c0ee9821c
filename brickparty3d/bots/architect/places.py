"""Where a brick goes, told by a brick that is already laid.

Gravity finds the height, so a place is fixed by how the two outlines lie, seen from above: once
from left to right and once from back to front. An axis on which they cover the same cells goes
without saying.
"""

from typing import NamedTuple

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import FACES, GRID, Cubes, bounds, extent, heights, shifted
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.bricks.support import above

NUMBERS = (
    "none", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip


class _Axis(NamedTuple):
    """Its words come in pairs: for the low end, then the high end."""

    number: int
    beside: tuple[str, str]
    edge: tuple[str, str]
    end: tuple[str, str]
    centred: str


_ACROSS = _Axis(
    0, ("left of", "right of"), ("on the left", "on the right"), ("left", "right"), "left to right"
)
_DEEP = _Axis(
    2,
    ("behind", "in front of"),
    ("at the back", "at the front"),
    ("back", "front"),
    "front to back",
)


class _Lie(NamedTuple):
    """How one outline lies to another on one axis: to one side of it, or overlapping it."""

    effort: float  # how hard it is to follow; only the order matters
    side: str = ""
    gap: int = 0
    overlap: str = ""


def name_among(brick: Brick, structure: Structure) -> str:
    """The colour is said only when the shape alone could mean another brick."""
    twins = any(laid.brick.shape is brick.shape and laid.brick != brick for laid in structure)
    return f"{brick.colour} {brick.shape.in_words}" if twins else brick.shape.in_words


def place(cubes: Cubes, among: Structure, in_sight: Structure) -> str:
    """Told by one of the bricks `among`, named so that no other in sight could be meant."""
    if not among:
        return _on_the_mat(cubes)
    # Of equally easy ones, the brick laid last is the freshest in the mind.
    told = (_by(cubes, laid, name_among(laid.brick, in_sight)) for laid in reversed(among))
    return min(told, key=lambda each: each[0])[1]


def _on_the_mat(cubes: Cubes) -> str:
    """Roughly is enough: the rest is built round wherever the first brick lands."""
    low, high = bounds(cubes)
    x, z = (int((low[axis] + high[axis] + 1) / 2 * 3 / GRID) for axis in (0, 2))
    part = f"{('back', '', 'front')[z]} {('left', '', 'right')[x]}".strip()
    return f"towards the {part} of the mat" if part else "near the middle of the mat"


def _by(cubes: Cubes, laid: Laid, name: str) -> tuple[float, str]:
    across, deep = (_lie(cubes, laid.cubes, axis) for axis in (_ACROSS, _DEEP))
    touches = any(set(shifted(cubes, face)) & set(laid.cubes) for face in FACES)
    effort = across.effort + deep.effort + (0 if touches else 3)
    if across.side and deep.side:
        return effort + 2, f"{deep.side} and {across.side} the {name}, {_apart(across, deep)}"
    if aside := next((lie for lie in (across, deep) if lie.side), None):
        gap = f"{aside.side} the {name}, leaving a gap of {NUMBERS[aside.gap]}"
        main = gap if aside.gap else f"just {aside.side} the {name}"
        # Beside a brick is a poor way to say on top of another.
        effort += 1.5 if bounds(cubes)[0][1] > bounds(laid.cubes)[0][1] else 0
    elif above(laid.cubes, cubes):
        rests = set(shifted(cubes, (0, -1, 0))) & set(laid.cubes)
        # What sticks out stands on something else, and must not sound like an overhang.
        partly = "partly " if heights(cubes).keys() - heights(laid.cubes).keys() else ""
        is_higher = bounds(cubes)[0][1] > bounds(laid.cubes)[1][1]
        on = "on top of" if is_higher and not partly else "on"
        main = f"{partly}{on if rests else 'above'} the {name}"
    else:
        # Their outlines overlap and neither is over the other, so one lies in the other's nook.
        width, _, depth = extent(laid.cubes)
        has_nook = len(heights(laid.cubes)) < width * depth
        main, effort = f"{'tucked into' if has_nook else 'round'} the {name}", effort + 1
    return effort, ", ".join([main, *_joined(across.overlap, deep.overlap)])


def _apart(across: _Lie, deep: _Lie) -> str:
    ways = ((across.gap, "across"), (deep.gap, "deep"))
    gaps = [f"{NUMBERS[gap]} {way}" for gap, way in ways if gap]
    if not gaps:
        return "corner to corner"
    return f"with {'gaps' if len(gaps) > 1 else 'a gap'} of {' and '.join(gaps)}"


def _joined(first: str, second: str) -> list[str]:
    """Words that two clauses begin with are said once."""
    for start in ("lined up ", "sticking out "):
        if first.startswith(start) and second.startswith(start):
            return [f"{first} and {second.removeprefix(start)}"]
    return [clause for clause in (first, second) if clause]


def _lie(cubes: Cubes, others: Cubes, axis: _Axis) -> _Lie:
    low, high = (corner[axis.number] for corner in bounds(cubes))
    start, end = (corner[axis.number] for corner in bounds(others))
    for side, gap in enumerate((start - high - 1, low - end - 1)):
        if gap >= 0:
            return _Lie(0.5 + 2 * gap, axis.beside[side], gap)
    out = (start - low, high - end)  # how far it sticks out at each end
    if out == (0, 0):
        return _Lie(0)
    if 0 in out:
        return _Lie(1, overlap=f"lined up {axis.edge[out.index(0)]}")
    if out[0] == out[1]:
        return _Lie(1.5, overlap=f"centred {axis.centred}")
    side = out.index(max(out))
    if (far := out[side]) > 0:
        return _Lie(1.5 + far, overlap=f"sticking out {NUMBERS[far]} {axis.edge[side]}")
    return _Lie(1.5 - far, overlap=f"{NUMBERS[-far]} in from the {axis.end[side]}")
