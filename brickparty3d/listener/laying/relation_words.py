"""Reads what follows a word such as "on" or "behind": its target, or a list of them."""

from dataclasses import replace

from brickparty3d.listener.laying.clues import LEVEL_WAYS, OPPOSITES, Clue, Says
from brickparty3d.listener.laying.lexicon import Kind, Word
from brickparty3d.listener.laying.things import Cursor, Item, Pick, Thing

_PREDICATES = (
    Kind.RELATION, Kind.WAY, Kind.STANCE, Kind.ALIGN, Kind.AXIS, Kind.VERB, Kind.DIMENSION,
    Kind.UNKNOWN,
)  # fmt: skip
# Before another relation, as in "from behind", these add nothing.
_WEAK = ("in", "on", "from", "to", "at", "across", "over", "around", "along")
# These relations name their own target.
_PLACES = {"junction": Pick(limb="heel"), "opposite": Pick("corner", spots=("other",))}
_SPOTS = ("spot", "place", "position", "cell")


def relation_clue(word: Word, cursor: Cursor[Item], last: Clue, verb: str) -> Clue | None:
    """Return the clue that a relation gives, after the `last` clue and under a verb."""
    after, second = cursor.peek(), cursor.peek(1)
    if word.value in _WEAK and after.means(Kind.RELATION):
        return None
    if word.value == "to" and after.means(Kind.WAY):
        return None
    if word.value == "in" and any(each.means(Kind.LINK, "planar") for each in (after, second)):
        return None
    if word.value in _PLACES:
        return Clue(Says.RELATION, "on", Thing(picks=(_PLACES[word.value],)))
    is_diagonal = after.means(Kind.LINK, "and") and second.means(Kind.RELATION, *LEVEL_WAYS)
    if word.value in LEVEL_WAYS and is_diagonal and isinstance(second, Word):
        cursor.step(2)
        return Clue(Says.DIAGONAL, target=target_at(cursor), sides=(word.value, second.value))
    # "On top" and "in front" are whole as they are, so a part after them is a new subject.
    is_whole = word.value in ("top", "front") and word.text.endswith((" top", "front", "with"))
    is_a_part = isinstance(after, Thing) and not after.shapes and after.owner != "it"
    target = None if is_whole and is_a_part else target_at(cursor)
    if target is None:
        return Clue(Says.RELATION, word.value)
    if word.text == "by" and target.owner == "its":
        # In "on the post by its stem", the stem is what rests on the post.
        return Clue(Says.RELATION, "on", last.target, own=target.picks)
    if word.value == "on" and target.text.isdigit():
        target = Thing(picks=(Pick("cube", ordinals=(target.pick.count,)),))
    if word.value == "on" and target.text.startswith("the next") and target.is_a_count:
        cursor.step(cursor.peek().text == "along" and not isinstance(cursor.peek(1), Thing))
        if cursor.peek().means(Kind.LINK):
            return Clue(Says.RELATION, "after", Thing(owner="it"))
    is_any_spot = target.picks == (Pick("cube"),) and target.text.endswith(_SPOTS)
    if is_any_spot and cursor.peek().means(Kind.RELATION):
        return None  # In "in the spot behind the bar", the next words tell it all.
    is_a_footing = target.owner == "its" and bool(target.pick.limb) and not target.pick.sides
    if word.value == "on" and is_a_footing and cursor.peek().means(Kind.RELATION, "on", "top"):
        target = replace(target, owner="own")  # This is "on its stem on the bar".
    if word.value == "in" and _is_no_place(target, word):
        return None
    if (
        word.value == "in"
        and target.text.endswith(("places", "spots", "cells"))
        and target.is_a_count
    ):
        target = target.with_pick(Pick("gap"))
    if target.text == "it" and word.value in ("beside", "touch") and last.thing.pick.limb:
        target = last.thing
    if word.value == "in" and target.pick.unit == "rest":
        target = Thing("the", (Pick("gap"),))
    way = target.pick.sides[0] if target.is_a_bare_side else ""
    if word.value == "to" and target.shapes and not target.picks and word.text != "to":
        return Clue(Says.RELATION, "near", target)
    if word.value == "to" and verb in ("point", "run") and way in OPPOSITES:
        return Clue(Says.POINT, way)
    return _headed(_listed(Clue(Says.RELATION, word.value, target), cursor), last, verb)


def target_at(cursor: Cursor[Item]) -> Thing | None:
    """Take the next thing, with the side that tells which it is, as in "the end on the left"."""
    thing = cursor.peek()
    if not isinstance(thing, Thing):
        return None
    cursor.step()
    pick, link, side = thing.pick, cursor.peek(), cursor.peek(1)
    is_vague = bool(pick.unit in ("cube", "cubes", "end", "gap", "corner", "side") or pick.count)
    if (
        thing.shapes
        and not thing.picks
        and isinstance(link, Word)
        and " " in link.text
        and link.means(Kind.WAY, "left", "right")
    ):
        cursor.step()  # This is "on the T far left".
        return replace(thing, picks=(Pick("end", sides=(link.value,)),))
    if not is_vague or pick.sides or thing.det != "the" or thing.shapes:
        return thing
    if link.means(Kind.RELATION, "on", "at") and isinstance(side, Thing) and side.is_a_bare_side:
        cursor.step(2)
        return thing.with_pick(replace(pick, sides=side.pick.sides))
    ahead = 2 * (link.text in ("that", "which") and side.text == "is")
    way = cursor.peek(ahead)
    if isinstance(way, Word) and way.kind is Kind.WAY and "est" in way.text:
        cursor.step(ahead + 1)
        return thing.with_pick(replace(pick, sides=(way.value,)))
    return thing


def _is_no_place(thing: Thing, word: Word) -> bool:
    """Return whether "in" leads to talk, as in "in a wall" or "closing the ring"."""
    is_any_row = thing.picks == (Pick("row"),)
    is_closing = word.text.startswith("clos") and thing.pick.unit != "gap"
    return (
        is_closing
        or is_any_row
        or thing.det == "a"
        or thing.owner == "them"
        or (bool(thing.name) and word.text != "in")
    )


def _headed(clue: Clue, last: Clue, verb: str) -> Clue:
    """Give a clue the direction told before it, as in "going left from" or "pointing back to"."""
    heading = last.value if last.kind is Says.POINT else ""
    rises = heading == "up" or (last.kind is Says.STANCE and last.value == "end")
    rises |= not heading and (verb == "point" or clue.thing.pick == Pick(sides=("up",)))
    if clue.value == "from" and rises:
        return replace(clue, value="on")
    is_from_an_edge = clue.value == "from" and clue.thing.is_a_bare_side
    if is_from_an_edge and clue.thing.pick.sides == (OPPOSITES.get(heading),):
        return replace(clue, value="at")
    if heading in LEVEL_WAYS and clue.value in ("from", "touch"):
        return replace(clue, sides=(heading if clue.value == "from" else OPPOSITES[heading],))
    return clue


def _listed(clue: Clue, cursor: Cursor[Item]) -> Clue:
    others: list[Thing] = []
    while _lists_another(clue, bool(others), cursor):
        cursor.step(1 + cursor.peek(1).means(Kind.LINK, "and"))
        others += filter(None, [target_at(cursor)])
    target = clue.thing
    # In "the toe and the heel of the L", both are of the L.
    if others and others[-1].shapes and others[-1].picks and not target.is_owned:
        is_a_limb_apart = bool(target.pick.limb) != bool(others[-1].pick.limb)
        target = target if is_a_limb_apart else replace(target, shapes=others[-1].shapes)
    elif target.shapes and target.picks:
        # In "the T's middle and right cubes", both are the T's.
        others = [
            other if other.is_owned or other.det else target.with_pick(other.pick)
            for other in others
        ]
    return replace(clue, target=target, others=tuple(others))


def _lists_another(clue: Clue, has_two: bool, cursor: Cursor[Item]) -> bool:
    """Return whether a further target follows, and not the subject of more to come."""
    link, ahead = cursor.peek(), 1 + cursor.peek(1).means(Kind.LINK, "and")
    thing, after = cursor.peek(ahead), cursor.peek(ahead + 1)
    is_a_comma = link.text == ","
    if not (is_a_comma or link.means(Kind.LINK, "and")) or not isinstance(thing, Thing):
        return False
    if thing.det == "a" or thing.owner in ("own", "it"):
        return False
    if clue.value == "between":
        return not is_a_comma and not has_two
    if is_a_comma and ahead == 1 and after.means(Kind.LINK, "stop", "fix"):
        return False
    if thing.shapes:
        return not is_a_comma and not after.means(Kind.VERB, "be")
    if clue.thing.owner == "table" or after.text in ("which", "that"):
        return False
    goes_on = isinstance(after, Thing) or after.kind in _PREDICATES or after.value == "more"
    return not goes_on and thing.owner != "its"
