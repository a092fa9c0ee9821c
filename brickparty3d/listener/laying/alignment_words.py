"""Reads what follows a word such as "flush" or "sticking out": sides, an amount and a target."""

from dataclasses import replace

from brickparty3d.listener.laying.clues import LEVEL_WAYS, Clue
from brickparty3d.listener.laying.lexicon import Kind, Word
from brickparty3d.listener.laying.things import Cursor, Item, Thing

BY_AN_AMOUNT = ("out", "in", "shift")
EDGE_UNITS = ("", "side", "end", "ends", "corner")


def with_its_details(clue: Clue, cursor: Cursor[Item]) -> Clue:
    """Read on through "by one on the left" or "with the right end of the bar"."""
    while True:
        item, after = cursor.peek(), cursor.peek(1)
        if isinstance(item, Thing):
            longer = _with_a_thing(clue, item, after)
        elif item.means(Kind.WAY, *LEVEL_WAYS):
            longer = replace(clue, sides=(*clue.sides, item.value))
        elif item.kind is Kind.AXIS and clue.value == "centred":
            longer = replace(clue, sides=("left" if item.value == "x" else "back",))
        else:
            longer = clue if _leads_on(clue, item, after, cursor.peek(2)) else None
        if longer is None:
            return clue
        clue = longer
        cursor.step()


def _with_a_thing(clue: Clue, thing: Thing, after: Item) -> Clue | None:
    pick = thing.pick
    if thing.is_a_count and not thing.det and clue.value in BY_AN_AMOUNT:
        return replace(clue, count=pick.count)
    if after.means(Kind.WAY) and (pick.sides or pick.limb):
        return None  # It is a part of the brick, which points somewhere.
    if pick.sides and not (thing.is_owned or pick.limb or pick.count) and pick.unit in EDGE_UNITS:
        return replace(clue, sides=clue.sides + pick.sides)
    return None if clue.target else replace(clue, target=thing)


def _leads_on(clue: Clue, word: Word, after: Item, later: Item) -> bool:
    """Return whether a word joins an alignment to its side, its amount or its target."""
    if word.text == "by":
        return True
    if word.means(Kind.LINK, "and"):
        is_a_side = after.means(Kind.RELATION, "at", "on") and _is_a_bare_side(later)
        return bool(clue.sides) and (is_a_side or after.means(Kind.WAY, *LEVEL_WAYS))
    if not isinstance(after, Thing):
        return False
    if word.text == "with":
        is_unfinished = not clue.sides and clue.value in ("flush", "level", "inline")
        return bool(after.shapes) or after.owner == "it" or is_unfinished
    if word.means(Kind.RELATION, "on", "at", "to", "along"):
        is_an_edge = bool(after.pick.sides) and after.pick.unit in ("", "side", "end")
        return is_an_edge and not (after.is_owned and (word.value == "on" or not after.pick.unit))
    return word.means(Kind.RELATION, "from", "after") and clue.value not in ("flush", "inline")


def _is_a_bare_side(item: Item) -> bool:
    return isinstance(item, Thing) and item.is_a_bare_side
