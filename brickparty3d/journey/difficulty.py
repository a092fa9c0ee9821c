"""Measures how hard each plot is, and checks that the worlds climb and that nobody is stuck."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean

from brickparty3d.cards.novice import chance_to_finish
from brickparty3d.journey.plans import plan_of, problem_of
from brickparty3d.journey.world import Plot, World
from brickparty3d.protocol.plot import Twist

STEEPEST_STEP = 1.0  # No plot is more than twice the work of the hardest before it.


@cache
def difficulty(plot: Plot) -> float:
    """Return log2 of the bricks that the solver's novice lays until the plot is built.

    The novice starts again at each dead end. The figure is exact, and infinite if the novice can
    never finish. It measures the shape and the bricks that the twist leaves, and not what it takes
    to remember, hear or say a shape.
    """
    bricks = len(plan_of(plot).steps) - (plot.twist is Twist.LAID)
    chance = chance_to_finish(problem_of(plot))
    return math.log2(bricks / chance) if chance else math.inf


def steps_up(worlds: Sequence[World]) -> dict[str, float]:
    """Return by how much each plot is harder than the hardest before it."""
    plots = [plot for world in worlds for plot in world.plots]
    levels = list(map(difficulty, plots))
    return {
        plot.id: levels[n] - max(filter(math.isfinite, levels[: n or 1]), default=0)
        for n, plot in enumerate(plots)
    }


def mean_difficulty(world: World) -> float:
    return fmean(map(difficulty, world.plots))


def flaws(worlds: Sequence[World]) -> Iterator[str]:
    """Yield what spoils the journey through these worlds, in English for their authors."""
    for plot, step in steps_up(worlds).items():
        if step == math.inf:
            yield f"{plot} is beyond the novice, who never holds a big brick back."
        elif step > STEEPEST_STEP:
            yield f"{plot} is {step:.1f} harder than any before it; the limit is {STEEPEST_STEP}."
    for before, world in pairwise(worlds):
        if (dip := mean_difficulty(before) - mean_difficulty(world)) > 0:
            yield f"{world.id} is {dip:.2f} easier than {before.id}, which comes before it."
    if worlds and (first := worlds[0]).stars:  # Each later world opens with the race before it.
        yield f"{first.id} needs {first.stars} stars; a traveller begins with none."
