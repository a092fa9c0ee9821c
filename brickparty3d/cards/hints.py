"""Finds how to finish a card from what is built, wherever that stands and however it faces."""

from collections.abc import Collection, Generator, Iterator
from itertools import chain, combinations, groupby
from typing import NamedTuple

from brickparty3d.bricks.brick import Brick, Shape
from brickparty3d.bricks.card import Step
from brickparty3d.bricks.cubes import (
    Cube,
    Cubes,
    Turn,
    onto_mat,
    shift_between,
    shifted,
    to_the_middle,
    turned,
)
from brickparty3d.bricks.structure import Laid, Structure, carried_by
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import NINE, CoverProblem, Spot
from brickparty3d.cards.search import Search
from brickparty3d.cards.solver import building_order

NO_SLIDE = (0, 0, 0)


class Advice(NamedTuple):
    """Describes a way to finish: take bricks back, slide the rest, then follow the steps."""

    take_back: Structure  # These are the fewest bricks that have to go, in laying order.
    slide: Cube  # This is needed only if the card would reach past the edge of the mat.
    outline: Cubes  # This is where the card stands on the table after the slide.
    steps: tuple[Step, ...]  # These are also placed as after the slide.

    @property
    def wrong(self) -> Structure:
        """Return the bricks to take back, without those that only lie on another of them."""
        riders = {rider for laid in self.take_back for rider in carried_by(self.take_back, laid)}
        outline = set(self.outline)
        fitting = {laid for laid in riders if outline.issuperset(shifted(laid.cubes, self.slide))}
        return tuple(laid for laid in self.take_back if laid not in fitting)

    @property
    def buried(self) -> Laid | None:
        """Return the wrong brick under the first to take back, if that one only lies on it."""
        if not self.take_back or (top := self.take_back[-1]) in self.wrong:
            return None
        return next(each for each in self.wrong[::-1] if top in carried_by(self.take_back, each))


class _Site(NamedTuple):
    """Holds a place where the card could stand, and the laid bricks that would be part of it."""

    turn: Turn
    shift: Cube
    outline: Cubes
    slide: Cube
    spots: dict[Laid, Spot]


def in_the_middle(card: Cubes) -> Cubes:
    return shifted(card, to_the_middle(card))


def advise(
    card: Cubes,
    support: Support,
    structure: Structure,
    near: Cubes,
    shapes: Collection[Shape] = NINE,
    fixed: Brick | None = None,
    plan: Collection[Step] = (),
) -> Generator[None, None, Advice]:
    """Find a way to finish a buildable card, yielding often so that it can be stopped.

    Of equally good ways it takes one with the least slide, then the one that covers most of the
    outline `near`, which is where the player last saw the card on the table. It uses only
    these `shapes`, and never takes back the brick that is `fixed`. Where either of two bricks
    could go, it keeps the one that lies as in the card's own `plan`.
    """
    problem = CoverProblem(card, support, shapes=shapes)
    search = Search(problem)
    yield
    sites = yield from _sites(card, problem, structure, near)
    planned = [
        {laid for laid, spot in site.spots.items() if problem.step(spot) in plan} for site in sites
    ]

    def merit(kept: Structure) -> int:
        return max(len(bricks.intersection(kept)) for bricks in planned)

    ranks = (
        sorted(alike, key=merit, reverse=True) for _, alike in groupby(keepable(structure), len)
    )
    for kept in chain.from_iterable(ranks):
        if any(laid.brick == fixed and laid not in kept for laid in structure):
            continue
        for site in sites:
            if not all(laid in site.spots for laid in kept):
                continue
            spots = [site.spots[laid] for laid in kept]
            empty = problem.all_cubes - sum(spot.cubes for spot in spots)
            if any(spot.under & empty for spot in spots):
                continue  # A hole under an arch can never be filled.
            for rest in search.finishes(spots):
                if rest is not None:
                    steps = map(problem.step, building_order(rest, empty))
                    return Advice(
                        tuple(laid for laid in structure if laid not in kept),
                        site.slide,
                        shifted(site.outline, site.slide),
                        tuple(_on_table(step, site) for step in steps),
                    )
                yield
        yield
    raise ValueError("the card cannot be built")


def keepable(structure: Structure) -> Iterator[Structure]:
    """Yield each set of bricks that can stay when the rest are lifted off, largest first."""
    loads = {laid: set(carried_by(structure, laid)) for laid in structure}
    for count in range(len(structure), -1, -1):
        for kept in combinations(structure, count):
            if all(loads[laid].isdisjoint(kept) for laid in structure if laid not in kept):
                yield kept


def _sites(
    card: Cubes, problem: CoverProblem, structure: Structure, near: Cubes
) -> Generator[None, None, list[_Site]]:
    sites: dict[Cubes, _Site] = {}

    def site_at(turn: Turn, shift: Cube) -> _Site:
        outline = shifted(turned(card, turn), shift)
        return sites.setdefault(outline, _Site(turn, shift, outline, onto_mat(outline), {}))

    turns = [Turn(1, quarters) for quarters in (0, 1, -1, 2)]
    for turn in turns:
        # With nothing kept, the card stands where the player last saw it.
        site_at(turn, shift_between(turned(card, turn), near))
    for laid in structure:
        spots = {problem.step(s).cubes: s for s in problem.spots if s.shape is laid.brick.shape}
        for turn in turns:
            for cubes, spot in spots.items():
                there = turned(cubes, turn)
                shift = shift_between(there, laid.cubes)
                if shifted(there, shift) == laid.cubes:
                    site = site_at(turn, shift)
                    # A card that is the same when turned gives one outline twice.
                    if site.turn == turn:
                        site.spots[laid] = spot
            yield
    seen = set(near)
    return sorted(
        sites.values(), key=lambda s: (sum(map(abs, s.slide)), -len(seen.intersection(s.outline)))
    )


def _on_table(step: Step, site: _Site) -> Step:
    return Step(step.brick, shifted(shifted(turned(step.cubes, site.turn), site.shift), site.slide))
