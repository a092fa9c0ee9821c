"""Finds the places for one brick that best suit all its clues at once."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID
from brickparty3d.bricks.support import Support
from brickparty3d.listener.laying.clues import Clue
from brickparty3d.listener.laying.habits import habit_costs
from brickparty3d.listener.laying.judging import Judge, pose_costs
from brickparty3d.listener.laying.places import Costs, Places, parts_by_pose
from brickparty3d.listener.laying.poses import WRONG, habit, poses_of
from brickparty3d.listener.laying.things import Thing
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import AROUND, DOWN, UP, Group, Y

_MARGIN = 2.0
_MOST_CLUES = 16
_DEPTHS = ("front", "back", "z", "edgewise")


class Found(NamedTuple):
    cost: float
    cubes: Group
    strain: float  # This is the cost of the clue that it suits worst.


class _Subject(NamedTuple):
    """The brick or one part of it, with all that was said of it."""

    by_pose: Costs  # The clues about its pose cost this, for each meaning and each pose.
    least: Costs
    clues: list[Clue]  # These are the rest.


class Search:
    """The clues of one brick, ready to be tried on what each reading has built."""

    def __init__(self, shape: Shape, clues: list[Clue]) -> None:
        self.shape, self._poses = shape, poses_of(shape)
        subjects: dict[object, list[Clue]] = {}
        for number, clue in enumerate(_completed(clues[-_MOST_CLUES:])):
            key = (clue.own, clue.subject) if clue.own else number
            subjects.setdefault(key, []).append(clue)
        self._subjects = [self._subject(each) for each in subjects.values()]
        self._by_pose = np.array([habit(shape, pose) for pose in self._poses])
        self._by_pose += sum(subject.least for subject in self._subjects)
        self._gaps = [clue for clue in clues if clue.kind == "gap" and clue.count < GRID]
        self._gap = max((gap.count for gap in self._gaps), default=0)
        self._is_resting = any(map(_rests_on_something, clues))
        self._is_deep = any(map(_speaks_of_depth, clues))
        self._is_flat = any(clue.value == "flat" and not clue.own for clue in clues)

    def _subject(self, clues: list[Clue]) -> _Subject:
        costs = parts_by_pose(clues[0].own, self._poses).costs
        costs = costs[:-1] if clues[0].own else costs
        others = []
        for clue in clues:
            table = pose_costs(clue, self.shape)
            if table is None:
                others.append(clue)
            else:
                costs = costs + _weighed(clue, table)
        return _Subject(costs, costs.min(0), others)

    def best(self, scene: Scene, most: int) -> list[Found]:
        wanted = np.flatnonzero(self._by_pose < self._by_pose.min() + WRONG - 0.3).tolist()
        holds = (
            (UP,) if scene.support is Support.BRIX else (UP, DOWN, *AROUND[: 2 + 2 * self._is_deep])
        )
        reach = self._gap or 1 + self._is_deep
        places = Places(self._poses, wanted, scene.cubes, scene.floor, reach, holds)
        judge = Judge(self.shape, scene, places, self._gaps)
        depth_cost = (
            2.5 if scene.planar else 0.1 if self._is_deep else 0.4 if self._is_flat else 1.2
        )
        costs = self._by_pose[places.pose] + habit_costs(places, scene, depth_cost, bool(self._gap))
        if not self._is_resting:
            costs += 0.3 * (places.corner[Y] > scene.floor)
        strains = np.zeros(len(costs))
        for subject in self._subjects:
            is_kept = costs < costs.min() + WRONG + 1.5
            if subject.clues and 3 * is_kept.sum() < 2 * len(costs):
                places.keep(is_kept)
                costs, strains = costs[is_kept], strains[is_kept]
            told = sum(_weighed(clue, judge.costs(clue)) for clue in subject.clues)
            more = (subject.by_pose[:, places.pose] + told).min(0)
            costs, strains = costs + more - subject.least[places.pose], np.maximum(strains, more)
        ranked = np.argsort(costs.round(6), kind="stable")[:most]
        return [
            Found(float(costs[at]), places.cubes(at), float(strains[at]))
            for at in ranked
            if costs[at] < costs[ranked[0]] + _MARGIN
        ]


def _weighed(clue: Clue, costs: Costs) -> Costs:
    """Return a clue's costs by the meanings of its subject, which may be the whole after all."""
    if not clue.own:
        return clue.weight * costs
    if clue.whole is None:
        return clue.weight * costs[:-1]
    return clue.weight * np.minimum(
        costs[:-1], costs[-1] + clue.whole + 0.5 * (clue.kind == "point")
    )


def _completed(clues: list[Clue]) -> list[Clue]:
    """Add what goes without saying, and loosen what another clue overrules."""
    reaches = any(clue.kind == "align" and clue.value in ("out", "shift", "in") for clue in clues)
    rests = [
        c for c in clues if c.kind == "relation" and c.value in ("on", "over", "top", "across")
    ]
    if reaches or len(rests) > 1:
        clues = [replace(c, verb="reaching") if c in rests and not c.own else c for c in clues]
    is_placed = any(
        clue.kind in ("relation", "diagonal")
        and (not clue.own or bool(clue.target and clue.target.shapes))
        and not (clue.target and clue.target.owner == "table")
        for clue in clues
    )
    if is_placed:
        return clues
    return [
        *clues,
        Clue("relation", "beside", target=Thing(owner="it"), weight=0.5),
        Clue("relation", "right", target=Thing(owner="it"), weight=0.2),
    ]


def _rests_on_something(clue: Clue) -> bool:
    target = clue.target or Thing()
    is_bare = target.pick.is_a_side and not target.shapes and target.pick.sides != ("up",)
    is_on = clue.kind == "relation" and (
        clue.value in ("on", "top", "over", "partly", "across")
        or bool(target.shapes and clue.value != "at")
    )
    return is_on and target.owner != "table" and not is_bare


def _speaks_of_depth(clue: Clue) -> bool:
    things = [clue.target] if clue.target else []
    sides = [
        side for pick in (*clue.own, *(p for t in things for p in t.picks)) for side in pick.sides
    ]
    return any(word in _DEPTHS for word in (clue.value, *clue.sides, *sides))
