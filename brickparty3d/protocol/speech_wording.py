"""Puts the meaning of an architect's speech into words, in the current language."""

from typing import assert_never

from brickparty3d.protocol.speech import (
    Alignment,
    Arms,
    Beside,
    BrickName,
    BrickPlace,
    BrickPose,
    BuildStep,
    CardFinished,
    Centred,
    Contact,
    Diagonal,
    Direction,
    Edge,
    Lead,
    LinedUp,
    MakeRoom,
    MatArea,
    Meaning,
    NudgeBrick,
    OnMat,
    Overlapping,
    SetIn,
    ShiftedHalf,
    Stance,
    Stem,
    StickingOut,
    TakeOff,
    WaitForBrick,
    WholeShape,
)
from brickparty3d.text.catalogue import tr, tr_name
from brickparty3d.text.formats import listed
from brickparty3d.text.phrase import Phrase

# A step of more words is told in two sentences: how to turn the brick, and where it goes.
_MOST_WORDS_IN_ONE_SENTENCE = 15

_NUMBERS = (
    Phrase("none"), Phrase("one"), Phrase("two"), Phrase("three"), Phrase("four"),
    Phrase("five"), Phrase("six"), Phrase("seven"), Phrase("eight"), Phrase("nine"),
    Phrase("ten"), Phrase("eleven"), Phrase("twelve"),
)  # fmt: skip
_LEADS = {
    Lead.GOOD: Phrase("Good."),
    Lead.WORKS_TOO: Phrase("That works too."),
    Lead.WRONG_BRICK: Phrase("Not that one."),
    Lead.NEEDS_TURNING: Phrase("Not quite, it needs turning."),
    Lead.CHANGE_OF_PLAN: Phrase("Change of plan."),
}
_STANCES = {
    Stance.LEFT_TO_RIGHT: Phrase("Lay the {brick} left to right"),
    Stance.FRONT_TO_BACK: Phrase("Lay the {brick} front to back"),
    Stance.FLAT: Phrase("Lay the {brick} flat"),
    Stance.FLAT_LEFT_TO_RIGHT: Phrase("Lay the {brick} flat, running left to right"),
    Stance.FLAT_FRONT_TO_BACK: Phrase("Lay the {brick} flat, running front to back"),
    Stance.UPRIGHT: Phrase("Stand the {brick} up"),
    Stance.ON_END: Phrase("Stand the {brick} on end"),
    Stance.ON_ITS_SIDE: Phrase("Stand the {brick} on its side"),
    Stance.FACING_YOU: Phrase("Stand the {brick} facing you"),
    Stance.EDGE_ON: Phrase("Stand the {brick} edge-on to you"),
}
_POINTING = {
    Direction.RIGHT: Phrase("right"),
    Direction.LEFT: Phrase("left"),
    Direction.UP: Phrase("up"),
    Direction.DOWN: Phrase("down"),
    Direction.TOWARDS_YOU: Phrase("towards you"),
    Direction.AWAY: Phrase("away from you"),
}
_SHIFTED = _POINTING | {
    Direction.RIGHT: Phrase("to the right"),
    Direction.LEFT: Phrase("to the left"),
}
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
_APART = {
    Edge.LEFT: Phrase("left of the {brick}, leaving a gap of {number}"),
    Edge.RIGHT: Phrase("right of the {brick}, leaving a gap of {number}"),
    Edge.BACK: Phrase("behind the {brick}, leaving a gap of {number}"),
    Edge.FRONT: Phrase("in front of the {brick}, leaving a gap of {number}"),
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
    Edge.LEFT: Phrase("on the left"),
    Edge.RIGHT: Phrase("on the right"),
    Edge.BACK: Phrase("at the back"),
    Edge.FRONT: Phrase("at the front"),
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


def in_words(meaning: Meaning) -> str:
    """Return the sentences that say this."""
    match meaning:
        case WholeShape():
            return _whole_shape(meaning)
        case BuildStep(lead=lead, last=last):
            before = tr(_LEADS[lead]) if lead else ""
            after = tr("That is the last one. Tell me when it is laid.") if last else ""
            return _sentences(before, _step(meaning), after)
        case NudgeBrick(x, z):
            distance = _distance(x, z)
            return tr("Nearly! {distance}.", distance=distance[:1].upper() + distance[1:])
        case TakeOff(brick, for_its_colour):
            if for_its_colour:
                return tr("We need another colour. Take the {brick} off.", brick=_name(brick))
            return tr("That won't work. Take the {brick} off.", brick=_name(brick))
        case MakeRoom(x, z):
            return tr("We need more room. Slide everything {distance}.", distance=_distance(x, z))
        case WaitForBrick():
            return tr("Hold on. Another team has a brick that we need.")
        case CardFinished():
            return tr("That's it. Done!")
        case _:
            assert_never(meaning)


def _whole_shape(shape: WholeShape) -> str:
    width, height = _number(shape.width), _number(shape.height)
    if shape.depth is None:
        size = tr("It is a flat wall, {width} wide and {height} high.", width=width, height=height)
    else:
        size = tr(
            "It is {width} wide, {depth} deep and {height} high.",
            width=width,
            depth=_number(shape.depth),
            height=height,
        )
    name = tr('We are building "{name}".', name=tr_name(shape.name)) if shape.name else ""
    warning = tr("I can't see, so tell me when to go on.") if shape.cannot_see else ""
    return _sentences(name, size, warning)


def _step(step: BuildStep) -> str:
    brick, where = _name(step.brick), _place(step.place)
    if step.pose is None:
        one = tr("Put the {brick} {where}.", brick=brick, where=where)
        two = tr("Take the {brick}. Put it {where}.", brick=brick, where=where)
    else:
        how = _pose(step.pose, brick)
        one = tr("{how}, {where}.", how=how, where=where)
        two = tr("{how}. Put it {where}.", how=how, where=where)
    has_detail = step.pose and step.pose.detail
    return two if has_detail or len(one.split()) > _MOST_WORDS_IN_ONE_SENTENCE else one


def _pose(pose: BrickPose, brick: str) -> str:
    stance = tr(_STANCES[pose.stance], brick=brick)
    match pose.detail:
        case Stem(direction):
            detail = tr("stem pointing {direction}", direction=tr(_POINTING[direction]))
        case Arms(first, second, first_is_longer):
            arms = (
                Phrase("long arm pointing {first}, short arm {second}")
                if first_is_longer
                else Phrase("arms pointing {first} and {second}")
            )
            detail = tr(arms, first=tr(_POINTING[first]), second=tr(_POINTING[second]))
        case ShiftedHalf(direction, top):
            half = Phrase("top half {direction}") if top else Phrase("far half {direction}")
            detail = tr(half, direction=tr(_SHIFTED[direction]))
        case None:
            return stance
    return _clauses(stance, detail)


def _place(place: BrickPlace) -> str:
    match place:
        case OnMat(area):
            return tr(_MAT_AREAS[area])
        case Beside(brick, edge, gap, alignments):
            side = tr((_APART if gap else _TOUCHING)[edge], brick=_name(brick), number=_number(gap))
            return _clauses(side, *_alignments(alignments))
        case Diagonal(brick, in_front, to_the_right):
            corner = tr(_DIAGONALS[in_front, to_the_right], brick=_name(brick))
            return _clauses(corner, _diagonal_gaps(place))
        case Overlapping(brick, contact, alignments):
            return _clauses(tr(_CONTACTS[contact], brick=_name(brick)), *_alignments(alignments))
        case _:
            assert_never(place)


def _diagonal_gaps(place: Diagonal) -> str:
    across, deep = _number(place.gap_across), _number(place.gap_deep)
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
                    number=_number(cells),
                    edge=tr(_AT_EDGE[edge]),
                    other_number=_number(other_cells),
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
            return tr("sticking out {number} {edge}", number=_number(cells), edge=where)
        case SetIn(edge, cells):
            return tr(_SET_IN[edge], number=_number(cells))
        case _:
            assert_never(alignment)


def _distance(x: int, z: int) -> str:
    moves = ((x, Edge.RIGHT if x > 0 else Edge.LEFT), (z, Edge.FRONT if z > 0 else Edge.BACK))
    return listed([tr(_FURTHER[edge], number=_number(abs(n))) for n, edge in moves if n])


def _name(brick: BrickName) -> str:
    if brick.colour is None:
        return brick.shape.in_words
    return tr("{colour} {shape}", colour=brick.colour.in_words, shape=brick.shape.in_words)


def _number(number: int) -> str:
    return tr(_NUMBERS[number])


def _clauses(first: str, *others: str) -> str:
    for clause in others:
        first = tr("{clause}, {next_clause}", clause=first, next_clause=clause)
    return first


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
