"""Gathers what a clue is judged against: one brick, its places, and what one reading has built."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from brickparty3d.listener.laying import contacts
from brickparty3d.listener.laying.clues import Clue, Says
from brickparty3d.listener.laying.places import Costs, Part, Places
from brickparty3d.listener.laying.poses import Piece, pose_table
from brickparty3d.listener.laying.targets import Target, hosts, targets
from brickparty3d.listener.laying.things import Pick
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import WAYS, Group, Way

_WAY_NAMES = {way: name for name, way in WAYS.items()}


@dataclass(frozen=True)
class Site:
    piece: Piece
    scene: Scene
    places: Places
    gaps: list[Clue]  # These are the gaps that were said to be left.
    is_lined_up: bool
    bases: list[Clue]  # These tell what it rests on.

    def part(self, clue: Clue) -> Part:
        return self.places.part(clue.own)

    def hosts(self, clue: Clue) -> list[tuple[float, Group]]:
        return hosts(clue.target, clue.focus, self.scene) if self.scene.parts else []

    def targets(self, clue: Clue) -> list[Target]:
        return targets(clue.target, clue.focus, self.scene) if self.scene.parts else []

    def everywhere(self, cost: float) -> Costs:
        return np.full(len(self.places), cost, dtype=np.float64)

    def total(self, costs: Iterable[Costs]) -> Costs:
        return sum(costs, self.everywhere(0))

    def points(self, own: tuple[Pick, ...], way: Way, verb: str = "") -> Costs:
        return pose_table(Says.POINT, _WAY_NAMES[way], verb, own, self.piece)[:, self.places.pose]

    def runs(self, own: tuple[Pick, ...], axis: int) -> Costs:
        return pose_table(Says.AXIS, "xyz"[axis], "", own, self.piece)[:, self.places.pose]

    def beside(self, part: Part, cubes: Group, way: Way, miss: float = 0.2) -> Costs:
        """Cost lying a way from some cubes, across the gap if one was told."""
        # Whoever lines up a brick's edges goes by outlines, and does not mean a nook.
        nook = 2.4 if self.is_lined_up else 0.35
        costs = contacts.beside(self.places, part, cubes, way, miss, nook=nook)
        for gap in self.gaps[-1:]:
            apart = contacts.beside(self.places, part, cubes, way, miss, gap.count)
            costs = np.minimum(costs + 0.3, apart)
        return costs
