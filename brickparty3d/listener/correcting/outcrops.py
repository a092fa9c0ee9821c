"""Adds cubes that stick out sideways, at a level which is counted from the top or the bottom."""

import re

from brickparty3d.listener.correcting.pointing import STICKS_OUT, parts_meant
from brickparty3d.listener.scene import Part, Scene
from brickparty3d.listener.ways import UP, WAYS, Y, Z, levels, moved, outermost, scaled, sliced

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_NTH = rf"(?P<nth>{'|'.join(_ORDINALS)}|[1-9](?:st|nd|rd|th))"
_ROW = r"(?:row|level|layer|cube|block)s?"
_END = r"the (?:very )?(?P<end>top|bottom|table|ground|floor)"
_AT = r"(?:(?:in|on|at|from) )?(?:the )?"
_LEVELS = (
    rf"{_AT}{_NTH} (?:{_ROW} |1 )?(?:up |down )?from {_END}",
    rf"{_AT}{_NTH} (?:row|level|layer)(?: up| (?P<end>down))?",
    rf"{_AT}(?:row|level|layer|height) (?P<nth>[1-9])",
    rf"(?:just |(?P<off>\d) (?:{_ROW} )?)?(?P<past>below|under|down from|above|up from) {_END}",
    r"(?:at|from) the (?:very )?(?P<end>top)",
)
_OUTCROP = re.compile(
    r"(?:then )?(?:add |put |stick |there's |there is )?"
    r"(?:(?:an? |another |(?P<count>[1-9]) )(?:single |more |little )?(?:cube|block)s?"
    r"|(?:the|an?|its|his|her) (?P<name>[a-z]+))(?: that| which)?"
    rf"(?P<out> (?:{STICKS_OUT}))?(?: by)?(?: (?P<length>[1-9])(?: cubes?| blocks?)?)?"
    r" (?:to|on|at|from|towards) the (?P<way>left|right|front|back)(?: side)?"
    r"(?: of (?:it|(?P<host>(?:the|its|his|her) \w+)))?"
)


def with_an_outcrop(gist: str, scene: Scene) -> Scene | None:
    """Follow "a cube on the right of the neck, second from the top", in either order."""
    for height in filter(None, (re.search(rf"\b{each}\b", gist) for each in _LEVELS)):
        rest = f"{gist[: height.start()].strip()} {gist[height.end() :].strip()}".strip()
        said = _OUTCROP.fullmatch(rest)
        # "On the left at the top" may well mean on top, and "the second row" may lie behind.
        is_sideways = height.groupdict().keys() > {"end"} and scene.size[Z] == 1
        if said and (said["out"] or (is_sideways and not said["name"])):
            return _added(said, height.groupdict(), scene)
    return None


def _added(said: re.Match[str], height: dict[str, str], scene: Scene) -> Scene | None:
    hosts = parts_meant(said["host"], scene) if said["host"] else []
    if said["host"] and not hosts:
        return None
    host, way = hosts[0].cubes if hosts else scene.cubes, WAYS[said["way"]]
    nth = height.get("nth") or "1"
    skipped = _ORDINALS.index(nth) if nth in _ORDINALS else int(nth[0]) - 1
    skipped += int(height["off"] or 1) if "past" in height else 0
    from_the_top = height.get("end") in ("top", "down")
    rows = levels(host, UP)[::-1] if from_the_top else levels(scene.cubes, UP)
    if not (layer := sliced(host, Y, rows[skipped : skipped + 1])):
        return scene
    edge = sorted(outermost(layer, way))
    steps = range(1, int(said["length"] or said["count"] or 1) + 1)
    cubes = frozenset().union(*(moved([edge[len(edge) // 2]], scaled(way, n)) for n in steps))
    if not cubes or cubes & scene.cubes:
        return scene
    names = (said["name"],) if said["name"] else ()
    return scene.with_part(Part((cubes,), "row" if len(cubes) > 1 else "cube", names, went=way))
