"""Finds the parts that a correction points at."""

import re
from dataclasses import replace

from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import AROUND, DOWN, UP, Group, moved

STICKS_OUT = r"(?:stick|pok|jut|hang|point|com)(?:e|e?s|t?ing)? (?:out|off)|protrud\w+"
_PLAIN = r"(?:1|cube|block|brick|piece|bit|part|thing)s?"
_THE_STICKER = re.compile(
    rf"(?:{_PLAIN} (?:that |that's |that is |which )?)?"
    rf"(?:{STICKS_OUT}|sticky out|overhanging|floating|hanging)(?: {_PLAIN})?"
)


def parts_meant(words: str, scene: Scene) -> list[Part]:
    """Return the parts of "the neck", "the red one" or "the ears and the tail", or else none."""
    found = [_part_meant(each, scene) for each in words.split(" and ")]
    return list(dict.fromkeys(filter(None, found))) if all(found) else []


def _part_meant(words: str, scene: Scene) -> Part | None:
    words = re.sub(r"^(?:the|that|this|those|his|her|its|both) ", "", words)
    if _THE_STICKER.fullmatch(words):
        return _only([part for part in scene.parts if _sticks_out(part.cubes, scene)])
    colour = re.sub(rf" {_PLAIN}$", "", words)
    return _only([p for p in scene.parts if p.colour == colour or _is_called(p, words)])


def _only(parts: list[Part]) -> Part | None:
    return parts[0] if len(parts) == 1 else None


def _is_called(part: Part, words: str) -> bool:
    names = {*part.names, *(name.rpartition(" ")[2] for name in part.names)}
    return not names.isdisjoint((words, words.removesuffix("s")))


def _sticks_out(cubes: Group, scene: Scene) -> bool:
    """Return whether cubes are held only from the side, or are a lone bump on a flank."""
    rest = scene.cubes - cubes
    if rest & moved(cubes, UP) or not any(rest & moved(cubes, way) for way in AROUND):
        return False
    is_aloft = all(y > scene.floor for _, y, _ in cubes)
    return len(cubes) == 1 or (is_aloft and not rest & moved(cubes, DOWN))


def with_groups(scene: Scene, part: Part, groups: tuple[Group, ...]) -> Scene | None:
    """Give a part other cubes, unless another part is in their way."""
    changed = replace(part, groups=groups)
    if changed.cubes & (scene.cubes - part.cubes):
        return None
    parts = tuple(changed if each == part else each for each in scene.parts)
    return replace(scene, parts=parts, focus=frozenset(), host=frozenset())
