"""Turns the card and the advice into what the architect says, mimes and points at."""

from brickparty3d.bots.architect.advice import Advice, MoveLaidBrick, PlaceBrick, RemoveBrick
from brickparty3d.bots.architect.completions import same_pose
from brickparty3d.bots.architect.places import describe_place, name_among
from brickparty3d.bots.architect.poses import describe_pose
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes, at_origin, extent
from brickparty3d.protocol.actions import Mime, Point, Sign
from brickparty3d.protocol.speech import (
    BrickName,
    BuildStep,
    CardFinished,
    Flip,
    Lead,
    MakeRoom,
    Meaning,
    NudgeBrick,
    PutBrick,
    TakeBrick,
    TakeOff,
    TurnBrick,
    WaitForBrick,
    WholeShape,
)

_MOST_WORDS_IN_A_NAME = 6
_MIRRORS = {(-1, 1, 1): Flip.ROUND, (1, 1, -1): Flip.ROUND, (1, -1, 1): Flip.OVER}


def whole_shape(card: Card, cannot_see: bool = False) -> WholeShape:
    """Describe the card's size and name, but never its number of bricks, which is its value."""
    width, height, depth = extent(card.cubes)
    # A name from a deck of one's own could be a speech, or give the value away.
    words = card.name.split()
    plain = len(words) <= _MOST_WORDS_IN_A_NAME and not any(map(str.isdigit, card.name))
    name = " ".join(words) if plain else ""
    return WholeShape(width, height, None if card.is_wall else depth, name, cannot_see)


def meaning_of(
    advice: MoveLaidBrick | RemoveBrick | MakeRoom | WaitForBrick | CardFinished,
    lead: Lead | None = None,
    simpler: bool = False,
) -> Meaning:
    """Return what is said of any advice but a step. A simpler move goes one way at a time."""
    match advice:
        case MoveLaidBrick(_, x, z):
            return NudgeBrick(x, 0 if simpler and x else z, lead, simpler)
        case RemoveBrick(brick, among, for_its_colour):
            return TakeOff(name_among(brick, among), for_its_colour and not simpler, simpler)
        case MakeRoom(x, z) if simpler:
            return MakeRoom(x, 0 if x else z, simpler)
    return advice


def describe_step(advice: PlaceBrick, last: bool = False) -> BuildStep:
    """Describe which brick comes next, how it is turned and where it goes."""
    shape, cubes = advice.step.brick, advice.step.cubes
    name, in_sight = BrickName(shape, advice.colour), advice.among
    if wrong := advice.wrongly_turned:
        name, in_sight = name_among(wrong.brick, in_sight), (*in_sight, wrong)
    place = describe_place(cubes, advice.among, in_sight)
    return BuildStep(name, describe_pose(shape, cubes), place, last=last)


def in_two_parts(step: BuildStep) -> tuple[TakeBrick | TurnBrick, PutBrick]:
    """Split a step for a builder who cannot be followed: the brick with its pose, and its place."""
    first = TurnBrick(step.brick, step.pose) if step.pose else TakeBrick(step.brick)
    return first, PutBrick(step.place, last=step.last)


def flip_between(cubes: Cubes, wanted: Cubes) -> Flip | None:
    """Return the flip that mends a brick, if it is a mirror image of the pose wanted."""
    if not cubes or same_pose(cubes, wanted):
        return None
    for (a, b, c), flip in _MIRRORS.items():
        if same_pose(tuple((a * x, b * y, c * z) for x, y, z in cubes), wanted):
            return flip
    return None


def gesture(advice: Advice) -> Mime | None:
    """Return the gesture that gives this advice. A finished card needs none."""
    match advice:
        case PlaceBrick(step):
            return Mime(Sign.LIKE_THIS, at_origin(step.cubes))
        case MoveLaidBrick(_, x, z):
            return Mime(Sign.MOVE, x=x, z=z)
        case RemoveBrick():
            return Mime(Sign.TAKE_OFF)
        case MakeRoom(x, z):
            return Mime(Sign.SLIDE, x=x, z=z)
        case WaitForBrick():
            return Mime(Sign.WAIT)
    return None


def pointing(advice: Advice) -> Point:
    """Point at the brick that the advice is about, or at nothing."""
    if isinstance(advice, PlaceBrick):
        return Point(advice.step.brick, advice.colour)
    return Point(advice.brick.shape if isinstance(advice, MoveLaidBrick | RemoveBrick) else None)
