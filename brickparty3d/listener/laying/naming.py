"""Decides which names in a sentence bring in a new brick, and whether it is about bricks at all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.lexicon import STOP, Kind, Word
from brickparty3d.listener.laying.poses import BARS
from brickparty3d.listener.laying.things import Item, Thing, has, things_in

_EDITS = ("edit", "move", "remove")
_FORMS = ("tower", "row", "column", "layer")
_PLACING = (Kind.RELATION, Kind.STANCE, Kind.WAY, Kind.AXIS, Kind.ALIGN)
# A name with one of these words may as well be a shape that is to be made of single cubes.
_CUBE_TALK = frozenset(["shape", "shaped", "line", "x", "by", "of", "strip", "pole", "beam"])
_CUBE_NOUNS = ("l", "t", "s", "z", "cube", "block", "1")
# Later in a sentence, "the corner" and "the three" are most likely parts of the brick before.
_ALSO_PARTS = ("corner", "cube", "1", "2", "3", "4", "bar", "stick", "line", "l", "pair")


class Mention(NamedTuple):
    at: int
    name: Thing
    shape: Shape


def new_bricks(sentence: list[Item], laid: Sequence[Shape], has_other_parts: bool) -> list[Mention]:
    """Return where a sentence first names each brick that is still to be laid."""
    found: list[Mention] = []
    is_brick_talk = bool(laid)
    for at, (before, name, after) in enumerate(_in_threes(sentence)):
        if not isinstance(name, Thing) or not name.shapes:
            continue
        taken = [*laid, *(mention.shape for mention in found)]
        if _is_no_new_brick(before, name, after, taken, is_first=not found):
            continue
        if shape := _shape_brought_in(before, name, taken, is_first=not found):
            found.append(Mention(at, name, shape))
            is_brick_talk |= _begins_bricks(sentence, before, name, has_other_parts)
    return found if is_brick_talk else []


def brick_moved(sentence: list[Item], laid: Sequence[Shape], last: Shape | None) -> Mention | None:
    """Return a brick that is laid already, if a sentence begins by placing or turning it anew."""
    at, name = next(((at, i) for at, i in enumerate(sentence) if isinstance(i, Thing)), (0, None))
    if (
        name is None
        or name.picks
        or is_other_work([i for i in sentence if not i.means(Kind.VERB, "move")])
    ):
        return None
    before, after = sentence[at - 1], sentence[at + 1]
    is_moved = before.means(Kind.VERB, "move") or before.text == "slide"
    if name.owner == "it":
        return Mention(at, name, last) if last and is_moved else None
    is_put = before.means(Kind.VERB, "put", "turn", "flip") or _is_laying(before)
    is_put |= has(sentence[:at], Kind.LINK, "fix") or after.text == "should"
    is_told = any(isinstance(item, Word) and item.kind in _PLACING for item in sentence)
    shape = next((shape for shape in name.shapes[:1] if shape in laid), None)
    if shape and is_told and (is_moved or (is_put and shape is not last)):
        return Mention(at, name, shape)
    return None


def _in_threes(sentence: list[Item]) -> Iterator[tuple[Item, Item, Item]]:
    return zip([STOP, *sentence], sentence, [*sentence[1:], STOP], strict=False)


def _is_no_new_brick(
    before: Item, name: Thing, after: Item, taken: list[Shape], is_first: bool
) -> bool:
    """Return whether a name is a likeness, is denied, or is a part of the brick being told of."""
    if before.means(Kind.LINK, "not") or (name.picks and before.governs):
        return True
    if before.means(Kind.LINK, "like") and not (is_first and name.det == "the"):
        return True
    if before.means(Kind.LINK, "aside") and not is_first:
        return True
    if name.text in ("bar", "the bar") and taken[-1:] == [Shape.TEE]:
        return True
    points = after.means(Kind.WAY) or after.means(Kind.VERB, "point")
    if name.shapes == (Shape.DOT,) and points and not is_first:
        return True
    is_listed = before.means(Kind.LINK) or before.means(Kind.VERB, "put") or _is_laying(before)
    return name.det == "a" and not is_first and not (name.is_sure and is_listed)


def _is_laying(word: Item) -> bool:
    return word.means(Kind.STANCE, "stand", "lie")


def _shape_brought_in(
    before: Item, name: Thing, taken: list[Shape], is_first: bool
) -> Shape | None:
    free = [shape for shape in name.shapes if shape not in taken]
    if name.det == "another":
        return (free or name.shapes)[0]
    # "The short bar" may be the three once the two is laid, but "the L" stays the big one.
    is_laid = name.is_sure and name.shapes[0] in taken and name.shapes[0] is not Shape.TWO
    if is_laid or not free:
        return None
    is_all_free = len(free) == len(name.shapes)
    is_sure = name.is_sure and (is_all_free or (name.shapes[0] in free and not before.governs))
    if not is_sure and not _is_new(before, name, taken, is_first, is_all_free):
        return None
    # After the little L, "the big one" is the big L.
    return Shape.ELL if Shape.ELL in free and taken[-1:] == [Shape.CORNER] else free[0]


def _is_new(before: Item, name: Thing, taken: list[Shape], is_first: bool, is_free: bool) -> bool:
    """Return whether a doubtful name, such as "the bar" or "the three", brings in a brick."""
    noun, is_listed = name.text.split()[-1], before.means(Kind.LINK, "and")
    if before.governs:
        is_whole = before.means(Kind.RELATION, "top", "front", "back") and "of" not in before.text
        return is_whole and is_free and is_first
    if name.det == "that" or (name.picks and not (is_free and is_first and "'s" in name.text)):
        return False
    if is_first:
        return not (is_listed and noun.isdigit() and before.at > 0)
    if is_listed and not is_free:
        return False
    is_called = before.means(Kind.VERB, "put") or before.means(Kind.LINK, "then")
    # Nobody speaks of "the three" of a bar or a square, as they do of an L.
    is_no_part = noun in ("2", "3", "4") and taken[-1] in BARS
    is_no_part |= noun == "3" and taken[-1] is Shape.SQUARE
    return is_called or _is_laying(before) or is_no_part or noun not in _ALSO_PARTS


def _begins_bricks(sentence: list[Item], before: Item, name: Thing, has_other_parts: bool) -> bool:
    """Return whether a first name is surely a brick's, and not a shape to be made of cubes."""
    words, things = name.text.split(), things_in(sentence)
    if has(sentence, Kind.VERB, *_EDITS) or before.means(Kind.LINK, "like", "of"):
        return False
    if len({thing.shapes for thing in things if thing.shapes}) > 2:
        return True
    if name.det != "the" and not _is_being_laid(sentence, before, name):
        return False
    is_plain = name.is_sure and _CUBE_TALK.isdisjoint(words) and words[-1] not in _CUBE_NOUNS
    if is_plain and not (name.det == "a" and has_other_parts):
        return True
    if any(thing.is_coloured for thing in things):
        return False
    if has_other_parts:
        is_called = _is_laying(before) or (name.is_sure and before.means(Kind.VERB, "put"))
        return name.det == "the" and is_called
    if name.det in ("a", "another"):
        return name.is_sure and any(t.pick.limb for t in things) and not is_other_work(sentence)
    is_called = name.det == "the" and (before.means(Kind.VERB, "put") or _is_laying(before))
    if is_called or (name.is_sure and (name.det == "the" or words[-1] == "l")):
        return True
    is_posed = has(sentence, Kind.STANCE) or bool(name.stances) or words[-1] in ("t", "1", "single")
    return (name.det == "the" or is_posed) and not is_other_work(sentence)


def _is_being_laid(sentence: list[Item], before: Item, name: Thing) -> bool:
    is_talked_of = before.means(Kind.LINK, "aside") or before.means(Kind.VERB, "be")
    is_made = before.means(Kind.UNKNOWN, "make", "build")
    is_sized = (
        "x" in {item.text for item in sentence}
        or sum(item.means(Kind.DIMENSION) for item in sentence) > 1
    )
    is_placed = any(isinstance(item, Word) and item.kind in _PLACING for item in sentence)
    return (is_placed or bool(name.stances)) and not (is_talked_of or is_made or is_sized)


def is_an_edit(items: list[Item]) -> bool:
    return has(items, Kind.VERB, *_EDITS, "turn", "flip") or has(items, Kind.LINK, "more", "fix")


def is_other_work(sentence: list[Item]) -> bool:
    """Return whether a sentence builds or edits with cubes, and so says nothing of a brick."""
    if has(sentence, Kind.VERB, *_EDITS) or has(sentence, Kind.LINK, "colour"):
        return True
    has_a_limb = any(thing.pick.limb or thing.owner == "its" for thing in things_in(sentence))
    if has(sentence, Kind.LINK, "more") and not has_a_limb:
        return True
    is_posed = has(sentence, Kind.WAY) or has(sentence, Kind.STANCE) or has_a_limb
    if has(sentence, Kind.VERB, "turn", "flip") and not is_posed:
        return True
    for before, item, _ in _in_threes(sentence):
        if item.means(Kind.LINK, "aside", "like") and not item.text.startswith("there"):
            return False
        if isinstance(item, Thing) and not before.governs and _is_made_of_cubes(before, item):
            return True
    return False


def _is_made_of_cubes(before: Item, thing: Thing) -> bool:
    pick = thing.pick
    if thing.shapes or thing.owner or pick.unit == "gap":
        return False
    is_put = before.means(Kind.VERB, "put") or before.means(Kind.LINK, "then")
    if thing.text == "1" and not before.means(Kind.VERB):
        return False  # In "then one to the left", it is the next cube of the brick.
    is_counted = pick.count > 0 and thing.det != "the" and (is_put or pick.count > 4)
    is_a_form = pick.unit in _FORMS and (thing.det != "the" or before is STOP)
    # A brick that is called something unknown must not be taken for the last one.
    is_unknown = bool(thing.name) and (is_put or _is_laying(before))
    return (
        thing.is_coloured or thing.det in ("a", "another") or is_counted or is_a_form or is_unknown
    )
