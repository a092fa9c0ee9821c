"""Finds a shape's fewest bricks, its number of solutions and its grade."""

import math
from functools import lru_cache
from random import Random

from brickparty3d.bricks.card import PLAIN, Card, Grade, Look, Step
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import CoverProblem, Spot
from brickparty3d.cards.novice import dead_ends
from brickparty3d.cards.search import Search

__all__ = ["CoverProblem", "count_ways", "fewest_bricks", "grade", "solved_card"]

# These are the most dead ends, in the novice's hundred tries, that each grade allows.
_EASY, _MEDIUM = 70, 88


def fewest_bricks(problem: CoverProblem, chance: Random | None = None) -> tuple[Step, ...] | None:
    """Return one solution with the fewest bricks, in building order, or None if there is none."""
    spots = Search(problem, chance).fewest()
    if spots is None:
        return None
    return tuple(map(problem.step, building_order(spots, problem.all_cubes)))


def count_ways(problem: CoverProblem, limit: int | None = None) -> int:
    """Count the different sets of placed bricks that solve the problem, up to `limit`."""
    if limit is None:
        return Search(problem).count(math.inf)
    return min(limit, Search(problem).count(limit))


def grade(problem: CoverProblem) -> Grade:
    stuck = dead_ends(problem)
    return Grade.EASY if stuck <= _EASY else Grade.MEDIUM if stuck <= _MEDIUM else Grade.HARD


@lru_cache(maxsize=512)  # which holds the built-in decks, so that a second deal is quick
def solved_card(name: str, cubes: Cubes, support: Support, look: Look = PLAIN) -> Card | None:
    """Return the shape as a card that can be dealt, or None if it cannot be built."""
    problem = CoverProblem(cubes, support)
    plan = fewest_bricks(problem)
    return Card(name, len(plan), cubes, grade(problem), plan, look) if plan else None


def building_order(spots: list[Spot], empty: int) -> list[Spot]:
    """Order bricks as a person builds: low before high, far before near, left before right."""
    waiting = sorted(spots, key=lambda spot: min(spot.indices))
    order = []
    while waiting:
        spot = next(spot for spot in waiting if not spot.under & empty)
        waiting.remove(spot)
        order.append(spot)
        empty ^= spot.cubes
    return order
