"""Finds bricks for the shape that a listener has in mind, given those already on the table."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID, Cube, off_grid, shifted
from brickparty3d.bricks.structure import Laid, Structure, occupied, slid
from brickparty3d.bricks.support import Support, above, hovering, lowered, overhangs
from brickparty3d.cards.cover_problem import SIZE, CoverProblem
from brickparty3d.cards.search import Search
from brickparty3d.listener.meant import MeantShape, Placed
from brickparty3d.text.catalogue import ENGLISH, language, tr

_STILL: Cube = (0, 0, 0)


class Plan(Struct, frozen=True):
    """Says what to do, in this order: lift bricks, slide those that are left, and lay others."""

    lift: Structure = ()  # The topmost comes first.
    slide: Cube = _STILL
    lay: tuple[Placed, ...] = ()


class NoWay(Struct, frozen=True):
    why: str


@language(ENGLISH)
def bricks_for(
    shape: MeantShape, laid: Structure, available: Collection[Shape], support: Support
) -> Plan | NoWay:
    """Plan the shape with one brick of each kind at most, keeping as many laid bricks as it can.

    `available` has the shapes that can be taken from the pool. A lifted brick can be laid again.
    Bricks that were asked for by name are used wherever the rest can still be built.
    """
    shapes = {*available, *(each.brick.shape for each in laid)}
    if why := _plainly_impossible(shape, shapes, support):
        return NoWay(why)
    slide = _best_slide(shape, laid)
    moved = slid(laid, slide)
    for named in dict.fromkeys((_usable(shape.bricks, shapes), ())):
        for kept in _keepable(moved, shape, named):
            lay = _finish(shape, kept, named, shapes, support)
            if lay is not None:
                lift = [old for old, new in zip(laid, moved, strict=True) if new not in kept]
                return Plan(tuple(reversed(lift)), slide if kept else _STILL, lay)
    return NoWay(tr("My bricks can't fill that shape exactly, with one of each kind."))


def _plainly_impossible(shape: MeantShape, shapes: Collection[Shape], support: Support) -> str:
    most = sum(SIZE[each] for each in shapes)
    if off_grid(shape.cubes):
        return tr("That goes past the mat, which is {size} cubes each way.", size=GRID)
    if len(shape.cubes) > most:
        return tr(
            "That takes {cubes} cubes, and my bricks have only {most}.",
            cubes=len(shape.cubes),
            most=most,
        )
    if support is Support.BRIX and overhangs(set(shape.cubes)):
        return tr("Part of that has nothing under it, and these bricks can't overhang.")
    return ""


def _best_slide(shape: MeantShape, laid: Structure) -> Cube:
    """Return the slide that brings most laid bricks inside the shape. Staying put wins a tie."""
    inside = set(shape.cubes)
    fits = Counter({_STILL: 0})
    for each in laid:
        x, y, z = each.cubes[0]
        slides = ((to_x - x, 0, to_z - z) for to_x, to_y, to_z in shape.cubes if to_y == y)
        fits.update(by for by in slides if inside.issuperset(shifted(each.cubes, by)))
    return max(fits, key=fits.__getitem__)


def _usable(named: Sequence[Placed], shapes: Collection[Shape]) -> tuple[Placed, ...]:
    return tuple({each.brick: each for each in named if each.brick in shapes}.values())


def _keepable(laid: Structure, shape: MeantShape, named: Sequence[Placed]) -> Iterator[Structure]:
    """Yield the sets of laid bricks that could stay where they are, the largest first."""
    inside = set(shape.cubes)

    def fits(each: Laid) -> bool:
        clashes = (
            other
            for other in named
            if other.brick is each.brick.shape or set(other.cubes) & set(each.cubes)
        )
        return inside.issuperset(each.cubes) and all(o.cubes == each.cubes for o in clashes)

    fitting = [each for each in laid if fits(each)]
    for count in range(len(fitting), -1, -1):
        for kept in combinations(fitting, count):
            filled = occupied(kept)
            if not any(above(each.cubes, filled) for each in laid if each not in kept):
                yield kept


def _finish(
    shape: MeantShape,
    kept: Structure,
    named: Sequence[Placed],
    shapes: Collection[Shape],
    support: Support,
) -> tuple[Placed, ...] | None:
    """Return the bricks that complete the shape, in building order, or None."""
    filled = occupied(kept)
    left = set(shapes) - {each.brick.shape for each in kept}
    problem = CoverProblem(shape.cubes, support, filled, left)
    wanted = [each for each in named if filled.isdisjoint(each.cubes)]
    steps = {spot: problem.step(spot) for spot in problem.spots} if wanted else {}
    fixed = [spot for spot, step in steps.items() if (step.brick, step.cubes) in wanted]
    if len(fixed) < len(wanted):
        return None
    rest = next((found for found in Search(problem).finishes(fixed) if found is not None), None)
    if rest is None:
        return None
    others = [Placed(step.brick, step.cubes) for step in map(problem.step, rest)]
    others.sort(key=lambda each: min((y, z, x) for x, y, z in each.cubes))
    return _in_building_order([*wanted, *others], set(filled), support)


def _in_building_order(
    waiting: list[Placed], filled: set[Cube], support: Support
) -> tuple[Placed, ...] | None:
    """Keep the given order, except that a brick waits for those that go under it."""
    order = []
    while waiting:
        for each in waiting:
            blocks = any(above(o.cubes, each.cubes) for o in waiting if o is not each)
            rests = lowered(each.cubes, filled) == each.cubes
            if rests and not blocks and not hovering(each.cubes, filled, support):
                break
        else:
            return None
        waiting.remove(each)
        order.append(each)
        filled.update(each.cubes)
    return tuple(order)
