"""Grades a card by simulating a novice, who takes big bricks first and never plans."""

import random
from itertools import islice

from brickparty3d.cards.cover_problem import SIZE, CoverProblem, members

TRIES = 100


def dead_ends(problem: CoverProblem, tries: int = TRIES) -> int:
    """Count the tries in which the novice gets stuck. The count is repeatable."""
    # For each cube, this holds the spots that must wait until it is filled.
    waiting = [0] * len(problem.open)
    for number, spot in enumerate(problem.spots):
        for i in members(spot.under):
            waiting[i] |= 1 << number
    big_first = [
        [problem.of_shape[shape] for shape in problem.shapes if SIZE[shape] == size]
        for size in sorted(set(SIZE.values()), reverse=True)
    ]
    luck = random.Random(0)
    return sum(not _finishes(problem, waiting, big_first, luck) for _ in range(tries))


def _finishes(
    problem: CoverProblem, waiting: list[int], big_first: list[list[int]], luck: random.Random
) -> bool:
    empty, spots = set(range(len(problem.open))), problem.all_spots
    while empty:
        blocked = 0
        for i in empty:
            blocked |= waiting[i]
        ready = spots & ~blocked
        for same_size in big_first:
            if fitting := [fits for of_shape in same_size if (fits := of_shape & ready)]:
                break
        else:
            return False
        # Only random() is promised to give the same numbers in every version of Python.
        fits = fitting[int(luck.random() * len(fitting))]
        skip = int(luck.random() * fits.bit_count())
        spot = problem.spots[next(islice(members(fits), skip, None))]
        empty.difference_update(spot.indices)
        spots &= ~problem.rivals(spot)
    return True
