"""Words where a brick goes, and how far it moves."""

from typing import assert_never

from msgspec.structs import replace

from brickparty3d.protocol.speech import (
    Alignment,
    Beside,
    BrickPlace,
    Centred,
    Contact,
    Diagonal,
    Edge,
    LinedUp,
    MatArea,
    OnMat,
    Overlapping,
    SetIn,
    StickingOut,
)
from brickparty3d.protocol.wording.pieces import brick_words, clauses, number_words, sentences
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import listed
from brickparty3d.text.phrase import Phrase

_MAT_AREAS = {
    MatArea.BACK_LEFT: Phrase("towards the back left of the mat"),
    MatArea.BACK: Phrase("towards the back of the mat"),
    MatArea.BACK_RIGHT: Phrase("towards the back right of the mat"),
    MatArea.LEFT: Phrase("towards the left of the mat"),
    MatArea.MIDDLE: Phrase("near the middle of the mat"),
    MatArea.RIGHT: Phrase("towards the right of the mat"),
    MatArea.FRONT_LEFT: Phrase("towards the front left of the mat"),
    MatArea.FRONT: Phrase("towards the front of the mat"),
    MatArea.FRONT_RIGHT: Phrase("towards the front right of the mat"),
}
_TOUCHING = {
    Edge.LEFT: Phrase("just left of the {brick}"),
    Edge.RIGHT: Phrase("just right of the {brick}"),
    Edge.BACK: Phrase("just behind the {brick}"),
    Edge.FRONT: Phrase("just in front of the {brick}"),
}
# A gap is between the outlines seen from above, which may be narrower than between the feet.
_APART = {
    Edge.LEFT: Phrase("left of the {brick}, leaving a full-height gap of {number}"),
    Edge.RIGHT: Phrase("right of the {brick}, leaving a full-height gap of {number}"),
    Edge.BACK: Phrase("behind the {brick}, leaving a full-height gap of {number}"),
    Edge.FRONT: Phrase("in front of the {brick}, leaving a full-height gap of {number}"),
}
# The key says whether the place is in front, and whether it is to the right.
_DIAGONALS = {
    (False, False): Phrase("behind and left of the {brick}"),
    (False, True): Phrase("behind and right of the {brick}"),
    (True, False): Phrase("in front of and left of the {brick}"),
    (True, True): Phrase("in front of and right of the {brick}"),
}
_CONTACTS = {
    Contact.ON_TOP: Phrase("on top of the {brick}"),
    Contact.ON: Phrase("on the {brick}"),
    Contact.PARTLY_ON: Phrase("partly on the {brick}"),
    Contact.ABOVE: Phrase("above the {brick}"),
    Contact.PARTLY_ABOVE: Phrase("partly above the {brick}"),
    Contact.TUCKED_INTO: Phrase("tucked into the {brick}"),
    Contact.ROUND: Phrase("round the {brick}"),
}
_AT_EDGE = {
    Edge.LEFT: Phrase("on the left", context="edge"),
    Edge.RIGHT: Phrase("on the right", context="edge"),
    Edge.BACK: Phrase("at the back", context="edge"),
    Edge.FRONT: Phrase("at the front", context="edge"),
}
_SET_IN = {
    Edge.LEFT: Phrase("{number} in from the left"),
    Edge.RIGHT: Phrase("{number} in from the right"),
    Edge.BACK: Phrase("{number} in from the back"),
    Edge.FRONT: Phrase("{number} in from the front"),
}
_FURTHER = {
    Edge.LEFT: Phrase("{number} further left"),
    Edge.RIGHT: Phrase("{number} further right"),
    Edge.BACK: Phrase("{number} further back"),
    Edge.FRONT: Phrase("{number} further forward"),
}
_YOURS_BESIDE = {
    Edge.LEFT: Phrase("Yours goes to the left of it."),
    Edge.RIGHT: Phrase("Yours goes to the right of it."),
    Edge.BACK: Phrase("Yours goes behind it."),
    Edge.FRONT: Phrase("Yours goes in front of it."),
}
_SQUARES = {
    Edge.LEFT: Phrase("{number} to the left"),
    Edge.RIGHT: Phrase("{number} to the right"),
    Edge.BACK: Phrase("{number} away from you"),
    Edge.FRONT: Phrase("{number} towards you"),
}


def place_sentences(place: BrickPlace) -> str:
    """Return a sentence for the rough place, and one for each thing that makes it exact."""
    return sentences(tr("Put it {where}.", where=_roughly(place)), *_lining_up(place))


def simpler_place(place: BrickPlace) -> str:
    """Return sentences that first find the laid brick, and then say on which side to go."""
    match place:
        case OnMat():
            return tr("Put it down with room all round it.")
        case Beside(_, edge, gap):
            apart = tr("Leave a gap of {number} all the way up.", number=number_words(gap))
            side = sentences(tr(_YOURS_BESIDE[edge]), apart if gap else "")
        case Diagonal():
            side = tr("Yours goes {where}.", where=_roughly(place))
        case Overlapping(_, Contact.TUCKED_INTO | Contact.ROUND):
            side = tr("Fit the two together, like a jigsaw.")
        case Overlapping():
            side = tr("Yours goes over it.")
    return sentences(
        tr("Find the {brick}.", brick=brick_words(place.brick)), side, *_lining_up(place)
    )


def _roughly(place: BrickPlace) -> str:
    if isinstance(place, Diagonal):
        return tr(_DIAGONALS[place.in_front, place.to_the_right], brick=brick_words(place.brick))
    return place_clause(place if isinstance(place, OnMat) else replace(place, alignments=()))


def _lining_up(place: BrickPlace) -> list[str]:
    if isinstance(place, OnMat):
        return []
    if isinstance(place, Diagonal):
        return [tr("Set it {spaced}.", spaced=_diagonal_gaps(place))]
    match place.alignments:
        case LinedUp(edge), LinedUp(other):
            first, second = tr(_AT_EDGE[edge]), tr(_AT_EDGE[other])
            return [tr("Line it up {edge} and {other_edge}.", edge=first, other_edge=second)]
    return [_order(alignment) for alignment in place.alignments]


def _order(alignment: Alignment) -> str:
    match alignment:
        case LinedUp(edge):
            return tr("Line it up {edge}.", edge=tr(_AT_EDGE[edge]))
        case StickingOut(edge, cells):
            where = tr(_AT_EDGE[edge])
            return tr("Let it stick out {number} {edge}.", number=number_words(cells), edge=where)
    return tr("Keep it {aligned}.", aligned=_alignment(alignment))


def place_clause(place: BrickPlace) -> str:
    match place:
        case OnMat(area):
            return tr(_MAT_AREAS[area])
        case Beside(brick, edge, gap, alignments):
            side = tr(
                (_APART if gap else _TOUCHING)[edge],
                brick=brick_words(brick),
                number=number_words(gap),
            )
            return clauses(side, *_alignments(alignments))
        case Diagonal(brick, in_front, to_the_right):
            corner = tr(_DIAGONALS[in_front, to_the_right], brick=brick_words(brick))
            return clauses(corner, _diagonal_gaps(place))
        case Overlapping(brick, contact, alignments):
            return clauses(
                tr(_CONTACTS[contact], brick=brick_words(brick)), *_alignments(alignments)
            )
        case _:
            assert_never(place)


def _diagonal_gaps(place: Diagonal) -> str:
    across, deep = number_words(place.gap_across), number_words(place.gap_deep)
    if place.gap_across and place.gap_deep:
        return tr("with gaps of {across} across and {deep} deep", across=across, deep=deep)
    if place.gap_across:
        return tr("with a gap of {across} across", across=across)
    return tr("with a gap of {deep} deep", deep=deep) if place.gap_deep else tr("corner to corner")


def _alignments(alignments: tuple[Alignment, ...]) -> list[str]:
    """Return a clause for each alignment, or one clause for two of the same kind."""
    match alignments:
        case LinedUp(edge), LinedUp(other):
            first, second = tr(_AT_EDGE[edge]), tr(_AT_EDGE[other])
            return [tr("lined up {edge} and {other_edge}", edge=first, other_edge=second)]
        case StickingOut(edge, cells), StickingOut(other, other_cells):
            return [
                tr(
                    "sticking out {number} {edge} and {other_number} {other_edge}",
                    number=number_words(cells),
                    edge=tr(_AT_EDGE[edge]),
                    other_number=number_words(other_cells),
                    other_edge=tr(_AT_EDGE[other]),
                )
            ]
    return [_alignment(alignment) for alignment in alignments]


def _alignment(alignment: Alignment) -> str:
    match alignment:
        case LinedUp(edge):
            return tr("lined up {edge}", edge=tr(_AT_EDGE[edge]))
        case Centred(left_to_right):
            return tr("centred left to right") if left_to_right else tr("centred front to back")
        case StickingOut(edge, cells):
            where = tr(_AT_EDGE[edge])
            return tr("sticking out {number} {edge}", number=number_words(cells), edge=where)
        case SetIn(edge, cells):
            return tr(_SET_IN[edge], number=number_words(cells))
        case _:
            assert_never(alignment)


def distance_clause(x: int, z: int, simpler: bool = False) -> str:
    moves = ((x, Edge.RIGHT if x > 0 else Edge.LEFT), (z, Edge.FRONT if z > 0 else Edge.BACK))
    ways = _SQUARES if simpler else _FURTHER
    return listed([tr(ways[edge], number=number_words(abs(n))) for n, edge in moves if n])
