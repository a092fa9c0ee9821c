"""Moves or shortens parts, or sets them on top or underneath. Nothing else moves."""

import re

from brickparty3d.bricks.cubes import GRID, bounds
from brickparty3d.listener.correcting.pointing import parts_meant, with_groups
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import (
    DOWN,
    UP,
    WAYS,
    Group,
    X,
    Y,
    Z,
    islands,
    levels,
    moved,
    outermost,
    scaled,
)

_BY = r"(?:by )?(?:(\d)(?: (?:cube|block|row|level|step|layer)s?)?|a bit|a little)"
_SHOULD = r"(?:should (?:be|go|sit|stand)|needs? to (?:be|go)|go(?:es)?|belongs?|sits?|is|are)"
_LIFTS = (
    rf"(?:move|shift|slide|push|nudge|bring|put) (?P<what>.+?) (?:{_BY} )?"
    rf"(?P<way>up|down|higher|lower)(?: {_BY})?",
    rf"(?P<way>raise|lift|lower|drop) (?P<what>.+?)(?: up| down)?(?: {_BY})?",
    rf"(?P<what>.+?) (?:is|are|sits) (?:{_BY} )?(?P<way>too low|too far up|too far down)",
)
_SLIDE = (
    rf"(?:move|shift|slide|push|nudge) (?P<what>.+?) (?:over )?(?:{_BY} )?(?:to the )?"
    rf"(?P<way>left|right)(?: {_BY})?"
)
_DOWNWARDS = ("down", "lower", "drop", "too far up")
_TRIMS = (
    rf"(?P<what>.+?) (?:is|are) (?:{_BY} )?too (?:tall|high)(?: {_BY})?",
    rf"(?:make )?(?P<what>.+?) (?:{_SHOULD} )?(?:{_BY} )?shorter(?: {_BY})?",
)
_RESEATING = re.compile(
    r"(?:put |move |you forg[eo]t |you missed )?(?P<what>.+?) (?:they |it )?"
    rf"(?:both |all )?(?:{_SHOULD} )?(?:both |all )?(?:up )?"
    r"(?P<way>on top|underneath|under|below|beneath)(?: of)?(?: it| the \w+)?"
    r"(?: not [a-z ]+|(?P<ends> 1 (?:at|on|under) each end))?"
)
_THEY = re.compile(r"(?:both of |all of )?(?:they|them|those|these)(?: \d)?|both|they're")


def lifted(gist: str, scene: Scene) -> Scene | None:
    """Follow "move the nose up two". The scene comes back as it is if the part cannot go there."""
    said, parts, by = _asked(_LIFTS, gist, scene)
    if not said or len(parts) != 1:
        return None
    step = scaled(DOWN if said["way"] in _DOWNWARDS else UP, by)
    return _shifted(scene, parts[0], step) or scene


def slid(gist: str, scene: Scene) -> Scene | None:
    """Follow "move the tail one to the right", if the part is as well held up there."""
    said, parts, by = _asked((_SLIDE,), gist, scene)
    if not said or len(parts) != 1 or not re.search(rf"\b{_BY}", gist):
        return None
    after = _shifted(scene, parts[0], scaled(WAYS[said["way"]], by))
    return after if after and after.hovering <= scene.hovering else None


def trimmed(gist: str, scene: Scene) -> Scene | None:
    """Follow "the neck is one too tall". A part that is one cube high is lowered instead."""
    said, parts, by = _asked(_TRIMS, gist, scene)
    if not said or len(parts) != 1 or moved(parts[0].cubes, UP) & (scene.cubes - parts[0].cubes):
        return None
    part = parts[0]
    if any(len(levels(group, UP)) <= by for group in part.groups):
        return _shifted(scene, part, scaled(DOWN, by)) if "too high" in gist else None
    return with_groups(scene, part, tuple(g - outermost(g, UP, by) for g in part.groups))


def _asked(
    patterns: tuple[str, ...], gist: str, scene: Scene
) -> tuple[re.Match[str] | None, list[Part], int]:
    """Return the first wording that fits, the parts that it names, and its number of cubes."""
    for said in filter(None, (re.fullmatch(pattern, gist) for pattern in patterns)):
        # In "the red one up", the "one" is no distance.
        for extra in ("", " 1"):
            if parts := parts_meant(said["what"] + extra, scene):
                numbers = [int(each) for each in said.groups() if each and each.isdigit()]
                return said, parts, numbers[-1] if numbers else 1
    return None, [], 0


def _shifted(scene: Scene, part: Part, by: tuple[int, int, int]) -> Scene | None:
    after = with_groups(scene, part, tuple(moved(group, by) for group in part.groups))
    if not after or after.floor < scene.floor:
        return None
    return after if len(islands(after.cubes)) <= len(islands(scene.cubes)) else None


def reseated(gist: str, scene: Scene, earlier: Group) -> Scene | None:
    """Follow "those go on top". "Those" are the parts that were not among the `earlier` cubes."""
    if not (said := _RESEATING.fullmatch(gist)):
        return None
    parts = parts_meant(said["what"], scene)
    if _THEY.fullmatch(said["what"]):
        parts = [part for part in scene.parts[1:] if not part.cubes <= earlier]
    body = scene.cubes.difference(*(part.cubes for part in parts))
    hosts = [parts_meant(each, scene) for each in re.findall(r"the \w+", gist[said.end("way") :])]
    is_on_top = said["way"] == "on top"
    is_several = sum(len(part.groups) for part in parts) > 1
    if not (body and parts and (is_several or not is_on_top)):
        return None
    if said["ends"] and not all(len(part.groups) == 2 for part in parts):
        return None
    if any(host and host[0].cubes != body for host in hosts):
        return None
    after: Scene | None = scene
    for part in parts:
        groups = tuple(_seated(group, body, is_on_top) for group in part.groups)
        is_whole = len(frozenset().union(*groups)) == len(part.cubes)
        after = with_groups(after, part, groups) if after and is_whole else None
    return after or scene


def _seated(cubes: Group, body: Group, is_on_top: bool) -> Group:
    """Bring cubes in over the body by the shortest way, and set them on it or under it."""
    (low, high), (first, last) = bounds(cubes), bounds(body)
    x, z = (max(0, first[axis] - low[axis]) or min(0, last[axis] - high[axis]) for axis in (X, Z))
    way, start = (DOWN, last[Y] + 1 - low[Y]) if is_on_top else (UP, first[Y] - 1 - high[Y])
    cubes = moved(cubes, (x, start, z))
    trials = (moved(cubes, scaled(way, steps)) for steps in range(GRID))
    return next((each for each in trials if moved(each, way) & body), cubes)
