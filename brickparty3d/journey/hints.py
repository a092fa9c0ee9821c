"""Finds how to finish a plot under its twist."""

from collections.abc import Generator, Iterator
from itertools import chain, islice, takewhile

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import Cubes, Turn, onto_mat, ordered, shifted, turned
from brickparty3d.bricks.outlines import outlines_of
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.cards.cover_problem import NINE
from brickparty3d.cards.hints import Advice, advise, keepable
from brickparty3d.journey.outline_search import OutlineSearch
from brickparty3d.protocol.plot import PlotDeal, Twist

# After this many steps of the search for another shape, the hint leads to the card's own.
_PATIENCE = 20_000


def advise_on_plot(
    deal: PlotDeal, structure: Structure, near: Cubes
) -> Generator[None, None, Advice]:
    """Advise as `advise` does, but never to use a missing brick or to lift a laid one.

    From outlines, bricks that fit some other shape with those outlines may stay.
    """
    shapes = [shape for shape in NINE if shape is not deal.missing]
    fixed = Brick(deal.plan[0].brick, deal.colour) if deal.twist is Twist.LAID else None
    advice = yield from advise(
        deal.card.cubes, deal.support, structure, near, shapes, fixed, deal.plan
    )
    if deal.twist is Twist.OUTLINES:
        most = len(structure) - len(advice.take_back)
        better = takewhile(lambda kept: len(kept) > most, keepable(structure))
        tries = chain.from_iterable(_other_shapes(deal, structure, kept) for kept in better)
        for other in islice(tries, _PATIENCE):
            if other:
                return other
            yield
    return advice


def _other_shapes(deal: PlotDeal, structure: Structure, kept: Structure) -> Iterator[Advice | None]:
    """Yield advice that keeps these bricks, or None at each step. Few bricks are tried first."""
    built, left = occupied(kept), set(NINE) - {laid.brick.shape for laid in kept}
    hulls = sorted(_hulls(deal, ordered(built)), key=lambda hull: (any(onto_mat(hull)), hull))
    shapes = [shape for shape in NINE if shape in left]
    searches = [(hull, OutlineSearch(hull, built, shapes, deal.support)) for hull in hulls]
    for bricks in sorted({max(1, len(deal.plan) - len(kept)), len(left)}):
        for hull, search in searches:
            for steps in search.finishes(bricks):
                yield _advice(structure, kept, hull, steps) if steps else None


def _hulls(deal: PlotDeal, built: Cubes) -> set[Cubes]:
    """Return each place of the outlines' hull in which all that is built lies within it."""
    hull, (x, y, z) = outlines_of(deal.card.cubes).hull, built[0]
    turns = (turned(hull, Turn(1, quarters)) for quarters in range(4))
    places = {shifted(t, (x - a, 0, z - c)) for t in turns for a, b, c in t if b == y}
    return {place for place in places if set(built) <= set(place)}


def _advice(structure: Structure, kept: Structure, hull: Cubes, steps: tuple[Step, ...]) -> Advice:
    slide, whole = onto_mat(hull), occupied(kept).union(*(step.cubes for step in steps))
    return Advice(
        tuple(laid for laid in structure if laid not in kept),
        slide,
        shifted(whole, slide),
        tuple(Step(step.brick, shifted(step.cubes, slide)) for step in steps),
    )
