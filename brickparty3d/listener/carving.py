"""Takes cubes away, and fills holes."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.support import Support
from brickparty3d.listener.phrases import Clause, Noun, Relation
from brickparty3d.listener.recency import Found, latest
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import Outcome, Part, Scene
from brickparty3d.listener.selection import selections
from brickparty3d.listener.ways import (
    DOWN,
    UP,
    Group,
    X,
    Y,
    Z,
    columns,
    joined,
    moved,
    outermost,
)


def carved(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the likely results of taking away what a clause names."""
    if not scene.parts:
        return
    for cost, cubes in _doomed(clause, scene):
        cubes -= joined(_spared(clause, cubes, scene))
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


def _emptied(scene: Scene, cubes: Group) -> Scene:
    after = scene.without(cubes)
    beneath = frozenset(c for c in after.cubes if any((c[X], c[Z]) == (x, z) for x, _, z in cubes))
    return replace(after, hole=cubes, focus=beneath, outline=False)


def _spared(clause: Clause, cubes: Group, scene: Scene) -> Iterator[Group]:
    for noun in clause.spared:
        if noun.is_pronoun:
            continue
        within = selections(noun, cubes, scene) if noun.selects and not noun.of else []
        if found := within or resolve(noun, scene, whole_first=True):
            yield joined(found[0].groups)


def _doomed(clause: Clause, scene: Scene) -> Iterator[tuple[float, Group]]:
    """Yield the sets of cubes that a clause may mean to take away."""
    subject, thing = clause.subject, clause.thing
    where = _where(clause)
    if subject and subject.is_pronoun and (thing or where):
        subject = None
    if clause.sizes or clause.dims or (thing and (thing.dims or thing.sizes)):
        return  # A hole of a given size is the grid reader's.
    is_known = thing and (thing.selects or ((thing.of or thing.colours) and not thing.number))
    if is_known and not subject:
        thing, subject = None, thing
    if thing:
        where = [*([subject] if subject else []), *where, *([thing.of] if thing.of else [])]
        yield from _bites(thing, where, scene)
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
            nouns.append(Noun("the", sides=place.ways[:2], of=place.target))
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


def _owned_by(noun: Noun, owner: Noun) -> Noun:
    is_free = noun.of is None or noun.of.is_pronoun
    return replace(noun, of=owner if is_free or not noun.of else _owned_by(noun.of, owner))


def _bites(thing: Noun, where: list[Noun], scene: Scene) -> Iterator[tuple[float, Group]]:
    """Yield what is meant by an amount taken from a part: "two off the red tower"."""
    if not (thing.number or thing.amount or thing.kind in ("cube", "one", "row", "layer")):
        return
    count = thing.amount or thing.number or 1
    for found in _narrowed(where, scene) if where else latest(scene)[:1]:
        if thing.kind in ("row", "layer"):
            yield found.cost, outermost(found.cubes, UP, thing.number or 1)
        elif len(found.cubes) == count:
            yield found.cost, found.cubes
        else:
            stacks = columns(found.cubes)
            cubes = joined(outermost(stack, UP, count) for stack in stacks)
            yield found.cost + 0.5 * (len(stacks) > len(found.groups)), cubes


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
