"""Lists what a part may be set against when the words name nothing: "it", "them" or "the gap"."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from brickparty3d.listener.laying.places import bounds_of
from brickparty3d.listener.parts.picking import Sense, Target
from brickparty3d.listener.parts.telling import IT, Telling
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import AROUND, DOWN, UP, Group, X, Y, Z, islands, joined


def hosts_of(told: Telling, scene: Scene) -> list[Sense]:
    """Return the latest part, what that was put by, the largest part and the whole, with costs."""
    last = scene.parts[-1]
    on_last, on_host = _latest_or_its_host(told, scene)
    on_largest, on_all = 0.35, 0.25
    nouns = [*told.targets, *filter(None, [told.subject])]
    pronouns = [each for noun in nouns for each in (noun, noun.of) if each and each.is_pronoun]
    if any("latest" in each.adjectives for each in pronouns):
        on_last, on_host, on_largest, on_all = 0, on_host + 0.2, 0.55, 0.45
    elif any("whole" in each.adjectives for each in pronouns):
        on_last, on_largest, on_all = on_last + 0.1, 0.05, 0.15
    is_a_pair = len(set(last.sides) & set(AROUND)) > 1 and not any(t.selects for t in told.targets)
    is_a_pair &= not any(each.det == "it" for each in pronouns)
    is_a_pair &= not (told.subject and told.subject.selects)
    found = wholes(last.groups, on_last, -0.1 if is_a_pair or told.opener == "with" else 0.1, last)
    found = [sense._replace(is_told=told.opener == "with") for sense in found]
    found.append(Sense(on_all, (Target(scene.cubes, scene.cubes, heading=scene.last_way(X, Z)),)))
    if scene.focus:
        found.append(whole(scene.focus, 0.15))
    if scene.host:
        host = next((part for part in scene.parts if part.cubes == scene.host), None)
        found += wholes(host.groups if host else (scene.host,), on_host, 0.1, host)
    if any(each.det == "them" for each in pronouns) and len(last.groups) == 1 < len(scene.parts):
        found += wholes(tuple(part.cubes for part in scene.parts[-2:]), 0.15, 0.1, None)
    cheapest: dict[object, Sense] = {}
    for sense in sorted([*found, largest(scene, on_largest)], key=lambda sense: sense.cost):
        cheapest.setdefault(tuple(site.cubes for site in sense.sites), sense)
    return list(cheapest.values())


def _latest_or_its_host(told: Telling, scene: Scene) -> tuple[float, float]:
    last = scene.parts[-1]
    is_an_extra = len(last.groups[0]) * 3 <= len(scene.host) and last.went in (UP, DOWN)
    if told.opener == "with" and scene.focus == last.cubes:
        return 0, 0.4
    is_an_extra &= told.opener != "with"
    if is_an_extra and scene.focus != last.cubes:
        return 0.3, 0  # It was only a detail, told in the same breath as its host.
    if _is_next_in_a_list(told):
        return 0.15, 0
    return 0.15 * is_an_extra, 0.1 if is_an_extra or told.has("it again") else 0.3


def _is_next_in_a_list(told: Telling) -> bool:
    owners = [target.of or target for target in told.targets]
    is_picked = bool(owners) and all(each.selects or each == IT for each in owners)
    is_picked &= told.has("alike") and not told.says("after", "beside")
    return is_picked or (told.has("one of several") and bool(told.clues))


def largest(scene: Scene, cost: float) -> Sense:
    part = max(scene.parts, key=lambda part: len(part.cubes))
    return whole(part.cubes, cost, part)


def dearer(senses: Iterable[Sense], by: float) -> list[Sense]:
    return [sense._replace(cost=sense.cost + by) for sense in senses]


def whole(cubes: Group, cost: float, part: Part | None = None) -> Sense:
    return Sense(cost, (Target(cubes, cubes, heading=part.went if part else None),))


def wholes(groups: tuple[Group, ...], cost: float, apart: float, part: Part | None) -> list[Sense]:
    """Return some groups taken together, and each by itself at the further cost `apart`."""
    together = whole(joined(groups), cost + max(0, -apart), part)
    if len(groups) == 1:
        return [together]
    sides = part.sides if part and len(part.sides) == len(groups) else [None] * len(groups)
    each = (Target(group, group, heading=way) for group, way in zip(groups, sides, strict=True))
    return [together, Sense(cost + max(0, apart), tuple(each))]


def gaps(scene: Scene, hosts: list[Sense]) -> Iterator[Sense]:
    """Yield the empty spaces that a part may go into."""
    (left, floor, back), (right, _, front) = bounds_of(scene.cubes)
    taken = {(x, z) for x, _, z in scene.cubes}
    cells = ((x, z) for x in range(left, right + 1) for z in range(back, front + 1))
    if holes := islands((x, floor, z) for x, z in cells if (x, z) not in taken):
        yield Sense(0.1, tuple(Target(hole, hole, is_empty=True) for hole in holes))
    for sense in hosts:
        sites = sense.sites
        groups = [site.cubes for site in sites] if len(sites) > 1 else islands(sites[0].cubes)
        yield from spaces_between(groups, sense.cost)
    for age, part in enumerate(reversed(scene.parts)):
        yield from spaces_between(list(part.groups), 0.2 + 0.1 * age)
    yield from spaces_between([part.cubes for part in scene.parts[-2:]], 0.2)
    pairs = combinations([part.cubes for part in scene.parts[-4:]], 2)
    spaces = [site for pair in pairs for each in spaces_between([*pair], 0) for site in each.sites]
    if len(empty := [site for site in spaces if site.cubes.isdisjoint(scene.cubes)]) > 1:
        yield Sense(0.15, tuple(empty))


def spaces_between(groups: list[Group], cost: float) -> Iterator[Sense]:
    found = []
    for one, other in pairwise(sorted(groups, key=min)):
        (low, high), (first, last) = bounds_of(one), bounds_of(other)
        start, end = [*map(max, low, first)], [*map(min, high, last)]
        apart = [axis for axis in range(3) if start[axis] > end[axis]]
        if len(apart) == 1 and start[axis := apart[0]] > end[axis] + 1:
            start[axis], end[axis] = end[axis] + 1, start[axis] - 1
            corners = frozenset([(start[X], start[Y], start[Z]), (end[X], end[Y], end[Z])])
            found.append(Target(corners, corners, is_empty=True))
    if found:
        yield Sense(cost, tuple(found))
