"""Copies, moves, turns and thickens what is already there."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import GRID, Turn, at_origin, bounds, extent, turned
from brickparty3d.bricks.support import lowered
from brickparty3d.listener.adding import added
from brickparty3d.listener.effort import is_spent
from brickparty3d.listener.form import Form, Setting, TooBigError, form_of
from brickparty3d.listener.phrases import Alignment, Clause, Noun, Place, Relation
from brickparty3d.listener.recency import Found, latest, with_sequels
from brickparty3d.listener.references import resolve
from brickparty3d.listener.scene import AXES, Outcome, Part, Scene
from brickparty3d.listener.ways import (
    AROUND,
    BACK,
    DOWN,
    FORWARDS,
    FRONT,
    RIGHT,
    UP,
    Group,
    Way,
    X,
    Y,
    Z,
    axis_of,
    columns,
    islands,
    joined,
    moved,
    opposite,
    outermost,
    reflected,
    scaled,
)


def _sources(noun: Noun | None, scene: Scene) -> list[Found]:
    if noun is None or noun.is_pronoun:
        return latest(scene)
    return resolve(noun, scene, whole_first=True)


def repeated(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with a copy of something, perhaps taller or shorter, or several copies."""
    if not scene.parts:
        return
    thing = clause.thing or Noun()
    times = abs(clause.times or 0) - ((clause.times or 0) < 0 and not clause.has("again"))
    times = max(1, times or thing.number or 1)
    if times > GRID:
        raise TooBigError
    sources = _sources(clause.model or clause.subject, scene)
    if thing.kind == "layer" and any(p.target and p.target.sides for p in clause.places):
        return  # "Another layer on the back row" covers only that row.
    is_one_more = thing == Noun("another")
    if not (clause.model or is_one_more) and (not clause.subject or clause.subject.is_pronoun):
        sources = _like(thing, clause, sources, scene)
    sources = sorted(_told_before(thing, clause, scene) + sources, key=lambda each: each.cost)
    if (
        thing.plural
        and not clause.times
        and len(columns(sources[0].cubes if sources else ())) == times
    ):
        times = 1  # "Two matching ones" are a copy of the two before.
    for source in sources[:3]:
        if is_spent() and source is not sources[0]:
            return
        is_one = _is_spread(clause) or (thing.det == "another" and not thing.plural)
        is_one = is_one or (thing.number == 1 and len(islands(source.cubes)) > 1)
        copy = _regrown(source.groups[0] if is_one else source.cubes, clause.change or 0)
        if not copy:
            continue
        part = next((p for p in scene.parts if p.cubes == source.cubes), Part((copy,)))
        kind = thing.kind if thing.kind not in ("", "one", "cube") else part.kind
        kind = "row" if kind == "series" else kind or "layer"
        like = replace(thing, kind=kind, number=None, names=thing.names or part.names)
        if not (thing.kind or part.kind) and extent(copy)[Y] > 1:
            like = replace(like, kind="wall", sizes={"y": extent(copy)[Y]})

        def forms(_: Clause, __: Noun, setting: Setting, copy: Group = copy) -> list[Form]:
            step = scaled(FORWARDS[axis := axis_of(setting.way or RIGHT)], extent(copy)[axis])
            cubes = joined(moved(copy, scaled(step, n)) for n in range(times))
            image = form_of(1.0, reflected(cubes, X, 0))
            return [form_of(0, cubes), image] if max(extent(cubes)) <= GRID else []

        wish = replace(clause, series=None, thing=None)
        if (
            not clause.places
            and not clause.run
            and part.kind in ("series", "row")
            and scene.from_above
        ):
            wish = replace(wish, places=(Place(Relation.SIDE, None, (_next_row(scene),)),))
        for cost, after in added(wish, like, scene, forms):
            new = after.parts[-1]
            squarely = _is_square_on(new.cubes, source.cubes) or any(
                place.target and not place.target.is_pronoun for place in clause.places
            )
            after = replace(after, parts=(*after.parts[:-1], replace(new, kind=part.kind or kind)))
            yield Outcome(cost + source.cost + (0 if squarely else 0.4), after)


def _told_before(thing: Noun, clause: Clause, scene: Scene) -> list[Found]:
    """Return the whole of an earlier part, for "another house" or "one like the first"."""
    like = clause.model or clause.likeness
    names = set(thing.names) - {"stack", "row"}
    parts = [part for part in scene.parts if names & set(part.names)][-1:]
    if like and like.ordinals == (1,) and not like.kind:
        parts = parts or [scene.parts[0]]
    elif not parts and clause.subject and clause.subject.is_pronoun and not thing.kind:
        told = joined(p.cubes for p in scene.parts if p.message == scene.parts[-1].message)
        is_all = scene.parts[-1].message < scene.message and len(islands(told)) == 1
        return [Found(-0.05, (told,), told)] if is_all else []
    wholes = [part.cubes if thing.kind == "stack" else with_sequels(part, scene) for part in parts]
    return [Found(-0.1, (whole,), whole) for whole in wholes if len(islands(whole)) == 1]


def _next_row(scene: Scene) -> Way:
    return scene.heading if scene.heading in (FRONT, BACK) else FRONT


def _is_spread(clause: Clause) -> bool:
    return any(place.target and place.target.det == "each" for place in clause.places)


def _is_square_on(new: Group, old: Group) -> bool:
    """Return whether a copy lies straight along one axis from what it copies."""
    return sum(a != b for a, b in zip(bounds(new)[0], bounds(old)[0], strict=True)) == 1


def _like(thing: Noun, clause: Clause, found: list[Found], scene: Scene) -> list[Found]:
    """Add what "another layer" or "the same behind" copies: a whole layer, or a whole slice."""
    whole = scene.cubes
    ways = [way for place in clause.places for way in place.ways] + [clause.run]
    if (
        thing.kind in ("layer", "row") and not set(ways) & set(AROUND) and not scene.from_above
    ) or thing.kind == "layer":
        top = outermost(whole, UP)
        return [Found(0, (top,), top), *(f._replace(cost=f.cost + 0.4) for f in found)]
    for way in (FRONT, BACK):
        if way in ways and thing.kind in ("", "row", "wall", "one"):
            face = outermost(whole, way)
            return [Found(0, (face,), face), *(f._replace(cost=f.cost + 0.3) for f in found)]
    return found


def _regrown(cubes: Group, change: int) -> Group:
    """Make every column taller or shorter. A row that is one cube high gets longer or shorter."""
    if not change:
        return cubes
    if extent(cubes)[Y] == 1 and extent(cubes)[X] > 1:
        low, high = bounds(cubes)
        return frozenset(
            (x, low[Y], z) for x in range(low[X], high[X] + 1 + change) for _, _, z in cubes
        )
    base = bounds(cubes)[0][Y]
    return frozenset(
        (min(column)[X], base + y, min(column)[Z])
        for column in columns(cubes)
        for y in range(min(GRID + 1, len(column) + change))
    )


def thickened(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with a part, or all of it, drawn out to a stated depth or width."""
    sizes = (clause.thing.sizes if clause.thing else {}) | clause.sizes
    wanted = {AXES.get(name, Z): size for name, size in sizes.items() if name not in ("y", "long")}
    if not scene.parts or len(wanted) != 1 or len(sizes) != 1:
        return
    ((axis, size),) = wanted.items()
    if size > GRID:
        raise TooBigError
    is_all = clause.subject is None or clause.subject.is_pronoun
    whole = [Found(0.1, (scene.cubes,), scene.cubes)] if is_all and axis == Z else []
    for found in whole or _sources(clause.subject, scene)[:2]:
        if extent(found.cubes)[axis] == size:
            yield Outcome(found.cost, scene)
        elif extent(found.cubes)[axis] == 1:
            way = opposite(FORWARDS[axis]) if axis == Z else FORWARDS[axis]
            cubes = joined(moved(found.cubes, scaled(way, n)) for n in range(1, size)) - scene.cubes
            if cubes:
                yield Outcome(
                    found.cost + 0.2, replace(scene.with_part(Part((cubes,))), planar=False)
                )


def _lifted(clause: Clause, scene: Scene) -> Iterator[tuple[float, Part, Scene]]:
    for found in _sources(clause.subject or clause.thing, scene)[:3] if scene.parts else ():
        owner = next((p for p in scene.parts if found.cubes <= p.cubes), Part(found.groups))
        brick = owner.brick if owner.cubes == found.cubes else None
        yield (
            found.cost,
            replace(owner, groups=found.groups, brick=brick),
            scene.without(found.cubes),
        )


def _dropped(part: Part, cubes: Group, rest: Scene) -> Iterator[Outcome]:
    """Yield a moved part as it comes to rest, and also at its old height."""
    fallen = moved(
        lowered(moved(cubes, (0, -rest.floor, 0)), moved(rest.cubes, (0, -rest.floor, 0))),
        (0, rest.floor, 0),
    )
    for cost, each in ((0.0, fallen), (0.3, cubes)):
        if each.isdisjoint(rest.cubes):
            yield Outcome(cost, rest.with_part(replace(part, groups=(each,))))


def shifted_part(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with a part moved by some cubes, or to another place."""
    steps = [
        scaled(w, a.cells or 1) for a in clause.alignments if a.kind == "shift" for w in a.ways
    ]
    counted = (
        clause.thing if clause.thing and clause.thing.kind in ("", "cube", "spot", "step") else None
    )
    bare = [p.ways[0] for p in clause.places if len(p.ways) == 1 and not p.target and not p.loose]
    bare += [
        way
        for way in (
            clause.run,
            UP if clause.has("up") else None,
            DOWN if clause.has("down") else None,
        )
        if way
    ]
    distance = next((a.cells for a in clause.alignments if a.kind == "shift" and not a.ways), None)
    if clause.has("through") and scene.parts:
        edges = tuple(Alignment("flush", (way,), None, Noun("the", "whole")) for way in bare)
        clause = replace(clause, places=(Place(Relation.ON),), alignments=edges, run=None)
        bare = []
    steps += [scaled(way, distance or (counted and counted.number) or 1) for way in bare]
    clause = replace(clause, thing=None) if counted else clause
    for cost, part, rest in _lifted(clause, scene):
        if steps:
            by = tuple(sum(step[axis] for step in steps) for axis in (X, Y, Z))
            cubes = moved(part.cubes, (by[X], by[Y], by[Z]))
            for more, after in _dropped(part, cubes, rest):
                yield Outcome(cost + (0.3 - more if by[Y] else more), after)
        elif clause.places or clause.alignments:
            form = [form_of(0, part.cubes)]
            like = Noun(kind=part.kind, names=part.names, colours=(part.colour,), brick=part.brick)
            for more, after in added(clause, like, rest, lambda *_, form=form: form):
                yield Outcome(cost + more, after)


def turned_part(clause: Clause, scene: Scene) -> Iterator[Outcome]:
    """Yield the scene with a part turned or flipped where it is."""
    for cost, part, rest in _lifted(clause, scene):
        low = bounds(part.cubes)[0]
        if "inverted" in clause.stances:
            images = [frozenset((x, -y, z) for x, y, z in part.cubes)]
        elif clause.does("flip"):
            images = [reflected(part.cubes, axis, 0) for axis in (X, Z)]
        else:
            about = clause.has("about") or any(t.text in ("round", "around") for t in clause.tokens)
            quarters = 2 if about else 1 if clause.has("anticlockwise") else -1
            images = [frozenset(turned(part.cubes, Turn(Y, quarters)))]
        for at, image in enumerate(images):
            cubes = moved(at_origin(image), low)
            for more, after in _dropped(part, cubes, rest) if cubes != part.cubes else ():
                yield Outcome(cost + more + 0.3 * at, after)
