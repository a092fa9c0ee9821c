"""Grades a card by simulating a novice, who takes big bricks first and never plans."""

import random
from functools import cache
from itertools import islice
from statistics import fmean

from brickparty3d.cards.cover_problem import SIZE, CoverProblem, members

TRIES = 100


def dead_ends(problem: CoverProblem, tries: int = TRIES) -> int:
    """Count the tries in which the novice gets stuck. The count is repeatable."""
    waiting, big_first, luck = _waiting(problem), _big_first(problem), random.Random(0)
    return sum(not _finishes(problem, waiting, big_first, luck) for _ in range(tries))


def chance_to_finish(problem: CoverProblem) -> float:
    """Return the exact chance that one try succeeds, by following every choice of the novice.

    It is 0 for a card on which a big brick must be held back while a smaller one is laid.
    """
    waiting, big_first = _waiting(problem), _big_first(problem)
    after = [(spot.cubes, ~problem.rivals(spot)) for spot in problem.spots]

    @cache
    def chance(empty: int, spots: int) -> float:
        if not empty:
            return 1
        ready = spots
        for i in members(empty):
            if not spots & problem.covering[i]:
                return 0
            ready &= ~waiting[i]
        by_shape = [
            fmean([chance(empty ^ after[n][0], spots & after[n][1]) for n in members(fits)])
            for fits in _biggest_that_fit(big_first, ready)
        ]
        return fmean(by_shape) if by_shape else 0

    return chance(problem.all_cubes, problem.all_spots)


def _waiting(problem: CoverProblem) -> list[int]:
    """Return, for each cube, the spots that must wait until it is filled."""
    waiting = [0] * len(problem.open)
    for number, spot in enumerate(problem.spots):
        for i in members(spot.under):
            waiting[i] |= 1 << number
    return waiting


def _big_first(problem: CoverProblem) -> list[list[int]]:
    """Return the spots of each shape, in groups of one size, the biggest first."""
    return [
        [problem.of_shape[shape] for shape in problem.shapes if SIZE[shape] == size]
        for size in sorted(set(SIZE.values()), reverse=True)
    ]


def _biggest_that_fit(big_first: list[list[int]], ready: int) -> list[int]:
    """Return the ready spots of each shape among which the novice chooses."""
    for same_size in big_first:
        if fitting := [fits for of_shape in same_size if (fits := of_shape & ready)]:
            return fitting
    return []


def _finishes(
    problem: CoverProblem, waiting: list[int], big_first: list[list[int]], luck: random.Random
) -> bool:
    empty, spots = set(range(len(problem.open))), problem.all_spots
    while empty:
        blocked = 0
        for i in empty:
            blocked |= waiting[i]
        if not (fitting := _biggest_that_fit(big_first, spots & ~blocked)):
            return False
        # Only random() is promised to give the same numbers in every version of Python.
        fits = fitting[int(luck.random() * len(fitting))]
        skip = int(luck.random() * fits.bit_count())
        spot = problem.spots[next(islice(members(fits), skip, None))]
        empty.difference_update(spot.indices)
        spots &= ~problem.rivals(spot)
    return True
