"""Reshapes the latest part, or adds a small one, as someone who is watching would ask."""

import re
from collections.abc import Callable
from dataclasses import replace

from brickparty3d.bricks.cubes import at_origin, bounds, extent, heights
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.sliding import is_on_top, on_the_end, part_called, past_the_end
from brickparty3d.listener.ways import (
    FORWARDS,
    WAYS,
    Group,
    X,
    Y,
    Z,
    islands,
    joined,
    levels,
    mirror_plane,
    moved,
    reflected,
    scaled,
    sliced,
)

_IT = r"(?:it|them|that|this|the \w+)"
_ALL = r"(?:it|everything|the whole thing)"
_MOVE = r"(?:move|slide|push|shift|put) (?:it|that|this|the (?P<part>\w+)) (?:over )?"
_WAY = r"(?P<way>left|right|front|back)"
_ONTO = r"(?:to|on|onto|on to|on top of) the "
_CUBE = r"(?P<onto>block|cube|1|column)"


def retouched(gist: str, scene: Scene) -> Scene | None:
    """Return the scene after a whole message of one of these kinds, or None for any other."""
    for pattern, retouch in _RETOUCHES:
        if (said := re.fullmatch(pattern, gist)) and (after := retouch(scene, said)):
            return after
    return None


def _with_latest(scene: Scene, cubes: Group) -> Scene | None:
    """Give the latest part other cubes, unless another part is in their way."""
    *others, latest = scene.parts
    rest = replace(scene, parts=tuple(others))
    return None if cubes & rest.cubes else rest.with_part(replace(latest, groups=(cubes,)))


def stood_up(scene: Scene) -> Scene | None:
    """Stand the latest part on its edge, if it is a flat sheet, where it is best held up."""
    sheet = scene.parts[-1].cubes
    (width, height, depth), ((left, level, back), _) = extent(sheet), bounds(sheet)
    if height > 1 or min(width, depth) == 1:
        return None
    upright = [(x, depth - 1 - z, 0) for x, _, z in at_origin(sheet)]
    scenes = (_with_latest(scene, moved(upright, (left, level, back + z))) for z in range(depth))
    return min(filter(None, scenes), key=lambda each: each.hovering, default=None)


def _stood(scene: Scene, said: re.Match[str]) -> Scene | None:
    if not _is_the_latest(scene, said):
        return None
    width, height, depth = extent(scene.parts[-1].cubes)
    return scene if depth == 1 and min(width, height) > 1 else stood_up(scene)


def _laid(scene: Scene, said: re.Match[str]) -> Scene | None:
    sheet = scene.parts[-1].cubes
    width, height, depth = extent(sheet)
    if depth > 1 or min(width, height) == 1 or not _is_the_latest(scene, said):
        return None
    return _with_latest(
        scene, moved(((x, 0, -y) for x, y, _ in at_origin(sheet)), bounds(sheet)[0])
    )


def _is_the_latest(scene: Scene, said: re.Match[str]) -> bool:
    """Return whether the words may mean the latest part, and no earlier one by its name."""
    words = set(said[0].split())
    named = [part for part in scene.parts if words & {part.kind, *part.names}]
    return not named or named[-1] is scene.parts[-1]


def _stretched(scene: Scene, said: re.Match[str]) -> Scene | None:
    """Make the latest part longer, wider or deeper, or less so, by repeating its middle."""
    part, groups = scene.parts[-1].cubes, said.groupdict()
    size, word = extent(part), said["word"]
    longest = max((X, Z, Y), key=lambda axis: size[axis])
    axis = Z if "deep" in word else longest if word in ("long", "longer", "shorter") else X
    if "size" in groups:
        by = int(said["size"]) - size[axis]
    else:
        by = int(said["by"] or said["after"] or 1) * (-1 if word in ("shorter", "narrower") else 1)
    is_one_piece = len(scene.parts[-1].groups) == 1 and scene.parts[-1].kind != "stairs"
    if not is_one_piece or size[axis] + by < 1 or (word == "shorter" and size[Y] > 1):
        return None
    slices = [sliced(part, axis, [at]) for at in levels(part, FORWARDS[axis])]
    middle, start = len(slices) // 2, bounds(part)[0][axis]
    if by > 0:
        slices[middle:middle] = [slices[middle]] * by
    else:
        del slices[(len(slices) + by + 1) // 2 : (len(slices) - by + 1) // 2]
    cubes = joined(
        moved(each, scaled(FORWARDS[axis], start + n - min(each)[axis]))
        for n, each in enumerate(slices)
    )
    ends = (cubes, moved(cubes, scaled(FORWARDS[axis], -by)))
    scenes = (_with_latest(scene, each) for each in ends)
    return min(filter(None, scenes), key=lambda each: each.hovering, default=None)


def _slid(scene: Scene, said: re.Match[str]) -> Scene | None:
    """Slide a part that lies on top as far to the front or the back as it is held up."""
    found, way = None, WAYS[said["way"]]
    while (on := _with_latest(scene, moved(scene.parts[-1].cubes, way))) and not on.hovering:
        if bounds(on.parts[-1].cubes)[0][Y] == on.floor:
            break
        found = scene = on
    return found


def _sent_to_the_end(scene: Scene, said: re.Match[str]) -> Scene | None:
    """Move a part as far as it goes. It stays on the table unless it is sent onto something."""
    words, way = said.groupdict(), WAYS[said["way"]]
    part = part_called(said["part"], scene)
    host = part_called(said["host"], scene) if "host" in words else None
    if not part or len(part.groups) > 1 or ("host" in words and not host):
        return None
    if host or "onto" in words or is_on_top(part, scene):
        return on_the_end(scene, part, way, host)
    return past_the_end(scene, part, way)


def _bridged(scene: Scene, said: re.Match[str]) -> Scene | None:
    """Fill the gap between the two halves of a wall, on one level."""
    halves = islands(scene.cubes)
    if len(halves) != 2 or scene.size[Z] > 1:
        return None
    level = min(bounds(half)[1][Y] for half in halves) if said["at"] == "top" else scene.floor
    left, right = (sliced(half, Y, [level]) for half in halves)
    if not (left and right):
        return None
    (start, y, z), end = max(left), min(right)[X]
    cubes = frozenset((x, y, z) for x in range(start + 1, end))
    return scene.with_part(Part((cubes,), "row", ("bridge",))) if cubes else None


def _changed_sides(scene: Scene, _: re.Match[str]) -> Scene | None:
    part = scene.parts[-1].cubes
    rest = scene.cubes - part or part
    for axis in (X, Z):
        if (image := reflected(part, axis, mirror_plane(rest, axis))) != part:
            return _with_latest(scene, image)
    return None


def _swapped(scene: Scene, said: re.Match[str]) -> Scene | None:
    return _flipped(scene, said) if len(scene.parts) == 2 else None


def _turned_round(scene: Scene, _: re.Match[str]) -> Scene | None:
    """Mirror the latest part where it is. If that would change nothing, swap its two sizes."""
    part = scene.parts[-1].cubes
    if (image := reflected(part, X, mirror_plane(part, X))) != part:
        return _with_latest(scene, image)
    width, height, depth = extent(part)
    if len(part) < width * height * depth:
        return None
    swapped = ((z, y, x) if height == 1 else (y, x, z) for x, y, z in at_origin(part))
    return _with_latest(scene, moved(swapped, bounds(part)[0]))


def _all_changed(scene: Scene, change: Callable[[Group], Group]) -> Scene:
    parts = (replace(part, groups=tuple(map(change, part.groups))) for part in scene.parts)
    return replace(scene, parts=tuple(parts), focus=frozenset(), host=frozenset())


def _flipped(scene: Scene, _: re.Match[str]) -> Scene:
    return _all_changed(scene, lambda cubes: reflected(cubes, X, mirror_plane(scene.cubes, X)))


def _upside_down(scene: Scene, _: re.Match[str]) -> Scene:
    twice = mirror_plane(scene.cubes, Y)
    return _all_changed(scene, lambda cubes: frozenset((x, twice - y, z) for x, y, z in cubes))


def _ridge(scene: Scene, said: re.Match[str]) -> Scene | None:
    """Lay a line on top, from one edge to the other."""
    across = X if re.search("front to back|back to front", said[0]) else Z
    low, high = (corner[across] for corner in bounds(scene.cubes))
    ends = ("left", "right") if across == X else ("back", "front")
    at = {ends[0]: low, ends[1]: high}.get(said["where"], (low + high) // 2)
    tops = heights(sliced(scene.cubes, across, [at]))
    cubes = frozenset((x, top, z) for (x, z), top in tops.items())
    return scene.with_part(Part((cubes,), "row", (said["name"],))) if len(cubes) > 1 else None


_RETOUCHES: tuple[tuple[str, Callable[[Scene, re.Match[str]], Scene | None]], ...] = (
    (rf"stand {_IT} up|(?:(?:stand|make|turn) {_IT} |{_IT} (?:is|stands) )?"
     r"(?:standing(?: up)?|upright|vertical|on (?:its )?edge)(?: not flat)?", _stood),
    (rf"(?:(?:lay|make|put) {_IT} |{_IT} (?:is|lies) )?(?:(?:lying )?flat|lying down)", _laid),
    (r"(?:make (?:it|that) (?:(?P<by>\d) )?)?(?:a bit |a little )?"
     r"(?P<word>longer|shorter|wider|narrower|deeper)(?: by (?P<after>\d))?", _stretched),
    (r"(?:only|just) (?P<size>\d) (?P<word>long|wide|deep)", _stretched),
    (r"(?:at|to) the (?P<way>front|back)", _slid),
    (rf"{_MOVE}(?:all the way|as far as it (?:goes|can go|will go)) (?:over )?(?:to )?(?:the )?"
     rf"(?:far )?{_WAY}(?: end| side| edge)?", _sent_to_the_end),
    (rf"{_MOVE}to the (?:far|very) {_WAY}(?: end| side| edge)?", _sent_to_the_end),
    (rf"{_MOVE}{_ONTO}(?:very )?(?:last|end|furthest) {_CUBE} (?:on|at|to) the {_WAY}",
     _sent_to_the_end),
    (rf"{_MOVE}{_ONTO}(?:far )?{_WAY} ?most {_CUBE}", _sent_to_the_end),
    (rf"{_MOVE}{_ONTO}(?:far )?{_WAY} end of the (?P<host>\w+)", _sent_to_the_end),
    (r"(?:join|connect|link|bridge) them (?:up )?(?:at|along|across) the (?P<at>top|bottom)",
     _bridged),
    (rf"(?:(?:put|move) {_IT} )?(?:on |to |at )?(?:the )?(?:other|wrong|opposite) (?:side|end)",
     _changed_sides),
    (r"(?:the )?(?:other|wrong) way(?: a?round)?", _turned_round),
    (r"(?:swap|switch) them(?: over| a?round)?", _swapped),
    (rf"flip {_ALL}(?: left to right)?", _flipped),
    (rf"(?:(?:turn|flip) {_ALL} )?upside down", _upside_down),
    (r"(?:put |add )?an? (?P<name>ridge|line|strip|stripe|row|spine|beam) (?:on top )?"
     r"(?:running |runs )?(?:along|down|across) the (?P<where>middle|centre|left|right|front|back) "
     r"(?:edge |side )?(?:on top )?(?:from |running )?"
     r"(?:front to back|back to front|left to right|side to side)", _ridge),
)  # fmt: skip
