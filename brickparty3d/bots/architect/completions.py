"""Finds a way to finish a card from whatever stands on the table, wherever it stands."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from brickparty3d.bots.colours import can_keep_rule
from brickparty3d.bricks.brick import Brick, Shape
from brickparty3d.bricks.card import Card, Step
from brickparty3d.bricks.cubes import (
    GRID,
    Cube,
    Cubes,
    Turn,
    at_origin,
    bounds,
    extent,
    off_grid,
    ordered,
    shift_between,
    shifted,
    turned,
)
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.bricks.support import Support, above
from brickparty3d.cards.cover_problem import CoverProblem
from brickparty3d.cards.solver import fewest_bricks
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import MOST_BRICKS
from brickparty3d.protocol.views import TableView

# A colour rule may need another set of shapes. Trying only so many keeps a decision short.
MOST_SHAPE_SETS = 24


class Completion(NamedTuple):
    """Holds one way to finish the card: the bricks that are laid, and the rest in order."""

    laid: tuple[Step, ...]
    rest: tuple[Step, ...]

    @property
    def goal(self) -> Cubes:
        """Return every cube of the finished card."""
        return ordered(cube for step in self.laid + self.rest for cube in step.cubes)

    @property
    def next_steps(self) -> list[Step]:
        """Return the remaining steps that need no other to be laid first."""
        return [
            step
            for step in self.rest
            if not any(other != step and above(other.cubes, step.cubes) for other in self.rest)
        ]


def centred(card: Card) -> Completion:
    """Return the card's own plan, moved to the middle of an empty mat."""
    width, _, depth = extent(card.cubes)
    (left, _, far), _ = bounds(card.cubes)
    return Completion(
        (), _moved(card.plan, ((GRID - width) // 2 - left, 0, (GRID - depth) // 2 - far))
    )


def free_bricks(table: TableView, kept: Structure) -> tuple[Brick, ...]:
    """Return the bricks that the team could take if only the kept bricks stayed on its table."""
    staying = {laid.brick for laid in kept}
    return tuple(brick for brick in (*table.own_bricks, *table.pool) if brick not in staying)


class CompletionFinder:
    """Finds completions of one card, and prefers the one that the builder was last told."""

    def __init__(self, card: Card, rule: Rule | None, any_bricks: bool, may_slide: bool) -> None:
        """Set up the search. `may_slide` accepts a start that must slide to fit on the mat."""
        self.preferred = centred(card)  # This is tried first, so that the advice does not waver.
        self._card = card
        self._rule = rule
        self._any_bricks = any_bricks
        self._may_slide = may_slide

    def find(self, table: TableView, kept: Structure) -> Completion | None:
        """Return a way to finish from the kept bricks, using free bricks in permitted colours."""
        free = free_bricks(table, kept)
        used = [each.brick for each in kept]
        laid = tuple(Step(each.brick.shape, each.cubes) for each in kept)
        shapes = frozenset(brick.shape for brick in free)
        if not self._any_bricks:
            shapes -= {brick.shape for brick in used}

        def is_possible(rest: tuple[Step, ...]) -> bool:
            needed = [step.brick for step in rest]
            return (
                len(set(needed)) == len(needed) <= MOST_BRICKS - len(laid)
                and shapes.issuperset(needed)
                and can_keep_rule(self._rule, used, needed, free)
            )

        for way in self._as_planned(laid):
            if self._fits(way.goal) and is_possible(way.rest):
                return way
        if not any(can_keep_rule(self._rule, used, some, free) for some in ((), shapes)):
            # More bricks only add colours, so a rule that fails with none and with all cannot be
            # kept.
            return None
        filled = occupied(kept)
        for goal in filter(self._fits, self._goals(filled)):
            for rest in _solutions(goal, table.support, filled, shapes):
                if is_possible(rest):
                    return Completion(laid, rest)
        return None

    def _fits(self, goal: Cubes) -> bool:
        return self._may_slide or not off_grid(goal)

    def _as_planned(self, laid: tuple[Step, ...]) -> Iterator[Completion]:
        """Yield the preferred completion at each place where the laid bricks are part of it."""
        steps = self.preferred.laid + self.preferred.rest
        if not laid:
            yield (
                Completion((), steps) if not off_grid(self.preferred.goal) else centred(self._card)
            )
            return
        for step in steps:
            moved = _moved(steps, shift_between(step.cubes, laid[0].cubes))
            if set(laid) <= set(moved):
                way = Completion(laid, tuple(each for each in moved if each not in laid))
                if not _buries(way):
                    yield way

    def _goals(self, filled: Collection[Cube]) -> list[Cubes]:
        """Return each placing of the card that includes the filled cubes, likeliest first."""
        if not filled:
            return [centred(self._card).goal]
        now, first = self.preferred.goal, min(filled)
        goals = [now]
        for quarters in (0, 2, 1, -1):
            cubes = turned(now, Turn(1, quarters))
            goals += [
                shifted(cubes, shift_between((c,), (first,))) for c in cubes if c[1] == first[1]
            ]
        holding = [goal for goal in dict.fromkeys(goals) if set(goal).issuperset(filled)]
        return sorted(holding, key=lambda goal: bool(off_grid(goal)))


def same_pose(cubes: Cubes, others: Cubes) -> bool:
    """Return whether two sets of cubes differ only in their place."""
    return at_origin(cubes) == at_origin(others)


def _moved(steps: tuple[Step, ...], by: Cube) -> tuple[Step, ...]:
    return tuple(Step(step.brick, shifted(step.cubes, by)) for step in steps)


def _buries(way: Completion) -> bool:
    """Return whether a brick laid out of order, as studs allow, is in the way of one to come."""
    return any(above(later.cubes, done.cubes) for later in way.rest for done in way.laid)


def _solutions(
    goal: Cubes, support: Support, filled: Collection[Cube], shapes: frozenset[Shape]
) -> Iterator[tuple[Step, ...]]:
    """Yield solutions with different sets of shapes, by leaving out a shape of each one found."""
    choices = [shapes]
    for choice in islice(choices, MOST_SHAPE_SETS):
        if (rest := fewest_bricks(CoverProblem(goal, support, filled, choice))) is not None:
            yield rest
            choices += [less for step in rest if (less := choice - {step.brick}) not in choices]
