"""Finds the places for one brick that best suit all its clues at once."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.cubes import GRID, at_origin, bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.effort import spend
from brickparty3d.listener.laying.clues import Clue, Says
from brickparty3d.listener.laying.habits import Hints, habit_costs, pose_habit
from brickparty3d.listener.laying.judging import place_costs, pose_costs
from brickparty3d.listener.laying.locations import RESTING
from brickparty3d.listener.laying.places import WRONG, Costs, Places, parts_by_pose
from brickparty3d.listener.laying.poses import Piece
from brickparty3d.listener.laying.site import Site
from brickparty3d.listener.laying.things import Thing
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, DOWN, UP, Group, Y

_MARGIN = 2.0
_MOST_CLUES = 16
_DEPTHS = frozenset(["front", "back", "z", "edgewise"])
# A brick with no place goes next in line.
_NEXT_IN_LINE = (
    Clue(Says.RELATION, "beside", Thing(owner="it"), weight=0.5),
    Clue(Says.RELATION, "right", Thing(owner="it"), weight=0.35),
)


class Found(NamedTuple):
    cost: float
    cubes: Group
    strain: float  # This is the cost of what it suits worst.


class _Subject(NamedTuple):
    """The brick or one part of it, with all that was said of it."""

    by_pose: Costs  # The clues about its pose cost this, for each meaning and each pose.
    least: Costs
    clues: list[Clue]  # These are the rest.


class Search:
    """The clues of one brick, ready to be tried on what each reading has built."""

    def __init__(self, piece: Piece, clues: list[Clue], was: Group = frozenset()) -> None:
        """Prepare the clues. A brick that `was` somewhere keeps what they do not change."""
        self._was = was
        self._piece, clues = piece, _loosened(clues[-_MOST_CLUES:])
        self.is_placed = any(map(_places_it, clues))
        subjects: dict[object, list[Clue]] = {}
        for number, clue in enumerate(clues if self.is_placed or was else [*clues, *_NEXT_IN_LINE]):
            subjects.setdefault((clue.own, clue.subject) if clue.own else number, []).append(clue)
        self._subjects = [_subject(piece, each) for each in subjects.values()]
        self._by_pose = np.array([pose_habit(piece.shape, pose) for pose in piece.poses])
        if was:
            self._by_pose = 0.7 * np.array(
                [pose != frozenset(at_origin(was)) for pose in piece.poses]
            )
        self._by_pose += sum(subject.least for subject in self._subjects)
        self._gaps = [clue for clue in clues if clue.kind is Says.GAP and clue.count < GRID]
        self._bases = [clue for clue in clues if clue.relates(*RESTING) and clue.target][:1]
        self._is_lined_up = any(c.value == "flush" and c.sides and c.weight == 1 for c in clues)
        self._hints = Hints(
            is_deep=any(map(_speaks_of_depth, clues)),
            is_flat=any(clue.value == "flat" and not clue.own for clue in clues),
            is_apart=bool(self._gaps),
            is_raised=bool(was) or any(map(_may_raise_it, clues)),
        )

    def best(self, scene: Scene, most: int) -> list[Found]:
        places = self._places(scene)
        spend(1 + len(places) / 600)
        site = Site(self._piece, scene, places, self._gaps, self._is_lined_up, self._bases)
        costs = self._by_pose[places.pose] + habit_costs(places, scene, self._hints)
        if self._was:
            costs += 0.5 * (places.corner[Y] != bounds(self._was)[0][Y])
            costs += 0.4 * (~places.over(self._was)[:, 0]).sum(0) * (not self.is_placed)
        strains = np.zeros(len(costs))
        for subject in self._subjects:
            is_kept = costs < costs.min() + WRONG + 1.5
            if subject.clues and 3 * is_kept.sum() < 2 * len(costs):
                places.keep(is_kept)
                costs, strains = costs[is_kept], strains[is_kept]
            told = site.total(_weighed(clue, place_costs(clue, site)) for clue in subject.clues)
            more = (subject.by_pose[:, places.pose] + told).min(0)
            costs, strains = costs + more - subject.least[places.pose], np.maximum(strains, more)
        ranked = np.argsort(costs.round(6), kind="stable")[:most]
        return [
            Found(float(costs[at]), places.cubes(at), float(strains[at]))
            for at in ranked
            if costs[at] < costs[ranked[0]] + _MARGIN
        ]

    def _places(self, scene: Scene) -> Places:
        wanted = np.flatnonzero(self._by_pose < self._by_pose.min() + WRONG - 0.3).tolist()
        is_deep = self._hints.is_deep
        # With studs, a figure may be told in an order in which it could not be built.
        sides = (DOWN, *AROUND[: 4 if is_deep else 2]) if scene.support is Support.STUDS else ()
        reach = max((gap.count for gap in self._gaps), default=2 if is_deep else 1)
        return Places(self._piece.poses, wanted, scene.cubes, scene.floor, reach, (UP, *sides))


def _subject(piece: Piece, clues: list[Clue]) -> _Subject:
    costs = parts_by_pose(clues[0].own, piece.poses).costs
    costs = costs[:-1] if clues[0].own else costs
    others = []
    for clue in clues:
        table = pose_costs(clue, piece)
        if table is None:
            others.append(clue)
        else:
            costs = costs + _weighed(clue, table)
    return _Subject(costs, costs.min(0), others)


def _weighed(clue: Clue, costs: Costs) -> Costs:
    """Return a clue's costs by the meanings of its subject, which may be the whole after all."""
    if clue.own and clue.whole is None:
        costs = costs[:-1]
    elif clue.own and clue.whole is not None:
        costs = np.minimum(costs[:-1], costs[-1] + clue.whole + 0.5 * (clue.kind is Says.POINT))
    return clue.weight * costs


def _loosened(clues: list[Clue]) -> list[Clue]:
    """Let a brick be only partly on something, if it is on two things or is said to be shifted."""
    rests = [clue for clue in clues if clue.relates(*RESTING)]
    reaches = any(c.kind is Says.ALIGN and c.value in ("out", "shift", "in") for c in clues)
    if not reaches and len(rests) < 2:
        return clues
    return [replace(c, is_partial=True) if c in rests and not c.own else c for c in clues]


def _places_it(clue: Clue) -> bool:
    thing = clue.thing
    is_a_place = clue.kind in (Says.RELATION, Says.DIAGONAL) and thing.owner != "table"
    # "Its toe at the left end" tells only how the brick is turned.
    is_its_own = not thing.shapes and not thing.pick.limb and thing.pick.unit in ("", "side", "end")
    is_its_own &= bool(clue.own) and (bool(thing.pick.sides) or clue.whole is None)
    return (is_a_place and not is_its_own) or _centres_it(clue)


def _centres_it(clue: Clue) -> bool:
    return clue.kind is Says.ALIGN and clue.value == "centred" and clue.target is not None


def _may_raise_it(clue: Clue) -> bool:
    thing = clue.thing
    is_a_side = thing.is_a_bare_side and len(thing.pick.sides) == 1 and thing.pick.sides != ("up",)
    if clue.relates("skyline") or _centres_it(clue):
        return True
    is_by_a_brick = clue.relates() and bool(thing.shapes) and clue.value != "at"
    return (clue.relates(*RESTING) or is_by_a_brick) and thing.owner != "table" and not is_a_side


def _speaks_of_depth(clue: Clue) -> bool:
    sides = (side for pick in (*clue.own, *clue.thing.picks) for side in pick.sides)
    return clue.thing.is_the_next_row or not _DEPTHS.isdisjoint((clue.value, *clue.sides, *sides))
