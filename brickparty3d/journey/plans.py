"""Solves a plot under its twist, which proves that it can be built."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Step
from brickparty3d.cards.cover_problem import NINE, SIZE, CoverProblem
from brickparty3d.cards.search import Search
from brickparty3d.cards.solver import building_order, fewest_bricks
from brickparty3d.errors import PlainError
from brickparty3d.journey.world import Plot
from brickparty3d.protocol.plot import Twist
from brickparty3d.text.catalogue import tr


class Plan(NamedTuple):
    steps: tuple[Step, ...]  # These are the fewest that the twist allows. A laid brick is first.
    missing: Shape | None = None


@cache
def plan_of(plot: Plot) -> Plan:
    """Return a way to build a plot. Raise `PlainError` if its twist leaves none."""
    if plot.twist not in (Twist.LAID, Twist.MISSING):
        return Plan(plot.card.plan)
    plans = _with_a_brick_laid(plot) if plot.twist is Twist.LAID else _with_a_brick_missing(plot)
    if plan := next(plans, None):
        return plan
    raise PlainError(
        tr(
            "The plot {plot} cannot be built with the twist {twist}. Name another brick, "
            "or change the twist.",
            plot=plot.id,
            twist=plot.twist.value,
        )
    )


def problem_of(plot: Plot) -> CoverProblem:
    """Return what the twist leaves to be built, and the bricks that it leaves for that."""
    plan = plan_of(plot)
    laid = plan.steps[0] if plot.twist is Twist.LAID else None
    shapes = set(NINE) - {laid.brick if laid else plan.missing}
    return CoverProblem(plot.entry.cubes, plot.support, laid.cubes if laid else (), shapes)


def _with_a_brick_laid(plot: Plot) -> Iterator[Plan]:
    """Yield plans that begin with a brick on the table: the shortest first, then by its size."""
    problem = CoverProblem(plot.entry.cubes, plot.support)
    search, found = Search(problem), []
    firsts = [s for s in problem.spots if not s.under and plot.brick in (None, s.shape)]
    for first in sorted(firsts, key=lambda spot: -SIZE[spot.shape]):
        if rest := next((way for way in search.finishes([first]) if way is not None), None):
            spots = first, *building_order(rest, problem.all_cubes ^ first.cubes)
            found.append(Plan(tuple(map(problem.step, spots))))
            if len(spots) == plot.card.value:
                break
    yield from sorted(found, key=lambda plan: len(plan.steps))


def _with_a_brick_missing(plot: Plot) -> Iterator[Plan]:
    """Yield a plan without the named brick, or else without each that the card's own plan has."""
    used = sorted((step.brick for step in plot.card.plan), key=lambda shape: -SIZE[shape])
    for missing in [plot.brick] if plot.brick else used:
        problem = CoverProblem(plot.entry.cubes, plot.support, shapes=set(NINE) - {missing})
        if steps := fewest_bricks(problem):
            yield Plan(steps, missing)
