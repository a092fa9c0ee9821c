"""Costs each spot by what people mostly mean, whatever the part is set against."""

import numpy as np

from brickparty3d.bricks.cubes import extent
from brickparty3d.bricks.support import Support
from brickparty3d.listener.laying.contacts import past
from brickparty3d.listener.laying.places import Costs
from brickparty3d.listener.parts.spots import Spots
from brickparty3d.listener.parts.telling import Telling
from brickparty3d.listener.phrases import Noun
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import BACK, FRONT, WAYS, X, Y, Z, centre


def habit_costs(told: Telling, spots: Spots, scene: Scene) -> Costs:
    costs = spots.by_form([form.cost for form in spots.forms])
    costs += _standing(told, spots, scene) + _deepening(told, spots, scene)
    costs += _after_the_last(told, spots, scene)
    for axis in (X, Z):
        # A slope mostly climbs towards the rest of the shape.
        slopes = spots.by_form([form.slope[axis] if form.slope else 0 for form in spots.forms])
        away = spots.low[axis] + spots.high[axis] - 2 * centre(scene.cubes, axis)
        costs += 0.35 * (slopes * away > 0)
    return costs


def _standing(told: Telling, spots: Spots, scene: Scene) -> Costs:
    """Cost standing apart, hanging in the air, and being off the table or on it."""
    is_single = spots.by_form([len(form.groups) == 1 for form in spots.forms])
    costs = (0.9 - 0.8 * bool(told.gap) * is_single) * (spots.touching == 0)
    costs += (
        0.8
        * (spots.touching > 0)
        * is_single
        * (
            bool(told.gap)
            and told.count < 2
            and not told.has("plural")
            and not told.says("top", "on")
        )
    )
    costs += 0.1 * spots.hovering / (spots.size[X] * spots.size[Z])
    costs += (
        0.4 * (spots.hovering > 0) * (scene.support is Support.BRIX and not told.has("floating"))
    )
    costs += 0.5 * (spots.low[Y] < scene.floor) * (not told.says("under"))
    grounds = [2.0 * clue.weight for clue in told.clues if clue.says == "ground"]
    raised = max([*grounds, 0.8 * told.has("total"), 0.3 * told.hints("grounded")])
    costs += np.where(spots.low[Y] > scene.floor, raised, 1.0 * told.has("floating"))
    costs += 0.6 * told.has("floating") * (spots.hovering == 0)
    return np.asarray(costs)


def _deepening(told: Telling, spots: Spots, scene: Scene) -> Costs:
    """Cost making the shape deeper, when no word spoke of depth."""
    is_deeper = (past(spots, scene.cubes, FRONT) > 0) | (past(spots, scene.cubes, BACK) > 0)
    is_a_wall = scene.size[Z] == 1 and (scene.size[Y] > 1 or scene.support is Support.STUDS)
    goes_on = scene.parts[-1].went in (FRONT, BACK) and not told.targets
    cost = 0 if speaks_of_depth(told) or goes_on else 0.6 if is_a_wall else 0.15
    return np.asarray((1.2 if scene.planar or told.has("inline", "planar") else cost) * is_deeper)


def _after_the_last(told: Telling, spots: Spots, scene: Scene) -> Costs:
    """Cost lying otherwise than the latest part would lead one to expect."""
    costs, part = spots.everywhere(0), scene.parts[-1]
    count, size = len(part.groups[0]), extent(part.groups[0])
    if told.has("sibling") and told.kind == part.kind == "cube" and min(count, told.amount) > 1:
        costs += 0.3 * ((spots.size[Y] > 1) != (size[Y] > 1))
    if told.amount == count > 1 and size[Y] == 1 and not told.gap:
        # Two equal rows mostly lie side by side, or one on the other.
        costs -= 0.4 * (spots.touching >= count) * (spots.size[Y] == 1)
    if told.sizes.get("taller", 0) > 0:
        # "Two taller" is two more cubes, or else a whole new part that stands on the table.
        costs += 1.0 * (spots.low[Y] > scene.floor) * (spots.size[Y] != told.sizes["taller"])
    if told.has("crosswise"):
        costs += 1.0 * (spots.size[X if size[X] < size[Z] else Z] == 1)
    return costs


def speaks_of_depth(told: Telling) -> bool:
    ways = [*told.runs, *(way for clue in told.clues for way in (*clue.ways, WAYS.get(clue.says)))]
    is_deep = told.sizes.get("z", 1) > 1 or told.says("around") or told.has("crosswise")
    return is_deep or FRONT in ways or BACK in ways or any(map(_is_deep, told.targets))


def _is_deep(noun: Noun) -> bool:
    is_all_round = noun.number == 4 or "all" in noun.adjectives
    is_deep = is_all_round or FRONT in noun.sides or BACK in noun.sides
    return is_deep or bool(noun.of and _is_deep(noun.of))
