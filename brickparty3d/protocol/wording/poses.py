"""Words what a brick looks like, and how it is turned."""

from brickparty3d.bricks.brick import Shape
from brickparty3d.protocol.speech import (
    Arms,
    BrickPose,
    Direction,
    ShiftedHalf,
    Stance,
    Stem,
)
from brickparty3d.protocol.wording.pieces import clauses, sentences
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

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
    Direction.RIGHT: Phrase("right", context="pointing"),
    Direction.LEFT: Phrase("left", context="pointing"),
    Direction.UP: Phrase("up", context="pointing"),
    Direction.DOWN: Phrase("down", context="pointing"),
    Direction.TOWARDS_YOU: Phrase("towards you", context="pointing"),
    Direction.AWAY: Phrase("away from you", context="pointing"),
}
_SHIFTED = _POINTING | {
    Direction.RIGHT: Phrase("to the right", context="pointing"),
    Direction.LEFT: Phrase("to the left", context="pointing"),
}
LOOKS = {
    Shape.DOT: Phrase("It is the smallest one."),
    Shape.TWO: Phrase("It is two cubes in a row."),
    Shape.THREE: Phrase("It is three cubes in a row."),
    Shape.FOUR: Phrase("It is four cubes in a row."),
    Shape.CORNER: Phrase("It looks like a little L."),
    Shape.SQUARE: Phrase("It looks like a window."),
    Shape.TEE: Phrase("It has a bump in the middle."),
    Shape.ELL: Phrase("It looks like a boot."),
    Shape.ZIGZAG: Phrase("It looks like an S or a Z."),
}
_ACROSS, _AT_YOU = Phrase("Lay it down, going across."), Phrase("Lay it down, pointing at you.")
_LIKENESSES = {
    Stance.LEFT_TO_RIGHT: _ACROSS,
    Stance.FRONT_TO_BACK: _AT_YOU,
    Stance.FLAT: Phrase("Lay it down like a pancake."),
    Stance.FLAT_LEFT_TO_RIGHT: _ACROSS,
    Stance.FLAT_FRONT_TO_BACK: _AT_YOU,
    Stance.UPRIGHT: Phrase("Stand it up like a sign."),
    Stance.ON_END: Phrase("Make it tall, like a tower."),
    Stance.ON_ITS_SIDE: Phrase("Stand it up, long and low."),
    Stance.FACING_YOU: Phrase("Stand it up like a television."),
    Stance.EDGE_ON: Phrase("Stand it up like a book on a shelf."),
}


def pose_sentences(pose: BrickPose, brick: str) -> str:
    """Return a sentence for the stance, and another if that leaves more than one way."""
    stance = tr("{clause}.", clause=tr(_STANCES[pose.stance], brick=brick))
    if pose.detail is None:
        return stance
    return sentences(stance, tr("Keep the {part_pointing}.", part_pointing=_detail(pose.detail)))


def pose_clause(pose: BrickPose, brick: str) -> str:
    stance = tr(_STANCES[pose.stance], brick=brick)
    return clauses(stance, _detail(pose.detail)) if pose.detail else stance


def _detail(detail: Stem | Arms | ShiftedHalf) -> str:
    match detail:
        case Stem(direction):
            return tr("stem pointing {direction}", direction=tr(_POINTING[direction]))
        case Arms(first, second, first_is_longer):
            arms = (
                Phrase("long arm pointing {first}, short arm {second}")
                if first_is_longer
                else Phrase("arms pointing {first} and {second}")
            )
            return tr(arms, first=tr(_POINTING[first]), second=tr(_POINTING[second]))
        case ShiftedHalf(direction, top):
            half = Phrase("top half {direction}") if top else Phrase("far half {direction}")
            return tr(half, direction=tr(_SHIFTED[direction]))


def simpler_pose(pose: BrickPose) -> str:
    """Return sentences that tell a pose by an everyday thing, and then one end at a time."""
    likeness = tr(_LIKENESSES[pose.stance])
    match pose.detail:
        case Stem(direction):
            detail = tr("The bump goes {direction}.", direction=tr(_POINTING[direction]))
        case Arms(first, second, first_is_longer):
            arms = (
                Phrase("The long end goes {first}. The short end goes {second}.")
                if first_is_longer
                else Phrase("One end goes {first}. One end goes {second}.")
            )
            detail = tr(arms, first=tr(_POINTING[first]), second=tr(_POINTING[second]))
        case ShiftedHalf(direction, top):
            half = (
                Phrase("The top sticks out {direction}.")
                if top
                else Phrase("The back row sticks out {direction}.")
            )
            detail = tr(half, direction=tr(_SHIFTED[direction]))
        case None:
            return likeness
    return sentences(likeness, detail)
