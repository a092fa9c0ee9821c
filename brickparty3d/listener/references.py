"""Finds the cubes that a noun phrase refers to: "it", "the red one", "the left end of the T"."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.bricks.cubes import bounds, extent
from brickparty3d.listener.brick_parts import brick_named, limb_of
from brickparty3d.listener.hollows import gaps_in
from brickparty3d.listener.phrases import LETTERS, Noun
from brickparty3d.listener.recency import (
    PLAIN_NAMES,
    Found,
    by_recency,
    latest,
    of_part,
    with_sequels,
)
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.selection import picks_cubes, selections
from brickparty3d.listener.ways import (
    BACK,
    DOWN,
    UP,
    WAYS,
    Group,
    X,
    Y,
    Z,
    columns,
    joined,
    outermost,
    sliced,
)

_MOST = 5
_UNITS = ("", "cube", "one", "part", "piece", "spot", "square")
_TOPS = frozenset(("roof", "surface", "peak", "deck"))
_SHEETS = ("slab", "square", "rectangle", "layer", "lump", "wall")


def resolve(noun: Noun, scene: Scene, whole_first: bool = False) -> list[Found]:
    """Return what a noun may mean, likeliest first. A bare "the middle" is of the latest part,
    or with `whole_first` of the whole shape.
    """
    if not scene.parts:
        return []
    if noun.also:
        each = [resolve(one, scene, whole_first) for one in _spelt_out(noun)]
        if not all(each):
            return []
        groups = tuple(group for found in each for group in found[0].groups)
        return [Found(max(found[0].cost for found in each), groups, each[0][0].host)]
    best: dict[tuple[Group, ...], Found] = {}
    for found in sorted(_meanings(noun, scene, whole_first), key=lambda found: found.cost):
        best.setdefault(found.groups, found)
    return list(best.values())[:_MOST]


def _spelt_out(noun: Noun) -> list[Noun]:
    nouns = [replace(noun, also=()), *noun.also]
    owner = nouns[-1].of or noun.of
    return [replace(one, of=one.of or owner) if one.selects else one for one in nouns]


def _meanings(noun: Noun, scene: Scene, whole_first: bool) -> Iterator[Found]:
    if noun.is_pronoun:
        yield from latest(scene, plural=noun.det == "them")
    elif noun.kind in ("gap", "notch"):
        yield from gaps_in(scene)
    elif "next" in noun.spots and noun.kind in ("row", "layer") and scene.hole:
        # While carving, the next row is the one under the last cut.
        if row := sliced(scene.cubes, Y, [bounds(scene.hole)[0][Y] - 1]):
            yield Found(0, (row,), row)
    elif _is_the_back(noun) and (backs := [p for p in scene.parts if "back" in p.names]):
        yield of_part(backs[-1], 0)
    elif noun.of and not noun.selects and _is_a_known_name(noun, scene):
        yield from _meanings(replace(noun, of=None), scene, whole_first)
    elif noun.of:
        for owner in resolve(noun.of, scene, whole_first)[:3]:
            yield from _within(noun, owner, scene)
    else:
        named = [*_by_identity(noun, scene), *by_recency(noun, scene)]
        yield from named
        if noun.spots == ("middle",) and not (noun.kind or noun.sides or noun.number):
            yield from (g._replace(cost=g.cost + 0.3) for g in gaps_in(scene) if g.cost < 0.15)
        if picks_cubes(noun) or noun.limb or noun.det == "each":
            stretch = 1.0 if named and (noun.colours or noun.brick) else 0.0
            stretch += 0.8 if _own_names(noun) and not noun.limb else 0
            for base in _bases(scene, whole_first or _is_of_the_whole(noun), bool(noun.ordinals)):
                yield from _within(noun, base._replace(cost=base.cost + stretch), scene)
        elif not named:
            # A name that was never given to a part may be for the latest one, or for all of it.
            is_whole = _fits_kind(noun.kind, scene.size) or noun.kind in (
                "whole",
                "wall",
                "lump",
                "cube",
                *LETTERS,
            )
            if set(noun.names) & _TOPS:
                top = outermost(scene.cubes, UP)
                yield Found(0.3, (top,), top)
            yield of_part(scene.parts[-1], 1.2)
            yield Found(0 if is_whole else 1.3, (scene.cubes,), scene.cubes)


def _is_of_the_whole(noun: Noun) -> bool:
    return noun.kind in ("row", "layer", "stack") or (noun.sides == (DOWN,) and not noun.kind)


def _is_the_back(noun: Noun) -> bool:
    return noun.sides == (BACK,) and not (noun.kind or noun.spots or noun.names or noun.of)


def _is_a_known_name(noun: Noun, scene: Scene) -> bool:
    names = set(noun.names) - PLAIN_NAMES
    return any(names & set(part.names) and not part.brick for part in scene.parts)


def _own_names(noun: Noun) -> bool:
    return bool(noun.names) and noun.kind in ("", "one")


def _bases(scene: Scene, whole_first: bool, is_counted: bool) -> Iterator[Found]:
    """Yield what a bare "the left end" may be the left end of."""
    whole, last = scene.cubes, scene.parts[-1]
    yield Found(0 if whole_first else 0.25, (whole,), whole, scene.run)
    if len(scene.parts) > 1:
        is_one_list = last.message == scene.message and scene.host != scene.focus
        if is_one_list and not whole_first and len(columns(host := scene.host & whole)) > 1:
            yield Found(-0.1, (host,), host)
        narrow = len(columns(last.cubes)) == 1
        cost = (
            0.6
            if whole_first or narrow
            else 0.35
            if is_counted and max(extent(last.cubes)[::2]) < 3
            else 0
        )
        yield Found(cost, last.groups, last.cubes, last.way)
        for part in scene.parts[-2::-1]:
            if len(columns(part.cubes)) > 1:
                yield Found(0.55, (part.cubes,), part.cubes, part.way)
                break
    else:
        yield Found(-0.3 * (len(last.groups) > 1), last.groups, whole, last.way)


def _within(noun: Noun, owner: Found, scene: Scene) -> Iterator[Found]:
    """Pick from an owner. If it is several things, each is picked from in the same way."""
    if set(noun.names) & _TOPS and not noun.selects:
        noun = replace(noun, sides=(UP,))
    if noun.limb:
        parts = [p for p in scene.parts if p.brick and p.cubes <= owner.cubes][::-1]
        for at, part in enumerate(parts):
            if limb := limb_of(noun.limb, part.cubes):
                rest = replace(noun, limb="", number=None, kind="")
                for cost, groups in selections(rest, limb, scene):
                    yield Found(owner.cost + cost + 0.2 * at, groups, part.cubes)
        if parts or not (noun.of or noun.selects):
            return
        if noun.limb in ("short", "head", "tip") and not noun.selects:
            noun = replace(noun, sides=(DOWN if noun.limb == "short" else UP,))
    if len(owner.groups) > 1 and noun.det == "each" and not (noun.selects or noun.kind):
        yield owner
        return
    each_one = noun.of is not None and (noun.of.det == "each" or noun.of.plural)
    if len(owner.groups) > 1 and (noun.of or "corner" in noun.spots):
        picks = [selections(noun, group, scene, owner.way) for group in owner.groups]
        if all(picks):
            groups = tuple(group for pick in picks for group in pick[0].groups)
            cost = max(pick[0].cost for pick in picks) + (0 if each_one else 0.3)
            yield Found(owner.cost + cost, groups, owner.cubes)
    whole = 0.8 if noun.of and noun.of.det == "each" and len(owner.groups) > 1 else 0
    for cost, groups in selections(noun, owner.cubes, scene, owner.way):
        # Picking everything from a set means that it was the wrong set to pick from.
        idle = 0.9 if noun.selects and joined(groups) == owner.cubes and not _is_level(noun) else 0
        yield Found(owner.cost + cost + whole + idle, groups, owner.cubes, owner.way)


def _is_level(noun: Noun) -> bool:
    return noun.kind in ("row", "layer") or noun.sides in ((UP,), (DOWN,))


def _by_identity(noun: Noun, scene: Scene) -> Iterator[Found]:
    """Yield the parts that have a noun's name, colour, brick, kind or size."""
    scored = [
        (misfit, part) for part in scene.parts[::-1] if (misfit := _misfit_of(noun, part)) < 2
    ]
    if bricks := [
        each
        for each in scored
        if each[1].brick and each[1].brick is brick_named(noun) and not each[0]
    ]:
        scored = bricks
    if len(scored) > 1 and (wanted := {"tall", "short"} & set(noun.adjectives)):
        tops = [bounds(part.cubes)[1][Y] for _, part in scored]
        top = max(tops) if "tall" in wanted else min(tops)
        scored = [(m + 0.7 * (y != top), p) for (m, p), y in zip(scored, tops, strict=True)]
    least = min((misfit for misfit, _ in scored), default=0)
    best = [part for misfit, part in scored if misfit == least]
    several = noun.plural or noun.det == "each"
    owners = [of_part(part, misfit + 0.25 * at) for at, (misfit, part) in enumerate(scored[:4])]
    if len(best) > 1:
        groups = tuple(group for part in best[::-1] for group in part.groups)
        together = 0 if several or picks_cubes(noun) else 0.5
        owners = [found._replace(cost=found.cost + 0.3 * several) for found in owners]
        owners.append(Found(least + together, groups, joined(groups), best[0].way))
    if best and _own_names(noun) and (run := with_sequels(best[0], scene)) != best[0].cubes:
        is_a_start = len(columns(best[0].cubes)) == 1
        owners.append(Found(least + (0.1 if is_a_start else 0.4), (run,), run))
    for owner in owners:
        said = {*noun.spots, *({"tall", "short"} & set(noun.adjectives))}
        said |= {
            name for name in ("left", "right") if (WAYS[name],) == noun.sides and not noun.spots
        }
        has_spot_name = any(said & set(p.names) and p.cubes == owner.cubes for p in best)
        if has_spot_name:
            yield owner
        elif picks_cubes(noun):
            if len(owner.groups) == 1 and noun.kind not in _UNITS and not several:
                yield owner._replace(cost=owner.cost + (0.1 if _is_called(noun, best) else 1.2))
            yield from _within(replace(noun, limb=""), owner, scene)
        elif several and len(owner.groups) == 1 and noun.kind in ("cube", "stack", "one", ""):
            yield owner._replace(groups=tuple(columns(owner.cubes)))
        else:
            yield owner
    if (
        noun.ordinals
        and (noun.kind not in ("cube", "row", "layer") or noun.colours)
        and len(best) > 1
    ):
        for ordinal in noun.ordinals[:1]:
            if 0 < abs(ordinal) <= len(best) and not noun.counted_from and not noun.number:
                yield of_part(best[::-1][ordinal - (ordinal > 0)], least - 0.1 * bool(noun.colours))
    height = noun.amount or noun.sizes.get("y") or (None if noun.kind == "cube" else noun.number)
    if height and not noun.selects and noun.det != "these" and noun.kind in ("", "stack", "one"):
        tall = [column for column in columns(scene.cubes) if len(column) == height]
        yield from (Found(0.2 + 0.1 * at, (c,), c) for at, c in enumerate(tall[::-1]))


def _is_called(noun: Noun, parts: list[Part]) -> bool:
    return len(parts) == 1 and (bool(noun.brick) or noun.kind in LETTERS or len(noun.names) > 1)


def _misfit_of(noun: Noun, part: Part) -> float:
    """Return how badly a part answers to a noun: 0 if it does, and 2 or more if it does not."""
    if noun.colours and part.colour not in noun.colours:
        return 2 if part.colour or not noun.brick else 0 if noun.brick is part.brick else 2
    if part.brick and brick_named(noun) is part.brick:
        return 0
    size = extent(part.groups[0])
    count = noun.amount or (noun.number if not noun.selects and not noun.plural else None)
    if noun.det == "these" and noun.number and noun.number != len(part.groups):
        return 0.3 if noun.number == len(part.cubes) else 2
    if count and count != len(part.groups[0]) and not noun.colours:
        return 2
    if set(noun.spots) & set(part.names) and noun.kind in ("", "one", "cube", part.kind):
        return 0
    if set(noun.names) & set(part.names) and not part.brick:
        return 0 if _fits_kind(noun.kind, size) or noun.kind == part.kind else 0.3
    if set(noun.names) & set(part.names):
        return 0.1
    if noun.brick:
        return 0.5 if brick_named(noun) and _is_like(noun, part) else 2
    if part.brick and noun.kind == "square":
        return 2
    if noun.kind in _UNITS and noun.kind != "square":
        if noun.colours or count:
            return 0
        is_alone = noun.kind == "cube" and not noun.selects and len(part.groups[0]) == 1
        return 0.2 if is_alone else 2
    if noun.kind == part.kind:
        return 0
    if _fits_kind(noun.kind, size):
        return 0.2
    return 0.4 if noun.colours else 2


def _is_like(noun: Noun, part: Part) -> bool:
    return not part.brick and len(part.cubes) == 1 and noun.brick == "dot"


def _fits_kind(kind: str, size: tuple[int, int, int]) -> bool:
    width, depth = sorted((size[X], size[Z]), reverse=True)
    if kind == "stack":
        return width == 1 and size[Y] > 1
    if kind in ("row", "bar"):
        return depth == 1 and (size[Y] == 1) != (width == 1) and (size[Y] == 1 or kind == "bar")
    if kind == "wall":
        return depth == 1 and size[Y] > 1 and width > 1
    return kind in _SHEETS and (depth > 1 or (width > 1 and (size[Y] > 1 or kind == "slab")))
