"""Understands taking off, nudging, turning and flipping a brick that is laid, and does it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.cubes import Turn, at_origin, bounds, extent, turned
from brickparty3d.listener.laying.clues import LEVEL_WAYS
from brickparty3d.listener.laying.lexicon import Kind, Word
from brickparty3d.listener.laying.things import Item, Thing, has, things_in
from brickparty3d.listener.scene import Scene
from brickparty3d.listener.ways import WAYS, Group, Way, X, Y, Z, moved, reflected, scaled


class Adjustment(NamedTuple):
    shape: Shape
    act: str  # This is "remove", "nudge", "flip" or "turn".
    by: Way = (0, 0, 0)


def adjustment_in(
    sentence: list[Item], laid: Sequence[Shape], last: Shape | None
) -> Adjustment | None:
    """Return what a sentence does to a named brick or to the `last`, if it is no more than that."""
    things = things_in(sentence)
    named = [shape for thing in things for shape in thing.shapes[:2] if shape in laid]
    shape = named[0] if named else last
    others = [t for t in things if t.picks or not (t.shapes or t.owner in ("it", "table"))]
    if shape is None or sum(bool(thing.shapes) for thing in things) > bool(named):
        return None
    if not others and _removes(sentence):
        return Adjustment(shape, "remove")
    is_posed = any(item.means(Kind.STANCE) and not _reverses(item) for item in sentence)
    is_whole = not others or any(
        item.text.endswith(("other way", "opposite way")) for item in sentence
    )
    if is_whole and not is_posed and not has(sentence, Kind.WAY) and _flips(sentence):
        return Adjustment(shape, "flip")
    if (
        not others
        and not is_posed
        and not has(sentence, Kind.WAY)
        and has(sentence, Kind.VERB, "turn")
    ):
        return None if has(sentence, Kind.AXIS) else Adjustment(shape, "turn")
    by = None if is_posed else _nudge(sentence, others)
    return Adjustment(shape, "nudge", by) if by else None


def _removes(sentence: list[Item]) -> bool:
    texts = [item.text for item in sentence]
    is_taken = "take" in texts and not {"off", "away", "out"}.isdisjoint(texts[-3:])
    return (is_taken or has(sentence, Kind.VERB, "remove")) and not has(sentence, Kind.LINK, "not")


def _reverses(item: Item) -> bool:
    return item.means(Kind.STANCE, "reversed")


def _flips(sentence: list[Item]) -> bool:
    texts = {item.text for item in sentence}
    if has(sentence, Kind.VERB, "turn") and not texts.isdisjoint(["round", "around"]):
        return True
    is_mended = has(sentence, Kind.LINK, "fix") and any(map(_reverses, sentence))
    is_placed = has(sentence, Kind.RELATION) or "over" in texts
    return not is_placed and (is_mended or has(sentence, Kind.VERB, "flip"))


def _nudge(sentence: list[Item], others: list[Thing]) -> Way | None:
    """Return the step of "move it two to the left", "one further back" or "a bit to the right"."""
    sides = [item.value for item in sentence if isinstance(item, Word) and item.kind is Kind.WAY]
    sides += [side for thing in others for side in thing.pick.sides]
    counts = [thing.pick.count for thing in others if thing.pick.count]
    is_plain = all(
        not (thing.is_owned or thing.pick.limb or thing.pick.ordinals)
        and thing.pick.unit in ("", "cube", "cubes", "gap", "column", "row")
        for thing in others
    )
    words = [item for item in sentence if isinstance(item, Word) and item.text != "by"]
    relations = {word.value for word in words if word.kind is Kind.RELATION}
    is_too_far = has(sentence, Kind.VERB, "retreat")
    is_added = any(item.text in ("put", "add") for item in sentence) and "it" not in {
        thing.owner for thing in things_in(sentence)
    }
    is_moved = is_too_far or _moves(sentence, others)
    if not is_moved or is_added or not is_plain or not relations <= {"to", "over", "along"}:
        return None
    sides = sides or ["right"] * ("along" in relations)
    if len(sides) != 1 or sides[0] not in LEVEL_WAYS:
        return None
    return scaled(WAYS[sides[0]], (counts[0] if counts else 1) * (-1 if is_too_far else 1))


def _moves(sentence: list[Item], others: list[Thing]) -> bool:
    is_counted = any(thing.pick.count for thing in others)
    is_named = any(thing.shapes for thing in things_in(sentence))
    is_terse = len(sentence) == 2 and not any(thing.det for thing in others)
    return (
        has(sentence, Kind.VERB, "move")
        or has(sentence, Kind.ALIGN, "shift")
        or has(sentence, Kind.LINK, "more")
        or any(item.text == "slide" for item in sentence)
        or (is_counted and is_named and any(item.text == "goes" for item in sentence))
        or (is_counted and has(sentence, Kind.LINK, "fix"))
        or (is_terse and sentence[0].text[-1:].isdigit())
    )


def lifted(scene: Scene, shape: Shape) -> tuple[Scene, Group]:
    """Return a scene without its last brick of a shape, and where that brick was."""
    part = next(part for part in scene.parts[::-1] if part.brick is shape)
    return replace(scene, parts=tuple(each for each in scene.parts if each is not part)), part.cubes


def adjusted(cubes: Group, adjustment: Adjustment, built: Group, floor: int) -> Group:
    """Return where a brick comes to rest after an adjustment. That is nowhere if it is removed."""
    if adjustment.act == "remove":
        return frozenset()
    if adjustment.act == "flip":
        (low, high), size = bounds(cubes), extent(cubes)
        axis = X if size[X] >= size[Z] else Z
        cubes = reflected(cubes, axis, low[axis] + high[axis])
    if adjustment.act == "turn":
        cubes = moved(at_origin(turned(cubes, Turn(Y))), bounds(cubes)[0])
    return _dropped(moved(cubes, adjustment.by), built, floor)


def _dropped(cubes: Group, built: Group, floor: int) -> Group:
    lift = max(
        max((top + 1 for bx, top, bz in built if (bx, bz) == (x, z)), default=floor) - y
        for x, y, z in cubes
    )
    # A brick that was under an overhang stays there, if there is still room.
    is_clear = cubes.isdisjoint(built) and bounds(cubes)[0][Y] == floor
    return cubes if is_clear else moved(cubes, (0, lift, 0))
