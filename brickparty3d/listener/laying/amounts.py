"""Reads the numbers that measure a brick's place: gaps, distances and sizes."""

from dataclasses import replace

from brickparty3d.listener.laying.alignment_words import with_its_details
from brickparty3d.listener.laying.clues import LEVEL_WAYS, Clue, Says
from brickparty3d.listener.laying.lexicon import Kind, Word
from brickparty3d.listener.laying.relation_words import target_at
from brickparty3d.listener.laying.talk import Talk
from brickparty3d.listener.laying.things import Item, Pick, Thing


def is_a_gap(thing: Thing) -> bool:
    return thing.pick.unit == "gap" and thing.det not in ("the", "that", "its")


def is_an_offset(talk: Talk, thing: Thing) -> bool:
    """Return whether a count is how far the brick is, as in "it stands two to the right"."""
    before, after, side = talk.cursor.peek(-2), talk.cursor.peek(), talk.cursor.peek(1)
    follows = before.means(Kind.BRICK) or before.means(Kind.VERB, "be")
    follows |= before.means(Kind.STANCE) and before.text in ("stands", "lies")
    is_off = after.means(Kind.RELATION, *LEVEL_WAYS, "after")
    is_off |= after.text == "to" and isinstance(side, Thing) and side.pick.is_a_side
    is_a_count = thing.is_a_count and thing.pick.count > 1 and not thing.det
    return is_a_count and follows and is_off and talk.subject.thing is None


def is_a_distance(talk: Talk, thing: Thing) -> bool:
    """Return whether a count is how far a part is, as in "its top one row further back"."""
    before, subject = talk.cursor.peek(-2), talk.subject.thing
    follows = before is subject or before.means(Kind.VERB, "be")
    follows |= talk.cursor.peek().text in ("step", "steps") or thing.pick.unit == "row"
    return (
        bool(subject) and follows and thing.is_a_count and thing.pick.count == 1 and not thing.det
    )


def read_size(talk: Talk, count: int, dimension: str) -> None:
    talk.cursor.step()
    last = talk.found.last
    if last.kind is Says.GAP and last.value:
        talk.found.add(replace(last, value=dimension, count=count))
    elif dimension == "y" and talk.cursor.peek().means(Kind.RELATION) and not talk.aside:
        talk.subject.become(None)
        talk.say(Clue(Says.SIZE, dimension, count=count, weight=0.3 * (count > 1)))
        talk.subject.become(Thing(picks=(Pick(limb="tall" if count > 1 else "low"),)))
    elif dimension == "y" and (later := _next_height(talk)) and later != count:
        # In "one high, then two high", the columns are told from the left.
        talk.subject.become(Thing(picks=(Pick(limb="tall"),)))
        talk.say(Clue(Says.POINT, "left" if count > later else "right"))
        talk.subject.become(None)
    else:
        talk.say(Clue(Says.SIZE, dimension, count=count, weight=0.3))


def _next_height(talk: Talk) -> int:
    link, count, word = (talk.cursor.peek(ahead) for ahead in range(3))
    is_listed = link.means(Kind.LINK, "then", "comma", "and") and word.means(Kind.DIMENSION, "y")
    return count.pick.count if is_listed and isinstance(count, Thing) else 0


def read_gap(talk: Talk, gap: Thing) -> None:
    cursor, count, subject = talk.cursor, gap.pick.count, talk.subject.thing
    # After "its long side parallel to the bar", the gap may be that side's alone.
    own = subject.picks if subject and subject.pick.limb and not subject.shapes else ()
    talk.subject.become(None)
    is_stated = talk.is_named and talk.aside.startswith("there") and count > 0
    is_raised = any(clue.relates("on", "top") for clue in talk.found.clues)
    is_at_a_side = cursor.peek().means(Kind.RELATION, "at", "on") and _is_a_side(cursor.peek(1))
    if is_raised and is_at_a_side and cursor.peek(-2).means(Kind.VERB, "leave"):
        talk.say(with_its_details(Clue(Says.ALIGN, "in", count=count), cursor))
    elif (talk.aside and not is_stated) or (gap.pick.sides and not count):
        talk.hole = replace(gap, det="the")
    elif cursor.peek().means(Kind.ALIGN, "centred"):
        return
    elif gap.text.endswith(("cube free", "cubes free")) and talk.is_named:
        talk.say(with_its_details(Clue(Says.ALIGN, "in", count=count), cursor))
    elif not talk.is_denied:
        after, target = cursor.peek(), None
        axis = after.value if isinstance(after, Word) and after.kind is Kind.DIMENSION else ""
        if after.means(Kind.ALIGN, "apart") or after.text == "away":
            cursor.step(1 + (cursor.peek(1).text == "from"))
            target = target_at(cursor) if cursor.peek(-1).text.endswith("from") else None
        elif after.text == "between" and cursor.peek(2).means(Kind.LINK, "and"):
            cursor.step(3 * (cursor.peek(1).text == "it"))
            target = target_at(cursor)
        cursor.step(cursor.peek().text == "between" and cursor.peek(1).means(Kind.LINK))
        clue = Clue(Says.GAP, axis, target, count=count or 1, focus=talk.focus)
        talk.found.add(replace(clue, own=own, whole=0.0) if own else clue)


def _is_a_side(item: Item) -> bool:
    return isinstance(item, Thing) and bool(item.pick.sides) and not item.is_owned
