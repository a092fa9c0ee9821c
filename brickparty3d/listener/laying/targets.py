"""Finds the cubes or the empty cells that a phrase may mean, among what is already built."""

from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.listener.laying.anatomy import picked, ways_of
from brickparty3d.listener.laying.clues import LEVEL_WAYS
from brickparty3d.listener.laying.poses import BARS
from brickparty3d.listener.laying.things import Pick, Thing
from brickparty3d.listener.limbs import leaning
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import (
    AROUND,
    DOWN,
    UP,
    WAYS,
    Group,
    X,
    Y,
    Z,
    axis_of,
    islands,
    joined,
    moved,
    outermost,
)

_MOST = 6
_MARGIN = 1.2


class Target(NamedTuple):
    cost: float
    cubes: Group
    host: Group  # This is the brick or the whole that it is a part of.


def hosts(thing: Thing | None, focus: Thing | None, scene: Scene) -> list[tuple[float, Group]]:
    """Return the bricks that a phrase may be about, or the whole, each with a cost."""
    parts = scene.parts[::-1]
    if thing and thing.shapes:
        named = [
            (
                (0.3 if p.brick is Shape.CORNER else 1.5) * thing.shapes.index(p.brick)
                if thing.is_sure
                else 0.1 * age,
                p.cubes,
            )
            for age, p in enumerate(parts)
            if p.brick in thing.shapes
        ]
        if named:
            return sorted(named, key=lambda each: each[0])
    if thing and thing.name and (named := [(0.0, p.cubes) for p in parts if thing.name in p.names]):
        return named
    owner = thing.owner if thing else ""
    frame = _frame(scene)
    is_a_spot = bool(thing and (thing.pick.sides or thing.pick.spots) and not thing.pick.limb)
    if frame and (owner == "frame" or (is_a_spot and not owner)):
        return [(0, frame), (0.1, scene.cubes), (0.3, parts[0].cubes)]
    if owner in ("whole", "frame") or len(parts) == 1:
        return [(0, scene.cubes)]
    if owner == "them":
        pairs = [(0.3 * age, parts[0].cubes | part.cubes) for age, part in enumerate(parts[1:3])]
        return [*pairs, (0.3, scene.cubes)]
    found = hosts(focus, None, scene) if focus else []
    pick = thing.picks[0] if thing and thing.picks else Pick()
    is_a_pronoun = owner in ("it", "its") or bool(thing and thing.det == "that")
    is_of_the_whole = (
        not is_a_pronoun
        and not pick.limb
        and (
            pick.unit in ("row", "column", "corner", "layer")
            or len(pick.sides) > 1
            or pick.spots == ("middle",)
            or bool(pick.ordinals)
        )
    )
    stale = 0.2 if found or is_of_the_whole else 0
    stale += 0.4 * ("other" in pick.spots and bool(scene.focus) and not is_a_pronoun)
    if pick.limb:
        word = thing.text.split()[-1] if thing and thing.text else ""
        for age, part in enumerate(parts):
            is_recent = age == 0 or part.cubes == scene.focus
            cost = 0.7 * bool(age) if is_a_pronoun else 0.1 if is_recent else 0.17 + 0.08 * age
            found.append((cost + _unlikeliness(pick.limb, word, part), part.cubes))
        return found
    # "The right end" is hardly of a brick that has others further right.
    ways = [WAYS[side] for side in pick.sides if side in LEVEL_WAYS]

    def inland(cubes: Group) -> float:
        return 0.9 * any(cubes.isdisjoint(outermost(scene.cubes, way)) for way in ways)

    found.append((0 if is_a_pronoun else stale + inland(parts[0].cubes), parts[0].cubes))
    if (thing and thing.name) or pick.unit == "tower":
        found += [(0.3 + 0.1 * age, part.cubes) for age, part in enumerate(parts[1:])]
    elif (
        scene.focus
        and not focus
        and (is_a_pronoun or pick.unit in ("end", "cube") or pick.ordinals)
    ):
        found.append((0.3 + (0 if is_a_pronoun else inland(scene.focus) / 2), scene.focus))
    found.append((0.4 if is_a_pronoun else 0 if is_of_the_whole else stale + 0.05, scene.cubes))
    return found


def _frame(scene: Scene) -> Group:
    """Return the table under a floor of a stated size, if the first brick is at its corner."""
    corner = {axis_of(edge): sum(edge) for edge in scene.edges}
    if not {X, Z} <= corner.keys() & scene.declared.keys():
        return frozenset()
    low, high = bounds(scene.parts[0].cubes)
    starts = {a: low[a] if corner[a] < 0 else high[a] + 1 - scene.declared[a] for a in (X, Z)}
    xs, zs = (range(starts[a], starts[a] + min(GRID, scene.declared[a])) for a in (X, Z))
    return frozenset((x, scene.floor - 1, z) for x in xs for z in zs)


def _unlikeliness(limb: str, word: str, part: Part) -> float:
    """Return a cost for a brick being the one that has "the nub" or "the toe"."""
    if word in part.names:
        return -0.2
    likely = {"stem": (Shape.TEE,), "stalk": (Shape.TEE,), "short": (Shape.ELL, Shape.CORNER)}.get(
        limb
    )
    return 0.5 if likely and part.brick not in likely else 0


def targets(thing: Thing | None, focus: Thing | None, scene: Scene) -> list[Target]:
    picks = thing.picks if thing else ()
    found: dict[Group, Target] = {}
    for cost, host in hosts(thing, focus, scene):
        for more, cubes in picked(picks, host):
            if picks and (picks[-1].unit == "rest" or "other" in picks[-1].spots):
                bare = host - moved(scene.cubes, DOWN)
                more, cubes = (
                    (0, bare or host)
                    if picks[-1].unit == "rest"
                    else (more + 0.8 * bare.isdisjoint(cubes), cubes)
                )
            is_vague = (
                bool(thing and not thing.shapes and picks and picks[0].limb) and cubes == host
            )
            target = Target(cost + more + 0.5 * is_vague, cubes, host)
            found[cubes] = min(target, found.get(cubes, target), key=lambda each: each.cost)
    if thing and not thing.shapes and len(picks) == 1 and picks[0].limb in ("leg", "arm"):
        # "The left leg" may be a whole brick of a figure.
        for part in scene.parts:
            is_there = all(
                leaning(part.cubes, scene.cubes, ways_of(side)[0][1]) > 0 for side in picks[0].sides
            )
            if is_there and thing.text.split()[-1] in part.names:
                found[part.cubes] = Target(0, part.cubes, part.cubes)
    if thing and picks and picks[0].limb and not thing.shapes:
        # Bars have no limbs, so "the wings" can only be what some were called.
        word = thing.text.split()[-1:]
        called = joined(p.cubes for p in scene.parts if p.brick in BARS and {*word} & {*p.names})
        for more, cubes in picked(picks[1:], called) if called and not picks[0].sides else ():
            found[cubes] = Target(more - 0.2, cubes, called)
    if picks == (Pick("corner", spots=("other",)),) and scene.focus:
        x, _, z = min(scene.parts[-1].cubes)
        furthest = max(sorted(scene.focus), key=lambda c: (abs(c[X] - x) + abs(c[Z] - z), c[Y]))
        found[frozenset([furthest])] = Target(-0.3, frozenset([furthest]), scene.focus)
    ranked = sorted(found.values(), key=lambda each: each.cost)[:_MOST]
    least = ranked[0].cost
    return [
        each._replace(cost=each.cost - least / 2) for each in ranked if each.cost < least + _MARGIN
    ]


def gaps(thing: Thing, focus: Thing | None, scene: Scene) -> list[Target]:
    """Return the empty places that "the gap", "the dip" or "the L's crook" may be."""
    is_owned = bool(thing.shapes or thing.owner == "its")
    owners = (
        hosts(thing, focus, scene)[:1]
        if is_owned
        else [(0.0, scene.cubes), (0.1, scene.parts[-1].cubes)]
    )
    if not is_owned and (frame := _frame(scene)):
        owners = [(0.0, moved(frame, UP) | scene.cubes), *owners]
    found: dict[Group, Target] = {}
    last = scene.parts[-1].cubes
    for cost, host in owners:
        for more, cells in _hollows(host, scene.cubes, scene.floor):
            more += 0.3 * all(moved(cells, way).isdisjoint(last) for way in (*AROUND, UP, DOWN))
            for side in thing.pick.sides:
                more += min(
                    c + (0 if leaning(cells, host, way) > 0 else 1.0) for c, way in ways_of(side)
                )
            target = Target(cost + more, cells, host)
            found[cells] = min(target, found.get(cells, target), key=lambda each: each.cost)
    ranked = sorted(found.values(), key=lambda each: each.cost)[:_MOST]
    return [each._replace(cost=each.cost - ranked[0].cost) for each in ranked]


@lru_cache(maxsize=128)
def _hollows(host: Group, built: Group, floor: int) -> list[tuple[float, Group]]:
    """Return the floors of the hollows within a shape's outline. The more walls, the cheaper."""
    low, high = bounds(host)
    seats = {(x, floor, z) for x in range(low[X], high[X] + 1) for z in range(low[Z], high[Z] + 1)}
    seats |= moved(built, UP)
    within = [c for c in seats - built if all(low[a] <= c[a] <= high[a] for a in (X, Y, Z))]
    found = []
    for cells in islands(within):
        walls = [not moved(cells, way).isdisjoint(built) for way in AROUND]
        is_enclosed = (walls[0] and walls[1]) or (walls[2] and walls[3])
        is_roofed = not moved(cells, UP).isdisjoint(built)
        cost = (
            0.0
            if is_enclosed
            else 0.2
            if sum(walls) > 1 or is_roofed
            else 0.5
            if any(walls)
            else 1.2
        )
        found.append((cost, cells))
    return found
