"""Takes cubes away, and fills holes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from brickparty3d.bricks.cubes import bounds
from brickparty3d.bricks.support import Support
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.recency import Found, latest
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import AXES, Outcome, Part, Scene
from brickparty3d.listener.selection import selections
from brickparty3d.listener.ways import (
    DOWN,
    FORWARDS,
    UP,
    Group,
    X,
    Y,
    Z,
    columns,
    joined,
    levels,
    moved,
    outermost,
    reflected,
    sliced,
)


def carved(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the likely results of taking away what a clause names."""
    if not scene.parts:
        return
    for cost, cubes in _doomed(clause, scene):
        if clause.has("through"):
            cubes = _bored(cubes, scene)
        for spared in _spared(clause, cubes, scene):
            cubes = _sparing(cubes, spared, clause)
        if not cubes:
            continue
        after = scene.without(cubes)
        if after.hovering > scene.hovering and scene.support is Support.BRIX:
            # What stood on a hole may have been meant to go as well.
            tops = {(x, z): y for x, y, z in sorted(cubes, reverse=True)}
            over = frozenset(c for c in scene.cubes if c[Y] >= tops.get((c[X], c[Z]), c[Y] + 1))
            yield Outcome(cost + 0.6, _emptied(scene, over))
        wipes_out = 1.5 if not after.parts and len(scene.parts) > 1 else 0
        yield Outcome(cost + wipes_out, _emptied(scene, cubes))


def carved_opposite(scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with its latest hole made again on the other side."""
    if scene.parts:
        low, high = bounds(scene.cubes | scene.hole)
        for cost, axis in ((0.0, X), (0.2, Z)):
            if cubes := reflected(scene.hole, axis, low[axis] + high[axis]) & scene.cubes:
                yield Outcome(cost, _emptied(scene, cubes))


def _emptied(scene: Scene, cubes: Group) -> Scene:
    after = scene.without(cubes)
    beneath = frozenset(c for c in after.cubes if any((c[X], c[Z]) == (x, z) for x, _, z in cubes))
    return replace(after, hole=cubes, focus=beneath, outline=False)


def _sparing(cubes: Group, spared: Group, clause: Clause) -> Group:
    if "alternate" in (clause.subject.spots if clause.subject else ()) and cubes & spared:
        return moved(cubes, FORWARDS[X]) - spared
    return cubes - spared


def _spared(clause: Clause, cubes: Group, scene: Scene) -> Iterator[Group]:
    for noun in clause.spared:
        if noun.is_pronoun:
            continue
        within = selections(noun, cubes, scene) if noun.selects and not noun.of else []
        if "alternate" in (clause.subject.spots if clause.subject else ()):
            within = []
        if found := within or resolve(noun, scene, whole_first=True):
            yield joined(found[0].groups)


def _bored(cubes: Group, scene: Scene) -> Group:
    """Carry a hole down to the table, unless it already spans the shape from side to side."""
    if not cubes or (scene.size[Z] > 1 and len(levels(cubes, FORWARDS[X])) == scene.size[X]):
        return cubes
    if scene.size[Z] == 1 and len(levels(cubes, FORWARDS[X])) == scene.size[X]:
        return cubes
    tops = {(x, z): y for x, y, z in sorted(cubes)}
    return frozenset(c for c in scene.cubes if c[Y] <= tops.get((c[X], c[Z]), c[Y] - 1))


def _doomed(clause: Clause, scene: Scene) -> Iterator[tuple[float, Group]]:
    """Yield the sets of cubes that a clause may mean to take away."""
    subject, thing = clause.subject, clause.thing
    if subject and "alternate" in subject.spots:
        subject = replace(subject, spots=(*subject.spots, "even"))
    where = _where(clause)
    is_a_hole = subject and subject.kind in ("notch", "gap")
    if subject and (is_a_hole or subject.dims) and not thing:
        thing, subject = subject, None
        where = [replace(thing, kind="", dims=(), sizes={}, names=())] * thing.selects + where
        where += [thing.of] if thing.of and not thing.selects else []
    if subject and subject.is_pronoun and (thing or where):
        subject = None
    is_a_box = thing and (thing.dims or thing.sizes or clause.sizes)
    is_known = thing and (thing.selects or ((thing.of or thing.colours) and not thing.number))
    if is_known and not subject and not is_a_box:
        thing, subject = None, thing
    if thing or clause.sizes or clause.dims:
        thing = thing or Noun()
        where = [*([subject] if subject else []), *where, *([thing.of] if thing.of else [])]
        yield from _bites(thing, clause, where, scene)
    elif (subject is None and not where) or (subject and subject.is_pronoun):
        yield from ((found.cost, found.cubes) for found in latest(scene))
    else:
        nouns = [subject, *where] if subject else where
        yield from ((found.cost, found.cubes) for found in _narrowed(nouns, scene))
        listed = [p.target for p in clause.places if p.listed and p.target]
        if subject and listed:
            each = [_narrowed([subject, noun], scene)[:1] for noun in where]
            yield -0.1, joined(found.cubes for one in each for found in one)


def _where(clause: Clause) -> list[Noun]:
    """Return each of a clause's places as a noun that picks cubes."""
    nouns = []
    for place in clause.places:
        if place.relation is Relation.SIDE:
            if place.loose or not place.target:
                nouns.append(Noun("the", sides=place.ways[:2], of=place.target))
            else:
                nouns.append(Noun("the", spots=("beside",), sides=place.ways, of=place.target))
        elif (
            place.relation in (Relation.OVER, Relation.UNDER)
            and place.target
            and not (clause.subject and clause.subject.selects)
        ):
            way = UP if place.relation is Relation.OVER else DOWN
            nouns.append(Noun("the", spots=("beside",), sides=(way,), of=place.target))
        elif place.target:
            nouns.append(place.target)
        elif place.relation is Relation.ON:
            nouns.append(Noun("the", sides=(UP,)))
    if any(each.kind == "centred" for each in clause.alignments):
        nouns.append(Noun("the", spots=("middle",)))
    if "ground" in clause.stances and not clause.has("through", "down"):
        nouns.append(Noun("the", sides=(DOWN,)))
    return nouns


def _narrowed(nouns: list[Noun], scene: Scene) -> list[Found]:
    """Resolve nouns of which each picks from the next, as in "the middle, in the top row"."""
    nouns = [noun for noun in nouns if not noun.is_pronoun or len(nouns) == 1]
    if not nouns:
        return []
    if (beside := nouns[-1]).spots == ("beside",) and beside.of:
        return _neighbours(nouns[0] if len(nouns) > 1 else Noun(), beside, scene)
    orders = [nouns, nouns[::-1]] if len(nouns) > 1 else [nouns]
    found = []
    for at, order in enumerate(orders):
        chain = order[-1]
        for noun in order[-2::-1]:
            chain = _owned_by(noun, chain)
        found += [
            f._replace(cost=f.cost + 0.5 * at) for f in resolve(chain, scene, whole_first=True)
        ]
    return sorted(found, key=lambda each: each.cost)[:4]


def _neighbours(noun: Noun, beside: Noun, scene: Scene) -> list[Found]:
    """Resolve "the columns either side of that", and any "top two" that is picked from them."""
    assert beside.of
    owners = [scene.hole] if beside.of.is_pronoun and scene.hole else []
    owners += [found.cubes for found in resolve(beside.of, scene, whole_first=True)[:1]]
    for owner in owners[:1]:
        groups = []
        for way in beside.sides:
            if way in (UP, DOWN):
                groups += [cubes] if (cubes := moved(owner, way) & scene.cubes) else []
                continue
            beyond = {(x, z) for x, _, z in moved(outermost(owner, way), way)}
            groups += columns(cube for cube in scene.cubes if (cube[X], cube[Z]) in beyond)
        if noun.selects:
            picks = [selections(replace(noun, of=None), group, scene)[:1] for group in groups]
            groups = [joined(choice.groups) for pick in picks for choice in pick]
        return [Found(0, tuple(groups), joined(groups))] if groups else []
    return []


def _owned_by(noun: Noun, owner: Noun) -> Noun:
    is_free = noun.of is None or noun.of.is_pronoun
    return replace(noun, of=owner if is_free or not noun.of else _owned_by(noun.of, owner))


def _bites(
    thing: Noun, clause: Clause, where: list[Noun], scene: Scene
) -> Iterator[tuple[float, Group]]:
    """Yield what is meant by an amount taken from a place: "two off the second column"."""
    sizes, dims = thing.sizes | clause.sizes, thing.dims or clause.dims
    is_a_unit = thing.kind in ("cube", "one", "row", "layer", "stack")
    if not (sizes or dims or thing.number or thing.amount or is_a_unit):
        return
    whole = Found(0.3, (scene.cubes,), scene.cubes)
    regions = _narrowed(where, scene) if where else [*latest(scene)[:1], whole]
    count = thing.amount or thing.number or 1
    for found in regions:
        for groups in dict.fromkeys((found.groups, (found.cubes,))):
            cost = found.cost + (0.4 if groups != found.groups else 0)
            if sizes or dims:
                for more, size in _hole_sizes(sizes, dims, scene):
                    yield cost + more, joined(_hole(size, group, scene) for group in groups)
                continue
            for more, each in ((0.0, count), (0.3, count // len(groups))):
                if each * len(groups) == count or each == count:
                    bites = [_bite(thing, each, group, scene) for group in groups]
                    yield cost + more + max(c for c, _ in bites), joined(g for _, g in bites)


def _bite(thing: Noun, count: int, group: Group, scene: Scene) -> tuple[float, Group]:
    if thing.kind in ("row", "layer"):
        return 0, outermost(group, UP, thing.number or 1)
    if thing.kind == "stack" and thing.amount is None:
        return 0, group
    if len(group) == count:
        return 0, group
    stacks = columns(group)
    if len(group) < count:
        # The top cube of a corner was named, and more go from under it.
        stacks = columns(_bored(group, scene))
    if not stacks:
        return 3, frozenset()
    if count % len(stacks) == 0 and all(len(stack) >= count // len(stacks) for stack in stacks):
        return 0.1 * (len(stacks) > 1), joined(
            outermost(s, UP, count // len(stacks)) for s in stacks
        )
    top = outermost(group, UP)
    middle = selections(Noun(spots=("middle",), kind="cube", number=count, plural=True), top, scene)
    return (1.0 + middle[0].cost, joined(middle[0].groups)) if middle else (3, frozenset())


def _hole_sizes(
    sizes: dict[str, int], dims: tuple[int, ...], scene: Scene
) -> Iterator[tuple[float, dict[int, int]]]:
    fixed = {AXES[name]: size for name, size in sizes.items() if name in AXES}
    if "long" in sizes:
        fixed.setdefault(X if X not in fixed else Z, sizes["long"])
    if Z in fixed and Y not in fixed:
        # A hole that is "two deep" goes down, unless the shape is deep enough to take it.
        downwards = {Y if axis == Z else axis: size for axis, size in fixed.items()}
        yield (0 if scene.size[Z] <= fixed[Z] else 0.3), downwards
    axes = [a for a in ((X, Y, Z) if scene.size[Z] == 1 else (X, Z, Y)) if a not in fixed]
    for at, order in enumerate(permutations(axes, min(len(axes), len(dims)))):
        size = fixed | dict(zip(order, dims, strict=False))
        if all(n <= scene.size[axis] for axis, n in size.items()):
            yield 0.4 * min(at, 2), size


def _hole(size: dict[int, int], region: Group, scene: Scene) -> Group:
    """Return a box of cubes that starts from a region, and grows inwards or about its middle."""
    (low, high), (first, last) = bounds(region), bounds(scene.cubes)
    spans = []
    for axis in (X, Y, Z):
        span = high[axis] - low[axis] + 1
        length = size.get(axis, span)
        at_first, at_last = low[axis] == first[axis], high[axis] == last[axis]
        if at_last and (not at_first or axis == Y):
            start = high[axis] - length + 1
        elif at_first and not at_last:
            start = low[axis]
        else:
            start = low[axis] + (span - length) // 2
        spans.append(range(start, start + length))
    cubes = scene.cubes
    for axis, span_of in enumerate(spans):
        cubes = sliced(cubes, axis, span_of)
    return cubes


def filled(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with a gap filled, or with the inside of a ring."""
    if not scene.parts:
        return
    for place in clause.places:
        if place.relation is Relation.AROUND:
            hub = (resolve(place.target or Noun("it"), scene) or latest(scene))[0].cubes
            steps = [(dx, 0, dz) for dx in (-1, 0, 1) for dz in (-1, 0, 1)]
            if ring := joined(moved(outermost(hub, DOWN), step) for step in steps) - scene.cubes:
                yield Outcome(0, scene.with_part(Part((ring,), "ring")))
            return
    wanted = clause.subject or next((p.target for p in clause.places if p.target), None)
    gaps = resolve(Noun("the", "gap"), scene)
    several = wanted is not None and (wanted.plural or wanted.det == "each")
    for found in gaps:
        cost = found.cost + (0.5 if several != (len(found.groups) > 1) else 0)
        yield Outcome(cost, scene.with_part(Part(found.groups, "cube")))
    if not gaps:
        yield Outcome(0.2, scene)  # It is full already.
