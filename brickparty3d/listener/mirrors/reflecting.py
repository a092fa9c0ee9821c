"""Mirrors a scene that the other readers have built, by taking it as a half."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.listener.following import Message
from brickparty3d.listener.mirrors.copying import signs_in
from brickparty3d.listener.mirrors.half import Column, Half, Run, Sign, Spot
from brickparty3d.listener.mirrors.remarks import remarked
from brickparty3d.listener.mirrors.statement import SIDES, Statement
from brickparty3d.listener.mirrors.wholes import wholes
from brickparty3d.listener.phrases import Clause
from brickparty3d.listener.readings import Act, Note, Reading, Step
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.ways import (
    Group,
    X,
    Z,
    centre,
    is_symmetric,
    joined,
    mirror_plane,
    reflected,
)

_APART = 2.0  # This turns the difference between two shapes into that between two readings.


class _View(NamedTuple):
    """A way to look at a scene so that it is a left half."""

    axis: int  # This axis of the scene is the half's x.
    sign: int

    def seen(self, cubes: Group) -> Group:
        return frozenset((self.sign * c[self.axis], c[1], c[Z - self.axis]) for c in cubes)

    def restored(self, cubes: Group) -> Group:
        if self.axis == X:
            return self.seen(cubes)
        return frozenset((z, y, self.sign * x) for x, y, z in cubes)


def reflections(said: Statement, earlier: Statement, scene: Scene) -> list[Outcome]:
    """Return the scene with its mirror image, for each likely place of the mirror."""
    best: dict[Group, tuple[float, int]] = {}
    signs = frozenset(signs_in(earlier) & {Sign.HALF, Sign.DOUBLED, Sign.SHARED})
    for view_cost, view, hub in _views(said, earlier, scene):
        half = replace(_as_a_half(scene, view, hub), signs=signs)
        for cost, after in remarked(said, half):
            for more, whole in wholes(after, scene.support) if after.has(Sign.MIRROR) else ():
                if (cubes := view.restored(whole)) > scene.cubes:
                    found = view_cost + cost + more, view.axis
                    best[cubes] = min(found, best.get(cubes, found))
    ranked = sorted(best.items(), key=lambda item: item[1])
    return [Outcome(cost, _with_images(scene, cubes, axis)) for cubes, (cost, axis) in ranked[:2]]


def with_its_cut_copied(said: Statement, scene: Scene) -> list[Outcome]:
    axis = Z if said.mentioned & {"front", "back"} else X
    kept = reflected(scene.cubes, axis, mirror_plane(scene.cubes, axis)) & scene.cubes
    return (
        [Outcome(0.2, scene.without(scene.cubes - kept))]
        if kept not in (scene.cubes, Group())
        else []
    )


def _views(
    said: Statement, earlier: Statement, scene: Scene
) -> Iterator[tuple[float, _View, Group]]:
    """Yield each way in which a scene may be a half, with the cubes that are then its middle."""
    is_a_half = Sign.HALF in signs_in(earlier)
    sides = [m.words & SIDES for m in earlier.mentions if m.words & {"half", "side"}]
    told = next((min(each) for each in sides if each), "")
    is_the_right = told == "right" or (not told and said.sides == {"left"} and bool(said.ways))
    is_across = said.sides or said.mentioned & {"front", "back"} or said.goes("front", "back")
    for axis in (X,) if is_across or scene.size[Z] == 1 else (X, Z):
        cost = 0.0 if axis == X else 0.1 if is_symmetric(scene.cubes, X) else 0.5
        yield cost + 0.1 * (not is_a_half), _View(axis, -1 if is_the_right else 1), Group()
        named = [part.cubes for part in scene.parts if "middle" in part.names]
        first = [joined(p.cubes for p in scene.parts[:n]) for n in range(1, len(scene.parts))]
        for hubs, doubt in ((named[:1], 0.0), (first, 0.3 * is_a_half)):
            for hub in [hub for hub in hubs if is_symmetric(hub, axis)][-1:]:
                rest = scene.cubes - hub
                is_past = bool(rest) and centre(rest, axis) > centre(hub, axis)
                yield cost + doubt, _View(axis, -1 if is_past else 1), hub


def _as_a_half(scene: Scene, view: _View, hub: Group) -> Half:
    columns: dict[Spot, Column] = {}
    runs = []
    for part in scene.parts:
        cubes = sorted(view.seen(part.cubes))
        for x, y, z in cubes:
            columns[x, z] = columns.get((x, z), frozenset()) | {y}
        runs.append(Run(tuple(dict.fromkeys((x, z) for x, _, z in cubes)), frozenset(part.names)))
    xs = tuple(sorted({x for x, _, _ in view.seen(hub)}))
    return Half(columns, tuple(runs), xs, line=runs[-1].spots)


def _with_images(scene: Scene, whole: Group, axis: int) -> Scene:
    """Return a scene that has grown to a whole. The image of a part keeps its names and colour."""
    after, twice = scene, mirror_plane(whole, axis)
    for part in scene.parts:
        images = [(reflected(group, axis, twice) & whole) - scene.cubes for group in part.groups]
        if groups := tuple(filter(None, images)):
            names = tuple(name for name in part.names if name not in (*SIDES, "middle"))
            after = after.with_part(Part(groups, part.kind, names, part.colour, is_an_image=True))
    if rest := whole - after.cubes:
        after = after.with_part(Part((rest,), colour=scene.parts[-1].colour, is_an_image=True))
    return replace(after, heading=None)


def reading_of(
    scene: Scene, before: Reading, message: Message, cost: float, strain: float
) -> Reading:
    """Return a whole shape as a reading, marked so that the grid reader leaves it alone."""
    scene = replace(scene, outline=False, mood=scene.mood | {"retouched"})
    clause = Clause(message.tagged[0], marks=frozenset(["drawn"]))  # The grammar cannot redo it.
    is_changed = scene.cubes != before.scene.cubes
    note = Note(Act.BUILT if is_changed else Act.PASSED, clause, before.scene, scene, strain)
    step = Step(clause, before, True) if is_changed else before.step
    return Reading(scene, before.cost + _APART * cost - scene.oddness, step, (*before.notes, note))
