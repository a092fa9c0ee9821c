"""Reads a statement that builds nothing: a mirror, a width, the middle, or only talk."""

from collections.abc import Iterator
from dataclasses import replace

from brickparty3d.listener.mirrors.half import AHEAD, BEHIND, IN, Half, Result, Step, foremost
from brickparty3d.listener.mirrors.pointing import pointed_at
from brickparty3d.listener.mirrors.statement import Statement

_HINT = 0.15  # It costs this much to take the bare mention of another side as a mirror.
_ARMS = ((AHEAD, "ahead", "front"), (BEHIND, "behind", "back"))


def remarked(said: Statement, half: Half) -> Iterator[Result]:
    """Yield a half after a statement that builds nothing, at a cost for what goes unexplained."""
    doubt = _doubt_of_a_mirror(said, half)
    arms = _arms(said, half, is_a_mirror=doubt == 0)
    after = replace(half, arms=half.arms | arms).saying(*said.of_the_whole)
    if doubt is not None:
        after = after.saying("mirror", "announced")
    if doubt == 0 and len(half.runs) > bool(half.hub):
        after = after.saying("closed")
    if said.says("mirror") and {"front", "back"} <= said.about and not said.sides:
        after = after.saying("depthwise")
    if not half.runs and len(said.sides) == 1 and doubt != 0:
        after = replace(after, side=min(said.sides))
    cost = _unbuilt(said, half, is_a_mirror=doubt == 0) + (doubt or 0) + 0.3 * bool(arms)
    if doubt != 0 and not arms:
        cost += _unplaced(said, half, is_a_hint=doubt is not None)
    width = said.sizes.get("wide") or said.count
    yield cost + 0.3 * bool(width), after
    if width > 3:
        yield cost + 0.05, replace(after, width=width)
    if _names_the_middle(said, half):
        yield cost - 0.1, replace(after, hub=(max(x for x, _ in half.columns),))


def _doubt_of_a_mirror(said: Statement, half: Half) -> float | None:
    """Return the cost of taking a statement as "mirror it", or None if it cannot be that."""
    is_other = said.is_about("other", "opposite") or said.is_on_both_sides
    is_alike = said.says("same", "again")
    has_a_half = bool(half.hub) and any(x < min(half.hub) for x, _ in half.columns)
    is_across = bool(said.sides - {half.side or "left"})
    is_across |= bool(said.sides) and has_a_half and not half.side
    if said.says("mirror", "allround") or ((is_across or is_other) and is_alike):
        return 0
    is_hinted = is_other or ((is_across or is_alike) and not said.ways)
    is_bare = said.clues[0].link == "." and not said.content and not said.sizes
    return _HINT if has_a_half and is_hinted and is_bare else None


def _arms(said: Statement, half: Half, *, is_a_mirror: bool) -> frozenset[Step]:
    """Return the ways, besides sideways, in which it asks for a copy."""
    if not (is_a_mirror or (said.says("same", "again") and half.hub)):
        return frozenset()
    return frozenset(
        step for step, way, side in _ARMS if said.is_about(side) or (half.hub and said.says(way))
    )


def _unbuilt(said: Statement, half: Half, *, is_a_mirror: bool) -> float:
    """Return the cost of building none of its heights, levels and sizes."""
    is_past = "mirror" in half.says and bool(half.runs) and said.clues[0].link != "."
    each = 0.5 if is_a_mirror or is_past or said.says("so", "result", "like", "total") else 1.2
    if half.runs and (said.is_an_aside or said.says("mirror")):
        each = 0.15 if said.is_an_aside else 0.25
    cost = each * len(said.content) + 0.8 * bool(said.levels - {0})
    return cost + 0.6 * len(said.sizes.keys() - {"wide"})


def _unplaced(said: Statement, half: Half, *, is_a_hint: bool) -> float:
    """Return the cost of making nothing of its ways and places."""
    cost = 0.25 * said.is_about("middle", "back", "front", "outer", "inner", "next", "slice")
    cost += 0.5 * said.says("ontop", "between") + 0.3 * said.says("frontwards", "backwards")
    if not is_a_hint:
        cost += (0.25 if half.runs else 0.15) * len(said.ways) + 0.3 * said.says("same", "again")
    return cost + said.says("hublike")


def _names_the_middle(said: Statement, half: Half) -> bool:
    """Return whether it is like "that one is the middle" or "mirror it round the four"."""
    if not half.runs or half.hub or said.content or said.says("doubled"):
        return False
    if any(word.endswith("s") for word in said.about):
        return False
    if said.is_about("middle"):
        return len(said.about) < 3 or bool(pointed_at(said.about - {"middle"}, half))
    heights = {str(half.height(spot)) for spot in foremost(tuple(half.columns), IN)}
    return said.says("mirror") and any(said.about == {"the", height} for height in heights)
