"""Defines a form that a new thing may have, and the setting that it goes into."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from brickparty3d.bricks.cubes import Cube, at_origin, extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.brick_parts import WRONG
from brickparty3d.listener.phrases import Clause, Noun
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import (
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    columns,
)

SHEETS = ("slab", "layer", "square", "rectangle")


class TooBigError(Exception):
    """What was asked for would go past the mat."""


class Form(NamedTuple):
    cost: float
    cubes: Group
    size: Cube  # This is the box that holds it, with any gaps at its ends.
    way: Way | None = None


class Setting(NamedTuple):
    """Where a thing is to go: which way from which cubes, as far as that is known."""

    scene: Scene
    target: Group = frozenset()
    way: Way | None = None
    is_spanned: bool = False  # It was said to go all along the target.

    @property
    def footing(self) -> int:
        """Return how many columns it would stand on."""
        return len(columns(self.target)) if self.way == UP else 0


def form_of(cost: float, cubes: Iterable[Cube], way: Way | None = None) -> Form:
    cubes = at_origin(cubes)
    return Form(cost, frozenset(cubes), extent(cubes), way)


def box(size: Cube) -> Group:
    return frozenset(product(range(size[X]), range(size[Y]), range(size[Z])))


def stances_of(clause: Clause, thing: Noun) -> set[str]:
    stances = {*clause.stances, *thing.stances}
    if "piled" in stances and thing.kind not in ("row", *SHEETS):
        stances.add("upright")
    if stances & {"upright", "end", "facing", "edge"}:
        return stances - {"flat"} | {"upright"}
    if stances & {"flat", "lying", "line"}:
        return stances
    rises = clause.does("stand") or (clause.has("up") and thing.kind not in ("row", "layer"))
    if rises and not (clause.has("up") and clause.places and thing.kind in SHEETS):
        return stances | {"upright"}
    return stances | ({"lying"} if clause.does("lay") else set())


def flatness_of(clause: Clause, thing: Noun, setting: Setting) -> float:
    """Return how much likelier a sheet or a letter is to lie flat than to stand."""
    stances, scene = stances_of(clause, thing), setting.scene
    high = (clause.sizes | thing.sizes).get("y", 0)
    if "upright" in stances or high > 1 or thing.kind == "wall":
        return -WRONG
    if high == 1:
        return WRONG
    if scene.planar or clause.has("planar"):
        return -2
    if stances & {"flat", "lying"} or clause.has("plan"):
        return WRONG
    if "upright" in scene.mood and "ground" not in stances:
        return -1.5
    if (
        "ground" in stances
        or "ground" in scene.mood
        or scene.from_above
        or thing.kind in ("slab", "layer")
    ):
        return 1.5
    if scene.support is Support.STUDS and not thing.colours and thing.names:
        return -0.5
    return -1 if scene.is_a_wall or thing.kind in ("arch", "stairs", "pyramid") else 0.5
