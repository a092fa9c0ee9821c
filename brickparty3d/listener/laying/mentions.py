"""Settles what a noun phrase means, given the bricks that are laid and what was last said."""

from dataclasses import replace
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape, upright
from brickparty3d.listener.laying.clues import Clue
from brickparty3d.listener.laying.lexicon import Kind
from brickparty3d.listener.laying.things import Item, Pick, Thing

_JOINTED = (Shape.CORNER, Shape.TEE, Shape.ELL)
# Each of these names a brick, or a part of something if that brick is not there.
_PARTS = {
    "corner": Pick("corner"), "cube": Pick("cube"), "square": Pick("cube"),
    "bar": Pick(limb="long"), "line": Pick(limb="long"), "pair": Pick("half"),
} | {str(count): Pick(count=count) for count in range(1, 5)}  # fmt: skip


class Earlier(NamedTuple):
    shapes: frozenset[Shape] = frozenset()
    parts: tuple[Thing, ...] = ()  # These parts of bricks were spoken of for the last one laid.


def parts_spoken_of(clues: list[Clue], shape: Shape) -> tuple[Thing, ...]:
    own = (Thing(picks=clue.own, shapes=(shape,), is_sure=True) for clue in clues if clue.own)
    return (*(clue.thing for clue in clues if clue.thing.shapes and clue.thing.picks), *own)


def as_meant_here(before: Item, item: Item, shape: Shape, earlier: Earlier) -> Item:
    if not isinstance(item, Thing) or item.det == "a":
        return item
    if item.shapes and item.picks and item.det == "that":
        return _as_an_echo(
            item, tuple(part for part in earlier.parts if part.shapes[0] in item.shapes)
        )
    if item.shapes:
        return _as_a_name(before, item, shape, earlier.shapes)
    is_the_odd_cube = item.pick in (
        Pick("cube", ordinals=(len(upright(shape)),)),
        Pick("cube", ordinals=(-1,)),
    )
    is_the_odd_cube &= item.owner == "its"
    is_the_odd_cube |= item.pick == Pick(ordinals=(len(upright(shape)),)) and not item.is_owned
    if not before.governs and is_the_odd_cube and shape in _JOINTED:
        return item.with_pick(Pick(limb="stem"))
    is_an_echo = before.governs and not item.is_owned and bool(item.picks)
    return _as_an_echo(item, earlier.parts) if is_an_echo else item


def _as_a_name(before: Item, name: Thing, shape: Shape, laid: frozenset[Shape]) -> Thing:
    """Turn a name that is no earlier brick's into the brick being laid, or a part of something."""
    noun = name.text.partition(" 's")[0].split()[-1]
    is_governed = before.governs or before.means(Kind.LINK, "and")
    if name.text in ("bar", "the bar") and shape in (Shape.TEE, Shape.ELL) and not is_governed:
        return Thing(picks=(_PARTS[noun],))
    if laid.intersection(name.shapes):
        return name
    if name.shapes == (Shape.ELL,) and shape is not Shape.ELL and Shape.CORNER in laid:
        return replace(name, shapes=(Shape.CORNER,))  # The small one was laid like a J.
    is_a_part = noun in _PARTS and not name.is_sure
    if is_a_part and (shape not in name.shapes or noun == "corner"):
        return replace(name, shapes=(), picks=(_PARTS[noun], *name.picks))
    return replace(name, shapes=(), owner="own" if shape in name.shapes else "")


def _as_an_echo(thing: Thing, parts: tuple[Thing, ...]) -> Thing:
    """Give "that far end" or "the third" the brick whose end or cubes were last spoken of."""
    pick = thing.pick
    for part in parts:
        said = part.pick
        is_alike = (pick.unit, pick.limb) == (said.unit, said.limb) and {*pick.sides} <= {
            *said.sides
        }
        if thing.det == "that" and is_alike:
            return part
        if pick.ordinals and said.ordinals and pick.unit in ("", "cube", "cubes") and part.text:
            return part.with_pick(pick) if min(pick.ordinals) > max(said.ordinals) > 0 else thing
    return thing
