"""Finds what a new piece may be put by: a thing that is named, the subject, or the latest run."""

from collections.abc import Iterator
from typing import NamedTuple

from brickparty3d.listener.mirrors.clues import Mention
from brickparty3d.listener.mirrors.columns import Piece
from brickparty3d.listener.mirrors.half import Half, Spots
from brickparty3d.listener.mirrors.pointing import pointed_at
from brickparty3d.listener.mirrors.statement import Statement

_ROWS = frozenset(("row", "rows"))
_NEW = frozenset(("next", "other", "line", "half", "side", *_ROWS))
_PICKED = frozenset(("item", "stack", "end", "them", "those", "each", "cube"))


class Anchor(NamedTuple):
    """What a piece is put by, and the words that are left to tell of the piece's own place."""

    spots: Spots
    mention: Mention = Mention()
    about: frozenset[str] = frozenset()
    rows: tuple[int, ...] = ()  # The piece is in these rows, counted from 1.
    is_each: bool = False  # There is a piece for each place of the anchor.
    is_the_subject: bool = False  # It is "the third gets two".


def anchors(
    said: Statement, half: Half, piece: Piece, *, is_a_new_side: bool
) -> Iterator[tuple[float, Anchor]]:
    things = [thing for thing in said.things if thing != piece.model]
    target = said.targets[0] if said.targets else Mention()
    pole = half.middle or half.runs[0].spots
    if piece.is_an_arm and any(mention.ordinals for mention in said.mentions):
        yield 0, Anchor(pole)  # The ordinals have been taken as levels.
        return
    # In "the back one has a fin going left", it is the subject that is built on.
    subjects = [thing for thing in things if target.is_bare and _may_be_built(thing, half)]
    subjects = [thing for thing in subjects if said.content or not thing.heights]
    unread = 0.3 * any(thing.heights or thing.ordinals or thing.number for thing in subjects)
    is_by_row = any(thing.ordinals and thing.words & _ROWS for thing in things)
    is_by_row &= len(half.middle) > len(half.hub) and not said.targets
    is_an_echo = len(half.middle) == 1 and said.goes("front", "back") and half.echo_of(said.numbers)
    is_from_the_middle = (piece.is_an_arm or is_by_row or is_an_echo) and not said.is_about(
        "next", "last"
    )
    if (half.hub or piece.is_an_arm) and target.is_bare and (is_from_the_middle or is_a_new_side):
        yield 0, _anchor(said, things, pole, target)
        if is_a_new_side:
            yield 0.02, _anchor(said, things, half.anchor or pole, target)
            yield 0.1, _anchor(said, things, tuple(half.columns), target)
        unread += 0.3 if is_a_new_side else 0.15
    for cost, spots in pointed_at(target, half) or [(0.8, half.line)]:
        yield cost + unread, _anchor(said, things, spots, target)
    for subject in subjects:
        if said.directions or ((subject.ordinals or subject.heights) and len(half.runs) > 1):
            for cost, spots in pointed_at(subject, half)[:2]:
                yield cost + 0.1 * (not said.says("has")), _anchor(said, things, spots, subject)


def _anchor(said: Statement, things: list[Mention], spots: Spots, mention: Mention) -> Anchor:
    rest = [thing for thing in things if thing is not mention]
    about = frozenset(word for thing in rest for word in thing.words)
    rows = tuple(n for thing in rest if thing.words & _ROWS for n in thing.ordinals)
    is_each = said.says("each") or "each" in mention.words or {"each"} == about & {"each", "side"}
    is_each |= mention.is_a_list
    is_each |= [clue.word for clue in said.content] == ["many"]
    return Anchor(spots, mention, about, rows, is_each, mention in things)


def _may_be_built(thing: Mention, half: Half) -> bool:
    """Return whether a subject may be something that is there, and not the new piece."""
    is_the_next = len(half.zs) == 1 and thing.ordinals and thing.ordinals[0] >= len(half.xs)
    if thing.words & _NEW or is_the_next:
        return False
    return bool(thing.words & _PICKED or thing.heights or thing.ordinals or thing.names)
