"""Settles by its neighbours a word that may or may not begin a noun phrase, such as "right"."""

from brickparty3d.listener.laying.lexicon import HEADS, PICKERS, Kind, Word
from brickparty3d.listener.laying.things import Cursor, Item, Thing

_NOUNS = (*HEADS, *PICKERS, Kind.BRICK, Kind.MAYBE)
_OPENERS = (Kind.DET, Kind.VERB, Kind.LINK, Kind.STANCE, Kind.BRICK)
_OBJECTS = (Kind.DET, Kind.BRICK, Kind.OWNER, Kind.NUMBER)


def is_idle(cursor: Cursor[Word], last: Item) -> bool:
    """Return whether a word only stresses the next, as in "right behind", or opens a step."""
    word, after = cursor.peek(), cursor.peek(1)
    opens = last.means(Kind.LINK, "stop", "then") and after.kind in _OPENERS and after.value != "of"
    if (
        word.text in ("first", "last")
        and after.kind in (Kind.LINK, Kind.VERB, Kind.BRICK)
        and after.value != "of"
    ):
        return not last.governs and not _is_a_limb(last)
    if word.kind is Kind.ORDINAL:
        return opens or (last.means(Kind.LINK, "and") and after.kind is Kind.DET)
    if word.text == "back" and after.value == "to":
        return any(cursor.peek(ahead).text in ("left", "right") for ahead in (2, 3))
    if word.text in ("a", "1") and after.text == "step" and after.kind is not Kind.UNIT:
        return True
    if word.text in ("outside", "outer"):
        return after.kind not in (*HEADS, *PICKERS)
    if word.text != "right":
        return False
    is_a_part = isinstance(last, Thing) and bool(last.picks) and not last.shapes
    is_a_way = last.means(Kind.VERB, "point", "run") or last.means(Kind.ALIGN)
    is_a_way |= last.means(Kind.RELATION, "to", "on", "at")
    is_a_way |= is_a_part and after.value not in ("touch", "beside", "after")
    return opens or (after.kind is Kind.RELATION and not is_a_way)


def plain_word(cursor: Cursor[Word], last: Item) -> Word | None:
    """Take a word whose neighbours show that it begins no noun phrase, in the sense it has here."""
    word, after = cursor.peek(), cursor.peek(1)
    if word.means(Kind.SIDE, "left", "right", "front", "back"):
        if after.means(Kind.LINK, "of") and not last.means(Kind.RELATION, "to", "on", "at"):
            cursor.step(2)
            return word._replace(kind=Kind.RELATION, text=f"{word.text} of")
        return cursor.step()._replace(kind=Kind.WAY) if _is_a_way(cursor, last) else None
    sense = _other_sense(cursor, last)
    return cursor.step()._replace(kind=sense[0], value=sense[1]) if sense else None


def _is_a_way(cursor: Cursor[Word], last: Item) -> bool:
    word, after = cursor.peek(), cursor.peek(1)
    if last.means(Kind.VERB, "point", "run") or last.means(Kind.ALIGN, "shift"):
        return True
    if last.means(Kind.RELATION, "partly") and after.kind is Kind.RELATION:
        return True
    if last.means(Kind.ALIGN) and after.kind is not Kind.UNIT and "with" not in last.text:
        return word.text in ("left", "right") and after.kind is not Kind.SIDE
    if after.kind in (Kind.BRICK, Kind.MAYBE):
        return not last.governs
    if word.text.endswith("you"):
        return isinstance(last, Thing) and not last.shapes
    if isinstance(last, Thing) and after.kind is Kind.LIMB and word.text in ("left", "right"):
        return cursor.peek(2).kind is Kind.WAY  # This is "nub left toe up", with no comma.
    is_a_subject = after.means(Kind.ALIGN, "flush") and last.means(Kind.LINK)
    return not (after.kind in (*HEADS, *PICKERS) or is_a_subject or last.means(Kind.RELATION))


def _is_a_limb(item: Item) -> bool:
    return isinstance(item, Thing) and bool(item.pick.limb) and not item.shapes


def _is_a_part(cursor: Cursor[Word], ahead: int) -> bool:
    """Return whether words such as "left side" or "square's" begin, and no brick's bare name."""
    return cursor.peek(ahead).kind in PICKERS[:3] or cursor.peek(ahead + 1).means(Kind.LINK, "owns")


def _other_sense(cursor: Cursor[Word], last: Item) -> tuple[Kind, str] | None:
    text, after = cursor.peek().text, cursor.peek(1)
    is_counted = cursor.peek(-1).kind is Kind.NUMBER and after.kind is not Kind.DET
    is_after_a_name = last.means(Kind.LINK) or (isinstance(last, Thing) and bool(last.shapes))
    match text:
        case "up" | "down" if after.means(Kind.DET, "the", "that", "its") and _is_a_part(cursor, 2):
            return Kind.RELATION, "along"
        case "level" if after.kind is not Kind.NUMBER and not last.governs:
            return Kind.ALIGN, "level"
        case "after" if (
            after.text in ("that", "this")
            and last.means(Kind.LINK)
            and cursor.peek(2).kind not in _NOUNS
        ):
            cursor.step()
            return Kind.LINK, "then"
        case "first" | "last" if _is_a_limb(last) and after.kind is Kind.LINK:
            return Kind.WAY, "left" if text == "first" else "right"  # This is "low side first".
        case "next":
            return Kind.LINK, "then"
        case "point" if after.kind is Kind.DET or not is_after_a_name:
            return Kind.VERB, "point"
        case "stack" | "hook" | "position" | "place" | "butt" if (
            after.kind in _OBJECTS and not last.governs
        ):
            return Kind.VERB, "put"
        case "cap" | "roof" | "top" if after.kind is Kind.DET and last.means(Kind.LINK):
            return Kind.RELATION, "on"
        case "high" | "across" if is_counted:
            return Kind.DIMENSION, "y" if text == "high" else "x"
        case "backwards" if last.means(Kind.VERB, "point", "run"):
            return Kind.WAY, "back"
        case "bare" | "free" | "empty" | "uncovered" | "exposed" if after.kind not in (
            *HEADS,
            *PICKERS,
        ):
            return Kind.LINK, "bare"
    return None
