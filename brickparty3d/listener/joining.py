"""Joins a sentence's pieces, so that each has one thing to build or to do."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from brickparty3d.listener.chunks import Chunk
from brickparty3d.listener.gathering import gathered, is_a_course
from brickparty3d.listener.listing import LISTED
from brickparty3d.listener.phrases import (
    Clause,
    Noun,
    Relation,
)
from brickparty3d.listener.tokens import Token
from brickparty3d.listener.vocabulary import Tag

QUIET_VERBS = ("be", "run", "point", "keep")
_PUTTING_VERBS = ("add", "stand", "lay", "stack", "make")
CLOSE_LINKS = ("", "comma", "colon")


@dataclass
class Piece:
    link: str  # This is the break before it.
    chunks: list[Chunk] = field(default_factory=list)

    def read(self) -> Clause:
        return gathered(self.chunks)


def is_a_word(chunk: Chunk, *values: str) -> bool:
    return isinstance(chunk.phrase, Token) and chunk.phrase.value in values


def has_a_head(clause: Clause) -> bool:
    named = clause.subject and not clause.subject.is_pronoun
    return bool(named or clause.thing or clause.series or clause.cells)


def has_an_order(clause: Clause) -> bool:
    return any(verb not in QUIET_VERBS for verb in clause.verbs)


def only_describes(first: Clause, second: Clause) -> bool:
    """Return whether a second thing only says more about the first."""
    old, new = first.thing, second.thing
    if not old or not new or new.det == "another" or new.more or (old.brick and new.brick):
        return False
    if len(new.colours) > 1 and not (new.kind or new.number or second.places):
        return True
    if new.colours and old.colours and new.colours != old.colours:
        return False
    if first.places and second.places and old.number and new.number:
        return False
    old_is_sized = old.is_sized or first.sizes or first.dims
    if not old_is_sized:
        return not (old.colours and old.kind in ("", "cube", "one")) and old.kind != "cube"
    if new.is_sized or second.sizes:
        is_counted_again = second.has("total") and old.amount and new.number != old.amount
        is_a_total = new.kind == "cube" and new.number and not (second.places or is_counted_again)
        return bool(is_a_total and (second.has("each", "total") or old.dims or first.dims))
    return not new.colours and new.kind not in ("cube", "one", "") and not second.places


def joined_pieces(pieces: list[Piece]) -> Iterator[Piece]:
    current: Piece | None = None
    waiting: list[Chunk] = []
    for at, piece in enumerate(pieces):
        clause = piece.read()
        following = pieces[at + 1] if at + 1 < len(pieces) else None
        before = current.read() if current else None
        if following and _is_a_false_start(piece, clause, following):
            following.link = piece.link
            following.chunks = [c for c in following.chunks if not is_a_word(c, "fix")]
        elif (
            _is_bare(clause) and following and _looks_ahead(piece, clause, before, pieces[at + 1 :])
        ):
            waiting += piece.chunks
        elif current and before and not waiting and _continues(before, piece, clause):
            current.chunks += piece.chunks
        else:
            if current and before:
                lists = piece.link == "colon" and clause.thing and before.thing
                if lists and before.thing and before.thing.plural and not before.subject:
                    current.chunks.append(Chunk(Token(Tag.MARK, "preamble"), []))
                yield current
            current, waiting = Piece(piece.link, waiting + piece.chunks), []
    if current:
        yield current


def _is_a_false_start(piece: Piece, clause: Clause, following: Piece) -> bool:
    """Return whether a piece is a place that is taken back at once: "behind it, I mean left"."""
    is_a_place = _is_bare(clause) and bool(clause.places) and piece.link in ("stop", "then", "and")
    return is_a_place and following.link == "fix" and bool(following.read().places)


def _is_bare(clause: Clause) -> bool:
    """Return whether a piece has nothing of its own to build or to do."""
    is_again = clause.has("again") and not (clause.alignments or clause.sizes or clause.stances)
    acts = any(verb not in (*QUIET_VERBS, *_PUTTING_VERBS) for verb in clause.verbs)
    return (
        not has_a_head(clause)
        and not acts
        and not clause.has("same")
        and not clause.times
        and not is_again
    )


def _looks_ahead(piece: Piece, clause: Clause, before: Clause | None, rest: list[Piece]) -> bool:
    """Return whether a bare piece is the opening of what follows it."""
    if rest[0].link == "fix":
        return False
    if clause.until is not None and rest[0].link == "then":
        return False
    if before is None:
        after = rest[0].read()
        is_another = has_a_head(after) or after.sizes.keys() & clause.sizes.keys()
        if clause.sizes and after.does("remove", "take") and not clause.places:
            return False
        return not (clause.sizes and rest[0].link in ("then", "and") and is_another)
    if clause.gap is not None and not _is_between(clause):
        return True
    lead = 0
    while lead < len(rest) - 1 and _is_bare(rest[lead].read()) and rest[lead].link != "then":
        lead += 1
    ahead = rest[lead].read()
    if _is_bare(ahead) or rest[lead].link not in CLOSE_LINKS or clause.sizes or clause.pointings:
        return False
    if piece.link == "and" and piece.chunks[0] is LISTED:
        return False
    if piece.link in ("then", "and"):
        return True
    is_free = before.places or not has_a_head(before) or rest[0].link == "colon"
    return bool(clause.places and not ahead.places and is_free and not lead)


def _is_between(clause: Clause) -> bool:
    return any(place.relation is Relation.BETWEEN for place in clause.places)


def _continues(before: Clause, piece: Piece, clause: Clause) -> bool:
    """Return whether a piece belongs to the instruction before it."""
    if not has_a_head(before) and before.sizes and clause.does("remove", "take"):
        return False
    if piece.link == "fix" or (before.has("future") != clause.has("future") and has_a_head(before)):
        return False
    is_a_name = before.subject and not (
        before.verbs or before.thing or before.places or before.sizes
    )
    if (
        is_a_name
        and piece.link == "and"
        and clause.subject
        and not clause.subject.brick
        and not before.series
    ):
        return not (before.subject and before.subject.brick)
    if _is_bare(clause):
        repeats = before.sizes.keys() & clause.sizes.keys() or (
            before.series and "y" in clause.sizes
        )
        goes_on = clause.change is not None and (before.change is not None or piece.link == "then")
        is_new = piece.link == "then" and (clause.sizes or (clause.places and clause.does("add")))
        return not repeats and not goes_on and not (is_new and not clause.subject)
    if before.has("fix") and not has_a_head(before) and not has_an_order(before):
        return not (before.places or before.stances or before.sizes or before.run)
    close = piece.link in CLOSE_LINKS
    if clause.change is not None and before.has("same", "again") and before.change is None:
        return piece.link != "then"
    is_each_one = clause.subject == Noun("each", "one") and not (clause.thing or clause.places)
    if is_each_one and before.thing and before.thing.plural and close:
        return True
    if clause.cells and before.cells and not clause.thing and not has_an_order(clause):
        return True
    if not has_a_head(clause):
        # "Take the T and turn it" is one instruction, and so is "the back row, the same again".
        is_told_more = before.subject and not before.thing and not before.series and close
        turns = clause.does("turn", "flip") and has_a_head(before) and not before.places
        removes = clause.does("remove") and clause.subject is None and not has_an_order(before)
        return bool((is_told_more and not before.sizes) or turns or (removes and close))
    if clause.does("repeat") and before.subject and not before.thing and piece.link == "colon":
        return True
    if clause.subject and not clause.subject.is_pronoun:
        is_open = before.subject and is_a_course(before.subject) and not before.series
        is_open = is_open and not (before.sizes or (before.thing and before.thing.is_sized))
        if is_open and not (clause.thing or clause.series or clause.sizes or has_an_order(clause)):
            return piece.link != "then"
        return not has_a_head(before) and close and not before.sizes and not before.times
    if before.series or (has_an_order(clause) and has_an_order(before) and before.thing):
        return False
    if not before.thing:
        is_full = before.subject and (before.sizes or _is_a_brick(before.subject))
        is_full = is_full or (
            len(before.sizes) > 1 and (bool(clause.places) or "with" in clause.words)
        )
        if clause.series and before.subject and piece.link == "and":
            return not is_full
        return (close and not is_full) or (not before.subject and not before.sizes and close)
    is_a_heading = before.thing.plural and before.thing.number and not before.thing.is_sized
    if (
        is_a_heading
        and piece.link == "colon"
        and clause.thing
        and clause.places
        and not clause.has("each")
    ):
        return False
    if clause.series:
        if before.thing.kind == "cube" and before.thing.det == "a":
            return False
        if (
            close
            and before.thing.kind == "row"
            and before.thing.amount == len(clause.series.heights)
        ):
            return True
        is_sized = before.thing.is_sized or "y" in before.sizes
        return not is_sized and piece.link != "then"
    return close and only_describes(before, clause)


def _is_a_brick(subject: Noun) -> bool:
    is_a_letter = subject.kind in ("L", "T") and not (subject.dims or subject.colours)
    return bool((subject.brick and subject.det != "a") or is_a_letter)
