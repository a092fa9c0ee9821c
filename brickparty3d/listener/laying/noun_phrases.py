"""Finds the noun phrases among tagged words."""

from dataclasses import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.listener.laying.lexicon import HEADS, PICKERS, STOP, Kind, Word
from brickparty3d.listener.laying.senses import is_idle, plain_word
from brickparty3d.listener.laying.things import Cursor, Item, Pick, Thing

_NOUNS = (*HEADS, Kind.BRICK, Kind.MAYBE)
_VAGUE_UNITS = ("cube", "cubes", "part")
_NUMBERED = tuple(Pick(unit) for unit in ("cube", "cubes", "column", "row", "layer"))
_SHAPES = frozenset(Shape)
_DEEPEST = 4  # A phrase is "of" at most this many others.
# These words are nouns only after an article.
_MADE_NOUNS = {
    "offset": Pick(limb="overhang"), "upright": Pick(limb="tall"), "vertical": Pick(limb="tall"),
    "rest": Pick("rest"), "start": Pick("end", sides=("left",)), "next": Pick(count=1),
    "beginning": Pick("end", sides=("left",)),
}  # fmt: skip


def items_of(words: list[Word]) -> list[Item]:
    """Return the words, with each noun phrase made into one thing."""
    cursor = Cursor(words)
    found: list[Item] = []
    while not cursor.is_done:
        start, last = cursor.at, found[-1] if found else STOP
        if is_idle(cursor, last):
            cursor.step()
        elif word := plain_word(cursor, last):
            found.append(word)
        elif last.governs and _is_an_adjective(cursor, "") and cursor.peek().kind is Kind.UNKNOWN:
            cursor.step()
        elif thing := _thing(cursor):
            text = " ".join(word.text for word in words[start : cursor.at])
            found.append(replace(thing, text=text, at=words[start].at))
        else:
            cursor.at = start
            found.append(cursor.step())
    return found


def _thing(cursor: Cursor[Word], depth: int = 0) -> Thing | None:
    is_governed = cursor.peek(-1).governs
    thing = _simple(cursor)
    while thing and cursor.peek().means(Kind.LINK, "owns") and len(thing.picks) < _DEEPEST:
        cursor.step()
        part = _simple(cursor, is_owned=True)
        thing = replace(thing, picks=thing.picks + _picks_of(part))
    if thing and thing.shapes and not thing.picks and _is_owned_unmarked(cursor, is_governed):
        thing = replace(thing, picks=_picks_of(_simple(cursor)))
    if thing and not thing.is_sure and cursor.peek().means(Kind.LINK, "of") and depth < _DEEPEST:
        start = cursor.at
        cursor.step()
        if whole := _thing(cursor, depth + 1):
            return _part_of(thing, whole)
        cursor.at = start
    return thing


def _is_owned_unmarked(cursor: Cursor[Word], is_governed: bool) -> bool:
    """Return whether a brick's part follows its name with no "'s", as in "on the bar cube 2"."""
    first, second, third = (cursor.peek(ahead) for ahead in range(3))
    is_numbered = first.means(Kind.UNIT, "cube", "cubes") and second.kind is Kind.NUMBER
    is_picked = first.kind in PICKERS[:3] and second.kind in HEADS and third.kind is Kind.LINK
    return is_governed and (is_numbered or is_picked)


def _picks_of(part: Thing | None) -> tuple[Pick, ...]:
    if part and part.name and not part.picks:
        return (Pick(limb="any"),)
    return part.picks if part else ()


def _part_of(part: Thing, whole: Thing) -> Thing:
    if part.pick.unit == "gap" and whole.pick.count and not (whole.shapes or whole.det):
        return part.with_pick(replace(part.pick, count=whole.pick.count))
    if whole.picks == (Pick("row"),) and not whole.shapes:
        whole = replace(whole, picks=(), owner="whole")
    if part.is_a_count and len(whole.picks) == 1 and whole.pick.unit in _VAGUE_UNITS:
        return whole.with_pick(replace(whole.pick, count=part.pick.count))
    return replace(whole, det=part.det or whole.det, picks=whole.picks + _picks_of(part))


def _simple(cursor: Cursor[Word], is_owned: bool = False) -> Thing | None:
    before = cursor.peek(-1)
    if (
        cursor.peek().text == "that"
        and cursor.peek(1).kind is Kind.LIMB
        and cursor.peek(2).text in ("up", "down")
    ):
        return Thing(owner="it", text=cursor.step().text)
    det = cursor.step().value if cursor.peek().kind is Kind.DET else ""
    thing, pick = Thing(det, owner="its" if det == "its" else ""), Pick()
    is_open = bool(det) or is_owned
    while True:
        word = cursor.peek()
        if (
            before.kind is Kind.RELATION
            and pick.is_a_side
            and _begins_a_subject(cursor, before, pick)
        ):
            return replace(thing, picks=(pick,))
        if word.kind in PICKERS and not _ends_at(cursor, pick):
            pick = _picked(cursor, pick)
        elif word.text == "more" and pick.count and cursor.peek(1).kind in HEADS:
            cursor.step()
        elif word.means(Kind.LINK, "colour") and (is_open or pick.count):
            thing = replace(thing, is_coloured=bool(cursor.step()))
        elif is_open and _is_an_adjective(cursor, det):
            stances = (word.value,) if word.kind is Kind.STANCE else ()
            thing = replace(thing, stances=thing.stances + stances)
            cursor.step()
        else:
            return _headed(cursor, thing, pick, is_open)


def _begins_a_subject(cursor: Cursor[Word], relation: Word, pick: Pick) -> bool:
    """Return whether a side ends with no pause, as in "on the right toe up" or "at the back T"."""
    word, after = cursor.peek(), cursor.peek(1)
    if word.kind in (Kind.BRICK, Kind.MAYBE):
        return True
    if word.kind is Kind.NUMBER:
        is_told_of = cursor.peek(2).kind in (Kind.RELATION, Kind.SIDE) and after.kind is Kind.UNIT
        return is_told_of and relation.value in ("at", "to", "beside")
    if word.kind is Kind.SIDE and relation.value == "to":
        return after.kind is Kind.UNIT
    is_told_of = after.kind in (Kind.WAY, Kind.STANCE, Kind.AXIS, Kind.ALIGN)
    is_told_of |= after.means(Kind.VERB, "point", "run")
    is_the_only_one = word.means(Kind.LIMB, "short", "stem", "stalk", "long")
    is_a_place = relation.value != "on" or len(pick.sides) > 1
    return word.kind is Kind.LIMB and (is_told_of + is_the_only_one + is_a_place > 1)


def _is_an_adjective(cursor: Cursor[Word], det: str) -> bool:
    word, after, later = cursor.peek(), cursor.peek(1), cursor.peek(2)
    if word.kind is Kind.VERB:
        return det != "that" and word.text.endswith(("ing", "ed")) and after.kind in HEADS
    if word.kind not in (Kind.UNKNOWN, Kind.DIMENSION, Kind.ALIGN, Kind.STANCE):
        return False
    if word.text in _MADE_NOUNS and word.kind is Kind.UNKNOWN:
        return word.text == "next" and after.kind in HEADS and after.value != "cube"
    if det == "that" and word.kind is Kind.STANCE:
        return False
    after = later if after.kind in (Kind.UNKNOWN, Kind.STANCE) else after
    return after.kind in _NOUNS or (after.kind in PICKERS and later.kind in HEADS)


def _ends_at(cursor: Cursor[Word], pick: Pick) -> bool:
    """Return whether a word begins something else, as "left" does in "the top two left"."""
    word = cursor.peek()
    is_last = cursor.peek(1).kind not in (*HEADS, *PICKERS)
    return bool(pick.count) and (word.kind is Kind.NUMBER or (word.kind is Kind.SIDE and is_last))


def _picked(cursor: Cursor[Word], pick: Pick) -> Pick:
    word = cursor.step()
    if word.kind is Kind.SIDE:
        return replace(pick, sides=tuple(dict.fromkeys((*pick.sides, word.value))))
    if word.kind is Kind.SPOT:
        return replace(pick, spots=(*pick.spots, word.value))
    if word.kind is Kind.NUMBER:
        return replace(pick, count=int(word.value))
    return replace(pick, ordinals=(*pick.ordinals, *_listed(cursor, word)))


def _listed(cursor: Cursor[Word], first: Word) -> list[int]:
    """Read on through a list such as "second and third", or a range such as "2 to 4"."""
    found = [int(first.value)]
    while True:
        ahead = 0
        while ahead < 2 and cursor.peek(ahead).text in (",", "and", "&", "to", "through", "the"):
            ahead += 1
        word = cursor.peek(ahead)
        is_next = word.kind is first.kind and 0 < int(word.value) - found[-1] <= 3
        if not is_next or (word.kind is Kind.NUMBER and cursor.peek(ahead + 1).kind in HEADS):
            return found
        found += range(found[-1] + 1, int(word.value) + 1)
        cursor.step(ahead + 1)


def _headed(cursor: Cursor[Word], thing: Thing, pick: Pick, is_open: bool) -> Thing | None:
    """Read a phrase's noun, if it has one, and return the whole phrase."""
    word = cursor.peek()
    is_open &= thing.det != "that" or word.text == "offset"
    if word.kind in (Kind.BRICK, Kind.MAYBE):
        return _named(cursor.step(), thing, pick)
    if word.kind is Kind.OWNER and (
        pick == Pick() or (word.value in ("whole", "them") and word.text != "both")
    ):
        return replace(thing, owner=cursor.step().value)
    if word.kind in HEADS and not _is_level(cursor, pick):
        pick = _with_its_noun(cursor, pick)
    elif is_open and word.text in _MADE_NOUNS:
        made = _MADE_NOUNS[cursor.step().text]
        pick = replace(made, sides=pick.sides or made.sides)
        cursor.step(cursor.peek().text in ("1", "cube", "block"))
    elif is_open and word.kind is Kind.UNKNOWN:
        name = cursor.step().value.removesuffix("s")
        return replace(thing, name=name, picks=(pick,) if pick != Pick() else ())
    if pick == Pick() and thing.det == "another":
        return Thing(picks=(Pick(count=1),))
    if pick == Pick():
        return Thing(owner="it") if thing.det in ("that", "its") else None
    if pick.count == 1 and not pick.unit and pick != Pick(count=1):
        pick = replace(pick, count=0, unit="" if pick.limb else "cube")  # This is "the left one".
    if pick.unit in ("side", "row") and pick.sides == ("near",):
        pick = replace(pick, sides=("front",))
    if pick.unit in ("side", "row") and pick.sides == ("far",) and thing.det == "its":
        pick = replace(pick, sides=("back",))
    return replace(thing, picks=(_counted_from(cursor, pick),))


def _is_level(cursor: Cursor[Word], pick: Pick) -> bool:
    """Return whether "level" is said of what comes before it, as in "backs level"."""
    is_a_storey = bool(pick.ordinals) or pick.sides[:1] in (("up",), ("down",))
    is_a_storey |= cursor.peek(1).kind is Kind.NUMBER or cursor.peek(1).text == "up"
    return cursor.peek().text == "level" and not is_a_storey


def _named(word: Word, thing: Thing, pick: Pick) -> Thing:
    names = word.value.split()
    shapes = tuple(Shape(name) for name in names if name in _SHAPES)
    return replace(
        thing,
        det="another" if "other" in pick.spots and len(shapes) > 1 else thing.det,
        shapes=shapes,
        letter="" if names[-1] in _SHAPES else names[-1],
        is_sure=word.kind is Kind.BRICK,
    )


def _with_its_noun(cursor: Cursor[Word], pick: Pick) -> Pick:
    word = cursor.step()
    pick = (
        replace(pick, limb=word.value) if word.kind is Kind.LIMB else replace(pick, unit=word.value)
    )
    after = cursor.peek()
    takes_a_noun = bool(pick.limb) or pick.unit in ("end", "corner", "side")
    if after.means(Kind.UNIT, "gap") or (takes_a_noun and after.means(Kind.UNIT, "end")):
        return replace(pick, unit=cursor.step().value)
    if takes_a_noun and after.means(Kind.UNIT, *_VAGUE_UNITS, "side"):
        cursor.step()
    elif after.kind is Kind.NUMBER and pick in _NUMBERED:
        return replace(pick, ordinals=tuple(_listed(cursor, cursor.step())))
    return pick


def _counted_from(cursor: Cursor[Word], pick: Pick) -> Pick:
    """Read on through "from the left" after "the second cube"."""
    ahead = 2 if cursor.peek(1).kind is Kind.DET else 1
    side = cursor.peek(ahead)
    if pick.ordinals and (cursor.peek().text, cursor.peek(1).text) == ("from", "behind"):
        cursor.step(2)
        return replace(pick, sides=("back",))
    if pick.ordinals and cursor.peek().text in ("from", "in from") and side.kind is Kind.SIDE:
        cursor.step(ahead + 1 + cursor.peek(ahead + 1).means(Kind.UNIT, "end", "side"))
        return replace(pick, sides=(side.value,))
    return pick
