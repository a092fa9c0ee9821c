"""Finds how to finish a plot under its twist."""

from collections.abc import Generator

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.structure import Structure
from brickparty3d.cards.cover_problem import NINE
from brickparty3d.cards.hints import Advice, advise
from brickparty3d.protocol.plot import PlotDeal, Twist


def advise_on_plot(
    deal: PlotDeal, structure: Structure, near: Cubes
) -> Generator[None, None, Advice]:
    """Advise as `advise` does, but never to use a missing brick or to lift a laid one."""
    shapes = [shape for shape in NINE if shape is not deal.missing]
    fixed = Brick(deal.plan[0].brick, deal.colour) if deal.twist is Twist.LAID else None
    return (yield from advise(deal.card.cubes, deal.support, structure, near, shapes, fixed))
